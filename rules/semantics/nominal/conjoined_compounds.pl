% "a health and safety officer": each conjunct is a part of the compound.

rule conjunct_in_compound
    example "Ann crossed a rope and steel bridge"
    match   Noun -compound-> First, First -conj-> Later, Later before Noun, Later is noun,
            not(First -conj-> Noun), not((First -conj-> Other, Other -cc-> Or, not(lemma(Or, and))))
    delete  First -conj-> Later
    add     Noun -compound-> Later, conjoined_part(Later).

rule coordinator_in_compound
    example "Ann crossed a rope and steel bridge"
    match   conjoined_part(Later), Later -cc-> And
    add     used(And).

fact conjoined_part(node).
