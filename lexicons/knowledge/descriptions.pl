% How reference works and summaries shorten a description. conventions.pl gives the form.

% A participle left out: a bridge designed by Ann is a bridge by Ann.

declare(verb_of_authorship(key(word)), "what someone treats so is a work by them").
verb_of_authorship(arrange). verb_of_authorship(author). verb_of_authorship(build).
verb_of_authorship(carve). verb_of_authorship(compose). verb_of_authorship(create).
verb_of_authorship(design). verb_of_authorship(direct). verb_of_authorship(draw).
verb_of_authorship(make). verb_of_authorship(paint). verb_of_authorship(record).
verb_of_authorship(sculpt). verb_of_authorship(write).
convention("a work is by its maker", assumed,
           [verb(_V):[e(1)], where(verb_of_authorship(_V)), role(arg0):[e(1), x(2)],
            role(arg1):[e(1), x(1)], kind(creation):[x(1)], tense(past):[e(1)]],
           [prep(by):[x(1), x(2)]]).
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
            prep(_P):[e(1), x(2)]],
           [prep(_P):[x(1), x(2)]]).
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
           [where(member(_V, [describe, depict, chronicle, follow, concern, discuss])),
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
convention("an event that is held takes place", assumed,
           [where(member(_V, [hold, stage])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            kind(occasion):[x(1)], where(verb_of_happening(_W)), wanted(verb(_W)),
            where(member(_T, [past, present, future])), tense(_T):[e(1)]],
           [verb(_W):[e(2)], role(arg0):[e(2), x(1)], role(intransitive):[e(2)], tense(_T):[e(2)]]).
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
           [name(_C), where(country(_C)), where(demonym(_W, _C)), prep(of):[x(1), name(_C)],
            kind(talent):[x(1)]],
           [adj(_W):[x(1)]]).
kind_members(talent, [artist, writer/communicator, performer, athlete, scientist]).
convention("someone with a country's adjective is from it", assumed,
           [name(_C), adj(_W):[x(1)], where(demonym(_W, _C)), kind(person):[x(1)]],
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
