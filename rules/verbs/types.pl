% The coarse types of nominals, which choose among role mappings and mend attachments.

pattern word_type(Word, Type)
    match   first((   Word is verb, Found = thing
                  ;   entity(Word, Entity), entity_type(Entity, Found)
                  ;   lemma(Word, Lemma), first(usual_type(Lemma, Found)),
                      (Word is propn then Found in [time, place] else true)
                  ;   Word is propn, Found = person
                  ;   Found = thing
                  )),
            Type = Found.

pattern usual_type(Lemma, Type)
    match   (   noun_type(Lemma, Type)
            ;   noun_kind(Lemma, Kind),
                Kind-Type in [person-person, animal-animal, organisation-group, time-time,
                              place-place, instrument-instrument]
            ).

pattern animate(Word)
    match   word_type(Word, Type),
            first((Type in [person, animal, group] ; Type = place, Word is propn)).
