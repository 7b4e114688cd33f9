% The level at which each conjunct joins the first: as a clause, an argument or a modifier.

pattern own_determiner(Noun)
    match   first((Noun -[det, nummod, nmod:poss]-> _ ; Noun is [propn, pron, num])).

% "in Paris or Rome", "no dog or cat": one preposition or determiner serves both nouns.
pattern shares_with_first(First, Later)
    match   noun_like(Later), not((Later -cop-> Copula, not(enhanced(Later, Copula)))),
            not((Later -nsubj-> Subject, not(enhanced(Later, Subject)))),
            first((First -case-> _, not(Later -case-> _) ; shared_determiner(First, Later))).

pattern shared_determiner(First, Later)
    match   First -[det, nummod]-> _, not(own_determiner(Later)),
            first((First -conj-> Last, Last -cc-> Or, lemma(Or, or)
                  ; counted_together(First, Later))).

% "ten men and women" are ten who are men or women.
pattern counted_together(First, Later)
    match   plural_noun(First), plural_noun(Later), not(clause_head(First)),
            first((First -nummod-> _ ; First -det-> Most, lemma(Most, most))).

pattern conjunct_level(First, Later, Level)
    match   first((   clause_head(First), clause_head(Later), not(shares_with_first(First, Later)),
                      Level = clause
                  ;   shared_determiner(First, Later), Level = description
                  ;   noun_like(First), not(_ -[compound, amod, nummod]-> First),
                      not(clause_head(Later)), Level = argument
                  ;   noun_head(First), noun_like(Later), Level = argument
                  ;   _ -advmod-> First, not(clause_head(Later)), Level = manner
                  ;   not(eventive(First)), Level = description
                  )).

rule level_of_conjunct
    example "Ann and Bill sang"
    match   First -conj-> Later, conjunct_level(First, Later, Level)
    add     conjunct(First, Level, Later), head(Later).

rule conjunct_is_no_clause
    example "Ann is in Paris or Rome"
    match   conjunct(_, Level, Later), Level \= clause, clause_head(Later)
    delete  clause_head(Later), eventive(Later).

rule conjoined_noun_phrase
    example "Ann and Bill sang"
    match   conjunct(First, Level, Later),
            (Level = argument ; Level = description, noun_head(First))
    add     noun_head(Later).

% A list takes its coordinator's meaning; one with no coordinator is a conjunction.
rule connective_of_list
    example "Ann, Bill or Carol sang"
    match   conjunct(First, Level, _), not(conjoined(First, Level, _)),
            all(Lemma,
                (conjunct(First, Level, Later), Later -exactly(cc)-> Word, lemma(Word, Lemma)),
                Lemmas),
            not((Lemma in Lemmas, not(connective(Lemma, _)))),
            all(Meaning, (Lemma in Lemmas, connective(Lemma, Meaning)), Meanings),
            first((   Meanings = [and], Level = description, conjunct(First, Level, Noun),
                      counted_together(First, Noun), Connective = or
                  ;   Meanings = [], Connective = and
                  ;   Meanings = [Connective]
                  ))
    add     conjoined(First, Level, Connective).

rule coordinator
    example "Either Ann or Bill sang"
    match   conjoined(First, Level, _),
            (   conjunct(First, Level, Later), (Word = Later ; Later -exactly(cc)-> Word)
            ;   First -cc:preconj-> Word, lemma(Word, [both, either, neither])
            )
    add     used(Word).

% "online or at a shop", "quickly and with care".
rule phrase_joined_to_an_adverb
    example "Ann pays online or at a bank"
    match   conjunct(_, manner, Noun), Noun is [noun, propn, pron], Noun -exactly(case)-> Word,
            preposition_of(Noun, Preposition), not(excepting_preposition(Preposition)),
            linked(Preposition, e(Noun), Noun, Link)
    add     noun_head(Noun), says(manner(Noun), Link), used(Word).
