% Orders and positions: the ends of a row, and the words that place things in it.

assumption(no_ties, "no two of those listed have the same place").
assumption(whole_field, "only those listed are being ranked").

declare(side(key(word), word, one_of([up, down])), "the end of this order that the word names").
side(left, across, down). side(right, across, up). side(top, stack, up). side(bottom, stack, down).
side(front, queue, up). side(back, queue, down). side(rear, queue, down).
side(east, longitude, up). side(west, longitude, down).
side(north, latitude, up). side(south, latitude, down).

declare(lateral_side(key(word)), "with of, it relates two things: to the left of").
lateral_side(left). lateral_side(right).

declare(placing_verb(key(word), one_of([contest, row])),
        "what follows it may be a place in a contest, or in a row").
placing_verb(finish, contest). placing_verb(come, contest). placing_verb(place, contest).
placing_verb(rank, contest). placing_verb(be, row). placing_verb(sit, row).
placing_verb(stand, row). placing_verb(lie, row). placing_verb(live, row). placing_verb(seat, row).
placing_verb(park, row). placing_verb(hang, row).

declare(outranking(key(list(word)), one_of([up, down])),
        "in a contest, these words put the subject towards this end of their object").
outranking([above], up). outranking([ahead, of], up). outranking([before], up).
outranking([higher, than], up). outranking([in, front, of], up). outranking([better, than], up).
outranking([below], down). outranking([behind], down). outranking([after], down).
outranking([lower, than], down). outranking([worse, than], down).

declare(closeness_adverb(key(word), one_of([adjacent, any])),
        "before a relation of order, it says whether anything may come between").
closeness_adverb(immediately, adjacent). closeness_adverb(directly, adjacent).
closeness_adverb(just, adjacent). closeness_adverb(right, adjacent).
closeness_adverb(somewhere, any).

declare(order_preposition(key(word), term),
        "between two things of a ranked list, it is beyond(Scale, End) or adjacent").
order_preposition(above, beyond(stack, up)). order_preposition(below, beyond(stack, down)).
order_preposition(under, beyond(stack, down)). order_preposition(beneath, beyond(stack, down)).
order_preposition(in_front_of, beyond(queue, up)). order_preposition(ahead_of, beyond(queue, up)).
order_preposition(behind, beyond(queue, down)).
order_preposition(next_to, adjacent). order_preposition(beside, adjacent).
