% A two-way implicative presents its complement as at issue. So if that came about, the subject
% managed it, and if not, failed: "did not take the chance to sing" commits to "failed to sing".

pattern outcome(Verb, Clause, Name, Symbols, Class, Monotonicity, Meaning)
    match   Event = e(outcome(Verb, Name)), first(Clause -nsubj-> Subject),
            clause_tense(Verb, Tense),
            all(p(Symbol, [Event]), Symbol in [complement(to), tense(Tense)|Symbols], Atoms),
            Meaning = embedding(Class, Monotonicity, Event,
                                and([p(role(arg0), [Event, x(Subject)])|Atoms]),
                                meaning(clause(Clause))).

pattern same_issue(Lemma, verb(Taking), verb(Missing))
    match   two_outcomes(Taking, Missing), Lemma in [Taking, Missing].

rule success_or_failure
    example "Ann took the chance to sing"
    match   embeds(Verb, Clause, _, Class, _), Class in [both_equal, both_inv], eventive(Clause),
            not((embeds(Clause, _, _, Inner, _), Inner in [both_equal, both_inv])),
            embedding_lemma(Verb, Lemma), not(effortless(Lemma)),
            not(Verb -obj-> _), Verb -nsubj-> Subject, Clause -nsubj-> Subject,
            all(Symbol, (verb_of_success(Symbol) ; same_issue(Lemma, Symbol, _)), Successes),
            all(Symbol, (Symbol = verb(fail) ; same_issue(Lemma, _, Symbol)), Failures),
            outcome(Verb, Clause, success, Successes, both_indef, up, Success),
            outcome(Verb, Clause, failure, Failures, both_indef, down, Failure),
            Done = meaning(clause(Clause))
    add     operator(clause(Verb), 999999,
                     presuppose(commit(or([and([Done, Success]), and([not(Done), Failure])]), true),
                                scope)).

% Who was kept from singing could not sing.
rule who_is_prevented_is_unable
    example "Rain kept Ann from singing"
    match   embeds(Verb, Clause, complement(from), pos_inv, _), lemma(Verb, Lemma),
            first((verb_of_preventing(Lemma) ; Lemma = prevent)), clause_tense(Verb, past),
            not(Verb -advmod:neg-> _), Clause -nsubj-> Subject, referential(Subject),
            outcome(Verb, Clause, unable, [adj(unable)], both_indef, down, Unable),
            Chance = e(chance(Verb)),
            Could = embedding(both_indef, up, Chance, p(modal(could), [Chance]),
                              meaning(clause(Clause)))
    add     says(clause(Verb), commit(and([Unable, not(Could)]), true)).

% Who did not keep a promise had made one: not singing is not yet failing to keep a promise to.
rule obligation_is_presupposed
    example "Ann did not keep her promise to sing"
    match   phrasal_class(Verb, _), lemma(Verb, Name), first(obligation_phrase(Noun, _, Name)),
            first(obligation_phrase(Noun, both_equal, Kept)), first(Verb -nsubj-> Subject),
            not(Subject -[conj, nmod, nummod]-> _), inside_subject(Verb, Rank)
    add     operator(clause(Verb), Rank, presuppose(p(bound_to(Kept), [x(Subject)]), scope)).
