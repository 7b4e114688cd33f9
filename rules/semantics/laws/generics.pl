% A bare subject in the simple present speaks of a kind. "Penguins swim" is about a typical
% penguin: it says nothing of every penguin, nor of the typical bird.

pattern generic_subject(Noun, Clause)
    match   Clause -nsubj-> Noun, not(Noun -[det, nummod, nmod:poss]-> _),
            not(enhanced(Clause, Noun)), Noun is [noun, propn], not(quantifier(Noun, _)),
            noun_head(Noun),
            not(((Head = Noun ; Head = Clause), Head -advmod-> Only, Only before Noun,
                 lemma(Only, Adverb), exclusive_adverb(Adverb))),
            not((Noun -amod-> Word, lemma(Word, Lemma), particularising_adjective(Lemma))),
            clause_tense(Clause, present), finite_clause(Clause), not(Clause -[expl, case]-> _),
            not((verb_group(Clause, Verb), tag(Verb, vbg))).

% "Dogs are animals" classifies every one of them; "politicians are liars" does not.
rule classifying_generic
    example "Poodles are dogs"
    match   generic_subject(Noun, Clause), plural_noun(Noun), Clause -cop-> _, plural_noun(Clause),
            not(Clause -[aux, det, advmod, amod, nmod, acl]-> _),
            not((lemma(Noun, Lemma), noun_kind(Lemma, person)))
    add     quantifier(Noun, special),
            operator(phrase(Noun), 10, and([quant(every, x(Noun), meaning(referent(Noun)), scope),
                                            quant(a, x(Noun), meaning(referent(Noun)), true)])).

rule characterising_generic
    example "Penguins swim"
    match   generic_subject(Noun, Clause), not(Clause -advcl-> _),
            first((0 -root-> Clause ; conjunct(Root, clause, Clause), 0 -root-> Root))
    add     quantifier(Noun, kind).

% Within a belief or a condition, the typical member need not exist.
rule embedded_generic
    example "Ann believes that unicorns fly"
    match   generic_subject(Noun, _)
    add     quantifier(Noun, a), says(referent(Noun), p(typical(text(Noun)), [x(Noun)])).
