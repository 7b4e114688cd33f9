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

% Who "refused to sign" may have "signed later".
rule at_another_time
    example "Ann signed later"
    match   Verb -advmod-> Adverb, form(Adverb, Form), shifting_adverb(Form),
            not(Adverb -obl-> _), not(graded(Adverb, _, _)), not(Verb -advmod:neg-> _),
            Past = p(tense(past), [e(Verb)]), says(clause(Verb), Past), 0 -root-> Verb,
            Verb -nsubj-> Subject, referential(Subject)
    delete  says(clause(Verb), Past)
    add     says(clause(Verb), convey(Past, p(other_past, [e(Verb)]))).

% "failed to win, but later won": the first clause tells only of its own occasion.
rule on_an_earlier_occasion
    example "Ann failed to win, but she eventually won"
    match   form(Adverb, Form), shifting_adverb(Form), Verb -advmod-> Adverb, eventive(Verb),
            lemma(Verb, Lemma), lemma(Earlier, Lemma), Earlier before Verb, eventive(Earlier)
    add     says(clause(Earlier), p(on_that_occasion, [e(Earlier)])).
