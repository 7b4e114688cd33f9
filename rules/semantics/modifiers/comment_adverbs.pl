% Adverbs that say more, or less, than how an event went.

pattern held_apart(Adverb, Monotonicity, Meaning)
    match   Meaning = embedding(both_indef, Monotonicity, e(Adverb), meaning(manner(Adverb)),
                                scope).

rule narrow_success
    example "Ann barely caught the train"
    match   lemma(Adverb, barely), Head -advmod-> Adverb, not(used(Adverb)),
            modifies_predicate(Head), first((eventive(Head) ; Head is adj)),
            own_host(Head, Host), operator_rank(Head, Adverb, Rank), held_apart(Adverb, down, Held)
    add     operator(Host, Rank, commit(scope, Held)), used(Adverb), head(Adverb).

rule near_miss
    example "Ann almost missed the train"
    match   lemma(Adverb, [almost, nearly]), Head -advmod-> Adverb, Adverb next Head,
            not(used(Adverb)), clause_head(Head), Head is [verb, adj], not(has_modal(Head)),
            not(Head -[ccomp, xcomp, conj]-> _),
            (eventive(Head) then clause_tense(Head, past) else true),
            operator_rank(Head, Adverb, Rank), held_apart(Adverb, none, Held)
    add     operator(clause(Head), Rank, commit(not(scope), Held)), used(Adverb), head(Adverb).

% A word after the adverb denies or doubts the event.
pattern denial_follows(Adverb, Clause)
    match   first((   Clause -advmod-> Word, Adverb before Word, lemma(Word, Lemma),
                      adverb(Lemma, Kind), Kind in [negation, operator(_, down)]
                  ;   Clause -[nsubj, obj]-> Noun, Adverb before Noun, Adverb before Clause,
                      quantifier(Noun, Quantifier), Quantifier in [no, few, at_most(_)]
                  ;   Adverb before Clause, lemma(Clause, Verb), negative_verb(Verb, _)
                  )).

% "Ann wisely did not open it": there is no opening to be wise, so the adverb is about the denial.
% One of time or place still says when or where nothing happened.
rule comment_on_a_denial
    example "Ann wisely did not open the parcel"
    match   Clause -exactly(advmod)-> Adverb, Adverb before Clause, clause_head(Clause),
            not(used(Adverb)), not(clause_head(Adverb)), not(noun_head(Adverb)),
            denial_follows(Adverb, Clause), lemma(Adverb, Lemma), not(adverb(Lemma, _)),
            not(wh_word(Adverb)), not(approximator(Lemma)),
            not((adverb_role(Lemma, Role), Role in [tmp, loc, dir], Lemma \= still)),
            first((subject_rank(Clause, Subject), Adverb before Clause, {Adverb > Subject},
                   Rank = Adverb
                  ;   subject_rank(Clause, Subject), Rank = Subject - 0.05
                  ;   Rank = Adverb
                  )),
            held_apart(Adverb, up, Held)
    add     operator(clause(Clause), Rank, and([scope, Held])), used(Adverb), head(Adverb).

% "shortly after the war", "all over the town": the phrase holds without the adverb.
rule circumstance_on_noun_phrase
    example "Ann met Bill, currently in Leeds"
    match   Noun -exactly(advmod)-> Adverb, noun_head(Noun), Adverb before Noun, free_word(Adverb),
            not(swallowed(Noun)), Noun -case-> Word, Adverb before Word, lemma(Adverb, Lemma),
            not(operator_word(Adverb)), not(adverb(Lemma, _)), not(focusing_adverb(Lemma)),
            not(wh_word(Adverb)), not(Lemma in ['as', so, quite]),
            first((not(other_time_adverb(Lemma)) ; Verb -obl-> Noun, eventive(Verb)))
    add     says(description(Noun), p(adv(Lemma), [x(Noun)])), used(Adverb), swallowed(Adverb).

% "especially for its views", "mainly in Spain", "almost to the top".
pattern adverb_on_phrase(Lemma, Class)
    match   first((   focusing_adverb(Lemma), Class = pos_equal
                  ;   adverb(Lemma, operator(Class, Monotonicity)), Monotonicity \= down,
                      not(Lemma in [more, less, most, least, how, enough, respectively])
                  )).

rule operator_on_apposition
    example "Ann, allegedly a spy, sang"
    match   _ -appos-> Noun, Noun -exactly(advmod)-> Adverb, free_word(Adverb), Noun is noun,
            lemma(Adverb, Lemma), adverb(Lemma, operator(Class, Monotonicity))
    add     operator(description(Noun), -20,
                     embedding(Class, Monotonicity, e(Adverb), p(adv(Lemma), [e(Adverb)]), scope)),
            used(Adverb), swallowed(Adverb).

rule operator_on_noun_phrase
    example "Ann likes fruit, especially in summer"
    match   Noun -exactly(advmod)-> Adverb, noun_head(Noun), not(used(Adverb)),
            not(clause_head(Noun)), not(swallowed(Noun)), not(_ -appos-> Noun),
            not(head(Adverb)), free_word(Adverb),
            lemma(Adverb, Lemma), adverb_on_phrase(Lemma, Class)
    add     operator(phrase(Noun), -4,
                     embedding(Class, none, e(Adverb), p(adv(Lemma), [e(Adverb)]), scope)),
            used(Adverb), swallowed(Adverb).

% "Leeds and then York": the adverb orders the conjuncts, and each still holds.
rule adverb_on_conjunct
    example "Ann attended a school and then a college"
    match   conjunct(_, argument, Noun), Noun -exactly(advmod)-> Adverb, free_word(Adverb),
            Adverb before Noun, lemma(Adverb, Lemma), not(adverb(Lemma, _)),
            adverb_role(Lemma, Role), Role in [tmp, dis], not(wh_word(Adverb))
    add     says(description(Noun), p(adv(Lemma), [x(Noun)])), used(Adverb), swallowed(Adverb).

% Who "sometimes walks instead of driving" may also drive.
rule occasions_of_a_replacement
    example "Ann sometimes walks instead of driving"
    match   Head -advmod-> Adverb, lemma(Adverb, Lemma), not(used(Adverb)), clause_head(Head),
            first((occasion_adverb(Lemma) ; habit_adverb(Lemma))),
            first((phrase_word(Head, Word), form(Word, [instead, rather, without]))),
            inside_subject(Head, Rank), held_apart(Adverb, up, Held)
    add     operator(clause(Head), Rank, Held), used(Adverb), head(Adverb).
