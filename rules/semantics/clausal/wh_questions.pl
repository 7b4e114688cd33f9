% A question about a part of a clause presupposes the rest: to ask or to know when Ann left takes
% it that she did.

pattern wh_clause(Clause, Word)
    match   wh_word(Word),
            first((in_phrase(Word, Clause), clause_head(Clause), finite_clause(Clause))),
            Word before Clause, not(_ -ref-> Word), not(Word -acl-> _).

rule question_under_preposition
    example "Ann forgot about how Bill sang"
    match   wh_clause(Clause, _), Verb -advcl-> Clause, eventive(Verb), not(Verb -[obj, ccomp]-> _),
            Clause -mark-> Preposition, lemma(Preposition, [about, of, on, at])
    delete  Verb -advcl-> Clause
    add     Verb -ccomp-> Clause, used(Preposition).

rule indirect_question
    example "Ann knows where Bill sang"
    match   wh_clause(Clause, _), Head -ccomp-> Clause, eventive(Head), not(used(Clause))
    add     embeds(Head, Clause, complement(question), both_pos, none), used(Clause).

rule direct_content_question
    example "Why did Ann leave?"
    match   question(Clause, content), main_root(Clause), finite_clause(Clause),
            not(Clause -advmod:neg-> _), not(has_modal(Clause))
    add     operator(sentence, 1, presuppose(scope, scope)).

rule questioned_circumstance
    example "Ann knows how Bill sang"
    match   Clause -advmod-> Word, tag(Word, wrb), free_word(Word), lemma(Word, Lemma),
            first((question(Clause, content) ; embeds(_, Clause, complement(question), _, _))),
            core_of(Clause, Host, Variable), not((Word next Clause, not(eventive(Clause))))
    add     says(Host, p(asked(Lemma), [Variable])), used(Word).
