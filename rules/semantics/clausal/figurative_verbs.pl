% A verb that may be part of an idiom means either itself or the idiom. So "ran out of money" does
% not give "ran", while a literal premise still gives the same words.

% The words after Before, up to Last, with "one's" for any possessor: "lose one's temper".
pattern citation_forms(Before, Last, [Form|Forms])
    match   Before next Word, (tag(Word, 'prp$') then Form = 'one''s' else form(Word, Form)),
            (Word = Last then Forms = [] else citation_forms(Word, Last, Forms)).

pattern of_a_kind(Noun, Kinds)
    match   lemma(Noun, Lemma),
            first((Kind in Kinds,
                   (   Kind in [Lemma, entity]
                   ;   Kind = person, living(Noun)
                   ;   Kind = abstraction, Noun is noun, word_class(Lemma, noun),
                       not(kind_of(Lemma, physical_entity)), not(noun_kind(Lemma, group))
                   ;   Kind \= abstraction, kind_of(Lemma, Kind), not(noun_kind(Lemma, place))
                   ))).

% Idiom names what the verb may mean instead.
pattern figurative_use(Verb, Lemma, Idiom)
    match   (   figurative_phrase(Lemma, Preposition, Kinds)
            ;   motion_verb(Lemma), Preposition in [into, out_of], Kinds = [abstraction]
            ),
            marker(Verb, Noun, Preposition), Verb before Noun, not(Verb -obj-> _),
            of_a_kind(Noun, Kinds), joined([Lemma, Preposition], '_', Idiom).

pattern figurative_use(Verb, Lemma, Idiom)
    match   figurative_object(Lemma, Nouns), Verb -obj-> Noun, lemma(Noun, Object), Object in Nouns,
            joined([Lemma, Object], '_', Idiom).

pattern figurative_use(Verb, Lemma, Idiom)
    match   figurative_frame(Lemma, Preposition, Kinds), Verb -obj-> Object,
            (marker(Verb, Noun, Preposition) ; marker(Object, Noun, Preposition)),
            of_a_kind(Noun, Kinds), joined([Lemma, Preposition], '_', Idiom).

pattern figurative_use(Verb, Lemma, Idiom)
    match   resultative_verb(Lemma), Verb -obj-> Object,
            (   Verb -xcomp-> Predicate, not(to_infinitive(Predicate)), not(tag(Predicate, vb))
            ;   Object next Predicate, form(Predicate, Form),
                (resulting_adjective(Form) ; Form = alone)
            ),
            joined([Lemma, so], '_', Idiom).

pattern figurative_use(Verb, Lemma, become)
    match   verb_of_becoming(Lemma), not(Verb -obj-> _),
            (   Verb -xcomp-> Adjective, Adjective is adj
            ;   Verb next Adjective, form(Adjective, Form), resulting_adjective(Form)
            ).

pattern figurative_use(Verb, Lemma, Idiom)
    match   figurative_particle(Lemma, Particle), Verb -advmod-> Word, form(Word, Particle),
            not(Verb -obl-> _), not(tag(Verb, vbg)), joined([Lemma, Particle], '_', Idiom).

pattern figurative_use(Verb, Lemma, Idiom)
    match   figurative_with_adverb(Lemma, Form), form(Word, Form), Verb before Word,
            first((Verb -[advmod, xcomp]-> Word ; Verb -obj-> Object, Object next Word)),
            joined([Lemma, so], '_', Idiom).
% The verb with the short phrase that follows it is one of WordNet's: "fall in love". A bare plural
% object is nearly always literal.
pattern figurative_use(Verb, Lemma, Idiom)
    match   Verb -[obj, obl, xcomp, advmod]-> Head, {Head > Verb, Head =< Verb + 3},
            citation_forms(Verb, Head, Forms), joined([Lemma|Forms], '_', Idiom),
            senses(Idiom, verb, _), not(light_object(Verb, Head)),
            not((Verb next Head, plural_noun(Head))),
            not((form(Head, Form), direction_particle(Form))).

rule verb_or_idiom
    example "Ann ran out of money"
    match   proposition(Verb, Lemma), first(figurative_use(Verb, Lemma, Idiom)),
            Literal = p(verb(Lemma), [e(Verb)]), says(clause(Verb), Literal)
    delete  says(clause(Verb), Literal)
    add     says(clause(Verb), or([Literal, p(verb(Idiom), [e(Verb)])])).
