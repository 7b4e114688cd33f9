% A title or a description before a name is an apposition to it: "Acme Chairman Ann Lee" is
% "Ann Lee, Acme chairman". A capitalised office by itself is a common noun.

% titled(First, Start): the words from First up to Start describe the name that Start begins.
% office_phrase(Last): the capitalised words that end here describe an office.
fact titled(node, node), office_phrase(node).

pattern name_member(Head, Word)
    match   (Word = Head ; Head -flat-> Word).

pattern office_word(Word)
    match   form(Word, Form), first((office(Form, _) ; rank(Form))).

% Smith and King are also surnames, so a title has no given name before it.
pattern title_word(Head, Word)
    match   first((   office_word(Word)
                  ;   form(Word, Form), not(entity(Word, person)), not(given_name(Form, _)),
                      not(name_word(Form, _)), not(demonym(Form, _)), noun_kind(Form, person)
                  )),
            not((name_member(Head, Earlier), Earlier before Word, form(Earlier, Given),
                 given_name(Given, _), not(entity(Earlier, [org, gpe, loc, norp])))).

pattern starts_personal_name(Title, Word)
    match   form(Word, Form), not(office_word(Word)),
            not(name_word(Form, link)), not(name_word(Form, company)), not(name_word(Form, place)),
            first((   entity(Word, person)
                  ;   office_word(Title), not(entity(Word, [org, fac])),
                      (given_name(Form, _) ; not(base_form(Form, _, _)))
                  )).

pattern name_with_participle(Word, Name, Verb, Preposition)
    match   form(Word, Form), {atomic_list_concat([Name, Ending], '-', Form)},
            hyphened_participle(Ending, Verb, Preposition).

% "Leeds-based Acme": the first word is no part of the name.
rule name_after_hyphened_word
    example "Leeds-based Acme hired Ann"
    match   Head -flat-> Start, Head next Start, name_with_participle(Head, _, _, _)
    delete  Head -flat-> Start
    add     Head -compound-> Start, supplants(Start, Head, amod), pos(Head, adj), tag(Head, jj).

rule title_in_name
    example "Acme Chairman Ann Lee resigned"
    match   Head -flat-> Start, Head is propn, name_member(Head, Title), Title before Start,
            not((Head -flat-> Between, Title before Between, Between before Start)),
            title_word(Head, Title), starts_personal_name(Title, Start)
    unless  titled(Head, _)
    add     titled(Head, Start).

rule dependent_of_titled_name
    example "Ann spoke to Acme Chairman Bill Lee"
    match   titled(Head, Start), Head -Relation-> Word, Word \= Start,
            not((Word before Start, Relation in [flat, compound, amod, det, nmod, 'nmod:poss']))
    delete  Head -Relation-> Word
    add     Start -Relation-> Word.

rule name_heads_its_title
    example "Acme Chairman Ann Lee resigned"
    match   titled(Head, Start), Above -Relation-> Head
    delete  Above -Relation-> Head, Head -flat-> Start
    add     Above -Relation-> Start, Start -appos-> Head.

% "the liner Aurora" is a liner, but "downtown Leeds" is no downtown and "a toy Fiat" no toy.
pattern describes_bearer(Noun, Name)
    match   tag(Noun, nn), lemma(Noun, Lemma), not(imitation(Lemma)),
            not((tag(Name, nnps), rank(Lemma))),
            not((Name -det-> Article, not(lemma(Article, the)))),
            first((   office(Lemma, _)
                  ;   noun_kind(Lemma, person)
                  ;   first((Name -[det, amod, nmod:poss]-> _ ; Noun -[compound, amod]-> _
                            ; Name -compound-> Other, Other \= Noun ; entity(Name, [person, org]))),
                      not(noun_kind(Lemma, time)), not(noun_kind(Lemma, substance)),
                      word_class(Lemma, noun)
                  )).

rule description_before_name
    example "Fans cheered young striker Ann Lee"
    match   Name -[compound, nmod:desc, exactly(nmod)]-> Noun, Noun next Name, Name is propn,
            Name -Relation-> Noun, not(Noun -[case, conj]-> _), not(_ -compound-> Name),
            describes_bearer(Noun, Name)
    delete  Name -Relation-> Noun
    add     Name -appos-> Noun, titled(Noun, Name).

rule modifier_of_description
    example "The young striker Ann Lee scored"
    match   titled(Noun, Name), Noun is noun, Name -Relation-> Word, Word before Noun,
            Relation in [compound, amod, det, nmod, 'nmod:poss']
    delete  Name -Relation-> Word
    add     Noun -Relation-> Word.

rule capitalised_office
    example "Ann is the Prime Minister of Peru"
    match   Head is propn, not(_ -[flat, compound]-> Head), name_member(Head, Last),
            not((Head -flat-> Later, Last before Later)),
            (   titled(Head, _)
            then true
            else office_word(Last), not(entity(Last, person)), title_word(Head, Last),
                 first((Head -[det, nmod, cop]-> _ ; _ -appos-> Head))
            ),
            form(Last, Lemma)
    add     office_phrase(Last), pos(Last, noun), tag(Last, nn), lemma(Last, Lemma).

rule office_heads_its_phrase
    example "Ann is the Prime Minister of Peru"
    match   office_phrase(Last), Head -flat-> Last
    add     supplants(Last, Head, flat).

% "is managing director": the participle is part of the office.
rule participle_in_office
    example "Ann is managing director of Acme"
    match   Word -obj-> Office, Word next Office, tag(Word, vbg), form(Word, Form),
            office_modifier(Form), tag(Office, nn), office_word(Office), Word -aux-> Be
    delete  Word -aux-> Be
    add     Word -cop-> Be, supplants(Office, Word, compound), pos(Word, noun), tag(Word, nn),
            lemma(Word, Form).

rule participle_before_office
    example "Ann met the managing director"
    match   Office -amod-> Word, tag(Word, vbg), form(Word, Form), office_modifier(Form),
            office_word(Office)
    delete  Office -amod-> Word
    add     Office -compound-> Word, pos(Word, noun), tag(Word, nn), lemma(Word, Form).
