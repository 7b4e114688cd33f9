% "most of the dogs", "five of Ann's books": the quantity ranges over the whole's description.

% part_of_group(Noun, Numeral, Size): "18 of the 24 games".
fact part_of_group(node, node, term).

pattern quantity_head(Word, Quantifier)
    match   first((   share_of_things(Word, _), unit_of(Word, Numeral, _),
                      figure(Numeral, Percent, _, _), {Share is Percent rdiv 100},
                      numeral_bound_of(Numeral, Bound, _), bounded(Bound, share(Share), Quantifier)
                  ;   numeral_value(Word, Value), numeral_bound_of(Word, Bound, _),
                      (Bound-Value = plain-1 then Quantifier = a
                       else bounded(Bound, Value, Quantifier))
                  ;   lemma(Word, Lemma), share_noun(Lemma, Quantifier), marker(Word, Whole, of),
                      plural_noun(Whole), not(Word -[amod, compound]-> _)
                  ;   lemma(Word, Lemma), determiner(Lemma, Quantifier), Quantifier \= the
                  ;   plural_noun(Word), lemma(Word, Lemma), number_word(Lemma, Unit),
                      {Unit >= 12, Value is 2 * Unit}, Quantifier = at_least(Value)
                  ;   lemma(Word, Lemma), fraction_word(Lemma, Share),
                      not((Word -amod-> Which, Which is adj)),
                      numeral_bound_of(Word, Bound, _), bounded(Bound, share(Share), Quantifier)
                  )).

rule counted_whole
    example "Ann won 18 of her 24 games"
    match   marker(Part, Whole, of), not(enhanced(Part, Whole)), Whole -nummod-> Numeral,
            figure(Numeral, Size, plain, _),
            noun_head(Part), not(described(Part)), not(quantifier(Whole, _)), not(Whole -conj-> _),
            numeral_value(Part, Count), {Count =< Size}
    delete  Whole -nummod-> Numeral
    add     part_of_group(Part, Part, Size), Whole -fixed-> Numeral, used(Numeral).

% "most of her 12 games": there are twelve, and the quantity is of such games.
rule vague_part_of_counted_whole
    example "Ann won most of her 12 games"
    match   form(Part, [most, all, none]), marker(Part, Whole, of), not(enhanced(Part, Whole)),
            Whole -nummod-> Numeral, figure(Numeral, Size, plain, _), _ -obj-> Part,
            noun_head(Part), not(described(Part)), not(quantifier(Whole, _)), not(Whole -conj-> _),
            first(Whole -[det, nmod:poss]-> _), amount_meaning(x(Part), exactly, Size, number, All)
    delete  Whole -nummod-> Numeral
    add     Whole -fixed-> Numeral, used(Numeral),
            operator(phrase(Part), 9,
                     and([quant(a, x(Part), meaning(description(Part)), All), scope])).

% 40% of 200 cooks are 80 cooks.
rule share_of_counted_things
    example "Forty percent of the 200 cooks left"
    match   share_of_things(Part, Whole), not(enhanced(Part, Whole)), Whole -nummod-> Numeral,
            figure(Numeral, Size, plain, _), unit_of(Part, Own, _), figure(Own, Percent, plain, _),
            not(quantifier(Whole, _)), not(Whole -conj-> _), {Count is Size * Percent rdiv 100},
            amount_meaning(x(Part), exactly, Size, whole, Among),
            ({integer(Count)} then amount_meaning(x(Part), exactly, Count, number, Counted)
             else Counted = true),
            {Share is Percent rdiv 100}, Kind = meaning(referent(Part))
    delete  Whole -nummod-> Numeral
    add     Whole -fixed-> Numeral, used(Numeral), share_is_sized(Part),
            operator(phrase(Part), 10,
                     and([quant(group(a, exactly, share(Share)), x(Part), Kind, scope),
                          quant(a, x(Part), and([Kind, Among, convey(Counted, true)]), scope)])).

fact share_is_sized(node).

% "baked 96 rolls and sold 70 of them" is "sold 70 of the 96 rolls".
rule part_of_earlier_count
    example "Ann baked 96 rolls and sold 70 of them"
    match   form(Them, [them, these]), marker(Part, Them, of), noun_head(Part),
            not(described(Part)),
            quantity_head(Part, _), first(Them -case-> Of),
            all(Noun, (plural_noun(Noun), noun_head(Noun), Noun before Part), [Whole]),
            Whole -nummod-> Numeral, figure(Numeral, Size, plain, _), not(unit_of(Whole, _, _)),
            not(in_phrase(Part, Whole)), not(Whole -conj-> _), not(_ -conj-> Whole),
            (   share_of_things(Part, _)
            then Sizes = [], unit_of(Part, Own, _), figure(Own, Percent, Bound, _),
                 {Count is Size * Percent rdiv 100},
                 (Bound = plain, {integer(Count)}
                  then amount_meaning(x(Part), exactly, Count, number, Counted) else Counted = true)
            else Counted = true,
                 (numeral_value(Part, Count) then {Count =< Size}, Sizes = [Size] else Sizes = [])
            )
    delete  quantifier(Them, _)
    add     says(description(Part), with(x(Whole), x(Part), meaning(description(Whole)))),
            says(referent(Part), traits(x(Part), [extent=part])), described(Part), used(Of),
            used(Them), swallowed(Them), earlier_count(Part, Sizes, Counted).

rule share_without_its_whole
    example "The trial enrolled 900 adults, and 44% were female"
    match   share_of_earlier_things(Part, Whole), noun_head(Part), not(described(Part))
    add     says(description(Part), with(x(Whole), x(Part), meaning(description(Whole)))),
            says(referent(Part), traits(x(Part), [extent=part])), described(Part).

fact earlier_count(node, term, term).

rule size_of_earlier_count
    example "Ann baked 96 rolls and sold 70 of them"
    match   earlier_count(Part, [Size], _)
    add     part_of_group(Part, Part, Size).

rule share_of_earlier_count
    example "The choir has 40 members, and 60% of them are women"
    match   earlier_count(Part, _, Counted), Counted \= true, quantity_head(Part, Quantifier)
    add     share_is_sized(Part),
            operator(phrase(Part), 10,
                     convey(quant(a, x(Part), and([meaning(description(Part)), Counted]), scope),
                            quant(Quantifier, x(Part), meaning(referent(Part)), scope))).

rule rest_of_counted_whole
    example "Seven of the ten miners left, and the rest stayed"
    match   part_of_group(Part, Part, Size), numeral_value(Part, Count), not(has_bound(Part)),
            marker(Part, Whole, of), form(Rest, [rest, remainder, others]), Part before Rest,
            Rest -det-> The, lemma(The, the), noun_head(Rest), not(Rest -[nmod, amod]-> _),
            not(quantifier(Rest, _)),
            not((numeral_value(Other, _), Whole before Other, Other before Rest, Other \= Part,
                 not(date(Other, _)))),
            {Left is Size - Count}, noun_lemma(Whole, Kind)
    add     says(description(Rest), p(noun(Kind), [x(Rest)])), described(Rest), used(The),
            quantifier(Rest, group(a, exactly, Left)).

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
    match   noun_head(Word), not(quantifier(Word, _)),
            not((Word -det-> _, not((lemma(Word, Lemma), share_noun(Lemma, _))))),
            quantity_head(Word, Found),
            (share_is_sized(Word) then Quantifier = special else Quantifier = Found)
    add     quantifier(Word, Quantifier), described(Word).

% "Both agreed" and "none survived" speak of those in question, not of all that there is.
rule range_without_noun
    example "None survived"
    match   Word is [det, pron, noun, adj], lemma(Word, Lemma), determiner(Lemma, Quantifier),
            Quantifier in [every, no, most, few, of_two(_)], quantifier(Word, Quantifier),
            not(Word -[nmod, acl]-> _)
    add     says(description(Word), p(in_question(Lemma), [x(Word)])).

rule parts_of_quantity
    example "Sixty percent of the dogs barked"
    match   quantifier(Word, _), described(Word), not(amount(Word, _, _, _)),
            (   share_of_things(Word, _), unit_of(Word, Numeral, _), Numeral \= Word,
                (Part = Numeral ; numeral_bound_of(Numeral, _, Part))
            ;   Word is num, numeral_bound_of(Word, _, Part), Part \= Word
            ;   lemma(Word, Lemma), share_noun(Lemma, _), Word -det-> Part
            )
    add     used(Part).
