% Small classes that the rules for ordinary prose consult.

declare(compass_adjective(key(word), word), "the adjective of this point of the compass").
compass_adjective(north, northern). compass_adjective(south, southern).
compass_adjective(east, eastern). compass_adjective(west, western).
compass_adjective(northeast, northeastern). compass_adjective(northwest, northwestern).
compass_adjective(southeast, southeastern). compass_adjective(southwest, southwestern).

declare(verb_of_judging(key(word)), "its predicate may have 'to be' before it, or not").
verb_of_judging(appear). verb_of_judging(consider). verb_of_judging(declare). verb_of_judging(deem).
verb_of_judging(judge). verb_of_judging(presume). verb_of_judging(prove). verb_of_judging(seem).

declare(evident_state(key(word)), "what is found so is so, and not merely in the finder's opinion").
evident_state(abandoned). evident_state(alive). evident_state(asleep). evident_state(awake).
evident_state(bare). evident_state(closed). evident_state(dead). evident_state(deserted).
evident_state(dry). evident_state(empty). evident_state(full). evident_state(intact).
evident_state(locked). evident_state(missing). evident_state(open). evident_state(shut).
evident_state(unconscious). evident_state(unharmed). evident_state(unlocked). evident_state(vacant).
evident_state(wet).

declare(verb_of_attaining(key(word)), "what is left 'before' doing it is often never done").
verb_of_attaining(achieve). verb_of_attaining(attain). verb_of_attaining(check).
verb_of_attaining(complete). verb_of_attaining(consult). verb_of_attaining(finish).
verb_of_attaining(get). verb_of_attaining(graduate). verb_of_attaining(have).
verb_of_attaining(hear). verb_of_attaining(obtain). verb_of_attaining(reach).
verb_of_attaining(read). verb_of_attaining(receive). verb_of_attaining(see).
verb_of_attaining(think).

declare(verb_of_spending_time(key(word)), "it fills a time, and cuts short nothing that follows").
verb_of_spending_time(attend). verb_of_spending_time(hesitate). verb_of_spending_time(live).
verb_of_spending_time(pause). verb_of_spending_time(play). verb_of_spending_time(practise).
verb_of_spending_time(practice). verb_of_spending_time(rest). verb_of_spending_time(serve).
verb_of_spending_time(spend). verb_of_spending_time(stay). verb_of_spending_time(study).
verb_of_spending_time(teach). verb_of_spending_time(train). verb_of_spending_time(wait).
verb_of_spending_time(work).

declare(verb_of_placing(key(word)), "a place after its object is where the object goes or was").
verb_of_placing(drop). verb_of_placing(hang). verb_of_placing(hide). verb_of_placing(insert).
verb_of_placing(install). verb_of_placing(invest). verb_of_placing(keep). verb_of_placing(lay).
verb_of_placing(load). verb_of_placing(lock). verb_of_placing(place). verb_of_placing(pour).
verb_of_placing(put). verb_of_placing(remove). verb_of_placing(set). verb_of_placing(spend).
verb_of_placing(store). verb_of_placing(take). verb_of_placing(throw).

declare(noun_of_change(key(word)), "after its noun, 'in' marks what does it: a rise in prices").
noun_of_change(change). noun_of_change(decline). noun_of_change(decrease).
noun_of_change(deteriorate). noun_of_change(dip). noun_of_change(drop). noun_of_change(fall).
noun_of_change(fluctuate). noun_of_change(grow). noun_of_change(improve). noun_of_change(increase).
noun_of_change(jump). noun_of_change(plunge). noun_of_change(rise). noun_of_change(slump).
noun_of_change(surge).

adverb(at_no_time, operator(pos_inv, down)). adverb(at_any_time, operator(both_equal, none)).

declare(verb_of_prevailing(key(word)), "an infinitive after it tells how the contest ended").
verb_of_prevailing(beat). verb_of_prevailing(defeat). verb_of_prevailing(edge).
verb_of_prevailing(outplay). verb_of_prevailing(overcome). verb_of_prevailing(overtake).
verb_of_prevailing(rout). verb_of_prevailing(thrash).

declare(verb_of_outcome(key(word)), "it tells how a contest ended: beat Leeds to win the cup").
verb_of_outcome(advance). verb_of_outcome(become). verb_of_outcome(capture). verb_of_outcome(claim).
verb_of_outcome(clinch). verb_of_outcome(earn). verb_of_outcome(finish). verb_of_outcome(reach).
verb_of_outcome(regain). verb_of_outcome(retain). verb_of_outcome(seal). verb_of_outcome(secure).
verb_of_outcome(take). verb_of_outcome(win).

assumption(not_stopped, "who was not stopped from doing a thing did it").

declare(headline_verb(key(word)), "it is done to one thing once, so its present tells no habit").
headline_verb(abolish). headline_verb(acquire). headline_verb(assassinate). headline_verb(buy).
headline_verb(demolish). headline_verb(destroy). headline_verb(die). headline_verb(discover).
headline_verb(found). headline_verb(invent). headline_verb(kill). headline_verb(murder).
headline_verb(purchase). headline_verb(ratify). headline_verb(repeal).
assumption(headline, "the present tense tells of a past event, as in a headline").

declare(standing_participle(key(word)), "before its clause, it describes and sets no condition").
standing_participle(base). standing_participle(call). standing_participle(characterise).
standing_participle(characterize). standing_participle(dedicate). standing_participle(dub).
standing_participle(equip). standing_participle(headquarter). standing_participle(know).
standing_participle(locate). standing_participle(name). standing_participle(nestle).
standing_participle(nickname). standing_participle(own). standing_participle(perch).
standing_participle(rank). standing_participle(regard). standing_participle(situate).
standing_participle(surround).
verb_of_prevailing(rally). verb_of_prevailing(recover).

link_preposition(unlike, unlike). link_preposition(contrary_to, contrary_to).
link_preposition(in_contrast_to, in_contrast_to). link_preposition(regardless_of, regardless_of).

declare(idle_word(key(word)), "where no rule can place it, it is a slip and says nothing").
idle_word(a). idle_word(an). idle_word(and).  idle_word(he). idle_word(i).
idle_word(it). idle_word(my). idle_word(she). idle_word(that). idle_word(the). idle_word(these).
idle_word(they). idle_word(this). idle_word(to). idle_word(we). idle_word(you).

declare(hedging_noun(key(word), key(word)),
        "after this preposition and before a state, it says in what respect alone the state holds").
hedging_noun(surface, on). hedging_noun(face, on). hedging_noun(spirit, in). hedging_noun(law, in).
hedging_noun(appearance, in). hedging_noun(sense, in). hedging_noun(way, in).
hedging_noun(purpose, for). hedging_noun(glance, at). hedging_noun(sight, at).
hedging_noun(heart, at). hedging_noun(knowledge, to). hedging_noun(appearance, to).

declare(rate_noun(key(word)), "after by the, it gives the unit in which a thing is paid or sold").
rate_noun(hour). rate_noun(day). rate_noun(week). rate_noun(month). rate_noun(minute).
rate_noun(pound). rate_noun(kilo). rate_noun(ton). rate_noun(yard). rate_noun(mile).
rate_noun(metre). rate_noun(meter). rate_noun(dozen). rate_noun(word). rate_noun(piece).
