:- module(paths, [cache_directory/1]).

/** <module> Where the engines, rules, lexicons and cache are

Loading this module defines four file search paths: afazio (the engines),
afazio_rules, afazio_lexicons and afazio_cache.
*/

:- use_module(library(lists), [member/2]).
:- autoload(library(filesex), [directory_file_path/3, make_directory_path/1]).

:- multifile user:file_search_path/2.
:- dynamic user:file_search_path/2.

% Sources are UTF-8 whatever the user's locale.
:- set_prolog_flag(encoding, utf8).

user:file_search_path(afazio, Directory) :-
    engines_directory(Engines),
    (   Directory = Engines
    ;   engine_group(Group),
        directory_file_path(Engines, Group, Directory)
    ).
user:file_search_path(afazio_rules, Directory) :-
    beside_engines(rules, Directory).
user:file_search_path(afazio_lexicons, Directory) :-
    beside_engines(lexicons, Directory).
user:file_search_path(afazio_cache, Directory) :-
    cache_directory(Directory).

engines_directory(Directory) :-
    module_property(paths, file(File)),
    file_directory_name(File, Runtime),
    file_directory_name(Runtime, Directory).

% Python and users' rule files name an engine without its folder.
engine_group(Group) :-
    member(Group, [api, runtime, lexicon, rewriting, meaning, knowledge, logic, proof, generation]).

beside_engines(Name, Directory) :-
    engines_directory(Engines),
    file_directory_name(Engines, Root),
    directory_file_path(Root, Name, Directory).

%!  cache_directory(-Directory) is det.
%
%   The user's cache: `$AFAZIO_CACHE`, else `afazio` in `$XDG_CACHE_HOME` or
%   `~/.cache`. It is made if it can be; a cache that cannot be written must
%   only cost time.

cache_directory(Directory) :-
    cache_location(Directory),
    catch(make_directory_path(Directory), error(_, _), true).

cache_location(Directory) :-
    (   setting('AFAZIO_CACHE', Directory)
    ->  true
    ;   setting('XDG_CACHE_HOME', Base)
    ->  directory_file_path(Base, afazio, Directory)
    ;   expand_file_name('~/.cache/afazio', [Directory])
    ).

setting(Variable, Value) :-
    getenv(Variable, Value),
    Value \== ''.
