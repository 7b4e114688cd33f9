% Numerals as determiners. A bare numeral means "at least"; a definite one gives the whole count.

% Bound is the adverb that changes Basic, or none.
pattern bounded(Quantity, Basic, Quantifier, Bound)
    match   (   Basic = at_least(Amount), Quantity -advmod-> Bound, lemma(Bound, Lemma),
                numeral_bound(Lemma, Comparison)
            then {Quantifier =.. [Comparison, Amount]}
            else Bound = none, Quantifier = Basic
            ).

pattern counted_by(Noun, Numeral, Amount)
    match   (   numeral_value(Numeral, Amount)
            ;   lemma(Numeral, Lemma), fraction_word(Lemma, Share), Amount = share(Share)
            ),
            Noun -[nummod, det, amod]-> Numeral, Numeral before Noun, noun_head(Noun),
            not(used(Numeral)), not(quantifier(Noun, _)),
            first((   plural_noun(Noun)
                  ;   Amount in [1, share(_)]
                  ;   not(Noun -det-> _), not(entity(Numeral, date))
                  )).

pattern whole_count(Noun, Count, Quantifier, Template)
    match   Description = meaning(referent(Noun)),
            Template = presuppose(and([quant(exactly(Count), x(Noun), Description, true),
                                       quant(a, x(Noun), Description, true)]),
                                  quant(Quantifier, x(Noun), Description, scope)).

rule definite_count
    example "The three dogs barked"
    match   counted_by(Noun, Numeral, Count), {integer(Count)}, free_word(Numeral),
            first((Noun -det-> Word, lemma(Word, [the, these, those, all]) ; Noun -nmod:poss-> _)),
            whole_count(Noun, Count, every, Template)
    add     operator(phrase(Noun), 10, Template), quantifier(Noun, special), used(Numeral).

rule determiner_of_definite_count
    example "All three dogs barked"
    match   Noun -det-> Word, quantifier(Noun, special), lemma(Word, [the, these, those, all])
    add     used(Word).

rule dual_determiner
    example "Both dogs barked"
    match   Noun -det-> Word, lemma(Word, Lemma), determiner(Lemma, of_two(Quantifier)),
            noun_head(Noun), not(quantifier(Noun, _))
    add     quantifier(Noun, of_two(Quantifier)), used(Word).

rule quantifier_over_two
    example "Neither of the dogs barked"
    match   quantifier(Noun, of_two(Quantifier)), whole_count(Noun, 2, Quantifier, Template)
    delete  quantifier(Noun, of_two(Quantifier))
    add     operator(phrase(Noun), 10, Template), quantifier(Noun, special).

rule open_ended_numeral
    example "Ann bought two or more books"
    match   conjunct(Numeral, _, Word), form(Word, Form),
            Form-Comparison in [more-at_least, fewer-at_most, less-at_most],
            counted_by(Noun, Numeral, Amount), {Quantifier =.. [Comparison, Amount]}
    add     quantifier(Noun, Quantifier), used(Numeral), swallowed(Word).

rule some_but_not_all
    example "Some but not all dogs barked"
    match   lemma(Word, some_but_not_all), Noun -det-> Word, not(quantifier(Noun, _)),
            Described = meaning(referent(Noun))
    add     operator(phrase(Noun), 10, and([quant(a, x(Noun), Described, scope),
                                            quant(notevery, x(Noun), Described, scope)])),
            quantifier(Noun, special), used(Word).

% "consists of twelve people", "a team of ten players": a smaller number would be false.
pattern gives_the_size(Noun)
    match   marker(Head, Noun, Preposition), lemma(Head, Lemma), sizing_word(Lemma, Preposition).

% "three out of ten lamps": the second number only describes the lamps.
rule number_out_of_another
    example "Three out of ten lamps are broken"
    match   form(Out, out), Numeral next Out, Out next Of, form(Of, of), Of next Whole,
            numeral_value(Whole, Size), Noun -nummod-> Whole, Noun -nummod-> Numeral
    add     says(description(Noun), p(among(Size), [x(Noun)])), used(Whole), swallowed(Out),
            swallowed(Of).

rule bound_on_vague_number
    example "At least a few pilots sang"
    match   lemma(Bound, at_least), Word -advmod-> Bound, lemma(Word, Lemma),
            determiner(Lemma, at_least(_))
    add     used(Bound).

rule numeral_determiner
    example "At most three dogs barked"
    match   counted_by(Noun, Numeral, Amount), bounded(Numeral, at_least(Amount), Bounded, Bound),
            first((   Bound = none, gives_the_size(Noun), Quantifier = exactly(Amount)
                  ;   Bounded = at_least(1), Quantifier = a
                  ;   Quantifier = Bounded
                  )),
            (Bound = none then Word = Numeral else Word = Bound)
    add     quantifier(Noun, Quantifier), used(Numeral), used(Word).
