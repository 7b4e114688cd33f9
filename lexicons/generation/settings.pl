% Which words go together. A sampled problem keeps to one setting, so that mechanics repair vans
% and editors revise essays. A word that no setting lists is at home in all of them.

declare(setting_words(atom, list(word)), "sampled sentences use these words only in this setting").
declare(clashing_words(list(word), list(word)), "no sampled sentence has a word of each list").
declare(unsampled_words(list(word)), "the realiser knows these, but no setting has them").

unsampled_words([ carelessly, depart, dusty, empire, gracefully, hurry, kneel,
                  kick_the_bucket, lazy, person, perish, pursue, sniff, talk, tasty, wagon ]).

clashing_words([angry, furious, rude],
               [ admire, congratulate, encourage, greet, help, invite, laugh, praise, recommend,
                 respect, smile, thank, trust, welcome ]).
clashing_words([friendly, happy, polite], [accuse, blame, criticize, frown, insult, scold, shout]).
clashing_words([slowly], [run]).
clashing_words([rapidly], [read, write, eat, drink, cook, wash, clean]).
clashing_words([analyze], [project]).
clashing_words([restore], [renovate]).
clashing_words([famous], [proposal, memo, message, plan]).
clashing_words([builder], [building]).
clashing_words([animal], [black, brown]).
% "The sprinter sprinted."
clashing_words([builder, dancer, editor, singer, sprinter, swimmer, visitor, writer],
               [build, dance, edit, sing, sprint, swim, visit, write]).

setting_words(publishing,
    [ editor, historian, journalist, novelist, poet, writer, article, biography, book, essay, novel,
      poem, sonnet, story, edit, publish, read, review, revise, translate, write, send, show,
      interview, envy, retire, famous, controversial, recent, quickly ]).
setting_words(library,
    [ librarian, student, teacher, visitor, book, magazine, newspaper, novel, textbook, read, find,
      lose, hide, return, donate, give, hand, show, help, assist, scold, whisper, speak, notice,
      quietly, softly, sleepy, curious, shy ]).
setting_words(office,
    [ accountant, banker, clerk, lawyer, manager, contract, document, letter, memo, message, read,
      revise, summarize, translate, write, find, lose, send, show, hand, deliver, hire, dismiss,
      promote, interview, help, assist, deceive, accuse, resign, retire, work, honest, recent,
      quickly, rapidly, secretly ]).
setting_words(planning,
    [ accountant, banker, engineer, lawyer, manager, budget, plan, policy, project, proposal,
      strategy, analyze, approve, discuss, evaluate, explain, reject, hire, dismiss, resign,
      controversial, rich, wealthy, poor, secretly ]).
setting_words(politics,
    [ diplomat, mayor, politician, senator, budget, plan, policy, proposal, approve, discuss,
      explain, reject, accuse, betray, deceive, defeat, spy, vote, protest, resign, retire, speak,
      win, ignore, controversial, honest, rich, wealthy, poor, publicly, secretly ]).
setting_words(research,
    [ chemist, physicist, professor, researcher, scientist, article, project, proposal, theory,
      analyze, discuss, evaluate, explain, publish, read, review, summarize, write, help, assist,
      hire, envy, retire, famous, controversial, recent ]).
setting_words(cooking,
    [ chef, guest, waiter, carrot, onion, potato, sausage, tomato, vegetable, chop, cook, cut,
      slice, eat, help, scold, work, kitchen, fresh, hungry, quickly, slowly ]).
setting_words(dining,
    [ baker, boy, child, customer, girl, guest, apple, banana, biscuit, cake, omelette, pancake,
      peach, pear, pie, pizza, sandwich, devour, eat, give, hand, offer, delicious, hungry, quickly,
      slowly ]).
setting_words(market,
    [ butcher, customer, farmer, cucumber, lemon, melon, peach, tomato, give, hand, offer, show,
      deceive, fresh, rotten, honest, rude ]).
setting_words(crockery,
    [ chef, guest, neighbour, waiter, bottle, bowl, cup, jar, jug, mug, plate, teacup, teapot, vase,
      break, crack, shatter, clean, polish, find, hide, blue, green, white, dirty, filthy ]).
setting_words(pets,
    [ boy, child, girl, neighbour, animal, beagle, cat, dog, kitten, poodle, puppy, rabbit, terrier,
      adopt, feed, rescue, bite, chase, follow, frighten, startle, disappear, vanish, escape, jump,
      move, run, sleep, garden, park, black, brown, hungry, sick, healthy, sleepy, quickly ]).
setting_words(farm,
    [ farmer, vet, animal, cow, donkey, goat, goose, horse, pig, pony, stallion, examine, feed,
      rescue, chase, follow, frighten, startle, escape, disappear, die, run, sleep, wander, meadow,
      valley, river, black, brown, hungry, thirsty, sick, healthy ]).
setting_words(birds,
    [ photographer, visitor, bird, eagle, owl, parrot, pigeon, sparrow, feed, rescue, frighten,
      startle, disappear, vanish, escape, die, move, forest, hungry, wild, sick, healthy ]).
setting_words(wildlife,
    [ photographer, tourist, animal, camel, deer, elephant, fox, lion, monkey, tiger, wolf, zebra,
      chase, follow, frighten, startle, disappear, vanish, escape, move, run, sleep, swim, valley,
      lake, river, hungry, thirsty, wild, slowly ]).
setting_words(reserve,
    [ researcher, vet, animal, fox, lizard, mouse, reptile, squirrel, turtle, capture, examine,
      feed, rescue, die, escape, move, wild, sick, healthy ]).
setting_words(circus, [trainer, elephant, lion, tiger, tame, feed, wild]).
setting_words(garden,
    [ gardener, neighbour, birch, elm, oak, tree, willow, plant, prune, help, hire, work, garden,
      courtyard ]).
setting_words(flowers,
    [ gardener, girl, neighbour, widow, woman, daffodil, daisy, flower, lily, orchid, tulip, plant,
      give, hand, offer, send, comfort, love, cry, pink, purple, white, yellow, sad, unhappy, shy,
      quietly, softly ]).
setting_words(building,
    [ architect, builder, engineer, barn, building, bungalow, cabin, cottage, factory, hotel, house,
      mansion, warehouse, build, construct, demolish, destroy, design, renovate, hire, retire,
      wooden ]).
setting_words(heritage,
    [ architect, builder, building, castle, cathedral, chapel, church, palace, temple, tower,
      restore, renovate, ancient, famous, medieval ]).
setting_words(travel,
    [ guide, photographer, tourist, visitor, castle, cathedral, city, palace, temple, town, village,
      enter, explore, follow, help, wander, courtyard, fountain, beach, ancient, famous, medieval,
      curious, rude ]).
setting_words(monastery,
    [ monk, nun, visitor, chapel, church, temple, enter, decorate, comfort, pray, sing, speak,
      whisper, pass_away, die, courtyard, garden, ancient, quietly, softly ]).
setting_words(garage,
    [ customer, driver, mechanic, bicycle, bus, car, jeep, limousine, motorcycle, scooter, tractor,
      truck, van, vehicle, ambulance, borrow, buy, purchase, damage, inspect, lend, own, repair,
      sell, steal, black, blue, green, red, white, honest, quickly ]).
setting_words(harbour,
    [ captain, sailor, boat, canoe, ferry, kayak, raft, ship, tanker, buy, purchase, damage,
      inspect, own, repair, sell, sink, help, swim, wooden, white ]).
setting_words(concert,
    [ dancer, guitarist, musician, pianist, singer, violinist, banjo, cello, clarinet, flute,
      guitar, harp, instrument, trumpet, violin, borrow, buy, carry, damage, lend, own, sell, envy,
      dance, sing, whistle, hall, famous, shy, loudly, softly, happily ]).
setting_words(studio,
    [ actor, artist, dancer, photographer, sculptor, interview, envy, love, retire, win, famous,
      rich, wealthy, poor, publicly ]).
setting_words(furniture,
    [ carpenter, customer, neighbour, armchair, bench, chair, cupboard, desk, shelf, sofa, stool,
      table, wardrobe, buy, purchase, carry, clean, damage, deliver, lift, mend, repair, sell,
      help, assist, wooden, white, dirty ]).
setting_words(house,
    [ guest, man, neighbour, plumber, woman, door, drawer, gate, window, open, close, frighten,
      startle, scream, sleep, wooden, blue, green, red ]).
setting_words(clothes,
    [ customer, man, tailor, woman, blouse, coat, garment, hat, jacket, overcoat, raincoat, scarf,
      shirt, skirt, sweater, glove, buy, wash, wear, give, show, send, black, blue, crimson, green,
      red, scarlet, white, yellow, dirty, filthy ]).
setting_words(workshop,
    [ carpenter, mechanic, plumber, hammer, ladder, lantern, pencil, screwdriver, tool, borrow, buy,
      find, lose, lend, hand, give, return, help, assist, work ]).
setting_words(station,
    [ detective, passenger, tourist, bag, bracelet, camera, handbag, necklace, suitcase, umbrella,
      wallet, find, discover, hide, lose, steal, return, hand, show, accuse, follow, disappear,
      vanish, notice, station, black, secretly ]).
setting_words(airport,
    [ passenger, pilot, tourist, brochure, hand, offer, show, read, help, assist, accuse, protest,
      sleep, angry, furious, anxious, nervous, rude ]).
setting_words(shop,
    [ customer, manager, waiter, accuse, scold, deceive, dismiss, help, scream, angry, furious,
      ignore, rude, polite, friendly, loudly ]).
setting_words(school,
    [ child, student, teacher, essay, poem, story, read, write, help, punish, scold, clever,
      curious, polite, nervous, introduce, ignore ]).
setting_words(party,
    [ actor, artist, guest, musician, writer, introduce, recommend, dance, sing, garden, hall,
      famous, friendly, shy ]).
setting_words(gifts,
    [ boy, child, girl, neighbour, basket, blanket, candle, clock, doll, lamp, toy, buy, find, hide,
      lose, give, offer, send, show, comfort, scold, cry, scream, sing, sleep, garden, blue, red,
      yellow, sad, unhappy, happy, shy, sleepy, loudly, quietly ]).
setting_words(hospital,
    [ dentist, doctor, nurse, surgeon, help, assist, hire, comfort, interview, resign, retire, work,
      speak, quietly, softly ]).
setting_words(army,
    [ captain, sergeant, soldier, arrest, attack, betray, injure, promote, protect, punish, follow,
      surrender, escape, die, run, fall, forest, bridge ]).
setting_words(conquest,
    [army, legion, tribe, city, town, village, conquer, destroy, invade, ancient]).
setting_words(sport,
    [ athlete, sprinter, swimmer, trainer, defeat, envy, jog, jump, run, sprint, stumble, fall, win,
      retire, park, beach, famous, quickly ]).
setting_words(ruin, [barn, building, cabin, tower, warehouse, collapse, wooden]).
setting_words(papers, [clerk, diplomat, document, letter, photograph, burn, remove, hide]).
setting_words(wreck, [sailor, tourist, canoe, kayak, boat, raft, capsize, sink]).
