% A verb that may be part of an idiom means either itself or the idiom. So "ran out of money" does
% not give "ran", while a literal premise still gives the same words.

% Idioms are listed with "one's" for any possessor: "lose one's temper".
pattern citation_forms(Words, Forms)
    match   (   Words = [Word|Rest]
            then (tag(Word, 'prp$') then Form = 'one''s' else form(Word, Form)),
                 citation_forms(Rest, Others), Forms = [Form|Others]
            else Forms = []
            ).

% The verb with the whole phrase that follows it is a verb of the lexicon: "fall in love".
pattern listed_idiom(Verb, Lemma, Idiom)
    match   Verb -[obj, obl, xcomp, advmod]-> Head, Verb before Head, not(light_object(Verb, Head)),
            all(Word, phrase_word(Head, Word), Words), Words = [Start|_], Verb next Start,
            not(Words = [_, _, _, _, _|_]), not((form(Head, Form), direction_particle(Form))),
            citation_forms(Words, Forms), joined([Lemma|Forms], '_', Idiom),
            word_class(Idiom, verb).

pattern of_a_kind(Noun, Kinds)
    match   lemma(Noun, Lemma),
            first((Kind in Kinds,
                   (   Kind = Lemma
                   ;   Kind = person, living(Noun)
                   ;   Kind = abstraction, Noun is noun, word_class(Lemma, noun),
                       not(kind_of(Lemma, physical_entity)), not(noun_kind(Lemma, group))
                   ;   Kind \= abstraction, kind_of(Lemma, Kind), not(noun_kind(Lemma, place))
                   ))).

pattern figurative_use(Verb, Lemma, Idiom)
    match   first((   marker(Verb, Noun, Preposition), Verb before Noun, not(Verb -obj-> _),
                      (   figurative_phrase(Lemma, Preposition, Kinds)
                      ;   motion_verb(Lemma), Preposition in [into, out_of], Kinds = [abstraction]
                      ),
                      of_a_kind(Noun, Kinds), joined([Lemma, Preposition], '_', Idiom)
                  ;   figurative_object(Lemma, Nouns), Verb -obj-> Noun, lemma(Noun, Object),
                      Object in Nouns, joined([Lemma, Object], '_', Idiom)
                  ;   figurative_frame(Lemma, Preposition, Kinds), Verb -obj-> Object,
                      (marker(Verb, Noun, Preposition) ; marker(Object, Noun, Preposition)),
                      of_a_kind(Noun, Kinds), joined([Lemma, Preposition], '_', Idiom)
                  ;   resultative_verb(Lemma), Verb -obj-> _, Verb -xcomp-> Predicate,
                      not(to_infinitive(Predicate)), joined([Lemma, so], '_', Idiom)
                  ;   verb_of_becoming(Lemma), not(Verb -obj-> _),
                      (   Verb -xcomp-> Adjective, Adjective is adj
                      ;   Verb -advmod-> Adjective, Verb next Adjective, form(Adjective, Form),
                          resulting_adjective(Form)
                      ),
                      Idiom = become
                  ;   figurative_particle(Lemma, Particle), Verb -advmod-> Word,
                      form(Word, Particle), not(Verb -obl-> _), not(tag(Verb, vbg)),
                      joined([Lemma, Particle], '_', Idiom)
                  ;   listed_idiom(Verb, Lemma, Idiom)
                  )).

rule verb_or_idiom
    example "Ann ran out of money"
    match   proposition(Verb, Lemma), figurative_use(Verb, Lemma, Idiom),
            Literal = p(verb(Lemma), [e(Verb)]), says(clause(Verb), Literal)
    delete  says(clause(Verb), Literal)
    add     says(clause(Verb), or([Literal, p(verb(Idiom), [e(Verb)])])).
