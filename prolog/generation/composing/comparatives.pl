:- module(generation_comparatives, [comparatives_draft/3, comparatives_form/1]).

/** <module> People compared on one scale

A scale is scale(More, Less), its two adjectives. compared(Scale, A, Relation, B) orders two people.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  comparatives_form(?Form) is nondet.

comparatives_form(Form) :-
    member(Form, [ranking, equative, superlative, quantified, differential]).

%!  comparatives_draft(+Form, +Recipe, -Draft:dict) is semidet.

comparatives_draft(ranking, Recipe, Draft) :-
    random_between(3, 6, Size),
    ranking(Recipe, Size, [>], Draft).
comparatives_draft(equative, Recipe, Draft) :-
    random_between(3, 4, Size),
    ranking(Recipe, Size, [>, >=, >=, =:=], Draft).
comparatives_draft(superlative, Recipe, Draft) :-
    among_a_kind(Recipe, foremost, Draft).
comparatives_draft(quantified, Recipe, Draft) :-
    among_a_kind(Recipe, beyond_all, Draft).
comparatives_draft(differential, Recipe, Draft) :-
    drawn_entry(measured_scale(More, Less, Unit, Low, High)),
    Scale = scale(More, Less),
    drawn_people(Recipe, [A, B, C]),
    random_between(Low, High, Base),
    random_between(2, 9, Margin),
    random_member(Way-Sign, [(>)-1, (<)-(-1)]),
    Result is Base + Sign * Margin,
    Known = sized(Scale, B, Base, Unit),
    Derived = sized(Scale, A, Result, Unit),
    number_near(Result, 4, Near),
    (   maybe(0.7)
    ->  Difference = differs(Scale, A, Margin, Unit, Way, B)
    ;   Difference = compared(Scale, A, Way, B)
    ),
    random_permutation([Known, Difference, sized(Scale, C, Near, Unit)], Premises),
    random_member(Relation, [>, <]),
    random_member(Value, [Result, Near]),
    random_member(Hypothesis, [ compared(Scale, A, Relation, C), compared(Scale, C, Relation, A),
                                sized(Scale, A, Value, Unit) ]),
    ( Hypothesis == Derived -> Lemmas = [] ; Lemmas = [Derived] ),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas,
               gaps: [differs(Scale, A, Margin, Unit, Way, B)] }.

drawn_scale(scale(More, Less)) :-
    drawn_entry(compared_scale(More, Less)).

% Each neighbour is above the next, but one pair may be the other way up.
ranking(Recipe, Size, Relations, Draft) :-
    drawn_scale(Scale),
    length(People, Size),
    drawn_people(Recipe, People),
    findall(A-B, nextto(A, B, People), Pairs),
    ( maybe(0.35) -> random_member(Turned, Pairs) ; Turned = none ),
    maplist(neighbours(Scale, Relations, Turned), Pairs, Links),
    random_permutation(Links, Premises),
    People = [First, _|Further],
    last(Further, Last),
    random_member(Relation, [>, >|Relations]),
    random_permutation([First, Last], [One, Other]),
    either_way(compared(Scale, One, Relation, Other), Hypothesis),
    once(append(Between, [_], Further)),
    findall(compared(Scale, First, >, Middle), member(Middle, Between), Lemmas),
    findall(compared(Scale, A, >, B),
            ( append(_, [A|Lower], People), member(B, Lower), A-B \== First-Last ),
            Gaps),
    Draft = _{premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas, gaps: Gaps}.

neighbours(Scale, Relations, Turned, A-B, Link) :-
    random_member(Relation, Relations),
    (   Turned == A-B
    ->  either_way(compared(Scale, B, Relation, A), Link)
    ;   either_way(compared(Scale, A, Relation, B), Link)
    ).

either_way(compared(Scale, A, Relation, B), Statement) :-
    (   maybe
    ->  Statement = compared(Scale, A, Relation, B)
    ;   memberchk(Relation-Converse, [(>)-(<), (<)-(>), (>=)-(=<), (=:=)-(=:=)]),
        Statement = compared(Scale, B, Converse, A)
    ).

among_a_kind(Recipe, Name, Draft) :-
    drawn_scale(Scale),
    drawn_people(Recipe, [A, B, C]),
    drawn_words(Recipe, ranked_nouns, [Noun, Unrelated]),
    random_permutation([>, <], [Way, Against]),
    Claim =.. [Name, Scale, A, Way, Noun],
    random_member(Kind, [Noun, Noun, Noun, Noun, Unrelated]),
    random_member(Onward, [Way, Way, Way, Against]),
    either_way(compared(Scale, B, Onward, C), Link),
    random_permutation([Claim, fact(B, yes(noun(Kind))), Link], Premises),
    random_member(Target, [B, C, C]),
    random_member(Relation, [>, <]),
    either_way(compared(Scale, A, Relation, Target), Hypothesis),
    ( Target == B -> Lemmas = [] ; Lemmas = [compared(Scale, A, Way, B)] ),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas, individuals: [A, B, C],
               gaps: [fact(B, yes(noun(Noun))), fact(C, yes(noun(Noun)))] }.
