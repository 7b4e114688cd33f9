% Set phrases whose parts do not keep their meanings.

% Who looks after a baby need not look.
rule prepositional_idiom
    example "Ann looked after the baby"
    match   Noun -case-> Case, Verb next Case, Verb -exactly(obl)-> Noun, lemma(Verb, Lemma),
            lemma(Case, Preposition), prepositional_idiom(Lemma, Preposition), not(Verb -obj-> _),
            joined([Lemma, Preposition], '_', Idiom)
    delete  Verb -obl-> Noun, Noun -case-> Case
    add     Verb -obj-> Noun, Verb -fixed-> Case, lemma(Verb, Idiom).

% A wish, in which "only" excludes nothing.
rule if_only
    example "If only Ann had left"
    match   form(If, if), If next Only, form(Only, only), Clause -mark-> If, 0 -root-> Clause,
            first(Head -Relation-> Only)
    delete  Head -Relation-> Only
    add     If -fixed-> Only, lemma(If, if_only).

% "nobody but Ann" is no list.
rule but_as_preposition
    example "Nobody but Ann came"
    match   form(But, but), Later -cc-> But, First -conj-> Later, noun_like(Later),
            not(has_subject(Later)), not(Later -[advmod, case]-> _), First next But,
            first((   form(First, Form), pronoun(Form, quantified(Quantifier, _))
                  ;   First -det-> Word, lemma(Word, Lemma), determiner(Lemma, Quantifier)
                  )),
            Quantifier in [every, no]
    delete  First -conj-> Later, Later -cc-> But
    add     First -nmod-> Later, Later -case-> But, pos(But, adp), tag(But, (in)).

rule had_better
    example "Ann had better leave"
    match   form(Better, [better, best]), Had next Better, form(Had, [had, '''d']), Verb -aux-> Had,
            Verb -advmod-> Better, tag(Verb, vb)
    delete  Verb -advmod-> Better
    add     Had -fixed-> Better, form(Had, should), lemma(Had, should), tag(Had, md).

% "all but dead" is "almost dead".
rule all_but
    example "Ann is all but dead"
    match   form(All, all), All next But, form(But, but), Head -advmod-> All, Head is [adj, verb],
            first(Above -Relation-> But)
    delete  Above -Relation-> But
    add     All -fixed-> But, lemma(All, almost), form(All, almost).

rule but_taken_for_preposition
    example "Ann is anything but short"
    match   form(Anything, anything), Anything next But, form(But, but), But next Predicate,
            Predicate is adj, Anything -cop-> _, Predicate -case-> But, Anything -nmod-> Predicate
    delete  Predicate -case-> But, Anything -nmod-> Predicate
    add     Anything -conj-> Predicate, Predicate -cc-> But.

% "anything but tall" is "not tall".
rule anything_but
    example "Ann is anything but tall"
    match   form(Anything, anything), Anything next But, form(But, but), Anything -cop-> _,
            Anything -conj-> Predicate, Predicate -cc-> But, Predicate is adj
    delete  Predicate -cc-> But
    add     Predicate -fixed-> But, supplants(Predicate, Anything, advmod),
            lemma(Anything, by_no_means).

% Who is bound to fail is not bound, nor is what is set to rise set.
rule word_of_prospect
    example "Bill is bound to fail"
    match   form(Word, Form), Form in [bound, set, due, apt, liable, poised, slated], Word next To,
            Word -xcomp-> Clause, Clause -mark-> To, Word -[aux, cop]-> Be, lemma(Be, be),
            not(Word -[obj, obl:agent]-> _), joined([Form, to], '_', Lemma)
    add     lemma(Word, Lemma).
