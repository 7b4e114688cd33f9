:- module(generation_disputes, [disputed/2]).

/** <module> Sampled pairs whose label is a matter of convention

The prover gives each of these a label, but a careful reader could give another. Both sentences come
from one draft, so a variable stands for the same phrase in each.
*/

:- use_module(library(lists)).

%!  disputed(+Premise, +Hypothesis) is semidet.

disputed(sentence(_, plan(_, Before, _, _), _, _, _, _),
         sentence(_, plan(_, After, Placed, _), _, _, _, _)) :-
    once(dispute(Before, After, Placed)).

% "Ann did not sing" does not prove that there is a park, yet a reader would grant "Ann did not
% sing in the park".
dispute(Before, After, _) :-
    member(det(X, the(_)), After),
    memberchk(noun(X, Noun), After),
    \+ memberchk(noun(_, Noun), Before),
    member(Downward, [not(_), det(_, no), det(_, every), det(_, notevery)]),
    ( memberchk(Downward, After) ; memberchk(Downward, Before) ).
% "The lawyer sang" contradicts "The sad lawyer did not sing" if there is only one lawyer.
dispute(Before, After, _) :-
    member(det(X, the(_)), After),
    member(Added, After),
    ( Added = modifier(X, _) ; Added = role(E, _, X), \+ memberchk(tense(E, _), Before) ),
    \+ memberchk(Added, Before),
    changed_operator(Before, After, _).
% So does "The lawyer who did not sing left".
dispute(Before, After, Placed) :-
    member(clause(E, relative(X, _, _)), Placed),
    memberchk(det(X, the(_)), After),
    changed_operator(Before, After, Operator),
    ( Operator = not(E) ; Operator = det(Y, _), memberchk(role(E, _, Y), After) ).
% "No dog barked" entails "Not every dog barked" if there are dogs.
dispute(Before, After, _) :-
    member(det(X, no), Before),
    memberchk(det(X, notevery), After).

changed_operator(Before, After, Operator) :-
    member(One-Other, [Before-After, After-Before]),
    member(Operator, One),
    (   Operator = not(_)
    ;   Operator = det(X, _),
        memberchk(det(X, _), Other)
    ),
    \+ memberchk(Operator, Other).
