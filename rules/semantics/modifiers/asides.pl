% Words that manage the conversation or the page, and sources of what is said.

rule interjection
    example "Oh, Ann sang"
    match   _ -[discourse, dep, advmod]-> Word, lemma(Word, Lemma), interjection(Lemma),
            first((Word is intj ; _ -discourse-> Word)), free_word(Word)
    add     used(Word), swallowed(Word).

% "1) Ann sang": the number of an item.
rule list_marker
    example "1) the jury left"
    match   tag(1, [ls, cd]), form(2, [')', '.']), Head -Relation-> 1, Head \= 0, free_word(1),
            Relation in [dep, punct, nummod, discourse, list]
    add     used(1), swallowed(1).

% "According to Ann, Bill sang" asserts no more than "Ann says that Bill sang".
rule attributed_clause
    example "According to Ann, Bill sang"
    match   marker(Clause, Source, according_to), clause_head(Clause), not(used(Source)),
            not(enhanced(Clause, Source)), Report = e(attribution(Source))
    add     operator(clause(Clause), -4,
                     over(argument(Source),
                          embedding(both_indef, up, Report,
                                    p(prep(according_to), [Report, x(Source)]),
                                    scope))),
            used(Source).

% "In the garden.": a phrase by itself says that there is something so placed.
rule prepositional_fragment
    example "In the garden"
    match   (0 -root-> Noun ; clipped(Noun)), Noun -exactly(case)-> Word, not(used(Word)),
            noun_head(Noun),
            not(has_subject(Noun)), preposition_of(Noun, Preposition), Thing = x(fragment(Noun)),
            linked(Preposition, Thing, Noun, Link)
    delete  says(clause(Noun), over(argument(Noun), true))
    add     says(clause(Noun), quant(a, Thing, Link, true)), used(Word).

% "a chance for Ann to sing": "for" only introduces the subject.
rule for_before_subject
    example "Ann found a way for Bill to sing"
    match   form(For, for), Clause -mark-> For, to_infinitive(Clause), own_subject(Clause),
            not(used(For))
    add     used(For).

% Whom it is said to is no part of what is said, and so stands outside any denial.
rule addressee_is_named
    example "Tom, your dinner is ready"
    match   _ -vocative-> Noun, not(head(Noun)),
            all(Part, (phrase_word(Noun, Part), not(Part is punct)), Words),
            lemmas_of(Words, Lemmas), joined(Lemmas, '_', Name), Word in Words, not(used(Word))
    add     says(sentence, p(addressed(Name), [])), used(Word), swallowed(Word).

% "(see Table 3)" sends the reader elsewhere, and says nothing of the matter.
rule pointer_to_another_place
    example "Costs rose (see the second appendix)"
    match   form(See, see), Open next See, form(Open, '('), _ -[parataxis, dep]-> See,
            not(has_subject(See)), closes(Open, Close),
            not((phrase_word(See, Outside), Close before Outside, not(Outside is punct))),
            phrase_word(See, Word)
    add     used(Word), swallowed(Word).
