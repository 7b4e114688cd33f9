% Conditions that are necessary, or both necessary and sufficient.

pattern condition_rank(Main, Clause, Rank)
    match   inside_subject(Main, Inside), fronted_rank(Main, Clause, Inside, Rank).

pattern conditioned(Kind, Condition, Meaning)
    match   Kind-Meaning in [sufficient-if(Condition, scope), necessary-if(scope, Condition),
                             exception-if(not(Condition), scope),
                             equivalent-and([if(Condition, scope), if(scope, Condition)])].

rule condition_of_rule
    example "Ann sings only if Bill dances"
    match   Clause -mark-> Word, lemma(Word, Lemma), rule_subordinator(Lemma, Kind),
            Main -advcl-> Clause, not(used(Clause)), condition_rank(Main, Clause, Rank),
            conditioned(Kind, meaning(clause(Clause)), Meaning)
    add     operator(clause(Main), Rank, Meaning), used(Clause), used(Word).
