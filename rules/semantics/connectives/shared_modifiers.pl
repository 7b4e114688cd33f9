% A modifier of one conjunct that may or may not reach the others.

% "old men and women": the adjective may or may not reach a conjunct with no determiner. So the
% conjunct is narrowed, but by less than the adjective says; or, after "former", it is left open.
pattern may_share_modifier(First, Later)
    match   First -conj-> Later, Later is noun, noun_head(First), noun_head(Later),
            not(Later -[det, nummod, nmod:poss]-> _), not(own_subject(Later)),
            not((Later -cc-> And, lemma(And, as_well_as))).

rule conjunct_may_be_suspended
    example "Ann is a former pilot and nurse"
    match   suspends(Word, First, _), may_share_modifier(First, Later), lemma(Word, Lemma),
            Event = e(shared(Word, Later))
    add     operator(description(Later), -8,
                     embedding(both_indef, up, Event, p(so_called(Lemma), [Event, x(Later)]),
                               scope)).

rule conjunct_may_be_narrowed
    example "No old men or women sang"
    match   may_share_modifier(First, Later), not(Later -[amod, compound]-> _), First -amod-> Word,
            lemma(Word, Lemma)
    add     says(description(Later), p(perhaps(Lemma), [x(Later)])).

% "does not sell cups or plates of tin", "never sings or dances in Paris": the same, backwards.
rule first_conjunct_may_be_narrowed
    example "Ann does not sell cups or plates made of tin"
    match   conjoined(First, Level, or), First next Or, Later -cc-> Or,
            conjunct(First, Level, Later),
            not(Later -[det, nummod, nmod:poss]-> _), not(own_subject(Later)),
            not((Later -[aux, cop]-> Auxiliary, not(enhanced(Later, Auxiliary)))),
            not(Later is propn), Later -[acl, nmod, obl]-> Modifier, Later before Modifier,
            not(enhanced(Later, Modifier)), core_of(First, Host, Variable), lemma(Modifier, Lemma)
    add     says(Host, p(perhaps(Lemma), [Variable])).
