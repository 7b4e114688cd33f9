% What a frequency says of its event.

:- use_module(afazio(meaning/measures)).

pattern at_rate(Verb, Times, Count, Period, Meaning)
    match   {amount_value(Count, number/Period, Value, Dimension)},
            amount_meaning(Times, exactly, Value, Dimension, Amount),
            Meaning = quant(a, Times, and([p(noun(time), [Times]), Amount]),
                            p(prep(unmarked), [e(Verb), Times])).

rule rate_of_event
    example "Ann swims once a week"
    match   frequency(Verb, Word, Count, Period), Period \= none,
            at_rate(Verb, x(Word), Count, Period, Rate),
            all(p(adv(Adverb), [e(Verb)]),
                (   rate_adverb(Adverb, Usual),
                    {amount_value(Count, number/Period, Value, Dimension),
                     amount_value(1, number/Usual, Value, Dimension)}
                ),
                Adverbs)
    add     says(clause(Verb), convey(and(Adverbs), Rate)).

rule count_of_event
    example "Ann won the race twice"
    match   frequency(Verb, Word, Count, none), Times = x(Word),
            ({number(Count)} then Quantifier = group(a, exactly, Count) else Quantifier = Count)
    add     says(clause(Verb), p(prep(unmarked), [e(Verb), Times])),
            operator(clause(Verb), Word,
                     quant(Quantifier, Times, p(noun(time), [Times]), scope)).

rule adverb_gives_a_rate
    example "The board meets monthly"
    match   lemma(Word, Lemma), rate_adverb(Lemma, Period), Verb -advmod-> Word, eventive(Verb),
            not(Word -_-> _), not(figure(_, _, _, _)), at_rate(Verb, x(rate(Word)), 1, Period, Rate)
    add     says(clause(Verb), convey(Rate, true)).
