% An event noun stays a noun in the formula. Its verb's event is a further commitment, made only
% where the word that governs the noun says that the event happened, or that it did not.

% A price is no pricing. A building is first of all a thing, but not "the building of the ship".
pattern event_noun(Noun, Verb)
    match   nominalises(Noun, Verb, event), nominal_reading(Noun, _), noun_head(Noun),
            lemma(Noun, Lemma), not(negative_noun(Lemma))
    unless  Lemma = Verb, first((noun_role(Lemma, self, _) ; Lemma in [end, result])),
            not((nominal_argument(Noun, subject, _), nominal_argument(Noun, object, _)))
    unless  not(nominalisation(Lemma, _)),
            not((   nominal_argument(Noun, object, Object), not(animate(Object)),
                    (Lemma \= Verb ; nominal_argument(Noun, subject, _))
                )),
            Kind in [artifact, person, substance, place, body_part], noun_kind(Lemma, Kind).

pattern nominal_argument(Noun, Function, Node)
    match   nominal_reading(Noun, Reading), Function-Node in Reading, Function \= oblique,
            noun_head(Node), not(swallowed(Node)).

% The role that the verb would give to the same participant.
pattern nominal_role(Noun, Node, Role)
    match   nominal_argument(Noun, Function, Node), nominalises(Noun, Verb, Denotation),
            first((   Function = recipient, Role = arg2
                  ;   Function = object, not(valency(Verb, intransitive)), Role = arg1
                  ;   Denotation = event, not(nominal_argument(Noun, object, _)),
                      first(object_use(Verb, Use)), Use = ergative, Role = arg1
                  ;   Role = arg0
                  )).

% Body, inside the quantifiers of Nodes. A possessor already has scope over its whole phrase.
pattern within_arguments(Noun, Nodes, Body, Meaning)
    match   (   Nodes = [Node|Rest]
            then within_arguments(Noun, Rest, Body, Inner),
                 (Noun -nmod:poss-> Node then Meaning = Inner
                  else Meaning = over(argument(Node), Inner))
            else Meaning = Body
            ).

pattern nominal_link(Noun, Node, Symbol)
    match   (   nominal_role(Noun, Node, Role), Symbol = role(Role)
            ;   marker(Noun, Node, Preposition), noun_head(Node), not(swallowed(Node)),
                not(nominal_argument(Noun, _, Node)), not(Preposition in [of, without]),
                nominalises(Noun, Verb, event),
                (   Preposition = to, first(dative(Verb, Own)), Own = to
                then Symbol = role(arg2)
                else phrase_symbol(Noun, Node, Preposition, Symbol)
                )
            ).

% What the verb's own clause would say of a participant that is not spoken.
pattern unspoken_part(Verb, Symbols, Event, Part)
    match   first((object_use(Verb, Use) ; Use = needed)), Someone = x(unspoken(Event)),
            (   not(role(arg0) in Symbols), Use \= ergative,
                Part = quant(a, Someone, p(role(arg0), [Event, Someone]), true)
            ;   not(role(arg1) in Symbols),
                (   Use = understood
                then Part = quant(a, Someone, p(role(arg1), [Event, Someone]), true)
                else Use = needed, not(valency(Verb, intransitive)),
                     Part = p(role(intransitive), [Event])
                )
            ).

% Links pairs each symbol with its second argument.
pattern verb_event(Verb, Event, Tense, Links, Meaning)
    match   all(p(Symbol, [Event, Term]), Symbol-Term in Links, Atoms),
            all(Symbol, Symbol-_ in Links, Symbols),
            all(Part, unspoken_part(Verb, Symbols, Event, Part), Unspoken),
            Meaning = quant(a, Event,
                            and([p(verb(Verb), [Event]), p(tense(Tense), [Event]), and(Atoms),
                                 and(Unspoken)]),
                            true).

% "a sharp rise" is a rising sharply.
pattern in_its_manner(Noun, quant(a, Event, Core, true), quant(a, Event, and([Core|Manners]), true))
    match   all(p(adv(Adverb), [Event]),
                (   Noun -amod-> Word, not(Word -_-> _), lemma(Word, Adjective),
                    not(relational_adjective(Adjective)), first(manner_of(Adjective, Adverb))
                ),
                Manners).

pattern manner_of(Adjective, Adverb)
    match   Ending-Suffix in [''-ly, y-ily, e-y, ''-ally], {atom_concat(Stem, Ending, Adjective)},
            joined([Stem, Suffix], '', Adverb), adverb_of(Adverb, Adjective),
            not(adverb(Adverb, _)).

pattern at_its_date(Noun, quant(a, Event, Core, true), quant(a, Event, and([Core|Dates]), true))
    match   all(p(when(Relation), [Event, Date]),
                says(description(Noun), p(when(Relation), [x(Noun), Date])), Dates).

pattern event_of_noun(Noun, Tense, Status, Meaning)
    match   event_noun(Noun, Verb), first(nominal_role(Noun, _, _)),
            not(intensional_phrase(Noun, _)),
            all(Symbol-x(Node), nominal_link(Noun, Node, Symbol), Links),
            all(Node, _-x(Node) in Links, Nodes),
            verb_event(Verb, e(deed(Noun)), Tense, Links, Plain),
            in_its_manner(Noun, Plain, Undated), at_its_date(Noun, Undated, Event),
            all(p(mentioned(plural), [x(Node)]), (Node in Nodes, plural_noun(Node)), Several),
            (Status = averted then Body = not(Event) else Body = and([Event|Several])),
            within_arguments(Noun, Nodes, Body, Meaning).

pattern listed_status(Lemma, Place, Default, Status)
    match   (event_governor(Lemma, Place, Listed) then Status = Listed else Status = Default).

% "The failure of the pump left the town dry".
pattern brings_about(Clause)
    match   Clause -obj-> _, embeds(Clause, _, _, pos_equal, _).

pattern governed_event(Noun, Clause, Status)
    match   (   participant(Clause, Role, Noun), proposition(Clause, Verb),
                (   slot(Clause, subject, Noun)
                then not((Clause -xcomp-> _, not(brings_about(Clause)))),
                     not((Clause next Particle, lemma(Particle, Second),
                          joined([Verb, Second], '_', Phrasal),
                          event_governor(Phrasal, subject, open))),
                     listed_status(Verb, subject, actual, Status)
                else Role = arg1, listed_status(Verb, object, open, Status)
                )
            ;   Clause -[nsubj, csubj]-> Noun, first(Clause -cop-> _),
                not(Clause -[xcomp, ccomp, case]-> _),
                lemma(Clause, Predicate), listed_status(Predicate, predicate, actual, Status)
            ;   there_is(Clause, Noun), quantifier(Noun, a), Status = actual
            ;   marker(Clause, Noun, Preposition), clause_head(Clause),
                (   event_governor(Preposition, preposition, Status)
                ;   Preposition in [at, by, about, with], lemma(Clause, Feeling),
                    first((base_form(Feeling, verb, Verb), event_governor(Verb, subject, factive))),
                    Status = factive
                )
            ),
            Status \= open, clause_tense(Clause, Tense),
            first((Tense = past ; Status = factive, Tense = present,
                   participant(Clause, arg1, Noun))),
            not(has_modal(Clause)).

% To prevent the quick approval of a plan is not to prevent its approval.
pattern modifiers_allow(Noun, Status)
    match   (   Status = averted
            then quantifier(Noun, the(singular)),
                 not(Noun -[amod, compound, nummod, acl, conj]-> _),
                 not((Noun -nmod-> Node, not(nominal_link(Noun, Node, _))))
            else not((Noun -amod-> Word,
                      (Word is verb ; lemma(Word, Lemma), unreal_modifier(Lemma)))),
                 not(conjoined(Noun, argument, or)), not(Noun -acl:relcl-> _)
            ).

% A definite's description is presupposed, so what is put there survives negation.
rule event_noun_happens
    example "Caesar's destruction of the city was brutal"
    match   nominal_reading(Noun, _), governed_event(Noun, Clause, Status),
            modifiers_allow(Noun, Status), event_of_noun(Noun, past, Status, Event),
            first((   Status = factive, quantifier(Noun, the(_)), Host = description(Noun)
                  ;   Host = clause(Clause)
                  ))
    add     says(Host, commit(Event, true)).

rule gerund_with_possessor_happens
    example "Eric's exploring the village delighted Carlos"
    match   tag(Gerund, vbg), eventive(Gerund), Gerund -[nsubj, nmod:poss]-> Subject,
            first((Gerund -nmod:poss-> Subject ; Subject -case-> Mark, tag(Mark, pos))),
            governed_event(Gerund, Clause, Status), Event = meaning(clause(Gerund)),
            (Status = averted then Meaning = not(Event) else Meaning = Event)
    add     says(clause(Clause), commit(Meaning, true)).

% A possessor and an of-phrase are the same relation in the formula; their roles tell them apart.
pattern ambiguous_without_roles(Noun)
    match   first((   nominal_argument(Noun, subject, _), nominal_argument(Noun, object, _)
                  ;   nominal_argument(Noun, object, Object), marker(Noun, Object, of),
                      animate(Object), nominalises(Noun, Verb, _), not(lemma(Noun, Verb))
                  )).

rule argument_of_event_noun
    example "Caesar's destruction of the city was brutal"
    match   nominal_reading(Noun, _), event_noun(Noun, _), nominal_role(Noun, Node, Role),
            not(intensional_phrase(Noun, Node)),
            within_arguments(Noun, [Node], p(role(Role), [x(Noun), x(Node)]), Link),
            (ambiguous_without_roles(Noun) then Meaning = Link else Meaning = commit(Link, true)),
            first((ambiguous_without_roles(Noun) ; not(Noun -nmod:poss-> Node)))
    add     says(description(Noun), Meaning).

rule subject_said_either_way
    example "The city's destruction by Caesar was brutal"
    match   nominal_reading(Noun, _), event_noun(Noun, _), nominal_argument(Noun, subject, Subject),
            nominal_argument(Noun, object, _),
            (Noun -nmod:poss-> Subject then Other = by else marker(Noun, Subject, by), Other = of),
            within_arguments(Noun, [Subject], p(prep(Other), [x(Noun), x(Subject)]), Link)
    add     says(description(Noun), commit(Link, true)).
