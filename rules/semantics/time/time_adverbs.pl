% Adverbs that relate the present to what went before.

rule present_adverb
    example "Ann currently owns a boat"
    match   Clause -advmod-> Adverb, lemma(Adverb, Lemma), present_adverb(Lemma), free_word(Adverb),
            clause_head(Clause), clause_tense(Clause, present), finite_clause(Clause)
    add     used(Adverb), swallowed(Adverb).

pattern continuing_word(Clause, Word)
    match   Clause -advmod-> Word, lemma(Word, [still, no_longer, anymore]), clause_head(Clause),
            clause_tense(Clause, present), finite_clause(Clause), not(has_modal(Clause)),
            not((lemma(Word, still), Clause -advmod:neg-> Not, Word before Not)),
            first((Word before Clause ; lemma(Word, anymore))).

rule state_that_went_before
    example "Ann is still in Paris"
    match   continuing_word(Clause, _), says(clause(Clause), at(present, State)),
            state_clause(Clause)
    add     operator(clause(Clause), 999999, presuppose(convey(at(past, State), true), scope)).

rule event_that_went_before
    example "Ann no longer smokes"
    match   continuing_word(Verb, _), eventive(Verb), not(embeds(Verb, _, _, _, _)),
            event_conditions(Verb, All), event_nouns(Verb, All, Nouns),
            not((Noun in Nouns, quantifier(Noun, Quantifier),
                 not(Quantifier in [name(_), the(_), pronoun(_), constant(_)]))),
            all(Condition, (Condition in All, not(Condition = p(tense(_), _))), Conditions),
            Earlier = quant(a, e(Verb),
                            and([p(tense(past), [e(Verb)]), p(aspect(habitual), [e(Verb)])
                                             |Conditions]), true)
    add     operator(clause(Verb), 999999, presuppose(convey(Earlier, true), scope)).

rule still_describes_the_time
    example "Ann is still in Paris"
    match   Clause -advmod-> Word, lemma(Word, [still, already]), state_clause(Clause),
            free_word(Word),
            says(clause(Clause), at(_, _)), first(Clause -nsubj-> Subject), lemma(Word, Lemma),
            lemma(Clause, State), not(graded(Clause, _, _))
    add     says(clause(Clause), p(modified(Lemma, State), [x(Subject)])), used(Word),
            swallowed(Word).

% "always arrives late": late on each occasion of arriving.
rule on_every_occasion
    example "Ann always arrives late"
    match   Verb -advmod-> Always, lemma(Always, always), eventive(Verb),
            not(embeds(Verb, _, _, _, _)),
            first((Verb -exactly(advmod)-> Focus, Verb before Focus, manner_word(Focus),
                   head(Focus))),
            not(graded(Focus, _, _)), event_conditions(Verb, All),
            all(Condition, (Condition in All, Condition = p(_, _)), Conditions)
    add     says(clause(Verb),
                 commit(quant(every, e(Verb), and(Conditions),
                              with(e(Focus), e(Verb), meaning(manner(Focus)))),
                        true)).

% What "never" denies is denied of every occasion, not only of the one that the text has reached.
rule at_no_time
    example "Ann never signed"
    match   Verb -advmod-> Adverb, form(Adverb, [never, ever]), eventive(Verb),
            says(clause(Verb), p(verb(Lemma), [e(Verb)]))
    add     postulate('"never" speaks of every occasion', p(when(ever, Lemma), [])).

% Who "became fat" was fat, but at a later time than that of "the thin man".
rule result_of_change_is_later
    example "Ann became famous"
    match   embeds(Verb, State, complement(bare), pos_equal, Monotonicity), lemma(Verb, Change),
            verb_of_becoming(Change), State is adj, not(Verb -obj-> _), clause_tense(Verb, past),
            not(graded(State, _, _)), not(State -conj-> _), lemma(State, Lemma),
            Content = meaning(clause(State)),
            Embedding = embedding(pos_equal, Monotonicity, e(Verb), scope, Content),
            operator(clause(Verb), Rank, Embedding)
    delete  operator(clause(Verb), Rank, Embedding)
    add     operator(clause(Verb), Rank,
                     convey(if(p(when(afterwards, Lemma), []), Content),
                            embedding(both_indef, Monotonicity, e(Verb), scope, Content))).

rule once_upon_a_time
    example "Ann once owned a farm"
    match   Clause -advmod-> Once, form(Once, once), free_word(Once), clause_tense(Clause, past),
            durative(Clause), Once before Clause, not(Clause -advmod:neg-> _)
    add     used(Once), swallowed(Once).
