% "most of the dogs", "five of Ann's books": the quantity ranges over the whole's description.

pattern quantity_head(Word, Quantifier)
    match   first((   numeral_value(Word, Value), Quantifier = at_least(Value)
                  ;   lemma(Word, Lemma), determiner(Lemma, Quantifier), Quantifier \= the
                  ;   plural_noun(Word), lemma(Word, Lemma), number_word(Lemma, Unit),
                      {Unit >= 12, Value is 2 * Unit}, Quantifier = at_least(Value)
                  ;   lemma(Word, Lemma), fraction_word(Lemma, Share),
                      Quantifier = at_least(share(Share))
                  )).

rule partitive
    example "Most of the dogs barked"
    match   marker(Part, Whole, of), noun_head(Part), not(described(Part)), quantity_head(Part, _),
            Whole is [noun, propn], not(quantifier(Whole, _)), not(Whole -[nummod, conj]-> _),
            not((Whole -det-> Determiner, not(lemma(Determiner, [the, these, those])))),
            first(Whole -case-> Of)
    add     says(description(Part), with(x(Whole), x(Part), meaning(description(Whole)))),
            says(referent(Part), traits(x(Part), [extent=part])),
            described(Part), used(Whole), used(Of).

rule possessor_of_whole
    example "Two of Ann's dogs barked"
    match   marker(Part, Whole, of), used(Whole), Whole -nmod:poss-> Owner,
            not(enhanced(Whole, Owner))
    add     operator(phrase(Part), -2, over(argument(Owner), scope)).

% With no noun, as in "many sang" or "two of them", the quantity word describes nothing.
rule quantity_without_noun
    example "Two of them sang"
    match   noun_head(Word), not(quantifier(Word, _)), not(Word -det-> _),
            quantity_head(Word, Basic), bounded(Word, Basic, Bounded, _),
            (Bounded = at_least(1) then Quantifier = a else Quantifier = Bounded)
    add     quantifier(Word, Quantifier), described(Word).

% "Both agreed" and "none survived" speak of those in question, not of all that there is.
rule range_without_noun
    example "None survived"
    match   Word is [det, pron, noun, adj], lemma(Word, Lemma), determiner(Lemma, Quantifier),
            Quantifier in [every, no, most, few, of_two(_)], quantifier(Word, Quantifier),
            not(Word -[nmod, acl]-> _)
    add     says(description(Word), p(in_question(Lemma), [x(Word)])).

rule bound_without_noun
    example "At most two of the dogs barked"
    match   Word -advmod-> Bound, described(Word), quantifier(Word, _), quantity_head(Word, Basic),
            bounded(Word, Basic, _, Bound)
    add     used(Bound).
