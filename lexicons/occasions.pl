% What starts, ends, lasts and recurs, and what a reader assumes about times.

declare(sequence_adverb(key(word)), "its event follows the one last told of").
sequence_adverb(then). sequence_adverb(later). sequence_adverb(afterward).
sequence_adverb(afterwards). sequence_adverb(subsequently). sequence_adverb(thereafter).

declare(boundary_verb(key(word), one_of([subject, arg1]), one_of([start, end]),
                      one_of([course, life])),
        "its event is the start or end of what has this role, which happens or exists").
boundary_verb(begin, subject, start, course). boundary_verb(start, subject, start, course).
boundary_verb(commence, subject, start, course). boundary_verb(kick_off, subject, start, course).
boundary_verb(break_out, subject, start, course).
boundary_verb(end, subject, end, course). boundary_verb(finish, subject, end, course).
boundary_verb(conclude, subject, end, course). boundary_verb(expire, subject, end, course).
boundary_verb(terminate, subject, end, course). boundary_verb(cease, subject, end, course).
boundary_verb(get_over, subject, end, course).
boundary_verb(bear, arg1, start, life). boundary_verb(found, arg1, start, life).
boundary_verb(establish, arg1, start, life).
boundary_verb(die, subject, end, life). boundary_verb(kill, arg1, end, life).
boundary_verb(murder, arg1, end, life). boundary_verb(assassinate, arg1, end, life).
boundary_verb(dissolve, arg1, end, life). boundary_verb(disband, arg1, end, life).

declare(plain_boundary(key(word)), "it is true of whatever goes on for a time").
plain_boundary(begin). plain_boundary(start). plain_boundary(commence). plain_boundary(end).
plain_boundary(finish). plain_boundary(conclude).

declare(lasting_verb(key(word), one_of([course, life])),
        "with a length or a span of time, it only says how long its subject went on").
lasting_verb(last, course). lasting_verb(run, course). lasting_verb(take_place, course).
lasting_verb(hold, course). lasting_verb(go, course). lasting_verb(go_on, course).
lasting_verb(take, course). lasting_verb(live, life). lasting_verb(exist, life).
lasting_verb(schedule, course).

declare(stopping_verb(key(word)), "with no object, it ends what its subject had started").
stopping_verb(stop). stopping_verb(finish). stopping_verb(quit). stopping_verb(cease).
stopping_verb(end). stopping_verb(do).

declare(spell_between(key(word), word, term),
        "from the first event to the second, this adjective or verb holds of their subject").
spell_between(open, close, adj(open)). spell_between(open, shut, adj(open)).
spell_between(open, close, verb(open)).
spell_between(close, reopen, adj(closed)). spell_between(arrive, leave, verb(stay)).
spell_between(arrive, depart, verb(stay)). spell_between(reach, leave, verb(visit)).
spell_between(depart, arrive, verb(travel)). spell_between(fall_asleep, wake, verb(sleep)).

declare(posthumous_verb(key(word)), "its subject need not be alive").
posthumous_verb(become). posthumous_verb(win). posthumous_verb(receive). posthumous_verb(earn).
posthumous_verb(gain). posthumous_verb(influence). posthumous_verb(inspire).
posthumous_verb(appear). posthumous_verb(feature). posthumous_verb(sell). posthumous_verb(remain).
posthumous_verb(have). posthumous_verb(lie). posthumous_verb(rank). posthumous_verb(top).
posthumous_verb(enter). posthumous_verb(reach). posthumous_verb(release). posthumous_verb(return).
posthumous_verb(reform). posthumous_verb(reunite). posthumous_verb(leave).
posthumous_verb(publish).

declare(one_time_verb(key(word)), "the same people or things seldom take part in it twice").
one_time_verb(leave). one_time_verb(resign). one_time_verb(retire). one_time_verb(quit).
one_time_verb(graduate). one_time_verb(marry). one_time_verb(divorce). one_time_verb(move).
one_time_verb(emigrate). one_time_verb(join). one_time_verb(open). one_time_verb(reopen).
one_time_verb(close). one_time_verb(launch). one_time_verb(release). one_time_verb(publish).
one_time_verb(premiere). one_time_verb(come_out). one_time_verb(buy). one_time_verb(sell).
one_time_verb(acquire). one_time_verb(merge). one_time_verb(sign). one_time_verb(ratify).
one_time_verb(approve). one_time_verb(adopt). one_time_verb(enact). one_time_verb(repeal).
one_time_verb(abolish). one_time_verb(appoint). one_time_verb(elect). one_time_verb(dismiss).
one_time_verb(fire). one_time_verb(hire). one_time_verb(promote). one_time_verb(complete).
one_time_verb(repay). one_time_verb(declare). one_time_verb(announce). one_time_verb(become).
one_time_verb(peak). one_time_verb(collapse). one_time_verb(sink). one_time_verb(crash).
one_time_verb(explode). one_time_verb(arrive). one_time_verb(reach). one_time_verb(depart).
one_time_verb(land). one_time_verb(take_place). one_time_verb(happen). one_time_verb(occur).
one_time_verb(hold). one_time_verb(set). one_time_verb(schedule). one_time_verb(post).
one_time_verb(file). one_time_verb(submit). one_time_verb(deliver). one_time_verb(discover).
one_time_verb(invent). one_time_verb(build). one_time_verb(write). one_time_verb(compose).
one_time_verb(demolish). one_time_verb(destroy). one_time_verb(arrest). one_time_verb(convict).
one_time_verb(sentence). one_time_verb(admit). one_time_verb(discharge). one_time_verb(diagnose).
one_time_verb(delist). one_time_verb(unveil). one_time_verb(redeem). one_time_verb(withdraw).

declare(life_event(key(word)), "a bare number after it and 'at' is its subject's age").
life_event(die). life_event(retire). life_event(marry). life_event(graduate). life_event(become).
life_event(emigrate). life_event(qualify). life_event(enlist). life_event(debut).

declare(singling_adverb(key(word)), "picks out one of the times that something happened").
singling_adverb(first). singling_adverb(last).

declare(journey_verb(key(word)), "a text means one such journey in its plans, or in one day").
journey_verb(go). journey_verb(fly). journey_verb(travel). journey_verb(drive). journey_verb(come).

declare(arranging_verb(key(word)), "a span of time after its object is that of the object").
arranging_verb(book). arranging_verb(reserve). arranging_verb(plan). arranging_verb(request).
arranging_verb(approve). arranging_verb(announce). arranging_verb(cancel). arranging_verb(order).
arranging_verb(grant). arranging_verb(impose). arranging_verb(review). arranging_verb(examine).
arranging_verb(analyse). arranging_verb(analyze). arranging_verb(compare). arranging_verb(report).

declare(chronicle_noun(key(word)), "a span of time after it is the one that it covers").
chronicle_noun(history). chronicle_noun(period). chronicle_noun(data). chronicle_noun(record).
chronicle_noun(figure). chronicle_noun(result). chronicle_noun(account). chronicle_noun(letter).

declare(recurring_verb(key(word)), "the same people or things commonly do it time after time").
recurring_verb(visit). recurring_verb(meet). recurring_verb(call). recurring_verb(phone).
recurring_verb(see). recurring_verb(speak). recurring_verb(say). recurring_verb(tell).
recurring_verb(ask). recurring_verb(praise). recurring_verb(criticise). recurring_verb(criticize).
recurring_verb(warn). recurring_verb(attend). recurring_verb(go). recurring_verb(come).
recurring_verb(fly). recurring_verb(drive). recurring_verb(ride). recurring_verb(eat).
recurring_verb(drink). recurring_verb(use). recurring_verb(watch). recurring_verb(read).
recurring_verb(help). recurring_verb(email). recurring_verb(perform). recurring_verb(appear).
recurring_verb(rise). recurring_verb(fall). recurring_verb(grow). recurring_verb(increase).
recurring_verb(decrease). recurring_verb(beat). recurring_verb(score). recurring_verb(pay).
recurring_verb(discuss). recurring_verb(check). recurring_verb(complain). recurring_verb(erupt).
recurring_verb(travel). recurring_verb(clash). recurring_verb(vomit).
recurring_verb(cough). recurring_verb(cry). recurring_verb(laugh). recurring_verb(knock).
recurring_verb(ring). recurring_verb(text). recurring_verb(take). recurring_verb(try).

declare(scheduling_word(key(word)), "a date in its infinitive is the one that it fixes").
scheduling_word(set). scheduling_word(schedule). scheduling_word(slate). scheduling_word(due).
scheduling_word(set_to). scheduling_word(begin). scheduling_word(start).

declare(rescheduling_verb(key(word)), "its 'from' and 'to' give an old and a new date or number").
rescheduling_verb(move). rescheduling_verb(postpone). rescheduling_verb(reschedule).
rescheduling_verb(delay). rescheduling_verb(defer). rescheduling_verb(change).
rescheduling_verb(shift). rescheduling_verb(switch). rescheduling_verb(push).
rescheduling_verb(bring). rescheduling_verb(extend). rescheduling_verb(correct).
rescheduling_verb(range). rescheduling_verb(vary). rescheduling_verb(rise). rescheduling_verb(fall).
rescheduling_verb(grow). rescheduling_verb(increase). rescheduling_verb(decrease).
rescheduling_verb(drop). rescheduling_verb(cut). rescheduling_verb(reduce).
rescheduling_verb(raise). rescheduling_verb(climb). rescheduling_verb(jump).
rescheduling_verb(decline). rescheduling_verb(double). rescheduling_verb(slip).

declare(staging_verb(key(word)), "the time of its object is its own").
staging_verb(have). staging_verb(give). staging_verb(hold). staging_verb(make). staging_verb(take).
staging_verb(issue). staging_verb(declare). staging_verb(attend). staging_verb(eat).
staging_verb(win). staging_verb(become). staging_verb(complete). staging_verb(start).
staging_verb(begin). staging_verb(finish). staging_verb(undergo). staging_verb(suffer).

declare(staged_noun(key(word)), "after such a verb as 'have' or 'give', it is an event").
staged_noun(breakfast). staged_noun(lunch). staged_noun(dinner). staged_noun(meal).
staged_noun(party). staged_noun(meeting). staged_noun(speech). staged_noun(talk).
staged_noun(lecture). staged_noun(concert). staged_noun(operation).
staged_noun(surgery). staged_noun(accident). staged_noun(attack).
staged_noun(stroke). staged_noun(seizure). staged_noun(outage). staged_noun(argument).
staged_noun(interview). staged_noun(baby). staged_noun(test). staged_noun(scan).
staged_noun(conference). staged_noun(hearing). staged_noun(election).
staged_noun(biopsy). staged_noun(transplant). staged_noun(inspection). staged_noun(autopsy).

declare(delivered_noun(key(word)), "one gives such an event, and does not have it").
delivered_noun(speech). delivered_noun(talk). delivered_noun(lecture). delivered_noun(concert).

declare(verb_of_becoming(key(word)), "its adjective holds from the end of its event").
verb_of_becoming(become). verb_of_becoming(get). verb_of_becoming(turn). verb_of_becoming(grow).

declare(completing_verb(key(word)), "is true of whoever makes its object, on making it").
completing_verb(finish). completing_verb(complete).

declare(making_verb(key(word)), "its object is complete when it is over").
making_verb(build). making_verb(construct). making_verb(write). making_verb(compose).
making_verb(knit). making_verb(assemble). making_verb(develop). making_verb(draw).

declare(length_verb(key(word)), "a length of time after it is how long it goes on").
length_verb(last). length_verb(wait). length_verb(stay). length_verb(sleep). length_verb(live).
length_verb(run). length_verb(take). length_verb(reign). length_verb(remain).
length_verb(spend).

declare(gap_adverb(key(word)), "says roughly how long before or after").
gap_adverb(shortly). gap_adverb(soon). gap_adverb(just). gap_adverb(immediately).
gap_adverb(right). gap_adverb(long). gap_adverb(well). gap_adverb(directly).

assumption(same_cycle, "times that name no ~w are in the same one").
assumption(round_the_clock, "the times are on the 24-hour clock").
assumption(counted_alike, "time is counted between the same points of two dates").
assumption(one_occasion, "both texts tell of one occasion").
assumption(one_course, "what starts or ends does so only once").
assumption(lifetime, "nothing acts before or after its own existence").
assumption(in_sequence, "an event that is told as later follows the one told before it").


declare(course_between(list(word), list(word), list(word)),
        "from an event of the first list to one of the second, there is such a thing").
course_between([leave, depart, sail], [arrive, reach, land, dock], [journey, trip]).
course_between([admit], [discharge], [stay]).
