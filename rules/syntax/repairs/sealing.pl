% A phrase that keeps the sentence from having a meaning is sealed, and the sentence is read again.
% Its words lose their structure, so that no later rule looks inside, and it becomes one opaque
% unit. The fact sealed(Word) comes with the analysis (prolog/meaning/sentences.pl).

rule sealed_words
    example "Ann, who sang well, left"
    match   first(sealed(_)), all(Head, sealed(Head), Heads), Head in Heads,
            not((dominates(Above, Head), sealed(Above))), phrase_word(Head, Word)
    add     sealed_in(Word, Head).

% A relative or an apposition only adds to its noun, and a main clause joined by "and" to the
% sentence. Anything else may be an operator.
pattern sealed_relation(Above, Relation, Head, Sealed)
    match   first((   Relation in ['acl:relcl', acl, appos], not(Above -cop-> _), Sealed = list
                  ;   Relation = conj, 0 -root-> Above, not(question(_, _)), not(Above -advcl-> _),
                      Head -nsubj-> Subject, not(enhanced(Head, Subject)),
                      not(form(_, [or, nor])), Sealed = orphan
                  ;   Sealed = dep
                  )).

rule sealed_phrase
    example "Ann, who sang well, left"
    match   sealed_in(Head, Head), Above -Relation-> Head, not(enhanced(Above, Head)),
            not(Relation in [list, orphan]), sealed_relation(Above, Relation, Head, Sealed)
    delete  Above -Relation-> Head, marker(Above, Head, _)
    add     Above -Sealed-> Head, pos(Head, x), tag(Head, xx), lemma(Head, '').

rule sealed_edge
    example "Ann, who sang well, left"
    match   sealed_in(Word, _), (From = Word ; To = Word), From -Relation-> To,
            (enhanced(From, To) ; sealed_in(From, _))
    delete  From -Relation-> To, enhanced(From, To), marker(From, To, _), relative_gap(From, _, _),
            cleft(From, _), cleft(_, From), raised(From, To).

rule sealed_part
    example "Ann, who sang well, left"
    match   sealed_in(Word, Head), Word \= Head
    add     Head -goeswith-> Word, pos(Word, x), tag(Word, xx), lemma(Word, '').
