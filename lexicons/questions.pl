% What it takes to put a question as a statement.

declare(question_word(key(word), one_of([person, thing, place, time])), "what it asks for").
question_word(who, person). question_word(whom, person). question_word(what, thing).
question_word(which, thing). question_word(where, place). question_word(when, time).

declare(question_form(key(word), word), "in a question, it stands for this word of a statement").
question_form(anyone, someone). question_form(anybody, somebody).
question_form(anything, something). question_form(any, some). question_form(anywhere, somewhere).
question_form('n\'t', not). question_form(ca, can). question_form(wo, will).

declare(singular_verb(key(word), word), "the auxiliary's form after a singular subject").
singular_verb(are, is). singular_verb(were, was). singular_verb(have, has). singular_verb(do, does).

declare(question_opening(list(word)), "after these words, a question holds a whole statement").
question_opening([is, it, true, that]). question_opening([is, it, the, case, that]).
question_opening([does, it, follow, that]).

declare(gap_filler(key(atom), atom), "a word that is put in a question's gap, to try it").
gap_filler(example, 'Quentin'). gap_filler(person, someone).
gap_filler(thing, something). gap_filler(place, ''). gap_filler(time, '').
gap_filler(definite, 'the ').
% Where only the premises are in question.
gap_filler(idle, 'Quentin is Quentin.').
