% Modifiers before a noun that have structure of their own: conjoined compounds.

% taken_whole(Word): a rule has given the meaning of its whole phrase.
fact taken_whole(node).

% "fruit or vegetable boxes" need not be fruit boxes, so the modifier is one unit.
rule conjoined_compound
    example "Ann sells fruit or vegetable boxes"
    match   Part -conj-> _, first(Head -compound-> Part), Part before Head,
            first((in_phrase(Head, Noun), noun_head(Noun))), not(taken_whole(Part)),
            not((dominates(Above, Part), taken_whole(Above)))
    add     says(description(Noun), p(modifier(text(Part)), [x(Noun)])), taken_whole(Part).

rule word_taken_whole
    example "Ann sells fruit or vegetable boxes"
    match   taken_whole(Phrase), phrase_word(Phrase, Word)
    delete  head(Word), noun_head(Word), clause_head(Word), eventive(Word), conjunct(Word, _, _),
            conjoined(Word, _, _)
    add     used(Word), swallowed(Word).
