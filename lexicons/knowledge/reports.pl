% When two texts are taken to report one event.

assumption(one_event, "both texts report one event (~w)").
assumption(one_amount, "both texts give a figure for one and the same thing (~w)").
assumption(singular_is_one, "what is spoken of in the singular is one thing").
assumption(whole_count, "the ~w that a premise counts are all of them").
assumption(same_whole, "both texts take a share of the same things (~w)").
assumption(some_such, "there is such a ~w").
assumption(degree_is_value, "what is compared is the figure that the premises give").
assumption(rounded, "the hypothesis rounds a figure of the premises").
assumption(separate_parts, "the amounts that the premises state do not overlap").
assumption(all_parts, "the amounts that the premises state are the whole").

declare(settled_once(key(word), one_of([one, any])),
        "it happens once to a particular thing, by one doer or by any number").
settled_once(acquire, one). settled_once(buy, one). settled_once(purchase, one).
settled_once(sell, one). settled_once(found, one). settled_once(establish, one).
settled_once(invent, one). settled_once(discover, one). settled_once(write, one).
settled_once(compose, one). settled_once(direct, one). settled_once(design, one).
settled_once(build, one). settled_once(publish, one). settled_once(win, one).
settled_once(kill, one). settled_once(murder, one). settled_once(assassinate, one).
settled_once(repay, one). settled_once(launch, one). settled_once(steal, one).
settled_once(appoint, one). settled_once(demolish, one). settled_once(destroy, one).
settled_once(complete, any). settled_once(sign, any). settled_once(approve, any).
settled_once(announce, any). settled_once(reopen, any). settled_once(release, any).
settled_once(resign, any). settled_once(retire, any). settled_once(graduate, any).
settled_once(expire, any). settled_once(depart, any). settled_once(mature, any).
settled_once(begin, any). settled_once(end, any). settled_once(take_place, any).
settled_once(occur, any). settled_once(happen, any). settled_once(sink, any).
settled_once(collapse, any). settled_once(merge, any). settled_once(marry, any).
settled_once(arrest, any). settled_once(discharge, any).
settled_once(diagnose, any). settled_once(abolish, any). settled_once(ratify, any).
settled_once(join, any). settled_once(unveil, any). settled_once(introduce, any).
settled_once(take_effect, any). settled_once(inaugurate, any). settled_once(enact, any).

declare(one_way(key(word)), "on one occasion, two parties can't each do it to the other").
one_way(acquire). one_way(buy). one_way(purchase). one_way(take_over). one_way(absorb).
one_way(defeat). one_way(beat). one_way(replace). one_way(succeed). one_way(found).
one_way(hire). one_way(fire). one_way(appoint). one_way(adopt). one_way(conquer). one_way(annex).
one_way(overtake). one_way(outlive). one_way(outperform). one_way(eliminate). one_way(murder).

declare(opposite_outcomes(list(word), list(word)),
        "one occasion can't end with a verb of each list").
opposite_outcomes([approve, accept, adopt, ratify, pass, grant], [reject, refuse, deny, veto]).
opposite_outcomes([win, gain], [lose]).
opposite_outcomes([pass, succeed], [fail]).
opposite_outcomes([acquit, clear], [convict]).
opposite_outcomes([uphold], [overturn, quash]).
opposite_outcomes([confirm, admit], [deny]).
opposite_outcomes([support, back], [oppose]).
opposite_outcomes([improve], [worsen, deteriorate]).
opposite_outcomes([strengthen], [weaken]).
opposite_outcomes([survive], [die]).
opposite_outcomes([meet, beat, catch], [miss]).

declare(one_report(list(word)), "a figure after any of these verbs is a figure for the same thing").
one_report([buy, purchase, acquire]). one_report([pay, spend]). one_report([receive, get]).
one_report([give, donate]). one_report([earn, make]). one_report([enrol, enroll, recruit]).
one_report([employ, have]). one_report([rescue, save]). one_report([close, shut]).

declare(stating_verb(key(word)), "with it, a value is simply stated: posted sales of $5 million").
stating_verb(total). stating_verb(have). stating_verb(report). stating_verb(post).
stating_verb(record). stating_verb(show).

declare(contrasting_preposition(key(word)), "no other preposition gives the same circumstance").
contrasting_preposition(before). contrasting_preposition(after). contrasting_preposition(since).
contrasting_preposition(until). contrasting_preposition(from). contrasting_preposition(to).
contrasting_preposition(with). contrasting_preposition(against). contrasting_preposition(outside).
contrasting_preposition(above). contrasting_preposition(below). contrasting_preposition(per).

declare(party_preposition(key(word)), "it names the other party to a deal").
party_preposition(to). party_preposition(from). party_preposition(by).

declare(rival_place(word), "no place of this kind lies in another").
rival_place(city). rival_place(country). rival_place(nation).

declare(possibility_modal(key(word)), "one amount under it does not exclude another").
possibility_modal(can). possibility_modal(may). possibility_modal(might). possibility_modal(could).

declare(intensive(key(term)), "amounts of this dimension do not add up").
intensive(percent). intensive(degree). intensive(celsius). intensive(share). intensive(whole).

declare(additional_word(key(word)), "what it describes is beside what was counted before").
additional_word(more). additional_word(other). additional_word(additional).
additional_word(further). additional_word(extra).

declare(value_scale(key(word)), "things are compared on it by their stated values").
value_scale(level). value_scale(size).

declare(recurring_feat(key(word)), "the same thing is there to be done again each year").
recurring_feat(win).

declare(holding_verb(key(word), one_of([somewhere, anywhere])),
        "one keeps what it counts over time, in one place or wherever one is").
holding_verb(have, somewhere). holding_verb(employ, somewhere). holding_verb(own, somewhere).
holding_verb(hold, somewhere). holding_verb(contain, somewhere). holding_verb(operate, somewhere).
holding_verb(run, somewhere). holding_verb(manage, somewhere). holding_verb(house, somewhere).
holding_verb(owe, somewhere). holding_verb(keep, somewhere). holding_verb(speak, anywhere).
holding_verb(know, anywhere). holding_verb(use, anywhere). holding_verb(offer, anywhere).

declare(sex_or_age(key(word)), "it sorts people in a way that cuts across their other kinds").
sex_or_age(man). sex_or_age(woman). sex_or_age(boy). sex_or_age(girl). sex_or_age(child).
sex_or_age(adult). sex_or_age(male). sex_or_age(female). sex_or_age(teenager).

declare(done_in_turn(key(word)), "it may be done to one thing in one place after another").
done_in_turn(release). done_in_turn(launch). done_in_turn(publish). done_in_turn(introduce).
done_in_turn(sell). done_in_turn(buy). done_in_turn(purchase). done_in_turn(approve).
done_in_turn(unveil). done_in_turn(begin). done_in_turn(end).
done_in_turn(reopen). done_in_turn(abolish). done_in_turn(ratify). done_in_turn(establish).
done_in_turn(win). done_in_turn(complete). done_in_turn(occur). done_in_turn(happen).

declare(stock_verb(key(word), one_of([holds, gains, loses, passes])),
        "what it does to its subject's stock of its object; what passes goes to the recipient").
stock_verb(have, holds). stock_verb(own, holds).
stock_verb(buy, gains). stock_verb(get, gains). stock_verb(receive, gains). stock_verb(find, gains).
stock_verb(win, gains). stock_verb(earn, gains). stock_verb(pick, gains).
stock_verb(collect, gains).
stock_verb(lose, loses). stock_verb(eat, loses). stock_verb(spend, loses). stock_verb(use, loses).
stock_verb(give_away, loses). stock_verb(donate, loses). stock_verb(throw_away, loses).
stock_verb(give, passes). stock_verb(sell, passes). stock_verb(pay, passes).

declare(remainder_word(key(term)), "it adds nothing to how much one has after a change").
remainder_word(leave). remainder_word(left). remainder_word(now). remainder_word(remain).

declare(tallying_verb(key(word)), "what several people each do so is not done to the same things").
tallying_verb(score). tallying_verb(plant). tallying_verb(bake). tallying_verb(make).
tallying_verb(catch). tallying_verb(take). tallying_verb(bring). tallying_verb(produce).
tallying_verb(pick). tallying_verb(grow). tallying_verb(sell). tallying_verb(collect).

declare(classifying_verb(key(word)), "a numbered kind after it is the only one of its thing").
classifying_verb(have). classifying_verb(diagnose). classifying_verb(wear). classifying_verb(rank).
classifying_verb(classify). classifying_verb(rate). classifying_verb(grade). classifying_verb(seed).

declare(background_preposition(key(word)), "its phrase does not pick out a part of an amount").
background_preposition(after). background_preposition(despite). background_preposition(amid).
background_preposition(following). background_preposition(because_of).
background_preposition(due_to). background_preposition(thanks_to).
background_preposition(ahead_of). background_preposition(according_to).

declare(opposite_reports(list(word), list(word)),
        "a report of one occasion can't have a word of each list in one place").
opposite_reports([profit, gain], [loss]).
opposite_reports([surplus], [deficit]).
opposite_reports([victory, win], [defeat, loss]).
opposite_reports([increase, rise, growth], [decrease, fall, decline, drop]).
opposite_reports([early], [late]).
opposite_reports([guilty], [innocent]).
opposite_reports([positive], [negative]).

declare(opposite_prepositions(key(word), word, word), "they give this verb opposite outcomes").
opposite_prepositions(vote, for, against). opposite_prepositions(rule, for, against).
opposite_prepositions(campaign, for, against). opposite_prepositions(argue, for, against).

declare(one_direction(key(word)), "what does it from one to another is not doing the reverse").
one_direction(pass). one_direction(transfer). one_direction(convert). one_direction(change).
one_direction(switch). one_direction(translate). one_direction(rename). one_direction(defect).

declare(carrying_out_verb(key(word)), "an event that is its object happens by it, once").
carrying_out_verb(take). carrying_out_verb(perform). carrying_out_verb(hold).
carrying_out_verb(play). carrying_out_verb(conduct). carrying_out_verb(carry_out).
carrying_out_verb(stage). carrying_out_verb(make). carrying_out_verb(do).
carrying_out_verb(undergo).

declare(seasonal_verb(key(word)), "in two different years, it may well be two events").
seasonal_verb(arrive). seasonal_verb(leave). seasonal_verb(reach). seasonal_verb(land).
seasonal_verb(move). seasonal_verb(hold). seasonal_verb(set). seasonal_verb(post).
seasonal_verb(deliver). seasonal_verb(promote). seasonal_verb(crash). seasonal_verb(admit).
seasonal_verb(close). seasonal_verb(peak). seasonal_verb(schedule). seasonal_verb(become).
seasonal_verb(elect). seasonal_verb(arrest). seasonal_verb(discharge).

declare(placing_verb(key(word)), "an ordinal after it is its subject's one place").
placing_verb(finish). placing_verb(come). placing_verb(place). placing_verb(rank).
placing_verb(qualify).

declare(sharing_verb(key(word)), "two people commonly do it to the very same things").
sharing_verb(read). sharing_verb(see). sharing_verb(watch). sharing_verb(visit). sharing_verb(know).
sharing_verb(meet). sharing_verb(speak). sharing_verb(hear). sharing_verb(attend).
sharing_verb(like). sharing_verb(study). sharing_verb(try). sharing_verb(play). sharing_verb(climb).

declare(repeating_adverb(key(word)), "its event is another than the one first told of").
repeating_adverb(again). repeating_adverb(too). repeating_adverb(also). repeating_adverb(as_well).

declare(passing_verb(key(word)), "one thing does it to one level after another").
passing_verb(hit). passing_verb(touch). passing_verb(pass). passing_verb(cross).

declare(moving_word(key(word), one_of([subject, object]), integer),
        "with it, a verb adds this participant to what is in a place, or takes it away").
moving_word(put, object, 1). moving_word(place, object, 1). moving_word(add, object, 1).
moving_word(plant, object, 1). moving_word(stack, object, 1). moving_word(pour, object, 1).
moving_word(load, object, 1). moving_word(take, object, -1). moving_word(remove, object, -1).
moving_word(steal, object, -1). moving_word(unload, object, -1). moving_word(pick, object, -1).
moving_word(arrive, subject, 1). moving_word(join, subject, 1). moving_word(enter, subject, 1).
moving_word(board, subject, 1). moving_word(get_on, subject, 1). moving_word(away, subject, -1).
moving_word(leave, subject, -1). moving_word(get_off, subject, -1). moving_word(leak, subject, -1).
moving_word(escape, subject, -1). moving_word(depart, subject, -1).
moving_word(evaporate, subject, -1).
