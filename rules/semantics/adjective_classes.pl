% Modifiers that do not simply add their own property to the noun's.

:- use_module(afazio(meaning/calendar)).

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
            not(graded(Adjective, _, _)),
            Noun -det-> Article, lemma(Article, [a, an]),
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

% suspends(Modifier, Noun, Class): the modifier takes back what follows it in the noun phrase.
fact suspends(node, node, term).

rule modifier_that_suspends
    example "An alleged thief ran"
    match   Noun -[amod, compound]-> Word, Word before Noun, noun_head(Noun),
            first(((form(Word, Lemma) ; lemma(Word, Lemma)), adjective_class(Lemma, Class))),
            Class in [privative, past, noncommittal]
    add     suspends(Word, Noun, Class).

rule late_holder
    example "The late president of the club sang well"
    match   Noun -amod-> Late, form(Late, late), Noun -[det, nmod:poss]-> _, lemma(Noun, Lemma),
            noun_kind(Lemma, person)
    add     suspends(Late, Noun, past).

rule modifier_that_makes_a_likeness
    example "A stone lion fell"
    match   Noun -[amod, compound]-> Word, Word next Noun, noun_head(Noun), lemma(Word, Lemma),
            privative_modifier(Lemma, Kinds), lemma(Noun, Head), Noun is noun,
            first((Kind in Kinds, (Head = Kind ; kind_of(Head, Kind)))),
            joined([Lemma, Head], '_', Compound), not(kind_of(Compound, Head)),
            not((noun_kind(Head, food), Lemma = chocolate))
    add     suspends(Word, Noun, privative).

% The word that a condition on a noun comes from, if a modifier can take it back.
pattern condition_source(Noun, Condition, Source)
    match   first((   Condition = with(x(Source), x(Noun), _), Noun -amod-> Source,
                      Source before Noun
                  ;   Condition = p(modifier(Lemma), _), phrase_word(Noun, Source),
                      lemma(Source, Lemma)
                  ;   Condition = p(noun(_), _), Source = Noun
                  )).

rule condition_is_suspended
    example "An alleged thief ran"
    match   suspends(Word, Noun, _), says(description(Noun), Condition),
            condition_source(Noun, Condition, Source), Word before Source
    unless  suspends(Nearer, Noun, _), Word before Nearer, Nearer before Source
    delete  says(description(Noun), Condition)
    add     says(suspended(Word), Condition).

% Nouns have no time of their own outside a predicate, so only there is a former pilot no pilot.
rule suspended_meaning
    example "Ann is a former pilot"
    match   suspends(Word, Noun, Class), first(says(suspended(Word), _)), lemma(Word, Lemma),
            Held = meaning(suspended(Word)), Event = e(suspended(Word)),
            Apart = embedding(both_indef, up, Event, p(so_called(Lemma), [Event, x(Noun)]), Held),
            first((   Class = privative, not(quantifier(Noun, name(_))),
                      Meaning = commit(not(Held), Apart)
                  ;   Class = past, clause_head(Noun), clause_tense(Noun, present),
                      Meaning = commit(and([at(past, Held), not(Held)]), Apart)
                  ;   Meaning = Apart
                  )),
            (   first((suspends(Outer, Noun, _), Outer before Word,
                       not((suspends(Nearer, Noun, _), Outer before Nearer, Nearer before Word))))
            then Host = suspended(Outer)
            else Host = description(Noun)
            )
    add     says(Host, Meaning).

rule suspended_role_is_still_a_person
    example "A former pilot sang"
    match   suspends(Word, Noun, Class), Class \= privative, lemma(Noun, Lemma),
            noun_kind(Lemma, person),
            not(lemma(Word, [artificial, simulated, virtual, hypothetical]))
    add     says(description(Noun), p(noun(person), [x(Noun)])).

rule likeness_is_a_toy
    example "A toy gun fell"
    match   suspends(Word, Noun, privative), lemma(Word, Lemma),
            Lemma in [toy, model, replica, imitation]
    add     says(description(Noun), p(noun(Lemma), [x(Noun)])).

% "good at chess" is not "good".
rule quality_in_one_respect
    example "Ann is good at chess"
    match   marker(Adjective, _, Preposition), Preposition in [at, for, with], Adjective is adj,
            lemma(Adjective, Lemma), adjective_class(Lemma, subsective),
            says(description(Adjective), p(adj(Lemma), [x(Adjective)]))
    delete  says(description(Adjective), p(adj(Lemma), [x(Adjective)])).

pattern ranking_word(Word, Noun)
    match   Noun -amod-> Word, Word before Noun, noun_head(Noun), Noun is noun,
            not(graded(Word, _, _)),
            form(Word, Form),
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
            says(description(Noun), Link),
            not(Word -_-> _)
    delete  says(description(Noun), Link), head(Word)
    add     operator(description(Noun), -15,
                     and([scope, embedding(both_indef, none, Field,
                                           p(ranked(Form), [Field, x(Noun)]), scope)])).
