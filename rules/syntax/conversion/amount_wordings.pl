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
            Head before Word, not((Word -Link-> _, Link \= punct)), _ -conj-> Last, Last next Word,
            0 -root-> Verb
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
