% How long an event or a state lasts.

:- use_module(afazio(meaning/measures)).

% lasts(Clause, Bound, Amount).
fact lasts(node, term, term).

pattern has_an_end(Verb)
    match   lemma(Verb, Lemma), aspect_class(Lemma, Class),
            (Class = achievement ; Class = accomplishment,
             first((Verb -obj-> _ ; passive_clause(Verb)))).

% "for a year" gives a least length, as "a dog" gives a least number; "in a year" a greatest.
rule duration_of_clause
    example "Ann lived in Paris for two years"
    match   noun_head(Noun), length_of_time(Noun, Amount), time_phrase(Clause, Noun, Preposition),
            clause_head(Clause), not(passive_amount(Clause)),
            first((   Preposition = for, Default = at_least
                  ;   Preposition = unmarked, lemma(Clause, [last, wait, stay, sleep, live]),
                      Default = at_least
                  ;   Preposition in [in, within], has_an_end(Clause), tense_around(Clause, past),
                      Default = at_most
                  )),
            measure_bound(Noun, Default, Bound), (measure_part(Noun, Part) ; Noun -case-> Part)
    add     lasts(Clause, Bound, Amount), measure_word(Part).

% "was jailed for two years", "left for a week": the time is that of the result, and is exact.
pattern passive_amount(Clause)
    match   first((passive_clause(Clause) ; lemma(Clause, Lemma),
                   aspect_class(Lemma, achievement))),
            marker(Clause, _, for).

rule work_for_a_time_is_unfinished
    example "Ann wrote the report for two hours"
    match   lasts(Verb, _, _), has_an_end(Verb), marker(Verb, Noun, for), measure_word(Noun)
    add     says(clause(Verb), p(aspect(ongoing), [e(Verb)])).

rule time_spent
    example "Ann spent two hours writing the report"
    match   lemma(Verb, spend), Verb -obj-> Noun, length_of_time(Noun, Amount),
            Verb -xcomp-> Clause, tag(Clause, vbg), eventive(Clause), not((Verb -[obl, advcl]-> _)),
            not((Verb -exactly(advmod)-> _)), measure_bound(Noun, at_least, Bound),
            measure_part(Noun, Part)
    add     lasts(Clause, Bound, Amount), measure_word(Part), spends_time_on(Verb, Clause),
            says(clause(Clause), p(aspect(ongoing), [e(Clause)])).

pattern takes_time(Verb, It, Doer, Noun, Clause)
    match   lemma(Verb, take), Verb -nsubj-> It, form(It, it), Verb -xcomp-> Clause,
            eventive(Clause),
            Verb -[obj, iobj]-> Doer, Verb -[obj, obl:unmarked]-> Noun, Doer before Noun,
            length_of_time(Noun, _), not(Verb -[exactly(advmod), advcl]-> _),
            not((Verb -obl-> Other, Other \= Noun)).

rule time_taken
    example "It took Ann two hours to write the report"
    match   takes_time(Verb, _, _, Noun, Clause), length_of_time(Noun, Amount),
            measure_bound(Noun, exactly, Bound), measure_part(Noun, Part)
    add     lasts(Clause, Bound, Amount), measure_word(Part), spends_time_on(Verb, Clause).

rule taker_of_time_is_the_doer
    example "It took Ann two hours to write the report"
    match   takes_time(Verb, It, Doer, _, Clause), Clause -nsubj-> Subject,
            participant(Clause, Role, Subject)
    delete  Verb -nsubj-> It, Verb -obj-> Doer, Verb -iobj-> Doer,
            Clause -nsubj:xsubj-> Subject, participant(Clause, Role, Subject), head(It),
            noun_head(It)
    add     Verb -expl-> It, Verb -nsubj-> Doer, Clause -nsubj:xsubj-> Doer, enhanced(Clause, Doer),
            participant(Clause, Role, Doer), used(It).

fact spends_time_on(node, node).

rule spending_is_doing
    example "Ann spent two hours writing the report"
    match   spends_time_on(Verb, Clause)
    delete  eventive(Verb)
    add     says(clause(Verb), meaning(clause(Clause))), predicated(Verb), described(Verb),
            used(Clause).

% "two days ago", "an hour after the storm", "five miles away" do not imply the smaller amounts.
rule exact_interval
    example "Ann left two days ago"
    match   Head -[obl:unmarked, nmod:unmarked]-> Noun, noun_head(Noun), not(measure_word(Noun)),
            measure_phrase(Noun, Count, Unit), unit_word(Noun), not(measure_modifier(Noun, _)),
            Noun next Next, not(time_of(_, _, Head)),
            first((   Head = Next, Head is adv, lemma(Head, Lemma)
                  ;   Head -case-> Next, lemma(Next, Lemma), not(clause_head(Head))
                  ;   Head -mark-> Next, lemma(Next, Lemma), eventive(Head)
                  )),
            {unit_size(Unit, Size, Base), Total is Count * Size}, core_of(Head, Host, Variable),
            measure_part(Noun, Part)
    add     says(Host, p(interval(Lemma, Total, Base), [Variable])), measure_word(Part).
