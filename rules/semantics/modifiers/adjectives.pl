% An adjective is true of what it modifies or is predicated of.

pattern bound_to_role(Adjective, Noun, modified(Form, Role))
    match   form(Adjective, Form), bound_adjective(Form, Roles), lemma(Noun, Role),
            first((Role in Roles ; Roles = [])).

rule adjective_of_role
    example "Ann is an old friend"
    match   Noun -amod-> Adjective, bound_to_role(Adjective, Noun, Symbol), noun_head(Noun),
            free_word(Adjective)
    add     says(description(Noun), p(Symbol, [x(Noun)])), used(Adjective).

% A small elephant is no small animal, nor a huge ant a huge one.
rule size_against_its_kind
    example "A small elephant slept"
    match   Noun -amod-> Adjective, form(Adjective, Form), size_word(Form, Size), noun_head(Noun),
            free_word(Adjective), not(Noun -cop-> _), lemma(Noun, Lemma),
            first((sized_kind(Kind, Usual), Usual \= Size, kind_of(Lemma, Kind)))
    add     says(description(Noun), p(adj(Form), [x(Noun), f(entity, class(Kind), [])])),
            used(Adjective).

% "for the first time since May", "in years": there may have been others before.
rule first_in_a_period
    example "Ann won for the first time in years"
    match   form(First, first), Time -amod-> First, lemma(Time, time), free_word(First),
            Time next Word, form(Word, Preposition), Preposition in [in, since, this],
            not((Preposition = in, Noun -case-> Word, date(Noun, _)))
    add     says(description(Time), p(modified(Preposition, first), [x(Time)])), used(First).

rule attributive_adjective
    example "A tall pilot sang"
    match   Noun -amod-> Adjective, not(used(Adjective)), not(clause_head(Adjective)),
            noun_head(Noun)
    add     says(description(Noun), with(x(Adjective), x(Noun), meaning(description(Adjective)))),
            used(Adjective), head(Adjective).

rule adjective_holds
    example "Ann is tall"
    match   head(Word), not(described(Word)), not(swallowed(Word)), not(manner_word(Word)),
            (Word is verb then form(Word, Lemma) else graded_lemma(Word, Lemma))
    add     says(description(Word), p(adj(Lemma), [x(Word)])), described(Word).

% "a well-known pilot", "bright red": a word in an adjective's compound narrows it.
rule part_of_adjective
    example "Ann wore a dark blue coat"
    match   Adjective -[amod, compound, obl:unmarked]-> Word, not(noun_head(Adjective)),
            Word before Adjective, head(Adjective), not(eventive(Adjective)), free_word(Word),
            not(Word -nummod-> _),
            core_of(Adjective, Host, Variable), graded_lemma(Word, Modifier),
            lemma(Adjective, Lemma)
    add     says(Host, p(modified(Modifier, Lemma), [Variable])), used(Word), swallowed(Word).
