:- module(lexicon_store,
          [ shipped_declaration/4,      % ?Name, ?Arity, ?Signature, ?Meaning
            shipped_files/1,            % -Files
            shipped_version/1,          % -Digest
            shipped_source/2,           % +Fact, -File
            stored_goal/2,              % +Fact, -Goal
            ensure_stored/2,            % +Name, +Arity
            forget_shipped/0
          ]).

/** <module> The shipped lexicons, compiled once and loaded on demand

Each file of lexicons/ is compiled to one cache file named after its content: a table of contents,
then a binary block for each predicate. Start-up reads only the tables. A predicate's blocks are
loaded when it is first asked.
*/

:- use_module(library(apply)).
:- use_module(library(filesex)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../runtime/binary_files').
:- use_module(lexicon_reader).
:- use_module('../runtime/paths', []).

%!  computed(?Fact, ?Goal) is nondet.
%
%   Hook: besides its listed instances, the declared Fact holds whenever Goal does.

:- multifile computed/2.

:- dynamic
    indexed/1,                          % Digest
    declaration/4,                      % Name, Arity, Signature, Meaning
    block/4,                            % Name, Arity, SourceFile, Where
    stored/2.                           % Name, Arity

%!  shipped_declaration(?Name, ?Arity, ?Signature, ?Meaning) is nondet.
%
%   A shipped file has declare(Signature, Meaning).

shipped_declaration(Name, Arity, Signature, Meaning) :-
    shipped_version(_),
    declaration(Name, Arity, Signature, Meaning).

%!  shipped_files(-Files) is det.
%
%   Files are the absolute names of the shipped lexicons: the written ones, then the generated.

shipped_files(Files) :-
    absolute_file_name(afazio_lexicons(.), Folder, [file_type(directory)]),
    findall(Depth-File,
            ( directory_member(Folder, File, [recursive(true), extensions([pl]), hidden(false)]),
              atomic_list_concat(Steps, /, File),
              length(Steps, Depth)
            ),
            Found),
    sort(Found, Sorted),
    pairs_values(Sorted, Files).

%!  shipped_version(-Digest) is det.
%
%   Digest changes whenever the content of a shipped lexicon does.

shipped_version(Digest) :-
    (   indexed(Known)
    ->  true
    ;   with_mutex(lexicon_store, index_files(Known))
    ),
    Digest = Known.

index_files(Digest) :-
    indexed(Digest),
    !.
index_files(Digest) :-
    retractall(declaration(_, _, _, _)),
    retractall(block(_, _, _, _)),
    shipped_files(Files),
    maplist(index_file, Files, Digests),
    variant_sha1(Digests, Digest),
    assertz(indexed(Digest)).

index_file(File, Digest) :-
    file_digest(File, Digest),
    (   cached_contents(Digest, Declarations, Blocks)
    ->  true
    ;   compile_file(File, Digest, Declarations, Blocks)
    ),
    forall(( member(declare(Signature, Meaning), Declarations),
             functor(Signature, Name, Arity),
             \+ declaration(Name, Arity, _, _)
           ),
           assertz(declaration(Name, Arity, Signature, Meaning))),
    forall(member(Name/Arity-Where, Blocks), assertz(block(Name, Arity, File, Where))).

file_digest(File, Digest) :-
    file_bytes(File, Bytes),
    variant_sha1(Bytes, Digest).

% The binary format belongs to one version of Prolog.
cache_file(Digest, File) :-
    current_prolog_flag(version, Version),
    format(atom(Name), "lexicons/~w-~w.facts", [Digest, Version]),
    absolute_file_name(afazio_cache(Name), File).

% A missing, cut or damaged cache file is compiled again.
cached_contents(Digest, Declarations, Blocks) :-
    cache_file(Digest, File),
    catch(reading_file(File, Stream,
                       ( fast_read(Stream, contents(Declarations, Extents, Length)),
                         seek(Stream, 0, current, Start)
                       )),
          error(_, _), fail),
    size_file(File, Size),
    Size =:= Start + Length,
    findall(Predicate-at(File, Position),
            ( member(Predicate-Offset, Extents), Position is Start + Offset ),
            Blocks).

compile_file(File, Digest, Declarations, Blocks) :-
    read_lexicon(File, Statements, Faults),
    forall(member(Line-Message, Faults), lexicon_fault(File, Line, Message)),
    findall(declare(Signature, Meaning),
            member(statement(_, declare(Signature, Meaning), _), Statements),
            Declarations),
    convlist(keyed_row, Statements, Rows),
    keysort(Rows, Sorted),
    group_pairs_by_key(Sorted, Groups),
    (   catch(write_cache(Digest, Declarations, Groups), error(_, _), fail),
        cached_contents(Digest, _, Blocks)
    ->  true
    ;   maplist(block_in_memory, Groups, Blocks)        % no cache can be written
    ).

keyed_row(statement(_, Fact, _), Name/Arity-Row) :-
    compound(Fact),
    Fact \= declare(_, _),
    functor(Fact, Name, Arity),
    stored_goal(Fact, _:Row).

block_in_memory(Predicate-Rows, Predicate-rows(Rows)).

write_cache(Digest, Declarations, Groups) :-
    foldl(extent, Groups, Extents, 0, Length),
    cache_file(Digest, File),
    replacing_file(File, Stream,
                   ( fast_write(Stream, contents(Declarations, Extents, Length)),
                     forall(member(_-Rows, Groups), fast_write(Stream, Rows))
                   )).

extent(Predicate-Rows, Predicate-Offset, Offset, End) :-
    fast_term_serialized(Rows, Bytes),
    string_length(Bytes, Length),
    End is Offset + Length.

%!  stored_goal(+Fact, -Goal) is det.
%
%   Goal enumerates the shipped instances of Fact, once ensure_stored/2 has loaded them. The name
%   is prefixed so that a lexicon may use the name of a built-in predicate.

stored_goal(Fact, lexicon_rows:Row) :-
    Fact =.. [Name|Arguments],
    atom_concat('shipped ', Name, Stored),
    Row =.. [Stored|Arguments].

%!  ensure_stored(+Name, +Arity) is det.
%
%   The shipped facts of Name/Arity are in memory.

ensure_stored(Name, Arity) :-
    (   stored(Name, Arity)
    ->  true
    ;   shipped_version(_),
        with_mutex(lexicon_store, store(Name, Arity))
    ).

store(Name, Arity) :-
    stored(Name, Arity),
    !.
store(Name, Arity) :-
    functor(Fact, Name, Arity),
    stored_goal(Fact, Module:Row),
    retractall(Module:Row),
    forall(block(Name, Arity, _, Where),
           ( block_rows(Where, Rows), assert_rows(Rows, Module) )),
    forall(computed(Fact, Goal), assertz(Module:(Row :- Goal))),
    assertz(stored(Name, Arity)).

assert_rows([], _).
assert_rows([Row|Rows], Module) :-
    assertz(Module:Row),
    assert_rows(Rows, Module).

block_rows(rows(Rows), Rows).
block_rows(at(File, Position), Rows) :-
    reading_file(File, Stream, ( seek(Stream, Position, bof, _), fast_read(Stream, Rows) )).

%!  shipped_source(?Fact, -File) is nondet.
%
%   The shipped File states Fact, whose name and arity must be given. Slow: it is for reports.

shipped_source(Fact, File) :-
    shipped_version(_),
    functor(Fact, Name, Arity),
    stored_goal(Fact, _:Row),
    block(Name, Arity, File, Where),
    block_rows(Where, Rows),
    member(Row, Rows).

%!  forget_shipped is det.
%
%   The next question reads the files again.

forget_shipped :-
    with_mutex(lexicon_store, ( retractall(indexed(_)), retractall(stored(_, _)) )).
