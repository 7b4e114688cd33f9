% The base patterns of the four families whose variations are written, in variations.pl.
% Families bear XTAG's names: nx is a noun phrase, s a clause, p a preposition, pl a particle and ax
% an adjective.

rule intransitive_active
    example "The man will laugh"
    match   active(Verb), Verb -nsubj-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0V, active), slot(Verb, subject, Subject).

rule transitive_active
    example "The man will admire the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, active), slot(Verb, subject, Subject), slot(Verb, object, Object).

rule transitive_passive
    example "The book will be admired by the man"
    match   passive(Verb), Verb -nsubj-> Object, Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, passive), slot(Verb, object, Object),
            slot(Verb, subject, Subject).

rule transitive_short_passive
    example "The book will be admired"
    match   passive(Verb), Verb -nsubj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx1, short_passive), slot(Verb, object, Object).

rule ditransitive_active
    example "The man will give the girl the book"
    match   active(Verb), Verb -nsubj-> Subject, Verb -iobj-> Recipient, Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx2nx1, active), slot(Verb, subject, Subject),
            slot(Verb, recipient, Recipient), slot(Verb, object, Object).

rule ditransitive_passive
    example "The girl will be given the book by the man"
    match   passive(Verb), Verb -nsubj-> Recipient, Verb -obj-> Object, Verb -obl:agent-> Subject
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx2nx1, passive), slot(Verb, recipient, Recipient),
            slot(Verb, object, Object), slot(Verb, subject, Subject).

rule ditransitive_short_passive
    example "The girl will be given the book"
    match   passive(Verb), Verb -nsubj-> Recipient, Verb -obj-> Object
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vnx2nx1, short_passive), slot(Verb, recipient, Recipient),
            slot(Verb, object, Object).

rule prepositional_active
    example "The man will rely on the house"
    match   active(Verb), Verb -nsubj-> Subject, Verb -obl-> Oblique, governs(Verb, Oblique, _)
    unless  family(Verb, _, _)
    add     family(Verb, nx0Vpnx1, active), slot(Verb, subject, Subject),
            slot(Verb, oblique, Oblique).
