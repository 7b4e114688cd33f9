:- module(tableau_atoms,
          [ no_atoms/2,                 % +Individuals, -Atoms
            candidates/4,               % +Atoms, +Bucket, +Atom, -Known
            store/3                     % +Atoms, +Bucket, +Pair
          ]).

/** <module> The atoms that are true on a branch

Atoms has a list of Atom-Support for each bucket, the latest first; then an index or `none`; and
last what numbers.pl reads. The index files an atom under its bucket with each of its elements.
Searching a list is one inference however long it is, so without the index a limit on inferences
would not bound the time that a large problem takes.
*/

:- set_prolog_flag(optimise, true).

:- use_module(library(apply), [maplist/2]).
:- use_module(library(assoc), [empty_assoc/1]).
:- use_module(library(lists), [append/3]).
:- use_module(normal_form, [bucket_count/1]).

fewest_individuals_indexed(16).
index_size(2048).

goal_expansion(index_of(Atoms, Index), arg(Place, Atoms, Index)) :-
    bucket_count(Count),
    Place is Count + 1.

empty_lists(Count, Lists) :-
    length(Lists, Count),
    maplist(=([]), Lists).

term_expansion(blank_atoms, blank_atoms(Index, Atoms)) :-
    bucket_count(Count),
    empty_lists(Count, Buckets),
    empty_assoc(Values),
    append(Buckets, [Index, [values(Values, [])]], Parts),
    Atoms =.. [atoms|Parts].
term_expansion(blank_index, blank_index(Index)) :-
    index_size(Size),
    empty_lists(Size, Lists),
    Index =.. [index|Lists].

blank_atoms.
blank_index.

%!  no_atoms(+Individuals:integer, -Atoms) is det.
%
%   Atoms are those of a new branch, for a problem that names about so many Individuals.

no_atoms(Individuals, Atoms) :-
    fewest_individuals_indexed(Fewest),
    (   Individuals < Fewest
    ->  Index = none
    ;   blank_index(Index)
    ),
    blank_atoms(Index, Atoms).

%!  candidates(+Atoms, +Bucket, +Atom, -Known) is det.
%
%   Known has all the true instances of Atom, and perhaps other atoms.

candidates(Atoms, Bucket, Atom, Known) :-
    index_of(Atoms, Index),
    (   Index \== none,
        elements(Atom, Elements),
        first_known(Elements, Element)
    ->  slot(Bucket, Element, Slot),
        arg(Slot, Index, Known)
    ;   arg(Bucket, Atoms, Known)
    ).

first_known([Element|Elements], Known) :-
    (   ground(Element) -> Known = Element ; first_known(Elements, Known) ).

elements(p(_, Elements), Elements).
elements(Left = Right, [Left, Right]).
elements(fired(_, Elements), Elements).

slot(Bucket, Element, Slot) :-
    term_hash(Element, Hash),
    index_size(Size),
    Slot is (Hash + Bucket) mod Size + 1.

%!  store(+Atoms, +Bucket, +Pair) is det.
%
%   Add Pair, a new Atom-Support, until Prolog backtracks.

store(Atoms, Bucket, Pair) :-
    arg(Bucket, Atoms, Known),
    setarg(Bucket, Atoms, [Pair|Known]),
    index_of(Atoms, Index),
    (   Index == none
    ->  true
    ;   Pair = Atom-_,
        elements(Atom, Elements),
        file_under(Elements, Bucket, Index, Pair)
    ).

file_under([], _, _, _).
file_under([Element|Elements], Bucket, Index, Pair) :-
    (   ground(Element),
        slot(Bucket, Element, Slot),
        arg(Slot, Index, Known),
        \+ ( Known = [Latest|_], Latest == Pair )
    ->  setarg(Slot, Index, [Pair|Known])
    ;   true
    ),
    file_under(Elements, Bucket, Index, Pair).
