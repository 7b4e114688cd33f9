% The generator's adjectives and adverbs.

declare(typed_adjectives(one_of([intersective, relative]), list(atom), list(word)),
        "adjectives for things of these types; a relative one never stands before a sampled noun").
declare(passing_modifiers(list(word)),
        "these are said in passing, and sound odd as the limit of every, no or not").
declare(typed_adverbs(list(word), list(word)),
        "the generator may use these adverbs with these verbs").

typed_adjectives(intersective, [person],
    [ angry, anxious, clever, curious, foreign, friendly, furious, happy, honest, nervous, polite,
      rich, rude, sad, shy, unhappy, wealthy ]).
typed_adjectives(intersective, [person], [famous, local]).
typed_adjectives(intersective, [person, animal], [hungry, lazy, sick, sleepy]).
typed_adjectives(intersective, [animal], [thirsty]).
typed_adjectives(intersective, [animal], [black, brown, wild]).
typed_adjectives(intersective, [food], [delicious, fresh, rotten, tasty]).
typed_adjectives(intersective, [text, proposal], [controversial, famous, recent]).
typed_adjectives(intersective, [vehicle, boat, clothing, furniture, crockery, article, opening],
    [black, blue, crimson, green, red, scarlet, white, yellow]).
typed_adjectives(intersective, [vehicle, clothing, furniture, crockery, instrument],
    [dirty, dusty, filthy]).
typed_adjectives(intersective, [furniture, boat, building, opening], [wooden]).
typed_adjectives(intersective, [building, settlement], [ancient, famous, medieval]).
typed_adjectives(intersective, [flower], [pink, purple, white, yellow]).

passing_modifiers([ angry, anxious, clever, curious, delicious, filthy, friendly, furious, happy,
                    nervous, polite, rude, sad, shy, sleepy, suddenly, unexpectedly, unhappy ]).

% A big mouse is no big animal.
typed_adjectives(relative, [person], [old, poor, short, strong, tall, weak, young]).
typed_adjectives(relative, [person, animal], [alive, asleep, awake, dead, healthy]).
typed_adjectives(relative, [animal, building, vehicle, boat, tree],
                 [big, enormous, huge, large, small]).
typed_adjectives(relative, [vehicle, clothing, furniture, instrument, article],
    [cheap, expensive, ugly]).
typed_adjectives(relative, [clothing, furniture], [dry, wet]).
typed_adjectives(relative, [crockery], [empty, full]).
typed_adjectives(relative, [opening], [closed, open]).
typed_adjectives(relative, [food, flower], [nice]).
typed_adjectives(relative, [text, proposal], [complex, simple]).

typed_adverbs([loudly, quietly, softly], [complain, cough, cry, laugh, pray, sing, speak, talk]).
typed_adverbs([quickly, rapidly, slowly],
    [ build, chop, cook, eat, enter, fold, move, read, repair, run, swim, translate, wash,
      work, write ]).
typed_adverbs([suddenly, unexpectedly],
    [arrive, attack, depart, disappear, escape, jump, leave, resign, scream, sneeze, vanish]).
typed_adverbs([carefully, carelessly],
    [carry, clean, cut, edit, examine, inspect, lift, mend, polish, prune, remove, revise, slice]).
typed_adverbs([politely, warmly], [congratulate, greet, praise, thank, welcome]).
typed_adverbs([angrily, publicly], [accuse, blame, criticize, insult, protest, reject, scold]).
typed_adverbs([secretly],
    [approve, borrow, buy, feed, follow, give, help, hire, lend, sell, send, visit]).
typed_adverbs([gracefully, happily], [dance]).
