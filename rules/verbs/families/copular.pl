% Copular clauses, whose head is the predicate and not the verb; clefts; existentials.

rule adjectival_active
    example "The man will be happy"
    match   active(Head), Head -nsubj-> Subject, Head -cop-> _, Head is adj
    unless  family(Head, _, _)
    add     family(Head, nx0Ax1, active), slot(Head, subject, Subject).

rule adjective_clause_active
    example "The man will be glad that Ann left"
    match   active(Head), Head -nsubj-> Subject, Head -ccomp-> Clause, Head -cop-> _, Head is adj
    unless  family(Head, _, _)
    add     family(Head, nx0A1s1, active), slot(Head, subject, Subject),
            slot(Head, complement, Clause).

rule adjective_infinitive_active
    example "The man will be eager to leave"
    match   active(Head), Head -nsubj-> Subject, Head -xcomp-> Clause, Head -cop-> _, Head is adj
    unless  family(Head, _, _)
    add     family(Head, nx0A1inf1, active), slot(Head, subject, Subject),
            slot(Head, complement, Clause).

rule nominal_active
    example "The man will be a pilot"
    match   active(Head), Head -nsubj-> Subject, Head -cop-> _, Head is nominal
    unless  family(Head, _, _)
    add     family(Head, nx0N1, active), slot(Head, subject, Subject).

rule located_active
    example "The man will be in the garden"
    match   active(Head), Head -nsubj-> Subject, Head -cop-> _, Head is nominal, Head -case-> _
    unless  family(Head, _, _)
    add     family(Head, nx0Pnx1, active), slot(Head, subject, Subject).

rule adverbial_active
    example "The man will be here"
    match   active(Head), Head -nsubj-> Subject, Head -cop-> _, Head is adv
    unless  family(Head, _, _)
    add     family(Head, nx0ARB1, active), slot(Head, subject, Subject).

rule clausal_adjectival_active
    example "That Ann left is strange"
    match   active(Head), Head -csubj-> Subject, Head -cop-> _, Head is adj
    unless  family(Head, _, _)
    add     family(Head, s0Ax1, active), slot(Head, subject, Subject).

rule clausal_nominal_active
    example "That Ann left is a pity"
    match   active(Head), Head -csubj-> Subject, Head -cop-> _, Head is nominal
    unless  family(Head, _, _)
    add     family(Head, s0N1, active), slot(Head, subject, Subject).

rule clausal_located_active
    example "It is against the law to steal"
    match   active(Head), Head -csubj-> Subject, Head -cop-> _, Head is nominal, Head -case-> _
    unless  family(Head, _, _)
    add     family(Head, s0Pnx1, active), slot(Head, subject, Subject).

rule cleft_active
    example "It was Ann who broke the window"
    match   active(Head), Head -expl-> It, Head -cop-> _, cleft(Head, _)
    unless  family(Head, _, _)
    add     family(Head, 'ItVnx1s2', active), slot(Head, subject, It).

rule prepositional_cleft_active
    example "It was in Paris that Ann met Bill"
    match   active(Head), Head -expl-> It, Head -cop-> _, cleft(Head, _), Head -case-> _
    unless  family(Head, _, _)
    add     family(Head, 'ItVpnx1s2', active), slot(Head, subject, It).

rule existential_active
    example "There is a dog in the garden"
    match   active(Head), Head -nsubj-> Subject, Head -expl-> _
    unless  family(Head, _, _)
    add     family(Head, 'ThereVnx1', active), slot(Head, subject, Subject).
