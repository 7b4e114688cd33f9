% Each stage's own strategy.pl says what it runs.

stage order([syntax, verbs, nouns, semantics]).
