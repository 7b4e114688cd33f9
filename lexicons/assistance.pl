% How a question for a neural model is worded: short, positive, and with nothing quantified.

declare(positive_form(key(word), list(word)), "what stands for it once the operator is taken off").
positive_form(not, []). positive_form(never, []). positive_form(ever, []).
positive_form(hardly, []). positive_form(scarcely, []). positive_form(barely, []).
positive_form(rarely, []). positive_form(seldom, []). positive_form(only, []).
positive_form(anymore, []). positive_form(nor, [and]). positive_form(without, [with]).
positive_form(no, [some]). positive_form(none, [some]). positive_form(neither, [some]).
positive_form(few, [some]). positive_form(any, [some]). positive_form(every, [some]).
positive_form(each, [some]). positive_form(all, [some]). positive_form(nowhere, [somewhere]).
positive_form(nobody, [somebody]). positive_form(anybody, [somebody]).
positive_form(everybody, [somebody]). positive_form(anyone, [someone]).
positive_form(everyone, [someone]). positive_form(nothing, [something]).
positive_form(anything, [something]). positive_form(everything, [something]).
positive_form(anywhere, [somewhere]). positive_form(everywhere, [somewhere]).

declare(denying_word(key(word)), "turns a statement into its denial, or nearly so").
denying_word(not). denying_word(never). denying_word(no). denying_word(none).
denying_word(neither). denying_word(nor). denying_word(nobody). denying_word(nothing).
denying_word(nowhere). denying_word(without). denying_word(hardly). denying_word(scarcely).

declare(question_frame(key(one_of([singular, plural, predicate])), list(word)),
        "the words that make a sentence of a noun phrase, or of a predicate with no subject").
question_frame(singular, [there, is]).
question_frame(plural, [there, are]).
question_frame(predicate, [they]).

declare(relation_class(key(atom),
                       one_of([subject, modifier, clause, conjunct, apposition, link, auxiliary])),
        "what a parser's relation attaches; a sentence stays whole without a modifier or clause").
relation_class(nsubj, subject). relation_class(nsubjpass, subject).
relation_class('nsubj:pass', subject). relation_class(csubj, subject).
relation_class(csubjpass, subject). relation_class(expl, subject).
relation_class(prep, modifier). relation_class(advmod, modifier). relation_class(amod, modifier).
relation_class(npadvmod, modifier). relation_class(obl, modifier). relation_class(nmod, modifier).
relation_class('obl:tmod', modifier). relation_class(intj, modifier).
relation_class(discourse, modifier).
relation_class(advcl, clause). relation_class(relcl, clause). relation_class(acl, clause).
relation_class('acl:relcl', clause). relation_class(parataxis, clause).
relation_class(conj, conjunct). relation_class(appos, apposition).
relation_class(mark, link). relation_class(cc, link). relation_class(preconj, link).
relation_class(aux, auxiliary). relation_class(auxpass, auxiliary).
relation_class('aux:pass', auxiliary).
