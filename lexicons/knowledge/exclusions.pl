% Words that exclude each other. Sisters in WordNet do not: a singer may be a pianist.

% People are not listed against animals or mammals, which in one sense they are.
disjoint([person, dog, cat, horse, bird, fish, insect, reptile, amphibian, rodent, rabbit,
          cattle, sheep, goat, pig, deer, elephant, bear, lion, tiger, wolf, fox, whale, monkey,
          plant/organism, artifact]).
disjoint([animal, plant/organism, artifact]).
disjoint([mammal, bird, fish, insect, reptile, amphibian]).
disjoint([male/person, female/person]).
disjoint([car, bicycle, motorcycle, boat, aircraft, train, building, furniture, clothing,
          musical_instrument]).
disjoint([guitar, piano, violin, flute, drum, trumpet, harp]).

complementary(adj, alive, dead).
complementary(adj, open, closed).
complementary(adj, present, absent).
complementary(adj, true, false).
complementary(adj, legal, illegal).
complementary(adj, possible, impossible).
complementary(adj, married, unmarried).
complementary(adj, guilty, innocent).
complementary(adj, awake, asleep).
complementary(adj, visible, invisible).
complementary(adj, mortal, immortal).
complementary(adj, odd, even).
complementary(adj, employed, unemployed).
complementary(adj, correct, incorrect).
complementary(adj, valid, invalid).
complementary(adj, finite, infinite).

antonym(adv, indoors, outdoors).
antonym(adv, inside, outside).
antonym(adv, uphill, downhill).
antonym(adv, loudly, quietly).

% WordNet opposes them as the sides of a war.
remove(antonym(adj, blue, grey)). remove(antonym(adj, blue, gray)).
