:- module(meaning_trees,
          [ conjunction/2,              % +Parts, -Meaning
            closed_meaning/1,           % +Meaning
            closed_meaning/2,           % +Meaning, +Bound
            substituted/4,              % +Variable, +Term, +Tree, -Result
            map_tree/3,                 % :Change, +Tree, -Result
            variables_in/2,             % +Tree, -Variables
            generalised/4               % +Variables, +Tree, -Pairs, -Pattern
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Operations on meanings, boxes and formulas as ground trees

A variable is the ground term `v(Sort, Id)`.
*/

%!  conjunction(+Parts, -Meaning) is det.
%
%   Meaning is the conjunction of Parts, without nesting or `true`.

conjunction(Parts, Meaning) :-
    conjuncts(Parts, Flat, []),
    (   Flat == [] -> Meaning = true
    ;   Flat = [Only] -> Meaning = Only
    ;   Meaning = and(Flat)
    ).

conjuncts([], Rest, Rest).
conjuncts([Part|Parts], Flat, Rest) :-
    (   Part == true -> Flat = Later
    ;   Part = and(Inner) -> conjuncts(Inner, Flat, Later)
    ;   Flat = [Part|Later]
    ),
    conjuncts(Parts, Later, Rest).

%!  closed_meaning(+Meaning) is semidet.
%
%   Every variable of Meaning is bound.

closed_meaning(Meaning) :-
    closed(Meaning, []).

%!  closed_meaning(+Meaning, +Bound:list) is semidet.
%
%   Meaning has no free variable but those of Bound.

closed_meaning(Meaning, Bound) :-
    closed(Meaning, Bound).

closed(Atomic, _) :- atomic(Atomic), !.
closed(v(Sort, Id), Bound) :- !, memberchk(v(Sort, Id), Bound).
closed(p(_, Terms), Bound) :- !, all_closed(Terms, Bound).
closed(traits(Term, _), Bound) :- !, closed(Term, Bound).
closed(quant(_, X, R, S), Bound) :- !, all_closed([R, S], [X|Bound]).
closed(count(X, Body), Bound) :- !, closed(Body, [X|Bound]).
closed(embedding(_, _, E, Description, Content), Bound) :-
    !,
    closed(Description, [E|Bound]),
    closed(Content, Bound).
closed([Tree|Trees], Bound) :- !, all_closed([Tree|Trees], Bound).
closed(Tree, Bound) :-
    compound_name_arguments(Tree, _, Parts),
    all_closed(Parts, Bound).

all_closed([], _).
all_closed([Tree|Trees], Bound) :-
    closed(Tree, Bound),
    all_closed(Trees, Bound).

%!  substituted(+Variable, +Term, +Tree, -Result) is det.

substituted(Variable, Term, Tree, Result) :-
    replaced(Tree, [Variable-Term], Result).

%!  generalised(+Variables, +Tree, -Pairs, -Pattern) is det.
%
%   Pattern is Tree with a Prolog variable for each of Variables, as in Pairs.

generalised(Variables, Tree, Pairs, Pattern) :-
    maplist(with_fresh, Variables, Pairs),
    replaced(Tree, Pairs, Pattern).

with_fresh(Variable, Variable-_).

replaced(Tree, Pairs, Result) :-
    (   atomic(Tree)
    ->  Result = Tree
    ;   Tree = v(_, _)
    ->  (   memberchk(Tree-Term, Pairs) -> Result = Term ; Result = Tree )
    ;   Tree = p(Symbol, Terms)
    ->  Result = p(Symbol, Arguments),
        all_replaced(Terms, Pairs, Arguments)
    ;   Tree = [_|_]
    ->  all_replaced(Tree, Pairs, Result)
    ;   compound_name_arguments(Tree, Name, Parts),
        all_replaced(Parts, Pairs, NewParts),
        compound_name_arguments(Result, Name, NewParts)
    ).

all_replaced([], _, []).
all_replaced([Tree|Trees], Pairs, [Result|Results]) :-
    replaced(Tree, Pairs, Result),
    all_replaced(Trees, Pairs, Results).

%!  map_tree(:Change, +Tree, -Result) is det.
%
%   Result is Tree with each outermost compound Part replaced by New, where
%   call(Change, Part, New) succeeds. Variables are left alone. On ground trees
%   this is several times faster than mapsubterms/3.

:- meta_predicate map_tree(2, +, -).

map_tree(Change, Tree, Result) :-
    (   ( atomic(Tree) ; Tree = v(_, _) )
    ->  Result = Tree
    ;   Tree = [_|_]
    ->  map_trees(Tree, Change, Result)
    ;   call(Change, Tree, New)
    ->  Result = New
    ;   compound_name_arguments(Tree, Name, Parts),
        map_trees(Parts, Change, NewParts),
        compound_name_arguments(Result, Name, NewParts)
    ).

map_trees([], _, []).
map_trees([Tree|Trees], Change, [Result|Results]) :-
    map_tree(Change, Tree, Result),
    map_trees(Trees, Change, Results).

%!  variables_in(+Tree, -Variables) is det.
%
%   Variables are those of Tree, bound or free, in order of first occurrence.

variables_in(Tree, Variables) :-
    occurrences(Tree, All, []),
    list_to_set(All, Variables).

occurrences(Tree, Found, Rest) :-
    (   atomic(Tree) -> Found = Rest
    ;   Tree = v(_, _) -> Found = [Tree|Rest]
    ;   Tree = p(_, Terms) -> all_occurrences(Terms, Found, Rest)
    ;   Tree = [_|_] -> all_occurrences(Tree, Found, Rest)
    ;   compound_name_arguments(Tree, _, Parts),
        all_occurrences(Parts, Found, Rest)
    ).

all_occurrences([], Rest, Rest).
all_occurrences([Tree|Trees], Found, Rest) :-
    occurrences(Tree, Found, Later),
    all_occurrences(Trees, Later, Rest).
