% Signs that a tree of spaCy's is wrong, in three grades. The cascade of parsers asks what is
% `faulty` and what is `risky`, to choose its models and rank their trees. What is `ill_formed`
% after the first repairs is reparsed: a false alarm there only costs time, as reparsing keeps a
% tree that the small grammar can build.

% Even the strongest parser's tree gives way for a fault, so these signs must be sure.
pattern faulty(Word)
    match   Head -Relation-> Word,
            first((impossible(Relation, Head, Word) ; Relation = root, not(whole_clause(Word)))).

pattern ill_formed
    match   (   Head -Relation-> Word,
                (impossible(Relation, Head, Word) ; misparsed(Relation, Head, Word))
            ;   form(Who, [who, whom]),
                (   _ -Relation-> Who, not(Relation in [nsubj, nsubjpass, dobj, pobj, attr, dative])
                ;   Who -Relation-> _, not(Relation in [punct, prep, advmod, cc, conj])
                )
            ).

% Shapes that small models also give to sentences that they misread.
pattern risky(Word)
    match   _ -Relation-> Word, risky_as(Relation, Word).

pattern risky_as(Relation, _)
    match   Relation in [parataxis, appos, nmod, intj, meta, oprd].

% A question's auxiliary passes for its main verb: "Did the goat escape?".
pattern risky_as(root, 1) match tensed_word(1).

% A verb conjoined to the one before its object passes for a noun: "eats fish and swims".
pattern risky_as(conj, Word) match Word is noun, not(Word -_-> _).

% Where nothing marks the start of a clause, garden paths begin.
pattern risky_as(Relation, Clause)
    match   Relation in [ccomp, advcl, relcl, acl], parsed_as_finite(Clause),
            not(Clause -mark-> _), not((Clause -_-> Word, tag(Word, [wdt, wp, 'wp$', wrb]))).

pattern whole_clause(Word)
    match   first((parsed_as_finite(Word), parsed_subject(Word) ; bare_command(Word))).

pattern parsed_subject(Verb)
    match   first(Verb -[nsubj, nsubjpass, csubj, csubjpass, expl]-> _).

pattern parsed_as_finite(Verb)
    match   first((   tensed_word(Verb)
                  ;   Verb -[aux, auxpass]-> Auxiliary, tensed_word(Auxiliary)
                  )).

pattern adverbial_particle_word(Word)
    match   form(Word, Form), adverbial_particle(Form).

% impossible(Relation, Head, Word): no sentence has this edge.

% The parser gave up.
pattern impossible(dep, _, Word) match not(Word is punct).

pattern impossible(nsubj, Head, Word) match impossible_subject(Head, Word).
pattern impossible(nsubjpass, Head, Word) match impossible_subject(Head, Word).
pattern impossible(dobj, Head, Word) match (noun_like(Head) ; impossible_object(dobj, Head, Word)).
pattern impossible(attr, Head, Word) match (noun_like(Head) ; impossible_object(attr, Head, Word)).
pattern impossible(pobj, Head, Word) match impossible_object(pobj, Head, Word).
pattern impossible(aux, Head, Word) match impossible_auxiliary(Head, Word).
pattern impossible(auxpass, Head, Word) match impossible_auxiliary(Head, Word).
pattern impossible(auxpass, Head, _) match tag(Head, [vb, vbp, vbz]).
pattern impossible(det, Head, Word)
    match   (tensed_word(Head) ; Head -det-> Other, Other before Word).
pattern impossible(nummod, _, Word) match tag(Word, dt).
pattern impossible(dative, Head, _) match noun_like(Head).
pattern impossible(agent, Head, _) match noun_like(Head).
pattern impossible(expl, Head, _) match noun_like(Head).
pattern impossible(prt, Head, _) match noun_like(Head).
pattern impossible(prep, _, Word) match noun_or_adjective_tag(Word).
pattern impossible(relcl, _, Word) match noun_or_adjective_tag(Word).
pattern impossible(compound, _, Word) match tensed_word(Word).
pattern impossible(amod, _, Word) match tensed_word(Word).
pattern impossible(nmod, _, Word) match tensed_word(Word).
pattern impossible(npadvmod, _, Word) match tensed_word(Word).
pattern impossible(appos, _, Word) match tensed_word(Word).
pattern impossible(acomp, _, Word) match tensed_word(Word).

% In the last case a singular name has a plural verb.
pattern impossible_subject(Head, Word)
    match   (   no_noun_phrase(Word)
            ;   Head -[nsubj, nsubjpass, csubj, csubjpass]-> Other, Other \= Word
            ;   tag(Head, vbp), tag(Word, nnp), not((Word -Part-> _, Part \= compound))
            ).

pattern impossible_object(Relation, Head, Word)
    match   (no_noun_phrase(Word) ; Head -Relation-> Other, Other before Word).

pattern impossible_auxiliary(Head, Word)
    match   (   noun_like(Head)
            ;   noun_or_adjective_tag(Word)
            ;   Word -[nsubj, nsubjpass, csubj, aux, auxpass, dobj, dative, expl, attr, prt]-> _
            ).

pattern no_noun_phrase(Word)
    match   tag(Word, [vbd, vbz, vbp, md, vb, (in), to]).

pattern noun_or_adjective_tag(Word)
    match   tag(Word, [nn, nns, nnp, jj]).

% misparsed(Relation, Head, Word): the edge is far likelier to be a slip than to be right.

pattern misparsed(root, _, Word)
    match   (   not(whole_clause(Word)), not(telegraphic(Word))
            ;   Word -mark-> _
            ;   unfinished_question(Word)
            ).

pattern misparsed(nsubj, Head, _) match cannot_have_subject(Head).
pattern misparsed(nsubjpass, Head, _) match cannot_have_subject(Head).
pattern misparsed(aux, Head, Word) match misparsed_auxiliary(Head, Word).
pattern misparsed(auxpass, Head, Word) match misparsed_auxiliary(Head, Word).
pattern misparsed(det, Head, _) match Head is verb, not(tag(Head, vbg)).
pattern misparsed(nummod, Head, _) match Head is verb, not(tag(Head, vbg)).
pattern misparsed(preconj, _, Word) match Word is verb.
pattern misparsed(prt, _, Word) match not(adverbial_particle_word(Word)).

% Only a wh-phrase stands before its preposition.
pattern misparsed(pobj, Head, Word)
    match   Word before Head, not(wh_word(Word)),
            not((phrase_word(Word, Part), wh_word(Part), Part before Word)).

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

pattern cannot_have_subject(Head)
    match   (   not(Head is [verb, aux]), not(_ -[ccomp, oprd]-> Head)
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
