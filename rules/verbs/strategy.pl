% The verbs stage: a proposition and its roles for each verb.

stage verbs runs [
    file(verbs/clauses),
    file(verbs/repairs),
    file(verbs/predicates),
    file(verbs/obliques),
    by_specificity(adding([family/3])),       % the families, with any that a user writes
    file(verbs/leftovers),
    file(verbs/participants),
    file(verbs/linking),
    file(verbs/modifiers)
].
