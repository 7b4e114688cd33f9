% Phrases that stand for a clause after a coordinator, and small words that no particular rule has
% tied to their governor. Their own words keep their meanings.

% "first appeared in May, and last in June": the rest of the clause is understood. What the phrase
% names is not asserted to exist, and one that may take the first clause back is left opaque.
rule phrase_joined_to_a_clause
    example "The comet was first seen on May 2, 1901 and last on June 9, 1901"
    match   First -conj-> Later, eventive(First), not(head(Later)), not(Later is [verb, aux, x]),
            not(enhanced(First, Later)), Later -exactly(cc)-> And, lemma(And, [and, as_well_as]),
            Later is [noun, propn, adj, adv, num], not(may_govern(Later, First)),
            not((First -conj-> Other, Other -cc-> Or, lemma(Or, [or, nor]))),
            Tie = e(clipped(Later))
    add     clause_head(Later), head(Later), clipped(Later),
            operator(clause(Later), -7,
                     presuppose(p(link(and), []),
                                embedding(both_indef, none, Tie, p(link(and), [Tie]), scope))).

fact clipped(node).

rule clipped_noun_phrase
    example "The boat sank quickly, and all its cargo with it"
    match   clipped(Noun), noun_like(Noun)
    add     noun_head(Noun).

strategy clipped_conjuncts runs [phrase_joined_to_a_clause, clipped_noun_phrase].

% "interested in whether", "talks on how to": the preposition names the tie.
rule preposition_before_a_clause
    example "The jury is interested in whether Ann signed the will"
    match   Clause -mark-> Word, not(used(Word)), used(Clause), clause_head(Clause),
            not(Word -_-> _), Word next Next,
            first((wh_word(Next) ; form(Next, whether) ; tag(Next, vbg))),
            lemma(Word, Preposition), Preposition in [about, at, for, (in), of, on, over, to, with],
            first((Head -_-> Clause, not(enhanced(Head, Clause)))), head(Head),
            core_of(Head, Host, Variable)
    add     says(Host, p(link(Preposition), [Variable])), used(Word).

% "previously unknown", "as long as possible": the adverb makes another quality of its word, which
% need not imply the first.
rule adverb_makes_another_quality
    example "The previously undiscovered caves are deep"
    match   Head -exactly(advmod)-> Adverb, not(used(Adverb)), Head is [adj, adv], head(Head),
            not(swallowed(Head)), not(clause_head(Head)), Adverb before Head, Adverb is adv,
            not(head(Adverb)), not(wh_word(Adverb)), not(Adverb -[conj, advmod:neg]-> _),
            not((phrase_word(Adverb, Word), operator_word(Word),
                 not(form(Word, [more, most, less, least, far])))),
            core_of(Head, Host, Variable), Event = e(Adverb)
    add     operator(Host, -20,
                     embedding(both_indef, none, Event,
                               and([meaning(manner(Adverb)), p(role(state), [Event, Variable])]),
                               scope)),
            used(Adverb), head(Adverb), adverb_read_late.

fact adverb_read_late.

strategy last_ties runs [
    preposition_before_a_clause, adverb_makes_another_quality,
    when(adverb_read_late, [degree_adverb, adverb_holds])
].
