% What news takes for granted about offices, families and places. See conventions.pl for the form.

% Offices.

declare(post_link(atom, word), "this preposition ties such an office to the body that pays for it").
post_link(head, of). post_link(head, at). post_link(staff, of). post_link(staff, at).
post_link(staff, for). post_link(staff, with). post_link(expert, at). post_link(expert, for).
post_link(expert, with).

convention("an officer works for the body", assumed,
           [noun(_N):[x], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x, name(_B)], where(member(_Q, [for, at])),
            wanted(prep(_Q)),
            time(_T)],
           [verb(work):[e], role(arg0):[e, x], role(intransitive):[e], prep(_Q):[e, name(_B)],
            tense(_T):[e]]).
convention("the body employs its officer", assumed,
           [noun(_N):[x], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x, name(_B)],
            time(_T)],
           [verb(employ):[e], role(arg0):[e, name(_B)], role(arg1):[e, x], prep(at):[e, name(_B)],
            tense(_T):[e]]).
convention("an officer is the body's employee", assumed,
           [noun(_N):[x], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x, name(_B)]],
           [noun(employee):[x], prep(of):[x, name(_B)]]).
convention("an officer at a body is its officer", assumed,
           [noun(_N):[x], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x, name(_B)], where(not(member(_P, [of])))],
           [prep(of):[x, name(_B)]]).
convention("the head of a body leads it", assumed,
           [where(member(_V, [lead, head, run])), noun(_N):[x], where(office(_N, head)),
            name(_B), prep(of):[x, name(_B)],
            time(_T)],
           [verb(_V):[e], role(arg0):[e, x], role(arg1):[e, name(_B)], tense(_T):[e]]).
convention("the head of a body is its leader", assumed,
           [where(member(_H, [leader, head])), noun(_N):[x], where(office(_N, head)),
            name(_B), prep(of):[x, name(_B)]],
           [noun(_H):[x]]).
convention("who heads a body is its leader", assumed,
           [where(member(_H, [leader, head])), where(member(_V, [lead, head, chair])), verb(_V):[e],
            role(arg0):[e, x], name(_B), role(arg1):[e, name(_B)], tense(present):[e]],
           [noun(_H):[x], prep(of):[x, name(_B)]]).
convention("a member belongs to the body", assumed,
           [noun(member):[x], prep(of):[x, y],
            time(_T)],
           [verb(belong):[e], role(arg0):[e, x], role(arg1):[e, x], role(intransitive):[e],
            prep(to):[e, y], tense(_T):[e]]).
convention("a member is part of the body", assumed,
           [noun(member):[x], prep(of):[x, y]], [noun(part):[x]]).
convention("a body's leader is a member", assumed,
           [where(member(_N, [leader, chairman, chairwoman])), noun(_N):[x], name(_B),
            prep(of):[x, name(_B)]],
           [noun(member):[x]]).
convention("who writes a work is its author", assumed,
           [verb(write):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e]],
           [noun(author):[x], prep(of):[x, y]]).
convention("an author wrote the work", assumed,
           [noun(author):[x], prep(of):[x, y], kind(text):[y]],
           [verb(write):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e]]).
convention("an author wrote the named work", assumed,
           [name(_W), noun(author):[x], prep(of):[x, name(_W)]],
           [verb(write):[e], role(arg0):[e, x], role(arg1):[e, name(_W)], tense(past):[e]]).
convention("a maker produces what it makes", assumed,
           [where(member(_N, [maker, manufacturer, producer])), noun(_N):[x], prep(of):[x, y],
            where(member(_V, [make, manufacture, produce])),
            time(_T)],
           [verb(_V):[e], role(arg0):[e, x], role(arg1):[e, y], tense(_T):[e]]).

convention("an owner owns", assumed,
           [noun(owner):[x], prep(of):[x, y],
            time(_T)],
           [verb(own):[e], role(arg0):[e, x], role(arg1):[e, y], tense(_T):[e]]).
convention("who owns is an owner", assumed,
           [verb(own):[e], role(arg0):[e, x], role(arg1):[e, y], tense(present):[e]],
           [noun(owner):[x], prep(of):[x, y]]).
convention("an officer serves in the office", assumed,
           [where(member(_V, [work, serve])), noun(_N):[x], where(office(_N, _K)),
            where(member(_K, [head, staff, expert])), wanted(prep(as)),
            time(_T)],
           [verb(_V):[e], role(arg0):[e, x], role(intransitive):[e], prep(as):[e, x],
            tense(_T):[e]]).
convention("one is what one works as", assumed,
           [noun(_N):[y], where(member(_V, [work, serve])), verb(_V):[e], role(arg0):[e, x],
            prep(as):[e, y], tense(present):[e], kind(person):[y]],
           [noun(_N):[x]]).
convention("to live somewhere is to reside there", assumed,
           [verb(live):[e], prep(in):[e, y]], [verb(reside):[e], role(intransitive):[e]]).
convention("a resident lives in the place", assumed,
           [where(member(_N, [resident, inhabitant])), noun(_N):[x], prep(of):[x, y],
            time(_T)],
           [verb(live):[e], role(arg0):[e, x], prep(in):[e, y], tense(_T):[e]]).
convention("a native was born in the place", assumed,
           [noun(native):[x], prep(of):[x, y]],
           [verb(bear):[e], role(arg0):[e, z], role(arg1):[e, x], prep(in):[e, y],
            tense(past):[e]]).

convention("a spokesman or an envoy represents the body", assumed,
           [where(member(_N, [spokesman, spokeswoman, spokesperson, ambassador, envoy, delegate,
                              representative])),
            noun(_N):[x], where(member(_P, [of, for])), prep(_P):[x, y],
            time(_T)],
           [verb(represent):[e], role(arg0):[e, x], role(arg1):[e, y], tense(_T):[e]]).
convention("a firm owns its subsidiary", assumed,
           [noun(subsidiary):[x], prep(of):[x, y],
            time(_T)],
           [verb(own):[e], role(arg0):[e, y], role(arg1):[e, x], tense(_T):[e]]).
convention("a division is part of its firm", assumed,
           [where(member(_N, [subsidiary, division, branch, unit, arm, wing])), noun(_N):[x],
            name(_B), prep(of):[x, name(_B)]],
           [noun(part):[x]]).
convention("a co-founder founded", assumed,
           [noun('co-founder'):[x], prep(of):[x, y]],
           [verb(found):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e]]).
convention("a text by someone was written by them", assumed,
           [where(member(_N, [novel, book, poem, play, essay, memoir, story, article, biography])),
            noun(_N):[y], kind(person):[x], prep(by):[y, x]],
           [verb(write):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e]]).
convention("who directed a work is its director", assumed,
           [verb(direct):[e], role(arg0):[e, x], role(arg1):[e, y], kind(show):[y],
            tense(past):[e]],
           [noun(director):[x], prep(of):[x, y]]).
convention("a valve maker makes valves", assumed,
           [where(member(_V, [make, manufacture, produce])),
            where(member(_N, [maker, manufacturer, producer])), noun(_N):[x], modifier(_W):[x],
            wanted(noun(_W)),
            time(_T)],
           [verb(_V):[e], role(arg0):[e, x], role(arg1):[e, y], noun(_W):[y], tense(_T):[e]]).
convention("a native comes from the place", assumed,
           [noun(native):[x], prep(of):[x, y],
            time(_T)],
           [verb(come):[e], role(arg0):[e, x], prep(from):[e, y], prep(from):[x, y],
            tense(_T):[e]]).
convention("a firm is based where its headquarters are", assumed,
           [verb(headquarter):[e]], [verb(base):[e]]).

% What happens.

convention("to blame someone for a thing is to blame it on them", assumed,
           [verb(blame):[e], role(arg0):[e, x], role(arg1):[e, y], prep(for):[e, z], tense(_T):[e]],
           [verb(blame):[f], role(arg0):[f, x], role(arg1):[f, z], prep(on):[f, y], tense(_T):[f]]).
convention("to blame a thing on someone is to blame them for it", assumed,
           [verb(blame):[e], role(arg0):[e, x], role(arg1):[e, z], prep(on):[e, y], tense(_T):[e]],
           [verb(blame):[f], role(arg0):[f, x], role(arg1):[f, y], prep(for):[f, z],
            tense(_T):[f]]).
convention("who died is dead", assumed,
           [verb(die):[e], role(arg0):[e, x], tense(past):[e]], [adj(dead):[x]]).
convention("who was killed is dead", assumed,
           [where(member(_V, [kill, murder, assassinate])), verb(_V):[e], role(arg1):[e, x],
            tense(past):[e]],
           [adj(dead):[x]]).
convention("those whom a disaster kills die in it", assumed,
           [where(member(_V, [kill, injure, wound, destroy, damage])), verb(_V):[e],
            role(arg0):[e, x], noun(_N):[x], where(disaster(_N))],
           [prep(in):[e, x]]).
convention("to meet with someone is to meet them", assumed,
           [verb(meet):[e], name(_P), prep(with):[e, name(_P)]],
           [role(arg1):[e, name(_P)]]).
convention("a disaster with a date has happened", assumed,
           [where(member(_V, [happen, occur, take_place])), noun(_N):[x], where(disaster(_N)),
            when(during):[x, y]],
           [verb(_V):[e], role(arg0):[e, x], role(intransitive):[e], when(during):[e, y],
            tense(past):[e]]).
convention("a deed with a date was done", assumed,
           [where(unscheduled_deed(_N, _V)), noun(_N):[x], role(arg1):[x, z], when(during):[x, y]],
           [verb(_V):[e], role(arg0):[e, w], role(arg1):[e, z], when(during):[e, y],
            tense(past):[e]]).
convention("to step down is to resign", assumed, [verb(step_down):[e]], [verb(resign):[e]]).

declare(disaster(word), "an event that does harm by itself").
disaster(explosion). disaster(blast). disaster(crash). disaster(collision). disaster(accident).
disaster(attack). disaster(bombing). disaster(fire). disaster(blaze). disaster(earthquake).
disaster(quake). disaster(flood). disaster(storm). disaster(hurricane). disaster(typhoon).
disaster(tsunami). disaster(landslide). disaster(avalanche). disaster(raid). disaster(ambush).
disaster(catastrophe). disaster(disaster). disaster(massacre). disaster(eruption).

declare(unscheduled_deed(word, word), "this verb's event gets a date only once it has happened").
unscheduled_deed(murder, murder). unscheduled_deed(assassination, assassinate).
unscheduled_deed(killing, kill). unscheduled_deed(kidnapping, kidnap).
unscheduled_deed(arrest, arrest). unscheduled_deed(discovery, discover).
unscheduled_deed(invention, invent). unscheduled_deed(bombing, bomb).
unscheduled_deed(invasion, invade).

hypernym(verb, arrest, detain).
hypernym(verb, 'co-found', found).
hypernym(noun, 'co-founder', founder).
hypernym(noun, 'co-owner', owner).
hypernym(noun, 'co-author', author).
entails(result, cause, [arg0-arg0, in-arg1, given(in, anything)]).
entails(award, win, [arg2-arg0, to-arg0, arg1-arg1]).
entails(award, receive, [arg2-arg0, to-arg0, arg1-arg1]).

convention("what leads to an outcome causes it", assumed,
           [verb(lead):[f], role(arg0):[f, x], prep(to):[f, y], kind(outcome):[y],
            where(member(_T, [past, present, future])), tense(_T):[f]],
           [verb(cause):[e], role(arg0):[e, x], role(arg1):[e, y], tense(_T):[e]]).

kind_members(outcome, [event, state/attribute, process/physical_entity, phenomenon]).

% A compound with an abstract head sums up a phrase: beef imports, an ivory ban.

declare(compound_link(word, word),
        "this noun's compound stands for a phrase with this preposition").
compound_link(import, of). compound_link(export, of). compound_link(sale, of).
compound_link(price, of). compound_link(cost, of). compound_link(production, of).
compound_link(supply, of). compound_link(shortage, of). compound_link(consumption, of).
compound_link(use, of). compound_link(reform, of). compound_link(outbreak, of).
compound_link(victim, of). compound_link(case, of). compound_link(risk, of).
compound_link(treatment, for). compound_link(treatment, of). compound_link(cure, for).
compound_link(vaccine, against). compound_link(vaccine, for). compound_link(market, for).
compound_link(ban, on). compound_link(tax, on). compound_link(embargo, on).
compound_link(expert, on). compound_link(research, on). compound_link(trade, in).
compound_link(rise, in). compound_link(increase, in). compound_link(level, of).
compound_link(emission, of). compound_link(maker, of). compound_link(producer, of).
compound_link(manufacturer, of). compound_link(supplier, of). compound_link(exporter, of).

convention("a compound sums up its phrase", assumed,
           [noun(_H):[x], where(compound_link(_H, _P)), prep(_P):[x, y], noun(_N):[y]],
           [modifier(_N):[x]]).
convention("a phrase spells out its compound", assumed,
           [noun(_H):[x], where(compound_link(_H, _P)), modifier(_N):[x], wanted(prep(_P))],
           [noun(_N):[y], prep(_P):[x, y]]).

% Families.

declare(kin(word, word), "if one person is the first to another, that one is the second to them").
kin(wife, spouse). kin(husband, spouse). kin(spouse, spouse). kin(son, parent).
kin(daughter, parent). kin(child, parent). kin(father, child). kin(mother, child).
kin(parent, child). kin(brother, sibling). kin(sister, sibling). kin(sibling, sibling).
kin(cousin, cousin). kin(grandson, grandparent). kin(granddaughter, grandparent).
kin(grandfather, grandchild). kin(grandmother, grandchild). kin(grandchild, grandparent).
kin(grandparent, grandchild). kin(aunt, relative). kin(uncle, relative). kin(niece, relative).
kin(nephew, relative). kin(relative, relative). kin(twin, twin).

declare(counterpart(word, word), "like kin, for people who need not be relatives").
counterpart(teacher, student). counterpart(teacher, pupil). counterpart(doctor, patient).
counterpart(landlord, tenant). counterpart(employer, employee). counterpart(employee, employer).
counterpart(lawyer, client). counterpart(predecessor, successor).
counterpart(successor, predecessor). counterpart(ancestor, descendant).
counterpart(descendant, ancestor). counterpart(neighbour, neighbour).
counterpart(neighbor, neighbor). counterpart(colleague, colleague).
counterpart(classmate, classmate). counterpart(roommate, roommate). counterpart(teammate, teammate).

convention("a relationship goes both ways", assumed,
           [where(counterpart(_N, _Other)), noun(_N):[x], prep(of):[x, y]],
           [noun(_Other):[y], noun(_Other):[y, x], prep(of):[y, x]]).

convention("kinship goes both ways", assumed,
           [where(kin(_N, _Other)), noun(_N):[x], prep(of):[x, y],
            where(member(_W, [_Other, relative]))],
           [noun(_W):[y], noun(_W):[y, x], prep(of):[y, x]]).
convention("spouses are married", assumed,
           [where(kin(_N, spouse)), noun(_N):[x], prep(of):[x, y]],
           [adj(married):[x], adj(married):[y], governed(married, to):[x, y],
            governed(married, to):[y, x]]).
convention("spouses have married", assumed,
           [where(kin(_N, spouse)), noun(_N):[x], prep(of):[x, y]],
           [verb(marry):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e],
            verb(marry):[f], role(arg0):[f, y], role(arg1):[f, x], tense(past):[f]]).
convention("marriage goes both ways", assumed,
           [governed(married, to):[x, y]], [governed(married, to):[y, x], adj(married):[y]]).

% Names as modifiers: the president of Peru is the Peruvian president.

declare(national(word), "one of a country or in it is called by the country's adjective").
national(president). national(minister). national(premier). national(chancellor). national(king).
national(queen). national(emperor). national(leader). national(government). national(army).
national(navy). national(parliament). national(capital). national(economy). national(police).
national(coast). national(border). national(population). national(military). national(court).

convention("a country's office has its adjective", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), noun(_N):[x], where(national(_N)),
            where(stands_for(_W, _C)), prep(of):[x, name(_C)]],
           [_M:[x]]).
convention("a body or a place is called after where it is", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), where(stands_for(_W, _C)),
            where(member(_P-_K,
                         [of-organisation, of-place, of-periodical, in-periodical, in-town])),
            prep(_P):[x, name(_C)], kind(_K):[x]],
           [_M:[x]]).
convention("a person is called after where they are from", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), where(stands_for(_W, _C)),
            prep(from):[x, name(_C)], kind(person):[x]],
           [_M:[x]]).
convention("a country's name is as good as its adjective", assumed,
           [where(demonym(_W, _C)), modifier(_N):[x], where(stands_for(_N, _C))], [adj(_W):[x]]).
convention("two spellings of a name modify alike", assumed,
           [modifier(_N):[x], where(alias_spelling(_N, _W))], [modifier(_W):[x]]).

kind_members(periodical, [press/medium]).
kind_members(town, [municipality, village/location]).

declare(alias_spelling(word, word), "before a noun, the first can be written as the second").
alias_spelling(us, 'u.s.'). alias_spelling('u.s.', us). alias_spelling(uk, 'u.k.').
alias_spelling('u.k.', uk). alias_spelling(un, 'u.n.'). alias_spelling('u.n.', un).
alias_spelling(american, us). alias_spelling(american, 'u.s.'). alias_spelling(british, uk).

% Places.

convention("an event at a place is in what holds the place", assumed,
           [where(member(_P, [at, on, in])), prep(_P):[e, x], name(_C), prep(in):[x, name(_C)],
            where(place_name(_C)), kind(place):[x]],
           [prep(in):[e, name(_C)]]).
convention("a thing at a place is in what holds the place", assumed,
           [where(member(_P, [at, on, in])), prep(_P):[z, x], name(_C), prep(in):[x, name(_C)],
            where(place_name(_C)), kind(place):[x]],
           [prep(in):[z, name(_C)]]).
convention("a part of a place is in it", assumed,
           [where(place_part(_N)), noun(_N):[x], prep(of):[x, y]], [prep(in):[x, y]]).
convention("what is based in a place is in it", assumed,
           [where(member(_V, [base, headquarter, locate])), verb(_V):[e], role(arg1):[e, x],
            prep(in):[e, y]],
           [prep(in):[x, y]]).
convention("a person of a place is from it", assumed,
           [name(_C), where(place_name(_C)), name(_B), prep(of):[name(_B), name(_C)]],
           [prep(from):[name(_B), name(_C)]]).

declare(place_part(word), "one of a place lies in that place").
place_part(capital). place_part(city). place_part(town). place_part(village). place_part(region).
place_part(province). place_part(district). place_part(area). place_part(centre).
place_part(center). place_part(heart). place_part(coast). place_part(street). place_part(part).
place_part(portion). place_part(county). place_part(territory).

kind_members(text, [writing/communication, publication, document, book, report, study, paper]).
kind_members(show, [show/social_event, play/writing, opera, documentary, episode, video]).
