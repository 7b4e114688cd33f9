% Set phrases around a number, which parsers build in odd ways.

:- use_module(afazio(meaning/measures)).

rule measure_word_taken_for_number
    example "The 38-year-old striker scored"
    match   tag(Word, cd), Noun -Relation-> Word, Relation in [compound, nummod], form(Word, Form),
            {atomic_list_concat([_, _, Last], -, Form)}, measurable(Last)
    delete  Noun -Relation-> Word, figure(Word, _, _, _)
    add     Noun -amod-> Word, pos(Word, adj), tag(Word, jj), lemma(Word, Form).

rule ordinal_in_figures
    example "Ann finished 3rd in the race"
    match   entity(Word, ordinal), form(Word, Form), lemma(Word, Form), in_figures(Word),
            ordinal_piece(Form, Number), first(ordinal_word(Spelt, Number))
    add     lemma(Word, Spelt).

% "four times as many": the number counts the times.
rule times_before_comparison
    example "Acme employs four times as many people as Bolt"
    match   form(Times, times), Numeral next Times, Numeral -Link-> Times, figure(Numeral, _, _, _),
            Times next Next, (form(Next, 'as') ; tag(Next, [jjr, rbr])), Head -Relation-> Numeral
    delete  Numeral -Link-> Times, Head -Relation-> Numeral
    add     Head -obl:unmarked-> Times, Times -nummod-> Numeral, lemma(Times, time),
            pos(Times, noun), tag(Times, nns).

% "all but two of the 30 cooks" are 28 of them.
rule all_but_some_of_a_count
    example "All but two of the 30 cooks left"
    match   form(But, [but, except]), All next But, form(All, all), But next Numeral,
            figure(Numeral, Left, plain, Rounding), Numeral -nmod-> Whole,
            preposition_of(Whole, of),
            Whole -nummod-> Count, figure(Count, Size, plain, _), {Rest is Size - Left, Rest > 1},
            first((Top in [Numeral, All], Head -Relation-> Top, not(Head in [All, But, Numeral]))),
            first((Above -Link-> But)), (Top = All then Other = Numeral else Other = All),
            first(Holder -Joined-> Other)
    delete  figure(Numeral, Left, plain, Rounding), Head -Relation-> Top, Above -Link-> But,
            Holder -Joined-> Other
    add     figure(Numeral, Rest, plain, Rounding), Head -Relation-> Numeral, Numeral -fixed-> All,
            Numeral -fixed-> But.

rule share_of_pooled_plural
    example "Ann won 54% of the votes"
    match   unit_of(Part, _, percent), Part -nmod-> Whole, tag(Whole, nns), lemma(Whole, Lemma),
            pooled_noun(Lemma), preposition_of(Whole, of), not(Whole -[nummod, acl]-> _)
    add     tag(Whole, nn).

% "lost an average of 6 kg" is "lost 6 kg on average".
rule average_of_amount
    example "The patients lost an average of 6 kg"
    match   lemma(Average, average), Verb -obj-> Average, tag(Verb, vbd), Average -det-> Article,
            lemma(Article, [a, an]), Average -nmod-> Amount, Amount -case-> Of, lemma(Of, of),
            numbered_phrase(Amount), not((Average -_-> Other, not(Other in [Article, Amount])))
    delete  Verb -obj-> Average, Average -det-> Article, Average -nmod-> Amount, Amount -case-> Of
    add     Verb -obj-> Amount, Verb -advmod-> Average, Average -fixed-> Article,
            Average -fixed-> Of, lemma(Average, on_average), pos(Average, adv), tag(Average, rb).

% "is two hours long" is "lasts two hours".
rule being_long_is_lasting
    example "The film is two hours long"
    match   form(Long, long), Long -cop-> Be, Long -[obl:unmarked, advmod]-> Amount,
            unit_of(Amount, _, Unit), {unit_size(Unit, _, Base)}, Base in [second, month],
            not(Long -[conj, amod]-> _), first(Long -Link-> Amount), Head -Relation-> Long,
            tag(Be, Tag), Tag \= vbn
    delete  Long -cop-> Be, Long -Link-> Amount, Head -Relation-> Long
    add     Head -Relation-> Be, Be -obj-> Amount, Be -fixed-> Long, lemma(Be, last), pos(Be, verb),
            hands_over(Long, Be).

rule times_are_no_object
    example "The bus runs four times an hour"
    match   form(Times, times), Verb -obj-> Times, Times -nummod-> _, not(Times -[det, amod]-> _),
            not(gives_value(Verb, _))
    delete  Verb -obj-> Times
    add     Verb -obl:unmarked-> Times.

% "in her thirties" is "30 to 39".
rule decade_as_age
    example "Ann is in her thirties"
    match   form(Decade, Form), decade_of_life(Form, Least), Decade -case-> In, form(In, in),
            Decade -nmod:poss-> Own, Own is pron, not(form(Own, its)),
            first((Decade -cop-> _ ; _ -[nmod, obl]-> Decade)),
            all(Word, Decade -[amod, compound]-> Word, Words),
            first((   Words = [], From-To = 0-9
                  ;   Words = [Phase], form(Phase, When), When-From-To in [early-0-4, late-5-9]
                  )),
            {Most is Least + To, Share is (Least + From) rdiv Most}
    delete  Decade -case-> In, Decade -nmod:poss-> Own, figure(Decade, _, _, _),
            Decade -[amod, compound]-> _
    add     figure(Decade, Most, from(Share), 0), pos(Decade, num), tag(Decade, cd),
            form(Decade, ''), Decade -fixed-> In, Decade -fixed-> Own, age_decade(Decade, Words).

fact age_decade(node, term).

rule phase_of_decade
    example "Ann is in her early thirties"
    match   age_decade(Decade, [Phase])
    add     Decade -fixed-> Phase.

rule decade_of_noun
    example "A man in his thirties sang"
    match   age_decade(Decade, _), Noun -nmod-> Decade
    add     marker(Noun, Decade, of).

rule decade_as_predicate
    example "Ann is in her thirties"
    match   age_decade(Decade, _), Decade -cop-> _
    add     gives_age(Decade).

rule majority_before_stake
    example "Acme owns a majority stake in Bolt"
    match   form(Word, Form), Form-Bound in [majority-more_than, minority-fewer_than],
            Stake -[compound, amod]-> Word, lemma(Stake, [stake, interest, shareholding]),
            not(figure(Word, _, _, _)), not(Word -_-> _), not(Stake -nummod-> _),
            first(Stake -Relation-> Word)
    delete  Stake -Relation-> Word
    add     Stake -compound-> Word, figure(Word, 50, Bound, 0), unit_of(Word, Word, percent),
            pos(Word, noun), tag(Word, nns).

% "came in at $1.42" is "came to $1.42".
rule coming_in_at
    example "Earnings came in at $1.42"
    match   lemma(Verb, come), Verb next In, form(In, in), In next At, form(At, at),
            Amount -case-> At, value_phrase(Amount), first(Head -Relation-> In),
            first(Above -Link-> Amount), not(of_a_person_as_subject(Verb))
    delete  Head -Relation-> In, Above -Link-> Amount
    add     Verb -fixed-> In, Verb -obl-> Amount, lemma(At, to).

rule weighing_in_at
    example "The boxer weighed in at 110 kg"
    match   lemma(Verb, weigh), Verb next In, form(In, in), In next At, form(At, at),
            Amount -case-> At, value_phrase(Amount), first(Head -Relation-> In),
            first(Above -Link-> Amount)
    delete  Head -Relation-> In, Above -Link-> Amount, Amount -case-> At
    add     Verb -fixed-> In, Amount -fixed-> At, Verb -obj-> Amount.

pattern of_a_person_as_subject(Verb)
    match   Verb -nsubj-> Subject, of_a_person(Subject).

% "the magnitude 6.8 earthquake" has a magnitude of 6.8.
rule attribute_and_number_before_noun
    example "A magnitude 6.8 earthquake struck the city"
    match   form(Word, magnitude), figure(Numeral, _, plain, _),
            (Word next Numeral, Last = Numeral ; Numeral next Word, Last = Word), Last next Noun,
            Noun is noun, first(Head -Relation-> Word), first(Above -Link-> Numeral),
            not(dominates(Word, Noun)), not(Word -det-> _)
    delete  Head -Relation-> Word, Above -Link-> Numeral
    add     Noun -nmod-> Word, marker(Noun, Word, with), Word -nmod-> Numeral,
            marker(Word, Numeral, of), pos(Word, noun), tag(Word, nn).

rule particle_of_change
    example "Prices have gone up by almost a fifth"
    match   form(Way, [up, down]), Verb next Way, Verb -advmod-> Way, not(Way -_-> _),
            lemma(Verb, Lemma), form(Way, Form), joined([Lemma, Form], '_', Phrasal),
            change_verb(Phrasal, _), Way next Next, form(Next, [by, from, to]),
            first(figure(_, _, _, _))
    delete  Verb -advmod-> Way
    add     Verb -compound:prt-> Way, pos(Way, adp), tag(Way, rp).

rule age_belongs_to_the_person
    example "The study included children under 12"
    match   figure(Numeral, Value, _, _), has_bound(Numeral), {Value < 100},
            Verb -obl:unmarked-> Numeral, figure_words(Numeral, First, _), Noun next First,
            Verb -obj-> Noun, of_a_person(Noun), not(unit_of(Numeral, _, _))
    delete  Verb -obl:unmarked-> Numeral
    add     Noun -nmod-> Numeral, marker(Noun, Numeral, of).
