:- module(tables,
          [ row/3,                      % +Table, ?Key, ?Row
            matching_rows/3,            % +Table, +Pattern, -Rows
            row_key/2,                  % +Row, -Key
            add_row/4,                  % +Place, +Holder, +Row, +Empty
            delete_row/3,               % +Place, +Holder, +Row
            filed_row/3,                % +ByNode, +Word, ?Row
            file_row/3,                 % +Key, +Row, +ByNode
            unfile_row/3                % +Key, +Row, +ByNode
          ]).

:- set_prolog_flag(optimise, true).

/** <module> Sets of ground rows that are indexed by word, and change in place

A table is `[]`, or `table(All, LastCell, ByNode)`, whose lists keep the order
of addition. A row's key is its first argument. ByNode is an array that files a
row under the word that its key is or begins with, or else in its last place.
Backtracking undoes every change.
*/

% These are spelt out where they are used, since a call would cost more than their work.
goal_expansion(key_of(Row, Key), ( compound(Row) -> arg(1, Row, Key) ; Key = Row )).
goal_expansion(under_word(Key, ByNode, Word, Rows),
               ( (   integer(Key)
                 ->  Word = Key
                 ;   compound(Key), arg(1, Key, Inner), integer(Inner), Word = Inner
                 ),
                 arg(Word, ByNode, Rows)
               )).
goal_expansion(candidates(Table, Key, Rows),
               ( Table = table(All, _, ByNode),
                 ( under_word(Key, ByNode, _, Found) -> Found = Rows ; All = Rows )
               )).
goal_expansion(filed(Key, ByNode, Node, Rows),
               (   under_word(Key, ByNode, Word, Found)
               ->  Node = Word, Rows = Found
               ;   functor(ByNode, _, Node), arg(Node, ByNode, Rows)
               )).
goal_expansion(file_under(Key, Row, ByNode),
               ( filed(Key, ByNode, Node, Rows),
                 ( Rows == [] -> Longer = [Row] ; extended(Rows, Row, Longer) ),
                 setarg(Node, ByNode, Longer)
               )).

%!  row_key(+Row, -Key) is det.

row_key(Row, Key) :-
    key_of(Row, Key).

%!  row(+Table, ?Key, ?Row) is nondet.
%
%   Row, whose key is Key, is in Table.

row(Table, Key, Row) :-
    candidates(Table, Key, [First|Others]),
    (   Others == [] -> Row = First ; one_of(Others, First, Row) ).

%!  filed_row(+ByNode, +Word, ?Row) is nondet.
%
%   Row is among those filed with Word.

filed_row(ByNode, Word, Row) :-
    filed(Word, ByNode, _, Rows),
    Rows = [First|Others],
    (   Others == [] -> Row = First ; one_of(Others, First, Row) ).

one_of([], Row, Row).
one_of([Next|Others], First, Row) :-
    (   Row = First
    ;   one_of(Others, Next, Row)
    ).

%!  matching_rows(+Table, +Pattern, -Rows) is det.
%
%   Rows are those of Table that unify with Pattern.

matching_rows(Table, Pattern, Rows) :-
    key_of(Pattern, Key),
    (   candidates(Table, Key, Candidates) -> matching(Candidates, Pattern, Rows) ; Rows = [] ).

matching([], _, []).
matching([Row|Rows], Pattern, Found) :-
    (   \+ Row = Pattern -> Found = Later ; Found = [Row|Later] ),
    matching(Rows, Pattern, Later).

%!  add_row(+Place, +Holder, +Row, +Empty) is semidet.
%
%   Add Row to the table that is argument Place of Holder; fail if it is there.
%   Empty is a ByNode without rows.

add_row(Place, Holder, Row, Empty) :-
    arg(Place, Holder, Table),
    key_of(Row, Key),
    Cell = [Row],
    (   Table = table(_, Last, ByNode)
    ->  file_under(Key, Row, ByNode),
        setarg(2, Last, Cell),
        setarg(2, Table, Cell)
    ;   duplicate_term(Empty, ByNode),
        file_under(Key, Row, ByNode),
        setarg(Place, Holder, table(Cell, Cell, ByNode))
    ).

%!  file_row(+Key, +Row, +ByNode) is semidet.
%
%   File Row under Key; fail if it is there.

file_row(Key, Row, ByNode) :-
    file_under(Key, Row, ByNode).

extended([], Row, [Row]).
extended([First|Others], Row, [First|Longer]) :-
    First \== Row,
    extended(Others, Row, Longer).

%!  delete_row(+Place, +Holder, +Row) is semidet.
%
%   The reverse of add_row/4.

delete_row(Place, Holder, Row) :-
    arg(Place, Holder, table(All, _, ByNode)),
    key_of(Row, Key),
    unfile_row(Key, Row, ByNode),
    without(All, Row, Others),
    (   Others == []
    ->  setarg(Place, Holder, [])
    ;   last_cell(Others, Last),
        setarg(Place, Holder, table(Others, Last, ByNode))
    ).

%!  unfile_row(+Key, +Row, +ByNode) is semidet.
%
%   The reverse of file_row/3.

unfile_row(Key, Row, ByNode) :-
    filed(Key, ByNode, Node, Rows),
    without(Rows, Row, Others),
    setarg(Node, ByNode, Others).

without([First|Rows], Row, Others) :-
    (   First = Row
    ->  Others = Rows
    ;   Others = [First|Later],
        without(Rows, Row, Later)
    ).

last_cell(Cell, Last) :-
    Cell = [_|Rest],
    (   Rest == [] -> Last = Cell ; last_cell(Rest, Last) ).
