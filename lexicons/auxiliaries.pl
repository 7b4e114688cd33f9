% Auxiliaries of tense and modality.

declare(tense_bearer(key(word)), "an auxiliary that marks only tense, aspect or voice").
tense_bearer(be). tense_bearer(have). tense_bearer(do). tense_bearer(get). tense_bearer('''s').
tense_bearer('''ve'). tense_bearer('''re'). tense_bearer('''m').

declare(future_auxiliary(key(word)), "puts its clause in the future").
future_auxiliary(will). future_auxiliary(shall). future_auxiliary(wo). future_auxiliary('''ll').

declare(modal(key(word), word, atom, one_of([past, present])),
        "as written: the modal, its implicative class and the tense of its clause").
modal(can, can, neg_equal, present). modal(ca, can, neg_equal, present).
modal(could, could, neg_equal, past). modal(may, may, both_indef, present).
modal(might, might, both_indef, present). modal(must, must, both_indef, present).
modal(should, should, both_indef, present). modal(would, would, both_indef, present).
modal(ought, should, both_indef, present). modal('''d', would, both_indef, present).
