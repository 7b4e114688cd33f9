:- module(generation_modals, [modals_draft/3, modals_form/1]).

/** <module> What is required, allowed, certain or possible

A force is `must`, `may`, `must_not` or `need_not`. No hypothesis offers a free choice, which
readers and logics treat differently.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  modals_form(?Form) is nondet.

modals_form(Form) :-
    member(Form, [duality, narrowing, obligation, certainty]).

%!  modals_draft(+Form, +Recipe, -Draft:dict) is semidet.

modals_draft(duality, Recipe, _{premises: Premises, hypothesis: Hypothesis}) :-
    drawn_people(Recipe, [A, B]),
    drawn_words(Recipe, duties, [Duty, Other]),
    forces([Stated, Aside, Asked]),
    random_member(Who-What, [B-Duty, A-Other]),
    random_permutation([bound(A, Stated, act(Duty)), bound(Who, Aside, act(What))], Premises),
    (   maybe(0.9)
    ->  Hypothesis = bound(A, Asked, act(Duty))
    ;   drawn_literal(0.5, deed(Duty), Literal),
        Hypothesis = fact(A, Literal)
    ).
modals_draft(narrowing, Recipe, _{premises: Premises, hypothesis: Hypothesis}) :-
    drawn_people(Recipe, [A, B]),
    drawn_entry(qualified_duty(Verb, Adjectives, Noun)),
    random_member(Adjective, Adjectives),
    random_permutation([act(Verb, Noun), act(Verb, Adjective, Noun)], [Given, Sought]),
    forces([Stated, Aside, Asked]),
    % Leave to wear a hat is often heard as leave to wear any hat.
    \+ ( Stated == may, Given = act(_, _) ),
    random_permutation([bound(A, Stated, Given), bound(B, Aside, Sought)], Premises),
    Hypothesis = bound(A, Asked, Sought).
modals_draft(obligation, Recipe, Draft) :-
    drawn_people(Recipe, [A, B]),
    drawn_words(Recipe, duties, [Duty]),
    drawn_words(Recipe, ranked_nouns, [Noun, Unrelated]),
    random_member(Stated, [must, must, may, must_not, must_not]),
    forces([Asked]),
    random_permutation([ binding(Noun, Stated, act(Duty)), fact(A, yes(noun(Noun))),
                         fact(B, yes(noun(Unrelated))) ], Premises),
    random_member(Who, [A, A, A, A, A, B]),
    ( Stated == Asked -> Lemmas = [] ; Lemmas = [bound(Who, Stated, act(Duty))] ),
    Draft = _{ premises: Premises, hypothesis: bound(Who, Asked, act(Duty)), lemmas: Lemmas,
               individuals: [A, B], gaps: [fact(Who, yes(noun(Noun)))] }.
modals_draft(certainty, Recipe, _{premises: Premises, hypothesis: Hypothesis}) :-
    drawn_people(Recipe, [A, B]),
    drawn_words(Recipe, deeds, [Deed]),
    maplist(estimate(Deed), [A, B, A], [Stated, Aside, Hypothesis]),
    random_permutation([Stated, Aside], Premises).

forces([]).
forces([Force|Forces]) :-
    random_member(Force, [must, must, must, may, may, must_not, must_not, must_not, need_not]),
    forces(Forces).

estimate(Deed, Who, estimated(Force, fact(Who, Literal))) :-
    random_member(Force, [must, must, may, must_not]),
    ( Force == must_not -> Literal = yes(deed(Deed)) ; drawn_literal(0.4, deed(Deed), Literal) ).
