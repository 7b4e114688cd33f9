% Names are constants. With a quantifier or in the plural, a proper noun is a common one.

pattern name_words(Head, Name)
    match   all(Word, (Word = Head ; Head -flat-> Word), Words), forms_of(Words, Forms),
            joined(Forms, '_', Name).

% "Acme's Ann Lee" and "Peru's Banco Andino" are names still, unlike "Ann's Fiat".
pattern affiliated(Name, Owner)
    match   Owner is propn,
            first((entity(Name, person), Name -flat-> _
                  ; entity(Name, org), entity(Owner, [gpe, org])
                  ; entity(Owner, gpe), Name -flat-> _)).

pattern singular_verb(Verb)
    match   first((tag(Verb, vbz) ; form(Verb, was))).

pattern used_as_common_noun(Noun)
    match   first((   Noun -det-> Determiner, not(lemma(Determiner, the))
                  ;   Noun -nummod-> Numeral, Numeral before Noun, plural_noun(Noun)
                  ;   Noun -nmod:poss-> Owner, not(affiliated(Noun, Owner))
                  ;   spelling(Noun, Capitals), {upcase_atom(Capitals, Capitals)},
                      not(Noun -flat-> _), form(Noun, Form), noun_kind(Form, artifact)
                  ;   form(Noun, Form), demonym(Form, _), not(given_name(Form, _)),
                      not(Noun -flat-> _)
                  ;   tag(Noun, nnps), not(Noun -flat-> _), lemma(Noun, Lemma),
                      word_class(Lemma, noun),
                      not((Clause -nsubj-> Noun, verb_group(Clause, Verb), singular_verb(Verb)))
                  )).

% "Harlow is a village" and "the Hawks are a team" settle what a name names, whatever it looks like.
pattern said_to_be_one_thing(Name)
    match   Noun -nsubj-> Name, tag(Noun, nn), Noun -cop-> _, Noun -det-> _,
            not(Noun -[case, advmod:neg]-> _), not(Name -conj-> _), lemma(Noun, Lemma),
            not(noun_kind(Lemma, person)),
            first((Kind in [settlement, institution, building, work], noun_kind(Lemma, Kind))).

rule proper_name
    example "Fiona Wood sang"
    match   Noun is propn, noun_head(Noun), not(quantifier(Noun, _)),
            not(used_as_common_noun(Noun)), name_words(Noun, Name), noun_number(Noun, Number),
            (   Number = plural, said_to_be_one_thing(Noun)
            then Traits = [person=third]
            else Traits = [number=Number, person=third]
            )
    add     quantifier(Noun, name(Name)), described(Noun),
            says(referent(Noun), traits(x(Noun), Traits)).

rule article_of_name
    example "Ann visited the United Kingdom"
    match   quantifier(Noun, name(_)), Noun -det-> The
    add     used(The).

rule parts_of_name
    example "Fiona Wood sang"
    match   Noun -flat-> Part, noun_head(Noun)
    add     used(Part).

pattern listed_kind(Noun, Kind)
    match   quantifier(Noun, name(Name)), form(Noun, First),
            (   place_name(Name)
            then not(given_name(Name, _)), Kind = place
            else given_name(First, _), Kind = person,
                 first((Name = First ; entity(Noun, [person, '']))),
                 not((entity(Noun, [gpe, loc]), Head -_-> Noun, marker(Head, Noun, _)))
            ).

% One name in five may be of another kind by accident: Dominica, Chad.
pattern kind_of_list(First, Kind)
    match   all(Other-Known,
                ((Other = First ; conjunct(First, argument, Other)), listed_kind(Other, Known)),
                Listed),
            Kind in [person, place], all(Other, (Other-Kind) in Listed, Alike), Alike = [_|_],
            {length(Listed, All), length(Alike, Count), 5 * Count >= 4 * All}.

% A name that the lexicon does not settle is like the others of its list, or as the parser says.
pattern bearer_kind(Noun, Kind)
    match   first((   (conjunct(Head, argument, Noun) then true else Head = Noun), Head -conj-> _,
                      not(Noun -flat-> _), kind_of_list(Head, place), Kind = place
                  ;   listed_kind(Noun, Kind)
                  ;   (conjunct(First, argument, Noun) then true else First = Noun),
                      kind_of_list(First, Kind)
                  ;   entity(Noun, Type), named_kind(Type, Kind)
                  )).

rule kind_of_bearer
    example "Ann visited France"
    match   quantifier(Noun, name(Name)), bearer_kind(Noun, Kind),
            not((Kind = person, said_to_be_one_thing(Noun))),
            (Kind = person then Trait = person else Trait = thing)
    add     postulate(assumed(bearer, [name(Name), Kind]),
                      p(noun(Kind), [f(entity, name(Name), [])])),
            says(referent(Noun), traits(x(Noun), [kind=Trait])).

rule gender_of_bearer
    example "Mary sang"
    match   quantifier(Noun, name(_)), form(Noun, First), given_name(First, Gender),
            Gender \= either, not(said_to_be_one_thing(Noun))
    add     says(referent(Noun), traits(x(Noun), [gender=Gender])).

rule numeral_as_name
    example "Ann counted to 12"
    match   numeral_value(Numeral, Value), noun_head(Numeral), not(quantifier(Numeral, _)),
            not(Numeral -[nmod, det]-> _), not(_ -nsubj-> Numeral), not(form(Numeral, one))
    add     quantifier(Numeral, constant(Value)), described(Numeral),
            says(referent(Numeral), traits(x(Numeral), [kind=number])).
