% The meaning of a list. Conjoined noun phrases each take the rest of the clause as their scope.

pattern combined(Connective, Parts, Meaning)
    match   (   Connective = and, Meaning = and(Parts)
            ;   Connective = or, Meaning = or(Parts)
            ;   Connective = nor, Meaning = not(or(Parts))
            ).

pattern one_by_one(First, Connective, Meaning)
    match   all(over(argument(Later), with(x(First), x(Later), scope)),
                conjunct(First, argument, Later), Others),
            combined(Connective, [over(phrase(First), scope)|Others], Meaning).

rule conjoined_arguments
    example "Ann and Bill sang"
    match   conjoined(First, argument, Connective), one_by_one(First, Connective, Meaning)
    add     operator(argument(First), 0, Meaning).

rule repeated_preposition
    example "Ann spoke to Bill and to Carol"
    match   conjunct(First, argument, Later), Later -case-> Repeated, lemma(Repeated, Lemma),
            preposition_of(First, Lemma)
    add     used(Repeated).

rule single_argument
    example "Ann sang"
    match   noun_head(Noun), not(conjoined(Noun, argument, _)), not(combined_by_rule(Noun))
    add     operator(argument(Noun), 0, over(phrase(Noun), scope)).

pattern modifier_host(Level, Word, Host, Variable)
    match   Level-Host-Variable in [description-description(Word)-x(Word),
                                    manner-manner(Word)-e(Word)].

rule conjoined_modifiers
    example "A black and white dog barked"
    match   conjoined(First, Level, Connective), modifier_host(Level, First, Host, Variable),
            all(with(Own, Variable, meaning(Other)),
                (conjunct(First, Level, Later), modifier_host(Level, Later, Other, Own)), Others),
            combined(Connective, [scope|Others], Meaning)
    add     operator(Host, -10, Meaning).

pattern own_subject(Clause)
    match   first((Clause -[nsubj, csubj, expl]-> Subject, not(enhanced(Clause, Subject)))).

pattern own_tense(Clause)
    match   first((   Clause -[aux, cop]-> Auxiliary
                  then not(enhanced(Clause, Auxiliary))
                  else tensed_word(Clause)
                  )).

% "almost fell and broke her leg": the adverb may cover both verbs.
pattern hedged(Verb)
    match   first((   Verb -advmod-> Adverb, Adverb before Verb, lemma(Adverb, Lemma),
                      adverb(Lemma, operator(both_indef, Monotonicity)), Monotonicity \= down,
                      not(Verb -cop-> _)
                  )).

% "is not laughing and not singing", "is not a moth but a beetle".
pattern denied_alone(First, Later)
    match   First -advmod:neg-> _,
            (   Later -advmod:neg-> _
            ;   Later -exactly(cc)-> But, lemma(But, but), not(has_modal(First))
            ).

% Conjuncts join inside what they share: nothing, the subject, or its auxiliaries and negation.
pattern sharing_rank(First, Later, Rank)
    match   (   own_subject(Later)
            then (subject_rank(First, Subject) then Rank = Subject - 0.2 else Rank = 0.05)
            else (   first((own_tense(Later) ; denied_alone(First, Later))),
                     not(hedged(First))
                 then inside_subject(First, Inside), Rank = Inside + 0.05
                 else Rank = First - 0.1
                 )
            ).

rule conjoined_clauses
    example "Ann sang and danced"
    match   conjoined(First, clause, Connective), conjunct(First, clause, Later),
            sharing_rank(First, Later, Rank), not(First -cc:preconj-> _),
            (   Connective = nor
            then Meaning = and([scope, not(meaning(clause(Later)))])
            else combined(Connective, [scope, meaning(clause(Later))], Meaning)
            )
    add     operator(clause(First), Rank - Later / 100000, Meaning).
