% A preposition relates an event or a thing to its object. "without" denies "with".

pattern linked(Preposition, Left, Noun, Meaning)
    match   (   negative_preposition(Preposition, Positive)
            then Meaning = not(over(argument(Noun), p(prep(Positive), [Left, x(Noun)])))
            else Meaning = over(argument(Noun), p(prep(Preposition), [Left, x(Noun)]))
            ).

pattern open_phrase(Head, Noun, Preposition)
    match   Head -[obl, nmod]-> Noun, not(Head -nmod:poss-> Noun), head(Head),
            not(participant(Head, _, Noun)), not(swallowed(Noun)),
            (enhanced(Head, Noun) then true else not(used(Noun))),
            (marker(Head, Noun, Marker) then Preposition = Marker else Preposition = unmarked),
            not(excepting_preposition(Preposition)), not(hedges_clause(Head, Noun, Preposition)).

% "in her dream", "on paper", "with luck": no rule uses the phrase, so the clause is not asserted.
pattern hedges_clause(Clause, Noun, Preposition)
    match   clause_head(Clause), lemma(Noun, Lemma),
            (   Preposition = in, unreal_place(Lemma)
            ;   Noun before Clause, not(enhanced(Clause, Noun)),
                (   Preposition = in, fiction(Lemma)
                ;   Preposition in [in, under, on, by], supposition_noun(Lemma)
                ;   hedging_noun(Lemma, Preposition), not(eventive(Clause)), not(Clause -expl-> _),
                    not((Noun -det-> Word, form(Word, [no, every, any])))
                ;   Preposition-Lemma = on-paper
                )
            ;   Preposition in [in, from], viewpoint(Lemma), first(Noun -nmod-> _),
                not(eventive(Clause))
            ;   Preposition in [to, for], Noun before Clause, not(eventive(Clause)),
                not(enhanced(Clause, Noun)), living(Noun)
            ;   Preposition = in, Lemma in [case, event], Noun -det-> That,
                lemma(That, [that, which]), Noun before Clause
            ;   Preposition-Lemma = (in)-name, not(Noun -[det, nmod]-> _)
            ;   conditional_preposition(Preposition), unrealised(Clause),
                (Noun before Clause ; Preposition = without)
            ;   Noun -case-> Word, form(Word, [pending, barring])
            ;   Preposition-Lemma = (in)-all, Noun -nmod-> Name, lemma(Name, name)
            ;   Preposition-Lemma = with-luck
            ;   Preposition = without, Noun before Clause, clause_tense(Clause, present)
            ).

% An adjective's or an adverb's preposition is its own: proud of, taller than.
pattern link_symbol(Head, Preposition, Symbol)
    match   (   Head is [adj, adv], not(eventive(Head)), not(noun_head(Head))
            then graded_lemma(Head, Lemma), Symbol = governed(Lemma, Preposition)
            else Symbol = prep(Preposition)
            ).

rule preposition_with_gap
    example "The bench that Ann sat on is red"
    match   enhanced(Head, Noun), open_phrase(Head, Noun, Preposition),
            core_of(Head, Host, Variable), link_symbol(Head, Preposition, Symbol)
    add     says(Host, p(Symbol, [Variable, x(Noun)])).

rule preposition_on_event
    example "Ann sat on a bench"
    match   open_phrase(Verb, Noun, Preposition), eventive(Verb), not(enhanced(Verb, Noun)),
            not(negative_preposition(Preposition, _)), not(intensional_phrase(Verb, Noun)),
            % "At night" names no particular night, wherever it stands.
            (   Noun before Verb, tag(Noun, nn), quantifier(Noun, a), not(Noun -det-> _)
            then Rank = Verb + 0.5
            else Rank = Noun
            )
    add     says(clause(Verb), p(prep(Preposition), [e(Verb), x(Noun)])),
            operator(clause(Verb), Rank, over(argument(Noun), scope)), used(Noun).

% "the door of a barn" depends on the barn, as "a barn's door" does, so it is not presupposed
% outside the barn's scope. A subject is outside that of its clause's negation anyway.
rule indefinite_owner
    example "Ann did not paint the door of a barn"
    match   marker(Noun, Owner, of), quantifier(Noun, the(_)), quantifier(Owner, Quantifier),
            Quantifier in [a, every, no], open_phrase(Noun, Owner, of), not(enhanced(Noun, Owner)),
            not((lemma(Noun, Lemma), negative_noun(Lemma))), not((Quantifier = a, _ -nsubj-> Noun)),
            not(clause_head(Noun)), not(_ -appos-> Noun), not(intensional_phrase(Noun, Owner)),
            not((marker(Part, Noun, of), described(Part),
                                                               not(Part is [noun, propn])))
    add     says(description(Noun), p(prep(of), [x(Noun), x(Owner)])),
            operator(phrase(Noun), -2, over(argument(Owner), scope)), used(Owner).

rule preposition_on_description
    example "A man with a hat sang"
    match   open_phrase(Head, Noun, Preposition), not(enhanced(Head, Noun)),
            core_of(Head, Host, Variable), link_symbol(Head, Preposition, Symbol),
            (   negative_preposition(Preposition, _)
            then linked(Preposition, Variable, Noun, Meaning)
            else Meaning = over(argument(Noun), p(Symbol, [Variable, x(Noun)]))
            )
    add     says(Host, Meaning), used(Noun).

% "Ann owns no house by the sea" does not insist that there is a sea.
rule object_of_preposition_is_weak
    example "Ann sat on the bench"
    match   marker(Head, Object, _), not(participant(Head, _, Object)),
            (Noun = Object ; Object -nmod:poss-> Noun), quantifier(Noun, the(_))
    add     says(referent(Noun), traits(x(Noun), [strength=weak])).

rule preposition_is_in_link
    example "Ann sat on a bench"
    match   marker(Head, Noun, _), not(enhanced(Head, Noun)), used(Noun),
            Noun -exactly(case)-> Preposition
    add     used(Preposition).

rule relation_after_of
    example "A sister of Bill sang"
    match   marker(Noun, Other, of), not(enhanced(Noun, Other)), related_by(Noun, Other, Relation),
            Of = p(prep(of), [x(Noun), x(Other)]), says(description(Noun), Link),
            Link-Both in [Of-and([Of, Relation]),
                          over(argument(Other), Of)-over(argument(Other), and([Of, Relation]))]
    delete  says(description(Noun), Link)
    add     says(description(Noun), Both).

% "Ann Lee of Leeds", as against "the mayor of Leeds".
rule name_of_name
    example "Ann Lee of Leeds sang"
    match   marker(Noun, Other, of), quantifier(Noun, name(_)), quantifier(Other, name(_)),
            within_arguments(Noun, [Other], p(prep(known_as_of), [x(Noun), x(Other)]), Link)
    add     says(description(Noun), commit(Link, true)).
