:- use_module(library(plunit)).
:- use_module(afazio(rewriting/constituents)).
:- use_module(afazio(rewriting/grammar)).
:- use_module(afazio(rewriting/graph)).

:- begin_tests(constituents).

load(Words) :-
    findall([Index, Form, Form, Class, xx, [], Head, Relation, ''],
            nth1(Index, Words, Form/Class/Head/Relation),
            Tokens),
    load_grammar([], Grammar),
    load_graph(Grammar, [ud, Tokens], _).

phrases(Phrases) :-
    findall(Category-Words, constituent(_, Category, Words), Found),
    msort(Found, Phrases).

test(clause, Phrases == [np-[1, 2], np-[5], pp-[4, 5], s-[1, 2, 3, 4, 5], vp-[3, 4, 5]]) :-
    load([the/det/2/det, dog/noun/3/nsubj, sat/verb/0/root, on/adp/5/case, it/pron/3/obl]),
    phrases(Phrases).

test(copula, Phrases == [np-[1], np-[4], pp-[3, 4], s-[1, 2, 3, 4], vp-[2, 3, 4]]) :-
    load([ann/propn/4/nsubj, (is)/aux/4/cop, in/adp/4/case, rome/propn/0/root]),
    phrases(Phrases).

test(enhanced_edges_are_no_daughters, Phrases == [np-[1, 2], vp-[2]]) :-
    load([dogs/noun/0/root, barking/verb/1/acl]),
    add_fact(edge(2, nsubj, 1), _),
    add_fact(enhanced(2, 1), _),
    phrases(Phrases).

:- end_tests(constituents).
