% The treebanks' variants of UD, brought to one form.

rule unmarked_nominal
    example "Ann left yesterday"
    match   Old-New in ['obl:tmod'-'obl:unmarked', 'obl:npmod'-'obl:unmarked',
                        'nmod:tmod'-'nmod:unmarked', 'nmod:npmod'-'nmod:unmarked',
                        'nmod:desc'-compound],
            Head -Old-> Dependent
    delete  Head -Old-> Dependent
    add     Head -New-> Dependent.

% A clause after the copula has a subject of its own, so the copula stays the head.
rule clausal_predicate
    example "Truth may be that Ann left"
    match   Clause -[nsubj:outer, csubj:outer]-> Subject, Clause -Outer-> Subject,
            first((Clause -cop-> Be, Subject before Be)), Head -Relation-> Clause,
            (Outer = 'nsubj:outer' then Inner = nsubj else Inner = csubj)
    delete  Clause -Outer-> Subject, Clause -cop-> Be, Head -Relation-> Clause
    add     Head -Relation-> Be, Be -Inner-> Subject, Be -ccomp-> Clause.

rule clausal_predicate_auxiliary
    example "Truth may be that Ann left"
    match   Be -ccomp-> Clause, lemma(Be, be), Be before Clause,
            Clause -Relation-> Word, Relation in [aux, mark, cc, advmod], Word before Be
    delete  Clause -Relation-> Word
    add     Be -Relation-> Word.
