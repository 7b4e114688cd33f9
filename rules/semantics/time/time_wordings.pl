% What else a premise conveys by a time: the part of the day, the spell in a post, the making of
% what took so long.

:- use_module(afazio(meaning/calendar)).

rule clock_time_in_part_of_day
    example "The match resumed at 7 pm"
    match   time_of(Verb, during, Noun), eventive(Verb), date(Noun, Date), not(Noun -conj-> _),
            (Date = at(_, Time) then true else Time = Date),
            first((   Time = part(Part, _), hours_of_day(Part, _, _)
                  ;   Time in [clock(Minutes), hours(Minutes)], hours_of_day(Part, From, To),
                      {Minutes >= From * 60, Minutes < To * 60}
                  )),
            Period = x(part(Noun)), (Part = night then Link = at else Link = in)
    add     says(clause(Verb),
                 convey(quant(a, Period,
                              and([p(noun(Part), [Period]), p(mentioned(singular), [Period])]),
                              p(prep(Link), [e(Verb), Period])),
                        true)).

% Who served as mayor from 1987 to 1999 was mayor for that time.
rule spell_in_a_post
    example "Ann served as mayor from 1987 to 1999"
    match   lemma(Verb, [serve, work, reign, rule]), marker(Verb, Post, 'as'), eventive(Verb),
            not(Verb -obj-> _), clause_tense(Verb, past), first(Verb -nsubj-> Subject),
            not(Post -[conj, nummod]-> _), living(Post), Spell = e(post(Verb)),
            all(with(e(Verb), Spell, p(Symbol, Terms)),
                (   says(clause(Verb), p(Symbol, Terms)), Symbol in [when(_), lasts(_, _, _)]
                ),
                Times),
            Times = [_|_],
            spell(Spell, past, and(Times), with(x(Post), x(Subject), meaning(description(Post))),
                  Held)
    add     says(clause(Verb),
                 convey(and([Held, at(past,
                                      with(x(Post), x(Subject), meaning(description(Post))))]),
                        true)).

% What "took ten years to build" was built in ten years.
rule time_to_make
    example "The palace took ten years to build"
    match   lemma(Verb, take), Verb -obj-> Length, measure_phrase(Length, Count, Unit),
            time_unit(_, Unit), measure_bound(Length, plain, Bound), {atom(Bound)},
            Verb -[xcomp, advcl]-> Making, lemma(Making, Lemma),
            aspect_class(Lemma, accomplishment), not(Making -[obj, obl, advmod]-> _),
            first(Verb -nsubj-> Thing), not(living(Thing)), not(Thing is [pron, propn]),
            clause_tense(Verb, past), not(has_modal(Verb)), not(Verb -advmod-> _),
            referential(Thing), Event = e(made(Verb)),
            verb_event(Lemma, Event, past, [role(arg1)-x(Thing)], quant(a, Event, Made, true))
    add     operator(clause(Verb), 999999.4,
                     convey(quant(a, Event, Made, p(lasts(Bound, Count, Unit), [Event])), scope)).

% "This season" is not the season that was last spoken of.
rule present_period
    example "Ann has scored ten goals this season"
    match   form(This, this), Noun -det-> This, lemma(Noun, Lemma), recurring_period(Lemma),
            not(date(Noun, _)), noun_head(Noun)
    add     says(description(Noun), p(adj(this), [x(Noun)])).

% What happened "at the 2011 census" happened in 2011.
rule dated_occasion_dates_its_clause
    example "Ann won a medal at the 2012 championship"
    match   Noun -fixed-> Word, date(Word, Year), {integer(Year)}, lemma(Noun, Lemma),
            yearly_occasion(Lemma), marker(Verb, Noun, Preposition),
            Preposition in [at, in, during],
            eventive(Verb), clause_tense(Verb, past), not(time_of(Verb, _, _)), not(Noun -conj-> _),
            not((lemma(Verb, Deed), Deed in [invest, believe, enter, register, qualify]))
    add     says(clause(Verb),
                 convey(p(when(during), [e(Verb), f(entity, constant(Year), [])]), true)).

% What last happened in 1707 has not happened since, and what first did had not before.
rule first_or_last_time
    example "The volcano last erupted in 1707"
    match   form(Word, Form), Form-Relation in [last-after, first-before], Word next Verb,
            Verb -advmod-> Word, eventive(Verb), clause_tense(Verb, past), not(has_modal(Verb)),
            not(embeds(Verb, _, _, _, _)), not(Verb -advmod:neg-> _), not(_ -conj-> Verb),
            not(Verb -conj-> _), time_of(Verb, during, Noun), date(Noun, Date), not(Noun -conj-> _),
            all(Atom,
                (   says(clause(Verb), Atom), Atom = p(Symbol, _),
                    not(Symbol in [when(_), aspect(_)])
                ),
                Atoms),
            event_nouns(Verb, Atoms, Nouns),
            not((Other in Nouns, not(referential(Other)), noun_head(Other))),
            Then = p(when(Relation), [e(Verb), f(entity, constant(Date), [])])
    add     says(clause(Verb), convey(quant(no, e(Verb), and(Atoms), Then), true)).

% What is open from ten to six opens at ten and closes at six.
rule ends_of_opening_hours
    example "The museum is open from 10 am to 6 pm"
    match   lemma(Open, open), state_clause(Open), time_of(Open, throughout, Noun),
            date(Noun, range(clock(From), clock(To))), not(Noun -conj-> _), not(has_modal(Open)),
            not((Open -advmod-> Word, not(lemma(Word, daily)))),
            not((Open -obl-> Other, Other \= Noun)), not(Open -[advcl, conj]-> _),
            first(Open -nsubj-> Subject), referential(Subject), clause_tense(Open, Tense),
            all(quant(a, Event, Described, p(aspect(whole), [Event])),
                (   Verb-At in [open-From, close-To], Event = e(edge(Open, Verb)),
                    verb_event(Verb, Event, Tense,
                               [role(arg1)-x(Subject),
                                when(during)-f(entity, constant(clock(At)), [])],
                               quant(a, Event, Described, true))
                ),
                Edges)
    add     operator(clause(Open), 999999.7, convey(and(Edges), scope)).

rule new_date_of_what_is_moved
    example "The meeting has been moved from Tuesday to Thursday"
    match   lemma(Verb, Lemma), rescheduling_verb(Lemma), passive_clause(Verb), Verb -aux-> Have,
            form(Have, [has, have]), marker(Verb, Noun, Word), Word in [to, until],
            date(Noun, Date),
            first(Verb -nsubj-> Thing), one_occurrence(Thing), names_an_event(Thing),
            goes_on(Thing, course, future, Goes), Then = f(entity, constant(Date), []),
            verb_event(take_place, e(moved(Verb)), future, [role(arg0)-x(Thing), when(during)-Then],
                       Held)
    add     says(clause(Verb), convey(and([Goes, p(when(during), [x(Thing), Then]), Held]), true)).

% Between leaving and arriving there is a journey, and between admission and discharge a stay.
rule course_named_by_its_ends
    example "The train left Bristol at 9 am and arrived in Leeds at 1 pm"
    match   placed_at(First, during, Date), lemma(First, Opening),
            course_between(Openings, Closings, Nouns),
            Opening in Openings, two_ends(First, Second, Subject, Range), lemma(Second, Closing),
            Closing in Closings, time_of(Second, during, _), clause_tense(First, Tense),
            first((Date in [clock(_), hours(_), dial(_), at(_, _)] ; {date_unit_of(Date, day)})),
            not((Second -obj-> Goal, not(Goal is propn))),
            Course = x(course(First)), all(p(noun(Noun), [Course]), Noun in Nouns, Kinds),
            all(over(argument(Place), p(prep(Way), [Course, x(Place)])),
                (   journey in Nouns,
                    (   Way = from, (First -obj-> Place ; marker(First, Place, from))
                    ;   Way = to, (Second -obj-> Place ; marker(Second, Place, Word),
                                   Word in [in, at])
                    ),
                    referential(Place), not(date(Place, _)), not(in_phrase(First, Place))
                ),
                Places),
            Said = and([p(mentioned(singular), [Course]), p(goes_on(course), [Course]),
                        p(tense(Tense), [Course]), p(when(throughout), [Course, Range]),
                        p(prep(of), [Course, x(Subject)])|Places])
    add     says(clause(First), convey(quant(a, Course, and(Kinds), Said), true)).
