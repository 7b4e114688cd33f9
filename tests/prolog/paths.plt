:- use_module(afazio(runtime/paths)).

:- begin_tests(paths).

test(engines_are_found) :-
    absolute_file_name(afazio('bridge.pl'), _, [access(read)]).

test(cache_is_made) :-
    cache_directory(Directory),
    exists_directory(Directory).

:- end_tests(paths).
