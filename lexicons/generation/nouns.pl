% The generator's count nouns and names, by the selectional type that verbs and adjectives ask for.

declare(typed_nouns(atom, list(word)),
        "the generator may use these count nouns as things of a type").
declare(given_names(list(word)), "the generator may use these names of people").
declare(place_nouns(word, list(word)),
        "an event may be placed by this preposition and these nouns").

typed_nouns(person,
    [ accountant, actor, architect, artist, athlete, baker, banker, boy, builder, butcher, captain,
      carpenter, chef, chemist, child, clerk, customer, dancer, dentist, detective, diplomat,
      doctor, driver, editor, engineer, farmer, gardener, girl, guest, guide, guitarist, historian,
      journalist, lawyer, librarian, man, manager, mayor, mechanic, monk, musician, neighbour,
      novelist, nun, nurse, passenger, person, photographer, physicist, pianist, pilot, plumber,
      poet, politician, professor, researcher, sailor, scientist, sculptor, senator, sergeant,
      singer, soldier, sprinter, student, surgeon, swimmer, tailor, teacher, tourist, trainer, vet,
      violinist, visitor, waiter, widow, woman, writer ]).
typed_nouns(animal,
    [ animal, beagle, bird, camel, cat, cow, deer, dog, donkey, eagle, elephant, fox, goat, goose,
      horse, kitten, lion, lizard, monkey, mouse, owl, parrot, pig, pigeon, pony, poodle, puppy,
      rabbit, reptile, sparrow, squirrel, stallion, terrier, tiger, turtle, wolf, zebra ]).
typed_nouns(food,
    [ apple, banana, biscuit, cake, carrot, cucumber, lemon, melon, omelette, onion, pancake, peach,
      pear, pie, pizza, potato, sandwich, sausage, tomato, vegetable ]).
typed_nouns(text,
    [ article, biography, book, brochure, contract, document, essay, letter, magazine, memo,
      message, newspaper, novel, poem, sonnet, story, textbook ]).
typed_nouns(vehicle,
    [ ambulance, bicycle, bus, car, jeep, limousine, motorcycle, scooter, tractor, truck, van,
      vehicle, wagon ]).
typed_nouns(boat, [boat, canoe, ferry, kayak, raft, ship, tanker]).
typed_nouns(building,
    [ barn, building, bungalow, cabin, castle, cathedral, chapel, church, cottage, factory, hotel,
      house, mansion, palace, temple, tower, warehouse ]).
typed_nouns(force, [army, empire, legion, tribe]).
typed_nouns(settlement, [city, town, village]).
typed_nouns(furniture,
            [armchair, bench, chair, cupboard, desk, shelf, sofa, stool, table, wardrobe]).
typed_nouns(opening, [door, drawer, gate, window]).
typed_nouns(clothing,
    [blouse, coat, garment, glove, hat, jacket, overcoat, raincoat, scarf, shirt, skirt, sweater]).
typed_nouns(instrument, [banjo, cello, clarinet, flute, guitar, harp, instrument, trumpet, violin]).
typed_nouns(crockery, [bottle, bowl, cup, jar, jug, mug, plate, teacup, teapot, vase]).
typed_nouns(article,
    [ bag, basket, blanket, bracelet, camera, candle, clock, doll, hammer, handbag, ladder, lamp,
      lantern, necklace, pencil, photograph, screwdriver, suitcase, tool, toy, umbrella, wallet ]).
typed_nouns(flower, [daffodil, daisy, flower, lily, orchid, tulip]).
typed_nouns(tree, [birch, elm, oak, tree, willow]).
typed_nouns(proposal, [budget, plan, policy, project, proposal, strategy, theory]).
typed_nouns(place, [courtyard, forest, garden, hall, kitchen, meadow, park, valley, beach, bridge,
                    fountain, lake, river, station]).

place_nouns(in, [courtyard, forest, garden, hall, kitchen, meadow, park, valley]).
place_nouns(on, [beach, bridge]).
place_nouns(near, [fountain, lake, river, station]).

given_names([ alice, amir, ann, ben, carlos, clara, daniel, david, diana, elena, emma, eric,
              fatima, george, hannah, helen, henry, irene, ivan, jane, john, julia, karen, kevin,
              laura, leo, linda, lucy, maria, martin, mary, nadia, nina, oliver, omar, paul, peter,
              priya, rachel, robert, sarah, simon, sofia, susan, thomas, victor, wendy, yusuf ]).
