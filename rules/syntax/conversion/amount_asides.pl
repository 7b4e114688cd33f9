% What follows an amount and says more of it: "each", "twice a day", "up 5%", "from the office".

:- use_module(afazio(meaning/measures)).

pattern each_after(Amount, Each)
    match   form(Each, [each, apiece]), Last next Each, phrase_word(Amount, Last),
            not((Each next Next, Next is [noun, adj, num])), not(Each -_-> _).

% "The men paid $5 each" is "the men each paid $5".
rule each_after_object
    example "The men paid $5 each"
    match   first(form(_, [each, apiece])), Verb -obj-> Amount, numbered_phrase(Amount),
            Verb -nsubj-> Subject, first((plural_noun(Subject) ; Subject -conj-> _
                                         ; form(Subject, [they, we]))),
            each_after(Amount, Each), not(floated(Each)), first(Head -Relation-> Each)
    delete  Head -Relation-> Each
    add     Subject -appos-> Each, floated(Each), form(Each, each), lemma(Each, each).

% priced_each(Amount, Things): "bought four pens at $3 each".
fact floated(node), priced_each(node, node).

rule price_of_each
    example "Ann bought four pens at $3 each"
    match   first(form(_, [each, apiece])), unit_of(Amount, Numeral, Unit),
            preposition_of(Amount, Preposition), Preposition in [at, for],
            each_after(Amount, Each), not(floated(Each)), first(Head -Relation-> Each),
            first((Verb -obj-> Things, in_phrase(Amount, Verb), Things before Amount))
    delete  Head -Relation-> Each, unit_of(Amount, Numeral, Unit)
    add     Numeral -fixed-> Each, floated(Each), unit_of(Amount, Numeral, Unit/piece),
            priced_each(Amount, Things).

% repeated(Noun, Times, Period): "500 mg twice a day".
fact repeated(node, term, term), repeating_words(node, node, node).

pattern times_in_period(First, Last, Times, Period)
    match   form(First, Form),
            first((   (Form = once, Times = 1 ; multiplier(Form, Times), Form \= half), End = First
                  ;   figure(First, Times, plain, _), First next End, form(End, times)
                  )),
            End next Next,
            first((   lemma(Next, Adverb), rate_adverb(Adverb, Period), Last = Next
                  ;   form(Next, [a, an, per, each, every]), Next next Last, lemma(Last, Period),
                      rate_period(Period, _)
                  )).

rule amount_repeated_in_period
    example "Ann takes 500 mg of aspirin twice a day"
    match   first(form(_, [once, twice, times])), times_in_period(First, Last, Times, Period),
            all(Each, (numeral_under(Each, Own), Own before First), Nouns), {last(Nouns, Noun)},
            not(repeated(Noun, _, _)),
            not((Verb is verb, Noun before Verb, Verb before First)), numeral_under(Noun, Numeral),
            not((between_words(First, Last, Word), Word -Relation-> Other, Relation \= punct,
                 outside_words(First, Last, Other)))
    add     repeated(Noun, Times, Period), repeating_words(Numeral, First, Last).

rule words_of_repetition
    example "Ann takes 500 mg of aspirin twice a day"
    match   repeating_words(Numeral, First, Last), between_words(First, Last, Word),
            first(Head -Relation-> Word), Relation \= fixed
    delete  Head -Relation-> Word, figure(Word, _, _, _), rate_of_count(Word, _)
    add     Numeral -fixed-> Word.

% "1,500 jobs, or 4% of the staff" says one thing twice.
rule amount_in_other_words
    example "Acme cut 1,500 jobs, or 4% of its staff"
    match   form(Or, or), Comma next Or, form(Comma, ','), Later -cc-> Or, unit_of(Later, _, Unit),
            First -conj-> Later, numeral_under(First, _), not(unit_of(First, _, Unit)),
            all(Each, First -conj-> Each, [_])
    add     lemma(Or, and).

% "5 km (3 miles)" gives two figures, which are seldom quite equal.
rule amount_in_other_units
    example "Ann ran 5 km (3 miles)"
    match   unit_of(Later, _, _), First -[appos, parataxis, compound, nmod:unmarked]-> Later,
            unit_of(First, _, _), First before Later, not(Later -case-> _),
            not((Head -_-> First, Head is adj)), first(First -Relation-> Later)
    delete  First -Relation-> Later
    add     First -conj-> Later.

pattern amount_after(Word, Amount)
    match   Word next Next, (form(Next, [by, from]) then Next next Start else Start = Next),
            unit_of(Amount, _, _), Word before Amount, first(in_phrase(Start, Amount)).

pattern bearer_before(Word, Bearer)
    match   all(Value, (value_phrase(Value), Value before Word), Values), {last(Values, Amount)},
            first((   marker(Bearer, Amount, of)
                  ;   Bearer -nmod-> Amount, preposition_of(Amount, of)
                  ;   Verb -[obj, obl]-> Amount, Verb -nsubj-> Bearer,
                      first((change_of(Verb, _) ; lemma(Verb, Lemma), sizing_word(Lemma, at)))
                  ;   Amount -cop-> _, Amount -nsubj-> Bearer
                  )).

% "Sales were $5m, up 12%" says that they increased.
rule change_after_value
    example "Revenue was $5 million, up 12% from 2020"
    match   form(Word, Form), Form-Verb in [up-increase, down-decrease], Comma next Word,
            form(Comma, [',', '(']), amount_after(Word, Amount), bearer_before(Word, Bearer),
            first(Head -Relation-> Word), first(Above -Link-> Amount),
            not(dominates(Amount, Word)), not(dominates(Word, Bearer))
    delete  Head -Relation-> Word, Above -Link-> Amount
    add     Bearer -acl-> Word, Word -obl-> Amount, lemma(Word, Verb), pos(Word, verb),
            tag(Word, vbg), told_change(Word, Amount).

rule change_as_predicate
    example "Revenue was up 12%"
    match   form(Word, Form), Form-Verb in [up-increase, down-decrease], Be next Word,
            lemma(Be, be), tag(Be, Tag), Word -cop-> Be, amount_after(Word, Amount),
            first(Above -Link-> Amount)
    delete  Word -cop-> Be, Above -Link-> Amount
    add     Word -fixed-> Be, Word -obl-> Amount, lemma(Word, Verb), pos(Word, verb),
            tag(Word, Tag), told_change(Word, Amount).

fact told_change(node, node).

rule size_of_told_change
    example "Revenue was up 12%"
    match   told_change(Verb, Amount), not(Amount -case-> _)
    add     marker(Verb, Amount, by).

% "a deal worth $5m" is a deal of $5m, and "is worth $5m" is "is $5m".
rule worth_of_noun
    example "Acme signed a deal worth $5 million"
    match   form(Worth, worth), Noun -amod-> Worth, Noun before Worth, Worth -Relation-> Amount,
            unit_of(Amount, _, _), not(Amount -case-> _), Relation \= fixed,
            not((Worth -_-> Other, Other \= Amount, not(Worth -[obl, punct]-> Other)))
    delete  Noun -amod-> Worth, Worth -Relation-> Amount
    add     Noun -nmod-> Amount, Amount -fixed-> Worth, marker(Noun, Amount, of).

rule phrase_after_worth
    example "Ann signed a contract worth $5 million with Acme"
    match   form(Worth, worth), Amount -fixed-> Worth, Noun -nmod-> Amount, Worth -Relation-> Other,
            (Relation = punct then Link = punct else Link = nmod)
    delete  Worth -Relation-> Other
    add     Noun -Link-> Other.

rule worth_as_predicate
    example "The deal is worth $5 million"
    match   form(Worth, worth), Worth -cop-> _, Worth -[obl, obj]-> Amount, unit_of(Amount, _, _),
            not(Amount -case-> _)
    add     supplants(Amount, Worth, fixed).

pattern is_a_length(Amount)
    match   unit_of(Amount, _, Unit), {unit_size(Unit, _, Base)}, Base = metre.

% How far from the office Ann lives is a matter of her living, and no trait of the office.
rule distance_before_place
    example "Ann lives three miles from the office"
    match   is_a_length(Amount), Amount next From, form(From, from), Place -case-> From,
            not(Amount -case-> _), Place -Relation-> Amount, Verb -obl-> Place, Verb is verb
    delete  Place -Relation-> Amount
    add     Verb -obl-> Amount, marker(Verb, Amount, away).

rule place_within_distance
    example "Ann lives within five miles of the office"
    match   is_a_length(Amount), Amount -case-> Within, lemma(Within, within), Verb -obl-> Amount,
            Amount -nmod-> Place, Place -case-> Of, lemma(Of, of), unit_of(Amount, Numeral, _),
            figure(Numeral, Value, plain, Rounding)
    delete  Amount -nmod-> Place, figure(Numeral, Value, plain, Rounding)
    add     Verb -obl-> Place, lemma(Of, from), lemma(Within, away),
            figure(Numeral, Value, at_most, Rounding).

% "higher in Spain than in Italy": rival_phrase(Italy, Spain).
fact rival_phrase(node, node).

rule phrase_as_standard
    example "Prices are higher in Spain than in Italy"
    match   form(Than, [than, 'as']), Than next Repeated, Standard -case-> Than,
            Standard -case-> Repeated, lemma(Repeated, Preposition),
            all(Noun, (Noun -case-> Case, Case before Than, lemma(Case, Preposition)), Nouns),
            {last(Nouns, Phrase)}, first(Head -obl-> Phrase ; Head -nmod-> Phrase),
            first(Above -Relation-> Standard), not(dominates(Standard, Head))
    delete  Standard -case-> Repeated, Above -Relation-> Standard
    add     Than -dep-> Repeated, Head -obl-> Standard, rival_phrase(Standard, Phrase).

% "won more seats in Leeds than in York" compares two winnings, and not two kinds of seat.
rule rival_phrases_belong_to_verb
    example "Ann won more seats in Leeds than in York"
    match   rival_phrase(Standard, Phrase), Noun -nmod-> Phrase, Verb -[obj, nsubj]-> Noun,
            Verb is verb
    delete  Noun -nmod-> Phrase, Noun -obl-> Standard
    add     Verb -obl-> Phrase, Verb -obl-> Standard.
