% What a rule is about, where that is not a plain generic or universal subject.

% "If a member is late, she pays" is about every member.
rule indefinite_in_condition
    example "If a member is late, she pays"
    match   ranges_over(Noun, Main), not(Main -nsubj-> Noun),
            (quantifier(Noun, Stated) then Stated = a else true)
    delete  quantifier(Noun, a)
    add     quantifier(Noun, every).

rule article_of_variable
    example "If a member is late, she pays"
    match   ranges_over(Noun, _), quantifier(Noun, every), Noun -det-> Word
    add     used(Word).

% "All her friends are Bill's friends" does not make them one thing.
rule possessive_predicate
    example "All pilots are Bill's friends"
    match   Predicate -nmod:poss-> _, Predicate -cop-> _, noun_head(Predicate),
            not(quantifier(Predicate, _)), not(Predicate -[case, det, nummod]-> _),
            Predicate -nsubj-> Subject,
            first((   plural_noun(Predicate), not(Subject -conj-> _)
                  ;   unspecific_noun(Subject)
                  ;   Subject -det-> Word, not(lemma(Word, [the, this, that]))
                  ;   Subject -nummod-> _
                  ;   quantity_head(Subject, _)
                  ))
    add     quantifier(Predicate, a).

% "A certain pilot" is some pilot.
rule certain_is_some
    example "A certain pilot sang"
    match   form(Word, certain), Noun -amod-> Word, free_word(Word), noun_head(Noun),
            (Noun -det-> Article then lemma(Article, [a, an, some]) else plural_noun(Noun))
    add     used(Word), swallowed(Word).

% What "is nothing at all" is still something that one speaks of.
rule being_nothing
    example "Work is either a pleasure or nothing at all"
    match   form(Nothing, nothing), quantifier(Nothing, no), Nothing -cop-> _,
            not(Nothing -[amod, acl, nmod, obl, case]-> _)
    delete  quantifier(Nothing, no)
    add     quantifier(Nothing, a), says(description(Nothing), p(adj(nothing), [x(Nothing)])).
