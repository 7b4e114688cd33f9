:- use_module(library(plunit)).
:- use_module(afazio(meaning/calendar)).
:- use_module(afazio(meaning/time/forms)).

:- begin_tests(calendar).

random_day(date(year(Year), month(Month), day(Day))) :-
    random_between(1890, 2110, Year),
    random_between(1, 12, Month),
    random_between(1, 28, Day).

moved(Date, Days, Moved) :-
    once(date_from_today(from_today(Days), Date, Moved)).

test(a_shift_moves_the_day_that_far_and_can_be_undone) :-
    set_random(seed(1)),
    forall(between(1, 200, _),
           (   random_day(Date),
               random_between(1, 400, Days),
               moved(Date, Days, Later),
               date_precedes(Date, Later),
               dates_apart(Later, Date),
               date_extent(Date, days, calendar, period(First, _)),
               date_extent(Later, days, calendar, period(Second, _)),
               Second - First =:= Days * 86400,
               Back is -Days,
               moved(Later, Back, Date)
           )).

test(a_day_is_within_its_month_and_year_and_never_apart_from_them) :-
    set_random(seed(2)),
    forall(between(1, 200, _),
           (   random_day(Date),
               Date = date(year(Year), Month, _),
               forall(member(Whole, [Year, date(year(Year), Month), date(Month)]),
                      (   date_within(Date, Whole),
                          \+ date_within(Whole, Date),
                          \+ dates_apart(Date, Whole)
                      ))
           )).

test(an_unknown_year_leaves_the_end_of_february_open, Before == date(month(2))) :-
    moved(date(month(3), day(1)), -1, Before).

test(no_year_is_invented, After == date(month(1), day(1))) :-
    moved(date(month(12), day(31)), 1, After).

:- end_tests(calendar).

:- begin_tests(time_forms).

whole_value(Forms, Value) :-
    findall(Position-Form, nth1(Position, Forms, Form), Words),
    length(Forms, Last),
    time_spans(Words, [span(1, Last, Value)]).

test(a_date_is_the_same_however_it_is_cut) :-
    set_random(seed(3)),
    forall(between(1, 50, _),
           (   random_between(1900, 2100, Year),
               random_between(1, 12, Month),
               random_between(13, 28, Day),
               maplist([Number, Form]>>format(atom(Form), '~|~`0t~d~2+', [Number]),
                       [Year, Month, Day], [Y, M, D]),
               forall(( member(Parts, [[Y, -, M, -, D], [D, /, M, /, Y], [M, /, D, /, Y]]),
                        ( Forms = Parts ; atomic_list_concat(Parts, One), Forms = [One] ) ),
                      whole_value(Forms, date(date(year(Year), month(Month), day(Day)))))
           )).

test(a_time_needs_an_hour_of_the_dial, fail) :-
    whole_value(['13', pm], _).

test(a_month_has_only_its_own_days, fail) :-
    whole_value(['30', february, '2020'], _).

test(lengths_add_up, Length == length(plain, 200, minute)) :-
    once(whole_value(['3', hours, and, '20', minutes], Length)).

:- end_tests(time_forms).
