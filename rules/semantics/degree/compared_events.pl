% "Ann runs faster than Bill" compares two events. The second is described as the first is, with
% the standard in the place of one participant.

:- use_module(afazio(meaning/measures)).

% The conditions on the verb's event, but for those of a graded adverb.
pattern event_conditions(Verb, Conditions)
    match   all(Condition,
                (   says(clause(Verb), Condition),
                    (   Condition = p(_, _)
                    ;   Condition = with(e(Adverb), _, _), not(graded(Adverb, _, _)),
                        free_word_below(Adverb)
                    )
                ),
                Conditions).

pattern free_word_below(Word)
    match   not((phrase_word(Word, Noun), noun_head(Noun))).

pattern event_nouns(Verb, Conditions, Nouns)
    match   all(Noun, p(_, [e(Verb), x(Noun)]) in Conditions, Nouns).

pattern replaced_participant(Verb, Word, Other, Replaced)
    match   first((   rival_phrase(Other, Replaced)
                  ;   time_noun(Other), compared(Word, _, thing(_)),
                      Verb -obl-> Replaced, Replaced \= Other, time_noun(Replaced)
                  ;   compared(Word, _, thing(_)), Verb -obj-> Replaced, Verb -nsubj-> Subject,
                      (   form(Other, [me, him, her, us, them]), living(Replaced),
                          graded(Word, extent, _)
                      ;   living(Subject), not(living(Other)), not(quantifier(Other, name(_)))
                      ;   living(Replaced), living(Other), graded(Word, extent, _)
                      )
                  ;   not(time_noun(Other)), Verb -nsubj-> Replaced
                  )).

% The other event has participants of its own: Bill need not have read the book that Ann read.
pattern with_own_participants(Verb, Nouns, Body, Meaning)
    match   (   Nouns = [Noun|Rest]
            then with_own_participants(Verb, Rest, Body, Inner),
                 (   quantifier(Noun, a), Verb -[obj, iobj, obl]-> Noun, not(enhanced(Verb, Noun))
                 then Meaning = over(argument(Noun), Inner)
                 else Meaning = Inner
                 )
            else Meaning = Body
            ).

pattern other_event(Verb, Replaced, Term, Event, Body, Meaning)
    match   event_conditions(Verb, Conditions), event_nouns(Verb, Conditions, Nouns),
            all(Noun, (Noun in Nouns, Noun \= Replaced), Kept),
            Described = with(x(Replaced), Term, with(e(Verb), Event, and(Conditions))),
            with_own_participants(Verb, Kept, quant(a, Event, Described, Body), Meaning).

rule compared_event
    example "Ann runs faster than Bill"
    match   standard_noun(Word, Other), manner_word(Word), Verb -advmod-> Word,
            graded(Word, Scale, _),
            replaced_participant(Verb, Word, Other, Replaced), Event = e(rival(Word)),
            degree(Scale, e(Verb), Own), degree(Scale, Event, Theirs),
            order_meaning(Word, Own, Theirs, Order),
            (   referential(Other)
            then other_event(Verb, Replaced, x(Other), Event, true, Happened),
                 other_event(Verb, Replaced, x(Other), Event, Order, Compared),
                 Body = presuppose(Happened, Compared)
            else other_event(Verb, Replaced, x(Other), Event, Order, Body)
            ),
            for_standard(Word, Other, Body, Meaning)
    add     says(manner(Word), Meaning).

rule compared_with_clause
    example "Ann swam faster than Bill ran"
    match   compared(Word, _, clause(Clause)), manner_word(Word), Verb -advmod-> Word,
            graded(Word, Scale, _), degree(Scale, e(Verb), Own), degree(Scale, e(Clause), Theirs),
            order_meaning(Word, Own, Theirs, Order),
            one_degree(Clause, Scale, Name, Uniform)
    add     says(manner(Word), presuppose(meaning(clause(Clause)),
                                          over(clause(Clause),
                                               and([conditions(clause(Clause)), Order])))),
            postulate(Name, Uniform).

rule superlative_event
    example "Ann ran fastest"
    match   extreme(Word, Direction), manner_word(Word), Verb -advmod-> Word,
            graded(Word, Scale, _),
            first(Verb -nsubj-> Subject), Rival = x(rival(Word)), Event = e(rival(Word)),
            degree(Scale, e(Verb), Own), degree(Scale, Event, Theirs),
            (Direction = up then Reached = leq(Own, Theirs) else Reached = leq(Theirs, Own)),
            other_event(Verb, Subject, Rival, Event, Reached, Equalled)
    add     says(manner(Word), quant(no, Rival, not(eq(Rival, x(Subject))), Equalled)).

pattern for_all_nouns(Nouns, Body, Meaning)
    match   (   Nouns = [Noun|Rest]
            then for_all_nouns(Rest, Body, Inner), Meaning = quant(every, x(Noun), true, Inner)
            else Meaning = Body
            ).

% The conditions, with a bare object as any thing of its kind: "reads books", "drinks tea".
pattern with_bare_nouns(Nouns, Body, Others, Meaning)
    match   (   Nouns = [Noun|Rest]
            then with_bare_nouns(Rest, Body, Later, Inner),
                 (   _ -obj-> Noun, quantifier(Noun, a), Noun is [noun, propn], not(Noun -_-> _),
                     lemma(Noun, Lemma)
                 then Meaning = quant(a, x(Noun), p(noun(Lemma), [x(Noun)]), Inner), Others = Later
                 else Meaning = Inner, Others = [Noun|Later]
                 )
            else Meaning = Body, Others = []
            ).

% To grade how someone does a thing is to take them to do it, as described, to one degree.
pattern one_degree(Verb, Scale, one_degree(Scale, Symbols), Meaning)
    match   event_conditions(Verb, Conditions), event_nouns(Verb, Conditions, Nouns), Nouns = [_|_],
            with_bare_nouns(Nouns, and(Conditions), Others, Doing),
            Event = e(rival(Verb)), degree(Scale, e(Verb), Own), degree(Scale, Event, Theirs),
            for_all_nouns(Others,
                          quant(every, e(Verb), Doing,
                                quant(every, Event, with(e(Verb), Event, Doing), leq(Own, Theirs))),
                          Meaning),
            all(Symbol,
                (   p(Symbol, _) in Conditions
                ;   Noun in Nouns, not(Noun in Others), lemma(Noun, Symbol)
                ;   with(e(Adverb), _, _) in Conditions, lemma(Adverb, Symbol)
                ),
                Symbols).

rule one_degree_of_doing
    example "Ann runs faster than Bill"
    match   graded(Word, Scale, _), manner_word(Word), Verb -advmod-> Word,
            one_degree(Verb, Scale, Name, Meaning)
    add     postulate(Name, Meaning).

% "Ann does not run faster than Bill" denies the comparison, and grants the habit.
rule habit_survives_denial
    example "Ann does not run faster than Bill"
    match   compared(Word, _, _), manner_word(Word), Verb -advmod-> Word, Verb -advmod:neg-> _,
            0 -root-> Verb, clause_tense(Verb, present), not(has_modal(Verb)),
            event_conditions(Verb, Conditions), event_nouns(Verb, Conditions, [Subject]),
            referential(Subject)
    add     operator(clause(Verb), 999999,
                     presuppose(convey(quant(a, e(Verb), and(Conditions), true), true), scope)).
