% Periods that have a description and no date: "the fourth quarter", "the first year".

pattern period_noun(Noun)
    match   lemma(Noun, Lemma), reporting_period(Lemma), not(date(Noun, _)), tag(Noun, nn),
            not(unit_of(Noun, _, _)),
            first((Noun -nmod:poss-> _ ; Noun -det-> The, lemma(The, the))).

rule in_is_during
    example "Ann resigned during the first year"
    match   marker(Verb, Noun, Said), Said-Other in [during-in, in-during], period_noun(Noun),
            eventive(Verb), says(clause(Verb), p(prep(Said), [e(Verb), x(Noun)]))
    add     says(clause(Verb), convey(p(prep(Other), [e(Verb), x(Noun)]), true)).

% "revenue of $5m in the quarter" is for that quarter, whichever word the phrase hangs from.
rule period_of_figure
    example "The dairy posted sales of $8 million in the second quarter"
    match   amount(Amount, _, _, _), figure_of(Amount, Noun, Verb),
            (Head = Verb ; Head = Noun), marker(Head, Period, Said), Said in [in, for, during],
            period_noun(Period), not(Period -conj-> _),
            periods_of_figure(Verb, Noun, x(Period), Links)
    add     says(clause(Verb), convey(over(argument(Period), Links), true)).

pattern figure_of(Amount, Noun, Verb)
    match   first((   gives_value(Verb, Amount), Verb -nsubj-> Noun
                  ;   marker(Noun, Amount, of), Verb -obj-> Noun, lemma(Verb, Lemma),
                      (stating_verb(Lemma) ; Lemma = make)
                  ;   change_part(Verb, _, Amount), not(Verb -obj-> _), Verb -nsubj-> Noun
                  )),
            eventive(Verb), Noun is noun.

pattern periods_of_figure(Verb, Noun, Period, Links)
    match   Links = and([p(prep(in), [x(Noun), Period]), p(prep(for), [x(Noun), Period]),
                         p(prep(in), [e(Verb), Period]), p(prep(for), [e(Verb), Period])]).

rule period_of_modified_figure
    example "Fourth-quarter revenue was $5 million"
    match   period_before(Noun, Period, Described), amount(Amount, _, _, _),
            figure_of(Amount, Noun, Verb), periods_of_figure(Verb, Noun, Period, Links),
            all(Word, Noun -[amod, compound]-> Word, Words),
            (Words = [_] then Whole = p(as_a_whole, [x(Noun)]) else Whole = true)
    add     says(clause(Verb),
                 convey(and([Whole, quant(the(singular), Period, Described, Links)]), true)).
