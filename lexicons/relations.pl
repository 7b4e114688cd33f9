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

declare(sense_weight(key(one_of([noun, verb, adj, adv])), key(word), key(word), integer),
        "the weight, from 0 to 100, of the senses of the first word that fall under the second").
declare(sense_floor(key(one_of([hypernym, synonym, antonym])), key(atom),
                    integer, integer, integer),
        "the least weights that relate two words: of the first, of the second, of their product").

% A general word is read in a rarer sense more readily than a specific one: beside "lion", "cat"
% is any big cat.
sense_floor(hypernym, noun, 8, 2, 1).
sense_floor(synonym, noun, 15, 10, 8).
sense_floor(hypernym, modifier, 30, 30, 30).
sense_floor(synonym, modifier, 30, 30, 30).
sense_floor(hypernym, verb, 20, 10, 8).
sense_floor(synonym, verb, 20, 8, 8).
sense_floor(antonym, verb, 50, 50, 50).
sense_floor(hypernym, adj, 30, 30, 20).
sense_floor(synonym, adj, 20, 8, 8).
sense_floor(antonym, adj, 50, 50, 30).
sense_floor(synonym, adv, 20, 5, 5).
sense_floor(antonym, adv, 50, 50, 30).
