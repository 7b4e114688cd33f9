:- module(installation, [link_library/1]).

/** <module> Putting library(afazio) where plain swipl finds it */

:- use_module(library(filesex), [directory_file_path/3, make_directory_path/1]).
:- use_module(paths, []).

%!  link_library(-File) is det.
%
%   Write File, a library that re-exports ours. It goes in SWI-Prolog's own
%   library if that is part of a conda environment, else in the user's.

link_library(File) :-
    library_folder(Folder),
    make_directory_path(Folder),
    directory_file_path(Folder, 'afazio.pl', File),
    absolute_file_name(afazio('afazio.pl'), Target, [access(read)]),
    setup_call_cleanup(
        open(File, write, Out, [encoding(utf8)]),
        format(Out, ':- encoding(utf8).~n:- module(afazio_link, []).~n:- reexport(~q).~n',
               [Target]),
        close(Out)).

library_folder(Folder) :-
    current_prolog_flag(home, Home),
    (   directory_file_path(Home, '../../conda-meta', Environment),
        exists_directory(Environment),
        directory_file_path(Home, library, Folder),
        access_file(Folder, write)
    ->  true
    ;   getenv('XDG_CONFIG_HOME', Base),
        Base \== ''
    ->  directory_file_path(Base, 'swi-prolog/lib', Folder)
    ;   expand_file_name('~/.config/swi-prolog/lib', [Folder])
    ).
