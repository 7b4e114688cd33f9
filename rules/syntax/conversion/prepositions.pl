% spaCy makes a preposition the head of its phrase; UD makes it a marker of its object.

% "Who did Ann talk to?": spaCy hangs the fronted object from the verb.
rule fronted_prepositional_object
    example "Who did John give the book to?"
    match   Verb -pobj-> Object, Verb is [verb, aux, adj],
            first((Verb -[prep, dative, agent]-> Preposition, not(Preposition -[pobj, pcomp]-> _)))
    delete  Verb -pobj-> Object
    add     Preposition -pobj-> Object.

% "from here", "by which man": only a clause is marked as one.
rule phrase_taken_for_clause
    example "Ann left from here"
    match   Preposition -pcomp-> Object, not(Object is [verb, aux, adp, sconj]),
            not(has_subject(Object))
    delete  Preposition -pcomp-> Object
    add     Preposition -pobj-> Object.

% "in particular", "described as successful".
rule adjective_after_preposition
    example "Ann described Bill as lazy"
    match   Preposition -amod-> Adjective, Preposition is [adp, sconj],
            Preposition before Adjective, not(Preposition -[pobj, pcomp]-> _)
    delete  Preposition -amod-> Adjective
    add     Preposition -pobj-> Adjective.

% "Based on the report, Ann left": the participle is a verb with a phrase of its own.
rule participle_taken_for_preposition
    example "Based on the report, Ann left"
    match   Head -prep-> Participle, tag(Participle, vbn), first(Participle -prep-> _)
    delete  Head -prep-> Participle
    add     Head -advcl-> Participle.

rule gerund_taken_for_object
    example "Ann left without singing"
    match   Preposition -pobj-> Gerund, tag(Gerund, vbg), Gerund is verb,
            not(Gerund -[det, amod, compound]-> _)
    delete  Preposition -pobj-> Gerund
    add     Preposition -pcomp-> Gerund.

rule agent_phrase
    example "Ann was seen by Bill"
    match   Verb -agent-> By, first(By -pobj-> _)
    delete  Verb -agent-> By
    add     Verb -obl:agent-> By.

rule prepositional_dative
    example "Ann gave a book to Bill"
    match   Verb -[dative, agent]-> Preposition
    delete  Verb -[dative, agent]-> Preposition
    add     Verb -prep-> Preposition.

% "from Paris to Rome": the second phrase modifies what the first does.
rule successive_prepositional_phrases
    example "Ann flew from Oslo to Rome"
    match   First -prep-> Second, first(First -pobj-> _), Head -prep-> First
    delete  First -prep-> Second
    add     Head -prep-> Second.

rule prepositional_object
    example "Ann sat on a bench"
    match   Preposition -pobj-> Object
    unless  Preposition -pobj-> Other, Other before Object
    unless  Preposition is [noun, propn, pron]
    unless  has_subject(Preposition)
    add     supplants(Object, Preposition, case).

rule prepositional_clause
    example "Ann left without paying"
    match   Preposition -pcomp-> Clause, not(Clause is adp)
    unless  Preposition -pobj-> _
    unless  Preposition -pcomp-> Other, Other before Clause, not(Other is adp)
    unless  has_subject(Preposition)
    add     supplants(Clause, Preposition, mark).
