% What composed problems say of their individuals. Within a vocabulary, no property implies or
% excludes another, so a label rests on the premises alone.

declare(independent_properties(one_of([ordinary, invented, contrary]),
                               one_of([adjective, noun, habit]), list(atom)),
        "composed problems in this vocabulary may use these unrelated properties").
declare(unlikely_subjects(list(word)), "the contrary vocabulary is said of these").
declare(relating_verbs(list(word)), "a rule may pass from one individual to another by these").

independent_properties(ordinary, adjective,
    [ ambitious, brave, cheerful, clever, curious, famous, generous, healthy, honest, loyal, modest,
      optimistic, polite, punctual, stubborn, superstitious, talkative, tall, tidy, wealthy ]).
independent_properties(ordinary, noun,
    [ beekeeper, blogger, cyclist, donor, gardener, graduate, homeowner, inventor, juror, landlord,
      lifeguard, parent, photographer, poet, shareholder, tutor, vegetarian, veteran, volunteer ]).
independent_properties(ordinary, habit,
    [ bake_bread, collect_stamps, collect_coins, drink_coffee, drink_tea, drive_a_van, enjoy_opera,
      enjoy_puzzles, hate_crowds, have_a_passport, have_a_sister, have_a_tattoo, keep_a_diary,
      like_jazz, like_olives, love_winter, own_a_boat, own_a_dog, own_a_piano, own_a_telescope,
      play_chess, play_golf, play_tennis, play_the_violin, read_novels, read_the_newspaper,
      repair_clocks, ride_horses, 'speak_French', 'speak_German', 'speak_Spanish', study_history,
      study_physics, use_the_library, visit_museums, watch_documentaries, wear_a_hat,
      wear_glasses, write_letters, make_furniture, attend_lectures, prefer_trains ]).

independent_properties(invented, adjective,
    [ blickish, brontic, clorful, dranic, drelful, fendrous, florpish, glavous, grellish, jorvic,
      kelmous, krantic, lorpful, marvish, morkous, nelvic, plonkish, prandous, quorvic, ralkish,
      skarful, snorvous, tarvic, thrumbish, trelkous, vandric, vorpish, welkous, yarnic, zelful ]).
independent_properties(invented, noun,
    [ blicket, borgle, brindor, chorbin, crandor, dalpet, dorvan, drimlet, farnock, fendle, florbin,
      gazzer, glimmet, gorbin, grommel, harnet, jandor, jorbel, kelpin, kroblet, lorbin, marnock,
      morvan, narbet, norgle, parnock, plindor, quandle, quibbet, rondek, sarnock, skelpin,
      snarbet, tarnock, torvan, trindor, varnet, vindor, wendle, yarbin, zandor, zorbet ]).
independent_properties(invented, habit,
    [ collect_daxes, eat_feps, grow_tupples, keep_wugs, like_zups, paint_kivs, own_a_modi,
      own_a_tulver, sell_lorps, wear_a_speff ]).

independent_properties(contrary, adjective,
    [ bankrupt, bilingual, famous, immortal, invisible, jealous, magnetic, married, patriotic,
      radioactive, sarcastic, superstitious, telepathic, wealthy ]).
independent_properties(contrary, habit,
    [ bake_bread, breathe_fire, build_bridges, collect_stamps, command_an_army, compose_symphonies,
      control_the_weather, cure_diseases, design_cathedrals, direct_films, drink_petrol,
      drive_a_bus, eat_diamonds, edit_a_newspaper, employ_a_butler, enjoy_opera, fly_helicopters,
      forge_banknotes, grant_wishes, have_a_beard, have_a_mortgage, have_a_passport, hunt_tigers,
      juggle_knives, keep_a_diary, knit_sweaters, lift_trucks, make_cheese, manage_a_hotel,
      own_a_castle, own_a_yacht, paint_portraits, pay_taxes, perform_surgery, play_chess,
      play_golf, play_the_violin, predict_earthquakes, read_novels, repair_clocks, ride_a_bicycle,
      rob_banks, rule_a_kingdom, sell_insurance, smoke_cigars, solve_equations, 'speak_French',
      'speak_Latin', study_law, teach_algebra, tell_jokes, train_astronauts, translate_poems,
      use_a_laptop, visit_the_moon, watch_television, wear_a_crown, wear_glasses, write_sonnets,
      attend_lectures, brew_beer, climb_mountains, drill_tunnels, win_marathons ]).

unlikely_subjects([ beetle, cabbage, carrot, crab, frog, goldfish, hamster, kettle, mushroom,
                    oyster, pebble, slug, snail, spoon, teapot, turnip, worm ]).

relating_verbs([admire, advise, envy, help, respect, trust]).
