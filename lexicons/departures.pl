% Words by which a sentence makes an exception to a rule, without repeating the rule's own.

declare(departure_word(key(word), one_of([duty, right, payment, choice, any])),
        "a sentence with it makes an exception to a rule of this sort").
departure_word(free, payment). departure_word(gratis, payment).
departure_word(complimentary, payment).
departure_word(waive, duty). departure_word(optional, duty). departure_word(voluntary, duty).
departure_word(exempt, duty). departure_word(excuse, duty). departure_word(unnecessary, duty).
departure_word(ban, right). departure_word(bar, right). departure_word(banned, right).
departure_word(closed, right). departure_word(exclude, right). departure_word(excluded, right).
departure_word(ineligible, right). departure_word(disqualify, right).
departure_word(forfeit, right). departure_word(unavailable, right).
departure_word(prohibit, right). departure_word(forbidden, right).
departure_word(miss_out, right). departure_word(keep_out, right). departure_word(stay_out, right).
departure_word(limit, right). departure_word('off-limits', right). departure_word(reserve, right).
departure_word(reserved, right). departure_word(restrict, right). departure_word(restricted, right).
departure_word(skip, duty). departure_word(omit, duty). departure_word(opt_out, duty).
departure_word(discretion, choice). departure_word(instead, choice).
departure_word(exception, any). departure_word(exemption, any).

declare(denied_departure_word(key(word), one_of([duty, right, payment, any])),
        "a sentence that denies it makes an exception to a rule of this sort").
denied_departure_word(need, duty). denied_departure_word(require, duty).
denied_departure_word(necessary, duty). denied_departure_word(compulsory, duty).
denied_departure_word(mandatory, duty).
denied_departure_word(charge, payment). denied_departure_word(fee, payment).
denied_departure_word(get, right). denied_departure_word(receive, right).
denied_departure_word(eligible, right). denied_departure_word(qualify, right).
denied_departure_word(admit, right). denied_departure_word(allow, right).
denied_departure_word(permit, right). denied_departure_word(available, right).
denied_departure_word(true, any). denied_departure_word(apply, any).
denied_departure_word(cover, any). denied_departure_word(affect, any).

declare(unstated_departure(key(word)), "it shows that a rule has exceptions, named or not").
unstated_departure(exception). unstated_departure(exemption). unstated_departure(exempt).
unstated_departure(waive).

declare(lapsing_verb(key(word)), "said of a right or a rule, it tells when that no longer holds").
lapsing_verb(end). lapsing_verb(lapse). lapsing_verb(cease). lapsing_verb(expire).
lapsing_verb(terminate). lapsing_verb(revoke). lapsing_verb(withdraw). lapsing_verb(suspend).
lapsing_verb(abolish). lapsing_verb(repeal). lapsing_verb(rescind). lapsing_verb(lift).

declare(verb_of_choice(key(word)), "in a clause such as: as they like, it leaves a matter open").
verb_of_choice(like). verb_of_choice(please). verb_of_choice(wish). verb_of_choice(choose).
verb_of_choice(prefer).

declare(payment_word(key(word)), "a rule with it is about paying").
payment_word(pay). payment_word(fee). payment_word(fare). payment_word(charge).
payment_word(cost). payment_word(buy). payment_word(purchase).

declare(filler_of_departure(key(word)), "in an exception, it names no matter of its own").
filler_of_departure(same). filler_of_departure(thing). filler_of_departure(apply).
filler_of_departure(make). filler_of_departure(person). filler_of_departure(however).

declare(departure_ending(atom, one_of([payment])), "a word that ends so is a departure_word/2").
departure_ending('-free', payment).

declare(narrowing_word(key(word)), "in an exception, it names those who stay within the rule").
narrowing_word(reserve). narrowing_word(reserved). narrowing_word(restrict).
narrowing_word(restricted). narrowing_word(limit).

declare(verb_of_applying(key(word)), "said of a rule, with not or only, it narrows that rule").
verb_of_applying(apply).
