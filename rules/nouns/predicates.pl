% Which nouns take arguments, and the form of each dependent that may be one.

% "the painting of the fence": any verb has a nominal gerund.
pattern gerund_of(Noun, Verb)
    match   form(Noun, Form), {sub_atom(Form, _, _, 0, ing)}, first(marker(Noun, _, of)),
            first((base_form(Form, verb, Verb), Verb \= Form)).

pattern verb_of_noun(Noun, Verb, Denotation)
    match   lemma(Noun, Lemma),
            first((   nominalisation(Lemma, Verb), Denotation = event
                  ;   agent_nominalisation(Lemma, Verb), Denotation = agent
                  ;   nomlex_entry(Lemma, Verb, Denotation, _)
                  ;   gerund_of(Noun, Verb), Denotation = event
                  ;   light_object(_, Noun), word_class(Lemma, verb), Verb-Denotation = Lemma-event
                  )).

rule nominalised_verb
    example "Caesar's destruction of the city was brutal"
    match   Noun is noun, verb_of_noun(Noun, Verb, Denotation), not(idiom_object(_, Noun)),
            lemma(Noun, Lemma)
    add     nominalises(Noun, Verb, Denotation), nominal_predicate(Noun, Verb), entry(Noun, Lemma),
            labelled_by(Noun, nominalisation, Denotation).

rule relational_noun
    example "The president of the club sang"
    match   Noun is [noun, sym], not(entry(Noun, _)), lemma(Noun, Lemma),
            first(noun_role(Lemma, _, _)), not(idiom_object(_, Noun))
    add     nominal_predicate(Noun, Lemma), entry(Noun, Lemma).

% "the evaluation of the project by Diana": the agent is the event's, not the project's.
rule agent_left_on_object
    example "The evaluation of the project by Diana was long"
    match   marker(Object, Agent, by), marker(Noun, Object, of), nominalises(Noun, _, event),
            Object -nmod-> Agent, not(marker(Noun, _, by)), not(Noun -nmod:poss-> _),
            first((animate(Agent) ; Agent -det-> _, lemma(Agent, Lemma), not(landmark(Lemma)))),
            not(word_type(Agent, time))
    delete  Object -nmod-> Agent, marker(Object, Agent, by)
    add     Noun -nmod-> Agent, marker(Noun, Agent, by).

pattern realisation(Noun, Relation, Dependent, Form)
    match   (   Relation = 'nmod:poss', Form = possessive
            ;   Relation in [compound, nmod], Dependent before Noun,
                not(marker(Noun, Dependent, _)), not(entity(Dependent, [gpe, loc])), Form = modifier
            ;   Relation = amod, form(Dependent, Word), entry(Noun, Lemma),
                first((relational_adjective(Word) ; noun_role(Lemma, word(Word), _))),
                Form = modifier
            ;   Relation = nmod, marker(Noun, Dependent, Preposition), Form = prep(Preposition)
            ;   Relation in [acl, ccomp, xcomp], clausal_realisation(Dependent, Form)
            ).

pattern amount(Word)
    match   first((   Word is [num, sym] ; lemma(Word, ['%', percent])
                  ;   entity(Word, [money, percent, quantity])
                  )).

pattern clausal_realisation(Clause, Form)
    match   first((   to_infinitive(Clause), Form = infinitive
                  ;   finite_clause(Clause), Form = clause
                  ;   Clause -mark-> Marker, lemma(Marker, Preposition), Form = prep(Preposition)
                  )).

rule possible_argument
    example "Caesar's destruction of the city was brutal"
    match   nominal_predicate(Noun, _), Noun -Relation-> Dependent,
            realisation(Noun, Relation, Dependent, Form),
            not((Form \= prep(of), word_type(Dependent, time))),
            not((Form = prep(by), lemma(Dependent, Lemma), landmark(Lemma)))
    add     realised(Noun, Dependent, Form).
