% A number after a noun such as "room" or "type" tells which one, and counts nothing.

% label(Noun, Text): "room 12", "type 2". The number is fixed under the noun.
fact label(node, term).

pattern label_text(Word, Text)
    match   spelling(Word, Spelling), form(Word, Form),
            first((   (roman_numeral(Spelling, Value) ; number_word(Form, Value)), {Value < 100},
                      joined([Value], '', Text), not(Word is pron)
                  ;   in_figures(Word), Text = Form
                  )).

rule label_taken_for_verb
    example "He has type 2 diabetes"
    match   form(Kind, Form), label_noun(Form), Kind is verb, Kind -aux-> Have, lemma(Have, have),
            Have next Kind, Kind next Number, label_text(Number, _), Kind -obj-> Noun,
            Noun -[nummod, compound]-> Number
    add     supplants(Have, Kind, dep), pos(Have, verb), pos(Kind, noun), lemma(Kind, Form),
            describes(Kind, Noun).

fact describes(node, node).

rule number_taken_for_head
    example "The tumour is stage III"
    match   form(Kind, Form), label_noun(Form), Number -[compound, amod]-> Kind, Kind next Number,
            label_text(Number, _), not(_ -[nummod, compound]-> Number)
    add     supplants(Kind, Number, nummod).

rule label_before_its_noun
    example "He has type 2 diabetes"
    match   describes(Kind, Noun), Have -dep-> Kind
    delete  Have -dep-> Kind
    add     Noun -compound-> Kind.

rule number_as_label
    example "Ann waited in room 12"
    match   lemma(Noun, Lemma), label_noun(Lemma), form(Noun, Lemma), Noun is [noun, propn],
            Noun next Number, label_text(Number, Text),
            first((   Noun -Relation-> Number, Head = Noun
                  ;   Head -Relation-> Number, Head -[compound, amod, nummod]-> Noun,
                      not(plural_noun(Head))
                  )),
            not((Number -_-> Other, not(Other is punct))),
            not((Number next Next, (unit_word(Next) ; number_word_after(Next))))
    delete  Head -Relation-> Number
    add     Noun -fixed-> Number, label(Noun, Text), pos(Noun, noun), tag(Noun, nn),
            pos(Number, x), tag(Number, sym).

pattern number_word_after(Word)
    match   form(Word, Form), number_word(Form, _).

strategy numbered_labels runs [
    label_taken_for_verb, number_taken_for_head, supplanting, label_before_its_noun, number_as_label
].
