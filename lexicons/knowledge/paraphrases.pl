% Everyday paraphrases that WordNet lacks, or has only in a sense that cannot be assumed. Each holds
% in the direction given and is not meant in the other. Model-written.

% Having and giving.
dative(donate, to). synonym(verb, fund, finance).
hypernym(verb, donate, give). hypernym(verb, hand, give). hypernym(verb, grant, give).
hypernym(verb, loan, lend). hypernym(verb, mail, send). hypernym(verb, email, send).
hypernym(verb, ship, send). hypernym(verb, dispatch, send). hypernym(verb, forward, send).
hypernym(verb, inherit, receive). hypernym(verb, possess, have). hypernym(verb, steal, take).
hypernym(verb, snatch, take). hypernym(verb, confiscate, take). hypernym(verb, seize, take).
hypernym(verb, furnish, supply). hypernym(verb, hand_in, submit).

% Making, mending and spoiling.
hypernym(verb, hit, touch). hypernym(verb, delight, please).
hypernym(verb, build, make). hypernym(verb, construct, make). hypernym(verb, manufacture, make).
hypernym(verb, bake, make). hypernym(verb, brew, make). hypernym(verb, knit, make).
hypernym(verb, weave, make). hypernym(verb, create, make). hypernym(verb, manufacture, produce).
hypernym(verb, invent, create). hypernym(verb, wash, clean). hypernym(verb, mop, clean).
hypernym(verb, dust, clean). hypernym(verb, vacuum, clean). hypernym(verb, launder, clean).
hypernym(verb, wipe, clean). hypernym(verb, fracture, break). hypernym(verb, revise, change).
hypernym(verb, amend, change). hypernym(verb, modify, change). hypernym(verb, adjust, change).
hypernym(verb, transform, change). hypernym(verb, kick, touch). hypernym(verb, kiss, touch).
hypernym(verb, hug, touch). hypernym(verb, pat, touch). hypernym(verb, stroke, touch).
hypernym(verb, wreck, destroy).

% Saying and seeing.
hypernym(verb, state, say). hypernym(verb, declare, say). hypernym(verb, announce, say).
hypernym(verb, remark, say). hypernym(verb, phone, call). hypernym(verb, telephone, call).
hypernym(verb, chat, talk). hypernym(verb, converse, talk). hypernym(verb, whisper, speak).
hypernym(verb, mumble, speak). hypernym(verb, murmur, speak). hypernym(verb, mutter, speak).
hypernym(verb, spot, see). hypernym(verb, witness, see). hypernym(verb, glimpse, see).
hypernym(verb, discover, find). hypernym(verb, locate, find). synonym(verb, outlaw, ban).
hypernym(verb, veto, reject). hypernym(verb, endorse, support).
hypernym(verb, resign, quit). synonym(verb, permit, allow). hypernym(verb, authorize, allow).
hypernym(verb, ratify, approve). hypernym(verb, love, like). hypernym(verb, hate, dislike).
hypernym(verb, detest, dislike). hypernym(verb, loathe, dislike).
hypernym(verb, recommend, suggest). hypernym(verb, display, show). synonym(verb, reveal, disclose).
synonym(verb, suggest, propose). synonym(verb, reply, respond). synonym(verb, realize, realise).
synonym(verb, organize, organise). synonym(verb, recognize, recognise).
synonym(verb, favor, favour). synonym(verb, honor, honour). synonym(verb, practice, practise).
synonym(verb, fulfill, fulfil). synonym(verb, authorize, authorise).

% Travel and sport.
hypernym(verb, go, move). hypernym(verb, dance, move). hypernym(verb, jump, move).
hypernym(verb, push, move). hypernym(verb, pull, move). hypernym(verb, throw, move).
hypernym(verb, shake, move). hypernym(verb, turn, move). hypernym(verb, swing, move).
hypernym(verb, lift, move). hypernym(verb, carry, move). hypernym(verb, roll, move).
hypernym(verb, slide, move). hypernym(verb, wave, move). hypernym(verb, spin, move).
hypernym(verb, fly, travel). hypernym(verb, sail, travel). hypernym(verb, cycle, travel).
hypernym(verb, journey, travel). hypernym(verb, commute, travel). hypernym(verb, travel, go).
hypernym(verb, depart, leave). hypernym(verb, flee, leave). hypernym(verb, coach, train).
hypernym(verb, compete, participate).

% People and things.
hypernym(noun, reporter, journalist). hypernym(noun, columnist, journalist).
hypernym(noun, correspondent, journalist). hypernym(noun, smartphone, phone).
hypernym(noun, cellphone, phone). hypernym(noun, mobile_phone, phone).
hypernym(noun, iphone, phone). hypernym(noun, email, message). hypernym(noun, 'e-mail', message).
hypernym(noun, text_message, message). hypernym(noun, voicemail, message).
hypernym(noun, startup, company). hypernym(noun, 'start-up', company).
hypernym(noun, retailer, company). hypernym(noun, carmaker, company).
hypernym(noun, automaker, company). hypernym(noun, insurer, company).
hypernym(noun, tsunami, disaster). hypernym(noun, famine, disaster). hypernym(noun, covid, illness).
hypernym(noun, blog, website). hypernym(noun, mp, politician).
hypernym(noun, congressman, politician). hypernym(noun, congresswoman, politician).
hypernym(noun, lawmaker, politician). hypernym(noun, ambulance, vehicle).
hypernym(noun, tram, vehicle). hypernym(noun, scooter, vehicle).
hypernym(noun, school_assignment, assignment).
sense_weight(noun, cab, car, 100).

% States.
hypernym(adj, delighted, happy). hypernym(adj, thrilled, happy). hypernym(adj, overjoyed, happy).
hypernym(adj, starving, hungry). hypernym(adj, ravenous, hungry). hypernym(adj, crucial, important).
hypernym(adj, vital, important). hypernym(adj, essential, important).
hypernym(adj, hazardous, dangerous). hypernym(adj, risky, dangerous).
hypernym(adj, heartbroken, sad). hypernym(adj, miserable, sad). hypernym(adj, gorgeous, beautiful).
hypernym(adj, elderly, old). hypernym(adj, ancient, old). hypernym(adj, terrified, afraid).
synonym(adj, unlawful, illegal). synonym(adj, lawful, legal). synonym(adj, shut, closed).
synonym(adj, famous, 'well-known'). synonym(adj, scared, afraid). synonym(adj, frightened, afraid).
synonym(adj, mandatory, compulsory).
antonym(adj, online, offline). antonym(adj, vacant, occupied).

convention("who has an illness is ill", always,
           [where(member(_A, [ill, sick, unwell])), verb(have):[e(1)], role(arg0):[e(1), x(1)],
            role(arg1):[e(1), x(2)], kind(disease):[x(2)], time(_T), tense(_T):[e(1)]],
           [adj(_A):[x(1)]]).
kind_members(disease, [illness]).
