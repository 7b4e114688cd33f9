% A founder is the arg0 of the founding.

% As in NomBank, a noun with nothing said of it is no predicate.
rule noun_as_own_argument
    example "The founder of the club sang"
    match   nominal_predicate(Noun, _), first((role(Noun, _, _) ; Noun -amod-> _)),
            own_role(Noun, Role), not(role(Noun, Role, _))
    add     role(Noun, Role, Noun).
