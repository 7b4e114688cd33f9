% Nouns made from verbs. NomLexPlus has most of them (generated/nomlex.pl); a fact here wins.

declare(nominalisation(key(word), word), "the noun names an event of the verb").
nominalisation(birth, bear). nominalisation(burial, bury). nominalisation(murder, murder).
nominalisation(sale, sell). nominalisation(theft, steal). nominalisation(robbery, rob).

declare(agent_nominalisation(key(word), word), "the noun names the verb's subject").
agent_nominalisation(thief, steal).

declare(usual_nominal_frame(key(one_of([event, agent])), term),
        "a frame, as in nomlex_frame/2, for the nouns that NomLexPlus lacks").
usual_nominal_frame(event,
    frame([np], [ subject([possessive, modifier, prep(by)]),
                  object([possessive, modifier, prep(of)]) ], [required(object)])).
usual_nominal_frame(event,
    frame([], [subject([possessive, prep(by), prep(of)])], [required(subject)])).
usual_nominal_frame(agent, frame([np], [object([possessive, modifier, prep(of)])], [])).
