% The verb's subject and objects among a nominalisation's dependents, by unfolding NomLex.

pattern listed_readings(Noun, Dependents, Readings)
    match   nominalises(Noun, Verb, Denotation), lemma(Noun, Lemma),
            all(Frame,
                (   nomlex_entry(Lemma, Verb, Denotation, Numbers), Number in Numbers,
                    nomlex_frame(Number, Frame)
                ),
                Frames),
            {noun_readings(Frames, Dependents, Unfolded)},
            all(Reading, (Reading in Unfolded, not(transitive_subject_in_of(Reading, Dependents))),
                Readings).

% Some entries allow it, but "the army's occupation of the town" never has the town occupy.
pattern transitive_subject_in_of(Reading, Dependents)
    match   subject-Subject in Reading, Subject-prep(of) in Dependents, object-Object in Reading,
            Object-possessive in Dependents.

% The usual frames serve a noun that NomLex lacks, or whose entry lacks "the tomb's discovery by".
pattern possible_readings(Noun, Dependents, Readings)
    match   listed_readings(Noun, Dependents, Listed), nominalises(Noun, Verb, Denotation),
            (   first((Listed = [] ; Listed = [[_]|_], Dependents = [_, _|_])),
                all(Frame, usable_frame(Verb, Denotation, Frame), Frames),
                {noun_readings(Frames, Dependents, Usual)}, Usual = [Reading|_],
                first((Listed = [] ; Reading = [_, _], not(_-modifier in Dependents)))
            then Readings = Usual
            else Readings = Listed
            ).

pattern usable_frame(Verb, Denotation, Frame)
    match   usual_nominal_frame(Denotation, Frame)
    unless  Frame = frame([np], _, _), valency(Verb, intransitive).

% The roles that NomBank gives such a dependent of this noun, likeliest first.
pattern attested_roles(Noun, Dependent, Roles)
    match   realised(Noun, Dependent, Form), entry(Noun, Lemma),
            first((   Form = modifier, form(Dependent, Word), noun_role(Lemma, word(Word), Roles)
                  ;   Form in [modifier, prep(of)], amount(Dependent),
                      first((   noun_role(Lemma, amount, Roles)
                            ;   Form = prep(of), not(animate(Noun)), noun_role(Lemma, self, Roles)
                            ;   Form = modifier, Roles = []
                            ))
                  ;   (animate(Dependent) then Typed = animate(Form) else Typed = thing(Form)),
                      noun_role(Lemma, Typed, Roles)
                  ;   noun_role(Lemma, Form, Roles)
                  )).

% A function has the role that the verb gives it.
pattern function_role(Noun, Reading, Function, Role)
    match   nominalises(Noun, Verb, Denotation),
            (   Function = recipient
            then Role = arg2
            else (   first((object-_ in Reading ; Denotation = result))
                 then first((role_mapping(Verb, [noun, noun], [Subject, Object])
                            ; Subject-Object = arg0-arg1))
                 else first((role_mapping(Verb, [noun], [Subject]) ; Subject = arg0))
                 ),
                 Function-Role in [subject-Subject, object-Object]
            ).

% How far a dependent's function is from what its form and type lead one to expect.
pattern oddness(Noun, Reading, Function, Dependent, Cost)
    match   realised(Noun, Dependent, Form),
            first((   Function \= oblique, attested_roles(Noun, Dependent, [Usual|_]),
                      function_role(Noun, Reading, Function, Role), Role \= Usual, Surprise = 2
                  ;   Surprise = 0
                  )),
            first((   Form-Function in [prep(of)-object, prep(by)-subject, modifier-object], Own = 0
                  ;   Form = possessive,
                      (animate(Dependent) then Function = subject else Function = object), Own = 0
                  ;   Form-Function = prep(of)-oblique, Own = 3
                  ;   Function = subject, not(Form in [possessive, modifier, prep(of)]), Own = 4
                  ;   Own = 1
                  )),
            {Cost is Surprise + Own}.

pattern reading_cost(Noun, Reading, Cost)
    match   all(Dependent-Own,
                (Function-Dependent in Reading, oddness(Noun, Reading, Function, Dependent, Own)),
                Costs),
            {aggregate_all(sum(One), lists:member(_-One, Costs), Cost)}.

rule nomlex_reading
    example "The city's destruction by Caesar was brutal"
    match   nominalises(Noun, _, _), all(Node-Form, realised(Noun, Node, Form), Dependents),
            Dependents \= [], possible_readings(Noun, Dependents, Readings),
            (   Readings = [Reading]
            then true
            else all(Cost-One, (One in Readings, reading_cost(Noun, One, Cost)), Ranked),
                 Ranked = [_-Reading|_]
            )
    add     nominal_reading(Noun, Reading).
