% What speakers say while they think.

declare(filling_clause(word, key(word)), "as an aside, this subject and verb say nothing").
filling_clause(you, know). filling_clause(i, mean). filling_clause(you, see).

interjection(aha). interjection(boy). interjection(erm). interjection(gee). interjection(gosh).
interjection(hm). interjection(huh). interjection('huh-uh'). interjection(mm).
interjection('mm-hmm'). interjection(ooh). interjection(right). interjection(say).
interjection('uh-huh'). interjection('um-hum'). interjection(yup).
interjection(alright). interjection(bah). interjection(damn). interjection(dear). interjection(gad).
interjection(geez). interjection(god). interjection(golly). interjection(goodness).
interjection(ha). interjection(heavens). interjection(heck). interjection(hell). interjection(ho).
interjection(hurrah). interjection(jeez). interjection(listen). interjection(look).
interjection(lord). interjection(man). interjection(ouch). interjection(phew). interjection(pray).
interjection(see). interjection(shit). interjection(ugh). interjection(whoa). interjection(why).
interjection(yay). interjection(yikes).

declare(focusing_adverb(key(word)), "before a phrase it singles that out, and the clause holds").
focusing_adverb(chiefly). focusing_adverb(especially). focusing_adverb(exactly).
focusing_adverb(just). focusing_adverb(mainly). focusing_adverb(mostly). focusing_adverb(notably).
focusing_adverb(only). focusing_adverb(particularly). focusing_adverb(precisely).
focusing_adverb(predominantly). focusing_adverb(primarily). focusing_adverb(principally).
focusing_adverb(simply). focusing_adverb(solely). focusing_adverb(specifically).

declare(withholding_word(key(word)),
        "in a phrase that is not understood, it may take back the rest").
withholding_word(or). withholding_word(nor). withholding_word(no). withholding_word(none).
withholding_word(nobody). withholding_word(nothing). withholding_word(neither).
withholding_word(few). withholding_word(fewer). withholding_word(less). withholding_word(little).
withholding_word(zero). withholding_word(whether). withholding_word(than).
withholding_word(depending). withholding_word(pending). withholding_word(permitting).
withholding_word('unless'). withholding_word(barring). withholding_word(according).
withholding_word(as_far_as). withholding_word(so_far_as). withholding_word(insofar_as).
withholding_word(far). withholding_word(except). withholding_word(allegedly).
withholding_word(alleged). withholding_word(supposed). withholding_word(false).
withholding_word(untrue). withholding_word(wrong). withholding_word(joke).
withholding_word(kidding). withholding_word(rumour). withholding_word(rumor).
withholding_word(myth). withholding_word(lie). withholding_word(fiction).
