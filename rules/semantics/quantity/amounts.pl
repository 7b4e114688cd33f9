% An amount is one thing with a value in a dimension. "750 mg" is not 750 things, so it does not
% imply "75 mg".

:- use_module(afazio(meaning/measures)).

% amount(Noun, Bound, Value, Dimension), with the value in the dimension's base unit.
fact amount(node, term, term, term).

pattern amount_meaning(Thing, Bound, Value, Dimension, Meaning)
    match   {dimension_name(Dimension, Name),
             bounded_degree(Bound, f(real, amount(Name), [Thing]), Value, Bounds)},
            (   Dimension = number
            then Meaning = Bounds
            else Meaning = and([p(amount(Name), [Thing]), Bounds])
            ).

pattern amount_bound(Noun, Bound)
    match   (preposition_of(Noun, within) then Default = at_most else Default = exactly),
            measure_bound(Noun, Default, Bound).

pattern unclaimed(Noun)
    match   not(swallowed(Noun)), not(measure_word(Noun)), not(part_of_degree(Noun)),
            not(quantifier(Noun, _)), not(described(Noun)),
            first((noun_head(Noun) ; _ -conj-> Noun)).

% "60% of the voters" counts them; "60% of the firm" measures it.
pattern share_of_things(Part, Whole)
    match   unit_of(Part, Numeral, percent), marker(Part, Whole, of),
            figure(Numeral, Percent, _, _), {Percent >= 0, Percent =< 100},
            first((plural_noun(Whole) ; form(Whole, [them, us, those, these]) ; _ -nsubj-> Part)),
            not(unit_of(Whole, _, _)).
pattern share_of_things(Part, Whole)
    match   share_of_earlier_things(Part, Whole).

% "The trial enrolled 900 adults, and 44% were female."
pattern share_of_earlier_things(Part, Whole)
    match   unit_of(Part, _, percent), Clause -nsubj-> Part, not(Part -[nmod, acl, conj]-> _),
            not(gives_value(Clause, _)),
            first((Clause -[cop, aux]-> Verb ; Verb = Clause)), not(tag(Verb, vbz)),
            not(form(Verb, was)),
            all(Noun, (plural_noun(Noun), Noun before Part, not(unit_of(Noun, _, _)),
                       not(_ -[compound, fixed]-> Noun)),
                [Whole]),
            not(Whole -conj-> _), not(in_phrase(Part, Whole)).

% A difference of five degrees is not the temperature of five degrees.
pattern in_base_unit(Noun, Count, Unit, Value, Dimension)
    match   (   marker(_, Noun, by), {atom(Unit)}, unit_offset(Unit, _, Factor, Dimension)
            then {Value is Count * Factor}
            else {amount_value(Count, Unit, Value, Dimension)}
            ).

rule measured_amount
    example "Prices rose by ten percent"
    match   unit_of(Noun, Numeral, Unit), unclaimed(Noun), not(share_of_things(Noun, _)),
            figure(Numeral, Count, _, _), in_base_unit(Noun, Count, Unit, Value, Plain),
            (   first((form(Too, too), Last next Too,
                       (Last in [Noun, Numeral] ; Numeral -fixed-> Last)))
            then Dimension = excess(Plain)
            else Dimension = Plain
            ),
            amount_bound(Noun, Bound)
    add     amount(Noun, Bound, Value, Dimension).

rule single_unit_of_something
    example "Ann drank a litre of milk"
    match   lemma(Noun, Unit), unit(Unit, _, _), Noun -det-> Article, lemma(Article, [a, an]),
            marker(Noun, _, of), not(Noun -[amod, compound]-> _), unclaimed(Noun),
            not(container_unit(Unit)), {amount_value(1, Unit, Value, Dimension)},
            Dimension in [gram, litre, gallon, hectare, ton]
    add     amount(Noun, exactly, Value, Dimension), used(Article).

rule majority_of_something
    example "Ann won a majority of the vote"
    match   lemma(Noun, majority), marker(Noun, Whole, of), tag(Whole, nn), Noun -det-> Article,
            lemma(Article, [a, the]), not(Noun -[amod, compound]-> _), _ -obj-> Noun,
            unclaimed(Noun)
    delete  Noun -det-> Article
    add     amount(Noun, more_than, 50, percent), Noun -fixed-> Article, used(Article).

rule counted_rate
    example "The clinic treats 90 children per day"
    match   rate_of_count(Numeral, Period), Noun -nummod-> Numeral, unclaimed(Noun),
            figure(Numeral, Count, _, _), {amount_value(Count, number/Period, Value, Dimension)},
            amount_bound(Noun, Bound)
    add     amount(Noun, Bound, Value, Dimension), substance(Noun).

% "was 14,200", "a score of 80", "rose to 210", "capped at 15,000".
rule number_as_amount
    example "The town has a population of 9,000"
    match   numeral_value(Noun, Value), value_phrase(Noun), not(unit_of(Noun, _, _)),
            first((   gives_value(_, Noun)
                  ;   figure(Noun, _, with(_), _)
                  ;   has_bound(Noun), Verb -[obj, obl]-> Noun, Verb is verb
                  ;   Verb -obj-> Noun, lemma(Verb, Lemma), attaining_verb(Lemma),
                      Verb -nsubj-> Subject, not(of_a_person(Subject))
                  ;   marker(Head, Noun, of), (Head is noun ; has_bound(Noun)),
                      not((of_a_person(Head), has_bound(Noun)))
                  ;   marker(Verb, Noun, Preposition),
                      (   Preposition in [from, to, by], change_of(Verb, _)
                      ;   Preposition in [from, to], lemma(Verb, range)
                      ;   lemma(Verb, Lemma), sizing_word(Lemma, Preposition)
                      )
                  )),
            unclaimed(Noun), amount_bound(Noun, Bound)
    add     amount(Noun, Bound, Value, number).

rule meaning_of_amount
    example "Ann paid $90"
    match   amount(Noun, Bound, Value, Dimension), not(cap(Noun)),
            amount_meaning(x(Noun), Bound, Value, Dimension, Meaning)
    add     says(description(Noun), Meaning).

rule second_of_pair
    example "Ann won 3-1"
    match   amount(Noun, with(Second), _, Dimension),
            amount_meaning(x(Noun), exactly, Second, second(Dimension), Meaning)
    add     says(description(Noun), Meaning).

% "may take up to eight" allows eight, and any smaller amount.
pattern cap(Noun)
    match   first((   (Head = Noun ; marker(Head, Noun, of)), Verb -[obj, obl]-> Head,
                      (   Verb -aux-> Modal, form(Modal, [may, can])
                      ;   (Above = Verb ; Above -xcomp-> Verb), lemma(Above, Lemma),
                          permitting_word(Lemma)
                      ;   lemma(Verb, Lemma), covering_verb(Lemma), not(tag(Verb, vbd)),
                          unit_of(Noun, _, Unit), {unit_size(Unit, _, Base)},
                          (currency(Base) ; Base = Currency/_, currency(Currency))
                      ),
                      not(Verb -advmod:neg-> _), measure_bound(Noun, exactly, at_most)
                  )).

rule amount_as_cap
    example "Ann may borrow up to $900"
    match   amount(Noun, _, Value, Dimension), cap(Noun),
            amount_meaning(x(Noun), exactly, Value, Dimension, Meaning)
    add     says(description(Noun), and([Meaning, p(cap, [x(Noun)])])).

rule amount_is_indefinite
    example "Ann paid $90"
    match   amount(Noun, _, _, _), not(Noun -nmod:poss-> _),
            not((Noun -det-> The, lemma(The, [the, this, that, these, those])))
    add     quantifier(Noun, a).

rule amount_has_no_noun
    example "Ann paid $90"
    match   amount(Noun, _, _, _), not(substance(Noun))
    add     described(Noun),
            says(referent(Noun), traits(x(Noun), [kind=thing, person=third])).

rule parts_of_amount
    example "Ann paid $90"
    match   amount(Noun, _, _, _), measure_part(Noun, Part), Part \= Noun
    add     measure_word(Part).

% Who walked ten miles walked miles.
rule units_of_amount
    example "Ann walked ten miles"
    match   amount(Noun, Bound, _, _), unit_of(Noun, Numeral, Unit), lemma(Noun, Unit),
            figure(Numeral, Count, _, _), {Count >= 2}, not(Bound in [at_most, fewer_than])
    add     says(description(Noun), convey(p(noun(Unit), [x(Noun)]), true)).

rule degrees_of_any_scale
    example "The oven reached 200 °C"
    match   unit_of(Noun, Numeral, Unit), {atom(Unit)}, loose_unit(Unit, Loose),
            amount(Noun, Bound, _, _), figure(Numeral, Count, _, _),
            amount_meaning(x(Noun), Bound, Count, Loose, Meaning)
    add     says(description(Noun), convey(Meaning, true)).

% Two litres of water are water, but are not all of "the water". Less than a gram may be none.
rule substance_of_amount
    example "Ann drank two litres of water"
    match   amount(Part, Bound, Value, Dimension), not(substance(Part)), marker(Part, Whole, of),
            Dimension \= percent, Whole is noun, not(Whole -[nummod, conj, nmod:poss]-> _),
            not(unit_of(Whole, _, _)), not(quantifier(Whole, _)), not(swallowed(Whole)),
            not((Whole -det-> Determiner, not(lemma(Determiner, the)))), first(Whole -case-> Of),
            noun_number(Whole, Number),
            (   Whole -det-> _, not((Verb -obj-> Part, lemma(Verb, Lemma), dosing_verb(Lemma)))
            then Traits = [extent=part]
            else Traits = []
            ),
            Stuff = with(x(Whole), x(Part), meaning(description(Whole))), lemma(Whole, Kind),
            (   (Value = 0 ; Bound in [at_most, fewer_than], not(cap(Part)))
            then Meaning = or([Stuff, p(none_of(Kind), [x(Part)])])
            else Meaning = Stuff
            )
    add     says(description(Part), Meaning),
            says(referent(Part), traits(x(Part), [number=Number|Traits])), used(Whole), used(Of).

% The problem decides whether a figure was rounded: see library(figure_readings).
rule figure_may_be_rounded
    example "Revenue was $38 million"
    match   figure(Numeral, Count, Bound, Rounding), Bound in [plain, total], {Rounding > 0},
            (unit_of(_, Numeral, Found) then Unit = Found else Unit = number),
            {amount_value(Count, Unit, Value, _), Most is Count + Rounding,
             amount_value(Most, Unit, High, _), Margin is High - Value}
    add     postulate(rounding(of(Value), Margin), true).
