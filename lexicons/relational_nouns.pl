% Nouns that are true of a pair.

declare(relation_noun(key(word)), "it and its kinds relate one person to another").
relation_noun(relative). relation_noun(spouse). relation_noun(parent). relation_noun(sibling).
relation_noun(son). relation_noun(daughter). relation_noun(friend). relation_noun(enemy).
relation_noun(neighbor). relation_noun(colleague). relation_noun(doctor). relation_noun(lawyer).
relation_noun(boss).
relation_noun(citizen). relation_noun(resident). relation_noun(native). relation_noun(teacher).
relation_noun(student). relation_noun(pupil). relation_noun(fan). relation_noun(client).
relation_noun(tenant). relation_noun(guest).

declare(one_at_a_time(key(word)), "a person has only one such").
one_at_a_time(boyfriend). one_at_a_time(dad). one_at_a_time(father). one_at_a_time(girlfriend).
one_at_a_time(husband). one_at_a_time(mom). one_at_a_time(mother). one_at_a_time(mum).
one_at_a_time(spouse). one_at_a_time(successor). one_at_a_time(wife).
