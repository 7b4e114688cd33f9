% Signs that a tree of spaCy's breaks the grammar of English. A false alarm only costs time, as
% reparsing keeps a tree that the small grammar can build.

pattern ill_formed
    match   (   Head -Relation-> Word, misparsed(Relation, Head, Word)
            ;   form(Who, [who, whom]),
                (   _ -Relation-> Who, not(Relation in [nsubj, nsubjpass, dobj, pobj, attr, dative])
                ;   Who -Relation-> _, not(Relation in [punct, prep, advmod, cc, conj])
                )
            ).

pattern parsed_subject(Verb)
    match   first(Verb -[nsubj, nsubjpass, csubj, csubjpass, expl]-> _).

pattern parsed_as_finite(Verb)
    match   first((   tensed_word(Verb)
                  ;   Verb -[aux, auxpass]-> Auxiliary, tensed_word(Auxiliary)
                  )).

pattern adverbial_particle_word(Word)
    match   form(Word, Form), adverbial_particle(Form).

% misparsed(Relation, Head, Word) has a definition for each label that can show a fault.

pattern misparsed(root, _, Word)
    match   (   not((parsed_as_finite(Word), parsed_subject(Word))), not(bare_command(Word)),
                not(telegraphic(Word))
            ;   Word -mark-> _
            ;   unfinished_question(Word)
            ).

% The parser gave up.
pattern misparsed(dep, _, _) match true.

pattern misparsed(nsubj, Head, Word) match misparsed_subject(Head, Word).
pattern misparsed(nsubjpass, Head, Word) match misparsed_subject(Head, Word).
pattern misparsed(aux, Head, Word) match misparsed_auxiliary(Head, Word).
pattern misparsed(auxpass, Head, Word) match misparsed_auxiliary(Head, Word).
pattern misparsed(det, Head, _) match Head is verb, not(tag(Head, vbg)).
pattern misparsed(nummod, Head, _) match Head is verb, not(tag(Head, vbg)).
pattern misparsed(preconj, _, Word) match Word is verb.
pattern misparsed(prt, _, Word) match not(adverbial_particle_word(Word)).

pattern misparsed(dobj, Head, Word)
    match   (   tensed_word(Word)
            ;   Head is [noun, propn]
            ;   Head -dobj-> Other, Head before Other, Other before Word
            ).

% Only a wh-phrase stands before its preposition.
pattern misparsed(pobj, Head, Word)
    match   (   tensed_word(Word)
            ;   Word before Head, not(wh_word(Word)),
                not((phrase_word(Word, Part), wh_word(Part), Part before Word))
            ).

pattern misparsed(xcomp, _, Clause) match subjectless(Clause).

pattern misparsed(ccomp, Head, Clause)
    match   (subjectless(Clause) ; unlicensed_clause(Head, Clause)).

% "If both guests ...": a noun phrase under a conjunction has lost its verb.
pattern misparsed(advcl, Head, Clause)
    match   (   subjectless(Clause)
            ;   unlicensed_clause(Head, Clause)
            ;   Clause is [noun, propn], Clause -mark-> _, not(parsed_subject(Clause)),
                Clause -[det, poss]-> _
            ).

% A main verb read as a passive participle.
pattern misparsed(acl, Head, Clause)
    match   (   subjectless(Clause)
            ;   parsed_as_finite(Clause), not(Clause -[mark, advmod]-> _)
            ;   tag(Clause, vbn), not(Clause -aux-> _), lemma(Clause, Verb),
                (   valency(Verb, intransitive)
                ;   valency(Verb, optional), not(Clause -_-> _), _ -pobj-> Head, tag(_, vbd)
                ;   Clause -dobj-> _, not(double_object_verb(Verb))
                )
            ).

% In the last case the pronoun "that" was read as the determiner of the relative's subject.
pattern misparsed(relcl, Head, Clause)
    match   (   subjectless(Clause)
            ;   not(Clause is [verb, aux])
            ;   Clause -nsubj-> Subject, Subject -det-> That, form(That, that), Head next That
            ).

% A verb conjoined to a noun, or with nothing to join it.
pattern misparsed(conj, Head, Word)
    match   Word is [verb, aux], not(tag(Word, [vbg, vbn])),
            (   not(Head is [verb, aux])
            ;   not(Head -[cc, punct]-> _), not(Word -conj-> _)
            ;   not((between_words(Head, Word, Link), Link is [cconj, punct]))
            ).

% With no comma, the second noun phrase is more likely the subject of a relative.
pattern misparsed(appos, Head, Word)
    match   not((between_words(Head, Word, Mark), Mark is punct)),
            (   Word -det-> _
            ;   Head is pron
            ;   Head -det-> _, Word is propn, Word next Verb, tensed_word(Verb), Verb -advcl-> _
            ).

% A stray noun that names no time.
pattern misparsed(npadvmod, Head, Word)
    match   Head before Word, Word is [noun, propn], not(Word -_-> _),
            not((Mark next Word, Mark is punct)), not(entity(Word, [date, time])),
            lemma(Word, Noun), not(noun_kind(Noun, time)), not(Noun in [home, way]).

% A subject read as the one addressed by an order.
pattern misparsed(npadvmod, Head, Word)
    match   Word next Head, Word is propn, Head is verb, not(parsed_subject(Head)).

pattern misparsed(nmod, Head, Word)
    match   Head before Word, Word is propn, Head -relcl-> _.

% "who saw Ann depart": the name and the verb after it were read as one noun phrase.
pattern misparsed(compound, Head, Word)
    match   Word is propn, tag(Head, nn), not(Head -[det, poss]-> _), _ -dobj-> Head.

% "Ann's thanking Bill": the gerund was read as an adjective.
pattern misparsed(poss, Head, _)
    match   Head is propn, Head -amod-> Gerund, tag(Gerund, vbg).

pattern subjectless(Clause)
    match   parsed_as_finite(Clause), not(parsed_subject(Clause)).

% A finite clause that nothing introduces, and that its head does not take.
pattern unlicensed_clause(Head, Clause)
    match   Head is verb, parsed_as_finite(Clause), not(Clause -[mark, advmod]-> _),
            not(tag(_, [(','), (:), '``', wp, wdt])),
            (   Clause before Head
            ;   lemma(Head, Verb), not(clause_verb(Verb)), not(addressee_verb(Verb))
            ).

pattern misparsed_subject(Head, Word)
    match   (   tensed_word(Word)
            ;   not(Head is [verb, aux]), not(_ -[ccomp, oprd]-> Head)
            ;   Head -[nsubj, nsubjpass]-> Other, Other \= Word
            ;   tag(Head, [vb, vbn]), Head is verb, not(Head -[aux, auxpass]-> _),
                not(_ -[ccomp, pcomp]-> Head)
            ).

pattern misparsed_auxiliary(Head, Word)
    match   (   not(Head is [verb, aux])
            ;   Word is [verb, aux], not(tag(Word, md)), not(lemma(Word, [be, have, do, get]))
            ;   tensed_word(Word), tag(Head, [vbd, vbz])
            ).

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

pattern bare_command(Verb)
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
