:- module(generation_transitions, [transition_tag/3]).

/** <module> Tags that follow each argument of a predicate from the premise to the hypothesis
*/

:- use_module(library(lists)).
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  transition_tag(+Premise, +Hypothesis, -Tag) is nondet.
%
%   Tag joins the fragments that express one argument in the two sentences, with `none` where it
%   is absent. An argument is known by its word, or else by its role.

transition_tag(Premise, Hypothesis, Tag) :-
    findall(Place, place(Premise, Place), Before),
    findall(Place, place(Hypothesis, Place), After),
    (   member(Place, Before),
        Place = place(_, Source, _, _),
        ( counterpart(Place, Before, After, Found) -> Target = Found ; Target = none )
    ;   member(Place, After),
        \+ counterpart(Place, After, Before, _),
        Place = place(_, Target, _, _),
        Source = none
    ),
    atomic_list_concat([Source, ' -> ', Target], Tag).

% place(Predicate, Tag, Role, Word)
place(sentence(_, plan(_, Content, _, _), _, Trees, _, _), place(Lemma, Tag, Role, Word)) :-
    member(E-profile(Family, Form, Fragments), Trees),
    Form \== none,
    (   memberchk(verb(E, Lemma), Content)
    ->  true
    ;   memberchk(state(E, Symbol), Content),
        arg(1, Symbol, Lemma)
    ),
    member(Fragment, Fragments),
    once(( grammar_fact(functions(Function, Members)), memberchk(Fragment, Members) )),
    atomic_list_concat([Family, Form, Fragment], :, Tag),
    (   once(( grammar_fact(expresses(Function, Mark, Roles)), memberchk(Mark, [Form|Fragments]) )),
        member(Role, Roles),
        memberchk(role(E, Role, X), Content)
    ->  head_word(Content, X, Word)
    ;   Role-Word = Function-none
    ).

head_word(Content, X, Word) :-
    (   member(Literal, [name(X, Word), noun(X, Word), verb(X, Word)]),
        memberchk(Literal, Content)
    ->  true
    ;   Word = none
    ).

counterpart(place(Lemma, _, Role, Word), Own, Others, Tag) :-
    (   Word \== none,
        alike(Lemma, Others, place(_, Tag, _, Same)),
        same_word(Word, Same)
    ->  true
    ;   alike(Lemma, Others, place(_, Tag, Role, Other)),
        \+ ( Other \== none, alike(Lemma, Own, place(_, _, _, Taken)), same_word(Other, Taken) )
    ->  true
    ).

alike(Lemma, Places, Place) :-
    member(Place, Places),
    arg(1, Place, Other),
    same_word(Lemma, Other).

same_word(Word, Other) :-
    ( Word == Other -> true ; once(related(_, _, Word, Other)) ).
