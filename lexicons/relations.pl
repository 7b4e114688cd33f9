% Relations between words, from which the prover's lexical axioms are made. They chain with
% WordNet's: a labradoodle that is said to be a dog is thereby an animal. The facts themselves are
% in lexicons/knowledge/.

declare(hypernym(one_of([noun, verb, adj, adv, prep, modifier]), word, word),
        "whatever the first word is true of, the second is true of").
declare(synonym(one_of([noun, verb, adj, adv, prep, modifier]), word, word),
        "the two words are true of the same things").
declare(antonym(one_of([noun, verb, adj, adv, prep]), word, word),
        "the two words are never true of the same thing").
declare(complementary(one_of([noun, verb, adj, adv]), word, word),
        "exactly one of the two words is true of a thing").
declare(exclusive(one_of([adj, adv]), list(word)),
        "at most one of the words is true of a thing").
declare(disjoint(list(term)),
        "nothing is of two of these kinds; Noun/Upper picks the sense of Noun under Upper").
declare(implies(one_of([noun, adj, modifier, verb, adv]), word,
                one_of([noun, adj, modifier, verb, adv]), word),
        "whatever the first word is true of, the second, of another class, is true of").
declare(definition(one_of([noun, verb, adj]), word, list(term)),
        "the word is true of just those things that all the listed words are true of").
declare(rule(text), "an English sentence that is true in every problem").
