% Closed classes that the syntax rules consult.

declare(quantifier_word(key(word)), "a determiner of quantity").
quantifier_word(all). quantifier_word(another). quantifier_word(any). quantifier_word(both).
quantifier_word(each). quantifier_word(either). quantifier_word(every). quantifier_word(few).
quantifier_word(many). quantifier_word(most). quantifier_word(much). quantifier_word(neither).
quantifier_word(no). quantifier_word(several). quantifier_word(some).

declare(quantity_adverb(key(word)), "modifies a following numeral or quantifier: only three").
quantity_adverb(almost). quantity_adverb(approximately). quantity_adverb(exactly).
quantity_adverb(just). quantity_adverb(nearly). quantity_adverb(only). quantity_adverb(precisely).
quantity_adverb(roughly). quantity_adverb(virtually).

declare(predicative_adverb(key(word)), "may be the predicate of a copula: Ann is here").
predicative_adverb(abroad). predicative_adverb(ahead). predicative_adverb(alone).
predicative_adverb(around). predicative_adverb(away). predicative_adverb(back).
predicative_adverb(down). predicative_adverb(downstairs). predicative_adverb(everywhere).
predicative_adverb(here). predicative_adverb(home). predicative_adverb(in).
predicative_adverb(indoors). predicative_adverb(inside). predicative_adverb(nearby).
predicative_adverb(nowhere). predicative_adverb(off). predicative_adverb(on).
predicative_adverb(out). predicative_adverb(outdoors). predicative_adverb(outside).
predicative_adverb(over). predicative_adverb(somewhere). predicative_adverb(there).
predicative_adverb(together). predicative_adverb(underwater). predicative_adverb(up).
predicative_adverb(upstairs). predicative_adverb(where).

declare(relative_word(key(word)), "introduces a relative clause").
relative_word(that). relative_word(when). relative_word(where). relative_word(whereby).
relative_word(wherein). relative_word(which). relative_word(who). relative_word(whom).
relative_word(whose). relative_word(why).

declare(relative_adverb(key(word), word),
        "a relative word that stands for this preposition and its object").
relative_adverb(where, in). relative_adverb(wherein, in). relative_adverb(when, at).
relative_adverb(why, for). relative_adverb(whereby, by).

declare(spacy_label(key(atom), atom), "a label of spaCy's, and the same relation's name in UD").
spacy_label(auxpass, 'aux:pass'). spacy_label(csubjpass, 'csubj:pass'). spacy_label(dobj, obj).
spacy_label(intj, discourse). spacy_label(meta, dep). spacy_label(neg, advmod).
spacy_label(nsubjpass, 'nsubj:pass'). spacy_label(poss, 'nmod:poss').
spacy_label(preconj, 'cc:preconj'). spacy_label(predet, 'det:predet').
spacy_label(prt, 'compound:prt'). spacy_label(relcl, 'acl:relcl').

declare(habit_adverb(key(word)), "says what is so on most occasions").
habit_adverb(generally). habit_adverb(normally). habit_adverb(ordinarily). habit_adverb(typically).
habit_adverb(usually).
