% Words and names of which a thing usually has just one: a town is in one country, and a player
% plays one instrument at a time.

declare(contrast_set(atom, list(word)), "the words of a class, of which each excludes the rest").
contrast_set(colour, [red, green, blue, yellow, purple, pink, brown, black, white, grey, orange]).
contrast_set(material, [wood, steel, glass, plastic, paper, stone, brick, leather, cotton, wool,
                        silk, gold, silver, copper, bronze, rubber, clay, concrete, aluminium]).
contrast_set(room, [kitchen, bathroom, bedroom, living_room, dining_room, hallway, garage, attic,
                    cellar, garden, classroom]).
contrast_set(instrument, [guitar, piano, violin, flute, drum, trumpet, harp, saxophone, cello,
                          clarinet, trombone, tuba, banjo, accordion, harmonica, oboe, xylophone]).
contrast_set(game, [football, tennis, basketball, baseball, cricket, golf, hockey, volleyball,
                    badminton, chess, poker]).
contrast_set(mount, [bicycle, horse, camel, elephant, motorcycle, skateboard, donkey]).
contrast_set(vehicle, [car, bus, truck, tractor, train]).
contrast_set(planet, [mercury, venus, earth, mars, jupiter, saturn, uranus, neptune]).
contrast_set(continent, [africa, asia, europe, north_america, south_america, antarctica]).
contrast_set(language, [english, french, german, spanish, italian, portuguese, dutch, russian,
                        polish, greek, latin, arabic, hebrew, turkish, persian, hindi, chinese,
                        japanese, korean, swedish, danish, norwegian, finnish, czech, hungarian]).

declare(contrast_kind(atom, term), "the names of things of this kind make a class").
contrast_kind(city, city).
contrast_kind(city, town).
contrast_kind(state, american_state).

declare(place_class(atom), "a thing is in one place of this class at a time").
place_class(country). place_class(city). place_class(state). place_class(continent).
place_class(room).

declare(has_just_one(key(one_of([colour, place])), atom), "things of this noun_kind have only one").
has_just_one(colour, artifact).
has_just_one(place, artifact). has_just_one(place, place). has_just_one(place, person).
has_just_one(place, animal). has_just_one(place, organisation).

declare(former_country(key(word)), "its land is now that of other countries").
former_country(soviet_union). former_country(ussr). former_country(yugoslavia).
former_country(czechoslovakia). former_country(prussia). former_country(ottoman_empire).
former_country(east_germany). former_country(west_germany). former_country(rhodesia).

declare(one_value(key(word), one_of([standing, ongoing]), term, list(atom)),
        "a thing has one word of these classes in that slot: for good, or while it goes on").
one_value(make, standing, prep(of), [material]).
one_value(make, standing, prep(from), [material]).
one_value(build, standing, prep(of), [material]).
one_value(write, standing, prep(in), [language]).
one_value(bear, standing, prep(in), [country, city, state, continent]).
one_value(die, standing, prep(in), [country, city, state, continent]).
one_value(bury, standing, prep(in), [country, city, state, continent]).
one_value(found, standing, prep(in), [country, city, state, continent]).
one_value(base, ongoing, prep(in), [country, city, state, continent]).
one_value(headquarter, ongoing, prep(in), [country, city, state, continent]).
one_value(live, ongoing, prep(in), [country, city, state, continent]).
one_value(reside, ongoing, prep(in), [country, city, state, continent]).
one_value(lie, ongoing, prep(in), [country, city, state, continent]).
one_value(orbit, ongoing, role(arg1), [planet]).

declare(one_at_a_time(key(word), list(atom)),
        "in the progressive, it has one object of these classes").
one_at_a_time(play, [instrument, game]).
one_at_a_time(ride, [mount]).
one_at_a_time(drive, [vehicle]).
one_at_a_time(speak, [language]).

declare(far_flung(key(word)), "such a thing may be in several places of one class").
far_flung(river). far_flung(road). far_flung(highway). far_flung(railway). far_flung(range).
far_flung(desert). far_flung(forest). far_flung(sea). far_flung(lake). far_flung(region).
far_flung(mountain). far_flung(border). far_flung(country). far_flung(company). far_flung(chain).
far_flung(species). far_flung(army). far_flung(network). far_flung(empire). far_flung(firm).

declare(subject_taught(key(word)), "a nationality before this noun may be its subject").
subject_taught(teacher). subject_taught(tutor). subject_taught(student). subject_taught(speaker).
subject_taught(professor). subject_taught(translator). subject_taught(scholar).
subject_taught(restaurant). subject_taught(historian). subject_taught(lesson).
subject_taught(cook). subject_taught(chef). subject_taught(expert). subject_taught(specialist).

assumption(one_of_a_class, "there is just one ~w here, so ~w rules out ~w").
