% An adjective with a phrase that limits it holds only within those limits.

% "good at chess" is not "good", nor "short of money" "short", nor "free for members" "free".
rule quality_in_one_respect
    example "Ann is good at chess"
    match   marker(Adjective, Noun, Preposition), Adjective is adj, lemma(Adjective, Lemma),
            not(hedges_clause(Adjective, Noun, Preposition)),
            first((   Preposition = at, adjective_class(Lemma, subsective)
                  ;   limiting_preposition(Preposition), not(holds_regardless(Lemma)),
                      not(participial_adjective(Lemma, result)), not(class_phrase(Adjective, _))
                  ;   Preposition in [at, on, (in)], lemma(Noun, Part), region_noun(Part),
                      not(Noun -nmod-> _)
                  ;   relative_to(Lemma, Prepositions), Preposition in Prepositions,
                      not((Noun before Adjective, Preposition in [on, (in), after]))
                  )),
            says(description(Adjective), p(adj(Lemma), [x(Adjective)]))
    delete  says(description(Adjective), p(adj(Lemma), [x(Adjective)])).

rule quality_by_comparison
    example "The room was cheap compared to the suite"
    match   form(Compared, compared), Adjective -_-> Compared, Adjective is adj,
            lemma(Adjective, Lemma), says(description(Adjective), p(adj(Lemma), [x(Adjective)]))
    delete  says(description(Adjective), p(adj(Lemma), [x(Adjective)]))
    add     says(description(Adjective), p(modified(compared, Lemma), [x(Adjective)])).

% "sugar free" is "sugar-free": the noun and the adjective are one word.
rule adjective_as_suffix
    example "The cake is sugar free"
    match   form(Suffix, Form), suffix_adjective(Form), Noun next Suffix, lemma(Noun, Lemma),
            first((Noun is noun ; usual_class(Lemma, noun))),
            first((Suffix -_-> Noun ; Head -[compound, amod]-> Noun, Head -amod-> Suffix)),
            joined([Lemma, Form], '-', Whole),
            says(description(Suffix), p(adj(Form), [x(Suffix)]))
    delete  says(description(Suffix), p(adj(Form), [x(Suffix)])),
            says(description(Suffix), p(modified(Lemma, Form), [x(Suffix)]))
    add     says(description(Suffix), p(adj(Whole), [x(Suffix)])).

rule quality_in_no_way
    example "The kitchen is in no way dirty"
    match   lemma(Way, [way, sense, respect, case, event, circumstance, point, time]),
            quantifier(Way, no), marker(Adjective, Way, _), Adjective is adj,
            Link = over(argument(Way), _), says(description(Adjective), Link)
    delete  says(description(Adjective), Link), head(Way)
    add     operator(description(Adjective), -20, not(scope)).

% "liable to the extent that", "payable in some cases", "due on request", "die without air".
pattern in_some_cases(Clause)
    match   marker(Head, Noun, Preposition), lemma(Noun, Lemma),
            (   Clause -obj-> Head, case_phrase(Preposition, Lemma), not(Head -conj-> _)
            then true
            else Clause = Head
            ),
            clause_tense(Clause, present),
            (   case_phrase(Preposition, Lemma)
            ;   Preposition in [on, upon], tag(Noun, nn), not(Noun -[det, nmod:poss]-> _),
                noun_kind(Lemma, event)
            ;   Preposition in [under, without], tag(Clause, [vbz, vbp]), not(Noun -det-> _),
                lemma(Clause, Verb), verb_of_giving_way(Verb), not(Clause -obj-> _)
            ).

rule quality_in_some_cases
    example "The fee is payable in certain cases"
    match   in_some_cases(Adjective), Literal = p(adj(Lemma), [x(Adjective)]),
            says(description(Adjective), Literal)
    delete  says(description(Adjective), Literal)
    add     says(description(Adjective), or([Literal, p(in_some_cases(Lemma), [x(Adjective)])])).

rule event_in_some_cases
    example "The server restarts on failure"
    match   in_some_cases(Verb), Literal = p(verb(Lemma), [e(Verb)]), says(clause(Verb), Literal)
    delete  says(clause(Verb), Literal)
    add     says(clause(Verb), or([Literal, p(in_some_cases(Lemma), [e(Verb)])])).
