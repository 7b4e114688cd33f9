% Phrases that are loosely attached to the sentence, as they often are in news and letters.

% "Prices, Ann said, will rise": what is reported is the complement of the report.
pattern parenthetical_report(Clause, Verb)
    match   Clause -parataxis-> Verb, Verb is verb, has_subject(Verb),
            not(Verb -[ccomp, xcomp]-> _), lemma(Verb, Lemma), may_report(Verb),
            first((clause_verb(Lemma) ; speech_verb(Lemma) ; addressee_verb(Lemma)))
    unless  Verb -[mark, advmod]-> Word, (wh_word(Word) ; Word is sconj).

rule parenthetical_report
    example "Prices, Ann said, will rise"
    match   Clause -parataxis-> Verb, parenthetical_report(Clause, Verb), heads_clause(Clause),
            first((Head -Relation-> Clause, Relation = root))
    delete  Clause -parataxis-> Verb, Head -Relation-> Clause
    add     Head -Relation-> Verb, Verb -ccomp-> Clause.

% "It rained, so Ann left": both clauses are asserted.
rule consequence_with_so
    example "It rained, so Ann left"
    match   Clause -mark-> So, lemma(So, so), First -Relation-> Clause, First before Clause,
            Relation in [advcl, conj, ccomp], Comma next So, Comma is punct,
            free_of_modal(Clause, Relation)
    delete  Clause -mark-> So, First -Relation-> Clause
    add     First -conj-> Clause, Clause -cc-> So.

% With a modal, "so" may give a purpose.
pattern free_of_modal(Clause, Relation)
    match   first((Relation = conj ; not(has_modal(Clause)))).

rule clause_on_noun
    example "Ann held a workshop to learn"
    match   Noun -exactly(advcl)-> Clause, Noun is [noun, propn], Noun before Clause,
            not(Noun -[cop, nsubj]-> _), not(finite_clause(Clause))
    delete  Noun -advcl-> Clause
    add     Noun -acl-> Clause.

rule dependent_of_punctuation
    example "Ann left * *"
    match   Mark -punct-> Other, Head -punct-> Mark
    delete  Mark -punct-> Other
    add     Head -punct-> Other.
