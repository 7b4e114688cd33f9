% The words before an office narrow it ("Deputy Minister") or name its body ("Acme chairman").

rule word_that_narrows_office
    example "Ann is the Deputy Minister"
    match   Office -[flat, compound]-> Word, Word is propn, Office is noun, Word before Office,
            office_word(Office), form(Word, Form),
            first((office_modifier(Form) ; demonym(Form, _), not(Word -flat-> _))),
            not((Office -[flat, compound]-> Later, Word before Later, Later is propn,
                 form(Later, Other), not(office_modifier(Other)))),
            Office -Old-> Word,
            (   (usual_class(Form, adj) ; demonym(Form, _))
            then Class-Tag-Relation = adj-jj-amod
            else Class-Tag-Relation = noun-nn-compound
            )
    delete  Office -Old-> Word
    add     Office -Relation-> Word, pos(Word, Class), tag(Word, Tag), lemma(Word, Form).

rule body_before_capitalised_office
    example "Ann is the Acme Chairman"
    match   office_phrase(Office), all(Word, Office -flat-> Word, [First|_]),
            not((Office -compound-> Name, Name is propn))
    delete  Office -flat-> First
    add     Office -compound-> First.

rule rest_of_body_name
    example "Ann is the Acme Steel Chairman"
    match   office_phrase(Office), Office -flat-> Word, Office -compound-> First, First is propn
    delete  Office -flat-> Word
    add     First -flat-> Word.

rule name_of_body
    example "The Acme chairman resigned"
    match   Office -compound-> Name, Name is propn, Office is noun, lemma(Office, Lemma),
            office(Lemma, Tie), Tie \= expert, not(Name -conj-> _), not(_ -compound-> Office),
            not((Office -compound-> Other, Other is propn, Other \= Name)),
            not((Office -compound-> Noun, Name before Noun, lemma(Noun, Kind),
                 not(office_modifier(Kind))))
    delete  Office -compound-> Name
    add     Office -nmod-> Name, marker(Office, Name, of).
