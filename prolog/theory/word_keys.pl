:- module(word_keys, [word_keys/2]).

/** <module> Keys that two words share if the lexicons may tie them

The ties are generous: one too many only selects a sentence in vain.
*/

:- use_module(library(lists), [append/3, member/2]).
:- use_module('../knowledge/reach', [word_reach/2]).
:- use_module('../knowledge/senses', [word_senses/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [remembered/3]).

least_sense_weight(20).

%!  word_keys(+Word, -Keys) is det.
%
%   Keys has Relation-Key. One word may imply another if it has `implies-Key` and the other has
%   `own-Key`; with `excludes-Key`, it may exclude the other.

word_keys(Word, Keys) :-
    remembered(word_keys(Word), found_keys(Word), Keys).

found_keys(governed(Adjective), Keys) :-
    !,
    found_keys(adj(Adjective), Keys).
found_keys(Word, Keys) :-
    findall(Relation-Key, key(Word, Relation, Key), Found),
    sort(Found, Keys).

key(Word, Relation, Key) :-
    own_key(Word, Key),
    member(Relation, [own, implies]).
key(Word, Relation, Key) :-
    Word \= degree(_),
    Word \= opaque(_),
    word_reach(Word, reach(Senses, Words)),
    least_sense_weight(Least),
    (   member(Key-route(_, Weight, _, _, Step), Senses),
        ( Step == antonym -> Relation = excludes ; Relation = implies )
    ;   member(Other-route(_, Weight, _, _, _), Words),
        arg(1, Other, Key),
        Relation = implies
    ),
    Weight >= Least.
key(Word, Relation, Key) :-
    Word =.. [Class, Lemma],
    stated(Class, Lemma, Relation, Key).

own_key(Word, Key) :-
    Word =.. [Class, Lemma],
    (   Key = Lemma
    ;   Class == adj,
        entry(base_form(Lemma, verb, Key))
    ;   Class == noun,
        ( entry(doer(Lemma, Key)) ; entry(nomlex_entry(Lemma, Key, _, _)) )
    ;   Class == noun,
        ( entry(nominalisation(Lemma, Key)) ; entry(agent_nominalisation(Lemma, Key)) )
    ;   Class == degree,
        entry(scale(Lemma, High, Low)),
        ( member(Key, High) ; member(Key, Low) )
    ;   memberchk(Class, [noun, verb, adj, adv]),
        word_senses(Word, Senses),
        least_sense_weight(Least),
        member(Key-Weight, Senses),
        Weight >= Least
    ).

stated(Class, Lemma, implies, Part) :-
    Class \== opaque,
    atomic_list_concat(Parts, '_', Lemma),
    Parts = [_, _|_],
    member(Part, Parts).
stated(verb, Verb, implies, Other) :-
    (   entry(entails(Verb, Other))
    ;   entry(entails(Verb, Other, _))
    ;   entry(causes(Verb, Other))
    ;   entry(converse(Verb, Other, _))
    ;   entry(converse(Other, Verb, _))
    ).
stated(Class, Lemma, Relation, Other) :-
    member(Name, [antonym, complementary]),
    ( Fact =.. [Name, Class, Lemma, Other] ; Fact =.. [Name, Class, Other, Lemma] ),
    entry(Fact),
    ( Relation = excludes ; Name == complementary, Relation = implies ).
stated(Class, Lemma, excludes, Other) :-
    entry(exclusive(Class, Lemmas)),
    append(Before, [Lemma|After], Lemmas),
    ( member(Other, Before) ; member(Other, After) ).
