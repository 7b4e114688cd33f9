% What spatial prepositions imply of one another.

declare(converse_preposition(word, word),
        "the first holds of two things just when the second holds of them in the other order").
declare(transitive_preposition(word),
        "if it holds of A and B, and of B and C, it holds of A and C").
declare(place_preposition(word, one_of([location, origin, goal])),
        "what it says of a place it says of any place that holds that one").

converse_preposition(above, below).
converse_preposition(in_front_of, behind).
converse_preposition(north_of, south_of).
converse_preposition(east_of, west_of).
converse_preposition(near, near).
converse_preposition(next_to, next_to).
converse_preposition(beside, beside).
converse_preposition(close_to, close_to).
converse_preposition(far_from, far_from).
converse_preposition(opposite, opposite).

transitive_preposition(in).
transitive_preposition(inside).
transitive_preposition(above).
transitive_preposition(below).
transitive_preposition(north_of).
transitive_preposition(south_of).
transitive_preposition(east_of).
transitive_preposition(west_of).

place_preposition(in, location).
place_preposition(from, origin).
place_preposition(to, goal).

synonym(prep, beside, next_to).
synonym(prep, beside, alongside).
synonym(prep, near, close_to).
synonym(prep, near, near_to).
synonym(prep, under, beneath).
synonym(prep, under, underneath).
synonym(prep, on, upon).
synonym(prep, atop, on_top_of).
synonym(prep, toward, towards).
synonym(prep, among, amongst).
synonym(prep, amid, amidst).
synonym(prep, inside, inside_of).
synonym(prep, outside, outside_of).
synonym(prep, around, round).
synonym(prep, off, off_of).
synonym(prep, until, till).

hypernym(prep, beside, near).
hypernym(prep, inside, in).
hypernym(prep, within, in).
hypernym(prep, atop, on).
hypernym(prep, under, below).
hypernym(prep, in_the_middle_of, in).
hypernym(prep, aboard, on).

antonym(prep, above, below).
antonym(prep, in_front_of, behind).
antonym(prep, inside, outside).
antonym(prep, near, far_from).
antonym(prep, north_of, south_of).
antonym(prep, east_of, west_of).
antonym(prep, up, down).
antonym(prep, into, out_of).
antonym(prep, toward, away_from).

convention("what a thing is on top of is under it", always,
           [prep(on_top_of):[x(1), x(2)], where(member(_P, [under, below, beneath, underneath]))],
           [prep(_P):[x(2), x(1)]]).
convention("one who stands, sits or lies somewhere is there", always,
           [where(member(_V, [stand, sit, lie, kneel])), verb(_V):[e(1)], aspect(ongoing):[e(1)],
            time(_T), tense(_T):[e(1)], where(member(_R, [arg0, arg1])), role(_R):[e(1), x(1)],
            where(member(_P, [next_to, beside, near, behind, in_front_of, inside, outside, under])),
            prep(_P):[e(1), x(2)]],
           [prep(_P):[x(1), x(2)]]).
