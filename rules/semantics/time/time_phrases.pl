% Which phrases place a clause or a thing in time, and by what relation.

:- use_module(afazio(meaning/calendar)).
:- use_module(afazio(meaning/measures)).

% time_of(Clause, Relation, Noun): the phrase places the clause's event or state.
fact time_of(node, term, node).

% "for two years", "exactly a week": Amount is a degree of duration.
pattern length_of_time(Noun, Amount)
    match   unit_word(Noun), measure_phrase(Noun, Count, Unit), {unit_size(Unit, _, Base)},
            Base in [second, month],
            not((Noun -_-> Other, not(measure_part(Noun, Other)),
                 not(Noun -[case, punct]-> Other))),
            {amount_term(Count, Unit, duration, Amount)}.

% "lived in Paris in 1995": a time says nothing of a name, nor of the noun of a predicate.
rule time_belongs_to_clause
    example "Ann worked as a pilot for two years"
    match   marker(Head, Noun, Preposition), Head -nmod-> Noun, not(enhanced(Head, Noun)),
            Head before Noun,
            first((   date(Noun, _), time_preposition(Preposition, Relation), Relation \= from
                  ;   Preposition = for, length_of_time(Noun, _)
                  )),
            clause_over_thing(Head, Clause)
    delete  Head -nmod-> Noun, marker(Head, Noun, Preposition)
    add     Clause -obl-> Noun, marker(Clause, Noun, Preposition).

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
    match   not(clause_head(Noun)), first((date(Noun, _) ; lasting_thing(Noun))),
            first((Above -[obj, obl, nmod]-> Noun, Above before Noun, not(enhanced(Above, Noun)))),
            (clause_head(Above) then Clause = Above else clause_over_thing(Above, Clause)).

pattern state_clause(Clause)
    match   clause_head(Clause), not(eventive(Clause)), Clause -cop-> _.

pattern in_progress(Verb)
    match   Verb -aux-> Be, lemma(Be, be), tag(Verb, vbg).

% It holds throughout its time, and so throughout each part of it.
pattern durative(Clause)
    match   first((   state_clause(Clause)
                  ;   in_progress(Clause)
                  ;   lemma(Clause, Lemma), aspect_class(Lemma, state)
                  ;   lemma(Clause, Lemma), occupation_verb(Lemma, Object),
                      (Object = needed then Clause -obj-> _ else true)
                  )).

pattern time_phrase(Head, Noun, Preposition)
    match   Head -[obl, nmod]-> Noun, not(Head -nmod:poss-> Noun), not(enhanced(Head, Noun)),
            not(used(Noun)), not(participant(Head, _, Noun)),
            (marker(Head, Noun, Marker) then Preposition = Marker else Preposition = unmarked).

rule relation_to_date
    example "Ann has lived in Paris since 1992"
    match   date(Noun, _), time_phrase(Head, Noun, Preposition), head(Head),
            first((   Preposition in [since, from], durative(Head), Relation = throughout_since
                  ;   Preposition in [to, through], durative(Head), Relation = until
                  ;   time_preposition(Preposition, Relation), Relation \= from
                  )),
            not((Noun -conj-> Other, not(date(Other, _))))
    add     time_of(Head, Relation, Noun), used(Noun).

pattern phrase_symbol(Head, Noun, Preposition, Symbol)
    match   (   time_of(Head, Relation, Noun), Relation \= prep(_)
            then Symbol = when(Relation)
            else Symbol = prep(Preposition)
            ).

rule part_of_period
    example "Ann left in early 2005"
    match   time_of(Head, during, Noun), Noun -amod-> Word, lemma(Word, Part),
            Part in [early, late], free_word(Word), date(Noun, Date), timed(Head, Host, Variable)
    add     says(Host, p(when(Part), [Variable, f(entity, constant(Date), [])])), used(Word),
            swallowed(Word).

% "in the summer of 1990", "on the morning of 3 June".
rule time_within_date
    example "Ann left in the summer of 1990"
    match   date(Whole, Date), marker(Noun, Whole, of), lemma(Noun, Lemma), part_of_period(Lemma),
            marker(Head, Noun, Preposition), time_preposition(Preposition, during),
            not(Whole -conj-> _), head(Head), timed(Head, Host, Variable), not(state_clause(Head))
    add     says(Host, commit(p(when(during), [Variable, f(entity, constant(Date), [])]), true)).

rule year_before_noun
    example "The 1968 election was close"
    match   Noun -[nummod, compound]-> Word, Word before Noun, numeral_value(Word, _),
            noun_head(Noun),
            Noun is noun, not(plural_noun(Noun)), not(date(Noun, _)), not(swallowed(Word)),
            not(unit_word(Noun)), date_piece(Word, Piece), {pieces_date([Piece], Year)},
            free_word(Word)
    add     says(description(Noun), p(when(during), [x(Noun), f(entity, constant(Year), [])])),
            used(Word), swallowed(Word).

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

% Other times that a state may be said to hold at: "during the war", "last week".
rule other_time_of_state
    example "Ann was ill last week"
    match   state_clause(Clause), time_phrase(Clause, Noun, Preposition),
            not(measure_phrase(Noun, _, _)),
            first((   Preposition in [during, before, after, until, since]
                  ;   time_preposition(Preposition, during), lemma(Noun, Lemma),
                      noun_kind(Lemma, time),
                      (Clause is adj then true else Clause -obl-> Noun)
                  ))
    add     time_of(Clause, prep(Preposition), Noun), used(Noun).

% "It is now 1996", "Today is Monday".
rule date_of_today
    example "Today is Monday"
    match   date(Clause, _), Clause -cop-> Copula, tag(Copula, vbz), Clause -nsubj-> Subject,
            first((date(Subject, from_today(0)) ; form(Subject, it))), not(Clause -[case, acl]-> _)
    delete  head(Subject), noun_head(Subject)
    add     says(clause(Clause), over(phrase(Clause), p(when(today), [x(Clause)]))),
            predicated(Clause), used(Subject), swallowed(Subject).
