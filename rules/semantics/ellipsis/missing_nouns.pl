% A noun that is left out, or replaced by "one", is an earlier one.

% "Bill owns a blue one": the noun is the last one of its kind.
pattern anaphoric_one(One)
    match   lemma(One, one), noun_head(One), not(marker(One, _, of)),
            first((_ -obj-> One ; One -[amod, nmod:poss]-> _)).

rule one_anaphora
    example "Ann owns a red car and Bill owns a blue one"
    match   anaphoric_one(One), not(described(One)),
            all(Preference-Distance-Noun,
                (   noun_head(Noun), Noun is noun, Noun before One, not(lemma(Noun, one)),
                    not((One -nmod:poss-> _, not(Noun -nmod:poss-> _))), not(date(Noun, _)),
                    (_ -Relation-> One, _ -Relation-> Noun then Preference = 1 else Preference = 2),
                    {Distance is One - Noun}
                ),
                [_-_-Antecedent|_]),
            lemma(Antecedent, Lemma)
    add     says(description(One), p(noun(Lemma), [x(One)])), described(One), pos(One, noun).

% After "scored three goals", "scored one" is a count.
rule one_after_a_count
    example "Ann scored three goals and Bill scored one"
    match   anaphoric_one(One), described(One), not(One -_-> _), not(quantifier(One, _)),
            Verb -obj-> One, lemma(Verb, Lemma), Earlier -obj-> Noun, Noun before One,
            lemma(Earlier, Lemma), Noun -nummod-> _
    delete  numeral_value(One, _)
    add     quantifier(One, group(a, exactly, 1)).

pattern bare_numeral(Numeral, Count)
    match   numeral_value(Numeral, Count), {integer(Count), Count > 1}, noun_head(Numeral),
            Verb -[nsubj, obj]-> Numeral, Verb is verb, not(quantifier(Numeral, _)),
            not((Numeral -Relation-> _, not(Relation in [punct, compound, fixed]))).

% "Ann bought three books, and Bill bought two."
rule numeral_without_noun
    example "Ann bought three books, and Bill bought two"
    match   bare_numeral(Numeral, Count), not(described(Numeral)),
            all(Noun,
                (   Noun -nummod-> _, Noun before Numeral, plural_noun(Noun), noun_head(Noun),
                    not(unit_word(Noun))
                ),
                Counted),
            first((   Counted = [Antecedent]
                  ;   Later -obj-> Numeral, First -conj-> Later, First -obj-> Antecedent,
                      Antecedent in Counted
                  )),
            first((   _ -nsubj-> Numeral, _ -nsubj-> Antecedent
                  ;   _ -obj-> Numeral, _ -obj-> Antecedent
                  )),
            lemma(Antecedent, Lemma)
    delete  numeral_value(Numeral, Count)
    add     says(description(Numeral), p(noun(Lemma), [x(Numeral)])), described(Numeral),
            says(referent(Numeral), traits(x(Numeral), [number=plural, person=third])),
            quantifier(Numeral, group(a, exactly, Count)), pos(Numeral, noun), tag(Numeral, nns).

pattern kind_mentioned_before(Word, Lemma)
    match   all(Noun, (noun_head(Noun), Noun before Word, Noun is noun, Noun -[nummod, det]-> Count,
                       first((Count is num ; lemma(Count, [a, an]), _ -obj-> Noun)),
                       not(unit_word(Noun)), not(date(Noun, _))),
                [Antecedent]),
            noun_lemma(Antecedent, Lemma).

% "killed four people and injured eleven others", "bought a car and Bill bought another".
rule others_without_noun
    example "The fire killed four people and injured eleven others"
    match   form(Word, Form), Form in [others, another], noun_head(Word), not(Word -nmod-> _),
            (Form = others then Word -nummod-> _ else _ -obj-> Word),
            kind_mentioned_before(Word, Lemma)
    add     says(description(Word), p(noun(Lemma), [x(Word)])).

% "The second storm was worse than the first."
rule ordinal_without_noun
    example "The second storm was worse than the first"
    match   form(Word, Place), ordinal_word(Place, _), noun_head(Word), not(described(Word)),
            Word -det-> The, lemma(The, the), not(Word -[nmod, acl, amod]-> _), not(date(Word, _)),
            all(Noun, (Noun -amod-> Other, form(Other, Form), ordinal_word(Form, _), Form \= Place,
                       Noun before Word),
                [Antecedent]),
            noun_lemma(Antecedent, Lemma)
    add     says(description(Word), and([p(noun(Lemma), [x(Word)]), p(adj(Place), [x(Word)])])),
            described(Word).

rule ellipsis_needs_context
    example "Bill did too"
    match   (   stranded_auxiliary(Word), Word -nsubj-> _
            ;   bare_numeral(Word, _), not(described(Word))
            ;   anaphoric_one(Word), not(described(Word))
            ;   bare_question_word(_, Word), not(described(Word))
            ;   0 -root-> Word, (continuing_fragment(Word, _, _) ; stripped_fragment(Word, _, _))
            ;   Word -case-> Clitic, tag(Clitic, pos), _ -[nsubj, obj]-> Word
            )
    add     needs_context.
