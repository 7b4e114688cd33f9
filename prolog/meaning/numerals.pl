:- module(numerals,
          [ figures_value/2,            % +Figures, -Value
            numeral_total/2             % +Values, -Total
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics)).
:- use_module(library(lists)).

/** <module> The arithmetic of numerals */

%!  figures_value(+Figures, -Value) is semidet.
%
%   Value is the exact number written as Figures, such as `1,200.5`.

figures_value(Figures, Value) :-
    atom_codes(Figures, Codes),
    phrase(figures(Value), Codes),
    !.

figures(Value) -->
    digit(First), digits(More), thousands(Groups),
    (   ".", digit(Tenth), digits(Finer) -> { Fraction = [Tenth|Finer] } ; { Fraction = [] } ),
    { append([[First|More], Groups, Fraction], Digits),
      number_codes(Scaled, Digits),
      length(Fraction, Places),
      Value is Scaled rdiv 10^Places }.

thousands([A, B, C|Groups]) --> ",", digit(A), digit(B), digit(C), !, thousands(Groups).
thousands([]) --> [].

%!  numeral_total(+Values, -Total) is semidet.
%
%   Total is the value of a numeral whose words have Values. A word multiplies
%   the smaller ones before it, and is added to the larger ones.

numeral_total(Values, Total) :-
    foldl(add_word, Values, [], Parts),
    sum_list(Parts, Total).

add_word(Value, Parts0, [Part|Larger]) :-
    partition(>(Value), Parts0, Smaller, Larger),
    (   Smaller == []
    ->  (   Larger = [Previous|_]
        ->  Previous > Value, integer(Previous), Previous mod 10 =:= 0
        ;   true
        ),
        Part = Value
    ;   ( Value =:= 12 ; Value >= 100, integer(Value), Value mod 100 =:= 0 )
    ->  sum_list(Smaller, Multiplier),
        Part is Multiplier * Value
    ).
