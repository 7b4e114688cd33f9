:- module(graph,
          [ load_graph/1,               % +Analysis
            holds/1,                    % ?Fact
            add_fact/2,                 % +Fact, -Replaced
            delete_fact/1,              % +Fact
            fact_goal/2,                % +Fact, -Goal
            feature/1,                  % ?Fact
            relation_base/2,            % +Relation, -Base
            record_step/4,              % +Rule, +Matched, +Added, +Deleted
            step/4,                     % ?Rule, ?Matched, ?Added, ?Deleted
            derived_by/3,               % ?Fact, ?Rule, ?Matched
            undo_steps/1                % +Count
          ]).
:- use_module(library(lists)).
:- use_module(library(apply)).

/** <module> The graph of the sentence being rewritten

Words are nodes, numbered from 1. A fact is an edge, `edge(Head, Relation,
Dependent)`, a feature of a word, such as `lemma(Word, Lemma)`, or any ground
term that a rule adds. Each thread holds one sentence at a time.
*/

:- thread_local
    word/8,                             % Index, Form, Lemma, Pos, Tag, Entity, Spelling, Morphology
    arc/4,                              % Head, BaseRelation, Dependent, Relation
    fact/1,
    logged/4.                           % Rule, Matched, Added, Deleted; the latest first

%!  load_graph(+Analysis) is det.
%
%   Forget the previous sentence and load Analysis, a list `[Scheme, Tokens]`,
%   which may go on with `[sealed, Word]` for each phrase that is to be opaque.

load_graph([Scheme, Tokens|Given]) :-
    retractall(word(_, _, _, _, _, _, _, _)),
    retractall(arc(_, _, _, _)),
    retractall(fact(_)),
    retractall(logged(_, _, _, _)),
    assertz(fact(scheme(Scheme))),
    forall(member([sealed, Word], Given), assertz(fact(sealed(Word)))),
    maplist(load_token, Tokens).

load_token([Index, Spelling, Lemma0, Pos0, Tag0, Morphology, Head, Relation0, Entity0]) :-
    downcase_atom(Spelling, Form),
    downcase_atom(Lemma0, Lemma),
    downcase_atom(Pos0, Pos),
    downcase_atom(Tag0, Tag),
    downcase_atom(Entity0, Entity),
    downcase_atom(Relation0, Relation),
    relation_base(Relation, Base),
    assertz(word(Index, Form, Lemma, Pos, Tag, Entity, Spelling, Morphology)),
    assertz(arc(Head, Base, Index, Relation)).

%!  relation_base(+Relation, -Base) is det.
%
%   Base is Relation without its subtypes.

relation_base(Relation, Base) :-
    (   sub_atom(Relation, Length, _, _, :)
    ->  sub_atom(Relation, 0, Length, _, Base)
    ;   Base = Relation
    ).

%!  feature(?Fact) is nondet.
%
%   Fact is a feature of which every word has exactly one value.

feature(Fact) :-
    feature_word(Fact, _, _).

feature_word(form(W, V),     2, word(W, V, _, _, _, _, _, _)).
feature_word(lemma(W, V),    3, word(W, _, V, _, _, _, _, _)).
feature_word(pos(W, V),      4, word(W, _, _, V, _, _, _, _)).
feature_word(tag(W, V),      5, word(W, _, _, _, V, _, _, _)).
feature_word(entity(W, V),   6, word(W, _, _, _, _, V, _, _)).
feature_word(spelling(W, V), 7, word(W, _, _, _, _, _, V, _)).

%!  fact_goal(+Fact, -Goal) is det.
%
%   Goal finds Fact in the store directly; compiled rules are made of these.

fact_goal(edge(Head, Relation, Dependent), graph:arc(Head, _, Dependent, Relation)) :- !.
fact_goal(morph(Word, Key, Value), graph:morphology(Word, Key, Value)) :- !.
fact_goal(Fact, graph:Word) :- feature_word(Fact, _, Word), !.
fact_goal(Fact, graph:fact(Fact)).

:- public morphology/3.
morphology(Word, Key, Value) :-
    word(Word, _, _, _, _, _, _, Pairs),
    member(Pair, Pairs),
    downcase_atom(Pair, Lower),
    atomic_list_concat([Key0, Value0], =, Lower),
    Key = Key0,
    Value = Value0.

%!  holds(?Fact) is nondet.
%
%   Fact is in the graph.

holds(Fact) :-
    var(Fact),
    !,
    (   ( feature(Fact) ; Fact = morph(_, _, _) ; Fact = edge(_, _, _) ),
        holds(Fact)
    ;   fact(Fact)
    ).
holds(Fact) :-
    fact_goal(Fact, Goal),
    call(Goal).

%!  add_fact(+Fact, -Replaced:list) is semidet.
%
%   Add Fact; fail if it holds already. Replaced has a feature's old value.

add_fact(edge(Head, Relation, Dependent), []) :-
    !,
    \+ arc(Head, _, Dependent, Relation),
    relation_base(Relation, Base),
    assertz(arc(Head, Base, Dependent, Relation)).
add_fact(Fact, [OldFact]) :-
    feature_word(Fact, Position, _),
    !,
    Fact =.. [Name, Index, Value],
    OldFact =.. [Name, Index, OldValue],
    feature_word(OldFact, _, Word),
    once(Word),
    OldValue \== Value,
    once(retract(Word)),
    setarg(Position, Word, Value),
    assertz(Word).
add_fact(Fact, []) :-
    \+ fact(Fact),
    assertz(fact(Fact)).

%!  delete_fact(?Fact) is nondet.
%
%   Delete each edge or added fact that unifies with Fact.

delete_fact(edge(Head, Relation, Dependent)) :-
    !,
    retract(arc(Head, _, Dependent, Relation)).
delete_fact(Fact) :-
    retract(fact(Fact)).

%!  record_step(+Rule, +Matched, +Added, +Deleted) is det.
%
%   Log one application of Rule. Matched may be a nested list.

record_step(Rule, Matched, Added, Deleted) :-
    asserta(logged(Rule, Matched, Added, Deleted)).

%!  step(?Rule, ?Matched, ?Added, ?Deleted) is nondet.
%
%   The applications of rules to this sentence, in the order they happened.

step(Rule, Matched, Added, Deleted) :-
    findall(s(Rule, Nested, Added, Deleted), logged(Rule, Nested, Added, Deleted), Latest),
    reverse(Latest, Steps),
    member(s(Rule, Nested, Added, Deleted), Steps),
    flatten(Nested, Matched).

%!  derived_by(?Fact, ?Rule, ?Matched) is nondet.
%
%   Rule added Fact on matching the facts in Matched.

derived_by(Fact, Rule, Matched) :-
    step(Rule, Matched, Added, _),
    member(Fact, Added).

%!  undo_steps(+Count) is det.
%
%   Take back the last Count steps.

undo_steps(0) :- !.
undo_steps(Count) :-
    once(retract(logged(_, _, Added, Deleted))),
    forall(member(Fact, Added), forall(delete_fact(Fact), true)),
    forall(member(Fact, Deleted), ignore(add_fact(Fact, _))),
    Left is Count - 1,
    undo_steps(Left).
