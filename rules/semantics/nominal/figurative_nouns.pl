% A word of a saying means either itself or its part in the saying. So "got cold feet" gives no
% feet, while a literal premise still gives the same words.

pattern spelt_from(Word, [Form|Forms], Last)
    match   (Form = 'one''s' then tag(Word, 'prp$') else form(Word, Form)),
            (Forms = [] then Last = Word else Word next Next, spelt_from(Next, Forms, Last)).

% A verb's object may come between: "threw his aide under the bus".
pattern in_saying(Word, Saying)
    match   lemma(First, Lemma), saying(Lemma, Rest), {atomic_list_concat(Forms, ' ', Rest)},
            (   First next Start
            ;   First -[obj, iobj]-> Object, Object next Start
            ),
            spelt_from(Start, Forms, Last), joined([Lemma|Forms], '_', Saying),
            (Word = First ; {between(Start, Last, Word)}).

rule noun_or_saying
    example "Ann let the cat out of the bag"
    match   in_saying(Noun, Saying), Literal = p(noun(_), [x(Noun)]),
            says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(part_of(Saying), [x(Noun)])])).

rule verb_or_saying
    example "The mayor threw his aide under the bus"
    match   in_saying(Verb, Saying), Literal = p(verb(_), [e(Verb)]), says(clause(Verb), Literal)
    delete  says(clause(Verb), Literal)
    add     says(clause(Verb), or([Literal, p(part_of(Saying), [e(Verb)])])).

rule noun_or_great_quantity
    example "Ann has a mountain of debt"
    match   lemma(Noun, Lemma), figurative_quantity(Lemma), marker(Noun, Stuff, of),
            Stuff is noun, not(Stuff -det-> _), lemma(Stuff, Matter),
            not(noun_kind(Matter, substance)), Literal = p(noun(Lemma), [x(Noun)]),
            says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(like(Lemma), [x(Noun)])])).

% A river's mouth and a firm's arm are not parts of a body.
rule limb_of_a_thing
    example "The mouth of the river is wide"
    match   Noun -nmod-> Owner, Owner is noun, lemma(Noun, Lemma), noun_kind(Lemma, body_part),
            first((Noun -nmod:poss-> Owner ; marker(Noun, Owner, of))), lemma(Owner, Whole),
            first((Kind in [artifact, place, organisation, group], noun_kind(Whole, Kind))),
            not(noun_kind(Whole, person)), not(may_name(Whole, animal)),
            Literal = p(noun(Lemma), [x(Noun)]), says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(like(Lemma), [x(Noun)])])).

% "the seeds of the revolt", "the road to recovery".
rule image_for_an_abstraction
    example "The engine of growth stalled"
    match   lemma(Noun, Lemma), image_noun(Lemma), marker(Noun, Other, Preposition),
            Preposition in [of, to, for], Other is noun, lemma(Other, Abstract),
            first(usual_field(Abstract, Field)), abstract_field(Field),
            Literal = p(noun(Lemma), [x(Noun)]), says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(like(Lemma), [x(Noun)])])).

% Who wears glasses wears no glass.
rule noun_or_its_plural_sense
    example "Ann wears glasses"
    match   form(Noun, Form), plural_sense(Form), lemma(Noun, Lemma), Lemma \= Form,
            not(Noun -nummod-> _), not(marker(Noun, _, of)), Literal = p(noun(Lemma), [x(Noun)]),
            says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(noun(Form), [x(Noun)])])).

rule verb_told_by_its_form
    example "Ann lied in court"
    match   form(Verb, Form), distinct_form(Form), eventive(Verb), tag(Verb, [vbd, vbn]),
            lemma(Verb, Lemma), Literal = p(verb(Lemma), [e(Verb)]), says(clause(Verb), Literal),
            (Form = lain then Own = lay else Own = Form), joined([Lemma, Own], '_', Past)
    delete  says(clause(Verb), Literal)
    add     says(clause(Verb), p(verb(Past), [e(Verb)])).

rule thing_or_likeness
    example "The captain was a lion"
    match   Noun -cop-> _, quantifier(Noun, a), not(Noun -case-> _), lemma(Noun, Lemma),
            first((Kind in [animal, plant, artifact, food, substance], noun_kind(Lemma, Kind)
                  ; kind_of(Lemma, natural_object))),
            not(may_name(Lemma, worker)), Noun -nsubj-> Subject,
            quantifier(Subject, the(_)), lemma(Subject, Role),
            noun_kind(Role, person), not(noun_kind(Role, animal)), not(kind_of(person, Lemma)),
            Literal = p(noun(Lemma), [x(Noun)]), says(description(Noun), Literal)
    delete  says(description(Noun), Literal)
    add     says(description(Noun), or([Literal, p(like(Lemma), [x(Noun)])])).
