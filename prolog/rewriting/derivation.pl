:- module(derivation,
          [ three_way_merge/4,          % +Base, +Variation, +Target, -Derived
            family_rule/3               % +Rule, -Family, -Variation
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(varnumbers)).
:- use_module(derived_examples).
:- use_module(rule_sets, []).
:- use_module(rule_language/conditions, [arrow/4]).
:- use_module(rule_language/reader, [rule_statement/3]).

/** <module> Deriving a family's variations from its base patterns

A family's rule adds `family(Head, Family, Variation)`. The variations `active`,
`passive` and `short_passive` are its base patterns. Any other variation that
is written for one family is derived for the rest, by a three-way merge of sets
of conditions. The nodes of different rules are identified by the relation that
links them to the head, so variables may have any names.

Two statements adjust the result: `lacks(Family, Variations)` and
`worded(RuleName, Example)`.
*/

base_variation(active).
base_variation(passive).
base_variation(short_passive).

rule_sets:extension_statement(lacks(_, _)).
rule_sets:extension_statement(worded(_, _)).

rule_sets:derived_rules(Statements, Rules) :-
    convlist(written_tree, Statements, Trees),
    partition(is_base, Trees, Bases, Written),
    convlist(with_source_base(Bases), Written, Sources),
    % A variation that several families spell out is derived from the first of them.
    map_list_to_pairs(source_variation, Sources, Keyed),
    sort(1, @<, Keyed, Distinct),
    pairs_values(Distinct, Models),
    findall(Term, ( member(statement(Term, _), Statements), rule_sets:extension_statement(Term) ),
            Adjustments),
    findall(Rule,
            ( member(Base-Model, Models),
              member(Target, Bases),
              wanted(Base, Model, Target, Written, Adjustments),
              derived_rule(Base, Model, Target, Adjustments, Rule)
            ),
            Rules).

%!  three_way_merge(+Base, +Variation, +Target, -Derived) is det.
%
%   Derived is ((Variation + Target) - Base) + (Base * Variation * Target), for
%   lists of ground terms taken as sets. Target's members come first.

three_way_merge(Base, Variation, Target, Derived) :-
    subtract(Base, Variation, Removed),
    subtract(Target, Removed, Kept),
    subtract(Variation, Base, Added),
    subtract(Added, Kept, New),
    append(Kept, New, Derived).

%!  family_rule(+Rule, -Family, -Variation) is semidet.
%
%   Rule is the given Variation of Family.

family_rule(rule(_, _, _, _, _, Additions, _), Family, Variation) :-
    once(( member(Addition, Additions),
           subsumes_term(family(_, _, _), Addition),
           Addition = family(_, Own, Kind),
           atom(Own),
           atom(Kind)
         )),
    Own-Kind = Family-Variation.

% A tree is tree(Family, Variation, Rule), where each variable of Rule is '$VAR'(Name).
written_tree(statement(Term, Where), tree(Family, Variation, Rule)) :-
    Term = rule(_),
    rule_statement(Term, Where, Read),
    family_rule(Read, Family, Variation),
    copy_term(Read, Rule),
    Rule = rule(_, _, Conditions, _, _, Additions, _),
    memberchk(family(Head, _, _), Additions),
    Head = '$VAR'(head),
    foldl(name_dependent(Head), Conditions, [], _),
    term_variables(Conditions, Matched),
    foldl(name_local(Variation), Matched, 1, _),
    term_variables(Rule, Others),
    foldl(name_local(exception), Others, 1, _).

name_dependent(Head, Condition, Taken, [Relation|Taken]) :-
    arrow(Condition, From, Relation, Dependent),
    From == Head,
    var(Dependent),
    ground(Relation),
    \+ memberchk(Relation, Taken),
    !,
    Dependent = '$VAR'(dependent(Relation)).
name_dependent(_, _, Taken, Taken).

name_local(Owner, '$VAR'(local(Owner, Number)), Number, Next) :-
    Next is Number + 1.

is_base(tree(_, Variation, _)) :-
    base_variation(Variation).

source_variation(_-tree(_, Variation, _), Variation).

tree_conditions(tree(_, _, Rule), Conditions) :-
    arg(3, Rule, Conditions).

% A variation comes from the base pattern of its family that it differs least from.
with_source_base(Bases, Written, Base-Model) :-
    Written = tree(Family, _, _),
    findall(Distance-(Tree-Aligned),
            ( member(Tree, Bases),
              Tree = tree(Family, _, _),
              aligned(Tree, Written, Aligned),
              distance(Tree, Aligned, Distance)
            ),
            Candidates),
    keysort(Candidates, [_-(Base-Model)|_]).

% Rename the nodes that only the variation has, and share the base's other variables.
aligned(Base, tree(Family, Variation, Rule0), tree(Family, Variation, Rule)) :-
    tree_conditions(Base, Conditions),
    Rule0 = rule(Name, Example, Own0, Unless, Delete, Add, Where),
    maplist(aligned_condition(Conditions, Variation), Own0, Own),
    Rule = rule(Name, Example, Own, Unless, Delete, Add, Where).

aligned_condition(Conditions, Variation, Condition, Aligned) :-
    (   mapsubterms(loosened, Condition, Aligned),
        Aligned \= (_ -> _),
        memberchk(Aligned, Conditions)
    ->  true
    ;   mapsubterms(own_node(Conditions, Variation), Condition, Aligned)
    ).

loosened('$VAR'(local(_, _)), _).

own_node(Conditions, Variation, Node, '$VAR'(local(Variation, Relation))) :-
    Node = '$VAR'(dependent(Relation)),
    free_of_term(Node, Conditions).

distance(Base, Variation, Distance) :-
    tree_conditions(Base, Old),
    tree_conditions(Variation, New),
    subtract(Old, New, Removed),
    subtract(New, Old, Added),
    append(Removed, Added, Changes),
    length(Changes, Distance).

wanted(tree(_, Kind, _), tree(_, Variation, _), tree(Family, Kind, _), Written, Adjustments) :-
    \+ memberchk(tree(Family, Variation, _), Written),
    \+ ( member(lacks(Family, Lacking), Adjustments), memberchk(Variation, Lacking) ).

derived_rule(tree(_, Kind, Base), tree(_, Variation, Model), tree(_, _, Target), Adjustments,
             Rule) :-
    Base = rule(_, BaseExample, BaseMatch, BaseUnless, _, _, _),
    Model = rule(_, ModelExample, ModelMatch, ModelUnless, _, _, _),
    Target = rule(TargetName, TargetExample, TargetMatch, TargetUnless, Delete, TargetAdd, Where),
    mergeable(BaseMatch, ModelMatch, TargetMatch, Lost),
    three_way_merge(BaseMatch, ModelMatch, TargetMatch, Match),
    \+ mentions(Lost, Match),
    three_way_merge(BaseUnless, ModelUnless, TargetUnless, Unless),
    exclude(mentions(Lost), TargetAdd, Kept),
    maplist(renamed_variation(Variation), Kept, Add),
    derived_name(TargetName, Kind, Variation, Name),
    (   memberchk(worded(Name, Example), Adjustments)
    ->  true
    ;   derived_example(BaseExample, ModelExample, TargetExample, Example)
    ->  true
    ;   Example = TargetExample
    ),
    varnumbers_names(rule(Name, Example, Match, Unless, Delete, Add, Where), Rule, _).

% The target must have whatever the variation removes or builds on. Lost are the nodes removed.
mergeable(Base, Variation, Target, Lost) :-
    subtract(Base, Variation, Removed),
    subset(Removed, Target),
    subtract(Variation, Base, Added),
    forall(dependent_in(Added, Node), contains_term(Node, Target)),
    findall(Node, ( dependent_in(Removed, Node), free_of_term(Node, Variation) ), Lost).

dependent_in(Conditions, Node) :-
    Node = '$VAR'(dependent(_)),
    sub_term(Node, Conditions).

mentions(Nodes, Term) :-
    member(Node, Nodes),
    contains_term(Node, Term),
    !.

renamed_variation(Variation, family(Head, Family, _), family(Head, Family, Variation)) :- !.
renamed_variation(_, Addition, Addition).

derived_name(TargetName, Kind, Variation, Name) :-
    atom_concat('_', Kind, Suffix),
    (   atom_concat(Stem, Suffix, TargetName) -> true ; Stem = TargetName ),
    atomic_list_concat([Stem, Variation], '_', Name).
