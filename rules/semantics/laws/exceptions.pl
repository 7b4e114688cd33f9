% "Every dog except Rex barked" leaves Rex out of the quantifier, and says the opposite of him.

pattern exception_to(Noun, Excepted)
    match   first((   preposition_of(Excepted, Preposition), exceptive(Preposition),
                      Above -[nmod, obl]-> Excepted,
                      (Head = Above ; Head -[obj, obl, xcomp]-> Above),
                      (Noun = Head ; Head -[obj, nsubj]-> Noun, not(enhanced(Head, Noun))),
                      quantifier(Noun, Quantifier), Quantifier in [every, no, kind]
                  )).

pattern whole_kind(Noun)
    match   plural_noun(Noun), not(Noun -[det, nummod, nmod:poss]-> _), not(Noun is propn)
    unless  conjunct(Noun, argument, Later), not(whole_kind(Later)).
pattern whole_kind(Those)
    match   form(Those, those), first(Those -[acl, amod, nmod]-> _).

% "except senior members" excepts all of them, and does not say that there are any.
pattern excepted(Noun, Excepted, Among, Opposite, Said)
    match   (   whole_kind(Excepted)
            then all(with(x(Kind), x(Noun), meaning(description(Kind))),
                     (Kind = Excepted ; conjunct(Excepted, argument, Kind)), Kinds),
                 Among = or(Kinds),
                 Said = quant(every, x(Noun), and([meaning(description(Noun)), Among]), Opposite)
            else one_of_phrase(Excepted, x(Noun), Among),
                 Said = over(argument(Excepted),
                             with(x(Noun), x(Excepted),
                                  and([meaning(description(Noun)), Opposite])))
            ).

rule exception
    example "Every dog except Rex barked"
    match   Excepted -case-> Preposition, lemma(Preposition, Lemma), exceptive(Lemma),
            noun_head(Excepted), not(used(Excepted)), exception_to(Noun, Excepted),
            not(conjunct(Noun, _, _)), quantifier(Noun, Quantifier),
            (Quantifier = no then Opposite = scope else Opposite = not(scope)),
            excepted(Noun, Excepted, Among, Opposite, Said), operator(phrase(Noun), 10, Plain),
            (Lemma = other_than, whole_kind(Excepted) then Also = true else Also = Said)
    delete  operator(phrase(Noun), 10, Plain)
    add     operator(phrase(Noun), 10,
                     and([quant(Quantifier, x(Noun), and([meaning(referent(Noun)), not(Among)]),
                                scope),
                          Also])),
            used(Excepted), used(Preposition).

rule those_excepted
    example "All members pay, except those who are retired"
    match   form(Those, those), used(Those), preposition_of(Those, Preposition),
            exceptive(Preposition), says(description(Those), p(noun(Lemma), [x(Those)]))
    delete  says(description(Those), p(noun(Lemma), [x(Those)])).
