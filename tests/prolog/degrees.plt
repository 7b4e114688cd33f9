:- use_module(library(plunit)).
:- use_module(afazio(meaning/calendar)).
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

:- begin_tests(calendar).

random_day(date(year(Year), month(Month), day(Day))) :-
    random_between(1890, 2110, Year),
    random_between(1, 12, Month),
    random_between(1, 28, Day).

test(a_shift_moves_the_day_that_way_and_can_be_undone) :-
    set_random(seed(1)),
    forall(between(1, 200, _),
           (   random_day(Date),
               random_between(1, 400, Days),
               Back is -Days,
               shifted_date(Date, Days, Later),
               date_order(Date, Later, _-End, Start-_),
               End < Start,
               shifted_date(Later, Back, Again),
               date_within(Again, Date),
               date_within(Date, Again)
           )).

test(an_unknown_year_leaves_the_end_of_february_open, Before == date(month(2))) :-
    shifted_date(date(month(3), day(1)), -1, Before).

test(no_year_is_invented, After == date(month(1), day(1))) :-
    shifted_date(date(month(12), day(31)), 1, After).

test(a_time_needs_an_hour_of_the_dial, fail) :-
    pieces_date([number(13), pm], _).

:- end_tests(calendar).
