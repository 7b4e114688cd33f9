% The levels that a change starts from and reaches, and what a level says of the things that it
% counts.

:- use_module(afazio(meaning/measures)).

% level(Verb, Bearer, Amount, Tense, Time): Time is `none`, `shared` with the verb, or a noun.
fact level(node, node, node, term, term).

pattern time_after(Amount, Noun)
    match   first((   amount_at(_, Amount, Last), Last next Word,
                      (Noun -case-> Word, form(Word, [in, on, during, for]) ; Noun -fixed-> Word),
                      (date(Noun, _) ; period_noun(Noun))
                  )).

pattern dated_start(Verb)
    match   first((marker(Verb, Start, from), amount(Start, _, _, _), time_after(Start, _))).

pattern what_changes(Verb, Bearer)
    match   first((   Verb -obj-> Object, not(amount(Object, _, _, _)), Bearer = Object
                  ;   Verb -nsubj-> Bearer
                  ;   Bearer -acl-> Verb
                  )).

% "fell from 820 in 2021 to 615 in 2022": each figure has its own date.
rule level_with_its_own_time
    example "Sales fell from $8 million in 2021 to $6 million in 2022"
    match   change_part(Verb, Part, Amount), Part in [from, to], amount(Amount, _, _, _),
            dated_start(Verb), what_changes(Verb, Bearer), clause_tense_or_past(Verb, past),
            (time_after(Amount, Noun) then Time = Noun else Part = to, Time = none)
    add     level(Verb, Bearer, Amount, past, Time).

rule level_some_time_ago
    example "The margin fell to 41% from 43% a year ago"
    match   measures_time(Verb, start_ago, Length), change_part(Verb, from, Amount),
            what_changes(Verb, Bearer), length_symbol(ago, Length, Symbol),
            Event = e(level(Amount)),
            verb_event(total, Event, past, [role(arg0)-x(Bearer), role(arg1)-x(Amount)],
                       quant(a, Event, Described, true))
    add     says(clause(Verb), convey(quant(a, Event, Described, p(Symbol, [Event])), true)).

pattern clause_tense_or_past(Verb, Tense)
    match   (told_change(Verb, _) then Tense = past else clause_tense(Verb, Tense)).

% What has risen to 87 is 87, and so is what has been raised to it.
rule level_after_change
    example "The toll has risen to 87"
    match   change_part(Verb, to, Amount), amount(Amount, _, _, _), not(dated_start(Verb)),
            what_changes(Verb, Bearer), clause_tense(Verb, past), not(has_modal(Verb)),
            not((amount(Amount, _, _, metre), lasting_thing(Bearer))),
            (   Verb -aux-> Have, form(Have, [has, have]),
                not((time_of(Verb, Relation, _), Relation \= since)),
                Tense-Time = present-none
            ;   (Verb -obj-> Bearer ; passive_clause(Verb)), Tense-Time = past-shared
            )
    add     level(Verb, Bearer, Amount, Tense, Time).

pattern time_links(Verb, Time, Term, Meaning)
    match   all(Link,
                (   (   Time = shared
                    then (time_of(Verb, during, Noun) ; marker(Verb, Noun, in), period_noun(Noun))
                    else Time \= none, Noun = Time
                    ),
                    not(Noun -conj-> _),
                    (   date(Noun, Date)
                    then Link = p(when(during), [Term, f(entity, constant(Date), [])])
                    else period_noun(Noun),
                         Link = over(argument(Noun), p(prep(in), [Term, x(Noun)]))
                    )
                ),
                Links),
            Meaning = and(Links).

rule meaning_of_level
    example "The toll has risen to 87"
    match   level(Verb, Bearer, Amount, Tense, Time), Event = e(level(Amount, Tense)),
            verb_event(total, Event, Tense, [role(arg0)-x(Bearer), role(arg1)-x(Amount)],
                       quant(a, Event, Described, true)),
            time_links(Verb, Time, Event, Links)
    add     says(clause(Verb), convey(quant(a, Event, Described, Links), true)).

rule owner_has_the_level
    example "The city's population grew from 9,000 in 1950 to 20,000 in 2000"
    match   level(Verb, Bearer, Amount, Tense, Time),
            first((Bearer -nmod:poss-> Owner ; marker(Bearer, Owner, of))), referential(Owner),
            not(in_phrase(Verb, Owner)), not(in_phrase(Verb, Bearer)), Own = x(had(Amount, Tense)),
            Event = e(had(Amount, Tense)),
            verb_event(have, Event, Tense, [role(arg0)-x(Owner), role(arg1)-Own],
                       quant(a, Event, Described, true)),
            time_links(Verb, Time, Event, Links),
            Kind = and([with(x(Bearer), Own, meaning(description(Bearer))),
                        p(prep(of), [Own, x(Amount)])])
    add     says(clause(Verb),
                 convey(over(argument(Owner),
                             quant(a, Own, Kind, quant(a, Event, Described, Links))),
                        true)).

% What "fell to a record low of 34%" fell to 34%.
rule level_named_by_a_noun
    example "Turnout fell to a record low of 34%"
    match   amount(Amount, Bound, Value, Dimension), marker(Noun, Amount, of), lemma(Noun, Lemma),
            level_name(Lemma), not(Amount -conj-> _), not(cap(Amount)),
            first((   marker(Verb, Noun, to), change_of(Verb, _)
                  ;   Verb -obj-> Noun, lemma(Verb, Reaching), attaining_verb(Reaching)
                  )),
            eventive(Verb), amount_meaning(x(Noun), Bound, Value, Dimension, Size), Event = e(Verb),
            (   not(Verb -obj-> _), Verb -nsubj-> Subject, Lemma in [high, low, peak, level, record]
            then Was = and([p(verb(total), [Event]), p(role(arg0), [Event, x(Subject)]),
                            p(role(arg1), [Event, x(Noun)])])
            else Was = true
            )
    add     says(clause(Verb), convey(and([Size, Was]), true)).

% "was $5m in May, up 12%": it rose in May.
rule told_change_shares_the_time
    example "Revenue was $5 million in May, up 12%"
    match   told_change(Change, _), Bearer -acl-> Change,
            first((Verb -[nsubj, obj]-> Bearer, Verb \= Change)), eventive(Verb),
            not(time_of(Change, during, _)), time_links(Verb, shared, e(Change), Links),
            Links \= and([])
    add     says(clause(Change), convey(Links, true)).

pattern any_level(Verb, Bearer, Amount, Tense, Time)
    match   (   level(Verb, Bearer, Amount, Tense, Time)
            ;   amount(Amount, _, _, number), not(level(_, _, Amount, _, _)),
                first((gives_value(Verb, Amount) ; change_part(Verb, to, Amount))),
                not(has_modal(Verb)), what_changes(Verb, Bearer), clause_tense(Verb, Tense),
                not((Verb -obl-> Noun, not(amount(Noun, _, _, _)), not(time_of(Verb, during, Noun)),
                     not(period_noun(Noun)))),
                Time = shared
            ).

pattern group_of_amount(Amount, Quantifier)
    match   amount(Amount, Bound, Value, number), {integer(Value), Value > 1},
            not(Amount -conj-> _),
            not(Bound in [at_most, fewer_than, with(_)]),
            (Bound = exactly then Plain = plain else Plain = Bound),
            bounded(Plain, Value, Quantifier).

% Where the number of cooks is 40, there are 40 cooks.
rule number_of_things
    example "The number of cooks at the hotel was 40"
    match   lemma(Number, number), marker(Number, Things, of), plural_noun(Things),
            not(Things -[conj, nummod]-> _), not(Number -acl-> _),
            not((Number -amod-> Word, not(lemma(Word, [total, overall])))),
            any_level(Verb, Number, Amount, Tense, Time), group_of_amount(Amount, Quantifier),
            Group = x(counted(Amount, Tense)), time_links(Verb, Time, Group, Links),
            not((Links = and([]), dated_start(Verb))),
            all(over(argument(Owner), Had),
                (   Head in [Things, Number], marker(Head, Owner, Place), Owner \= Things,
                    Place in [at, in, of], referential(Owner),
                    not(date(Owner, _)),
                    Event = e(counted(Amount, Tense)), time_links(Verb, Time, Event, When),
                    verb_event(have, Event, Tense, [role(arg0)-x(Owner), role(arg1)-Group],
                               quant(a, Event, Described, true)),
                    Had = and([p(prep(Place), [Group, x(Owner)]), quant(a, Event, Described, When)])
                ),
                Owners)
    add     says(clause(Verb),
                 convey(quant(Quantifier, Group,
                              with(x(Things), Group, meaning(description(Things))),
                              and([Links|Owners])),
                        true)).

rule toll_of_deaths
    example "The death toll from the flood has risen to 87"
    match   lemma(Toll, toll), Toll -compound-> Death, lemma(Death, death),
            not(Toll -amod-> _), any_level(Verb, Toll, Amount, Tense, _), Tense \= future,
            not(dated_start(Verb)), group_of_amount(Amount, Quantifier), Dead = x(dead(Toll)),
            Dying = e(dead(Toll)), Killing = e(killed(Toll)),
            all(Cause, (marker(Toll, Cause, Word), Word in [from, in, of], referential(Cause),
                        not(date(Cause, _)), not(in_phrase(Verb, Cause))),
                Causes),
            all(over(argument(Cause),
                     and([p(prep(in), [Dying, x(Cause)]), p(prep(in), [Killing, x(Cause)]),
                          p(role(arg0), [Killing, x(Cause)])])),
                Cause in Causes, Links),
            Meaning = quant(a, Dying, and([p(verb(die), [Dying]), p(tense(past), [Dying]),
                                           p(role(arg0), [Dying, Dead])]),
                            quant(a, Killing,
                                  and([p(verb(kill), [Killing]), p(tense(past), [Killing]),
                                       p(role(arg1), [Killing, Dead])]),
                                  and(Links)))
    add     says(clause(Verb),
                 convey(quant(Quantifier, Dead, p(noun(people), [Dead]), Meaning), true)).

% "A crowd of 500 watched" is "500 people watched".
rule gathering_of_so_many
    example "A crowd of 500 watched the match"
    match   amount(Amount, _, _, number), marker(Noun, Amount, of), lemma(Noun, Lemma),
            gathering_noun(Lemma), tag(Noun, nn), quantifier(Noun, a), _ -[nsubj, obj]-> Noun,
            group_of_amount(Amount, Quantifier), People = x(people(Noun))
    add     operator(phrase(Noun), 11,
                     convey(quant(Quantifier, People, p(noun(people), [People]),
                                  with(x(Noun), People, scope)),
                            scope)).

pattern bears_a_value(Noun)
    match   first((   Verb -nsubj-> Noun,
                      (gives_value(Verb, _) ; change_part(Verb, _, _) ; multiplies(Verb, _, _, _)
                      ; Verb -[obj, obl]-> Amount, amount(Amount, _, _, _), lemma(Verb, Lemma),
                        (attaining_verb(Lemma) ; reaching_verb(Lemma)))
                  )).

% "The unemployment rate was 4%" and "unemployment was 4%"; so with "her cholesterol level".
rule rate_is_its_thing
    example "The unemployment rate was 4%"
    match   lemma(Noun, [rate, level, count]), first(amount(_, _, _, _)), bears_a_value(Noun),
            all(Word, Noun -compound-> Word, [Thing]), lemma(Thing, Kind),
            (lemma(Noun, rate) then level_noun(Kind) else lemma(Noun, level)),
            (Noun -amod-> _ then Whole = true else Whole = p(as_a_whole, [x(Noun)]))
    add     says(description(Noun), convey(and([p(noun(Kind), [x(Noun)]), Whole]), true)).

rule thing_is_its_rate
    example "Unemployment was 4%"
    match   amount(_, _, _, percent), lemma(Noun, Kind), level_noun(Kind), bears_a_value(Noun)
    add     says(description(Noun),
                 convey(and([p(noun(rate), [x(Noun)]), p(modifier(Kind), [x(Noun)])]), true)).

rule total_at_a_firm
    example "Profit at the bank rose to $5 million"
    match   first(amount(_, _, _, _)), marker(Noun, Firm, at), lemma(Noun, Lemma),
            total_noun(Lemma),
            referential(Firm), not(date(Firm, _)), bears_a_value(Noun)
    add     says(description(Noun),
                 convey(over(argument(Firm), p(prep(of), [x(Noun), x(Firm)])), true)).

% What ranges from $5 to $9 has a member at each end, and none outside them.
rule range_of_values
    example "The fees range from $5 to $9"
    match   lemma(Verb, [range, vary]), first(Verb -nsubj-> Things), plural_noun(Things),
            not(in_phrase(Verb, Things)), marker(_, First, from), marker(_, Last, to),
            amount(First, exactly, Low, Dimension),
            amount(Last, exactly, High, Dimension), {Low < High}, not(Verb -advmod-> _),
            not(has_modal(Verb)), not((marker(Verb, Respect, in), Respect before First)),
            clause_tense(Verb, Tense), Member = x(member(Things)), Value = x(value(Things)),
            Kind = with(x(Things), Member, meaning(description(Things))),
            verb_event(total, e(value(Things)), Tense, [role(arg0)-Member, role(arg1)-Value], Is),
            Has = or([Is, at(Tense, p(prep(of), [Member, Value]))]),
            amount_meaning(Value, at_least, Low, Dimension, Above),
            amount_meaning(Value, at_most, High, Dimension, Below),
            {dimension_name(Dimension, Name)},
            (Dimension = number then Unit = true else Unit = p(amount(Name), [Value])),
            all(quant(a, Member, Kind, quant(a, Value, Exact, Is)),
                (End in [Low, High], amount_meaning(Value, exactly, End, Dimension, Exact)), Ends),
            Within = quant(every, Member, Kind,
                           quant(every, Value, and([Unit, Has]), and([Above, Below])))
    add     operator(clause(Verb), -6, convey(and([Within|Ends]), scope)).

% A range of ages is that of each of them.
rule range_of_ages_holds_of_each
    example "The patients were aged 45 to 70"
    match   measured(Word, from(Share), Amount), graded(Word, age, _), Word -nsubj-> Things,
            quantifier(Things, the(plural)), not(in_phrase(Word, Things)),
            not(Word -advmod:neg-> _), not(has_modal(Word)),
            tense_around(Word, Tense), Member = x(member(Things)), degree(age, Member, Age),
            {bounded_degree(from(Share), Age, Amount, Within)}
    add     says(clause(Word),
                 convey(quant(every, Member, with(x(Things), Member, meaning(description(Things))),
                              at(Tense, Within)),
                        true)).

% Who scored 72 scored at least 50.
rule value_of_a_bare_number
    example "Ann scored 72"
    match   numeral_value(Numeral, Value), quantifier(Numeral, constant(Value)),
            Verb -[obj, obl]-> Numeral, eventive(Verb), not(year_figure(Numeral)),
            amount_meaning(x(Numeral), exactly, Value, number, Size)
    add     says(clause(Verb), convey(Size, true)).
