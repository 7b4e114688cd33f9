% Forms that the spelling rules of rules/metagrammar/morphology.pl do not give.

declare(verb_forms(key(word), word, word), "a verb's past tense and past participle").
declare(gerund_form(key(word), word), "a verb's form in -ing").
declare(plural_form(key(word), word), "a noun's plural").

verb_forms(admit, admitted, admitted).
verb_forms(bear, bore, borne).
verb_forms(beat, beat, beaten).
verb_forms(become, became, become).
verb_forms(begin, began, begun).
verb_forms(bend, bent, bent).
verb_forms(bind, bound, bound).
verb_forms(bite, bit, bitten).
verb_forms(bleed, bled, bled).
verb_forms(blow, blew, blown).
verb_forms(break, broke, broken).
verb_forms(bring, brought, brought).
verb_forms(build, built, built).
verb_forms(buy, bought, bought).
verb_forms(catch, caught, caught).
verb_forms(choose, chose, chosen).
verb_forms(come, came, come).
verb_forms(commit, committed, committed).
verb_forms(compel, compelled, compelled).
verb_forms(control, controlled, controlled).
verb_forms(cost, cost, cost).
verb_forms(creep, crept, crept).
verb_forms(cut, cut, cut).
verb_forms(deal, dealt, dealt).
verb_forms(dig, dug, dug).
verb_forms(do, did, done).
verb_forms(draw, drew, drawn).
verb_forms(drink, drank, drunk).
verb_forms(drive, drove, driven).
verb_forms(eat, ate, eaten).
verb_forms(expel, expelled, expelled).
verb_forms(fall, fell, fallen).
verb_forms(feed, fed, fed).
verb_forms(feel, felt, felt).
verb_forms(fight, fought, fought).
verb_forms(find, found, found).
verb_forms(flee, fled, fled).
verb_forms(fly, flew, flown).
verb_forms(forbid, forbade, forbidden).
verb_forms(forget, forgot, forgotten).
verb_forms(forgive, forgave, forgiven).
verb_forms(freeze, froze, frozen).
verb_forms(get, got, got).
verb_forms(give, gave, given).
verb_forms(go, went, gone).
verb_forms(grow, grew, grown).
verb_forms(hang, hung, hung).
verb_forms(have, had, had).
verb_forms(hear, heard, heard).
verb_forms(hide, hid, hidden).
verb_forms(hit, hit, hit).
verb_forms(hold, held, held).
verb_forms(hurt, hurt, hurt).
verb_forms(keep, kept, kept).
verb_forms(kneel, knelt, knelt).
verb_forms(know, knew, known).
verb_forms(lay, laid, laid).
verb_forms(lead, led, led).
verb_forms(leave, left, left).
verb_forms(lend, lent, lent).
verb_forms(let, let, let).
verb_forms(light, lit, lit).
verb_forms(lose, lost, lost).
verb_forms(make, made, made).
verb_forms(mean, meant, meant).
verb_forms(meet, met, met).
verb_forms(occur, occurred, occurred).
verb_forms(omit, omitted, omitted).
verb_forms(pay, paid, paid).
verb_forms(permit, permitted, permitted).
verb_forms(prefer, preferred, preferred).
verb_forms(put, put, put).
verb_forms(quit, quit, quit).
verb_forms(read, read, read).
verb_forms(refer, referred, referred).
verb_forms(regret, regretted, regretted).
verb_forms(ride, rode, ridden).
verb_forms(ring, rang, rung).
verb_forms(rise, rose, risen).
verb_forms(run, ran, run).
verb_forms(say, said, said).
verb_forms(see, saw, seen).
verb_forms(seek, sought, sought).
verb_forms(sell, sold, sold).
verb_forms(send, sent, sent).
verb_forms(set, set, set).
verb_forms(sew, sewed, sewn).
verb_forms(shake, shook, shaken).
verb_forms(shine, shone, shone).
verb_forms(shoot, shot, shot).
verb_forms(show, showed, shown).
verb_forms(shrink, shrank, shrunk).
verb_forms(shut, shut, shut).
verb_forms(sing, sang, sung).
verb_forms(sink, sank, sunk).
verb_forms(sit, sat, sat).
verb_forms(sleep, slept, slept).
verb_forms(slide, slid, slid).
verb_forms(speak, spoke, spoken).
verb_forms(spend, spent, spent).
verb_forms(spin, spun, spun).
verb_forms(split, split, split).
verb_forms(spread, spread, spread).
verb_forms(stand, stood, stood).
verb_forms(steal, stole, stolen).
verb_forms(stick, stuck, stuck).
verb_forms(sting, stung, stung).
verb_forms(strike, struck, struck).
verb_forms(submit, submitted, submitted).
verb_forms(swear, swore, sworn).
verb_forms(sweep, swept, swept).
verb_forms(swim, swam, swum).
verb_forms(take, took, taken).
verb_forms(teach, taught, taught).
verb_forms(tear, tore, torn).
verb_forms(tell, told, told).
verb_forms(think, thought, thought).
verb_forms(throw, threw, thrown).
verb_forms(transfer, transferred, transferred).
verb_forms(understand, understood, understood).
verb_forms(upset, upset, upset).
verb_forms(wake, woke, woken).
verb_forms(wear, wore, worn).
verb_forms(weep, wept, wept).
verb_forms(win, won, won).
verb_forms(withdraw, withdrew, withdrawn).
verb_forms(write, wrote, written).

gerund_form(admit, admitting).
gerund_form(begin, beginning).
gerund_form(commit, committing).
gerund_form(compel, compelling).
gerund_form(control, controlling).
gerund_form(expel, expelling).
gerund_form(forbid, forbidding).
gerund_form(forget, forgetting).
gerund_form(occur, occurring).
gerund_form(omit, omitting).
gerund_form(permit, permitting).
gerund_form(prefer, preferring).
gerund_form(quit, quitting).
gerund_form(refer, referring).
gerund_form(regret, regretting).
gerund_form(submit, submitting).
gerund_form(transfer, transferring).
gerund_form(upset, upsetting).

plural_form(analysis, analyses).
plural_form(calf, calves).
plural_form(child, children).
plural_form(deer, deer).
plural_form(fish, fish).
plural_form(foot, feet).
plural_form(goose, geese).
plural_form(hero, heroes).
plural_form(knife, knives).
plural_form(leaf, leaves).
plural_form(life, lives).
plural_form(loaf, loaves).
plural_form(man, men).
plural_form(mouse, mice).
plural_form(ox, oxen).
plural_form(person, people).
plural_form(policeman, policemen).
plural_form(potato, potatoes).
plural_form(scarf, scarves).
plural_form(sheep, sheep).
plural_form(shelf, shelves).
plural_form(thief, thieves).
plural_form(tomato, tomatoes).
plural_form(tooth, teeth).
plural_form(wife, wives).
plural_form(wolf, wolves).
plural_form(woman, women).
