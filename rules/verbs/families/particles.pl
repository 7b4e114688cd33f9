% Verbs with a particle.

rule particle_active
    example "The man will give up"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpl, active), slot(Verb, subject, Subject).

rule particle_object_active
    example "The man will pick up the book"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule particle_object_passive
    example "The book will be picked up by the man"
    match   passive(Verb), Verb -nsubj-> Object, particle(Verb, _), Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1, passive), slot(Verb, object, Object),
            slot(Verb, subject, Subject).

rule particle_object_short_passive
    example "The book will be picked up"
    match   passive(Verb), Verb -nsubj-> Object, particle(Verb, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1, short_passive), slot(Verb, object, Object).

rule particle_two_objects_active
    example "The man will give the girl back the book"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -iobj-> Recipient,
            Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx2nx1, active), slot(Verb, subject, Subject),
            slot(Verb, recipient, Recipient), slot(Verb, object, Object).

rule particle_two_objects_passive
    example "The girl will be given back the book by the man"
    match   passive(Verb), Verb -nsubj-> Recipient, particle(Verb, _), Verb -obj-> Object,
            Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx2nx1, passive), slot(Verb, recipient, Recipient),
            slot(Verb, object, Object), slot(Verb, subject, Subject).

rule particle_two_objects_short_passive
    example "The girl will be given back the book"
    match   passive(Verb), Verb -nsubj-> Recipient, particle(Verb, _), Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx2nx1, short_passive), slot(Verb, recipient, Recipient),
            slot(Verb, object, Object).

rule particle_preposition_active
    example "The man will come up with the plan"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -obl-> Oblique,
            governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplpnx1, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule particle_object_preposition_active
    example "The man will turn over the book to the school"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -obj-> Object,
            Verb -obl-> Oblique, governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, oblique, Oblique).

rule particle_object_preposition_passive
    example "The book will be turned over to the school by the man"
    match   passive(Verb), Verb -nsubj-> Object, particle(Verb, _), Verb -obl-> Oblique,
            governs(Verb, Oblique, _), Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1pnx2, passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique), slot(Verb, subject, Subject).

rule particle_object_preposition_short_passive
    example "The book will be turned over to the school"
    match   passive(Verb), Verb -nsubj-> Object, particle(Verb, _), Verb -obl-> Oblique,
            governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplnx1pnx2, short_passive), slot(Verb, object, Object),
            slot(Verb, oblique, Oblique).

rule particle_clause_active
    example "The man will point out that Ann left"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpls1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).

rule particle_infinitive_active
    example "The man will end up buying a car"
    match   active(Verb), Verb -nsubj-> Subject, particle(Verb, _), Verb -xcomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vplinf1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).
