% "The founder of the club" is someone who founded the club, and the reverse.

pattern named_participant(Noun, Verb, Own, Other, Node)
    match   nominal_reading(Noun, _), nominalises(Noun, Verb, Denotation),
            Denotation-Own-Other in [agent-arg0-arg1, result-arg1-arg0], noun_head(Noun),
            nominal_role(Noun, Node, Other),
            first((marker(Noun, Node, of) ; Noun -nmod:poss-> Node)), lemma(Noun, Lemma),
            first((noun_kind(Lemma, person) ; agent_nominalisation(Lemma, _) ; lasting_deed(Verb)))
    unless  Noun -[amod, compound]-> Word, lemma(Word, Modifier),
            (   Word is verb ; unreal_modifier(Modifier) ; role_modifier(Modifier, noncommittal)
            ;   adjective_class(Modifier, Class), Class in [privative, noncommittal]
            ).

% The time of the deed, and the time at which the noun is true.
pattern deed_tense(Noun, Verb, Deed, Tense)
    match   tense_around(Noun, Tense),
            (   lasting_deed(Verb), Tense \= future
            then Deed = past
            else not((Noun -[amod, compound]-> Word, lemma(Word, [former, ex, late]))), Deed = Tense
            ).

rule deed_of_agent
    example "Ann is the founder of the club"
    match   named_participant(Noun, Verb, Own, Other, Node), deed_tense(Noun, Verb, Deed, _),
            verb_event(Verb, e(deed(Noun)), Deed, [role(Own)-x(Noun), role(Other)-x(Node)], Event),
            within_arguments(Noun, [Node], Event, Meaning)
    add     says(description(Noun), commit(Meaning, true)).

rule agent_of_deed
    example "Ann is the founder of the club"
    match   named_participant(Noun, Verb, Own, Other, _), deed_tense(Noun, Verb, Deed, _),
            lemma(Noun, Lemma), X = x(doer), Y = x(other),
            verb_event(Verb, e(deed), Deed, [role(Own)-X, role(Other)-Y], Event),
            joined([Lemma, 'is the noun of', Verb, 'in the', Deed], ' ', Name),
            (related_by(Noun, _, _) then Relation = [p(noun(Lemma), [X, Y])] else Relation = [])
    add     postulate(Name,
                      quant(every, X, true,
                            quant(every, Y, Event,
                                  and([p(noun(Lemma), [X]), p(prep(of), [X, Y])|Relation])))).
