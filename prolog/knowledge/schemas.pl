:- module(schemas,
          [ schema/4,                   % +Signature, -Terms, +Body, -Formula
            for_all/3,                  % +Variables, +Body, -Formula
            context_of/3                % +Signature, -Context, -Sorts
          ]).

/** <module> Building universal axioms
*/

:- use_module(library(apply)).
:- use_module(library(lists)).

%!  schema(+Signature, -Terms, +Body, -Formula) is semidet.
%
%   Terms are variables of the sorts in Signature, and Formula says Body of all their values.
%   Fails if Signature has a numeral, whose sort is unknown.

schema(Signature, Terms, Body, Formula) :-
    \+ memberchk(number, Signature),
    foldl(variable, Signature, Terms, 1, _),
    for_all(Terms, Body, Formula).

variable(Sort, v(Sort, lexical(Number)), Number, Next) :-
    Next is Number + 1.

%!  for_all(+Variables, +Body, -Formula) is det.

for_all(Variables, Body, Formula) :-
    reverse(Variables, Inside),
    foldl(quantify, Inside, Body, Formula).

quantify(Variable, Body, all(Variable, Body)).

%!  context_of(+Signature, -Context, -Sorts) is det.
%
%   Context is a list of one variable if Signature starts with a context, else empty. Sorts is the
%   rest of Signature.

context_of(Signature, Context, Sorts) :-
    (   Signature = [context|Rest]
    ->  Context = [v(context, lexical(0))],
        Sorts = Rest
    ;   Context = [],
        Sorts = Signature
    ).
