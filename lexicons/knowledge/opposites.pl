% Words that make one statement the reverse of another, though no single thing need bear both.

declare(opposed(one_of([attitude, effect, manner, side, valence]), list(word), list(word)),
        "in this use, a statement with a word of one list denies the same with one of the other").

% Verbs, in any tense.
opposed(attitude, [love, like, enjoy, adore, admire], [hate, dislike, detest, loathe, despise]).
opposed(attitude, [agree], [disagree]).
opposed(attitude, [approve], [disapprove]).
opposed(attitude, [trust], [distrust, mistrust]).
opposed(attitude, [believe], [disbelieve]).
opposed(attitude, [support, favour, favor, endorse, welcome], [oppose]).
opposed(attitude, [obey], [disobey, defy]).
opposed(attitude, [remember, recall], [forget]).
opposed(attitude, [include], [exclude, omit]).
opposed(attitude, [allow, permit], [forbid, prohibit, ban]).
opposed(attitude, [encourage], [discourage]).
opposed(attitude, [confirm, admit], [deny]).
opposed(attitude, [prove], [disprove, refute]).
opposed(attitude, [please, satisfy], [displease, disappoint]).
opposed(attitude, [overestimate], [underestimate]).
opposed(attitude, [precede], [follow]).
opposed(attitude, [succeed], [fail]).

% Verbs with an object, in the present, where they say what a thing tends to do.
opposed(effect, [increase, raise, boost, elevate, heighten],
        [decrease, reduce, lower, diminish, lessen]).
opposed(effect, [improve, enhance, strengthen], [impair, worsen, weaken, degrade]).
opposed(effect, [promote, stimulate, induce, facilitate, activate],
        [inhibit, suppress, hinder, block]).
opposed(effect, [cause], [prevent]).
opposed(effect, [accelerate, speed_up, hasten], [slow, slow_down, delay]).
opposed(effect, [help, benefit], [harm, hurt]).
opposed(effect, [attract], [repel]).
opposed(effect, [lengthen, prolong, extend], [shorten]).
opposed(effect, [upregulate], [downregulate]).
opposed(effect, [warm, heat], [cool]).

% Adverbs.
opposed(manner, [early], [late]).
opposed(manner, [quickly, fast, rapidly], [slowly]).
opposed(manner, [well], [badly, poorly]).
opposed(manner, [positively], [negatively, inversely]).
opposed(manner, [north, northward, northwards], [south, southward, southwards]).
opposed(manner, [east, eastward, eastwards], [west, westward, westwards]).
opposed(manner, [clockwise], [anticlockwise, counterclockwise]).
opposed(manner, [deliberately, intentionally], [accidentally, unintentionally]).
opposed(manner, [willingly, voluntarily], [unwillingly, reluctantly, involuntarily]).
opposed(manner, [legally], [illegally]).
opposed(manner, [correctly], [incorrectly, wrongly]).

% Words for where a thing is.
opposed(side, [north, northern], [south, southern]).
opposed(side, [east, eastern], [west, western]).
opposed(side, [left], [right]).
opposed(side, [top], [bottom]).
opposed(side, [upper], [lower]).
opposed(side, [front], [back, rear]).

% Adjectives, before a verdict_noun.
opposed(valence, [positive, good, favourable, favorable, beneficial],
        [negative, bad, poor, unfavourable, unfavorable, harmful, adverse]).
opposed(valence, [high], [low]).
opposed(valence, [higher, greater], [lower, smaller]).
opposed(valence, [better], [worse]).

declare(verdict_noun(key(word)), "a thing has it on the whole, so not both good and bad ones").
verdict_noun(effect). verdict_noun(impact). verdict_noun(influence). verdict_noun(reception).
verdict_noun(reputation). verdict_noun(outcome). verdict_noun(result). verdict_noun(attitude).
verdict_noun(correlation). verdict_noun(risk). verdict_noun(mortality). verdict_noun(rate).
verdict_noun(level). verdict_noun(opinion). verdict_noun(mood). verdict_noun(quality).
verdict_noun(prognosis). verdict_noun(income). verdict_noun(density). verdict_noun(incidence).
verdict_noun(review). verdict_noun(time). verdict_noun(health). verdict_noun(probability).

declare(sole_filler(term, one_of([thing, work, event])),
        "in the present, this link leads to one name, which from a work is a person's").
sole_filler(governed(married, to), thing).
sole_filler(governed(engaged, to), thing).
sole_filler(prep(by), work).
sole_filler(own-role(arg0), event).
sole_filler(marry-prep(to), event).
sole_filler(name-prep(after), event).

assumption(one_matter, "both texts speak of one matter, so ~w rules out ~w").
