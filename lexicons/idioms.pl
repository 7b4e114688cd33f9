% Verbs whose meaning changes with the words that follow. WordNet supplies further idioms.

declare(idiom(key(word), key(list(word))),
        "the verb and an object with exactly these words make one predicate").
idiom(bite, [the, dust]). idiom(break, [new, ground]). idiom(burn, [the, midnight, oil]).
idiom(bury, [the, hatchet]). idiom(catch, [fire]). idiom(catch, [sight]). idiom(cry, [wolf]).
idiom(draw, [a, blank]). idiom(give, [birth]). idiom(give, [rise]). idiom(hit, [the, road]).
idiom(hit, [the, sack]). idiom(jump, [the, gun]). idiom(keep, [an, eye]). idiom(keep, [track]).
idiom(kick, [the, bucket]). idiom(lose, [track]). idiom(make, [a, quick, buck]). idiom(make, [fun]).
idiom(make, [sense]). idiom(make, [use]). idiom(pay, [attention]). idiom(set, [fire]).
idiom(spill, [the, beans]). idiom(take, [advantage]). idiom(take, [care]). idiom(take, [charge]).
idiom(take, [effect]). idiom(take, [part]). idiom(take, [place]). idiom(turn, [a, blind, eye]).
idiom(turn, [a, deaf, ear]).

declare(idiom_preposition(key(word), word), "the preposition of the idiom's own object").
idiom_preposition(catch_sight, of). idiom_preposition(give_birth, to).
idiom_preposition(give_rise, to). idiom_preposition(keep_an_eye, on).
idiom_preposition(keep_track, of). idiom_preposition(lose_track, of).
idiom_preposition(make_fun, of). idiom_preposition(make_sense, of). idiom_preposition(make_use, of).
idiom_preposition(pay_attention, to). idiom_preposition(set_fire, to).
idiom_preposition(take_advantage, of). idiom_preposition(take_care, of).
idiom_preposition(take_charge, of). idiom_preposition(take_part, in).
idiom_preposition(turn_a_blind_eye, to). idiom_preposition(turn_a_deaf_ear, to).

declare(prepositional_idiom(key(word), key(word)),
        "the verb with this preposition is another verb").
prepositional_idiom(look, after). prepositional_idiom(look, like). prepositional_idiom(stand, for).
prepositional_idiom(pass, for). prepositional_idiom(account, for). prepositional_idiom(fall, for).
prepositional_idiom(take, after). prepositional_idiom(call, for). prepositional_idiom(deal, with).
prepositional_idiom(amount, to). prepositional_idiom(dispose, of). prepositional_idiom(count, on).
prepositional_idiom(bank, on). prepositional_idiom(dawn, on). prepositional_idiom(pick, on).
prepositional_idiom(sound, like). prepositional_idiom(feel, like). prepositional_idiom(see, to).

declare(figurative_phrase(key(word), key(word), list(word)),
        "with this preposition and a noun of one of these kinds, the verb may not be literal").
figurative_phrase(arrive, at, [conclusion, decision, agreement, solution]).
figurative_phrase(break, into, [entity]). figurative_phrase(break, with, [entity]).
figurative_phrase(bump, into, [person]). figurative_phrase(burst, into, [entity]).
figurative_phrase(come, across, [entity]). figurative_phrase(come, into, [abstraction]).
figurative_phrase(come, out_of, [abstraction]). figurative_phrase(come, to, [abstraction]).
figurative_phrase(come, under, [abstraction]). figurative_phrase(dance, around, [abstraction]).
figurative_phrase(die, for, [food]). figurative_phrase(fall, behind, [entity]).
figurative_phrase(fall, in, [abstraction]). figurative_phrase(fall, into, [abstraction]).
figurative_phrase(fall, on, [day, holiday]). figurative_phrase(fall, out_of, [abstraction]).
figurative_phrase(fall, under, [abstraction]). figurative_phrase(go, against, [entity]).
figurative_phrase(go, into, [abstraction]).
figurative_phrase(go, on, [strike, trial, sale, diet, record]).
figurative_phrase(go, out_of, [abstraction, business]). figurative_phrase(go, over, [abstraction]).
figurative_phrase(go, through, [abstraction]). figurative_phrase(go, with, [abstraction, clothing]).
figurative_phrase(go, without, [entity]). figurative_phrase(grow, on, [person, group]).
figurative_phrase(hit, on, [entity]). figurative_phrase(jump, at, [abstraction]).
figurative_phrase(jump, to, [conclusion]). figurative_phrase(lie, in, [abstraction]).
figurative_phrase(lie, with, [person]). figurative_phrase(live, on, [money, food]).
figurative_phrase(look, into, [abstraction]). figurative_phrase(look, on, [abstraction]).
figurative_phrase(look, to, [person, future]). figurative_phrase(play, with, [idea, fire]).
figurative_phrase(rest, on, [abstraction]). figurative_phrase(run, across, [person]).
figurative_phrase(run, against, [person]). figurative_phrase(run, over, [person, animal]).
figurative_phrase(run, for, [person, office, election, parliament]).
figurative_phrase(run, into, [person, abstraction]).
figurative_phrase(run, on, [substance, electricity]).
figurative_phrase(run, out_of, [abstraction, substance, food, artifact]).
figurative_phrase(sail, through, [abstraction]).
figurative_phrase(sit, for, [examination, portrait]).
figurative_phrase(sit, on, [committee, board, council, jury, panel, report]).
figurative_phrase(sleep, with, [person]). figurative_phrase(stand, against, [abstraction]).
figurative_phrase(stand, behind, [abstraction]).
figurative_phrase(stand, by, [person, abstraction]). figurative_phrase(step, into, [abstraction]).
figurative_phrase(stick, to, [abstraction]). figurative_phrase(stumble, across, [entity]).
figurative_phrase(stumble, on, [abstraction]). figurative_phrase(stumble, upon, [entity]).
figurative_phrase(swear, by, [entity]). figurative_phrase(touch, on, [abstraction]).
figurative_phrase(turn, against, [entity]). figurative_phrase(turn, into, [entity]).
figurative_phrase(turn, to, [person, abstraction]).
figurative_phrase(walk, away_from, [abstraction]).

declare(figurative_object(key(word), list(word)), "with these objects it may not be literal").
figurative_object(bite, [bullet, tongue]).
figurative_object(break, [promise, law, rule, record, news, silence, heart, ice, ground]).
figurative_object(catch, [cold, flu, bus, train, flight, plane, eye, breath, glimpse]).
figurative_object(cut, [corner, deal, class]).
figurative_object(draw, [conclusion, attention, criticism, crowd, line, comparison]).
figurative_object(drop, [hint, charge, case, subject, plan]). figurative_object(eat, [word]).
figurative_object(face, [music, charge]). figurative_object(fight, [tear]).
figurative_object(fire, [question]). figurative_object(foot, [bill]).
figurative_object(hit, [roof, ceiling, headline, market, jackpot, book]).
figurative_object(hold, [tongue, breath, meeting, election, talk]).
figurative_object(kill, [time, deal, mood]). figurative_object(land, [job, contract, role]).
figurative_object(lend, [hand, ear]).
figurative_object(lose, [temper, mind, head, nerve, patience, heart, face, touch]).
figurative_object(make, [bed]).
figurative_object(miss, [boat, point]). figurative_object(pay, [respect, tribute, compliment]).
figurative_object(pull, [leg, string, weight, punch]). figurative_object(push, [luck]).
figurative_object(raise, [eyebrow, question, alarm]). figurative_object(rock, [boat]).
figurative_object(run, [risk, temperature, errand]).
figurative_object(shoot, [film, movie, video, scene, breeze]).
figurative_object(steal, [show, glance, heart]).
figurative_object(strike, [deal, balance, chord, bargain]). figurative_object(swallow, [pride]).
figurative_object(throw, [party, tantrum, fit, punch, game, match]).

declare(figurative_particle(key(word), key(word)), "with this adverb alone it may not be literal").
figurative_particle(come, about). figurative_particle(come, around).
figurative_particle(fall, apart). figurative_particle(fall, behind).
figurative_particle(fall, short). figurative_particle(fall, through).
figurative_particle(go, ahead). figurative_particle(go, under). figurative_particle(run, down).
figurative_particle(run, low). figurative_particle(run, out). figurative_particle(run, short).
figurative_particle(walk, out). figurative_particle(run, late). figurative_particle(run, high).
figurative_particle(run, deep). figurative_particle(run, long). figurative_particle(fall, flat).
figurative_particle(ring, true). figurative_particle(ring, hollow). figurative_particle(lie, low).
figurative_particle(stand, firm). figurative_particle(sit, tight). figurative_particle(play, safe).

declare(verb_of_becoming(key(word)), "before an adjective it may mean no more than 'become'").
verb_of_becoming(come). verb_of_becoming(fall). verb_of_becoming(go). verb_of_becoming(grow).
verb_of_becoming(run).
verb_of_becoming(turn). verb_of_becoming(wear).

declare(resulting_adjective(key(word)), "after such a verb it is no adverb, whatever its tag").
resulting_adjective(asleep). resulting_adjective(bad). resulting_adjective(dry).
resulting_adjective(ill). resulting_adjective(loose). resulting_adjective(sick).
resulting_adjective(silent). resulting_adjective(wild). resulting_adjective(wrong).

declare(figurative_frame(key(word), key(word), list(word)),
        "as figurative_phrase, for a verb that also has an object: take it into account").
figurative_frame(bear, in, [mind]). figurative_frame(beat, to, [entity]).
figurative_frame(bring, to, [end, halt, light, justice]). figurative_frame(call, into, [question]).
figurative_frame(drive, to, [abstraction]). figurative_frame(have, in, [mind, common]).
figurative_frame(keep, in, [mind, check, touch]). figurative_frame(put, at, [risk, ease]).
figurative_frame(put, on, [hold, trial]). figurative_frame(put, to, [death, sleep, use, test]).
figurative_frame(set, on, [fire]). figurative_frame(take, by, [surprise, storm]).
figurative_frame(take, for, [person, ride]).
figurative_frame(take, into, [account, consideration, custody]).
figurative_frame(take, to, [court, task, heart]). figurative_frame(throw, into, [abstraction]).

declare(resultative_verb(key(word)),
        "with a predicate on its object it need not act on that object: call Bill a liar").
resultative_verb(call). resultative_verb(declare). resultative_verb(drink).
resultative_verb(drive). resultative_verb(eat). resultative_verb(get). resultative_verb(have).
resultative_verb(hold). resultative_verb(keep). resultative_verb(leave). resultative_verb(make).
resultative_verb(set). resultative_verb(turn).

declare(figurative_with_adverb(key(word), key(word)),
        "with this word after it, whatever else follows, the verb may not be literal").
figurative_with_adverb(stop, short). figurative_with_adverb(sell, short).
figurative_with_adverb(cut, short). figurative_with_adverb(fall, short).
figurative_with_adverb(roll, back). figurative_with_adverb(scale, back).
figurative_with_adverb(cut, back). figurative_with_adverb(set, back).
figurative_with_adverb(hold, back). figurative_with_adverb(push, back).
figurative_with_adverb(set, aside). figurative_with_adverb(brush, aside).
figurative_with_adverb(put, forward). figurative_with_adverb(bring, forward).
figurative_with_adverb(look, forward). figurative_with_adverb(take, aback).
figurative_with_adverb(tell, apart). figurative_with_adverb(take, apart).
figurative_with_adverb(take, seriously). figurative_with_adverb(take, lightly).
figurative_with_adverb(pass, away). figurative_with_adverb(explain, away).
