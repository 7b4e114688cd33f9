% Implicatives of a verb and a noun, such as "take the trouble to" and "break a promise to".

declare(phrasal_noun(key(word), atom), "the group of nouns with which it behaves").
phrasal_noun(chance, opportunity). phrasal_noun(opportunity, opportunity).
phrasal_noun(occasion, opportunity). phrasal_noun(opening, opportunity).
phrasal_noun(courage, quality). phrasal_noun(nerve, quality). phrasal_noun(gut, quality).
phrasal_noun(gall, quality). phrasal_noun(audacity, quality). phrasal_noun(cheek, quality).
phrasal_noun(temerity, quality). phrasal_noun(foresight, quality). phrasal_noun(sense, quality).
phrasal_noun(decency, quality). phrasal_noun(wisdom, quality). phrasal_noun(heart, quality).
phrasal_noun(wherewithal, quality). phrasal_noun(grace, quality). phrasal_noun(fortune, quality).
phrasal_noun(luck, quality). phrasal_noun(misfortune, quality). phrasal_noun(honour, quality).
phrasal_noun(honor, quality). phrasal_noun(pleasure, quality). phrasal_noun(privilege, quality).
phrasal_noun(patience, quality).
phrasal_noun(means, resource). phrasal_noun(mean, resource). phrasal_noun(power, resource).
phrasal_noun(strength, resource). phrasal_noun(energy, resource). phrasal_noun(ability, resource).
phrasal_noun(resource, resource). phrasal_noun(capacity, resource). phrasal_noun(will, resource).
phrasal_noun(time, time).
phrasal_noun(money, money).
phrasal_noun(trouble, effort). phrasal_noun(pain, effort). phrasal_noun(initiative, effort).
phrasal_noun(liberty, effort). phrasal_noun(step, effort). phrasal_noun(risk, effort).
phrasal_noun(effort, effort). phrasal_noun(attempt, effort).
phrasal_noun(duty, obligation). phrasal_noun(obligation, obligation).
phrasal_noun(promise, obligation). phrasal_noun(pledge, obligation). phrasal_noun(vow, obligation).
phrasal_noun(contract, obligation). phrasal_noun(commitment, obligation).
phrasal_noun(order, obligation). phrasal_noun(command, obligation).
phrasal_noun(instruction, obligation). phrasal_noun(request, obligation).
phrasal_noun(responsibility, obligation). phrasal_noun(word, obligation).
phrasal_noun(oath, obligation). phrasal_noun(agreement, obligation).

declare(phrasal_implicative(key(list(word)), key(atom), atom),
        "these words, before a noun of this group and an infinitive, are of this class").
phrasal_implicative([take], opportunity, both_equal).
phrasal_implicative([seize], opportunity, both_equal).
phrasal_implicative([grab], opportunity, both_equal).
phrasal_implicative([use], opportunity, both_equal).
phrasal_implicative([exploit], opportunity, both_equal).
phrasal_implicative([grasp], opportunity, both_equal).
phrasal_implicative([embrace], opportunity, both_equal).
phrasal_implicative([snatch], opportunity, both_equal).

phrasal_implicative([jump, at], opportunity, both_equal).
phrasal_implicative([jump, on], opportunity, both_equal).
phrasal_implicative([leap, at], opportunity, both_equal).
phrasal_implicative([take, advantage, of], opportunity, both_equal).
phrasal_implicative([make, use, of], opportunity, both_equal).
phrasal_implicative([miss], opportunity, both_inv).
phrasal_implicative([waste], opportunity, both_inv).
phrasal_implicative([lose], opportunity, both_inv).
phrasal_implicative([squander], opportunity, both_inv).
phrasal_implicative([ignore], opportunity, both_inv).
phrasal_implicative([overlook], opportunity, both_inv).
phrasal_implicative([neglect], opportunity, both_inv).
phrasal_implicative([forgo], opportunity, both_inv).
phrasal_implicative([blow], opportunity, both_inv).
phrasal_implicative([pass, up], opportunity, both_inv).
phrasal_implicative([throw, away], opportunity, both_inv).
phrasal_implicative([decline], opportunity, both_inv).
phrasal_implicative([refuse], opportunity, both_inv).
phrasal_implicative([have], opportunity, neg_equal).
phrasal_implicative([get], opportunity, neg_equal).
phrasal_implicative([have], quality, both_equal). phrasal_implicative([find], quality, both_equal).
phrasal_implicative([show], quality, both_equal).
phrasal_implicative([muster], quality, both_equal).
phrasal_implicative([summon], quality, both_equal).
phrasal_implicative([lack], quality, both_inv).
phrasal_implicative([have], resource, neg_equal).
phrasal_implicative([find], resource, both_equal).
phrasal_implicative([muster], resource, both_equal).
phrasal_implicative([lack], resource, pos_inv).
phrasal_implicative([take], time, both_equal). phrasal_implicative([find], time, both_equal).
phrasal_implicative([make], time, both_equal).
phrasal_implicative([have], time, neg_equal).
phrasal_implicative([waste], time, pos_equal). phrasal_implicative([lose], time, pos_equal).
phrasal_implicative([spend], time, pos_equal).
phrasal_implicative([lack], time, pos_inv).
phrasal_implicative([waste], money, pos_equal). phrasal_implicative([spend], money, pos_equal).
phrasal_implicative([have], money, neg_equal).
phrasal_implicative([lack], money, pos_inv).
phrasal_implicative([take], effort, both_equal).
phrasal_implicative([make], effort, neg_equal).
phrasal_implicative([meet], obligation, both_equal).
phrasal_implicative([keep], obligation, both_equal).
phrasal_implicative([fulfil], obligation, both_equal).
phrasal_implicative([fulfill], obligation, both_equal).
phrasal_implicative([honour], obligation, both_equal).
phrasal_implicative([honor], obligation, both_equal).
phrasal_implicative([obey], obligation, both_equal).
phrasal_implicative([follow], obligation, both_equal).
phrasal_implicative([perform], obligation, both_equal).
phrasal_implicative([do], obligation, both_equal).
phrasal_implicative([satisfy], obligation, both_equal).
phrasal_implicative([discharge], obligation, both_equal).
phrasal_implicative([break], obligation, both_inv).
phrasal_implicative([breach], obligation, both_inv).
phrasal_implicative([violate], obligation, both_inv).
phrasal_implicative([neglect], obligation, both_inv).
phrasal_implicative([ignore], obligation, both_inv).
phrasal_implicative([disobey], obligation, both_inv).
phrasal_implicative([fail], obligation, both_inv).
phrasal_implicative([shirk], obligation, both_inv).
phrasal_implicative([defy], obligation, both_inv).
phrasal_implicative([disregard], obligation, both_inv).

declare(phrasal_paraphrase(key(atom), key(atom), word), "all of this group and class mean this").
phrasal_paraphrase(opportunity, both_equal, take_opportunity).
phrasal_paraphrase(opportunity, both_inv, miss_opportunity).

declare(obligation_phrase(key(word), key(atom), word), "with this noun, the class means this").
obligation_phrase(promise, both_equal, keep_promise).
obligation_phrase(promise, both_inv, break_promise).
obligation_phrase(pledge, both_equal, keep_promise).
obligation_phrase(pledge, both_inv, break_promise).
obligation_phrase(vow, both_equal, keep_promise).
obligation_phrase(vow, both_inv, break_promise).
obligation_phrase(word, both_equal, keep_promise).
obligation_phrase(word, both_inv, break_promise).
obligation_phrase(commitment, both_equal, keep_promise).
obligation_phrase(commitment, both_inv, break_promise).
obligation_phrase(duty, both_equal, keep_duty).
obligation_phrase(duty, both_inv, break_duty).
obligation_phrase(obligation, both_equal, keep_duty).
obligation_phrase(obligation, both_inv, break_duty).
obligation_phrase(responsibility, both_equal, keep_duty).
obligation_phrase(responsibility, both_inv, break_duty).
obligation_phrase(order, both_equal, keep_order).
obligation_phrase(order, both_inv, break_order).
obligation_phrase(command, both_equal, keep_order).
obligation_phrase(command, both_inv, break_order).
obligation_phrase(instruction, both_equal, keep_order).
obligation_phrase(instruction, both_inv, break_order).
obligation_phrase(contract, both_equal, keep_contract).
obligation_phrase(contract, both_inv, break_contract).
obligation_phrase(agreement, both_equal, keep_contract).
obligation_phrase(agreement, both_inv, break_contract).

declare(two_outcomes(word, word), "who does not do the first of these does the second").
two_outcomes(take_opportunity, miss_opportunity). two_outcomes(keep_promise, break_promise).
two_outcomes(keep_duty, break_duty). two_outcomes(keep_order, break_order).
two_outcomes(keep_contract, break_contract).

declare(reflexive_implicative(key(word), atom), "its class with a reflexive object").
reflexive_implicative(bring, both_equal). reflexive_implicative(force, both_equal).

declare(verb_of_success(term), "holds of whoever brings about what was at issue").
verb_of_success(verb(manage)). verb_of_success(verb(get)). verb_of_success(adj(able)).

declare(effortless(key(word)), "a two-way implicative that puts no effort at issue").
effortless(happen). effortless(chance). effortless(turn_out). effortless(prove). effortless(serve).
effortless(begin). effortless(start). effortless(come). effortless(grow). effortless(end_up).
effortless(wind_up). effortless(avoid). effortless(escape). effortless(refrain).
effortless(abstain). effortless(desist).
