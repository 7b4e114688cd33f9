% Which operators of a clause may change places, to give its other readings.

fact movable(term, term, one_of([existential, universal, other])).

rule quantifier_may_move
    example "Every pilot saw a plane"
    match   quantifier(Noun, Quantifier),
            not(Quantifier in [name(_), the(_), pronoun(_), constant(_), kind]),
            first(Noun -[det, nummod]-> _ ; Noun is pron),
            operator(clause(Verb), Rank, over(argument(Noun), scope)),
            first((Quantifier-Force in [a-existential, every-universal] ; Force = other))
    unless  Noun -det-> Any, lemma(Any, any)
    unless  Verb -expl-> _
    add     movable(clause(Verb), Rank, Force).

rule negation_may_move
    example "Every pilot did not sing"
    match   Verb -advmod:neg-> _, operator(clause(Verb), Rank, not(scope)),
            movable(clause(Verb), _, _)
    add     movable(clause(Verb), Rank, other).
