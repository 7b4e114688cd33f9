% A phrase that a parser has joined to a verb belongs with the like phrase of that verb's clause.

pattern bare_phrase(Verb, Later)
    match   Verb -conj-> Later, Verb is verb, noun_like(Later), not(Later -[cop, nsubj, aux]-> _),
            Verb before Later, not(gapped(_, Verb)).

pattern has_second_phrase(Later)
    match   first((Later -[nmod, obl]-> Other, not(preposition_of(Other, of)),
                   not(Later -nmod:poss-> Other),
                   (Other before Later ; tells_the_time(Other) ; tells_the_time(Later)))).

% "moved to Leeds in 1990 and to York in 1995": the verb is said again, with other phrases.
rule verb_understood_with_phrases
    example "Ann moved in 1990 to Leeds, and in 1995 to York"
    match   bare_phrase(Verb, Later), Later -case-> _, Later -cc-> And, lemma(And, and),
            has_second_phrase(Later), Verb -obl-> _, not(Verb -[aux, ccomp, xcomp]-> _),
            tag(Verb, Tag)
    delete  Verb -conj-> Later, Later -cc-> And
    add     Verb -conj-> And, gapped(And, Verb), And -obl-> Later, lemma(And, do), pos(And, verb),
            tag(And, Tag), phrases_left(And, Later).

fact phrases_left(node, node).

rule phrase_of_understood_verb
    example "Ann moved in 1990 to Leeds, and in 1995 to York"
    match   phrases_left(Gap, Later), Later -Relation-> Other, Relation in [nmod, obl],
            preposition_of(Other, Preposition), Preposition \= of
    delete  Later -Relation-> Other
    add     Gap -obl-> Other.

% The last phrase of the clause with the same preposition, or with none if the conjunct has none.
pattern parallel_phrase(Verb, Later, First)
    match   all(Phrase,
                (   Verb -[obj, obl]-> Phrase, Verb before Phrase, Phrase before Later,
                    (   preposition_of(Later, Preposition)
                    then preposition_of(Phrase, Preposition)
                    else alike(Phrase, Later)
                    )
                ),
                Phrases),
            {last(Phrases, First)}.

rule phrase_joined_to_its_like
    example "The song was sung by Ann and, later, by Bill"
    match   bare_phrase(Verb, Later), not(has_second_phrase(Later)), Later -cc-> And,
            parallel_phrase(Verb, Later, First), not(First -conj-> _),
            not((Verb -[obl, advmod, advcl]-> Between, First before Between, Between before And))
    delete  Verb -conj-> Later
    add     First -conj-> Later.

% "is well lit and the right size": the noun is a second predicate.
rule noun_as_second_predicate
    example "The hut is well built and just the right height"
    match   bare_phrase(Verb, Later), not(Later -case-> _), Later -det-> _, Verb -aux:pass-> Be,
            lemma(Be, be), not(Verb -[obl, obj]-> _)
    add     Later -cop-> Be, enhanced(Later, Be).

% "Ann (born 1988)": the participle describes the noun.
rule participle_in_brackets
    example "Ann has a son, Ryan (born 1988)"
    match   Noun -[parataxis, dep]-> Verb, tag(Verb, vbn), noun_like(Noun), Noun before Verb,
            not(Verb -[nsubj, aux, mark]-> _), not(Noun -cop-> _)
    delete  Noun -[parataxis, dep]-> Verb
    add     Noun -acl-> Verb.

% "guessed it was late, the shop was shut": a verb has one complement, which may be a list.
rule second_complement_is_a_conjunct
    example "Ann guessed it was late the shop was shut"
    match   Verb -ccomp-> First, Verb before First, Verb -ccomp-> Later, First before Later,
            has_subject(First), has_subject(Later), not(form(_, [or, if]))
    unless  Verb -ccomp-> Earlier, Verb before Earlier, Earlier before First
    delete  Verb -ccomp-> Later
    add     First -conj-> Later.

% "the Royal Infirmary, Leeds": after a comma, a place's name is no measure of its noun.
rule place_is_apposed
    example "Ann died at the Royal Infirmary, Leeds"
    match   Noun -nmod:unmarked-> Place, entity(Place, gpe), Comma next Place, form(Comma, ',')
    delete  Noun -nmod:unmarked-> Place
    add     Noun -appos-> Place.
