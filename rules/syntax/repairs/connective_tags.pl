% "but not both", "or both": a tag that says how to read a disjunction, and is no conjunct.

% excludes_both(Or). disjunction_tag(First, Last, Or): these words are about that "or".
fact excludes_both(node), disjunction_tag(node, node, node).

% The partner of the last "either", or else the nearest "or".
pattern tagged_or(First, Or)
    match   all(Word, (form(Word, or), Word before First), Ors), Ors = [_|_],
            first((   all(Word, (form(Word, either), Word before First), Eithers),
                      {last(Eithers, Either)}, partner_of(Either, Or), Or before First
                  ;   {last(Ors, Or)}
                  )).

pattern word_of_tag(Word, Part)
    match   lemma(Word, Lemma),
            first((   disjunction_tag_word(Lemma, Part)
                  ;   (tag(Word, prp) ; Word is adv, Both before Word, form(Both, both)),
                      Part = idle
                  )).

pattern start_of_tag(Word, First)
    match   Before next Word,
            (   form(Before, [but, and, or, though, although, yet])
            then First = Before
            else word_of_tag(Before, _), start_of_tag(Before, First)
            ).

pattern end_of_tag(Word, Last)
    match   (   Word next After, not(After is punct), not(form(After, (then)))
            then word_of_tag(After, _), end_of_tag(After, Last)
            else Last = Word
            ).

pattern tag_has(First, Last, Part)
    match   first((between_words(First, Last, Word), word_of_tag(Word, Part))).

% Both are ruled out by a denial that nothing weakens.
rule tag_of_disjunction
    example "Ann sings or dances, but not both"
    match   form(Both, both), start_of_tag(Both, First), end_of_tag(Both, Last),
            first((   tag_has(First, Last, doubt), Reading = inclusive
                  ;   tag_has(First, Last, denial), not(form(First, or)), Reading = exclusive
                  ;   form(First, or), not(tag_has(First, Last, denial)), Reading = inclusive
                  )),
            tagged_or(First, Or)
    add     disjunction_tag(First, Last, Or), or_reading(Or, Reading).

fact or_reading(node, term).

rule exclusive_or
    example "Ann sings or dances, but not both"
    match   or_reading(Or, exclusive)
    add     excludes_both(Or).

pattern head_outside(First, Last, Word, Head)
    match   first(Above -_-> Word),
            (outside_words(First, Last, Above) then Head = Above
             else head_outside(First, Last, Above, Head)).

rule dependents_of_tag
    example "Ann sings or dances (but not both)"
    match   disjunction_tag(First, Last, _), between_words(First, Last, Word),
            Word -Relation-> Dependent, outside_words(First, Last, Dependent),
            head_outside(First, Last, Word, Head)
    delete  Word -Relation-> Dependent
    add     Head -Relation-> Dependent.

rule tag_joins_its_or
    example "Ann sings or dances, but not both"
    match   disjunction_tag(First, Last, Or), between_words(First, Last, Word),
            Head -Relation-> Word, Head \= Or, Head \= 0
    delete  Head -Relation-> Word
    add     Or -fixed-> Word, pos(Word, x), tag(Word, xx).
