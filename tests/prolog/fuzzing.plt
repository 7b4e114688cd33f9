/* Damaged formulas, lexicons and rules are read, or refused with a message for the user. */

:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(afazio(meaning/flat_reader)).
:- use_module(afazio(lexicon/lexicon)).
:- use_module(afazio(rewriting/rule_language/assembly)).

:- begin_tests(fuzzing).

splinters(["", "", "(", ")", "[", "]", "{", "|", ",", ".", ". ", ":", ":-", "'", "\"", "\\", "%",
           "/*", "_", "X", "0", "-1", "1.0e999", "0'", "\n", "\u00E9", "\u201C", "[]", "a(b)",
           "_{a:1}", "{|a||b|}", "remove(_)", "end_of_file"]).

damaged(Text, Damaged) :-
    string_length(Text, Length),
    random_between(0, Length, Start),
    random_member(Cut, [0, 0, 1, 2, 8]),
    End is min(Length, Start + Cut),
    sub_string(Text, 0, Start, _, Before),
    sub_string(Text, End, _, 0, After),
    splinters(Splinters),
    random_member(Splinter, Splinters),
    atomics_to_string([Before, Splinter, After], Once),
    (   maybe
    ->  Damaged = Once
    ;   damaged(Once, Damaged)
    ).

% The damaged copies of Text on which Reader fails, or throws what is not meant for the user.
faults(Reader, Text, Faults) :-
    call(Reader, Text),
    set_random(seed(9)),
    findall(Damaged-Fault,
            ( between(1, 1000, _),
              damaged(Text, Damaged),
              fault(Reader, Damaged, Fault)
            ),
            Faults).

fault(Reader, Text, Fault) :-
    catch(( call_with_inference_limit(call(Reader, Text), 5 000 000, Reached)
          ->  ( Reached == inference_limit_exceeded -> Fault = endless ; true )
          ;   Fault = failed
          ),
          Fault, true),
    nonvar(Fault),
    Fault \= afazio_error(_).

read_formula(Text) :-
    read_flat(Text, _).

read_lexicon(Text) :-
    from_file(Text, load_lexicons).

read_rules(Text) :-
    from_file(Text, grammar_clauses).

from_file(Text, Reader) :-
    setup_call_cleanup(
        tmp_file_stream(File, Stream, [encoding(utf8), extension(pl)]),
        ( call_cleanup(write(Stream, Text), close(Stream)),
          call(Reader, [File], _)
        ),
        delete_file(File)).

test(flat_formulas, Faults == []) :-
    faults(read_formula,
           "l0:every(X,l1,l2), l1:student(X), l2:a(E,l3,h0), l3:sing(E), l3:arg0(E,X)",
           Faults).

test(lexicons, Faults == []) :-
    faults(read_lexicon,
           "synonym(verb, snork, sleep).\nhypernym(noun, snorkle, dog).\n\c
            remove(hypernym(noun, cat, _)).\n\c
            declare(colour(key(word), list(one_of([warm, cold]))), \"a shade\").\n\c
            colour(teal, [cold]).\n",
           Faults).

test(rules, Faults == []) :-
    faults(read_rules,
           "class [noun, verb]. relation [nsubj, obj]. feature tag in [nn]. fact seen(node).\n\c
            pattern doer(W) match (_ -nsubj-> W ; tag(W, nn)).\n\c
            rule r example \"a\" match V -[obj]-> N, V is verb, not(doer(N)), {N > 1}\n\c
            unless N before V delete V -obj-> N add seen(N), lemma(N, x).\n\c
            strategy s runs [repeat(r)]. stage main runs [s].\n",
           Faults).

:- end_tests(fuzzing).
