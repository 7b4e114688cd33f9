% What words combine with, as far as the syntax rules need it to find gaps and mend parses.

declare(valency(key(word), one_of([intransitive, optional])),
        "a verb that has no object, or may have none; any other verb needs one").
valency(appear, intransitive). valency(arise, intransitive). valency(arrive, intransitive).
valency(bark, intransitive). valency(behave, intransitive). valency(belong, intransitive).
valency(bloom, intransitive). valency(blush, intransitive). valency(chat, intransitive).
valency(chuckle, intransitive). valency(come, intransitive). valency(complain, intransitive).
valency(consist, intransitive). valency(cooperate, intransitive). valency(cough, intransitive).
valency(crawl, intransitive). valency(cry, intransitive). valency(depart, intransitive).
valency(depend, intransitive). valency(die, intransitive). valency(dine, intransitive).
valency(disagree, intransitive). valency(disappear, intransitive). valency(doze, intransitive).
valency(emerge, intransitive). valency(exist, intransitive). valency(faint, intransitive).
valency(fall, intransitive). valency(flourish, intransitive). valency(frown, intransitive).
valency(giggle, intransitive). valency(glow, intransitive). valency(go, intransitive).
valency(grin, intransitive). valency(groan, intransitive). valency(growl, intransitive).
valency(happen, intransitive). valency(hesitate, intransitive). valency(howl, intransitive).
valency(kneel, intransitive). valency(laugh, intransitive). valency(lie, intransitive).
valency(listen, intransitive). valency(live, intransitive). valency(look, intransitive).
valency(meow, intransitive). valency(nap, intransitive). valency(occur, intransitive).
valency(proceed, intransitive). valency(rain, intransitive). valency(react, intransitive).
valency(rejoice, intransitive). valency(rely, intransitive). valency(remain, intransitive).
valency(respond, intransitive). valency(rise, intransitive). valency(scream, intransitive).
valency(seem, intransitive). valency(shiver, intransitive). valency(sigh, intransitive).
valency(sit, intransitive). valency(sleep, intransitive). valency(slip, intransitive).
valency(smile, intransitive). valency(sneeze, intransitive). valency(snore, intransitive).
valency(snow, intransitive). valency(sob, intransitive). valency(stand, intransitive).
valency(stay, intransitive). valency(stroll, intransitive). valency(struggle, intransitive).
valency(stumble, intransitive). valency(succeed, intransitive). valency(talk, intransitive).
valency(thrive, intransitive). valency(travel, intransitive). valency(tremble, intransitive).
valency(vanish, intransitive). valency(wait, intransitive). valency(wander, intransitive).
valency(weep, intransitive). valency(yawn, intransitive).
valency(agree, optional). valency(answer, optional). valency(bake, optional).
valency(begin, optional). valency(bend, optional). valency(bounce, optional).
valency(break, optional). valency(burn, optional). valency(call, optional).
valency(change, optional). valency(cheat, optional). valency(clap, optional).
valency(clean, optional). valency(climb, optional). valency(close, optional).
valency(continue, optional). valency(cook, optional). valency(crash, optional).
valency(dance, optional). valency(dive, optional). valency(draw, optional).
valency(dream, optional). valency(dress, optional). valency(drink, optional).
valency(drive, optional). valency(eat, optional). valency(end, optional). valency(enter, optional).
valency(escape, optional). valency(exercise, optional). valency(explode, optional).
valency(fail, optional). valency(fight, optional). valency(finish, optional).
valency(float, optional). valency(fly, optional). valency(forget, optional).
valency(freeze, optional). valency(grow, optional). valency(help, optional).
valency(hide, optional). valency(hike, optional). valency(hunt, optional). valency(hurry, optional).
valency(improve, optional). valency(jog, optional). valency(jump, optional).
valency(kick, optional). valency(knit, optional). valency(know, optional). valency(leap, optional).
valency(learn, optional). valency(leave, optional). valency(lose, optional).
valency(marry, optional). valency(meet, optional). valency(melt, optional). valency(move, optional).
valency(nod, optional). valency(open, optional). valency(paint, optional). valency(pass, optional).
valency(pay, optional). valency(perform, optional). valency(play, optional).
valency(pose, optional). valency(practice, optional). valency(practise, optional).
valency(pray, optional). valency(present, optional). valency(protest, optional).
valency(race, optional). valency(read, optional). valency(relax, optional).
valency(resign, optional). valency(rest, optional). valency(retire, optional).
valency(return, optional). valency(ride, optional). valency(ring, optional).
valency(roll, optional). valency(run, optional). valency(rush, optional). valency(sail, optional).
valency(sew, optional). valency(shake, optional). valency(shave, optional).
valency(shoot, optional). valency(shop, optional). valency(shout, optional).
valency(sing, optional). valency(sink, optional). valency(skate, optional). valency(ski, optional).
valency(slide, optional). valency(smoke, optional). valency(speak, optional).
valency(spin, optional). valency(start, optional). valency(steal, optional).
valency(stop, optional). valency(stretch, optional). valency(study, optional).
valency(suffer, optional). valency(surf, optional). valency(survive, optional).
valency(swim, optional). valency(swing, optional). valency(teach, optional).
valency(think, optional). valency(try, optional). valency(turn, optional). valency(type, optional).
valency(understand, optional). valency(vote, optional). valency(wake, optional).
valency(walk, optional). valency(wash, optional). valency(watch, optional). valency(wave, optional).
valency(whisper, optional). valency(whistle, optional). valency(win, optional).
valency(work, optional). valency(worry, optional). valency(write, optional).
valency(yell, optional).

declare(double_object_verb(key(word)), "takes two objects: give Bill a book").
double_object_verb(allow). double_object_verb(ask). double_object_verb(assign).
double_object_verb(award). double_object_verb(bake). double_object_verb(bring).
double_object_verb(build). double_object_verb(buy). double_object_verb(charge).
double_object_verb(cook). double_object_verb(deny). double_object_verb(feed).
double_object_verb(fetch). double_object_verb(find). double_object_verb(get).
double_object_verb(give). double_object_verb(grant). double_object_verb(hand).
double_object_verb(leave). double_object_verb(lend). double_object_verb(loan).
double_object_verb(mail). double_object_verb(make). double_object_verb(offer).
double_object_verb(owe). double_object_verb(pass). double_object_verb(pay).
double_object_verb(promise). double_object_verb(read). double_object_verb(sell).
double_object_verb(send). double_object_verb(serve). double_object_verb(show).
double_object_verb(teach). double_object_verb(tell). double_object_verb(throw).
double_object_verb(toss). double_object_verb(write).

declare(addressee_verb(key(word)),
        "takes the person addressed and a clause: tell Bill that Ann left").
addressee_verb(advise). addressee_verb(ask). addressee_verb(assure). addressee_verb(convince).
addressee_verb(inform). addressee_verb(notify). addressee_verb(persuade). addressee_verb(promise).
addressee_verb(reassure). addressee_verb(remind). addressee_verb(show). addressee_verb(teach).
addressee_verb(tell). addressee_verb(warn).

declare(clause_verb(key(word)), "takes a finite clause or an indirect question").
clause_verb(accept). clause_verb(acknowledge). clause_verb(add). clause_verb(admit).
clause_verb(agree). clause_verb(allege). clause_verb(announce). clause_verb(answer).
clause_verb(argue). clause_verb(ask). clause_verb(assert). clause_verb(assume).
clause_verb(believe). clause_verb(bet). clause_verb(care). clause_verb(check). clause_verb(claim).
clause_verb(complain). clause_verb(conclude). clause_verb(confess). clause_verb(confirm).
clause_verb(consider). clause_verb(decide). clause_verb(declare). clause_verb(demand).
clause_verb(demonstrate). clause_verb(deny). clause_verb(describe). clause_verb(determine).
clause_verb(discover). clause_verb(discuss). clause_verb(doubt). clause_verb(dream).
clause_verb(ensure). clause_verb(establish). clause_verb(estimate). clause_verb(expect).
clause_verb(explain). clause_verb(fear). clause_verb(feel). clause_verb(figure). clause_verb(find).
clause_verb(forget). clause_verb(guess). clause_verb(hear). clause_verb(hope). clause_verb(imagine).
clause_verb(imply). clause_verb(indicate). clause_verb(inquire). clause_verb(insist).
clause_verb(investigate). clause_verb(know). clause_verb(learn). clause_verb(maintain).
clause_verb(matter). clause_verb(mean). clause_verb(mention). clause_verb(mind). clause_verb(note).
clause_verb(notice). clause_verb(observe). clause_verb(predict). clause_verb(presume).
clause_verb(pretend). clause_verb(promise). clause_verb(propose). clause_verb(prove).
clause_verb(realise). clause_verb(realize). clause_verb(recall). clause_verb(reckon).
clause_verb(recognise). clause_verb(recognize). clause_verb(regret). clause_verb(remark).
clause_verb(remember). clause_verb(reply). clause_verb(report). clause_verb(reveal).
clause_verb(say). clause_verb(see). clause_verb(show). clause_verb(state). clause_verb(suggest).
clause_verb(suppose). clause_verb(suspect). clause_verb(swear). clause_verb(think).
clause_verb(understand). clause_verb(verify). clause_verb(wish). clause_verb(wonder).
clause_verb(worry).

declare(question_verb(key(word)), "takes an indirect question: wonder where Ann lives").
question_verb(ask). question_verb(conceal).
question_verb(decide). question_verb(describe). question_verb(determine).
question_verb(discover). question_verb(discuss). question_verb(explain). question_verb(figure).
question_verb(forget). question_verb(guess). question_verb(investigate). question_verb(know).
question_verb(learn). question_verb(realise). question_verb(realize). question_verb(recall).
question_verb(remember). question_verb(reveal). question_verb(understand). question_verb(wonder).

declare(gerund_verb(key(word)), "takes a gerund: enjoy singing").
gerund_verb(admit). gerund_verb(appreciate). gerund_verb(avoid). gerund_verb(begin).
gerund_verb(cease). gerund_verb(consider). gerund_verb(continue). gerund_verb(delay).
gerund_verb(deny). gerund_verb(dislike). gerund_verb(dread). gerund_verb(enjoy). gerund_verb(fancy).
gerund_verb(finish). gerund_verb(forget). gerund_verb(go). gerund_verb(hate). gerund_verb(imagine).
gerund_verb(involve). gerund_verb(keep). gerund_verb(like). gerund_verb(love). gerund_verb(mind).
gerund_verb(miss). gerund_verb(practice). gerund_verb(practise). gerund_verb(prefer).
gerund_verb(quit). gerund_verb(recall). gerund_verb(recommend). gerund_verb(regret).
gerund_verb(remember). gerund_verb(resist). gerund_verb(resume). gerund_verb(risk).
gerund_verb(start). gerund_verb(stop). gerund_verb(suggest). gerund_verb(try).

declare(name_generic(key(word)), "forms one name with of and another name: Bank of England").
name_generic(academy). name_generic(association). name_generic(bank). name_generic(bay).
name_generic(board). name_generic(book). name_generic(bureau). name_generic(cape).
name_generic(church). name_generic(college). name_generic(commonwealth). name_generic(congress).
name_generic(council). name_generic(court). name_generic(department). name_generic(federation).
name_generic(gulf). name_generic(house). name_generic(institute). name_generic(island).
name_generic(isle). name_generic(kingdom). name_generic(league). name_generic(ministry).
name_generic(museum). name_generic(office). name_generic(order). name_generic(organization).
name_generic(republic). name_generic(school). name_generic(sea). name_generic(society).
name_generic(state). name_generic(strait). name_generic(union). name_generic(university).

declare(speech_verb(key(word)), "reports words that stand before it: Go, Ann shouted").
speech_verb(appear). speech_verb(assure). speech_verb(boast). speech_verb(caution).
speech_verb(charge). speech_verb(comment). speech_verb(contend). speech_verb(continue).
speech_verb(counter). speech_verb(cry). speech_verb(emphasise). speech_verb(emphasize).
speech_verb(exclaim). speech_verb(joke). speech_verb(laugh). speech_verb(murmur).
speech_verb(mutter). speech_verb(object). speech_verb(plead). speech_verb(post). speech_verb(quip).
speech_verb(read). speech_verb(recount). speech_verb(reiterate). speech_verb(repeat).
speech_verb(respond). speech_verb(retort). speech_verb(scream). speech_verb(seem).
speech_verb(shout). speech_verb(sigh). speech_verb(snap). speech_verb(speculate).
speech_verb(stress). speech_verb(testify). speech_verb(tweet). speech_verb(whisper).
speech_verb(write). speech_verb(yell).

declare(clause_noun(key(word)), "takes a whole clause: the fact that Ann left").
clause_noun(allegation). clause_noun(announcement). clause_noun(argument). clause_noun(assumption).
clause_noun(belief). clause_noun(chance). clause_noun(claim). clause_noun(coincidence).
clause_noun(concern). clause_noun(conclusion). clause_noun(danger). clause_noun(doubt).
clause_noun(evidence). clause_noun(fact). clause_noun(fear). clause_noun(feeling).
clause_noun(hope). clause_noun(hypothesis). clause_noun(idea). clause_noun(impression).
clause_noun(indication). clause_noun(lie). clause_noun(likelihood). clause_noun(miracle).
clause_noun(myth). clause_noun(news). clause_noun(notion). clause_noun(opinion). clause_noun(pity).
clause_noun(possibility). clause_noun(probability). clause_noun(promise). clause_noun(proof).
clause_noun(realisation). clause_noun(realization). clause_noun(report). clause_noun(risk).
clause_noun(rumor). clause_noun(rumour). clause_noun(secret). clause_noun(shame). clause_noun(sign).
clause_noun(statement). clause_noun(suggestion). clause_noun(surprise). clause_noun(suspicion).
clause_noun(theory). clause_noun(thought). clause_noun(truth). clause_noun(view).
clause_noun(wonder).

declare(infinitive_noun(key(word)), "takes a whole infinitive: the chance to leave").
infinitive_noun(ability). infinitive_noun(advice). infinitive_noun(agreement).
infinitive_noun(ambition). infinitive_noun(attempt). infinitive_noun(audacity).
infinitive_noun(authority). infinitive_noun(capacity). infinitive_noun(chance).
infinitive_noun(choice). infinitive_noun(commitment). infinitive_noun(courage).
infinitive_noun(decency). infinitive_noun(decision). infinitive_noun(desire).
infinitive_noun(determination). infinitive_noun(duty). infinitive_noun(effort).
infinitive_noun(failure). infinitive_noun(foresight). infinitive_noun(freedom).
infinitive_noun(guts). infinitive_noun(heart). infinitive_noun(inability).
infinitive_noun(initiative). infinitive_noun(instruction). infinitive_noun(intention).
infinitive_noun(invitation). infinitive_noun(liberty). infinitive_noun(luck).
infinitive_noun(means). infinitive_noun(need). infinitive_noun(nerve). infinitive_noun(obligation).
infinitive_noun(occasion). infinitive_noun(offer). infinitive_noun(opportunity).
infinitive_noun(option). infinitive_noun(order). infinitive_noun(permission). infinitive_noun(plan).
infinitive_noun(pledge). infinitive_noun(power). infinitive_noun(promise).
infinitive_noun(proposal). infinitive_noun(refusal). infinitive_noun(reluctance).
infinitive_noun(request). infinitive_noun(requirement). infinitive_noun(resolution).
infinitive_noun(responsibility). infinitive_noun(right). infinitive_noun(sense).
infinitive_noun(strength). infinitive_noun(temptation). infinitive_noun(tendency).
infinitive_noun(threat). infinitive_noun(trouble). infinitive_noun(urge). infinitive_noun(vow).
infinitive_noun(warning). infinitive_noun(willingness). infinitive_noun(wisdom).
infinitive_noun(wish).

declare(adverbial_noun(key(word), word),
        "a relative on it may leave out this preposition: the day Ann left").
adverbial_noun(afternoon, on). adverbial_noun(day, on). adverbial_noun(evening, on).
adverbial_noun(morning, on). adverbial_noun(night, on). adverbial_noun(weekend, on).
adverbial_noun(instant, at). adverbial_noun(minute, at). adverbial_noun(moment, at).
adverbial_noun(time, at).
adverbial_noun(month, in). adverbial_noun(place, in). adverbial_noun(way, in).
adverbial_noun(week, in). adverbial_noun(year, in).
adverbial_noun(reason, for).

declare(mass_term(key(word)), "a little of it is an amount, not a small one").
mass_term(advice). mass_term(air). mass_term(attention). mass_term(beer). mass_term(blood).
mass_term(bread). mass_term(butter). mass_term(care). mass_term(cash). mass_term(cheese).
mass_term(coffee). mass_term(cream). mass_term(effort). mass_term(energy). mass_term(evidence).
mass_term(experience). mass_term(faith). mass_term(flour). mass_term(food). mass_term(fruit).
mass_term(fun). mass_term(gold). mass_term(help). mass_term(honey). mass_term(hope). mass_term(ice).
mass_term(information). mass_term(juice). mass_term(knowledge). mass_term(light). mass_term(love).
mass_term(luck). mass_term(meat). mass_term(milk). mass_term(money). mass_term(music).
mass_term(noise). mass_term(oil). mass_term(pain). mass_term(patience). mass_term(pepper).
mass_term(progress). mass_term(rain). mass_term(research). mass_term(rest). mass_term(rice).
mass_term(room). mass_term(salt). mass_term(sand). mass_term(sleep). mass_term(snow).
mass_term(soup). mass_term(space). mass_term(sugar). mass_term(support). mass_term(tea).
mass_term(time). mass_term(trouble). mass_term(water). mass_term(wine). mass_term(work).

declare(takes_prepositional_to(word), "a `to` just after this verb is a preposition").
takes_prepositional_to(listen). takes_prepositional_to(belong). takes_prepositional_to(refer).
takes_prepositional_to(object). takes_prepositional_to(react). takes_prepositional_to(succumb).

speech_verb(attest). speech_verb(aver). speech_verb(fume). speech_verb(grumble). speech_verb(muse).
speech_verb(opine). speech_verb(posit). speech_verb(protest). speech_verb(submit).
speech_verb(surmise). speech_verb(theorise). speech_verb(theorize).
