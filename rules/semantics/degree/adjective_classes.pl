% Modifiers that do not simply add their own property to the noun's.

:- use_module(afazio(meaning/time/pieces)).

% "Moby is a small whale" says that he is small for one. Outside a predicate the plain atom
% serves, since a phrase that only picks a thing out draws its standard from the scene.
pattern comparison_class(Adjective, Class)
    match   lemma(Adjective, Lemma),
            first((   Noun -amod-> Adjective, Noun -cop-> _, adjective_class(Lemma, Kind),
                      Kind in [relative, subsective], quantifier(Noun, a), not(Noun -case-> _),
                      lemma(Noun, Class), not(general_class(Class))
                  ;   class_phrase(Adjective, Noun), lemma(Noun, Class)
                  )).

pattern class_phrase(Adjective, Noun)
    match   marker(Adjective, Noun, for), Adjective -cop-> _, lemma(Adjective, Lemma),
            first((adjective_class(Lemma, relative) ; Lemma in [old, young])),
            not(graded(Adjective, _, _)), Noun -det-> Article, lemma(Article, [a, an]),
            not(Noun -[amod, compound, nmod, acl]-> _),
            first(Adjective -nsubj-> Subject), living(Subject), living(Noun).

rule class_after_adjective
    example "Ann is tall for a jockey"
    match   class_phrase(Adjective, Noun), says(description(Adjective), Link),
            Link = over(argument(Noun), _)
    delete  says(description(Adjective), Link)
    add     says(description(Adjective),
                 presuppose(with(x(Noun), x(Adjective), meaning(description(Noun))), true)).

rule adjective_for_its_class
    example "Moby is a small whale"
    match   Adjective is adj, comparison_class(Adjective, Class),
            says(description(Adjective), p(Symbol, [x(Adjective)]))
    delete  says(description(Adjective), p(Symbol, [x(Adjective)]))
    add     says(description(Adjective), p(Symbol, [x(Adjective), f(entity, class(Class), [])])).

pattern ranking_word(Word, Noun)
    match   Noun -amod-> Word, Word before Noun, noun_head(Noun), Noun is noun,
            not(graded(Word, _, _)), form(Word, Form),
            first((   ordinal_word(Form, _)
                  ;   {figures_piece(Form, ordinal(_))}
                  ;   Form in [last, only, sole]
                  ;   tag(Word, jjs), not(Form in [most, least])
                  )),
            first((Noun -det-> The, lemma(The, the) ; Noun -nmod:poss-> _)),
            lemma(Noun, Lemma), not((Lemma = time ; noun_kind(Lemma, time))).

% "the first tall pilot" is first among tall pilots, and need not be the first pilot.
rule rank_among_its_like
    example "Ann was the first tall pilot"
    match   Word is adj, ranking_word(Word, Noun), form(Word, Form), Field = e(field(Word)),
            first((Noun -[amod, compound, acl]-> Other, Word before Other, not(graded(Other, _, _)),
                   not((Other before Noun, tag(Other, jjs)))
                  ; marker(Noun, _, Preposition), Preposition \= of)),
            Link = with(x(Word), x(Noun), meaning(description(Word))),
            says(description(Noun), Link), not(Word -_-> _)
    delete  says(description(Noun), Link), head(Word)
    add     operator(description(Noun), -15,
                     and([scope, embedding(both_indef, none, Field,
                                           p(ranked(Form), [Field, x(Noun)]), scope)])).
