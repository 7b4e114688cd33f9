% "Higher in Spain than in Italy" compares one thing's degrees in two circumstances.

rule repeated_preposition_of_standard
    example "Prices are higher in Spain than in Italy"
    match   rival_phrase(Standard, _), compared(_, _, thing(Standard)), Standard -case-> Than,
            Than -dep-> Repeated
    add     used(Repeated).

rule circumstance_of_degree
    example "Prices are higher in Spain than in Italy"
    match   rival_phrase(Standard, Phrase), compared(Word, _, thing(Standard)), Word -cop-> _,
            marker(Head, Phrase, Preposition), first(Head -Relation-> Phrase),
            first(Phrase -case-> Case),
            graded(Word, Scale, _), Name = degree_in(Scale, Preposition),
            order_meaning(Word, f(real, Name, [x(Word), x(Phrase)]),
                          f(real, Name, [x(Word), x(Standard)]), Order)
    delete  marker(Head, Phrase, Preposition), Head -Relation-> Phrase
    add     Word -dep-> Phrase, used(Phrase), used(Case), compared_in_two(Word),
            says(description(Word), over(argument(Phrase), over(argument(Standard), Order))).

fact compared_in_two(node).

% The date is to vary, so it can't be written into the clause.
rule date_beside_standard
    example "Ann sold more cars in May than in June"
    match   rival_phrase(Standard, Phrase), compared(_, _, thing(Standard)), date(Phrase, _),
            marker(Verb, Phrase, Preposition), eventive(Verb), Verb -Relation-> Phrase,
            time_preposition(Preposition, Time), first(Phrase -case-> Case)
    delete  marker(Verb, Phrase, Preposition), Verb -Relation-> Phrase
    add     Verb -dep-> Phrase, used(Phrase), used(Case),
            says(clause(Verb), p(when(Time), [e(Verb), x(Phrase)])),
            operator(clause(Verb), Phrase, over(argument(Phrase), scope)).

rule bare_date_beside_standard
    example "Ann sold more cars this year than last year"
    match   rival_phrase(Standard, Phrase), compared(_, _, thing(Standard)), date(Phrase, _),
            Verb -obl:unmarked-> Phrase, eventive(Verb)
    delete  Verb -obl:unmarked-> Phrase, marker(Verb, Phrase, _)
    add     Verb -dep-> Phrase, used(Phrase),
            says(clause(Verb), p(when(during), [e(Verb), x(Phrase)])),
            operator(clause(Verb), Phrase, over(argument(Phrase), scope)).

rule bare_subject_of_compared_value
    example "Revenue was higher in 2021 than in 2020"
    match   compared_in_two(Word), Word -nsubj-> Noun, Noun is noun, not(quantifier(Noun, _)),
            not(Noun -[det, nummod, nmod:poss, conj]-> _), tense_around(Word, past),
            noun_number(Noun, Number)
    add     quantifier(Noun, the(Number)).
