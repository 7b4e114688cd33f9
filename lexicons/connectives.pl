% Coordinators, subordinators and prepositions that have a logic of their own.

declare(connective(key(word), one_of([and, or, nor])), "the coordinator's truth function").
connective(and, and). connective(but, and). connective(yet, and). connective(plus, and).
connective(as_well_as, and). connective('&', and). connective(so, and).
connective(or, or). connective('and/or', or). connective(nor, nor).

declare(subordinator(key(word), one_of([condition, exception, exclusion, presupposed, open])),
        "its clause is a condition, a condition denied, false, taken as true, or left open").
subordinator(if, condition). subordinator(provided, condition).
subordinator(provided_that, condition). subordinator(providing, condition).
subordinator(providing_that, condition). subordinator(assuming, condition).
subordinator(assuming_that, condition). subordinator(supposing, condition).
subordinator(supposing_that, condition). subordinator(as_long_as, condition).
subordinator(so_long_as, condition). subordinator(on_condition_that, condition).
subordinator(in_the_event_that, condition). subordinator(whenever, condition).
subordinator(unless, exception). subordinator(without, exclusion).
subordinator(far_from, open).
subordinator(instead_of, exclusion). subordinator(rather_than, exclusion).
subordinator(because, presupposed). subordinator(since, presupposed).
subordinator(although, presupposed). subordinator(though, presupposed).
subordinator(while, presupposed). subordinator(whilst, presupposed).
subordinator(whereas, presupposed). subordinator(after, presupposed).
subordinator(when, presupposed). subordinator('as', presupposed).
subordinator(as_soon_as, presupposed). subordinator(now_that, presupposed).
subordinator(given_that, presupposed). subordinator(once, presupposed).
subordinator(despite, presupposed). subordinator(by, presupposed). subordinator(upon, presupposed).
subordinator(where, presupposed). subordinator(before, open).
subordinator(until, open). subordinator(till, open). subordinator(so, open).
subordinator(so_that, open). subordinator(in_order_that, open). subordinator(in_order_to, open).
subordinator(so_as_to, open). subordinator(as_if, open). subordinator(as_though, open).
subordinator(like, open). subordinator(lest, open). subordinator(for, open). subordinator(of, open).
subordinator(about, open). subordinator(at, open). subordinator(on, open). subordinator(in, open).
subordinator(with, open). subordinator(into, open). subordinator(in_case, open).
subordinator(whether_or_not, open). subordinator(to, open). subordinator(whether, open).

declare(negative_preposition(key(word), word), "denies this preposition").
negative_preposition(without, with).

declare(excepting_preposition(key(word)), "sets its object aside, so is no plain modifier").
excepting_preposition(except). excepting_preposition(except_for). excepting_preposition(but).
excepting_preposition(apart_from). excepting_preposition(aside_from).
excepting_preposition(other_than). excepting_preposition(besides). excepting_preposition(save).
excepting_preposition(according_to). excepting_preposition(in_case_of).
excepting_preposition(in_the_event_of). excepting_preposition(subject_to).
excepting_preposition(save_for). excepting_preposition(with_the_exception_of).
excepting_preposition(judging_by). excepting_preposition(judging_from).
excepting_preposition(depending_on). excepting_preposition(bar). excepting_preposition(barring).
excepting_preposition(pending). excepting_preposition(assume). excepting_preposition(failing).

declare(conditional_preposition(key(word)),
        "before a clause about what will or may be, it gives a condition: with luck, Ann will win").
conditional_preposition(with). conditional_preposition(without). conditional_preposition(under).
conditional_preposition(give). conditional_preposition(given).

declare(exceptive(key(word)), "takes its object out of the range of every or no").
exceptive(except). exceptive(except_for). exceptive(but). exceptive(apart_from).
exceptive(aside_from). exceptive(other_than). exceptive(save). exceptive(with_the_exception_of).

declare(negative_subordinator(key(word), word), "it is the second word, with its clause denied").
negative_subordinator(so_as_not_to, so_as_to). negative_subordinator(in_order_not_to, in_order_to).
subordinator(so_as_not_to, open). subordinator(in_order_not_to, open).

declare(recurring_subordinator(key(word)), "with the present tense, it states a condition").
recurring_subordinator(when). recurring_subordinator(once). recurring_subordinator(as_soon_as).
recurring_subordinator(where).

declare(temporal_subordinator(key(word)), "its clause gives the time of the main one").
temporal_subordinator(after). temporal_subordinator(as_soon_as). temporal_subordinator(once).
temporal_subordinator(upon). temporal_subordinator(when). temporal_subordinator(while).
temporal_subordinator(whilst).
