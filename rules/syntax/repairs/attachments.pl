% Attachments on which parsers waver, settled one way.

% "moved away from the door": the phrase goes with the verb, as it does without the adverb.
rule phrase_after_directional_adverb
    example "Ann moved away from the door"
    match   Verb -[advmod, compound:prt]-> Adverb, Adverb -[obl, case:stranded]-> Phrase,
            adverbial_particle_word(Adverb), Adverb -Relation-> Phrase
    delete  Adverb -Relation-> Phrase
    add     Verb -Relation-> Phrase.

% "flows north to the sea" is also "flows to the sea"; but "north of the sea" is one place.
rule phrase_after_compass_point
    example "The river rises in the Alps and flows north to the Danube"
    match   form(Point, Form), compass_adjective(Form, _), Verb -advmod-> Point, Verb is verb,
            Point -[obl, nmod]-> Phrase, Point next Case, Phrase -case-> Case,
            lemma(Case, [to, into, from, through, along, across, toward, towards]),
            Point -Relation-> Phrase
    delete  Point -Relation-> Phrase
    add     Verb -obl-> Phrase.

% "Ann, Bill and Carol left": with no closing comma, Bill is not in apposition to Ann.
rule list_taken_for_apposition
    example "Theodore, Lester, Sean, Jorge and Alberto have left"
    match   First -[appos, nmod:unmarked]-> Second, First is propn, Second is propn,
            first((   Second -conj-> _
                  ;   First -conj-> Later, Second before Later, Second -[appos, conj]-> _
                  ;   First -conj-> Later, Second before Later, not(entity(Second, gpe))
                  ;   First -conj-> Earlier, Earlier before Second
                  ;   _ -conj-> First, not(entity(Second, gpe))
                  )),
            Comma next Second, tag(Comma, (','))
    delete  First -[appos, nmod:unmarked]-> Second
    add     First -conj-> Second.

% "The clerk, who was tired, and a nurse left": two subjects and a coordinator between them.
rule conjunct_taken_for_argument
    example "Ann and Bill cried;"
    match   First -exactly(cc)-> Coordinator, First before Coordinator, noun_like(First),
            Verb -Relation-> First, Verb -Relation-> Second, Coordinator before Second
    delete  Verb -Relation-> Second, First -cc-> Coordinator
    add     First -conj-> Second, Second -cc-> Coordinator.

% "forced the pilot to leave": the infinitive is the verb's, not the noun's or an adverbial.
rule infinitive_of_control_verb
    example "If you want a good pilot to propose marriage, feed him well"
    match   Verb -obj-> Object, Verb is verb, lemma(Verb, Lemma), always_controls(Lemma),
            not(Verb -[xcomp, ccomp]-> _),
            first((   (Head = Verb ; phrase_word(Object, Head)),
                      Head -Relation-> Infinitive, Relation in [advcl, acl, 'acl:relcl'],
                      Object before Infinitive, to_infinitive(Infinitive),
                      not(has_subject(Infinitive)), Infinitive -mark-> To, lemma(To, to),
                      not((lemma(Head, Noun), Head is noun, infinitive_noun(Noun)))
                  ))
    delete  Head -Relation-> Infinitive
    add     Verb -xcomp-> Infinitive.

pattern always_controls(Verb)
    match   first((   Verb in [want, expect]
                  ;   object_control(Verb),
                      not(Verb in [bring, choose, drive, get, pay, select, send])
                  )).

% "managed to leave" is never a clause of purpose.
rule infinitive_of_subject_control_verb
    example "Ann happened to dance"
    match   Verb -advcl-> Infinitive, lemma(Verb, Lemma),
            first((   subject_control(Lemma) ; subject_raising(Lemma)
                  ;   implicative(Lemma, to, _), not(object_control(Lemma))
                  )),
            Verb before Infinitive, not(Verb -[obj, xcomp, ccomp, obl]-> _),
            to_infinitive(Infinitive), not(has_subject(Infinitive)),
            Infinitive -mark-> To, lemma(To, to), not(Lemma in [go, come])
    delete  Verb -advcl-> Infinitive
    add     Verb -xcomp-> Infinitive.

% "forgot where Ann lives": straight after such a verb, the clause is an indirect question.
rule wh_clause_is_complement
    example "Ann forgot when Bill left"
    match   tag(Word, wrb), Clause -advmod-> Word, Head -advcl-> Clause, Verb next Word,
            Verb is verb, lemma(Verb, Lemma), question_verb(Lemma),
            not(Verb -[obj, ccomp, xcomp]-> _), not(passive_clause(Verb)),
            not(dominates(Clause, Verb))
    delete  Head -advcl-> Clause
    add     Verb -ccomp-> Clause.

rule subjectless_infinitive
    example "Ann expected Bill to sing"
    match   Verb -ccomp-> Infinitive, Verb is verb, Verb before Infinitive,
            to_infinitive(Infinitive),
            not(has_subject(Infinitive)), not((phrase_start(Infinitive, Word), wh_word(Word))),
            not((Infinitive -mark-> Word, lemma(Word, whether))), not(Verb -xcomp-> _),
            not((Verb -nsubj-> It, form(It, it)))
    delete  Verb -ccomp-> Infinitive
    add     Verb -xcomp-> Infinitive.

% "physics, chemistry, biology and law".
rule noun_list_taken_for_apposition
    example "Ann studied physics, chemistry, law and art"
    match   First -appos-> Second, First is noun, Second is noun, Comma next Second,
            tag(Comma, (',')),
            not(First -det-> _), first((Second -[conj, appos]-> _ ; _ -conj-> First)),
            first((phrase_word(First, Word), Word is cconj, Second before Word))
    delete  First -appos-> Second
    add     First -conj-> Second.

% "is wearing a hat which is red and is dancing": the conjunct matches the verb above the relative.
rule conjunct_of_parallel_verb
    example "Ann is wearing a hat which is red and is dancing"
    match   Relative -conj-> Later, tag(Later, vbg), Relative -cop-> _, Noun -acl:relcl-> Relative,
            not(has_subject(Later)), Verb -[obj, obl]-> Noun, tag(Verb, vbg), Verb -aux-> _,
            lemma(Noun, Lemma), not(noun_kind(Lemma, person)), not(noun_kind(Lemma, animal))
    delete  Relative -conj-> Later
    add     Verb -conj-> Later.

% "That Ann left surprised Bill": a bare "that" takes no relative without a pronoun.
rule subject_clause_taken_for_relative
    example "That Bill left surprised Ann"
    match   form(1, that), 1 -acl:relcl-> Clause, Verb -nsubj-> 1, phrase_start(Clause, Start),
            not(wh_word(Start)), has_subject(Clause)
    delete  1 -acl:relcl-> Clause, Verb -nsubj-> 1
    add     Verb -csubj-> Clause, Clause -mark-> 1, pos(1, sconj), tag(1, (in)).

% A source or a condition after the last of several clauses may cover them all, which says less.
rule hedge_after_conjuncts
    example "Ann will sing and Bill will dance if Carl pays"
    match   First -conj-> Later, has_subject(Later), Later -Relation-> Hedge, Later before Hedge,
            Relation in [advcl, obl], Hedge -[mark, case]-> Word, not(Later -conj-> _),
            not((First -conj-> Last, Later before Last)),
            first((   lemma(Word, according_to)
                  ;   lemma(Word, [if, unless]), has_modal(First),
                      not(First -advcl-> _)
                  ))
    delete  Later -Relation-> Hedge
    add     First -Relation-> Hedge.

% "It is time Ann left" says that she has not: no rule reads the clause, so it stays opaque.
rule clause_that_is_due
    example "It is time Ann left"
    match   lemma(Time, time), Time -cop-> _, Time -[nsubj, expl]-> It, form(It, it),
            not(Time -det-> _), Time -Relation-> Clause, Relation in ['acl:relcl', acl, ccomp],
            finite_clause(Clause)
    delete  Time -Relation-> Clause
    add     Time -dep-> Clause.

rule particle_with_an_object
    example "Ann fell off a ladder"
    match   Verb -compound:prt-> Noun, Noun -case-> _, noun_like(Noun)
    delete  Verb -compound:prt-> Noun
    add     Verb -obl-> Noun.

rule fronted_little_denies
    example "Little did Ann know that Bill had left"
    match   form(Little, little), Verb -advmod-> Little, Verb -aux-> Auxiliary,
            Little next Auxiliary
    add     lemma(Little, never).

% In "they are both doctors" the word counts the subject.
rule quantifier_floated_onto_predicate
    example "Ann and Bob are both doctors"
    match   form(Both, both), Predicate -exactly(det)-> Both, Predicate -cop-> Be, Be before Both,
            Predicate -nsubj-> Subject, Subject before Be, not(Predicate -case-> _)
    delete  Predicate -det-> Both
    add     Predicate -advmod-> Both.

% "every morning in summer" is not every morning.
rule phrase_on_universal_time
    example "Ann swims every morning in summer"
    match   form(Every, [every, each]), Time -det-> Every, Verb -obl-> Time, Verb before Time,
            lemma(Time, Unit), noun_kind(Unit, time), Time next Word, Period -case-> Word,
            lemma(Word, [in, during, of]), Verb -exactly(obl)-> Period, lemma(Period, Lemma),
            noun_kind(Lemma, time)
    delete  Verb -obl-> Period
    add     Time -nmod-> Period.

% "watered every plant in the shed" does not say that she watered every plant.
rule place_narrows_universal_object
    example "The gardener watered every plant in the greenhouse"
    match   form(Every, [every, each, all, most]), Object -det-> Every, Verb -obj-> Object,
            Object next Word, Place -case-> Word, lemma(Word, [in, on, at, inside, from, within]),
            Verb -exactly(obl)-> Place, not(tells_the_time(Place)), lemma(Verb, Lemma),
            not(verb_of_placing(Lemma))
    delete  Verb -obl-> Place
    add     Object -nmod-> Place.
