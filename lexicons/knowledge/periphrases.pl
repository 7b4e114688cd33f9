% Longer ways to say what one verb says. generated/periphrases.pl and generated/verb_links.pl have
% those that FrameNet, NomBank and VerbNet attest.

declare(periphrasis(key(word), word, word, one_of([arg0, arg1]), list(word), atom),
        "noun, light verb and plain verb; the subject's role; what marks the object; the source").
periphrasis(appeal, file, appeal, arg0, [], written).
periphrasis(appeal, lodge, appeal, arg0, [], written).
periphrasis(application, submit, apply, arg0, [], written).
periphrasis(ban, place, ban, arg0, [on], written).
periphrasis(complaint, file, complain, arg0, [], written).
periphrasis(complaint, lodge, complain, arg0, [], written).
periphrasis(control, have, control, arg0, [of, over], written).
periphrasis(criticism, receive, criticize, arg1, [], written).
periphrasis(damage, cause, damage, arg0, [to], written).
periphrasis(defeat, suffer, defeat, arg1, [], written).
periphrasis(effect, have, affect, arg0, [on], written).
periphrasis(end, put, end, arg0, [to], written).
periphrasis(examination, undergo, examine, arg1, [], written).
periphrasis(fear, have, fear, arg0, [of], written).
periphrasis(funding, provide, fund, arg0, [for, to], written).
periphrasis(funding, receive, fund, arg1, [], written).
periphrasis(harm, cause, harm, arg0, [to], written).
periphrasis(harm, do, harm, arg0, [to], written).
periphrasis(impact, have, affect, arg0, [on], written).
periphrasis(impact, have, impact, arg0, [on], written).
periphrasis(influence, have, influence, arg0, [on], written).
periphrasis(injury, suffer, injure, arg1, [], written).
periphrasis(injury, sustain, injure, arg1, [], written).
periphrasis(inquiry, launch, investigate, arg0, [into], written).
periphrasis(investigation, carry_out, investigate, arg0, [into, of], written).
periphrasis(investigation, conduct, investigate, arg0, [into, of], written).
periphrasis(investigation, launch, investigate, arg0, [into, of], written).
periphrasis(investigation, open, investigate, arg0, [into, of], written).
periphrasis(invitation, receive, invite, arg1, [], written).
periphrasis(knowledge, have, know, arg0, [of], written).
periphrasis(limit, impose, limit, arg0, [on], written).
periphrasis(limit, place, limit, arg0, [on], written).
periphrasis(love, have, love, arg0, [for], written).
periphrasis(meeting, have, meet, arg0, [], written).
periphrasis(meeting, hold, meet, arg0, [], written).
periphrasis(need, have, need, arg0, [of, for], written).
periphrasis(payment, receive, pay, arg1, [], written).
periphrasis(promotion, receive, promote, arg1, [], written).
periphrasis(reduction, cause, reduce, arg0, [in], written).
periphrasis(repair, undergo, repair, arg1, [], written).
periphrasis(respect, have, respect, arg0, [for], written).
periphrasis(restriction, impose, restrict, arg0, [on], written).
periphrasis(stop, put, stop, arg0, [to], written).
periphrasis(support, give, support, arg0, [to, for], written).
periphrasis(support, provide, support, arg0, [to, for], written).
periphrasis(support, receive, support, arg1, [], written).
periphrasis(test, undergo, test, arg1, [], written).
periphrasis(threat, pose, threaten, arg0, [to], written).
periphrasis(treatment, undergo, treat, arg1, [], written).
periphrasis(visit, make, visit, arg0, [to], written).
periphrasis(visit, pay, visit, arg0, [to], written).
assumption(periphrasis, "'~w' with '~w' is said for '~w'").

declare(verb_of_possessor(word, word), "the verb and the preposition in a possessive's meaning").
verb_of_possessor(have, of).

declare(doer_marker(key(word)), "marks the doer of what one receives or undergoes").
doer_marker(by). doer_marker(from).

declare(verbal_adjective(key(word), word, word, term),
        "to be this, with this preposition, is to do the verb, with the object so marked").
verbal_adjective(afraid, of, fear, role(arg1)).
verbal_adjective(applicable, to, apply, prep(to)).
verbal_adjective(appreciative, of, appreciate, role(arg1)).
verbal_adjective(beneficial, to, benefit, role(arg1)).
verbal_adjective(critical, of, criticize, role(arg1)).
verbal_adjective(dependent, on, depend, prep(on)).
verbal_adjective(different, from, differ, prep(from)).
verbal_adjective(distrustful, of, distrust, role(arg1)).
verbal_adjective(envious, of, envy, role(arg1)).
verbal_adjective(equal, to, equal, role(arg1)).
verbal_adjective(fearful, of, fear, role(arg1)).
verbal_adjective(fond, of, like, role(arg1)).
verbal_adjective(harmful, to, harm, role(arg1)).
verbal_adjective(indicative, of, indicate, role(arg1)).
verbal_adjective(reliant, on, rely, prep(on)).
verbal_adjective(resentful, of, resent, role(arg1)).
verbal_adjective(resistant, to, resist, role(arg1)).
verbal_adjective(respectful, of, respect, role(arg1)).
verbal_adjective(similar, to, resemble, role(arg1)).
verbal_adjective(supportive, of, support, role(arg1)).

convention("an adjective says what its verb does", assumed,
           [governed(_A, _P):[x(1), x(2)], where(verbal_adjective(_A, _P, _V, _Place)), time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(1)], _Place:[e(1), x(2)], tense(_T):[e(1)]]).
convention("a verb says what its adjective does", assumed,
           [wanted(governed(_A, _P)), where(verbal_adjective(_A, _P, _V, _Place)),
            where(member(_V, [depend, rely, differ, envy, fear, distrust, resent, resemble])),
            verb(_V):[e(1)], role(arg0):[e(1), x(1)], _Place:[e(1), x(2)], time(_T),
            tense(_T):[e(1)]],
           [governed(_A, _P):[x(1), x(2)], adj(_A):[x(1)]]).

fact_wording(alternation(_A), "~w takes its participants in either order", [quoted(_A)]).
fact_wording(transfer(_A, _B, _), "~w implies ~w", [quoted(_A), quoted(_B)]).
fact_wording(spelling_variant(_A, _, _B), "~w and ~w are one word", [quoted(_A), quoted(_B)]).

entails(make_use, use, [arg0-arg0, of-arg1]).
entails(undergo, have, [arg0-arg0, arg1-arg1]).
entails(star, star, [arg0-(in), arg1-arg0, given(arg1, person)]).
entails(star, star, [arg0-arg1, (in)-arg0, given((in), show)]).

convention("who went to a place reached it", assumed,
           [where(member(_V-_P, [go-to, come-to, travel-to, return-to, move-to, arrive-(in),
                                 arrive-at, sail-into, get-to])),
            verb(_V):[e(1)], role(arg0):[e(1), x(1)], name(_N), prep(_P):[e(1), name(_N)],
            tense(past):[e(1)]],
           [verb(reach):[e(1)], role(arg1):[e(1), name(_N)]]).
convention("a person of a town lives there", assumed,
           [where(member(_V, [live, reside])), name(_B), name(_C),
            prep(known_as_of):[name(_B), name(_C)], noun(person):[name(_B)],
            noun(place):[name(_C)], where(not(country(_C)))],
           [verb(_V):[e(1)], role(arg0):[e(1), name(_B)], prep(in):[e(1), name(_C)],
            role(intransitive):[e(1)], tense(present):[e(1)]]).
convention("a place has what it is home to", always,
           [noun(home):[x(1)], prep(to):[x(1), x(2)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).
convention("what a place is home to is in it", always,
           [noun(home):[x(1)], prep(to):[x(1), x(2)]],
           [prep(in):[x(2), x(1)]]).
convention("who speaks or acts for someone is theirs", assumed,
           [where(member(_N, [agent, attorney, coach, counsel, lawyer, representative, solicitor,
                              spokesman, spokesperson, spokeswoman])),
            noun(_N):[x(1)], prep(for):[x(1), x(2)]],
           [prep(of):[x(1), x(2)], noun(_N):[x(1), x(2)]]).
