% More of the loose talk of captions: how they name people, parts and ways of moving.

declare(loose_word(term, term), "in a caption, the first word will do for the second").
loose_word(noun(woman), noun(lady)). loose_word(noun(man), noun(guy)).
loose_word(noun(rabbit), noun(bunny)). loose_word(noun(grass), noun(lawn)).
loose_word(noun(shore), noun(beach)). loose_word(noun(beach), noun(sand)).

convention("captions choose words loosely", same_scene,
           [where(loose_word(_Word, _Other)), _Word:[x(1)]],
           [_Other:[x(1)]]).
convention("a little creature is a young one", same_scene,
           [where(member(_A, [little, small])), adj(_A):[x(1)], where(member(_K, [person, animal])),
            kind(_K):[x(1)]],
           [adj(young):[x(1)]]).
convention("a child is little", same_scene,
           [where(member(_A, [little, small])), adj(young):[x(1)],
            where(member(_N, [girl, boy, child, kid])), noun(_N):[x(1)]],
           [adj(_A):[x(1)]]).

declare(vessel(word), "to eat, drink or pour one of these of some stuff is to do so to the stuff").
vessel(bowl). vessel(cup). vessel(glass). vessel(plate). vessel(bottle). vessel(can). vessel(pot).

convention("what is done to a vessel is done to its contents", same_scene,
           [noun(_N):[x(1)], where(vessel(_N)), prep(of):[x(1), x(2)], role(arg1):[e(1), x(1)]],
           [role(arg1):[e(1), x(2)]]).

declare(region(word), "to be at this part of a thing is to be at the thing").
region(side). region(top). region(edge). region(end). region(middle). region(back). region(base).
region(surface). region(body). region(field). region(area).

convention("what happens at a part happens at the whole", same_scene,
           [noun(_N):[x(1)], where(region(_N)), prep(of):[x(1), x(2)], prep(_P):[e(1), x(1)],
            where(scene_place(_P, _Qs)), where(member(_Q, _Qs))],
           [prep(_Q):[e(1), x(2)]]).
convention("what is done to a part is done to the whole", same_scene,
           [noun(_N):[x(1)], where(region(_N)), prep(of):[x(1), x(2)], role(arg1):[e(1), x(1)]],
           [role(arg1):[e(1), x(2)]]).
convention("water is a body of water", same_scene,
           [where(member(_N, [water, lake, river, pond, sea, ocean, pool])), noun(_N):[x(1)]],
           [noun(body):[x(1)], prep(of):[x(1), x(1)], noun(water):[x(1)]]).
convention("a thing is a slice or piece of itself", same_scene,
           [noun(_N):[x(1)], where(portion(_N))],
           [noun(piece):[x(1)]]).

declare(rider(word, list(word)), "the noun names a person who is on or rides one of these").
rider(biker, [bike, bicycle, motorcycle]). rider(cyclist, [bike, bicycle]).
rider(bicyclist, [bike, bicycle]). rider(motorcyclist, [motorcycle, motorbike]).
rider(rider, [bike, bicycle, motorcycle, horse]).

convention("one on a bike is a biker", same_scene,
           [where(rider(_R, _Ns)), where(member(_N, _Ns)), noun(_N):[x(2)], prep(on):[x(1), x(2)],
            kind(person):[x(1)]],
           [noun(_R):[x(1)]]).
convention("one who rides a bike is a biker", same_scene,
           [where(rider(_R, _Ns)), where(member(_N, _Ns)), noun(_N):[x(2)], verb(ride):[e(1)],
            role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)]],
           [noun(_R):[x(1)]]).
convention("one who rides is on the mount", same_scene,
           [verb(ride):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)]],
           [prep(on):[x(1), x(2)]]).
convention("one who moves on a vehicle rides it", same_scene,
           [prep(on):[x(1), x(2)], kind(vehicle):[x(2)], kind(person):[x(1)]],
           [verb(ride):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).

% A verb of motion with a preposition, and the verb that sums them up.

declare(path_verb(word, word), "to move with the preposition is to do the verb to its object").
path_verb(across, cross). path_verb(after, chase). path_verb(after, follow).
path_verb(behind, follow). path_verb(into, enter). path_verb(up, climb).

convention("a path makes a verb", same_scene,
           [where(path_verb(_P, _V)), prep(_P):[e(2), x(2)],
            where(member(_M, [walk, run, swim, move, go])), verb(_M):[e(2)], role(_):[e(2), x(1)]],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).
convention("a jump is upward", same_scene,
           [verb(jump):[e(1)]],
           [adv(up):[e(1)]]).
convention("one's partner takes part", same_scene,
           [prep(with):[e(1), x(2)], where(member(_K, [person, animal])), kind(_K):[x(2)],
            kind(_K):[x(1)], role(arg0):[e(1), x(1)], verb(_V):[e(1)],
            where(member(_V, [play, dance, walk, run, talk, fight, shake, pose]))],
           [role(arg0):[e(1), x(2)]]).
convention("what several do together, each does", same_scene,
           [member:[x(2), x(1)], role(_R):[e(1), x(1)]],
           [role(_R):[e(1), x(2)]]).

loose_word(noun(seashore), noun(beach)). loose_word(noun(seaside), noun(beach)).
loose_word(noun(piano), noun(keyboard)). loose_word(noun(ship), noun(boat)).
loose_word(noun(stunt), noun(trick)). loose_word(noun(guy), noun(bloke)).
loose_word(adj(black), adj(dark)).

declare(loose_verb(key(word), list(word)), "in a caption, these will do for the first verb").
loose_verb(dice, [chop, chop_up]). loose_verb(stir, [mix]). loose_verb(escort, [lead]).
loose_verb(frolic, [play]). loose_verb(sprinkle, [put]). loose_verb(trek, [hike]).
loose_verb(bounce, [jump]). loose_verb(stare, [look]).
convention("captions name deeds loosely", same_scene,
           [verb(_V):[e(1)], where(loose_verb(_V, _Ws)), where(member(_W, _Ws))],
           [verb(_W):[e(1)]]).
convention("a young woman is a girl", same_scene,
           [where(member(_N, [woman, lady])), noun(_N):[x(1)], adj(young):[x(1)]],
           [noun(girl):[x(1)]]).
convention("an animal has the colour of its coat", same_scene,
           [where(member(_N, [coat, fur])), noun(_N):[x(2)], adj(_A):[x(2)],
            where(kind_of(_A, color)), prep(with):[x(1), x(2)], kind(animal):[x(1)]],
           [adj(_A):[x(1)]]).
