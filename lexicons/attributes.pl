% Measurable attributes of a thing, and the words that give them. Model-written.

declare(attribute_noun(key(word), word), "a thing has one value of this attribute at a time").
attribute_noun(height, height). attribute_noun(elevation, elevation).
attribute_noun(altitude, elevation).
attribute_noun(length, length). attribute_noun(width, width). attribute_noun(breadth, width).
attribute_noun(depth, depth). attribute_noun(thickness, thickness).
attribute_noun(weight, weight). attribute_noun(mass, weight). attribute_noun(age, age).
attribute_noun(price, price). attribute_noun(area, area). attribute_noun(diameter, diameter).
attribute_noun(radius, radius). attribute_noun(circumference, circumference).
attribute_noun(volume, volume). attribute_noun(capacity, capacity).
attribute_noun(population, population). attribute_noun(magnitude, magnitude).
attribute_noun(budget, budget). attribute_noun(wingspan, wingspan).
attribute_noun(workforce, workforce). attribute_noun(staff, workforce).
attribute_noun(headcount, workforce). attribute_noun(membership, membership).
attribute_noun(salary, salary). attribute_noun(term, term). attribute_noun(value, value).

declare(attribute_base(key(word), term), "the attribute may be given in this base unit").
attribute_base(height, metre). attribute_base(length, metre). attribute_base(width, metre).
attribute_base(depth, metre). attribute_base(thickness, metre). attribute_base(weight, gram).
attribute_base(age, month). attribute_base(area, hectare). attribute_base(diameter, metre).
attribute_base(radius, metre). attribute_base(circumference, metre). attribute_base(volume, litre).
attribute_base(capacity, number). attribute_base(capacity, litre).
attribute_base(population, number). attribute_base(magnitude, number).
attribute_base(elevation, metre).
attribute_base(wingspan, metre). attribute_base(workforce, number).
attribute_base(membership, number). attribute_base(term, month). attribute_base(price, money).
attribute_base(budget, money). attribute_base(salary, money). attribute_base(value, money).

declare(idle_modifier(key(word), key(word)), "before a noun of this attribute, it changes nothing").
idle_modifier(total, any). idle_modifier(overall, any). idle_modifier(surface, area).
idle_modifier(seating, capacity). idle_modifier(resident, population).

declare(attribute_verb(key(word), word), "its object gives this attribute of its subject").
attribute_verb(weigh, weight). attribute_verb(cost, price). attribute_verb(cover, area).
attribute_verb(occupy, area). attribute_verb(span, area). attribute_verb(hold, capacity).
attribute_verb(seat, capacity). attribute_verb(accommodate, capacity).

declare(counted_attribute(key(word), word, list(word)),
        "the attribute is the number of these that a thing has, or does the verb to").
counted_attribute(population, have, [inhabitant, resident, people]).
counted_attribute(workforce, have, [employee, worker, staff]).
counted_attribute(workforce, employ, [people, worker, employee, staff]).
counted_attribute(membership, have, [member]).
counted_attribute(capacity, seat, [people, spectator]).
counted_attribute(capacity, hold, [people, spectator]).

declare(salient_measure(key(word), word), "a measure in metres before it gives this attribute").
salient_measure(tower, height). salient_measure(skyscraper, height).
salient_measure(statue, height). salient_measure(mountain, height). salient_measure(peak, height).
salient_measure(summit, height). salient_measure(volcano, height). salient_measure(spire, height).
salient_measure(mast, height). salient_measure(chimney, height). salient_measure(waterfall, height).
salient_measure(cliff, height). salient_measure(tree, height). salient_measure(lighthouse, height).
salient_measure(bridge, length). salient_measure(tunnel, length). salient_measure(road, length).
salient_measure(highway, length). salient_measure(motorway, length). salient_measure(river, length).
salient_measure(canal, length). salient_measure(railway, length). salient_measure(pipeline, length).
salient_measure(route, length). salient_measure(trail, length). salient_measure(course, length).
salient_measure(track, length). salient_measure(runway, length). salient_measure(race, length).
salient_measure(stage, length). salient_measure(ship, length). salient_measure(boat, length).
salient_measure(yacht, length). salient_measure(vessel, length). salient_measure(ferry, length).
salient_measure(cable, length). salient_measure(border, length). salient_measure(coastline, length).

declare(part_noun(key(word)), "a 12-such thing has twelve of them").
part_noun(member). part_noun(room). part_noun(bedroom). part_noun(bed). part_noun(seat).
part_noun(page). part_noun(storey). part_noun(story). part_noun(floor). part_noun(lane).
part_noun(door). part_noun(cylinder). part_noun(chapter). part_noun(episode). part_noun(hole).
part_noun(volume). part_noun(track). part_noun(screen). part_noun(word).

declare(gathering_noun(key(word)), "one of so many is that many people").
gathering_noun(crowd). gathering_noun(audience). gathering_noun(congregation).
gathering_noun(crew). gathering_noun(cast). gathering_noun(jury). gathering_noun(mob).

declare(level_noun(key(word)), "its rate is commonly spoken of as the thing itself").
level_noun(unemployment). level_noun(inflation). level_noun(literacy). level_noun(poverty).
level_noun(mortality). level_noun(growth). level_noun(occupancy). level_noun(turnout).
level_noun(obesity). level_noun(employment). level_noun(fertility). level_noun(attendance).

declare(period_frame(key(word)), "for one of two years is for two years").
period_frame(period). period_frame(term). period_frame(duration). period_frame(span).
period_frame(total). period_frame(time).

declare(pooled_noun(key(word)), "a share of the plural is that share of the singular").
pooled_noun(vote). pooled_noun(revenue). pooled_noun(profit). pooled_noun(cost).
pooled_noun(sale). pooled_noun(earning). pooled_noun(earnings). pooled_noun(proceeds).

declare(comparing_words(key(word), word), "they bring in the figure for another time or place").
comparing_words(compared, with). comparing_words(compared, to). comparing_words(up, from).
comparing_words(down, from). comparing_words(versus, none). comparing_words(against, none).
comparing_words(and, none). comparing_words(but, none).

declare(disaster_noun(key(word)), "who is harmed in it is harmed by it").
disaster_noun(earthquake). disaster_noun(quake). disaster_noun(flood). disaster_noun(fire).
disaster_noun(blaze). disaster_noun(wildfire). disaster_noun(explosion). disaster_noun(blast).
disaster_noun(crash). disaster_noun(collision). disaster_noun(accident). disaster_noun(attack).
disaster_noun(bombing). disaster_noun(landslide). disaster_noun(avalanche). disaster_noun(tsunami).
disaster_noun(hurricane). disaster_noun(tornado). disaster_noun(cyclone). disaster_noun(typhoon).
disaster_noun(storm). disaster_noun(eruption). disaster_noun(stampede). disaster_noun(collapse).
disaster_noun(disaster). disaster_noun(shooting). disaster_noun(derailment). disaster_noun(raid).
disaster_noun(epidemic). disaster_noun(famine). disaster_noun(airstrike).

declare(bearing_verb(key(word)), "a figure that is its object is its subject's own").
bearing_verb(have). bearing_verb(carry). bearing_verb(bear). bearing_verb(record).
bearing_verb(achieve). bearing_verb(reach). bearing_verb(attain).

declare(own_measure(key(word)), "who does a thing at a such has that such").
own_measure(speed). own_measure(pace). own_measure(altitude). own_measure(elevation).
own_measure(depth). own_measure(velocity).

declare(measure_after_at(key(word), key(term)), "'at' an amount in this unit is at such a thing").
measure_after_at(temperature, celsius). measure_after_at(speed, metre/second).
measure_after_at(price, money). measure_after_at(cost, money). measure_after_at(pressure, pascal).
measure_after_at(rate, percent). measure_after_at(frequency, hertz).
measure_after_at(depth, none). measure_after_at(altitude, none). measure_after_at(height, none).
measure_after_at(distance, none). measure_after_at(dose, none).

declare(match_result(key(word), one_of([winner, loser]), list(word)),
        "it is had by this side, and these prepositions name the other").
match_result(win, winner, [over, against]). match_result(victory, winner, [over, against]).
match_result(triumph, winner, [over, against]). match_result(defeat, loser, [by, to, against]).
match_result(loss, loser, [to, against]).

declare(securing_verb(key(word)), "a result that is its object is its subject's").
securing_verb(secure). securing_verb(claim). securing_verb(earn). securing_verb(record).
securing_verb(seal). securing_verb(clinch). securing_verb(suffer). securing_verb(complete).
securing_verb(enjoy). securing_verb(celebrate).

declare(extending_verb(key(word)), "a distance after it is the length of a thing that lies still").
extending_verb(flow). extending_verb(run). extending_verb(stretch). extending_verb(extend).

declare(money_verb(key(word)), "its subject or object is commonly a sum of money").
money_verb(spend). money_verb(invest). money_verb(give). money_verb(pay). money_verb(repay).
money_verb(donate). money_verb(lose). money_verb(keep). money_verb(use). money_verb(save).
money_verb(return). money_verb(put). money_verb(send). money_verb(share). money_verb(owe).
money_verb(need). money_verb(get). money_verb(take). money_verb(deposit). money_verb(withdraw).
money_verb(borrow). money_verb(lend). money_verb(split). money_verb(divide). money_verb(transfer).
money_verb(receive). money_verb(waste). money_verb(hide). money_verb(refund). money_verb(go).

declare(comparing_aside(key(word)), "after a comma and any amount, it opens a comparison").
comparing_aside(more). comparing_aside(fewer). comparing_aside(less). comparing_aside(higher).
comparing_aside(lower). comparing_aside(double). comparing_aside(triple). comparing_aside(twice).
comparing_aside(above). comparing_aside(below). comparing_aside(times). comparing_aside(half).

declare(keeping_verb(key(word), one_of([passive, any])), "an amount after it is a level held").
keeping_verb(remain, any). keeping_verb(stay, any). keeping_verb(keep, passive).
keeping_verb(store, passive). keeping_verb(maintain, passive).

declare(covering_verb(key(word)), "an upper bound on a sum after it allows each smaller sum").
covering_verb(cover). covering_verb(reimburse). covering_verb(refund). covering_verb(insure).

declare(sized_thing(key(word)), "a length is its size, whichever way it is measured").
sized_thing(tumour). sized_thing(tumor). sized_thing(cyst). sized_thing(lesion).
sized_thing(nodule). sized_thing(mass). sized_thing(stone). sized_thing(polyp). sized_thing(wound).
sized_thing(ulcer). sized_thing(screen). sized_thing(particle). sized_thing(hailstone).
sized_thing(gap). sized_thing(hole). sized_thing(lump). sized_thing(aneurysm).

declare(periodic_sum(key(word)), "it is paid or earned alike in each period").
periodic_sum(rent). periodic_sum(fee). periodic_sum(salary). periodic_sum(wage). periodic_sum(pay).
periodic_sum(income). periodic_sum(pension). periodic_sum(premium). periodic_sum(subscription).
periodic_sum(allowance). periodic_sum(charge). periodic_sum(stipend). periodic_sum(cost).

declare(rate_adjective(key(word), word), "before a sum, it makes it a rate over this period").
rate_adjective(hourly, hour). rate_adjective(daily, day). rate_adjective(weekly, week).
rate_adjective(monthly, month). rate_adjective(annual, year). rate_adjective(yearly, year).

declare(level_name(key(word)), "to reach such a thing of some amount is to reach that amount").
level_name(high). level_name(low). level_name(peak). level_name(level). level_name(record).
level_name(maximum). level_name(minimum). level_name(length). level_name(height).
level_name(weight). level_name(depth). level_name(speed). level_name(value).
