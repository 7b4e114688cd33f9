% "It is certain that" and "it is possible that" are duals: what is possible holds in some context
% that the evidence allows, and what is certain holds in all of them.

pattern conceivable(Word, Content, Meaning)
    match   Event = e(estimate(Word)),
            Meaning = embedding(both_indef, up, Event, p(conceivable, [Event]), Content).

rule estimate_of_a_clause
    example "It is certain that Ann left"
    match   lemma(Word, Lemma), estimating_adjective(Lemma, Force), Word -cop-> Copula,
            tag(Copula, vbz), Word -[expl, nsubj]-> It, form(It, it),
            first(Word -[ccomp, csubj]-> Clause), finite_clause(Clause),
            not(Word -[obl, advcl, conj, aux, exactly(advmod)]-> _), not(_ -conj-> Word),
            Content = meaning(clause(Clause)), conceivable(Word, true, Some),
            conceivable(Word, Content, Possible), conceivable(Word, not(Content), Doubtful),
            Force-Meaning in [ possible-Possible, impossible-commit(Some, not(Possible)),
                               certain-commit(Some, not(Doubtful)) ]
    add     operator(clause(Word), 999999.5, convey(scope, Meaning)).
