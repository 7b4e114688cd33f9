% Ages that are given by a bare number.

:- use_module(afazio(meaning/measures)).

pattern years_of_age(Word, Bound, Amount)
    match   first((   unit_of(Word, Numeral, year), figure(Numeral, Years, _, _)
                  ;   numeral_value(Word, Years), not(form(Word, one))
                  )),
            {Years >= 0, Years < 130, amount_term(Years, year, age, Amount)},
            measure_bound(Word, exactly, Bound), not(Bound = with(_)).

rule age_without_unit
    example "Ann is 40"
    match   Numeral -cop-> _, Numeral -nsubj-> Subject, years_of_age(Numeral, Bound, Amount),
            not((Numeral -Relation-> _, Relation in [case, det, nmod, expl])),
            first((   gives_age(Numeral)
                  ;   of_a_person(Subject), not((plural_noun(Subject), Bound = exactly))
                  )),
            (measure_part(Numeral, Part), Part \= Numeral ; Numeral -cop-> Part)
    delete  noun_head(Numeral)
    add     measured(Numeral, Bound, Amount), graded(Numeral, age, up), described(Numeral),
            used(Part).

% Words are those that only say that the number is an age.
pattern age_phrase(Noun, Number, Words)
    match   (   Noun -appos-> Number, Number is num, Comma next Number, Comma is punct,
                (Noun is propn ; of_a_person(Noun)), Words = []
            ;   marker(Noun, Number, of), Number is num, has_bound(Number), of_a_person(Noun),
                Words = []
            ;   form(Aged, aged), Noun -[amod, acl]-> Aged, Noun before Aged,
                Aged -[obl, obj, nummod, advmod]-> Number, not(Number -case-> _), Words = [Aged]
            ).

rule age_of_noun
    example "Members under 18 pay nothing"
    match   first(figure(_, _, _, _)), age_phrase(Noun, Number, Words), noun_head(Noun),
            not(Number -[nmod, det]-> _), years_of_age(Number, Bound, Amount),
            degree(age, x(Noun), Age), {bounded_degree(Bound, Age, Amount, Meaning)},
            all(Part, (measure_part(Number, Part) ; Part in Words), Parts)
    add     says(description(Noun), Meaning), age_words(Number, Parts).

fact age_words(node, term).

rule word_of_bare_age
    example "Ann, 47, sang"
    match   age_words(_, Parts), Part in Parts, Head -Relation-> Part, Relation \= fixed
    delete  Head -Relation-> Part, marker(Head, Part, _), Part -nsubj-> _
    add     Head -fixed-> Part, measure_word(Part).
