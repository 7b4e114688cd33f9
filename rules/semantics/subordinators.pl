% Adverbial clauses. The subordinator says whether its clause, and the main one, are asserted.

pattern subordinate(Main, Clause, Word, Lemma, Kind)
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main),
            first((Clause -[mark, advmod]-> Word, lemma(Word, Lemma), subordinator(Lemma, Listed))),
            (   Listed = presupposed, recurring_subordinator(Lemma), clause_tense(Clause, present),
                not((verb_group(Main, Verb), tag(Verb, vbg)))
            then Kind = condition
            else Kind = Listed
            )
    unless  Lemma = to, to_infinitive(Clause).

pattern controlled(Clause)
    match   first((Clause -nsubj-> Subject, enhanced(Clause, Subject))).

% A fronted clause has scope over the whole main clause, unless it needs that clause's subject.
pattern fronted_rank(Main, Clause, Otherwise, Rank)
    match   (   Clause before Main
            then (controlled(Clause) then inside_subject(Main, Rank) else Rank = Clause / 1000)
            else Rank = Otherwise
            ).

rule conditional_clause
    example "If Ann sings, Bill dances"
    match   subordinate(Main, Clause, Word, _, Kind), Antecedent = meaning(clause(Clause)),
            Kind-Condition in [condition-Antecedent, exception-not(Antecedent)],
            inside_subject(Main, Inside), fronted_rank(Main, Clause, Inside, Rank)
    add     operator(clause(Main), Rank, if(Condition, scope)), used(Clause), used(Word).

rule excluded_clause
    example "Ann left without paying"
    match   subordinate(Main, Clause, Word, _, exclusion), fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, and([scope, not(meaning(clause(Clause)))])),
            used(Clause), used(Word).

% The link is an event whose content is the subordinate clause and, nested in it, the main one.
pattern clause_link(Clause, Lemma, Meaning)
    match   Link = e(link(Clause)), Other = e(linked(Clause)),
            Main = embedding(both_indef, up, Other, p(link(main), [Other]), scope),
            (   negative_subordinator(Lemma, Word)
            then Content = not(meaning(clause(Clause)))
            else Word = Lemma, Content = meaning(clause(Clause))
            ),
            Meaning = and([scope, embedding(both_indef, up, Link, p(link(Word), [Link]),
                                            and([Content, Main]))]).

rule linked_clause
    example "Ann left because Bill sang"
    match   subordinate(Main, Clause, Word, Lemma, Kind), clause_link(Clause, Lemma, Link),
            Kind-Meaning in [presupposed-presuppose(meaning(clause(Clause)), Link), open-Link],
            fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, Meaning), used(Clause), used(Word).

rule purpose_clause
    example "Ann ran to catch the train"
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main), to_infinitive(Clause),
            fronted_rank(Main, Clause, Clause, Rank), clause_link(Clause, in_order_to, Meaning)
    add     operator(clause(Main), Rank, Meaning), used(Clause).

% "Ann sat reading a book": a bare participle tells of a second event.
rule accompanying_participle
    example "Ann sat on the bench, reading a book"
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main), controlled(Clause),
            not(Clause -mark-> _), fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, and([scope, meaning(clause(Clause))])), used(Clause).

rule accompanying_participle_goes_on
    example "Ann sat on the bench, reading a book"
    match   _ -advcl-> Clause, tag(Clause, vbg), eventive(Clause), not(Clause -[mark, aux]-> _)
    add     says(clause(Clause), p(aspect(ongoing), [e(Clause)])).

rule consequent_then
    example "If Ann sings then Bill dances"
    match   Main -advmod-> Then, lemma(Then, then), Main -advcl-> Clause, Clause before Then
    add     used(Then).
