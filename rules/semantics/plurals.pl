% Plural subjects: floated quantifiers, reciprocals, and predicates that hold of a whole group.

rule floated_quantifier
    example "The pilots have all left"
    match   form(Word, [all, each, both]), free_word(Word), Head -[appos, dep, advmod, det]-> Word,
            first((Head = Subject, Subject before Word ; Head -nsubj-> Subject, Subject before Word)),
            first(_ -nsubj-> Subject), first((plural_noun(Subject) ; Subject -conj-> _ ; Subject is pron))
    add     floats(Word, Subject), used(Word), swallowed(Word).

fact floats(node, node).

rule floated_quantifier_binds
    example "The pilots have all left"
    match   floats(Word, Subject), Subject is [noun, propn], not(Subject -[conj, nummod]-> _),
            not((Subject -det-> Determiner, not(lemma(Determiner, [the, these, those])))),
            lemma(Word, Lemma), determiner(Lemma, Quantifier)
    add     quantifier(Subject, Quantifier).

% "they all left": the group itself, and each of its members.
rule floated_over_members
    example "They all left"
    match   floats(_, Subject), Subject is pron, Member = x(member(Subject))
    add     operator(phrase(Subject), 20,
                     and([scope, quant(every, Member, p(prep(of), [Member, x(Subject)]),
                                       with(x(Subject), Member, scope))])).

pattern acts_as_group(Noun)
    match   first((   preposition_of(Noun, Preposition), Preposition in [between, among]
                  ;   Clause -nsubj-> Noun,
                      (   Clause -advmod-> Adverb, lemma(Adverb, Lemma), collective(adv, Lemma)
                      ;   Clause -cop-> _, lemma(Clause, Lemma), not(Clause -[obl, nmod]-> _),
                          (Clause is noun, not(plural_noun(Clause)), noun_kind(Lemma, group)
                          ; collective(adj, Lemma))
                      ;   not(Clause -[obj, obl, xcomp, ccomp]-> _), proposition(Clause, Lemma),
                          collective(verb, Lemma)
                      )
                  )),
            not(floats(_, Noun)), not(Noun -cc:preconj-> _).

rule reciprocal
    example "Ann and Bill admire each other"
    match   lemma(Other, [each_other, one_another]), clause_mate_subject(Other, First),
            conjoined(First, argument, and), all(Later, conjunct(First, argument, Later), [Second]),
            Pair = and([with(x(Other), x(Second), scope),
                        with(x(Other), x(First), with(x(First), x(Second), scope))])
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, over(phrase(First), over(argument(Second), Pair))),
            combined_by_rule(First), quantifier(Other, special), described(Other).

fact combined_by_rule(node).

rule collective_subject
    example "Ann and Bill lifted the piano together"
    match   conjoined(First, argument, and), acts_as_group(First), Group = x(group(First)),
            all(over(argument(Later), p(member, [x(Later), Group])),
                conjunct(First, argument, Later), Others),
            Members = and([over(phrase(First), p(member, [x(First), Group]))|Others])
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, quant(a, Group, Members, with(x(First), Group, scope))),
            combined_by_rule(First).
