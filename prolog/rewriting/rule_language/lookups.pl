:- module(rule_lookups,
          [ fact_goal/4,                % +Fact, ?Place, ?Graph, -Goal
            arc_goal/4,                 % ?Graph, +Wanted, +Edge, -Goal
            among/3                     % ?Value, +Values, -Goal
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../graph', [feature/1, place/2, relation_base/2, relation_bit/2]).
:- use_module('../../runtime/tables', [row_key/2]).

/** <module> The goals by which compiled rules read the graph

Comparisons, tests of type and arg/3 are instructions of the machine, so a word's feature and an
empty table take no call. Spelling out more makes the rules too large for the processor's cache.
*/

%!  fact_goal(+Fact, ?Place, ?Graph, -Goal) is det.
%
%   Goal finds Fact in Graph. Place is that of its table, if it has one.

fact_goal(edge(Head, Relation, Dependent), _, Graph, Goal) :-
    !,
    arc_goal(Graph, any, edge(Head, Relation, Dependent), Goal).
fact_goal(morph(Word, Key, Value), _, Graph, graph:morphology(Graph, Word, Key, Value)) :- !.
fact_goal(Fact, _, Graph, Goal) :-
    feature(Fact),
    !,
    Fact =.. [Feature, Word, Value],
    place(Feature, Place),
    Goal = ( arg(Place, Graph, Values),
             (   integer(Word)
             ->  arg(Word, Values, Found), Found = Value
             ;   var(Word), arg(Word, Values, Value)
             ) ).
fact_goal(Fact, Place, Graph, Goal) :-
    row_key(Fact, Key),
    Goal = ( arg(Place, Graph, Table), Table \== [], tables:row(Table, Key, Fact) ).

%!  arc_goal(?Graph, +Wanted, +Edge, -Goal) is det.
%
%   Goal finds Edge in Graph. Wanted is `any`, or `Bases-Exact`: the relations that may have a
%   subtype, and those that may not.

arc_goal(Graph, Wanted, edge(Head, Relation, Dependent), Goal) :-
    (   Wanted == any
    ->  Mask-Test = -1-true
    ;   relation_test(Wanted, Base, Relation, Test),
        relations_mask(Wanted, Mask)
    ),
    Lookup = graph:arc(Graph, Mask, Head, Base, Dependent, Relation),
    (   Test == true -> Goal = Lookup ; Goal = (Lookup, Test) ).

relation_test(Bases-Exact, Base, Relation, Test) :-
    among(Base, Bases, AmongBases),
    among(Relation, Exact, AmongExact),
    (   ( Bases-Exact = [Base]-[] ; Bases-Exact = []-[Relation] )
    ->  Test = true
    ;   Bases == []
    ->  Test = AmongExact
    ;   Exact == []
    ->  Test = AmongBases
    ;   Test = ( AmongBases -> true ; AmongExact )
    ).

relations_mask(Bases-Exact, Mask) :-
    append(Bases, Exact, Relations),
    foldl(with_bit, Relations, 0, Mask).

with_bit(Relation, Mask0, Mask) :-
    relation_base(Relation, Base),
    relation_bit(Base, Bit),
    Mask is Mask0 \/ Bit.

%!  among(?Value, +Values, -Goal) is det.
%
%   Goal tests whether the atomic Value is one of Values.

among(Value, Values, Goal) :-
    (   is_list(Values),
        maplist(atomic, Values),
        length(Values, Length),
        Length =< 24
    ->  comparisons(Values, Value, Goal)
    ;   Goal = memberchk(Value, Values)
    ).

comparisons([], _, fail).
comparisons([First|Others], Value, Goal) :-
    (   Others == []
    ->  Goal = (Value == First)
    ;   Goal = ( Value == First -> true ; Rest ),
        comparisons(Others, Value, Rest)
    ).
