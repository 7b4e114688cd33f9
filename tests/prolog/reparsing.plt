:- use_module(library(plunit)).
:- use_module(afazio(rewriting/grammar)).
:- use_module(afazio(rewriting/graph)).
:- use_module(afazio(lexicon/lexicon)).
:- use_module(afazio(rewriting/reparsing)).

:- begin_tests(reparsing).

save(File, Relation) :-
    setup_call_cleanup(open(File, write, Out),
                       format(Out, "top --> noun:~w, verb.~n", [Relation]),
                       close(Out)).

relation(Name, Relation) :-
    Tokens = [[1, dogs, dog, noun, nns, [], 0, root, ''], [2, ran, run, verb, vbd, [], 1, dep, '']],
    load_grammar([], Grammar),
    load_graph(Grammar, [ud, Tokens], _),
    reparse(Name, [reading(1, 1, noun, 0, []), reading(2, 2, verb, 0, [])], 5, Changes),
    memberchk(edge(2, Relation, 1), Changes).

test(an_edited_grammar_is_read_again, Before-After == nsubj-obj) :-
    tmp_file(grammar, File),
    file_directory_name(File, Folder),
    file_base_name(File, Name),
    setup_call_cleanup(assertz(user:file_search_path(afazio_rules, Folder), Path),
                       once(( save(File, nsubj),
                              relation(Name, Before),
                              save(File, obj),
                              reload_lexicons,
                              relation(Name, After)
                            )),
                       erase(Path)).

:- end_tests(reparsing).
