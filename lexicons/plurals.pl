% Words that say something of a group, and not of each of its members.

declare(collective(key(one_of([verb, adj, adv])), key(word)), "needs a group as its subject").
collective(verb, meet). collective(verb, gather). collective(verb, assemble).
collective(verb, convene). collective(verb, collide). collective(verb, marry).
collective(verb, divorce). collective(verb, kiss). collective(verb, embrace).
collective(verb, quarrel). collective(verb, merge). collective(verb, unite).
collective(verb, cooperate). collective(verb, collaborate). collective(verb, disperse).
collective(verb, differ). collective(verb, match).
collective(adj, alike). collective(adj, similar). collective(adj, different).
collective(adj, identical). collective(adj, equal). collective(adj, numerous).
collective(adj, compatible).
collective(adv, together). collective(adv, jointly). collective(adv, collectively).
