% Modifiers that take back their noun: a former pilot, a fake gun, an alleged thief.

% suspends(Modifier, Noun, Class): the modifier takes back what follows it in the noun phrase.
fact suspends(node, node, term).

rule modifier_that_suspends
    example "An alleged thief ran"
    match   Noun -[amod, compound]-> Word, Word before Noun, noun_head(Noun),
            first(((form(Word, Lemma) ; lemma(Word, Lemma)), adjective_class(Lemma, Class))),
            Class in [privative, past, noncommittal]
    add     suspends(Word, Noun, Class).

rule modifier_that_suspends_a_role
    example "The late president of the club sang well"
    match   Noun -[amod, compound]-> Word, form(Word, Form), role_modifier(Form, Class),
            Word before Noun, noun_head(Noun), lemma(Noun, Lemma), noun_kind(Lemma, person),
            not(general_class(Lemma))
    add     suspends(Word, Noun, Class).

rule modifier_that_makes_a_likeness
    example "A stone lion fell"
    match   Noun -[amod, compound]-> Word, Word next Noun, noun_head(Noun),
            first(((form(Word, Lemma) ; lemma(Word, Lemma)), privative_modifier(Lemma, Kinds))),
            lemma(Noun, Head), Noun is noun,
            first((Kind in Kinds, (Head = Kind ; kind_of(Head, Kind)))),
            joined([Lemma, Head], '_', Compound), not(kind_of(Compound, Head)),
            not((noun_kind(Head, food), Lemma = chocolate))
    add     suspends(Word, Noun, privative).

% "a wax apple", "a robot dog"; but an "ice fish" may be a fish, so nothing is denied.
rule modifier_that_may_make_a_likeness
    example "A silk rose fell"
    match   Noun -[amod, compound]-> Word, Word next Noun, Noun is noun, lemma(Word, Lemma),
            likeness_modifier(Lemma), noun_head(Noun), not(suspends(Word, Noun, _)),
            lemma(Noun, Head), first((Kind in [animal, plant, fruit], may_name(Head, Kind))),
            not(noun_kind(Head, person)),
            not((noun_kind(Head, artifact), not(noun_kind(Head, instrument)))),
            not(listed_compound(Word, Noun, _))
    add     suspends(Word, Noun, noncommittal).

% A former director of Acme may direct another firm: the relation is taken back with the noun.
rule relation_stands_apart
    example "A former friend of Bill sang"
    match   suspends(_, Noun, _), says(description(Noun), Both), Of = p(prep(of), _),
            Relation = p(noun(_), _),
            Both-Link-Apart in [and([Of, Relation])-Of-Relation,
                                over(Other, and([Of, Relation]))-over(Other, Of)-
                                    over(Other, Relation)]
    delete  says(description(Noun), Both)
    add     says(description(Noun), Link), says(description(Noun), Apart).

% The word that a condition on a noun comes from, if a modifier can take it back.
pattern condition_source(Noun, Condition, Source)
    match   first((   Condition = with(x(Source), x(Noun), _), Noun -amod-> Source,
                      Source before Noun
                  ;   Condition = p(modifier(Lemma), _), phrase_word(Noun, Source),
                      lemma(Source, Lemma)
                  ;   Condition in [p(noun(_), _), p(modified(_, _), _), over(_, p(noun(_), _))],
                      Source = Noun
                  )).

rule condition_is_suspended
    example "An alleged thief ran"
    match   suspends(Word, Noun, _), says(description(Noun), Condition),
            condition_source(Noun, Condition, Source), Word before Source
    unless  suspends(Nearer, Noun, _), Word before Nearer, Nearer before Source
    delete  says(description(Noun), Condition)
    add     says(suspended(Word), Condition).

% Nouns have no time of their own outside a predicate, so only there is a former pilot no pilot.
rule suspended_meaning
    example "Ann is a former pilot"
    match   suspends(Word, Noun, Class), first(says(suspended(Word), _)), lemma(Word, Lemma),
            Held = meaning(suspended(Word)), Event = e(suspended(Word)),
            Apart = embedding(both_indef, up, Event, p(so_called(Lemma), [Event, x(Noun)]), Held),
            first((   Class = privative, not(quantifier(Noun, name(_))),
                      Meaning = commit(not(Held), Apart)
                  ;   Class = past, Noun -cop-> _, clause_tense(Noun, present),
                      Meaning = commit(and([at(past, Held), not(Held)]), Apart)
                  ;   Meaning = Apart
                  )),
            (   first((suspends(Outer, Noun, _), Outer before Word,
                       not((suspends(Nearer, Noun, _), Outer before Nearer, Nearer before Word))))
            then Host = suspended(Outer)
            else Host = description(Noun)
            )
    add     says(Host, Meaning).

rule suspended_role_is_still_a_person
    example "A former pilot sang"
    match   suspends(Word, Noun, Class), Class \= privative, lemma(Noun, Lemma),
            noun_kind(Lemma, person),
            not(lemma(Word, [artificial, simulated, virtual, hypothetical]))
    add     says(description(Noun), p(noun(person), [x(Noun)])).

rule likeness_is_a_toy
    example "A toy gun fell"
    match   suspends(Word, Noun, privative), lemma(Word, Lemma),
            Lemma in [toy, model, replica, imitation]
    add     says(description(Noun), p(noun(Lemma), [x(Noun)])).
