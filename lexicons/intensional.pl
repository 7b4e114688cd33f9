% Words whose object need not exist, or whose clause need not be true.

declare(intensional_verb(key(word), key(word)), "its object, after this preposition or none").
intensional_verb(want, none). intensional_verb(need, none). intensional_verb(seek, none).
intensional_verb(desire, none). intensional_verb(crave, none). intensional_verb(require, none).
intensional_verb(owe, none). intensional_verb(promise, none). intensional_verb(imagine, none).
intensional_verb(expect, none). intensional_verb(await, none). intensional_verb(demand, none).
intensional_verb(request, none). intensional_verb(deserve, none).
intensional_verb(look, for). intensional_verb(search, for). intensional_verb(wish, for).
intensional_verb(hope, for). intensional_verb(long, for). intensional_verb(ask, for).
intensional_verb(wait, for). intensional_verb(hunt, for).
intensional_verb(plan, none). intensional_verb(order, none). intensional_verb(cancel, none).
intensional_verb(postpone, none). intensional_verb(prevent, none). intensional_verb(avert, none).
intensional_verb(avoid, none). intensional_verb(resemble, none). intensional_verb(look_like, none).
intensional_verb(fear, none). intensional_verb(predict, none). intensional_verb(forecast, none).
intensional_verb(foresee, none). intensional_verb(anticipate, none).
intensional_verb(propose, none). intensional_verb(risk, none). intensional_verb(call_for, none).
intensional_verb(depict, none). intensional_verb(simulate, none). intensional_verb(fake, none).
intensional_verb(forbid, none). intensional_verb(draw, none). intensional_verb(sketch, none).
intensional_verb(design, none). intensional_verb(escape, none).
intensional_verb(prepare, for). intensional_verb(aim, for). intensional_verb(apply, for).
intensional_verb(pray, for). intensional_verb(campaign, for). intensional_verb(push, for).
intensional_verb(worship, none). intensional_verb(deny, none).
intensional_verb(advise, none). intensional_verb(advocate, none).
intensional_verb(consider, none). intensional_verb(contemplate, none).
intensional_verb(discuss, none). intensional_verb(envisage, none).
intensional_verb(mimic, none). intensional_verb(offer, none). intensional_verb(pledge, none).
intensional_verb(prescribe, none). intensional_verb(recommend, none).
intensional_verb(refuse, none). intensional_verb(schedule, none). intensional_verb(suggest, none).
intensional_verb(suspect, none). intensional_verb(threaten, none). intensional_verb(urge, none).
intensional_verb(veto, none).
intensional_verb(believe, in). intensional_verb(warn, of).
intensional_verb(dream, of). intensional_verb(dream, about).

declare(intensional_link(key(word), key(word)),
        "what follows this word and preposition need not exist").
intensional_link(risk, of). intensional_link(danger, of). intensional_link(threat, of).
intensional_link(chance, of). intensional_link(possibility, of). intensional_link(prospect, of).
intensional_link(fear, of). intensional_link(hope, of). intensional_link(dream, of).
intensional_link(promise, of). intensional_link(warning, of). intensional_link(rumor, of).
intensional_link(rumour, of). intensional_link(suspicion, of). intensional_link(allegation, of).
intensional_link(prevention, of). intensional_link(afraid, of). intensional_link(scared, of).
intensional_link(free, of). intensional_link(devoid, of). intensional_link(capable, of).
intensional_link(need, for). intensional_link(search, for). intensional_link(plan, for).
intensional_link(demand, for). intensional_link(request, for). intensional_link(call, for).
intensional_link(proposal, for). intensional_link(desire, for). intensional_link(wish, for).
intensional_link(hope, for). intensional_link(ready, for). intensional_link(eager, for).
intensional_link(write, about). intensional_link(talk, about). intensional_link(speak, about).
intensional_link(think, about). intensional_link(read, about). intensional_link(worry, about).
intensional_link(story, about). intensional_link(book, about). intensional_link(film, about).
intensional_link(insure, against). intensional_link(guard, against).
intensional_link(warn, against).
intensional_link(picture, of). intensional_link(painting, of). intensional_link(drawing, of).
intensional_link(sketch, of). intensional_link(statue, of). intensional_link(image, of).
intensional_link(model, of).
intensional_link(check, for). intensional_link(test, for). intensional_link(screen, for).
intensional_link(scan, for). intensional_link(inspect, for). intensional_link(examine, for).
intensional_link(monitor, for). intensional_link(watch, for). intensional_link(existence, of).
intensional_link(suspicious, for). intensional_link(suspicious, of).
intensional_link(suggestive, of). intensional_link(indicative, of).
intensional_link(consistent, with). intensional_link(compatible, with).
intensional_link(negative, for). intensional_link(protect, against).
intensional_link(protection, against). intensional_link(vaccinate, against).
intensional_link(immune, to). intensional_link(prone, to). intensional_link(vulnerable, to).
intensional_link(susceptible, to). intensional_link(likelihood, of).
intensional_link(probability, of). intensional_link(odds, of). intensional_link(expectation, of).
intensional_link(candidate, for). intensional_link(eligible, for). intensional_link(due, for).
intensional_link(application, for). intensional_link(bid, for). intensional_link(preparation, for).
intensional_link(protect, from). intensional_link(save, from).
intensional_link(dress, 'as'). intensional_link(pose, 'as'). intensional_link(disguise, 'as').

declare(verb_of_showing(key(word)), "said of a depiction, its object need not exist").
verb_of_showing(feature). verb_of_showing(portray). verb_of_showing(represent).
verb_of_showing(include). verb_of_showing(show).

declare(depiction(key(word)), "what it shows may be made up").
depiction(advert). depiction(advertisement). depiction(cartoon). depiction(carving).
depiction(cover). depiction(design). depiction(drawing). depiction(emblem). depiction(engraving).
depiction(film). depiction(flag). depiction(fresco). depiction(illustration). depiction(logo).
depiction(mosaic). depiction(movie). depiction(mural). depiction(painting). depiction(poster).
depiction(sculpture). depiction(sketch). depiction(stamp). depiction(statue). depiction(tapestry).
depiction(blueprint). depiction(plan). depiction(proposal). depiction(tattoo).

declare(negative_verb(key(word), word), "denies this verb").
negative_verb(lack, have).

declare(negative_noun(key(word)), "denies what it is of").
negative_noun(lack). negative_noun(absence).

declare(unreal_place(key(word)), "what is so in it need not be so").
unreal_place(dream). unreal_place(imagination). unreal_place(fantasy). unreal_place(nightmare).
unreal_place(making). unreal_place(opinion).
unreal_place(view). unreal_place(theory). unreal_place(principle).

declare(fiction(key(word)), "a clause that opens with 'in' and this noun need not be true").
fiction(film). fiction(movie). fiction(novel). fiction(story). fiction(tale). fiction(play).
fiction(book). fiction(poem). fiction(legend). fiction(myth). fiction(game). fiction(cartoon).
fiction(opera). fiction(episode). fiction(scenario). fiction(simulation). fiction(version).
fiction(account). fiction(painting). fiction(advert). fiction(advertisement). fiction(ballad).
fiction(comedy). fiction(comic). fiction(drama). fiction(fable). fiction(folklore). fiction(hoax).
fiction(joke). fiction(musical). fiction(mythology). fiction(parody). fiction(saga).
fiction(sequel). fiction(series). fiction(sitcom). fiction(sketch). fiction(song).
fiction(thriller).

declare(supposition_noun(key(word)),
        "what is so 'under' it, at the start of a clause, need not be").
supposition_noun(assumption). supposition_noun(estimate). supposition_noun(forecast).
supposition_noun(hypothesis). supposition_noun(interpretation). supposition_noun(logic).
supposition_noun(model). supposition_noun(narrative). supposition_noun(plan).
supposition_noun(projection). supposition_noun(proposal). supposition_noun(reading).
supposition_noun(reckoning). supposition_noun(scenario). supposition_noun(telling).
supposition_noun(case). supposition_noun(evidence). supposition_noun(version).
supposition_noun(theory). supposition_noun(account). supposition_noun(draft).

declare(viewpoint(key(word)), "what is so in someone's such need not be so").
viewpoint(book). viewpoint(estimation). viewpoint(eye). viewpoint(head). viewpoint(judgement).
viewpoint(judgment). viewpoint(mind). viewpoint(perspective). viewpoint(point_of_view).
viewpoint(standpoint). viewpoint(viewpoint). viewpoint(word).

declare(verb_of_discovery(key(word)), "in a condition, it does not presuppose its clause").
verb_of_discovery(discover). verb_of_discovery(find). verb_of_discovery(find_out).
verb_of_discovery(learn). verb_of_discovery(notice). verb_of_discovery(realise).
verb_of_discovery(realize). verb_of_discovery(see).

declare(verb_of_owning_up(key(word)), "its gerund says what a that-clause would: deny lying").
verb_of_owning_up(acknowledge). verb_of_owning_up(admit). verb_of_owning_up(confess).
verb_of_owning_up(deny).

declare(verb_of_preventing(key(word)), "with an object and 'from', it means 'prevent'").
verb_of_preventing(keep). verb_of_preventing(stop).

declare(takes_whole_kind(word, word),
        "its bare object, or the bare noun after this preposition, stands for a whole kind").
takes_whole_kind(absence, of). takes_whole_kind(age, of). takes_whole_kind(amount, of).
takes_whole_kind(average, of). takes_whole_kind(cause, of). takes_whole_kind(cost, of).
takes_whole_kind(devoid, of). takes_whole_kind(free, of). takes_whole_kind(frequency, of).
takes_whole_kind(incidence, of). takes_whole_kind(majority, of). takes_whole_kind(minority, of).
takes_whole_kind(number, of). takes_whole_kind(output, of). takes_whole_kind(percentage, of).
takes_whole_kind(prevalence, of). takes_whole_kind(price, of). takes_whole_kind(production, of).
takes_whole_kind(proportion, of). takes_whole_kind(rate, of). takes_whole_kind(ratio, of).
takes_whole_kind(rid, of). takes_whole_kind(sale, of). takes_whole_kind(scarcity, of).
takes_whole_kind(share, of). takes_whole_kind(short, of). takes_whole_kind(shortage, of).
takes_whole_kind(supply, of). takes_whole_kind(total, of). takes_whole_kind(value, of).
takes_whole_kind(volume, of).
takes_whole_kind(ban, on). takes_whole_kind(cap, on). takes_whole_kind(embargo, on).
takes_whole_kind(limit, on). takes_whole_kind(moratorium, on). takes_whole_kind(spending, on).

takes_whole_kind(allergic, to). takes_whole_kind(allergy, to). takes_whole_kind(immune, to).
takes_whole_kind(opposed, to). takes_whole_kind(resistant, to).
takes_whole_kind(demand, for).
takes_whole_kind(abolish, object). takes_whole_kind(avoid, object). takes_whole_kind(ban, object).
takes_whole_kind(boycott, object). takes_whole_kind(detest, object).
takes_whole_kind(dislike, object). takes_whole_kind(eliminate, object).
takes_whole_kind(eradicate, object). takes_whole_kind(fear, object).
takes_whole_kind(forbid, object). takes_whole_kind(hate, object).
takes_whole_kind(legalise, object). takes_whole_kind(legalize, object).
takes_whole_kind(oppose, object). takes_whole_kind(outlaw, object).
takes_whole_kind(prefer, object). takes_whole_kind(prohibit, object).
takes_whole_kind(run, out_of). takes_whole_kind(run_out, of).

declare(verb_of_giving_way(key(word)), "with 'under' or 'without', it says what would happen then").
verb_of_giving_way(bend). verb_of_giving_way(break). verb_of_giving_way(buckle).
verb_of_giving_way(burst). verb_of_giving_way(collapse). verb_of_giving_way(crack).
verb_of_giving_way(crash). verb_of_giving_way(die). verb_of_giving_way(fail).
verb_of_giving_way(melt). verb_of_giving_way(rot). verb_of_giving_way(spoil).
verb_of_giving_way(stall). verb_of_giving_way(starve). verb_of_giving_way(stop).
verb_of_giving_way(suffer). verb_of_giving_way(wilt). verb_of_giving_way(wither).

declare(case_phrase(word, word), "with this preposition and noun, a clause holds only so far").
case_phrase(for, purpose). case_phrase(in, case). case_phrase(in, circumstance).
case_phrase(in, emergency). case_phrase(in, instance). case_phrase(in, scenario).
case_phrase(in, simulation). case_phrase(in, situation). case_phrase(to, degree).
case_phrase(by, default). case_phrase(in, mode). case_phrase(on, error). case_phrase(on, success).
case_phrase(to, extent). case_phrase(under, circumstance). case_phrase(under, condition).
intensional_link(conditional, on). intensional_link(contingent, on). intensional_link(charge, with).
intensional_link(conviction, for). intensional_link(arrest, for). intensional_link(trial, for).
intensional_link(charge, of). intensional_link(accusation, of). intensional_link(clear, of).
intensional_link(voucher, for). intensional_link(permit, for).
intensional_link(talk, of). intensional_link(room, for). intensional_link(space, for).
intensional_link(time, for). intensional_link(vacancy, for). intensional_link(opening, for).
intensional_link(suitable, for). intensional_link(ideal, for). intensional_link(fit, for).
intensional_link(size, of). intensional_link(shape, of). intensional_link(colour, of).
intensional_link(color, of). intensional_link(equivalent, of).
intensional_link(smell, of). intensional_link(taste, of). intensional_link(impression, of).
intensional_link(appearance, of). intensional_link(illusion, of). intensional_link(likeness, of).
intensional_link(accuse, of). intensional_link(suspect, of). intensional_link(acquit, of).
