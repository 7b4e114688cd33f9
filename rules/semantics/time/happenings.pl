% "The debate took place before the auction", "The strike lasted longer than the siege": the verb
% says nothing of its own, and the times are those of the two things.

pattern one_occurrence(Thing)
    match   Thing is noun, quantifier(Thing, the(singular)), not(living(Thing)),
            not(conjunct(Thing, _, _)), not(Thing -conj-> _).

% Only a clause with nothing else to say may be proved by its times alone.
pattern happens_plainly(Verb, Phrase, Thing)
    match   embedding_lemma(Verb, Lemma),
            first((verb_of_happening(Lemma) ; Lemma = hold, passive_clause(Verb))),
            eventive(Verb), clause_tense(Verb, past), first(Verb -nsubj-> Thing),
            one_occurrence(Thing), (Lemma = hold then names_an_event(Thing) else true),
            not(has_modal(Verb)), not(Verb -[xcomp, ccomp, advcl, conj, advmod]-> _),
            not((Verb -[obj, obl]-> Other, Other \= Phrase, not(swallowed(Other)))).

pattern names_an_event(Noun)
    match   lemma(Noun, Lemma), first((occasion_noun(Lemma) ; noun_kind(Lemma, event))).

pattern goes_on_once(Thing, Goes, Once)
    match   Goes = and([p(goes_on(course), [x(Thing)]), p(tense(past), [x(Thing)])]),
            Once = if(p(assumed(one_course, []), []), p(aspect(whole), [x(Thing)])).

rule happening_on_a_date
    example "The auction took place in 1953"
    match   placed_at(Verb, Relation, Date), Relation in [during, before, after],
            first(time_of(Verb, Relation, Noun)), happens_plainly(Verb, Noun, Thing),
            goes_on_once(Thing, Goes, Once),
            Timed = and([Goes, p(when(Relation), [x(Thing), f(entity, constant(Date), [])])])
    add     operator(clause(Verb), 999999.5,
                     commit(and([scope, Timed, Once]), or([scope, Timed]))).

rule happenings_in_order
    example "The debate was held before the auction"
    match   marker(Verb, Other, Order), Order in [before, after], one_occurrence(Other),
            names_an_event(Other), happens_plainly(Verb, Other, Thing),
            goes_on_once(Thing, Goes, Once), goes_on_once(Other, Also, _),
            order_in_time(Order, x(Thing), x(Other), Other, Placed),
            Timed = and([Goes, Also, Placed])
    add     operator(clause(Verb), 999999.5,
                     commit(and([scope, Timed, Once]), or([scope, Timed]))).

rule courses_compared
    example "The strike lasted longer than the siege"
    match   compared(Word, Sense, Standard), lemma(Word, long), Verb -advmod-> Word,
            lemma(Verb, last), Standard in [thing(Other), subject(Other)], not(gap(Word, _)),
            clause_tense(Verb, past), first(Verb -nsubj-> Thing), one_occurrence(Thing),
            one_occurrence(Other), names_an_event(Thing), names_an_event(Other),
            not(Verb -[obj, xcomp, ccomp, conj]-> _),
            not((Verb -[obl, advcl, exactly(advmod)]-> Part, not(Part in [Word, Other]))),
            degree(duration, x(Thing), Own), degree(duration, x(Other), Rival),
            Sense-Order in [more-less(Rival, Own), less-less(Own, Rival), equal-leq(Rival, Own)],
            goes_on_once(Thing, Goes, _), goes_on_once(Other, Also, _)
    add     operator(clause(Verb), 999999.5,
                     convey(scope, over(argument(Other), and([Goes, Also, Order])))).

% "The 90-minute match" lasts 90 minutes.
rule length_before_occasion
    example "The 90-minute match ended in a draw"
    match   amount(Amount, exactly, _, _), marker(Thing, Amount, of), tag(Thing, nn),
            measure_phrase(Amount, Count, Unit), time_unit(_, Unit), Amount before Thing,
            Verb -[nsubj, obj, obl]-> Thing, eventive(Verb),
            first((names_an_event(Thing) ; bounded_thing(Verb, Thing, end, course),
                                           not(lemma(Thing, [contract, lease, term, deal])))),
            clause_tense(Verb, past), not(has_modal(Verb)), not(embeds(Verb, _, _, _, _)),
            lemma(Verb, Lemma),
            first((   Verb -obl-> Thing, marker(Verb, Thing, Preposition),
                      Preposition in [after, during, following]
                  ;   Verb -nsubj-> Thing, not(passive_clause(Verb)), not(Verb -advmod-> _),
                      not(marker(Verb, _, after)), not(boundary_verb(Lemma, _, start, _)),
                      not(Lemma in [stop, open, resume, continue, collapse])
                  ;   Verb -obj-> Thing, staging_verb(Lemma)
                  )),
            goes_on(Thing, course, past, Goes)
    add     says(clause(Verb), convey(and([Goes, p(lasts(plain, Count, Unit), [x(Thing)])]), true)).
