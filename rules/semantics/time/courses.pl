% What starts, ends and lasts. A meeting or a life has an interval of its own, which "began",
% "ended", "was born" and "lasted" all describe.

:- use_module(afazio(meaning/calendar)).

% The thing has a tense, as an event does.
pattern goes_on(Thing, Kind, Tense, Meaning)
    match   Meaning = and([p(goes_on(Kind), [x(Thing)]), p(tense(Tense), [x(Thing)])]).

pattern placed_at(Verb, Relation, Date)
    match   time_of(Verb, Relation, Noun), date(Noun, Date), not(Noun -conj-> _).

pattern bounded_thing(Verb, Thing, Edge, Kind)
    match   eventive(Verb), embedding_lemma(Verb, Lemma), boundary_verb(Lemma, Place, Edge, Kind),
            not(embeds(Verb, _, _, _, _)), not(in_progress(Verb)),
            (   Place = subject
            then not(Verb -obj-> _), first(Verb -nsubj-> Thing)
            else first(participant(Verb, Place, Thing))
            ),
            not((Kind = course, living(Thing))).

rule start_or_end
    example "The call began at 9:40"
    match   time_of(Verb, _, _), bounded_thing(Verb, Thing, Edge, Kind), clause_tense(Verb, Tense)
    add     says(clause(Verb),
                 commit(and([p(boundary(Edge, Kind), [e(Verb), x(Thing)]),
                             p(goes_on(Kind), [x(Thing)]), p(tense(Tense), [x(Thing)])]),
                        true)).

pattern course_condition(Verb, Thing, Condition)
    match   (   measures_time(Verb, lasts, Length), length_symbol(lasts, Length, Symbol),
                Condition = p(Symbol, [x(Thing)])
            ;   placed_at(Verb, Relation, Date), Relation in [throughout, from, until],
                Condition = p(when(Relation), [x(Thing), f(entity, constant(Date), [])])
            ).

% "The fair ran from May to June" says what "lasted" does. A lamp that "lasted an hour" on one day
% may last longer on another, and who "lived in Rome for a year" lived longer than that.
rule verb_of_lasting
    example "The fair ran from 3 May to 9 May"
    match   (measures_time(Verb, lasts, _) ; time_of(Verb, _, _)), eventive(Verb),
            embedding_lemma(Verb, Lemma), lasting_verb(Lemma, Kind), first(Verb -nsubj-> Thing),
            not(Verb -[xcomp, ccomp, advcl, exactly(advmod)]-> _),
            not((Verb -obj-> Object, not(swallowed(Object)))),
            not((Verb -obl-> Noun, not((time_of(Verb, Relation, Noun), Relation \= during)))),
            not((Kind = course, (living(Thing) ; lasting_thing_of_use(Verb, Thing)))),
            (Lemma in [hold, schedule] then passive_clause(Verb) else true),
            not((Lemma = schedule, not(clause_tense(Verb, present)))),
            all(Condition, course_condition(Verb, Thing, Condition), Conditions), Conditions \= [],
            clause_tense(Verb, Tense), goes_on(Thing, Kind, Tense, Goes)
    add     operator(clause(Verb), 999999.5, convey(scope, and([Goes|Conditions]))).

% With more to say, a premise still tells how long the thing went on.
rule lasting_among_other_things
    example "The match lasted two hours in heavy rain"
    match   measures_time(Verb, lasts, _), lemma(Verb, [last, take]), eventive(Verb),
            Verb -[advcl, obl, exactly(advmod)]-> _, not(Verb -[xcomp, ccomp]-> _),
            not(operator(clause(Verb), 999999.5, _)), first(Verb -nsubj-> Thing),
            not(plural_noun(Thing)), clause_tense(Verb, past), not(living(Thing)),
            not((Verb -advcl-> Clause, Clause -mark-> To, form(To, to))),
            lemma(Thing, Lemma), first((occasion_noun(Lemma) ; not(noun_kind(Lemma, artifact)))),
            not(Thing is pron),
            all(Condition, course_condition(Verb, Thing, Condition), Conditions),
            goes_on(Thing, course, past, Goes)
    add     says(clause(Verb), convey(and([Goes|Conditions]), true)).

rule lasting_from_a_date
    example "The lease runs for 24 months beginning on 1 March"
    match   measures_time(Verb, lasts, Length), lemma(Verb, [last, run]), eventive(Verb),
            first((   Verb -advcl-> Start, lemma(Start, [begin, start, commence, end]),
                      tag(Start, vbg)
                  ;   marker(Verb, Start, from), date(Start, _)
                  )),
            first(Verb -nsubj-> Thing), one_occurrence(Thing),
            not(lasting_thing_of_use(Verb, Thing)),
            clause_tense(Verb, Tense), goes_on(Thing, course, Tense, Goes),
            length_symbol(lasts, Length, Symbol)
    add     says(clause(Verb), convey(and([Goes, p(Symbol, [x(Thing)])]), true)).

% Who "gave a speech for an hour" gave one that lasted an hour.
rule staged_event_lasts
    example "Ann gave a lecture from 2 pm to 4 pm"
    match   (measures_time(Verb, lasts, _) ; time_of(Verb, throughout, _)),
            staged_event(Verb, Thing), not(plural_noun(Thing)), clause_tense(Verb, Tense),
            all(Condition, course_condition(Verb, Thing, Condition), Conditions),
            goes_on(Thing, course, Tense, Goes)
    add     says(clause(Verb), convey(and([Goes|Conditions]), true)).

pattern lasting_thing_of_use(Verb, Thing)
    match   not(lemma(Verb, last)), lemma(Thing, Lemma), noun_kind(Lemma, artifact),
            not(noun_kind(Lemma, event)).

% Two conjoined clauses, of one subject, that are dated as the two ends of a range.
pattern two_ends(First, Second, Subject, Range)
    match   placed_at(First, during, Opening), First -conj-> Second, eventive(First),
            placed_at(Second, Relation, Closing), Relation in [during, until],
            first(First -nsubj-> Subject), Second -nsubj-> Subject, conjoined(First, _, and),
            not(First -advmod:neg-> _), not(Second -advmod:neg-> _),
            {forms_a_range(Opening, Closing)},
            Range = f(entity, constant(range(Opening, Closing)), []).

rule course_between_ends
    example "The call began at 11 pm and ended at 1 am"
    match   two_ends(First, Second, Thing, Range), bounded_thing(First, Thing, start, course),
            first((   bounded_thing(Second, Thing, end, course)
                  ;   time_of(Second, until, _)
                  ;   lemma(Second, [close, stop]), not(Second -[obj, xcomp]-> _)
                  ))
    add     says(clause(First), convey(p(when(throughout), [x(Thing), Range]), true)).

% Whose lecture began at two and ended at four gave it from two to four.
rule staged_between_ends
    example "Ann's lecture began at 2 pm and ended at 4 pm"
    match   two_ends(First, Second, Thing, Range), lemma(Thing, Noun), staged_by(Noun, Verb),
            bounded_thing(First, Thing, start, course), bounded_thing(Second, Thing, end, course),
            first((Thing -nmod:poss-> Owner ; Verb = have, marker(Thing, Owner, in))),
            referential(Owner), clause_tense(First, Tense), Event = e(staged(First, Verb)),
            verb_event(Verb, Event, Tense, [role(arg0)-x(Owner), role(arg1)-x(Thing)],
                       quant(a, Event, Description, true))
    add     says(clause(First),
                 convey(over(argument(Owner),
                             quant(a, Event, Description, p(when(throughout), [Event, Range]))),
                        true)).

pattern staged_by(Noun, Verb)
    match   staged_noun(Noun), (delivered_noun(Noun) then Verb = give else Verb = have).

rule activity_between_ends
    example "Ann started painting the fence at 9 am and stopped at 11 am"
    match   two_ends(First, Second, _, Range), lemma(First, [begin, start]), First -xcomp-> Clause,
            eventive(Clause), lemma(Second, Lemma), not(Second -[obj, xcomp]-> _),
            (time_of(Second, until, _) then lemma(Clause, Lemma) else stopping_verb(Lemma))
    add     says(clause(First),
                 convey(over(clause(Clause), and([conditions(clause(Clause)),
                                                  p(when(throughout), [e(Clause), Range])])),
                        true)).

rule spell_between_ends
    example "The ferry office opens at 7 am and closes at 3 pm"
    match   two_ends(First, Second, Subject, Range), embedding_lemma(First, Opening),
            embedding_lemma(Second, Closing), spell_between(Opening, Closing, Symbol),
            time_of(Second, during, _), not(Second -obj-> _), clause_tense(First, Tense),
            Spell = e(between(First)), Span = p(when(throughout), [Spell, Range]),
            first((   Symbol = adj(_), not(First -obj-> _),
                      spell(Spell, Tense, Span, p(Symbol, [x(Subject)]), Meaning)
                  ;   Symbol = verb(Verb),
                      all(role(arg1)-x(Place), First -obj-> Place, Places),
                      (Verb = Opening then participant(First, Role, Subject) else Role = arg0),
                      verb_event(Verb, Spell, Tense, [role(Role)-x(Subject)|Places],
                                 quant(a, Spell, Description, true)),
                      Meaning = quant(a, Spell, Description, Span)
                  ))
    add     says(clause(First), convey(Meaning, true)).

rule birth_and_death
    example "Jan Novak (1901-1975) was a painter"
    match   lived(Name, Birth, Death),
            Verb-Role-Edge-Date in [bear-arg1-start-Birth, die-arg0-end-Death],
            Event = e(of(Name, Verb)),
            verb_event(Verb, Event, past, [role(Role)-x(Name)], quant(a, Event, Description, true))
    add     says(description(Name),
                 quant(a, Event, Description,
                       and([p(when(during), [Event, f(entity, constant(Date), [])]),
                            commit(and([p(aspect(whole), [Event]),
                                        p(goes_on(life), [x(Name)]), p(tense(past), [x(Name)]),
                                        p(boundary(Edge, life), [Event, x(Name)])]),
                                   true)]))).

% "started writing at eight", "had finished writing by ten": the writing began or was over then.
rule start_of_activity
    example "Ann started writing the letter at 8 am"
    match   placed_at(Verb, during, Date), lemma(Verb, [begin, start]), Verb -xcomp-> Clause,
            eventive(Clause), not(Verb -advmod:neg-> _)
    add     says(clause(Verb),
                 convey(over(clause(Clause),
                             and([conditions(clause(Clause)),
                                  p(when(from), [e(Clause), f(entity, constant(Date), [])])])),
                        true)).

rule finished_by_date
    example "Ann had finished writing the letter by 11 am"
    match   placed_at(Verb, by, Date), lemma(Verb, Lemma), completing_verb(Lemma),
            Verb -xcomp-> Clause, eventive(Clause), has_an_end(Clause), clause_tense(Verb, past),
            not(Verb -[advmod, advcl]-> _), event_conditions(Clause, Conditions)
    add     operator(clause(Verb), 999999.5,
                     convey(scope,
                            over(clause(Clause),
                                 and([p(tense(past), [e(Clause)]),
                                      p(when(over_by), [e(Clause), f(entity, constant(Date), [])])
                                     |Conditions])))).
