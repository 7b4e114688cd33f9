% Whoever is frightened by something is frightened: the participle is also an adjective.

pattern state_after(Verb, Adjective)
    match   first((   Ending in [ed, d], joined([Verb, Ending], '', Adjective),
                      participial_adjective(Adjective, state)
                  ;   {atom_concat(Stem, y, Verb)}, joined([Stem, ied], '', Adjective),
                      participial_adjective(Adjective, state)
                  )).

rule state_of_experiencer
    example "Ann was frightened by a dog"
    match   participant(Verb, arg1, Patient), eventive(Verb), lemma(Verb, Lemma),
            first(participant(Verb, arg0, _)),
            state_after(Lemma, Adjective), clause_tense(Verb, Tense)
    add     says(clause(Verb), commit(at(Tense, p(adj(Adjective), [x(Patient)])), true)).
