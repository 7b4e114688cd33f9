% The value of a numeral, in figures or in words.

:- use_module(afazio(meaning/numerals)).

pattern numeral_word(Numeral, Word)
    match   (Word = Numeral ; Numeral -[compound, nummod, flat]-> Part, numeral_word(Part, Word)).

pattern word_values(Words, Values)
    match   (   Words = [Word|Rest]
            then form(Word, Form),
                 first((number_word(Form, Value) ; {figures_value(Form, Value)})),
                 word_values(Rest, Others), Values = [Value|Others]
            else Values = []
            ).

rule value_of_numeral
    example "Ann has two hundred books"
    match   Numeral is num, not((Larger -[compound, nummod, flat]-> Numeral, Larger is num)),
            all(Word, numeral_word(Numeral, Word), Words), word_values(Words, Values),
            {numeral_total(Values, Value)}
    add     numeral_value(Numeral, Value).

rule parts_of_numeral
    example "Ann has two hundred books"
    match   numeral_value(Numeral, _),
            (   numeral_word(Numeral, Part), Part \= Numeral
            ;   Numeral -[det, advmod]-> Part, lemma(Part, a)
            )
    add     used(Part).
