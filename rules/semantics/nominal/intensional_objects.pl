% Objects that need not exist.

% "Ann wants a pony": there may be one that she wants, or the pony may be only in her wish.
pattern in_a_wish(Word, Meaning, Unspecific)
    match   Wish = e(unspecific(Word)),
            Unspecific = embedding(both_indef, up, Wish, p(unspecific, [Wish]), Meaning).

rule unspecific_object
    example "Ann wants a pony"
    match   proposition(Verb, Predicate),
            (   intensional_verb(Predicate, Preposition)
            ;   verb_of_showing(Predicate), Verb -nsubj-> Subject, lemma(Subject, Lemma),
                depiction(Lemma), Preposition = none
            ),
            (Preposition = none then participant(Verb, arg1, Object)
             else marker(Verb, Object, Preposition)),
            quantifier(Object, Quantifier), not(Verb -xcomp-> _),
            not((Predicate = draw, marker(Verb, _, Way), Way in [from, out_of, into])),
            Specific = over(argument(Object), scope), operator(clause(Verb), Rank, Specific),
            in_a_wish(Verb, Some, Unspecific),
            (   Quantifier in [a, at_least(_), group(a, _, _)], Some = Specific,
                Meaning = or([Specific, Unspecific])
            ;   Quantifier = no, Some = quant(a, x(Object), meaning(referent(Object)), scope),
                Meaning = and([Specific, not(Unspecific)])
            )
    delete  operator(clause(Verb), Rank, Specific)
    add     operator(clause(Verb), Rank, Meaning).

pattern intensional_phrase(Head, Noun)
    match   marker(Head, Noun, Preposition), quantifier(Noun, a), lemma(Head, Lemma),
            first((Preposition = like ; intensional_link(Lemma, Preposition))).

rule unspecific_complement
    example "There is a risk of a flood"
    match   intensional_phrase(Head, Noun), core_of(Head, Host, _), Link = over(argument(Noun), _),
            says(Host, Link), in_a_wish(Noun, Link, Unspecific)
    delete  says(Host, Link)
    add     says(Host, or([Link, Unspecific])).

rule verb_of_lacking
    example "Ann lacks a car"
    match   proposition(Verb, Predicate), negative_verb(Predicate, Positive), Verb -obj-> _,
            says(clause(Verb), p(verb(Predicate), Event))
    delete  says(clause(Verb), p(verb(Predicate), Event))
    add     says(clause(Verb), p(verb(Positive), Event)), operator(clause(Verb), Verb, not(scope)).

rule noun_of_lacking
    example "The lack of water was serious"
    match   marker(Noun, Missing, of), lemma(Noun, Lemma), negative_noun(Lemma),
            Link = over(argument(Missing), p(prep(of), [x(Noun), x(Missing)])),
            says(description(Noun), Link)
    delete  says(description(Noun), Link)
    add     says(description(Noun),
                 not(over(argument(Missing), p(available, [x(Noun), x(Missing)])))).

rule unspecific_subject
    example "A defeat would end the season"
    match   tag(Modal, md), Clause -aux-> Modal, Clause -nsubj-> Noun, quantifier(Noun, a),
            Noun is noun, lemma(Noun, Lemma),
            first((   form(Modal, [would, could]), Noun -det-> Article, lemma(Article, [a, an])
                  ;   unrealised(Clause), noun_kind(Lemma, event)
                  )),
            Specific = over(argument(Noun), scope), operator(clause(Clause), Rank, Specific),
            in_a_wish(Noun, Specific, Unspecific)
    delete  operator(clause(Clause), Rank, Specific)
    add     operator(clause(Clause), Rank, or([Specific, Unspecific])).
