% A count in a clause about several things may be their total: "two storms killed ten people".

pattern plainly_counted(Noun)
    match   quantifier(Noun, Amount), Amount in [at_least(Least), more_than(Least)],
            {integer(Least)}, not(floats(_, Noun)), not(conjoined(Noun, argument, _)),
            not(unit_word(Noun)), not(lemma(Noun, time)),
            not((operator(phrase(Noun), Rank, _), Rank \= 10)).

% Each count is of those that take part. That is also true if each storm killed ten.
rule cumulative_counts
    example "Two storms killed ten people"
    match   Other -nummod-> _, plainly_counted(Other), Inner = over(argument(Other), scope),
            operator(clause(Verb), Second, Inner), eventive(Verb), not(Verb -conj-> _),
            Outer = over(argument(One), scope), operator(clause(Verb), First, Outer),
            {First < Second}, plainly_counted(One), not(form(_, [each, apiece])),
            not((operator(clause(Verb), Rank, Between), {Rank > First, Rank < Second},
                 not((Between = over(argument(Noun), scope), referential(Noun))))),
            Ones = over(argument(One), quant(a, x(Other), meaning(referent(Other)), scope)),
            Others = over(argument(Other), quant(a, x(One), meaning(referent(One)), scope))
    delete  operator(clause(Verb), First, Outer), operator(clause(Verb), Second, Inner)
    add     operator(clause(Verb), First, and([Ones, Others])).

% A plural is one referent, so "a firm employs 500 people" has to say that its firm is not several.
% Any other subject that is taken singly conveys as much.
rule count_of_a_single_thing
    example "A firm employs 500 people"
    match   (   Object -nummod-> Numeral, not(numeral_value(Numeral, 1))
            ;   lemma(Word, [many, several, dozen, hundred, thousand, million]),
                (Object = Word ; Object -[det, amod]-> Word)
            ),
            first(Verb -[obj, obl:agent]-> Object), eventive(Verb), Verb -nsubj-> Subject,
            quantifier(Subject, Quantifier),
            first((   not(plural_noun(Subject)), not(form(Subject, [they, we]))
                  ;   Quantifier = every
                  ;   floats(_, Subject)
                  )),
            Single = p(single_thing, [x(Subject)]),
            (   Quantifier = a, not(enhanced(Verb, Subject)), not(Verb -advmod:neg-> _)
            then Meaning = and([Single, scope])
            else Meaning = convey(Single, scope)
            ),
            inside_subject(Verb, Rank)
    add     operator(clause(Verb), Rank, Meaning).
