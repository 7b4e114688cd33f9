% The coarse types of nominals, which choose among role mappings and mend attachments.

pattern word_type(Word, Type)
    match   first((   Word is verb, Found = thing
                  ;   entity(Word, Entity), entity_type(Entity, Found)
                  ;   lemma(Word, Lemma), noun_type(Lemma, Found),
                      (Word is propn then Found in [time, place] else true)
                  ;   Word is propn, Found = person
                  ;   Found = thing
                  )),
            Type = Found.

pattern animate(Word)
    match   word_type(Word, Type),
            first((Type in [person, animal, group] ; Type = place, Word is propn)).
