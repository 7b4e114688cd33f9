% spaCy's labels that differ from UD's in name, or by one local test.

rule renamed_label
    example "The door was opened"
    match   Head -Label-> Dependent, spacy_label(Label, Relation)
    delete  Head -Label-> Dependent
    add     Head -Relation-> Dependent.

rule infinitive_marker
    example "Ann wants to leave"
    match   Verb -exactly(aux)-> To, tag(To, to)
    delete  Verb -aux-> To
    add     Verb -mark-> To.

rule indirect_object
    example "Ann gave Bill a book"
    match   Verb -dative-> Recipient
    unless  Recipient is adp
    unless  Recipient -pobj-> _
    delete  Verb -dative-> Recipient
    add     Verb -iobj-> Recipient.

rule bare_noun_adverbial
    example "Ann left last week"
    match   Head -npadvmod-> Noun,
            (noun_like(Head) then Relation = 'nmod:unmarked' else Relation = 'obl:unmarked')
    delete  Head -npadvmod-> Noun
    add     Head -Relation-> Noun.

rule numeral_modifier
    example "About ten dogs barked"
    match   Numeral -quantmod-> Word,
            (   Word is [num, sym]
            then (Word next To, form(To, to) then Relation = dep else Relation = compound)
            else (form(Word, [a, an]) then Relation = det else Relation = advmod)
            )
    delete  Numeral -quantmod-> Word
    add     Numeral -Relation-> Word.

% spaCy's nmod is a noun before its head, which UD calls a compound.
rule premodifying_noun
    example "Ann sells fruit and vegetable boxes"
    match   Head -exactly(nmod)-> Noun, Noun before Head
    delete  Head -nmod-> Noun
    add     Head -compound-> Noun.
