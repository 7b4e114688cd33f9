% Phrases that say which thing is meant by giving its name, and names folded into a modifier.

% "the largest city of Peru" is not Peru.
rule place_of_name
    example "Ann visited the city of Leeds"
    match   marker(Noun, Name, of), tag(Noun, nn), lemma(Noun, Lemma), named_place_noun(Lemma),
            quantifier(Noun, the(_)), quantifier(Name, name(Called)), not(used(Name)),
            not(entity(Name, person)), not(given_name(Called, _)),
            not(Name -conj-> _), not(clause_head(Noun)),
            not((Noun -[amod, compound]-> Word,
                 (tag(Word, jjs) ; Word -advmod-> _ ; lemma(Word, capital)))),
            first((Lemma in [island, state, kingdom, republic, nation,
                             country] ; not(country(Called)))),
            first(Name -case-> Of)
    add     says(description(Noun), over(argument(Name), eq(x(Name), x(Noun)))), used(Name),
    used(Of).

pattern hyphened_parts(Word, Name, Verb, Preposition)
    match   name_with_participle(Word, First, Verb, Preposition), spelling(Word, Spelling),
            {sub_atom(Spelling, 0, 1, _, Initial), upcase_atom(Initial, Initial)},
            (first(demonym(First, Place)) then Name = Place else Name = First).

rule hyphened_name
    example "A Leeds-based firm closed"
    match   Noun -[amod, compound]-> Word, noun_head(Noun),
            hyphened_parts(Word, Name, Verb, Preposition),
            Event = e(hyphened(Word)), Named = x(hyphened(Word)), Agent = x(agent(Word)),
            (   Preposition = by
            then Link = p(role(arg0), [Event, Named])
            else Link = and([p(prep(Preposition), [Event, Named]),
                             quant(a, Agent, p(role(arg0), [Event, Agent]), true)])
            ),
            (Verb in [bear, make] then Tense = past else Tense = present)
    add     says(description(Noun),
                 commit(quant(name(Name), Named, true,
                              quant(a, Event, and([p(verb(Verb), [Event]), p(tense(Tense), [Event]),
                                                   p(role(arg1), [Event, x(Noun)]), Link]), true)),
                        true)).

% The word before a link heads a name such as "Bank of England"; else the last word does.
pattern generic_part(Name, Word)
    match   (   first((Name -flat-> Link, form(Link, [of, for])))
            then Word next Link
            else Name -flat-> Word, not((Name -flat-> Later, Word before Later))
            ).

rule class_in_name
    example "Ann stayed at the Anchor Hotel"
    match   quantifier(Name, name(_)), Name -flat-> _,
            not(entity(Name, [person, gpe, work_of_art])),
            generic_part(Name, Word), form(Word, Class), name_class(Class)
    add     says(description(Name), convey(p(noun(Class), [x(Name)]), true)).

rule name_of_company
    example "Acme Steel hired Ann"
    match   quantifier(Name, name(Called)), entity(Name, org), not(place_name(Called)),
            not((generic_part(Name, Word), form(Word, Class), name_class(Class),
                 not(Class in [airline, bank, company, corporation, group])))
    add     says(referent(Name), traits(x(Name), [names=company])).

% "A lorry skidded. The vehicle overturned": a wider word for what has just been spoken of.
rule bare_definite_recalls
    example "The firm grew"
    match   quantifier(Noun, the(_)), Noun -det-> _,
            not(Noun -[amod, compound, nmod, acl, appos, cop, nummod, conj]-> _),
            not(_ -[appos, conj]-> Noun), lemma(Noun, Lemma),
            first((company_noun(Lemma) ; category_noun(Lemma)))
    add     says(referent(Noun), traits(x(Noun), [recalls=Lemma])).

% "the Peruvian president of FIFA" is not Peru's.
rule office_of_country
    example "The Peruvian president spoke"
    match   Noun -[amod, compound]-> Word, form(Word, Form), first(demonym(Form, Country)),
            lemma(Noun, Lemma), national(Lemma), Lemma \= leader, noun_head(Noun),
            not(Noun -nmod-> _), Land = x(country(Word)), tied_to(Noun, Land, Tie)
    add     says(description(Noun), convey(quant(name(Country), Land, true, Tie), true)).
