:- module(families,
          [ family_rules/2,             % +Grammar, -Rules
            family_lattice/3            % +Grammar, +Families, -Lattice
          ]).

/** <module> The rules of the verb families and their order, as plain data */

:- use_module(library(lists), [member/2]).
:- use_module('../rewriting/derivation', [family_rule/3]).
:- use_module('../rewriting/grammar', [grammar_rule/2, grammar_schema/2]).
:- use_module('../rewriting/specificity', [specificity_lattice/4]).

%!  family_rules(+Grammar, -Rules) is det.
%
%   Rules has `[Name, Family, Variation, Example]` for each rule of a family.

family_rules(Grammar, Rules) :-
    findall([Name, Family, Variation, Example],
            ( grammar_rule(Grammar, Rule),
              family_rule(Rule, Family, Variation),
              Rule = rule(Name, Example, _, _, _, _, _)
            ),
            Rules).

%!  family_lattice(+Grammar, +Families, -Lattice) is det.
%
%   Lattice is `[Classes, Covers]`, as in specificity_lattice/4 but with lists
%   for pairs, for the rules of Families, or of every family if that is empty.

family_lattice(Grammar, Families, [Classes, Pairs]) :-
    findall(Rule,
            ( grammar_rule(Grammar, Rule),
              family_rule(Rule, Family, _),
              ( Families == [] -> true ; memberchk(Family, Families) )
            ),
            Rules),
    grammar_schema(Grammar, Schema),
    specificity_lattice(Schema, Rules, Classes, Covers),
    findall([General, Specific], member(General-Specific, Covers), Pairs).
