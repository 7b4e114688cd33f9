% What news takes for granted about offices, families and places. See conventions.pl for the form.

% Offices.

declare(post_link(atom, word), "this preposition ties such an office to the body that pays for it").
post_link(head, of). post_link(head, at). post_link(staff, of). post_link(staff, at).
post_link(staff, for). post_link(staff, with). post_link(expert, at). post_link(expert, for).
post_link(expert, with).

convention("an officer works for the body", assumed,
           [noun(_N):[x(1)], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x(1), name(_B)], where(member(_Q, [for, at])),
            wanted(prep(_Q)), time(_T)],
           [verb(work):[e(1)], role(arg0):[e(1), x(1)], role(intransitive):[e(1)],
            prep(_Q):[e(1), name(_B)], tense(_T):[e(1)]]).
convention("the body employs its officer", assumed,
           [noun(_N):[x(1)], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x(1), name(_B)], time(_T)],
           [verb(employ):[e(1)], role(arg0):[e(1), name(_B)], role(arg1):[e(1), x(1)],
            prep(at):[e(1), name(_B)], tense(_T):[e(1)]]).
convention("an officer is the body's employee", assumed,
           [noun(_N):[x(1)], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x(1), name(_B)]],
           [noun(employee):[x(1)], prep(of):[x(1), name(_B)], noun(employee):[x(1), name(_B)]]).
convention("an officer at a body is its officer", assumed,
           [noun(_N):[x(1)], where(office(_N, _K)), where(post_link(_K, _P)), name(_B),
            where(not(given_name(_B, _))), prep(_P):[x(1), name(_B)], where(not(member(_P, [of])))],
           [prep(of):[x(1), name(_B)]]).
convention("the head of a body leads it", assumed,
           [where(member(_V, [lead, head, run])), noun(_N):[x(1)], where(office(_N, head)),
            name(_B), noun(_N):[x(1), name(_B)], time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), name(_B)],
            tense(_T):[e(1)]]).
convention("the head of a body is its leader", assumed,
           [where(member(_H, [leader, head])), noun(_N):[x(1)], where(office(_N, head)), name(_B),
            noun(_N):[x(1), name(_B)]],
           [noun(_H):[x(1)], noun(_H):[x(1), name(_B)]]).
convention("who heads a body is its leader", assumed,
           [where(member(_H, [leader, head])), where(member(_V, [lead, head, chair])),
            verb(_V):[e(1)], role(arg0):[e(1), x(1)], name(_B), role(arg1):[e(1), name(_B)],
            tense(present):[e(1)]],
           [noun(_H):[x(1)], prep(of):[x(1), name(_B)], noun(_H):[x(1), name(_B)]]).
convention("a member belongs to the body", assumed,
           [noun(member):[x(1)], noun(member):[x(1), x(2)], time(_T)],
           [verb(belong):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(1)],
            role(intransitive):[e(1)], prep(to):[e(1), x(2)], tense(_T):[e(1)]]).
convention("a member is part of the body", assumed,
           [noun(member):[x(1)], prep(of):[x(1), x(2)]],
           [noun(part):[x(1)]]).
convention("a body's leader is a member", assumed,
           [where(member(_N, [leader, chairman, chairwoman])), noun(_N):[x(1)], name(_B),
            noun(_N):[x(1), name(_B)]],
           [noun(member):[x(1)], noun(member):[x(1), name(_B)]]).
convention("who writes a work is its author", assumed,
           [verb(write):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)]],
           [noun(author):[x(1)], prep(of):[x(1), x(2)], noun(author):[x(1), x(2)]]).
convention("an author wrote the work", assumed,
           [noun(author):[x(1)], noun(author):[x(1), x(2)], kind(text):[x(2)]],
           [verb(write):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)]]).
convention("an author wrote the named work", assumed,
           [name(_W), noun(author):[x(1)], noun(author):[x(1), name(_W)]],
           [verb(write):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), name(_W)],
            tense(past):[e(1)]]).
convention("a maker produces what it makes", assumed,
           [where(member(_N, [maker, manufacturer, producer])), noun(_N):[x(1)],
            prep(of):[x(1), x(2)], where(member(_V, [make, manufacture, produce])), time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], tense(_T):[e(1)]]).

convention("an owner owns", assumed,
           [noun(owner):[x(1)], noun(owner):[x(1), x(2)], time(_T)],
           [verb(own):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], tense(_T):[e(1)]]).
convention("who owns is an owner", assumed,
           [verb(own):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]],
           [noun(owner):[x(1)], prep(of):[x(1), x(2)], noun(owner):[x(1), x(2)]]).
convention("an officer serves in the office", assumed,
           [where(member(_V, [work, serve])), noun(_N):[x(1)], where(office(_N, _K)),
            where(member(_K, [head, staff, expert])), wanted(prep(as)), time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(intransitive):[e(1)],
            prep(as):[e(1), x(1)], tense(_T):[e(1)]]).
convention("one is what one works as", assumed,
           [noun(_N):[x(2)], where(member(_V, [work, serve])), verb(_V):[e(1)],
            role(arg0):[e(1), x(1)], prep(as):[e(1), x(2)], time(_T), tense(_T):[e(1)],
            kind(person):[x(2)]],
           [noun(_N):[x(1)]]).
convention("one holds the post that one works in", assumed,
           [where(member(_V, [work, serve])), verb(_V):[e(1)], role(arg0):[e(1), x(1)],
            prep(as):[e(1), x(2)], noun(_N):[x(2)], noun(_N):[x(2), x(3)], time(_T),
            tense(_T):[e(1)]],
           [noun(_N):[x(1), x(3)], prep(of):[x(1), x(3)]]).
convention("to live somewhere is to reside there", assumed,
           [verb(live):[e(1)], prep(in):[e(1), x(2)]],
           [verb(reside):[e(1)], role(intransitive):[e(1)]]).
convention("a resident lives in the place", assumed,
           [where(member(_N, [resident, inhabitant])), noun(_N):[x(1)], noun(_N):[x(1), x(2)],
            time(_T)],
           [verb(live):[e(1)], role(arg0):[e(1), x(1)], prep(in):[e(1), x(2)], tense(_T):[e(1)]]).
convention("a native was born in the place", assumed,
           [noun(native):[x(1)], noun(native):[x(1), x(2)]],
           [verb(bear):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)],
            prep(in):[e(1), x(2)], tense(past):[e(1)]]).

convention("a spokesman or an envoy represents the body", assumed,
           [where(member(_N, [spokesman, spokeswoman, spokesperson, ambassador, envoy, delegate,
                representative])),
            noun(_N):[x(1)], where(member(_P, [of, for])), prep(_P):[x(1), x(2)], time(_T)],
           [verb(represent):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).
convention("a firm owns its subsidiary", assumed,
           [noun(subsidiary):[x(1)], prep(of):[x(1), x(2)], time(_T)],
           [verb(own):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)], tense(_T):[e(1)]]).
convention("a division is part of its firm", assumed,
           [where(member(_N, [subsidiary, division, branch, unit, arm, wing])), noun(_N):[x(1)],
            name(_B), prep(of):[x(1), name(_B)]],
           [noun(part):[x(1)]]).
convention("a co-founder founded", assumed,
           [noun('co-founder'):[x(1)], prep(of):[x(1), x(2)]],
           [verb(found):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)]]).
convention("a text by someone was written by them", assumed,
           [where(member(_N, [novel, book, poem, play, essay, memoir, story, article, biography])),
            noun(_N):[x(2)], kind(person):[x(1)], prep(by):[x(2), x(1)]],
           [verb(write):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)]]).
convention("who directed a work is its director", assumed,
           [verb(direct):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            kind(show):[x(2)], tense(past):[e(1)]],
           [noun(director):[x(1)], prep(of):[x(1), x(2)], noun(director):[x(1), x(2)]]).
convention("a valve maker makes valves", assumed,
           [where(member(_V, [make, manufacture, produce])),
            where(member(_N, [maker, manufacturer, producer])), noun(_N):[x(1)],
            modifier(_W):[x(1)], wanted(noun(_W)), time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], noun(_W):[x(2)],
            tense(_T):[e(1)]]).
convention("a native comes from the place", assumed,
           [noun(native):[x(1)], noun(native):[x(1), x(2)], time(_T)],
           [verb(come):[e(1)], role(arg0):[e(1), x(1)], prep(from):[e(1), x(2)],
            prep(from):[x(1), x(2)], tense(_T):[e(1)]]).
convention("a firm is based where its headquarters are", assumed,
           [verb(headquarter):[e(1)]],
           [verb(base):[e(1)]]).

% What happens.

convention("to blame someone for a thing is to blame it on them", assumed,
           [verb(blame):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            prep(for):[e(1), x(3)], tense(_T):[e(1)]],
           [verb(blame):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(3)],
            prep(on):[e(2), x(2)], tense(_T):[e(2)]]).
convention("to blame a thing on someone is to blame them for it", assumed,
           [verb(blame):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(3)],
            prep(on):[e(1), x(2)], tense(_T):[e(1)]],
           [verb(blame):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)],
            prep(for):[e(2), x(3)], tense(_T):[e(2)]]).
convention("who died is dead", assumed,
           [verb(die):[e(1)], role(arg0):[e(1), x(1)], tense(past):[e(1)]],
           [adj(dead):[x(1)]]).
convention("who was killed is dead", assumed,
           [where(member(_V, [kill, murder, assassinate])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], tense(past):[e(1)]],
           [adj(dead):[x(1)]]).
convention("those whom a disaster kills die in it", assumed,
           [where(member(_V, [kill, injure, wound, destroy, damage])), verb(_V):[e(1)],
            role(arg0):[e(1), x(1)], noun(_N):[x(1)], where(disaster(_N))],
           [prep(in):[e(1), x(1)]]).
convention("to meet with someone is to meet them", assumed,
           [verb(meet):[e(1)], name(_P), prep(with):[e(1), name(_P)]],
           [role(arg1):[e(1), name(_P)]]).
convention("a disaster with a date has happened", assumed,
           [where(member(_V, [happen, occur, take_place])), noun(_N):[x(1)], where(disaster(_N)),
            when(during):[x(1), x(2)]],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(intransitive):[e(1)],
            when(during):[e(1), x(2)], tense(past):[e(1)]]).
convention("a deed with a date was done", assumed,
           [where(unscheduled_deed(_N, _V)), noun(_N):[x(1)], role(arg1):[x(1), x(3)],
            when(during):[x(1), x(2)]],
           [verb(_V):[e(1)], role(arg0):[e(1), x(4)], role(arg1):[e(1), x(3)],
            when(during):[e(1), x(2)], tense(past):[e(1)]]).
convention("to step down is to resign", assumed,
           [verb(step_down):[e(1)]],
           [verb(resign):[e(1)]]).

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
           [verb(lead):[e(2)], role(arg0):[e(2), x(1)], prep(to):[e(2), x(2)], kind(outcome):[x(2)],
            where(member(_T, [past, present, future])), tense(_T):[e(2)]],
           [verb(cause):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).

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
           [noun(_H):[x(1)], where(compound_link(_H, _P)), prep(_P):[x(1), x(2)], noun(_N):[x(2)]],
           [modifier(_N):[x(1)]]).
convention("a phrase spells out its compound", assumed,
           [noun(_H):[x(1)], where(compound_link(_H, _P)), modifier(_N):[x(1)], wanted(prep(_P))],
           [noun(_N):[x(2)], prep(_P):[x(1), x(2)]]).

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
           [where(counterpart(_N, _Other)), noun(_N):[x(1)], noun(_N):[x(1), x(2)]],
           [noun(_Other):[x(2)], noun(_Other):[x(2), x(1)], prep(of):[x(2), x(1)]]).

convention("kinship goes both ways", assumed,
           [where(kin(_N, _Other)), noun(_N):[x(1)], noun(_N):[x(1), x(2)],
            where(member(_W, [_Other, relative]))],
           [noun(_W):[x(2)], noun(_W):[x(2), x(1)], prep(of):[x(2), x(1)]]).
convention("spouses are married", assumed,
           [where(kin(_N, spouse)), noun(_N):[x(1)], noun(_N):[x(1), x(2)]],
           [adj(married):[x(1)], adj(married):[x(2)], governed(married, to):[x(1), x(2)],
            governed(married, to):[x(2), x(1)]]).
convention("spouses have married", assumed,
           [where(kin(_N, spouse)), noun(_N):[x(1)], noun(_N):[x(1), x(2)]],
           [verb(marry):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)], verb(marry):[e(2)], role(arg0):[e(2), x(2)],
            role(arg1):[e(2), x(1)], tense(past):[e(2)]]).
convention("marriage goes both ways", assumed,
           [governed(married, to):[x(1), x(2)]],
           [governed(married, to):[x(2), x(1)], adj(married):[x(2)]]).

% Names as modifiers: the president of Peru is the Peruvian president.

declare(national(word), "one of a country or in it is called by the country's adjective").
national(president). national(minister). national(premier). national(chancellor). national(king).
national(queen). national(emperor). national(leader). national(government). national(army).
national(navy). national(parliament). national(capital). national(economy). national(police).
national(coast). national(border). national(population). national(military). national(court).

convention("a country's office has its adjective", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), noun(_N):[x(1)],
            where(national(_N)), where(stands_for(_W, _C)), prep(of):[x(1), name(_C)]],
           [_M:[x(1)]]).
convention("a body or a place is called after where it is", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), where(stands_for(_W, _C)),
            where(member(_P-_K, [of-organisation, of-place, of-periodical, in-periodical,
                in-town])),
            prep(_P):[x(1), name(_C)], kind(_K):[x(1)]],
           [_M:[x(1)]]).
convention("a person is called after where they are from", assumed,
           [name(_C), where(member(_M, [adj(_W), modifier(_W)])), where(stands_for(_W, _C)),
            prep(from):[x(1), name(_C)], kind(person):[x(1)]],
           [_M:[x(1)]]).
convention("a country's name is as good as its adjective", assumed,
           [where(demonym(_W, _C)), modifier(_N):[x(1)], where(stands_for(_N, _C))],
           [adj(_W):[x(1)]]).
convention("two spellings of a name modify alike", assumed,
           [modifier(_N):[x(1)], where(alias_spelling(_N, _W))],
           [modifier(_W):[x(1)]]).

kind_members(periodical, [press/medium]).
kind_members(town, [municipality, village/location]).

declare(alias_spelling(word, word), "before a noun, the first can be written as the second").
alias_spelling(us, 'u.s.'). alias_spelling('u.s.', us). alias_spelling(uk, 'u.k.').
alias_spelling('u.k.', uk). alias_spelling(un, 'u.n.'). alias_spelling('u.n.', un).
alias_spelling(american, us). alias_spelling(american, 'u.s.'). alias_spelling(british, uk).

% Places.

convention("an event at a place is in what holds the place", assumed,
           [where(member(_P, [at, on, in, inside, outside])), prep(_P):[e(1), x(1)], name(_C),
            prep(in):[x(1), name(_C)], where(place_name(_C)), kind(place):[x(1)]],
           [prep(in):[e(1), name(_C)]]).
convention("a thing at a place is in what holds the place", assumed,
           [where(member(_P, [at, on, in])), prep(_P):[x(3), x(1)], name(_C),
            prep(in):[x(1), name(_C)], where(place_name(_C)), kind(place):[x(1)]],
           [prep(in):[x(3), name(_C)]]).
convention("a part of a place is in it", assumed,
           [where(place_part(_N)), noun(_N):[x(1)], prep(of):[x(1), x(2)]],
           [prep(in):[x(1), x(2)]]).
convention("what is based in a place is in it", assumed,
           [where(member(_V, [base, headquarter, locate])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], prep(in):[e(1), x(2)]],
           [prep(in):[x(1), x(2)]]).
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
