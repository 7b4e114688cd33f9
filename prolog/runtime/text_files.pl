:- module(text_files, [open_text/2]).

/** <module> Users' text files, whatever their line ends */

:- use_module(library(lists), [member/2]).
:- autoload(library(memfile), [new_memory_file/1, open_memory_file/4]).
:- use_module(binary_files, [file_bytes/2]).

%!  open_text(+File, -Stream) is det.
%
%   Stream reads File as UTF-8, or as its byte-order mark says. A carriage return
%   alone ends a line too; otherwise one comment would hide the rest of the file.

open_text(File, Stream) :-
    (   exists_file(File),              % a pipe cannot be read twice
        file_bytes(File, Bytes),
        split_string(Bytes, "\r", "", [First|Others]),
        once(( member(Other, Others), \+ sub_string(Other, 0, _, _, "\n") )),
        \+ sub_string(Bytes, _, _, _, "\x0\")
    ->  new_memory_file(Copy),
        setup_call_cleanup(open_memory_file(Copy, write, Out, [encoding(octet)]),
                           write_lines(First, Others, Out),
                           close(Out)),
        open_memory_file(Copy, read, Stream, [encoding(utf8), free_on_close(true)]),
        (   peek_char(Stream, '\uFEFF') -> get_char(Stream, _) ; true )
    ;   open(File, read, Stream, [encoding(utf8), bom(true)])
    ).

write_lines(Line, Others, Out) :-
    write(Out, Line),
    (   Others = [Next|Rest]
    ->  (   sub_string(Next, 0, _, _, "\n") -> true ; nl(Out) ),
        write_lines(Next, Rest, Out)
    ;   true
    ).
