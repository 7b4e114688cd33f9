% How far WordNet is trusted: which senses of two words may relate them.

declare(sense_weight(key(one_of([noun, verb, adj, adv])), key(word), key(word), integer),
        "the weight, from 0 to 100, of the senses of the first word that fall under the second").
declare(sense_floor(key(one_of([hypernym, synonym, antonym])), key(atom),
                    integer, integer, integer),
        "the least weights that relate two words: of the first, of the second, of their product").
declare(kind_floor(key(term), integer, integer),
        "lower floors for two nouns, where the second is mostly of this kind").
declare(tells_no_sense(word), "the noun is too wide a category to lower the floors").
declare(too_general(one_of([noun, verb, adj]), word),
        "WordNet files words under this one that nobody would call by it").
declare(too_varied(one_of([noun, verb, adj]), word),
        "no sense of the word can be assumed, so it implies only what is stated of it").
declare(not_called(term, word), "WordNet files this kind under the noun, but speakers do not").

% A verb's senses differ in what they take as subject and object, so a light one is the worst guess.
sense_floor(hypernym, noun, 50, 50, 45).
sense_floor(synonym, noun, 50, 50, 45).
sense_floor(hypernym, modifier, 50, 50, 45).
sense_floor(synonym, modifier, 50, 50, 45).
sense_floor(hypernym, verb, 70, 45, 45).
sense_floor(synonym, verb, 70, 45, 45).
sense_floor(antonym, verb, 70, 70, 70).
sense_floor(hypernym, adj, 70, 60, 60).
sense_floor(synonym, adj, 60, 30, 30).
sense_floor(antonym, adj, 50, 50, 50).
sense_floor(synonym, adv, 50, 30, 30).
sense_floor(antonym, adv, 50, 50, 50).

% A concrete category tells which sense is meant: beside "fish" a bass is one, and beside "lion" a
% cat is any big cat.
kind_floor(animal, 10, 2).
kind_floor(plant/organism, 10, 2).
kind_floor(food/substance, 10, 10).
kind_floor(food/solid, 10, 10).
kind_floor(artifact, 10, 20).
kind_floor(music, 10, 50).
kind_floor(person, 30, 30).

declare(intangible_kind(term), "what falls under this noun cannot be touched, eaten or moved").
intangible_kind(cognition). intangible_kind(feeling/state). intangible_kind(possession).
intangible_kind(condition/state). intangible_kind(quality/attribute). intangible_kind(speech_act).
intangible_kind(magnitude_relation). intangible_kind(time_period). intangible_kind(value/worth).

declare(sex_endings(list(word)), "a word with one of these, the longest first, tells the sex").
sex_endings([woman, man]).

declare(idle_cue(key(word)), "it stands near any sense, so it speaks for none").
idle_cue(man). idle_cue(woman). idle_cue(person). idle_cue(people). idle_cue(somebody).

declare(facets(atom, atom), "many nouns have related senses in these two fields: a chicken").
facets(animal, food). facets(plant, food). facets(plant, substance). facets(artifact, group).
facets(artifact, location). facets(artifact, communication). facets(artifact, quantity).
facets(animal, substance). facets(group, location).
facets(food, substance). facets(act, event).

declare(concrete_field(key(atom)), "a text may use one noun for unrelated things of such fields").
concrete_field(animal). concrete_field(artifact). concrete_field(body). concrete_field(food).
concrete_field(group). concrete_field(object). concrete_field(person). concrete_field(plant).

declare(human_deed(key(word)), "an animal that is said to do this stands for a person").
human_deed(announce). human_deed(argue). human_deed(buy). human_deed(campaign).
human_deed(criticise). human_deed(criticize). human_deed(invest). human_deed(leak).
human_deed(lend). human_deed(lobby). human_deed(negotiate). human_deed(pay). human_deed(publish).
human_deed(resign). human_deed(sell). human_deed(sign). human_deed(sue). human_deed(testify).
human_deed(trade). human_deed(vote). human_deed(write).

too_general(noun, abstraction). too_general(noun, act). too_general(noun, action).
too_general(noun, agent). too_general(noun, amount). too_general(noun, attitude).
too_general(noun, attribute). too_general(noun, bad_person). too_general(noun, being).
too_general(noun, belief). too_general(noun, businessman). too_general(noun, cause).
too_general(noun, clergyman). too_general(noun, cognition). too_general(noun, collection).
too_general(noun, communication). too_general(noun, component). too_general(noun, concept).
too_general(noun, conception). too_general(noun, condition). too_general(noun, constituent).
too_general(noun, content). too_general(noun, craftsman). too_general(noun, creation).
too_general(noun, degree). too_general(noun, division). too_general(noun, duty).
too_general(noun, element). too_general(noun, end). too_general(noun, existence).
too_general(noun, expert). too_general(noun, figure). too_general(noun, force).
too_general(noun, form). too_general(noun, formation). too_general(noun, good).
too_general(noun, good_person). too_general(noun, grounds). too_general(noun, idea).
too_general(noun, imagination). too_general(noun, indication). too_general(noun, knowledge).
too_general(noun, labor). too_general(noun, level). too_general(noun, luck).
too_general(noun, magnitude). too_general(noun, matter). too_general(noun, measure).
too_general(noun, medium). too_general(noun, message). too_general(noun, mortal).
too_general(noun, motive). too_general(noun, papers). too_general(noun, part).
too_general(noun, pattern). too_general(noun, phenomenon). too_general(noun, piece).
too_general(noun, point). too_general(noun, policeman). too_general(noun, portion).
too_general(noun, position). too_general(noun, possession). too_general(noun, possibility).
too_general(noun, product). too_general(noun, production). too_general(noun, property).
too_general(noun, quality). too_general(noun, quantity). too_general(noun, region).
too_general(noun, relation). too_general(noun, representation). too_general(noun, representative).
too_general(noun, salesman). too_general(noun, serviceman). too_general(noun, set).
too_general(noun, signal). too_general(noun, solid). too_general(noun, soul).
too_general(noun, space). too_general(noun, spokesman). too_general(noun, sportsman).
too_general(noun, spot). too_general(noun, stage). too_general(noun, state).
too_general(noun, status). too_general(noun, stuff). too_general(noun, subject).
too_general(noun, surface). too_general(noun, thought). too_general(noun, tissue).
too_general(noun, unit). too_general(noun, whole). too_general(noun, work).
too_general(noun, workman). too_general(noun, writing).

too_general(verb, accept). too_general(verb, act). too_general(verb, address).
too_general(verb, advance). too_general(verb, affect). too_general(verb, afford).
too_general(verb, aim). too_general(verb, allow). too_general(verb, alter).
too_general(verb, analyze). too_general(verb, anticipate). too_general(verb, appear).
too_general(verb, apply). too_general(verb, assign). too_general(verb, associate).
too_general(verb, authorize). too_general(verb, believe). too_general(verb, cause).
too_general(verb, change). too_general(verb, come). too_general(verb, comment).
too_general(verb, commit). too_general(verb, communicate). too_general(verb, conceive).
too_general(verb, concern). too_general(verb, conclude). too_general(verb, connect).
too_general(verb, consider). too_general(verb, control). too_general(verb, convey).
too_general(verb, cover). too_general(verb, create). too_general(verb, decide).
too_general(verb, declare). too_general(verb, desire). too_general(verb, determine).
too_general(verb, direct). too_general(verb, displace). too_general(verb, employ).
too_general(verb, end). too_general(verb, evaluate). too_general(verb, examine).
too_general(verb, exist). too_general(verb, expect). too_general(verb, experience).
too_general(verb, express). too_general(verb, fit). too_general(verb, forget).
too_general(verb, furnish). too_general(verb, give). too_general(verb, handle).
too_general(verb, hold). too_general(verb, impress). too_general(verb, include).
too_general(verb, inform). too_general(verb, interact). too_general(verb, interpret).
too_general(verb, judge). too_general(verb, keep). too_general(verb, lay).
too_general(verb, maintain). too_general(verb, make). too_general(verb, match).
too_general(verb, mean). too_general(verb, modify). too_general(verb, move).
too_general(verb, note). too_general(verb, order). too_general(verb, perceive).
too_general(verb, perform). too_general(verb, permit). too_general(verb, point).
too_general(verb, possess). too_general(verb, present). too_general(verb, preserve).
too_general(verb, prevent). too_general(verb, proceed). too_general(verb, produce).
too_general(verb, prove). too_general(verb, react). too_general(verb, recall).
too_general(verb, refer). too_general(verb, relate). too_general(verb, remain).
too_general(verb, remark). too_general(verb, remember). too_general(verb, render).
too_general(verb, request). too_general(verb, respond). too_general(verb, rest).
too_general(verb, reverse). too_general(verb, say). too_general(verb, seek). too_general(verb, set).
too_general(verb, speak). too_general(verb, state). too_general(verb, stay).
too_general(verb, stimulate). too_general(verb, strike). too_general(verb, study).
too_general(verb, succeed). too_general(verb, suffer). too_general(verb, support).
too_general(verb, take). too_general(verb, talk). too_general(verb, tell). too_general(verb, think).
too_general(verb, transfer). too_general(verb, travel). too_general(verb, treat).
too_general(verb, undergo). too_general(verb, uphold). too_general(verb, use).
too_general(verb, utter). too_general(verb, verbalize). too_general(verb, view).
too_general(verb, wait).

too_general(adj, common). too_general(adj, fine). too_general(adj, first). too_general(adj, full).
too_general(adj, general). too_general(adj, involved). too_general(adj, other).
too_general(adj, past). too_general(adj, personal). too_general(adj, present).
too_general(adj, real). too_general(adj, single). too_general(adj, some). too_general(adj, such).

not_called(person, object). not_called(person, thing). not_called(animal, object).
not_called(location, object). not_called(location, thing). not_called(activity, event).
not_called(body_part, object). not_called(act/event, event). not_called(arrangement/group, group).
not_called(politician, leader). not_called(spiritual_leader, leader). not_called(employer, leader).
not_called(serviceman, worker). not_called(beverage, drug). not_called(tobacco, drug).
not_called(weapon, instrument). not_called(body_of_water, material).

tells_no_sense(device). tells_no_sense(equipment). tells_no_sense(facility).
tells_no_sense(structure). tells_no_sense(system).

too_varied(verb, accept). too_varied(verb, accommodate). too_varied(verb, accomplish).
too_varied(verb, accord). too_varied(verb, adapt). too_varied(verb, add). too_varied(verb, adopt).
too_varied(verb, advance). too_varied(verb, afford). too_varied(verb, aim).
too_varied(verb, appear). too_varied(verb, apply). too_varied(verb, appoint).
too_varied(verb, appreciate). too_varied(verb, appropriate). too_varied(verb, argue).
too_varied(verb, arrange). too_varied(verb, assign). too_varied(verb, attract).
too_varied(verb, balance). too_varied(verb, bar). too_varied(verb, bear). too_varied(verb, beat).
too_varied(verb, benefit). too_varied(verb, bet). too_varied(verb, blame). too_varied(verb, blink).
too_varied(verb, boast). too_varied(verb, bother). too_varied(verb, break). too_varied(verb, burn).
too_varied(verb, call). too_varied(verb, care). too_varied(verb, catch).
too_varied(verb, challenge). too_varied(verb, characterize). too_varied(verb, charge).
too_varied(verb, check). too_varied(verb, classify). too_varied(verb, clear).
too_varied(verb, collect). too_varied(verb, combine). too_varied(verb, come).
too_varied(verb, command). too_varied(verb, commit). too_varied(verb, compare).
too_varied(verb, compose). too_varied(verb, conceive). too_varied(verb, concern).
too_varied(verb, conduct). too_varied(verb, confuse). too_varied(verb, contract).
too_varied(verb, contribute). too_varied(verb, control). too_varied(verb, coordinate).
too_varied(verb, correspond). too_varied(verb, cover). too_varied(verb, crowd).
too_varied(verb, deal). too_varied(verb, defend). too_varied(verb, deliver). too_varied(verb, deny).
too_varied(verb, derive). too_varied(verb, describe). too_varied(verb, design).
too_varied(verb, develop). too_varied(verb, devote). too_varied(verb, direct).
too_varied(verb, discover). too_varied(verb, discuss). too_varied(verb, distinguish).
too_varied(verb, do). too_varied(verb, draw). too_varied(verb, dream). too_varied(verb, drill).
too_varied(verb, duck). too_varied(verb, ease). too_varied(verb, effect).
too_varied(verb, eliminate). too_varied(verb, emerge). too_varied(verb, employ).
too_varied(verb, encourage). too_varied(verb, engage). too_varied(verb, enlist).
too_varied(verb, entitle). too_varied(verb, establish). too_varied(verb, estimate).
too_varied(verb, exclude). too_varied(verb, execute). too_varied(verb, exercise).
too_varied(verb, exhibit). too_varied(verb, explain). too_varied(verb, expose).
too_varied(verb, extend). too_varied(verb, favor). too_varied(verb, favour). too_varied(verb, feed).
too_varied(verb, feel). too_varied(verb, figure). too_varied(verb, file). too_varied(verb, fire).
too_varied(verb, fit). too_varied(verb, fix). too_varied(verb, force). too_varied(verb, forgive).
too_varied(verb, form). too_varied(verb, formulate). too_varied(verb, fulfil).
too_varied(verb, fulfill). too_varied(verb, gain). too_varied(verb, give). too_varied(verb, glow).
too_varied(verb, grant). too_varied(verb, greet). too_varied(verb, head). too_varied(verb, hold).
too_varied(verb, honor). too_varied(verb, honour). too_varied(verb, ignore).
too_varied(verb, illustrate). too_varied(verb, imagine). too_varied(verb, induce).
too_varied(verb, insist). too_varied(verb, install). too_varied(verb, instruct).
too_varied(verb, intend). too_varied(verb, invite). too_varied(verb, involve).
too_varied(verb, isolate). too_varied(verb, judge). too_varied(verb, keep).
too_varied(verb, launch). too_varied(verb, lay). too_varied(verb, lead). too_varied(verb, lick).
too_varied(verb, limit). too_varied(verb, line). too_varied(verb, list). too_varied(verb, listen).
too_varied(verb, locate). too_varied(verb, lock). too_varied(verb, loom).
too_varied(verb, maintain). too_varied(verb, make). too_varied(verb, mark). too_varied(verb, marry).
too_varied(verb, match). too_varied(verb, mean). too_varied(verb, measure). too_varied(verb, miss).
too_varied(verb, mount). too_varied(verb, move). too_varied(verb, multiply).
too_varied(verb, negotiate). too_varied(verb, note). too_varied(verb, notice).
too_varied(verb, obey). too_varied(verb, observe). too_varied(verb, occupy).
too_varied(verb, offer). too_varied(verb, operate). too_varied(verb, oppose).
too_varied(verb, order). too_varied(verb, organise). too_varied(verb, organize).
too_varied(verb, pack). too_varied(verb, paint). too_varied(verb, pass). too_varied(verb, persist).
too_varied(verb, place). too_varied(verb, plunge). too_varied(verb, point). too_varied(verb, pose).
too_varied(verb, practice). too_varied(verb, practise). too_varied(verb, prefer).
too_varied(verb, present). too_varied(verb, preserve). too_varied(verb, proceed).
too_varied(verb, proclaim). too_varied(verb, produce). too_varied(verb, promote).
too_varied(verb, propose). too_varied(verb, prove). too_varied(verb, pursue). too_varied(verb, put).
too_varied(verb, qualify). too_varied(verb, question). too_varied(verb, quote).
too_varied(verb, raise). too_varied(verb, realise). too_varied(verb, realize).
too_varied(verb, recognise). too_varied(verb, recognize). too_varied(verb, recommend).
too_varied(verb, recover). too_varied(verb, recruit). too_varied(verb, refer).
too_varied(verb, reflect). too_varied(verb, reject). too_varied(verb, relate).
too_varied(verb, render). too_varied(verb, represent). too_varied(verb, reserve).
too_varied(verb, resolve). too_varied(verb, result). too_varied(verb, resume).
too_varied(verb, retain). too_varied(verb, rise). too_varied(verb, satisfy).
too_varied(verb, score). too_varied(verb, seat). too_varied(verb, secure). too_varied(verb, seek).
too_varied(verb, serve). too_varied(verb, set). too_varied(verb, settle). too_varied(verb, share).
too_varied(verb, sign). too_varied(verb, slam). too_varied(verb, sound). too_varied(verb, specify).
too_varied(verb, sponsor). too_varied(verb, state). too_varied(verb, strike).
too_varied(verb, subject). too_varied(verb, submit). too_varied(verb, suffer).
too_varied(verb, suggest). too_varied(verb, support). too_varied(verb, suspend).
too_varied(verb, sustain). too_varied(verb, take). too_varied(verb, tap). too_varied(verb, tax).
too_varied(verb, tell). too_varied(verb, threaten). too_varied(verb, toss). too_varied(verb, trade).
too_varied(verb, translate). too_varied(verb, treat). too_varied(verb, trust).
too_varied(verb, urge). too_varied(verb, view). too_varied(verb, visit). too_varied(verb, vote).
too_varied(verb, warn). too_varied(verb, wash). too_varied(verb, waste). too_varied(verb, welcome).
too_varied(verb, whip). too_varied(verb, work).

too_varied(adj, central). too_varied(adj, comparable). too_varied(adj, daily).
too_varied(adj, double). too_varied(adj, exact). too_varied(adj, extra). too_varied(adj, fierce).
too_varied(adj, fine). too_varied(adj, funny). too_varied(adj, gay). too_varied(adj, great).
too_varied(adj, historical). too_varied(adj, identical). too_varied(adj, immediate).
too_varied(adj, individual). too_varied(adj, intelligent). too_varied(adj, last).
too_varied(adj, living). too_varied(adj, lucky). too_varied(adj, mad). too_varied(adj, mean).
too_varied(adj, next). too_varied(adj, official). too_varied(adj, only). too_varied(adj, original).
too_varied(adj, overall). too_varied(adj, own). too_varied(adj, pale). too_varied(adj, particular).
too_varied(adj, peculiar). too_varied(adj, public). too_varied(adj, regular).
too_varied(adj, relative). too_varied(adj, several). too_varied(adj, single).
too_varied(adj, slight). too_varied(adj, solid). too_varied(adj, sorry). too_varied(adj, special).
too_varied(adj, still). too_varied(adj, straight). too_varied(adj, such). too_varied(adj, supposed).
too_varied(adj, swollen). too_varied(adj, tremendous). too_varied(adj, various).
too_varied(adj, very). too_varied(adj, wonderful). too_varied(adj, worth).

% Words whose commonest sense today is not that of WordNet's corpus.
sense_weight(noun, table, furniture, 100). sense_weight(noun, table, array, 30).
sense_weight(noun, cake, baked_goods, 100). sense_weight(noun, cake, block, 10).
sense_weight(noun, shape, form, 100). sense_weight(noun, sound, happening, 90).
sense_weight(noun, weight, equipment, 50). sense_weight(noun, fig, fruit, 100).
sense_weight(noun, fig, illustration, 0). sense_weight(noun, club, team, 60).
sense_weight(noun, club, association, 100). sense_weight(noun, board, committee, 60).
sense_weight(noun, board, lumber, 100). sense_weight(noun, bank, institution, 100).
sense_weight(noun, bank, slope, 40). sense_weight(noun, bat, implement, 90).
sense_weight(noun, bat, turn, 0). sense_weight(noun, match, contest, 100).
sense_weight(noun, bill, statement, 100). sense_weight(noun, bill, legal_document, 90).
sense_weight(noun, party, social_gathering, 100). sense_weight(noun, secretary, head, 40).
sense_weight(noun, sheet, expanse, 0). sense_weight(noun, drink, beverage, 100).
sense_weight(noun, drink, helping, 0). sense_weight(noun, worker, insect, 0).
sense_weight(noun, head, animal, 0). sense_weight(noun, record, sound_recording, 100).
sense_weight(noun, officer, policeman, 90). sense_weight(noun, note, letter, 40).
sense_weight(noun, page, paper, 0). sense_weight(noun, gas, fluid, 100).
sense_weight(noun, gas, state, 0). sense_weight(noun, horn, musical_instrument, 90).
sense_weight(noun, wreck, accident, 90). sense_weight(noun, ability, cognition, 90).
sense_weight(noun, school, building, 90). sense_weight(noun, record, track_record, 90).
sense_weight(noun, web, network, 90). sense_weight(noun, television, equipment, 90).
sense_weight(noun, female, animal, 20). sense_weight(noun, female, person, 100).
sense_weight(noun, male, animal, 20). sense_weight(noun, male, person, 100).
sense_weight(noun, queen, animal, 0). sense_weight(noun, queen, person, 100).
sense_weight(noun, spectator, shoe, 0). sense_weight(noun, jazz, music, 100).
sense_weight(noun, jazz, talk, 0). sense_weight(noun, gift, possession, 100).
sense_weight(noun, gift, ability, 30). sense_weight(noun, gold, metal, 100).
sense_weight(noun, engine, vehicle, 0). sense_weight(noun, rider, music, 0).
sense_weight(noun, protestant, building, 0). sense_weight(noun, march, month, 0).
sense_weight(noun, may, month, 0).
sense_weight(verb, like, desire, 0). sense_weight(verb, grasp, understand, 70).
sense_weight(verb, cry, weep, 100). sense_weight(verb, cry, shout, 40).
sense_weight(verb, drive, travel, 100). sense_weight(verb, drive, operate, 90).
sense_weight(verb, hit, propel, 90). sense_weight(verb, hit, touch, 100).
sense_weight(verb, grow, increase, 100). sense_weight(verb, sing, talk, 0).
sense_weight(verb, search, examine, 0). sense_weight(verb, watch, check, 0).

% An in-law is not the relative.
remove(hypernym(noun, 'father-in-law', father)). remove(hypernym(noun, 'mother-in-law', mother)).

% Single relations that hold only of other participants, or in another sense.
remove(causes(_, see)). remove(causes(_, learn)). remove(causes(_, feel)).
remove(causes(_, remember)). remove(causes(_, recall)). remove(entails(stand, rise)).
remove(entails(look, see)). remove(entails(drive, ride)). remove(entails(fight, compete)).
remove(hypernym(verb, drive, touch)).
remove(hypernym(verb, read, understand)). remove(antonym(adj, mental, physical)).
remove(synonym(verb, say, tell)). remove(hypernym(verb, fear, worry)).
remove(hypernym(verb, play, participate)).

declare(hyphen_matters(key(word)), "without its hyphen it is another word").
hyphen_matters('re-sign'). hyphen_matters('re-cover'). hyphen_matters('re-form').
hyphen_matters('re-create'). hyphen_matters('re-creation'). hyphen_matters('re-sort').
hyphen_matters('re-press'). hyphen_matters('re-lay'). hyphen_matters('re-count').
hyphen_matters('re-serve'). hyphen_matters('re-treat'). hyphen_matters('re-lease').
hyphen_matters('re-mark'). hyphen_matters('re-collect'). hyphen_matters('co-op').

too_varied(verb, turn_down).
