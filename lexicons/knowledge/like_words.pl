% Words that writers put for one another in reports and reference works, though no dictionary calls
% them the same. Each is an assumption, used only between a premise and the hypothesis.
% Model-written.

declare(like_words(one_of([noun, verb, adj, adv]), list(word)),
        "any of these can be said for any other").
declare(like_verbs(list(atom), list(word)),
        "any of these can be said for any other, of an object of one of these kinds").
declare(vaguer_words(one_of([noun, verb, adj, adv]), list(word), list(word)),
        "any of the second words can be said for any of the first, but not the reverse").

kind_members(work, [publication, writing/communication, show/social_event, music, recording,
                    album, record/sound_recording, song, report, statement, software, video_game,
                    edition, version, data, result/statement, finding, figure/number, photograph,
                    book, film/show, novel, list, guideline, paper/medium, video]).
kind_members(institution, [organization, institution, school, museum, colony, town, city, village,
                           settlement, monastery, abbey, hospital, library, committee, club, team,
                           party/organization, business/enterprise, union/organization, group]).
kind_members(building, [structure/artifact, facility, way/artifact, monument, station]).
kind_members(topic, [abstract_entity, process/physical_entity]).
kind_members(technique, [method, technique, system, theory, device, machine, drug, compound,
                         software, game, process, design, technology, vaccine]).
kind_members(level, [magnitude, magnitude_relation, rate, price, cost, tax, income, amount, number,
                     level, risk, speed, temperature, pressure, production, demand, spending,
                     emission, capacity, wage, fee, profit, sale, budget]).
kind_members(credit, [award, prize, degree, license, approval, permission, recognition, support,
                      attention, praise, fame, diploma, doctorate, certificate, nomination]).
kind_members(finding, [effect, relation, phenomenon, process/physical_entity, role, behavior,
                       mechanism, data, pattern, impact, relationship, association, property]).
kind_members(sample, [sample, specimen, measurement, reading]).
kind_members(proposal, [proposal, plan, resolution, bill, law, budget, solution, amendment, motion,
                        recommendation, constitution]).
kind_members(exhibit, [collection, exhibition, exhibit, museum, archive, library, office]).

% Making and ending.
like_verbs([institution], [found, establish, form, set_up, create]).
like_verbs([work], [publish, release, issue, bring_out, put_out]).
like_verbs([building], [build, construct, erect, put_up]).
like_verbs([building], [demolish, tear_down, pull_down, knock_down, raze]).
like_verbs([building, artifact], [rebuild, reconstruct]).
like_verbs([building, artifact], [renovate, refurbish]).
like_verbs([institution], [dissolve, disband]).
like_verbs([institution], [close, shut, shut_down, close_down]).
like_verbs([institution, building], [run, operate, manage]).
like_verbs([work], [write, author, pen]).
like_verbs([topic, artifact], [complete, finish, finalize, finalise]).
like_verbs([topic], [stop, halt, discontinue, cease, terminate]).
like_verbs([topic], [begin, start, commence, initiate]).
like_verbs([topic], [cancel, call_off, scrap]).
like_verbs([topic], [postpone, defer, put_off, delay]).
like_verbs([topic], [conduct, carry_out, perform, undertake]).
like_verbs([topic], [organize, organise, arrange]).
like_verbs([technique], [devise, invent, develop]).
like_verbs([topic], [generate, produce, create]).
like_words(verb, [rename, redesignate, rechristen]).
like_words(verb, [merge, amalgamate]).
like_words(verb, [link, connect]).

% Changing.
like_verbs([level], [reduce, lower, decrease, cut, lessen]).
like_verbs([level], [increase, raise, boost]).
like_verbs([topic], [improve, enhance]).
like_verbs([topic], [mitigate, alleviate, ease, relieve]).
like_verbs([topic], [maintain, preserve, retain]).
like_verbs([topic], [control, regulate]).
like_verbs([topic], [limit, restrict]).
like_verbs([topic], [hinder, hamper, impede]).
like_verbs([topic], [affect, influence, impact]).
like_verbs([topic], [spread, transmit]).
like_words(verb, [expand, enlarge]).
like_words(verb, [alter, modify, change]).
like_words(verb, [convert, transform]).
like_words(verb, [replace, supersede, supplant]).
vaguer_words(verb, [relocate], [move]).

% Giving, getting and using.
like_verbs([topic, artifact, substance], [provide, supply, offer]).
like_verbs([credit], [receive, get, obtain, gain, earn]).
like_verbs([topic], [achieve, attain, reach]).
like_verbs([topic, artifact, substance], [use, utilize, utilise, employ]).
like_verbs([topic, artifact, substance], [collect, gather]).
like_verbs([topic, artifact, substance], [need, require]).
like_verbs([exhibit], [house, host, hold, accommodate]).
vaguer_words(verb, [select, choose], [pick]).
like_words(verb, [rent, lease]).
like_words(verb, [inhabit, populate]).
like_words(verb, [surround, encircle]).
like_words(verb, [border, bound]).
like_words(verb, [bury, inter]).
like_words(verb, [reside, live, dwell]).

% Studying, showing and judging.
like_verbs([topic], [examine, investigate, analyze, analyse, explore, research]).
like_verbs([finding], [study, examine, investigate, analyze, analyse]).
like_verbs([sample], [take, collect, obtain]).
like_verbs([topic], [assess, evaluate]).
like_verbs([topic], [show, exhibit, display, demonstrate]).
like_verbs([topic], [express, voice]).
like_verbs([topic], [stress, emphasize, emphasise, highlight, underline]).
like_verbs([proposal], [approve, accept, adopt]).
like_verbs([topic], [reject, dismiss]).
like_verbs([topic], [address, tackle]).
like_verbs([topic], [solve, resolve]).
like_words(verb, [depict, portray]).
like_words(verb, [broadcast, air]).
like_words(verb, [praise, applaud, commend, laud]).
like_words(verb, [condemn, denounce]).
like_words(verb, [supervise, oversee]).
vaguer_words(verb, [regard, deem], [consider, regard, view, deem]).
like_words(verb, [characterize, characterise, typify]).
like_words(verb, [promise, pledge, vow]).
like_words(verb, [predict, forecast]).
like_words(verb, [calculate, compute]).
like_words(verb, [confirm, verify]).
vaguer_words(verb, [back], [support]).
like_words(verb, [help, assist, aid]).
like_words(verb, [collaborate, cooperate]).
like_words(verb, [ban, prohibit, forbid]).
like_words(verb, [imprison, jail, incarcerate]).
vaguer_words(verb, [detect, identify], [find]).
vaguer_words(verb, [collaborate, cooperate], [work]).
vaguer_words(verb, [unveil], [reveal, present]).

% Things.
like_words(noun, [method, technique, procedure, approach]).
like_words(noun, [site, location]).
vaguer_words(noun, [region], [area]).
like_words(noun, [kind, type, sort]).
like_words(noun, [task, duty]).
vaguer_words(noun, [problem], [issue]).
like_words(noun, [aim, goal, objective, purpose]).
like_words(noun, [result, outcome]).
vaguer_words(noun, [finding], [result]).
like_words(noun, [effect, impact, influence]).
like_words(noun, [feature, characteristic, trait]).
like_words(noun, [benefit, advantage]).
like_words(noun, [drawback, disadvantage, downside]).
like_words(noun, [risk, danger, hazard]).
like_words(noun, [increase, rise]).
like_words(noun, [decrease, decline, reduction]).
vaguer_words(noun, [decrease, decline, reduction], [drop, fall]).
like_words(noun, [link, connection, association, relationship]).
like_words(noun, [border, boundary, frontier]).
like_words(noun, [movement, motion]).
like_words(noun, [support, backing]).
like_words(noun, [help, assistance, aid]).
vaguer_words(noun, [supervision], [oversight, direction]).
like_words(noun, [tribute, homage]).
like_words(noun, [loyalty, allegiance, fealty, faithfulness]).
like_words(noun, [dispute, quarrel, disagreement]).
like_words(noun, [agreement, deal, accord, pact]).
like_words(noun, [prize, award]).
like_words(noun, [contest, competition]).
like_words(noun, [exhibition, exhibit]).
like_words(noun, [investigation, inquiry, enquiry, probe]).
like_words(noun, [study, research]).
like_words(noun, [survey, poll]).
like_words(noun, [plan, scheme]).
like_words(noun, [rule, regulation]).
like_words(noun, [drug, medicine, medication]).
like_words(noun, [treatment, therapy]).
like_words(noun, [illness, disease, sickness]).
vaguer_words(noun, [factory], [plant]).
like_words(noun, [shop, store]).
like_words(noun, [country, nation]).
like_words(noun, [department, division]).
like_words(noun, [railway, railroad]).
vaguer_words(noun, [song], [track]).
like_words(noun, [start, beginning, outset]).
like_words(noun, [founding, foundation, establishment]).
like_words(noun, [victory, win, triumph]).
vaguer_words(noun, [defeat], [loss]).
like_words(noun, [salary, wage, pay]).
like_words(noun, [tradition, custom]).
vaguer_words(noun, [job], [post, position]).

% People.
like_words(noun, [author, writer]).
like_words(noun, [inhabitant, resident, dweller]).
like_words(noun, [leader, chief]).
vaguer_words(noun, [leader, chief], [head]).
like_words(noun, [employee, worker, staffer]).
like_words(noun, [customer, client]).
like_words(noun, [rival, competitor, opponent]).
like_words(noun, [supporter, backer]).
like_words(noun, [expert, specialist]).
vaguer_words(noun, [scientist], [researcher]).
like_words(noun, [lawmaker, legislator]).
like_words(noun, [attacker, assailant]).
vaguer_words(noun, [manufacturer], [maker, producer]).
like_words(noun, [delegate, representative]).
vaguer_words(noun, [component], [part, piece, element]).
vaguer_words(noun, [municipality, commune], [community]).
vaguer_words(noun, [site, location, venue], [place]).
vaguer_words(noun, [treaty, contract], [agreement, deal]).
vaguer_words(noun, [championship, tournament], [competition, event]).
vaguer_words(noun, [competition], [event]).
vaguer_words(noun, [spokesman, spokeswoman], [spokesperson, representative]).
vaguer_words(noun, [chairman, chairwoman], [chair, chairperson]).

% Qualities.
like_words(adj, [famous, 'well-known', renowned, noted, celebrated, famed]).
like_words(adj, [main, primary, principal, chief]).
like_words(adj, [important, significant]).
like_words(adj, [annual, yearly]).
like_words(adj, [previous, earlier, prior, preceding]).
like_words(adj, [subsequent, later]).
vaguer_words(adj, [current], [present]).
vaguer_words(adj, [final], [last]).
like_words(adj, [whole, entire, complete]).
like_words(adj, [various, diverse]).
like_words(adj, [common, widespread]).
like_words(adj, [serious, severe]).
like_words(adj, [rapid, fast, quick, swift]).
like_words(adj, [huge, enormous, vast, massive, immense]).
like_words(adj, [considerable, substantial]).
like_words(adj, [suitable, appropriate]).
like_words(adj, [precise, exact]).
like_words(adj, [cheap, inexpensive]).
like_words(adj, [wealthy, rich, affluent]).
like_words(adj, [native, indigenous]).
like_words(adj, [global, worldwide]).
like_words(adj, [scholarly, academic]).
vaguer_words(adj, [brief], [short]).
vaguer_words(adj, [various], [different]).
vaguer_words(adj, [famous, 'well-known', renowned, noted], [known]).
vaguer_words(adj, [major, key], [important]).
vaguer_words(adj, [neighbouring, neighboring, adjacent], [nearby]).
like_words(adv, [later, subsequently, afterwards, afterward]).
like_words(adv, [now, currently, presently, nowadays]).
like_words(adv, [originally, initially]).
like_words(adv, [previously, formerly, earlier]).
like_words(adv, [eventually, finally, ultimately]).
like_words(adv, [often, frequently, commonly]).
like_words(adv, [usually, normally, typically, generally]).
like_words(adv, [completely, entirely, fully, totally, wholly]).
like_words(adv, [significantly, considerably, substantially, markedly]).
like_words(adv, [officially, formally]).
like_words(adv, [annually, yearly]).
like_words(adv, [especially, particularly]).
like_words(adv, [seriously, severely, badly]).

declare(pronoun_of_person(key(word)), "it stands for someone, and never for a work or a body").
pronoun_of_person(i). pronoun_of_person(you). pronoun_of_person(he). pronoun_of_person(she).
pronoun_of_person(we).
