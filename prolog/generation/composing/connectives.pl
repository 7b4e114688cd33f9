:- module(generation_connectives, [connectives_draft/3, connectives_form/1]).

/** <module> A few facts, joined by connectives in two or three premises

The facts share their subject, or their predicate, or nothing. No hypothesis is a conditional, since
readers do not take those for material.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  connectives_form(?Form) is nondet.

connectives_form(Form) :-
    form(Form, _).

form(conjunction, [and, and, neither, not_both]).
form(disjunction, [or, or, one_of]).
form(conditional, [if, if, only_if, unless, just_if]).
form(nested, [if_both, if_either, then_both, then_neither]).

%!  connectives_draft(+Form, +Recipe, -Draft:dict) is semidet.

connectives_draft(Form, Recipe, Draft) :-
    facts(Recipe, [A, B, C]),
    form(Form, Connectives),
    random_member(Connective, Connectives),
    joined(Connective, A, B, C, Main),
    random_permutation([A, B], [Known, Open]),
    signed(0.5, Known, Given),
    (   Form == nested
    ->  random_permutation([A, B, C], [First, Second, Asked]),
        maplist(signed(0.4), [First, Second], Others),
        Lemmas = []
    ;   random_member(Link, [if, if, if, only_if, or, unless]),
        signed(0.3, Open, Middle),
        linked(Link, Middle, C, Further),
        ( memberchk(Connective, [and, neither]) -> Start = [] ; Start = [Given] ),
        (   Start \== [], maybe
        ->  Others-Asked = Start-Open
        ;   Others-Asked = [Further|Start]-C
        ),
        opposite(Open, Closed),
        ( Asked == Open -> Lemmas = [] ; Lemmas = [Open, Closed] )
    ),
    random_permutation([Main|Others], Premises),
    exclude(==(Asked), [A, B, C], Rest),
    hypothesis(Asked, Rest, Hypothesis),
    append(Rest, [Asked], Facts),
    maplist(opposite, Facts, Denials),
    append(Facts, Denials, Candidates),
    partition(about(Asked), Candidates, Direct, Indirect),
    append(Indirect, Direct, Gaps),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas, gaps: Gaps,
               tags: [uses:Connective] }.

about(Fact, Other) :-
    ( Fact == Other -> true ; opposite(Fact, Other) ).

facts(Recipe, Facts) :-
    length(People, 3),
    drawn_people(Recipe, People),
    length(Properties, 3),
    (   maybe
    ->  vocabulary_properties(Recipe, ordinary, All),
        append(Properties, _, All)
    ;   same_length(Properties, Phrases),
        drawn_words(Recipe, deeds, Phrases),
        findall(deed(Phrase), member(Phrase, Phrases), Properties)
    ),
    People = [Who|_],
    Properties = [Property|_],
    random_member(Subjects-Predicates, [ People-Properties, [Who, Who, Who]-Properties,
                                         People-[Property, Property, Property] ]),
    maplist(affirmed, Subjects, Predicates, Facts).

affirmed(Who, Property, fact(Who, yes(Property))).

signed(Chance, Fact, Signed) :-
    ( maybe(Chance) -> opposite(Fact, Signed) ; Signed = Fact ).

joined(if_both, A, B, C, if(and(A, B), Then)) :- !, signed(0.3, C, Then).
joined(if_either, A, B, C, if(or(A, B), Then)) :- !, signed(0.3, C, Then).
joined(then_both, A, B, C, if(If, and(B, C))) :- !, signed(0.3, A, If).
joined(then_neither, A, B, C, if(A, neither(B, C))) :- !.
joined(Connective, A, B, _, Statement) :-
    linked(Connective, A, B, Statement).

% Only "and" and "if" take a denial gracefully on either side.
linked(Connective, A, B, Statement) :-
    (   memberchk(Connective, [and, if])
    ->  signed(0.25, A, One),
        signed(0.35, B, Other)
    ;   A = fact(_, yes(_)),
        One-Other = A-B
    ),
    Statement =.. [Connective, One, Other].

hypothesis(Asked, Others, Hypothesis) :-
    random_member(Other, Others),
    random_member(Shape, [fact, fact, fact, fact, and, or, neither]),
    (   Shape == fact
    ->  signed(0.5, Asked, Hypothesis)
    ;   random_permutation([Asked, Other], [A, B]),
        linked(Shape, A, B, Hypothesis)
    ).
