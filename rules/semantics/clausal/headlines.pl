% The present tense of headlines and plot summaries.

% "Acme buys Zenith" cannot be a habit, so as a claim it also fits a purchase that is past.
rule present_of_a_headline
    example "Acme buys Zenith"
    match   0 -root-> Verb, tag(Verb, [vbz, vbp]), proposition(Verb, Predicate),
            headline_verb(Predicate), not(Verb -[aux, advmod, advcl, xcomp, conj]-> _),
            Verb -nsubj-> Subject, (Subject is propn ; Subject -[det, nummod]-> _),
            not((Subject -det-> Every, form(Every, [every, each, no, all, most]))),
            (Verb -obj-> Object then referential(Object) else Predicate = die),
            Now = p(tense(present), [e(Verb)]), says(clause(Verb), Now),
            Then = and([p(tense(past), [e(Verb)]), p(assumed(headline, []), [])])
    delete  says(clause(Verb), Now)
    add     says(clause(Verb), commit(Now, or([Now, Then]))).
