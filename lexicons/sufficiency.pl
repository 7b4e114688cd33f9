% How adjectives behave with "too", "enough" and "so".

declare(adjective_of_belief(key(word)), "a that-clause after it need not be true").
adjective_of_belief(adamant). adjective_of_belief(afraid). adjective_of_belief(anxious).
adjective_of_belief(certain). adjective_of_belief(concerned). adjective_of_belief(confident).
adjective_of_belief(convinced). adjective_of_belief(determined). adjective_of_belief(doubtful).
adjective_of_belief(eager). adjective_of_belief(fearful). adjective_of_belief(frightened).
adjective_of_belief(hopeful). adjective_of_belief(insistent). adjective_of_belief(keen).
adjective_of_belief(likely). adjective_of_belief(nervous). adjective_of_belief(optimistic).
adjective_of_belief(positive). adjective_of_belief(scared). adjective_of_belief(sure).
adjective_of_belief(suspicious). adjective_of_belief(terrified). adjective_of_belief(unlikely).
adjective_of_belief(worried).
adjective_of_belief(mistaken). adjective_of_belief(right). adjective_of_belief(wrong).

declare(adjective_of_readiness(key(word)), "who is too much so to do a thing does it").
adjective_of_readiness(anxious). adjective_of_readiness(apt). adjective_of_readiness(delighted).
adjective_of_readiness(eager). adjective_of_readiness(easy). adjective_of_readiness(glad).
adjective_of_readiness(happy). adjective_of_readiness(inclined). adjective_of_readiness(keen).
adjective_of_readiness(likely). adjective_of_readiness(pleased). adjective_of_readiness(prone).
adjective_of_readiness(quick). adjective_of_readiness(ready). adjective_of_readiness(willing).

declare(adjective_of_conduct(key(word)), "who was so enough to do a thing did it").
adjective_of_conduct(foolish). adjective_of_conduct(fortunate). adjective_of_conduct(generous).
adjective_of_conduct(gracious). adjective_of_conduct(kind). adjective_of_conduct(lucky).
adjective_of_conduct(rash). adjective_of_conduct(silly). adjective_of_conduct(stupid).
adjective_of_conduct(unfortunate). adjective_of_conduct(unlucky). adjective_of_conduct(unwise).

declare(absolute_adjective(key(word)), "what is too much so is so").
absolute_adjective(afraid). absolute_adjective(angry). absolute_adjective(busy).
absolute_adjective(dangerous). absolute_adjective(dirty). absolute_adjective(drunk).
absolute_adjective(hungry). absolute_adjective(ill). absolute_adjective(lazy).
absolute_adjective(nervous). absolute_adjective(noisy). absolute_adjective(painful).
absolute_adjective(proud). absolute_adjective(risky). absolute_adjective(sad).
absolute_adjective(shy). absolute_adjective(sick). absolute_adjective(sleepy).
absolute_adjective(upset). absolute_adjective(wet).

quantifier_adverb(too, both_indef, none).
