% Verbs that the parser took for nouns, where their company shows that they are none.

pattern bare_singular(Word)
    match   tag(Word, nn), not(Word -[det, poss, amod, compound, nummod, nmod]-> _), Word is noun.

% "The top did spin": a bare noun after "do" that can be a verb is one.
rule verb_after_emphatic_do
    example "That hat did twirl"
    match   lemma(Do, do), Do -dobj-> Word, tag(Word, nn), tensed_word(Do),
            (Do next Word ; Do next Not, lemma(Not, not), Not next Word),
            form(Word, Form), word_class(Form, verb), Word is noun, not(Form in [business, justice])
    add     pos(Word, verb), tag(Word, vb), lemma(Word, Form), supplants(Word, Do, aux).

% "without singing", "avoided jogging": nothing but the tag says that these are nouns.
pattern gerund_position(Head, Relation, Word, Clausal)
    match   Head -Relation-> Word, lemma(Head, Lemma),
            (   Relation = dobj, gerund_verb(Lemma), Clausal = xcomp
            ;   Relation = pobj, Clausal = pcomp,
                first((   Lemma in [without, by]
                      ;   Lemma in [from, (in), into], Verb -prep-> Head, lemma(Verb, Governor),
                          (gerund_control(Governor, Lemma) ; implicative(Governor, _, _))
                      ))
            ).

rule gerund_taken_for_noun
    example "Ann avoided jogging"
    match   tag(Word, nn), form(Word, Form), ends_in(Form, ing), bare_singular(Word),
            gerund_position(Head, Relation, Word, Clausal), participle_of(Word, Verb, vbg),
            not((Kind in [artifact, time, food, substance], noun_kind(Form, Kind))),
            not(Word -conj-> _)
    delete  Head -Relation-> Word
    add     Head -Clausal-> Word, pos(Word, verb), tag(Word, vbg), lemma(Word, Verb).

% "compelled Ann to cough": a verb that needs an infinitive has one.
rule infinitive_taken_for_noun
    example "Bill compelled Ann to cough"
    match   form(To, to), To -pobj-> Word, To next Word, bare_singular(Word), form(Word, Form),
            word_class(Form, verb), first(Head -Relation-> To),
            (Head is verb then Verb = Head else Verb -dobj-> Head), lemma(Verb, Lemma),
            first((always_controls(Lemma) ; subject_control(Lemma), not(Verb -dobj-> _))),
            not(takes_goal(Lemma)), not(Verb -xcomp-> _)
    delete  To -pobj-> Word, Head -Relation-> To
    add     Verb -xcomp-> Word, Word -aux-> To, pos(Word, verb), tag(Word, vb), lemma(Word, Form),
            tag(To, to), pos(To, part).

% "made Bill dance", "saw the dog run": the object and the bare infinitive were read as a compound.
pattern able_to_act(Word, Verb)
    match   (   Word is propn
            then not(_ -det-> Word),
                 first((entity(Word, person) ; form(Word, Name), given_name(Name, _)))
            else lemma(Word, Noun), first((noun_kind(Noun, person) ; noun_kind(Noun, animal))),
                 valency(Verb, _), joined([Noun, Verb], '_', Compound), not(compound_noun(Compound))
            ).

rule bare_infinitive_taken_for_noun
    example "Ann made Bill dance"
    match   Word -compound-> Object, Object next Word, Verb -dobj-> Word, tag(Word, nn),
            lemma(Verb, Lemma), Lemma in [make, let, help, see, hear, watch], form(Word, Form),
            word_class(Form, verb), able_to_act(Object, Form),
            not((Object is propn, Word -[det, poss]-> _))
    delete  Word -compound-> Object, Verb -dobj-> Word
    add     Verb -dobj-> Object, Verb -xcomp-> Word, pos(Word, verb), tag(Word, vb).

rule determiner_of_bare_infinitive
    example "Ann saw the dog dance"
    match   Verb -xcomp-> Word, Verb -dobj-> Object, Object next Word, Word -Relation-> Modifier,
            Modifier before Object, Relation in [det, poss, amod, compound, nummod]
    delete  Word -Relation-> Modifier
    add     Object -Relation-> Modifier.
