% "is going to sing" is the future: "going" becomes an auxiliary of its infinitive.

rule going_to_future
    example "Ann is going to sing"
    match   form(Going, going), Going -aux-> Be, tag(Be, [vbz, vbp]), Going -xcomp-> Verb,
            Going next To, lemma(To, to), (Verb = To ; Verb -mark-> To)
    delete  Verb -mark-> To
    add     supplants(Verb, Going, aux), lemma(Going, will), tag(Going, md), pos(Going, aux),
            infinitive_of_future(Going, To).

fact infinitive_of_future(node, node).

rule to_of_future
    example "Ann is going to sing"
    match   infinitive_of_future(Going, To), not(_ -_-> To)
    add     Going -fixed-> To.
