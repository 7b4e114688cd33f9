% "Ann flew to Paris, and Bill to Rome": the coordinator stands in for the missing verb, and takes
% the phrases that are left as its own.

% gapped(Word, Verb): the word stands for that verb.
fact gapped(node, node).

pattern remnants(Verb, Later, Subject, Other, Relation)
    match   (   Later -[exactly(nmod), orphan]-> Other, Later before Other, Other -case-> Case,
                not(lemma(Case, of)), Verb -obl-> _, Subject = Later, Relation = obl
            ;   Later -orphan-> Other, not(Other -case-> _), Subject = Later, Relation = obj
            ;   Later is noun, Later -compound-> Subject, Subject is propn, Verb -obj-> _,
                Other = Later, Relation = obj
            ).

rule gapped_verb
    example "Ann flew to Paris by night, and Bill by day"
    match   Verb -conj-> Later, Verb is verb, Later is [noun, propn, pron], Later -cc-> And,
            lemma(And, and), not(Later -[cop, nsubj, case]-> _), first(Verb -nsubj-> _),
            not(Verb -aux-> _), first(remnants(Verb, Later, Subject, _, _)), tag(Verb, Tag)
    delete  Verb -conj-> Later, Later -cc-> And
    add     Verb -conj-> And, And -dep-> Later, gapped(And, Verb), And -nsubj-> Subject,
            lemma(And, do), pos(And, verb), tag(And, Tag).

rule remnant_of_gapping
    example "Ann flew to Paris by night, and Bill by day"
    match   gapped(Gap, Verb), Gap -dep-> Later, remnants(Verb, Later, _, Other, Relation)
    delete  Later -[nmod, orphan]-> Other
    add     Gap -Relation-> Other.

rule further_remnant
    example "Ann flew to Paris by night, and Bill by day to Rome"
    match   gapped(Gap, _), Gap -obl-> Remnant, Remnant -exactly(nmod)-> Other, Other -case-> Case,
            not(lemma(Case, of))
    delete  Remnant -nmod-> Other
    add     Gap -obl-> Other.

rule holder_of_remnants
    example "Ann flew to Paris by night, and Bill by day"
    match   gapped(Gap, _), Gap -dep-> Later, first(Gap -nsubj-> Subject)
    delete  Gap -dep-> Later, Later -compound-> Subject.
