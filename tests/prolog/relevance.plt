:- use_module(library(plunit)).
:- use_module(afazio(logic/relevance)).

open_or_closed(all(X, iff(p(open, [X]), not(p(closed, [X]))))) :-
    X = v(entity, 1).

said(Symbol, Name, p(Symbol, [f(entity, name(Name), [])])).

:- begin_tests(relevance).

test(complements_that_are_only_affirmed_only_exclude_each_other) :-
    open_or_closed(Axiom),
    maplist(said, [open, closed], [gate, door], Facts),
    without_pure_atoms([Axiom|Facts], [all(_, imp(p(open, _), not(p(closed, _))))|Facts]).

test(complements_that_are_both_denied_stay_whole) :-
    open_or_closed(Axiom),
    maplist(said, [open, closed], [gate, gate], [Open, Closed]),
    Formulas = [Axiom, not(Open), not(Closed)],
    without_pure_atoms(Formulas, Formulas).

test(a_second_pair_of_complements_counts_as_a_denial) :-
    open_or_closed(Axiom),
    X = v(entity, 1),
    maplist(said, [open, ajar], [gate, gate], [Open, Ajar]),
    Formulas = [Axiom, all(X, iff(p(ajar, [X]), not(p(closed, [X])))), not(Open), Ajar],
    without_pure_atoms(Formulas, [Axiom|_]).

:- end_tests(relevance).
