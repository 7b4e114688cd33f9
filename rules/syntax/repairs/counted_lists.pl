% "three pots: a jug, a tea urn, and a cup": the numeral confirms that the commas part the items.

% item_span(Noun, First, Last): the words of one of the things that the noun counts.
fact item_span(node, node, node), list_opening(node, node, node).

pattern item_end(Word, Last)
    match   not(Word is punct), not(form(Word, [and, or, of, with, in, who, that, which, is, are])),
            (   Word next After, not(form(After, [',', and, '.']))
            then item_end(After, Last)
            else Last = Word
            ).

pattern item_spans(First, [First-Last|Spans])
    match   item_end(First, Last), {Last - First < 4},
            (   Last next Mark, form(Mark, [',', and])
            then Mark next After,
                 (form(After, and) then After next Start else Start = After),
                 item_spans(Start, Spans)
            else Spans = []
            ).

rule items_after_colon
    example "There are three pots: a jug, a tea urn, and a cup."
    match   form(Colon, :), Noun next Colon, tag(Noun, nns), first(Noun -nummod-> Numeral),
            form(Numeral, Form),
            first((number_word(Form, Count) ; {atom_number(Form, Count)})),
            Colon next Start, item_spans(Start, Spans), {length(Spans, Count)}, Count \= 1,
            not((dominates(Above, Noun), Colon before Above)),
            Spans = [_-Head|_], First-Last in Spans
    add     item_span(Noun, First, Last), list_opening(Noun, Colon, Head).

pattern place_in_list(Noun, Opening, Word, Head, Relation)
    match   first((   Word = Opening, Head-Relation = Noun-appos
                  ;   item_span(Noun, _, Word), Head-Relation = Opening-conj
                  ;   item_span(Noun, First, Head), between_words(First, Head, Word),
                      first((   form(Word, [a, an, the, some]), Relation = det
                            ;   Word is adj, Relation = amod
                            ;   Relation = compound
                            ))
                  ;   form(Word, and), Head-Relation = Opening-cc
                  ;   Head-Relation = Noun-punct
                  )).

rule word_of_counted_list
    example "There are three pots: a jug, a tea urn, and a cup."
    match   list_opening(Noun, Colon, Opening), form(Word, _), Colon before Word,
            place_in_list(Noun, Opening, Word, Head, Relation), first(Old -Parsed-> Word)
    delete  Old -Parsed-> Word
    add     Head -Relation-> Word.

rule item_is_a_noun
    example "There are three cars: a van, a convertible, and a red."
    match   item_span(_, First, Last), not(Last is [noun, propn]), form(Last, Form),
            (capitalised(Last), First = Last then Class-Tag = propn-nnp else Class-Tag = noun-nn)
    add     pos(Last, Class), tag(Last, Tag), lemma(Last, Form).
