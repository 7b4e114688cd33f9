% A clause on a noun is part of its description.

pattern has_gap_for(Clause, Noun)
    match   first((enhanced(Site, Noun), in_phrase(Site, Clause))).

rule relative_clause
    example "The man who sang left"
    match   Noun -[acl, amod]-> Clause, not(used(Clause)), clause_head(Clause), noun_head(Noun),
            has_gap_for(Clause, Noun), not(to_infinitive(Clause))
    add     says(description(Noun), meaning(clause(Clause))), used(Clause).

% The first to reply on Monday need not be the first to reply.
pattern ranked(Noun)
    match   first(((Rank = Noun ; Noun -amod-> Rank), lemma(Rank, Lemma),
                   (ordinal_word(Lemma, _) ; Lemma in [last, next, only] ; tag(Rank, jjs)))).

% "a book to read", "the claim that Ann left", "a way of cooking": the clause need not be true.
rule content_of_noun
    example "Ann denied the claim that Bill left"
    match   Noun -acl-> Clause, not(used(Clause)), noun_head(Noun), lemma(Noun, Lemma),
            complement_form(Clause, Form), Event = e(content(Clause)),
            first((   noun_implicative(Lemma, Form, Class)
                  ;   Form = to, has_gap_for(Clause, Noun), Clause -nsubj-> Noun, ranked(Noun),
                      tense_around(Noun, past), Class = pos_equal
                  ;   Class = both_indef
                  )),
            (first((Clause -mark-> Word, lemma(Word, Marker))) then true else Marker = that),
            (ranked(Noun) then Direction = none else Direction = up)
    add     says(description(Noun),
                 embedding(Class, Direction, Event, p(complement(Marker), [Event, x(Noun)]),
                           meaning(clause(Clause)))),
            used(Clause).

rule marker_of_content
    example "Ann denied the claim that Bill left"
    match   Noun -acl-> Clause, used(Clause), noun_head(Noun), first(Clause -mark-> Word),
            not(has_gap_for(Clause, Noun))
    add     used(Word).
