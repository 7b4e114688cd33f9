% How a modifier combines with its noun. An adjective that is not listed is intersective.

declare(adjective_class(key(word),
                        one_of([intersective, relative, subsective, privative, past,
                                noncommittal])),
        "what is left of 'an ADJECTIVE NOUN' when either word is taken away").

% The noun sets the standard: a small elephant is a large animal.
adjective_class(big, relative). adjective_class(large, relative). adjective_class(small, relative).
adjective_class(little, relative). adjective_class(huge, relative). adjective_class(tiny, relative).
adjective_class(enormous, relative). adjective_class(tall, relative).
adjective_class(short, relative). adjective_class(long, relative). adjective_class(high, relative).
adjective_class(low, relative). adjective_class(wide, relative). adjective_class(narrow, relative).
adjective_class(heavy, relative). adjective_class(fast, relative). adjective_class(slow, relative).
adjective_class(quick, relative). adjective_class(strong, relative).
adjective_class(weak, relative). adjective_class(expensive, relative).
adjective_class(cheap, relative). adjective_class(rich, relative).

% The noun says in what respect: a good thief need not be a good citizen.
adjective_class(good, subsective). adjective_class(bad, subsective).
adjective_class(great, subsective). adjective_class(excellent, subsective).
adjective_class(poor, subsective). adjective_class(terrible, subsective).
adjective_class(clever, subsective). adjective_class(competent, subsective).
adjective_class(incompetent, subsective). adjective_class(skilful, subsective).
adjective_class(skillful, subsective). adjective_class(skilled, subsective).
adjective_class(talented, subsective). adjective_class(gifted, subsective).
adjective_class(experienced, subsective). adjective_class(capable, subsective).
adjective_class(efficient, subsective). adjective_class(typical, subsective).
adjective_class(average, subsective). adjective_class(mediocre, subsective).
adjective_class(perfect, subsective). adjective_class(lousy, subsective).
adjective_class(outstanding, subsective). adjective_class(keen, subsective).
adjective_class(professional, subsective). adjective_class(amateur, subsective).
adjective_class(senior, subsective). adjective_class(junior, subsective).
adjective_class(qualified, subsective). adjective_class(promising, subsective).

% The noun is false.
adjective_class(fake, privative). adjective_class(counterfeit, privative).
adjective_class(bogus, privative). adjective_class(phony, privative).
adjective_class(phantom, privative).
adjective_class(phoney, privative). adjective_class(sham, privative).
adjective_class(mock, privative). adjective_class(imaginary, privative).
adjective_class(fictitious, privative). adjective_class(fictional, privative).
adjective_class(mythical, privative). adjective_class(nonexistent, privative).
adjective_class(pretend, privative). adjective_class(faux, privative).
adjective_class(pseudo, privative).

% The noun was true.
adjective_class(former, past). adjective_class(ex, past). adjective_class(erstwhile, past).
adjective_class(onetime, past). adjective_class('one-time', past).

% The noun may be true or false.
adjective_class('would-be', noncommittal). adjective_class('so-called', noncommittal).
adjective_class('self-styled', noncommittal). adjective_class('self-proclaimed', noncommittal).
adjective_class(alleged, noncommittal). adjective_class(supposed, noncommittal).
adjective_class(purported, noncommittal). adjective_class(putative, noncommittal).
adjective_class(presumed, noncommittal). adjective_class(suspected, noncommittal).
adjective_class(reputed, noncommittal). adjective_class(ostensible, noncommittal).
adjective_class(apparent, noncommittal). adjective_class(possible, noncommittal).
adjective_class(potential, noncommittal). adjective_class(probable, noncommittal).
adjective_class(likely, noncommittal). adjective_class(prospective, noncommittal).
adjective_class(future, noncommittal). adjective_class(aspiring, noncommittal).
adjective_class(wannabe, noncommittal). adjective_class(hypothetical, noncommittal).
adjective_class(artificial, noncommittal). adjective_class(simulated, noncommittal).
adjective_class(virtual, noncommittal). adjective_class(presumptive, noncommittal).
adjective_class(expected, noncommittal). adjective_class(anticipated, noncommittal).
adjective_class(projected, noncommittal). adjective_class(predicted, noncommittal).
adjective_class(rumored, noncommittal). adjective_class(rumoured, noncommittal).
adjective_class(attempted, noncommittal). adjective_class(near, noncommittal).
adjective_class(planned, noncommittal). adjective_class(proposed, noncommittal).
adjective_class(intended, noncommittal). adjective_class(threatened, noncommittal).
adjective_class(aborted, noncommittal). adjective_class(abortive, noncommittal).
adjective_class(cancelled, noncommittal). adjective_class(canceled, noncommittal).
adjective_class(false, noncommittal). adjective_class(forged, noncommittal).
adjective_class(spurious, noncommittal). adjective_class(imagined, noncommittal).
adjective_class(perceived, noncommittal). adjective_class(professed, noncommittal).
adjective_class(pretended, noncommittal). adjective_class(nominal, noncommittal).
adjective_class(quasi, noncommittal).
adjective_class(borderline, noncommittal). adjective_class(impending, noncommittal).
adjective_class(imminent, noncommittal). adjective_class(looming, noncommittal).
adjective_class(pending, noncommittal). adjective_class(resolved, noncommittal).
adjective_class(cured, noncommittal). adjective_class(averted, noncommittal).
adjective_class(avoided, noncommittal). adjective_class(missed, noncommittal).
adjective_class(postponed, noncommittal). adjective_class(scheduled, noncommittal).
adjective_class(promised, noncommittal). adjective_class(desired, noncommittal).
adjective_class(theoretical, noncommittal).
adjective_class(notional, noncommittal).

adjective_class(equivocal, noncommittal).

declare(role_modifier(key(word), one_of([past, noncommittal])),
        "as written, before a noun for a person, it is of this class: the previous owner").
role_modifier(late, past). role_modifier(retired, past). role_modifier(ousted, past).
role_modifier(deposed, past). role_modifier(sacked, past). role_modifier(fired, past).
role_modifier(previous, noncommittal). role_modifier(next, noncommittal).
role_modifier(incoming, noncommittal). role_modifier(accused, noncommittal).
role_modifier(failed, noncommittal). role_modifier(honorary, noncommittal).
role_modifier(trainee, noncommittal). role_modifier(apprentice, noncommittal).
role_modifier(shadow, noncommittal). role_modifier(unlikely, noncommittal).
role_modifier(acting, noncommittal). role_modifier(assistant, noncommittal).
role_modifier(foster, noncommittal). role_modifier(sous, noncommittal).
role_modifier(disputed, noncommittal).
role_modifier(interim, noncommittal). role_modifier(substitute, noncommittal).

declare(bound_adjective(key(word), list(word)),
        "before these nouns it describes the role, not its bearer; [] is any noun").
bound_adjective(wrong, []).
bound_adjective(old, [friend, enemy, colleague, ally, rival, flame, boss, teacher, classmate, pupil,
                      student, customer, neighbour, neighbor]).
bound_adjective(new, [friend, member, boss, owner, mother, father, recruit, student, employee]).
bound_adjective(heavy, [smoker, drinker, sleeper, user]). bound_adjective(light, [sleeper, eater]).
bound_adjective(big, [eater, spender, fan, brother, sister]). bound_adjective(hard, [worker]).
bound_adjective(little, [brother, sister]). bound_adjective(small, [farmer, investor, trader]).
bound_adjective(poor, [swimmer, singer, driver, loser, speaker, judge]).
bound_adjective(beautiful, [dancer, singer, player]). bound_adjective(early, [riser, bird]).
bound_adjective(foreign, [minister, secretary, correspondent]).
bound_adjective(criminal, [lawyer, attorney, investigator]).
bound_adjective(civil, [servant, engineer]). bound_adjective(private, [detective, investigator]).
bound_adjective(english, [teacher, tutor, student]).
bound_adjective(french, [teacher, tutor, student]).
bound_adjective(german, [teacher, tutor, student]).
bound_adjective(spanish, [teacher, tutor, student]).

declare(size_word(key(word), one_of([large, small])), "which end of the scale of size it names").
size_word(big, large). size_word(enormous, large). size_word(giant, large). size_word(huge, large).
size_word(large, large). size_word(little, small). size_word(small, small). size_word(tiny, small).

declare(sized_kind(key(word), one_of([large, small])), "its size among its wider kind").
sized_kind(dinosaur, large). sized_kind(elephant, large). sized_kind(giraffe, large).
sized_kind(hippopotamus, large). sized_kind(rhinoceros, large). sized_kind(ship, large).
sized_kind(whale, large). sized_kind(bacteria, small). sized_kind(hummingbird, small).
sized_kind(insect, small). sized_kind(mouse, small). sized_kind(rat, small).
sized_kind(snail, small). sized_kind(spider, small).

declare(general_class(key(word)), "as a comparison class, this noun adds nothing").
general_class(person). general_class(people). general_class(man). general_class(woman).
general_class(guy). general_class(lady). general_class(individual). general_class(thing).
general_class(one).

declare(privative_modifier(key(word), list(word)),
        "before a noun of one of these kinds, it makes a likeness of that kind: a toy gun").
privative_modifier('alcohol-free', [alcohol]). privative_modifier('non-alcoholic', [alcohol]).
privative_modifier(almond, [milk, butter]). privative_modifier(bronze, [person, animal]).
privative_modifier(cardboard, [person, animal]). privative_modifier(chocolate, [person, animal]).
privative_modifier(coconut, [milk, cream]). privative_modifier(draft, [document, contract, law]).
privative_modifier(ginger, [beer, ale]). privative_modifier(gingerbread, [person, man, house]).
privative_modifier(gummy, [animal]). privative_modifier(jelly, [person, animal]).
privative_modifier(glue, [gun]). privative_modifier(sugar, [person, animal, flower]).
privative_modifier(imitation, [artifact, substance, animal, flower]).
privative_modifier(inflatable, [animal, castle]). privative_modifier(marble, [person, animal]).
privative_modifier(model, [vehicle, train]). privative_modifier(nail, [gun]).
privative_modifier(oat, [milk]). privative_modifier(paper, [animal, flower, airplane]).
privative_modifier(peanut, [butter]). privative_modifier(plastic, [person, animal, flower, fruit]).
privative_modifier(plush, [animal]). privative_modifier(poison, [oak, ivy]).
privative_modifier(porcelain, [person, animal]). privative_modifier(quarter, [final]).
privative_modifier(prop, [weapon, gun, knife, money]). privative_modifier(dummy, [weapon]).
privative_modifier(replica, [artifact]). privative_modifier(rocking, [horse]).
privative_modifier(root, [beer]). privative_modifier(rubber, [animal]).
privative_modifier(semi, [final]). privative_modifier(snow, [man]).
privative_modifier(soy, [dairy_product]). privative_modifier(stone, [person, animal]).
privative_modifier(stuffed, [animal]). privative_modifier(teddy, [bear]).
privative_modifier(tin, [person]).
privative_modifier(toy, [animal, vehicle, weapon, gun, train, soldier, musical_instrument]).
privative_modifier(vegan, [dairy_product, meat, sausage, egg, leather]).
privative_modifier(vegetarian, [meat, sausage]). privative_modifier(veggie, [meat, sausage]).
privative_modifier(water, [gun, pistol]). privative_modifier(wooden, [person, animal]).

declare(likeness_modifier(key(word)), "before an animal or a plant, it may make a likeness of one").
likeness_modifier(animated). likeness_modifier(balloon). likeness_modifier(brass).
likeness_modifier(bronze). likeness_modifier(candy). likeness_modifier(cardboard).
likeness_modifier(cartoon). likeness_modifier(carved). likeness_modifier(ceramic).
likeness_modifier(china). likeness_modifier(clay). likeness_modifier(clockwork).
likeness_modifier(concrete). likeness_modifier(crystal). likeness_modifier(decoy).
likeness_modifier(felt). likeness_modifier(foam). likeness_modifier(glass). likeness_modifier(ice).
likeness_modifier(iron). likeness_modifier(ivory). likeness_modifier(jade).
likeness_modifier(knitted). likeness_modifier(lego). likeness_modifier(marble).
likeness_modifier(marzipan). likeness_modifier(mechanical). likeness_modifier(metal).
likeness_modifier(model). likeness_modifier(neon). likeness_modifier(origami).
likeness_modifier(paper). likeness_modifier(pantomime). likeness_modifier(plaster).
likeness_modifier(plastic). likeness_modifier(porcelain). likeness_modifier(puppet).
likeness_modifier(robot). likeness_modifier(robotic). likeness_modifier(silk).
likeness_modifier(steel). likeness_modifier(straw). likeness_modifier(tin). likeness_modifier(toy).
likeness_modifier(wax). likeness_modifier(wicker). likeness_modifier(wooden).

declare(relative_to(key(word), list(word)),
        "with one of these prepositions it holds only in that respect: blind to the risks").
relative_to(absent, [from]). relative_to(big, [on]). relative_to(blind, [to, in]).
relative_to(closed, [to]). relative_to(common, [in, among]). relative_to(crazy, [about]).
relative_to(dangerous, [for, to]). relative_to(dead, [to, on, against]).
relative_to(deaf, [to, in]). relative_to(difficult, [for]). relative_to(dry, [in]).
relative_to(easy, [for, on]). relative_to(empty, [of]). relative_to(famous, [in]).
relative_to(fit, [for]). relative_to(foreign, [to]). relative_to(free, [of, from]).
relative_to(fresh, [from]). relative_to(guilty, [of]). relative_to(happy, [about, with, for]).
relative_to(hard, [on]). relative_to(heavy, [on]). relative_to(high, [in, on]).
relative_to(illegal, [in, for]). relative_to(important, [to, for]). relative_to(innocent, [of]).
relative_to(late, [for]). relative_to(legal, [in, for]). relative_to(long, [on]).
relative_to(low, [in, on]). relative_to(mad, [about]). relative_to(new, [to]).
relative_to(open, [to, about]). relative_to(poor, [in]). relative_to(popular, [in, with, among]).
relative_to(present, [at]). relative_to(rare, [in, among]). relative_to(ready, [for]).
relative_to(responsible, [for]). relative_to(rich, [in]). relative_to(right, [about, for]).
relative_to(safe, [for, from, in, with]). relative_to(short, [of, on, for]).
relative_to(sick, [of]).
relative_to(soft, [on]). relative_to(strong, [in, on]). relative_to(tired, [of]).
relative_to(true, [of, to]). relative_to(unhappy, [about, with]). relative_to(weak, [in, on]).
relative_to(wet, [in]). relative_to(wild, [about]). relative_to(wrong, [about, for, with]).
relative_to(acceptable, [for, in, to]). relative_to(available, [for, in, to]).
relative_to(beneficial, [for, in, to]). relative_to(cheap, [by, for]).
relative_to(compulsory, [for, in]). relative_to(effective, [against, at, for, in]).
relative_to(essential, [for, to]). relative_to(expensive, [by, for]).
relative_to(extinct, [in, on]). relative_to(fatal, [for, in, to]).
relative_to(harmful, [for, in, to]). relative_to(harmless, [for, in, to]).
relative_to(immune, [from, to]). relative_to(ineffective, [against, for, in]).
relative_to(invalid, [for, in]). relative_to(invisible, [from, to]).
relative_to(mandatory, [for, in]). relative_to(necessary, [for, to]).
relative_to(normal, [for, in]). relative_to(optional, [for, in]).
relative_to(poisonous, [for, to]). relative_to(suitable, [for]). relative_to(toxic, [for, in, to]).
relative_to(unknown, [in, to]). relative_to(unsafe, [for, in]). relative_to(unsuitable, [for]).
relative_to(useless, [against, for, to]). relative_to(valid, [for, in, on]).

declare(region_noun(key(word)), "what is so there may be otherwise in its other parts").
region_noun(back). region_noun(base). region_noun(bottom). region_noun(center). region_noun(centre).
region_noun(core). region_noun(edge). region_noun(front). region_noun(inside). region_noun(middle).
region_noun(outside). region_noun(part). region_noun(side). region_noun(surface). region_noun(tip).
region_noun(top).

declare(limiting_preposition(key(word)), "an adjective with such a phrase may hold only so far").
limiting_preposition(compared_to). limiting_preposition(compared_with). limiting_preposition(for).
limiting_preposition(under). limiting_preposition(with). limiting_preposition(within).

declare(holds_regardless(key(word)), "its phrase with 'for' or 'with' gives a cause, not a limit").
holds_regardless(alive). holds_regardless(angry). holds_regardless(annoyed).
holds_regardless(anxious). holds_regardless(bored). holds_regardless(busy).
holds_regardless(covered). holds_regardless(crowded). holds_regardless(delighted).
holds_regardless(desperate). holds_regardless(disappointed). holds_regardless(eager).
holds_regardless(famous). holds_regardless(filled). holds_regardless(frustrated).
holds_regardless(full). holds_regardless(furious). holds_regardless(grateful).
holds_regardless(ill). holds_regardless(impatient). holds_regardless(impressed).
holds_regardless(infected). holds_regardless(known). holds_regardless(notable).
holds_regardless(notorious). holds_regardless(packed). holds_regardless(pleased).
holds_regardless(pregnant). holds_regardless(remarkable). holds_regardless(renowned).
holds_regardless(sick). holds_regardless(sorry). holds_regardless(thankful).
holds_regardless(thrilled). holds_regardless(upset). holds_regardless(wet).

declare(suffix_adjective(key(word)), "after a noun it makes one word with it, hyphen or not").
suffix_adjective(conscious). suffix_adjective(dependent). suffix_adjective(free).
suffix_adjective(friendly). suffix_adjective(neutral). suffix_adjective(poor).
suffix_adjective(proof). suffix_adjective(prone). suffix_adjective(resistant).
suffix_adjective(rich). suffix_adjective(safe). suffix_adjective(sensitive).
suffix_adjective(tolerant).

declare(role_adjective(key(word)), "before a noun for a role, it describes that role alone").
role_adjective(active). role_adjective(avid). role_adjective(casual). role_adjective(chief).
role_adjective(dedicated). role_adjective(devoted). role_adjective(frequent).
role_adjective('full-time'). role_adjective(habitual). role_adjective(head).
role_adjective(international). role_adjective(leading). role_adjective(local).
role_adjective('long-time'). role_adjective(longtime). role_adjective(loyal). role_adjective(main).
role_adjective(major). role_adjective(minor). role_adjective(national). role_adjective(new).
role_adjective(occasional). role_adjective(official). role_adjective('part-time').
role_adjective(permanent). role_adjective(principal). role_adjective(prolific).
role_adjective(regional). role_adjective(regular). role_adjective(reluctant). role_adjective(star).
role_adjective(successful). role_adjective(temporary). role_adjective(top). role_adjective(veteran).
