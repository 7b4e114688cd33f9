:- module(tableau_planning, [planned/2]).

/** <module> The order in which a rule's atoms are matched

Every event has a tense and roles, so a match begins from a word and follows its variables. What
can only be tested, an equality or a comparison, comes last.
*/

:- set_prolog_flag(optimise, true).

:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).

%!  planned(+Form0, -Form) is det.

planned(atom(Bucket, Atom), atom(Bucket, Atom)).
planned(ex(Element, Form0), ex(Element, Form)) :-
    planned(Form0, Form).
planned(and(Forms0), and(Forms)) :-
    maplist(planned, Forms0, Forms1),
    partition(is_comparison, Forms1, Comparisons, Others),
    append(Others, Comparisons, Forms).
planned(rule(Guards0, Heads0), rule(Guards, Heads)) :-
    (   Guards0 = [_, _|_]
    ->  partition(is_equality, Guards0, Equalities, Atoms),
        joined(Atoms, [], Guards, Equalities)
    ;   Guards = Guards0
    ),
    maplist(planned, Heads0, Heads).

is_comparison(atom(2, _)).
is_equality(atom(1, _)).

joined([], _, Last, Last) :-
    !.
joined(Atoms, Bound0, [Next|Later], Last) :-
    once(( member(Wanted, [test, link, word, any]),
           select(Next, Atoms, Rest),
           suits(Wanted, Next, Bound0) )),
    term_variables(Bound0-Next, Bound),
    joined(Rest, Bound, Later, Last).

suits(test, Atom, Bound) :-
    term_variables(Bound-Atom, Variables),
    Variables == Bound.
suits(link, atom(_, p(_, Elements)), Bound) :-
    member(v(Sort, Id), Elements),
    Sort \== context,
    member(Variable, Bound),
    Variable == Id.
suits(word, atom(_, p(Symbol, _)), _) :-
    memberchk(Symbol, [verb(_), noun(_), adj(_)]).
suits(any, _, _).
