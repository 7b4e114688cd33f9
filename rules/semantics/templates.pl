% The wrappers that a fragment is built from, and the ranks that order operators.

holds_template(says(host, meaning)).
holds_template(operator(host, rank, meaning)).
holds_template(postulate(name, meaning)).

template(scope, "what an operator wraps").
template(true, "nothing").
template(false, "what cannot be").
template(meaning(host), "another host's meaning").
template(conditions(host), "another host's conditions, without its operators").
template(over(host, meaning), "the meaning inside that host's operators").
template(with(old, new, meaning), "the meaning with one variable for another").
template(p(symbol, terms),
         "an atom, on variables, numbers, f(Sort, Name, Terms), sum, times and count(X, Body)").
template(eq(term, term), "the two are one").
template(less(term, term), "the first number is the smaller").
template(leq(term, term), "the first number is not the larger").
template(exists(term), "the thing exists at the time in question").
template(and(meanings), "all of them").
template(or(meanings), "one of them at least").
template(not(meaning), "negation").
template(if(meaning, meaning), "a conditional, whose first part's referents the second can use").
template(quant(quantifier, variable, meaning, meaning),
         "a restriction and a scope under a, every, no, notevery, most, many, few, at_least(N), \c
          at_most(N), exactly(N), more_than(N), fewer_than(N), the(Number), name(N), \c
          constant(C) or pronoun(Traits)").
template(embedding(class, monotonicity, event, meaning, meaning),
         "the event, so described, holds a content in a context of its own").
template(presuppose(meaning, meaning), "the second, with the first projected").
template(commit(meaning, meaning), "the second, whose speaker also commits to the first").
template(convey(meaning, meaning), "as commit in a premise; only the second in a hypothesis").
template(postulate(name, meaning), "an axiom that is true by meaning, or assumed(Name, Words)").
template(members(variable, meaning), "the meaning, of each name that a plural pronoun stands for").
template(at(tense, meaning), "a state at that time").
template(traits(variable, traits), "number, gender, kind and avoid(Y), for reference").

rank("clause", "-5", "a phrase that no rule understands, before the verb").
rank("clause", "-4", "the source of a report: according to Ann").
rank("clause", "between 0 and 1", "a fronted clause").
rank("clause", "a word's position", "that word's phrase, negation or adverb: surface scope").
rank("clause", "the subject's position + 0.1", "whatever needs the subject; see inside_subject").
rank("phrase", "-3", "a negation: not every dog").
rank("phrase", "-2", "an owner: every pilot's plane").
rank("phrase", "-1", "an adverb on the quantity: almost every dog").
rank("phrase", "10", "the noun's own quantifier").
rank("sentence", "0", "a question or an order").
