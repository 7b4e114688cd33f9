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
