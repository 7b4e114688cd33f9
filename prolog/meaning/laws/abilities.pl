:- module(abilities, [with_abilities_used/2]).

/** <module> "Can" in the result of an exercise's rule

An exercise may write "if Ann trains, she can win", and go on with "if Ann wins". Where the text
also uses the verb plainly, what a rule enables is assumed to be done. An ability that is stated as
a fact stays an ability.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(rule_trees).

%!  with_abilities_used(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

with_abilities_used([Hypothesis|Premises0], [Hypothesis|Premises]) :-
    (   part(Premises0, Part),
        ability(Part, _)
    ->  maplist(rewritten(unsaid), [Hypothesis|Premises0], Plain),
        content_words(Plain, Words),
        maplist(asserted_map(rule_result(Words)), Premises0, Premises)
    ;   Premises = Premises0
    ).

ability(embedding(_, _, _, p(modal(Name), _), Deed), Deed) :-
    entry(modal_of_ability(Name)).

unsaid(Part, true) :-
    ability(Part, _).

rule_result(Words, Rule0, Rule) :-
    ( Rule0 = if(_, _) ; Rule0 = or(_) ; Rule0 = quant(every, _, _, _) ),
    enabled(Words, Rule0, Rule).

enabled(Words, Meaning0, Meaning) :-
    (   ability(Meaning0, Deed)
    ->  (   done_elsewhere(Words, Deed)
        ->  Meaning = and([Meaning0, or([Deed, not(p(assumed(ability_used, []), []))])])
        ;   Meaning = Meaning0
        )
    ;   result(Meaning0, Parts0, Meaning, Parts)
    ->  maplist(enabled(Words), Parts0, Parts)
    ;   Meaning = Meaning0
    ).

done_elsewhere(Words, Deed) :-
    content_words(Deed, Own),
    member(Word, Own),
    ord_memberchk(Word, Words),
    !.

result(and(Parts), Parts, and(New), New).
result(or(Parts), Parts, or(New), New).
result(if(Condition, Part), [Part], if(Condition, New), [New]).
result(quant(Quantifier, X, Restriction, Part), [Part], quant(Quantifier, X, Restriction, New),
       [New]) :-
    memberchk(Quantifier, [every, name(_), the(_), constant(_), pronoun(_)]).
