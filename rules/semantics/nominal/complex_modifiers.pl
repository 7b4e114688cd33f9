% Modifiers before a noun that have structure of their own: conjoined compounds and ranges.

:- use_module(afazio(meaning/numerals)).

% taken_whole(Word): a rule has given the meaning of its whole phrase.
fact taken_whole(node).

% The conjuncts of "16 or 17 dogs" and "between 5 and 10 dogs", or the ends of "5 to 10 dogs".
pattern numeral_range(Numeral, Low, High)
    match   numeral_value(Numeral, Own),
            first((   Numeral -conj-> Other, Other -cc-> Link,
                      (lemma(Link, or) ; Numeral -advmod-> Between, lemma(Between, between))
                  ;   Numeral -advmod-> To, lemma(To, to), Other next To
                  )),
            form(Other, Form),
            first((numeral_value(Other, Value) ; number_word(Form, Value)
                  ; {figures_value(Form, Value)})),
            {integer(Own), integer(Value), Low is min(Own, Value), High is max(Own, Value)}.

rule range_of_numbers
    example "Ann owns 16 or 17 books"
    match   Noun -nummod-> Numeral, plural_noun(Noun), noun_head(Noun),
            not(Noun -[det, nmod:poss]-> _),
            not(quantifier(Noun, _)), numeral_range(Numeral, Low, High),
            not((Numeral -advmod-> Word, not(lemma(Word, [between, to])))),
            Description = meaning(referent(Noun))
    add     operator(phrase(Noun), 10, and([quant(at_least(Low), x(Noun), Description, scope),
                                            quant(at_most(High), x(Noun), Description, scope)])),
            quantifier(Noun, special), taken_whole(Numeral).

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
