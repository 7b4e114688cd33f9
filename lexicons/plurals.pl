% Words that say something of a group, and not of each of its members.

declare(collective(key(one_of([verb, transitive, adj, adv])), key(word)),
        "needs a group as its subject").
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
collective(adv, in_total). collective(adv, altogether).
collective(transitive, outnumber). collective(transitive, surround).
collective(transitive, encircle). collective(transitive, form). collective(transitive, constitute).
collective(transitive, comprise). collective(transitive, make_up). collective(transitive, share).
collective(transitive, exchange). collective(transitive, swap). collective(transitive, total).

declare(mutual(key(word)), "said of two with no other party, it relates them to each other").
mutual(agree). mutual(disagree). mutual(argue). mutual(fight). mutual(compete). mutual(chat).
mutual(married). mutual(engaged). mutual(related). mutual(friend). mutual(neighbour).
mutual(neighbor). mutual(sibling). mutual(brother). mutual(sister). mutual(cousin). mutual(twin).
mutual(colleague). mutual(partner). mutual(rival). mutual(enemy). mutual(ally). mutual(lover).
mutual(classmate). mutual(roommate).
