% Slips of the parser that only a verb's valency or its arguments' types reveal.

% A lemmatiser guesses at a verb that it does not know, but a user's lexicon may name it.
rule lemma_from_lexicon
    example "The firm onboarded the client"
    match   tag(Verb, [vbd, vbn, vbg, vbz]), lemma(Verb, Guess), not(senses(Guess, verb, _)),
            not(word_class(Guess, verb)), not(Verb -fixed-> _), form(Verb, Form),
            first((   inflection_ending(verb, Ending, Own), {atom_concat(Stem, Ending, Form)},
                      joined([Stem, Own], '', Lemma), named_as_verb(Lemma)
                  ;   {atom_concat(Lemma, e, Guess)}, {sub_atom(Lemma, _, 2, 0, Last)},
                      Last in [ck, ft, lt, mp, nd, nk, nt, rd, rk, rm, rn, rp, rt, sh, sk]
                  ))
    add     lemma(Verb, Lemma).

rule irregular_past_taken_for_present
    example "Mark visited a baker who swam"
    match   tag(Verb, [vb, vbp]), form(Verb, Form), not(word_class(Form, verb)), not(Verb -aux-> _),
            Verb is verb, first(irregular_form(Form, verb, Base)), Base \= be
    add     tag(Verb, vbd), lemma(Verb, Base).

% Only a linking verb has a predicate noun and no object.
rule object_taken_for_predicate
    example "Every writer called a poor artist"
    match   Verb -xcomp-> Noun, Noun is noun, first(Noun -det-> _), Verb is verb, active(Verb),
            not(Verb -obj-> _), not(Noun -[cop, case, mark]-> _), lemma(Verb, Lemma),
            not(linking_verb(Lemma)), not(valency(Lemma, intransitive))
    delete  Verb -xcomp-> Noun, Noun -nsubj-> _, enhanced(Noun, _), raised(Verb, _)
    add     Verb -obj-> Noun.

pattern named_as_verb(Lemma)
    match   first((   nominalisation(_, Lemma) ; agent_nominalisation(_, Lemma) ; dative(Lemma, _)
                  ;   object_use(Lemma, _) ; role_mapping(Lemma, _, _)
                  )).

% Parsers take the gap of "the book which Ann gave Bill" for either object.
rule thing_given_in_relative
    example "Ann likes the book which the man will give the girl"
    match   Verb -iobj-> Thing, first((enhanced(Verb, Thing) ; Thing before Verb)),
            Verb -obj-> Person, not(animate(Thing)),
            animate(Person), not((Thing -ref-> Pronoun, form(Pronoun, [who, whom])))
    delete  Verb -iobj-> Thing, Verb -obj-> Person
    add     Verb -obj-> Thing, Verb -iobj-> Person.

% These verbs can't do without a hearer, so the gap is not in their clause.
rule hearer_in_relative
    example "Ann likes the girl whom the man told that he had left"
    match   lemma(Verb, [assure, convince, inform, notify, persuade, remind, tell]),
            Noun -acl:relcl-> Verb, Verb -ccomp-> Clause, active(Verb), not(Verb -[obj, iobj]-> _),
            not(enhanced(Verb, Noun)), Clause -obj-> Noun
    delete  Clause -obj-> Noun, enhanced(Clause, Noun)
    add     Verb -iobj-> Noun, enhanced(Verb, Noun).

% The passive of a double object usually promotes the recipient, but not always.
rule thing_given_in_passive
    example "The flower is given the woman by the man"
    match   passive(Verb), Verb -obj-> Person, first(Verb -nsubj-> Thing), lemma(Verb, Lemma),
            dative(Lemma, to), word_type(Person, person), not(animate(Thing))
    delete  Verb -obj-> Person
    add     Verb -iobj-> Person.

% The parser reads it like "made Mary a star", but food or an artifact is made for the person.
rule thing_made_for_someone
    example "John made Mary a cake"
    match   Verb -xcomp-> Thing, Thing is noun, lemma(Verb, Lemma), dative(Lemma, for),
            Verb -obj-> Person, word_type(Person, person), lemma(Thing, Noun),
            first((noun_kind(Noun, food) ; noun_kind(Noun, artifact))), not(Thing -cop-> _)
    delete  Verb -xcomp-> Thing, Verb -obj-> Person, Thing -nsubj-> Person, enhanced(Thing, Person),
            raised(Verb, Person)
    add     Verb -obj-> Thing, Verb -iobj-> Person.

% Some treebanks, and parsers at times, leave the agent a plain oblique.
rule unmarked_agent
    example "By the storm the town was destroyed"
    match   passive(Verb), marker(Verb, Agent, by), Verb -exactly(obl)-> Agent,
            not(Verb -obl:agent-> _), not(word_type(Agent, time)), not(Agent is [num, sym]),
            not(lemma(Agent, [accident, chance, mistake, hand, itself, far, percent, '%']))
    delete  Verb -obl-> Agent
    add     Verb -obl:agent-> Agent.

% "was given a flower by the man": a passive in want of an agent has the first claim.
pattern later_phrase(Head, Noun)
    match   Head -[obj, iobj, exactly(obl), exactly(nmod), xcomp]-> Phrase, Head before Phrase,
            not(enhanced(Head, Phrase)), Phrase is nominal,
            (Noun = Phrase ; later_phrase(Phrase, Noun)).

rule agent_left_on_noun
    example "The woman was given a flower by the man"
    match   passive(Verb), marker(Noun, Agent, by), Noun -nmod-> Agent, not(Verb -obl:agent-> _),
            first(later_phrase(Verb, Noun)), animate(Agent), not(enhanced(Noun, Agent))
    delete  Noun -nmod-> Agent, marker(Noun, Agent, by)
    add     Verb -obl:agent-> Agent, marker(Verb, Agent, by).

% Likewise a verb of giving in want of a recipient.
rule recipient_left_on_noun
    example "David showed a map to the sailor"
    match   marker(Object, Person, to), Verb -obj-> Object, Object -nmod-> Person,
            lemma(Verb, Lemma), dative(Lemma, to), double_object_verb(Lemma),
            word_type(Person, person), not(Verb -iobj-> _), not(marker(Verb, _, to)),
            not(Lemma in [read, leave]), not(enhanced(Object, Person))
    delete  Object -nmod-> Person, marker(Object, Person, to)
    add     Verb -obl-> Person, marker(Verb, Person, to).

pattern seldom_done_by_things(Verb)
    match   selects(Verb, agent, Shares, _), person-People in Shares, {People >= 60}.

% "sent by sea", "held by the collar", "buried by the river": these say how or where.
rule phrase_that_is_no_agent
    example "The letter was sent by sea"
    match   Verb -obl:agent-> Noun, Noun is noun, lemma(Noun, Lemma), lemma(Verb, Deed),
            first((   means_noun(Lemma), tag(Noun, nn), not(Noun -[det, nmod:poss]-> _)
                  ;   holding_verb(Deed), noun_kind(Lemma, body_part)
                  ;   landmark(Lemma), (placing_verb(Deed) ; seldom_done_by_things(Deed))
                  ;   rate_noun(Lemma), tag(Noun, nn), Noun -det-> The, form(The, the),
                      not(Noun -[amod, nmod, compound, acl]-> _), seldom_done_by_things(Deed)
                  ))
    delete  Verb -obl:agent-> Noun
    add     Verb -obl-> Noun.
