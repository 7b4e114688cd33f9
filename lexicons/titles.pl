% Nouns that stand before a name or beside it, and say what its bearer is.

declare(office(key(word), one_of([head, staff, expert, member])),
        "its holder leads, works for or belongs to a body; an expert's `of` is a subject").
office(president, head). office(chairman, head). office(chairwoman, head).
office(chairperson, head). office(chair, head). office(head, head). office(chief, head).
office(leader, head). office(ceo, head). office(boss, head). office(premier, head).
office(chancellor, head). office(governor, head). office(mayor, head). office(commander, head).
office(captain, head). office(director, head). office('director-general', head).
office('secretary-general', head). office(principal, head). office(king, head). office(queen, head).
office(emperor, head). office(empress, head). office(sultan, head). office(emir, head).
office(monarch, head). office(ruler, head).
office(minister, staff). office(secretary, staff). office(spokesman, staff).
office(spokeswoman, staff). office(spokesperson, staff). office(executive, staff).
office(officer, staff). office(official, staff). office(manager, staff). office(employee, staff).
office(worker, staff). office(engineer, staff). office(editor, staff). office(reporter, staff).
office(journalist, staff). office(columnist, staff). office(adviser, staff). office(advisor, staff).
office(aide, staff). office(counsel, staff). office(attorney, staff). office(prosecutor, staff).
office(ambassador, staff). office(envoy, staff). office(diplomat, staff).
office(commissioner, staff). office(administrator, staff). office(inspector, staff).
office(superintendent, staff). office(treasurer, staff). office('vice-president', staff).
office(coach, staff). office(curator, staff). office(dean, staff).
office(analyst, expert). office(economist, expert). office(researcher, expert).
office(scientist, expert). office(professor, expert). office(lecturer, expert).
office(correspondent, expert). office(physicist, expert). office(chemist, expert).
office(biologist, expert). office(geologist, expert). office(astronomer, expert).
office(hydrologist, expert). office(meteorologist, expert). office(archaeologist, expert).
office(psychologist, expert). office(historian, expert). office(sociologist, expert).
office(strategist, expert). office(consultant, expert). office(specialist, expert).
office(technician, expert). office(programmer, expert). office(lawyer, expert).
office(accountant, expert).
office(member, member). office(senator, member). office(congressman, member).
office(congresswoman, member). office(representative, member). office(councillor, member).
office(councilman, member). office(councilwoman, member). office(delegate, member).
office(speaker, member). office(founder, member). office('co-founder', member).
office(bishop, member). office(archbishop, member). office(cardinal, member).
office(striker, member). office(midfielder, member). office(goalkeeper, member).
office(defender, member). office(quarterback, member). office(guitarist, member).
office(drummer, member). office(frontman, member). office(veteran, member). office(trustee, member).
office(winner, member). office(champion, member).

declare(office_modifier(key(word)), "narrows an office, and names no body: Deputy Minister").
office_modifier(prime). office_modifier(vice). office_modifier(deputy). office_modifier(assistant).
office_modifier(associate). office_modifier(acting). office_modifier(interim).
office_modifier(chief). office_modifier(executive). office_modifier(managing).
office_modifier(general). office_modifier(senior). office_modifier(junior). office_modifier(former).
office_modifier(foreign). office_modifier(interior). office_modifier(defence).
office_modifier(defense). office_modifier(finance). office_modifier(health).
office_modifier(justice). office_modifier(education). office_modifier(energy).
office_modifier(trade). office_modifier(industry). office_modifier(labour). office_modifier(labor).
office_modifier(transport). office_modifier(environment). office_modifier(agriculture).
office_modifier(culture). office_modifier(home). office_modifier(oil). office_modifier(information).
office_modifier(security). office_modifier(press). office_modifier(district).
office_modifier(financial). office_modifier(operating). office_modifier(marketing).
office_modifier(technical). office_modifier(supreme). office_modifier(first). office_modifier(high).
office_modifier(lieutenant). office_modifier(attorney). office_modifier(secretary).

declare(rank(key(word)), "a title that describes its bearer, but ties them to no body").
rank(pope). rank(judge). rank(justice). rank(general). rank(colonel). rank(major). rank(admiral).
rank(lieutenant). rank(sergeant). rank(detective).

declare(named_place_noun(key(word)), "with of and a name, it is what is named: the city of Leeds").
named_place_noun(city). named_place_noun(town). named_place_noun(village). named_place_noun(hamlet).
named_place_noun(suburb). named_place_noun(island). named_place_noun(isle). named_place_noun(state).
named_place_noun(province). named_place_noun(borough). named_place_noun(district).
named_place_noun(municipality). named_place_noun(resort). named_place_noun(port).
named_place_noun(kingdom). named_place_noun(republic). named_place_noun(nation).
named_place_noun(country). named_place_noun(emirate).

declare(imitation(key(word)), "before a name, it means a likeness of the bearer").
imitation(toy). imitation(model). imitation(replica). imitation(fake). imitation(imitation).
imitation(copy). imitation(dummy). imitation(mock). imitation(puppet). imitation(statue).
imitation(cardboard). imitation(lookalike).

declare(placing_participle(key(word)), "only links a thing to its place: located in Leeds").
placing_participle(located). placing_participle(situated). placing_participle(sited).

declare(naming_verb(key(word)), "its passive gives a thing's name: a town called Leeds").
naming_verb(call). naming_verb(name). naming_verb(entitle). naming_verb(title).

declare(exemplifier(key(word), one_of([kind, share])),
        "its object is of the kind before it, or also shares in what is said of that").
exemplifier(such_as, kind). exemplifier(include, share). exemplifier(including, share).

declare(amount_noun(key(word)), "what is done to such an amount of a stuff is done to some of it").
amount_noun(amount). amount_noun(quantity). amount_noun(number). amount_noun(series).
amount_noun(lot). amount_noun(load). amount_noun(batch). amount_noun(ton). amount_noun(tonne).
amount_noun(kilogram). amount_noun(kilo). amount_noun(gram). amount_noun(pound). amount_noun(ounce).
amount_noun(litre). amount_noun(liter). amount_noun(gallon). amount_noun(pint). amount_noun(barrel).
amount_noun(acre). amount_noun(hectare). amount_noun(handful). amount_noun(variety).
amount_noun(range). amount_noun(combination). amount_noun(mixture). amount_noun(mix).
amount_noun(collection). amount_noun(selection). amount_noun(assortment). amount_noun(set).
amount_noun(pair). amount_noun(array).

declare(hyphened_participle(key(word), word, word),
        "after a hyphen it stands for this verb and preposition: Leeds-based, based in Leeds").
hyphened_participle(based, base, in). hyphened_participle(born, bear, in).
hyphened_participle(made, make, in). hyphened_participle(owned, own, by).
hyphened_participle(led, lead, by). hyphened_participle(backed, back, by).
hyphened_participle(run, run, by). hyphened_participle(funded, fund, by).
hyphened_participle(sponsored, sponsor, by). hyphened_participle(controlled, control, by).

declare(name_class(key(word)), "a name that it heads names one: the Anchor Hotel is a hotel").
name_class(academy). name_class(act). name_class(agency). name_class(agreement).
name_class(airline). name_class(airport). name_class(army). name_class(association).
name_class(authority). name_class(award). name_class(bank). name_class(board). name_class(bridge).
name_class(canal). name_class(castle). name_class(cathedral). name_class(centre).
name_class(center). name_class(championship). name_class(church). name_class(club).
name_class(college). name_class(commission). name_class(committee). name_class(company).
name_class(convention). name_class(corporation). name_class(council). name_class(court).
name_class(department). name_class(desert). name_class(festival). name_class(foundation).
name_class(group). name_class(hospital). name_class(hotel). name_class(institute).
name_class(island). name_class(laboratory). name_class(lake). name_class(league).
name_class(library). name_class(lighthouse). name_class(ministry). name_class(museum).
name_class(observatory). name_class(organisation). name_class(organization). name_class(palace).
name_class(park). name_class(parliament). name_class(party). name_class(peninsula).
name_class(prison). name_class(prize). name_class(railway). name_class(river). name_class(school).
name_class(society). name_class(stadium). name_class(station). name_class(telescope).
name_class(theatre). name_class(theater). name_class(tower). name_class(treaty).
name_class(tribunal). name_class(union). name_class(university). name_class(valley).
name_class(war).

declare(company_noun(key(word)), "with the and nothing more, it recalls a company that was named").
company_noun(company). company_noun(firm). company_noun(corporation).

% A vice president is not the president.
adjective_class(vice, noncommittal). adjective_class(deputy, noncommittal).
adjective_class(shadow, noncommittal).
