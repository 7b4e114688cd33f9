% How common verbs alternate. Where a verb is both here and in generated/verbs.pl, this file wins.

declare(object_use(key(word), one_of([ergative, understood, optional, needed])),
        "what the verb means with no object: the object becomes the subject, some object is \c
         understood, the same event, or something that the transitive use does not entail").

% "Ann broke the window" entails "The window broke".
object_use(accelerate, ergative). object_use(age, ergative). object_use(awaken, ergative).
object_use(begin, ergative). object_use(bend, ergative). object_use(blow_up, ergative).
object_use(boil, ergative). object_use(bounce, ergative). object_use(break, ergative).
object_use(break_down, ergative). object_use(break_up, ergative). object_use(brighten, ergative).
object_use(burn, ergative). object_use(burn_down, ergative). object_use(burst, ergative).
object_use(calm_down, ergative). object_use(capsize, ergative). object_use(change, ergative).
object_use(close, ergative). object_use(close_down, ergative). object_use(collapse, ergative).
object_use(continue, ergative). object_use(cool, ergative). object_use(cool_down, ergative).
object_use(crack, ergative). object_use(crash, ergative). object_use(crumble, ergative).
object_use(darken, ergative). object_use(decrease, ergative). object_use(deepen, ergative).
object_use(deflate, ergative). object_use(derail, ergative). object_use(detonate, ergative).
object_use(develop, ergative). object_use(diminish, ergative). object_use(dissolve, ergative).
object_use(double, ergative). object_use(drain, ergative). object_use(drop, ergative).
object_use(drown, ergative). object_use(dry, ergative). object_use(dry_out, ergative).
object_use(empty, ergative). object_use(end, ergative). object_use(evaporate, ergative).
object_use(expand, ergative). object_use(explode, ergative). object_use(extend, ergative).
object_use(fade, ergative). object_use(fill, ergative). object_use(fill_up, ergative).
object_use(float, ergative). object_use(flood, ergative). object_use(fold, ergative).
object_use(freeze, ergative). object_use(grow, ergative). object_use(halt, ergative).
object_use(hang, ergative). object_use(harden, ergative). object_use(hatch, ergative).
object_use(heal, ergative). object_use(heat, ergative). object_use(heat_up, ergative).
object_use(ignite, ergative). object_use(improve, ergative). object_use(increase, ergative).
object_use(inflame, ergative). object_use(inflate, ergative). object_use(lengthen, ergative).
object_use(loosen, ergative). object_use(melt, ergative). object_use(move, ergative).
object_use(multiply, ergative). object_use(open, ergative). object_use(open_up, ergative).
object_use(overturn, ergative). object_use(pop, ergative). object_use(reopen, ergative).
object_use(resume, ergative). object_use(rip, ergative). object_use(ripen, ergative).
object_use(roll, ergative). object_use(rot, ergative). object_use(rotate, ergative).
object_use(scatter, ergative). object_use(shake, ergative). object_use(shatter, ergative).
object_use(shrink, ergative). object_use(shut, ergative). object_use(shut_down, ergative).
object_use(sink, ergative). object_use(slide, ergative). object_use(slow, ergative).
object_use(slow_down, ergative). object_use(smash, ergative). object_use(snap, ergative).
object_use(soften, ergative). object_use(speed_up, ergative). object_use(spill, ergative).
object_use(spin, ergative). object_use(split, ergative). object_use(spoil, ergative).
object_use(spread, ergative). object_use(start, ergative). object_use(stop, ergative).
object_use(strengthen, ergative). object_use(stretch, ergative). object_use(swing, ergative).
object_use(tear, ergative). object_use(thaw, ergative). object_use(thicken, ergative).
object_use(tighten, ergative). object_use(tilt, ergative). object_use(topple, ergative).
object_use(transform, ergative). object_use(triple, ergative). object_use(turn, ergative).
object_use(twist, ergative). object_use(vary, ergative). object_use(wake, ergative).
object_use(wake_up, ergative). object_use(warm, ergative). object_use(warm_up, ergative).
object_use(weaken, ergative). object_use(widen, ergative). object_use(worsen, ergative).

% "Ann ate a pie" entails "Ann ate", which entails "Ann ate something".
object_use(chew, understood). object_use(draw, understood). object_use(drink, understood).
object_use(eat, understood). object_use(knit, understood). object_use(paint, understood).
object_use(read, understood). object_use(sew, understood). object_use(sketch, understood).
object_use(steal, understood). object_use(type, understood). object_use(win, needed).
object_use(write, understood).

% "Ann danced a tango" entails "Ann danced", which says nothing of an object.
object_use(accept, optional). object_use(advise, optional). object_use(agree, optional).
object_use(answer, optional). object_use(applaud, optional). object_use(approach, optional).
object_use(approve, optional). object_use(argue, optional). object_use(ask, optional).
object_use(attack, optional). object_use(attend, optional). object_use(bake, optional).
object_use(bark, optional). object_use(beg, optional). object_use(bet, optional).
object_use(bite, optional). object_use(board, optional). object_use(borrow, optional).
object_use(bowl, optional). object_use(box, optional). object_use(build, optional).
object_use(buy, optional). object_use(call, optional). object_use(campaign, optional).
object_use(carve, optional). object_use(celebrate, optional). object_use(chant, optional).
object_use(cheat, optional). object_use(check, optional). object_use(cheer, optional).
object_use(choose, optional). object_use(chop, optional). object_use(clap, optional).
object_use(clean, optional). object_use(climb, optional). object_use(compete, optional).
object_use(complain, optional). object_use(comply, optional). object_use(compose, optional).
object_use(concede, optional). object_use(confess, optional). object_use(contribute, optional).
object_use(cook, optional). object_use(count, optional). object_use(criticise, optional).
object_use(criticize, optional). object_use(cross, optional). object_use(cry, optional).
object_use(cut, optional). object_use(dance, optional). object_use(decide, optional).
object_use(deliver, optional). object_use(design, optional). object_use(dig, optional).
object_use(direct, optional). object_use(discuss, optional). object_use(dive, optional).
object_use(donate, optional). object_use(dream, optional). object_use(drive, optional).
object_use(dust, optional). object_use(edit, optional). object_use(enter, optional).
object_use(escape, needed). object_use(exercise, optional). object_use(exhale, optional).
object_use(explain, optional). object_use(explore, optional). object_use(farm, optional).
object_use(fight, optional). object_use(finish, optional). object_use(fish, optional).
object_use(flee, optional). object_use(fly, needed). object_use(follow, optional).
object_use(forget, optional). object_use(fry, optional). object_use(gamble, optional).
object_use(gossip, optional). object_use(graze, optional). object_use(guess, optional).
object_use(hammer, optional). object_use(harvest, optional). object_use(hear, optional).
object_use(help, optional). object_use(hike, optional). object_use(hop, optional).
object_use(hum, optional). object_use(hunt, optional). object_use(inhale, optional).
object_use(insist, optional). object_use(interfere, optional). object_use(interrupt, optional).
object_use(invest, optional). object_use(investigate, optional). object_use(iron, optional).
object_use(jog, optional). object_use(join, optional). object_use(juggle, optional).
object_use(jump, optional). object_use(kick, optional). object_use(kill, optional).
object_use(knock, optional). object_use(know, optional). object_use(laugh, optional).
object_use(lead, optional). object_use(leap, optional). object_use(learn, optional).
object_use(lecture, optional). object_use(listen, optional). object_use(lose, needed).
object_use(march, optional). object_use(mop, optional). object_use(mow, optional).
object_use(murmur, optional). object_use(mutter, optional). object_use(negotiate, optional).
object_use(nod, optional). object_use(notice, optional). object_use(obey, optional).
object_use(observe, optional). object_use(order, optional). object_use(pack, optional).
object_use(paddle, optional). object_use(park, optional). object_use(participate, optional).
object_use(pay, optional). object_use(pedal, optional). object_use(perform, optional).
object_use(phone, optional). object_use(photograph, optional). object_use(pitch, optional).
object_use(plan, optional). object_use(play, optional). object_use(plough, optional).
object_use(plow, optional). object_use(practice, optional). object_use(practise, optional).
object_use(pray, optional). object_use(preach, optional). object_use(produce, optional).
object_use(protest, optional). object_use(publish, optional). object_use(pull, optional).
object_use(punch, optional). object_use(push, optional). object_use(quit, optional).
object_use(race, optional). object_use(recite, optional). object_use(refuse, optional).
object_use(rehearse, optional). object_use(remember, optional). object_use(reply, optional).
object_use(research, optional). object_use(resign, optional). object_use(resist, optional).
object_use(respond, optional). object_use(ride, optional). object_use(roast, optional).
object_use(row, optional). object_use(sail, optional). object_use(scream, optional).
object_use(search, optional). object_use(serve, optional). object_use(shoot, optional).
object_use(shop, optional). object_use(shout, optional). object_use(shovel, optional).
object_use(sign, optional). object_use(sing, optional). object_use(sip, optional).
object_use(skate, optional). object_use(ski, optional). object_use(skip, optional).
object_use(slice, optional). object_use(smile, optional). object_use(smoke, needed).
object_use(speak, optional). object_use(stir, optional). object_use(study, optional).
object_use(surf, optional). object_use(swallow, optional). object_use(swear, optional).
object_use(sweep, optional). object_use(swim, optional). object_use(talk, optional).
object_use(teach, optional). object_use(telephone, optional). object_use(testify, optional).
object_use(text, optional). object_use(think, optional). object_use(throw, optional).
object_use(tour, optional). object_use(train, optional). object_use(translate, optional).
object_use(travel, optional). object_use(try, needed). object_use(understand, optional).
object_use(vacuum, optional). object_use(visit, optional). object_use(volunteer, optional).
object_use(vote, optional). object_use(wait, optional). object_use(walk, optional).
object_use(wander, optional). object_use(watch, optional). object_use(wave, optional).
object_use(weave, optional). object_use(weed, optional). object_use(weep, optional).
object_use(whisper, optional). object_use(whistle, optional). object_use(worship, optional).
object_use(wrestle, optional). object_use(yell, optional).

% "Ann left the book" does not entail "Ann left", nor "Ann washed the dog" "Ann washed".
object_use(act, needed). object_use(appear, needed). object_use(bathe, needed).
object_use(bear, needed). object_use(belong, needed). object_use(benefit, needed).
object_use(compare, needed). object_use(conclude, needed). object_use(cost, needed).
object_use(cut_off, needed). object_use(cut_out, needed). object_use(date, needed).
object_use(depart, needed). object_use(derive, needed). object_use(divorce, needed).
object_use(do, needed). object_use(dress, needed). object_use(fail, needed).
object_use(feed, needed). object_use(feel, needed). object_use(fit, needed).
object_use(gain, needed). object_use(get, needed). object_use(get_back, needed).
object_use(have, needed). object_use(hide, needed). object_use(hold, needed).
object_use(hold_up, needed). object_use(hug, needed). object_use(hurt, needed).
object_use(interest, needed). object_use(keep, needed). object_use(kiss, needed).
object_use(leave, needed). object_use(lie, needed). object_use(look, needed).
object_use(make, needed). object_use(marry, needed). object_use(match, needed).
object_use(matter, needed). object_use(measure, needed). object_use(meet, needed).
object_use(mind, needed). object_use(mount, needed). object_use(operate, needed).
object_use(part, needed). object_use(pass, needed). object_use(pay_off, needed).
object_use(pick_up, needed). object_use(present, needed). object_use(rank, needed).
object_use(relate, needed). object_use(relax, needed). object_use(rest, needed).
object_use(retire, needed). object_use(return, needed). object_use(run, needed).
object_use(see, needed). object_use(sell, needed). object_use(separate, needed).
object_use(set, needed). object_use(settle, needed). object_use(shave, needed).
object_use(show, needed). object_use(shower, needed). object_use(sign_up, needed).
object_use(sit, needed). object_use(smell, needed). object_use(sound, needed).
object_use(stand, needed). object_use(stem, needed). object_use(stick, needed).
object_use(strip, needed). object_use(succeed, needed). object_use(suffer, needed).
object_use(surrender, needed). object_use(take, needed). object_use(take_off, needed).
object_use(taste, needed). object_use(touch, needed). object_use(turn_out, needed).
object_use(undress, needed). object_use(wash, needed). object_use(wear, needed).
object_use(weigh, needed). object_use(withdraw, needed). object_use(work, needed).
object_use(worry, needed).

declare(two_way_verb(key(word)),
        "with no object, its subject may be either party: Ann cooked, the rice cooked").
two_way_verb(bake). two_way_verb(cook). two_way_verb(finish). two_way_verb(fly). two_way_verb(fry).
two_way_verb(ring). two_way_verb(roast). two_way_verb(sail). two_way_verb(sound).

declare(optional_object(key(word), key(atom)),
        "an object of this type or kind may be left out: who leaves a town leaves").
optional_object(leave, place). optional_object(depart, place). optional_object(leave, event).
optional_object(run, event). optional_object(run, distance). optional_object(pass, place).
optional_object(escape, place). optional_object(escape, event).
optional_object(smoke, tobacco). optional_object(smoke, pipe). optional_object(fly, aircraft).
optional_object(win, event). optional_object(win, contest). optional_object(win, prize).
optional_object(win, award). optional_object(win, game). optional_object(win, war).
optional_object(lose, contest). optional_object(lose, game). optional_object(lose, war).
optional_object(lose, battle). optional_object(lose, election). optional_object(lose, race).
optional_object(lose, match). optional_object(win, competition). optional_object(win, race).
optional_object(win, match). optional_object(win, battle). optional_object(win, election).

declare(dative(key(word), one_of([to, for, none])),
        "its indirect object can also be said with this preposition").
dative(assign, to). dative(award, to). dative(bring, to). dative(deal, to). dative(email, to).
dative(feed, to). dative(forward, to). dative(give, to). dative(give_back, to). dative(grant, to).
dative(hand, to). dative(hand_over, to). dative(issue, to). dative(leave, to). dative(lend, to).
dative(loan, to). dative(mail, to). dative(offer, to). dative(owe, to). dative(pass, to).
dative(pay, to). dative(pay_back, to). dative(post, to). dative(promise, to). dative(read, to).
dative(rent, to). dative(sell, to). dative(send, to). dative(send_back, to). dative(serve, to).
dative(ship, to). dative(show, to). dative(sing, to). dative(teach, to). dative(tell, to).
dative(text, to). dative(throw, to). dative(toss, to). dative(write, to).
dative(bake, for). dative(book, for). dative(build, for). dative(buy, for). dative(cook, for).
dative(draw, for). dative(fetch, for). dative(find, for). dative(fix, for). dative(get, for).
dative(knit, for). dative(make, for). dative(order, for). dative(pour, for). dative(prepare, for).
dative(reserve, for). dative(save, for). dative(sew, for).

declare(recipient_object(key(word)),
        "its recipient can be its only object: who pays Bill ten pounds pays Bill").
recipient_object(advise). recipient_object(ask). recipient_object(charge). recipient_object(email).
recipient_object(feed). recipient_object(fine). recipient_object(forgive). recipient_object(pay).
recipient_object(serve). recipient_object(teach). recipient_object(tell). recipient_object(text).
recipient_object(tip).

declare(instrument_subject(key(word), atom), "the role of an instrument that is its subject").

declare(phrasal_verb(key(word), key(word)), "the verb and this particle make one predicate").
phrasal_verb(give, away). phrasal_verb(give, back). phrasal_verb(pass, away).
phrasal_verb(pay, back). phrasal_verb(put, away). phrasal_verb(send, back).
phrasal_verb(throw, away).

declare(transparent_particle(key(word), key(word)),
        "the particle only adds to the verb's meaning: who sits down sits").
transparent_particle(bend, down). transparent_particle(bend, over). transparent_particle(chop, up).
transparent_particle(clean, up). transparent_particle(come, back). transparent_particle(come, in).
transparent_particle(cut, up). transparent_particle(drink, up). transparent_particle(eat, up).
transparent_particle(fall, down). transparent_particle(fall, off). transparent_particle(fall, over).
transparent_particle(fold, up). transparent_particle(go, away). transparent_particle(go, back).
transparent_particle(kneel, down). transparent_particle(lean, over).
transparent_particle(lie, down). transparent_particle(lift, up). transparent_particle(lock, up).
transparent_particle(mix, up). transparent_particle(rise, up). transparent_particle(send, away).
transparent_particle(send, out). transparent_particle(sit, down). transparent_particle(slice, up).
transparent_particle(stand, up). transparent_particle(stir, up). transparent_particle(tidy, up).
transparent_particle(tie, up). transparent_particle(wrap, up). transparent_particle(write, down).

declare(motion_verb(key(word)), "any particle of direction keeps its meaning: who runs off runs").
motion_verb(climb). motion_verb(crawl). motion_verb(dance). motion_verb(dive). motion_verb(drive).
motion_verb(fly). motion_verb(gallop). motion_verb(hike). motion_verb(hop). motion_verb(hurry).
motion_verb(jog). motion_verb(jump). motion_verb(leap). motion_verb(march). motion_verb(paddle).
motion_verb(race). motion_verb(ride). motion_verb(roll). motion_verb(run). motion_verb(rush).
motion_verb(sail). motion_verb(skate). motion_verb(ski). motion_verb(slide). motion_verb(sprint).
motion_verb(stroll). motion_verb(swim). motion_verb(walk). motion_verb(wander).

declare(direction_particle(key(word)), "a particle that can tell where something moves").
direction_particle(about). direction_particle(across). direction_particle(along).
direction_particle(around). direction_particle(away). direction_particle(back).
direction_particle(by). direction_particle(down). direction_particle(in). direction_particle(off).
direction_particle(out). direction_particle(past). direction_particle(through).
direction_particle(up).
