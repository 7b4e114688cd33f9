% What a predicate implies about its clausal complement, and the direction of its monotonicity.

declare(implicative(key(word), key(one_of([to, that, ing, from, in, into, bare])),
                    one_of([both_equal, both_inv, pos_equal, pos_inv, neg_equal, neg_inv, both_pos,
                            both_neg, both_indef])),
        "with a complement of this form, the predicate is of this class").

implicative(manage, to, both_equal). implicative(bother, to, both_equal).
implicative(happen, to, both_equal). implicative(dare, to, both_equal).
implicative(condescend, to, both_equal). implicative(deign, to, both_equal).
implicative(contrive, to, both_equal). implicative(care, to, both_equal).
implicative(get, to, both_equal). implicative(remember, to, both_equal).
implicative(chance, to, both_equal). implicative(trouble, to, both_equal).
implicative(venture, to, both_equal). implicative(presume, to, both_equal).
implicative(turn_out, to, both_equal). implicative(prove, to, both_equal).
implicative(vouchsafe, to, both_equal). implicative(see_fit, to, both_equal).
implicative(serve, to, both_equal). implicative(begin, to, both_equal).
implicative(start, to, both_equal). implicative(come, to, both_equal).
implicative(grow, to, both_equal). implicative(proceed, to, both_equal).

implicative(fail, to, both_inv). implicative(forget, to, both_inv).
implicative(neglect, to, both_inv). implicative(omit, to, both_inv).

implicative(force, to, pos_equal). implicative(compel, to, pos_equal).
implicative(cause, to, pos_equal). implicative(coerce, to, pos_equal).
implicative(drive, to, pos_equal). implicative(induce, to, pos_equal).
implicative(lead, to, pos_equal). implicative(persuade, to, pos_equal).
implicative(convince, to, pos_equal). implicative(provoke, to, pos_equal).
implicative(prompt, to, pos_equal).
implicative(incite, to, pos_equal). implicative(impel, to, pos_equal).
implicative(spur, to, pos_equal). implicative(use, to, pos_equal).
implicative(continue, to, pos_equal). implicative(help, to, pos_equal).
implicative(hasten, to, pos_equal). implicative(live, to, pos_equal).
implicative(make, to, pos_equal). implicative(trick, to, pos_equal).

implicative(refuse, to, pos_inv). implicative(decline, to, pos_inv).

implicative(attempt, to, neg_equal). implicative(try, to, neg_equal).
implicative(endeavor, to, neg_equal). implicative(endeavour, to, neg_equal).
implicative(able, to, neg_equal).

implicative(hesitate, to, neg_inv). implicative(scruple, to, neg_inv).

implicative(pretend, to, both_neg).

implicative(know, that, both_pos). implicative(forget, that, both_pos).
implicative(realize, that, both_pos). implicative(realise, that, both_pos).
implicative(regret, that, both_pos). implicative(remember, that, both_pos).
implicative(notice, that, both_pos). implicative(discover, that, both_pos).
implicative(find_out, that, both_pos). implicative(learn, that, both_pos).
implicative(recognize, that, both_pos). implicative(recognise, that, both_pos).
implicative(resent, that, both_pos). implicative(appreciate, that, both_pos).
implicative(recall, that, both_pos). implicative(reveal, that, both_pos).
implicative(disclose, that, both_pos). implicative(see, that, both_pos).
implicative(understand, that, both_pos). implicative(care, that, both_pos).
implicative(mind, that, both_pos). implicative(rue, that, both_pos).
implicative(deplore, that, both_pos). implicative(grasp, that, both_pos).
implicative(comprehend, that, both_pos). implicative(overlook, that, both_pos).
implicative(ignore, that, both_pos). implicative(love, that, both_pos).
implicative(hate, that, both_pos). implicative(like, that, both_pos).
implicative(dislike, that, both_pos). implicative(aware, that, both_pos).
implicative(unaware, that, both_pos). implicative(glad, that, both_pos).
implicative(sorry, that, both_pos). implicative(sad, that, both_pos).
implicative(happy, that, both_pos). implicative(surprised, that, both_pos).
implicative(proud, that, both_pos). implicative(amazed, that, both_pos).
implicative(annoyed, that, both_pos). implicative(pleased, that, both_pos).
implicative(disappointed, that, both_pos). implicative(upset, that, both_pos).

implicative(prove, that, pos_equal). implicative(show, that, pos_equal).
implicative(demonstrate, that, pos_equal). implicative(confirm, that, pos_equal).
implicative(establish, that, pos_equal). implicative(verify, that, pos_equal).
implicative(ensure, that, pos_equal). implicative(admit, that, pos_equal).
implicative(acknowledge, that, pos_equal). implicative(concede, that, pos_equal).
implicative(ascertain, that, pos_equal). implicative(determine, that, pos_equal).
implicative(turn_out, that, pos_equal). implicative(happen, that, pos_equal).

implicative(true, that, both_equal).

implicative(false, that, both_inv). implicative(untrue, that, both_inv).

implicative(impossible, that, pos_inv). implicative(disprove, that, pos_inv).
implicative(refute, that, pos_inv).

implicative(pretend, that, both_neg).

implicative(avoid, ing, both_inv). implicative(escape, ing, both_inv).

implicative(keep, ing, pos_equal).
implicative(start, ing, pos_equal). implicative(begin, ing, pos_equal).
implicative(finish, ing, pos_equal).
implicative(enjoy, ing, pos_equal).
implicative(see, ing, pos_equal). implicative(hear, ing, pos_equal).
implicative(watch, ing, pos_equal). implicative(notice, ing, pos_equal).
implicative(catch, ing, pos_equal). implicative(find, ing, pos_equal).
implicative(admit, ing, pos_equal). implicative(remember, ing, pos_equal).
implicative(recall, ing, pos_equal). implicative(go, ing, pos_equal).
implicative(come, ing, pos_equal).
implicative(stand, ing, pos_equal). implicative(sit, ing, pos_equal).
implicative(lie, ing, pos_equal).

implicative(stop, ing, both_pos). implicative(quit, ing, both_pos).
implicative(cease, ing, both_pos). implicative(give_up, ing, both_pos).
implicative(continue, ing, both_pos). implicative(resume, ing, both_pos).
implicative(keep_on, ing, both_pos). implicative(carry_on, ing, both_pos).
implicative(regret, ing, both_pos). implicative(resent, ing, both_pos).

implicative(prevent, ing, pos_inv).

implicative(prevent, from, pos_inv). implicative(stop, from, pos_inv).
implicative(keep, from, pos_inv). implicative(block, from, pos_inv).
implicative(bar, from, pos_inv). implicative(hinder, from, pos_inv).
implicative(obstruct, from, pos_inv). implicative(deter, from, pos_inv).
implicative(dissuade, from, pos_inv). implicative(preclude, from, pos_inv).
implicative(restrain, from, pos_inv). implicative(save, from, pos_inv).

implicative(refrain, from, both_inv). implicative(abstain, from, both_inv).
implicative(desist, from, both_inv).

implicative(make, bare, pos_equal). implicative(see, bare, pos_equal).
implicative(hear, bare, pos_equal). implicative(watch, bare, pos_equal).
implicative(feel, bare, pos_equal). implicative(notice, bare, pos_equal).
implicative(help, bare, pos_equal). implicative(become, bare, pos_equal).
implicative(remain, bare, pos_equal). implicative(stay, bare, pos_equal).
implicative(get, bare, pos_equal). implicative(turn, bare, pos_equal).
implicative(grow, bare, pos_equal). implicative(keep, bare, pos_equal).
implicative(leave, bare, pos_equal). implicative(let, bare, pos_equal).
implicative(have, bare, pos_equal). implicative(paint, bare, pos_equal).

implicative(succeed, in, both_equal). implicative(persist, in, pos_equal).
implicative(fail, in, both_inv). implicative(manage, ing, both_equal).
implicative(bother, ing, both_equal). implicative(hazard, to, both_equal).
implicative(end_up, ing, both_equal). implicative(wind_up, ing, both_equal).
implicative(bully, into, pos_equal). implicative(coerce, into, pos_equal).
implicative(deceive, into, pos_equal). implicative(fool, into, pos_equal).
implicative(force, into, pos_equal). implicative(lure, into, pos_equal).
implicative(persuade, into, pos_equal). implicative(pressure, into, pos_equal).
implicative(provoke, into, pos_equal). implicative(shame, into, pos_equal).
implicative(talk, into, pos_equal). implicative(trick, into, pos_equal).
implicative(unable, to, pos_inv).
implicative(go_on, to, both_equal). implicative(go_on, ing, both_pos).
implicative(find, bare, pos_equal). implicative(render, bare, pos_equal).

% Verbs and adjectives of feeling take their cause for granted.
implicative(despise, that, both_pos). implicative(detest, that, both_pos).
implicative(loathe, that, both_pos). implicative(lament, that, both_pos).
implicative(mourn, that, both_pos). implicative(rejoice, that, both_pos).
implicative(marvel, that, both_pos). implicative(relish, that, both_pos).
implicative(enjoy, that, both_pos). implicative(celebrate, that, both_pos).
implicative(gloat, that, both_pos). implicative(bemoan, that, both_pos).
implicative(envy, that, both_pos). implicative(forgive, that, both_pos).
implicative(apologize, that, both_pos). implicative(apologise, that, both_pos).
implicative(conceal, that, both_pos). implicative(divulge, that, both_pos).
implicative(figure_out, that, both_pos). implicative(point_out, that, both_pos).
implicative(spot, that, both_pos). implicative(detect, that, both_pos).
implicative(amaze, that, both_pos). implicative(amuse, that, both_pos).
implicative(anger, that, both_pos). implicative(annoy, that, both_pos).
implicative(appall, that, both_pos). implicative(astonish, that, both_pos).
implicative(astound, that, both_pos). implicative(baffle, that, both_pos).
implicative(bother, that, both_pos). implicative(delight, that, both_pos).
implicative(depress, that, both_pos). implicative(disappoint, that, both_pos).
implicative(disgust, that, both_pos). implicative(dismay, that, both_pos).
implicative(distress, that, both_pos). implicative(disturb, that, both_pos).
implicative(embarrass, that, both_pos). implicative(excite, that, both_pos).
implicative(frustrate, that, both_pos). implicative(horrify, that, both_pos).
implicative(impress, that, both_pos). implicative(infuriate, that, both_pos).
implicative(irk, that, both_pos). implicative(irritate, that, both_pos).
implicative(offend, that, both_pos). implicative(outrage, that, both_pos).
implicative(please, that, both_pos). implicative(puzzle, that, both_pos).
implicative(relieve, that, both_pos). implicative(sadden, that, both_pos).
implicative(shock, that, both_pos). implicative(startle, that, both_pos).
implicative(stun, that, both_pos). implicative(surprise, that, both_pos).
implicative(thrill, that, both_pos). implicative(matter, that, both_pos).
implicative(angry, that, both_pos). implicative(ashamed, that, both_pos).
implicative(grateful, that, both_pos). implicative(thankful, that, both_pos).
implicative(furious, that, both_pos). implicative(delighted, that, both_pos).
implicative(relieved, that, both_pos). implicative(shocked, that, both_pos).
implicative(astonished, that, both_pos). implicative(lucky, that, both_pos).
implicative(fortunate, that, both_pos). implicative(unfortunate, that, both_pos).
implicative(odd, that, both_pos). implicative(strange, that, both_pos).
implicative(surprising, that, both_pos). implicative(amazing, that, both_pos).
implicative(tragic, that, both_pos). implicative(significant, that, both_pos).
implicative(remarkable, that, both_pos). implicative(regrettable, that, both_pos).
implicative(annoying, that, both_pos). implicative(embarrassing, that, both_pos).
implicative(wonderful, that, both_pos).
implicative(glad, to, both_pos). implicative(sorry, to, both_pos).
implicative(surprised, to, both_pos). implicative(amazed, to, both_pos).
implicative(astonished, to, both_pos). implicative(shocked, to, both_pos).
implicative(delighted, to, both_pos). implicative(relieved, to, both_pos).
implicative(disappointed, to, both_pos). implicative(thrilled, to, both_pos).
implicative(lucky, to, both_pos). implicative(fortunate, to, both_pos).
implicative(foolish, to, both_pos). implicative(stupid, to, both_pos).
implicative(wise, to, both_pos). implicative(rude, to, both_pos). implicative(kind, to, both_pos).
implicative(brave, to, both_pos). implicative(clever, to, both_pos).

implicative(find, that, pos_equal). implicative(observe, that, pos_equal).
implicative(note, that, pos_equal). implicative(confess, that, pos_equal).
implicative(clear, that, pos_equal). implicative(obvious, that, pos_equal).
implicative(evident, that, pos_equal).
implicative(feign, that, both_neg).
implicative(bully, to, pos_equal). implicative(deceive, to, pos_equal).
implicative(dupe, to, pos_equal). implicative(manipulate, to, pos_equal).
implicative(goad, to, pos_equal). implicative(inspire, to, pos_equal).
implicative(see, to, pos_equal). implicative(hear, to, pos_equal).
implicative(observe, to, pos_equal).
implicative(prevent, to, pos_inv).
implicative(spend, ing, pos_equal). implicative(practise, ing, pos_equal).
implicative(practice, ing, pos_equal).
implicative(skip, ing, pos_inv). implicative(shun, ing, pos_inv).

declare(noun_implicative(key(word), key(atom), atom), "the same, for a noun's complement").
noun_implicative(fact, that, both_pos). noun_implicative(realisation, that, both_pos).
noun_implicative(realization, that, both_pos). noun_implicative(discovery, that, both_pos).
noun_implicative(knowledge, that, both_pos). noun_implicative(revelation, that, both_pos).
noun_implicative(regret, that, both_pos).
noun_implicative(failure, to, pos_inv). noun_implicative(refusal, to, pos_inv).

declare(monotonicity(key(word), one_of([up, down, none])),
        "up: it still holds of a more general complement; down: of a more specific one").
monotonicity(want, up). monotonicity(wish, up). monotonicity(hope, up). monotonicity(need, up).
monotonicity(intend, up). monotonicity(plan, up). monotonicity(expect, up).
monotonicity(decide, up). monotonicity(promise, up). monotonicity(agree, up).
monotonicity(offer, up). monotonicity(try, up). monotonicity(attempt, up). monotonicity(seek, up).
monotonicity(aim, up). monotonicity(mean, up). monotonicity(choose, up). monotonicity(prefer, up).
monotonicity(desire, up). monotonicity(long, up). monotonicity(yearn, up). monotonicity(say, up).
monotonicity(think, up). monotonicity(believe, up). monotonicity(claim, up).
monotonicity(state, up). monotonicity(report, up). monotonicity(announce, up).
monotonicity(suppose, up). monotonicity(assume, up). monotonicity(suspect, up).
monotonicity(guess, up). monotonicity(imagine, up). monotonicity(feel, up). monotonicity(hear, up).
monotonicity(declare, up). monotonicity(assert, up). monotonicity(argue, up).
monotonicity(insist, up). monotonicity(maintain, up). monotonicity(suggest, up).
monotonicity(tell, up). monotonicity(ask, up). monotonicity(order, up). monotonicity(urge, up).
monotonicity(advise, up). monotonicity(encourage, up). monotonicity(allow, up).
monotonicity(permit, up). monotonicity(require, up). monotonicity(invite, up).
monotonicity(beg, up). monotonicity(teach, up). monotonicity(learn, up). monotonicity(know, up).
monotonicity(realize, up). monotonicity(realise, up). monotonicity(discover, up).
monotonicity(notice, up). monotonicity(remember, up). monotonicity(see, up). monotonicity(seem, up).
monotonicity(appear, up). monotonicity(tend, up). monotonicity(go, up). monotonicity(have, up).
monotonicity(use, up). monotonicity(afford, up). monotonicity(able, up). monotonicity(like, up).
monotonicity(love, up). monotonicity(let, up). monotonicity(enjoy, up). monotonicity(write, up).
monotonicity(add, up). monotonicity(note, up). monotonicity(explain, up). monotonicity(predict, up).
monotonicity(warn, up). monotonicity(estimate, up). monotonicity(allege, up).
monotonicity(indicate, up).
monotonicity(refuse, down). monotonicity(decline, down). monotonicity(deny, down).
monotonicity(doubt, down). monotonicity(forbid, down). monotonicity(prohibit, down).
monotonicity(ban, down). monotonicity(bar, down). monotonicity(unable, down).
monotonicity(unwilling, down). monotonicity(impossible, down). monotonicity(unlikely, down).
monotonicity(forget, none). monotonicity(hesitate, none). monotonicity(regret, none).
monotonicity(cease, none). monotonicity(stop, none). monotonicity(finish, up).

declare(class_monotonicity(key(atom), one_of([up, down])), "the default for a class").
class_monotonicity(both_equal, up). class_monotonicity(pos_equal, up).
class_monotonicity(neg_equal, up). class_monotonicity(both_inv, down).
class_monotonicity(pos_inv, down).
