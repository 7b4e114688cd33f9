% Measures, and what says how far apart the two sides of a comparison are.

:- use_module(afazio(meaning/measures)).
:- use_module(afazio(meaning/numerals)).

% gap(Word, Gap): difference(Bound, Amount), factor(Bound, Number), margin(wide | narrow, Name),
% or none for "no taller".
fact gap(node, term).

pattern unit_lemma(Word, Unit)
    match   first((form(Word, Unit), unit(Unit, _, _) ; lemma(Word, Unit))).

pattern measure_phrase(Word, Count, Unit)
    match   Word is [noun, propn, sym],
            (   unit_of(Word, Numeral, Found)
            then figure(Numeral, Count, _, _), Unit = Found
            else first((   Word -[nummod, compound]-> Numeral, numeral_value(Numeral, Count)
                       ;   Word -[det, nummod]-> Article, lemma(Article, [a, an]), unit_word(Word),
                           Count = 1
                       )),
                 unit_lemma(Word, Unit)
            ).

pattern bound_word(Word, Bound)
    match   lemma(Word, Lemma), first((numeral_bound(Lemma, Bound) ; approximation(Lemma, Bound))).

pattern measure_modifier(Word, Modifier)
    match   (Word -advmod-> Modifier ; Word -[nummod, det]-> Numeral, Numeral -advmod-> Modifier),
            bound_word(Modifier, _).

pattern measure_bound(Word, Default, Bound)
    match   first((   (Numeral = Word ; Word -nummod-> Numeral), figure(Numeral, _, Found, _),
                      not(Found in [plain, total])
                  ;   measure_modifier(Word, Modifier), bound_word(Modifier, Found)
                  ;   Found = Default
                  )),
            Bound = Found.

pattern measure_part(Word, Part)
    match   (   Part = Word
            ;   Word -[nummod, det, compound, amod]-> Part, lemma(Part, Lemma),
                not((figure(Part, _, _, _), unit_of(Word, Own, _), Own \= Part)),
                first((numeral_value(Part, _) ; Lemma in [a, an] ; fraction_word(Lemma, _)))
            ;   first(measure_modifier(Word, Part))
            ).

% What comes before the compared word, wherever among its neighbours the parser has hung it.
pattern degree_modifier(Word, Modifier)
    match   (Head = Word ; Word -[advmod, amod, det, obj]-> Head, part_of_degree(Head)),
            Head -[advmod, obl:unmarked, nmod:unmarked, det, nummod, amod, compound]-> Modifier,
            Modifier before Head, not(part_of_degree(Modifier)),
            first((   phrase_word(Modifier, Last), Last next Next, not(phrase_word(Modifier, Next)),
                      (Next = Word ; part_of_degree(Next) ; Next is punct)
                  )).

pattern measure_on(Word, Measure)
    match   Word -[obl:unmarked, nmod:unmarked, obj, advmod, compound]-> Measure,
            measure_phrase(Measure, _, _),
            not((Measure next Other, Other is [adj, adv, adp], Other \= Word, Other before Word,
                 Other next And, form(And, [and, ',']))).     % "85 km across and 5 km deep"

% Several measures add up: "six feet two inches tall".
rule measured_quality
    example "Ann is six feet tall"
    match   measure_on(Word, Measure), not(compared(Word, _, _)),
            first((   graded(Word, Scale, _)
                  ;   lemma(Word, Lemma), measurable(Lemma), form(Word, Lemma), Measure before Word,
                      gradable_place(Word), scale_of(Word, Lemma, Scale, _)
                  )),
            all(Each, measure_on(Word, Each), Measures), Measures = [Greatest|_],
            all(Term,
                (Each in Measures, measure_phrase(Each, Count, Unit),
                 {amount_term(Count, Unit, Scale, Term)}),
                Terms),
            (Terms = [Amount] then true else Amount = sum(Terms)),
            measure_bound(Greatest, exactly, Bound), measure_part(Measure, Part)
    add     measured(Word, Bound, Amount), graded(Word, Scale, up), described(Word), head(Word),
            part_of_degree(Part).

fact measured(node, term, term).

rule measure_in_one_word
    example "Ann is a ten-year-old girl"
    match   Word is adj, form(Word, Form),
            {atomic_list_concat([Figures, Written, Lemma], '-', Form)}, measurable(Lemma),
            first((number_word(Figures, Count) ; {figures_value(Figures, Count)})),
            gradable_place(Word),
            first((unit(Written, _, _), Unit = Written ; base_form(Written, noun, Unit))),
            scale_of(Word, Lemma, Scale, _), {amount_term(Count, Unit, Scale, Amount)}
    add     measured(Word, exactly, Amount), graded(Word, Scale, up), described(Word), head(Word).

% What is longer than an hour lasts longer.
rule length_in_time
    example "The meeting was longer than an hour"
    match   compared(Word, Sense, amount(times(Seconds, f(real, unit(second), [])))),
            graded(Word, Scale, Direction), Scale in [length, either(short)], not(manner_word(Word))
    delete  compared(Word, Sense, amount(times(Seconds, f(real, unit(second), [])))),
            graded(Word, Scale, Direction)
    add     compared(Word, Sense, amount(Seconds)), graded(Word, duration, Direction).

pattern factor_phrase(Word, Factor)
    match   first((   lemma(Word, Lemma), multiplier(Lemma, Written),
                      {Factor is rationalize(Written)}
                  ;   measure_phrase(Word, Factor, time)
                  )).

rule factor_of_comparison
    example "Ann is twice as old as Bill"
    match   compared(Word, Sense, _),
            first((degree_modifier(Word, Times), factor_phrase(Times, Factor))),
            Sense \= less, measure_bound(Times, plain, Bound), measure_part(Times, Part)
    unless  gap(Word, Other), Other \= factor(Bound, Factor)
    add     gap(Word, factor(Bound, Factor)), measure_word(Part).

% Marked apart, as the search for modifiers passes over parts of the degree.
fact measure_word(node).

rule difference_in_number
    example "Ann won two more races than Bill"
    match   compared(Noun, Sense, _), Sense \= equal, graded(Noun, number, _),
            first((degree_modifier(Noun, Numeral), numeral_value(Numeral, Count))),
            measure_bound(Numeral, exactly, Bound), measure_part(Numeral, Part)
    add     gap(Noun, difference(Bound, Count)), measure_word(Part).

rule difference_in_measure
    example "Ann is two inches taller than Bill"
    match   compared(Word, Sense, _), Sense \= equal, graded(Word, Scale, _), Scale \= number,
            not(gap(Word, factor(_, _))),
            first((   (degree_modifier(Word, Measure) ; marker(Word, Measure, by)),
                      measure_phrase(Measure, Count, Unit), not(Unit in [percent, '%'])
                  )),
            {amount_term(Count, Unit, Scale, Amount)}, measure_bound(Measure, exactly, Bound),
            (measure_part(Measure, Part) ; Measure -case-> Part)
    add     gap(Word, difference(Bound, Amount)), measure_word(Part).

rule bound_of_equative
    example "Ann is at least as tall as Bill"
    match   compared(Word, equal, _), not(gap(Word, _)), degree_modifier(Word, Modifier),
            bound_word(Modifier, Bound)
    add     gap(Word, factor(Bound, 1)), measure_word(Modifier).

rule no_difference
    example "Ann is no taller than Bill"
    match   compared(Word, Sense, _), Sense \= equal, not(gap(Word, _)), degree_modifier(Word, No),
            form(No, no)
    add     gap(Word, none), measure_word(No).

rule margin_of_comparison
    example "Ann is much taller than Bill"
    match   compared(Word, Sense, _), Sense \= equal,
            first((degree_modifier(Word, Modifier), lemma(Modifier, Lemma), margin(Lemma, Width))),
            all(Other, phrase_word(Modifier, Other), Parts),
            (   Other in Parts, lemma(Other, Very), intensifier(Very)
            then Gap = margin(Width, Very)
            else Gap = margin(Width, Width)
            ),
            Part in Parts
    unless  gap(Word, Earlier), Earlier \= Gap
    add     gap(Word, Gap), measure_word(Part).

rule part_of_degree_is_no_phrase
    example "Ann is six feet tall"
    match   (part_of_degree(Word) ; measure_word(Word))
    delete  head(Word), noun_head(Word), clause_head(Word), eventive(Word), participant(Word, _, _),
            proposition(Word, _), numeral_value(Word, _)
    add     used(Word), swallowed(Word).
