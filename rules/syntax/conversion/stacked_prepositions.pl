% A preposition whose complement is a prepositional phrase, once that phrase is converted.

rule stacked_preposition_as_adverb
    example "A girl on top of a wall not next to a vehicle"
    match   Host -exactly(advmod)-> Outer, Outer is adp, Outer -prep-> Object, Object -case-> _
    delete  Host -advmod-> Outer
    add     Host -prep-> Outer.

rule stacked_preposition
    example "The cat came from under the bed"
    match   Outer -[prep, pcomp]-> Object, Outer is [adp, sconj], first(Object -[case, mark]-> _)
    unless  Outer -[prep, pcomp]-> Other, Other before Object
    unless  _ -[case, mark]-> Outer
    add     supplants(Object, Outer, case).

rule second_word_of_preposition
    example "Ann left because of the rain"
    match   Object -pcomp-> Second, Second is adp, Second before Object
    delete  Object -pcomp-> Second
    add     Object -case-> Second.
