% Determiners choose the quantifier of their noun.

pattern undetermined(Noun, Word, Meaning)
    match   noun_head(Noun), not(quantifier(Noun, _)), not(used(Word)), lemma(Word, Lemma),
            determiner(Lemma, Meaning).

% "Any dog can bark" is universal; "if any dog barks" and "did any dog bark?" are not.
pattern free_choice(Noun)
    match   first(Clause -nsubj-> Noun), not(Clause -expl-> _), not(question(Clause, _)),
            first((   0 -root-> Clause
                  ;   First -conj-> Clause, 0 -root-> First
                  )),
            not((Clause -advmod-> Negative, Negative before Noun)).

% So is "Ann can lift any box", where nothing denies or doubts the clause.
pattern free_choice(Noun)
    match   Verb -obj-> Noun, 0 -root-> Verb, Verb -nsubj-> Subject,
            (Subject is propn ; tag(Subject, prp) ; Subject -det-> The, lemma(The, the)),
            not(Subject -[advmod, cc:preconj]-> _), not(Verb -advmod-> _), not(question(Verb, _)),
            lemma(Verb, Lemma), first((has_modal(Verb) ; Lemma in [like, love])),
            not(intensional_verb(Lemma, _)), not(negative_verb(Lemma, _)),
            not(monotonicity(Lemma, down)).

% And "The tenant pays for any damage", which does not say that there is some.
pattern free_choice(Noun)
    match   Clause -[obj, obl]-> Noun, 0 -root-> Clause, clause_tense(Clause, present),
            Clause -nsubj-> Subject,
            (Subject is propn ; tag(Subject, prp) ; Subject -det-> The, lemma(The, the)),
            not(Subject -[advmod, cc:preconj]-> _), not(Clause -[advmod, expl]-> _),
            not(question(Clause, _)), lemma(Clause, Lemma), not(negative_verb(Lemma, _)),
            not(intensional_verb(Lemma, _)), not(monotonicity(Lemma, down)),
            not((marker(Clause, Noun, Preposition), not(Preposition in [for, to, on, with]))),
            not((Clause -[obj, obl]-> Other, Other before Noun, not(quantifier(Other, the(_))),
                 Other -[det, advmod, amod]-> _)).

rule free_choice_any
    example "Any dog can bark"
    match   Noun -det-> Any, lemma(Any, any), undetermined(Noun, Any, _), free_choice(Noun)
    add     quantifier(Noun, every), used(Any).

rule predeterminer_quantifies
    example "All the dogs barked"
    match   Noun -det:predet-> Word, undetermined(Noun, Word, Quantifier), Quantifier \= the
    add     quantifier(Noun, Quantifier), used(Word).

rule definite_after_predeterminer
    example "All those dogs barked"
    match   Noun -det:predet-> Word, used(Word), Noun -exactly(det)-> Definite,
            lemma(Definite, Lemma), determiner(Lemma, the)
    add     used(Definite).

% Two people can each be "Bill's sister" or "the owner of a shop", but not "Bill's mother".
rule predicate_that_others_share
    example "Ann is Bill's sister"
    match   Noun -cop-> _, Noun is noun, not(quantifier(Noun, _)), not(plural_noun(Noun)),
            not(Noun -[case, acl, conj]-> _), lemma(Noun, Lemma),
            (   Noun -nmod:poss-> _
            then first((noun_kind(Lemma, person) ; noun_kind(Lemma, animal))),
                 not(office(Lemma, head)), not(one_at_a_time(Lemma))
            else Noun -det-> Article, lemma(Article, the), marker(Noun, Owner, of),
                 Owner -det-> Indefinite, lemma(Indefinite, [a, an])
            ),
            not((Noun -amod-> Word, (tag(Word, jjs) ; form(Word, [only, sole, first, last, main]))))
    add     quantifier(Noun, a).

rule determiner_quantifies
    example "Every dog barked"
    match   Noun -exactly(det)-> Word, undetermined(Noun, Word, Meaning),
            (Meaning = the then noun_number(Noun, Number), Quantifier = the(Number)
             else Quantifier = Meaning)
    add     quantifier(Noun, Quantifier), used(Word).

rule emphatic_single
    example "Not a single dog barked"
    match   Noun -amod-> Single, lemma(Single, single), Noun -[det, nummod]-> Word,
            Word next Single, free_word(Single), not((lemma(Noun, Lemma), noun_kind(Lemma, person),
                                                      not(_ -advmod:neg-> _)))
    add     used(Single), swallowed(Single).

% After "all the dogs", one can speak of "the dogs".
rule universal_mentions_its_range
    example "All the dogs barked"
    match   quantifier(Noun, every),
            first((plural_noun(Noun), Noun -det-> The, lemma(The, the) ; marker(Noun, _, of))),
            Range = and([meaning(description(Noun)), p(mentioned(plural), [x(Noun)])])
    add     operator(phrase(Noun), 0,
                     presuppose(commit(quant(a, x(Noun), Range, true), true), scope)).

rule determiner_that_describes
    example "Another dog barked"
    match   Noun -det-> Word, lemma(Word, Lemma), determiner_adjective(Lemma, Adjective)
    add     says(description(Noun), p(adj(Adjective), [x(Noun)])), used(Word).

rule negated_determiner
    example "Not every dog barked"
    match   Quantity -advmod:neg-> Not, not(clause_head(Quantity)),
            (Noun -[det, nummod]-> Quantity ; Noun = Quantity, Not before Noun), quantifier(Noun, _)
    add     operator(phrase(Noun), -3, not(scope)), used(Not).

rule modified_quantity
    example "Almost every dog barked"
    match   Quantity -exactly(advmod)-> Adverb, lemma(Adverb, Lemma),
            quantifier_adverb(Lemma, Class, Monotonicity), free_word(Adverb),
            first((Noun -[det, nummod]-> Quantity ; Noun = Quantity, not(Noun is [noun, propn]))),
            quantifier(Noun, _), not(clause_head(Noun))
    add     operator(phrase(Noun), -1,
                     embedding(Class, Monotonicity, e(Adverb), p(adv(Lemma), [e(Adverb)]), scope)),
            used(Adverb).

% "such a plan", "half the dogs": the article adds nothing to the word before it.
rule article_beside_quantity
    example "Ann had such a plan"
    match   Noun -exactly(det)-> Article, not(used(Article)), lemma(Article, [a, an, the]),
            quantifier(Noun, Quantifier), Quantifier \= the(_)
    add     used(Article).

% "every man and woman", "the cups and plates".
rule determiner_of_conjunct
    example "Every man and woman sang"
    match   conjunct(First, argument, Later), not(own_determiner(Later)), not(quantifier(Later, _)),
            quantifier(First, Shared), First -det-> _,
            (   Shared = the(_)
            then noun_number(Later, Number), Quantifier = the(Number)
            else Shared in [every, no], Quantifier = Shared
            )
    add     quantifier(Later, Quantifier).

% Who says "that dog" points at one, so what holds of every dog holds of it.
rule demonstrative_points
    example "That dog barked"
    match   form(Word, [this, that]), Noun -det-> Word, Noun is noun, first(Clause -nsubj-> Noun),
            not((lemma(Clause, Same), lemma(Noun, Same))),
            not(Noun -[nmod, acl, appos, conj, compound]-> _),
            not((Noun -amod-> Adjective, not(lemma(Adjective, [particular, very])))),
            lemma(Noun, Lemma), Thing = and([meaning(description(Noun)),
                                             p(mentioned(singular), [x(Noun)])])
    add     says(referent(Noun),
                 postulate(assumed(pointed_at, [Lemma]), quant(a, x(Noun), Thing, true))).

rule possessed_noun_is_definite
    example "Her dog barked"
    match   Noun -nmod:poss-> _, noun_head(Noun), not(quantifier(Noun, _)),
            noun_number(Noun, Number)
    add     quantifier(Noun, the(Number)).

rule bare_noun
    example "Ann bought books"
    match   noun_head(Noun), not(quantifier(Noun, _))
    add     quantifier(Noun, a).

rule plural_without_number
    example "Dogs barked"
    match   quantifier(Noun, a), plural_noun(Noun)
    add     says(referent(Noun), traits(x(Noun), [quantity=unstated])).

rule quantified_phrase
    example "Every dog barked"
    match   quantifier(Noun, Quantifier), Quantifier \= special
    add     operator(phrase(Noun), 10, quant(Quantifier, x(Noun), meaning(referent(Noun)), scope)).
