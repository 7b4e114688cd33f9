% Adverbs on nouns and adjectives that no more particular rule has taken. As on a verb, one that
% the lexicon does not list as an operator only adds to what is said.

pattern plain_adverb(Adverb)
    match   not(used(Adverb)), lemma(Adverb, Lemma), not(adverb(Lemma, _)),
            not(approximator(Lemma)),
            not(exclusive_adverb(Lemma)), not(wh_word(Adverb)), not(clause_head(Adverb)),
            not((other_time_adverb(Lemma), Head -advmod-> Adverb, not(clause_head(Head)))).

% "just outside the town", "namely Ann": the adverb points, and changes nothing that is implied.
rule pointing_adverb
    example "Ann lives just outside the town"
    match   Noun -exactly(advmod)-> Adverb, noun_head(Noun), free_word(Adverb),
            lemma(Adverb, Lemma), pointing_adverb(Lemma, Place), Adverb before Noun,
            (Place = preposition then Noun -case-> Word, Adverb next Word
             else _ -[appos, conj]-> Noun)
    add     says(description(Noun), p(adv(Lemma), [x(Noun)])), used(Adverb), swallowed(Adverb).

rule adverb_phrase_on_description
    example "The dogs out there barked"
    match   Head -exactly(advmod)-> Adverb, plain_adverb(Adverb), head(Head), not(eventive(Head)),
            not(swallowed(Head)), not(withholds_adjective(Adverb, Head)),
            core_of(Head, Host, Variable),
            first((clause_head(Head) ; _ -appos-> Head ; Head before Adverb, noun_head(Head))),
            State = e(Adverb)
    add     says(Host,
                 quant(a, State, and([p(role(state), [State, Variable]), meaning(manner(Adverb))]),
                             true)),
            used(Adverb), head(Adverb).

% "Ann is the best", "a close sixth": the article adds nothing to the adjective.
rule article_of_adjective
    example "The price is the same"
    match   Adjective is adj, Adjective -exactly(det)-> Article, clause_head(Adjective),
            lemma(Article, [the, a, an]), not(used(Article))
    add     used(Article).

% "Leeds, once a village": it was one.
rule apposition_of_another_time
    example "The town, once a village, is now a resort"
    match   lemma(Adverb, [once, formerly, originally, previously]), Apposed -advmod-> Adverb,
            Noun -appos-> Apposed, noun_head(Noun), not(used(Apposed)), free_word(Adverb),
            plain_description(Apposed), not(Apposed -conj-> _)
    add     says(description(Noun),
                 at(past, with(x(Apposed), x(Noun), meaning(description(Apposed))))),
            used(Apposed), used(Adverb), swallowed(Adverb).
