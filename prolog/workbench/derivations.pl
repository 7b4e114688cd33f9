:- module(derivations,
          [ why/1,                      % ?Fact
            why/2,                      % ?Fact, -Tree
            step/1,                     % ?Number
            step/4,                     % ?Number, ?Rule, ?Added, ?Deleted
            derivation/0
          ]).

/** <module> How the rules arrived at the current sentence's facts */

:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [last/2, list_to_set/2, member/2]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module(fragments, [composed_from/2]).
:- use_module(naming, [named_fact/2]).
:- use_module(session, [found/1]).

%!  why(?Fact, -Tree) is nondet.
%
%   Fact holds, for the reasons in Tree. That is `by(Rule, Fact, Trees)`, with
%   a tree for each fact that the rule matched; `parsed(Fact)`; `lexicon(Fact)`;
%   or `above(Fact)` where an earlier branch has the reasons. For a formula, a polarity or a flat
%   literal it is `composed(Fact, Trees)`, with a tree for each fragment.

why(Fact, Tree) :-
    (   nonvar(Fact), Fact = dependency(Head, Relation, Word)
    ->  why(edge(Head, Relation, Word), Tree)
    ;   found(fact(Stored)),
        named_fact(Stored, Fact)
    *-> reasons(inf, Stored, Tree, [], _)
    ;   composed_from(Fact, Fragments),
        foldl(reasons(inf), Fragments, Trees, [], _),
        Tree = composed(Fact, Trees)
    ).

% Seen holds the steps already unfolded, without which a tree can be exponential.
reasons(Before, Stored, Tree, Seen0, Seen) :-
    findall(Number-Rule-Matched,
            ( found(step(Number, Rule, Matched, Added, _)),
              Number < Before,
              memberchk(Stored, Added)
            ),
            Steps),
    named_fact(Stored, Fact),
    (   last(Steps, Number-Rule-Matched)
    ->  (   memberchk(Number-Stored, Seen0)
        ->  Tree-Seen = above(Fact)-Seen0
        ;   Tree = by(Rule, Fact, Trees),
            list_to_set(Matched, Grounds),
            foldl(reasons(Number), Grounds, Trees, [Number-Stored|Seen0], Seen)
        )
    ;   Seen = Seen0,
        (   Stored = lexicon(_) -> Tree = Stored ; Tree = parsed(Fact) )
    ).

%!  why(?Fact) is semidet.
%
%   Print the tree of the first fact that unifies with Fact.

why(Fact) :-
    once(why(Fact, Tree)),
    print_tree('', '', Tree).

print_tree(Branch, Indent, Tree) :-
    tree_parts(Tree, Fact, Source, Trees),
    (   Tree = composed(_, _) -> format(atom(Text), "~p", [Fact]) ; term_text(Fact, Text) ),
    format("~w~w", [Branch, Text]),
    ansi_format([fg(cyan)], "  ~w", [Source]),
    nl,
    print_branches(Trees, Indent).

print_branches([], _).
print_branches([Tree|Trees], Indent) :-
    (   Trees == [] -> Fork-Stem = '`- '-'   ' ; Fork-Stem = '|- '-'|  ' ),
    atom_concat(Indent, Fork, Branch),
    atom_concat(Indent, Stem, Deeper),
    print_tree(Branch, Deeper, Tree),
    print_branches(Trees, Indent).

tree_parts(by(Rule, Fact, Trees), Fact, Source, Trees) :-
    atom_concat('by ', Rule, Source).
tree_parts(composed(Fact, Trees), Fact, 'composed from', Trees).
tree_parts(parsed(Fact), Fact, 'from the parser', []).
tree_parts(lexicon(Fact), Fact, 'from the lexicon', []).
tree_parts(above(Fact), Fact, 'as above', []).

%!  step(?Number, ?Rule, ?Added, ?Deleted) is nondet.
%
%   The applications of rules, in the order in which they happened.

step(Number, Rule, Added, Deleted) :-
    found(step(Number, Rule, _, New, Old)),
    maplist(named_fact, New, Added),
    maplist(named_fact, Old, Deleted).

%!  step(?Number) is nondet.
%
%   Print a step with the facts that it matched and, on backtracking, the next.

step(Number) :-
    found(step(Number, Rule, Matched, Added, Deleted)),
    list_to_set(Matched, Grounds),
    print_step(Number, Rule, [' '-Grounds, (-)-Deleted, (+)-Added]).

%!  derivation is det.
%
%   Print what every step deleted and added.

derivation :-
    forall(found(step(Number, Rule, _, Added, Deleted)),
           print_step(Number, Rule, [(-)-Deleted, (+)-Added])).

print_step(Number, Rule, Groups) :-
    ansi_format([bold], "~d. ~w", [Number, Rule]),
    nl,
    forall(( member(Sign-Facts, Groups), member(Stored, Facts) ),
           ( named_fact(Stored, Fact), term_text(Fact, Text), format("   ~w ~w~n", [Sign, Text]) )).
