% Which prepositional phrases are arguments of their verb.

% The verb's own entry, and failing that the entry of the verb without its particle.
pattern known_as(Verb, Entry)
    match   entry(Verb, Own),
            (   first((role_mapping(Own, _, _) ; lemma(Verb, Own) ; idiom_object(Verb, _)))
            then Entry = Own
            else (Entry = Own ; lemma(Verb, Entry))
            ).

pattern introduced_by(Verb, Phrase, Preposition)
    match   (   marker(Verb, Phrase, Preposition), Verb -exactly(obl)-> Phrase
            ;   Verb -advcl-> Phrase, not(finite_clause(Phrase)), not(to_infinitive(Phrase)),
                first(Phrase -mark-> Marker), lemma(Marker, Preposition)
            ).

pattern prepositional_role(Verb, Preposition, Role)
    match   first((   known_as(Verb, Entry),
                      (   (passive(Verb) ; Verb -obj-> Object, not(idiom_object(Verb, Object)))
                      then role_mapping(Entry, [noun, noun, prep(Preposition)], [_, _, Role])
                      else (   role_mapping(Entry, [noun, prep(Preposition)], [_, Role])
                           ;   role_mapping(Entry, [noun, _, prep(Preposition)], [_, _, Role])
                           )
                      )
                  )).

pattern dative_preposition(Verb, Preposition)
    match   proposition(Verb, Predicate), first(dative(Predicate, Own)), Own = Preposition.

rule dative_phrase
    example "The man gave the book to the girl"
    match   marker(Verb, Recipient, to), dative_preposition(Verb, to),
            Verb -exactly(obl)-> Recipient, not(Verb -iobj-> _), not(word_type(Recipient, time))
    unless  passive(Verb), Verb -obj-> _
    add     dative_phrase(Verb, Recipient).

rule governed_preposition
    example "The man relied on the map"
    match   entry(Verb, _), introduced_by(Verb, Phrase, Preposition),
            first((   prepositional_role(Verb, Preposition, Role)
                  ;   dative_phrase(Verb, Phrase), Role = arg2
                  ;   idiom_object(Verb, _), entry(Verb, Idiom),
                      idiom_preposition(Idiom, Preposition), Role = arg1
                  )),
            not((word_type(Phrase, time), not(Preposition in [to, from, about, of])))
    add     governs(Verb, Phrase, Role).
