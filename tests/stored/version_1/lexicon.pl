hypernym(noun, cavapoo, dog).
hypernym(verb, yomp, walk).
synonym(verb, ping, message).
antonym(adj, glorpy, fresh).
complementary(adj, tethered, untethered).
disjoint([memo, contract]).
implies(noun, intern, adj, junior).
definition(noun, kitling, [adj(young), noun(cat)]).
entails(mumble, breathe).
causes(sedate, doze).
converse(mentor, obey, [arg0-arg1, arg1-arg0]).
means(shave, arg1, amount, [reduce]).
other_sense(stroll, through).
opposed(endorse, boycott).
symmetric(spar, with).
converse_preposition(beyond, behind).
alias('Big Blue', 'IBM').
instance(zorbcorp, company).
part(zorbton, london).
demonym(zorbian, zorbia).
sense_weight(noun, mouse, device, 100).
too_varied(verb, sprint).
too_general(noun, reptile).
implicative(scramble, to, both_equal).
nominalisation(onboarding, onboard).
rule("Every customer who complains gets a refund.").
remove(hypernym(noun, tomato, vegetable)).
remove(too_varied(verb, draw)).
declare(colour_of(key(word), word), "a thing's usual colour").
colour_of(lemon, yellow).
convention("who signs a thing has read it", always,
           [verb(sign):[event], role(arg0):[event, x], role(arg1):[event, y]],
           [verb(read):[f], role(arg0):[f, x], role(arg1):[f, y], tense(past):[f]]).
convention("one who paddles a boat is in it", same_scene,
           [verb(paddle):[e], role(arg0):[e, x], role(arg1):[e, y]], [prep(in):[x, y]]).
typed_verbs(transitive, [[person], [person]], [repay]).
verb_forms(repay, repaid, repaid).
