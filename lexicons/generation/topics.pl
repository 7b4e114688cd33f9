% The words of the suites on connectives, numbers, comparatives, time, presupposition and modals.
% A phrase is a verb and what follows it. No phrase of a list implies or excludes another.

declare(deeds(list(atom)), "composed problems may say that someone did these").
declare(single_deeds(list(atom)), "one person does each of these, so a cleft can say who").
declare(repeatable_deeds(list(atom)), "these can be done again").
declare(pastimes(list(atom)), "these are habits that someone can stop").
declare(reactions(list(atom)), "these can follow from any news").
declare(duties(list(atom)), "these can be required or forbidden").
declare(qualified_duty(word, list(word), word), "a duty's object may take one of these adjectives").
declare(belongings(list(word)), "someone may have one of these").
declare(handling_verbs(list(word)), "these can be done to any of the belongings").
declare(attitude_verbs(one_of([factive, nonfactive]), list(word)),
        "readers agree on whether these take their clause for granted").
declare(counted_things(word, list(word)), "someone may do this to a number of these things").
declare(crowds(list(word)), "a share may be taken of these people").
declare(unit_pair(atom, word, word, integer), "the first unit is so many of the second").
declare(measured_things(atom, list(word)), "these measure a few of the dimension's larger unit").
declare(compared_scale(word, word), "people may be compared by this adjective and its opposite").
declare(measured_scale(word, word, word, integer, integer),
        "people measure between so many of this unit on the scale").
declare(graded_forms(word, word, word), "an adjective's comparative and superlative").
declare(ranked_nouns(list(word)), "people of these kinds may be compared, or bound by a rule").
declare(occasions(list(word)), "these events take place on a date").
declare(sittings(list(word)), "these events last minutes or hours").
declare(spells(list(word)), "these events last days or weeks").

deeds([ answer_the_letter, attend_the_meeting, book_a_room, bring_a_camera, buy_a_ticket,
        call_the_office, climb_the_tower, cross_the_bridge, finish_the_course, join_the_club,
        miss_the_train, order_a_salad, pass_the_exam, pay_the_fee, read_the_report, rent_a_bicycle,
        sign_the_petition, solve_the_puzzle, visit_the_museum, watch_the_film, wear_a_badge,
        write_a_review, complain, dance, resign, sing ]).
single_deeds([ break_the_vase, call_the_police, cook_the_dinner, design_the_poster, feed_the_cat,
               find_the_key, hide_the_map, lock_the_gate, move_the_piano, open_the_parcel,
               paint_the_fence, repair_the_roof, ring_the_bell, steal_the_painting,
               water_the_plants, write_the_note ]).
repeatable_deeds([ borrow_the_van, call_the_office, climb_the_tower, cross_the_bridge,
                   fail_the_test, lose_the_key, miss_the_train, paint_the_fence, read_the_report,
                   ring_the_bell, visit_the_museum, watch_the_film, win_the_race ]).
pastimes([ bake_bread, collect_stamps, drink_coffee, eat_meat, grow_tomatoes, keep_bees,
           play_chess, play_tennis, ride_horses, sell_furniture, smoke, teach_history,
           wear_glasses, write_poems ]).
reactions([frown, laugh, protest, smile, shrug, sigh]).
duties([ attend_the_meeting, bring_a_laptop, carry_a_radio, contact_the_client, enter_the_lab,
         leave_the_building, lock_the_gate, open_the_safe, pay_the_fee, publish_the_results,
         read_the_file, sign_the_form, take_the_test, use_the_lift, wear_a_badge ]).

qualified_duty(wear, [black, red, white, yellow], helmet).
qualified_duty(wear, [black, blue, green, waterproof], jacket).
qualified_duty(bring, [digital, waterproof], camera).
qualified_duty(carry, [red, waterproof, yellow], bag).
qualified_duty(use, [metal, wooden], ladder).
qualified_duty(rent, [electric, white], van).
qualified_duty(submit, [written, confidential], report).
qualified_duty(hire, [foreign, local], guide).

belongings([bicycle, boat, camera, guitar, laptop, piano, tent, tractor, van, violin]).
handling_verbs([borrow, clean, damage, inspect, photograph, repair]).

attitude_verbs(factive, [know, realize, regret]).
attitude_verbs(nonfactive, [believe, claim, hope, suspect]).

counted_things(bake, [cake, pie]).
counted_things(buy, [book, candle, stamp, ticket]).
counted_things(catch, [crab, moth]).
counted_things(paint, [chair, portrait]).
counted_things(plant, [tree, tulip]).
counted_things(repair, [bicycle, clock]).
counted_things(sell, [car, lamp, painting]).
counted_things(write, [letter, poem, song]).
counted_things(wash, [plate, shirt]).
crowds([delegate, employee, guest, member, passenger, resident, student, tourist, visitor]).

unit_pair(length, metre, centimetre, 100).
unit_pair(weight, kilogram, gram, 1000).
unit_pair(volume, litre, millilitre, 1000).
measured_things(length, [cable, canoe, carpet, corridor, fence, hose, ladder, plank, rope]).
measured_things(weight, [backpack, melon, parcel, pumpkin, puppy, suitcase, turkey]).
measured_things(volume, [bucket, jug, pot, tank, urn, vase]).

compared_scale(tall, short).
compared_scale(old, young).
compared_scale(rich, poor).
compared_scale(fast, slow).
compared_scale(strong, weak).
compared_scale(heavy, light).
compared_scale(careful, none).
compared_scale(experienced, none).
compared_scale(patient, none).
compared_scale(popular, none).

measured_scale(old, young, year, 20, 70).
measured_scale(tall, short, centimetre, 160, 190).

graded_forms(fast, faster, fastest).
graded_forms(heavy, heavier, heaviest).
graded_forms(light, lighter, lightest).
graded_forms(old, older, oldest).
graded_forms(poor, poorer, poorest).
graded_forms(rich, richer, richest).
graded_forms(short, shorter, shortest).
graded_forms(slow, slower, slowest).
graded_forms(strong, stronger, strongest).
graded_forms(tall, taller, tallest).
graded_forms(weak, weaker, weakest).
graded_forms(young, younger, youngest).

ranked_nouns([ apprentice, cyclist, dancer, gardener, guard, lawyer, nurse, pilot, sailor, tenant,
               volunteer, waiter ]).

occasions([ auction, banquet, concert, debate, election, funeral, hearing, interview, lecture,
            parade, referendum, wedding ]).
sittings([concert, debate, exam, hearing, interview, lecture, meeting, rehearsal, seminar]).
spells([blockade, conference, expedition, festival, siege, storm, strike, voyage]).
