:- module(rule_terms, [with_one_reading/2, with_instances/2]).

/** <module> The terms of a text's rules, read alike wherever they occur

"Junior member" is an adjective and a noun in one sentence, and a compound in the next. Where a rule
is about junior members, all of these are one predicate.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(rule_trees).

%!  with_one_reading(+Texts0, -Texts) is det.

with_one_reading(Texts0, Texts) :-
    findall(Word-Noun, term(Texts0, Word, Noun), Found),
    sort(Found, Terms),
    findall(Word, ( member(Word-_, Terms), once(part(Texts0, p(adj(Word), _))) ), Adjectives),
    (   Adjectives == []
    ->  Texts = Texts0
    ;   maplist(rewritten(plain(Terms, Adjectives)), Texts0, Texts)
    ).

term(Texts, Word, Noun) :-
    member(Text, Texts),
    asserted_part(Text, quant(Quantifier, X, Restriction, _)),
    memberchk(Quantifier, [kind, every, no]),
    conjunct(Restriction, p(noun(Noun), [X])),
    conjunct(Restriction, p(Symbol, [X])),
    ( Symbol = adj(Word) ; Symbol = modifier(Word) ).

plain(_, Adjectives, p(modifier(Word), [X]), p(adj(Word), [X])) :-
    memberchk(Word, Adjectives).
plain(Terms, _, p(adj(Word), [X, f(_, class(Noun), [])]), p(adj(Word), [X])) :-
    memberchk(Word-Noun, Terms).
plain(Terms, Adjectives, p(noun(Noun), [_, f(_, class(Word), [])]), true) :-
    memberchk(Word-Noun, Terms),
    memberchk(Word, Adjectives).

%!  with_instances(+Premises0, -Premises) is det.
%
%   What a text takes for granted in applying its rules: "Invoice 12" is an invoice, and under a
%   rule about a traveller's flight, "Ann's flight" is her only one.

with_instances(Premises0, Premises) :-
    findall(Use, ( member(Premise, Premises0), ruled_noun(Premise, Use) ), Found),
    sort(Found, Uses),
    (   Uses == []
    ->  Premises = Premises0
    ;   maplist(asserted_map(instance(Uses)), Premises0, Premises)
    ).

ruled_noun(Premise, Use) :-
    asserted_part(Premise, quant(Quantifier, X, Restriction, Scope)),
    memberchk(Quantifier, [kind, every, no]),
    (   conjunct(Restriction, p(noun(Noun), [X])),
        Use = subject(Noun)
    ;   part(Restriction-Scope, quant(the(singular), Y, Description, _)),
        owned(Y, Description, X, Noun),
        Use = owned(Noun)
    ).

owned(Thing, Description, Owner, Noun) :-
    entry(possessive_preposition(Of)),
    once(part(Description, p(prep(Of), [Thing, Owner]))),
    conjunct(Description, p(noun(Noun), [Thing])).

instance(Uses, quant(name(Name), X, Restriction, Scope), and([Kind, Named])) :-
    ( atomic_list_concat([Noun, _], '_', Name) ; conjunct(Restriction, p(modifier(Noun), [X])) ),
    memberchk(subject(Noun), Uses),
    \+ entry(given_name(Noun, _)),
    Kind = postulate(assumed(named_for_kind, [name(Name), Noun]),
                     p(noun(Noun), [f(entity, name(Name), [])])),
    Named = quant(name(Name), X, Restriction, Scope).
instance(Uses, quant(the(singular), X, Restriction, Scope),
         quant(the(singular), X, Restriction, and([Scope, Unique]))) :-
    owned(X, Restriction, Owner, Noun),
    memberchk(owned(Noun), Uses),
    Other = v(entity, other_owned),
    findall(p(prep(Link), [Other, Owner]), part(Restriction, p(prep(Link), [X, Owner])), Links),
    sort(Links, Ties),
    Unique = if(p(assumed(only_one, [Noun]), []),
                quant(every, Other, and([p(noun(Noun), [Other]), or(Ties)]), eq(Other, X))).
