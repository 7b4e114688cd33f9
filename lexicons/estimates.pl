% Words of what the evidence allows.

declare(estimating_adjective(key(word), one_of([certain, possible, impossible])),
        "after 'it is', it says this of a that-clause").
estimating_adjective(certain, certain). estimating_adjective(possible, possible).
estimating_adjective(conceivable, possible). estimating_adjective(impossible, impossible).
