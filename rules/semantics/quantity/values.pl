% What else a clause says when it gives an amount.

:- use_module(afazio(meaning/measures)).

% "The fee is $50" and "a fee of $50" say the same.
rule value_belongs_to_subject
    example "The fee is $50"
    match   gives_value(Verb, Amount), eventive(Verb), not(swallowed(Amount)),
            first(Verb -nsubj-> Subject), tense_around(Verb, Tense),
            Of = at(Tense, p(prep(of), [x(Subject), x(Amount)])),
            (   Verb -[obl, advcl, exactly(advmod)]-> _
            then Meaning = convey(Of, scope)
            else Meaning = commit(and([scope, Of]), or([scope, Of]))
            )
    add     operator(clause(Verb), 999998, Meaning).

rule bare_subject_of_value
    example "Net income was $38 million"
    match   gives_value(Verb, _), Verb -nsubj-> Noun, tag(Noun, nn), not(quantifier(Noun, _)),
            not(Noun -[det, nummod, nmod:poss]-> _)
    add     quantifier(Noun, the(singular)).

% "It weighs two kilos" says how heavy it is, unless that depends on a time, a place or a buyer.
rule verb_gives_a_degree
    example "The parcel weighs two kilos"
    match   lemma(Verb, Lemma), measure_verb(Lemma, Adjective), eventive(Verb),
            Verb -obj-> Noun, amount(Noun, Bound, _, _), measure_phrase(Noun, Count, Unit),
            not(cap(Noun)),
            Unit \= _/_, not(Verb -[iobj, obl, advcl, xcomp]-> _), first(Verb -nsubj-> Subject),
            {word_scale(adj(Adjective), Scale, up), amount_term(Count, Unit, Scale, Amount)},
            not((Amount = times(_, _), Bound in [about(_), nearly(_), just_over(_)])),
            degree(Scale, x(Subject), Degree), {bounded_degree(Bound, Degree, Amount, Bounds)},
            tense_around(Verb, Tense), Meaning = at(Tense, Bounds)
    add     operator(clause(Verb), Noun - 0.01,
                     commit(and([scope, Meaning]), or([scope, Meaning]))).

% What rose to $5 million was $5 million.
rule value_that_is_reached
    example "Revenue rose to $5 million"
    match   amount(Amount, _, _, _), Verb -[obl, obj]-> Amount, eventive(Verb), lemma(Verb, Lemma),
            first((   marker(Verb, Amount, to), change_of(Verb, _), not(dated_start(Verb))
                  ;   marker(Verb, Amount, at), reaching_verb(Lemma)
                  ;   Verb -obj-> Amount, attaining_verb(Lemma)
                  )),
            not((Verb -obj-> Object, Object \= Amount)), not(passive_clause(Verb)),
            first(Verb -nsubj-> Subject),
            Event = e(Verb)
    add     says(clause(Verb),
                 convey(and([p(verb(total), [Event]), p(role(arg0), [Event, x(Subject)]),
                             p(role(arg1), [Event, x(Amount)])]),
                        true)).

rule reported_value_is_ones_own
    example "Acme reported revenue of $5 million"
    match   amount(Amount, _, _, Dimension), currency(Dimension), marker(Noun, Amount, of),
            Verb -obj-> Noun, lemma(Verb, Lemma), posting_verb(Lemma), first(Verb -nsubj-> Subject),
            not(Noun -nmod:poss-> _), not((marker(Noun, Other, _), Other is propn))
    add     says(clause(Verb), convey(p(prep(of), [x(Noun), x(Subject)]), true)).

% 500 mg twice a day is also a gram a day.
rule repeated_amount_is_a_rate
    example "Ann takes 500 mg of aspirin twice a day"
    match   repeated(Noun, Times, Period), numeral_under(Noun, Numeral),
            figure(Numeral, Count, _, _),
            (unit_of(Noun, _, Own) then Unit = Own else Unit = number),
            {Sum is Count * Times, amount_value(Sum, Unit/Period, Value, Dimension)},
            amount_bound(Noun, Bound), amount_meaning(x(Noun), Bound, Value, Dimension, Meaning)
    add     says(description(Noun), Meaning).

pattern paid_for(Buyer, Things, Sum, Meaning)
    match   Paying = e(price(Things)),
            Meaning = quant(a, Paying,
                            and([p(verb(pay), [Paying]), p(verb(spend), [Paying]),
                                 p(tense(past), [Paying]), p(role(arg0), [Paying, x(Buyer)]),
                                 p(role(arg1), [Paying, Sum]), p(prep(for), [Paying, x(Things)]),
                                 p(prep(on), [Paying, x(Things)])]),
                            true).

pattern bought(Verb, Buyer, Things)
    match   lemma(Verb, Lemma), buying_verb(Lemma), participant(Verb, arg0, Buyer),
            participant(Verb, arg1, Things), tense_around(Verb, past).

rule price_is_paid
    example "Ann bought the lamp for $12"
    match   amount(Price, _, _, Currency), currency(Currency), marker(Verb, Price, for),
            bought(Verb, Buyer, Things), paid_for(Buyer, Things, x(Price), Paid)
    add     says(clause(Verb), convey(Paid, true)).

% Who bought four pens at $3 each paid $12 for them.
rule price_of_all
    example "Ann bought four pens at $3 each"
    match   amount(Price, exactly, Each, Currency/Basis), currency(Currency),
            first((   priced_each(Price, Things)
                  ;   preposition_of(Price, Preposition), Preposition in [at, for],
                      lemma(Things, Basis), Things before Price
                  )),
            Things -nummod-> Numeral, figure(Numeral, Count, plain, _), Verb -obj-> Things,
            not(Things -conj-> _),
            bought(Verb, Buyer, Things), {Total is Each * Count}, Sum = x(price(Things)),
            amount_meaning(Sum, exactly, Total, Currency, Amount),
            paid_for(Buyer, Things, Sum, Paid)
    add     says(clause(Verb), convey(quant(a, Sum, Amount, Paid), true)).

% Zero is the same in every unit but those of temperature.
rule negative_amount_is_below_zero
    example "The margin fell to -3%"
    match   amount(Noun, exactly, Value, Dimension), {Value < 0}, Dimension \= number,
            unit_of(Noun, Numeral, _), figure(Numeral, Written, _, _), {Written < 0},
            amount_meaning(x(Noun), fewer_than, 0, number, Meaning)
    add     says(description(Noun), convey(Meaning, true)).

% Who ran three miles ran. The unit's name must not decide whether a hypothesis needs that.
rule amount_as_dispensable_object
    example "Ann ran three miles"
    match   intransitive(Verb), Verb -obj-> Noun,
            first((amount(Noun, _, _, _) ; figure(Noun, _, _, _)))
    delete  intransitive(Verb)
    add     says(clause(Verb), convey(p(role(intransitive), [e(Verb)]), true)).

% Who paid a fee of $50 paid $50, in fees.
rule sum_is_its_amount
    example "Ann paid a fee of $50"
    match   amount(Amount, Bound, Value, Dimension), lemma(Noun, Lemma), sum_noun(Lemma),
            first((marker(Noun, Amount, of) ; Lemma in [cheque, check], marker(Noun, Amount, for))),
            not(Noun -nummod-> _), not(Dimension in [percent, number, second, month]),
            not(cap(Amount)), Verb -[obj, obl]-> Noun, eventive(Verb),
            amount_meaning(x(Noun), Bound, Value, Dimension, Meaning),
            (Verb -obj-> Noun then In = p(prep(in), [e(Verb), x(Noun)]) else In = true)
    add     says(clause(Verb), convey(and([Meaning, In]), true)).

% 20% of $50 is $10.
rule share_of_an_amount
    example "Ann spent 20% of the $50 budget"
    match   amount(Part, exactly, Percent, percent), marker(Part, Whole, of),
            first(((Amount = Whole ; marker(Whole, Amount, of)),
                   amount(Amount, exactly, All, Dimension))),
            not(plural_noun(Whole)), not(intensive(Dimension)), {Value is All * Percent rdiv 100},
            amount_meaning(x(Part), exactly, Value, Dimension, Meaning)
    add     says(description(Part), convey(Meaning, true)).

% A sign is an amount too, so that two reports of one figure can differ in it.
rule sign_as_adjective
    example "The fund had a negative return"
    match   lemma(Word, Sign), Sign-Value in [negative-(-1), positive-1], Noun -amod-> Word,
            free_word(Word), lemma(Noun, Lemma), signed_noun(Lemma), not(marker(Noun, _, of)),
            Amount = x(sign(Noun)), amount_meaning(Amount, exactly, Value, sign, Meaning)
    add     says(description(Noun), quant(a, Amount, Meaning, p(prep(of), [x(Noun), Amount]))),
            used(Word), swallowed(Word).

rule sign_of_amount
    example "The fund had a return of -4%"
    match   amount(Amount, exactly, Value, Dimension), Value \= 0, Dimension \= celsius,
            first((marker(Noun, Amount, of) ; gives_value(Verb, Amount), Verb -nsubj-> Noun)),
            lemma(Noun, Lemma), signed_noun(Lemma),
            (Noun -amod-> Word, lemma(Word, negative) then Sign = -1 else {Sign is sign(Value)}),
            amount_meaning(x(Amount), exactly, Sign, sign, Signed),
            (   Sign = 1, Dimension \= number
            then amount_meaning(x(Amount), more_than, 0, number, Above)
            else Above = true
            )
    add     says(description(Amount), convey(and([Signed, Above]), true)).

% What "ranges in age from 6 to 12" has members of both ages, and none outside them.
rule range_of_members
    example "The children range in age from 6 to 12 years"
    match   lemma(Verb, range), marker(Verb, Respect, in), lemma(Respect, Lemma),
            scale_noun(Lemma, Scale), first(Verb -nsubj-> Things), plural_noun(Things),
            not(in_phrase(Verb, Things)),
            marker(_, First, from), marker(_, Last, to), range_end(First, Scale, Low),
            range_end(Last, Scale, High), not(Verb -advmod-> _), not(has_modal(Verb)),
            tense_around(Verb, Tense), Member = x(member(Things)), degree(Scale, Member, Degree),
            Kind = with(x(Things), Member, meaning(description(Things))),
            Meaning = and([quant(every, Member, Kind,
                                 at(Tense, and([leq(Low, Degree), leq(Degree, High)]))),
                           quant(a, Member, Kind, at(Tense, leq(Degree, Low))),
                           quant(a, Member, Kind, at(Tense, leq(High, Degree)))])
    add     operator(clause(Verb), 0.01, convey(Meaning, scope)).

pattern range_end(Noun, Scale, Amount)
    match   first((   measure_phrase(Noun, Count, Unit)
                  ;   Scale = age, numeral_value(Noun, Count), Unit = year
                  )),
            {amount_term(Count, Unit, Scale, Amount)}.

% Who won 4-1 won by three.
rule margin_of_score
    example "Leeds beat York 4-1"
    match   amount(Score, with(Least), Most, number), {Least < Most}, Verb -obl-> Score,
            eventive(Verb), {Lead is Most - Least}, Margin = x(margin(Score)),
            amount_meaning(Margin, exactly, Lead, number, Size),
            all(p(noun(Unit), [Margin]), score_unit(Unit), Units)
    add     says(clause(Verb),
                 convey(quant(a, Margin, and([Size|Units]), p(prep(by), [e(Verb), Margin])), true)).

% What is 90% full is not full, though what is 90% effective is effective.
rule quality_in_part
    example "The vaccine is 90% effective"
    match   partly(Word, Amount), form(Word, Form), amount(Amount, Bound, Value, _),
            not(Bound in [at_most, fewer_than]), not(Word -[obl, advcl]-> _),
            first((Bound-Value = exactly-100 ; not(absolute_adjective(Form)), {Value >= 50})),
            word_class(Form, adj), first(Word -nsubj-> Subject), tense_around(Word, Tense)
    add     says(clause(Word), convey(at(Tense, p(adj(Form), [x(Subject)])), true)).

% What is valued at $5 million is worth that.
rule value_that_is_set
    example "The firm is valued at $5 million"
    match   amount(Amount, _, _, _), marker(Verb, Amount, at),
            lemma(Verb, [value, price, set, fix, cap]),
            eventive(Verb), first(participant(Verb, arg1, Thing)), tense_around(Verb, Tense),
            (lemma(Verb, cap) then lemma(Thing, [limit, maximum, ceiling]) else true),
            verb_event(total, e(worth(Verb)), Tense, [role(arg0)-x(Thing), role(arg1)-x(Amount)],
                       Worth),
            (Thing -acl-> Verb then Of = p(prep(of), [x(Thing), x(Amount)]) else Of = true)
    add     says(clause(Verb), convey(and([Worth, Of]), true)).

% Weekly pay or rent goes on for most weeks of a month.
rule money_over_longer_period
    example "Ann earns $500 a week"
    match   amount(Noun, exactly, Value, Currency/week), currency(Currency), {Value > 0},
            Verb -obj-> Noun, tense_around(Verb, present), {High is Value * 31 rdiv 7},
            amount_meaning(x(Noun), from(21r31), High, Currency/month, Meaning)
    add     says(description(Noun), convey(Meaning, true)).

% A rate is an average already.
rule rate_on_average
    example "Ann scored 20 points per game on average"
    match   lemma(Word, on_average), Verb -advmod-> Word, Verb -[obj, obl]-> Noun,
            amount(Noun, _, _, _/_), free_word(Word)
    add     used(Word), swallowed(Word).

% A group's past average is no claim about each member, and a bound on it follows as any other.
rule past_average
    example "The patients lost 6 kg on average"
    match   lemma(Word, on_average), Verb -advmod-> Word, Verb -obj-> Noun, numbered_phrase(Noun),
            eventive(Verb), written_tense(Verb, past), free_word(Word)
    add     used(Word), swallowed(Word), says(clause(Verb), p(adv(on_average), [e(Verb)])).
