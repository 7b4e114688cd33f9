% The subject of "cook" is arg0 whether Ann or the rice cooks, so the rice has an event of its own.

rule object_does_it_too
    example "Ann cooked the rice"
    match   participant(Verb, arg1, Object), proposition(Verb, Predicate), two_way_verb(Predicate),
            eventive(Verb), noun_head(Object), not(animate(Object)), clause_tense(Verb, Tense),
            verb_event(Predicate, e(effect(Verb)), Tense, [role(arg0)-x(Object)], Event)
    add     says(clause(Verb), commit(Event, true)).
