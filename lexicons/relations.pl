% Relations between words that give the prover its lexical axioms. Facts of these predicates chain
% with WordNet's: a labradoodle that is said to be a dog is thereby an animal.

declare(hypernym(one_of([noun, verb, adj, adv]), word, word),
        "whatever the first word is true of, the second is true of").
declare(synonym(one_of([noun, verb, adj, adv]), word, word),
        "the two words are true of the same things").
declare(antonym(one_of([noun, verb, adj, adv]), word, word),
        "the two words are never true of the same thing").
