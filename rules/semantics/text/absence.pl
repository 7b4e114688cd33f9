% "The rash is absent", "The risk is nonexistent": the sentence denies what its subject would
% presuppose. A person who is absent exists all the same.

rule absent_thing
    example "The rash is absent"
    match   lemma(Word, [absent, nonexistent, 'non-existent', lacking, imaginary, fictitious]),
            main_root(Word), Word -cop-> _, not(Word -[advmod:neg, obl]-> _), Word -nsubj-> Noun,
            Noun is noun, not(quantifier(Noun, _)), lemma(Noun, Lemma),
            not((lemma(Word, absent), noun_kind(Lemma, person))),
            Noun -det-> The, lemma(The, the)
    add     quantifier(Noun, a), used(The), withheld.
