% Words that say that something is not there, or may not be.

declare(verb_of_supposing(key(word)), "as an order, it opens a story that need not be true").
verb_of_supposing(assume). verb_of_supposing(imagine). verb_of_supposing(pretend).
verb_of_supposing(suppose).

declare(empty_entry(key(word)), "after a heading, it says that there is no such thing").
empty_entry(absent). empty_entry(negative). empty_entry(nil). empty_entry(no). empty_entry(none).
empty_entry(nothing).

declare(doubting_entry(key(word)), "after a heading, it leaves open whether there is such a thing").
doubting_entry(denied). doubting_entry(denies). doubting_entry(doubtful). doubting_entry(excluded).
doubting_entry('n/a'). doubting_entry(never). doubting_entry(not). doubting_entry(pending).
doubting_entry(possible). doubting_entry(probable). doubting_entry(ruled).
doubting_entry(suspected). doubting_entry(tbc). doubting_entry(tbd). doubting_entry(uncertain).
doubting_entry(unclear). doubting_entry(unconfirmed). doubting_entry(unknown).
doubting_entry(unlikely).

intensional_verb(allege, none). intensional_verb(call_off, none). intensional_verb(consider, none).
intensional_verb(contemplate, none). intensional_verb(discount, none).
intensional_verb(dispute, none). intensional_verb(doubt, none). intensional_verb(envisage, none).
intensional_verb(exclude, none). intensional_verb(rule_out, none). intensional_verb(scrap, none).
intensional_verb(suspect, none). intensional_verb(threaten, none).
intensional_verb(check, for). intensional_verb(screen, for). intensional_verb(test, for).
intensional_verb(watch, for).
phrasal_verb(rule, out). phrasal_verb(call, off).
