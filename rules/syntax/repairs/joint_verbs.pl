% "written and directed by Ann", "born and raised in Leeds": the phrase is said of both verbs. It is
% not in "injured and treated by a nurse", so the verbs must be two steps of one process.

rule phrase_of_joint_verbs
    example "The film was written and directed by Ann"
    match   form(And, and), First next And, tag(First, vbn), lemma(First, One),
            joint_verb(One, Process), And next Later, First -conj-> Later, lemma(Later, Other),
            joint_verb(Other, Process), Later -Relation-> Phrase, Later before Phrase,
            first((   Relation = 'obl:agent', not(First -obl:agent-> _), One \= bear,
                      Symbol = role(arg0)
                  ;   Relation = obl, preposition_of(Phrase, Marker), Marker in [(in), at],
                      Phrase is propn, not(tells_the_time(Phrase)), Symbol = prep(Marker)
                  ))
    add     says(clause(First), over(argument(Phrase), p(Symbol, [e(First), x(Phrase)]))).
