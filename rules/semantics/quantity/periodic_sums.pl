% "A monthly rent of £1,200" is "a rent of £1,200 a month", and an annual one of £14,400.

:- use_module(afazio(meaning/measures)).

pattern sum_and_amount(Noun, Amount)
    match   first((marker(Noun, Amount, of) ; gives_value(Verb, Amount), Verb -nsubj-> Noun)),
            lemma(Noun, Lemma), periodic_sum(Lemma), not(Amount -conj-> _), not(cap(Amount)).

rule adjective_gives_the_period
    example "The monthly rent is £1,200"
    match   amount(Amount, Bound, Value, Currency), {atom(Currency)}, currency(Currency),
            sum_and_amount(Noun, Amount), Noun -amod-> Word, lemma(Word, Adjective),
            rate_adjective(Adjective, Period),
            {amount_value(Value, Currency/Period, Rate, Dimension)},
            Thing in [Amount, Noun], (Thing = Noun then marker(Noun, Amount, of) else true),
            amount_meaning(x(Thing), Bound, Rate, Dimension, Meaning)
    add     says(description(Thing), convey(Meaning, true)).

rule period_gives_the_adjective
    example "The rent is £1,200 a month"
    match   amount(Amount, exactly, Rate, Currency/month), {atom(Currency)}, currency(Currency),
            gives_value(Verb, Amount), sum_and_amount(Noun, Amount), not(has_modal(Verb)),
            not(in_phrase(Verb, Noun)), not(Verb -[obl, advmod]-> _), clause_tense(Verb, Tense),
            all(quant(a, Own, and([with(x(Noun), Own, meaning(description(Noun))),
                                   p(adj(Adjective), [Own]), p(mentioned(singular), [Own])]),
                      quant(a, Sum, Size, at(Tense, p(prep(of), [Own, Sum])))),
                (   Adjective-Months in [monthly-1, annual-12], {Value is Rate * Months},
                    Own = x(periodic(Noun, Adjective)), Sum = x(periodic(Amount, Adjective)),
                    amount_meaning(Sum, exactly, Value, Currency, Size)
                ),
                Sums)
    add     says(clause(Verb), convey(and(Sums), true)).
