:- module(compiled, [use_compiled_engines/0]).

/** <module> Engines compiled once into the user's cache

The cache's folder is named after the content and the place of all the engines,
and after the version of Prolog. If it cannot be used, the sources are loaded.
*/

:- use_module(library(lists), [member/2]).
:- use_module(binary_files, [file_bytes/2]).
:- use_module(internals, [compile_source/2]).
:- use_module(paths, [cache_directory/1]).

:- dynamic
    folders/2,                          % Engines, Cache
    started/1.                          % Source

%!  use_compiled_engines is det.
%
%   From now on, load each engine from its compiled copy, making that if need be.

use_compiled_engines :-
    (   folders(_, _)
    ->  true
    ;   absolute_file_name(afazio(.), Engines, [file_type(directory)]),
        findall(File-Content, ( engine_file(Engines, File), file_bytes(File, Content) ), Sources),
        current_prolog_flag(abi_version, Abi),
        current_prolog_flag(version, Version),
        get_dict(vmi, Abi, Instructions),
        variant_sha1(Version-Instructions-Sources, Key),
        cache_directory(Cache),
        atomic_list_concat([Cache, '/engines_', Key], Folder),
        catch(make_directory(Folder), error(_, _), true),
        (   exists_directory(Folder)
        ->  assertz(folders(Engines, Folder))
        ;   true
        )
    ).

engine_file(Folder, File) :-
    directory_files(Folder, Unsorted),
    sort(Unsorted, Names),
    member(Name, Names),
    \+ sub_atom(Name, 0, _, _, .),
    atomic_list_concat([Folder, /, Name], Path),
    (   exists_directory(Path)
    ->  engine_file(Path, File)
    ;   file_name_extension(_, pl, Name),
        File = Path
    ).

:- multifile user:prolog_load_file/2.

% The hook loads the module and then fails, which leaves importing from it to Prolog.
user:prolog_load_file(_:Specification, _) :-
    Specification \= library(_),
    folders(Engines, Cache),
    absolute_file_name(Specification, Source,
                       [extensions([pl]), access(read), file_errors(fail)]),
    atom_concat(Engines, Relative, Source),
    file_name_extension(Base, pl, Relative),
    atomic_list_concat(['', Part|Parts], /, Base),
    \+ source_file(Source),
    \+ started(Source),
    assertz(started(Source)),
    atomic_list_concat([Part|Parts], '.', Name),
    atomic_list_concat([Cache, /, Name, '.qlf'], Compiled),
    load_engine(Source, Cache, Compiled),
    fail.

load_engine(Source, Cache, Compiled) :-
    (   exists_file(Compiled),
        seal(Compiled, Compiled, Seal),
        exists_file(Seal)
    ->  load_files(user:Compiled, [imports([])])
    ;   access_file(Cache, write)
    ->  current_prolog_flag(pid, Process),
        atomic_list_concat([Compiled, '.', Process], Partial),
        compile_source(Source, Partial),
        seal(Partial, Compiled, Seal),
        setup_call_cleanup(open(Seal, write, Out), true, close(Out)),
        rename_file(Partial, Compiled)
    ;   true
    ).

% A damaged copy would abort Prolog. So each whole one has an empty file beside it, which is named
% after its content.
seal(File, Compiled, Seal) :-
    file_bytes(File, Bytes),
    variant_sha1(Bytes, Digest),
    atomic_list_concat([Compiled, Digest], '.', Seal).
