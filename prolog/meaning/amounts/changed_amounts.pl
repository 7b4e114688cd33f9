:- module(changed_amounts,
          [ implied_change/3            % +Direction, +Known, -Implied
          ]).
:- use_module(library(lists)).
:- use_module('../../lexicon/lexicon').

/** <module> The arithmetic of a change in an amount

A part of a change is `known(Part, Value, Dimension)`, where Part is `from`, `to`,
`by` or `percent`.
*/

%!  implied_change(+Direction, +Known, -Implied) is semidet.
%
%   Implied are the parts that follow from Known. Direction is as in change_verb/2.

implied_change(Direction, Known, Implied) :-
    once(ends(Direction, Known, Start, End, Dimension)),
    Size is abs(End - Start),
    (   entry(difference_unit(Dimension, Difference))
    ->  Relative = []                   % "4% to 5%" is said to be a rise of 25%, and also of 1%
    ;   Difference = Dimension,
        findall(known(percent, Percent, percent),
                ( Start > 0, Percent is 100 * Size rdiv Start ),
                Relative)
    ),
    Parts = [known(from, Start, Dimension), known(to, End, Dimension), known(by, Size, Difference)
            |Relative],
    findall(Part,
            ( member(Part, Parts), arg(1, Part, Name), \+ memberchk(known(Name, _, _), Known) ),
            Implied).

ends(_, Known, Start, End, Dimension) :-
    memberchk(known(from, Start, Dimension), Known),
    memberchk(known(to, End, Dimension), Known).
ends(Direction, Known, Start, End, Dimension) :-
    sign(Direction, Sign),
    member(known(Given, Value, Dimension), Known),
    memberchk(Given, [from, to]),
    (   entry(difference_unit(Dimension, Difference)) -> true ; Difference = Dimension ),
    (   memberchk(known(by, Size, Difference), Known)
    ->  Factor = 1, Step is Sign * Size
    ;   Difference == Dimension,
        memberchk(known(percent, Percent, _), Known),
        Factor is 1 + Sign * Percent rdiv 100, Step = 0
    ),
    (   Given == from
    ->  Start = Value, End is Value * Factor + Step
    ;   Factor > 0, End = Value, Start is (Value - Step) rdiv Factor
    ).

sign(up, 1).
sign(down, -1).
sign(times(Factor), Sign) :-
    Sign is sign(Factor - 1).
