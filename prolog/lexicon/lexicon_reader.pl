:- module(lexicon_reader,
          [ read_lexicon/3,             % +File, -Statements, -Faults
            lexicon_fault/3             % +File, +Line, +Message
          ]).

/** <module> Reading a lexicon file as data

Terms are read and never run: no directive, term expansion or quasi quotation takes effect.
*/

:- use_module(library(apply)).
:- use_module('../runtime/messages', [user_error/2]).
:- use_module('../runtime/text_files').
:- autoload(lexicon_advice, [worded_faults/3]).

:- thread_local badly_encoded/1.

%!  read_lexicon(+File, -Statements, -Faults) is det.
%
%   Statements has statement(Line, Term, VariableNames) for each term of File, and Faults has
%   Line-Message for each stretch that could not be read.
%
%   @throws afazio_error(Message) if File cannot be opened.

read_lexicon(File, Statements, Faults) :-
    setup_call_cleanup(open_lexicon(File, Stream, Hook),
                       read_items(Stream, Items),
                       close_lexicon(Stream, Hook)),
    partition(is_statement, Items, Statements, Unread),
    (   Unread == [] -> Faults = [] ; worded_faults(File, Unread, Faults) ).

is_statement(statement(_, _, _)).

% The stream layer only warns about bytes that are not UTF-8, and goes on with a wrong word. Hook
% catches that warning.
open_lexicon(File, _, _) :-
    unreadable(File, Reason),
    !,
    user_error("cannot read the lexicon ~w: ~w", [File, Reason]).
open_lexicon(File, Stream, Hook) :-
    open_text(File, Stream),
    asserta((user:thread_message_hook(io_warning(Stream, _), warning, _) :- note_encoding(Stream)),
            Hook).

unreadable(File, 'it is a folder') :- exists_directory(File).
unreadable(File, 'no such file') :- \+ access_file(File, exist).
unreadable(File, 'permission denied') :- \+ access_file(File, read).

close_lexicon(Stream, Hook) :-
    erase(Hook),
    retractall(badly_encoded(_)),
    close(Stream).

:- public note_encoding/1.

note_encoding(Stream) :-
    line_count(Stream, Line),
    assertz(badly_encoded(Line)).

read_items(Stream, Items) :-
    catch(read_item(Stream, Item), error(syntax_error(What), Where),
          syntax_fault(Stream, What, Where, Item)),
    (   badly_encoded(Line)
    ->  Items = [Line-not_utf8]
    ;   Item == end
    ->  Items = []
    ;   Items = [Item|Rest],
        read_items(Stream, Rest)
    ).

read_item(Stream, Item) :-
    reading_options(Position, Names, Options),
    read_term(Stream, Term, Options),
    (   Term == end_of_file
    ->  Item = end
    ;   stream_position_data(line_count, Position, Line),
        Item = statement(Line, Term, Names)
    ).

% Collecting quasi quotations keeps their parsers from being called.
reading_options(Position, Names,
                [ module(lexicon_reader), term_position(Position), variable_names(Names),
                  quasi_quotations(_)
                ]).

syntax_fault(Stream, What, Where, Line-What) :-
    (   compound(Where), arg(2, Where, Line), integer(Line), Line > 0
    ->  true
    ;   line_count(Stream, Line)
    ).

%!  lexicon_fault(+File, +Line, +Message)
%
%   @throws afazio_error(Text), where Text names File and Line.

lexicon_fault(File, Line, Message) :-
    user_error("~w:~w: ~w", [File, Line, Message]).
