% Words that say something of a group, and not of each of its members.

declare(collective(key(one_of([verb, transitive, object, adj, adv])), key(word)),
        "needs a group as its subject, or as its object").
collective(verb, meet). collective(verb, gather). collective(verb, assemble).
collective(verb, convene). collective(verb, collide). collective(verb, marry).
collective(verb, divorce). collective(verb, kiss). collective(verb, embrace).
collective(verb, quarrel). collective(verb, merge). collective(verb, unite).
collective(verb, cooperate). collective(verb, collaborate). collective(verb, disperse).
collective(verb, differ). collective(verb, match).
collective(adj, alike). collective(adj, similar). collective(adj, different).
collective(adj, identical). collective(adj, equal). collective(adj, numerous).
collective(adj, compatible). collective(adj, scarce). collective(adj, plentiful).
collective(adj, diverse). collective(adj, parallel). collective(adj, interchangeable).
collective(object, mix). collective(object, combine). collective(object, separate).
collective(object, blend). collective(object, merge). collective(object, unite).
collective(object, compare). collective(object, shuffle). collective(object, stack).
collective(object, divide). collective(adj, divided). collective(adj, unanimous).
collective(adv, together). collective(adv, jointly). collective(adv, collectively).
collective(adv, in_total). collective(adv, altogether).
collective(transitive, outnumber). collective(transitive, surround).
collective(transitive, encircle). collective(transitive, form). collective(transitive, constitute).
collective(transitive, comprise). collective(transitive, make_up). collective(transitive, share).
collective(transitive, exchange). collective(transitive, swap). collective(transitive, total).

declare(total_adverb(key(word)), "says that the clause's amount is a total, and nothing else").
total_adverb(in_total). total_adverb(altogether). total_adverb(together). total_adverb(combined).
total_adverb(in_all). total_adverb(between_them). total_adverb(collectively).
expression([in, all], adverb). expression([between, them], adverb).
collective(adv, in_all). collective(adv, between_them). collective(adv, combined).

declare(share_noun(key(word), term), "the quantifier that it makes with of and a plural").
share_noun(majority, most). share_noun(minority, group(a, fewer_than, share(1r2))).

declare(joint_verb(key(word)),
        "a group may do this to one thing, although none of its members does").
joint_verb(carry). joint_verb(lift). joint_verb(push). joint_verb(pull). joint_verb(drag).
joint_verb(haul). joint_verb(move). joint_verb(raise). joint_verb(hoist). joint_verb(load).
joint_verb(build). joint_verb(construct). joint_verb(assemble). joint_verb(erect). joint_verb(dig).
joint_verb(write). joint_verb(compose). joint_verb(design). joint_verb(found). joint_verb(invent).
joint_verb(buy). joint_verb(purchase). joint_verb(own). joint_verb(rent). joint_verb(fund).
joint_verb(fill). joint_verb(cover). joint_verb(eat). joint_verb(destroy). joint_verb(demolish).
joint_verb(elect). joint_verb(overpower). joint_verb(block).

declare(mutual(key(word)), "said of two with no other party, it relates them to each other").
mutual(agree). mutual(disagree). mutual(argue). mutual(fight). mutual(compete). mutual(chat).
mutual(married). mutual(engaged). mutual(related). mutual(friend). mutual(neighbour).
mutual(neighbor). mutual(sibling). mutual(brother). mutual(sister). mutual(cousin). mutual(twin).
mutual(colleague). mutual(partner). mutual(rival). mutual(enemy). mutual(ally). mutual(lover).
mutual(classmate). mutual(roommate).

declare(straining_verb(key(word)), "two may do this to a thing that neither could alone").
straining_verb(carry). straining_verb(lift). straining_verb(drag). straining_verb(haul).
straining_verb(hoist). straining_verb(overpower).

declare(mutual_thing(key(word), list(word)), "two who do this to one such do it with each other").
mutual_thing(agreement, [sign, reach, have]). mutual_thing(deal, [sign, reach, strike, make]).
mutual_thing(pact, [sign, make]). mutual_thing(truce, [sign, reach]). mutual_thing(border, [share]).
mutual_thing(alliance, [form]). mutual_thing(partnership, [form, announce]).
mutual_thing(ceasefire, [sign, reach]). mutual_thing(room, [share]). mutual_thing(flat, [share]).
mutual_thing(prize, [share]). mutual_thing(office, [share]).
