% Negative adverbs have a relation of their own, and "not" one lemma.

rule contracted_not
    example "Ann didn't leave"
    match   _ -advmod-> Not, form(Not, ['n''t', 'n’t', nt])
    add     lemma(Not, not).

rule negative_adverb
    example "Not every dog barked"
    match   Head -exactly(advmod)-> Adverb, lemma(Adverb, [not, never])
    delete  Head -advmod-> Adverb
    add     Head -advmod:neg-> Adverb.
