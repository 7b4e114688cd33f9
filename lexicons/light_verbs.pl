% Verbs that add little to the event noun that is their object.

declare(light_verb(key(word), key(word)),
        "with this object the verb means what the noun's own verb means: take a walk").
light_verb(carry_out, analysis). light_verb(carry_out, attack). light_verb(carry_out, inspection).
light_verb(carry_out, investigation). light_verb(conduct, analysis).
light_verb(conduct, inspection). light_verb(conduct, investigation). light_verb(conduct, review).
light_verb(conduct, search). light_verb(conduct, study). light_verb(conduct, survey).
light_verb(do, analysis). light_verb(do, calculation). light_verb(do, dance). light_verb(do, dive).
light_verb(do, flip). light_verb(do, jump). light_verb(do, research). light_verb(give, answer).
light_verb(give, approval). light_verb(give, cry). light_verb(give, demonstration).
light_verb(give, description). light_verb(give, explanation). light_verb(give, hug).
light_verb(give, kick). light_verb(give, kiss). light_verb(give, laugh). light_verb(give, lecture).
light_verb(give, nod). light_verb(give, performance). light_verb(give, permission).
light_verb(give, presentation). light_verb(give, push). light_verb(give, reply).
light_verb(give, shout). light_verb(give, sigh). light_verb(give, smile). light_verb(give, warning).
light_verb(have, argument). light_verb(have, bath). light_verb(have, chat). light_verb(have, dance).
light_verb(have, discussion). light_verb(have, dream). light_verb(have, drink).
light_verb(have, fight). light_verb(have, laugh). light_verb(have, look). light_verb(have, nap).
light_verb(have, quarrel). light_verb(have, rest). light_verb(have, ride). light_verb(have, shower).
light_verb(have, sleep). light_verb(have, swim). light_verb(have, talk). light_verb(have, walk).
light_verb(make, acquisition). light_verb(make, announcement). light_verb(make, apology).
light_verb(make, appearance). light_verb(make, attempt). light_verb(make, bet).
light_verb(make, call). light_verb(make, change). light_verb(make, choice). light_verb(make, claim).
light_verb(make, comment). light_verb(make, complaint). light_verb(make, confession).
light_verb(make, contribution). light_verb(make, decision). light_verb(make, demand).
light_verb(make, discovery). light_verb(make, donation). light_verb(make, escape).
light_verb(make, guess). light_verb(make, improvement). light_verb(make, investment).
light_verb(make, offer). light_verb(make, payment). light_verb(make, prediction).
light_verb(make, promise). light_verb(make, proposal). light_verb(make, purchase).
light_verb(make, recommendation). light_verb(make, request). light_verb(make, statement).
light_verb(make, suggestion). light_verb(make, visit). light_verb(pay, visit).
light_verb(perform, analysis). light_verb(perform, dance). light_verb(perform, jump).
light_verb(reach, agreement). light_verb(reach, conclusion). light_verb(reach, decision).
light_verb(take, bath). light_verb(take, breath). light_verb(take, decision).
light_verb(take, dive). light_verb(take, drink). light_verb(take, guess). light_verb(take, jump).
light_verb(take, leap). light_verb(take, look). light_verb(take, nap). light_verb(take, photograph).
light_verb(take, rest). light_verb(take, ride). light_verb(take, shower). light_verb(take, sip).
light_verb(take, stroll). light_verb(take, swim). light_verb(take, walk).

declare(performing_verb(key(word)), "it is light with any event noun: conduct an examination").
performing_verb(carry_out). performing_verb(conduct). performing_verb(perform).
performing_verb(undertake).
