:- module(generation_presuppositions, [presupposition_draft/3, presupposition_form/1]).

/** <module> What a trigger takes for granted, under an operator that hides what it asserts

Each trigger has a control with almost the same words, which presupposes nothing. A second premise
has the same trigger about someone else, so that the hypothesis's words do not give the label away.
*/

:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  presupposition_form(?Form) is nondet.

presupposition_form(Form) :-
    member(Form, [factive, change_of_state, repetition, cleft, possessive]).

%!  presupposition_draft(+Form, +Recipe, -Draft:dict) is semidet.

presupposition_draft(Form, Recipe, Draft) :-
    drawn_people(Recipe, [A, B, C, D, E, F]),
    matters(Form, Recipe, One, Other),
    drawn_words(Recipe, reactions, [Reaction]),
    Consequence = fact(E, yes(deed(Reaction))),
    trigger(Form, A, B, One, Direct, Granted, Own),
    % Without a denial that is taken for granted, no hypothesis that denies would ever follow.
    (   maybe(0.3)
    ->  opposite(Granted, Denial),
        reported(F, Denial, Main, Tag),
        Denying = 0.7
    ;   Main-Tag = Direct-Own,
        Denying = 0.25
    ),
    trigger(Form, C, D, Other, Aside, _, _),
    random_member(Setting, [plain, negated, negated, supposed, supposed]),
    random_member(Elsewhere, [plain, negated]),
    set_in(Setting, Main, Consequence, Premise),
    set_in(Elsewhere, Aside, Consequence, Distractor),
    random_permutation([Premise, Distractor], Premises),
    trigger(Form, A, B, Other, _, Mixed, _),
    random_member(Asked, [Granted, Granted, Granted, Granted, Granted, Granted, Mixed]),
    ( maybe(Denying) -> opposite(Asked, Hypothesis) ; Hypothesis = Asked ),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, tags: [setting:Setting, trigger:Tag],
               individuals: [A, B, C, D, E, F, unnamed(1), unnamed(2)] }.

matters(Form, Recipe, One, Other) :-
    memberchk(Form-List, [ factive-deeds, change_of_state-pastimes, repetition-repeatable_deeds,
                           cleft-single_deeds, possessive-belongings ]),
    drawn_words(Recipe, List, [One, Other]).

set_in(plain, Clause, _, asserted(Clause)).
set_in(negated, Clause, _, denied(Clause)).
set_in(supposed, Clause, Consequence, supposed(Clause, Consequence)).

reported(Who, Fact, attitude(Kind, Who, Verb, Fact), Kind) :-
    random_member(Kind, [factive, factive, factive, nonfactive]),
    drawn_entry(attitude_verbs(Kind, Verbs)),
    random_member(Verb, Verbs).

trigger(factive, A, B, Deed, Clause, Fact, Kind) :-
    Fact = fact(B, yes(deed(Deed))),
    reported(A, Fact, Clause, Kind).
trigger(change_of_state, A, _, Pastime, Clause, formerly(A, Pastime), Kind) :-
    random_member(Kind, [cessation, cessation, cessation, wish]),
    Clause =.. [Kind, A, Pastime].
trigger(repetition, A, _, Deed, Clause, previously(A, Deed), Kind) :-
    random_member(Kind, [again, again, again, once]),
    Clause =.. [Kind, A, Deed].
trigger(cleft, A, _, Deed, Clause, someone_did(Deed), Kind) :-
    random_member(Kind, [cleft, cleft, unclefted]),
    Clause =.. [Kind, A, Deed].
trigger(possessive, A, B, Noun, Clause, owner(A, Noun), Kind) :-
    random_member(Kind, [possessive, possessive, possessive, indefinite]),
    drawn_entry(handling_verbs(Verbs)),
    random_member(Verb, Verbs),
    Clause =.. [Kind, B, Verb, A, Noun].
