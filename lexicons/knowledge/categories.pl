% Everyday categories where WordNet, which follows the sciences, has another or none. Model-written.

hypernym(noun, rose, flower). hypernym(noun, violet, flower). hypernym(noun, iris, flower).
hypernym(noun, lotus, flower). hypernym(noun, dandelion, flower). hypernym(noun, lilac, flower).
hypernym(noun, pansy, flower). hypernym(noun, hyacinth, flower). hypernym(noun, crocus, flower).
hypernym(noun, jasmine, flower). hypernym(noun, redwood, tree). hypernym(noun, moss, plant).
hypernym(noun, fig, fruit). hypernym(noun, melon, fruit). hypernym(noun, berry, fruit).
hypernym(noun, cranberry, fruit). hypernym(noun, huckleberry, fruit).
hypernym(noun, corn, vegetable). hypernym(noun, garlic, vegetable). hypernym(noun, egg, food).
hypernym(noun, french_fries, food). hypernym(noun, produce, food). hypernym(noun, ingredient, food).
hypernym(noun, juice, beverage). hypernym(noun, beverage, liquid).
hypernym(noun, oil, liquid). hypernym(noun, soup, liquid). hypernym(noun, gasoline, liquid).
hypernym(noun, petrol, liquid). hypernym(noun, labrador, dog). hypernym(noun, chihuahua, dog).
hypernym(noun, yacht, boat). hypernym(noun, sailboat, boat). hypernym(noun, raft, boat).
hypernym(noun, bomb, weapon). hypernym(noun, grenade, weapon). hypernym(noun, trousers, clothing).
hypernym(noun, jeans, clothing). hypernym(noun, glove, clothing). hypernym(noun, shoe, clothing).
hypernym(noun, boot, clothing). hypernym(noun, footwear, clothing).
hypernym(noun, sunglasses, clothing). hypernym(noun, dress, garment). hypernym(noun, cap, hat).
hypernym(noun, beret, hat). hypernym(noun, boot, shoe). hypernym(noun, slipper, shoe).
hypernym(noun, museum, building). hypernym(noun, factory, building). hypernym(noun, shop, building).
hypernym(noun, store, building). hypernym(noun, tower, building). hypernym(noun, office, room).
hypernym(noun, biography, book). hypernym(noun, polka, music). hypernym(noun, samba, music).
hypernym(noun, robot, machine). hypernym(noun, phone, device). hypernym(noun, camera, device).
hypernym(noun, telephone, device). hypernym(noun, radio, device). hypernym(noun, biker, person).
hypernym(noun, professor, teacher). hypernym(noun, airline, company). hypernym(noun, beach, place).
hypernym(noun, forest, place). hypernym(noun, room, place). hypernym(noun, station, place).
hypernym(noun, farm, place). hypernym(noun, park, place).
synonym(noun, clothes, clothing). synonym(noun, company, firm). hypernym(noun, beach, seashore).
synonym(noun, bike, bicycle).
% A convention does not chain, so a river, which is water, is no drink.
convention("water is a drink", assumed,
           [where(member(_N, [drink, beverage])), noun(water):[x(1)]],
           [noun(_N):[x(1)]]).

hypernym(verb, trek, walk). hypernym(verb, hike, walk). hypernym(verb, dash, run).
hypernym(verb, shred, cut). hypernym(verb, chop_up, cut). hypernym(verb, chop_down, cut).
hypernym(verb, cut_up, cut). hypernym(verb, slice_up, cut). hypernym(verb, chop_up, chop).
hypernym(verb, chop_down, chop). hypernym(verb, munch, eat). hypernym(verb, eat_up, eat).
hypernym(verb, boil, cook). hypernym(verb, slap, hit). hypernym(verb, scrub, clean).
hypernym(verb, cleanse, clean). hypernym(verb, polish, clean). hypernym(verb, clean_up, clean).
hypernym(verb, grip, hold). hypernym(verb, clutch, hold). hypernym(verb, hold_up, hold).
hypernym(verb, adore, like). hypernym(verb, blend, mix). hypernym(verb, whisk, mix).
hypernym(verb, stand_up, stand). hypernym(verb, climb_up, climb).
synonym(verb, chase, pursue). synonym(verb, put, place).

hypernym(adj, glad, happy). hypernym(adj, cheerful, happy). hypernym(adj, joyful, happy).
hypernym(adj, freezing, cold). hypernym(adj, boiling, hot). hypernym(adj, muddy, dirty).
hypernym(adj, soaked, wet). hypernym(adj, excellent, good). hypernym(adj, terrible, bad).
hypernym(adj, odd, strange). hypernym(adj, weird, strange).
synonym(adj, smart, intelligent). synonym(adj, clever, intelligent). synonym(adj, quick, fast).
synonym(adj, quick, rapid). synonym(adj, sick, ill).
antonym(adj, loud, quiet). antonym(adj, healthy, ill). antonym(adj, sweet, sour).
antonym(adj, kind, cruel). antonym(adj, married, single). antonym(adj, sharp, dull).
antonym(adj, dark, bright). antonym(adj, straight, curved). antonym(adj, wild, tame).
antonym(adj, warm, cold). antonym(adj, raw, cooked). antonym(adj, broken, intact).
antonym(adj, odd, even).

hypernym(adv, swiftly, quickly). hypernym(adv, cheerfully, happily).
hypernym(adv, joyfully, happily). hypernym(adv, gladly, happily). hypernym(adv, silently, quietly).

% WordNet lists shades as synonyms of their colour.
hypernym(adj, scarlet, red). hypernym(adj, crimson, red). hypernym(adj, ruby, red).
hypernym(adj, cherry, red). hypernym(adj, reddish, red). hypernym(adj, bluish, blue).
hypernym(adj, azure, blue). hypernym(adj, navy, blue). hypernym(adj, turquoise, blue).
hypernym(adj, emerald, green). hypernym(adj, greenish, green). hypernym(adj, violet, purple).

% Senses that WordNet's old corpus seldom met.
sense_weight(noun, soda, soft_drink, 100). sense_weight(noun, quarter, coin, 90).
sense_weight(noun, mouse, device, 50). sense_weight(noun, rock, music, 15).
sense_weight(noun, folk, music, 30). sense_weight(noun, pop, music, 90).
sense_weight(noun, chain, jewelry, 15).
sense_weight(noun, pump, shoe, 15).
hypernym(noun, cola, soda). hypernym(noun, coke, cola).

% A fact on a word with one sense reaches that sense alone of its synonyms: here, two of "record".
hypernym(noun, phonograph_record, music). hypernym(noun, track_record, performance).
sense_weight(noun, track_record, attainment, 0).
hypernym(noun, pet, domestic_animal).

hypernym(noun, skillet, pan). hypernym(noun, creek, stream). hypernym(noun, boulder, rock).
synonym(noun, stone, rock). synonym(noun, path, trail). hypernym(noun, sunglasses, glasses).
hypernym(verb, strum, play). hypernym(verb, crack, break).
hypernym(verb, graze, eat). synonym(verb, perform, do). hypernym(verb, dive, jump).
sense_weight(noun, nanny, goat, 10).
