% The categories and forms of words, for mending a parse (rules/syntax/repairs/readings.pl).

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

declare(past_form(key(word), one_of([vbd, vbn])),
        "a past form that is only a preterite or only a participle").
past_form(arose, vbd). past_form(ate, vbd). past_form(awoke, vbd). past_form(became, vbd).
past_form(began, vbd). past_form(bit, vbd). past_form(blew, vbd). past_form(bore, vbd).
past_form(broke, vbd). past_form(came, vbd). past_form(chose, vbd). past_form(did, vbd).
past_form(drank, vbd). past_form(drew, vbd). past_form(drove, vbd). past_form(fell, vbd).
past_form(flew, vbd). past_form(forbade, vbd). past_form(forgave, vbd). past_form(forgot, vbd).
past_form(froze, vbd). past_form(gave, vbd). past_form(grew, vbd). past_form(hid, vbd).
past_form(knew, vbd). past_form(overcame, vbd). past_form(ran, vbd). past_form(rang, vbd).
past_form(rode, vbd). past_form(rose, vbd). past_form(sang, vbd). past_form(sank, vbd).
past_form(saw, vbd). past_form(shook, vbd). past_form(shrank, vbd). past_form(spoke, vbd).
past_form(sprang, vbd). past_form(stole, vbd). past_form(swam, vbd). past_form(swore, vbd).
past_form(threw, vbd). past_form(took, vbd). past_form(tore, vbd). past_form(went, vbd).
past_form(withdrew, vbd). past_form(woke, vbd). past_form(wore, vbd). past_form(wrote, vbd).
past_form(arisen, vbn). past_form(beaten, vbn). past_form(begun, vbn). past_form(bitten, vbn).
past_form(blown, vbn). past_form(born, vbn). past_form(borne, vbn). past_form(broken, vbn).
past_form(chosen, vbn). past_form(done, vbn). past_form(drawn, vbn). past_form(driven, vbn).
past_form(drunk, vbn). past_form(eaten, vbn). past_form(fallen, vbn). past_form(flown, vbn).
past_form(forbidden, vbn). past_form(forgiven, vbn). past_form(forgotten, vbn).
past_form(frozen, vbn). past_form(given, vbn). past_form(gone, vbn). past_form(gotten, vbn).
past_form(grown, vbn). past_form(hidden, vbn). past_form(known, vbn). past_form(ridden, vbn).
past_form(risen, vbn). past_form(rung, vbn). past_form(seen, vbn). past_form(shaken, vbn).
past_form(shown, vbn). past_form(spoken, vbn). past_form(stolen, vbn). past_form(sung, vbn).
past_form(sunk, vbn). past_form(sworn, vbn). past_form(swum, vbn). past_form(taken, vbn).
past_form(thrown, vbn). past_form(torn, vbn). past_form(withdrawn, vbn). past_form(woken, vbn).
past_form(worn, vbn). past_form(written, vbn).

declare(greek_plural(key(word)), "this plural is that of a noun in -is, not of a shorter noun").
greek_plural(analyses). greek_plural(diagnoses). greek_plural(ellipses). greek_plural(pelves).
greek_plural(syntheses). greek_plural(testes).
