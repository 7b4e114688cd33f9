% Rules with no stated subject, and conditions that are worded as a purpose or a proviso.

rule rule_about_anyone
    example "Smoking is prohibited."
    match   anyone(Word, Quantifier)
    add     quantifier(Word, Quantifier), described(Word),
            says(referent(Word), traits(x(Word), [generic=regulation])).

% The subject has scope over the whole rule, wherever its word stands.
rule late_subject_comes_first
    example "It is mandatory for traders to register."
    match   (anyone(Word, _), Clause -nsubj-> Word, not(enhanced(Clause, Word))
            ; subject_comes_late(Clause)),
            subject_rank(Clause, Rank), Rank \= 0.5
    delete  subject_rank(Clause, Rank)
    add     subject_rank(Clause, 0.5).

rule linked_acts_ask_nothing
    example "Being tall is necessary for being chosen."
    match   bare_condition(Result, _), question(Result, Kind), not(form(_, '?'))
    delete  question(Result, Kind).

rule condition_without_a_word
    example "Being tall is sufficient for being chosen."
    match   bare_condition(Result, Condition), inside_subject(Result, Rank),
            (excluded_act(Result) then Said = not(scope) else Said = scope)
    add     operator(clause(Result), Rank, if(meaning(clause(Condition)), Said)), used(Condition).

% "To vote, you must register" binds only whoever votes, and leaves no other way to do so.
pattern purpose_of_requirement(Main, Purpose)
    match   Main -advcl-> Purpose, to_infinitive(Purpose), not(used(Purpose)),
            Purpose -nsubj-> Subject, enhanced(Purpose, Subject),
            not(Subject is propn), not(form(Subject, [i, we, he, she])),
            first((Purpose before Main ; Main -cop-> _ ; lemma(Main, have))),
            not(Main -advmod:neg-> _),
            not((Main -conj-> Later, (own_subject(Later) ; own_tense(Later)))).

% A status needs what is required. An act may be done without it, but not lawfully.
rule requirement_for_a_purpose
    example "To vote, you must register."
    match   lemma(_, [must, need, have, require]), purpose_of_requirement(Main, Purpose),
            Leave = e(modal(Purpose)), Goal = meaning(clause(Purpose)),
            Must = embedding(both_indef, up, Duty, p(modal(must), [Duty]), Required),
            operator(clause(Main), Rank, Must),
            (   first((Purpose -cop-> _ ; lemma(Purpose, Lemma), regulating_word(Lemma)))
            then Meaning = if(Goal, and([Required, Must]))
            else Allowed = embedding(both_indef, up, Leave, p(modal(allowed), [Leave]), Goal),
                 Meaning = and([if(Goal, Must), if(Allowed, Required)])
            )
    delete  operator(clause(Main), Rank, Must)
    add     operator(clause(Main), Rank, Meaning), used(Purpose), required_for(Purpose).

fact required_for(node).

rule marker_of_purpose
    example "In order to qualify, you must be a resident."
    match   required_for(Purpose), Purpose -mark-> Word
    add     used(Word).

% "may keep a pet only with consent" gives no leave by itself.
rule leave_on_a_proviso
    example "Tenants may keep a pet only with the consent of the landlord."
    match   form(With, [with, after, upon]), Noun -case-> With, in_phrase(Noun, Clause),
            first((   Clause -aux-> Modal, form(Modal, [may, can])
                  ;   paraphrased_modal(Clause, allowed)
                  )),
            not(Clause -advmod:neg-> _),
            first((lemma(Noun, Lemma), consent_noun(Lemma) ; Only next With, form(Only, only))),
            inside_subject(Clause, Rank), Case = e(proviso(Noun))
    add     operator(clause(Clause), Rank,
                     embedding(both_indef, up, Case, p(link(proviso), [Case]), scope)).

% "In Australia, swans are black" is about the swans there.
rule place_of_generic
    example "In Australia, swans are black."
    match   form(1, [in, on, at]), Place -case-> 1, Place is propn, Clause -obl-> Place,
            not(entity(Place, [date, time])), Clause -nsubj-> Noun, quantifier(Noun, kind),
            plural_noun(Noun), not(regulates(Clause)), not(tells_of_some(Noun, Clause)),
            lemma(1, Preposition)
    add     says(referent(Noun), p(prep(Preposition), [x(Noun), x(Place)])).

% "employees not on probation".
rule denied_phrase_on_noun
    example "All students not in camp sing."
    match   Phrase -advmod:neg-> Not, Noun -exactly(nmod)-> Phrase, not(used(Not)),
            Phrase -case-> Preposition, Not next Preposition, Noun next Not,
            says(description(Noun), over(argument(Phrase), Link))
    delete  says(description(Noun), over(argument(Phrase), Link))
    add     says(description(Noun), not(over(argument(Phrase), Link))), used(Not).
