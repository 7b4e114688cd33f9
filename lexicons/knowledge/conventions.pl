% Implications that no single pair of words can state. prolog/knowledge/conventions.pl gives their
% form. Those for `same_scene` are the loose talk of captions, and hold only under that option.

declare(convention(key(text), one_of([always, assumed, same_scene]), list(term), list(term)),
        "a named implication: the first list of atoms implies the second").

% Groups and portions.

declare(collective(word), "what a group of this kind does, its members do").
collective(group). collective(crowd). collective(bunch). collective(pair). collective(couple).
collective(pack). collective(herd). collective(flock). collective(team). collective(swarm).
collective(gang). collective(band). collective(family).

declare(portion(word), "what is done to such a part of some stuff is done to the stuff").
portion(piece). portion(slice). portion(bit). portion(chunk). portion(strip). portion(sheet).
portion(lump). portion(pile). portion(heap). portion(stack). portion(patch). portion(loaf).

convention("a group's members do what it does", assumed,
           [noun(_G):[x], where(collective(_G)), prep(of):[x, y], role(arg0):[e, x]],
           [role(arg0):[e, y]]).
convention("a group's members undergo what it does", same_scene,
           [noun(_G):[x], where(collective(_G)), prep(of):[x, y], role(arg1):[e, x]],
           [role(arg1):[e, y]]).
convention("a group's members are where it is", same_scene,
           [noun(_G):[x], where(collective(_G)), prep(of):[x, y], prep(_P):[x, z],
            where(scene_place(_P, _))],
           [prep(_P):[y, z]]).
convention("what is near a group is near its members", same_scene,
           [noun(_G):[x], where(collective(_G)), prep(of):[x, y], prep(_P):[e, x]],
           [prep(_P):[e, y]]).
convention("several things are a group", same_scene,
           [mentioned(plural):[x], where(member(_G, [group, bunch]))],
           [noun(_G):[x], prep(of):[x, x]]).
convention("a portion is of its stuff", same_scene,
           [noun(_G):[x], where(portion(_G)), prep(of):[x, y], noun(_N):[y]],
           [noun(_N):[x]]).
convention("some stuff is a piece of itself", same_scene,
           [where(member(_K, [food, substance])), kind(_K):[x]],
           [noun(piece):[x], prep(of):[x, x]]).

% Parsers waver between a noun and an adjective before a noun.

convention("a modifier is read as an adjective", assumed, [modifier(_W):[x]], [adj(_W):[x]]).
convention("an adjective is read as a modifier", assumed, [adj(_W):[x]], [modifier(_W):[x]]).

% They also waver between a verb and its object as the head of a phrase of place. Where premise and
% hypothesis have the same verb, the phrase is attached alike.

convention("a place said of the object is said of the event", same_scene,
           [where(member(_P, [in, on, at, from, near])), prep(_P):[x, y], role(arg1):[e, x],
            role(arg0):[e, z], shared(verb(_)):[e]],
           [prep(_P):[e, y]]).
convention("a place said of the event is said of the object", same_scene,
           [where(member(_P, [in, on, at, from, near])), prep(_P):[e, y], role(arg1):[e, x],
            role(arg0):[e, z], shared(verb(_)):[e]],
           [prep(_P):[x, y]]).

% One scene, one moment.

convention("a caption's event is under way", same_scene,
           [tense(present):[e]], [aspect(ongoing):[e]]).
convention("a caption's verb needs no object", same_scene,
           [tense(present):[e]], [role(intransitive):[e]]).

convention("anything can be the other one", same_scene, [noun(_):[x]], [adj(other):[x]]).
convention("a passive's last phrase names its agent", same_scene,
           [prep(by):[y, x], kind(person):[x], prep(_):[e, y], role(arg1):[e, z]],
           [role(arg0):[e, x]]).

declare(colour(word), "the adjective names a colour").
colour(black). colour(white). colour(grey). colour(gray). colour(red). colour(orange).
colour(yellow). colour(green). colour(blue). colour(purple). colour(pink). colour(brown).
colour(tan).

convention("what has a colour is coloured", same_scene,
           [where(member(_W, [colored, coloured])), adj(_C):[x], where(colour(_C))],
           [adj(_W):[x]]).
convention("what is red is red coloured", same_scene,
           [where(member(_W, [colored, coloured])), adj(_C):[x]],
           [modified(_C, _W):[x]]).

% Places.

declare(scene_place(key(word), list(word)),
        "in a caption, the preposition places things as these do").
scene_place(in, [in, on, at, inside, through]).
scene_place(inside, [inside, in]).
scene_place(on, [on, in, at]).
scene_place(at, [at, in, on, near, by]).
scene_place(through, [through, in, on, across]).
scene_place(across, [across, on, in, over, through]).
scene_place(along, [along, on]).
scene_place(over, [over, above]).
scene_place(above, [above, over]).
scene_place(on_top_of, [on_top_of, on]).
scene_place(under, [under]).
scene_place(behind, [behind]).
scene_place(near, [near, by, beside, next_to, close_to]).
scene_place(close_to, [close_to, near, by]).
scene_place(by, [by, near, beside, next_to, close_to]).
scene_place(beside, [beside, next_to, near, by, close_to]).
scene_place(next_to, [next_to, beside, near, by, close_to]).
scene_place(in_front_of, [in_front_of, near]).
scene_place(against, [against, near]).
scene_place(around, [around, near]).
scene_place(with, [with]).
scene_place(off, [off, from]).

convention("an event is where its participant is", same_scene,
           [prep(_P):[x, y], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)), role(_):[e, x]],
           [prep(_Q):[e, y]]).
convention("a participant is where its event is", same_scene,
           [prep(_P):[e, y], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)), role(_):[e, x]],
           [prep(_Q):[x, y]]).
convention("one actor's events are in one place", same_scene,
           [prep(_P):[e, y], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)),
            role(arg0):[e, x], role(arg0):[f, x]],
           [prep(_Q):[f, y]]).
convention("an actor is where its object is", same_scene,
           [prep(_P):[z, y], where(scene_place(_P, [_|_Qs])), where(member(in, [_P|_Qs])),
            kind(open_air):[y], where(member(_Q, [_P|_Qs])), role(arg1):[e, z], role(arg0):[e, x]],
           [prep(_Q):[x, y]]).
convention("a thing is near what its place is near", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[z, y], where(member(_Q, [in, on])), prep(_Q):[x, z], kind(person):[x]],
           [prep(_P):[x, y]]).
convention("an event is near what its place is near", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[z, y], where(member(_Q, [in, on, at])), prep(_Q):[e, z]],
           [prep(_P):[e, y]]).
convention("a place is near what happens in it", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[e, y], where(member(_Q, [in, on, at])), prep(_Q):[e, z]],
           [prep(_P):[z, y]]).
convention("captions place events loosely", same_scene,
           [prep(_P):[e, y], where(scene_place(_P, [_|_Qs])), where(member(_Q, _Qs))],
           [prep(_Q):[e, y]]).
convention("captions place things loosely", same_scene,
           [prep(_P):[x, y], where(scene_place(_P, [_|_Qs])), where(member(_Q, _Qs))],
           [prep(_Q):[x, y]]).

kind_members(open_air, [geological_formation, body_of_water, tract/location, road, path/way, street,
                        grass, snow/matter, sand, forest, woods, sidewalk, rock, dirt, mud]).
kind_members(interior, [room/structure, house]).

declare(setting(word, atom), "the adverb is true of what is in or on a place of this kind").
setting(outdoors, open_air). setting(outside, open_air).
setting(indoors, interior). setting(inside, interior).

convention("a place gives an event its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[y], prep(_P):[e, y], where(scene_place(_P, _Qs)),
            where(member(in, _Qs))],
           [adv(_A):[e]]).
convention("a place gives a thing its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[y], prep(_P):[x, y], where(scene_place(_P, _Qs)),
            where(member(in, _Qs))],
           [adj(_A):[x]]).
convention("a place gives an actor its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[y], prep(_P):[e, y], where(scene_place(_P, _Qs)),
            where(member(in, _Qs)), role(_):[e, x]],
           [adj(_A):[x]]).
convention("an actor shares its event's setting", same_scene,
           [where(setting(_A, _K)), where(setting(_B, _K)), adv(_B):[e], role(_):[e, x]],
           [adj(_A):[x]]).

% Wearing, holding and having.

convention("to be in clothes is to wear them", same_scene,
           [where(member(_P, [in, with])), prep(_P):[x, y], kind(clothing):[y]],
           [verb(wear):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).
convention("to wear clothes is to be in them", same_scene,
           [where(member(_P, [in, with])), verb(wear):[e], role(arg0):[e, x], role(arg1):[e, y]],
           [prep(_P):[x, y]]).
convention("one is with the clothes that one is in", same_scene,
           [where(member(_P-_Q, [in-with, with-in])), prep(_P):[x, y], kind(clothing):[y]],
           [prep(_Q):[x, y]]).
convention("to be dressed in something is to wear it", same_scene,
           [verb(dress):[f], role(_):[f, x], prep(in):[f, y]],
           [verb(wear):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).
convention("to be in clothes is to be dressed in them", same_scene,
           [prep(in):[x, y], kind(person):[x]],
           [verb(dress):[e], role(arg0):[e, x], role(arg1):[e, x], prep(in):[e, y]]).
convention("one is with what one has or holds", same_scene,
           [where(member(_V, [have, hold, carry, use])), verb(_V):[e], role(arg0):[e, x],
            role(arg1):[e, y]],
           [prep(with):[x, y]]).
convention("one does things with what one has or uses", same_scene,
           [where(member(_V, [have, hold, carry, use, wear])), verb(_V):[e], role(arg0):[e, x],
            role(arg1):[e, y], role(arg0):[f, x]],
           [prep(with):[f, y]]).
convention("one has what one is with", same_scene,
           [prep(with):[x, y]],
           [verb(have):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).
convention("one has what one wears or holds", same_scene,
           [where(member(_V, [wear, hold, carry])), verb(_V):[e]],
           [verb(have):[e]]).
convention("one uses what one does things with", same_scene,
           [prep(with):[f, y], kind(instrument):[y], role(arg0):[f, x]],
           [verb(use):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]]).

% A compound names a relation that a longer phrase spells out: a stone wall is made of stone.

convention("a compound sums up a phrase", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), noun(_N):[y],
            where(member(_P, [of, for, with])), prep(_P):[x, y]],
           [_M:[x]]).
convention("a compound sums up a clause", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), noun(_N):[y], role(arg1):[e, x],
            where(member(_P, [of, for, from, with, in])), prep(_P):[e, y]],
           [_M:[x]]).
convention("a phrase spells out a compound", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), _M:[x], where(member(_P, [of, for])),
            wanted(prep(_P))],
           [noun(_N):[y], prep(_P):[x, y]]).
convention("a thing is made of its material", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), _M:[x], wanted(verb(make))],
           [noun(_N):[y], verb(make):[e], role(arg0):[e, z], role(arg1):[e, x], prep(of):[e, y]]).

declare(stuff_adjective(key(word), word),
        "the adjective says that a thing is of or under this stuff").
stuff_adjective(snowy, snow). stuff_adjective(rocky, rock). stuff_adjective(grassy, grass).
stuff_adjective(sandy, sand). stuff_adjective(muddy, mud). stuff_adjective(icy, ice).
stuff_adjective(dusty, dust). stuff_adjective(leafy, leaf). stuff_adjective(stony, stone).
stuff_adjective(wooden, wood). stuff_adjective(woollen, wool). stuff_adjective(metallic, metal).

convention("what is made of or covered in stuff takes its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), noun(_N):[y], where(member(_V, [make, cover])),
            verb(_V):[e], role(arg1):[e, x],
            where(member(_L, [prep(of), prep(in), prep(with), role(arg0)])), _L:[e, y]],
           [adj(_A):[x]]).
convention("what is of or full of stuff takes its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), noun(_N):[y],
            where(member(_L, [prep(of), governed(full, of)])), _L:[x, y]],
           [adj(_A):[x]]).
convention("a stuff's adjective says what a thing is made of", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x], wanted(verb(make))],
           [noun(_N):[y], verb(make):[e], role(arg0):[e, z], role(arg1):[e, x], prep(of):[e, y]]).
convention("a stuff's adjective says what a thing is covered by", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x], wanted(verb(cover))],
           [noun(_N):[y], verb(cover):[e], role(arg0):[e, y], role(arg1):[e, x], prep(in):[e, y],
            prep(with):[e, y]]).
convention("to be on a sandy thing is to be on sand", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x], kind(place):[x]],
           [noun(_N):[x]]).
convention("a stuff's adjective stands for its noun", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x]], [modifier(_N):[x]]).
convention("a stuff's noun stands for its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), modifier(_N):[x]], [adj(_A):[x]]).
