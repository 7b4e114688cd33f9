% The categories and forms of words, for mending a parse (rules/syntax/readings.pl).

declare(function_word(word, term, atom, atom),
        "a category of the mending grammar that this word may have, with its tag and class").
function_word(a, determiner(singular), dt, det). function_word(an, determiner(singular), dt, det).
function_word(another, determiner(singular), dt, det).
function_word(each, determiner(singular), dt, det).
function_word(every, determiner(singular), dt, det).
function_word(either, determiner(singular), dt, det).
function_word(neither, determiner(singular), dt, det).
function_word(this, determiner(singular), dt, det).
function_word(that, determiner(singular), dt, det).
function_word(all, determiner(plural), dt, det). function_word(both, determiner(plural), dt, det).
function_word(these, determiner(plural), dt, det).
function_word(those, determiner(plural), dt, det). function_word(many, determiner(plural), jj, adj).
function_word(few, determiner(plural), jj, adj).
function_word(several, determiner(plural), jj, adj).
function_word(any, determiner(_), dt, det). function_word(no, determiner(_), dt, det).
function_word(some, determiner(_), dt, det). function_word(the, determiner(_), dt, det).
function_word(most, determiner(_), jjs, adj).
function_word(this, pronoun(singular), dt, pron). function_word(that, pronoun(singular), dt, pron).
function_word(these, pronoun(plural), dt, pron). function_word(those, pronoun(plural), dt, pron).
function_word(who, relative_pronoun, wp, pron). function_word(whom, relative_pronoun, wp, pron).
function_word(which, relative_pronoun, wdt, pron). function_word(that, relative_pronoun, wdt, pron).
function_word(when, relative_adverb, wrb, sconj). function_word(where, relative_adverb, wrb, sconj).
function_word(whenever, relative_adverb, wrb, sconj).
function_word(after, subordinator, in, sconj). function_word(although, subordinator, in, sconj).
function_word('as', subordinator, in, sconj). function_word(because, subordinator, in, sconj).
function_word(before, subordinator, in, sconj). function_word(if, subordinator, in, sconj).
function_word(once, subordinator, in, sconj). function_word(since, subordinator, in, sconj).
function_word(though, subordinator, in, sconj). function_word(unless, subordinator, in, sconj).
function_word(until, subordinator, in, sconj). function_word(whereas, subordinator, in, sconj).
function_word(while, subordinator, in, sconj). function_word(after, preposition, in, adp).
function_word('as', preposition, in, adp). function_word(before, preposition, in, adp).
function_word(since, preposition, in, adp). function_word(until, preposition, in, adp).
function_word(that, that, in, sconj). function_word(whether, whether, in, sconj).
function_word(if, whether, in, sconj). function_word(to, to, to, part).

declare(adverbial_particle(key(word)), "may be the particle of a phrasal verb: give up").
adverbial_particle(about). adverbial_particle(across). adverbial_particle(ahead).
adverbial_particle(along). adverbial_particle(apart). adverbial_particle(around).
adverbial_particle(aside). adverbial_particle(away). adverbial_particle(back).
adverbial_particle(by). adverbial_particle(down). adverbial_particle(forth).
adverbial_particle(forward). adverbial_particle(in). adverbial_particle(off).
adverbial_particle(on). adverbial_particle(open). adverbial_particle(out). adverbial_particle(over).
adverbial_particle(round). adverbial_particle(through). adverbial_particle(together).
adverbial_particle(under). adverbial_particle(up). adverbial_particle(upon).

declare(participial_adjective(key(word), one_of([state, result])),
        "an adjective, unless it has an agent or an object; a result may also be a past event").
participial_adjective(advanced, state). participial_adjective(aged, state).
participial_adjective(alarming, state). participial_adjective(amazed, state).
participial_adjective(amazing, state). participial_adjective(amused, state).
participial_adjective(amusing, state). participial_adjective(annoyed, state).
participial_adjective(annoying, state). participial_adjective(appealing, state).
participial_adjective(astonished, state). participial_adjective(bearded, state).
participial_adjective(bored, state). participial_adjective(boring, state).
participial_adjective(challenging, state). participial_adjective(charming, state).
participial_adjective(colored, state). participial_adjective(coloured, state).
participial_adjective(complicated, state). participial_adjective(concerned, state).
participial_adjective(confused, state). participial_adjective(confusing, state).
participial_adjective(convincing, state). participial_adjective(crowded, state).
participial_adjective(dead, state). participial_adjective(dedicated, state).
participial_adjective(delighted, state). participial_adjective(demanding, state).
participial_adjective(depressed, state). participial_adjective(depressing, state).
participial_adjective(determined, state). participial_adjective(disappointed, state).
participial_adjective(disappointing, state). participial_adjective(disgusted, state).
participial_adjective(disgusting, state). participial_adjective(disturbing, state).
participial_adjective(drunk, state). participial_adjective(embarrassed, state).
participial_adjective(embarrassing, state). participial_adjective(entertaining, state).
participial_adjective(excited, state). participial_adjective(exciting, state).
participial_adjective(exhausted, state). participial_adjective(experienced, state).
participial_adjective(fascinating, state). participial_adjective(frightened, state).
participial_adjective(frightening, state). participial_adjective(frustrated, state).
participial_adjective(gifted, state). participial_adjective(interested, state).
participial_adjective(interesting, state). participial_adjective(involved, state).
participial_adjective(irritating, state). participial_adjective(leading, state).
participial_adjective(limited, state). participial_adjective(located, state).
participial_adjective(missing, state). participial_adjective(naked, state).
participial_adjective(outstanding, state). participial_adjective(pleased, state).
participial_adjective(promising, state). participial_adjective(qualified, state).
participial_adjective(related, state). participial_adjective(relaxed, state).
participial_adjective(relieved, state). participial_adjective(retired, state).
participial_adjective(rugged, state). participial_adjective(sacred, state).
participial_adjective(satisfied, state). participial_adjective(scared, state).
participial_adjective(shocked, state). participial_adjective(shocking, state).
participial_adjective(skilled, state). participial_adjective(sophisticated, state).
participial_adjective(striped, state). participial_adjective(stunning, state).
participial_adjective(surprised, state). participial_adjective(surprising, state).
participial_adjective(talented, state). participial_adjective(terrified, state).
participial_adjective(tired, state). participial_adjective(unexpected, state).
participial_adjective(united, state). participial_adjective(upset, state).
participial_adjective(upsetting, state). participial_adjective(wicked, state).
participial_adjective(willing, state). participial_adjective(wooded, state).
participial_adjective(worried, state).
participial_adjective(broken, result). participial_adjective(closed, result).
participial_adjective(divorced, result). participial_adjective(engaged, result).
participial_adjective(frozen, result). participial_adjective(married, result).

declare(linking_verb(key(word)), "takes an adjective that describes its subject: seem happy").
linking_verb(appear). linking_verb(become). linking_verb(feel). linking_verb(get). linking_verb(go).
linking_verb(grow). linking_verb(keep). linking_verb(look). linking_verb(prove).
linking_verb(remain). linking_verb(seem). linking_verb(smell). linking_verb(sound).
linking_verb(stay). linking_verb(taste). linking_verb(turn).

declare(unchanged_verb(key(word), list(one_of([vbd, vbn]))),
        "its base form is also these past forms").
unchanged_verb(bet, [vbd, vbn]). unchanged_verb(bid, [vbd, vbn]).
unchanged_verb(broadcast, [vbd, vbn]). unchanged_verb(burst, [vbd, vbn]).
unchanged_verb(cast, [vbd, vbn]). unchanged_verb(cost, [vbd, vbn]). unchanged_verb(cut, [vbd, vbn]).
unchanged_verb(fit, [vbd, vbn]). unchanged_verb(hit, [vbd, vbn]). unchanged_verb(hurt, [vbd, vbn]).
unchanged_verb(let, [vbd, vbn]). unchanged_verb(put, [vbd, vbn]). unchanged_verb(quit, [vbd, vbn]).
unchanged_verb(read, [vbd, vbn]). unchanged_verb(set, [vbd, vbn]). unchanged_verb(shed, [vbd, vbn]).
unchanged_verb(shut, [vbd, vbn]). unchanged_verb(slit, [vbd, vbn]).
unchanged_verb(split, [vbd, vbn]). unchanged_verb(spread, [vbd, vbn]).
unchanged_verb(thrust, [vbd, vbn]). unchanged_verb(upset, [vbd, vbn]).
unchanged_verb(beat, [vbd]).
unchanged_verb(become, [vbn]). unchanged_verb(come, [vbn]). unchanged_verb(overcome, [vbn]).
unchanged_verb(run, [vbn]).

declare(irregular_form(key(word), one_of([vbd, vbn])),
        "a past form that is only a preterite or only a participle").
irregular_form(arose, vbd). irregular_form(ate, vbd). irregular_form(awoke, vbd).
irregular_form(became, vbd). irregular_form(began, vbd). irregular_form(bit, vbd).
irregular_form(blew, vbd). irregular_form(bore, vbd). irregular_form(broke, vbd).
irregular_form(came, vbd). irregular_form(chose, vbd). irregular_form(did, vbd).
irregular_form(drank, vbd). irregular_form(drew, vbd). irregular_form(drove, vbd).
irregular_form(fell, vbd). irregular_form(flew, vbd). irregular_form(forbade, vbd).
irregular_form(forgave, vbd). irregular_form(forgot, vbd). irregular_form(froze, vbd).
irregular_form(gave, vbd). irregular_form(grew, vbd). irregular_form(hid, vbd).
irregular_form(knew, vbd). irregular_form(overcame, vbd). irregular_form(ran, vbd).
irregular_form(rang, vbd). irregular_form(rode, vbd). irregular_form(rose, vbd).
irregular_form(sang, vbd). irregular_form(sank, vbd). irregular_form(saw, vbd).
irregular_form(shook, vbd). irregular_form(shrank, vbd). irregular_form(spoke, vbd).
irregular_form(sprang, vbd). irregular_form(stole, vbd). irregular_form(swam, vbd).
irregular_form(swore, vbd). irregular_form(threw, vbd). irregular_form(took, vbd).
irregular_form(tore, vbd). irregular_form(went, vbd). irregular_form(withdrew, vbd).
irregular_form(woke, vbd). irregular_form(wore, vbd). irregular_form(wrote, vbd).
irregular_form(arisen, vbn). irregular_form(beaten, vbn). irregular_form(begun, vbn).
irregular_form(bitten, vbn). irregular_form(blown, vbn). irregular_form(born, vbn).
irregular_form(borne, vbn). irregular_form(broken, vbn). irregular_form(chosen, vbn).
irregular_form(done, vbn). irregular_form(drawn, vbn). irregular_form(driven, vbn).
irregular_form(drunk, vbn). irregular_form(eaten, vbn). irregular_form(fallen, vbn).
irregular_form(flown, vbn). irregular_form(forbidden, vbn). irregular_form(forgiven, vbn).
irregular_form(forgotten, vbn). irregular_form(frozen, vbn). irregular_form(given, vbn).
irregular_form(gone, vbn). irregular_form(gotten, vbn). irregular_form(grown, vbn).
irregular_form(hidden, vbn). irregular_form(known, vbn). irregular_form(ridden, vbn).
irregular_form(risen, vbn). irregular_form(rung, vbn). irregular_form(seen, vbn).
irregular_form(shaken, vbn). irregular_form(shown, vbn). irregular_form(spoken, vbn).
irregular_form(stolen, vbn). irregular_form(sung, vbn). irregular_form(sunk, vbn).
irregular_form(sworn, vbn). irregular_form(swum, vbn). irregular_form(taken, vbn).
irregular_form(thrown, vbn). irregular_form(torn, vbn). irregular_form(withdrawn, vbn).
irregular_form(woken, vbn). irregular_form(worn, vbn). irregular_form(written, vbn).
