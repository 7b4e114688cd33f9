% The roles of a noun's dependents: those of its NomLex reading, then those that NomBank attests.

pattern own_role(Noun, Role)
    match   entry(Noun, Lemma),
            first((   noun_role(Lemma, self, [Role|_])
                  ;   not(noun_role(Lemma, _, _)), nominalises(Noun, _, Denotation),
                      Denotation-Role in [agent-arg0, result-arg1, recipient-arg2]
                  )).

% With one argument the constraints of NomLex decide little, and NomBank's counts do better.
rule role_from_reading
    example "The city's destruction by Caesar was brutal"
    match   nominal_reading(Noun, Reading), Function-Node in Reading, Function \= oblique,
            first((   subject-_ in Reading, object-_ in Reading
                  ;   entry(Noun, Lemma), not(noun_role(Lemma, _, _))
                  ;   realised(Noun, Node, Form),
                      Form in [possessive, modifier, prep(of), prep(by)],
                      not(attested_roles(Noun, Node, _))
                  )),
            function_role(Noun, Reading, Function, Role)
    add     role(Noun, Role, Node).

pattern free_role(Noun, Dependent, Role)
    match   not(role(Noun, _, Dependent)), attested_roles(Noun, Dependent, Roles),
            first((Role in Roles, not(role(Noun, Role, _)),
                   not((own_role(Noun, Role), not(amount(Dependent)))))).

rule complement_role
    example "The president of the club sang"
    match   realised(Noun, Dependent, Form), not(Form in [possessive, modifier]),
            free_role(Noun, Dependent, Role)
    add     role(Noun, Role, Dependent).

% The modifier next to the noun has the first claim.
rule inner_modifier_role
    example "The tax increase was large"
    match   realised(Noun, Dependent, modifier), Dependent next Noun,
            free_role(Noun, Dependent, Role)
    add     role(Noun, Role, Dependent).

rule possessive_role
    example "The company's president sang"
    match   realised(Noun, Dependent, possessive), free_role(Noun, Dependent, Role)
    add     role(Noun, Role, Dependent).

rule outer_modifier_role
    example "The company annual report was long"
    match   realised(Noun, Dependent, modifier), free_role(Noun, Dependent, Role)
    add     role(Noun, Role, Dependent).

rule temporal_modifier_of_noun
    example "Yesterday's destruction of the city was brutal"
    match   nominalises(Noun, _, event), Noun -[nmod, compound]-> Time, word_type(Time, time),
            not(role(Noun, _, Time))
    add     role(Noun, tmp, Time).
