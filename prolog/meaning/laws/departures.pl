:- module(departures, [departure/4]).

/** <module> Exceptions that do not repeat the words of their rule

"Students get in free" after "members must pay" does not deny anything in so many words. Such a
sentence is known by a word of departure_word/2, or by opening with "however". It takes those that
it is about out of the rule, and nothing is concluded of them.
*/

:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [closed_meaning/2]).
:- use_module(modality, [permitted_content/2]).
:- use_module(rule_trees).

%!  departure(+Premises, +Rules, +Rivals, -Override) is nondet.
%
%   Override is Winner-Loser, where Loser is one of Rules and Winner covers the cases that a
%   sentence takes out of it. Rules are as in overriding.pl. The pairs of Rivals are left to it.

departure(Premises, Rules, Rivals, Winner-Loser) :-
    Rules \== [],
    findall(Part, ( member(Premise, Premises), conjunct(Premise, Part), Part \= postulate(_, _) ),
            Sentences),
    append(Before, [Sentence|_], Sentences),
    rewritten(unconditioned, Sentence, Core),
    content_words(Core, Said),
    findall(Sign, sign(Core, Said, Sign), Signs),
    Signs \== [],
    content_words(Sentence, Words),
    length(Before, Place),
    member(Loser, Rules),
    \+ states(Sentence, Loser),
    \+ ( member(Rival-Loser, Rivals), states(Sentence, Rival) ),
    rule_words(Loser, Ruled),
    findall(Case, case(Sentence, Rules, Ruled, Signs, Case), Cases),
    topics(Words, Loser, Cases, Signs, Topics),
    once(( member(From-_, Signs), concerns(From, Loser, Topics, Before) )),
    (   member(Sort-Word, Signs),
        ( entry(narrowing_word(Word)) ; Sort == previous, entry(verb_of_applying(Word)) )
    ->  unstated(Place, Winner)
    ;   Cases == []
    ->  once(( member(Sort-Sign, Signs),
               ( entry(unstated_departure(Sign)) ; Sort == previous, Sign \== marked ) )),
        unstated(Place, Winner)
    ;   member(X-Covered, Cases),
        wording(Sentence, Words, Wording),
        Winner = rule(departure(Place), quant(kind, X, traits(X, [wording=Wording]), true),
                      Covered, [])
    ).

% "Only adults may swim" takes everyone else out of "guests may swim".
departure(_, Rules, _, rule(only(Place), quant(kind, X, true, true), not(Scope), [])-Loser) :-
    member(rule(Place, quant(every, X, Restriction, Scope), _, _), Rules),
    X = v(entity, alternative(_)),
    once(( conjunct(Restriction, Granted), permitted_content(Granted, Deed) )),
    closed_meaning(Scope, [X]),
    content_words(Deed, Words),
    member(Loser, Rules),
    Loser = rule(_, quant(kind, _, _, _), _, Claims),
    once(( member(claim(permitted(yes, yes), Said, _), Claims), ord_subset(Words, Said) )).

% What a rule requires of its members is no sign of an exception.
unconditioned(if(_, Result), Result).
unconditioned(quant(Quantifier, X, Restriction, Scope), quant(Quantifier, X, and(Kept), Scope)) :-
    memberchk(Quantifier, [kind, every]),
    findall(Part,
            ( conjunct(Restriction, Part), memberchk(Part, [traits(_, _), p(noun(_), _)]) ),
            Kept).

% For all that the text says, anything may be an exception.
unstated(Place, rule(departure(Place), quant(kind, v(entity, departure), true, true), true, [])).

states(Sentence, rule(_, Rule, _, _)) :-
    once(( asserted_part(Sentence, Part), Part == Rule )).

% A sign is From-Word, with From the kind of rule that the word departs from.
sign(Sentence, Words, From-Word) :-
    member(Word, Words),
    atom(Word),
    (   entry(departure_word(Word, From)),
        \+ denied(Sentence, Word)
    ;   entry(departure_ending(Ending, From)),
        sub_atom(Word, _, _, 0, Ending)
    ;   entry(denied_departure_word(Word, From)),
        denied(Sentence, Word)
    ;   entry(verb_of_choice(Word)),
        once(part(Sentence, p(link(_), _))),
        From = choice
    ).
sign(Sentence, _, previous-marked) :-
    once(( part(Sentence, traits(_, Traits)), memberchk(opens=exception, Traits) )).
sign(Sentence, _, echo-not) :-
    once(( asserted_part(Sentence, quant(kind, _, _, Scope)), part(Scope, not(_)) )).
sign(Sentence, Words, previous-Word) :-
    member(Word, Words),
    atom(Word),
    (   entry(lapsing_verb(Word))
    ;   entry(verb_of_applying(Word)),
        once(( part(Sentence, not(_)) ; part(Sentence, quant(every, _, _, _)) )),
        \+ ( part(Sentence, traits(_, Traits)), memberchk(exempted=true, Traits) )
    ),
    once(( part(Sentence, quant(the(_), X, Restriction, _)),
           conjunct(Restriction, p(noun(Noun), [X])),
           ( entry(modal_noun(Noun, _)) ; entry(part_of_text(Noun)) ) )).

denied(Sentence, Word) :-
    (   part(Sentence, not(Denied))
    ;   part(Sentence, quant(no, _, Kind, Scope)), Denied = Kind-Scope
    ),
    content_words(Denied, Words),
    ord_memberchk(Word, Words),
    !.

rule_words(rule(_, Rule, _, _), Words) :-
    content_words(Rule, Words).

% Those whom the sentence is about, if the rule does not itself speak of just them.
case(Sentence, Rules, Ruled, Signs, X-Covered) :-
    (   member(Rule, Rules),
        states(Sentence, Rule),
        Rule = rule(_, quant(_, X, Range, _), Covered, _),
        \+ ( conjunct(Range, p(noun(Noun), [X])), memberchk(_-Noun, Signs) )
    *-> true
    ;   part(Sentence, quant(Quantifier, X, Restriction, _)),
        (   Quantifier = name(Name)
        ->  Covered = eq(X, f(entity, name(Name), []))
        ;   has_trait(X, Restriction, number=plural),
            Covered = Restriction
        )
    ),
    closed_meaning(Covered, [X]),
    (   Covered = eq(_, _)
    ->  true
    ;   content_words(Covered, Words),
        once(( member(Word, Words), \+ ord_memberchk(Word, Ruled), \+ memberchk(_-Word, Signs) ))
    ).

topics(Words, rule(_, _, Range, _), Cases, Signs, Topics) :-
    content_words(Range-Cases, Covered),
    ord_subtract(Words, Covered, Others),
    exclude(no_topic(Cases, Signs), Others, Topics).

no_topic(Cases, Signs, Word) :-
    (   memberchk(_-Word, Signs)
    ;   memberchk(_-eq(_, f(_, name(Word), _)), Cases)
    ;   atom(Word),
        ( entry(part_of_text(Word)) ; entry(filler_of_departure(Word)) )
    ),
    !.

% With no topic of its own, the sentence is about the rule just before.
concerns(From, Loser, Topics, Before) :-
    Loser = rule(_, _, _, Claims),
    member(claim(Force, Said, _), Claims),
    (   From == payment
    ->  \+ memberchk(Force, [plain(no), permitted(no, yes), permitted(yes, no)]),
        member(Word, Said),
        atom(Word),
        entry(payment_word(Word))
    ;   From == echo                                % "Minors may not."
    ->  memberchk(Force, [plain(yes), permitted(yes, yes), permitted(no, no)]),
        ord_subset(Topics, Said),
        last(Before, Previous),
        states(Previous, Loser)
    ;   of_sort(From, Force, Said),
        (   From \== previous,
            Topics \== [],
            From \== choice
        ->  once(( member(Topic, Topics), ord_memberchk(Topic, Said) ))
        ;   last(Before, Previous),
            states(Previous, Loser)
        )
    ).

of_sort(previous, _, _).
of_sort(any, _, _).
of_sort(choice, permitted(no, _), _).
of_sort(duty, permitted(no, no), _).
of_sort(right, permitted(yes, yes), _).
of_sort(right, plain(yes), Said) :-
    member(Word, Said),
    atom(Word),
    ( entry(regulating_word(Word)) ; entry(denied_departure_word(Word, right)) ).

wording(Sentence, Words, Wording) :-
    (   part(Sentence, traits(_, Traits)),
        memberchk(wording=Written, Traits)
    ->  Wording = Written
    ;   atomic_list_concat(Words, ' ', Wording)
    ).
