:- module(graph,
          [ load_graph/3,               % +Grammar, +Analysis, -Graph
            current_graph/1,            % -Graph
            keep_graph/0,
            layout_clauses/2,           % +Kinds, -Clauses
            table_place/2,              % +Number, -Place
            holds/1,                    % ?Fact
            holding/2,                  % +Pattern, -Facts
            held/2,                     % +Graph, +Fact
            place/2,                    % ?Part, ?Place
            relation_bit/2,             % +BaseRelation, -Bit
            feature_values/3,           % +Graph, +Feature, -Values
            word/2,                     % +Graph, ?Word
            add_fact/2,                 % +Fact, -Replaced
            add_fact/4,                 % +Kind, +Fact, +Graph, -Replaced
            delete_fact/1,              % +Fact
            feature/1,                  % ?Fact
            relation_base/2,            % +Relation, -Base
            record_step/2,              % +Graph, +Step
            step/4                      % ?Rule, ?Matched, ?Added, ?Deleted
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../runtime/tables').

:- set_prolog_flag(optimise, true).

/** <module> The graph of the sentence being rewritten

Words are nodes, numbered from 1. A fact is an edge, `edge(Head, Relation,
Dependent)`, a feature of a word, such as `lemma(Word, Lemma)`, or any ground
term that a rule adds. Each thread holds one sentence at a time.

The graph is one term that changes in place, so backtracking undoes a change.
Each feature is an array, and each kind of fact has a table of `tables.pl`.
*/

%!  place(?Part, ?Place) is nondet.
%
%   The places in the graph. The grammar's kinds of fact follow them.

place(grammar, 1).
place(steps, 2).                        % the latest first
place(empty, 3).                        % a ByNode without facts
place(morph, 4).
place(arcs, 5).                         % of arc(Head, BaseRelation, Dependent, Relation, Bit)
place(arcs_by_dependent, 6).            % a ByNode
place(form, 7).
place(lemma, 8).
place(pos, 9).
place(tag, 10).
place(entity, 11).
place(spelling, 12).
place(last, 12).

goal_expansion(place(Name, Place), Place = Number) :-
    atom(Name),
    place(Name, Number).
goal_expansion(part(Name, Graph, Part), arg(Place, Graph, Part)) :-
    place(Name, Place).
goal_expansion(set_part(Name, Graph, Part), setarg(Place, Graph, Part)) :-
    place(Name, Place).

%!  layout_clauses(+Tables:list, -Clauses) is det.
%
%   Tables has `Name/Arity-Place` for each kind of fact. A grammar needs these
%   Clauses to have graphs.

layout_clauses(Tables, [no_tables(Nothing)|Clauses]) :-
    findall([], member(_, Tables), Nothing),
    findall(place(Fact, Place),
            ( member(Name/Arity-Place, Tables), functor(Fact, Name, Arity) ),
            Clauses).

%!  table_place(+Number, -Place) is det.
%
%   Place holds the table of that kind of fact.

table_place(Number, Place) :-
    place(last, Last),
    Place is Last + Number.

%!  load_graph(+Grammar, +Analysis, -Graph) is det.
%
%   Graph holds Analysis, and is the current graph until Prolog backtracks.
%   Analysis is a list `[Scheme, Tokens]`, which may go on with `[sealed, Word]`
%   for each phrase that is to be opaque.

load_graph(Grammar, [Scheme, Tokens|Given], Graph) :-
    columns(Tokens, Morphs, Arcs, Forms, Lemmas, Classes, Tags, Entities, Spellings, Nothing),
    arrays([[[]|Nothing], Morphs, Forms, Lemmas, Classes, Tags, Entities, Spellings],
           [Empty, Morph, Form, Lemma, Class, Tag, Entity, Spelling]),
    duplicate_term(Empty, ByDependent),
    once(Grammar:no_tables(Tables)),
    Graph =.. [ graph, Grammar, [], Empty, Morph, [], ByDependent,
                Form, Lemma, Class, Tag, Entity, Spelling
              | Tables
              ],
    b_setval(afazio_graph, Graph),
    add_arcs(Arcs, Graph),
    add_fact(scheme(Scheme), _),
    maplist(add_given, Given).

columns([], [], [], [], [], [], [], [], [], []).
columns([[Index, Spelling, Lemma0, Class0, Tag0, Morph, Head, Relation0, Entity0]|Tokens],
        [Morph|Morphs], [Arc|Arcs], [Form|Forms], [Lemma|Lemmas],
        [Class|Classes], [Tag|Tags], [Entity|Entities], [Spelling|Spellings], [[]|Nothing]) :-
    downcase_atom(Spelling, Form),
    (   Lemma0 == Spelling -> Lemma = Form ; downcase_atom(Lemma0, Lemma) ),
    downcase_atom(Class0, Class),
    downcase_atom(Tag0, Tag),
    (   Entity0 == '' -> Entity = '' ; downcase_atom(Entity0, Entity) ),
    downcase_atom(Relation0, Relation),
    new_arc(Head, Relation, Index, Arc),
    columns(Tokens, Morphs, Arcs, Forms, Lemmas, Classes, Tags, Entities, Spellings, Nothing).

arrays([], []).
arrays([Values|Lists], [Array|Arrays]) :-
    compound_name_arguments(Array, array, Values),
    arrays(Lists, Arrays).

add_arcs([], _).
add_arcs([Arc|Arcs], Graph) :-
    add_arc(Arc, Graph),
    add_arcs(Arcs, Graph).

add_given([Name|Arguments]) :-
    Fact =.. [Name|Arguments],
    ignore(add_fact(Fact, _)).

%!  current_graph(-Graph) is semidet.

current_graph(Graph) :-
    nb_current(afazio_graph, Graph),
    Graph \== [].

%!  keep_graph is det.
%
%   The current graph stays so after backtracking.

keep_graph :-
    b_getval(afazio_graph, Graph),
    nb_setval(afazio_graph, Graph).

%!  relation_base(+Relation, -Base) is det.
%
%   Base is Relation without its subtypes.

relation_base(Relation, Base) :-
    (   sub_atom_icasechk(Relation, Length, :)
    ->  sub_atom(Relation, 0, Length, _, Base)
    ;   Base = Relation
    ).

%!  feature(?Fact) is nondet.
%
%   Fact is a feature of which every word has exactly one value.

feature(form(_, _)).
feature(lemma(_, _)).
feature(pos(_, _)).
feature(tag(_, _)).
feature(entity(_, _)).
feature(spelling(_, _)).

%!  relation_bit(+BaseRelation, -Bit) is det.
%
%   Bit is a small integer that few other relations have, by which a search passes over most edges.

relation_bit(Base, Bit) :-
    term_hash(Base, Hash),
    Bit is 1 << (Hash mod 53).

new_arc(Head, Relation, Dependent, arc(Head, Base, Dependent, Relation, Bit)) :-
    relation_base(Relation, Base),
    relation_bit(Base, Bit).

%!  feature_values(+Graph, +Feature, -Values) is det.
%
%   Values is the set of the words' values of Feature, or with `relation` of the edges' relations.

feature_values(Graph, Feature, Values) :-
    (   Feature == relation
    ->  part(arcs, Graph, Table),
        (   Table = table(Arcs, _, _) -> relations(Arcs, All) ; All = [] )
    ;   place(Feature, Place),
        arg(Place, Graph, Array),
        compound_name_arguments(Array, _, All)
    ),
    sort(All, Values).

relations([], []).
relations([arc(_, _, _, Relation, _)|Arcs], [Relation|Relations]) :-
    relations(Arcs, Relations).

%!  word(+Graph, ?Word) is nondet.

word(Graph, Word) :-
    part(form, Graph, Forms),
    value(Forms, Word, _).

:- public arc/6, morphology/4.

value(Values, Word, Value) :-
    (   integer(Word)
    ->  arg(Word, Values, Found),
        Found = Value
    ;   var(Word),
        arg(Word, Values, Value)
    ).

morphology(Graph, Word, Key, Value) :-
    part(morph, Graph, Values),
    value(Values, Word, Pairs),
    member(Pair, Pairs),
    downcase_atom(Pair, Lower),
    atomic_list_concat([Key0, Value0], =, Lower),
    Key = Key0,
    Value = Value0.

% Mask has the bits of the relations that may be found.
arc(Graph, Mask, Head, Base, Dependent, Relation) :-
    (   integer(Dependent), part(arcs_by_dependent, Graph, Array), arg(Dependent, Array, Own)
    ->  marked(Own, Mask, Head, Base, Dependent, Relation)
    ;   part(arcs, Graph, Table),
        Table = table(All, _, ByNode),
        (   integer(Head), arg(Head, ByNode, Below)
        ->  marked(Below, Mask, Head, Base, Dependent, Relation)
        ;   marked(All, Mask, Head, Base, Dependent, Relation)
        )
    ).

marked([Arc|Arcs], Mask, Head, Base, Dependent, Relation) :-
    arg(5, Arc, Bit),
    (   Bit /\ Mask =:= 0
    ->  marked(Arcs, Mask, Head, Base, Dependent, Relation)
    ;   Arcs == []
    ->  Arc = arc(Head, Base, Dependent, Relation, _)
    ;   (   Arc = arc(Head, Base, Dependent, Relation, _)
        ;   marked(Arcs, Mask, Head, Base, Dependent, Relation)
        )
    ).

%!  holds(?Fact) is nondet.
%
%   Fact is in the current graph.

holds(Fact) :-
    current_graph(Graph),
    (   nonvar(Fact)
    ->  true
    ;   (   feature(Fact)
        ;   Fact = morph(_, _, _)
        ;   Fact = edge(_, _, _)
        ;   part(grammar, Graph, Grammar),
            Grammar:place(Fact, _)
        )
    ),
    held(Graph, Fact).

%!  holding(+Pattern, -Facts) is det.
%
%   Facts are those of the current graph that match Pattern, a declared fact.

holding(Pattern, Facts) :-
    b_getval(afazio_graph, Graph),
    (   fact_place(Pattern, Graph, Place)
    ->  arg(Place, Graph, Table),
        matching_rows(Table, Pattern, Facts)
    ;   Facts = []
    ).

%!  held(+Graph, +Fact) is nondet.
%
%   Fact is in Graph.

held(Graph, edge(Head, Relation, Dependent)) :-
    !,
    arc(Graph, -1, Head, _, Dependent, Relation).
held(Graph, morph(Word, Key, Value)) :-
    !,
    morphology(Graph, Word, Key, Value).
held(Graph, Fact) :-
    fact_place(Fact, Graph, Place),
    arg(Place, Graph, Part),
    row_key(Fact, Key),
    (   feature(Fact)
    ->  arg(2, Fact, Value),
        value(Part, Key, Value)
    ;   row(Part, Key, Fact)
    ).

fact_place(Fact, Graph, Place) :-
    (   feature(Fact)
    ->  functor(Fact, Feature, _),
        place(Feature, Place)
    ;   part(grammar, Graph, Grammar),
        Grammar:place(Fact, Place)
    ->  true
    ).

%!  add_fact(+Fact, -Replaced:list) is semidet.
%!  add_fact(+Kind, +Fact, +Graph, -Replaced:list) is semidet.
%
%   Add Fact; fail if it holds already. Replaced has a feature's old value.
%   Kind is `edge`, `feature`, or the place of a table.

add_fact(Fact, Replaced) :-
    b_getval(afazio_graph, Graph),
    (   Fact = edge(_, _, _)
    ->  add_fact(edge, Fact, Graph, Replaced)
    ;   feature(Fact)
    ->  add_fact(feature, Fact, Graph, Replaced)
    ;   fact_place(Fact, Graph, Place)
    ->  add_fact(Place, Fact, Graph, Replaced)
    ;   Replaced = []                   % no rule could match it
    ).

add_fact(Kind, Fact, Graph, Replaced) :-
    (   integer(Kind)
    ->  Replaced = [],
        part(empty, Graph, Empty),
        add_row(Kind, Graph, Fact, Empty)
    ;   Fact = edge(Head, Relation, Dependent)
    ->  Replaced = [],
        new_arc(Head, Relation, Dependent, Arc),
        add_arc(Arc, Graph)
    ;   Fact =.. [Feature, Word, Value],
        place(Feature, Place),
        arg(Place, Graph, Values),
        value(Values, Word, OldValue),
        OldValue \== Value,
        OldFact =.. [Feature, Word, OldValue],
        Replaced = [OldFact],
        setarg(Word, Values, Value)
    ).

add_arc(Arc, Graph) :-
    place(arcs, Place),
    part(empty, Graph, Empty),
    add_row(Place, Graph, Arc, Empty),
    part(arcs_by_dependent, Graph, ByDependent),
    Arc = arc(_, _, Dependent, _, _),
    file_row(Dependent, Arc, ByDependent).

%!  delete_fact(+Fact) is semidet.
%
%   Delete the edge or added fact Fact, which is ground; fail if it does not hold.

delete_fact(Fact) :-
    b_getval(afazio_graph, Graph),
    (   Fact = edge(Head, Relation, Dependent)
    ->  Arc = arc(Head, _, Dependent, Relation, _),
        part(arcs_by_dependent, Graph, ByDependent),
        unfile_row(Dependent, Arc, ByDependent),
        place(arcs, Place),
        delete_row(Place, Graph, Arc)
    ;   fact_place(Fact, Graph, Place),
        delete_row(Place, Graph, Fact)
    ).

%!  record_step(+Graph, +Step) is det.
%
%   Log `step(Rule, Matched, Added, Deleted)`. Matched may be a nested list.

record_step(Graph, Step) :-
    part(steps, Graph, Steps),
    set_part(steps, Graph, [Step|Steps]).

%!  step(?Rule, ?Matched, ?Added, ?Deleted) is nondet.
%
%   The applications of rules to this sentence, in the order they happened.

step(Rule, Matched, Added, Deleted) :-
    current_graph(Graph),
    part(steps, Graph, Latest),
    reverse(Latest, Steps),
    member(step(Rule, Nested, Added, Deleted), Steps),
    flatten(Nested, Matched).
