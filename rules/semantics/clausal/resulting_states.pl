% Events and the states that they leave behind.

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

rule shooting_dead_is_killing
    example "The guard was shot dead"
    match   lemma(Dead, dead), Verb -xcomp-> Dead, lemma(Verb, [shoot, strike])
    add     says(clause(Verb), commit(p(verb(kill), [e(Verb)]), true)).

% "left five dead", "was found dead".
rule ends_dead
    example "The storm left five people dead"
    match   Verb -xcomp-> Dead, lemma(Dead, dead), first(Dead -nsubj-> Subject),
            lemma(Verb, [leave, shoot, find, strike]), clause_tense(Verb, past),
            Event = e(death(Dead))
    add     says(clause(Verb),
                 quant(a, Event, and([p(verb(die), [Event]), p(tense(past), [Event]),
                                      p(role(arg0), [Event, x(Subject)])]), true)).

% "became wider" is "widened", and "made it wider" "widened it".
pattern change_spelt_out(Verb, Adjective, Plain, Links)
    match   lemma(Verb, Lemma), Lemma in [become, get, grow, make], Verb -xcomp-> Adjective,
            Adjective is [adj, adv], Verb -nsubj-> Subject, not(passive_clause(Verb)),
            not((Adjective -Relation-> _, Relation \= 'nsubj:xsubj')),
            form(Adjective, Form),
            first(((Word = Form ; base_form(Form, adj, Word)), result_state(Word, Plain))),
            (   Verb -obj-> Object
            then Lemma = make, Links = [role(arg0)-x(Subject), role(arg1)-x(Object)]
            else light_subject_role(Plain, Role), Links = [role(Role)-x(Subject)]
            ).

% What has widened need not have become wide, so only a comparative follows from the verb.
rule change_by_its_verb
    example "The road became wider"
    match   change_spelt_out(Verb, Adjective, Plain, Links), clause_tense(Verb, Tense),
            verb_event(Plain, e(change(Verb)), Tense, Links, Event),
            (   first((tag(Adjective, [jjr, rbr]) ; evident_state(Plain))),
                not(Verb -[obl, advmod]-> _)
            then Meaning = commit(and([scope, Event]), or([scope, Event]))
            else Meaning = convey(Event, scope)
            )
    add     operator(clause(Verb), 999999, Meaning).
