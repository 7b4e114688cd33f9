% Quantity words before a noun, which parsers label in many ways.

rule quantifier_as_determiner
    example "Many dogs barked"
    match   Noun -[amod, nummod, advmod, compound, det:predet]-> Word, form(Word, Form),
            quantifier_word(Form), Word before Noun, Noun is [noun, propn], Noun -Relation-> Word
    unless  Noun -[exactly(det), nmod:poss]-> _
    unless  Noun -cop-> _, Relation = advmod
    unless  _ -fixed-> Word
    delete  Noun -Relation-> Word
    add     Noun -det-> Word, lemma(Word, Form).

% "most old dogs": without "the" there is no superlative.
rule most_before_adjective
    example "Most famous pilots sang"
    match   Adjective -advmod-> Most, form(Most, most), Noun -amod-> Adjective, tag(Noun, nns)
    unless  Noun -[det, nmod:poss]-> _
    delete  Adjective -advmod-> Most
    add     Noun -det-> Most, lemma(Most, most).

% "Only members vote": with no article, "only" is no adjective.
rule only_before_bare_noun
    example "Only members can vote"
    match   form(Only, only), Noun -amod-> Only, not(Noun -[det, nmod:poss]-> _)
    delete  Noun -amod-> Only
    add     Noun -advmod-> Only.

rule predeterminer
    example "All the dogs barked"
    match   Noun -exactly(det)-> First, form(First, [all, both, half]),
            first((Noun -[det, nmod:poss]-> Second, First before Second))
    delete  Noun -det-> First
    add     Noun -det:predet-> First.

rule preconjunct
    example "Both Ann and Bill left"
    match   Noun -exactly(det)-> Word, form(Word, Form),
            Form-Partner in [both-and, either-or, neither-nor],
            first((Noun -conj-> Other, Other -cc-> Coordinator, form(Coordinator, Partner)))
    unless  Form = both, tag(Noun, nns)
    delete  Noun -det-> Word
    add     Noun -cc:preconj-> Word.

rule numeral_before_noun
    example "Two dogs barked"
    match   Noun -[amod, det, compound]-> Numeral, tag(Numeral, cd), tag(Noun, nns),
            Noun -Relation-> Numeral, Relation \= compound
    delete  Noun -Relation-> Numeral
    add     Noun -nummod-> Numeral.

% "only three dogs", "not every dog": the adverb modifies the quantity, not the noun or the verb.
rule adverb_of_quantity
    example "Not every dog barked"
    match   (lemma(Adverb, not), Lemma = not ; lemma(Adverb, Lemma), quantity_adverb(Lemma)),
            Noun -[nummod, det]-> Quantity, phrase_start(Quantity, Start), Adverb next Start,
            modifies_quantity(Lemma, Noun, Quantity, Adverb),
            first(Head -Relation-> Adverb), Head \= Quantity
    unless  Adverb -_-> _
    unless  Relation = fixed
    delete  Head -Relation-> Adverb
    add     Quantity -advmod-> Adverb.

pattern modifies_quantity(Lemma, Noun, Quantity, Adverb)
    match   (   Lemma = not
            then quantity_word(Quantity), _ -nsubj-> Noun,
                 not((Auxiliary next Adverb, Auxiliary is [aux, verb]))
            else quantity_word(Quantity), not(lemma(Quantity, [a, an])),
                 not((Noun -[det, nmod:poss]-> Determiner, Determiner before Adverb))
            ).
