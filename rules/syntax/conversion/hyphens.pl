% A hyphenated word is one word, which does not entail its parts: "sugar-free", "would-be". The
% treebanks and Stanza split it, so its parts are joined here, whichever parser made the tree.

% hyphenated(Head, Parts): Head is the part whose own head lies outside the word.
fact hyphenated(node, term).

pattern joining_hyphen(Hyphen)
    match   tag(Hyphen, hyph), form(Hyphen, -), Before next Hyphen, Hyphen next After,
            not(Before is punct), not(After is punct), not((Before is num, After is num)),
            not((form(After, Form), {sub_atom(Form, 0, 1, _, First), char_type(First, digit(_))})),
            not(form(After, [and, or])).

pattern parts_from(Word, Parts)
    match   (   Word next Hyphen, joining_hyphen(Hyphen)
            then Hyphen next Next, parts_from(Next, Rest), Parts = [Word, Hyphen|Rest]
            else Parts = [Word]
            ).

rule hyphenated_word
    example "Ann ate a sugar-free bun"
    match   joining_hyphen(Hyphen), First next Hyphen,
            not((Earlier next First, joining_hyphen(Earlier))), parts_from(First, Parts),
            first((Head in Parts, not((dominates(Above, Head), Above in Parts)),
                   not(tag(Head, hyph))))
    add     hyphenated(Head, Parts).

rule dependent_of_hyphenated_part
    example "Ann ate a sugar-free bun"
    match   hyphenated(Head, Parts), Part in Parts, Part \= Head, Part -Relation-> Word,
            not(Word in Parts)
    delete  Part -Relation-> Word
    add     Head -Relation-> Word.

rule hyphenated_part
    example "Ann ate a sugar-free bun"
    match   hyphenated(Head, Parts), Part in Parts, Part \= Head, Above -Relation-> Part,
            Relation \= goeswith
    delete  Above -Relation-> Part
    add     Head -goeswith-> Part, form(Part, ''), lemma(Part, ''), pos(Part, x), tag(Part, gw).

% Only the last part of a noun or a verb is inflected.
pattern hyphenated_lemma(Head, Parts, Lemma)
    match   all(Part-Text,
                (   Part in Parts,
                    (   Part = Head, Head is [noun, verb], not(_ -amod-> Head)
                    then lemma(Head, Text)
                    else spelling(Part, Written), {downcase_atom(Written, Text)}
                    )
                ),
                Pairs),
            {pairs:pairs_values(Pairs, Texts)}, joined(Texts, '', Lemma).

rule whole_hyphenated_word
    example "Ann ate a sugar-free bun"
    match   hyphenated(Head, Parts), hyphenated_lemma(Head, Parts, Lemma),
            (   _ -amod-> Head
            then Class-Tag = adj-jj
            else pos(Head, Class), tag(Head, Tag)
            )
    add     lemma(Head, Lemma), form(Head, Lemma), pos(Head, Class), tag(Head, Tag).
