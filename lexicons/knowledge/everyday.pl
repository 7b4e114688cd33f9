% Everyday knowledge that WordNet lacks or files otherwise. Model-written.

% Senses whose counts in WordNet's small corpus mislead.
sense_weight(verb, fire, shoot, 0).
sense_weight(verb, shoot, kill, 0).
sense_weight(noun, toy, dog, 0).
sense_weight(noun, man, worker, 0).
sense_weight(noun, man, male, 100).
sense_weight(noun, man, animal, 0).
sense_weight(noun, boy, man, 0).
sense_weight(noun, girl, female_child, 100).
sense_weight(noun, girl, young_woman, 20).
sense_weight(noun, human, animal, 0).
sense_weight(noun, human_being, animal, 0).
sense_weight(noun, people, group, 0).
sense_weight(noun, thing, abstraction, 0).
sense_weight(noun, thing, artifact, 0).
sense_weight(noun, woman, worker, 0).
sense_weight(noun, plant, organism, 100).
sense_weight(noun, plant, artifact, 60).
sense_weight(noun, food, solid, 90).
sense_weight(noun, instrument, musical_instrument, 90).
sense_weight(noun, bike, bicycle, 100).
sense_weight(noun, bike, motorcycle, 90).

% People.
synonym(noun, person, people).
synonym(noun, person, human).
synonym(noun, person, human_being).
remove(hypernym(noun, girl, woman)).
hypernym(noun, male_child, child).
hypernym(noun, female_child, child).
hypernym(noun, baby, child).
hypernym(noun, toddler, child).
hypernym(noun, lady, woman).
hypernym(noun, guy, man).
hypernym(noun, gentleman, man).
hypernym(noun, husband, man).
hypernym(noun, father, man).
hypernym(noun, grandfather, man).
hypernym(noun, uncle, man).
hypernym(noun, king, man).
hypernym(noun, boyfriend, man).
hypernym(noun, businessman, man).
hypernym(noun, wife, woman).
hypernym(noun, mother, woman).
hypernym(noun, grandmother, woman).
hypernym(noun, aunt, woman).
hypernym(noun, queen, woman).
hypernym(noun, girlfriend, woman).
hypernym(noun, actress, woman).
hypernym(noun, waitress, woman).
hypernym(noun, maid, woman).
hypernym(noun, nun, woman).
hypernym(noun, bride, woman).
hypernym(noun, schoolgirl, girl).
hypernym(noun, schoolboy, boy).
hypernym(noun, son, male_person).
hypernym(noun, brother, male_person).
hypernym(noun, daughter, female_person).
hypernym(noun, sister, female_person).
implies(noun, child, adj, young).
implies(noun, male_person, adj, male).
implies(noun, female_person, adj, female).
definition(noun, puppy, [adj(young), noun(dog)]).
definition(noun, kitten, [adj(young), noun(cat)]).
definition(noun, foal, [adj(young), noun(horse)]).
definition(noun, lamb, [adj(young), noun(sheep)]).
definition(noun, bachelor, [adj(unmarried), noun(man)]).

% Things.
hypernym(noun, object, thing).
hypernym(noun, substance, thing).
hypernym(noun, food, thing).
hypernym(noun, body_part, thing).
hypernym(noun, edible_fruit, fruit).
hypernym(noun, vegetable, food).
hypernym(noun, fruit, food).
hypernym(noun, beverage, drink).
hypernym(noun, soup, food).
hypernym(noun, building, place).
synonym(noun, location, place).
hypernym(noun, bus, vehicle).
hypernym(noun, train, vehicle).
hypernym(noun, aircraft, vehicle).
hypernym(noun, engine, machine).
hypernym(noun, motor, machine).
hypernym(noun, knife, weapon).
hypernym(noun, axe, tool).
hypernym(noun, knife, tool).
hypernym(noun, lawn, grass).
hypernym(noun, ocean, water).
hypernym(noun, sea, water).
hypernym(noun, lake, water).
hypernym(noun, river, water).
hypernym(noun, pond, water).
hypernym(noun, beach, shore).
hypernym(noun, jewel, jewelry).
synonym(noun, sea, ocean).
synonym(noun, motorbike, motorcycle).
hypernym(noun, photo, picture).
synonym(noun, shop, store).

% Manner and place.
synonym(adv, outdoors, outside).
synonym(adv, indoors, inside).
synonym(adv, quickly, fast).
synonym(adj, small, little).
synonym(adj, big, large).
synonym(adj, blond, blonde).
synonym(adj, grey, gray).

% How often.
hypernym(adv, always, usually). hypernym(adv, usually, sometimes). hypernym(adv, often, sometimes).
