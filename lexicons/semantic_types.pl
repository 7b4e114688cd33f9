% Coarse types of words, where noun_kind/2 has none or misleads.

declare(noun_type(key(word), one_of([person, animal, group, time, place, instrument, event,
                                     distance, thing])),
        "the usual sense of the noun is of this type").
noun_type(anybody, person). noun_type(anyone, person). noun_type(everybody, person).
noun_type(everyone, person). noun_type(folk, person). noun_type(he, person). noun_type(her, person).
noun_type(herself, person). noun_type(him, person). noun_type(himself, person).
noun_type(i, person). noun_type(me, person). noun_type(myself, person). noun_type(no_one, person).
noun_type(nobody, person). noun_type(ourselves, person). noun_type(she, person).
noun_type(somebody, person). noun_type(someone, person). noun_type(them, person).
noun_type(themselves, person). noun_type(they, person). noun_type(us, person).
noun_type(we, person). noun_type(who, person). noun_type(whom, person). noun_type(you, person).
noun_type(yourself, person).
noun_type(age, time). noun_type(beginning, time). noun_type(end, time). noun_type(fall, time).
noun_type(future, time). noun_type(moment, time). noun_type(occasion, time). noun_type(past, time).
noun_type(quarter, time). noun_type(spring, time). noun_type(start, time). noun_type(term, time).
noun_type(time, time). noun_type(today, time). noun_type(tomorrow, time). noun_type(tonight, time).
noun_type(while, time). noun_type(yesterday, time).
noun_type(area, place). noun_type(bank, place). noun_type(beach, place). noun_type(camp, place).
noun_type(campus, place). noun_type(church, place). noun_type(city, place). noun_type(class, place).
noun_type(college, place). noun_type(country, place). noun_type(desert, place).
noun_type(field, place). noun_type(forest, place). noun_type(garden, place). noun_type(home, place).
noun_type(hospital, place). noun_type(house, place). noun_type(library, place).
noun_type(market, place). noun_type(museum, place). noun_type(office, place).
noun_type(park, place). noun_type(region, place). noun_type(room, place). noun_type(school, place).
noun_type(shop, place). noun_type(site, place). noun_type(stage, place). noun_type(station, place).
noun_type(store, place). noun_type(town, place). noun_type(university, place).
noun_type(village, place). noun_type(world, place).
noun_type(ceremony, event). noun_type(concert, event). noun_type(conference, event).
noun_type(game, event). noun_type(marathon, event). noun_type(match, event).
noun_type(meeting, event). noun_type(party, event). noun_type(race, event).
noun_type(wedding, event).
noun_type(kilometer, distance). noun_type(kilometre, distance). noun_type(lap, distance).
noun_type(meter, distance). noun_type(metre, distance). noun_type(mile, distance).
noun_type(axe, instrument). noun_type(ball, instrument). noun_type(bomb, instrument).
noun_type(brick, instrument). noun_type(bullet, instrument). noun_type(key, instrument).
noun_type(knife, instrument). noun_type(rock, instrument). noun_type(stone, instrument).
noun_type(base, thing). noun_type(bottom, thing). noun_type(case, thing). noun_type(head, thing).
noun_type(it, thing). noun_type(level, thing). noun_type(line, thing). noun_type(one, thing).
noun_type(part, thing). noun_type(point, thing). noun_type(position, thing). noun_type(side, thing).
noun_type(thing, thing). noun_type(top, thing). noun_type(way, thing).
noun_type(audience, group). noun_type(crew, group). noun_type(crowd, group).
noun_type(family, group). noun_type(firm, group). noun_type(group, group). noun_type(jury, group).
noun_type(panel, group). noun_type(public, group). noun_type(staff, group).

declare(entity_type(key(atom), atom), "the noun type of a parser's kind of named entity").
entity_type(person, person). entity_type(org, group). entity_type(norp, group).
entity_type(gpe, place). entity_type(loc, place). entity_type(fac, place).
entity_type(date, time). entity_type(time, time). entity_type(event, event).

declare(landmark(key(word)), "what is said to be by it is beside it").
landmark(beach). landmark(bridge). landmark(canal). landmark(coast). landmark(door). landmark(gate).
landmark(harbor). landmark(harbour). landmark(lake). landmark(park). landmark(river).
landmark(road). landmark(sea). landmark(shore). landmark(station). landmark(window).

declare(means_noun(key(word)), "bare, after 'by', it gives a means or a manner and not an agent").
means_noun(accident). means_noun(air). means_noun(ballot). means_noun(bike). means_noun(boat).
means_noun(bus). means_noun(car). means_noun(chance). means_noun(cheque). means_noun(consensus).
means_noun(courier). means_noun(default). means_noun(design). means_noun(email). means_noun(fax).
means_noun(ferry). means_noun(force). means_noun(hand). means_noun(heart). means_noun(helicopter).
means_noun(land). means_noun(mail). means_noun(mistake). means_noun(mouth). means_noun(name).
means_noun(phone). means_noun(plane). means_noun(post). means_noun(proxy). means_noun(radio).
means_noun(rail). means_noun(road). means_noun(sea). means_noun(ship). means_noun(stealth).
means_noun(surprise). means_noun(taxi). means_noun(telephone). means_noun(train). means_noun(truck).
means_noun(volume). means_noun(weight).

declare(holding_verb(key(word)), "one is so treated 'by' a part of one's own body").
holding_verb(catch). holding_verb(drag). holding_verb(grab). holding_verb(grip). holding_verb(hang).
holding_verb(hold). holding_verb(lift). holding_verb(pull). holding_verb(seize).
holding_verb(suspend). holding_verb(take).

declare(placing_verb(key(word)), "what is so treated 'by' a landmark is beside it").
placing_verb(arrest). placing_verb(build). placing_verb(bury). placing_verb(erect).
placing_verb(find). placing_verb(leave). placing_verb(moor). placing_verb(park).
placing_verb(photograph). placing_verb(place). placing_verb(plant). placing_verb(seat).
placing_verb(see). placing_verb(station).
