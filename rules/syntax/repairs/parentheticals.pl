% What stands between dashes or in brackets is an aside. Parsers often weave it into the sentence.

fact aside(node, node, node).

pattern closes(Open, Close)
    match   form(Open, Form), Form-Closing in ['('-')', '—'-'—', '--'-'--', '–'-'–', (-)-(-)],
            first((form(Close, Closing), Open before Close)),
            not((Form = Closing, form(Earlier, Form), Earlier before Open)),
            not((Form = Closing, form(Later, Form), Close before Later)).

pattern inside(Open, Close, Word)
    match   Open before Word, Word before Close.

% Only a noun phrase: an adverb or a clause may hedge the sentence.
rule noun_phrase_aside
    example "The mill shut — a blow to us all — in May"
    match   form(Open, ['(', '—', '--', '–', -]), Open next Article, form(Article, [a, an, the]),
            closes(Open, Close), Noun -det-> Article, inside(Open, Close, Noun), Noun is noun,
            not((inside(Open, Close, Word), Word \= Noun, not(Word is punct),
                 not(dominates(Noun, Word)))),
            not(Noun -[nsubj, cop]-> _), not(_ -[root, nsubj]-> Noun),
            not((inside(Open, Close, Word), form(Word, Form), falsity_word(Form)))
    add     aside(Noun, Open, Close).

rule aside_is_no_argument
    example "The mill shut — a blow to us all — in May"
    match   aside(Noun, Open, _), Head -[obj, obl, dep, advcl, parataxis, xcomp]-> Noun,
            Head before Open, not(Noun -case-> _)
    delete  Head -[obj, obl, dep, advcl, parataxis, xcomp]-> Noun
    add     Head -list-> Noun, sealed(Noun).

% "Ann sold the mill — a ruin — in May": what follows an apposition goes with the verb.
rule sentence_goes_on_after_aside
    example "The mill shut — a blow to us all — in May"
    match   aside(Noun, Open, Close), Inner -[nmod, obl]-> Word, inside(Open, Close, Inner),
            Close before Word, first((dominates(Verb, Noun), heads_clause(Verb)))
    delete  Inner -[nmod, obl]-> Word
    add     Verb -obl-> Word.
