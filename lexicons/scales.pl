% Scales, and the words that compare things on them. An adjective that is on no scale here has one
% of its own, and an adverb is on the scale of its adjective.

declare(scale(key(word), list(word), list(word)),
        "a scale, the adjectives for its upper end, and those for its lower end").
scale(height, [tall], [short]).
scale(length, [long, lengthy], [short, brief]).
scale(level, [high], [low]).
scale(width, [wide, broad], [narrow]).
scale(depth, [deep], [shallow]).
scale(thickness, [thick], [thin]).
scale(girth, [fat, plump], [thin, slim, skinny]).
scale(distance, [far, distant], [near, close]).
scale(size, [big, large, huge, enormous], [small, little, tiny]).
scale(weight, [heavy], [light]).
scale(darkness, [dark, dim], [light, bright]).
scale(speed, [fast, quick, rapid, swift, speedy], [slow]).
scale(age, [old], [young, new]).
scale(time, [late], [early, soon]).
scale(frequency, [frequent, often, common], [infrequent, rare, seldom, uncommon]).
scale(temperature, [hot, warm], [cold, cool]).
scale(price, [expensive, costly, pricey], [cheap, inexpensive]).
scale(wealth, [rich, wealthy], [poor]).
scale(quality, [good], [bad, poor]).
scale(strength, [strong], [weak]).
scale(hardness, [hard], [soft]).
scale(difficulty, [difficult, hard], [easy]).
scale(loudness, [loud, noisy], [quiet, soft]).
scale(happiness, [happy], [sad, unhappy]).
scale(intelligence, [clever, smart, intelligent], [stupid, dumb, unintelligent]).
scale(wisdom, [wise], [foolish, unwise]).
scale(care, [careful], [careless]).
scale(beauty, [beautiful, pretty], [ugly]).
scale(cleanness, [clean], [dirty]).
scale(wetness, [wet], [dry]).
scale(fullness, [full], [empty]).
scale(safety, [safe], [dangerous, unsafe, risky]).
scale(sharpness, [sharp], [blunt]).
scale(smoothness, [smooth], [rough]).
scale(tightness, [tight], [loose]).
scale(complexity, [complex, complicated], [simple]).
scale(courage, [brave, courageous], [cowardly]).
scale(kindness, [kind], [cruel, unkind]).
scale(politeness, [polite], [rude, impolite]).
scale(generosity, [generous], [stingy]).
scale(interest, [interesting], [boring, uninteresting]).
scale(importance, [important], [unimportant]).
scale(health, [healthy], [unhealthy]).
scale(luck, [lucky], [unlucky]).
scale(likelihood, [likely, probable], [unlikely, improbable]).
scale(popularity, [popular], [unpopular]).
scale(comfort, [comfortable], [uncomfortable]).
scale(efficiency, [efficient], [inefficient]).
scale(accuracy, [accurate], [inaccurate]).
scale(reliability, [reliable], [unreliable]).
scale(tidiness, [tidy, neat], [untidy, messy]).
scale(extent, [much], []).

declare(degree_form(key(word), word, one_of([comparative, superlative])),
        "an irregular form, its adjective and its degree").
degree_form(better, good, comparative). degree_form(best, good, superlative).
degree_form(worse, bad, comparative). degree_form(worst, bad, superlative).
degree_form(farther, far, comparative). degree_form(farthest, far, superlative).
degree_form(further, far, comparative). degree_form(furthest, far, superlative).
degree_form(eldest, old, superlative).

declare(adverb_scale(key(word), word), "an adverb that is on the scale of this adjective").
adverb_scale(well, good). adverb_scale(badly, bad). adverb_scale(poorly, bad).
adverb_scale(noisily, noisy). adverb_scale(easily, easy). adverb_scale(happily, happy).
adverb_scale(heavily, heavy). adverb_scale(hard, hard). adverb_scale(late, late).

declare(degree_marker(key(word), one_of([more, less, equal, most, least])),
        "the comparison that it makes of the word after it").
degree_marker(more, more). degree_marker(less, less). degree_marker(fewer, less).
degree_marker('as', equal). degree_marker(so, equal).
degree_marker(most, most). degree_marker(least, least).

declare(margin(key(word), one_of([wide, narrow, any])),
        "says how far apart two compared things are").
margin(much, wide). margin(far, wide). margin(way, wide). margin(lot, wide). margin(many, wide).
margin(considerably, wide). margin(significantly, wide). margin(substantially, wide).
margin(vastly, wide). margin(by_far, wide). margin(markedly, wide).
margin(slightly, narrow). margin(marginally, narrow). margin(little, narrow). margin(bit, narrow).
margin(a_little, narrow). margin(a_few, any). margin(somewhat, any). margin(rather, any).
margin(even, any). margin(any, any).

declare(intensifier(key(word)), "takes an adjective further towards its end of the scale").
intensifier(very). intensifier(extremely). intensifier(really). intensifier(incredibly).
intensifier(exceptionally). intensifier(remarkably). intensifier(highly). intensifier(terribly).
intensifier(unusually). intensifier(especially). intensifier(particularly).

declare(approximation(key(word), one_of([about, nearly])),
        "puts an amount near, or just under, another").
approximation(about, about). approximation(around, about). approximation(approximately, about).
approximation(roughly, about). approximation(some, about).
approximation(nearly, nearly). approximation(almost, nearly).

declare(multiplier(key(word), number), "multiplies the standard of a comparison").
multiplier(twice, 2). multiplier(thrice, 3). multiplier(half, 0.5).

declare(measure_verb(key(word), word), "its object measures its subject, as with this adjective").
measure_verb(weigh, heavy). measure_verb(cost, expensive).

declare(expectation_verb(key(word)),
        "after than, it stands for a whole clause: more than I expected").
expectation_verb(expect). expectation_verb(think). expectation_verb(hope). expectation_verb(plan).
expectation_verb(imagine). expectation_verb(say). expectation_verb(predict). expectation_verb(fear).
