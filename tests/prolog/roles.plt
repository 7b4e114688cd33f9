:- use_module(library(plunit)).
:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(random)).
:- use_module(afazio(rewriting/derivation)).
:- use_module(afazio(rewriting/derived_examples)).
:- use_module(afazio(lexicon/lexicon)).
:- use_module(afazio(rewriting/nomlex)).

frames(Noun, Frames) :-
    once(entry(nomlex_entry(Noun, _, _, Numbers))),
    findall(Frame, ( member(Number, Numbers), entry(nomlex_frame(Number, Frame)) ), Frames).

:- begin_tests(three_way_merge).

test(is_the_formula_on_sets) :-
    set_random(seed(0)),
    forall(between(1, 200, _),
           ( maplist(randset(4, 8), [B, V, D]),
             three_way_merge(B, V, D, Merged),
             ord_union(V, D, Either),
             ord_subtract(Either, B, New),
             ord_intersection([B, V, D], Common),
             ord_union(New, Common, Expected),
             assertion(msort(Merged, Expected))
           )).

test(examples_follow_by_analogy, Derived == "Ann likes the shelf to which the man will move it") :-
    derived_example("The man will rely on the house", "Ann likes the house on which the man will rely",
                    "The man will move it to the shelf", Derived).

:- end_tests(three_way_merge).

:- begin_tests(nomlex).

test(articulation_has_sixteen_combinations_and_fifteen_are_unique, Counts == 16-15) :-
    frames(articulation, Frames),
    Frame = frame([np, pp], _, _),
    memberchk(Frame, Frames),
    aggregate_all(count, frame_combination(Frame, _), All),
    aggregate_all(count, ( frame_combination(Frame, One), unique_realisations(One) ), Unique),
    Counts = All-Unique.

test(a_possessive_object_never_precedes_a_subject_modifier, fail) :-
    frames(articulation, Frames),
    unfolded_frame(Frames, _, [subject-modifier, object-possessive|_]).

test(a_lone_by_phrase_belongs_to_the_intransitive_frame, all(Name == [[]])) :-
    frames(articulation, Frames),
    unfolded_frame(Frames, Name, [subject-prep(by)]).

test(a_lone_possessive_is_what_is_destroyed, Readings == [[object-1]]) :-
    frames(destruction, Frames),
    noun_readings(Frames, [1-possessive], Readings).

test(modifiers_come_as_subject_then_object, Readings == [[subject-1, object-2]]) :-
    frames(articulation, Frames),
    noun_readings(Frames, [1-modifier, 2-modifier], Readings).

:- end_tests(nomlex).
