% "took the trouble to sing", "jumped at the chance to sing": the verb and its noun are one
% predicate, whose complement is the infinitive.

% phrasal_class(Verb, Class): the implicative class of the whole expression.
fact phrasal_class(node, term).

% Words are the verb's lemma and what stands between it and the noun: [take, advantage, of].
pattern phrasal_path(Verb, Noun, Words, Between)
    match   lemma(Verb, Lemma),
            (   Verb -[obj, exactly(obl)]-> Noun, not(Noun -case-> _),
                (   Verb -compound:prt-> Particle
                then lemma(Particle, Second), Words = [Lemma, Second], Between = [Particle]
                else Words = [Lemma], Between = []
                )
            ;   Verb -obl-> Noun, Noun -case-> Case, lemma(Case, Second), not(Verb -obj-> _),
                Words = [Lemma, Second], Between = [Case]
            ;   Verb -obj-> Object, lemma(Object, Second), not(Object -[det, amod]-> _),
                first((Holder in [Verb, Object], Holder -[obl, nmod]-> Noun)),
                Noun -case-> Case, lemma(Case, Third),
                Words = [Lemma, Second, Third], Between = [Object, Case]
            ).

pattern plain_phrasal_noun(Noun)
    match   not((Noun -[nmod, nummod, conj]-> Dependent, not(tag(Dependent, 'prp$')))),
            not((Noun -det-> Determiner,
                 not(lemma(Determiner, [the, a, an, no, any, this, that])))).

rule phrasal_implicative
    example "Ann took the trouble to sing"
    match   lemma(Noun, Lemma), phrasal_noun(Lemma, Group), Verb is verb, Verb before Noun,
            phrasal_path(Verb, Noun, Words, Between), phrasal_implicative(Words, Group, Class),
            plain_phrasal_noun(Noun), not(passive_clause(Verb)), Noun next To, lemma(To, to),
            Clause -mark-> To, first(Head -Relation-> Clause),
            (   first((   phrasal_paraphrase(Group, Class, Name)
                      ;   obligation_phrase(Lemma, Class, Name)
                      ))
            then true
            else joined(Words, '_', Front), joined([Front, Lemma], '_', Name)
            )
    unless  phrasal_class(Verb, _)
    unless  Words-Lemma = [take]-time, Noun -det-> No, lemma(No, no)    % it may mean "at once"
    delete  Head -Relation-> Clause
    add     Verb -xcomp-> Clause, lemma(Verb, Name), phrasal_class(Verb, Class),
            phrasal_parts(Verb, Noun, Between).

fact phrasal_parts(node, node, term).

% "had no chance to" denies the predicate; "wasted no time to" does not.
rule negation_of_phrasal_noun
    example "Ann had no chance to sing"
    match   phrasal_parts(Verb, Noun, _), Noun -det-> No, lemma(No, no),
            not(phrasal_class(Verb, pos_equal))
    delete  Noun -det-> No
    add     Verb -advmod:neg-> No, lemma(No, not).

rule modifier_of_phrasal_noun
    example "Ann had the rare courage to sing"
    match   phrasal_parts(Verb, Noun, _), Noun -Relation-> Word,
            first((Relation in [amod, compound], not(lemma(Word, enough)) ; lemma(Word, no)))
    delete  Noun -Relation-> Word
    add     Verb -advmod-> Word.

rule words_of_phrasal_predicate
    example "Ann jumped at the chance to sing"
    match   phrasal_parts(Verb, Noun, Between),
            (Word in [Noun|Between] ; Noun -[det, nmod:poss, amod]-> Word), Head -Relation-> Word
    delete  Head -Relation-> Word
    add     Verb -fixed-> Word.

% "brought herself to sing": the reflexive is the subject again.
rule reflexive_implicative
    example "Ann brought herself to sing"
    match   Verb -[obj, xcomp, ccomp, advcl]-> _, lemma(Verb, Lemma),
            reflexive_implicative(Lemma, Class),
            Verb next Self, form(Self, Form), reflexive(Form), Self next To, lemma(To, to),
            first((Clause -mark-> To, Above -Link-> Clause, Head -Relation-> Self)),
            joined([Lemma, oneself], '_', Name)
    delete  Head -Relation-> Self, Above -Link-> Clause
    add     Verb -fixed-> Self, Verb -xcomp-> Clause, lemma(Verb, Name), phrasal_class(Verb, Class).
