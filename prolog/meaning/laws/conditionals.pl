:- module(conditionals, [claimed_conditionals/3, instruction_as_duty/2, of_anyone/3]).

/** <module> Conditionals as people mean them

A conditional claims a connection, so it does not follow from a false condition or a true result.
Unless the premises' own rules lead from the one to the other, it must hold in every context, where
only the meanings of words can prove it.
*/

:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(ordsets), [ord_subset/2, ord_subtract/3, ord_union/3]).
:- use_module('../../knowledge/word_facts', []).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [closed_meaning/1, substituted/4]).
:- use_module(rule_trees).

%!  claimed_conditionals(+Premises, +Hypothesis0, -Hypothesis) is det.

claimed_conditionals(Premises, Hypothesis0, Hypothesis) :-
    asserted_map(connected(Premises), Hypothesis0, Hypothesis).

connected(Premises, if(Condition, Result), Meaning) :-
    Material = if(Condition, Result),
    findall(Words, ( part(Premises, Part), link(Part), common_words(Part, Words) ), Links),
    common_words(Condition, From),
    common_words(Result, To),
    (   reached(Links, From, Reached),
        related(Reached, To)
    ->  Meaning = Material
    ;   Case = v(event, supposed),
        Meaning = commit(Material, not(embedding(both_indef, up, Case, true, not(Material))))
    ).

link(if(_, _)).
link(or(_)).
link(not(and(_))).
link(quant(Quantifier, _, _, _)) :-
    memberchk(Quantifier, [every, no, kind]).

common_words(Tree, Words) :-
    content_words(Tree, All),
    findall(Name, part(Tree, name(Name)), Found),
    sort(Found, Names),
    ord_subtract(All, Names, Common),
    ( Common == [] -> Words = All ; Words = Common ).

% Reached has the words of at least one link.
reached(Links, From, Reached) :-
    member(Link, Links),
    related(From, Link),
    ord_union(From, Link, More),
    !,
    further(Links, More, Reached).

further(Links, Words, Reached) :-
    (   member(Link, Links),
        \+ ord_subset(Link, Words),
        related(Words, Link)
    ->  ord_union(Words, Link, More),
        further(Links, More, Reached)
    ;   Reached = Words
    ).

related(Words, Others) :-
    member(Word, Words),
    member(Other, Others),
    (   Word == Other
    ;   atom(Word), atom(Other),
        ( entry(kind_of(Word, Other)) ; entry(kind_of(Other, Word)) )
    ),
    !.

%!  instruction_as_duty(+Premise0, -Premise) is det.
%
%   "If you feel dizzy, stop" also says that you should.

instruction_as_duty(Premise0, Premise) :-
    asserted_map(duty, Premise0, Premise).

duty(Order, and([Order, if(Condition, quant(constant(You), Doer, true, Duty))])) :-
    Order = embedding(_, _, _, p(mood(order), _), if(Condition, Deed0)),
    entry(generic_addressee(You)),
    once(part(Condition, quant(constant(You), _, _, _))),
    once(( part(Deed0, p(verb(Verb), [Event])), \+ part(Deed0, p(role(arg0), [Event, _])) )),
    Doer = v(entity, addressee),
    Said = p(verb(Verb), [Event]),
    replaced(Said, and([Said, p(role(arg0), [Event, Doer])]), Deed0, Deed),
    entry(modal_force(Should, advice, _)),
    Modal = v(event, instruction),
    Duty = embedding(both_indef, up, Modal, p(modal(Should), [Modal]), Deed).

%!  of_anyone(+Options, +Premise0, -Premise) is det.
%
%   "If you are late, you must pay" is about anyone: in an exercise, or if it lays down a rule.

of_anyone(Options, Premise0, Premise) :-
    asserted_map(generalised(Options), Premise0, Premise).

generalised(Options, Conditional, Meaning) :-
    entry(generic_addressee(You)),
    once(about_addressee(You, Conditional)),
    closed_meaning(Conditional),
    Anyone = v(entity, anyone),
    rewritten(addressed(You, Anyone), Conditional, Rule),
    (   option(formal(true), Options)
    ->  Meaning = quant(every, Anyone, true, Rule)
    ;   content_words(Conditional, Words),
        once(( part(Conditional, p(permitted, _))
             ; concerns_addressee(You, Conditional)
             ; part(Conditional, not(embedding(_, _, _, p(modal(_), _), _)))
             ; member(Word, Words), entry(regulating_word(Word)) )),
        Meaning = and([Conditional,
                       quant(every, Anyone, p(assumed(anyone_addressed, []), [Anyone]), Rule)])
    ).

% "You can claim it if...", "you need a visa unless...".
concerns_addressee(You, Conditional) :-
    (   Conditional = if(_, quant(constant(You), _, _, Result))
    ;   Conditional = quant(constant(You), _, _, if(_, Result))
    ),
    (   part(Result, p(modal(Name), _)), entry(modal_force(Name, _, _))
    ;   part(Result, p(verb(Verb), _)), entry(verb_of_requiring(Verb))
    ).

about_addressee(You, if(Condition, _)) :-
    part(Condition, quant(constant(You), _, _, _)).
about_addressee(You, quant(constant(You), X, _, Scope)) :-
    forall(conjunct(Scope, Part), Part = if(_, _)),
    conjunct(Scope, if(Condition, _)),
    ( part(Condition, quant(constant(You), _, _, _)) ; sub_term(X, Condition) ).

addressed(You, Anyone, quant(constant(You), X, _, Scope), Meaning) :-
    substituted(X, Anyone, Scope, Meaning).
