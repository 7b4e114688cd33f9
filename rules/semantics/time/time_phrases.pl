% Which phrases place a clause or a thing in time, and by what relation.

:- use_module(afazio(meaning/calendar)).

% time_of(Clause, Relation, Noun): the phrase places the clause's event or state.
fact time_of(node, term, node).

rule spending_is_doing
    example "Ann spent two hours writing the report"
    match   spends_time_on(Verb, Clause)
    delete  eventive(Verb)
    add     says(clause(Verb), meaning(clause(Clause))), predicated(Verb), described(Verb),
            used(Clause).

% "lived in Paris in 1995": a time says nothing of a name, nor of the noun of a predicate.
rule time_belongs_to_clause
    example "Ann had a power cut from Monday to Friday"
    match   date(Noun, _), marker(Head, Noun, Preposition), Head -nmod-> Noun,
            not(enhanced(Head, Noun)), Head before Noun,
            first((time_preposition(Preposition, _) ; date(Head, _), Preposition = to)),
            clause_over_thing(Head, Clause),
            not((Preposition = from, not(date(Noun, range(_, _))), not(date(Head, _)))),
            not((Preposition = from, Clause -obj-> Head, not(durative(Clause)),
                 not((lemma(Clause, Lemma), staging_verb(Lemma))), lasting_thing(Head),
                 not(Head is propn), not(Head -nmod:poss-> _)))
    delete  Head -nmod-> Noun, marker(Head, Noun, Preposition)
    add     Clause -obl-> Noun, marker(Clause, Noun, Preposition).

% "at 9 am on weekdays", "on Monday in Rome": nothing is said of the date itself.
rule phrase_after_date
    example "The museum opens at 10 am on Sundays"
    match   date(Date, _), marker(Date, Noun, Preposition), Preposition \= of, Date -nmod-> Noun,
            not(enhanced(Date, Noun)), not(clause_head(Date)), Clause -obl-> Date
    delete  Date -nmod-> Noun, marker(Date, Noun, Preposition)
    add     Clause -obl-> Noun, marker(Clause, Noun, Preposition).

% "booked a room from May to June", "owns a car from 1965".
rule span_belongs_to_object
    example "Ann booked a flight from 3 May to 9 May"
    match   date(Noun, Date), marker(Verb, Noun, from), Verb -obl-> Noun, Verb -obj-> Object,
            Object before Noun, lemma(Verb, Lemma), lemma(Object, Kind),
            (   Date = range(_, _)
            then first((arranging_verb(Lemma) ; retrospective_verb(Lemma) ; chronicle_noun(Kind)))
            else Object is noun, aspect_class(Lemma, state), not(closed_later(Verb))
            )
    delete  Verb -obl-> Noun, marker(Verb, Noun, from)
    add     Object -nmod-> Noun, marker(Object, Noun, from).

pattern closed_later(Clause)
    match   first((   Clause -[advcl, obl]-> Closing, Closing -[mark, case]-> Word,
                      lemma(Word, Lemma), time_preposition(Lemma, until)
                  )).

% "is set to open in May", "started working in May".
rule time_belongs_to_governor
    example "The shop is scheduled to open in May"
    match   date(Noun, _), marker(Clause, Noun, Preposition),
            time_preposition(Preposition, Relation), not(Relation in [from, until]),
            Clause -obl-> Noun, Verb -xcomp-> Clause, lemma(Verb, Lemma),
            first((scheduling_word(Lemma) ; completing_verb(Lemma))),
            not((Verb -obl-> Other, date(Other, _))), not(Verb -obj-> _)
    delete  Clause -obl-> Noun, marker(Clause, Noun, Preposition)
    add     Verb -obl-> Noun, marker(Verb, Noun, Preposition).

% "remembers the flood in 1968": the remembering is now.
rule time_belongs_to_object
    example "Ann remembers the election in 1968"
    match   date(Noun, _), marker(Verb, Noun, Preposition), Preposition in [in, on],
            Verb -obl-> Noun, tag(Verb, [vbz, vbp]), lemma(Verb, Lemma), retrospective_verb(Lemma),
            Verb -obj-> Object, Object before Noun, not(lasting_thing(Object))
    delete  Verb -obl-> Noun, marker(Verb, Noun, Preposition)
    add     Object -nmod-> Noun, marker(Object, Noun, Preposition).

pattern lasting_thing(Noun)
    match   lemma(Noun, Lemma), not(nominalises(Noun, _, event)),
            first((   Noun is [propn, pron]
                  ;   Kind in [person, artifact, place, organisation, animal],
                      noun_kind(Lemma, Kind)
                  )).

pattern clause_over_thing(Noun, Clause)
    match   not(clause_head(Noun)),
            first((Above -[obj, obl, nmod]-> Noun, not(enhanced(Above, Noun)))),
            first((   date(Noun, _)
                  ;   Above before Noun,
                      (   lasting_thing(Noun)
                      ;   Noun -nmod:poss-> Own, Own is pron
                      ;   lemma(Above, Verb), staging_verb(Verb)
                      ;   Above -obl-> Noun, Noun -det-> Article, lemma(Article, [a, an])
                      )
                  )),
            (clause_head(Above) then Clause = Above else clause_over_thing(Above, Clause)).

pattern state_clause(Clause)
    match   clause_head(Clause), not(eventive(Clause)), Clause -cop-> _.

pattern in_progress(Verb)
    match   Verb -aux-> Be, lemma(Be, be), tag(Verb, vbg).

% "had dinner", "gave a speech": the object is the event.
pattern staged_event(Verb, Object)
    match   lemma(Verb, Lemma), staging_verb(Lemma), Verb -obj-> Object, lemma(Object, Noun),
            first(staged_noun(Noun)).

% It holds throughout its time, and so throughout each part of it.
pattern durative(Clause)
    match   first((   state_clause(Clause)
                  ;   in_progress(Clause)
                  ;   lemma(Clause, Lemma), aspect_class(Lemma, state), not(staged_event(Clause, _))
                  ;   lemma(Clause, Lemma), occupation_verb(Lemma, Object),
                      (Object = needed then Clause -obj-> _ else true)
                  )).

pattern time_phrase(Head, Noun, Preposition)
    match   Head -[obl, nmod]-> Noun, not(Head -nmod:poss-> Noun), not(enhanced(Head, Noun)),
            not(used(Noun)), not(participant(Head, _, Noun)),
            (marker(Head, Noun, Marker) then Preposition = Marker else Preposition = unmarked).

% What "is open after nine", or may be done then, is so at all such times and perhaps no others.
pattern sets_a_limit(Clause)
    match   first((   Clause -aux-> Modal, lemma(Modal, [may, can])
                  ;   Verb -xcomp-> Clause, lemma(Verb, [allow, permit, entitle, able, free])
                  ;   0 -root-> Clause, written_tense(Clause, present), not(has_modal(Clause)),
                      (state_clause(Clause) ; passive_clause(Clause)),
                      not((lemma(Clause, Lemma), scheduling_word(Lemma)))
                  )).

% "was postponed until Monday", "rose by 2000".
pattern gives_new_value(Verb, Preposition, Date)
    match   lemma(Verb, Lemma), rescheduling_verb(Lemma),
            (   Preposition in [until, till], first((Verb -obj-> _ ; passive_clause(Verb)))
            ;   Preposition = by, {integer(Date)}, not(perfect(Verb)), not(has_modal(Verb))
            ).

rule relation_to_date
    example "Ann has lived in Paris since 1992"
    match   date(Noun, Date), time_phrase(Head, Noun, Preposition), head(Head),
            not(gives_new_value(Head, Preposition, Date)),
            first((   Date = range(_, _), Preposition in [from, unmarked], Relation = throughout
                  ;   Preposition = since, Head -advmod:neg-> _, Relation = after
                  ;   Preposition in [since, from], durative(Head), Relation = from
                  ;   Preposition in [to, through], durative(Head), Relation = until
                  ;   Preposition = from, closed_later(Head), Relation = from
                  ;   time_preposition(Preposition, Edge), Edge in [before, after, by],
                      sets_a_limit(Head), Relation = limit(Edge)
                  ;   time_preposition(Preposition, Relation), Relation \= from
                  )),
            not((Noun -conj-> Other, not(date(Other, _))))
    add     time_of(Head, Relation, Noun), used(Noun).

pattern phrase_symbol(Head, Noun, Preposition, Symbol)
    match   (   time_of(Head, Relation, Noun), Relation \= prep(_)
            then Symbol = when(Relation)
            else Symbol = prep(Preposition)
            ).

% "On Monday Ann left at nine": the time is of that day.
rule time_of_that_day
    example "On Monday Ann left at 9 am"
    match   time_of(Head, during, Whole), date(Whole, Day), {date_unit_of(Day, day)},
            time_of(Head, _, Noun), date(Noun, Time), not(Whole -conj-> _),
            first((   {clock_minutes(Time, _)}, Date = at(Day, Time)
                  ;   Time = range(Opening, Closing), {date_precedes(Opening, Closing)},
                      {clock_minutes(Opening, _)}, Date = range(at(Day, Opening), at(Day, Closing))
                  ))
    delete  date(Noun, Time)
    add     date(Noun, Date).

% "on the first day of May", "in the course of 1990".
rule time_within_date
    example "Ann left in the second week of May"
    match   date(Whole, Date), marker(Noun, Whole, of), lemma(Noun, Lemma), part_of_period(Lemma),
            marker(Head, Noun, Preposition), time_preposition(Preposition, during),
            not(Whole -conj-> _), head(Head), timed(Head, Host, Variable), not(state_clause(Head))
    add     says(Host, commit(p(when(during), [Variable, f(entity, constant(Date), [])]), true)).

% "in the first half of the season" is in the season.
rule time_within_period
    example "Ann scored in the first half of the season"
    match   lemma(Noun, [half, quarter, week, month]), marker(Noun, Whole, of), not(date(Whole, _)),
            time_noun(Whole), marker(Verb, Noun, in), eventive(Verb), Whole -det-> The,
            lemma(The, the), not(Whole -conj-> _)
    add     says(clause(Verb),
                 convey(over(argument(Whole), p(prep(in), [e(Verb), x(Whole)])), true)).

rule date_before_noun
    example "The 1968 election was close"
    match   date(Word, Date), Noun -[nummod, compound, amod]-> Word
    delete  Noun -nummod-> Word, Noun -compound-> Word, Noun -amod-> Word
    add     says(description(Noun), p(when(during), [x(Noun), f(entity, constant(Date), [])])),
            Noun -fixed-> Word, pos(Word, x), tag(Word, xx), used(Word), swallowed(Word).

rule date_as_possessor
    example "Yesterday's meeting was short"
    match   date(Word, Date), Noun -nmod:poss-> Word, noun_number(Noun, Number), not(Word -conj-> _)
    delete  Noun -nmod:poss-> Word, head(Word), noun_head(Word)
    add     says(description(Noun), p(when(during), [x(Noun), f(entity, constant(Date), [])])),
            quantifier(Noun, the(Number)), Noun -fixed-> Word, used(Word), swallowed(Word).

% "In 1994 Ann swam every day": the days are those of that year, and each has its own event.
rule each_part_of_date
    example "Ann swam every day in June"
    match   Noun -det-> Every, lemma(Every, [every, each]), lemma(Noun, Lemma), date_unit(_, Lemma),
            time_phrase(Verb, Noun, Preposition), time_preposition(Preposition, during),
            eventive(Verb)
    add     time_of(Verb, during, Noun), used(Noun).

rule date_limits_its_parts
    example "In 1994 Ann swam every day"
    match   time_of(Verb, during, Noun), not(date(Noun, _)), time_of(Verb, during, Whole),
            date(Whole, _)
    delete  time_of(Verb, during, Whole)
    add     time_of(Noun, during, Whole).

pattern time_of_day_or_year(Noun, Preposition)
    match   time_preposition(Preposition, during), lemma(Noun, Lemma),
            first((   noun_kind(Lemma, time)
                  ;   date_word(Lemma, _)
                  ;   time_joint(Lemma, season(_))
                  ;   form(Noun, Form), {atom_concat(Day, s, Form)}, date_word(Day, weekday(_))
                  ;   Noun is num, Preposition = at
                  )).

% Other times that a state may be said to hold at: "during the war", "that week".
rule other_time_of_state
    example "Ann was ill during the war"
    match   state_clause(Clause), time_phrase(Clause, Noun, Preposition),
            not(measure_phrase(Noun, _, _)),
            first((   Preposition in [during, before, after, until, since]
                  ;   time_of_day_or_year(Noun, Preposition),
                      (Clause is adj then true else Clause -obl-> Noun)
                  ))
    add     time_of(Clause, prep(Preposition), Noun), used(Noun).

rule over_by_date
    example "The conference was over by 9 June"
    match   date(Noun, Date), Noun -case-> Word, lemma(Word, [by, on, in, at]), Over next Word,
            form(Over, over), first(((Clause = Noun ; Clause = Over), Clause -cop-> _)),
            first(Clause -nsubj-> Thing), tense_around(Clause, Tense), Part in [Over, Word]
    delete  marker(_, Noun, _), time_of(_, _, Noun)
    add     says(clause(Clause),
                 and([p(goes_on(course), [x(Thing)]), p(tense(Tense), [x(Thing)]),
                      over(argument(Noun),
                           p(when(over_by), [x(Thing), f(entity, constant(Date), [])]))])),
            predicated(Clause), described(Clause), used(Part), used(Noun).

% "It is now 1996", "Today is Monday".
rule date_of_today
    example "Today is Monday"
    match   date(Clause, _), Clause -cop-> Copula, tag(Copula, vbz), Clause -nsubj-> Subject,
            first((date(Subject, from_today(0)) ; form(Subject, it))), not(Clause -[case, acl]-> _)
    delete  head(Subject), noun_head(Subject)
    add     says(clause(Clause), over(phrase(Clause), p(when(today), [x(Clause)]))),
            predicated(Clause), used(Subject), swallowed(Subject).

% "The meeting is on Monday", "The deadline was 3 May".
rule date_as_predicate
    example "The meeting is on Monday"
    match   date(Clause, Date), Clause -cop-> _, not(predicated(Clause)), not(Clause -conj-> _),
            first(Clause -nsubj-> Thing), Thing is [noun, propn], not(date(Thing, _)),
            tense_around(Clause, Tense),
            (   preposition_of(Clause, Preposition)
            then (Date = range(_, _), Preposition = from then Relation = throughout
                  else time_preposition(Preposition, Relation), Relation \= from)
            else Relation = during, not(Date = range(_, _))
            ),
            Once = if(p(assumed(one_course, []), []), p(aspect(whole), [x(Thing)]))
    add     says(clause(Clause),
                 over(phrase(Clause),
                      and([p(goes_on(course), [x(Thing)]), p(tense(Tense), [x(Thing)]),
                           convey(Once, true), p(when(Relation), [x(Thing), x(Clause)])]))),
            predicated(Clause).

% "Harvest season ended in May" speaks of one season.
rule bare_subject_of_boundary
    example "Harvest season ended in May"
    match   (time_of(Verb, _, _) ; measures_time(Verb, lasts, _)), lemma(Verb, Lemma),
            first((boundary_verb(Lemma, subject, _, course) ; Lemma = last)),
            first((Lemma \= last ; Verb -nsubj-> Noun, lemma(Noun, Kind), noun_kind(Kind, time))),
            Verb -nsubj-> Thing, tag(Thing, nn), not(Verb -[obj, xcomp]-> _),
            not(Thing -[det, nummod, nmod:poss]-> _), not(quantifier(Thing, _))
    add     quantifier(Thing, the(singular)).

rule date_is_a_constant
    example "Ann left on the 4th of July, 1994"
    match   date(Noun, Date), not(swallowed(Noun))
    add     quantifier(Noun, constant(Date)), described(Noun),
            says(referent(Noun), traits(x(Noun), [kind=number, number=singular])).

% The revenue is to be in that quarter, and the expecting is now.
rule period_of_forecast
    example "The dairy expects sales of $8 million in the second quarter"
    match   lemma(Verb, Lemma), forecasting_verb(Lemma), Verb -obj-> Noun, tag(Verb, [vbz, vbp]),
            (Head = Verb ; Head = Noun ; Noun -nmod-> Head), marker(Head, Period, Said),
            Said in [in, for],
            Head-Said \= Noun-in, Noun before Period, period_noun(Period),
            first(Head -Relation-> Period)
    delete  marker(Head, Period, Said), Head -Relation-> Period
    add     marker(Noun, Period, in), Noun -nmod-> Period.

% "fourth-quarter revenue" is revenue in the fourth quarter.
rule period_before_noun
    example "Acme expects fourth-quarter revenue of $5 million"
    match   Noun -[amod, compound]-> Word, form(Word, Form),
            {atomic_list_concat([Place, Length], '-', Form)}, ordinal_word(Place, _),
            Length in [quarter, half], noun_head(Noun), free_word(Word), Period = x(period(Word)),
            Described = and([p(noun(Length), [Period]), p(adj(Place), [Period])])
    add     says(description(Noun),
                 quant(the(singular), Period, Described, p(prep(in), [x(Noun), Period]))),
            used(Word), swallowed(Word), period_before(Noun, Period, Described).

fact period_before(node, term, term).
