% Common phrasal verbs and the plain verbs that they stand for. Most have several senses, so each
% fact names the kind of participant that picks one. Model-written.

phrasal_verb(hand, back). phrasal_verb(bring, back).
phrasal_verb(do, away). phrasal_verb(phase, out). phrasal_verb(throw, out).

kind_members(blaze, [fire/happening, blaze, flame, candle, cigarette]).
kind_members(explosive, [bomb, grenade, mine/explosive_device, firework, explosive, shell]).
kind_members(flyer, [aircraft, flight, plane, helicopter, rocket]).
kind_members(fiction, [story, excuse, tale, lie, name, alibi]).
kind_members(puzzle, [problem, puzzle, mystery, riddle, dispute, issue, answer, solution]).
kind_members(unrest, [war, fire/happening, riot, fight, fighting, violence, epidemic, clash,
                      rebellion, conflict]).
kind_members(affair, [act/event, complaint, allegation, claim, matter/concern, cause, incident,
                      accident, death, problem, issue, case]).
kind_members(approach, [offer, proposal, request, invitation, application, job, bid, plan, role]).
kind_members(youngster, [child, son, daughter, boy, girl, baby, orphan]).

% With the same participants, in either direction.
like_verbs([blaze], [put_out, extinguish]).
like_verbs([fiction], [make_up, invent, fabricate]).
like_verbs([puzzle], [sort_out, solve, resolve]).
like_verbs([puzzle], [figure_out, work_out, solve]).
like_verbs([goods, work], [hand_out, give_out, distribute]).
like_verbs([goods, work], [give_back, hand_back, return]).
like_verbs([goods, work], [throw_away, throw_out, discard]).
like_verbs([topic], [pay_back, repay]).
like_verbs([topic], [deal_with, handle]).
like_verbs([topic], [leave_out, omit]).
like_verbs([topic], [give_up, abandon]).
like_verbs([topic], [use_up, exhaust]).
like_verbs([topic], [speed_up, accelerate]).
like_verbs([topic], [step_up, intensify]).
like_verbs([topic], [draw_up, draft]).
like_verbs([topic], [put_forward, propose]).
like_verbs([topic], [rule_out, exclude]).
like_verbs([topic], [cover_up, conceal]).
like_verbs([topic], [play_down, downplay]).
like_verbs([work], [fill_in, fill_out, complete]).

% In one direction.
means(lay_off, arg1, party, [dismiss]).
means(bring_up, arg1, youngster, [raise, rear]).
means(bring_up, arg1, puzzle, [raise, mention]).
means(blow_up, arg1, building, [destroy]).
means(figure_out, arg1, puzzle, [find]).
means(set_off, arg1, explosive, [detonate]).
means(turn_down, arg1, approach, [reject, refuse, decline]).
means(take_off, subject, flyer, [depart, leave]).
means(touch_down, subject, flyer, [land]).
means(go_off, subject, explosive, [explode]).
means(blow_up, subject, explosive, [explode]).
means(break_out, subject, unrest, [begin, start, erupt]).
means(break_down, subject, vehicle, [fail]).
entails(look, investigate, [arg0-arg0, into-arg1, given(into, affair)]).
entails(look_into, investigate, [arg0-arg0, into-arg1]).
entails(come, find, [arg0-arg0, across-arg1, given(across, work)]).
entails(come_across, find, [arg0-arg0, across-arg1]).
entails(look_after, care, [arg0-subject, arg1-for]).
entails(get, recover, [arg0-subject, over-from, given(over, illness)]).
entails(talk, discuss, [arg0-arg0, about-arg1, given(about, topic)]).
entails(discuss, talk, [arg0-subject, arg1-about]).

convention("with a clause, the phrasal verb is the plain one", assumed,
           [where(member(_V-_W, [point_out-say, point_out-note, find_out-discover, find_out-learn,
                                 discover-find_out, learn-find_out, figure_out-realize,
                                 work_out-realize])),
            verb(_V):[e(1)], complement(that):[e(1)]],
           [verb(_W):[e(1)]]).
convention("to give up doing a thing is to stop", assumed,
           [verb(give_up):[e(1)], complement(ing):[e(1)], role(arg0):[e(1), x(1)],
            where(member(_V, [stop, quit]))],
           [verb(_V):[e(1)], role(arg1):[e(1), x(1)]]).
convention("with no object, the phrasal verb is the plain one", assumed,
           [where(member(_V-_W, [show_up-arrive, turn_up-arrive, show_up-come, set_out-leave,
                                 set_off-leave, pass_out-faint, own_up-confess])),
            verb(_V):[e(1)], role(intransitive):[e(1)], role(arg0):[e(1), x(1)]],
           [verb(_W):[e(1)]]).
convention("with no object, the phrasal verb and its preposition are the plain verb", assumed,
           [where(member(_V/_P-_W, [put_up/with-tolerate, come_up/with-devise, do_away/with-abolish,
                                    cut_back/on-reduce, cut_down/on-reduce])),
            verb(_V):[e(1)], role(intransitive):[e(1)], role(arg0):[e(1), x(1)],
            prep(_P):[e(1), x(2)], kind(topic):[x(2)], tense(_T):[e(1)]],
           [verb(_W):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)], tense(_T):[e(2)]]).

object_use(show_up, needed). object_use(turn_up, needed). object_use(pass_out, needed).
object_use(set_out, needed). object_use(set_off, needed). object_use(own_up, needed).
opposite_outcomes([approve, accept, grant], [turn_down]).
other_sense(pass_out, arg1). other_sense(show_up, arg1). other_sense(turn_up, arg1).
