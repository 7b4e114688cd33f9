% Verbs whose sense is told by what they are said of: to cut a price is to reduce it, but to cut
% bread is not. Model-written.

declare(means(word, atom, atom, list(word)),
        "with a participant of this kind in this place, the verb implies each of these").
declare(name_may_be(atom, one_of([any, personal, impersonal])),
        "such a name in a participant's place is taken to be of this kind").
declare(opposed(word, word), "nobody now stands in both ways to one thing").
declare(other_sense(word, atom),
        "with a participant in this place, the verb is not related to any other").

% To move to a town is to settle there, and who flies a kite goes nowhere.
other_sense(move, to). other_sense(fix, to). other_sense(fix, on). other_sense(strike, as).
other_sense(fly, arg1). other_sense(sail, arg1).

kind_members(amount, [price/value, price/cost, cost, rate, tax, income, profit/income, wage, salary,
                      revenue, sale, turnover, debt, deficit, budget, spending, inflation,
                      unemployment, temperature, pressure, speed, number, amount, level, risk,
                      demand, output, production, consumption, population, emission, fee, fare,
                      rent, export, import, share/capital, stock/capital]).
kind_members(party, [person, people, organization/social_group]).
kind_members(business, [enterprise/organization, company, shop, restaurant, hotel, factory]).
kind_members(goods, [artifact, food/substance, food/solid, substance/matter]).
kind_members(contest, [contest/social_event, final/match, match/contest, game/contest, election,
                       race/contest, tournament]).
kind_members(reward, [award/symbol, prize, medal, trophy, scholarship, money]).
kind_members(measure, [law, bill/legal_document, legislation, resolution, amendment, budget]).
kind_members(illness, [ill_health, disorder/physical_condition, symptom, infection]).
kind_members(gathering, [meeting, social_event, conference, lecture, wedding, funeral, concert]).
kind_members(booking, [room, (table)/furniture, seat, ticket, flight, hotel]).
kind_members(side, [team, club/association, political_party, opponent, rival, champion]).
kind_members(destination, [location, structure/artifact, facility/artifact, geological_formation,
                           body_of_water, land/object, country/group, educational_institution]).
name_may_be(party, any). name_may_be(business, impersonal). name_may_be(side, impersonal).
name_may_be(destination, any). name_may_be(person, personal).

% Amounts.
means(rise, subject, amount, [increase, rise, go_up]).
means(climb, subject, amount, [increase, rise, go_up]).
means(grow, subject, amount, [increase, rise, go_up]).
means(jump, subject, amount, [increase, rise, go_up]).
means(soar, subject, amount, [increase, rise, go_up]).
means(surge, subject, amount, [increase, rise, go_up]).
means(go_up, subject, amount, [increase, rise, go_up]).
means(increase, subject, amount, [rise, go_up]).
means(fall, subject, amount, [decrease, fall, drop, decline, go_down]).
means(drop, subject, amount, [decrease, fall, drop, decline, go_down]).
means(decline, subject, amount, [decrease, fall, drop, decline, go_down]).
means(sink, subject, amount, [decrease, fall, drop, decline, go_down]).
means(plunge, subject, amount, [decrease, fall, drop, decline, go_down]).
means(plummet, subject, amount, [decrease, fall, drop, decline, go_down]).
means(slump, subject, amount, [decrease, fall, drop, decline, go_down]).
means(tumble, subject, amount, [decrease, fall, drop, decline, go_down]).
means(shrink, subject, amount, [decrease, fall, drop, decline, go_down]).
means(go_down, subject, amount, [decrease, fall, drop, decline, go_down]).
means(decrease, subject, amount, [decrease, fall, drop, decline, go_down]).
means(raise, arg1, amount, [increase, raise]).
means(boost, arg1, amount, [increase, raise]).
means(hike, arg1, amount, [increase, raise]).
means(lift, arg1, amount, [increase, raise]).
means(increase, arg1, amount, [raise]).
means(cut, arg1, amount, [reduce, lower, cut, decrease]).
means(slash, arg1, amount, [reduce, lower, cut, decrease]).
means(lower, arg1, amount, [reduce, lower, cut, decrease]).
means(reduce, arg1, amount, [reduce, lower, cut, decrease]).
entails(raise, rise, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(raise, increase, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(boost, rise, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(cut, fall, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(slash, fall, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(lower, fall, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(reduce, fall, [given(arg1, amount), arg1-subject, by-by, to-to]).
entails(raise, rise, [given(arg1, artifact), arg1-subject]).
entails(raise, rise, [given(arg1, body_part), arg1-subject]).

% Work and business.
means(fire, arg1, party, [sack, dismiss]).
means(sack, arg1, person, [fire, dismiss]).
means(hire, arg1, person, [employ]).
means(take_over, arg1, business, [acquire]).
means(found, arg1, business, [found, establish, set_up, start, create]).
means(establish, arg1, business, [found, establish, set_up, start, create]).
means(set_up, arg1, business, [found, establish, set_up, start, create]).
means(run, arg1, business, [run, manage]).
means(manage, arg1, business, [run, manage]).
means(produce, arg1, goods, [make]).
means(book, arg1, booking, [book, reserve]).
means(reserve, arg1, booking, [book, reserve]).
means(pass, arg1, measure, [approve, adopt]).
means(back, arg1, measure, [support]).
entails(employ, work, [given(arg1, party), arg0-for, arg1-subject, as-as]).
entails(work, employ, [given(subject, party), given(for, party), for-arg0, subject-arg1, as-as]).
entails(own, belong, [arg0-to, arg0-arg1, arg1-subject]).
entails(belong, own, [given(subject, goods), to-arg0, arg1-arg0, subject-arg1]).
entails(belong, own, [given(to, person), to-arg0, arg1-arg0, subject-arg1]).

% Things and people.
means(find, arg1, goods, [discover]).
entails(drown, die, [given(arg1, party), arg1-subject]).
means(rescue, arg1, anything, [save]).
means(persuade, arg1, party, [make]).
means(fix, arg1, artifact, [repair, mend]).
means(execute, arg1, party, [kill]).
means(strike, arg1, party, [hit]).
means(win, arg1, reward, [receive, get]).
means(end, subject, event, [finish]).
means(strike, arg1, place, [hit]).
means(strike, arg1, artifact, [hit]).
means(beat, arg1, side, [defeat]).
entails(execute, die, [given(arg1, party), arg1-subject]).
entails(beat, lose, [given(arg1, side), arg0-to, arg1-subject]).
entails(beat, win, [given(arg1, side), arg0-subject, arg1-against]).
entails(lose, beat, [given(to, party), without(arg1), to-arg0, subject-arg1]).
entails(lose, defeat, [given(to, party), without(arg1), to-arg0, subject-arg1]).
entails(win, take_part, [given(arg1, contest), arg0-subject, arg1-in]).
entails(win, compete, [given(arg1, contest), arg0-subject, arg1-in]).
entails(lose, take_part, [given(arg1, contest), arg0-subject, arg1-in]).
entails(lose, compete, [given(arg1, contest), arg0-subject, arg1-in]).
entails(attend, go, [given(arg1, gathering), arg0-subject, arg1-to]).
entails(suffer, have, [given(from, illness), subject-arg0, from-arg1]).
entails(cure, recover, [given(arg1, party), arg1-subject, of-from]).
entails(succeed, precede, [given(arg1, party), arg0-arg1, arg1-arg0]).
entails(board, get, [given(arg1, vehicle), arg0-subject, arg1-on]).

% Whoever is given a thing receives it; whoever is sent or offered one may not.
entails(give, receive, [arg0-from, arg1-arg1, arg2-arg0, to-arg0]).
entails(hand, receive, [arg0-from, arg1-arg1, arg2-arg0, to-arg0]).
entails(donate, receive, [arg0-from, arg1-arg1, arg2-arg0, to-arg0]).
entails(grant, receive, [arg0-from, arg1-arg1, arg2-arg0, to-arg0]).

% An object of one verb is a phrase of another.
entails(reach, arrive, [given(arg1, destination), arg0-subject, arg1-at, arg1-in]).
entails(visit, go, [given(arg1, destination), arg0-subject, arg1-to]).
entails(enter, go, [given(arg1, destination), arg0-subject, arg1-into]).
entails(enter, go, [given(arg1, vehicle), arg0-subject, arg1-into]).
entails(ask, request, [given(for, anything), arg0-arg0, for-arg1]).
entails(reply, answer, [given(to, anything), arg0-arg0, to-arg1]).
entails(talk, mention, [given(about, anything), arg0-arg0, about-arg1]).
entails(wait, await, [given(for, anything), arg0-arg0, for-arg1]).
entails(arrive, reach, [given(in, destination), arg0-arg0, in-arg1]).
entails(arrive, reach, [given(at, destination), arg0-arg0, at-arg1]).
entails(depart, leave, [given(from, destination), arg0-subject, from-arg1]).
entails(flee, leave, [given(arg1, destination), arg0-subject, arg1-arg1]).
entails(drive, go, [given(arg2, destination), arg0-subject, arg2-to]).
entails(drive, travel, [given(arg2, destination), arg0-subject, arg2-to]).
entails(search, seek, [given(for, anything), arg0-arg0, for-arg1]).
entails(request, ask, [given(arg1, anything), arg0-subject, arg1-for]).
entails(discuss, talk, [given(arg1, anything), arg0-subject, arg1-about]).
entails(await, wait, [given(arg1, anything), arg0-subject, arg1-for]).
entails(seek, look, [given(arg1, anything), arg0-subject, arg1-for]).
entails(fund, pay, [given(arg1, anything), arg0-subject, arg1-for]).
entails(finance, pay, [given(arg1, anything), arg0-subject, arg1-for]).
entails(search, look, [given(for, anything), arg0-subject, for-for]).

% Attitudes.
opposed(love, hate). opposed(love, dislike). opposed(like, hate). opposed(like, dislike).
opposed(adore, hate). opposed(enjoy, hate). opposed(support, oppose). opposed(trust, distrust).
opposed(trust, mistrust). opposed(admire, despise). opposed(respect, despise).
