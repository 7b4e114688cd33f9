% More of the loose talk of captions: how they name people, parts and ways of moving.

declare(loose_word(term, term), "in a caption, the first word will do for the second").
loose_word(noun(woman), noun(lady)). loose_word(noun(man), noun(guy)).
loose_word(noun(rabbit), noun(bunny)). loose_word(noun(grass), noun(lawn)).
loose_word(noun(shore), noun(beach)). loose_word(noun(beach), noun(sand)).

convention("captions choose words loosely", same_scene,
           [where(loose_word(_Word, _Other)), _Word:[x]], [_Other:[x]]).
convention("a little creature is a young one", same_scene,
           [where(member(_A, [little, small])), adj(_A):[x], where(member(_K, [person, animal])),
            kind(_K):[x]],
           [adj(young):[x]]).
convention("a child is little", same_scene,
           [where(member(_A, [little, small])), adj(young):[x],
            where(member(_N, [girl, boy, child, kid])), noun(_N):[x]],
           [adj(_A):[x]]).

declare(vessel(word), "to eat, drink or pour one of these of some stuff is to do so to the stuff").
vessel(bowl). vessel(cup). vessel(glass). vessel(plate). vessel(bottle). vessel(can). vessel(pot).

convention("what is done to a vessel is done to its contents", same_scene,
           [noun(_N):[x], where(vessel(_N)), prep(of):[x, y], role(arg1):[e, x]],
           [role(arg1):[e, y]]).

declare(region(word), "to be at this part of a thing is to be at the thing").
region(side). region(top). region(edge). region(end). region(middle). region(back). region(base).
region(surface). region(body). region(field). region(area).

convention("what happens at a part happens at the whole", same_scene,
           [noun(_N):[x], where(region(_N)), prep(of):[x, y], prep(_P):[e, x],
            where(scene_place(_P, _Qs)), where(member(_Q, _Qs))],
           [prep(_Q):[e, y]]).
convention("what is done to a part is done to the whole", same_scene,
           [noun(_N):[x], where(region(_N)), prep(of):[x, y], role(arg1):[e, x]],
           [role(arg1):[e, y]]).
convention("water is a body of water", same_scene,
           [where(member(_N, [water, lake, river, pond, sea, ocean, pool])), noun(_N):[x]],
           [noun(body):[x], prep(of):[x, x], noun(water):[x]]).
convention("a thing is a slice or piece of itself", same_scene,
           [noun(_N):[x], where(portion(_N))], [noun(piece):[x]]).

declare(rider(word, list(word)), "the noun names a person who is on or rides one of these").
rider(biker, [bike, bicycle, motorcycle]). rider(cyclist, [bike, bicycle]).
rider(bicyclist, [bike, bicycle]). rider(motorcyclist, [motorcycle, motorbike]).
rider(rider, [bike, bicycle, motorcycle, horse]).

convention("one on a bike is a biker", same_scene,
           [where(rider(_R, _Ns)), where(member(_N, _Ns)), noun(_N):[y], prep(on):[x, y],
            kind(person):[x]],
           [noun(_R):[x]]).
convention("one who rides a bike is a biker", same_scene,
           [where(rider(_R, _Ns)), where(member(_N, _Ns)), noun(_N):[y], verb(ride):[e],
            role(arg0):[e, x], role(arg1):[e, y]],
           [noun(_R):[x]]).
convention("one who rides is on the mount", same_scene,
           [verb(ride):[e], role(arg0):[e, x], role(arg1):[e, y]], [prep(on):[x, y]]).
convention("one who moves on a vehicle rides it", same_scene,
           [prep(on):[x, y], kind(vehicle):[y], kind(person):[x]],
           [verb(ride):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).

% A verb of motion with a preposition, and the verb that sums them up.

declare(path_verb(word, word), "to move with the preposition is to do the verb to its object").
path_verb(across, cross). path_verb(after, chase). path_verb(after, follow).
path_verb(behind, follow). path_verb(into, enter). path_verb(up, climb).

convention("a path makes a verb", same_scene,
           [where(path_verb(_P, _V)), prep(_P):[f, y],
            where(member(_M, [walk, run, swim, move, go])), verb(_M):[f], role(_):[f, x]],
           [verb(_V):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).
convention("a jump is upward", same_scene, [verb(jump):[e]], [adv(up):[e]]).
convention("one's partner takes part", same_scene,
           [prep(with):[e, y], where(member(_K, [person, animal])), kind(_K):[y], kind(_K):[x],
            role(arg0):[e, x], verb(_V):[e],
            where(member(_V, [play, dance, walk, run, talk, fight, shake, pose]))],
           [role(arg0):[e, y]]).
convention("what several do together, each does", same_scene,
           [member:[y, x], role(_R):[e, x]], [role(_R):[e, y]]).
