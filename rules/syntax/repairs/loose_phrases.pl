% Phrases that are loosely attached to the sentence, as they often are in news and letters.

% "Prices, Ann said, will rise": what is reported is the complement of the report.
pattern parenthetical_report(Clause, Verb)
    match   Clause -parataxis-> Verb, Verb is verb, has_subject(Verb),
            not(Verb -[ccomp, xcomp]-> _), lemma(Verb, Lemma), may_report(Verb),
            first((clause_verb(Lemma) ; speech_verb(Lemma) ; addressee_verb(Lemma)))
    unless  Verb -[mark, advmod]-> Word, (wh_word(Word) ; Word is sconj).

rule parenthetical_report
    example "Prices, Ann said, will rise"
    match   Clause -parataxis-> Verb, parenthetical_report(Clause, Verb), heads_clause(Clause),
            first((Head -Relation-> Clause, Relation = root))
    delete  Clause -parataxis-> Verb, Head -Relation-> Clause
    add     Head -Relation-> Verb, Verb -ccomp-> Clause.

% "It rained, so Ann left": both clauses are asserted.
rule consequence_with_so
    example "It rained, so Ann left"
    match   Clause -mark-> So, lemma(So, so), First -Relation-> Clause, First before Clause,
            Relation in [advcl, conj, ccomp], Comma next So, Comma is punct,
            free_of_modal(Clause, Relation)
    delete  Clause -mark-> So, First -Relation-> Clause
    add     First -conj-> Clause, Clause -cc-> So.

% With a modal, "so" may give a purpose.
pattern free_of_modal(Clause, Relation)
    match   first((Relation = conj ; not(has_modal(Clause)))).

rule clause_on_noun
    example "Ann held a workshop to learn"
    match   Noun -exactly(advcl)-> Clause, Noun is [noun, propn], Noun before Clause,
            not(Noun -[cop, nsubj]-> _), not(finite_clause(Clause))
    delete  Noun -advcl-> Clause
    add     Noun -acl-> Clause.

rule dependent_of_punctuation
    example "Ann left * *"
    match   Mark -punct-> Other, Head -punct-> Mark
    delete  Mark -punct-> Other
    add     Head -punct-> Other.

pattern agrees_with(Noun, Pronoun)
    match   form(Pronoun, Form),
            first((   Form = they, (tag(Noun, [nns, nnps]) ; Noun -conj-> _)
                  ;   Form in [he, she], tag(Noun, [nn, nnp]), sort_of_noun(Noun, person)
                  ;   Form = it, tag(Noun, [nn, nnp]), not(sort_of_noun(Noun, person))
                  )).

% A noun phrase with no place in its clause stands just before the subject.
pattern before_its_subject(Noun, Clause, Relation, Subject)
    match   Clause -Relation-> Noun, Relation in ['obl:unmarked', 'nmod:unmarked', dep, advcl],
            Noun is [noun, propn], Noun before Clause, not(Noun -[case, mark, cop, nsubj]-> _),
            first(Clause -nsubj-> Subject), Noun before Subject, not(tells_the_time(Noun)),
            lemma(Noun, Lemma), not(adverbial_noun(Lemma, _)), phrase_start(Subject, Start),
            Before next Start,
            first((in_phrase(Before, Noun) ; form(Before, ','), Last next Before,
                                             in_phrase(Last, Noun))).

% "My wife, she teaches".
rule subject_said_twice
    example "My wife she's a teacher"
    match   form(Pronoun, [he, she, it, they]), first(_ -nsubj-> Pronoun),
            before_its_subject(Noun, Clause, Relation, Pronoun), agrees_with(Noun, Pronoun),
            first((Noun -nmod:poss-> _ ; Noun -det-> The, lemma(The, [the, this, these, those]))),
            not(Noun -advmod-> _), Clause -Function-> Pronoun, not(Clause -[ccomp, xcomp]-> _)
    delete  Clause -Relation-> Noun, Clause -Function-> Pronoun
    add     Clause -Function-> Noun, Clause -reparandum-> Pronoun, filler(Pronoun).

% "A keen gardener, she grew roses", "once a village, the town is now a resort".
rule description_before_subject
    example "A keen gardener, she grew her own vegetables"
    match   form(Article, [a, an]), Noun -det-> Article,
            before_its_subject(Noun, Clause, Relation, Subject), not(tag(Subject, [nns, nnps])),
            Comma next Start, form(Comma, ','), phrase_start(Subject, Start),
            first((   sort_of_noun(Noun, person), sort_of_noun(Subject, person)
                  ;   sort_of_noun(Noun, thing), not(sort_of_noun(Subject, person)),
                      Noun -advmod-> Word, lemma(Word, Lemma), other_time_adverb(Lemma)
                  )),
            not(has_modal(Clause)), not(form(Subject, [you, they, we]))
    delete  Clause -Relation-> Noun
    add     Subject -appos-> Noun.

% "Sit down, Ann", "yes, sir, I did".
rule one_who_is_addressed
    example "Tom, your dinner is ready"
    match   form(_, ','), Clause -Relation-> Noun,
            Relation in ['obl:unmarked', 'nmod:unmarked', dep],
            first((   Noun is propn, entity(Noun, person), not(Noun -det-> _),
                      first((form(_, [you, your, i, me, we]) ; tag(Clause, vb)))
                  ;   lemma(Noun, Lemma), term_of_address(Lemma)
                  )),
            heads_clause(Clause), not(Noun -[case, conj, acl, nmod:unmarked]-> _),
            all(Word, (phrase_word(Noun, Word), not(Word is punct)), Words), Words = [First|_],
            {last(Words, Last)}, set_apart(First, Last), not(form(_, [:, '(']))
    delete  Clause -Relation-> Noun
    add     Clause -vocative-> Noun.
