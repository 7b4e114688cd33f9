% Adverbs. One that the lexicon does not list as an operator describes its event or degree.

% "hardly ever": the first adverb is an operator on the clause.
rule modifier_of_emphatic_adverb
    example "Ann hardly ever sings"
    match   Head -advmod-> Emphatic, lemma(Emphatic, Lemma), adverb(Lemma, emphasis),
            Emphatic -exactly(advmod)-> Adverb
    delete  Emphatic -advmod-> Adverb
    add     Head -advmod-> Adverb.

rule emphatic_adverb
    example "Ann has not ever sung"
    match   _ -advmod-> Adverb, lemma(Adverb, Lemma), adverb(Lemma, emphasis), free_word(Adverb)
    add     used(Adverb), swallowed(Adverb).

% That something else is so too is taken for granted, and is no part of what is claimed.
rule also_adds_nothing
    example "Ann also sang"
    match   lemma(Adverb, [also, as_well]), Clause -advmod-> Adverb, clause_head(Clause),
            free_word(Adverb)
    add     used(Adverb), swallowed(Adverb).

% "don't really like it" only softens the denial.
rule really_after_a_denial
    example "Ann does not really sing"
    match   form(Adverb, really), Not next Adverb, Verb -advmod:neg-> Not, Verb is verb,
            free_word(Adverb)
    add     used(Adverb), swallowed(Adverb).

% Who knows "exactly where" knows where.
rule exactly_before_a_question
    example "Ann knows exactly what happened"
    match   form(Adverb, [exactly, precisely]), Adverb next Word, wh_word(Word), free_word(Adverb),
            first((dominates(Verb, Word), embeds(Verb, _, complement(question), _, _))),
            not(Verb -advmod:neg-> _), core_of(Verb, Host, Variable)
    add     says(Host, p(adv(exactly), [Variable])), used(Adverb), swallowed(Adverb).

rule adverb_of_the_speaker
    example "Frankly, Ann sang"
    match   lemma(Adverb, Lemma), speaker_adverb(Lemma), Adverb next Comma, form(Comma, ','),
            Clause -advmod-> Adverb, clause_head(Clause), free_word(Adverb),
            not((Before next Adverb, not(Before is [punct, cconj, intj]))),
            not((Lemma = still, Clause before Adverb))
    add     used(Adverb), swallowed(Adverb).

pattern modifies_predicate(Head)
    match   head(Head), first((clause_head(Head) ; not(noun_head(Head)))).

rule operator_adverb
    example "Ann probably left"
    match   Head -advmod-> Adverb, not(used(Adverb)), lemma(Adverb, Lemma),
            adverb(Lemma, operator(Class, Monotonicity)), modifies_predicate(Head),
            own_host(Head, Host), operator_rank(Head, Adverb, Rank),
            % What one "likes most" one likes.
            (   Lemma = most, lemma(Head, Verb), Head is verb,
                (verb_of_liking(Verb) ; Verb in [admire, dislike, enjoy, fear, miss, need, want])
            then Kind = pos_equal
            else Kind = Class
            )
    add     operator(Host, Rank,
                     embedding(Kind, Monotonicity, e(Adverb), meaning(manner(Adverb)), scope)),
            used(Adverb), head(Adverb).

% Who "sometimes does not pay" or "often fails to pay" may also pay.
rule occasions_of_a_denial
    example "Ann sometimes does not pay"
    match   Head -advmod-> Adverb, lemma(Adverb, Lemma), occasion_adverb(Lemma), not(used(Adverb)),
            clause_head(Head),
            first((   operator(clause(Head), Rank, not(scope)), {Rank > Adverb}
                  ;   embeds(Head, _, _, Class, _), Class in [both_inv, pos_inv]
                  ;   Head -[nsubj, obj]-> Noun, quantifier(Noun, no), Adverb before Noun
                  )),
            operator_rank(Head, Adverb, Place)
    add     operator(clause(Head), Place,
                     embedding(both_indef, up, e(Adverb), meaning(manner(Adverb)), scope)),
            used(Adverb), head(Adverb).

% A flight that "is usually on time" may be late today.
rule occasions_of_a_state
    example "The flight is usually late"
    match   Head -advmod-> Adverb, lemma(Adverb, Lemma),
            first((occasion_adverb(Lemma) ; habit_adverb(Lemma))), not(used(Adverb)),
            first(Head -cop-> _), clause_tense(Head, present), first(Head -nsubj-> Subject),
            quantifier(Subject, Kind), Kind in [the(_), name(_), pronoun(_), constant(_)],
            operator_rank(Head, Adverb, Place)
    add     operator(clause(Head), Place,
                     embedding(both_indef, up, e(Adverb), meaning(manner(Adverb)), scope)),
            used(Adverb), head(Adverb).

rule manner_adverb
    example "Ann sang loudly"
    match   Verb -exactly(advmod)-> Adverb, not(used(Adverb)), eventive(Verb),
            not(noun_head(Adverb)), not(clause_head(Adverb))
    add     says(clause(Verb), with(e(Adverb), e(Verb), meaning(manner(Adverb)))),
            used(Adverb), head(Adverb).

rule adverb_holds
    example "Ann sang loudly"
    match   head(Adverb), not(described(Adverb)), manner_word(Adverb), graded_lemma(Adverb, Lemma)
    add     says(manner(Adverb), p(adv(Lemma), [e(Adverb)])), described(Adverb).

% "too tall", "once rich" and "politically blind" do not imply their adjectives.
pattern withholds_adjective(Adverb, Head)
    match   lemma(Adverb, Lemma),
            (   Lemma = too, Adverb before Head, marker(Head, _, for)
            ;   other_time_adverb(Lemma), _ -amod-> Head
            ;   adverb_of(Lemma, Adjective), relational_adjective(Adjective), Head is adj,
                not((lemma(Head, Quality), holds_in_any_field(Quality)))
            ).

rule degree_adverb
    example "Ann is very tall"
    match   Head -exactly(advmod)-> Adverb, free_word(Adverb), modifies_predicate(Head),
            lemma(Adverb, Modifier), not(adverb(Modifier, _)), core_of(Head, Host, Variable),
            graded_lemma(Head, Lemma), not(withholds_adjective(Adverb, Head)),
            not(Adverb -nummod-> _)
    add     says(Host, p(modified(Modifier, Lemma), [Variable])), used(Adverb).

rule strong_degree_is_very
    example "Ann is extremely tall"
    match   lemma(Adverb, Modifier), strong_degree(Modifier), Head -advmod-> Adverb,
            Adverb next Head, Head is [adj, adv], core_of(Head, Host, Variable),
            says(Host, p(modified(Modifier, Lemma), [Variable]))
    add     says(Host, commit(and([p(modified(very, Lemma), [Variable]),
                                   p(modified(really, Lemma), [Variable])]), true)).

% "commercially successful" is one quality, and need not be success.
rule quality_in_a_field
    example "Ann is commercially successful"
    match   Head -exactly(advmod)-> Adverb, free_word(Adverb), Head is adj, lemma(Adverb, Modifier),
            adverb_of(Modifier, Field), relational_adjective(Field), not(adverb(Modifier, _)),
            says(description(Head), p(adj(Lemma), [x(Head)]))
    delete  says(description(Head), p(adj(Lemma), [x(Head)]))
    add     says(description(Head), p(modified(Modifier, Lemma), [x(Head)])), used(Adverb).

rule adverb_on_noun
    example "The dogs outside barked"
    match   Noun -exactly(advmod)-> Adverb, Noun before Adverb, free_word(Adverb), noun_head(Noun),
            lemma(Adverb, Lemma), not(adverb(Lemma, _))
    add     says(description(Noun), p(adj(Lemma), [x(Noun)])), used(Adverb).
