:- module(subsumption,
          [ rule_shape/3,               % +Schema, +Rule, -Shape
            shape_kinds/2,              % +Shape, -Kinds
            shape_subsumes/2            % +General, +Specific
          ]).

/** <module> Whether one rule matches all that another does

A rule is at least as specific as another when the other matches the smallest
graph that it matches itself. That graph is the rule's own conditions, with a
constant for each variable. A named pattern counts as one fact, not unfolded.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(graph, [feature/1]).
:- use_module(rule_language/conditions, [arrow/4, as_list/2]).
:- use_module(rule_language/reader, [conjuncts/2]).
:- use_module(rule_language/schema).

%!  shape_kinds(+Shape, -Kinds) is det.
%
%   Kinds has the kind of each condition, sorted.

shape_kinds(shape(Kinds, _, _, _, _), Kinds).

%!  rule_shape(+Schema, +Rule, -Shape) is det.
%
%   Shape is what shape_subsumes/2 needs of Rule.

% Nodes must be distinct, and Graph is ground.
rule_shape(Schema, Rule, shape(Kinds, Pattern, Nodes, Exceptions, Graph)) :-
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
    feature(Condition),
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

%!  shape_subsumes(+General, +Specific) is semidet.
%
%   General matches the smallest graph that Specific matches.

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
