:- module(wording_proposals,
          [ sentence_parts/2,           % +Embeddings, -Parts
            proposals/4                 % +Hypothesis, +Premises, +Aim, -Proposals
          ]).

/** <module> Sentences that might be steps of a proof

A rule's parts are said of each individual: from "No child is allowed in" and "Tom is a boy" come
"Tom is a child" and "Tom is allowed in". Nothing here needs to be true. The grammar gives each
proposal its formula, and the prover keeps those that follow.
*/

:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../prolog/knowledge/plausibility', [unknown_word/1]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(denials, [denial_text/3]).
:- use_module(phrases).
:- use_module(predicates).
:- use_module(subjects).

most_individuals(5).

%!  sentence_parts(+Embeddings, -Parts) is det.
%
%   Parts are what proposals/4 needs of the sentence in the graph, whose settling_verbs/1 are given.

sentence_parts(Embeddings, Parts) :-
    (   states_rule -> Kind = rule ; Kind = fact ),
    findall(Part,
            ( part(Kind, Part) ; member(Embedding, Embeddings), infinitive(Embedding, Part) ),
            Found),
    list_to_set(Found, Parts).

part(Kind, Kind).
part(_, individual(Rank, Subject)) :-
    individual(Rank, Subject).
part(_, general(Subject)) :-
    general_subject(Subject).
part(_, Part) :-
    clause_subject(Clause, Noun),
    clause_predicate(Clause, _, Predicate),
    (   named_subject(Clause, Noun, Subject)
    ->  (   Part = said(Subject, Predicate)
        ;   relates_individuals(Clause),
            Part = relation(Predicate)
        )
    ;   Part = open(Predicate)
    ).
part(rule, open(Predicate)) :-
    clause_subject(Clause, Noun),
    \+ named_subject(Clause, Noun, _),
    noun_predicate(Noun, Predicate).
part(_, described(Predicate)) :-
    dependent(_, [nsubj, obj], Noun),
    \+ referring_subject(Noun, _),
    noun_predicate(Noun, Predicate),
    Predicate \= predicate(_, _, [one_of([_, _|_])], _).
part(rule, clause(Words)) :-
    any_dependent(Clause, [nsubj, expl], _),
    integer(Clause),
    \+ dependent(_, [acl], Clause),
    (   dependent(Clause, [expl], _)
    ;   dependent(Clause, [conj], Other), dependent(Other, [nsubj], _),
        \+ ( dependent(Clause, [nsubj], Subject), holds(pos(Subject, pron)) )
    ;   dependent(Clause, [nsubj], Noun), dependent(Noun, [conj], _)
    ;   holds(lemma(Clause, Lemma)), entry(weather_word(Lemma))
    ),
    main_clause_words(Clause, Words).

% A relative clause is about its noun's kind, even where that noun is definite.
named_subject(Clause, Noun, Subject) :-
    \+ dependent(Noun, [acl], Clause),
    referring_subject(Noun, Subject).

relates_individuals(Clause) :-
    dependent(Clause, [obl, nmod, advcl], Noun),
    referring_subject(Noun, _),
    !.

% "Ann forgot to feed the cat" proposes "Ann fed the cat".
infinitive(Governor-Clause, said(Subject, predicate([], Verb, Rest, plain))) :-
    holds(tag(Clause, vb)),
    \+ dependent(Clause, [conj], _),
    once(clause_subject(Clause, Noun)),
    referring_subject(Noun, Subject),
    phrase_nodes(Clause, [], Nodes),
    append(_, [Clause|After], Nodes),
    node_words(After, Rest),
    node_word(Clause, Lemma),
    (   ( Finite = Governor ; dependent(Governor, [aux, cop], Finite) ), holds(tag(Finite, vbd))
    ->  Verb = main(Lemma, past([]))
    ;   Verb = main(Lemma, present)
    ).

%!  proposals(+Hypothesis, +Premises, +Aim, -Proposals) is det.
%
%   Hypothesis and each of Premises are the parts of a sentence. Proposals has
%   `[Text, Denial, Use]` for each sentence worth trying, the likeliest first. Use is `chain` if it
%   is worth a step only where it joins several statements, `claim` if it is a part of the
%   hypothesis, and else `any`. With the Aim `gap`, they are sought among what might be missing
%   from a proof, and not among its `steps`.

proposals(Hypothesis, Premises, Aim, Proposals) :-
    individuals([Hypothesis|Premises], Individuals),
    findall(Subject, member(general(Subject), Hypothesis), Kinds),
    findall([Text, Denial, Use],
            ( proposal(Hypothesis, Premises, Aim, Individuals, Kinds, Use, Words, Denied),
              sentence_text(Words, Text),
              denial_text(Words, Denied, Denial)
            ),
            Found),
    list_to_set(Found, Proposals).

individuals(Sentences, Individuals) :-
    findall(Order-Subject,
            ( nth1(Number, Sentences, Parts),
              member(individual(Rank, Subject), Parts),
              ( Number == 1 -> Rank < 3, Order = 0 ; Order = Rank )
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Listed),
    list_to_set(Listed, All),
    most_individuals(Most),
    findall(Subject, ( nth1(Place, All, Subject), Place =< Most ), Individuals).

proposal(_, Premises, _, _, _, any, Words, Denied) :-
    member(Parts, Premises),
    (   member(said(Subject, Predicate), Parts),
        predication(Subject, Predicate, Words, Denied)
    ;   member(clause(Words), Parts),
        Denied = none
    ).
proposal(Hypothesis, _, steps, _, _, claim, Words, Denied) :-
    memberchk(rule, Hypothesis),
    member(said(Subject, Predicate), Hypothesis),
    predication(Subject, Predicate, Words, Denied).
proposal(_, Premises, steps, _, Kinds, chain, Words, none) :-
    Premises = [_, _, _|_],
    member(Subject, Kinds),
    member(Parts, Premises),
    member(open(Predicate), Parts),
    (   affirmed(Subject, Predicate, Words)
    ;   Subject = subject([some|_], _),
        denied(Subject, Predicate, Words)
    ).
proposal(Hypothesis, Premises, Aim, Individuals, _, Use, Words, Denied) :-
    member(Subject, Individuals),
    (   member(Parts, Premises),
        (   memberchk(rule, Parts),
            member(open(Predicate), Parts),
            Use = any
        ;   Premises = [_, _, _|_],
            member(relation(Predicate), Parts),
            \+ mentions(Predicate, Subject),
            Use = chain
        )
    ;   Aim == gap,
        member(described(Predicate), Hypothesis),
        may_describe(Predicate, Subject),
        Use = any
    ),
    predication(Subject, Predicate, Words, Denied).

% The animal may well be a dog, but the cat may not.
may_describe(predicate(_, _, Rest, _), subject(Words, _)) :-
    (   Rest = [one_of(Core)],
        Words = [the|_],
        last(Core, Noun),
        last(Words, Own),
        Noun \== Own
    ->  once(( entry(kind_of(Noun, Own)) ; unknown_word(Own) ; unknown_word(Noun) ))
    ;   true
    ).

mentions(predicate(_, _, Rest, _), subject(Words, _)) :-
    append(_, Later, Rest),
    append(Words, _, Later),
    !.

predication(Subject, Predicate, Words, Denied) :-
    affirmed(Subject, Predicate, Words),
    (   denied(Subject, Predicate, Plain) -> Denied = Plain ; Denied = none ).
