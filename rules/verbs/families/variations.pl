% The variations of a clause, each written once, for one family.
%
% Every other family gets them by a three-way merge with its own base patterns. So does a
% variation's example, when the base examples are built alike.

rule transitive_subject_question
    example "Which man will admire the book?"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, questioned(Verb, Subject)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, subject_question), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_subject_relative
    example "Ann knows the man who will admire the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Subject -acl:relcl-> Verb,
            Subject -ref-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, subject_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_present_participle
    example "Ann is the sister of the man admiring the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Subject -exactly(acl)-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, present_participle), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_adjunct_relative
    example "Ann knows the day when the man will admire the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Noun -acl:relcl-> Verb,
            Verb -obl-> Noun
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, adjunct_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_imperative
    example "Please admire the book"
    match   active(Verb), Verb -obj-> Object, subjectless(Verb, imperative)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, imperative), slot(Verb, object, Object).

rule transitive_gerund
    example "There is no point in admiring the book"
    match   active(Verb), Verb -obj-> Object, subjectless(Verb, gerund)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, gerund), slot(Verb, object, Object).

rule transitive_infinitive
    example "It is wrong to admire the book"
    match   active(Verb), Verb -obj-> Object, subjectless(Verb, infinitive)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, infinitive), slot(Verb, object, Object).

rule transitive_object_question
    example "Which book will the man admire?"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, questioned(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, object_question), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_object_relative
    example "Ann likes the book which the man will admire"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Object -acl:relcl-> Verb,
            Object -ref-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, object_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_contact_relative
    example "This is the book the man will admire"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Object -acl:relcl-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, contact_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_long_distance_relative
    example "This is the book which Ann thinks the man will admire"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Object -acl:relcl-> Higher,
            Higher -[ccomp, xcomp]-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, long_distance_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule ditransitive_recipient_relative
    example "Ann likes the girl whom the man will give the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -iobj-> Recipient, Verb -obj-> Object,
            Recipient -acl:relcl-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx2nx1, recipient_relative), slot(Verb, subject, Subject),
            slot(Verb, recipient, Recipient), slot(Verb, object, Object).

rule prepositional_oblique_question
    example "On which house will the man rely?"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            questioned(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1, oblique_question), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule prepositional_pied_piped_relative
    example "Ann likes the house on which the man will rely"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Oblique -acl:relcl-> Verb, pied_piped(Verb, Oblique)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1, pied_piped_relative), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule prepositional_stranded_relative
    example "Ann likes the house that the man will rely on"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Oblique -acl:relcl-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1, stranded_relative), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule transitive_passive_question
    example "Which book will be admired by the man?"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject,
            questioned(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, passive_question), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_passive_relative
    example "Ann likes the book that will be admired by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject,
            Object -acl:relcl-> Verb, Object -ref-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, passive_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_passive_reduced_relative
    example "This is the book admired by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject,
            Object -exactly(acl)-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, passive_reduced_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_agent_question
    example "By which man will the book be admired?"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject,
            questioned(Verb, Subject)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, agent_question), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_agent_relative
    example "Ann knows the man by whom the book will be admired"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject,
            Subject -acl:relcl-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, agent_relative), slot(Verb, subject, Subject),
            slot(Verb, object, Object).

rule transitive_passive_infinitive
    example "It is nice to be admired by the man"
    match   passive(Verb), Verb -obl:agent-> Subject, subjectless(Verb, infinitive)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, passive_infinitive), slot(Verb, subject, Subject).

rule transitive_short_passive_question
    example "Which book will be admired?"
    match   passive(Verb), Verb -nsubj-> Object, questioned(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, short_passive_question), slot(Verb, object, Object).

rule transitive_short_passive_relative
    example "Ann likes the book that will be admired"
    match   passive(Verb), Verb -nsubj-> Object, Object -acl:relcl-> Verb, Object -ref-> _
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, short_passive_relative), slot(Verb, object, Object).

rule transitive_short_passive_reduced_relative
    example "This is the price of the book admired"
    match   passive(Verb), Verb -nsubj-> Object, Object -exactly(acl)-> Verb
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, short_passive_reduced_relative), slot(Verb, object, Object).
