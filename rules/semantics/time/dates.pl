% Dates and times of day are constants, however they are written: "4 July 1994", "July 4th, 1994".

:- use_module(afazio(meaning/calendar)).

fact date(node, term).

pattern date_piece(Word, Piece)
    match   form(Word, Form), not(Word is [verb, aux]),
            first((   date_word(Form, Piece)
                  ;   {figures_piece(Form, Piece)}
                  ;   ordinal_word(Form, Place), Piece = ordinal(number(Place))
                  ;   number_word(Form, Value), Piece = number(Value)
                  )).

% The words of the date that Head heads: pieces below it, each with its article and its "of".
pattern date_member(Head, Word)
    match   (   Word = Head
            ;   Head -[compound, nummod, amod, appos, flat, nmod]-> Below,
                not(Head -nmod:poss-> Below),
                date_piece(Below, _), not((Below -case-> Marker, not(lemma(Marker, of)))),
                date_member(Below, Word)
            ).

pattern date_pieces(Words, Pieces)
    match   (   Words = [Word|Rest]
            then date_piece(Word, Piece), date_pieces(Rest, Others), Pieces = [Piece|Others]
            else Pieces = []
            ).

pattern time_relation(Noun, Relation)
    match   (First -conj-> Noun then true else First = Noun),
            first((marker(_, First, Preposition) ; preposition_of(First, Preposition))),
            time_preposition(Preposition, Relation).

% "April" and "2000" by themselves are dates only where a time is expected; "last May" is not fixed.
rule date_phrase
    example "Ann left on the 4th of July, 1994"
    match   (noun_head(Noun) ; First -conj-> Noun, noun_head(First)), date_piece(Noun, _),
            not(swallowed(Noun)),
            not((Above -_-> Noun, date_piece(Above, _), date_member(Above, Noun))),
            all(Word, date_member(Noun, Word), Words), date_pieces(Words, Pieces),
            {pieces_date(Pieces, Date)},
            not((Word in Words, Word -Relation-> Other, not(Other in Words),
                 Relation in [amod, compound, flat, nummod, 'nmod:poss', det],
                 not(lemma(Other, [the, early, late])))),
            not((Noun -amod-> Part, lemma(Part, [early, late]), not(time_relation(Noun, during)))),
            first((   not(Pieces in [[month(_)], [number(_)]])
                  ;   time_relation(Noun, Relation), not(Relation in [by, from]),
                      not((Pieces = [number(_)], preposition_of(Noun, at)))
                  ;   Pieces = [number(_)], first((entity(Noun, date) ; Noun -cop-> _))
                  ;   entity(Noun, date), not(_ -obl:unmarked-> Noun)
                  ))
    add     date(Noun, Date), quantifier(Noun, constant(Date)), described(Noun),
            says(referent(Noun), traits(x(Noun), [kind=number])).

rule parts_of_date
    example "Ann left on the 4th of July, 1994"
    match   date(Noun, _), date_member(Noun, Word),
            (   Part = Word, Word \= Noun
            ;   Word -det-> Part
            ;   Word \= Noun, Word -case-> Part
            )
    delete  noun_head(Part), head(Part), numeral_value(Part, _), marker(_, Part, _)
    add     used(Part), swallowed(Part).
