% The facts of the semantics stage. docs/rules.md explains hosts and templates.
%
% The hosts are: sentence; clause(W); description(W), what holds of x(W); manner(W), what an
% adverb says of e(W); referent(N), a description with its traits; phrase(N), the noun phrase as a
% quantifier; argument(N), that phrase with its conjuncts.

% The fragments that are composed into the meaning.
fact says(term, term), operator(term, term, term), postulate(term, term).

% used(W): a rule has accounted for the word. Specific rules run first, and general ones leave
% used words alone. What is unused at the end becomes opaque.
fact used(node).

% head(W): the word has hosts of its own, and the meaning must reach one of them.
% swallowed(W): another word's rule has given its whole meaning, so it is used and no head.
% silent(W): it is left out of the text of an opaque unit.
fact head(node), swallowed(node), silent(node).

% What a word heads. A predicate noun heads both a clause and a noun phrase.
fact clause_head(node), noun_head(node), eventive(node).

% described(W): its own lemma has been given a meaning. predicated(C): the clause has its core.
fact described(node), predicated(node).

% quantifier(Noun, Q): its phrase is quant(Q, ...); with `special`, a rule wrote the operator.
fact quantifier(node, term).

fact clause_tense(node, one_of([past, present, future])).
fact subject_rank(node, term).
fact numeral_value(node, term).

% embeds(Predicate, Clause, Symbol, Class, Monotonicity): the predicate's clausal complement.
fact embeds(node, node, term, term, term).

% conjoined(First, Level, Connective): how the conjuncts of First combine.
% conjunct(First, Level, Later): one of them.
fact conjoined(node, one_of([clause, argument, description, manner]), one_of([and, or, nor])).
fact conjunct(node, one_of([clause, argument, description, manner]), node).
