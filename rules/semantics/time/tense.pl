% Tense and aspect. The perfect is a past; a non-finite clause takes the tense of the one above.

pattern verb_group(Clause, Word)
    match   (Clause -[aux, cop]-> Word ; Word = Clause, Word is [verb, aux]).

pattern perfect(Clause)
    match   first((Clause -aux-> Have, lemma(Have, [have, '''ve']))).

pattern written_tense(Clause, Tense)
    match   first((   verb_group(Clause, Word), tag(Word, md), lemma(Word, Lemma),
                      future_auxiliary(Lemma), Tense = future
                  ;   perfect(Clause), Tense = past
                  ;   Clause -obl:unmarked-> Day, form(Day, tomorrow), verb_group(Clause, Word),
                      finite_tense(Word, present), Tense = future
                  ;   verb_group(Clause, Word), tag(Word, md), form(Word, Form),
                      modal(Form, _, _, Tense)
                  ;   Clause -[aux, cop]-> Word, finite_tense(Word, Tense)
                  ;   finite_tense(Clause, Tense), not(_ -amod-> Clause)
                  ;   Clause is verb, own_subject(Clause), not(Clause -[aux, mark]-> _),
                      not(_ -[xcomp, ccomp, advcl]-> Clause), tag(Clause, Tag),
                      Tag-Tense in [vbn-past, vb-present]
                  )).

pattern finite_tense(Word, Tense)
    match   tag(Word, Tag), Tag-Tense in [vbd-past, vbz-present, vbp-present].

pattern tense_around(Word, Tense)
    match   first((   clause_head(Word), written_tense(Word, Tense)
                  ;   Head -_-> Word, not(enhanced(Head, Word)), tense_around(Head, Tense)
                  ;   Tense = present
                  )).

rule tense_of_clause
    example "Ann managed to leave"
    match   clause_head(Clause), tense_around(Clause, Tense)
    add     clause_tense(Clause, Tense).

rule tense_auxiliary
    example "Ann has been singing"
    match   _ -[aux, cop]-> Auxiliary, lemma(Auxiliary, Lemma),
            (tense_bearer(Lemma) ; future_auxiliary(Lemma))
    add     used(Auxiliary).

pattern participle_on_noun(Verb)
    match   first((Noun -[exactly(acl), amod]-> Verb, enhanced(Verb, Noun))),
            not(Verb -mark-> _).

rule time_of_event
    example "Ann sang"
    match   eventive(Verb), clause_tense(Verb, Tense), not(participle_on_noun(Verb))
    add     says(clause(Verb), p(tense(Tense), [e(Verb)])).

% A participle does not say when its event is, but the speaker is taken to mean the clause's time.
rule time_of_participle
    example "The man wearing a hat sang"
    match   eventive(Verb), participle_on_noun(Verb), clause_tense(Verb, Tense),
            (tag(Verb, vbg) then Aspect = aspect(ongoing) else Aspect = tense(past))
    add     says(clause(Verb),
                 commit(and([p(tense(Tense), [e(Verb)]), p(Aspect, [e(Verb)])]), true)).

rule progressive
    example "Ann is singing"
    match   Verb -aux-> Be, lemma(Be, be), eventive(Verb),
            first((   tag(Verb, vbg)
                  ;   Verb -aux-> Being, Being \= Be, tag(Being, vbg), lemma(Being, be)
                  ))
    add     says(clause(Verb), p(aspect(ongoing), [e(Verb)])).
