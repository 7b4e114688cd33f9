% Words that add little or nothing to what a sentence asserts.

declare(interjection(key(word)), "as an interjection, it has no truth condition").
interjection(ah). interjection(alas). interjection(anyway). interjection(btw). interjection(eh).
interjection(er). interjection(hello). interjection(hey). interjection(hi). interjection(hmm).
interjection(like). interjection(lol). interjection(no). interjection(nope). interjection(now).
interjection(oh). interjection(ok). interjection(okay). interjection(oops). interjection(please).
interjection(pls). interjection(plz). interjection(so). interjection(uh). interjection(um).
interjection(well). interjection(wow). interjection(yeah). interjection(yep). interjection(yes).

declare(pointing_adverb(key(word), one_of([preposition, apposition])),
        "before a preposition or an apposition, it only makes that more exact").
pointing_adverb(deep, preposition). pointing_adverb(directly, preposition).
pointing_adverb(far, preposition). pointing_adverb(immediately, preposition).
pointing_adverb(just, preposition). pointing_adverb(right, preposition).
pointing_adverb(straight, preposition). pointing_adverb(well, preposition).
pointing_adverb(also, apposition). pointing_adverb(especially, apposition).
pointing_adverb(namely, apposition). pointing_adverb(notably, apposition).
pointing_adverb(particularly, apposition). pointing_adverb(specifically, apposition).

declare(approximator(key(word)), "what it modifies need not be strictly true").
approximator(about). approximator(approximately). approximator(around). approximator(half).
approximator(roughly). approximator(somewhat). approximator(too).

declare(other_time_adverb(key(word)), "a description that it modifies held at another time").
other_time_adverb(earlier). other_time_adverb(later). other_time_adverb(once).
other_time_adverb(originally). other_time_adverb(previously). other_time_adverb(soon).
other_time_adverb(then).
