% The terms of a logic exercise: letters, invented words, and adjectives that look like nouns.

pattern letter(Word, Letter)
    match   spelling(Word, Spelling),
            not(form(Word, Spelling)),
            {atom_chars(Spelling, [Letter|Rest]), memberchk(Rest, [[], ['.'], [s]]),
             char_type(Letter, upper(_)), \+ memberchk(Spelling, ['I', 'As', 'Is', 'Us', 'Ms'])}.

pattern quantifies_next(Word)
    match   form(Word, [all, some, no, every, each, any, certain, one, a, an, most]).

pattern after_copula(Word)
    match   Before next Word,
            (form(Before, [not, 'n''t', also]) then after_copula(Before)
             else form(Before, [is, are])).

pattern ends_phrase(Word)
    match   (   Word next After
            then (After is punct ; form(After, [is, are, and, or, nor, (then), that, which, who]))
            else true
            ).

% "All A are B", "x is an A". After a noun the letter is a label, and alone it is a name.
rule letter_as_term
    example "All A are B"
    match   form(_, [is, are]), letter(Word, Letter), Before next Word,
            first((   quantifies_next(Before)
                  ;   form(Before, [and, or, nor]), Earlier next Before,
                      (term_word(Earlier) ; letter(Earlier, _), quantifies_next(1))
                  ;   after_copula(Word), quantifies_next(1)
                  )),
            ends_phrase(Word),
            (Word next Verb, form(Verb, are) then Tag = nns else Tag = nn)
    add     pos(Word, noun), tag(Word, Tag), lemma(Word, Letter), term_word(Word).

fact term_word(node).

pattern invented(Word, Form)
    match   form(Word, Form), not(base_form(Form, _, _)), not(given_name(Form, _)),
            not(place_name(Form)), not(name_inside_sentence(Word)), not(pronoun(Form, _)),
            not(function_word(Form, _, _, _)),
            {atom_chars(Form, [_, _, _|Letters]), forall(member(L, Letters), char_type(L, lower))}.

pattern singular_of(Plural, Singular)
    match   first((   Ending-Kept in [ies-y, ses-s, xes-x, zes-z, ches-ch, shes-sh, s-''],
                      {atom_concat(Stem, Ending, Plural), atom_concat(Stem, Kept, Singular)}
                  )).

% "a blorpus": the article shows that the s is no plural.
rule invented_singular
    example "Tom is a blorpus"
    match   form(Article, [a, an, each, every]), Article next Word, ends_phrase(Word),
            invented(Word, Form)
    add     pos(Word, noun), tag(Word, nn), lemma(Word, Form), term_word(Word).

rule invented_plural
    example "Blorpuses are zimpuses"
    match   (   form(Verb, [are, do]), (Word next Verb ; Word before Verb, tag(Word, nns)),
                not((_ -conj-> Word, Word is propn))
            ;   form(_, are), after_copula(Word)
            ;   tag(Word, nns)
            ),
            not(term_word(Word)), form(Word, Form), ends_in(Form, s), not(ends_in(Form, us)),
            not(ends_in(Form, ss)), invented(Word, Form), singular_of(Form, Singular)
    add     pos(Word, noun), tag(Word, nns), lemma(Word, Singular), term_word(Word).

% "Bob is kind", "it is big and round": a count noun there would need an article.
pattern bare_predicate(Word)
    match   first((   after_copula(Word)
                  ;   Link next Word, form(Link, [and, or, nor, not, either, neither, both, ',']),
                      (   bare_predicate(Link)
                      ;   Earlier next Link, Earlier is adj, bare_predicate(Earlier)
                      )
                  )).

rule predicate_adjective_misread
    example "The cup is plastic"
    match   form(_, [is, are]), tag(Word, [nn, vb, vbp, rb, rp, (in), nnp]), ends_phrase(Word),
            bare_predicate(Word), form(Word, Form), word_class(Form, adj), not(capitalised(Word)),
            not(term_word(Word)), not(predicative_adverb(Form)), not(adverb(Form, _)),
            not(Word -[det, poss, compound, amod]-> _), first(Head -Relation-> Word),
            (Relation in [attr, advmod, prep, prt, dep] then Label = acomp else Label = Relation)
    delete  Head -Relation-> Word
    add     Head -Label-> Word, pos(Word, adj), tag(Word, jj), lemma(Word, Form).

% "Red, kind things are green": adjectives in a row before a plural subject.
pattern adjectives_until(Word, Noun)
    match   form(Word, Form), word_class(Form, adj), not(quantifier_word(Form)), Word next After,
            (   form(After, ',')
            then After next Another, adjectives_until(Another, Noun)
            else Noun = After, tag(Noun, nns), Noun next Verb, tensed_word(Verb)
            ).

rule adjectives_before_subject
    example "Red, kind things are green"
    match   form(Comma, ','), Start next Comma, (Start = 1 ; Start = 2, form(1, [all, some, no])),
            adjectives_until(Start, Noun), form(Start, Opening), not(interjection(Opening)),
            not(usual_class(Opening, adv)), not(ordinal_word(Opening, _)),
            not(Opening in [overall, last, next, still, true, sure]),
            between_words(1, Noun, Word), Word \= Noun, form(Word, Form),
            first((   Word is punct, Label = punct
                  ;   Word before Start, Label = det
                  ;   Label = amod
                  )),
            first(Head -Relation-> Word), Head \= 0,
            (Label = amod then Class-Tag = adj-jj else pos(Word, Class), tag(Word, Tag))
    delete  Head -Relation-> Word
    add     Noun -Label-> Word, pos(Word, Class), tag(Word, Tag), lemma(Word, Form).

% "All round cups are red": here "all round" is no adverb.
rule adjective_taken_for_adverb
    example "All round cups are red."
    match   tag(Word, [rb, rp, (in), jj, vb]), (Word = 1 ; Word = 2, form(1, all)),
            adjectives_until(Word, Noun), Word next Noun, Noun next Verb, form(Verb, are),
            0 -root-> Verb, not((Noun -amod-> Word, Word is adj, not(Word -_-> _))),
            form(Word, Form), not(usual_class(Form, adv)), not(adverb(Form, _)),
            not(quantity_adverb(Form)), between_words(1, Noun, Part), first(Head -Relation-> Part),
            first((   Part = Noun, Above-Label = Verb-nsubj, pos(Part, Class), tag(Part, Tag)
                  ;   Part = Word, Above-Label = Noun-amod, Class-Tag = adj-jj
                  ;   Above-Label = Noun-det, Class-Tag = det-dt
                  ))
    add     misplaced(Part, Head, Relation, Above, Label, Class-Tag).

fact misplaced(node, node, term, node, term, term).

rule word_of_subject_in_its_place
    example "All round cups are red."
    match   misplaced(Word, Head, Relation, Above, Label, Class-Tag)
    delete  Head -Relation-> Word
    add     Above -Label-> Word, pos(Word, Class), tag(Word, Tag).

% "are living things": the dictionary has the two words as one noun.
rule participle_of_compound
    example "Cats are living things"
    match   tag(Word, vbg), Word -aux-> Be, Word -dobj-> Noun, Word next Noun, form(Word, Form),
            lemma(Noun, Lemma), joined([Form, Lemma], '_', Compound), compound_noun(Compound),
            first((universal_noun(Lemma) ; lemma(Word, Verb), valency(Verb, intransitive)))
    delete  Word -aux-> Be, Word -dobj-> Noun
    add     Word -cop-> Be, Word -dep-> Noun, supplants(Noun, Word, amod).

% "All Ann's friends": a name is not quantified.
rule quantifier_before_possessor
    example "All Bob's friends are here."
    match   form(Word, [all, both]), Name -[det, predet]-> Word, Name is propn, Noun -poss-> Name,
            tag(Noun, nns)
    delete  Name -[det, predet]-> Word
    add     Noun -predet-> Word.

% "The ring is Ann's" does not say that it is Ann.
rule possessor_as_predicate
    example "No old coins are Bob's."
    match   tag(Clitic, pos), Owner -case-> Clitic, Be -attr-> Owner, lemma(Be, be),
            (Clitic next After then After is [punct, cconj] else true)
    add     tag(Clitic, (in)), pos(Clitic, adp), lemma(Clitic, of).
