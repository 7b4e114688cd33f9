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

rule negation_of_conjunct
    example "The bug affects Windows but not Linux"
    match   Conjunction -advmod:neg-> Not, Later -exactly(cc)-> Conjunction, Conjunction next Not
    delete  Conjunction -advmod:neg-> Not
    add     Later -advmod:neg-> Not.

% "Not once did he write", "Not often does it rain": inversion shows that the clause is denied.
rule fronted_negation
    example "Not once did Ann write"
    match   Adverb -advmod:neg-> Not, Adverb is adv, not(lemma(Adverb, [only, just, merely])),
            Verb -advmod-> Adverb, Adverb next Auxiliary, Verb -[aux, cop]-> Auxiliary,
            Verb -nsubj-> Subject, Auxiliary before Subject
    delete  Adverb -advmod:neg-> Not
    add     Verb -advmod:neg-> Not.
