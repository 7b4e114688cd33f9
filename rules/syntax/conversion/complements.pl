% The remaining labels of spaCy: obliques, secondary predicates and small clauses.

rule oblique
    example "Ann sat on a bench"
    match   Head -prep-> Dependent,
            (   Dependent -mark-> _
            then Relation = advcl
            else first((   Dependent -exactly(case)-> _, Relation = obl
                       ;   Dependent is [noun, propn], Head is verb, not(Head -obj-> _),
                           Relation = obj
                       ;   Dependent is [noun, propn], Relation = 'obl:unmarked'
                       ;   Relation = 'case:stranded'
                       ))
            )
    delete  Head -prep-> Dependent
    add     Head -Relation-> Dependent.

rule secondary_predicate
    example "Ann seems happy"
    match   Verb -[oprd, acomp, attr]-> Predicate
    delete  Verb -[oprd, acomp, attr]-> Predicate
    add     Verb -xcomp-> Predicate.

rule stray_complement
    example "Ann left Monday"
    match   (Head -pobj-> Dependent, Relation = obl ; Head -pcomp-> Dependent, Relation = advcl)
    delete  Head -[pobj, pcomp]-> Dependent
    add     Head -Relation-> Dependent.

% A complement with a subject but no tense, which UD analyses as an object and its predicate.
pattern small_clause(Verb, Predicate)
    match   lemma(Verb, Lemma),
            first((   to_infinitive(Predicate)
                  ;   not(heads_clause(Predicate))
                  ;   tag(Predicate, vbg)
                  ;   small_clause_verb(Lemma),
                      (tag(Predicate, vb) ; Predicate -cop-> _ ; not(Predicate -obj-> _))
                  ))
    unless  finite_clause(Predicate)
    unless  Predicate -mark-> Marker, not(lemma(Marker, to)).

rule small_clause_subject
    example "Ann made Bill leave"
    match   Verb -ccomp-> Predicate, Predicate -nsubj-> Subject, Verb before Subject,
            Verb is verb, small_clause(Verb, Predicate), Predicate -Relation-> Subject
    unless  Verb -obj-> _
    delete  Verb -ccomp-> Predicate, Predicate -Relation-> Subject
    add     Verb -obj-> Subject, Verb -xcomp-> Predicate.

% "Ann told Bill that she left": beside a clause, the one addressed is an indirect object.
rule addressee
    example "Ann told Bill that Carol left"
    match   Verb -ccomp-> Clause, Verb -obj-> Addressee, Verb before Addressee,
            Addressee before Clause, lemma(Verb, Lemma), addressee_verb(Lemma)
    delete  Verb -obj-> Addressee
    add     Verb -iobj-> Addressee.

rule first_of_two_objects
    example "Ann baked Bill cakes"
    match   Verb -obj-> First, Verb -obj-> Second, Verb before First, First before Second
    unless  Verb -iobj-> _
    delete  Verb -obj-> First
    add     Verb -iobj-> First.
