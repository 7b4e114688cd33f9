% Phrases that say the same in other words. prolog/knowledge/conventions.pl gives the form of a
% convention.

assumption(near_synonym, "'~w' is meant in the sense of '~w'").
assumption(compound, "'~w ~w' is said for the phrase with '~w ~w'").
assumption(name_as_description, "~w is what the same words describe without capitals").

% Compounds and event nouns.

declare(compounding_preposition(word), "its phrase can be summed up in a compound").
compounding_preposition(of). compounding_preposition(for).

declare(named_phrase(key(word), one_of([compound, both])),
        "a name after it can stand before the noun; with both, the reverse holds too").
named_phrase(of, both). named_phrase(at, compound). named_phrase(for, compound).
named_phrase(from, compound). named_phrase(in, compound).

kind_members(handiwork, [artifact, written_communication, copy, saw/tool]).
kind_members(deed, [event, process/physical_entity, indefinite_quantity, statement/message]).
kind_members(holder, [container, containerful, glass, can, plate, tin, mug]).

declare(nominal_marker(key(atom), word), "marks this role of the verb after its event noun").
nominal_marker(arg0, by). nominal_marker(arg1, of).

declare(verb_of_happening(word), "says of an event no more than that it takes place").
verb_of_happening(happen). verb_of_happening(occur). verb_of_happening(take_place).

% Prepositions.

synonym(prep, because_of, due_to). synonym(prep, because_of, owing_to).
synonym(prep, because_of, on_account_of). synonym(prep, because_of, as_a_result_of).
hypernym(prep, thanks_to, because_of).
synonym(prep, despite, in_spite_of). synonym(prep, despite, notwithstanding).
synonym(prep, before, prior_to). synonym(prep, after, subsequent_to).
synonym(prep, instead_of, rather_than). synonym(prep, instead_of, in_place_of).
synonym(prep, instead_of, in_lieu_of). synonym(prep, along_with, together_with).
hypernym(prep, together_with, with). hypernym(prep, throughout, in). hypernym(prep, via, through).
hypernym(prep, follow, after). hypernym(prep, regard, about). hypernym(prep, concern, about).
hypernym(prep, with_regard_to, about). hypernym(prep, with_respect_to, about).
synonym(prep, regardless_of, irrespective_of). synonym(prep, in_favor_of, in_favour_of).

declare(verb_of_site(word), "'at' and 'in' after it both say where it happens").
verb_of_site(base). verb_of_site(bear). verb_of_site(build). verb_of_site(bury). verb_of_site(die).
verb_of_site(educate). verb_of_site(found). verb_of_site(hold). verb_of_site(live).
verb_of_site(locate). verb_of_site(marry). verb_of_site(meet). verb_of_site(open).
verb_of_site(perform). verb_of_site(play). verb_of_site(record). verb_of_site(serve).
verb_of_site(appear). verb_of_site(compete). verb_of_site(construct). verb_of_site(debut).
verb_of_site(display). verb_of_site(enrol). verb_of_site(enroll). verb_of_site(establish).
verb_of_site(exhibit). verb_of_site(fight). verb_of_site(film). verb_of_site(happen).
verb_of_site(house). verb_of_site(imprison). verb_of_site(kill). verb_of_site(land).
verb_of_site(lecture). verb_of_site(occur). verb_of_site(premiere). verb_of_site(reside).
verb_of_site(settle). verb_of_site(sign). verb_of_site(sing). verb_of_site(stage).
verb_of_site(station). verb_of_site(take_place). verb_of_site(train). verb_of_site(win).
verb_of_site(stay). verb_of_site(study). verb_of_site(teach). verb_of_site(work).
convention("an event at a named place is in it, and the reverse", assumed,
           [where(member(_P-_Q, [at-in, in-at])), verb(_V):[e(1)], where(verb_of_site(_V)),
            name(_N), prep(_P):[e(1), name(_N)]],
           [prep(_Q):[e(1), name(_N)]]).
convention("what is at a town is in it", assumed,
           [name(_N), prep(at):[x(1), name(_N)], where(place_name(_N)), kind(place):[x(1)]],
           [prep(in):[x(1), name(_N)]]).
convention("what is in a named place is at it", assumed,
           [name(_N), prep(in):[x(1), name(_N)], kind(place):[x(1)]],
           [prep(at):[x(1), name(_N)]]).
convention("what is in a place is located there", always,
           [where(member(_V, [locate, situate])), where(member(_P, [in, at, on, near])),
            prep(_P):[x(1), x(2)], time(_T)],
           [verb(_V):[e(1)], role(arg0):[e(1), x(3)], role(arg1):[e(1), x(1)],
            prep(_P):[e(1), x(2)], tense(_T):[e(1)]]).
convention("what is located at a place is there", always,
           [where(member(_V, [locate, situate])), verb(_V):[e(1)], role(arg1):[e(1), x(1)],
            where(member(_P, [at, on, near, within, between])), prep(_P):[e(1), x(2)]],
           [prep(_P):[x(1), x(2)]]).
convention("a thing bears its own name", always,
           [name(_N), wanted(modifier(_N))],
           [modifier(_N):[name(_N)]]).

declare(siting_preposition(key(word)), "it says where a place or a building is").
siting_preposition(above). siting_preposition(at). siting_preposition(behind).
siting_preposition(below). siting_preposition(beside). siting_preposition(east_of).
siting_preposition('in'). siting_preposition(near). siting_preposition(next_to).
siting_preposition(north_of). siting_preposition(on). siting_preposition(opposite).
siting_preposition(south_of). siting_preposition(west_of).
kind_members(site, [location/object, structure/artifact, body_of_water, geological_formation,
                    land/object, village/location, facility, workplace]).
convention("at an occasion is in it, and the reverse", assumed,
           [where(member(_P-_Q, [at-in, in-at])), prep(_P):[e(1), x(1)], kind(gathering):[x(1)]],
           [prep(_Q):[e(1), x(1)]]).
kind_members(gathering, [contest/social_event, battle/military_action, election/vote, census,
                         meeting/gathering]).
convention("a building at a named place is in it", assumed,
           [name(_N), where(member(_P-_Q, [at-in, in-at])), prep(_P):[x(1), name(_N)],
            kind(site):[x(1)]],
           [prep(_Q):[x(1), name(_N)]]).

% Having and holding.

convention("one has what one is described as being with", assumed,
           [prep(with):[x(1), x(2)], kind(attribute):[x(2)], where(member(_T, [past, present])),
            wanted(tense(_T))],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).
convention("what has a thing is one with it", assumed,
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)]],
           [prep(with):[x(1), x(2)]]).
kind_members(attribute, [abstract_entity, artifact, body_part, natural_object]).
convention("what a thing contains is in it", always,
           [where(member(_V, [contain, house])), verb(_V):[e(1)], role(arg0):[e(1), x(2)],
            role(arg1):[e(1), x(1)], time(_T), tense(_T):[e(1)]],
           [prep(in):[x(1), x(2)]]).
convention("a thing contains and has what it includes", assumed,
           [where(member(_V-_W, [include-contain, contain-include, comprise-include, include-have,
                                 contain-have, feature-have, feature-include, house-contain,
                                 house-have, comprise-contain, boast-have])),
            verb(_V):[e(1)], role(arg1):[e(1), x(1)]],
           [verb(_W):[e(1)]]).
entails(consist, include, [arg0-arg0, of-arg1]). entails(consist, contain, [arg0-arg0, of-arg1]).
entails(consist, comprise, [arg0-arg0, of-arg1]). entails(consist, have, [arg0-arg0, of-arg1]).
convention("a fact that is told can be named by its noun", always,
           [wanted(noun(_N)), where(nomlex_entry(_N, _V, event, _)), fact(told, _V):[x(1), x(2)]],
           [noun(_N):[x(1)], prep(of):[x(1), x(2)], mentioned(singular):[x(1)]]).

% Causes.

convention("an effect is due to its cause", always,
           [where(member(_P, [because_of, due_to])), verb(cause):[e(1)], role(arg0):[e(1), x(2)],
            role(arg1):[e(1), x(1)], kind(effect):[x(1)]],
           [prep(_P):[x(1), x(2)]]).
convention("an effect is a result of its cause", always,
           [where(member(_N, [result, consequence, effect])), verb(cause):[e(1)],
            role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)], kind(effect):[x(1)]],
           [noun(_N):[x(1)], prep(of):[x(1), x(2)]]).
convention("what causes a thing is its cause", always,
           [verb(cause):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)],
            kind(effect):[x(1)]],
           [noun(cause):[x(2)], prep(of):[x(2), x(1)]]).
convention("what a thing is due to causes it", assumed,
           [where(member(_P, [because_of, due_to])), prep(_P):[x(1), x(2)], kind(factor):[x(2)],
            time(_T)],
           [verb(cause):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)],
            tense(_T):[e(1)]]).
convention("a result is caused by what it is of", always,
           [where(member(_N, [result, consequence])), noun(_N):[x(1)], prep(of):[x(1), x(2)],
            time(_T)],
           [verb(cause):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)],
            tense(_T):[e(1)]]).
convention("what one dies of kills one", always,
           [verb(die):[e(2)], role(arg0):[e(2), x(1)], where(member(_P, [of, from])),
            prep(_P):[e(2), x(2)], tense(past):[e(2)]],
           [verb(kill):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)],
            tense(past):[e(1)]]).
convention("what one dies of causes one's death", always,
           [verb(die):[e(2)], role(arg0):[e(2), x(1)], where(member(_P, [of, from])),
            prep(_P):[e(2), x(2)], tense(past):[e(2)]],
           [verb(cause):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(3)],
            tense(past):[e(1)], noun(death):[x(3)], prep(of):[x(3), x(1)], role(arg0):[x(3), x(1)],
            role(arg1):[x(3), x(1)], mentioned(singular):[x(3)]]).
kind_members(factor, [event, attribute/abstract_entity, process/physical_entity, artifact,
                      substance]).
kind_members(effect, [abstract_entity, process/physical_entity]).

entails(result, cause, [from-arg0, arg0-arg1, given(from, anything)]).
entails(stem, cause, [from-arg0, arg0-arg1, given(from, anything)]).
entails(cause, result, [arg0-arg0, arg1-in, given(arg1, effect)]).
entails(cause, lead, [arg0-arg0, arg1-to, given(arg1, effect)]).
means(trigger, arg1, effect, [cause]). means(spark, arg1, effect, [cause]).
means(provoke, arg1, effect, [cause]). hypernym(verb, bring_about, cause).

% Verbs of forcing, before an infinitive.

convention("to force someone to act is to make them act", always,
           [where(member(_V, [force, compel, coerce])), verb(_V):[e(1)], complement(to):[e(1)],
            where(member(_W, [make, cause]))],
           [verb(_W):[e(1)], complement(bare):[e(1)]]).
convention("to coerce or compel is to force", always,
           [where(member(_V-_W, [coerce-force, compel-force, force-compel, force-coerce])),
            verb(_V):[e(1)], complement(to):[e(1)]],
           [verb(_W):[e(1)]]).
verb_of_preventing(block). verb_of_preventing(obstruct). verb_of_preventing(preclude).

% One deal, seen from its two sides.

entails(belong, own, [arg0-arg1, to-arg0, given(arg0, property)]).
entails(own, belong, [arg1-arg0, arg0-to]).
kind_members(property, [artifact, land/object, tract/location, workplace, possession,
                        island, geological_formation, region/location]).
entails(rent, rent, [arg0-to, arg0-arg2, arg1-arg1, from-arg0, given(from, anything)]).
entails(lease, lease, [arg0-to, arg0-arg2, arg1-arg1, from-arg0, given(from, anything)]).
entails(succeed, precede, [arg0-arg1, arg1-arg0, 'as'-'as', given(arg1, person)]).
entails(receive, give, [arg0-arg2, arg1-arg1, from-arg0, given(from, person)]).
entails(give, receive, [arg2-arg0, arg1-arg1, arg0-from, given(arg2, person)]).
entails(employ, work, [arg1-subject, arg0-for, given(arg1, person)]).
means(acquire, arg1, organisation, [buy, purchase]).

declare(symmetric_adjective(word, word), "it holds of two things in either order").
symmetric_adjective(similar, to). symmetric_adjective(identical, to). symmetric_adjective(equal,
                                                                                          to).
symmetric_adjective(equivalent, to). symmetric_adjective(adjacent, to).
symmetric_adjective(parallel, to). symmetric_adjective(related, to).
symmetric_adjective(comparable, to). symmetric_adjective(different, from).
symmetric_adjective(distinct, from). symmetric_adjective(separate, from).
symmetric_adjective(compatible, with). symmetric_adjective(incompatible, with).
symmetric_adjective(consistent, with). symmetric_adjective(inconsistent, with).
convention("the likeness or difference goes both ways", always,
           [where(symmetric_adjective(_A, _P)), governed(_A, _P):[x(1), x(2)]],
           [governed(_A, _P):[x(2), x(1)], adj(_A):[x(2)]]).

% What a thing has.

kind_members(feature, [property/attribute, name/language_unit, price/value, roof, wall/partition,
                       door/barrier, floor/surface, window/framework, handle/appendage,
                       engine/motor,
                       entrance/access, capital/seat, population/people]).

tough_adjective(unsafe). tough_adjective(unfit).

fact_wording(nominalisation(_A, _B), "to ~w is to bring about a ~w", [_B, _A]).
assumption(unchanged, "what is yet to change is still ~w").

declare(named_by_modifier(key(word)), "a name before it is its own: Teruel province").
named_by_modifier(county). named_by_modifier(family). named_by_modifier(genus).
named_by_modifier(island). named_by_modifier(prefecture). named_by_modifier(province).
named_by_modifier(river). named_by_modifier(township).

declare(movable_generic(word), "in a name it can stand first or last: River Earn, Earn River").
movable_generic(county). movable_generic(district). movable_generic(island).
movable_generic(parish). movable_generic(province). movable_generic(river).
movable_generic(borough). movable_generic(canton). movable_generic(department).
movable_generic(family). movable_generic(genus). movable_generic(governorate).
movable_generic(municipality). movable_generic(prefecture). movable_generic(region).
movable_generic(township). movable_generic(city). movable_generic(town). movable_generic(village).
movable_generic(state). movable_generic(lake). movable_generic(subfamily). movable_generic(suburb).
movable_generic(commune). movable_generic(diocese). movable_generic(oblast).

declare(locating_word(key(word)), "before a place's class and name, it leaves the place the same").
locating_word(nearby). locating_word(neighbouring). locating_word(neighboring).
locating_word(northern). locating_word(southern). locating_word(eastern). locating_word(western).
locating_word(small). locating_word(historic). locating_word(coastal).

declare(verb_of_appointing(key(word)), "its office may have 'as' before it, or not").
verb_of_appointing(appoint). verb_of_appointing(crown). verb_of_appointing(designate).
verb_of_appointing(elect). verb_of_appointing(name). verb_of_appointing(nominate).
verb_of_appointing(ordain). verb_of_appointing(rename). verb_of_appointing(redesignate).

declare(too_loose(one_of([noun, verb, adj]), word, word), "this near-synonym is not to be used").
