% "tea instead of coffee" and "walked rather than drove" are "tea and not coffee", "walked and not
% drove". Where the phrase has no counterpart, as in "Ann sang instead of Bill", it is a modifier.

% The phrase of the same kind that stands just before the replaced one.
pattern counterpart_of(Replaced, Word, Head, First)
    match   first((   Head -[nmod, cc]-> Replaced, Head before Word, not(Head -cop-> _),
                      First = Head
                  ;   Head -cop-> _, Head before Word, noun_like(Head), First = Head
                  ;   Head -[obj, exactly(obl)]-> First, First before Word, Head before First,
                      not((Head -[obj, obl]-> Later, First before Later, Later before Word)),
                      (Replaced -case-> Own, Own \= Word then First -case-> _ else true)
                  )).

rule replaced_phrase_is_a_conjunct
    example "Ann paid in cash rather than by card"
    match   lemma(Word, [instead_of, rather_than, as_opposed_to]), Replaced -case-> Word,
            Head -Relation-> Replaced, Relation in [obl, nmod, cc], noun_like(Replaced),
            counterpart_of(Replaced, Word, Head, First), not(First -conj-> _),
            not(Replaced -conj-> _)
    delete  Head -Relation-> Replaced, Replaced -case-> Word
    add     First -conj-> Replaced, Replaced -cc-> Word.

rule replaced_conjunct_is_denied
    example "Ann drank tea instead of coffee"
    match   lemma(Word, [instead_of, rather_than, as_opposed_to]), Replaced -cc-> Word,
            First -conj-> Replaced, not((First -conj-> Other, Other \= Replaced)),
            Word next Second, Word -fixed-> Second
    delete  Word -fixed-> Second
    add     lemma(Word, and), Replaced -advmod:neg-> Second, lemma(Second, not).

% "did not buy tea but coffee" denies the tea alone.
rule denial_goes_to_replaced_phrase
    example "Ann did not buy tea but coffee"
    match   form(But, but), Later -cc-> But, First -conj-> Later, noun_like(First),
            noun_like(Later),
            Verb -[obj, obl]-> First, Verb -advmod:neg-> Not, lemma(Not, not), Verb is verb,
            not(has_subject(Later)), not(has_modal(Verb)), not(Verb -[conj, ccomp, xcomp]-> _),
            not((form(Word, [any, anything, anyone, anybody, only, just, merely, also]),
                 Not before Word)),
            not(Verb -exactly(advmod)-> _)
    delete  Verb -advmod:neg-> Not
    add     First -advmod:neg-> Not.
