% Verbs with a clause as complement or as subject.

rule clause_active
    example "The man will think that Ann left"
    match   active(Verb), Verb -nsubj-> Subject, Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vs1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).

rule subject_control_active
    example "The man will try to leave"
    match   active(Verb), Verb -nsubj-> Subject, Verb -xcomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vinf1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).

rule raising_active
    example "The man will seem to sleep"
    match   active(Verb), Verb -nsubj-> Subject, Verb -xcomp-> Clause, raised(Verb, Subject)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vvx1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).

rule object_control_active
    example "The man will force the girl to leave"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -xcomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1inf2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, complement, Clause).

rule object_control_passive
    example "The girl will be forced by the man to leave"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> Clause, Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1inf2, passive), slot(Verb, object, Object),
            slot(Verb, complement, Clause), slot(Verb, subject, Subject).

rule object_control_short_passive
    example "The girl will be forced to leave"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1inf2, short_passive), slot(Verb, object, Object),
            slot(Verb, complement, Clause).

rule exceptional_case_active
    example "The man will expect the girl to leave"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -xcomp-> Clause,
            raised(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, 'Xnx0Vs1', active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, complement, Clause).

rule exceptional_case_passive
    example "The girl will be expected by the man to leave"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> Clause, Verb -obl:agent-> Subject,
            raised(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, 'Xnx0Vs1', passive), slot(Verb, object, Object),
            slot(Verb, complement, Clause), slot(Verb, subject, Subject).

rule exceptional_case_short_passive
    example "The girl will be expected to leave"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> Clause, raised(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, 'Xnx0Vs1', short_passive), slot(Verb, object, Object),
            slot(Verb, complement, Clause).

rule object_clause_active
    example "The man will tell the girl that Ann left"
    match   active(Verb), Verb -nsubj-> Subject, Verb -iobj-> Recipient, Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1s2, active), slot(Verb, subject, Subject),
            slot(Verb, recipient, Recipient), slot(Verb, complement, Clause).

rule object_clause_passive
    example "The girl will be told by the man that Ann left"
    match   passive(Verb), Verb -nsubj-> Recipient, Verb -ccomp-> Clause, Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1s2, passive), slot(Verb, recipient, Recipient),
            slot(Verb, complement, Clause), slot(Verb, subject, Subject).

rule object_clause_short_passive
    example "The girl will be told that Ann left"
    match   passive(Verb), Verb -nsubj-> Recipient, Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1s2, short_passive), slot(Verb, recipient, Recipient),
            slot(Verb, complement, Clause).

rule preposition_clause_active
    example "The man will explain to the school that Ann left"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1s2, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique), slot(Verb, complement, Clause).

rule gerund_active
    example "The man will succeed in leaving"
    match   active(Verb), Verb -nsubj-> Subject, Verb -advcl-> Gerund, governs(Verb, Gerund, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0VPs1, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Gerund).

rule object_gerund_active
    example "The man will prevent the girl from leaving"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -advcl-> Gerund,
            governs(Verb, Gerund, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1Ps2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, oblique, Gerund).

rule object_gerund_passive
    example "The girl will be prevented from leaving by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -advcl-> Gerund, governs(Verb, Gerund, _),
            Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1Ps2, passive), slot(Verb, object, Object),
            slot(Verb, oblique, Gerund), slot(Verb, subject, Subject).

rule object_gerund_short_passive
    example "The girl will be prevented from leaving"
    match   passive(Verb), Verb -nsubj-> Object, Verb -advcl-> Gerund, governs(Verb, Gerund, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1Ps2, short_passive), slot(Verb, object, Object),
            slot(Verb, oblique, Gerund).

rule clausal_subject_active
    example "That Ann left does not matter"
    match   active(Verb), Verb -csubj-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, s0V, active), slot(Verb, subject, Subject).

rule clausal_subject_object_active
    example "That Ann left will surprise the girl"
    match   active(Verb), Verb -csubj-> Subject, Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, s0Vnx1, active), slot(Verb, subject, Subject), slot(Verb, object, Object).

rule clausal_subject_preposition_active
    example "To leave will appeal to the girl"
    match   active(Verb), Verb -csubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, s0Vtonx1, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule clausal_subject_clause_active
    example "That Ann left proves that Bill lied"
    match   active(Verb), Verb -csubj-> Subject, Verb -ccomp-> Clause
    unless  family(Verb, _, _)
    add     family(Verb, s0Vs1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, Clause).
