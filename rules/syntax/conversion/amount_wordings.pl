% Roundabout ways of giving an amount, brought to the plain ones.

:- use_module(afazio(meaning/measures)).

pattern own_numeral(Amount, Numeral)
    match   first((numeral_under(Amount, Numeral) ; Numeral = Amount)).

% "exceeds $5 million" is "is more than $5 million".
rule verb_of_bound
    example "The debt exceeds $5 million"
    match   lemma(Verb, Lemma), bounding_verb(Lemma, Bound), Verb -obj-> Amount,
            value_phrase(Amount), own_numeral(Amount, Numeral),
            figure(Numeral, Value, plain, Rounding), not(marker(Verb, _, by)),
            not((Verb -obl-> Margin, preposition_of(Margin, by))), not(Amount -[det, amod]-> _)
    delete  figure(Numeral, Value, plain, Rounding)
    add     figure(Numeral, Value, Bound, Rounding), lemma(Verb, total).

% "lost 25% of its value" is "fell by 25%".
rule loss_of_value
    example "The shares lost 25% of their value"
    match   lemma(Verb, Lemma), Lemma-Plain in [lose-fall, shed-fall, gain-rise],
            Verb -obj-> Amount, unit_of(Amount, _, percent), Amount -nmod-> Value,
            lemma(Value, value), Value -nmod:poss-> Own, Own is pron, Value -case-> Of,
            not(Value -[amod, compound]-> _)
    delete  Amount -nmod-> Value, Value -nmod:poss-> Own, Value -case-> Of
    add     lemma(Verb, Plain), Amount -fixed-> Of, Amount -fixed-> Own, Amount -fixed-> Value.

rule loss_in_percent
    example "The fund lost 7% in March"
    match   lemma(Verb, [lose, shed]), Verb -[obj, obl:unmarked]-> Amount,
            unit_of(Amount, _, percent),
            not((Amount -nmod-> Whole, preposition_of(Whole, of))), Verb -nsubj-> Subject,
            not(of_a_person(Subject))
    add     lemma(Verb, fall).

% "scored an average of 20 points a game" is "scored 20 points a game".
rule average_of_rate
    example "Ann scored an average of 20 points per game"
    match   lemma(Average, average), Average -det-> Article, lemma(Article, [a, an]),
            Average -nmod-> Amount, Amount -case-> Of, lemma(Of, of), not(Average -amod-> _),
            numeral_under(Amount, Numeral),
            first((unit_of(Amount, _, _/_) ; rate_of_count(Numeral, _)))
    delete  Average -det-> Article, Amount -case-> Of
    add     supplants(Amount, Average, fixed), Numeral -fixed-> Article, Numeral -fixed-> Of.

% "are aged 18 to 65" is "are 18 to 65".
rule aged_as_predicate
    example "The patients were aged under 65"
    match   form(Aged, aged), Aged -[cop, aux:pass]-> Be, Aged next First,
            first((figure(Numeral, _, _, _), Aged before Numeral, in_phrase(First, Numeral)
                  ; figure(First, _, _, _), Numeral = First
                  ; unit_of(Numeral, _, year), in_phrase(First, Numeral))),
            (unit_of(Amount, Numeral, _) then true else Amount = Numeral),
            Aged -_-> Amount, not(Amount -case-> _), Aged -Link-> Be, Aged -Role-> Subject,
            Role in [nsubj, 'nsubj:pass']
    delete  Aged -Link-> Be, Aged -Role-> Subject
    add     Aged -cop-> Be, Aged -nsubj-> Subject, supplants(Amount, Aged, fixed),
            gives_age(Amount).

fact gives_age(node).

% "boxes of 24 bottles each" are boxes of 24 bottles.
rule each_after_contents
    example "Ann shipped 12 boxes of 24 bottles each"
    match   first(form(_, [each, apiece])), Holder -nmod-> Amount, preposition_of(Amount, of),
            plural_noun(Holder), numeral_under(Amount, Numeral), each_after(Amount, Each),
            first(Head -Relation-> Each), Relation \= fixed
    delete  Head -Relation-> Each
    add     Numeral -fixed-> Each, floated(Each).

% "will be out for six weeks": the length is that of the state, and nothing is for it.
rule particle_before_length
    example "Ann will be out for six weeks"
    match   form(Word, [out, away, off, down, abroad]), Word next For, form(For, for),
            Amount -case-> For, Amount -cop-> _, Amount -[advmod, case]-> Word,
            unit_of(Amount, _, Unit), {unit_size(Unit, _, Base)}, Base in [second, month]
    add     state_before_length(Word, Amount).

fact state_before_length(node, node).

rule clause_around_particle
    example "Ann will be out for six weeks"
    match   state_before_length(Word, Amount), Amount -Relation-> Other, Other \= Word,
            Relation in [nsubj, cop, aux, mark, punct, advcl, 'advmod:neg', obl, cc, conj]
    delete  Amount -Relation-> Other
    add     Word -Relation-> Other.

rule particle_as_predicate
    example "Ann will be out for six weeks"
    match   state_before_length(Word, Amount), Amount -Link-> Word, Head -Relation-> Amount
    delete  Amount -Link-> Word, Head -Relation-> Amount, state_before_length(Word, Amount)
    add     Head -Relation-> Word, Word -obl-> Amount, pos(Word, adj), tag(Word, jj).

% "closed down 2%" is "fell by 2%".
rule change_at_the_close
    example "The index closed down 2% on Friday"
    match   lemma(Verb, [close, end, finish]), Verb next Way, form(Way, Form),
            Form-Plain in [up-rise, down-fall], Way next First, amount_at(First, Amount, _),
            unit_of(Amount, _, percent), first(Head -Relation-> Way), first(Above -Link-> Amount),
            not((Verb -obj-> Object, Object \= Amount)), not(Way -_-> Verb)
    delete  Head -Relation-> Way, Above -Link-> Amount
    add     lemma(Verb, Plain), Verb -fixed-> Way, Verb -obj-> Amount.

% How full a thing is holds at a time and in a place, as an event does, so it is given a verb.
rule share_before_adjective
    example "The disk is 90% full"
    match   unit_of(Amount, _, percent), figure_words(Amount, _, Last), Last next Word,
            not(tag(Word, [jjr, rbr])),
            first((tag(Word, vbn) ; Word -cop-> _, not(Word -[det, case]-> _))),
            Word -Link-> Be, Link in [cop, 'aux:pass'], Word -Role-> Subject,
            Role in [nsubj, 'nsubj:pass'], first(Head -Relation-> Amount), Head \= 0,
            Be before Amount, not(form(Word, [more, less, fewer])),
            form(Word, Form), joined([be, Form], '_', Lemma), tag(Be, Tag)
    delete  Head -Relation-> Amount, Word -Link-> Be, Word -Role-> Subject
    add     Word -obj-> Amount, Word -nsubj-> Subject, Word -fixed-> Be, lemma(Word, Lemma),
            pos(Word, verb), tag(Word, Tag), partly(Word, Amount).

fact partly(node, node).

rule agent_of_a_share
    example "The firm is 30% owned by Acme"
    match   partly(Word, _), Word -obl:agent-> Agent
    delete  Word -obl:agent-> Agent
    add     Word -obl-> Agent.

% "a 90% full tank", "is 20% off": where that reading fails, the share stays part of the word.
rule share_within_word
    example "Ann bought a 90% full tank"
    match   unit_of(Amount, Numeral, percent), figure_words(Amount, _, Last), Last next Word,
            not(partly(_, Amount)),
            first((   _ -amod-> Word, lemma(Word, Lemma), absolute_adjective(Lemma)
                  ;   form(Word, off), Be next Numeral, lemma(Be, be)
                  )),
            figure(Numeral, Percent, _, _), form(Word, Form), first(Head -Relation-> Amount),
            not(dominates(Amount, Word)), {format(atom(Share), "~w% ~w", [Percent, Form])}
    delete  Head -Relation-> Amount, unit_of(Amount, Numeral, percent)
    add     Word -fixed-> Amount, form(Word, Share), lemma(Word, Share).

rule measuring_is_being
    example "The tumour measured 4 cm"
    match   lemma(Verb, measure), Verb -obj-> Amount, is_a_length(Amount), not(Amount -case-> _),
            not((Amount -nmod-> Stuff, preposition_of(Stuff, of))),
            not((Verb -nsubj-> Subject, (of_a_person(Subject) ; form(Subject, [we, they]))))
    add     lemma(Verb, total).

% "stands six feet tall" is "is six feet tall".
rule standing_is_being
    example "Ann stands six feet tall"
    match   lemma(Verb, [stand, measure, be]), Verb -[xcomp, advmod]-> Word, lemma(Word, Lemma),
            measurable(Lemma), Last next Word, figure_words(Amount, First, Last), Verb next First,
            first(Head -Relation-> Amount), first(Verb -Link-> Word)
    delete  Head -Relation-> Amount, Verb -Link-> Word
    add     Verb -dep-> Word, Word -obl:unmarked-> Amount, supplants(Word, Verb, cop),
            lemma(Verb, be), pos(Verb, aux), pos(Word, adj), tag(Word, jj).

% "another three were hurt" is "three others were hurt".
rule another_before_bare_number
    example "Five people died and another three were injured"
    match   form(Another, another), Another next Numeral, figure(Numeral, Count, _, _), {Count > 1},
            not(unit_of(_, Numeral, _)), Numeral next Next, Next is [verb, aux, adp, punct, pron],
            first((Numeral -Relation-> Another, Top = Numeral
                  ; Another -Relation-> Numeral, Top = Another)),
            Head -Link-> Top
    delete  Numeral -Relation-> Another, Another -Relation-> Numeral, Head -Link-> Top
    add     Head -Link-> Another, Another -nummod-> Numeral, form(Another, others),
            lemma(Another, other), pos(Another, noun), tag(Another, nns), pos(Numeral, num),
            tag(Numeral, cd), counts_after(Another, Numeral).

fact counts_after(node, node).

% "Profit rose 5%" has no name in it, though "Apple rose 5%" has.
rule figure_taken_for_name
    example "Profit rose 5% in the third quarter"
    match   form(Noun, Form), reported_figure(Form), Noun is propn, not(_ next Noun),
            _ -nsubj-> Noun, not(Noun -flat-> _), first(figure(_, _, _, _))
    add     pos(Noun, noun), tag(Noun, nn), lemma(Noun, Form).

rule years_young
    example "Ann is 90 years young"
    match   form(Word, young), Last next Word, figure_words(Amount, _, Last),
            unit_of(Amount, _, year)
    add     form(Word, old), lemma(Word, old).

rule combined_after_list
    example "Acme has 65 shops in France and Spain combined"
    match   form(Word, combined), Head -Relation-> Word, Relation in [acl, amod, advcl],
            Head before Word, not(Word -_-> _), _ -conj-> Last, Last next Word, 0 -root-> Verb
    delete  Head -Relation-> Word
    add     Verb -advmod-> Word, pos(Word, adv), tag(Word, rb), lemma(Word, combined).

% "The margin was negative" is "was below zero".
rule sign_as_predicate
    example "The margin was negative in May"
    match   lemma(Word, Sign), Sign-Bound in [negative-fewer_than, positive-more_than],
            Word -cop-> _, Word -nsubj-> Noun, lemma(Noun, Lemma), signed_noun(Lemma),
            not(Word -[conj, exactly(advmod)]-> _)
    add     figure(Word, 0, Bound, 0), pos(Word, num), tag(Word, cd).

% What has 40 rooms on each floor has more than 40 rooms, so that is a rate.
rule count_in_each_part
    example "The hotel has 40 rooms on each of its floors"
    match   form(Each, [each, every]), Marker next Each, form(Marker, [on, in, at]),
            Noun next Marker, Noun -nummod-> Numeral, figure(Numeral, _, plain, _),
            not(unit_of(Noun, _, _)), not(rate_of_count(Numeral, _)), Verb -obj-> Noun,
            lemma(Verb, Lemma), holding_verb(Lemma, somewhere)
    add     rate_of_count(Numeral, part).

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
            first((Decade -cop-> _ ; _ -nmod-> Decade)),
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
