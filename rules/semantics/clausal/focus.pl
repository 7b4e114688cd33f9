% "only" presupposes its sentence and excludes every alternative to its focus.

% Meaning says that Variable is the noun phrase, or one of its conjuncts.
pattern one_of_phrase(Noun, Variable, or(Cases))
    match   all(over(phrase(Member), eq(Variable, x(Member))),
                (Member = Noun ; conjunct(Noun, argument, Member)), Cases).

% Before a verb, the focus is its object: that is the least that "only" can exclude.
pattern focus_of_only(Only, Noun)
    match   lemma(Only, Lemma), exclusive_adverb(Lemma), free_word(Only), Head -advmod-> Only,
            first((   noun_head(Head), not(clause_head(Head)), Noun = Head
                  ;   eventive(Head), Only before Head, Head -nsubj-> Noun, Only before Noun
                  ;   eventive(Head), Head -obj-> Noun, Only before Noun, not(enhanced(Head, Noun))
                  ;   eventive(Head), Head before Only, Head -obl-> Noun, Only before Noun
                  )),
            not(conjunct(_, _, Noun)), (quantifier(Noun, a) ; referential(Noun)).

rule exclusive_focus
    example "Only Ann sang"
    match   focus_of_only(Only, Noun), operator(argument(Noun), 0, Plain),
            Other = x(alternative(Noun)), one_of_phrase(Noun, Other, Among),
            granting(Only, over(focused(Noun), scope),
                     quant(every, Other, with(x(Noun), Other, scope), Among), Meaning)
    delete  operator(argument(Noun), 0, Plain)
    add     operator(focused(Noun), 0, Plain), used(Only), swallowed(Only),
            operator(argument(Noun), 0, Meaning).

% With no noun phrase to focus, the alternatives are unknown, but the presupposition stands.
rule exclusive_predicate
    example "Ann only whispered"
    match   Head -advmod-> Only, lemma(Only, Lemma), exclusive_adverb(Lemma), free_word(Only),
            modifies_predicate(Head), own_host(Head, Host), operator_rank(Head, Only, Rank)
    add     operator(Host, Rank,
                     presuppose(scope, embedding(both_indef, none, e(Only), p(adv(only), [e(Only)]),
                                                 scope))),
            used(Only), swallowed(Only).
