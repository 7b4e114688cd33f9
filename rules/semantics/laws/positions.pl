% Places in an order, and the lists that say what is ordered. prolog/meaning/laws/orders.pl relates
% them.

pattern placement(Verb, Subject, Meaning)
    match   (   position(Verb, Place), Meaning = p(position(Place), [x(Subject)])
            ;   ordering(Verb, Other, Scale, End, Gap),
                (   Gap = any
                then Mine = f(real, degree(Scale), [x(Subject)]),
                     Theirs = f(real, degree(Scale), [x(Other)]),
                     (End = up then Order = less(Theirs, Mine) else Order = less(Mine, Theirs))
                else Order = p(position(apart(Scale, End, Gap)), [x(Subject), x(Other)])
                ),
                Meaning = over(argument(Other), Order)
            ).

rule other_of_ordering
    example "The cup is to the left of the jug"
    match   ordering(_, Other, _, _, _)
    add     used(Other).

rule being_placed
    example "The jug is the second from the right"
    match   position_words(Be, _, _), lemma(Be, be), not(predicated(Be)),
            first(Be -nsubj-> Subject), placement(Be, Subject, Meaning), clause_tense(Be, Tense)
    delete  eventive(Be), says(clause(Be), _)
    add     says(clause(Be), at(Tense, Meaning)), predicated(Be), described(Be).

% Whoever has a place in a contest has finished it, so a hypothesis claims only the place.
rule placed_by_verb
    example "Ann finished third"
    match   position_words(Verb, _, _), lemma(Verb, Lemma), placing_verb(Lemma, Kind), Lemma \= be,
            first(Verb -nsubj-> Subject), placement(Verb, Subject, Placed),
            (Kind = contest then Meaning = convey(scope, Placed)
             else Meaning = and([scope, Placed]))
    add     operator(clause(Verb), 999990, Meaning).

% A list that follows a numeral is complete.
rule member_of_list
    example "Ann, Bill and Carol ran"
    match   First -conj-> Last, Last -cc-> And, lemma(And, and), noun_head(First),
            all(Word, (Word = First ; First -conj-> Word, noun_head(Word)), Words),
            {length(Words, Count)},
            (   Noun -appos-> First, Noun -nummod-> Numeral, numeral_value(Numeral, Count)
            then Extent = whole
            else {Count > 2}, Extent = open
            ),
            Item in Words
    add     says(referent(Item), traits(x(Item), [listed=list(First, Count, Extent)])).

% "sells three fruits: plums, pears and figs": each item is a fruit, and is sold.
rule items_of_counted_noun
    example "The stall sells three fruits: plums, pears, and figs."
    match   list_opening(Noun, _, First), Noun -appos-> First, not(used(First)),
            first((there_is(_, Noun) ; Verb -obj-> Noun, not(Verb -[obl, advmod, aux]-> _))),
            operator(argument(Noun), 0, Counted),
            Item = with(x(Noun), x(First), and([meaning(description(Noun)), scope]))
    delete  operator(argument(Noun), 0, Counted)
    add     operator(argument(Noun), 0, and([Counted, over(argument(First), Item)])), used(First).
