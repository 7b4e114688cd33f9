:- module(beneficiaries, [offers/1, with_beneficiaries/2]).

/** <module> Rules whose kind is not their subject

"The museum is free for children" and "Alcohol may not be sold to minors" are assumed to hold of
each child and each minor.
*/

:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(rule_trees).

%!  offers(+Symbol) is semidet.
%
%   Symbol may say whom something is meant for.

offers(Symbol) :-
    ( Symbol = verb(Word) ; Symbol = governed(Word, _) ),
    once(entry(offered_to(Word, _))).

%!  with_beneficiaries(+Premise0, -Premise) is det.

with_beneficiaries(Premise0, Premise) :-
    asserted_map(for_each, Premise0, Premise).

for_each(Statement, and([Statement|Rules])) :-
    \+ memberchk(Statement, [and(_), if(_, _), presuppose(_, _)]),
    \+ ( Statement = quant(Quantifier, _, _, _), \+ memberchk(Quantifier, [a, kind]) ),
    \+ ( part(Statement, Part), unsettles(Part) ),
    findall(Rule, rule(Statement, Rule), Rules),
    Rules \== [].

unsettles(p(tense(Tense), _)) :- Tense \== present.
unsettles(at(Tense, _)) :- Tense \== present.
unsettles(p(aspect(_), _)).
unsettles(if(_, _)).
unsettles(or(_)).
unsettles(embedding(_, _, _, Holder, _)) :- \+ conjunct(Holder, p(permitted, _)).

rule(Statement, quant(every, Y, and([Kind, Applies]), Each)) :-
    part(Statement, Some),
    Some = quant(a, Y, Kind, Scope),
    forall(member(Trait, [bare=true, kind=person]), has_trait(Y, Kind, Trait)),
    \+ has_trait(Y, Kind, function=subject),
    \+ part(Kind, quant(_, _, _, _)),
    once(meant_for(Statement, Scope, Y)),
    replaced(Some, Scope, Statement, Each),
    content_words(Kind, Words),
    atomic_list_concat(Words, ' ', Text),
    Applies = p(assumed(meant_for_each, [Text]), [Y]).

meant_for(_, Scope, Y) :-
    part(Scope, p(governed(Word, Preposition), [_, Y])),
    entry(offered_to(Word, Preposition)).
meant_for(Statement, Scope, Y) :-
    part(Scope, p(Link, [Event, Y])),
    part(Scope, p(verb(Verb), [Event])),
    (   Link = prep(Preposition), entry(offered_to(Verb, Preposition))
    ;   Link \== role(arg0), part(Statement, not(Ban)), part(Ban, p(permitted, _)),
        part(Ban, p(Link, [Event, Y]))
    ).
