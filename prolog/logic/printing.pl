:- module(printing,
          [ separated//3,               % +Items, +Separator, :Writer
            differences/2               % +Terms, -Formulas
          ]).

/** <module> What the writers of formulas share */

:- use_module(library(lists), [append/3, member/2]).

:- meta_predicate separated(+, +, 3, ?, ?).

%!  separated(+Items, +Separator, :Writer)// is det.
%
%   The tokens that Writer gives for each of one or more Items, with Separator between them.

separated([Item|Items], Separator, Writer) -->
    call(Writer, Item),
    (   { Items == [] }
    ->  []
    ;   [Separator], separated(Items, Separator, Writer)
    ).

%!  differences(+Terms, -Formulas) is det.
%
%   Formulas say pair by pair that Terms differ, for readers that have no `distinct`.

differences(Terms, Formulas) :-
    findall(not(eq(T, U)), ( append(_, [T|Later], Terms), member(U, Later) ), Formulas).
