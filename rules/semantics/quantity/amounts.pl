% "rose by ten percent" is one amount, not ten things, so it does not imply "by five percent".

:- use_module(afazio(meaning/measures)).

pattern exact_amount(Noun)
    match   lemma(Noun, Lemma), not(Noun -det-> _),
            first((   Lemma in [percent, '%'], not(marker(Noun, _, of))
                  ;   marker(_, Noun, by), (unit_word(Noun) ; Lemma in [point, vote, goal])
                  ;   currency_sign(_, Currency), Currency = Lemma
                  ;   Verb -obj-> Noun, lemma(Verb, Sizing), sizing_word(Sizing, none),
                      unit_word(Noun)
                  ;   marker(Verb, Noun, Preposition), Preposition in [in, within, after],
                      length_of_time(Noun, _), not((perfect(Verb), Verb -advmod:neg-> _))
                  ;   marker(_, Noun, Preposition), Preposition in [to, from, at, of],
                      unit_word(Noun), not(word_of_two_senses(Lemma))
                  )).

pattern word_of_two_senses(Lemma)
    match   first((Kind in [time, body_part, place], noun_kind(Lemma, Kind))).

% "$5 a share" is no payment of $5.
pattern is_a_rate(Noun)
    match   first((   (Head = Noun ; Head -obj-> Noun), Head -[nmod, obl]-> Unit, Noun before Unit,
                      (   marker(Head, Unit, per)
                      ;   Unit -det-> Article, lemma(Article, [a, an]), not(Unit -case-> _)
                      )
                  )).

rule amount_as_thing
    example "Prices rose by ten percent"
    match   Noun -nummod-> _, noun_head(Noun), not(swallowed(Noun)), not(measure_word(Noun)),
            not(quantifier(Noun, _)), not(Noun -conj-> _), exact_amount(Noun),
            measure_phrase(Noun, Count, Written),
            (Written = '%' then Unit = percent else Unit = Written),
            {unit_size(Unit, Size, Base), Total is Count * Size},
            measure_bound(Noun, exactly, Bound),
            degree(Base, x(Noun), Degree), {bounded_degree(Bound, Degree, Total, Meaning)},
            (is_a_rate(Noun) then Symbol = amount_each(Base) else Symbol = amount(Base))
    add     says(description(Noun), and([p(Symbol, [x(Noun)]), Meaning])), described(Noun),
            quantifier(Noun, a), names_an_amount(Noun).

fact names_an_amount(node).

rule parts_of_amount
    example "Prices rose by ten percent"
    match   names_an_amount(Noun), measure_part(Noun, Part), Part \= Noun
    add     measure_word(Part).
