% "It was Ann who sang" presupposes that exactly one person sang, and says that Ann did.

pattern alternatives_to(Focus, Kind)
    match   (   first((   Focus -ref-> Who, form(Who, [who, whom])
                      ;   bearer_kind(Focus, person)
                      ;   lemma(Focus, Lemma), noun_kind(Lemma, person)
                      ))
            then Kind = p(noun(person), [x(Focus)])
            else Kind = true
            ).

pattern single_thing(Noun)
    match   quantifier(Noun, Quantifier), Quantifier in [name(_), the(singular)],
            not(plural_noun(Noun)), not(Noun -[conj, case]-> _).

rule cleft_meaning
    example "It was Ann who sang"
    match   cleft(Focus, Clause), noun_head(Focus), alternatives_to(Focus, Kind),
            (single_thing(Focus) then Quantifier = exactly(1) else Quantifier = a),
            Holds = meaning(clause(Clause))
    add     says(clause(Focus), presuppose(quant(Quantifier, x(Focus), Kind, Holds),
                                           over(argument(Focus), Holds))),
            predicated(Focus), used(Clause).

rule preposition_of_cleft
    example "It was in Paris that Ann sang"
    match   cleft(Focus, _), Focus -exactly(case)-> Preposition
    add     used(Preposition).
