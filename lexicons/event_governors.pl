% What a word says of an event noun that depends on it: did the event happen?

declare(event_governor(key(word), key(one_of([subject, object, predicate, preposition])),
                       one_of([factive, actual, averted, open])),
        "an event so governed is taken for granted, happens, does not happen, or may or may not").

% The subject of any other verb or predicate in the past is actual.
event_governor(alarm, subject, factive). event_governor(amaze, subject, factive).
event_governor(amuse, subject, factive). event_governor(anger, subject, factive).
event_governor(annoy, subject, factive). event_governor(astonish, subject, factive).
event_governor(bother, subject, factive). event_governor(delight, subject, factive).
event_governor(disappoint, subject, factive). event_governor(disturb, subject, factive).
event_governor(embarrass, subject, factive). event_governor(frighten, subject, factive).
event_governor(horrify, subject, factive). event_governor(impress, subject, factive).
event_governor(irritate, subject, factive). event_governor(outrage, subject, factive).
event_governor(please, subject, factive). event_governor(puzzle, subject, factive).
event_governor(sadden, subject, factive). event_governor(shock, subject, factive).
event_governor(stun, subject, factive). event_governor(surprise, subject, factive).
event_governor(upset, subject, factive).
event_governor(appear, subject, open). event_governor(approach, subject, open).
event_governor(attract, subject, open). event_governor(await, subject, open).
event_governor(be, subject, open). event_governor(become, subject, open).
event_governor(begin, subject, open). event_governor(cease, subject, open).
event_governor(collapse, subject, open). event_governor(commence, subject, open).
event_governor(continue, subject, open). event_governor(depend, subject, open).
event_governor(draw, subject, open). event_governor(face, subject, open).
event_governor(fail, subject, open). event_governor(fall_through, subject, open).
event_governor(falter, subject, open). event_governor(founder, subject, open).
event_governor(halt, subject, open). event_governor(hang, subject, open).
event_governor(hinge, subject, open). event_governor(interest, subject, open).
event_governor(look, subject, open). event_governor(loom, subject, open).
event_governor(mean, subject, open). event_governor(need, subject, open).
event_governor(obsess, subject, open). event_governor(prove, subject, open).
event_governor(remain, subject, open). event_governor(require, subject, open).
event_governor(rest, subject, open). event_governor(resume, subject, open).
event_governor(seem, subject, open). event_governor(slow, subject, open).
event_governor(sound, subject, open). event_governor(stall, subject, open).
event_governor(start, subject, open). event_governor(stop, subject, open).
event_governor(tempt, subject, open). event_governor(threaten, subject, open).
event_governor(worry, subject, open).
event_governor(aim, predicate, open). event_governor(alternative, predicate, open).
event_governor(assured, predicate, open). event_governor(avoidable, predicate, open).
event_governor(certain, predicate, open). event_governor(conceivable, predicate, open).
event_governor(condition, predicate, open). event_governor(conditional, predicate, open).
event_governor(contingent, predicate, open). event_governor(critical, predicate, open).
event_governor(crucial, predicate, open). event_governor(desirable, predicate, open).
event_governor(difficult, predicate, open). event_governor(doubt, predicate, open).
event_governor(doubtful, predicate, open). event_governor(dream, predicate, open).
event_governor(due, predicate, open). event_governor(essential, predicate, open).
event_governor(fake, predicate, open). event_governor(false, predicate, open).
event_governor(fantasy, predicate, open). event_governor(feasible, predicate, open).
event_governor(fiction, predicate, open). event_governor(goal, predicate, open).
event_governor(hard, predicate, open). event_governor(hoax, predicate, open).
event_governor(hope, predicate, open). event_governor(hypothetical, predicate, open).
event_governor(idea, predicate, open). event_governor(illegal, predicate, open).
event_governor(illusion, predicate, open). event_governor(imaginary, predicate, open).
event_governor(imminent, predicate, open). event_governor(important, predicate, open).
event_governor(impossible, predicate, open). event_governor(impractical, predicate, open).
event_governor(improbable, predicate, open). event_governor(incomplete, predicate, open).
event_governor(inconceivable, predicate, open). event_governor(inevitable, predicate, open).
event_governor(intention, predicate, open). event_governor(issue, predicate, open).
event_governor(jeopardy, predicate, open). event_governor(legal, predicate, open).
event_governor(lie, predicate, open). event_governor(likely, predicate, open).
event_governor(mandatory, predicate, open). event_governor(myth, predicate, open).
event_governor(near, predicate, open). event_governor(necessary, predicate, open).
event_governor(objective, predicate, open). event_governor(obligatory, predicate, open).
event_governor(option, predicate, open). event_governor(optional, predicate, open).
event_governor(overdue, predicate, open). event_governor(pending, predicate, open).
event_governor(plan, predicate, open). event_governor(possibility, predicate, open).
event_governor(possible, predicate, open). event_governor(prerequisite, predicate, open).
event_governor(priority, predicate, open). event_governor(probable, predicate, open).
event_governor(prospect, predicate, open). event_governor(purpose, predicate, open).
event_governor(question, predicate, open). event_governor(requirement, predicate, open).
event_governor(risk, predicate, open). event_governor(risky, predicate, open).
event_governor(rumor, predicate, open). event_governor(rumour, predicate, open).
event_governor(subject, predicate, open). event_governor(target, predicate, open).
event_governor(threat, predicate, open). event_governor(topic, predicate, open).
event_governor(unacceptable, predicate, open). event_governor(unavoidable, predicate, open).
event_governor(uncertain, predicate, open). event_governor(unclear, predicate, open).
event_governor(underway, predicate, open). event_governor(unlikely, predicate, open).
event_governor(unnecessary, predicate, open). event_governor(unsuccessful, predicate, open).
event_governor(unthinkable, predicate, open). event_governor(urgent, predicate, open).
event_governor(vital, predicate, open).

% The object of any other verb is left open.
event_governor(applaud, object, factive). event_governor(avenge, object, factive).
event_governor(celebrate, object, factive). event_governor(commemorate, object, factive).
event_governor(lament, object, factive). event_governor(mourn, object, factive).
event_governor(notice, object, factive). event_governor(recall, object, factive).
event_governor(regret, object, factive). event_governor(remember, object, factive).
event_governor(resent, object, factive).
event_governor(accomplish, object, actual). event_governor(achieve, object, actual).
event_governor(attend, object, actual). event_governor(bring_about, object, actual).
event_governor(carry_out, object, actual). event_governor(cause, object, actual).
event_governor(complete, object, actual). event_governor(conduct, object, actual).
event_governor(confirm, object, actual). event_governor(film, object, actual).
event_governor(finalise, object, actual). event_governor(finalize, object, actual).
event_governor(finish, object, actual). event_governor(follow, object, actual).
event_governor(force, object, actual). event_governor(gain, object, actual).
event_governor(get, object, actual). event_governor(hear, object, actual).
event_governor(observe, object, actual). event_governor(obtain, object, actual).
event_governor(oversee, object, actual). event_governor(perform, object, actual).
event_governor(photograph, object, actual). event_governor(praise, object, actual).
event_governor(provoke, object, actual). event_governor(receive, object, actual).
event_governor(record, object, actual). event_governor(secure, object, actual).
event_governor(see, object, actual). event_governor(supervise, object, actual).
event_governor(survive, object, actual). event_governor(trigger, object, actual).
event_governor(watch, object, actual). event_governor(win, object, actual).
event_governor(witness, object, actual).
event_governor(avert, object, averted). event_governor(avoid, object, averted).
event_governor(block, object, averted). event_governor(foil, object, averted).
event_governor(forestall, object, averted). event_governor(preclude, object, averted).
event_governor(prevent, object, averted). event_governor(thwart, object, averted).

% So is the object of any other preposition.
event_governor(after, preposition, factive). event_governor(despite, preposition, factive).
event_governor(during, preposition, factive). event_governor(following, preposition, factive).
event_governor(since, preposition, factive).
event_governor(because_of, preposition, actual). event_governor(due_to, preposition, actual).
event_governor(thanks_to, preposition, actual). event_governor(until, preposition, actual).
event_governor(upon, preposition, actual).

declare(unreal_modifier(key(word)), "an event that it modifies need not happen").
unreal_modifier(apparent). unreal_modifier(eventual). unreal_modifier(fake). unreal_modifier(false).
unreal_modifier(forthcoming). unreal_modifier(future). unreal_modifier(hypothetical).
unreal_modifier(imaginary). unreal_modifier(imminent). unreal_modifier(impending).
unreal_modifier(inevitable). unreal_modifier(likely). unreal_modifier(mock). unreal_modifier(near).
unreal_modifier(partial). unreal_modifier(pending). unreal_modifier(possible).
unreal_modifier(potential). unreal_modifier(probable). unreal_modifier(prospective).
unreal_modifier(unsuccessful). unreal_modifier(upcoming). unreal_modifier(virtual).

declare(lasting_deed(key(word)), "who once does it keeps the name for good: a founder has founded").
lasting_deed(assassinate). lasting_deed(author). lasting_deed(build). lasting_deed(buy).
lasting_deed(compose). lasting_deed(conquer). lasting_deed(create). lasting_deed(design).
lasting_deed(destroy). lasting_deed(develop). lasting_deed(discover). lasting_deed(donate).
lasting_deed(establish). lasting_deed(find). lasting_deed(found). lasting_deed(invent).
lasting_deed(kidnap). lasting_deed(kill). lasting_deed(make). lasting_deed(murder).
lasting_deed(originate). lasting_deed(paint). lasting_deed(purchase). lasting_deed(receive).
lasting_deed(rescue). lasting_deed(save). lasting_deed(send). lasting_deed(steal).
lasting_deed(survive). lasting_deed(translate). lasting_deed(win). lasting_deed(write).
