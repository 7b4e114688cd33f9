:- module(bracketing, [bracketed/2, connected/4]).

/** <module> The logical shape of a list with several connectives

A list is read from its words in order: `item(Word)`, `opens(Connective)` for the first half of a
correlative, `link(Connective)` and `comma`. A correlative takes its own partner. Otherwise a link
after a comma binds loosest, and then `and` binds tighter than `or`.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../runtime/bounded', [within_inferences/4]).

%!  bracketed(+Tokens, -Shape) is semidet.
%
%   Shape is item(Word), or Connective(Shapes) with Connective `and`, `or`, `nor` or `xor`.

bracketed(Tokens, Shape) :-
    within_inferences(100_000, Found, once(shape(Tokens, Found)), found(Shape)).

shape([item(Word)], item(Word)).
shape([opens(Connective)|Tokens], Shape) :-
    parted(Connective, Tokens, Shape).
shape(Tokens, Shape) :-
    member(Pause, [[comma], []]),
    member(Connective, [or, and]),
    parted(Pause, Connective, Tokens, Shape).
shape(Tokens, and([First, nor([Second])])) :-           % "does not sing, nor does she dance"
    ( Pause = [comma] ; Pause = [] ),
    append(Pause, [link(nor)|After], Rest),
    append(Before, Rest, Tokens),
    shape(Before, First),
    shape(After, Second).

parted(Connective, Tokens, Shape) :-
    member(Pause, [[comma], []]),
    parted(Pause, Connective, Tokens, Shape).

parted(Pause, Connective, Tokens, Shape) :-
    append(Pause, [link(Link)|After], Rest),
    append(Before, Rest, Tokens),
    partner(Connective, Link, Name),
    listed(Connective, Before, Earlier),
    (   shape(After, Last),
        append(Earlier, [Last], Parts)
    ;   Connective == nor,
        parted(nor, After, nor(Later)),
        append(Earlier, Later, Parts)
    ),
    Shape =.. [Name, Parts].

partner(Connective, Connective, Connective).
partner(or, xor, xor).
partner(nor, or, nor).

% The parts before the link: "a, b, c or d".
listed(_, Tokens, [Shape]) :-
    shape(Tokens, Shape).
listed(Connective, Tokens, [Shape|Shapes]) :-
    append(Before, [comma|After], Tokens),
    shape(Before, Shape),
    listed(Connective, After, Shapes).

%!  connected(+Shape, +First, +Pattern, -Template) is det.
%
%   Template is the meaning of Shape. Pattern is Own-Word-Later: the item First means Own, and
%   any other Word means Later.

connected(item(Word), First, Own-Variable-Later, Template) :-
    !,
    (   Word == First -> Template = Own ; copy_term(Variable-Later, Word-Template) ).
connected(Shape, First, Pattern, Template) :-
    Shape =.. [Connective, Shapes],
    maplist(connected_part(First, Pattern), Shapes, Parts),
    connective(Connective, Parts, Template).

connected_part(First, Pattern, Shape, Template) :-
    connected(Shape, First, Pattern, Template).

connective(and, Parts, and(Parts)).
connective(or, Parts, or(Parts)).
connective(nor, Parts, not(or(Parts))).
connective(xor, Parts, and([or(Parts)|Exclusions])) :-
    findall(not(and([One, Other])), ( append(_, [One|Later], Parts), member(Other, Later) ),
            Exclusions).
