% What a prepositional phrase is called depends on what it modifies and on what it contains.

% "Ann is a pilot in summer": the phrase hung from the copula, so it is told apart before the
% predicate noun takes the copula's place.
rule phrase_on_noun
    example "A man with a hat left"
    match   Noun -prep-> Object, Noun is [noun, propn, pron, num, det, sym],
            (   Object -case-> _, not(heads_clause(Object))
            then Relation = nmod
            else first(Object -[case, mark]-> _), Relation = acl
            )
    delete  Noun -prep-> Object
    add     Noun -Relation-> Object.

% "most of the dogs": the quantifier stands for a noun, whatever its tag.
rule partitive_phrase
    example "Most of the dogs barked"
    match   Quantifier -prep-> Whole, _ -[nsubj, obj, iobj, prep, obl, nmod]-> Quantifier,
            Quantifier is [adj, adv], first(Whole -case-> _)
    delete  Quantifier -prep-> Whole
    add     Quantifier -nmod-> Whole.
