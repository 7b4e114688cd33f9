% A raised subject or object is no argument of the word that it depends on.

rule raising_to_subject
    example "Ann seems to sleep"
    match   Predicate -xcomp-> Complement, Complement -nsubj-> Subject, Predicate -nsubj-> Subject,
            lemma(Predicate, Lemma),
            (passive_clause(Predicate) then object_raising(Lemma) else subject_raising(Lemma))
    add     raised(Predicate, Subject).

rule raising_to_object
    example "Ann wants Bill to leave"
    match   Verb -xcomp-> Complement, Complement -nsubj-> Object, Verb -obj-> Object,
            lemma(Verb, Lemma), object_raising(Lemma)
    add     raised(Verb, Object).
