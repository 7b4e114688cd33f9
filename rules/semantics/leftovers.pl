% No word is dropped. A phrase that no rule has used becomes an opaque unit, which matches only
% the same words. If it may be an operator, what it modifies is no longer asserted.

rule swallowed_word_is_no_head
    example "Ann kicked the bucket"
    match   swallowed(Word), head(Word)
    delete  head(Word).

% The nearest word above that has hosts of its own.
pattern host_word(Word, Head)
    match   first((Above -_-> Word, not(enhanced(Above, Word)))),
            (head(Above) then Head = Above else host_word(Above, Head)).

pattern leftover(Word, Head)
    match   _ -_-> Word, not(used(Word)), host_word(Word, Head),
            not((dominates(Above, Word), Above \= 0, not(used(Above)))).

% "A and B", "A, doing B": whatever B means, A still holds.
pattern addition(Head, Word)
    match   Head before Word, eventive(Head), not(Head -advmod:neg-> _),
            (   Head -conj-> Word, Word -cc-> And, lemma(And, [and, but]),
                not((Head -conj-> Other, Other -cc-> Or, lemma(Or, [or, nor])))
            ;   Head -advcl-> Word, tag(Word, vbg), not(Word -[mark, advmod]-> _),
                not(lemma(Word, [assume, suppose, provide, depend, bar]))
            ).

rule opaque_aside
    example "Gosh, Ann sang"
    match   leftover(Word, Head),
            (   sealed(Word), _ -orphan-> Word
            then Host-Terms = sentence-[]
            else first((_ -[discourse, vocative, list, compound, nummod, flat, appos]-> Word
                       ;   addition(Head, Word)
                       )),
                 core_of(Head, Host, Variable), Terms = [Variable]
            )
    add     says(Host, p(opaque(text(Word)), Terms)), used(Word).

rule opaque_operator
    example "Ann sang instead of Bill"
    match   leftover(Word, Head),
            (noun_head(Head), not(clause_head(Head)) then Host = phrase(Head)
             else own_host(Head, Host)),
            (Host = clause(_), Head before Word then inside_subject(Head, Rank) else Rank = -5)
    add     operator(Host, Rank, embedding(both_indef, none, e(opaque(Word)),
                                           p(opaque(text(Word)), [e(opaque(Word))]), scope)).
