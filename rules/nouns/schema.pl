% The facts of the nouns stage.

:- use_module(afazio(rewriting/nomlex)).

% nominal_predicate(Noun, Lemma): the noun takes arguments; Lemma is its verb, if it has one.
fact nominal_predicate(node, term).

% nominalises(Noun, Verb, Denotation): what the noun names, of its verb's event.
fact nominalises(node, term, one_of([event, agent, result, recipient])).

% realised(Noun, Dependent, Realisation): possessive, modifier, prep(P), clause or infinitive.
fact realised(node, node, term).

% nominal_reading(Noun, Reading): the Function-Dependent pairs of the NomLex pattern that fits.
fact nominal_reading(node, term).

% supports(Verb, Noun): the verb lends its own arguments to the noun.
fact supports(node, node).
