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
           [noun(_G):[x(1)], where(collective(_G)), prep(of):[x(1), x(2)], role(arg0):[e(1), x(1)]],
           [role(arg0):[e(1), x(2)]]).
convention("a group's members undergo what it does", same_scene,
           [noun(_G):[x(1)], where(collective(_G)), prep(of):[x(1), x(2)], role(arg1):[e(1), x(1)]],
           [role(arg1):[e(1), x(2)]]).
convention("a group's members are where it is", same_scene,
           [noun(_G):[x(1)], where(collective(_G)), prep(of):[x(1), x(2)], prep(_P):[x(1), x(3)],
            where(scene_place(_P, _))],
           [prep(_P):[x(2), x(3)]]).
convention("what is near a group is near its members", same_scene,
           [noun(_G):[x(1)], where(collective(_G)), prep(of):[x(1), x(2)], prep(_P):[e(1), x(1)]],
           [prep(_P):[e(1), x(2)]]).
convention("several things are a group", same_scene,
           [mentioned(plural):[x(1)], where(member(_G, [group, bunch]))],
           [noun(_G):[x(1)], prep(of):[x(1), x(1)]]).
convention("a portion is of its stuff", same_scene,
           [noun(_G):[x(1)], where(portion(_G)), prep(of):[x(1), x(2)], noun(_N):[x(2)]],
           [noun(_N):[x(1)]]).
convention("some stuff is a piece of itself", same_scene,
           [where(member(_K, [food, substance])), kind(_K):[x(1)]],
           [noun(piece):[x(1)], prep(of):[x(1), x(1)]]).

% Parsers waver between a noun and an adjective before a noun.

convention("a modifier is read as an adjective", assumed,
           [modifier(_W):[x(1)]],
           [adj(_W):[x(1)]]).
convention("an adjective is read as a modifier", assumed,
           [adj(_W):[x(1)]],
           [modifier(_W):[x(1)]]).

% They also waver between a verb and its object as the head of a phrase of place. Where premise and
% hypothesis have the same verb, the phrase is attached alike.

convention("a place said of the object is said of the event", same_scene,
           [where(member(_P, [in, on, at, from, near])), prep(_P):[x(1), x(2)],
            role(arg1):[e(1), x(1)], role(arg0):[e(1), x(3)], shared(verb(_)):[e(1)]],
           [prep(_P):[e(1), x(2)]]).
convention("a place said of the event is said of the object", same_scene,
           [where(member(_P, [in, on, at, from, near])), prep(_P):[e(1), x(2)],
            role(arg1):[e(1), x(1)], role(arg0):[e(1), x(3)], shared(verb(_)):[e(1)]],
           [prep(_P):[x(1), x(2)]]).

% One scene, one moment.

convention("a caption's event is under way", same_scene,
           [tense(present):[e(1)]],
           [aspect(ongoing):[e(1)]]).
convention("a caption's verb needs no object", same_scene,
           [tense(present):[e(1)]],
           [role(intransitive):[e(1)]]).

convention("anything can be the other one", same_scene,
           [noun(_):[x(1)]],
           [adj(other):[x(1)]]).
convention("a passive's last phrase names its agent", same_scene,
           [prep(by):[x(2), x(1)], kind(person):[x(1)], prep(_):[e(1), x(2)],
            role(arg1):[e(1), x(3)]],
           [role(arg0):[e(1), x(1)]]).

declare(colour(word), "the adjective names a colour").
colour(black). colour(white). colour(grey). colour(gray). colour(red). colour(orange).
colour(yellow). colour(green). colour(blue). colour(purple). colour(pink). colour(brown).
colour(tan).

convention("what has a colour is coloured", same_scene,
           [where(member(_W, [colored, coloured])), adj(_C):[x(1)], where(colour(_C))],
           [adj(_W):[x(1)]]).
convention("what is red is red coloured", same_scene,
           [where(member(_W, [colored, coloured])), adj(_C):[x(1)]],
           [modified(_C, _W):[x(1)]]).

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
           [prep(_P):[x(1), x(2)], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)),
            role(_):[e(1), x(1)]],
           [prep(_Q):[e(1), x(2)]]).
convention("a participant is where its event is", same_scene,
           [prep(_P):[e(1), x(2)], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)),
            role(_):[e(1), x(1)]],
           [prep(_Q):[x(1), x(2)]]).
convention("one actor's events are in one place", same_scene,
           [prep(_P):[e(1), x(2)], where(scene_place(_P, _Qs)), where(member(_Q, _Qs)),
            role(arg0):[e(1), x(1)], role(arg0):[e(2), x(1)]],
           [prep(_Q):[e(2), x(2)]]).
convention("an actor is where its object is", same_scene,
           [prep(_P):[x(3), x(2)], where(scene_place(_P, [_|_Qs])), where(member(in, [_P|_Qs])),
            kind(open_air):[x(2)], where(member(_Q, [_P|_Qs])), role(arg1):[e(1), x(3)],
            role(arg0):[e(1), x(1)]],
           [prep(_Q):[x(1), x(2)]]).
convention("a thing is near what its place is near", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[x(3), x(2)], where(member(_Q, [in, on])), prep(_Q):[x(1), x(3)],
            kind(person):[x(1)]],
           [prep(_P):[x(1), x(2)]]).
convention("an event is near what its place is near", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[x(3), x(2)], where(member(_Q, [in, on, at])), prep(_Q):[e(1), x(3)]],
           [prep(_P):[e(1), x(2)]]).
convention("a place is near what happens in it", same_scene,
           [where(member(_P, [in_front_of, near, behind, beside, next_to, at, in, on])),
            prep(_P):[e(1), x(2)], where(member(_Q, [in, on, at])), prep(_Q):[e(1), x(3)]],
           [prep(_P):[x(3), x(2)]]).
convention("captions place events loosely", same_scene,
           [prep(_P):[e(1), x(2)], where(scene_place(_P, [_|_Qs])), where(member(_Q, _Qs))],
           [prep(_Q):[e(1), x(2)]]).
convention("captions place things loosely", same_scene,
           [prep(_P):[x(1), x(2)], where(scene_place(_P, [_|_Qs])), where(member(_Q, _Qs))],
           [prep(_Q):[x(1), x(2)]]).

kind_members(open_air, [geological_formation, body_of_water, tract/location, road, path/way, street,
                        grass, snow/matter, sand, forest, woods, sidewalk, rock, dirt, mud]).
kind_members(interior, [room/structure, house]).

declare(setting(word, atom), "the adverb is true of what is in or on a place of this kind").
setting(outdoors, open_air). setting(outside, open_air).
setting(indoors, interior). setting(inside, interior).

convention("a place gives an event its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[x(2)], prep(_P):[e(1), x(2)],
            where(scene_place(_P, _Qs)), where(member(in, _Qs))],
           [adv(_A):[e(1)]]).
convention("a place gives a thing its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[x(2)], prep(_P):[x(1), x(2)],
            where(scene_place(_P, _Qs)), where(member(in, _Qs))],
           [adj(_A):[x(1)]]).
convention("a place gives an actor its setting", same_scene,
           [where(setting(_A, _K)), kind(_K):[x(2)], prep(_P):[e(1), x(2)],
            where(scene_place(_P, _Qs)), where(member(in, _Qs)), role(_):[e(1), x(1)]],
           [adj(_A):[x(1)]]).
convention("an actor shares its event's setting", same_scene,
           [where(setting(_A, _K)), where(setting(_B, _K)), adv(_B):[e(1)], role(_):[e(1), x(1)]],
           [adj(_A):[x(1)]]).

% Wearing, holding and having.

convention("to be in clothes is to wear them", same_scene,
           [where(member(_P, [in, with])), prep(_P):[x(1), x(2)], kind(clothing):[x(2)]],
           [verb(wear):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).
convention("to wear clothes is to be in them", same_scene,
           [where(member(_P, [in, with])), verb(wear):[e(1)], role(arg0):[e(1), x(1)],
            role(arg1):[e(1), x(2)]],
           [prep(_P):[x(1), x(2)]]).
convention("one is with the clothes that one is in", same_scene,
           [where(member(_P-_Q, [in-with, with-in])), prep(_P):[x(1), x(2)], kind(clothing):[x(2)]],
           [prep(_Q):[x(1), x(2)]]).
convention("to be dressed in something is to wear it", same_scene,
           [verb(dress):[e(2)], role(_):[e(2), x(1)], prep(in):[e(2), x(2)]],
           [verb(wear):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).
convention("to be in clothes is to be dressed in them", same_scene,
           [prep(in):[x(1), x(2)], kind(person):[x(1)]],
           [verb(dress):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(1)],
            prep(in):[e(1), x(2)]]).
convention("one is with what one has or holds", same_scene,
           [where(member(_V, [have, hold, carry, use])), verb(_V):[e(1)], role(arg0):[e(1), x(1)],
            role(arg1):[e(1), x(2)]],
           [prep(with):[x(1), x(2)]]).
convention("one does things with what one has or uses", same_scene,
           [where(member(_V, [have, hold, carry, use, wear])), verb(_V):[e(1)],
            role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], role(arg0):[e(2), x(1)]],
           [prep(with):[e(2), x(2)]]).
convention("one has what one is with", same_scene,
           [prep(with):[x(1), x(2)]],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).
convention("one has what one wears or holds", same_scene,
           [where(member(_V, [wear, hold, carry])), verb(_V):[e(1)]],
           [verb(have):[e(1)]]).
convention("one uses what one does things with", same_scene,
           [prep(with):[e(2), x(2)], kind(instrument):[x(2)], role(arg0):[e(2), x(1)]],
           [verb(use):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]]).

% A compound names a relation that a longer phrase spells out: a stone wall is made of stone.

convention("a compound sums up a phrase", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), noun(_N):[x(2)],
            where(member(_P, [of, for, with])), prep(_P):[x(1), x(2)]],
           [_M:[x(1)]]).
convention("a compound sums up a clause", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), noun(_N):[x(2)], role(arg1):[e(1), x(1)],
            where(member(_P, [of, for, from, with, in])), prep(_P):[e(1), x(2)]],
           [_M:[x(1)]]).
convention("a phrase spells out a compound", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), _M:[x(1)], where(member(_P, [of, for])),
            wanted(prep(_P))],
           [noun(_N):[x(2)], prep(_P):[x(1), x(2)]]).
convention("a thing is made of its material", same_scene,
           [where(member(_M, [modifier(_N), adj(_N)])), _M:[x(1)], wanted(verb(make))],
           [noun(_N):[x(2)], verb(make):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)],
            prep(of):[e(1), x(2)]]).

declare(stuff_adjective(key(word), word),
        "the adjective says that a thing is of or under this stuff").
stuff_adjective(snowy, snow). stuff_adjective(rocky, rock). stuff_adjective(grassy, grass).
stuff_adjective(sandy, sand). stuff_adjective(muddy, mud). stuff_adjective(icy, ice).
stuff_adjective(dusty, dust). stuff_adjective(leafy, leaf). stuff_adjective(stony, stone).
stuff_adjective(wooden, wood). stuff_adjective(woollen, wool). stuff_adjective(metallic, metal).

convention("what is made of or covered in stuff takes its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), noun(_N):[x(2)], where(member(_V, [make, cover])),
            verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            where(member(_L, [prep(of), prep(in), prep(with), role(arg0)])), _L:[e(1), x(2)]],
           [adj(_A):[x(1)]]).
convention("what is of or full of stuff takes its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), noun(_N):[x(2)],
            where(member(_L, [prep(of), governed(full, of)])), _L:[x(1), x(2)]],
           [adj(_A):[x(1)]]).
convention("a stuff's adjective says what a thing is made of", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x(1)], wanted(verb(make))],
           [noun(_N):[x(2)], verb(make):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)],
            prep(of):[e(1), x(2)]]).
convention("a stuff's adjective says what a thing is covered by", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x(1)], wanted(verb(cover))],
           [noun(_N):[x(2)], verb(cover):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)],
            prep(in):[e(1), x(2)], prep(with):[e(1), x(2)]]).
convention("to be on a sandy thing is to be on sand", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x(1)], kind(place):[x(1)]],
           [noun(_N):[x(1)]]).
convention("a stuff's adjective stands for its noun", same_scene,
           [where(stuff_adjective(_A, _N)), adj(_A):[x(1)]],
           [modifier(_N):[x(1)]]).
convention("a stuff's noun stands for its adjective", same_scene,
           [where(stuff_adjective(_A, _N)), modifier(_N):[x(1)]],
           [adj(_A):[x(1)]]).
