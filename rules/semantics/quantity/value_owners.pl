% Whose a value is, and in what circumstances it holds, can be said in the clause or in the noun
% phrase. A premise conveys the other wording.

:- use_module(afazio(meaning/measures)).

pattern valued_noun(Verb, Noun, Amount)
    match   gives_value(Verb, Amount), eventive(Verb), first(Verb -nsubj-> Noun), Noun is noun,
            not(Noun -conj-> _), not(has_modal(Verb)), not(Verb -advmod:neg-> _).

% "Survival was 14 months with the drug" gives the survival with the drug.
rule circumstance_of_value_describes_its_noun
    example "Median survival was 14 months with the drug"
    match   gives_value(Verb, Amount), valued_noun(Verb, Noun, Amount), not(Noun -[nmod, acl]-> _),
            all(Phrase, Verb -obl-> Phrase, [Phrase]),
            says(clause(Verb), p(prep(Preposition), [e(Verb), x(Phrase)])),
            Preposition in [with, in, for, at, among, on], clause_tense(Verb, Tense),
            Own = x(valued(Noun)), noun_number(Noun, Number)
    add     says(clause(Verb),
                 convey(quant(a, Own,
                              and([with(x(Noun), Own, meaning(description(Noun))),
                                   p(mentioned(Number), [Own]), p(as_a_whole, [Own]),
                                   p(prep(Preposition), [Own, x(Phrase)])]),
                              at(Tense, p(prep(of), [Own, x(Amount)]))),
                        true)).

rule phrase_of_noun_is_circumstance_of_value
    example "Turnout in Leeds was 48%"
    match   valued_noun(Verb, Noun, _), marker(Noun, Phrase, Preposition),
            Preposition in [with, in, for, at, among], referential(Phrase), not(date(Phrase, _)),
            not(in_phrase(Verb, Noun)), not(in_phrase(Verb, Phrase)),
            not(Phrase -conj-> _)
    add     says(clause(Verb),
                 convey(over(argument(Phrase), p(prep(Preposition), [e(Verb), x(Phrase)])), true)).

% Whose pulse was 88 had a pulse of 88.
rule owner_has_the_value
    example "Ann's pulse was 88"
    match   valued_noun(Verb, Noun, Amount),
            first((Noun -nmod:poss-> Owner ; marker(Noun, Owner, of))),
            referential(Owner), not(attribute(clause(Verb), _, _, _, _)), Event = e(had(Verb)),
            all(with(e(Verb), Event, p(Symbol, Terms)),
                (   says(clause(Verb), p(Symbol, Terms)), Symbol in [tense(_), prep(_), when(_)]
                ),
                Conditions),
            Had = and([p(verb(have), [Event]), p(role(arg0), [Event, x(Owner)]),
                       p(role(arg1), [Event, x(Noun)])|Conditions]),
            (   lemma(Noun, Lemma), sum_noun(Lemma)
            then Also = and([p(role(arg1), [Event, x(Amount)]), p(prep(in), [Event, x(Noun)])])
            else Also = true
            ),
            knowing(Owner, Verb, quant(a, Event, Had, Also), Meaning)
    add     says(clause(Verb), convey(Meaning, true)).

% "The loan carries a rate of 6%", "rode at a speed of 45 km/h": the rate is the loan's.
rule value_is_that_of_subject
    example "The loan carries an interest rate of 6%"
    match   amount(Amount, _, _, _), marker(Noun, Amount, of), Noun -det-> Article,
            lemma(Article, [a, an]), lemma(Noun, Kind),
            first((   (Object = Noun ; Object -conj-> Noun), Verb -obj-> Object, lemma(Verb, Lemma),
                      bearing_verb(Lemma), Links = [of, on, for]
                  ;   marker(Verb, Noun, at), own_measure(Kind), Links = [of]
                  ;   marker(Verb, Noun, with), lemma(Verb, [finish, end, close, win]), Links = [of]
                  )),
            eventive(Verb), not(has_modal(Verb)), not(Verb -advmod:neg-> _),
            first(Verb -nsubj-> Owner), referential(Owner), not(Owner -conj-> _),
            not((marker(Noun, Other, _), Other \= Amount)),
            all(p(prep(Link), [x(Noun), x(Owner)]),
                (Link in Links, (Link = of ; not(living(Owner)))), Atoms),
            knowing(Owner, Noun, and(Atoms), Meaning)
    add     says(description(Noun), convey(Meaning, true)).

% "at 660 °C" and "at a temperature of 660 °C"
rule measure_noun_left_out
    example "The alloy melts at a temperature of 660 °C"
    match   amount(Amount, _, _, _), marker(Noun, Amount, of), lemma(Noun, Kind),
            first(measure_after_at(Kind, _)), marker(Verb, Noun, Preposition),
            Preposition in [at, to, for], eventive(Verb), not(Noun -[amod, compound]-> _),
            (measure_after_at(Kind, money) then Links = [at, for] else Links = [Preposition]),
            all(p(prep(Link), [e(Verb), x(Amount)]), Link in Links, Atoms)
    add     says(clause(Verb), convey(over(argument(Amount), and(Atoms)), true)).

rule measure_noun_put_in
    example "The alloy melts at 660 °C"
    match   amount(Amount, _, _, Dimension), marker(Verb, Amount, at), eventive(Verb),
            says(clause(Verb), p(prep(at), [e(Verb), x(Amount)])),
            ({atom(Dimension)}, currency(Dimension) then Base = money else Base = Dimension),
            Noun = x(measure(Amount)), all(p(noun(Kind), [Noun]), measure_after_at(Kind, Base),
                                           Kinds),
            Kinds = [_|_]
    add     says(clause(Verb),
                 convey(quant(a, Noun, and([p(prep(of), [Noun, x(Amount)])|Kinds]),
                              p(prep(at), [e(Verb), Noun])),
                        true)).

% Who owns a 20% stake in a firm owns 20% of it.
rule stake_is_a_share
    example "Acme owns a 20% stake in the airline"
    match   lemma(Stake, [stake, interest, shareholding, holding]), marker(Stake, Amount, of),
            amount(Amount, Bound, Value, percent), Verb -obj-> Stake,
            first((Head in [Stake, Verb], marker(Head, Firm, in), referential(Firm),
                   not(date(Firm, _)), not(in_phrase(Verb, Firm)))),
            amount_meaning(x(Stake), Bound, Value, percent, Share)
    add     says(clause(Verb),
                 convey(and([Share, over(argument(Firm), p(prep(of), [x(Stake), x(Firm)]))]),
                        true)).

rule share_is_a_stake
    example "Acme owns 20% of the airline"
    match   amount(Share, _, _, percent), Verb -obj-> Share,
            lemma(Verb, [own, hold, buy, acquire, sell]),
            marker(Share, Firm, of), referential(Firm), not(plural_noun(Firm)),
            not(in_phrase(Verb, Firm)),
            first((Firm is propn ; lemma(Firm, Lemma),
                   (company_noun(Lemma) ; noun_kind(Lemma, group))))
    add     says(clause(Verb),
                 convey(over(argument(Firm),
                             and([p(noun(stake), [x(Share)]), p(prep(of), [x(Share), x(Share)]),
                                  p(prep(in), [x(Share), x(Firm)])])),
                        true)).

% "with a 3-0 win over York": the subject beat York 3-0.
rule score_of_a_result
    example "Leeds went top with a 3-0 win over York"
    match   amount(Score, with(_), _, number), marker(Noun, Score, of), lemma(Noun, Kind),
            match_result(Kind, Side, Prepositions),
            first((   Verb -obj-> Noun, lemma(Verb, Lemma), securing_verb(Lemma)
                  ;   marker(Verb, Noun, How), How in [with, after, following, in, to]
                  )),
            eventive(Verb), clause_tense(Verb, past), not(has_modal(Verb)),
            not(Verb -advmod:neg-> _), not((marker(_, Other, for), Noun before Other)),
            first((Noun -nmod:poss-> Team ; Verb -nsubj-> Team, not(of_a_person(Team)))),
            first((Head in [Noun, Verb], marker(Head, Rival, Word), Word in Prepositions,
                   Noun before Rival, Rival is propn)),
            referential(Team), (Team is [propn, pron] ; lemma(Team, [team, club, side])),
            (Side = winner then Winner-Loser = Team-Rival else Winner-Loser = Rival-Team),
            Event = e(result(Noun)),
            Beat = and([p(verb(beat), [Event]), p(verb(defeat), [Event]), p(verb(win), [Event]),
                        p(tense(past), [Event]), p(role(arg0), [Event, x(Winner)]),
                        p(role(arg1), [Event, x(Loser)]), p(prep(against), [Event, x(Loser)]),
                        p(prep(unmarked), [Event, x(Score)])]),
            knowing(Team, Verb,
                    over(argument(Rival), over(argument(Score), quant(a, Event, Beat, true))),
                    Meaning)
    add     says(clause(Verb), convey(Meaning, true)).

% "$5 million in damages" is damages of $5 million.
rule amount_in_a_kind_of_sum
    example "The court awarded Ann $5 million in damages"
    match   amount(Amount, _, _, Dimension), {atom(Dimension)}, currency(Dimension),
            Verb -obj-> Amount, marker(Verb, Noun, in), Amount before Noun, lemma(Noun, Lemma),
            sum_noun(Lemma), not(Noun -[det, nmod:poss, conj, nmod, acl]-> _),
            not(Amount -conj-> _),
            not((lemma(Verb, Deed), Deed in [invest, lose, save, cut, put]))
    add     says(clause(Verb),
                 convey(and([with(x(Noun), x(Amount), meaning(description(Noun))),
                             p(prep(of), [x(Amount), x(Amount)])]),
                        true)).

rule value_in_apposition
    example "The city recorded its highest temperature, 40 °C"
    match   amount(Amount, _, _, _), Noun -appos-> Amount, Noun is noun, not(amount(Noun, _, _, _)),
            not(Noun -nummod-> _), not(living(Noun))
    add     says(referent(Noun), convey(p(prep(of), [x(Noun), x(Noun)]), true)).

% A depot "with a floor area of two hectares" has one.
rule noun_with_a_value
    example "Acme bought a depot with a floor area of two hectares"
    match   amount(Amount, _, _, _), marker(Noun, Amount, of), Noun before Amount,
            marker(Owner, Noun, with), Owner is noun, noun_head(Owner), not(clause_head(Owner)),
            not(attribute(description(Noun), _, _, _, _)), not(Noun -conj-> _),
            tense_around(Owner, Tense),
            all(Each, (Each = Tense ; Each = present, not(living(Owner))), Tenses),
            having_at(Owner, Noun, Tenses, Having)
    add     says(description(Noun), convey(and([Having, p(prep(of), [x(Noun), x(Owner)])]), true)).

% A fund that returned -6% had a return of -6%, and fell by 6%.
rule verb_of_return
    example "The fund returned -6% in 2018"
    match   lemma(Verb, [return, yield]), Verb -obj-> Amount,
            amount(Amount, exactly, Value, percent),
            Value \= 0, not(Amount -nmod-> _), not(marker(Verb, _, to)), first(Verb -nsubj-> Fund),
            not(living(Fund)), lemma(Verb, Kind), {Sign is sign(Value), Size is abs(Value)},
            amount_meaning(x(Amount), exactly, Sign, sign, Signed), Event = e(Verb),
            Change = x(change(Verb, percent)),
            amount_meaning(Change, exactly, Size, percent, Sized),
            (   Kind = return
            then (Sign = 1 then Deed = rise else Deed = fall),
                 Moved = quant(a, Change, Sized,
                               and([p(verb(Deed), [Event]), p(prep(by), [Event, Change]),
                                                      p(role(arg1), [Event, x(Fund)])]))
            else Moved = true
            )
    add     says(clause(Verb),
                 convey(and([p(verb(have), [Event]), p(noun(Kind), [x(Amount)]), Signed,
                             p(prep(of), [x(Amount), x(Amount)]), p(prep(of), [x(Amount), x(Fund)]),
                             Moved]),
                        true)).

rule length_is_a_size
    example "The cyst was 3.5 cm"
    match   gives_value(Verb, Amount), amount(Amount, Bound, Value, metre),
            first(Verb -nsubj-> Thing),
            Bound in [exactly, more_than, fewer_than], lemma(Thing, Lemma), sized_thing(Lemma),
            {amount_term(Value, metre, size, Size)}, degree(size, x(Thing), Degree),
            {bounded_degree(Bound, Degree, Size, Meaning)}, not(time_of(Verb, _, _))
    add     says(clause(Verb), convey(Meaning, true)).
