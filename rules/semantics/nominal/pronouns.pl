% Personal, reflexive, indefinite and interrogative pronouns.

pattern pronoun_word(Word, Kind)
    match   noun_head(Word),
            first((form(Word, Form), pronoun(Form, Kind) ; lemma(Word, Form), pronoun(Form, Kind))),
            not(quantifier(Word, _)), not(Word is [propn, num]), not(Word -det-> _).

pattern clause_mate_subject(Word, Subject)
    match   first((Verb -[obj, iobj, obl]-> Word, Verb -nsubj-> Subject)).

rule reflexive_pronoun
    example "Every cat washed itself"
    match   tag(Word, prp), form(Word, Form), reflexive(Form), noun_head(Word),
            clause_mate_subject(Word, Subject), Subject \= Word
    add     operator(phrase(Word), 10, with(x(Word), x(Subject), scope)),
            quantifier(Word, special), described(Word).

rule weather_it
    example "It is raining"
    match   form(It, it), Clause -nsubj-> It, lemma(Clause, Lemma), weather_word(Lemma),
            noun_head(It), not(Clause -obj-> _)
    add     quantifier(It, constant(weather)), described(It),
            says(referent(It), traits(x(It), [person=none])).

rule personal_pronoun
    example "She sang"
    match   pronoun_word(Word, personal(Name, Traits))
    add     quantifier(Word, pronoun([pronoun=Name|Traits])), described(Word).

% Tokens are numbered in each sentence, so the key also has two of the sentence's words.
rule pronoun_that_may_be_copied
    example "Ann left before her son arrived"
    match   quantifier(Word, pronoun(_)), not(form(_, if)), not(elided(_, _, _)),
            first((   Main -[advcl, conj]-> Other
                  ;   Other -nmod:poss-> Word, main_root(Main)
                  ;   form(Other, only), main_root(Main)
                  )),
            lemma(Main, One), lemma(Other, Another)
    add     says(referent(Word), traits(x(Word), [token=Word/One/Another])).

% What is parked is the van, and not the key.
rule place_of_pronoun
    example "Ann parked it"
    match   form(Pronoun, [it, they, them]), Head -Relation-> Pronoun,
            not(enhanced(Head, Pronoun)), lemma(Head, Lemma),
            first((   Relation in [obj, 'nsubj:pass'], Function = object
                  ;   Relation = nsubj, Head is adj, Function = bearer
                  ;   Relation = nsubj, Head is verb,
                      (Head -[obj, ccomp, xcomp]-> _ then Function = agent else Function = subject)
                  )),
            not(Head -compound:prt-> _)
    add     says(referent(Pronoun), traits(x(Pronoun), [place=Lemma/Function])).

rule pronoun_in_a_reason
    example "The box fell because it was heavy"
    match   form(Pronoun, [it, they]), Clause -nsubj-> Pronoun, Clause -mark-> Word,
            form(Word, [because, since, as])
    add     says(referent(Pronoun), traits(x(Pronoun), [gives=reason])).

% A later "they" may take up the list.
rule conjunct_for_a_pronoun
    example "A cook and a pilot sang"
    match   conjoined(First, argument, and), first(_ -[nsubj, obj]-> First),
            all(Word, (Word = First ; conjunct(First, argument, Word)), Words),
            not((Word in Words, plural_noun(Word))), {length(Words, Size)}, Member in Words
    unless  lemma(Other, Lemma), Other is [noun, propn], not(Other in Words),
            (entity(Other, org) ; noun_kind(Lemma, group))
    add     says(referent(Member), traits(x(Member), [one_of=Size])).

rule deictic_pronoun
    example "I sang"
    match   pronoun_word(Word, deictic(Name, Traits))
    add     quantifier(Word, constant(Name)), described(Word),
            says(referent(Word), traits(x(Word), Traits)).

rule quantified_pronoun
    example "Nobody sang"
    match   pronoun_word(Word, quantified(Listed, Noun)),
            (   form(Word, [anyone, anybody, anything]), free_choice(Word)
            then Quantifier = every
            else Quantifier = Listed
            ),
            (   Noun = thing
            then Restriction-Traits = true-[kind=thing]
            else Restriction-Traits = p(noun(Noun), [x(Word)])-[kind=Noun]
            )
    add     quantifier(Word, Quantifier), described(Word), says(description(Word), Restriction),
            says(referent(Word), traits(x(Word), [person=third|Traits])).

% "Ann saw her", "the man saw the man": an object that is not reflexive is someone else.
rule object_differs_from_subject
    example "Ann saw her"
    match   Verb -[obj, iobj, obl:agent]-> Object, not(enhanced(Verb, Object)),
            Verb -nsubj-> Subject, not((form(Object, Form), reflexive(Form)))
    add     says(referent(Object), traits(x(Object), [avoid(x(Subject)), function=object])).

% "a cover for it": a thing is not described by its relation to itself.
rule pronoun_differs_from_its_noun
    example "Ann owns a boat and made a cover for it"
    match   form(Pronoun, [it, them]), Head -[exactly(nmod), obl]-> Pronoun,
            (Head is [noun, num] then Noun = Head else Head -obj-> Noun), Noun before Pronoun,
            not(clause_head(Noun))
    add     says(referent(Pronoun), traits(x(Pronoun), [avoid(x(Noun))])).

rule subject_is_prominent
    example "Ann sang"
    match   Clause -nsubj-> Subject, not(enhanced(Clause, Subject))
    add     says(referent(Subject), traits(x(Subject), [function=subject])).

% Parsers guess badly whether a lone name is a person's or a firm's. Initials are no "she".
rule name_beside_a_pronoun
    example "Smith wrote to ITEL"
    match   tag(Noun, nnp), noun_head(Noun), not(Noun -[flat, det, compound]-> _),
            not(entity(Noun, [gpe, loc, date])), form(Noun, Form),
            first((common_surname(Form) ; not(given_name(Form, _)))),
            spelling(Noun, Spelling),
            (   {upcase_atom(Spelling, Spelling), atom_length(Spelling, Length), Length > 2},
                not(entity(Noun, person))
            then Traits = [initials=true, kind=thing]
            else _ -nsubj-> Noun, Traits = [surname=possible]
            )
    add     says(referent(Noun), traits(x(Noun), Traits)).

% "paid $5 for the lamp and sold it": a sum is "it" only to a verb that deals in sums.
rule pronoun_is_no_sum
    example "Ann paid $5 for the lamp and sold it"
    match   form(It, it), first(amount(_, _, _, _)), Verb -[nsubj, obj]-> It, lemma(Verb, Lemma),
            Verb is verb, not(money_verb(Lemma))
    add     says(referent(It), traits(x(It), [sum=false])).

rule sum_is_marked
    example "Ann paid $5 for the lamp and sold it"
    match   amount(Noun, _, _, Dimension), {atom(Dimension)}, currency(Dimension), form(_, it),
            not(marker(Noun, _, of))
    add     says(referent(Noun), traits(x(Noun), [sum=true])).

rule named_body_is_no_person
    example "The Government lost its case"
    match   tag(Noun, nnp), Noun -det-> _, lemma(Noun, Lemma), noun_head(Noun),
            noun_kind(Lemma, group), not(noun_kind(Lemma, person))
    add     says(referent(Noun), traits(x(Noun), [kind=thing])).
