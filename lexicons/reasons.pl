% Words that give a reason, a concession or a supposition.

declare(link_word(key(word), word), "the subordinator links its clauses as the second does").
link_word(because, because). link_word(now_that, because). link_word(given_that, because).
link_word(although, although). link_word(though, although). link_word(despite, although).
link_word(in_spite_of, although). link_word(whereas, whereas).
subordinator(in_spite_of, presupposed).

declare(link_preposition(key(word), word), "the preposition gives a reason or a concession").
link_preposition(because_of, because_of). link_preposition(due_to, because_of).
link_preposition(owing_to, because_of). link_preposition(thanks_to, because_of).
link_preposition(on_account_of, because_of). link_preposition(as_a_result_of, because_of).
link_preposition(despite, despite). link_preposition(in_spite_of, despite).
link_preposition(notwithstanding, despite).

expression(['as', a, result, of], preposition). expression(['as', a, result], adverb).
expression(['as', a, consequence], adverb). expression([instead, of], coordinator).

declare(consequence_word(key(word)), "its clause follows from the one before").
consequence_word(so). consequence_word(therefore). consequence_word(thus). consequence_word(hence).
consequence_word(consequently). consequence_word(accordingly). consequence_word(as_a_result).
consequence_word(as_a_consequence).

declare(deed_with_a_motive(key(word)),
        "denied before a reason, it is often done for another: did not marry him for money").
deed_with_a_motive(achieve). deed_with_a_motive(become). deed_with_a_motive(choose).
deed_with_a_motive(do). deed_with_a_motive(enter). deed_with_a_motive(exist).
deed_with_a_motive(happen). deed_with_a_motive(join). deed_with_a_motive(love).
deed_with_a_motive(marry). deed_with_a_motive(pick). deed_with_a_motive(select).
deed_with_a_motive(succeed). deed_with_a_motive(survive). deed_with_a_motive(win).
assumption(reason_for_denial, "'because' says why the thing was not so").

declare(supposing_participle(key(word)), "without a subject, it opens a condition").
supposing_participle(assuming). supposing_participle(granting). supposing_participle(presuming).
supposing_participle(providing). supposing_participle(provided). supposing_participle(supposing).

declare(assumed_on_oneself(key(word)), "to assume it is to take it on, not to suppose it").
assumed_on_oneself(air). assumed_on_oneself(command). assumed_on_oneself(control).
assumed_on_oneself(duty). assumed_on_oneself(identity). assumed_on_oneself(leadership).
assumed_on_oneself(name). assumed_on_oneself(office). assumed_on_oneself(position).
assumed_on_oneself(post). assumed_on_oneself(power). assumed_on_oneself(presidency).
assumed_on_oneself(responsibility). assumed_on_oneself(role). assumed_on_oneself(throne).
assumed_on_oneself(title).

declare(grants_its_reason(key(word)), "what follows it after 'for' was done: thank Ann for coming").
grants_its_reason(apologise). grants_its_reason(apologize). grants_its_reason(forgive).
grants_its_reason(grateful). grants_its_reason(praise). grants_its_reason(reward).
grants_its_reason(sorry). grants_its_reason(thank).

subordinator(in_addition_to, presupposed). subordinator(besides, presupposed).
subordinator(as_well_as, presupposed).

declare(sweeping_word(key(word)), "a phrase such as 'apart from Ann' makes an exception to it").
sweeping_word(all). sweeping_word(always). sweeping_word(any). sweeping_word(anyone).
sweeping_word(anything). sweeping_word(each). sweeping_word(every). sweeping_word(everybody).
sweeping_word(everyone). sweeping_word(everything). sweeping_word(few). sweeping_word(little).
sweeping_word(never). sweeping_word(no). sweeping_word(nobody). sweeping_word(none).
sweeping_word(not). sweeping_word(nothing). sweeping_word('n''t'). sweeping_word(only).

declare(purpose_link(word), "names the link of an infinitive that gives a purpose").
purpose_link(in_order_to).

declare(verb_of_study(key(word)), "a time after its object is often the object's").
verb_of_study(analyse). verb_of_study(analyze). verb_of_study(compare). verb_of_study(depict).
verb_of_study(describe). verb_of_study(discuss). verb_of_study(examine). verb_of_study(paint).
verb_of_study(portray). verb_of_study(research). verb_of_study(study).
