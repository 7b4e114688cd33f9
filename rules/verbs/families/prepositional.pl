% Verbs with one to three prepositional complements.

rule dative_active
    example "The man will give the book to the school"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -obl-> Oblique,
            governs(Verb, Oblique, _), dative_phrase(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1tonx2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, recipient, Oblique).

rule dative_passive
    example "The book will be given to the school by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            dative_phrase(Verb, Oblique), Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1tonx2, passive), slot(Verb, object, Object),
            slot(Verb, recipient, Oblique), slot(Verb, subject, Subject).

rule dative_short_passive
    example "The book will be given to the school"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            dative_phrase(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1tonx2, short_passive), slot(Verb, object, Object),
            slot(Verb, recipient, Oblique).

rule addressing_active
    example "The man will write to the school"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            dative_phrase(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vtonx1, active), slot(Verb, subject, Subject),
            slot(Verb, recipient, Oblique).

rule object_preposition_active
    example "The man will place the book on the table"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -obl-> Oblique,
            governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, oblique, Oblique).

rule object_preposition_passive
    example "The book will be placed on the table by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2, passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique), slot(Verb, subject, Subject).

rule object_preposition_short_passive
    example "The book will be placed on the table"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2, short_passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique).

rule two_prepositions_active
    example "The man will talk to the school about the war"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -obl-> Second, governs(Verb, Second, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique), slot(Verb, oblique, Second).

rule object_two_prepositions_active
    example "The man will buy the book from the shop for a dollar"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -obl-> Oblique,
            governs(Verb, Oblique, _), Verb -obl-> Second, governs(Verb, Second, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2pnx3, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, oblique, Oblique), slot(Verb, oblique, Second).

rule object_two_prepositions_passive
    example "The book will be bought from the shop for a dollar by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -obl-> Second, governs(Verb, Second, _), Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2pnx3, passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique), slot(Verb, oblique, Second), slot(Verb, subject, Subject).

rule object_two_prepositions_short_passive
    example "The book will be bought from the shop for a dollar"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -obl-> Second, governs(Verb, Second, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1pnx2pnx3, short_passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique), slot(Verb, oblique, Second).

rule three_prepositions_active
    example "The price will rise by a third from the minimum to the maximum"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -obl-> Second, governs(Verb, Second, _), Verb -obl-> Third,
            governs(Verb, Third, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1pnx2pnx3, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique), slot(Verb, oblique, Second), slot(Verb, oblique, Third).
