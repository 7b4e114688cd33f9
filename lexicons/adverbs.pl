% Adverbs that do more than describe an event.

declare(adverb(key(word), term),
        "negation; emphasis, which adds no truth condition; or operator(Class, Monotonicity)").
adverb(not, negation). adverb(never, negation). adverb(no_longer, negation).
adverb(by_no_means, negation). adverb(nowhere, negation). adverb(nowhere_near, negation).
adverb(ever, emphasis). adverb(at_all, emphasis). adverb(even, emphasis).
adverb(actually, emphasis). adverb(indeed, emphasis). adverb(in_fact, emphasis).
adverb(anymore, emphasis). adverb(yet, emphasis). adverb(certainly, emphasis).
adverb(definitely, emphasis). adverb(of_course, emphasis). adverb(surely, emphasis).
adverb(undoubtedly, emphasis). adverb(no_doubt, emphasis). adverb(without_doubt, emphasis).
adverb(without_a_doubt, emphasis). adverb(beyond_doubt, emphasis). adverb(for_sure, emphasis).
adverb(however, emphasis). adverb(nevertheless, emphasis). adverb(nonetheless, emphasis).
adverb(moreover, emphasis). adverb(furthermore, emphasis). adverb(either, emphasis).
adverb(whatsoever, emphasis).

% These assert their clause, even before a negation.
adverb(fortunately, operator(pos_equal, up)). adverb(unfortunately, operator(pos_equal, up)).
adverb(luckily, operator(pos_equal, up)). adverb(unluckily, operator(pos_equal, up)).
adverb(obviously, operator(pos_equal, up)). adverb(evidently, operator(pos_equal, up)).
adverb(surprisingly, operator(pos_equal, up)). adverb(thankfully, operator(pos_equal, up)).
adverb(regrettably, operator(pos_equal, up)). adverb(admittedly, operator(pos_equal, up)).
adverb(interestingly, operator(pos_equal, up)). adverb(ironically, operator(pos_equal, up)).

% These do not.
adverb(probably, operator(both_indef, up)). adverb(possibly, operator(both_indef, up)).
adverb(perhaps, operator(both_indef, up)). adverb(maybe, operator(both_indef, up)).
adverb(supposedly, operator(both_indef, up)). adverb(hopefully, operator(both_indef, up)).
adverb(allegedly, operator(both_indef, up)). adverb(apparently, operator(both_indef, up)).
adverb(reportedly, operator(both_indef, up)). adverb(presumably, operator(both_indef, up)).
adverb(purportedly, operator(both_indef, up)). adverb(seemingly, operator(both_indef, up)).
adverb(arguably, operator(both_indef, up)). adverb(conceivably, operator(both_indef, up)).
adverb(ostensibly, operator(both_indef, up)). adverb(likely, operator(both_indef, up)).
adverb(potentially, operator(both_indef, up)). adverb(theoretically, operator(both_indef, up)).
adverb(hypothetically, operator(both_indef, up)). adverb(reputedly, operator(both_indef, up)).
adverb(ideally, operator(both_indef, up)). adverb(plausibly, operator(both_indef, up)).
adverb(nominally, operator(both_indef, up)).
adverb(half, operator(both_indef, none)). adverb(semi, operator(both_indef, none)).
adverb(almost, operator(both_indef, none)). adverb(nearly, operator(both_indef, none)).
adverb(virtually, operator(both_indef, none)). adverb(practically, operator(both_indef, none)).
adverb(partly, operator(both_indef, none)). adverb(partially, operator(both_indef, none)).
adverb(halfway, operator(both_indef, none)). adverb(falsely, operator(both_indef, none)).
adverb(wrongly, operator(both_indef, none)). adverb(formerly, operator(both_indef, none)).
adverb(more, operator(both_indef, none)). adverb(less, operator(both_indef, none)).
adverb(most, operator(both_indef, none)). adverb(least, operator(both_indef, none)).
adverb(equally, operator(both_indef, none)).
adverb(enough, operator(both_indef, none)). adverb(how, operator(both_indef, none)).
adverb(sort_of, operator(both_indef, none)). adverb(kind_of, operator(both_indef, none)).
adverb(just_about, operator(both_indef, none)). adverb(more_or_less, operator(both_indef, none)).
adverb(at_worst, operator(both_indef, none)). adverb(at_best, operator(both_indef, none)).
adverb(by_all_accounts, operator(both_indef, none)). adverb(on_average, operator(both_indef, none)).
adverb(in_effect, operator(both_indef, none)). adverb(in_a_sense, operator(both_indef, none)).
adverb(in_a_way, operator(both_indef, none)). adverb(in_part, operator(both_indef, none)).
adverb(up_to_a_point, operator(both_indef, none)). adverb(on_the_whole, operator(both_indef, none)).
adverb(by_and_large, operator(both_indef, none)). adverb(so_to_speak, operator(both_indef, none)).
adverb(at_first_sight, operator(both_indef, none)).
adverb(at_first_glance, operator(both_indef, none)).
adverb(on_the_face_of_it, operator(both_indef, none)).
adverb(in_all_likelihood, operator(both_indef, none)).
adverb(in_all_probability, operator(both_indef, none)).
adverb(for_the_most_part, operator(both_indef, none)).
adverb(approximately, operator(both_indef, none)). adverb(roughly, operator(both_indef, none)).
adverb(mostly, operator(both_indef, none)). adverb(largely, operator(both_indef, none)).
adverb(mainly, operator(both_indef, none)). adverb(essentially, operator(both_indef, none)).
adverb(basically, operator(both_indef, none)). adverb(relatively, operator(both_indef, none)).
adverb(comparatively, operator(both_indef, none)).
adverb(insufficiently, operator(both_indef, none)).
adverb(inadequately, operator(both_indef, none)). adverb(deceptively, operator(both_indef, none)).
adverb(outwardly, operator(both_indef, none)). adverb(superficially, operator(both_indef, none)).
adverb(officially, operator(both_indef, none)). adverb(technically, operator(both_indef, none)).
adverb(figuratively, operator(both_indef, none)).
adverb(metaphorically, operator(both_indef, none)).
adverb(symbolically, operator(both_indef, none)).
adverb(unsuccessfully, operator(both_indef, none)). adverb(vainly, operator(both_indef, none)).
adverb(doubtfully, operator(both_indef, none)). adverb(questionably, operator(both_indef, none)).
adverb(dubiously, operator(both_indef, none)). adverb(improbably, operator(both_indef, none)).
adverb(allegorically, operator(both_indef, none)). adverb(notionally, operator(both_indef, none)).
adverb(tentatively, operator(both_indef, none)). adverb(provisionally, operator(both_indef, none)).
adverb(conditionally, operator(both_indef, none)). adverb(erroneously, operator(both_indef, none)).
adverb(incorrectly, operator(both_indef, none)). adverb(otherwise, operator(both_indef, none)).
adverb(respectively, operator(both_indef, none)).
adverb(rarely, operator(both_indef, down)). adverb(seldom, operator(both_indef, down)).
adverb(hardly, operator(both_indef, down)). adverb(scarcely, operator(both_indef, down)).
adverb(barely, operator(both_indef, down)).

declare(exclusive_adverb(key(word)), "excludes the alternatives to its focus").
exclusive_adverb(only). exclusive_adverb(merely). exclusive_adverb(solely).
exclusive_adverb(exclusively).

declare(quantifier_adverb(key(word), atom, one_of([up, none])),
        "on a quantity: its implicative class, and its monotonicity in the rest of the clause").
quantifier_adverb(very, pos_equal, up). quantifier_adverb(so, pos_equal, up).
quantifier_adverb(really, pos_equal, up). quantifier_adverb(extremely, pos_equal, up).
quantifier_adverb(quite, pos_equal, up).
quantifier_adverb(almost, both_indef, up). quantifier_adverb(nearly, both_indef, up).
quantifier_adverb(virtually, both_indef, up). quantifier_adverb(practically, both_indef, up).
quantifier_adverb(about, both_indef, none). quantifier_adverb(around, both_indef, none).
quantifier_adverb(approximately, both_indef, none). quantifier_adverb(roughly, both_indef, none).
quantifier_adverb(some, both_indef, none).
