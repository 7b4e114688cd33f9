% A word should get the same lemma and class wherever it stands, or T and H will not match.

pattern capitalised(Word)
    match   spelling(Word, Spelling), {\+ downcase_atom(Spelling, Spelling)}.

pattern noun_tag(Form, Lemma, Tag)
    match   (Lemma = Form then Tag = nn else Tag = nns).

rule common_noun_taken_for_name
    example "Two beagles barked"
    match   Word is propn, form(Word, Form), first(base_form(Form, noun, Lemma)),
            (   capitalised(Word)
            then Word = 1, Lemma \= Form, not(word_class(Form, noun)), tag(Word, nnps),
                 entity(Word, ''), not(_ -compound-> Word)
            else not((Word -compound-> Part, capitalised(Part))),
                 not((Whole -compound-> Word, capitalised(Whole))),
                 first((Word -[det, nummod]-> _ ; entity(Word, '')))
            ),
            noun_tag(Form, Lemma, Tag)
    add     pos(Word, noun), tag(Word, Tag), lemma(Word, Lemma).

rule name_taken_for_common_noun
    example "Ann thanked Miles"
    match   tag(Word, [nn, nns, jj, vb, md, uh, rb]), name_inside_sentence(Word),
            first(_ -[nsubj, nsubjpass, dobj, pobj, conj, appos, poss, dative]-> Word),
            form(Word, Form), not(Word -[det, nummod, poss, nsubj, dobj, aux]-> _),
            not(entity(Word, [norp, date, time])), not(Word is pron),
            not((Before next Word, tag(Before, ['``', (:), '-lrb-']))),
            not((_ -conj-> Word, tag(Word, jj), not(entity(Word, [person, gpe]))))
    add     pos(Word, propn), tag(Word, nnp), lemma(Word, Form).

% At the start of a sentence the capital is no help, but a count noun would need a determiner.
rule given_name_taken_for_noun
    example "Grace left"
    match   tag(1, nn), bare_singular(1), form(1, Form), given_name(Form, _), not(mass_term(Form)),
            first(_ -[nsubj, nsubjpass, poss]-> 1)
    add     pos(1, propn), tag(1, nnp), lemma(1, Form).

rule plural_without_ending
    example "The police left"
    match   form(Word, [police, cattle, people]), Word is noun, not(_ -compound-> Word),
            not((Word -det-> Article, form(Article, [a, an])))
    add     tag(Word, nns).

rule lemma_of_having
    example "Having left, Ann sang"
    match   form(Word, having)
    add     lemma(Word, have).

rule unknown_lemma
    example "Ann waltzed"
    match   tag(Word, Tag), Tag-Class in [vbd-verb, vbn-verb, vbg-verb, vbz-verb, nns-noun, nn-noun],
            lemma(Word, Lemma), not(word_class(Lemma, Class)), Word is [verb, noun], not(name_inside_sentence(Word)),
                       form(Word, Form), first(base_form(Form, Class, Base))
    add     lemma(Word, Base).

% "riding" is of "ride", since "rid" would double its consonant.
rule lemma_without_its_e
    example "Ann is riding a horse"
    match   tag(Word, [vbg, vbd, vbn]), lemma(Word, Lemma), form(Word, Form), Ending in [ing, ed],
            joined([Lemma, Ending], '', Form), joined([Lemma, e], '', Longer),
            word_class(Longer, verb), {sub_atom(Lemma, _, 1, 0, Last)},
            joined([Lemma, Last, ing], '', Doubled), irregular_form(Doubled, verb, Lemma)
    add     lemma(Word, Longer).

rule main_verb_taken_for_participle
    example "The ice melted"
    match   0 -root-> Verb, tag(Verb, vbn), first(Verb -[nsubj, nsubjpass]-> _),
            not(Verb -[aux, auxpass, agent]-> _), form(Verb, Form), not(past_form(Form, vbn))
    add     tag(Verb, vbd).

rule participle_taken_for_main_verb
    example "Ann has visited and seen Rome"
    match   tag(Verb, vbd), Verb -[aux, auxpass]-> Auxiliary, lemma(Auxiliary, [have, be, get])
    add     tag(Verb, vbn).

% "The top did spin": a bare noun after "do" that can be a verb is one.
rule verb_after_emphatic_do
    example "That hat did twirl"
    match   lemma(Do, do), Do -dobj-> Word, tag(Word, nn), tensed_word(Do),
            (Do next Word ; Do next Not, lemma(Not, not), Not next Word),
            form(Word, Form), word_class(Form, verb), Word is noun, not(Form in [business, justice])
    add     pos(Word, verb), tag(Word, vb), lemma(Word, Form), supplants(Word, Do, aux).

pattern bare_singular(Word)
    match   tag(Word, nn), not(Word -[det, poss, amod, compound, nummod, nmod]-> _), Word is noun.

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
            not((Kind in [artifact, time, food, substance], noun_kind(Form, Kind))), not(Word -conj-> _)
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

% Taggers waver over codes, which are no words of English.
rule code_is_a_name
    example "The MX-40 is fast"
    match   tag(Word, [nn, nns]), spelling(Word, Spelling), {once(sub_atom(Spelling, _, _, _, '-'))},
            {upcase_atom(Spelling, Spelling)}, form(Word, Form), Form \= Spelling,
            not(word_class(Form, noun))
    add     tag(Word, nnp), pos(Word, propn), lemma(Word, Form).

% "made Bill dance", "saw the dog run": the object and the bare infinitive were read as a compound.
pattern able_to_act(Word, Verb)
    match   (   Word is propn
            then not(_ -det-> Word), first((entity(Word, person) ; form(Word, Name), given_name(Name, _)))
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

% "That Ann left surprised Bill".
rule that_opening_a_clause
    example "That Ann left surprised Bill"
    match   form(1, that), Clause -dobj-> 1, _ -csubj-> Clause, first(Clause -nsubj-> _)
    delete  Clause -dobj-> 1
    add     Clause -mark-> 1, pos(1, sconj), tag(1, (in)).
