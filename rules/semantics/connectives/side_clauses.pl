% Clauses without a tense that tell of a second fact.

% "With the door locked, she felt safe", "his hands trembling". Beside a prediction or a general
% statement such a clause may be a condition.
rule absolute_clause
    example "The old man lit the lamp, his hands trembling"
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main), own_subject(Clause),
            not(finite_clause(Clause)), not(to_infinitive(Clause)), clause_tense(Main, past),
            not(has_modal(Main)), not(Main -advmod:neg-> _),
            not((Clause -mark-> Word, not(lemma(Word, with)))),
            not((phrase_word(Clause, Word), form(Word, permitting))),
            fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, and([scope, meaning(clause(Clause))])), used(Clause),
            loosely_tied(Clause).

% Who is thanked for coming came, but who is arrested for stealing may not have stolen.
rule deed_taken_for_granted
    example "Ann thanked Bill for coming"
    match   lemma(Main, Lemma), grants_its_reason(Lemma), Main -advcl-> Clause, Clause -mark-> For,
            lemma(For, for), not(used(Clause)), clause_head(Main), tag(Clause, vbg),
            first((clause_tense(Main, past) ; Main is adj)), clause_link(Clause, for, Link)
    add     operator(clause(Main), Clause, and([Link, meaning(clause(Clause))])), used(Clause),
            used(For).

% "Besides tea, Ann drinks milk" adds; "besides Ann, nobody came" takes away.
rule phrase_that_adds
    example "Besides tea, Ann drinks milk"
    match   marker(Verb, Noun, Preposition), Preposition in [besides, apart_from, aside_from],
            eventive(Verb), not(used(Noun)), noun_head(Noun), Noun -case-> Word,
            not((phrase_word(Verb, Other), form(Other, Form), sweeping_word(Form))),
            not((Verb -advmod-> Adverb, lemma(Adverb, Lemma), adverb(Lemma, _))),
            not(Verb -xcomp-> _)
    add     says(clause(Verb), over(argument(Noun), p(prep(besides), [e(Verb), x(Noun)]))),
            used(Noun), used(Word).

% "After his retirement, Bill travelled": the subject is known by the time the pronoun is read.
rule subject_before_fronted_pronoun
    example "After his retirement, Bill travelled"
    match   tag(Pronoun, [prp, 'prp$']), form(Pronoun, [he, she, they, it, his, her, their, its]),
            0 -root-> Clause, Clause -nsubj-> Subject, Pronoun before Subject,
            not(in_phrase(Pronoun, Subject)), quantifier(Subject, Quantifier),
            Quantifier in [name(_), the(_), pronoun(_)], not(Subject -conj-> _),
            not((Quantifier = pronoun(_), phrase_word(Clause, Noun), Noun before Subject,
                 not(tag(Noun, [prp, 'prp$'])), not(Noun -nmod:poss-> Pronoun),
                 (_ -nsubj-> Noun ; Noun before Pronoun, (Noun is propn ; living(Noun))))),
            not((phrase_word(Subject, Word), Word \= Subject, tag(Word, [prp, 'prp$']))),
            subject_rank(Clause, Rank), Whole = over(argument(Subject), scope),
            operator(clause(Clause), Rank, Whole)
    delete  operator(clause(Clause), Rank, Whole)
    add     operator(clause(Clause), -3.5, Whole).

% "The road is dangerous, especially at night": it is dangerous, and the phrase limits nothing.
rule case_singled_out
    example "The road is dangerous, especially when it rains"
    match   lemma(Word, [especially, particularly]), Comma next Word, form(Comma, ','),
            free_word(Word), Word next Start, first((Phrase -[case, mark, advmod]-> Start)),
            Head -[obl, nmod, advcl]-> Phrase, Head before Comma, clause_head(Head),
            not(used(Phrase)), not(Phrase -conj-> _), free_word(Start), lemma(Start, Link),
            (   Head -advcl-> Phrase
            then Link in [if, when], Content = meaning(clause(Phrase))
            else noun_head(Phrase), first((not(eventive(Head)) ; Head -advmod:neg-> _)),
                 Content = over(argument(Phrase), true)
            ),
            Tie = e(link(Phrase)), inside_subject(Head, Rank)
    add     operator(clause(Head), Rank,
                     and([scope, presuppose(p(link(especially), []), true),
                          embedding(both_indef, none, Tie, p(link(Link), [Tie]), Content)])),
            used(Phrase), used(Word), swallowed(Word), used(Start).

% "With prices rising, the bank has acted": they are rising still.
rule participle_beside_a_perfect
    example "With prices rising, the bank has raised its rates"
    match   form(Have, [has, have]), Main -aux-> Have, 0 -root-> Main, not(has_modal(Main)),
            Main -advcl-> Clause, tag(Clause, vbg), Clause before Main, eventive(Clause),
            not(Clause -aux-> _), not((Clause -mark-> Word, not(form(Word, with)))),
            first((Clause -mark-> _ ; lemma(Clause, Lemma), aspect_class(Lemma, state)))
    add     says(clause(Clause),
                 commit(and([p(tense(present), [e(Clause)]), p(aspect(ongoing), [e(Clause)])]),
                        true)).

% "The loss, if any, will be shared": there may be none.
rule noun_if_any
    example "The loss, if any, will be shared"
    match   form(Any, any), If next Any, form(If, if), ends_remark(Any), Any -mark-> If,
            Mark next If, Last next Mark, Mark is punct,
            first((in_phrase(Last, Noun), noun_head(Noun), Noun is noun,
                   not((Upper -nmod-> Noun, Upper is noun)))),
            Event = e(shared(Any, Noun))
    add     operator(description(Noun), -8,
                     embedding(both_indef, up, Event, p(so_called(possible), [Event, x(Noun)]),
                               scope)).

% "the men they arrested": the subject is not the noun that is also the object.
rule subject_differs_from_the_gap
    example "The men they arrested were innocent"
    match   form(Pronoun, [he, she, it, they]), Verb -nsubj-> Pronoun, Verb -[obj, obl]-> Noun,
            enhanced(Verb, Noun), Noun before Pronoun
    add     says(referent(Pronoun), traits(x(Pronoun), [avoid(x(Noun))])).
