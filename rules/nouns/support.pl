% Support verbs: in "Ann made a decision", the verb's subject is the noun's.

rule support_verb
    example "The committee made a decision"
    match   nominal_predicate(Noun, _), role(Verb, _, Noun), proposition(Verb, _),
            lemma(Verb, Lemma), entry(Noun, Own),
            first((light_object(Verb, Noun) ; supported_role(Own, Lemma, _, _)))
    add     supports(Verb, Noun).

rule role_through_support
    example "The committee made a decision"
    match   supports(Verb, Noun), role(Verb, Theirs, Node), Node \= Noun, lemma(Verb, Lemma),
            entry(Noun, Own),
            first((   supported_role(Own, Lemma, Theirs, Role)
                  ;   light_object(Verb, Noun), Theirs-Role in [arg0-arg0, arg2-arg1]
                  )),
            not(role(Noun, Role, _)), not(role(Noun, _, Node))
    add     role(Noun, Role, Node).
