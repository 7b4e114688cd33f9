:- module(constituents,
          [ constituent/3,              % ?Head, ?Category, ?Words
            constituent_tree/1          % -Tree
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(dependencies).
:- use_module(graph).

/** <module> Phrases, projected on demand from the basic dependencies

The graph must have passed the syntax stage. A tree is `phrase(Category, Head,
Children)` or `word(Index, Spelling)`. A word projects its own phrase, and
around it one more for each kind of dependent that stands outside that phrase:
a copula, a subject, a preposition, a subordinator.
*/

%!  constituent(?Head, ?Category, ?Words:list) is nondet.
%
%   Words, in order, form a phrase of Category whose content word is Head.

constituent(Head, Category, Words) :-
    constituent_tree(Tree),
    subtree(Tree, Phrase),
    Phrase = phrase(Category, Head, _),
    findall(Word, subtree(Phrase, word(Word, _)), Found),
    sort(Found, Words).

subtree(Tree, Tree).
subtree(phrase(_, _, Children), Subtree) :-
    member(Child, Children),
    subtree(Child, Subtree).

%!  constituent_tree(-Tree) is semidet.
%
%   Tree covers the sentence in the graph; fails if there is none.

constituent_tree(Tree) :-
    once(basic_edge(0, root, Root)),
    projection(Root, Tree).

projection(Head, Tree) :-
    findall(Relation-Dependent, basic_edge(Head, Relation, Dependent), Dependents),
    map_list_to_pairs(layer(Head), Dependents, Layered),
    keysort(Layered, Sorted),
    group_pairs_by_key(Sorted, Layers),
    once(holds(spelling(Head, Spelling))),
    (   own_category(Head, Category)
    ->  ( selectchk(0-Own, Layers, Outer) -> true ; Own = [], Outer = Layers ),
        phrase_over(Head, Category, Own, word(Head, Spelling), Inner)
    ;   Outer = Layers,
        Inner = word(Head, Spelling)
    ),
    foldl(wrap(Head), Outer, Inner, Tree).

wrap(Head, Layer-Dependents, Inner, Tree) :-
    nth0(Layer, [x, pp, vp, s, sbar], Category),
    phrase_over(Head, Category, Dependents, Inner, Tree).

phrase_over(Head, Category, Dependents, Inner, phrase(Category, Head, Children)) :-
    findall(Dependent-Tree, ( member(_-Dependent, Dependents), projection(Dependent, Tree) ),
            Pairs),
    keysort([Head-Inner|Pairs], Sorted),
    pairs_values(Sorted, Children).

% A dependent lies at least as far out as any that stands between it and the head.
layer(Head, _-Dependent, Layer) :-
    findall(Own,
            ( basic_edge(Head, Relation, Other),
              ( between(Dependent, Head, Other) ; between(Head, Dependent, Other) ),
              own_layer(Head, Relation, Other, Own)
            ),
            Layers),
    max_list(Layers, Layer).

own_layer(Head, Relation, Dependent, Layer) :-
    relation_base(Relation, Base),
    (   Relation == case, Dependent < Head -> Layer = 1
    ;   Base == cop -> Layer = 2
    ;   memberchk(Base, [nsubj, csubj, expl]) -> Layer = 3
    ;   Base == punct, basic_edge(0, root, Head), basic_edge(Head, Other, _),
        relation_base(Other, nsubj) -> Layer = 3
    ;   Base == mark -> Layer = 4
    ;   Layer = 0
    ).

own_category(Word, Category) :-
    holds(pos(Word, Class)),
    memberchk(Class-Category,
              [noun-np, propn-np, pron-np, num-np, verb-vp, aux-vp, adj-adjp, adv-advp]),
    \+ ( basic_edge(_, Relation, Word),
         relation_base(Relation, Base),
         memberchk(Base, [aux, cop, det, fixed, flat]),
         \+ basic_edge(Word, _, _)
       ),
    !.
