:- module(internals,
          [ close_open_findall/0,
            compile_source/2,           % +Source, +Output
            message_lines/2             % +Term, -Lines
          ]).

/** <module> All that Afazio asks of SWI-Prolog's undocumented predicates

Each is known to work from version 9.0.4 to 9.2.9. Try a new version here first.
*/

%!  close_open_findall is det.
%
%   Drop the answers of the innermost findall/3, which was left without its clean-up.

close_open_findall :-
    '$destroy_findall_bag'.

%!  compile_source(+Source, +Output) is det.
%
%   Load the module Source and write it, compiled, to Output. qcompile/2 writes
%   only beside the source; this is the option by which it names its output.

compile_source(Source, Output) :-
    compiling_options(Output, Options),
    load_files(user:Source, Options).

compiling_options(Output, ['$qlf'(Output), imports([])]).

%!  message_lines(+Term, -Lines) is det.
%
%   Lines are what print_message/2 would print for Term.

message_lines(Term, Lines) :-
    '$messages':translate_message(Term, Lines, []).
