:- module(abilities, [with_abilities_used/2]).

/** <module> "Can" in the result of an exercise's rule

An exercise may write "if Ann trains, she can win", and go on with "if Ann wins". So what a rule
enables is assumed to be done. An ability that is stated as a fact stays an ability.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(rule_trees).

%!  with_abilities_used(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

with_abilities_used([Hypothesis0|Premises0], [Hypothesis|Premises]) :-
    rewritten(shown_by_deed, Hypothesis0, Hypothesis),
    maplist(rewritten(condition_shown_by_deed), Premises0, Shown),
    maplist(asserted_map(rule_result), Shown, Premises).

ability(embedding(_, _, _, p(modal(Name), _), Deed), Deed) :-
    entry(modal_of_ability(Name)).

% Whoever does a thing can do it, which needs no assumption.
shown_by_deed(Ability, or([Deed, Ability])) :-
    ability(Ability, Deed).

condition_shown_by_deed(if(Condition0, Result), if(Condition, Result)) :-
    rewritten(shown_by_deed, Condition0, Condition).
condition_shown_by_deed(quant(Quantifier, X, Range0, Scope), quant(Quantifier, X, Range, Scope)) :-
    memberchk(Quantifier, [every, no]),
    rewritten(shown_by_deed, Range0, Range).

rule_result(Rule0, Rule) :-
    ( Rule0 = if(_, _) ; Rule0 = or(_) ; Rule0 = quant(every, _, _, _) ),
    enabled(Rule0, Rule).

enabled(Meaning0, Meaning) :-
    (   ability(Meaning0, Deed)
    ->  Meaning = and([Meaning0, or([Deed, not(p(assumed(ability_used, []), []))])])
    ;   result(Meaning0, Parts0, Meaning, Parts)
    ->  maplist(enabled, Parts0, Parts)
    ;   Meaning = Meaning0
    ).

result(and(Parts), Parts, and(New), New).
result(or(Parts), Parts, or(New), New).
result(if(Condition, Part), [Part], if(Condition, New), [New]).
result(quant(Quantifier, X, Restriction, Part), [Part], quant(Quantifier, X, Restriction, New),
       [New]) :-
    memberchk(Quantifier, [every, name(_), the(_), constant(_), pronoun(_)]).
