% Words that make one statement the reverse of another, though no single thing need bear both.

declare(reverses(one_of([attitude, effect, manner, side, valence]), list(word), list(word)),
        "in this use, a statement with a word of one list denies the same with one of the other").

% Verbs, in any tense.
reverses(attitude, [love, like, enjoy, adore, admire], [hate, dislike, detest, loathe, despise]).
reverses(attitude, [agree], [disagree]).
reverses(attitude, [approve], [disapprove]).
reverses(attitude, [trust], [distrust, mistrust]).
reverses(attitude, [believe], [disbelieve]).
reverses(attitude, [support, favour, favor, endorse, welcome], [oppose]).
reverses(attitude, [obey], [disobey, defy]).
reverses(attitude, [remember, recall], [forget]).
reverses(attitude, [allow, permit], [forbid, prohibit, ban]).
reverses(attitude, [encourage], [discourage]).
reverses(attitude, [confirm], [deny]).
reverses(attitude, [prove], [disprove, refute]).
reverses(attitude, [please, satisfy], [displease, disappoint]).
reverses(attitude, [overestimate], [underestimate]).
reverses(attitude, [succeed], [fail]).

% Verbs with an object, in the present, where they say what a thing tends to do.
reverses(effect, [increase, raise, boost, elevate, heighten],
        [decrease, reduce, lower, diminish, lessen]).
reverses(effect, [improve, enhance, strengthen], [impair, worsen, weaken, degrade]).
reverses(effect, [promote, stimulate, induce, facilitate, activate],
        [inhibit, suppress, hinder, block]).
reverses(effect, [cause], [prevent]).
reverses(effect, [accelerate, speed_up, hasten], [slow, slow_down, delay]).
reverses(effect, [help, benefit], [harm, hurt]).
reverses(effect, [attract], [repel]).
reverses(effect, [lengthen, prolong, extend], [shorten]).
reverses(effect, [upregulate], [downregulate]).
reverses(effect, [include], [exclude]).

% Adverbs.
reverses(manner, [early], [late]).
reverses(manner, [quickly, fast, rapidly], [slowly]).
reverses(manner, [well], [badly, poorly]).
reverses(manner, [positively], [negatively, inversely]).
reverses(manner, [north, northward, northwards], [south, southward, southwards]).
reverses(manner, [east, eastward, eastwards], [west, westward, westwards]).
reverses(manner, [clockwise], [anticlockwise, counterclockwise]).
reverses(manner, [deliberately, intentionally], [accidentally, unintentionally]).
reverses(manner, [willingly, voluntarily], [unwillingly, reluctantly, involuntarily]).
reverses(manner, [legally], [illegally]).
reverses(manner, [correctly], [incorrectly, wrongly]).

% Words for where a thing is.
reverses(side, [north, northern], [south, southern]).
reverses(side, [east, eastern], [west, western]).
reverses(side, [left], [right]).
reverses(side, [top], [bottom]).
reverses(side, [upper], [lower]).
reverses(side, [front], [back, rear]).

% Adjectives, before a verdict_noun.
reverses(valence, [positive, good, favourable, favorable, beneficial],
        [negative, bad, poor, unfavourable, unfavorable, harmful, adverse]).
reverses(valence, [high], [low]).
reverses(valence, [higher, greater], [lower, smaller]).
reverses(valence, [better], [worse]).

declare(verdict_noun(key(word)), "a thing has it on the whole, so not both good and bad ones").
verdict_noun(effect). verdict_noun(impact). verdict_noun(influence). verdict_noun(reception).
verdict_noun(reputation). verdict_noun(outcome). verdict_noun(result). verdict_noun(attitude).
verdict_noun(correlation). verdict_noun(risk). verdict_noun(mortality). verdict_noun(rate).
verdict_noun(level). verdict_noun(opinion). verdict_noun(mood). verdict_noun(quality).
verdict_noun(prognosis). verdict_noun(income). verdict_noun(density). verdict_noun(incidence).
verdict_noun(health). verdict_noun(probability).

declare(steady_adverb(key(word)), "unlike 'sometimes', it leaves no room for the reverse").
steady_adverb(always). steady_adverb(usually). steady_adverb(generally). steady_adverb(really).
steady_adverb(significantly). steady_adverb(greatly). steady_adverb(strongly).
steady_adverb(substantially). steady_adverb(slightly). steady_adverb(markedly).

declare(sole_filler(term, one_of([thing, work, event])),
        "in the present, this link leads to one name, which from a work is a person's").
sole_filler(governed(married, to), thing).
sole_filler(governed(engaged, to), thing).
sole_filler(prep(by), work).
sole_filler(own-role(arg0), event).
sole_filler(marry-prep(to), event).
sole_filler(name-prep(after), event).

assumption(one_matter, "both texts speak of one matter, so ~w rules out ~w").
