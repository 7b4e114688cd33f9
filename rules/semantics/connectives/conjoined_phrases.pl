% "at home or in the car": conjuncts with different prepositions are each linked by their own.

pattern phrase_link(First, Variable, Link)
    match   (   Noun = First, preposition_of(First, Preposition),
                Link = over(phrase(First), p(prep(Preposition), [Variable, x(First)]))
            ;   conjunct(First, argument, Noun),
                first((preposition_of(Noun, Preposition) ; preposition_of(First, Preposition))),
                linked(Preposition, Variable, Noun, Link)
            ).

rule conjoined_prepositional_phrases
    example "Ann sings at home or in the car"
    match   conjoined(First, argument, Connective), open_phrase(Head, First, Preposition),
            not(enhanced(Head, First)), not(negative_preposition(Preposition, _)),
            first((conjunct(First, argument, Later), preposition_of(Later, Other),
                   Other \= Preposition)),
            not((conjunct(First, argument, Any), preposition_of(Any, Word),
                 excepting_preposition(Word))),
            core_of(Head, Host, Variable), all(Link, phrase_link(First, Variable, Link), Links),
            combined(Connective, Links, Meaning)
    add     says(Host, Meaning), used(First), linked_apart(First).

fact linked_apart(node).

rule preposition_of_conjunct
    example "Ann sings at home or in the car"
    match   linked_apart(First), conjunct(First, argument, Later), Later -exactly(case)-> Word
    add     used(Word).
