:- use_module(library(plunit)).
:- use_module(afazio(lexicon/lexicon)).

:- begin_tests(lexicon).

loaded(Texts, Id) :-
    maplist(saved(utf8), Texts, Files),
    load_lexicons(Files, Id).

saved(Encoding, Text, File) :-
    tmp_file_stream(Encoding, File, Stream),
    write(Stream, Text),
    close(Stream).

refused(Encoding, Text, Fragment) :-
    saved(Encoding, Text, File),
    catch(( load_lexicons([File], _), fail ), afazio_error(Message), true),
    once(sub_atom(Message, 0, _, _, File)),
    once(sub_atom(Message, _, _, _, Fragment)).

test(a_users_fact_holds_only_inside_its_lexicons) :-
    loaded(["hypernym(noun, labradoodle, dog)."], Dogs),
    loaded(["hypernym(noun, labradoodle, cake)."], Cakes),
    findall(K, with_lexicons(Dogs, entry(hypernym(noun, labradoodle, K))), [dog]),
    findall(K, with_lexicons(Cakes, entry(hypernym(noun, labradoodle, K))), [cake]),
    \+ entry(hypernym(noun, labradoodle, _)).

test(lexicons_end_with_an_exception) :-
    loaded(["hypernym(noun, labradoodle, dog)."], Id),
    catch(with_lexicons(Id, throw(stop)), stop, true),
    current_lexicons(shipped).

test(words_are_normalised, all(W == [golden_doodle])) :-
    loaded(["\uFEFFhypernym(noun, \"Golden Doodle\", dog).\r\n"], Id),
    with_lexicons(Id, entry(hypernym(noun, W, dog))),
    sub_atom(W, _, _, 0, doodle).

test(a_later_file_overrides_by_key, all(W-C == [sky-blue, sea-grey])) :-
    loaded([ "declare(hue(key(word), word), \"a colour\"). hue(sky, blue). hue(sea, green).",
             "hue(sea, grey)." ], Id),
    with_lexicons(Id, entry(hue(W, C))).

test(removal_takes_a_pattern, all(W == [wug])) :-
    loaded([ "hypernym(noun, wug, zorb). hypernym(noun, dax, zorb).",
             "remove(hypernym(_, dax, _))." ], Id),
    with_lexicons(Id, entry(hypernym(noun, W, zorb))).

test(a_compiled_goal_sees_the_lexicons_in_force, all(K == [zorb])) :-
    entry_goal(hypernym(noun, wug, K), Goal),
    loaded(["hypernym(noun, wug, zorb)."], Id),
    with_lexicons(Id, Goal).

test(faults_name_their_line_and_fix, forall(member(Text-Fragment,
        [ "\nhypernim(noun, wug, dog)."-':2: unknown predicate hypernim; did you mean hypernym?',
          "hypernym(wug, dog)."-'takes 3 arguments, not 2',
          "hypernym(nuon, wug, dog)."-'does not take nuon',
          "hypernym(noun, Wug, dog)."-'write wug',
          "hypernym(noun, t-shirt, shirt)."-'put it in quotes: \'t-shirt\'',
          "hypernym(noun, _, dog)."-'only inside remove',
          "hypernym(noun, wug, dog)"-'no full stop',
          ":- halt(3)."-'never run',
          "hypernym(noun, wug, dog) :- true."-'never run'
        ]))) :-
    refused(utf8, Text, Fragment).

test(another_encoding_is_named) :-
    refused(iso_latin_1, "hypernym(noun, 'caf\xE9\ noir', drink).", 'not UTF-8').

test(a_missing_file_is_named, throws(afazio_error(_))) :-
    load_lexicons(['no such lexicon.pl'], _).

:- end_tests(lexicon).
