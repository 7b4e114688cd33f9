% Conditions that have no "if".

rule participle_of_supposing
    example "Assuming the map is right, the mine is flooded"
    match   form(Verb, Form), supposing_participle(Form), _ -advcl-> Verb,
            not(Verb -[nsubj, mark, aux]-> _), Verb -ccomp-> Clause
    add     supplants(Clause, Verb, mark), lemma(Verb, if), pos(Verb, sconj), tag(Verb, (in)).

rule phrase_of_supposing
    example "Assuming good weather, the ship sails on Monday"
    match   form(Verb, Form), supposing_participle(Form), Main -advcl-> Verb, Verb before Main,
            Form \= providing, not(Verb -[nsubj, mark, aux, ccomp]-> _), Verb -obj-> Noun,
            lemma(Noun, Lemma), not(assumed_on_oneself(Lemma))
    delete  Main -advcl-> Verb
    add     Main -obl-> Verb, supplants(Noun, Verb, case), lemma(Verb, assume), pos(Verb, adp),
            tag(Verb, (in)).

% "Had Ann left", "Should it rain": the auxiliary stands where "if" would.
rule inverted_condition
    example "Should it rain, the match is off"
    match   form(Auxiliary, [had, should]), Clause -aux-> Auxiliary, _ -advcl-> Clause,
            not(Clause -mark-> _), Clause -nsubj-> Subject, Auxiliary before Subject,
            not((Clause -advmod-> Word, Word before Auxiliary)), Clause is verb,
            not((Clause -aux-> Other, Other \= Auxiliary)),
            (form(Auxiliary, had) then Tag = vbd else Tag = vbp)
    delete  Clause -aux-> Auxiliary
    add     Clause -mark-> Auxiliary, lemma(Auxiliary, if), pos(Auxiliary, sconj),
            tag(Auxiliary, (in)), tag(Clause, Tag).
