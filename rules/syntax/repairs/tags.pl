% A word should get the same lemma and class wherever it stands, or T and H will not match.

pattern capitalised(Word)
    match   spelling(Word, Spelling), {\+ downcase_atom(Spelling, Spelling)}.

pattern noun_tag(Form, Lemma, Tag)
    match   (Lemma = Form then Tag = nn else Tag = nns).

rule common_noun_taken_for_name
    example "Two beagles barked"
    match   Word is propn, not(name_inside_sentence(Word)), form(Word, Form),
            first(base_form(Form, noun, Lemma)),
            (   capitalised(Word)
            then Lemma \= Form, not(word_class(Form, noun)), tag(Word, nnps),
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
    match   (tag(Word, [nn, nns]), Class = noun ; tag(Word, [vbd, vbn, vbg, vbz]), Class = verb),
            lemma(Word, Lemma), not(senses(Lemma, Class, _)), not(word_class(Lemma, Class)),
            Word is [verb, noun], not(name_inside_sentence(Word)), form(Word, Form),
            first(base_form(Form, Class, Base))
    add     lemma(Word, Base).

% "taxes" is of "tax", though "taxis" would have the same plural.
rule regular_plural_first
    example "Ann paid the taxes"
    match   tag(Word, nns), form(Word, Form), lemma(Word, Lemma), {atom_concat(Stem, is, Lemma)},
            joined([Stem, es], '', Form), (Base = Stem ; joined([Stem, e], '', Base)),
            base_form(Form, noun, Base), not(greek_plural(Form))
    add     lemma(Word, Base).

% "riding" is of "ride", since "rid" would double its consonant.
rule lemma_without_its_e
    example "Ann is riding a horse"
    match   tag(Word, [vbg, vbd, vbn]), lemma(Word, Lemma), form(Word, Form),
            {atom_concat(Lemma, Ending, Form)}, Ending in [ing, ed], joined([Lemma, e], '', Longer),
            senses(Longer, verb, _), {sub_atom(Lemma, _, 1, 0, Last)},
            joined([Lemma, Last, ing], '', Doubled), irregular_form(Doubled, verb, Lemma)
    add     lemma(Word, Longer).

% "hates" is of "hate", since only a sibilant or an o takes -es.
rule lemma_without_its_e_before_s
    example "Ann hates Bill"
    match   tag(Word, vbz), form(Word, Form), lemma(Word, Lemma), joined([Lemma, es], '', Form),
            joined([Lemma, e], '', Longer), senses(Longer, verb, _)
    unless  Ending in [s, x, z, ch, sh, o], {sub_atom(Lemma, _, _, 0, Ending)}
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

% Taggers waver over codes, which are no words of English.
rule code_is_a_name
    example "The MX-40 is fast"
    match   tag(Word, [nn, nns]), spelling(Word, Spelling),
            {once(sub_atom(Spelling, _, _, _, '-'))},
            {upcase_atom(Spelling, Spelling)}, form(Word, Form), Form \= Spelling,
            not(word_class(Form, noun))
    add     tag(Word, nnp), pos(Word, propn), lemma(Word, Form).

% "That Ann left surprised Bill".
rule that_opening_a_clause
    example "That Ann left surprised Bill"
    match   form(1, that), Clause -dobj-> 1, _ -csubj-> Clause, first(Clause -nsubj-> _)
    delete  Clause -dobj-> 1
    add     Clause -mark-> 1, pos(1, sconj), tag(1, (in)).

% "pancreas" only looks like a plural.
rule singular_that_ends_in_s
    example "The enzyme is secreted by the pancreas"
    match   tag(Word, nns), form(Word, Form), lemma(Word, Form),
            first((Ending in ['as', is, us, ss], ends_in(Form, Ending))),
            not(Word -nummod-> _)
    add     tag(Word, nn).
