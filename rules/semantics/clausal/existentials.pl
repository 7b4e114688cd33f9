% "There is a dog in the garden": the phrase that follows is quantified inside any negation, and
% what modifies the verb is said of it.

pattern there_is(Be, Pivot)
    match   Be -expl-> There, lemma(There, there), lemma(Be, [be, exist]),
            first(Be -nsubj-> Pivot), noun_head(Pivot).

rule existential_sentence
    example "There is no dog"
    match   there_is(Be, Pivot), clause_tense(Be, Tense)
    delete  eventive(Be), says(clause(Be), _)
    add     says(clause(Be), at(Tense, and([exists(x(Pivot)),
                                            with(x(Be), x(Pivot), meaning(description(Be)))]))),
            predicated(Be), described(Be).

rule scope_of_pivot
    example "There is not a dog in the garden"
    match   there_is(Be, Pivot), not(enhanced(Be, Pivot))
    add     operator(clause(Be), Pivot, over(argument(Pivot), scope)), used(Pivot).
