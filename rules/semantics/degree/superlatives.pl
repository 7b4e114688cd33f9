% "The tallest pilot" is taller than every other pilot, and need not be tall. A plural or ranked
% superlative ("the second tallest") is left as a word of its own.

% extreme(Word, up | down): the end of its scale at which a superlative puts its bearer.
fact extreme(node, term).

pattern superlative_form(Word, Degree, Lemma, Sense)
    match   first((   Word -[advmod, amod]-> Degree, form(Degree, Sense), Sense in [most, least],
                      lemma(Word, Lemma)
                  ;   tag(Word, [jjs, rbs]), not(form(Word, [most, least])),
                      word_of_degree(Word, Lemma), Degree = Word, Sense = most
                  )).

pattern single_definite(Noun)
    match   not(plural_noun(Noun)), not(Noun is propn), not(Noun -[nummod, conj]-> _),
            first((Noun -det-> The, lemma(The, the) ; Noun -nmod:poss-> _)).

% Only the article or the owner stands before it.
pattern first_modifier(Word, Degree)
    match   (Degree before Word then Start = Degree else Start = Word), Before next Start,
            first((lemma(Before, the) ; tag(Before, [pos, 'prp$']))).

rule superlative
    example "Ann is the tallest pilot"
    match   tag(Mark, [jjs, rbs]), (Word = Mark ; Word -[advmod, amod]-> Mark), Word is [adj, adv],
            not(noun_head(Word)), superlative_form(Word, Mark, Lemma, Sense), not(Word -conj-> _),
            first((   Noun -amod-> Word, noun_head(Noun), single_definite(Noun),
                      first_modifier(Word, Mark),
                      not((marker(Noun, _, Preposition), Preposition in [after, behind]))
                  ;   Word -cop-> _, first_modifier(Word, Mark), Word -nsubj-> Subject,
                      not(plural_noun(Subject))
                  ;   Verb -advmod-> Word, eventive(Verb), Verb before Word, Verb -nsubj-> Subject,
                      not(plural_noun(Subject))
                  )),
            scale_of(Word, Lemma, Scale, Direction),
            (Sense-Direction in [most-up, least-down] then End = up else End = down)
    add     extreme(Word, End), graded(Word, Scale, Direction), described(Word), head(Word).

rule marks_of_superlative
    example "Ann is the most careful"
    match   extreme(Word, _), Word -[advmod, amod, det]-> Part, form(Part, [most, least, the])
    add     used(Part), swallowed(Part).

pattern beyond_all(Word, Own, Rival, Among, Meaning)
    match   extreme(Word, End), scale_in_use(Word, Scale), degree(Scale, Own, Mine),
            degree(Scale, Rival, Theirs),
            (End = up then Order = less(Theirs, Mine) else Order = less(Mine, Theirs)),
            Meaning = quant(every, Rival, and([Among, not(eq(Rival, Own))]), Order).

rule superlative_on_noun
    example "The tallest pilot sang"
    match   extreme(Word, _), Noun -amod-> Word, Rival = x(rival(Word)),
            beyond_all(Word, x(Noun), Rival, with(x(Noun), Rival, scope), Meaning)
    add     operator(description(Noun), -20, and([scope, Meaning])).

% "the tallest of the pilots", "the tallest in the club": the phrase gives the field.
rule field_of_superlative
    example "Ann is the tallest of the pilots"
    match   extreme(Word, _), Word -cop-> _, marker(Word, Whole, Preposition),
            Preposition in [of, among],
            plural_noun(Whole), not(Whole -[nummod, conj, nmod:poss]-> _), noun_head(Whole)
    add     says(description(Word), with(x(Whole), x(Word), meaning(description(Whole)))),
            used(Whole).

rule counted_field_of_superlative
    example "Ann is the tallest of the five pilots"
    match   extreme(Word, _), Word -cop-> _, marker(Word, Whole, of), plural_noun(Whole),
            Whole -nummod-> _, not(Whole -[conj, nmod:poss]-> _), noun_head(Whole)
    add     says(description(Word), with(x(Whole), x(Word), meaning(description(Whole)))),
            operator(clause(Word), 0.01, over(argument(Whole), scope)), used(Whole).

rule superlative_predicate
    example "Ann is the tallest"
    match   extreme(Word, _), Word -cop-> _, Rival = x(rival(Word)),
            (   marker(Word, _, _)
            then Among = with(x(Word), Rival, scope)
            else Among = p(in_question, [Rival])
            ),
            beyond_all(Word, x(Word), Rival, Among, Meaning)
    add     operator(description(Word), -20, and([scope, Meaning])).

rule superlative_of_quantity
    example "Ann sold the most cars"
    match   form(Word, [most, fewest, least]), The next Word, lemma(The, the),
            Noun -[amod, det]-> Word, Word next Noun, Verb -obj-> Noun, not(enhanced(Verb, Noun)),
            first(Verb -nsubj-> Subject),
            not(plural_noun(Subject)), not(Noun -conj-> _), Rival = x(rival(Word)),
            Kind = meaning(referent(Noun)), Own = count(x(Noun), and([Kind, scope])),
            Theirs = count(x(Noun), and([Kind, with(x(Subject), Rival, scope)])),
            (   form(Word, most)
            then Meaning = and([quant(a, x(Noun), Kind, scope),
                                quant(every, Rival, not(eq(Rival, x(Subject))), less(Theirs, Own))])
            else Meaning = quant(every, Rival, and([not(eq(Rival, x(Subject))), leq(1, Theirs)]),
                                 less(Own, Theirs))
            )
    add     operator(phrase(Noun), 10, Meaning), quantifier(Noun, special), swallowed(Word),
            used(Word), used(The).
