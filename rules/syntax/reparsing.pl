% A tree that breaks the grammar of English gives way to the nearest one that does not. This mends
% at once a verb read as a noun, a participle read as a main verb, and their like.

pattern parsed_subject(Verb)
    match   first(Verb -[nsubj, nsubjpass, csubj, csubjpass, expl]-> _).

pattern parsed_as_finite(Verb)
    match   first((   tensed_word(Verb)
                  ;   Verb -[aux, auxpass]-> Auxiliary, tensed_word(Auxiliary)
                  )).

% A sign that Word is misattached. There is a case for each of spaCy's labels that can show one.
pattern misparsed(Head, Relation, Word)
    match   (   Relation = root,
                (   not((parsed_as_finite(Word), parsed_subject(Word))), not(command(Word)),
                    not(telegraphic(Word))
                ;   Word -mark-> _
                ;   unfinished_question(Word)
                )
            ;   Relation = dep
            ;   Relation = advcl, Word is [noun, propn], Word -mark-> _, not(parsed_subject(Word)),
                Word -[det, poss]-> _
            ;   Relation = nmod, Head before Word, Word is propn, Head -relcl-> _
            ;   Relation = npadvmod, Head before Word, Word is [noun, propn], not(Word -_-> _),
                not((Mark next Word, Mark is punct)), not(entity(Word, [date, time])),
                lemma(Word, Noun), not(noun_kind(Noun, time)), not(Noun in [home, way])
            ;   Relation = preconj, Word is verb
            ;   form(Word, [who, whom]), not(Relation in [nsubj, nsubjpass, dobj, pobj, attr, dative])
            ;   Relation in [nsubj, nsubjpass],
                (   not(Head is [verb, aux]), not(_ -[ccomp, oprd]-> Head)
                ;   Head -[nsubj, nsubjpass]-> Other, Other \= Word
                ;   Head is verb, tag(Head, [vb, vbn]), not(Head -[aux, auxpass]-> _),
                    not(_ -[ccomp, pcomp]-> Head)
                )
            ;   Relation in [nsubj, nsubjpass, dobj, pobj], tensed_word(Word)
            ;   Relation = dobj, Head -dobj-> Other, Head before Other, Other before Word
            ;   Relation in [det, nummod], Head is verb, not(tag(Head, vbg))
            ;   Relation in [aux, auxpass],
                (   not(Head is [verb, aux])
                ;   Word is [verb, aux], not(tag(Word, md)), not(lemma(Word, [be, have, do, get]))
                ;   tensed_word(Word), tag(Head, [vbd, vbz])
                )
            ;   Relation in [ccomp, advcl, acl, relcl, xcomp], misparsed_clause(Head, Relation, Word)
            ;   Relation = conj, Word is [verb, aux], not(tag(Word, [vbg, vbn])),
                (   not(Head is [verb, aux])
                ;   not(Head -[cc, punct]-> _), not(Word -conj-> _)
                ;   not((between_words(Head, Word, Link), Link is [cconj, punct]))
                )
            ;   Relation = prt, not(adverbial_particle_word(Word))
            ;   Relation = appos, not((between_words(Head, Word, Mark), Mark is punct)),
                first((Word -det-> _ ; Head is pron ; Head -det-> _, Word is propn, Word next Verb,
                       tensed_word(Verb), Verb -advcl-> _))
            ;   Relation = pobj, Word before Head, not(wh_word(Word)),
                not((phrase_word(Word, Part), wh_word(Part), Part before Word))
            ;   form(Head, [who, whom]), not(Relation in [punct, prep, advmod, cc, conj])
            ;   Relation = compound, Word is propn, tag(Head, nn), not(Head -[det, poss]-> _),
                _ -dobj-> Head
            ).

pattern adverbial_particle_word(Word)
    match   form(Word, Form), adverbial_particle(Form).

% The auxiliary that opens a question was taken for its main verb.
pattern unfinished_question(Root)
    match   Root = 1, parsed_subject(Root), not(Root -expl-> _),
            (   lemma(Root, be)
            then (   not(Root -[attr, acomp, prep, advmod]-> _)
                 ;   Root -nsubj-> Subject, Subject is [det, pron], tag(Subject, dt),
                     form(Subject, Form), quantifier_word(Form)
                 )
            else (lemma(Root, [do, have]) ; tag(Root, md)), first(_ -relcl-> _)
            ).

pattern command(Verb)
    match   tag(Verb, vb), not(parsed_subject(Verb)), not(form(_, '?')).

% Notes and headings leave out the subject or the verb on purpose: "Sounds good", "Great food".
pattern telegraphic(Root)
    match   (   Root is [verb, aux]
            then (Root = 1 ; Root -[aux, auxpass]-> 1),
                 not((form(_, '?'), lemma(1, [be, do, have]))), not((form(_, '?'), tag(1, md)))
            else not(tag(1, [dt, cd, pdt, (in), md, vbp, vbz, vbd, vb])), not(parsed_subject(Root)),
                 not((Before next Root, tag(Before, [nns, nnp, nnps]), tag(Root, [nn, nns]))),
                 not((form(1, Form), quantifier_word(Form))), not(_ -relcl-> _)
            ).

pattern misparsed_clause(Head, Relation, Clause)
    match   (   parsed_as_finite(Clause), not(parsed_subject(Clause))
            ;   Relation = acl, parsed_as_finite(Clause), not(Clause -[mark, advmod]-> _)
            ;   Relation = acl, tag(Clause, vbn), not(Clause -aux-> _), lemma(Clause, Verb),
                (   valency(Verb, intransitive)
                ;   valency(Verb, optional), not(Clause -_-> _), _ -pobj-> Head, tag(_, vbd)
                ;   Clause -dobj-> _, not(double_object_verb(Verb))
                )
            ;   Relation = relcl, not(Clause is [verb, aux])
            ;   Relation = relcl, Clause -nsubj-> Subject, Subject -det-> Determiner,
                form(Determiner, that), Head next Determiner
            ;   Relation in [ccomp, advcl], parsed_as_finite(Clause), Head is verb,
                not(Clause -[mark, advmod]-> _), not(tag(_, [(','), (:), '``', wp, wdt])),
                (   Clause before Head
                ;   lemma(Head, Verb), not(clause_verb(Verb)), not(addressee_verb(Verb))
                )
            ).

% Long sentences are left alone: the small grammar seldom covers them, and the search is slow.
rule reparse_sentence
    example "The pilot helped in the hangar thanked the nurse"
    match   not(form(33, _)),
            first((Head -Relation-> Word, misparsed(Head, Relation, Word))),
            all(Reading, possible_reading(Reading), Readings),
            first((form(Last, _), not(Last next _))), {Slack is 6 + Last},
            {reparsing:reparse('syntax/phrase_structure.pl', Readings, Slack, Changes)}
    add     reparsed(Changes).

rule reparsed_word
    example "The pilot helped in the hangar thanked the nurse"
    match   reparsed(Changes), word(Word, Tag, Class, Lemma) in Changes
    add     tag(Word, Tag), pos(Word, Class), lemma(Word, Lemma).

% The small grammar does not draw the parser's finer distinctions.
pattern refines(Parsed, Relation)
    match   (   Parsed = Relation
            ;   Parsed-Relation in [agent-prep, dative-prep, nsubjpass-nsubj, neg-advmod]
            ).

rule reparsed_edge
    example "The pilot helped in the hangar thanked the nurse"
    match   reparsed(Changes), edge(Head, Relation, Word) in Changes,
            first(Old -Parsed-> Word), not((Old = Head, refines(Parsed, Relation)))
    delete  Old -Parsed-> Word
    add     Head -Relation-> Word.

rule reparsed_agent
    example "Pilots helped near Rome by nurses sang"
    match   reparsed(_), form(By, by), Verb -prep-> By, tag(Verb, vbn),
            first((Verb -auxpass-> _ ; _ -acl-> Verb))
    delete  Verb -prep-> By
    add     Verb -agent-> By.

rule subject_of_passive
    example "Ann was helped"
    match   Verb -auxpass-> _, Verb -nsubj-> Subject
    delete  Verb -nsubj-> Subject
    add     Verb -nsubjpass-> Subject.

rule subject_of_active
    example "Ice melted"
    match   Verb -nsubjpass-> Subject, not(Verb -auxpass-> _), tensed_word(Verb)
    delete  Verb -nsubjpass-> Subject
    add     Verb -nsubj-> Subject.
