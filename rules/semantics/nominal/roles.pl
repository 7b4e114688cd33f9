% One person has many roles: a surgeon in Ankara who is a lecturer in Bonn is no surgeon in Bonn.

pattern role_noun(Noun, Role)
    match   Noun is noun, noun_head(Noun), lemma(Noun, Role), noun_kind(Role, person),
            not(general_class(Role)), not(noun_kind(Role, male)), not(noun_kind(Role, female)).

% Only an ascribed role needs its phrase proved of it; elsewhere the phrase picks someone out.
rule phrase_on_role
    example "Ann is a teacher in Leeds"
    match   marker(Noun, Place, Preposition), Preposition in [in, at, for, to, on],
            role_noun(Noun, Role), Of = p(prep(Preposition), [x(Noun), x(Place)]),
            says(description(Noun), over(argument(Place), Of)),
            Held = p(noun(Role), [x(Noun), f(entity, class(Preposition), []), x(Place)]),
            (   first((Noun -cop-> _ ; First -conj-> Noun, First -cop-> _))
            then Both = and([Of, Held])
            else Both = commit(Held, Of)
            )
    delete  says(description(Noun), over(argument(Place), Of))
    add     says(description(Noun), over(argument(Place), Both)).

rule adjective_on_role
    example "Ann is a frequent visitor"
    match   form(Adjective, Lemma), role_adjective(Lemma), Noun -[amod, compound]-> Adjective,
            role_noun(Noun, Role)
    add     says(description(Noun), p(noun(Role), [x(Noun), f(entity, class(Lemma), [])])).

% The acting head of design who is the head of sales is not the acting head of sales.
rule standing_in_relation
    example "Ann is the acting head of the club"
    match   Noun -[amod, compound]-> Word, form(Word, Form),
            first((   role_modifier(Form, noncommittal) ; office_modifier(Form)
                  ;   role_adjective(Form)
                  )),
            not(adjective_class(Form, past)),
            first((marker(Noun, Other, of) ; Noun -nmod:poss-> Other)), noun_head(Other),
            not(swallowed(Other)), related_by(Noun, Other, p(Role, [Holder, Body])),
            Standing = p(Role, [Holder, f(entity, class(Form), []), Body]),
            within_arguments(Noun, [Other], Standing, Meaning)
    add     says(description(Noun), Meaning).
