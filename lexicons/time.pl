% How prepositions and adverbs place an event, and the kinds of event that verbs describe.

declare(ordinal_word(key(word), integer), "the place that it names").
ordinal_word(first, 1). ordinal_word(second, 2). ordinal_word(third, 3). ordinal_word(fourth, 4).
ordinal_word(fifth, 5). ordinal_word(sixth, 6). ordinal_word(seventh, 7). ordinal_word(eighth, 8).
ordinal_word(ninth, 9). ordinal_word(tenth, 10). ordinal_word(eleventh, 11).
ordinal_word(twelfth, 12). ordinal_word(thirteenth, 13). ordinal_word(fourteenth, 14).
ordinal_word(fifteenth, 15). ordinal_word(sixteenth, 16). ordinal_word(seventeenth, 17).
ordinal_word(eighteenth, 18). ordinal_word(nineteenth, 19). ordinal_word(twentieth, 20).
ordinal_word(thirtieth, 30).

declare(time_preposition(key(word), one_of([during, before, after, by, since, from, until])),
        "how it places an event with respect to a date").
time_preposition(in, during). time_preposition(on, during). time_preposition(at, during).
time_preposition(during, during). time_preposition(unmarked, during).
time_preposition(before, before). time_preposition(prior_to, before).
time_preposition(after, after). time_preposition(subsequent_to, after). time_preposition(by, by).
time_preposition(since, since). time_preposition(from, from).
time_preposition(until, until). time_preposition(till, until). time_preposition(up_to, until).
time_preposition(up_until, until). time_preposition(throughout, during).
time_preposition(between, during).
time_preposition(ahead_of, before). time_preposition(earlier_than, before).
time_preposition(later_than, after).

declare(present_adverb(key(word)), "adds nothing to the present tense").
present_adverb(now). present_adverb(currently). present_adverb(presently). present_adverb(nowadays).

declare(aspect_class(key(word), one_of([state, activity, accomplishment, achievement])),
        "it goes on with no end of its own, ends when its object is dealt with, or is an end").
aspect_class(live, state). aspect_class(reside, state). aspect_class(own, state).
aspect_class(have, state). aspect_class(know, state). aspect_class(love, state).
aspect_class(like, state). aspect_class(hate, state). aspect_class(belong, state).
aspect_class(stay, state). aspect_class(remain, state). aspect_class(exist, state).
aspect_class(believe, state). aspect_class(possess, state). aspect_class(rule, state).
aspect_class(reign, state). aspect_class(serve, state). aspect_class(employ, state).
aspect_class(swim, activity). aspect_class(run, activity). aspect_class(walk, activity).
aspect_class(sing, activity). aspect_class(dance, activity). aspect_class(sleep, activity).
aspect_class(work, activity). aspect_class(play, activity). aspect_class(talk, activity).
aspect_class(wait, activity). aspect_class(study, activity). aspect_class(teach, activity).
aspect_class(travel, activity). aspect_class(jog, activity). aspect_class(rain, activity).
aspect_class(snow, activity).
aspect_class(build, accomplishment). aspect_class(construct, accomplishment).
aspect_class(write, accomplishment). aspect_class(compose, accomplishment).
aspect_class(draw, accomplishment). aspect_class(make, accomplishment).
aspect_class(create, accomplishment). aspect_class(bake, accomplishment).
aspect_class(cook, accomplishment). aspect_class(knit, accomplishment).
aspect_class(cross, accomplishment). aspect_class(climb, accomplishment).
aspect_class(read, accomplishment). aspect_class(eat, accomplishment).
aspect_class(repair, accomplishment).
aspect_class(fix, accomplishment). aspect_class(mend, accomplishment).
aspect_class(solve, accomplishment). aspect_class(prove, accomplishment).
aspect_class(destroy, accomplishment). aspect_class(demolish, accomplishment).
aspect_class(empty, accomplishment). aspect_class(fill, accomplishment).
aspect_class(finish, accomplishment). aspect_class(complete, accomplishment).
aspect_class(assemble, accomplishment). aspect_class(translate, accomplishment).
aspect_class(learn, accomplishment). aspect_class(dig, accomplishment).
aspect_class(develop, accomplishment). aspect_class(design, accomplishment).
aspect_class(produce, accomplishment). aspect_class(buy, accomplishment).
aspect_class(sell, accomplishment). aspect_class(kill, accomplishment).
aspect_class(close, accomplishment). aspect_class(open, accomplishment).
aspect_class(persuade, accomplishment). aspect_class(convince, accomplishment).
aspect_class(arrive, achievement). aspect_class(leave, achievement).
aspect_class(depart, achievement). aspect_class(die, achievement). aspect_class(drown, achievement).
aspect_class(win, achievement). aspect_class(lose, achievement). aspect_class(reach, achievement).
aspect_class(land, achievement). aspect_class(start, achievement).
aspect_class(resign, achievement). aspect_class(graduate, achievement).
aspect_class(retire, achievement). aspect_class(return, achievement).
aspect_class(sink, achievement). aspect_class(discover, achievement).

aspect_class(paint, accomplishment). aspect_class(carve, accomplishment).
aspect_class(sew, accomplishment). aspect_class(weave, accomplishment).
aspect_class(erect, accomplishment). aspect_class(install, accomplishment).
aspect_class(rebuild, accomplishment). aspect_class(restore, accomplishment).
aspect_class(draft, accomplishment). aspect_class(devise, accomplishment).
aspect_class(prepare, accomplishment). aspect_class(drink, accomplishment).
aspect_class(wrap, accomplishment). aspect_class(pack, accomplishment).
aspect_class(unload, accomplishment). aspect_class(dismantle, accomplishment).
aspect_class(rescue, accomplishment). aspect_class(steal, accomplishment).
aspect_class(strangle, accomplishment). aspect_class(evacuate, accomplishment).

declare(goal_verb(key(word)), "with a goal, it is complete only when that is reached").
goal_verb(fly). goal_verb(drive). goal_verb(walk). goal_verb(run). goal_verb(swim). goal_verb(go).
goal_verb(come). goal_verb(travel). goal_verb(sail). goal_verb(ride). goal_verb(cycle).
goal_verb(move). goal_verb(march). goal_verb(hike). goal_verb(row). goal_verb(crawl).
goal_verb(carry). goal_verb(take). goal_verb(bring). goal_verb(transport). goal_verb(tow).
goal_verb(deliver). goal_verb(escort). goal_verb(flee). goal_verb(rush). goal_verb(hurry).

declare(goal_preposition(key(word)), "it gives the end of a path").
goal_preposition(to). goal_preposition(into). goal_preposition(onto). goal_preposition(across).

declare(happens_once(key(word), one_of([arg0, arg1])),
        "no one thing has this role in two such events").
happens_once(die, arg0). happens_once(bear, arg1). happens_once(kill, arg1).
happens_once(murder, arg1). happens_once(assassinate, arg1). happens_once(found, arg1).
happens_once(build, arg1). happens_once(write, arg1). happens_once(compose, arg1).
happens_once(invent, arg1). happens_once(demolish, arg1).

declare(date_unit(key(one_of([day, month, year])), word), "the noun for a date of this length").
date_unit(day, day). date_unit(month, month). date_unit(year, year).

declare(part_of_period(key(word)), "followed by 'of' and a date, it lies within that date").
part_of_period(spring). part_of_period(summer). part_of_period(autumn). part_of_period(fall).
part_of_period(morning). part_of_period(afternoon). part_of_period(evening). part_of_period(hour).
part_of_period(day). part_of_period(week). part_of_period(month). part_of_period(quarter).
part_of_period(half). part_of_period(beginning). part_of_period(start). part_of_period(middle).
part_of_period(end). part_of_period(course).

declare(occupation_verb(key(word), one_of([needed, optional])),
        "tells of an occupation, which lasts as a state does; and whether it needs an object to").
occupation_verb(work, optional). occupation_verb(study, optional). occupation_verb(teach, optional).
occupation_verb(run, needed). occupation_verb(manage, needed). occupation_verb(head, needed).

declare(forestalling_verb(key(word)), "what it is said to come before may never happen").
forestalling_verb(abandon). forestalling_verb(arrest). forestalling_verb(avert).
forestalling_verb(block). forestalling_verb(cancel). forestalling_verb(capture).
forestalling_verb(catch). forestalling_verb(collapse). forestalling_verb(crash).
forestalling_verb(defuse). forestalling_verb(destroy). forestalling_verb(die).
forestalling_verb(disarm). forestalling_verb(escape). forestalling_verb(extinguish).
forestalling_verb(flee). forestalling_verb(foil). forestalling_verb(halt).
forestalling_verb(intercept). forestalling_verb(interrupt). forestalling_verb(intervene).
forestalling_verb(kill). forestalling_verb(prevent). forestalling_verb(quit).
forestalling_verb(remove). forestalling_verb(rescue). forestalling_verb(save).
forestalling_verb(seize). forestalling_verb(sink). forestalling_verb(stop).
forestalling_verb(withdraw).

declare(everyday_verb(key(word)), "said to come before another of these, it does not prevent it").
everyday_verb(answer). everyday_verb(appear). everyday_verb(arrive). everyday_verb(begin).
everyday_verb(call). everyday_verb(come). everyday_verb(dance). everyday_verb(depart).
everyday_verb(dine). everyday_verb(eat). everyday_verb(end). everyday_verb(enter).
everyday_verb(finish). everyday_verb(go). everyday_verb(graduate). everyday_verb(land).
everyday_verb(laugh). everyday_verb(leave). everyday_verb(marry). everyday_verb(move).
everyday_verb(open). everyday_verb(pay). everyday_verb(phone). everyday_verb(reply).
everyday_verb(resign). everyday_verb(retire). everyday_verb(return). everyday_verb(ring).
everyday_verb(rise). everyday_verb(sing). everyday_verb(sit). everyday_verb(sleep).
everyday_verb(smile). everyday_verb(speak). everyday_verb(stand). everyday_verb(start).
everyday_verb(swim). everyday_verb(vote). everyday_verb(wake). everyday_verb(wave).

declare(departing_verb(key(word)), "its subject may take no part in what follows").
departing_verb(depart). departing_verb(end). departing_verb(finish). departing_verb(go).
departing_verb(leave). departing_verb(move). departing_verb(resign). departing_verb(retire).
departing_verb(return).

declare(retrospective_verb(key(word)), "in the present, a date after its object dates the object").
retrospective_verb(blame). retrospective_verb(commemorate). retrospective_verb(describe).
retrospective_verb(discuss). retrospective_verb(forget). retrospective_verb(mention).
retrospective_verb(recall). retrospective_verb(recollect). retrospective_verb(regret).
retrospective_verb(remember).

declare(shifting_adverb(key(word)), "its event is not at the time that the text has reached").
shifting_adverb(afterward). shifting_adverb(afterwards). shifting_adverb(earlier).
shifting_adverb(eventually). shifting_adverb(later). shifting_adverb(previously).
shifting_adverb(subsequently).

declare(occasion_adverb(key(word)), "what is denied after it may hold on other occasions").
occasion_adverb(frequently). occasion_adverb(initially). occasion_adverb(occasionally).
occasion_adverb(often). occasion_adverb(once). occasion_adverb(regularly).
occasion_adverb(repeatedly). occasion_adverb(sometimes). occasion_adverb(twice).

declare(reporting_period(key(word)), "what happens in one happens during it").
reporting_period(quarter). reporting_period(half). reporting_period(year). reporting_period(month).
reporting_period(week). reporting_period(season). reporting_period(period).
reporting_period(decade).
