:- module(specificity,
          [ rule_subsumes/3,            % +Schema, +General, +Specific
            by_specificity/3,           % +Schema, +Rules, -Ordered
            specificity_lattice/4       % +Schema, +Rules, -Classes, -Covers
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(graph, []).
:- use_module(rule_sets, []).
:- use_module(rule_language/conditions, [arrow/4, as_list/2]).
:- use_module(rule_language/reader, [conjuncts/2]).
:- use_module(rule_language/schema).

/** <module> The order of rules by specificity

A rule is at least as specific as another when the other matches the smallest
graph that it matches itself. That graph is the rule's own conditions, with a
constant for each variable. A named pattern counts as one fact, not unfolded.
*/

rule_sets:specificity_order(Statements, Rules, Guarded) :-
    build_schema(Statements, Schema),
    by_specificity(Schema, Rules, Ordered),
    map_list_to_pairs(needed_facts(Schema), Ordered, Keyed),
    guarded(Keyed, Guarded).

needed_facts(Schema, Rule, Facts) :-
    arg(3, Rule, Conditions),
    findall(Name/Arity,
            ( member(Condition, Conditions),
              functor(Condition, Name, Arity),
              declaration(Schema, fact-(Name/Arity), _)
            ),
            Found),
    sort(Found, Facts).

% The rules that need a kind of fact go first, behind one test for it. A more specific rule needs
% all that a more general one does, so it still comes earlier.
guarded(Keyed, Strategy) :-
    (   findall(Fact, ( member(Facts-_, Keyed), member(Fact, Facts) ), Needed),
        msort(Needed, Sorted),
        clumped(Sorted, Counts),
        transpose_pairs(Counts, ByCount),
        last(ByCount, _-Name/Arity)
    ->  partition(needs(Name/Arity), Keyed, Needing, Others),
        maplist(satisfied(Name/Arity), Needing, Inner),
        functor(Guard, Name, Arity),
        Strategy = [when(Guard, Within)|Rest],
        guarded(Inner, Within),
        guarded(Others, Rest)
    ;   pairs_values(Keyed, Strategy)
    ).

needs(Fact, Facts-_) :-
    memberchk(Fact, Facts).

satisfied(Fact, Facts-Rule, Left-Rule) :-
    selectchk(Fact, Facts, Left).

%!  rule_subsumes(+Schema, +General, +Specific) is semidet.
%
%   The rule General matches the smallest graph that the rule Specific matches.

rule_subsumes(Schema, General, Specific) :-
    shape(Schema, General, Upper),
    shape(Schema, Specific, Lower),
    shape_subsumes(Upper, Lower).

%!  by_specificity(+Schema, +Rules, -Ordered) is det.
%
%   Every rule of Ordered comes before those that are strictly more general.
%
%   A more specific rule has at least as many conditions, and if it has no more
%   they are of the same kinds. So only rules with the same kinds are compared,
%   and the time grows almost linearly with the number of rules.

by_specificity(Schema, Rules, Ordered) :-
    findall(Kinds-(Index-Shape),
            ( nth1(Index, Rules, Rule), shape(Schema, Rule, Shape), arg(1, Shape, Kinds) ),
            Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Index-rank(Fewer, Above),
            ( member(Kinds-Peers, Groups),
              length(Kinds, Size),
              Fewer is -Size,
              member(Index-Shape, Peers),
              include(subsumed_peer(Shape), Peers, Below),
              length(Below, Above)
            ),
            Ranks),
    keysort(Ranks, InOrder),
    pairs_values(InOrder, Keys),
    pairs_keys_values(Ranked, Keys, Rules),
    keysort(Ranked, ByRank),
    pairs_values(ByRank, Ordered).

subsumed_peer(Shape, _-Peer) :-
    (   Peer == Shape -> true ; shape_subsumes(Shape, Peer) ).

%!  specificity_lattice(+Schema, +Rules, -Classes, -Covers) is det.
%
%   Classes are the lists of the names of equivalent Rules, most specific first.
%   Covers has General-Specific for each class directly above another; a class
%   is named after its first rule.

specificity_lattice(Schema, Rules, Classes, Covers) :-
    by_specificity(Schema, Rules, Ordered),
    findall(Name-Shape, ( member(Rule, Ordered), arg(1, Rule, Name), shape(Schema, Rule, Shape) ),
            Shapes),
    equivalence_classes(Shapes, Classes, Heads),
    findall(Name-Above,
            ( append(_, [Name-Shape|Later], Heads),
              findall(Other, ( member(Other-Upper, Later), shape_subsumes(Upper, Shape) ), Above)
            ),
            Ancestors),
    findall(General-Specific,
            ( member(Specific-Above, Ancestors),
              findall(Far, ( member(Near, Above), memberchk(Near-Higher, Ancestors),
                             member(Far, Higher) ),
                      Indirect),
              subtract(Above, Indirect, Direct),
              member(General, Direct)
            ),
            Covers).

equivalence_classes([], [], []).
equivalence_classes([Name-Shape|Shapes], [[Name|Names]|Classes], [Name-Shape|Heads]) :-
    partition(equivalent(Shape), Shapes, Same, Others),
    pairs_keys(Same, Names),
    equivalence_classes(Others, Classes, Heads).

equivalent(Shape, _-Other) :-
    arg(1, Shape, Kinds),
    arg(1, Other, Kinds),
    shape_subsumes(Shape, Other),
    shape_subsumes(Other, Shape).

% shape(Kinds, Pattern, Nodes, Exceptions, Graph): Nodes must be distinct, and Graph is ground.
shape(Schema, Rule, shape(Kinds, Pattern, Nodes, Exceptions, Graph)) :-
    copy_term(Rule, rule(_, _, Conditions, Negatives, _, _, _)),
    maplist(constraint(Schema), Conditions, Pattern),
    maplist(maplist(constraint(Schema)), Negatives, Exceptions),
    include(is_link, Pattern, Links),
    term_variables(Links, Nodes),
    maplist(kind, Pattern, Unsorted),
    msort(Unsorted, Kinds),
    copy_term(Pattern, Graph),
    numbervars(Graph, 0, _).

% A class is expanded to its members, and a relation to the path of its subtypes.
constraint(_, Condition, link(Head, Relations, Dependent)) :-
    arrow(Condition, Head, Written, Dependent),
    !,
    (   var(Written)
    ->  Relations = any
    ;   as_list(Written, List),
        maplist(relation_path, List, Relations)
    ).
constraint(Schema, Word is Written, among(pos, Word, Members)) :-
    !,
    as_list(Written, Classes),
    maplist(class_members(Schema), Classes, Nested),
    append(Nested, Found),
    sort(Found, Members).
constraint(Schema, (A ; B), either(Left, Right)) :-
    !,
    group(Schema, A, Left),
    group(Schema, B, Right).
constraint(Schema, not(Inner), absent(Group)) :-
    !,
    group(Schema, Inner, Group).
constraint(_, Condition, among(Feature, Word, Values)) :-
    Condition =.. [Feature, Word, Written],
    graph:feature(Condition),
    !,
    (   ground(Written) -> as_list(Written, List), sort(List, Values) ; Values = any ).
constraint(_, Condition, fact(Condition)).

group(Schema, Conjunction, Constraints) :-
    conjuncts(Conjunction, Conditions),
    maplist(constraint(Schema), Conditions, Constraints).

% A path covers the paths that extend it: its subtypes, and itself without subtypes.
relation_path(exactly(Written), Path) :-
    !,
    relation_path(Written, Steps),
    append(Steps, [exactly], Path).
relation_path(Written, Path) :-
    relation_name(Written, Name),
    atomic_list_concat(Path, :, Name).

is_link(link(_, _, _)).

kind(link(_, _, _), link).
kind(among(Feature, _, _), Feature).
kind(either(_, _), either).
kind(absent(_), absent).
kind(fact(Fact), Name) :-
    functor(Fact, Name, _).

shape_subsumes(shape(_, Pattern, Nodes, Exceptions, _), shape(_, _, _, _, Graph)) :-
    \+ \+ ( all_hold(Pattern, Graph),
            is_set(Nodes),
            \+ ( member(Exception, Exceptions), all_hold(Exception, Graph) )
          ).

all_hold([], _).
all_hold([Constraint|Constraints], Graph) :-
    holds_in(Constraint, Graph),
    all_hold(Constraints, Graph).

holds_in(link(Head, Allowed, Dependent), Graph) :-
    member(link(Head, Relations, Dependent), Graph),
    within(Relations, Allowed).
holds_in(among(Feature, Word, Allowed), Graph) :-
    member(among(Feature, Word, Values), Graph),
    within(Values, Allowed).
holds_in(either(Left, Right), Graph) :-
    (   member(either(Left, Right), Graph) ; all_hold(Left, Graph) ; all_hold(Right, Graph) ).
holds_in(absent(Group), Graph) :-
    \+ all_hold(Group, Graph).
holds_in(fact(Fact), Graph) :-
    member(fact(Fact), Graph).

within(Values, Allowed) :-
    (   Allowed == any -> true ; Values \== any, maplist(covered(Allowed), Values) ).

covered(Allowed, Value) :-
    member(Cover, Allowed),
    (   Cover == Value ; is_list(Cover), prefix(Cover, Value) ),
    !.
