% How reference works and summaries shorten a description. conventions.pl gives the form.

% A participle left out: a bridge designed by Ann is a bridge by Ann.

declare(verb_of_authorship(key(word)), "what someone treats so is a work by them").
verb_of_authorship(arrange). verb_of_authorship(author). verb_of_authorship(build).
verb_of_authorship(carve). verb_of_authorship(compose). verb_of_authorship(create).
verb_of_authorship(design). verb_of_authorship(direct). verb_of_authorship(draw).
verb_of_authorship(record).
verb_of_authorship(sculpt). verb_of_authorship(write).
convention("a work is by its maker", assumed,
           [verb(_V):[e(1)], where(verb_of_authorship(_V)), role(arg0):[e(1), x(2)],
            role(arg1):[e(1), x(1)], kind(creation):[x(1)], tense(past):[e(1)]],
           [prep(by):[x(1), x(2)]]).
convention("a picture or a film is by its maker", assumed,
           [where(member(_V, [paint, make])), verb(_V):[e(1)], role(arg0):[e(1), x(2)],
            role(arg1):[e(1), x(1)], kind(artwork):[x(1)], tense(past):[e(1)]],
           [prep(by):[x(1), x(2)]]).
kind_members(artwork, [art/creation, portrait, picture, mural, fresco, film/show]).
kind_members(creation, [artifact, communication]).

declare(verb_of_source(key(word)), "what is so treated from a source is from that source").
verb_of_source(borrow). verb_of_source(bring). verb_of_source(collect). verb_of_source(derive).
verb_of_source(draw). verb_of_source(extract). verb_of_source(gather). verb_of_source(harvest).
verb_of_source(import). verb_of_source(isolate). verb_of_source(obtain). verb_of_source(receive).
verb_of_source(recruit). verb_of_source(send). verb_of_source(source).
convention("a thing is from where it was got", assumed,
           [verb(_V):[e(1)], where(verb_of_source(_V)), role(arg1):[e(1), x(1)],
            prep(from):[e(1), x(2)]],
           [prep(from):[x(1), x(2)]]).
convention("a building is where it was built", assumed,
           [where(member(_V, [build, construct, erect])), verb(_V):[e(1)], tense(past):[e(1)],
            role(arg1):[e(1), x(1)], kind(site):[x(1)], where(member(_P, [in, at, on, near])),
            name(_N), prep(_P):[e(1), name(_N)],
            unsaid([verb(move), verb(relocate), verb(transport), verb(ship), verb(dismantle),
                    verb(demolish), verb(destroy), verb(raze)])],
           [prep(_P):[x(1), name(_N)]]).
convention("a thing is for what it is meant for", assumed,
           [where(member(_V, [design, intend, reserve])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            prep(for):[e(1), x(2)]],
           [prep(for):[x(1), x(2)]]).
convention("a thing is with what it comes with", assumed,
           [where(member(_V, [equip, fit, furnish])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            prep(with):[e(1), x(2)], where(member(_W, [have, feature, include])), time(_T),
            tense(_T):[e(1)]],
           [verb(_W):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)], tense(_T):[e(2)]]).
convention("a product has what it comes with", assumed,
           [verb(come):[e(1)], role(arg0):[e(1), x(1)], kind(artifact):[x(1)],
            prep(with):[e(1), x(2)], where(member(_W, [have, feature, include])),
            tense(present):[e(1)]],
           [verb(_W):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)],
            tense(present):[e(2)]]).
convention("a work is about the story that it tells", assumed,
           [verb(tell):[e(1)], role(arg0):[e(1), x(1)], kind(work):[x(1)], role(arg1):[e(1), x(2)],
            noun(story):[x(2)], prep(of):[x(2), x(3)]],
           [prep(about):[x(1), x(3)]]).
convention("a work is about what it deals with", assumed,
           [where(member(_V, [describe, depict, chronicle, concern, discuss])),
            verb(_V):[e(1)], role(arg0):[e(1), x(1)], kind(work):[x(1)], role(arg1):[e(1), x(2)],
            tense(present):[e(1)]],
           [prep(about):[x(1), x(2)]]).

% Dates that describe: the 1984 film, the 1998 final.

convention("a work has the date at which it came out", assumed,
           [where(member(_V, [release, publish, issue, write, paint, make, compose, premiere])),
            verb(_V):[e(1)], role(arg1):[e(1), x(1)], when(during):[e(1), x(2)],
            kind(work):[x(1)]],
           [when(during):[x(1), x(2)]]).
convention("a contest is won or lost at its date", assumed,
           [where(member(_V, [win, lose, contest, host, attend])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], when(during):[x(1), x(2)], kind(fixture):[x(1)],
            tense(past):[e(1)]],
           [when(during):[e(1), x(2)]]).
convention("a contest has the date at which it was won or lost", assumed,
           [where(member(_V, [win, lose, contest, host, attend, hold])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], when(during):[e(1), x(2)], kind(fixture):[x(1)]],
           [when(during):[x(1), x(2)]]).
kind_members(fixture, [contest/social_event, election/vote, championship, final, festival,
                       conference, referendum, battle/military_action, meeting/gathering]).

% Events.

kind_members(occasion, [social_event, election/vote, meeting/gathering, ceremony, festival,
                        conference, referendum, exhibition, trial, hearing, funeral, wedding,
                        championship, protest, summit]).
entails(hold, take_place, [arg1-subject, given(arg1, occasion)]).
entails(hold, occur, [arg1-subject, given(arg1, occasion)]).
entails(hold, happen, [arg1-subject, given(arg1, occasion)]).
entails(fight, take_place, [arg1-subject, given(arg1, fixture)]).
entails(stage, take_place, [arg1-subject, given(arg1, occasion)]).
convention("a place that opens or closes is opened or closed", assumed,
           [where(member(_V, [open, close, reopen])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            when(during):[e(1), x(3)], kind(premises):[x(1)]],
           [role(arg0):[e(1), x(2)]]).
kind_members(premises, [organization, building, facility, establishment/structure, museum, library,
                        station, way/artifact, bridge, park]).
convention("to go over a thing in crossing is to cross it", assumed,
           [verb(cross):[e(1)], prep(over):[e(1), x(1)]],
           [role(arg1):[e(1), x(1)]]).
convention("a thing is named for what it is named after, and the reverse", assumed,
           [verb(name):[e(1)], where(member(_P-_Q, [after-for, for-after])),
            prep(_P):[e(1), x(1)], kind(person):[x(1)]],
           [prep(_Q):[e(1), x(1)]]).
convention("what is made from a material is made of it, and the reverse", assumed,
           [where(member(_V, [make, build, construct])), verb(_V):[e(1)], kind(substance):[x(1)],
            where(member(_P-_Q, [from-of, of-from, out_of-of, out_of-from])),
            prep(_P):[e(1), x(1)], kind(artifact):[x(2)], role(arg1):[e(1), x(2)]],
           [prep(_Q):[e(1), x(1)]]).
convention("a whole is made up of what it consists of", assumed,
           [verb(consist):[e(1)], role(arg0):[e(1), x(1)], prep(of):[e(1), x(2)],
            where(member(_V, [compose, make_up, comprise])),
            where(member(_T, [past, present])), tense(_T):[e(1)]],
           [verb(_V):[e(2)], role(arg0):[e(2), x(3)], role(arg1):[e(2), x(1)],
            prep(of):[e(2), x(2)], tense(_T):[e(2)]]).
convention("a whole consists of what it is made up of", assumed,
           [where(member(_V, [compose, make_up, comprise])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], prep(of):[e(1), x(2)],
            where(member(_T, [past, present])), tense(_T):[e(1)]],
           [verb(consist):[e(2)], role(arg0):[e(2), x(1)], role(intransitive):[e(2)],
            prep(of):[e(2), x(2)], tense(_T):[e(2)]]).
convention("a whole includes what it is made up of", assumed,
           [where(member(_V, [compose, make_up, comprise])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], prep(of):[e(1), x(2)],
            where(member(_W, [include, contain, have])), time(_T), tense(_T):[e(1)]],
           [verb(_W):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)], tense(_T):[e(2)]]).
convention("to work together with someone is to collaborate", assumed,
           [verb(work):[e(1)], prep(together_with):[e(1), x(1)],
            where(member(_V, [collaborate, cooperate]))],
           [verb(_V):[e(1)]]).

% Places.

convention("an event at a named place is in what holds the place", assumed,
           [name(_N), prep(at):[e(1), name(_N)], name(_C), where(place_name(_C)),
            prep(in):[name(_N), name(_C)], verb(_V):[e(1)], where(verb_of_site(_V))],
           [prep(in):[e(1), name(_C)]]).
convention("a body is based where its headquarters are", assumed,
           [noun(headquarters):[x(2)], prep(of):[x(2), x(1)], prep(in):[x(2), x(3)],
            where(member(_V, [base, headquarter])), time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(4)], role(arg1):[e(1), x(1)],
            prep(in):[e(1), x(3)], tense(_T):[e(1)]]).
convention("a body has its headquarters where it is based", assumed,
           [where(member(_V, [base, headquarter])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            prep(in):[e(1), x(3)], time(_T), tense(_T):[e(1)]],
           [noun(headquarters):[x(2)], prep(of):[x(2), x(1)], prep(in):[x(2), x(3)]]).
convention("a firm is headquartered where it is based", assumed,
           [verb(base):[e(1)], role(arg1):[e(1), x(1)], kind(organisation):[x(1)],
            name(_N), prep(in):[e(1), name(_N)]],
           [verb(headquarter):[e(1)]]).
convention("a country's town or region is in it", assumed,
           [name(_C), adj(_W):[x(1)], where(demonym(_W, _C)), noun(_N):[x(1)],
            where(place_part(_N)), where(member(_P, [in, of]))],
           [prep(_P):[x(1), name(_C)]]).
convention("a country's artist or athlete has its adjective", assumed,
           [name(_C), where(country(_C)), where(demonym(_W, _C)), verb(have):[e(1)],
            role(arg0):[e(1), name(_C)], role(arg1):[e(1), x(1)], kind(talent):[x(1)]],
           [adj(_W):[x(1)]]).
kind_members(talent, [artist, writer/communicator, performer, athlete, scientist]).
declare(student_of(key(word)), "a nationality before it may be its subject: a Russian expert").
student_of(expert). student_of(historian). student_of(instructor). student_of(interpreter).
student_of(learner). student_of(professor). student_of(scholar). student_of(speaker).
student_of(specialist). student_of(student). student_of(teacher). student_of(translator).
student_of(tutor).
convention("someone with a country's adjective is from it", assumed,
           [name(_C), adj(_W):[x(1)], where(demonym(_W, _C)), noun(_N):[x(1)],
            where(noun_kind(_N, person)), where(not(student_of(_N))),
            where(not(general_class(_N)))],
           [prep(from):[x(1), name(_C)]]).
convention("a feature in a named place is one of that place", assumed,
           [name(_C), where(place_name(_C)), prep(in):[x(1), name(_C)], noun(_N):[x(1)],
            where(local_feature(_N))],
           [prep(of):[x(1), name(_C)]]).
convention("a feature of a named place is in it", assumed,
           [name(_C), where(place_name(_C)), prep(of):[x(1), name(_C)], noun(_N):[x(1)],
            where(local_feature(_N))],
           [prep(in):[x(1), name(_C)]]).
declare(local_feature(key(word)), "one in a place and one of that place are the same").
local_feature(area). local_feature(beach). local_feature(borough). local_feature(commune).
local_feature(county). local_feature(desert). local_feature(district). local_feature(forest).
local_feature(hill). local_feature(lake). local_feature(mountain). local_feature(municipality).
local_feature(neighborhood). local_feature(neighbourhood). local_feature(parish).
local_feature(province). local_feature(region). local_feature(river). local_feature(street).
local_feature(town). local_feature(township). local_feature(valley). local_feature(village).
convention("someone from a place is of it", assumed,
           [name(_C), where(place_name(_C)), name(_B), prep(from):[name(_B), name(_C)]],
           [prep(of):[name(_B), name(_C)]]).

% Prepositions that a noun takes with no difference.

declare(like_prepositions(key(word), list(word)), "after the noun, each can be said for another").
like_prepositions(advocate, [of, for]). like_prepositions(article, [on, about]).
like_prepositions(book, [on, about]). like_prepositions(candidate, [of, for]).
like_prepositions(cause, [of, for]). like_prepositions(coach, [of, for]).
like_prepositions(cure, [of, for]). like_prepositions(data, [on, about]).
like_prepositions(debate, [on, about, over]). like_prepositions(discussion, [on, about, of]).
like_prepositions(dispute, [about, over]). like_prepositions(documentary, [on, about]).
like_prepositions(evidence, [of, for]). like_prepositions(example, [of, for]).
like_prepositions(expert, [on, in]). like_prepositions(explanation, [of, for]).
like_prepositions(film, [on, about]). like_prepositions(graduate, [of, from]).
like_prepositions(home, [of, to]). like_prepositions(information, [on, about]).
like_prepositions(investigation, [of, into]). like_prepositions(lecture, [on, about]).
like_prepositions(method, [of, for]). like_prepositions(need, [of, for]).
like_prepositions(reason, [for, behind]).
like_prepositions(report, [on, about]). like_prepositions(research, [on, into, about]).
like_prepositions(result, [of, from]). like_prepositions(sequel, [of, to]).
like_prepositions(spokesman, [of, for]).
like_prepositions(spokeswoman, [of, for]). like_prepositions(spokesperson, [of, for]).
like_prepositions(story, [of, about]). like_prepositions(study, [of, on, about]).
like_prepositions(successor, [of, to]). like_prepositions(heir, [of, to]).
like_prepositions(adviser, [of, to]). like_prepositions(advisor, [of, to]).
like_prepositions(treatment, [of, for]). like_prepositions(tributary, [of, to]).
like_prepositions(entrance, [of, to]). like_prepositions(solution, [of, to, for]).
convention("the noun takes either preposition", assumed,
           [noun(_N):[x(1)], where(like_prepositions(_N, _Ps)), where(member(_P, _Ps)),
            prep(_P):[x(1), x(2)], where(member(_Q, _Ps)), where(not(member(_Q, [_P])))],
           [prep(_Q):[x(1), x(2)]]).
convention("what is in a family or a genus is of it, and the reverse", assumed,
           [where(member(_N, [family, genus, subfamily, tribe])), noun(_N):[x(2)],
            where(member(_P-_Q, [in-of, of-in, from-of, of-from, in-from])), prep(_P):[x(1), x(2)]],
           [prep(_Q):[x(1), x(2)]]).

convention("whom someone's members or pupils include is one of them", assumed,
           [verb(include):[e(1)], role(arg0):[e(1), x(1)], noun(_N):[x(1), x(2)], name(_P),
            role(arg1):[e(1), name(_P)], prep(of):[x(1), x(2)], time(_T), tense(_T):[e(1)]],
           [noun(_N):[name(_P), x(2)], noun(_N):[name(_P)], prep(of):[name(_P), x(2)]]).

% Compounds.

declare(topic_preposition(key(word)), "its phrase gives a topic or a target, and never a doer").
topic_preposition(about). topic_preposition('in').
topic_preposition(into). topic_preposition(on). topic_preposition(over). topic_preposition(to).
kind_members(concrete, [object/physical_entity, substance, person, group]).
kind_members(visitor, [troops, soldier, serviceman, force/organization, army, embassy, consulate,
                       ambassador, diplomat, tourist, traveler, foreigner, immigrant, refugee, spy,
                       base/facility]).
compound_link(addiction, to). compound_link(allergy, to). compound_link(exposure, to).
compound_link(immunity, to). compound_link(intolerance, to). compound_link(sensitivity, to).
compound_link(change, in). compound_link(course, in). compound_link(decline, in).
compound_link(decrease, in). compound_link(degree, in). compound_link(growth, in).
compound_link(investment, in). compound_link(reduction, in). compound_link(debate, on).
compound_link(law, on). compound_link(lecture, on). compound_link(limit, on).
compound_link(policy, on). compound_link(restriction, on). compound_link(spending, on).
compound_link(tariff, on). compound_link(research, into). compound_link(demand, for).
compound_link(species, of). compound_link(type, of). compound_link(variety, of).

assumption(hyphenated, "'~w' is said for the phrase with '~w'").
declare(adjective_after_noun(key(word), word), "water-resistant is resistant to water").
adjective_after_noun(compatible, with). adjective_after_noun(compliant, with).
adjective_after_noun(dependent, on). adjective_after_noun(deficient, 'in').
adjective_after_noun(intolerant, to). adjective_after_noun(poor, 'in').
adjective_after_noun(prone, to). adjective_after_noun(resistant, to).
adjective_after_noun(rich, 'in'). adjective_after_noun(sensitive, to).
adjective_after_noun(soluble, 'in'). adjective_after_noun(specific, to).
adjective_after_noun(tolerant, of).
declare(adjective_before_noun(key(word), word), "high-fat is high in fat").
adjective_before_noun(high, 'in'). adjective_before_noun(low, 'in').
declare(lasting_participle(key(word), word), "state-owned is now owned by the state").
lasting_participle(backed, back). lasting_participle(controlled, control).
lasting_participle(driven, drive). lasting_participle(funded, fund).
lasting_participle(heated, heat). lasting_participle(led, lead).
lasting_participle(operated, operate). lasting_participle(owned, own).
lasting_participle(powered, power). lasting_participle(run, run).
lasting_participle(sponsored, sponsor).

declare(local_body(key(word)), "one in a country is called by the country's name or adjective").
local_body(authority). local_body(city). local_body(court). local_body(lawmaker).
local_body(police). local_body(prosecutor). local_body(regulator). local_body(river).
local_body(town). local_body(village). local_body(voter).
convention("a body in a country is called after it", assumed,
           [noun(_N):[x(1)], where(local_body(_N)), name(_C), prep(in):[x(1), name(_C)],
            where(member(_M, [adj(_W), modifier(_W)])), wanted(_M), where(stands_for(_W, _C))],
           [_M:[x(1)]]).
convention("a body that is called after a country is in it", assumed,
           [noun(_N):[x(1)], where(local_body(_N)), name(_C),
            where(member(_M, [adj(_W), modifier(_W)])), _M:[x(1)], where(stands_for(_W, _C))],
           [prep(in):[x(1), name(_C)]]).

% Who is what, by what they did.

convention("who made a thing is its maker", assumed,
           [where(member(_V-_N, [build-builder, compose-composer, create-creator, design-designer,
                                 develop-developer, discover-discoverer, edit-editor,
                                 invent-inventor, paint-painter, produce-producer,
                                 publish-publisher, translate-translator, win-winner,
                                 write-writer, receive-recipient])),
            verb(_V):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], tense(past):[e(1)]],
           [noun(_N):[x(1)], prep(of):[x(1), x(2)], noun(_N):[x(1), x(2)]]).
convention("who graduated from a school is its graduate", assumed,
           [verb(graduate):[e(1)], role(arg0):[e(1), x(1)], prep(from):[e(1), x(2)],
            tense(past):[e(1)], where(member(_N, [graduate, alumnus]))],
           [noun(_N):[x(1)], prep(of):[x(1), x(2)], noun(_N):[x(1), x(2)]]).
convention("a graduate graduated", assumed,
           [noun(graduate):[x(1)], name(_S), noun(graduate):[x(1), name(_S)]],
           [verb(graduate):[e(1)], role(arg0):[e(1), x(1)], role(intransitive):[e(1)],
            prep(from):[e(1), name(_S)], tense(past):[e(1)]]).
convention("who graduated from a school attended it and studied there", assumed,
           [verb(graduate):[e(1)], role(arg0):[e(1), x(1)], prep(from):[e(1), x(2)],
            tense(past):[e(1)], where(member(_V-_R, [attend-role(arg1), study-prep(at)]))],
           [verb(_V):[e(2)], role(arg0):[e(2), x(1)], _R:[e(2), x(2)], tense(past):[e(2)]]).
convention("to play the role of someone is to play them", assumed,
           [where(member(_V, [play, play_role])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            noun(role):[x(1)], name(_P), prep(of):[x(1), name(_P)]],
           [role(arg1):[e(1), name(_P)], verb(play):[e(1)]]).
convention("a ruler with the name of a land is its ruler", assumed,
           [where(member(_N, [king, queen, emperor, empress, president, sultan, tsar])), name(_P),
            noun(_N):[name(_P)], name(_C), where(country(_C)), prep(of):[name(_P), name(_C)]],
           [noun(_N):[name(_P), name(_C)]]).
convention("a death with a date has happened", assumed,
           [noun(death):[x(1)], name(_P), prep(of):[x(1), name(_P)], when(during):[x(1), x(2)]],
           [verb(die):[e(1)], role(arg0):[e(1), name(_P)], when(during):[e(1), x(2)],
            tense(past):[e(1)]]).
convention("what a disaster does to people, it does at its date", assumed,
           [where(member(_V, [kill, injure, wound, destroy, damage])), verb(_V):[e(1)],
            where(member(_R, [role(arg0), prep(in)])), _R:[e(1), x(1)], noun(_N):[x(1)],
            where(disaster(_N)), when(during):[x(1), x(2)]],
           [when(during):[e(1), x(2)]]).
convention("what a disaster does to people, it does where it is", assumed,
           [where(member(_V, [kill, injure, wound, die])), verb(_V):[e(1)],
            where(member(_R, [role(arg0), prep(in)])), _R:[e(1), x(1)], noun(_N):[x(1)],
            where(disaster(_N)), name(_C), where(place_name(_C)), prep(in):[x(1), name(_C)]],
           [prep(in):[e(1), name(_C)]]).
convention("an event in a part of a country is in the country", assumed,
           [prep(in):[e(1), x(1)], noun(_N):[x(1)], where(place_part(_N)), name(_C),
            where(place_name(_C)), prep(of):[x(1), name(_C)]],
           [prep(in):[e(1), name(_C)]]).
convention("what airs is broadcast", assumed,
           [verb(air):[e(1)], role(arg1):[e(1), x(1)], where(member(_P, [on, in])),
            prep(_P):[e(1), x(3)]],
           [verb(broadcast):[e(1)], role(arg0):[e(1), x(2)]]).
convention("what is associated with a thing is linked to it, and the reverse", assumed,
           [where(member(_V/_P-_W/_Q, [associate/with-link/to, link/to-associate/with,
                                       associate/with-link/with, link/with-associate/with,
                                       correlate/with-associate/with, correlate/with-link/to])),
            verb(_V):[e(1)], prep(_P):[e(1), x(1)], kind(topic):[x(1)]],
           [verb(_W):[e(1)], prep(_Q):[e(1), x(1)]]).
convention("a chief executive is a CEO", assumed,
           [noun(chief_executive):[x(1)], noun(executive):[x(1), x(2)]],
           [noun(ceo):[x(1)], noun(ceo):[x(1), x(2)]]).

event_governor(follow, preposition, factive).
compass_adjective('north-east', northeastern). compass_adjective('north-west', northwestern).
compass_adjective('south-east', southeastern). compass_adjective('south-west', southwestern).
figurative_object(play, [role, part, host, havoc, trick]).
convention("shares in a firm are its shares", assumed,
           [noun(share):[x(1)], name(_B), where(not(place_name(_B))), prep(in):[x(1), name(_B)]],
           [prep(of):[x(1), name(_B)]]).
convention("a named building in a place is that place's", assumed,
           [name(_C), where(place_name(_C)), name(_B), prep(in):[name(_B), name(_C)],
            noun(_N):[name(_B)], where(noun_kind(_N, premises)),
            where(not(noun_kind(_N, visitor)))],
           [prep(of):[name(_B), name(_C)]]).

declare(shares_preposition(key(word)), "its object's preposition may as well be its own").
shares_preposition(impose). shares_preposition(levy). shares_preposition(place).
shares_preposition(put). shares_preposition(spend).

name_class(family). name_class(genus). name_class(subfamily).

% Materials.

declare(material(key(word)), "before the noun of a made thing, it says what that is made of").
material(aluminium). material(aluminum). material(bamboo). material(brass). material(brick).
material(bronze). material(canvas). material(ceramic). material(concrete). material(copper).
material(cotton). material(glass). material(granite). material(iron). material(leather).
material(linen). material(marble). material(metal). material(nylon). material(oak). material(pine).
material(plastic). material(polyester). material(rubber). material(silicone). material(silk).
material(steel). material(stone). material(timber). material(titanium). material(wood).
material(wool).
kind_members(made_thing, [furniture, clothing, footwear, jewelry, structural_member, framework,
                          frame, base, handle/appendage, sole, wall/partition, roof, shell,
                          door/barrier, floor/surface, bridge, statue, blade, strap, lid, hull,
                          fence, tower, staircase, blanket, curtain, rug, case/container]).
convention("a material before a noun is what the thing is made of", assumed,
           [where(member(_W-_M, [adj(wooden)-wood, adj(woollen)-wool, adj(woolen)-wool,
                                 modifier(_M)-_M])),
            _W:[x(1)], where(material(_M)), kind(made_thing):[x(1)], wanted(verb(make)), time(_T)],
           [verb(make):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)], noun(_M):[x(2)],
            prep(of):[e(1), x(2)], prep(from):[e(1), x(2)], tense(_T):[e(1)]]).
convention("a thing is called by its material", assumed,
           [where(member(_V, [make, build, construct])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            where(member(_P, [of, from])), prep(_P):[e(1), x(2)],
            noun(_M):[x(2)], where(material(_M)), kind(artifact):[x(1)],
            where(member(_W-_M, [adj(wooden)-wood, adj(woollen)-wool, adj(woolen)-wool,
                                 modifier(_M)-_M]))],
           [_W:[x(1)]]).

declare(verb_of_method(key(word)), "'using' after it, or after its object, says how it is done").
verb_of_method(analyse). verb_of_method(analyze). verb_of_method(assess). verb_of_method(build).
verb_of_method(calculate). verb_of_method(clean). verb_of_method(collect). verb_of_method(compare).
verb_of_method(compute). verb_of_method(create). verb_of_method(cut). verb_of_method(detect).
verb_of_method(determine). verb_of_method(estimate). verb_of_method(evaluate).
verb_of_method(examine). verb_of_method(extract). verb_of_method(identify). verb_of_method(make).
verb_of_method(measure). verb_of_method(perform). verb_of_method(prepare). verb_of_method(record).
verb_of_method(solve). verb_of_method(test). verb_of_method(train). verb_of_method(treat).

% Sport, homes and origins.

convention("a side's player plays for it", assumed,
           [where(member(_N, [player, midfielder, striker, goalkeeper, defender, winger, forward,
                              quarterback, pitcher, batsman, bowler])),
            noun(_N):[x(1)], name(_B), noun(_N):[x(1), name(_B)], wanted(prep(for)), time(_T)],
           [verb(play):[e(1)], role(arg0):[e(1), x(1)], prep(for):[e(1), name(_B)],
            tense(_T):[e(1)]]).
convention("a victory that something happened in or after was won", assumed,
           [where(member(_N, [victory, win, triumph])), noun(_N):[x(1)], prep(of):[x(1), x(2)],
            where(member(_O, [over, against])), prep(_O):[x(1), x(3)],
            where(member(_D-_P, [score-in, play-in, star-in, _-after, _-follow])), verb(_D):[e(2)],
            prep(_P):[e(2), x(1)], tense(past):[e(2)],
            where(member(_V, [beat, defeat]))],
           [verb(_V):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(3)], tense(past):[e(1)]]).
convention("creatures live in what is home to them", assumed,
           [noun(home):[x(1)], prep(to):[x(1), x(2)], where(member(_K, [animal, person])),
            kind(_K):[x(2)], time(_T)],
           [verb(live):[e(1)], role(arg0):[e(1), x(2)], prep(in):[e(1), x(1)], tense(_T):[e(1)]]).
convention("a firm that is based in a country has its adjective", assumed,
           [where(member(_V, [base, headquarter])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            kind(firm):[x(1)], name(_C), prep(in):[e(1), name(_C)], wanted(adj(_W)),
            where(demonym(_W, _C))],
           [adj(_W):[x(1)]]).
kind_members(firm, [enterprise/organization, company/institution, airline, publisher, charity]).
convention("to date from a time is to date back to it", assumed,
           [verb(date):[e(1)], prep(from):[e(1), x(1)]],
           [prep(to):[e(1), x(1)], adv(back):[e(1)]]).
convention("to date back to a time is to date from it", assumed,
           [verb(date):[e(1)], prep(to):[e(1), x(1)]],
           [prep(from):[e(1), x(1)]]).
convention("a thing is named after what it takes its name from", assumed,
           [where(member(_V, [take, get, derive])), verb(_V):[e(1)], role(arg0):[e(1), x(1)],
            role(arg1):[e(1), x(2)], noun(name):[x(2)], prep(from):[e(1), x(3)],
            where(member(_T, [past, present])), wanted(tense(_T))],
           [verb(name):[e(2)], role(arg0):[e(2), x(4)], role(arg1):[e(2), x(1)],
            prep(after):[e(2), x(3)], prep(for):[e(2), x(3)], tense(_T):[e(2)]]).
convention("'the species' and the like may be one or several", assumed,
           [where(member(_N, [species, series, aircraft, spacecraft, headquarters, offspring])),
            noun(_N):[x(1)], where(member(_A-_B, [singular-plural, plural-singular])),
            mentioned(_A):[x(1)]],
           [mentioned(_B):[x(1)]]).

% Phrases that one word sums up.

convention("a thing of some size or shape is so", assumed,
           [where(member(_N, [size, shape])), noun(_N):[x(2)], adj(_A):[x(2)],
            where(plain_quality(_A, _N)), prep(of):[x(1), x(2)]],
           [adj(_A):[x(1)]]).
declare(plain_quality(word, word), "what is of this size or shape is called by the adjective").
plain_quality(big, size). plain_quality(huge, size). plain_quality(large, size).
plain_quality(small, size). plain_quality(tiny, size). plain_quality(circular, shape).
plain_quality(oval, shape). plain_quality(rectangular, shape). plain_quality(round, shape).
plain_quality(square, shape). plain_quality(triangular, shape).

declare(verb_of_stripping(key(word)), "to do it to a thing is to remove the part of that name").
verb_of_stripping(bone). verb_of_stripping(core). verb_of_stripping(husk). verb_of_stripping(peel).
verb_of_stripping(pit). verb_of_stripping(shell). verb_of_stripping(skin).
convention("to remove a thing's peel is to peel it", assumed,
           [verb(remove):[e(1)], noun(_N):[x(2)], where(verb_of_stripping(_N)),
            role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], prep(of):[x(2), x(3)],
            tense(_T):[e(1)]],
           [verb(_N):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(3)], tense(_T):[e(2)]]).
convention("to peel a thing is to remove its peel", assumed,
           [verb(_N):[e(1)], where(verb_of_stripping(_N)), wanted(noun(_N)),
            role(arg0):[e(1), x(1)], role(arg1):[e(1), x(3)], tense(_T):[e(1)]],
           [verb(remove):[e(2)], role(arg0):[e(2), x(1)], role(arg1):[e(2), x(2)], noun(_N):[x(2)],
            prep(of):[x(2), x(3)], prep(from):[e(2), x(3)], mentioned(singular):[x(2)],
            tense(_T):[e(2)]]).

% Works and those who make them.

declare(joint_verb(key(word), atom), "a step of this process, often told along with another").
joint_verb(arrange, making). joint_verb(build, making). joint_verb(choreograph, making).
joint_verb(compose, making). joint_verb(conceive, making). joint_verb(construct, making).
joint_verb(create, making). joint_verb(design, making). joint_verb(develop, making).
joint_verb(direct, making). joint_verb(distribute, making). joint_verb(edit, making).
joint_verb(film, making). joint_verb(illustrate, making). joint_verb(make, making).
joint_verb(manufacture, making). joint_verb(market, making). joint_verb(master, making).
joint_verb(mix, making). joint_verb(narrate, making). joint_verb(perform, making).
joint_verb(present, making). joint_verb(produce, making). joint_verb(publish, making).
joint_verb(record, making). joint_verb(sing, making). joint_verb(write, making).
joint_verb(maintain, running). joint_verb(manage, running). joint_verb(operate, running).
joint_verb(own, running). joint_verb(run, running).
joint_verb(bear, upbringing). joint_verb(breed, upbringing). joint_verb(educate, upbringing).
joint_verb(raise, upbringing).

declare(genre(key(word)), "a film or a novel of this kind is called by this word alone").
genre(comedy). genre(documentary). genre(drama). genre(fantasy). genre(musical). genre(mystery).
genre(romance). genre(satire). genre(sitcom). genre(thriller). genre(western).
convention("a thriller film is a thriller", assumed,
           [modifier(_G):[x(1)], where(genre(_G)), where(member(_N, [film, movie, novel, series])),
            noun(_N):[x(1)]],
           [noun(_G):[x(1)]]).
convention("the date of a film or a book is when it came out", assumed,
           [where(member(_N-_V, [film-release, movie-release, album-release, single-release,
                                 novel-publish, book-publish, novel-release])),
            noun(_N):[x(1)], when(during):[x(1), x(2)]],
           [verb(_V):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)],
            when(during):[e(1), x(2)], tense(past):[e(1)]]).
convention("an album is made by whom it is by", assumed,
           [noun(album):[x(1)], prep(by):[x(1), x(2)], where(member(_V, [record, release, make]))],
           [verb(_V):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)], tense(past):[e(1)]]).
convention("whom a film stars acts in it", assumed,
           [verb(star):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            where(member(_V, [act, appear, star])), where(member(_T, [past, present])),
            wanted(tense(_T))],
           [verb(_V):[e(2)], role(arg0):[e(2), x(2)], role(intransitive):[e(2)],
            prep(in):[e(2), x(1)], tense(_T):[e(2)]]).
convention("whom a film stars is in it", assumed,
           [verb(star):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)]],
           [prep(in):[x(2), x(1)]]).
convention("a band is from where it was formed", assumed,
           [where(member(_V, [form, found])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            noun(band):[x(1)], name(_C), prep(in):[e(1), name(_C)]],
           [prep(from):[x(1), name(_C)]]).
convention("an Austrian architect is an Austrian", assumed,
           [adj(_W):[x(1)], where(demonym(_W, _)), wanted(noun(_W)), noun(_N):[x(1)],
            where(noun_kind(_N, person)), where(not(student_of(_N))),
            where(not(general_class(_N)))],
           [noun(_W):[x(1)]]).
convention("two named places of one event lie one in the other", assumed,
           [name(_C), where(wide_region(_C)), prep(in):[e(1), name(_C)], name(_N),
            where(not(wide_region(_N))), where(not(country(_N))), prep(in):[e(1), name(_N)],
            verb(_V):[e(1)], where(member(_V, [bear, die, live, reside, bury, grow_up]))],
           [prep(in):[name(_N), name(_C)]]).

hypernym(noun, 'singer-songwriter', singer). hypernym(noun, 'singer-songwriter', songwriter).
hypernym(noun, 'writer-director', writer). hypernym(noun, 'writer-director', director).
hypernym(noun, 'actor-director', actor). hypernym(noun, 'actor-director', director).
hypernym(noun, 'player-manager', player). hypernym(noun, 'player-manager', manager).
hypernym(noun, 'player-coach', player). hypernym(noun, 'player-coach', coach).
hypernym(noun, 'owner-operator', owner). hypernym(noun, 'owner-operator', operator).
hypernym(noun, 'comedy-drama', comedy). hypernym(noun, 'comedy-drama', drama).
role_modifier(titular, noncommittal).
