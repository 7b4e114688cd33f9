:- module(name_lists,
          [ name_lists/3                % +Formulas, +Names, -Lists
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../../logic/formula', [formula_atom/2]).

/** <module> The names of which a problem says the same

Counting every choice among forty names is beyond a prover. The choices that matter
are the lists that the texts give: the names that have one role beside the same others.
*/

%!  name_lists(+Formulas, +Names, -Lists) is det.
%
%   Lists are ordered sets of two or more of Names: those that one formula or several put in
%   the same place, and those among them that are of one kind.

name_lists(Formulas, Names, Lists) :-
    maplist(places(Names), Formulas, Nested),
    append(Nested, Everywhere),
    maplist(sets, [Everywhere|Nested], NestedSets),
    append(NestedSets, Found),
    sort(Found, Stated),
    findall(Kind-Name, member(is(Kind)-Name, Everywhere), Kinds),
    sets(Kinds, Classes),
    findall(List,
            ( member(Whole, Stated),
              ( List = Whole ; member(Class, Classes), ord_intersection(Whole, Class, List) ),
              List = [_, _|_] ),
            All),
    sort(All, Lists).

sets(Pairs, Sets) :-
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, All),
    exclude(single, All, Sets).

single([_]).

places(Names, Formula, Places) :-
    findall(Atom, ( formula_atom(Formula, Atom), Atom = p(_, _) ), Atoms),
    findall(Head-(Slot-Name),
            ( member(p(Slot, Terms), Atoms), append(_, [Head, Name], Terms),
              ord_memberchk(Name, Names) ),
            Links),
    sort(Links, Sorted),
    group_pairs_by_key(Sorted, ByHead),
    findall(Place-Name,
            (   member(_-Fillers, ByHead), select(Slot-Name, Fillers, Others),
                Place = beside(Slot, Others)
            ;   member(p(Symbol, [Name]), Atoms), ord_memberchk(Name, Names),
                Symbol \= mentioned(_), Place = is(Symbol)
            ),
            Places).
