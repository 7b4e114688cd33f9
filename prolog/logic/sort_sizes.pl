:- module(sort_sizes, [sort_sizes/3]).

/** <module> How many elements each sort of a model must have room for */

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).

%!  sort_sizes(+Signature, +Encoded:list, -Sizes:list) is det.
%
%   Sizes has `[Sort, Count]` for each sort of Signature: so many of its
%   constants are said to differ by the formulas Encoded.

sort_sizes(signature(Sorts, Symbols), Encoded, Sizes) :-
    findall(Name, ( member(Formula, Encoded), said_to_differ(Formula, Name) ), Found),
    sort(Found, Names),
    findall([Sort, Count],
            ( member(Sort, Sorts),
              aggregate_all(count,
                            ( member(Name, Names), memberchk(symbol(Name, _, [], Sort), Symbols) ),
                            Count)
            ),
            Sizes).

said_to_differ(distinct(Terms), Name) :-
    member(app(Name, []), Terms).
said_to_differ(and(Parts), Name) :-
    member(Part, Parts),
    said_to_differ(Part, Name).
