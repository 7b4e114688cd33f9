:- module(time_pieces,
          [ form_pieces/2,              % +Form, -Pieces
            figures_piece/2             % +Form, -Piece
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics)).
:- use_module(library(lists)).
:- use_module('../../lexicon/lexicon').

/** <module> Words as the pieces of dates and lengths of time

Parsers cut "2021-09-27" and "9.30am" in different places, so every word is cut
as finely as it can be. A piece is the list of what it may be: `n(Value, Digits)`
for figures, `spelt(Value)`, `place(Value)`, `unit(Unit)`, `bound(Bound)`, or what
the lexicon gives.
*/

longest_word(24).

%!  form_pieces(+Form, -Pieces) is semidet.
%
%   The empty form stands for a later word of a fixed expression, such as "less than".

form_pieces(Form, Pieces) :-
    (   Form == ''
    ->  Pieces = [[rest]]
    ;   word_piece(Form, Piece)
    ->  Pieces = [Piece]
    ;   atom_length(Form, Length),
        longest_word(Longest),
        Length =< Longest,
        atom_codes(Form, Codes),
        once(( member(Code, Codes), Code < 0'a )),
        once(phrase(pieces(Pieces), Codes)),
        Pieces \== [[point]]
    ).

pieces([]) --> eos, !.
pieces([Piece|Pieces]) --> piece(Piece), pieces(Pieces).

piece([n(Value, Length)]) -->
    digit(First), !, digits(More),
    { number_codes(Value, [First|More]), length([First|More], Length) }.
piece([point]) --> ".", !.
piece([thousands]) --> ",", !.
piece(Piece) -->
    string([First|Codes]),
    ( eos ; next(Next), { \+ ( code_type(Next, alpha), \+ code_type(Next, digit) ) }
    ; { \+ code_type(First, alpha) } ),
    { atom_codes(Word, [First|Codes]), word_piece(Word, Piece) }.

next(Code), [Code] --> [Code].

word_piece(Form, Piece) :-
    (   atom_concat(Word, '.', Form), Word \== '' -> true ; Word = Form ),
    findall(Reading, reading(Word, Reading), Piece),
    Piece \== [].

reading(Word, Reading) :- entry(date_word(Word, Reading)).
reading(Word, Reading) :- entry(time_joint(Word, Reading)).
reading(Word, Reading) :- entry(figure_ending(Word, Reading)).
reading(Word, unit(Unit)) :- entry(time_unit(Word, Unit)).
reading(Word, place(Place)) :- entry(ordinal_word(Word, Place)).
reading(Word, spelt(Value)) :- entry(number_word(Word, Value)).
reading(Word, bound(Bound)) :- entry(numeral_bound(Word, Bound)).
reading(Word, bound(Bound)) :- entry(approximation(Word, Bound)).

%!  figures_piece(+Form, -Piece) is semidet.
%
%   Form is an ordinal in figures, and Piece is `ordinal(number(Place))`.

figures_piece(Form, ordinal(number(Place))) :-
    sub_atom(Form, 0, 1, _, First),
    char_type(First, digit(_)),
    form_pieces(Form, [[n(Place, _)], Ending]),
    memberchk(ordinal, Ending).
