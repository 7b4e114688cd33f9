% Light verbs, and idioms, whose noun is part of the predicate and fills no slot.

rule light_active
    example "The man will take a walk"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, light_object(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, nx0lVN1, active), slot(Verb, subject, Subject), slot(Verb, object, Object).

rule light_recipient_active
    example "The man will give the girl a hug"
    match   active(Verb), Verb -nsubj-> Subject, Verb -iobj-> Recipient, Verb -obj-> Object,
            light_object(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, nx0lVnx2N1, active), slot(Verb, subject, Subject),
            slot(Verb, recipient, Recipient), slot(Verb, object, Object).

rule light_preposition_active
    example "The man will give an answer to the teacher"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, light_object(Verb, Object),
            Verb -obl-> Oblique, governs(Verb, Oblique, _), dative_phrase(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0lVN1Pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, recipient, Oblique).

rule bare_idiom_active
    example "The man will catch fire"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun)
    unless  family(Verb, _, _)
    add     family(Verb, nx0VN1, active), slot(Verb, subject, Subject).

rule idiom_active
    example "The man will kick the bucket"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun),
            Noun -det-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0VDN1, active), slot(Verb, subject, Subject).

rule adjective_idiom_active
    example "The man will break new ground"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun),
            Noun -amod-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0VAN1, active), slot(Verb, subject, Subject).

rule long_idiom_active
    example "The man will make a quick buck"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun),
            Noun -det-> _, Noun -amod-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0VDAN1, active), slot(Verb, subject, Subject).

rule bare_idiom_preposition_active
    example "The man will take care of the house"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun),
            Verb -obl-> Oblique, governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0VN1Pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule idiom_preposition_active
    example "The man will keep an eye on the house"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Noun, idiom_object(Verb, Noun),
            Verb -obl-> Oblique, governs(Verb, Oblique, _), Noun -det-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0VDN1Pnx2, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).
