:- use_module(library(plunit)).
:- use_module(afazio(meaning/measures)).

:- begin_tests(measures).

test(conversions_are_exact, Mile == Feet) :-
    amount_term(1, mile, length, Mile),
    amount_term(5280, foot, length, Feet).

test(a_rate_converts_both_its_units, Speed == 10) :-
    amount_term(36, kilometre/hour, speed, Speed).

test(a_foreign_unit_keeps_an_unknown_size, Term == times(7200, f(real, unit(second), []))) :-
    amount_term(2, hour, length, Term).

test(an_adverb_is_on_its_adjectives_scale, Scale-Direction == speed-down) :-
    word_scale(adv(slowly), Scale, Direction).

:- end_tests(measures).
