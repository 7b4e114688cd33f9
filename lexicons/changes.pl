% Verbs that presuppose what was so before.

declare(phase_verb(key(word)), "its gerund was going on before").
phase_verb(stop). phase_verb(quit). phase_verb(cease). phase_verb(give_up). phase_verb(finish).
phase_verb(continue). phase_verb(resume). phase_verb(keep_on). phase_verb(carry_on).

declare(changes_from(key(word), word), "what undergoes it used to be this").
changes_from(open, closed). changes_from(close, open). changes_from(shut, open).
changes_from(lock, unlocked). changes_from(unlock, locked). changes_from(break, whole).
changes_from(shatter, whole). changes_from(repair, broken). changes_from(mend, broken).
changes_from(fix, broken). changes_from(heal, ill). changes_from(cure, ill).
changes_from(wake, asleep). changes_from(wake_up, asleep). changes_from(awaken, asleep).
changes_from(die, alive). changes_from(kill, alive). changes_from(murder, alive).
changes_from(dry, wet). changes_from(wet, dry). changes_from(melt, solid).
changes_from(thaw, frozen). changes_from(freeze, unfrozen). changes_from(empty, nonempty).
changes_from(clean, dirty). changes_from(straighten, crooked). changes_from(sharpen, blunt).
changes_from(tame, wild). changes_from(free, captive). changes_from(release, captive).
changes_from(divorce, married). changes_from(marry, unmarried). changes_from(retire, employed).
changes_from(appear, invisible). changes_from(disappear, visible). changes_from(vanish, visible).
changes_from(ripen, unripe). changes_from(untie, tied). changes_from(unfold, folded).
