% Two conjuncts that a predicate relates to each other, and lists that are matched one to one.

% paired(First, Second): they were conjoined, and the second is now the predicate's other party.
fact paired(node, node).

pattern two_conjuncts(First, Second, And)
    match   all(Later, First -conj-> Later, [Second]), Second -cc-> And, lemma(And, and),
            not(First -cc:preconj-> _), not(Second -conj-> _).

pattern reciprocal_word(Head, Word)
    match   Head -[obj, obl]-> Word, lemma(Word, [each_other, one_another]).

% "Acme and Bolt merged" is "Acme merged with Bolt".
rule subjects_of_symmetric_verb
    example "Acme and Bolt merged"
    match   lemma(Verb, Lemma), first(symmetric(Lemma, Place)), Verb is verb,
            Verb -exactly(nsubj)-> First, two_conjuncts(First, Second, And),
            not(Verb -[obj, ccomp, xcomp, conj]-> _), not(_ -conj-> Verb),
            not(plural_noun(First)), not((Verb -obl-> Other, preposition_of(Other, Marker),
                                          (Marker = with ; symmetric(Lemma, Marker)))),
            not(form(_, [each, both, also])), (Place = arg1 then Relation = obj else Relation = obl)
    delete  First -conj-> Second, Second -cc-> And
    add     Verb -Relation-> Second, Verb -fixed-> And, paired(First, Second),
            other_party(Verb, Second, Place).

fact other_party(node, node, term).

rule preposition_of_other_party
    example "Acme and Bolt merged"
    match   other_party(Verb, Second, Place), Place \= arg1, paired(_, Second),
            first((Verb -fixed-> And, lemma(And, and)))
    delete  Verb -fixed-> And
    add     Second -case-> And, lemma(And, Place), pos(And, adp), tag(And, in).

pattern numbered_phrase(Word)
    match   first((unit_of(Word, _, _) ; figure(Word, _, _, _) ; Word -nummod-> _)).

% "was $5 in May and $7 in June": each amount has its own phrase, as if the verb were repeated.
rule amounts_with_their_phrases
    example "Ann earned $5 in May and $7 in June"
    match   first(figure(_, _, _, _)), Later -cc-> And, lemma(And, and), numbered_phrase(Later),
            not(has_subject(Later)), not(Later -case-> _), first(Holder -conj-> Later),
            Verb -[obj, obl:unmarked]-> First, Verb is verb, First before Later,
            numbered_phrase(First), first((Holder = Verb ; in_phrase(Holder, Verb))),
            first((   (Verb -obl-> Own ; First -nmod-> Own), First before Own, Own before And,
                      preposition_of(Own, Preposition), Preposition \= of,
                      (Later -nmod-> Other, Head = Later ; Verb -obl-> Other, Head = Verb),
                      Later before Other, preposition_of(Other, Preposition)
                  )),
            first(Head -Relation-> Other)
    delete  Holder -conj-> Later, Head -Relation-> Other
    add     Verb -conj-> Later, Later -nmod-> Other.
