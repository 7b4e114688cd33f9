% The meaning of what places a clause in time. A state has no event of its own, so its times are
% said of a spell during which it holds.

% The spell has the tense, as an event does, and State holds throughout it.
pattern spell(Spell, Tense, Times, State, Meaning)
    match   Described = and([p(aspect(state), [Spell]), p(tense(Tense), [Spell]), Times]),
            Meaning = embedding(both_indef, up, Spell, Described, State).

pattern timed(Head, Host, Variable)
    match   (   state_clause(Head)
            then Host-Variable = spell(Head)-e(spell(Head))
            else core_of(Head, Host, Variable)
            ).

% What "did not open until 1999" did not open before, and is understood to have opened then.
rule not_until
    example "The bridge did not open until 1999"
    match   time_of(Verb, until, Noun), date(Noun, Date), Verb -advmod:neg-> Not, eventive(Verb),
            not(durative(Verb)), not(open_activity(Verb)), not(embeds(Verb, _, _, _, _)),
            not(has_modal(Verb)), first(Verb -nsubj-> Subject), Event = e(at_last(Verb)),
            Then = and([p(when(during), [Event, f(entity, constant(Date), [])]),
                        p(aspect(whole), [Event])]),
            other_event(Verb, Subject, x(Subject), Event, Then, Happened)
    delete  time_of(Verb, until, Noun)
    add     time_of(Verb, before, Noun), operator(clause(Verb), Not - 0.1, convey(Happened, scope)).

rule placed_in_time
    example "Ann left in 1993"
    match   time_of(Head, Relation, Noun), timed(Head, Host, Variable),
            (Relation = prep(_) then Symbol = Relation else Symbol = when(Relation)),
            Atom = p(Symbol, [Variable, x(Noun)]),
            (clause_head(Head) then Meaning = Atom else Meaning = over(argument(Noun), Atom))
    add     says(Host, Meaning).

rule scope_of_time
    example "Ann left in 1993"
    match   time_of(Clause, _, Noun), clause_head(Clause),
            first((   not(eventive(Clause)), Rank = 999000 + Noun
                  ;   Noun -conj-> Other, Other -cc-> And, lemma(And, and), Clause -obj-> Object,
                      quantifier(Object, no), Rank = Clause + 0.5    % none at each of the times
                  ;   Noun -conj-> Other, Other -cc-> And, lemma(And, and),
                      not(Noun -cc:preconj-> _), not(form(_, both)), Clause -advmod:neg-> Not,
                      Not before Noun, Rank = Not - 0.2             % at neither of the times
                  ;   Noun -det-> _, not(date(Noun, _)), Clause before Noun, Rank = Clause + 0.5
                  ;   Rank = Noun
                  ))
    add     operator(clause(Clause), Rank, over(argument(Noun), scope)).

pattern length_symbol(What, Length, Symbol)
    match   (   Length = length(Bound, Count, Unit)
            then {Symbol =.. [What, Bound, Count, Unit]}
            else Length = rough(Word), {Symbol =.. [What, Word]}
            ).

% "has not slept for two days" tells how long there has been no sleep.
rule length_of_absence
    example "Ann has not slept for two days"
    match   measures_time(Verb, What, Length), What in [lasts, result_lasts], eventive(Verb),
            Verb -advmod:neg-> Not, perfect(Verb),
            (Length = length(plain, Count, Unit) then Least = length(at_least, Count, Unit)
             else Least = Length),
            length_symbol(lasts, Least, Symbol), Spell = e(spell(Verb))
    delete  measures_time(Verb, What, Length)
    add     operator(clause(Verb), Not - 0.1,
                     embedding(both_indef, up, Spell, p(Symbol, [Spell]), scope)).

rule length_of_event
    example "Ann slept for two hours"
    match   measures_time(Clause, What, Length), timed(Clause, Host, Variable),
            first((   What = aged, first(Clause -nsubj-> Subject), Name = aged,
                      Terms = [x(Subject), Variable]
                  ;   What = gap(Order, Other), noun_head(Other), not(clause_head(Other)),
                      eventive(Clause), Name = gap, not(ordered(Clause, _, _)),
                      (   Order = after
                      then Terms = [x(Other), Variable]
                      else Terms = [Variable, x(Other)]
                      )
                  ;   What = gap(Name, _), not(ordered(Clause, _, _)), Terms = [Variable]
                  ;   not(What = gap(_, _)), Name = What, Terms = [Variable]
                  )),
            length_symbol(Name, Length, Symbol)
    add     says(Host, p(Symbol, Terms)).

rule age_at_time_of_clause
    example "Ann was 17 when she won the race"
    match   age_when(Age, Subject, Clause, Length), timed(Clause, Host, Variable),
            length_symbol(aged, Length, Symbol)
    add     says(clause(Age), meaning(clause(Clause))),
            says(Host, p(Symbol, [x(Subject), Variable])).

% "has lived here since 1992", "has been ill for a week" go on now.
pattern up_to_now(Clause)
    match   (   time_of(Clause, from, Noun), marker(Clause, Noun, since)
            ;   measures_time(Clause, lasts, _), durative(Clause), not(time_of(Clause, _, _)),
                not((Clause -advmod-> Adverb, not(lemma(Adverb, [here, there, abroad, now]))))
            ),
            Clause -aux-> Have, lemma(Have, have), tag(Have, [vbz, vbp]), not(has_modal(Clause)).

rule state_until_now
    example "Ann has been ill for a week"
    match   up_to_now(Clause), state_clause(Clause), says(clause(Clause), at(past, State))
    add     operator(clause(Clause), 999999, convey(at(present, State), scope)).

rule lasting_until_now
    example "Ann has lived in Paris since 1992"
    match   up_to_now(Clause), timed(Clause, Host, Variable)
    add     says(Host, commit(and([p(tense(present), [Variable]), p(when(up_to_now), [Variable])]),
                              true)).

% "was chairman until he retired in 2020".
rule until_dated_event
    example "Ann lived in Rome until she retired in 2020"
    match   time_of(Clause, during, Noun), date(Noun, Date), Clause -mark-> Word,
            lemma(Word, Lemma), time_preposition(Lemma, Relation), Relation in [until, since],
            Main -advcl-> Clause, durative(Main),
            not(Main -advmod:neg-> _), timed(Main, Host, Variable),
            (Relation = since then Edge = from else Edge = until)
    add     says(Host, commit(p(when(Edge), [Variable, f(entity, constant(Date), [])]), true)).

rule deadline_is_a_moment
    example "The rent is due on Monday"
    match   lemma(Due, due), state_clause(Due), time_of(Due, Relation, Noun),
            Relation in [during, before, after], date(Noun, _),
            not((time_of(Due, _, Other), Other \= Noun))
    add     says(spell(Due), convey(p(aspect(whole), [e(spell(Due))]), true)).

% An event that is told whole, with one date, lies wholly at that date.
rule dated_event_is_whole
    example "Ann left in 1993"
    match   time_of(Verb, Relation, Noun), Relation in [during, before, after, by],
            date(Noun, Date), eventive(Verb), not(durative(Verb)),
            not(measures_time(Verb, lasts, _)),
            not((open_activity(Verb), not(Date in [clock(_), hours(_), dial(_), at(_, _)]))),
            not((time_of(Verb, _, Other), Other \= Noun, date(Other, Second),
                 not(Date = at(Second, _)), not(Second = at(Date, _))))
    add     says(clause(Verb), convey(p(aspect(whole), [e(Verb)]), true)).

% What "is closed on Mondays" or "is noisy at night" need not be so now.
pattern at_other_times(Clause)
    match   clause_tense(Clause, present),
            first((   (   time_of(Clause, Relation, Noun), not(Relation in [from, until])
                      ;   marker(Clause, Noun, Preposition), time_of_day_or_year(Noun, Preposition),
                          Relation = prep(Preposition)
                      ),
                      not(date(Noun, from_today(0))), not(date(Noun, relative(_, 0))),
                      not((Noun -det-> This, lemma(This, this))),
                      not(lemma(Noun, [moment, present])),
                      not(Relation in [prep(since), prep(until)]), not(living(Noun))
                  )).

rule passive_state_at_other_times
    example "The gate is unlocked at night"
    match   Verb -aux:pass-> _, eventive(Verb), not(Verb -obl:agent-> _), not(in_progress(Verb)),
            lemma(Verb, Lemma), changes_from(Lemma, _), not(has_modal(Verb)), at_other_times(Verb),
            Spell = e(spell(Verb))
    add     operator(clause(Verb), 999999.6,
                     embedding(both_indef, up, Spell, p(at_times, [Spell]), scope)).

% What held on Monday held; but "open on Monday" does not contradict "closed on Tuesday".
rule state_in_its_spell
    example "Ann was ill on Monday"
    match   state_clause(Clause), first(says(spell(Clause), _)), Spell = e(spell(Clause)),
            clause_tense(Clause, Tense), spell(Spell, Tense, meaning(spell(Clause)), scope, Held),
            first((   at_other_times(Clause), time_of(Clause, throughout, _),
                      Now = convey(if(p(when(now), [Spell]), scope), true),
                      spell(Spell, Tense, and([meaning(spell(Clause)), Now]), scope, Meaning)
                  ;   at_other_times(Clause), Meaning = Held
                  ;   Clause is adj, Meaning = convey(scope, Held)
                  ;   Meaning = and([Held, scope])
                  ))
    add     operator(clause(Clause), 1000000, Meaning).

% "The wall fell, destroying a shed": a participle of result tells of a whole event.
rule result_is_complete
    example "The wall fell, destroying a shed"
    match   Main -advcl-> Verb, tag(Verb, vbg), Main before Verb, has_an_end(Verb), eventive(Verb),
            not(Verb -[mark, aux]-> _), phrase_start(Verb, Start), Comma next Start,
            first((form(Comma, ',') ; form(Start, ',')))
    add     says(clause(Verb), commit(p(aspect(complete), [e(Verb)]), true)).
