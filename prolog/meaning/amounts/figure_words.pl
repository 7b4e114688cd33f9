:- module(figure_words,
          [ sentence_pieces/1,          % -Pieces
            small_word//1,              % ?Part
            joined_words//2,            % +Most, -Joined
            written_number//2,          % +Money, -Number
            fraction//1,                % -Value
            written_unit//1,            % -Unit
            currency_unit//1            % -Unit
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../lexicon/lexicon').
:- use_module('../../lexicon/memory', [indexed/3]).
:- use_module('../../rewriting/graph').
:- use_module('../measures').
:- use_module('../numerals').

/** <module> Numbers and units, read from the words of a sentence

Tokenisers split "€12.5m" and "two-thirds" in many ways, so the grammar reads
pieces, `piece(Word, Form, Spelling)`: runs of figures, runs of letters, and signs.
A number is `number(Value, Place, Scale)`, where Place is the value of its last
digit and Scale that of a closing word such as "million", or 1.
*/

%!  sentence_pieces(-Pieces) is det.

sentence_pieces(Pieces) :-
    findall(Word-Spelling, holds(spelling(Word, Spelling)), Found),
    keysort(Found, Words),
    foldl(word_pieces, Words, Pieces, []).

word_pieces(Word-Spelling, Pieces, Rest) :-
    downcase_atom(Spelling, Form),
    (   entry(currency_sign(Form, _))
    ->  Pieces = [piece(Word, Form, Spelling)|Rest]
    ;   atom_chars(Spelling, Characters),
        runs(Characters, Runs),
        foldl(run_piece(Word), Runs, Pieces, Rest)
    ).

run_piece(Word, Run, [piece(Word, Form, Spelling)|Rest], Rest) :-
    atom_chars(Spelling, Run),
    downcase_atom(Spelling, Form).

runs([], []).
runs([First|Characters], [[First|Run]|Runs]) :-
    (   char_type(First, digit(_)) -> digit_run(Characters, Run, Rest)
    ;   letter(First) -> letter_run(Characters, Run, Rest)
    ;   Run-Rest = []-Characters
    ),
    runs(Rest, Runs).

letter(Character) :-
    (   char_type(Character, lower) -> true ; char_type(Character, upper) ).

digit_run([Digit|Characters], [Digit|Run], Rest) :-
    (   char_type(Digit, digit(_))
    ;   memberchk(Digit, [',', '.']), Characters = [Next|_], char_type(Next, digit(_))
    ),
    !,
    digit_run(Characters, Run, Rest).
digit_run(Rest, [], Rest).

letter_run([Letter|Characters], [Letter|Run], Rest) :-
    letter(Letter),
    !,
    letter_run(Characters, Run, Rest).
letter_run(Rest, [], Rest).

%!  joined_words(+Most, -Joined)// is nondet.
%
%   Joined is up to Most pieces joined by `_`, the longest first. Several are joined only
%   where they could be a figure's small word, bound or approximation.

joined_words(Most, Joined) -->
    [piece(_, Form, _)],
    (   { Most > 1, once(indexed(leading_word, Form, _)), Fewer is Most - 1 },
        joined_words(Fewer, Later),
        { atomic_list_concat([Form, Later], '_', Joined) }
    ;   { Joined = Form }
    ).

leading_word(Word, true) :-
    (   entry(figure_word(Phrase, _))
    ;   entry(numeral_bound(Phrase, _))
    ;   entry(approximation(Phrase, _))
    ),
    atomic_list_concat(Words, '_', Phrase),
    append(Leading, [_], Words),
    member(Word, Leading).

%!  small_word(?Part)// is nondet.

small_word(Part) -->
    joined_words(4, Joined),
    { entry(figure_word(Joined, Found)), Found = Part }.

one_word(Part) -->
    [piece(_, Form, _)],
    { once(entry(figure_word(Form, Part))) }.

hyphen --> ( one_word(dash) ; [] ).

%!  written_number(+Money, -Number)// is nondet.
%
%   The longest reading comes first. After a currency sign, Money is `true` and a
%   letter can be the scale.

written_number(Money, number(Value, Place, Scale)) -->
    mantissa(Own, OwnPlace, Alone),
    (   scale(Money, Scale)
    ;   { Alone == true, Scale = 1 }
    ),
    { Value is Own * Scale, Place is OwnPlace * Scale }.

% Alone tells whether it is a number with no scale word after it.
mantissa(Value, 0, false) -->
    fraction(Value),
    ( one_word(of) ; [] ),
    one_word(article).
mantissa(Value, Place, true) -->
    [piece(_, Form, _)],
    { figures_value(Form, Whole), \+ padded(Form) },
    (   { integer(Whole) }, added_fraction(Part)
    ->  { Value is Whole + Part, Place = 0 }
    ;   { Value = Whole, last_place(Form, Place) }
    ).
mantissa(Value, 0, true) --> figure_fraction(Value).
mantissa(Value, Place, true) -->
    (   one_word(article), number_word(First), { First >= 12 }
    ;   number_word(First)
    ),
    more_words(First, Others),
    { numeral_total([First|Others], Whole) },
    (   added_fraction(Part), { Value is Whole + Part, Place = 0 }
    ;   { Value = Whole, Place = 0 }
    ).

padded(Form) :-
    atom_chars(Form, ['0', Next|_]),
    char_type(Next, digit(_)).

last_place(Form, Place) :-
    (   sub_atom(Form, _, 1, Decimals, '.') -> Place is 1 rdiv 10^Decimals ; Place = 1 ).

number_word(Value) -->
    [piece(_, Form, _)],
    { once(entry(number_word(Form, Value))) }.

more_words(Previous, [Value|Values]) -->
    (   { Previous >= 100 }, one_word(and) ; hyphen ),
    number_word(Value),
    more_words(Value, Values).
more_words(_, []) --> [].

added_fraction(Part) -->
    (   one_word(and), ( fraction(Part) ; figure_fraction(Part) )
    ;   figure_fraction(Part)
    ),
    !.

figure_fraction(Value) -->
    [piece(_, Form, _)],
    (   { entry(fraction_sign(Form, Value)) }
    ->  []
    ;   { figures_value(Form, Upper), integer(Upper) },
        one_word(slash),
        [piece(_, Below, _)],
        { figures_value(Below, Lower), memberchk(Lower, [2, 3, 4, 8]), Upper < Lower,
          Value is Upper rdiv Lower },
        \+ one_word(slash)
    ).

scale(Money, Scale) -->
    (   hyphen, number_word(Scale), { Scale >= 100 ; Scale =:= 12 }
    ;   { Money == true }, [piece(_, Form, _)], { entry(scale_letter(Form, Scale)) }
    ).

%!  fraction(-Value)// is nondet.
%
%   A fraction in words.

fraction(Value) -->
    (   one_word(article), { Upper = 1 } ; number_word(Upper), hyphen ),
    [piece(_, Form, _)],
    { entry(denominator(Form, Lower)), Upper < Lower, Value is Upper rdiv Lower }.
fraction(Value) -->
    [piece(_, Form, _)],
    { entry(fraction_word(Form, Value)) }.

%!  currency_unit(-Unit)// is semidet.

currency_unit(Unit) -->
    [piece(_, Form, _)],
    { once(entry(currency_sign(Form, Unit))) }.

%!  written_unit(-Unit)// is nondet.

written_unit(Length^Power) -->
    [piece(_, Form, _)],
    { entry(unit_power(Form, Power)) },
    plain_unit(Length),
    { unit_size(Length, _, Base), entry(scale_unit(length, Base)) }.
written_unit(Unit) -->
    unit_name(First), hyphen, unit_name(Second),
    { atomic_list_concat([First, Second], '_', Unit), once(entry(unit(Unit, _, _))) }.
written_unit(Unit) --> plain_unit(Unit).

plain_unit(Unit, [piece(_, _, Spelling)|Rest], Rest) :-
    entry(unit_symbol(Spelling, Unit)),
    !.
plain_unit(Unit) -->
    unit_name(Unit),
    { entry(unit(Unit, _, _)) },
    !.

% Parsers leave many plurals of units as they are.
unit_name(Name) -->
    [piece(Word, Form, _)],
    { findall(Found,
              (   holds(form(Word, Form)), holds(lemma(Word, Found))
              ;   Found = Form
              ;   sub_atom(Form, Length, 1, 0, s), Length > 2, sub_atom(Form, 0, Length, _, Found)
              ),
              Names),
      list_to_set(Names, Different),
      member(Name, Different) }.
