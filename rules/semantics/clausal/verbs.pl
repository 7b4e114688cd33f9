% A verb describes an event, which is quantified inside everything else in its clause.

rule event_of_verb
    example "Ann sang"
    match   eventive(Verb), not(described(Verb)), embedding_lemma(Verb, Lemma),
            (Verb is adj then Symbol = adj(Lemma) else Symbol = verb(Lemma))
    add     says(clause(Verb), p(Symbol, [e(Verb)])), described(Verb).

rule event_exists
    example "Ann sang"
    match   eventive(Verb), not(embeds(Verb, _, _, _, _)), not(predicated(Verb))
    add     operator(clause(Verb), 1000000, quant(a, e(Verb), scope, true)).

rule role_of_participant
    example "Ann admired Bill"
    match   participant(Verb, Role, Node), eventive(Verb), not(swallowed(Node)),
            not(embeds(Verb, Node, _, _, _)), not(Verb -[ccomp, xcomp]-> Node),
            (Role = prep(_) then Symbol = Role else Symbol = role(Role))
    add     says(clause(Verb), p(Symbol, [e(Verb), x(Node)])).

% An adjective's subject, or an argument that no family has claimed, keeps its function as a role.
rule role_by_function
    example "Ann is eager to sing"
    match   eventive(Verb), Verb -[nsubj, csubj, obj, iobj]-> Node, not(participant(Verb, _, Node)),
            not(swallowed(Node)), not(raised(Verb, Node)), not(embeds(Verb, Node, _, _, _)),
            first((Verb -nsubj:pass-> Node, Role = arg1 ; Verb -obj-> Node, Role = arg1
                  ; Verb -iobj-> Node, Role = arg2 ; Role = arg0))
    add     says(clause(Verb), p(role(Role), [e(Verb), x(Node)])).

rule unspoken_participant
    example "The boat was sunk"
    match   implicit(Verb, Role), eventive(Verb), Someone = x(implicit(Verb, Role))
    add     says(clause(Verb), quant(a, Someone, p(role(Role), [e(Verb), Someone]), true)).

% Two counts of the races won must describe them alike, so this is said apart.
rule counted_object_is_dispensable
    example "Ann won ten races"
    match   intransitive(Verb), Verb -obj-> Noun, pos(Noun, noun), lemma(Noun, Kind),
            first((   Noun -nummod-> _, not(unit(Kind, _, _))
                  ;   Noun -[amod, advmod, det]-> Word, form(Word, [more, fewer, less, many])
                  )),
            proposition(Verb, Lemma), joined([to, Lemma, a, Kind, is, to, Lemma], ' ', Name),
            Event = e(deed), Thing = x(object)
    delete  intransitive(Verb)
    add     postulate(Name,
                      quant(every, Thing, p(noun(Kind), [Thing]),
                            quant(every, Event,
                                  and([p(verb(Lemma), [Event]), p(role(arg1), [Event, Thing])]),
                                  p(role(intransitive), [Event])))).

rule use_without_an_object
    example "Ann left"
    match   intransitive(Verb), eventive(Verb)
    add     says(clause(Verb), p(role(intransitive), [e(Verb)])).
