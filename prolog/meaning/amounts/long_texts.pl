:- module(long_texts,
          [ counted_nearby/4,           % :Change, +Signs, +Texts0, -Texts
            with_mirrored_events/3      % +Signs, +Hypothesis0, -Hypothesis
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(solution_sequences)).
:- use_module('../../lexicon/lexicon').
:- use_module('../trees').

/** <module> Shortcuts for premises with many figures or names

Axioms that suit a few counts or events overwhelm a prover when there are forty. Signs are those
that library(figure_readings) finds in the premises.
*/

most_groups_counted(6).
most_names_mirrored_by_axiom(8).

%!  counted_nearby(:Change, +Signs, +Texts0, -Texts) is det.
%
%   Texts0 is Premises-Hypothesis, and Change counts a group. Of many groups it is applied only to
%   those beside the hypothesis's rarest names; any other can still show that there are so many.

:- meta_predicate counted_nearby(2, +, +, -).
counted_nearby(Change, Signs, Premises0-Hypothesis0, Premises-Hypothesis) :-
    aggregate_all(count, member(group(_), Signs), Groups),
    most_groups_counted(Most),
    (   Groups =< Most
    ->  map_tree(Change, Premises0, Premises),
        Hypothesis = Hypothesis0
    ;   findall(Part, ( member(Premise, Premises0), sentence(Premise, Part) ), Sentences),
        findall(Sentence,
                (   distinct(Key, key(Hypothesis0, Key)),
                    include(has_key(Key), Sentences, Found),
                    length(Found, Count), Count =< Most // 2,
                    member(Sentence, Found)
                ),
                Near),
        map_tree(changed_if_near(Change, Sentences, Near), Premises0, Premises),
        map_tree(witnessed, Hypothesis0, Hypothesis)
    ).

sentence(Premise, Sentence) :-
    (   Premise = and(Parts) -> member(Sentence, Parts) ; Sentence = Premise ).

key(Meaning, Key) :-
    sub_term(Key, Meaning),
    ( Key = name(_) ; Key = constant(_) ; Key = noun(_) ).

has_key(Key, Sentence) :-
    once(sub_term(Key, Sentence)).

:- meta_predicate changed_if_near(2, +, +, +, -).
changed_if_near(Change, Sentences, Near, Sentence, Changed) :-
    memberchk(Sentence, Sentences),
    (   memberchk(Sentence, Near) -> map_tree(Change, Sentence, Changed) ; Changed = Sentence ).

witnessed(Counting, commit(Counting, or([Counting, Witness]))) :-
    Witness = quant(group(a, Bound, Size), X, Restriction, Scope),
    Counting = quant(Quantifier, X, Restriction, Scope),
    member(Bound, [at_least, more_than]),
    Quantifier =.. [Bound, Size],
    number(Size).

%!  with_mirrored_events(+Signs, +Hypothesis0, -Hypothesis) is det.
%
%   Beside many names, an event of a symmetric verb is asked for both ways round, so that a proof
%   need not make up the mirror image of every event.

with_mirrored_events(Signs, Hypothesis0, Hypothesis) :-
    aggregate_all(count, member(name(_), Signs), Names),
    most_names_mirrored_by_axiom(Most),
    (   Names > Most -> map_tree(mirrored, Hypothesis0, Hypothesis) ; Hypothesis = Hypothesis0 ).

mirrored(Event, or([Event, Mirror])) :-
    Event = quant(a, E, _, _),
    E = v(event, _),
    sub_term(p(verb(Verb), [E]), Event),
    entry(symmetric(Verb, Place)),
    member(Other, [role(Place), prep(Place)]),
    sub_term(p(Other, [E, Second]), Event),
    member(Subject, [role(arg0), role(arg1)]),
    Subject \== Other,
    sub_term(p(Subject, [E, First]), Event),
    !,
    map_tree(swapped([p(Subject, [E, First])-p(Subject, [E, Second]),
                      p(Other, [E, Second])-p(Other, [E, First])]),
             Event, Mirror).

swapped(Pairs, Old, New) :-
    memberchk(Old-New, Pairs).
