% Amounts that a clause gives only by multiplying or dividing. Each is conveyed as another event
% like the clause's own, with the computed amount for its object.

:- use_module(afazio(meaning/amounts/changed_amounts)).
:- use_module(afazio(meaning/calendar)).
:- use_module(afazio(meaning/measures)).

% So many of Unit, which is `number` for things that are counted.
pattern stated_quantity(Noun, Count, Unit)
    match   numeral_under(Noun, Numeral), figure(Numeral, Count, Bound, _), Bound in [plain, total],
            not(Numeral -advmod-> _), not(Noun -conj-> _), not(_ -conj-> Noun),
            first((   unit_of(Noun, _, Unit)
                  ;   rate_of_count(Numeral, Period), Unit = number/Period
                  ;   Unit = number
                  )).

pattern adds_up(Unit)
    match   {unit_size(Unit, _, Size)}, (Size = Base/_ then true else Base = Size),
            not(intensive(Base)).

% What the amount is of: the noun itself if it is counted, or else what follows "of".
pattern stuff_of(Noun, Thing, Meaning)
    match   all(p(noun(Kind), [Thing]),
                (   (   Stuff = Noun, (not(unit_of(Noun, _, _)) ; substance(Noun))
                    ;   unit_of(Noun, _, _), marker(Noun, Stuff, of), Stuff is noun
                    ),
                    noun_lemma(Stuff, Kind)
                ),
                Atoms),
            Meaning = and(Atoms).

pattern event_with_amount(Verb, Object, Thing, Kind, Count, Unit, Extra, Meaning)
    match   {amount_value(Count, Unit, Value, Dimension)},
            amount_meaning(Thing, exactly, Value, Dimension, Amount), event_conditions(Verb, All),
            all(Condition,
                (Condition in All, not(Condition in [p(apiece, _), p(lasts(_, _, _), _)])),
                Conditions),
            Event = with(x(Object), Thing, and([Extra|Conditions])),
            Meaning = convey(quant(a, Thing, and([Kind, Amount]), quant(a, e(Verb), Event, true)),
                             true).

pattern plain_event(Verb, Object)
    match   Verb -obj-> Object, not(enhanced(Verb, Object)), eventive(Verb),
            not(embeds(Verb, _, _, _, _)), not(gives_value(Verb, _)).

% "in six games", "in three hours".
pattern spread_over(Verb, Object, Parts, Basis)
    match   first((   measures_time(Verb, lasts, length(at_most, Parts, Basis)), has_an_end(Verb)
                  ;   (Head = Verb ; Head = Object), marker(Head, Noun, Preposition),
                      Preposition in [in, over, across, from], stated_quantity(Noun, Parts, Own),
                      (   Own = number
                      then lemma(Noun, Lemma), rate_basis(Lemma, Basis)
                      else Preposition \= from, time_unit(_, Own), Basis = Own
                      )
                  )),
            {Parts > 1}.

rule average_over_parts
    example "Ann scored 120 points in six games"
    match   first(figure(_, _, _, _)), plain_event(Verb, Object), clause_tense(Verb, past),
            stated_quantity(Object, Total, Unit), Unit \= _/_, adds_up(Unit),
            not(says(clause(Verb), p(apiece, _))), spread_over(Verb, Object, Parts, Basis),
            {Each is Total rdiv Parts}, Rate = x(rate(Object)), stuff_of(Object, Rate, Kind),
            all(over(argument(Venue), p(prep(Preposition), [e(Verb), x(Venue)])),
                (   marker(Games, Venue, Preposition), lemma(Games, Basis), referential(Venue),
                    Preposition in [at, in, during, for]
                ),
                Venues),
            event_with_amount(Verb, Object, Rate, Kind, Each, Unit/Basis,
                              and([p(verb(average), [e(Verb)])|Venues]), Meaning)
    add     says(clause(Verb), Meaning).

% A dose goes on all week. Pay and work do not.
pattern periods_in(Count, Length, Unit, Period, Periods)
    match   {unit_ratio(Length, Period, Ratio), Periods is Count * Ratio},
            first((   Ratio = 1
                  ;   Period = month
                  ;   Period = day, {unit_size(Unit, _, Base)}, Base in [gram, litre]
                  )).

rule rate_over_time
    example "Ann earned $20 a day for five days"
    match   measures_time(Verb, lasts, length(plain, Count, Length)), plain_event(Verb, Object),
            stated_quantity(Object, Each, Own),
            (   repeated(Object, Times, Period)
            then Unit = Own
            else Own = Unit/Period, Times = 1
            ),
            adds_up(Unit), periods_in(Count, Length, Unit, Period, Periods),
            {Total is Each * Times * Periods}, Sum = x(total(Object)), stuff_of(Object, Sum, Kind),
            event_with_amount(Verb, Object, Sum, Kind, Total, Unit, true, Meaning)
    add     says(clause(Verb), Meaning).

% "two 20 mg tablets", "three bags of 5 kg", "12 boxes of 24 bottles".
pattern holders_of(Holder, Amount, Holders, Per)
    match   marker(Holder, Amount, of), not(unit_of(Holder, _, _)),
            not((Amount -fixed-> Worth, form(Worth, worth))), not(Amount -[det, nmod:poss]-> _),
            first((   stated_quantity(Holder, Holders, Per)
                  ;   Holder -det-> Article, lemma(Article, [a, an]), Holders-Per = 1-number
                  )).

rule contents_of_holders
    example "Ann took two 20 mg tablets"
    match   first(figure(_, _, _, _)), plain_event(Verb, Holder),
            holders_of(Holder, Amount, Holders, Per), stated_quantity(Amount, Each, Own),
            not((numeral_under(Amount, Numeral), figure(Numeral, _, total, _))),
            {unit_size(Own, _, Size)}, (Size = Base/_ then true else Base = Size),
            first((   Base in [gram, litre]
                  ;   Holders \= 1, (Base in [number, second] ; currency(Base))
                  )),
            (   Per = number/Period
            then Times-Unit = 1-(Own/Period)
            else (   (Repeated = Holder ; Repeated = Amount), repeated(Repeated, Often, Period)
                 then Times-Unit in [Often-(Own/Period), 1-Own]
                 else Times-Unit = 1-Own
                 )
            ),
            {Total is Each * Holders * Times}, Sum = x(total(Holder, Times)),
            all(with(x(Stuff), Sum, meaning(description(Stuff))),
                (marker(Holder, Stuff, of), Stuff is noun, not(numeral_under(Stuff, _))), Stuffs),
            stuff_of(Amount, Sum, Kind),
            event_with_amount(Verb, Holder, Sum, and([Kind|Stuffs]), Total, Unit, true, Meaning)
    add     says(clause(Verb), Meaning).

% What each member has or does is apart from the others': they may all have seen the same films.
pattern shared_out(Verb, Object, Each, Unit)
    match   stated_quantity(Object, Each, Unit), adds_up(Unit),
            first((   unit_of(Object, _, _), {unit_size(Unit, _, Base)},
                      not(Base in [second, month])
                  ;   lemma(Verb, Lemma), (stock_verb(Lemma, _) ; tallying_verb(Lemma))
                  )).

rule shares_of_members
    example "The three cooks each earned $20"
    match   says(clause(Verb), p(apiece, _)), plain_event(Verb, Object), Verb -nsubj-> Group,
            quantifier(Group, group(_, exactly, Size)), {integer(Size)},
            shared_out(Verb, Object, Each, Unit),
            {Total is Each * Size}, Sum = x(total(Object)), stuff_of(Object, Sum, Kind),
            event_with_amount(Verb, Object, Sum, Kind, Total, Unit, p(in_total, [e(Verb)]), Meaning)
    add     says(clause(Verb), Meaning).

% The mark counts only beside a text that gives each member's share: see library(figure_readings).
rule total_of_members
    example "The cooks earned $60 in total"
    match   says(referent(Object), traits(_, [total=stated])), plain_event(Verb, Object),
            Verb -nsubj-> Group, plural_noun(Group), not(floats(_, Group))
    add     says(clause(Verb), p(in_total, [e(Verb)])).

% Who reported a loss of $5 lost $5.
rule result_is_brought_about
    example "Acme reported a loss of $5 million"
    match   amount(Amount, _, _, Dimension), currency(Dimension), marker(Noun, Amount, of),
            lemma(Noun, Lemma), result_noun(Lemma, Deed), plain_event(Verb, Noun),
            lemma(Verb, Stating), first((stating_verb(Stating) ; Stating in [make, suffer])),
            Stating \= Deed, clause_tense(Verb, past), first(Verb -nsubj-> Owner),
            not(Noun -nmod:poss-> _), not((Noun -[amod, compound]-> Word, not(lemma(Word, net)))),
            Event = e(result(Verb, Deed)),
            all(over(argument(Period), p(Link, [Event, x(Period)])),
                (   Head in [Noun, Verb], marker(Head, Period, Preposition),
                    Preposition in [for, in],
                    first((date(Period, _) ; time_noun(Period) ; period_noun(Period))),
                    referential(Period),
                    (date(Period, _) then Link = when(during) else Link = prep(in))
                ),
                Periods),
            verb_event(Deed, Event, past, [role(arg0)-x(Owner)], quant(a, Event, Described, true)),
            Object = over(argument(Amount), p(role(arg1), [Event, x(Amount)]))
    add     says(clause(Verb), convey(quant(a, Event, Described, and([Object|Periods])), true)).

% Whose weight fell by two kilos lost two kilos.
rule change_of_weight
    example "Ann's weight fell from 70 kg to 68 kg"
    match   lemma(Weight, weight), Verb -nsubj-> Weight, change_of(Verb, Change),
            Weight -nmod:poss-> Owner, referential(Owner), clause_tense(Verb, Tense),
            all(known(Part, Value, Dimension), known_part(Verb, Part, Value, Dimension), Known),
            first((   known(by, Size, gram) in Known
                  ;   {implied_change(Change, Known, Implied)}, known(by, Size, gram) in Implied
                  )),
            Change-Deed in [down-lose, up-gain], Event = e(result(Verb, Deed)),
            Mass = x(change(Verb, weight)), amount_meaning(Mass, exactly, Size, gram, Amount),
            verb_event(Deed, Event, Tense, [role(arg0)-x(Owner), role(arg1)-Mass], Happened),
            Lost = quant(a, Mass, and([Amount, p(noun(weight), [Mass])]), Happened)
    add     says(clause(Verb), convey(over(argument(Owner), Lost), true)).

% Where there was a 12% rise in sales, sales rose by 12%.
rule noun_of_change_happens
    example "Acme posted a 12% increase in sales"
    match   amount(Amount, _, _, _), marker(Noun, Amount, of), lemma(Noun, Lemma),
            change_noun(Lemma, Change), first((marker(Noun, Thing, in) ; marker(Verb, Thing, in))),
            not(date(Thing, _)), Thing is noun, not(time_noun(Thing)), Noun before Thing,
            first((   Verb -obj-> Noun, lemma(Verb, Stating),
                      (stating_verb(Stating) ; witnessing_verb(Stating))
                  ;   there_is(Verb, Noun)
                  )),
            clause_tense(Verb, past), not(Noun -amod-> _), direction_verb(Change, Plain),
            Event = e(result(Verb, Plain)),
            all(p(verb(Each), [Event]), (Each = Plain ; plain_change(Each, Plain)), Verbs),
            Happened = and([p(tense(past), [Event]), p(role(arg1), [Event, x(Thing)]),
                            p(prep(by), [Event, x(Amount)]), p(mentioned(plural), [x(Thing)])
                           |Verbs])
    add     says(clause(Verb),
                 convey(over(argument(Thing), over(argument(Amount),
                                                   quant(a, Event, Happened, true))),
                        true)).

% "Each of the four children got three sweets."
rule shares_of_counted_whole
    example "Each of the four children got three sweets"
    match   lemma(Each, each), marker(Each, Group, of), Verb -nsubj-> Each,
            quantifier(Group, group(_, exactly, Size)), {integer(Size)},
            plain_event(Verb, Object), not(Verb -advmod-> _),
            shared_out(Verb, Object, Count, Unit), not(has_modal(Verb)), proposition(Verb, Lemma),
            participant(Verb, Role, Each), clause_tense(Verb, Tense), Sum = x(total(Object)),
            {Total is Count * Size, amount_value(Total, Unit, Value, Dimension)},
            amount_meaning(Sum, exactly, Value, Dimension, Amount), stuff_of(Object, Sum, Kind),
            participant(Verb, Place, Object),
            verb_event(Lemma, e(total(Verb)), Tense, [role(Role)-x(Group), role(Place)-Sum], Got)
    add     operator(clause(Verb), 0.01,
                     convey(over(argument(Group), quant(a, Sum, and([Kind, Amount]), Got)), scope)).

rule distance_at_a_speed
    example "The train travelled at 60 miles per hour for three hours"
    match   measures_time(Verb, lasts, length(plain, Count, Unit)), marker(Verb, Speed, at),
            amount(Speed, exactly, Rate, metre/second), not(Verb -obj-> _), eventive(Verb),
            {unit_size(Unit, Seconds, Base), Base == second, Total is Rate * Count * Seconds},
            Way = x(total(Speed)), amount_meaning(Way, exactly, Total, metre, Distance)
    add     says(clause(Verb), convey(quant(a, Way, Distance, p(role(arg1), [e(Verb), Way])),
                                      true)).

% Who bought 8 kg at $7 a kilo paid $56.
rule price_by_measure
    example "Ann bought 8 kg of grapes at $7 per kg"
    match   amount(Price, exactly, Each, Currency/Base), {atom(Currency)}, currency(Currency),
            bought(Verb, Buyer, Things), amount(Things, exactly, Size, Base),
            not(Things -conj-> _), Things before Price, in_phrase(Price, Verb),
            {Total is Each * Size}, Sum = x(price(Things)),
            amount_meaning(Sum, exactly, Total, Currency, Amount),
            paid_for(Buyer, Things, Sum, Paid)
    add     says(clause(Verb), convey(quant(a, Sum, Amount, Paid), true)).

% "has 7 boxes, and each box holds 8 pens": the one count of boxes is that of "each box".
rule contents_of_each
    example "Ann has 7 boxes and each box holds 8 pens"
    match   form(Each, [each, every]), Holder -det-> Each, Holding -nsubj-> Holder,
            lemma(Holding, [have, hold, contain]), Holding -obj-> Contents,
            not(Holding -[advmod, obl]-> _), not(has_modal(Holding)), lemma(Holder, Kind),
            not(Holder -[amod, compound, nmod, acl]-> _), stated_quantity(Contents, Size, Unit),
            Unit \= _/_, adds_up(Unit),
            all(Noun, (lemma(Noun, Kind), Noun before Holder), [Holders]),
            stated_quantity(Holders, Count, number), First -conj-> Holding,
            conjoined(First, clause, and), not(First -advmod-> _), not(has_modal(First)),
            {Total is Count * Size}, Sum = x(total(Contents)), stuff_of(Contents, Sum, Stuff),
            first((   there_is(First, Holders), {amount_value(Total, Unit, Value, Dimension)},
                      amount_meaning(Sum, exactly, Value, Dimension, Amount),
                      Meaning = convey(quant(a, Sum, and([Stuff, Amount]), true), true)
                  ;   plain_event(First, Holders), lemma(First, Lemma), stock_verb(Lemma, _),
                      event_with_amount(First, Holders, Sum, Stuff, Total, Unit, true, Meaning)
                  ))
    add     says(clause(First), Meaning).
