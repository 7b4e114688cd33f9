% A tree that breaks the grammar of English gives way to the nearest one that does not. This mends
% at once a verb read as a noun, a participle read as a main verb, and their like.

% Long sentences are left alone: the small grammar seldom covers them, and the search is slow.
rule reparse_sentence
    example "The pilot helped in the hangar thanked the nurse"
    match   not(form(33, _)), not(position_words(_, _, _)), not(item_span(_, _, _)),
            first(ill_formed), all(Reading, possible_reading(Reading), Readings),
            first((form(Last, _), not(Last next _))), {Slack is 6 + Last},
            {reparsing:reparse('syntax/repairs/phrase_structure.pl', Readings, Slack, Changes)}
    add     reparsed(Changes).

rule reparsed_word
    example "The pilot helped in the hangar thanked the nurse"
    match   reparsed(Changes), word(Word, Tag, Class, Lemma) in Changes
    add     tag(Word, Tag), pos(Word, Class), lemma(Word, Lemma).

% The small grammar does not draw the parser's finer distinctions.
pattern refines(Parsed, Relation)
    match   (   Parsed = Relation
            ;   Parsed-Relation in [agent-prep, dative-prep, nsubjpass-nsubj, neg-advmod]
            ).

rule reparsed_edge
    example "The pilot helped in the hangar thanked the nurse"
    match   reparsed(Changes), edge(Head, Relation, Word) in Changes,
            first(Old -Parsed-> Word), not((Old = Head, refines(Parsed, Relation)))
    delete  Old -Parsed-> Word
    add     Head -Relation-> Word.

rule reparsed_agent
    example "Pilots helped near Rome by nurses sang"
    match   reparsed(_), form(By, by), Verb -prep-> By, tag(Verb, vbn),
            first((Verb -auxpass-> _ ; _ -acl-> Verb))
    delete  Verb -prep-> By
    add     Verb -agent-> By.

rule subject_of_passive
    example "Ann was helped"
    match   Verb -auxpass-> _, Verb -nsubj-> Subject
    delete  Verb -nsubj-> Subject
    add     Verb -nsubjpass-> Subject.

rule subject_of_active
    example "Ice melted"
    match   Verb -nsubjpass-> Subject, not(Verb -auxpass-> _), tensed_word(Verb)
    delete  Verb -nsubjpass-> Subject
    add     Verb -nsubj-> Subject.
