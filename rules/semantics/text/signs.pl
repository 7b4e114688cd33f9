% Plain punctuation says nothing. Any other sign or word that a parser takes for punctuation is left
% unused, so that its clause becomes opaque.

pattern plain_mark(Mark)
    match   form(Mark, Form), {atom_chars(Form, Characters)},
            not((Character in Characters,
                 not(Character in ['.', ',', ';', ':', '!', '?', '\'', '"', '(', ')', '[', ']',
                                   '-', '–', '—', '。', '¿', '¡']))).

% "has ?flu", "flu (?)": inside a sentence, a question mark doubts the word beside it.
pattern query_mark(Mark)
    match   form(Mark, Form), Form in ['?', '??', '???'],
            first((   Before next Mark, form(Before, ['(', '['])
                  ;   Mark next After, not(After is punct), not(opens_sentence(After))
                  )).

pattern opens_sentence(Word)
    match   0 -root-> Earlier, 0 -root-> Root, Earlier before Root, phrase_start(Root, Word).

% The "and" of a numeral and the words of a question's tag have been read already.
pattern made_punctuation(Word)
    match   first((   form(Word, and)
                  ;   tagged_on(Auxiliary, _), Auxiliary before Word
                  ;   tagged_on(Word, _)
                  )).

rule punctuation
    example "Ann sang, too."
    match   _ -punct-> Mark, not(Mark -_-> _),
            first((plain_mark(Mark), not(query_mark(Mark)) ; made_punctuation(Mark)))
    add     used(Mark), silent(Mark).

% A word that no dictionary has may be a mistyped denial, so it cannot be left out like an adverb.
rule unknown_adverb
    example "Ann has nvr sung"
    match   Head -exactly(advmod)-> Word, tag(Word, rb), form(Word, Form), lemma(Word, Form),
            not(word_class(Form, adv)), not(word_class(Form, adj)),
            not(adverb(Form, _)), not(function_word(Form, _, _, _)),
            not(Form in [else, per, than, to]), not(Word -_-> _),
            not({sub_atom(Form, _, _, 0, ly)}), not({sub_atom(Form, _, _, _, -)}),
            Head is [verb, adj]
    delete  Head -advmod-> Word
    add     Head -dep-> Word.

% A quotation mark that was cut off from its sentence.
rule sentence_of_marks
    example "\"."
    match   form(Root, ['"', '\'']), main_root(Root),
            not((phrase_word(Root, Word), not(plain_mark(Word))))
    delete  says(sentence, meaning(clause(Root))), head(Root), clause_head(Root), noun_head(Root)
    add     says(sentence, true), swallowed(Root), only_marks(Root).

fact only_marks(node).

rule mark_after_mark
    example "\"."
    match   only_marks(Root), phrase_word(Root, Word)
    add     used(Word), swallowed(Word).
