% Ergatives, and verbs with a small clause or a result.

rule ergative_active
    example "The boat will sink"
    match   active(Verb), Verb -nsubj-> Subject, ergative(Verb)
    unless  family(Verb, _, _)
    add     family(Verb, 'Enx1V', active), slot(Verb, subject, Subject).

rule adjective_active
    example "The man will become rich"
    match   active(Verb), Verb -nsubj-> Subject, Verb -xcomp-> State, State is adj
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vax1, active), slot(Verb, subject, Subject),
            slot(Verb, complement, State).

rule predicate_noun_active
    example "The man will become a pilot"
    match   active(Verb), Verb -nsubj-> Subject, Verb -xcomp-> State, State is nominal
    unless  family(Verb, _, _)
    add     family(Verb, nx0VN1pred, active), slot(Verb, subject, Subject),
            slot(Verb, complement, State).

rule resultative_active
    example "The man will paint the box red"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -xcomp-> State,
            State is adj
    unless  family(Verb, _, _)
    add     family(Verb, 'Rnx0Vnx1A2', active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, complement, State).

rule resultative_passive
    example "The box will be painted red by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> State, State is adj,
            Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, 'Rnx0Vnx1A2', passive), slot(Verb, object, Object),
            slot(Verb, complement, State), slot(Verb, subject, Subject).

rule resultative_short_passive
    example "The box will be painted red"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> State, State is adj
    unless  family(Verb, _, _)
    add     family(Verb, 'Rnx0Vnx1A2', short_passive), slot(Verb, object, Object),
            slot(Verb, complement, State).

rule ergative_resultative_active
    example "The door will break open"
    match   active(Verb), Verb -nsubj-> Subject, Verb -xcomp-> State, State is adj, ergative(Verb)
    unless  family(Verb, _, _)
    add     family(Verb, 'REnx1VA2', active), slot(Verb, subject, Subject),
            slot(Verb, complement, State).

rule ergative_preposition_active
    example "The frog will turn into the prince"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _),
            ergative(Verb)
    unless  family(Verb, _, _)
    add     family(Verb, 'REnx1VPnx2', active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).

rule small_clause_active
    example "The man will consider the girl clever"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -xcomp-> State,
            State is adj, raised(Verb, Object)
    unless  family(Verb, _, _)
    add     family(Verb, 'Xnx0Vnx1A2', active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, complement, State).

rule naming_active
    example "The man will call the girl a genius"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object, Verb -xcomp-> State,
            State is nominal
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1N2, active), slot(Verb, subject, Subject),
            slot(Verb, object, Object), slot(Verb, complement, State).

rule naming_passive
    example "The girl will be called a genius by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> State, State is nominal,
            Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1N2, passive), slot(Verb, object, Object),
            slot(Verb, complement, State), slot(Verb, subject, Subject).

rule naming_short_passive
    example "The girl will be called a genius"
    match   passive(Verb), Verb -nsubj-> Object, Verb -xcomp-> State, State is nominal
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1N2, short_passive), slot(Verb, object, Object),
            slot(Verb, complement, State).
