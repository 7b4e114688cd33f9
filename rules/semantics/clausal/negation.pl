% Negation has scope over what follows it in its clause, or over the modifier that it is on.

rule negated_phrase
    example "Ann did not sing"
    match   Head -advmod-> Not, lemma(Not, Lemma), adverb(Lemma, negation), not(used(Not)),
            not((Head is [cconj, adp, sconj, aux, part], not(clause_head(Head)))),
            first((clause_head(Head) ; not(noun_head(Head)), not(_ -[det, nummod]-> Head))),
            own_host(Head, Host), operator_rank(Head, Not, Rank)
    add     operator(Host, Rank, not(scope)), used(Not).

% An operator between an auxiliary and its inverted subject, or after the verb, is still outside
% the verb's objects.
pattern operator_rank(Head, Word, Rank)
    match   (eventive(Head), Head before Word then Rank = Head else Rank = Word).
