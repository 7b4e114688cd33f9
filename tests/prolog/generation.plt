:- use_module(library(plunit)).
:- use_module(afazio(meaning/flat_reader)).
:- use_module(afazio(meaning/flat_semantics)).
:- use_module(afazio(generation/flat_trees)).
:- use_module(afazio(generation/inflection)).
:- use_module(afazio(generation/metagrammar)).
:- use_module(afazio(generation/realiser)).

:- begin_tests(generation).

example_sentences(Formula, Sentences) :-
    grammar_fact(example(Formula, _)),
    formula_sentences(Formula, Sentences).

test(each_example_is_realised, [forall(grammar_fact(example(Formula, Expected)))]) :-
    formula_sentences(Formula, Sentences),
    atom_string(Text, Expected),
    memberchk(sentence(Text, _, _, _, _, _), Sentences).

test(each_family_and_fragment_has_an_example, Unused == []) :-
    findall(Name,
            ( example_sentences(_, Sentences),
              member(sentence(_, _, _, Trees, _, _), Sentences),
              member(_-profile(Family, _, Fragments), Trees),
              member(Name, [Family|Fragments])
            ),
            Used),
    setof(Name, named_tree(Name), All),
    subtract(All, Used, Unused).

named_tree(Name) :-
    tree_semantics(Family, _, _, profile(_, _, Fragments), _),
    member(Name, [Family|Fragments]).

test(a_printed_reading_reads_back_as_itself, [forall(example_sentences(_, Sentences))]) :-
    forall(( member(sentence(Text, _, _, Trees, _, [reading(Meaning, _)|_]), Sentences),
             \+ requested(Trees)
           ),
           ( meaning_flat_text(Meaning, Printed),
             formula_sentences(Printed, Again),
             memberchk(sentence(Text, _, _, _, _, _), Again)
           )).

requested(Trees) :-
    member(_-profile(_, _, Fragments), Trees),
    member(Fragment, Fragments),
    grammar_fact(on_request(Fragment)).

test(positional_verbs_are_neo_davidsonian, Meaning == Expected) :-
    read_flat("l0:every(S,l1,l2), l1:student(S), l2:a(E,l3,h0), l3:sing(E,S)", Flat),
    flat_meaning(Flat, Meaning, _),
    [S, E] = [v(entity, 'S'), v(event, 'E')],
    Expected = quant(every, S, p(noun(student), [S]),
                     quant(a, E, and([p(verb(sing), [E]), p(role(arg0), [E, S])]), true)).

test(unknown_nodes_are_labelled_too, Text == 'l0:novel(3,l1), l1:not(l2), l2:dog(X1)') :-
    meaning_flat_text(novel(3, not(p(noun(dog), [v(entity, 7)]))), Text).

test(spelling, [forall(member(Lemma/Form/Expected,
                              [ carry/present/'Carries.', wash/present/'Washes.', go/present/'Goes.',
                                stop/past/'Stopped.', visit/past/'Visited.', play/past/'Played.',
                                die/ing/'Dying.', see/ing/'Seeing.', argue/ing/'Arguing.',
                                forget/ing/'Forgetting.', pass_away/past/'Passed away.' ])),
                Text == Expected]) :-
    sentence_text([w(verb, Lemma, _, Form, singular)], Text).

test(articles_follow_sound, [forall(member(Noun-Expected, [owl-'An owl.', unicorn-'A unicorn.',
                                                           heir-'An heir.'])),
                             Text == Expected]) :-
    sentence_text([w(determiner, a, _, _, _), w(noun, Noun, _, _, singular)], Text).

test(readings, [forall(member(Text-Count, ['No cat chases an owl.'-2, 'No cat chases any owl.'-1])),
                Found == Count]) :-
    formula_sentences("l0:no(C,l1,l2), l1:cat(C), l2:a(M,l3,l4), l3:owl(M), l4:a(E,l5,h0), \c
                       l5:chase(E,C,M)", Sentences),
    memberchk(sentence(Text, _, _, _, _, Readings), Sentences),
    length(Readings, Found).

test(a_misspelt_feature_is_an_error_with_its_line,
     [ setup(tmp_file_stream(text, File, Stream)),
       cleanup(( delete_file(File), metagrammar:compile_shipped )),
       true(sub_atom(Message, _, _, _, ':2: unknown feature nubmer'))
     ]) :-
    format(Stream, 'features([index]). node(s, s, inner).~nfamily f has s:[nubmer=plural].~n', []),
    close(Stream),
    catch(compile_metagrammar([File]), afazio_error(Message), true).

:- end_tests(generation).
