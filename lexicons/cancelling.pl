% Words that say that something is not there, or may not be.

declare(denying_predicate(key(word)), "said of an indefinite, it leaves open that there is one").
denying_predicate(absent). denying_predicate(doubtful). denying_predicate(excluded).
denying_predicate(impossible). denying_predicate(improbable). denying_predicate(lacking).
denying_predicate(likely). denying_predicate(missing). denying_predicate(possible).
denying_predicate(probable). denying_predicate(questionable). denying_predicate(unconfirmed).
denying_predicate(unlikely). denying_predicate(unproven).

declare(finding_predicate(key(word)), "denied of an indefinite, it is denied of every one").
finding_predicate(apparent). finding_predicate(confirmed). finding_predicate(detected).
finding_predicate(discovered). finding_predicate(evident). finding_predicate(found).
finding_predicate(heard). finding_predicate(identified). finding_predicate(noted).
finding_predicate(observed). finding_predicate(present). finding_predicate(recorded).
finding_predicate(reported). finding_predicate(seen). finding_predicate(visible).

declare(calling_off(key(word)), "the event that is its object does not take place as planned").
calling_off(abandon). calling_off(call_off). calling_off(cancel). calling_off(postpone).
calling_off(avert). calling_off(avoid). calling_off(foil). calling_off(forestall).
calling_off(prevent). calling_off(scrap). calling_off(shelve). calling_off(thwart).

declare(occasion_noun(key(word)), "it may name an event that is planned").
occasion_noun('class'). occasion_noun(conference). occasion_noun(festival). occasion_noun(flight).
occasion_noun(lecture). occasion_noun(meeting). occasion_noun(party). occasion_noun(show).
occasion_noun(wedding).

declare(hearsay_noun(key(word)), "what holds by it need not be true").
hearsay_noun(account). hearsay_noun(estimate). hearsay_noun(legend). hearsay_noun(myth).
hearsay_noun(reckoning). hearsay_noun(rumor). hearsay_noun(rumour). hearsay_noun(saying).
hearsay_noun(story). hearsay_noun(tale). hearsay_noun(telling). hearsay_noun(theory).
hearsay_noun(tradition).

declare(hearsay_verb(key(word)), "after 'as', it gives someone's version: as Ann tells it").
hearsay_verb(allege). hearsay_verb(believe). hearsay_verb(claim). hearsay_verb(imagine).
hearsay_verb(put). hearsay_verb(recall). hearsay_verb(remember). hearsay_verb(see).
hearsay_verb(suppose). hearsay_verb(tell). hearsay_verb(think). hearsay_verb(understand).

adjective_class(doubtful, noncommittal). adjective_class(questionable, noncommittal).
adjective_class(unconfirmed, noncommittal).

intensional_verb(allege, none). intensional_verb(call_off, none). intensional_verb(consider, none).
intensional_verb(contemplate, none). intensional_verb(discount, none).
intensional_verb(dispute, none). intensional_verb(doubt, none). intensional_verb(envisage, none).
intensional_verb(exclude, none). intensional_verb(rule_out, none). intensional_verb(scrap, none).
intensional_verb(suspect, none). intensional_verb(threaten, none).
intensional_verb(check, for). intensional_verb(screen, for). intensional_verb(test, for).
intensional_verb(watch, for).
phrasal_verb(rule, out). phrasal_verb(call, off).

declare(noun_of_regret(key(word)), "'it is a' and this noun take their clause for granted").
noun_of_regret(blessing). noun_of_regret(disgrace). noun_of_regret('fact'). noun_of_regret(miracle).
noun_of_regret(pity). noun_of_regret(relief). noun_of_regret(scandal). noun_of_regret(shame).
noun_of_regret(surprise). noun_of_regret(wonder).
