% Compound nouns.

pattern listed_compound(First, Second, Compound)
    match   First next Second, lemma(Second, Right),
            first(((lemma(First, Left) ; form(First, Left), not(lemma(First, Left))),
                   joined([Left, Right], '_', Compound),
                   compound_noun(Compound))).

% A sea lion is no lion, a hot dog no dog and a sweet pea no pea; but a black cat is a cat,
% whatever else it names.
pattern only_in_name(First, Head, Compound)
    match   lemma(First, Modifier),
            first((   noun_kind(Head, animal),
                      not((usual_class(Modifier, adj), Kind in [animal, person],
                           noun_kind(Compound, Kind)))
                  ;   may_name(Compound, plant), may_name(Head, plant),
                      not(may_name(Compound, Head)), not(kind_of(Modifier, color)),
                      not(adjective_class(Modifier, relative))
                  )),
            not(kind_of(Compound, Head)).

rule lexical_compound
    example "A police officer sang"
    match   Noun -[compound, amod]-> First, noun_head(Noun), listed_compound(First, Noun, Compound),
            not(bound_to_role(First, Noun, _)), lemma(Noun, Lemma),
            (only_in_name(First, Lemma, Compound) then False = Lemma else False = Compound)
    delete  says(description(Noun), p(noun(False), [x(Noun)]))
    add     says(description(Noun), p(noun(Compound), [x(Noun)])).

% "a high school teacher" need not be high.
rule adjective_within_compound
    example "A high school teacher sang"
    match   Noun -compound-> Part, Word next Part, Word is [adj, verb], not(used(Word)),
            first(((Head = Noun ; Head = Part), Head -[amod, compound]-> Word)), noun_head(Noun),
            free_word(Word), listed_compound(Word, Part, Compound), form(Word, Form)
    add     says(description(Noun),
                 or([p(modifier(Compound), [x(Noun)]), p(modifier(Form), [x(Noun)])])),
            used(Word), swallowed(Word).

% Parsers call "side" in "side effect" now a noun and now an adjective.
rule noun_tagged_as_adjective
    example "The side effect was mild"
    match   Noun -amod-> Word, Word is [adj, noun], Word next Noun, not(used(Word)),
            not(Word -_-> _), lemma(Word, Lemma), first(usual_class(Lemma, Class)), Class = noun,
            noun_head(Noun), first((not(word_class(Lemma, adj)) ; listed_compound(Word, Noun, _))),
            not(adjective_class(Lemma, _)), not(kind_of(Lemma, color))
    add     says(description(Noun), p(modifier(Lemma), [x(Noun)])), swallowed(Word).

% The words of a compound are not bracketed, as parsers rarely agree on how.
pattern compound_part(Head, Part)
    match   Head -Relation-> Word, not(used(Word)), not(enhanced(Head, Word)),
            (   noun_head(Head)
            then Relation in [compound, nummod, 'nmod:desc']
            else Relation in [compound, nummod, amod, flat]
            ),
            (Part = Word ; compound_part(Word, Part)).

rule compound_modifier
    example "A tennis club chairman sang"
    match   noun_head(Noun), first(Noun -[compound, nummod, nmod:desc]-> _),
            all(Word, compound_part(Noun, Word), Parts), Part in Parts,
            (numeral_value(Part, Value) then joined([Value], '', Lemma)
             else graded_lemma(Part, Lemma)),
            (Part is adj then Symbol = adj(Lemma) else Symbol = modifier(Lemma))
    add     says(description(Noun), p(Symbol, [x(Noun)])), swallowed(Part).

% One person has many roles: a chess player who is a tennis coach is no tennis player.
rule modifier_of_role
    example "A history teacher sang"
    match   Noun -compound-> Part, Part is noun, noun_head(Noun), lemma(Noun, Role),
            noun_kind(Role, person), not(general_class(Role)),
            not(listed_compound(Part, Noun, _)), lemma(Part, Lemma), not(noun_kind(Lemma, person)),
            not((Noun before Part, joined([Lemma, Role], '_', Compound), compound_noun(Compound)))
    add     says(description(Noun), p(noun(Role), [x(Noun), f(entity, class(Lemma), [])])).

rule year_describes_a_work
    example "Night Train is a novel from 1959"
    match   dates_a_work(Year), time_of(Noun, during, Year), date(Year, Date)
    delete  time_of(Noun, during, Year)
    add     says(description(Noun), p(when(during), [x(Noun), f(entity, constant(Date), [])])),
            swallowed(Year).

rule swallowed_word_is_used
    example "A tennis club chairman sang"
    match   swallowed(Word)
    add     used(Word).
