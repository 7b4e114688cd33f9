% A toll is told with the disaster as subject or as a circumstance, and must count the same.

rule disaster_as_cause
    example "The earthquake killed 120 people"
    match   lemma(Verb, [kill, injure, wound, destroy, damage, die]), first(figure(_, _, _, _)),
            first((Verb -[nsubj, obl]-> Cause, lemma(Cause, Kind), disaster_noun(Kind))),
            lemma(Verb, Lemma), (Lemma = die then Deed = kill else Deed = Lemma),
            Event = e(harm), Victim = x(harmed), Disaster = x(disaster),
            Is = p(noun(Kind), [Disaster]), In = p(prep(in), [Event, Disaster]),
            By = p(role(arg0), [Event, Disaster]),
            Harm = and([p(verb(Deed), [Event]), p(tense(past), [Event]),
                        p(role(arg1), [Event, Victim])]),
            Dying = and([p(verb(die), [Event]), p(tense(past), [Event]),
                         p(role(arg0), [Event, Victim]), In]),
            first((   Lemma = die, If-Then = Dying-quant(a, Event, Harm, and([In, By]))
                  ;   Deed = kill, If = and([Harm, or([In, By])]),
                      Then = and([In, By, with(Event, e(dying), quant(a, Event, Dying, true))])
                  ;   If-Then = and([Harm, or([In, By])])-and([In, By])
                  )),
            joined(['to', Lemma, 'in or by a', Kind, 'is one thing'], ' ', Name)
    add     postulate(Name, quant(every, Disaster, Is,
                                  quant(every, Victim, true, quant(every, Event, If, Then)))).
