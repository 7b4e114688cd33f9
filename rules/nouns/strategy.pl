% The nouns stage: the roles of nominalisations and of other nouns that take arguments.

stage nouns runs [
    file(nouns/predicates),
    file(nouns/readings),
    file(nouns/roles),
    file(nouns/support),
    file(nouns/incorporated)
].
