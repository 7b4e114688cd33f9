:- module(rule_terms, [with_one_reading/2]).

/** <module> The terms of a text's rules, read alike wherever they occur

"Junior member" is an adjective and a noun in one sentence, and a compound in the next. Where a rule
is about junior members, all of these are one predicate.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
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
