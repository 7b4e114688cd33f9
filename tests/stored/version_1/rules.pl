rule nowise
    example "Ann is nowise happy"
    match   Verb -advmod-> Adverb, lemma(Adverb, nowise)
    add     operator(clause(Verb), Adverb, not(scope)), used(Adverb).

pattern emphatic(Adverb)
    match   lemma(Adverb, [jolly, verily]).

rule emphasis
    example "Ann verily sang"
    match   _ -advmod-> Adverb, emphatic(Adverb), {atom(emphasis)}
    add     swallowed(Adverb), used(Adverb).

stage semantics begins [nowise, emphasis].
