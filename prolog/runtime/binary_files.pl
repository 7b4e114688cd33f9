:- module(binary_files,
          [ file_bytes/2,               % +File, -Bytes
            reading_file/3,             % +File, -Stream, :Goal
            replacing_file/3            % +File, -Stream, :Goal
          ]).

/** <module> Reading and writing the files of the user's cache */

:- autoload(library(filesex), [make_directory_path/1]).

:- meta_predicate
    reading_file(+, -, 0),
    replacing_file(+, -, 0).

%!  file_bytes(+File, -Bytes:string) is det.

file_bytes(File, Bytes) :-
    size_file(File, Size),
    reading_file(File, Stream, peek_string(Stream, Size, Bytes)).

%!  reading_file(+File, -Stream, :Goal) is semidet.
%
%   Call Goal once, with Stream open on File.

reading_file(File, Stream, Goal) :-
    setup_call_cleanup(open(File, read, Stream, [type(binary)]), once(Goal), close(Stream)).

%!  replacing_file(+File, -Stream, :Goal) is semidet.
%
%   File becomes what Goal writes to Stream. No other process sees it half written.

replacing_file(File, Stream, Goal) :-
    file_directory_name(File, Folder),
    make_directory_path(Folder),
    current_prolog_flag(pid, Process),
    atomic_list_concat([File, Process], '.', Partial),
    setup_call_cleanup(open(Partial, write, Stream, [type(binary)]), once(Goal), close(Stream)),
    rename_file(Partial, File).
