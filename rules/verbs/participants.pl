% Roles for the logic. They depend on the verb and on a participant's place in the active clause,
% and on nothing else: a modifier, a change of voice or a vaguer noun must not renumber anyone.

pattern participates(Verb, Slot, Node)
    match   slot(Verb, Slot, Node), proposition(Verb, _), not(raised(Verb, Node)).

rule subject_participant
    example "The man sang"
    match   participates(Verb, subject, Node),
            (ergative(Verb), active(Verb) then Role = arg1 else Role = arg0)
    add     participant(Verb, Role, Node).

rule object_participant
    example "The man admired the book"
    match   participates(Verb, object, Node), not(idiom_object(Verb, Node))
    add     participant(Verb, arg1, Node).

% "Baked Bill a cake" is "baked a cake for Bill".
% Beside a clause, the one addressed is the only object: "told Bill that", "Bill was told that".
rule recipient_participant
    example "The man gave the girl a book"
    match   participates(Verb, recipient, Node),
            (   (slot(Verb, object, _) ; dative_phrase(Verb, Node))
            then (dative_preposition(Verb, for) then Role = prep(for) else Role = arg2)
            else Role = arg1
            )
    add     participant(Verb, Role, Node).

rule prepositional_object_participant
    example "The man was laughed at"
    match   stranded_passive(Verb, Preposition), Verb -nsubj-> Node
    delete  participant(Verb, _, Node)
    add     participant(Verb, prep(Preposition), Node).

rule recipient_as_object
    example "The man told the girl a story"
    match   participant(Verb, arg2, Node), proposition(Verb, Predicate), recipient_object(Predicate)
    add     participant(Verb, arg1, Node).

rule absorbed_preposition
    example "The book was given to the girl by the man"
    match   participant(Verb, _, Node), Verb -obl-> Node
    add     absorbed(Verb, Node).

rule unspoken_agent
    example "The boat was sunk"
    match   passive(Verb), not(slot(Verb, subject, _))
    add     implicit(Verb, arg0).

pattern objectless(Verb)
    match   active(Verb), not(Verb -[iobj, ccomp, xcomp]-> _), not(slot(Verb, object, _)).

rule understood_object
    example "The man ate"
    match   objectless(Verb), use_without_object(Verb, understood)
    add     implicit(Verb, arg1).

pattern never_transitive(Verb, Predicate)
    match   first((   Predicate = be ; valency(Predicate, intransitive) ; idiom_object(Verb, _)
                  ;   particle(Verb, _), not(object_use(Predicate, _)),
                      role_mapping(Predicate, [noun], [arg1])
                  )).

rule intransitive_use
    example "The man left"
    match   objectless(Verb), use_without_object(Verb, needed), proposition(Verb, Predicate),
            not(never_transitive(Verb, Predicate))
    add     intransitive(Verb).

rule dispensable_object
    example "The man left the town"
    match   participant(Verb, arg1, Object), proposition(Verb, Predicate),
            optional_object(Predicate, Type), active(Verb),
            first((   word_type(Object, Type)
                  ;   (Thing = Object ; Object is [num, det, adj], Object -nmod-> Thing),
                      lemma(Thing, Noun), (Noun = Type ; kind_of(Noun, Type))
                  )),
            not(Verb -[iobj, xcomp]-> _),
            % A bill that passes the House is going nowhere.
            not((Type = place, Verb -nsubj-> Subject, lemma(Subject, Mover),
                 noun_kind(Mover, proposal)))
    add     intransitive(Verb).
