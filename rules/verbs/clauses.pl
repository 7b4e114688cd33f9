% The voice and form of each clause.

pattern clause_predicate(Word)
    match   (   Word is verb
            ;   Word -cop-> _
            ;   Word is aux, lemma(Word, [be, have, do]), not(_ -[aux, cop]-> Word),
                first((lemma(Word, be) ; Word -obj-> _))
            )
    unless  _ -[case, mark, fixed, aux]-> Word.

pattern passive_verb(Verb)
    match   not(Verb -cop-> _),
            first((   Verb -[aux:pass, nsubj:pass, csubj:pass, obl:agent]-> _
                  ;   tag(Verb, vbn), not(Verb -[aux, nsubj, csubj]-> _), not(_ -conj-> Verb)
                  )).

rule passive_voice
    example "The book was admired"
    match   Verb is verb, passive_verb(Verb), clause_predicate(Verb)
    add     passive(Verb).

rule active_voice
    example "The man admired the book"
    match   clause_predicate(Verb), not(passive(Verb))
    add     active(Verb).

rule clause_without_subject
    example "Open the door"
    match   (active(Verb) ; passive(Verb)), not(Verb -[nsubj, csubj, expl]-> _),
            first((   Verb -mark-> To, lemma(To, to), Form = infinitive
                  ;   (Word = Verb ; Verb -[aux, cop]-> Word), tag(Word, vbg), Form = gerund
                  ;   (Word = Verb ; Verb -[aux, cop]-> Word), tag(Word, [vb, vbp]),
                      Form = imperative
                  ;   Form = participle
                  ))
    add     subjectless(Verb, Form).

rule questioned_dependent
    example "Which book did the man admire?"
    match   tag(Word, [wp, wdt]), not(_ -ref-> Word),
            (Phrase -det-> Word then true else Phrase = Word),
            Verb -[nsubj, obj, iobj, obl]-> Phrase
    add     questioned(Verb, Phrase).

rule pied_piping
    example "This is the map on which the man relied"
    match   Noun -ref-> Pronoun, Pronoun -case-> Preposition, Preposition before Pronoun,
            Verb -obl-> Noun, enhanced(Verb, Noun)
    add     pied_piped(Verb, Noun).
