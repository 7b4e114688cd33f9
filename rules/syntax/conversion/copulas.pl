% The predicate of a copula heads its clause. Existential "be" stays the head.

pattern existential_be(Be)
    match   first((Be -expl-> There, lemma(There, there))).

rule existential_pivot
    example "There is a dog in the garden"
    match   Be -attr-> Pivot, existential_be(Be)
    unless  Be -nsubj-> _
    delete  Be -attr-> Pivot
    add     Be -nsubj-> Pivot.

% A predicate proper is preferred to a place, and one after the verb to a fronted one.
pattern copular_predicate(Be, Predicate)
    match   first((   Be -[attr, acomp]-> Predicate, Be before Predicate
                  ;   Be -[attr, acomp, oprd, obj]-> Predicate
                  ;   not((Be -ccomp-> Clause, Be before Clause)), place_predicate(Be, Predicate)
                  ;   Be -nsubj-> It, lemma(It, it), place_predicate(Be, Predicate)
                  )).

pattern place_predicate(Be, Place)
    match   all(Phrase, (Be -prep-> Phrase, Be before Phrase, Phrase -case-> _), Phrases),
            (   Phrases = [Place|_]
            ;   Be -advmod-> Place, lemma(Place, Adverb), predicative_adverb(Adverb)
            ).

rule copula
    example "Ann is a pilot"
    match   lemma(Be, be), not(_ -[aux, cop]-> Be), not(existential_be(Be)),
            copular_predicate(Be, Predicate)
    add     supplants(Predicate, Be, cop).
