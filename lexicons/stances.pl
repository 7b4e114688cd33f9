% Words by which a text denies, doubts or merely entertains what it has just said, or is about to.

declare(bare_denial(key(word)), "alone after a statement or a field's name, it denies it").
bare_denial('0'). bare_denial(absent). bare_denial(n). bare_denial('n\'t'). bare_denial(nah).
bare_denial(neg). bare_denial(negative). bare_denial(never). bare_denial(nil). bare_denial(no).
bare_denial(nobody). bare_denial(none). bare_denial(nope). bare_denial(not). bare_denial(nothing).
bare_denial(null). bare_denial(zero).

declare(denial_adverb(key(word)), "may follow a bare denial and leave it one: not really").
denial_adverb(actually). denial_adverb(all). denial_adverb(anymore). denial_adverb(applicable).
denial_adverb(at). denial_adverb(certain). denial_adverb(correct). denial_adverb(exactly).
denial_adverb(longer). denial_adverb(quite). denial_adverb(really). denial_adverb(so).
denial_adverb(sure). denial_adverb(true). denial_adverb(way). denial_adverb(yet).

declare(falsity_word(key(word)), "what it is said of is not so, or may well not be").
falsity_word(baseless). falsity_word(debunked). falsity_word(denied). falsity_word(denies).
falsity_word(deny). falsity_word(disproved). falsity_word(disproven). falsity_word(disputed).
falsity_word(doubt). falsity_word(doubtful). falsity_word(dream). falsity_word(dreamt).
falsity_word(error). falsity_word(fabricated). falsity_word(fabrication). falsity_word(fake).
falsity_word(fallacy). falsity_word(false). falsity_word(falsehood). falsity_word(fantasy).
falsity_word(fiction). falsity_word(hoax). falsity_word(hypothetical). falsity_word(inaccurate).
falsity_word(incorrect). falsity_word(jk). falsity_word(joke). falsity_word(joked).
falsity_word(joking). falsity_word(kidding). falsity_word(lie). falsity_word(lied).
falsity_word(lies). falsity_word(lying). falsity_word(misconception). falsity_word(misconceptions).
falsity_word(misinformation). falsity_word(misleading). falsity_word(mistake).
falsity_word(mistaken). falsity_word(myth). falsity_word(myths). falsity_word(nonsense).
falsity_word(refuted). falsity_word(retracted). falsity_word(rubbish). falsity_word(rumor).
falsity_word(rumors). falsity_word(rumour). falsity_word(rumours). falsity_word(sarcasm).
falsity_word(satire). falsity_word(speculation). falsity_word(unconfirmed). falsity_word(unfounded).
falsity_word(unproven). falsity_word(untrue). falsity_word(unverified). falsity_word(wrong).

declare(unsettled_word(key(word)), "as the value of a field, it does not say that the thing is so").
unsettled_word(alleged). unsettled_word(canceled). unsettled_word(cancelled).
unsettled_word(declined). unsettled_word(excluded). unsettled_word(maybe). unsettled_word(missing).
unsettled_word('n/a'). unsettled_word(na). unsettled_word(pending). unsettled_word(perhaps).
unsettled_word(planned). unsettled_word(possible). unsettled_word(possibly).
unsettled_word(postponed). unsettled_word(probable). unsettled_word(proposed).
unsettled_word(refused). unsettled_word(rejected). unsettled_word(ruled). unsettled_word(suspected).
unsettled_word(tbc). unsettled_word(tbd). unsettled_word(todo). unsettled_word(uncertain).
unsettled_word(unclear). unsettled_word(unknown). unsettled_word(unlikely). unsettled_word(unsure).
unsettled_word(withdrawn).

declare(unasserting_label(key(word)), "as a label, it does not assert the sentence after it").
unasserting_label(accusation). unasserting_label(aim). unasserting_label(allegation).
unasserting_label(assumption). unasserting_label(belief). unasserting_label(claim).
unasserting_label(conjecture). unasserting_label(draft). unasserting_label(example).
unasserting_label(forecast). unasserting_label(goal). unasserting_label(guess).
unasserting_label(hypothesis). unasserting_label(idea). unasserting_label(if).
unasserting_label(imagine). unasserting_label(objective). unasserting_label(opinion).
unasserting_label(option). unasserting_label(plan). unasserting_label(prediction).
unasserting_label(proposal). unasserting_label(q). unasserting_label(question).
unasserting_label(risk). unasserting_label(scenario). unasserting_label(suppose).
unasserting_label(target). unasserting_label(theory). unasserting_label(wish).

declare(truth_word(key(word)), "denied of a statement, it takes the statement back").
truth_word(accurate). truth_word(believe). truth_word(case). truth_word(confirmed).
truth_word(correct). truth_word(happen). truth_word(happened). truth_word(real). truth_word(right).
truth_word(so). truth_word(true).

declare(statement_noun(key(word)), "may stand for what was just said").
statement_noun(above). statement_noun(account). statement_noun(allegation). statement_noun(claim).
statement_noun(it). statement_noun(report). statement_noun(sentence). statement_noun(statement).
statement_noun(story). statement_noun(that). statement_noun(this).

declare(taking_back(word, list(word)), "with these words after it, it withdraws what was said").
taking_back(scratch, [that]). taking_back(strike, [that]). taking_back(forget, [that]).
taking_back(ignore, [that]). taking_back(disregard, [that]). taking_back(never, [mind]).
taking_back(take, [that, back]). taking_back(take, [it, back]). taking_back(correction, [':']).
taking_back(or, [so]). taking_back(or, [not]). taking_back(or, [maybe, not]).
taking_back(or, [did]). taking_back(or, [does]). taking_back(or, [was]). taking_back(or, ['is']).
taking_back(yeah, [right]). taking_back(yeah, [',', right]). taking_back(as, [if, '!']).
taking_back(april, [fools]). taking_back(made, [that, up]). taking_back(made, [it, up]).
taking_back(true, [or, false]). taking_back(i, [wish, '.']). taking_back(i, [meant]).
taking_back(liar, []). taking_back(says, [who]).

declare(hedging_adverb(key(word)), "alone after a statement, it leaves the statement in doubt").
hedging_adverb(allegedly). hedging_adverb(apparently). hedging_adverb(hopefully).
hedging_adverb(hypothetically). hedging_adverb(maybe). hedging_adverb(perhaps).
hedging_adverb(possibly). hedging_adverb(probably). hedging_adverb(reportedly).
hedging_adverb(supposedly). hedging_adverb(theoretically). hedging_adverb(unlikely).

declare(reporting_verb(key(word)), "what is credited to its subject need not be true").
reporting_verb(allege). reporting_verb(assume). reporting_verb(believe). reporting_verb(claim).
reporting_verb(deny). reporting_verb(dream). reporting_verb(hear). reporting_verb(hope).
reporting_verb(predict). reporting_verb(say). reporting_verb(tell). reporting_verb(think).

declare(fiction_noun(key(word)), "once it is announced, what follows describes it").
fiction_noun(dream). fiction_noun(fantasy). fiction_noun(hypothesis). fiction_noun(hypothetical).
fiction_noun(nightmare). fiction_noun(scenario). fiction_noun(theory).

declare(supposing_verb(key(word)), "as an order, it makes what follows a supposition").
supposing_verb(imagine). supposing_verb(picture). supposing_verb(pretend). supposing_verb(suppose).

declare(cancelling_sign(key(atom)), "wherever it stands, the sentence is not simply asserted").
cancelling_sign('☐'). cancelling_sign('❌'). cancelling_sign('❎'). cancelling_sign('✗').
cancelling_sign('✘'). cancelling_sign('✖'). cancelling_sign('🚫'). cancelling_sign('⛔').
cancelling_sign('❓'). cancelling_sign('¬'). cancelling_sign('~~'). cancelling_sign('/s').

assumption(sincere_speaker, "the speakers tell the truth").
