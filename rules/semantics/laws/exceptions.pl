% "Every dog except Rex barked" leaves Rex out of the quantifier, and says the opposite of him.

pattern exception_to(Noun, Excepted)
    match   first((   preposition_of(Excepted, Preposition), exceptive(Preposition),
                      Head -[nmod, obl]-> Excepted,
                      (Noun = Head ; Head -[obj, nsubj]-> Noun, not(enhanced(Head, Noun))),
                      quantifier(Noun, Quantifier), Quantifier in [every, no]
                  )).

rule exception
    example "Every dog except Rex barked"
    match   Excepted -case-> Preposition, lemma(Preposition, Lemma), exceptive(Lemma),
            noun_head(Excepted), not(used(Excepted)), exception_to(Noun, Excepted),
            not(conjunct(Noun, _, _)), quantifier(Noun, Quantifier),
            one_of_phrase(Excepted, x(Noun), Among),
            (Quantifier = every then Opposite = not(scope) else Opposite = scope),
            operator(phrase(Noun), 10, Plain)
    delete  operator(phrase(Noun), 10, Plain)
    add     operator(phrase(Noun), 10,
                     and([quant(Quantifier, x(Noun), and([meaning(referent(Noun)), not(Among)]),
                                scope),
                          over(argument(Excepted),
                               with(x(Noun), x(Excepted),
                                    and([meaning(description(Noun)), Opposite])))])),
            used(Excepted), used(Preposition).
