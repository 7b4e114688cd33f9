% Negation has scope over what follows it in its clause, or over the modifier that it is on.

rule negated_phrase
    example "Ann did not sing"
    match   Head -advmod-> Not, lemma(Not, Lemma), adverb(Lemma, negation), not(used(Not)),
            not((Head is [cconj, adp, sconj, aux, part], not(clause_head(Head)))),
            first((clause_head(Head) ; not(noun_head(Head)), not(_ -[det, nummod]-> Head))),
            own_host(Head, Host), operator_rank(Head, Not, Rank)
    add     operator(Host, Rank, not(scope)), used(Not).

% An operator between an auxiliary and its inverted subject, or after the verb, is still outside
% the verb's objects.
pattern operator_rank(Head, Word, Rank)
    match   (eventive(Head), Head before Word then Rank = Head else Rank = Word).

% "Police did not find the gun": none did. Who says so of some police only says "some".
rule bare_subject_of_a_denial
    example "Police did not find the gun"
    match   first(form(_, [did, have, had, never])), tag(Subject, nns),
            Verb -advmod:neg-> Not, 0 -root-> Verb, clause_tense(Verb, past),
            Verb -exactly(nsubj)-> Subject, eventive(Verb), quantifier(Subject, a),
            not(Subject -[det, nummod, amod, conj, acl, nmod, advmod]-> _), not(has_modal(Verb)),
            not(Verb -[conj, advcl, exactly(advmod)]-> _), not(question(_, _)),
            first((lemma(Not, never) ; Verb -obj-> Object, referential(Object))),
            Subject before Not, subject_rank(Verb, Rank), Some = over(argument(Subject), scope),
            operator(clause(Verb), Rank, Some),
            All = if(p(assumed(whole_denial, []), []), not(over(argument(Subject), not(scope))))
    delete  operator(clause(Verb), Rank, Some)
    add     operator(clause(Verb), Rank, and([Some, commit(All, true)])).
