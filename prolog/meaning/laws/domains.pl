:- module(domains, [over_the_domain/2]).

/** <module> What the rules of a logic exercise range over

"Someone", "people" and "things" restrict nothing, unless the text itself says what is one. An
exercise may also be wholly about one kind, and never say that those it names are of that kind.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_intersection/2]).
:- use_module('../../knowledge/word_facts', []).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(rule_trees).

% With fewer rules about a kind, that nothing is said to be of it may be the point of the exercise.
fewest_rules_of_domain(3).

%!  over_the_domain(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

over_the_domain(Texts0, Texts) :-
    findall(Noun,
            ( part(Texts0, p(noun(Noun), [_])), entry(universal_noun(Noun)) ),
            Found),
    sort(Found, General),
    exclude(is_predicated(Texts0), General, Unsaid),
    exclude(has_outsider(Texts0), Unsaid, Idle),
    maplist(rewritten(unrestricted(Idle)), Texts0, [Hypothesis|Premises]),
    findall(Postulate, member_of_domain(Hypothesis, Premises, Postulate), Postulates),
    (   Premises = [First|Rest],
        Postulates \== []
    ->  Texts = [Hypothesis, and([First|Postulates])|Rest]
    ;   Texts = [Hypothesis|Premises]
    ).

% "Ann is a person who sings" does not ask whether she is one.
is_predicated(Texts, Noun) :-
    Atom = p(noun(Noun), [_]),
    part(Texts, Part),
    (   Part = quant(_, _, _, Scope), ( Scope = Atom ; Scope = not(Atom) )
    ;   Part = or(Parts), memberchk(Atom, Parts)
    ;   Part = if(_, Atom)
    ),
    !.

% What is said of people is not said of one that the text calls a dog, and in a syllogism people
% are a term like any other.
has_outsider(Texts, Noun) :-
    entry(human_noun(Noun)),
    \+ ( member(Text, Texts), asserted_part(Text, quant(Quantifier, X, Restriction, _)),
         memberchk(Quantifier, [name(_), the(_)]),
         has_trait(X, Restriction, function=subject) ),
    !.
has_outsider([_|Premises], Noun) :-
    entry(human_noun(Noun)),
    classified(Premises, _, Scope, X),
    \+ ( conjunct(Scope, p(noun(Class), [X])),
         ( entry(noun_kind(Class, person)) ; entry(universal_noun(Class)) ) ),
    !.

classified(Premises, Name, Scope, X) :-
    member(Premise, Premises),
    asserted_part(Premise, quant(name(Name), X, _, Scope)),
    \+ asserted_part(Premise, if(_, _)),
    once(conjunct(Scope, p(noun(_), [X]))).

unrestricted(Idle, p(noun(Noun), [_]), true) :-
    memberchk(Noun, Idle).
unrestricted(_, quant(Force, X, Restriction0, Scope), quant(Force, X, Restriction, Scope)) :-
    entry(named_kind(person, Noun)),
    conjunct(Restriction0, p(noun(Noun), [X])),
    \+ has_trait(X, Restriction0, number=_),            % an indefinite pronoun
    rewritten(unsaid(p(noun(Noun), [X])), Restriction0, Restriction).

unsaid(Atom, Atom, true).

member_of_domain(Hypothesis, Premises, postulate(assumed(in_domain, [name(Name), Noun]), Member)) :-
    findall(Range, ( member(Premise, Premises), range(Premise, Range) ), Ranges),
    findall(Kind, member(range(Kind, _, _), Ranges), Found),
    sort(Found, Kinds),
    ( Kinds = [Noun] -> true ; exclude(is_a_class(Premises), Kinds, [Noun]) ),
    findall(Symbols, member(range(Noun, Symbols, _), Ranges), Descriptions),
    fewest_rules_of_domain(Fewest),
    once((   memberchk(range(Noun, _, declared), Ranges)
         ;   length(Descriptions, Count), Count >= Fewest
         )),
    \+ part(Hypothesis, p(noun(Noun), _)),
    \+ ( classified(Premises, _, Scope, X), conjunct(Scope, p(noun(Noun), [X])) ),
    ord_intersection(Descriptions, Shared),
    setof(Subject, named_subject(Hypothesis, Subject), Names),
    member(Name, Names),
    findall(p(Symbol, [f(entity, name(Name), [])]), member(Symbol, Shared), Atoms),
    Member = and(Atoms).

named_subject(Text, Name) :-
    part(Text, quant(name(Name), X, Restriction, _)),
    has_trait(X, Restriction, function=subject).

% Something is said to be one, if only by a rule, so being one is a matter for proof.
is_a_class(Premises, Noun) :-
    part(Premises, quant(_, X, Restriction, Scope)),
    \+ conjunct(Restriction, p(noun(Noun), [X])),
    part(Scope, p(noun(Noun), [X])),
    !.

% A rule is about the things of one kind, whose description has these symbols.
range(Premise, range(Noun, Symbols, How)) :-
    asserted_part(Premise, quant(Quantifier, X, Restriction, _)),
    memberchk(Quantifier, [every, no]),
    once(conjunct(Restriction, p(noun(Noun), [X]))),
    findall(Symbol, conjunct(Restriction, p(Symbol, [X])), Found),
    sort(Found, Symbols),
    ( has_trait(X, Restriction, range=domain) -> How = declared ; How = used ).
