% Clauses that say something more of the event, or the things, just told of.

% "Ann resigned, which angered Bill": the pronoun stands for the fact.
rule relative_on_a_clause
    example "The baker retired in March, which saddened the village"
    match   form(Which, which), Clause -nsubj-> Which, Main -[advcl, ccomp]-> Clause,
            Main before Which, not(used(Clause)), not(Clause -mark-> _), clause_head(Main),
            stands_alone(Main), lemma(Main, Lemma), not(operator_word(Clause)),
            not((phrase_word(Clause, Word), form(Word, Form), falsity_word(Form))),
            not(denies_truth(Clause)),
            first((clause_tense(Main, past) ; Main -nsubj-> Known, referential(Known))),
            (Main -advmod:neg-> _ then Fact = fact(denied, Lemma) else Fact = fact(told, Lemma)),
            (   first(Main -nsubj-> Subject), referential(Subject)
            then inside_subject(Main, Rank), Terms = [x(Which), x(Subject)]
            else Rank = -3, Terms = [x(Which)]
            )
    add     operator(clause(Main), Rank, and([scope, meaning(clause(Clause))])), used(Clause),
            says(description(Which), p(Fact, Terms)).

pattern denies_truth(Clause)
    match   lemma(Clause, [true, case, so, likely, unlikely, doubtful, possible, impossible]).

% "many residents, some of whom protested": those who protested are residents too.
rule part_is_of_the_same_kind
    example "The plan angered many residents, some of whom protested"
    match   marker(Part, Whole, of), enhanced(Part, Whole), plural_noun(Whole), noun_head(Part),
            quantifier(Part, Quantifier),
            not(form(Part, one)),
            Quantifier in [a, many, at_least(_), more_than(_), group(a, _, _)],
            all(Said, (   says(description(Whole), Said),
                          Said in [p(noun(_), [_]), p(modifier(_), _), with(_, _, _)]
                      ), Kind)
    add     says(description(Part), with(x(Whole), x(Part), and(Kind))),
            says(referent(Part), traits(x(Part), [number=plural])).

% "a sharp rise in prices": it is the prices that rose.
rule change_in_a_thing
    example "There was a sharp increase in prices"
    match   marker(Noun, Thing, (in)), nominalises(Noun, Verb, _), noun_of_change(Verb),
            Noun next In, Thing -case-> In, Thing is noun, not(tells_the_time(Thing)),
            lemma(Thing, Lemma), not(noun_kind(Lemma, place)), governed_event(Noun, Clause, Status),
            Status in [actual, factive], modifiers_allow(Noun, Status),
            light_subject_role(Verb, Role),
            verb_event(Verb, e(change(Noun)), past, [role(Role)-x(Thing)], Plain),
            in_its_manner(Noun, Plain, Event), marked_if_plural(Thing, Mark)
    add     says(clause(Clause), commit(over(argument(Thing), and([Mark, Event])), true)).

pattern marked_if_plural(Noun, Mark)
    match   (plural_noun(Noun) then Mark = p(mentioned(plural), [x(Noun)]) else Mark = true).

rule relative_on_every_conjunct
    example "We ordered the lamb and the bass, both of which were delicious"
    match   said_of_all(Clause), Noun -acl:relcl-> Clause,
            (conjunct(First, argument, Noun) then true else First = Noun),
            (Other = First ; conjunct(First, argument, Other)), Other \= Noun
    add     says(description(Other), with(x(Noun), x(Other), meaning(clause(Clause)))).

% "The founders include Ann": she is one of them.
rule included_name_is_of_the_kind
    example "The guests included Ann and Bill"
    match   proposition(Verb, include), participant(Verb, arg0, Kind), plural_noun(Kind),
            participant(Verb, arg1, First), quantifier(First, name(_)), 0 -root-> Verb,
            not(Verb -[aux, advmod]-> _), role_noun(Kind, _), clause_tense(Verb, Tense),
            not(Kind -[nummod, conj, nmod:poss]-> _)
    add     says(sentence, convey(over(argument(First),
                                       at(Tense, with(x(Kind), x(First),
                                                      meaning(description(Kind))))), true)).

% "watched the children playing": they were playing.
rule perceived_event_goes_on
    example "Ann watched the children playing"
    match   embeds(Verb, Clause, complement(ing), pos_equal, _), eventive(Clause),
            lemma(Verb, [see, watch, hear, notice, find, catch, observe, sit, stand, lie])
    add     says(clause(Clause), commit(p(aspect(ongoing), [e(Clause)]), true)).

% "The app lets users share photos": they can.
rule what_a_thing_allows_can_be_done
    example "The app lets users share photos"
    match   lemma(Verb, [let, allow, enable]), embeds(Verb, Clause, _, _, _), 0 -root-> Verb,
            Verb -obj-> _, Verb -nsubj-> Means, Means is noun, not(living(Means)),
            clause_tense(Verb, present), Event = e(enabled(Verb))
    add     operator(clause(Verb), 999998,
                     convey(embedding(neg_equal, up, Event, p(modal(can), [Event]),
                                      meaning(clause(Clause))), scope)).

% "All Ann did was open the window": she opened it.
rule deed_after_did_was
    example "All I did was open the window"
    match   form(Did, did), Did next Be, form(Be, was), 0 -root-> Be, Be -xcomp-> Deed,
            Did -nsubj-> Subject, referential(Subject), eventive(Deed), not(Be -advmod-> _),
            Deed -nsubj-> What, form(What, [all, what]), What \= Subject
    add     says(sentence, convey(over(argument(Subject),
                                       with(x(What), x(Subject), meaning(clause(Deed)))), true)).
