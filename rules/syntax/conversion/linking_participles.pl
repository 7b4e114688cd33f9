% Participles that only link two phrases. "is located in Leeds" is "is in Leeds", and "a town called
% Leeds" is an apposition.

pattern linked_phrase(Word, Phrase, Relation)
    match   (   form(Word, Form), placing_participle(Form), Relation = nmod,
                first((Word -obl-> Phrase, Word before Phrase, Phrase -case-> _)),
                not((Word -obl-> Time, entity(Time, [date, time])))
            ;   tag(Word, vbn), lemma(Word, Lemma), naming_verb(Lemma), Relation = appos,
                Word -[xcomp, obj]-> Phrase, Phrase is propn, Word before Phrase,
                not(Phrase -[det, nmod]-> _), not(office_word(Phrase)), not(Word -obl-> _),
                not((Word -nsubj-> Subject, Subject is [propn, pron]))
            ;   form(Word, known), Relation = appos, Word -obl-> Phrase, Phrase is propn,
                Phrase -case-> As, lemma(As, as), not(Word -nsubj-> _), not(Phrase -[det, nmod]-> _)
            ),
            not(Word -[obl:agent, conj, exactly(aux)]-> _), not(_ -conj-> Word).

rule linking_predicate
    example "The mill is located in Leeds"
    match   Word -[aux:pass, cop]-> Be, lemma(Be, be), linked_phrase(Word, Phrase, _),
            Word -Old-> Be
    delete  Word -Old-> Be
    add     Word -cop-> Be, supplants(Phrase, Word, goeswith).

rule linking_modifier
    example "Ann visited a town called Leeds"
    match   Noun -[exactly(acl), amod]-> Word, Noun before Word,
            linked_phrase(Word, Phrase, Relation),
            not((Word -_-> Other, Other \= Phrase, not(Other is punct))), Noun -Old-> Word,
            (Relation = appos then not(Noun is [propn, pron]) else true)
    delete  Noun -Old-> Word
    add     Noun -Relation-> Word, supplants(Phrase, Word, goeswith).

rule as_before_name
    example "The virus, known as Zeta, spread"
    match   supplants(Name, Word, goeswith), form(Word, known), Name -case-> As
    delete  Name -case-> As
    add     Name -goeswith-> As.

% "The name of the pilot is Ann" says that the pilot is Ann.
rule name_of_something
    example "The name of the pilot is Ann"
    match   Name -nsubj-> Noun, lemma(Noun, name), Name is propn, Name -cop-> _,
            Noun -nmod-> Bearer, Bearer is noun, first((Bearer -case-> Of, lemma(Of, [of, '''s']))),
            not(Noun -[amod, compound, conj, acl]-> _),
            (Noun -det-> The then true else The = Of)
    delete  Name -nsubj-> Noun, Noun -nmod-> Bearer, Bearer -case-> Of, Noun -det-> The
    add     Name -nsubj-> Bearer, Bearer -goeswith-> Noun, Bearer -goeswith-> Of,
            Bearer -goeswith-> The.
