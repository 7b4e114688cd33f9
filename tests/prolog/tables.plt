:- use_module(library(plunit)).
:- use_module(afazio(runtime/tables)).

random_row(pair(Key, Value)) :-
    random_member(Key, [0, 1, 2, 3, 9, sentence, clause(1), clause(3), clause(x), clause(e(2))]),
    random_between(1, 3, Value).

% Makes one change to the table and to a plain list, and compares what they then hold.
agree(Holder, _, Rows0, Rows) :-
    random_row(Row),
    (   maybe(0.6)
    ->  (   add_row(1, Holder, Row, array([], [], [], []))
        ->  \+ memberchk(Row, Rows0),
            append(Rows0, [Row], Rows)
        ;   memberchk(Row, Rows0),
            Rows = Rows0
        )
    ;   delete_row(1, Holder, Row)
    ->  selectchk(Row, Rows0, Rows)
    ;   \+ memberchk(Row, Rows0),
        Rows = Rows0
    ),
    arg(1, Holder, Table),
    arg(1, Row, Own),
    forall(( member(Key, [Own, _, clause(_)]), Pattern = pair(Key, _) ),
           ( findall(Pattern, member(Pattern, Rows), Expected),
             findall(Pattern, row(Table, Key, Pattern), Expected),
             matching_rows(Table, Pattern, Expected)
           )).

:- begin_tests(tables).

test(a_table_is_a_list_without_repeats, forall(between(1, 30, Seed))) :-
    set_random(seed(Seed)),
    numlist(1, 60, Changes),
    once(foldl(agree(holder([])), Changes, [], _)).

test(backtracking_undoes_changes, Rows == [pair(1, a)]) :-
    Holder = holder([]),
    add_row(1, Holder, pair(1, a), array([], [])),
    \+ \+ ( add_row(1, Holder, pair(1, b), array([], [])), delete_row(1, Holder, pair(1, a)) ),
    arg(1, Holder, Table),
    matching_rows(Table, pair(_, _), Rows).

:- end_tests(tables).
