% The understood subject of a non-finite clause.

pattern controller(Verb, Controller)
    match   lemma(Verb, Lemma),
            first((   Verb -[obj, iobj]-> Controller,
                      not((subject_control(Lemma), not(object_taker(Lemma)))), Lemma \= use
                  ;   object_control(Lemma), Verb -exactly(obl)-> Controller,
                      Controller -case-> Case, lemma(Case, [to, on, upon, with]),
                      not(passive_clause(Verb)), not(subject_control(Lemma))
                  ;   Verb -nsubj-> Controller
                  )).

% "Ann is easy to please": the subject is the infinitive's object.
rule tough_movement
    example "Ann is easy to please"
    match   Adjective -[xcomp, advcl, ccomp]-> Verb, lemma(Adjective, Lemma),
            tough_adjective(Lemma), to_infinitive(Verb), lacks_object(Verb),
            Adjective -nsubj-> Subject
    add     Verb -obj-> Subject, enhanced(Verb, Subject).

rule controlled_subject
    example "Ann forced Bill to leave"
    match   Verb -xcomp-> Complement, not(has_subject(Complement)), controller(Verb, Controller),
            controlled_relation(Complement, Relation)
    unless  enhanced(Complement, Controller)
    add     Complement -Relation-> Controller, enhanced(Complement, Controller).

% "prevented Bill from leaving", "accused Bill of cheating".
rule controlled_gerund
    example "Ann prevented Bill from leaving"
    match   Verb -advcl-> Gerund, not(has_subject(Gerund)), Gerund -mark-> Marker,
            lemma(Verb, Lemma), lemma(Marker, Preposition), gerund_control(Lemma, Preposition),
            first(Verb -[obj, nsubj]-> _),
            first((Verb -obj-> Controller ; Verb -nsubj-> Controller)),
            controlled_relation(Gerund, Relation)
    add     Gerund -Relation-> Controller, enhanced(Gerund, Controller).

% "while in Rome", "when on duty".
pattern placed_while(Clause)
    match   first(Clause -case-> _), Clause -[mark, advmod]-> Word,
            form(Word, [while, whilst, when, though, although]).

rule adverbial_clause_subject
    example "Ann left without paying"
    match   Verb -advcl-> Clause, not(has_subject(Clause)), not(finite_clause(Clause)),
            first(Verb -nsubj-> Subject),
            (   Clause is verb
            then participle_relation(Clause, Relation)
            else Relation = nsubj, first((Clause is adj ; Clause -cop-> _ ; placed_while(Clause)))
            )
    unless  passive_clause(Verb), to_infinitive(Clause), not(passive_clause(Clause))
    unless  degree_clause(_, _, _, Clause)
    add     Clause -Relation-> Subject, enhanced(Clause, Subject).

% "Ann received permission to leave", "Ann's attempt to leave".
rule subject_of_noun_complement
    example "Ann received permission to leave"
    match   Noun -acl-> Clause, not(has_subject(Clause)), first(Clause -mark-> _),
            not(finite_clause(Clause)), lemma(Noun, Lemma),
            first((   infinitive_noun(Lemma), Noun -nmod:poss-> Controller
                  ;   Verb -obj-> Noun, not(enhanced(Verb, Noun)),
                      (   Verb -iobj-> Controller
                      ;   lemma(Verb, Support), support_verb(Support), Verb -nsubj-> Controller
                      )
                  )),
            controlled_relation(Clause, Relation)
    add     Clause -Relation-> Controller, enhanced(Clause, Controller).
