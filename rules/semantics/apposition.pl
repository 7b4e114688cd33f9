% An apposition describes the same thing again. A second name only relates to the first, as in
% "Paris, Texas".

pattern apposed_meaning(Noun, Apposed, Meaning)
    match   quantifier(Apposed, Quantifier),
            first((   Quantifier in [a, the(_)], not(Apposed -[nmod:poss, conj]-> _),
                      Meaning = with(x(Apposed), x(Noun), meaning(description(Apposed)))
                  ;   Quantifier in [name(_), the(_)], not(Apposed -conj-> _),
                      not((Quantifier = name(_), quantifier(Noun, name(_)))),
                      Meaning = over(argument(Apposed), eq(x(Apposed), x(Noun)))
                  ;   Meaning = over(argument(Apposed), p(prep(apposed), [x(Noun), x(Apposed)]))
                  )).

rule apposition
    example "Ann, a pilot, sang"
    match   Noun -appos-> Apposed, not(used(Apposed)), noun_head(Noun),
            apposed_meaning(Noun, Apposed, Meaning)
    add     says(description(Noun), Meaning), used(Apposed).
