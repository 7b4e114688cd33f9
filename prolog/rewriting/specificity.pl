:- module(specificity,
          [ by_specificity/3,           % +Schema, +Rules, -Ordered
            specificity_lattice/4       % +Schema, +Rules, -Classes, -Covers
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(rule_sets, []).
:- use_module(rule_language/schema).
:- use_module(subsumption).

/** <module> The order of rules by specificity, as subsumption.pl decides it */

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

%!  by_specificity(+Schema, +Rules, -Ordered) is det.
%
%   Every rule of Ordered comes before those that are strictly more general.
%
%   A more specific rule has at least as many conditions, and if it has no more
%   they are of the same kinds. So only rules with the same kinds are compared,
%   and the time grows almost linearly with the number of rules.

by_specificity(Schema, Rules, Ordered) :-
    findall(Kinds-(Index-Shape),
            ( nth1(Index, Rules, Rule),
              rule_shape(Schema, Rule, Shape),
              shape_kinds(Shape, Kinds)
            ),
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
    findall(Name-Shape,
            ( member(Rule, Ordered), arg(1, Rule, Name), rule_shape(Schema, Rule, Shape) ),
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
    shape_kinds(Shape, Kinds),
    shape_kinds(Other, Kinds),
    shape_subsumes(Shape, Other),
    shape_subsumes(Other, Shape).
