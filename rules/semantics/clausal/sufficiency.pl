% Degrees that have a consequence. What is "too" so cannot happen, what is so "enough" can, and what
% follows "so ... that" does.

pattern possibility(Degree, Clause, Meaning)
    match   Chance = e(chance(Degree)), tense_around(Degree, Tense),
            (Tense = past then Modal = could else Modal = can),
            Meaning = embedding(neg_equal, up, Chance, p(modal(Modal), [Chance]),
                                meaning(clause(Clause))).

% Only the past says what came of it: who is too young to drive may yet be driving.
pattern impossibility(Degree, Clause, Meaning)
    match   possibility(Degree, Clause, Possible), tense_around(Degree, Tense),
            (   Tense = past
            then Meaning = not(Possible)
            else Possible = embedding(_, Direction, Chance, Modal, Content),
                 Meaning = not(embedding(both_indef, Direction, Chance, Modal, Content))
            ).

pattern degree_link(Degree, Graded, Clause, Monotonicity, Meaning)
    match   form(Degree, Form), lemma(Graded, Lemma), Link = e(link(Degree)),
            Meaning = embedding(both_indef, Monotonicity, Link, p(link(Form, Lemma), [Link]),
                                meaning(clause(Clause))).

rule excess_rules_out
    example "Ann was too tired to drive"
    match   degree_clause(Degree, Graded, Host, Clause), form(Degree, too), not(used(Clause)),
            degree_link(Degree, Graded, Clause, down, Link), impossibility(Degree, Clause, Denied),
            (   (figure_of_excess(Clause) ; form(Graded, [much, many]))
            then Meaning = Link
            else Meaning = commit(Denied, Link)
            )
    add     operator(clause(Host), Host + 0.001, and([scope, Meaning])), used(Clause).

% "too good to be true" is said of what may well be true; and one may spend "too much" on a purpose.
pattern figure_of_excess(Clause)
    match   lemma(Clause, [true, real, believe, mention, count]).

rule sufficiency_allows
    example "The rope is strong enough to hold a horse"
    match   degree_clause(Degree, Graded, Host, Clause), form(Degree, enough), not(used(Clause)),
            degree_link(Degree, Graded, Clause, up, Link), possibility(Degree, Clause, Possible),
            (   lemma(Graded, Lemma), adjective_of_conduct(Lemma), tense_around(Degree, past)
            then Follows = meaning(clause(Clause))
            else Follows = Possible
            )
    add     operator(clause(Host), Host + 0.001, and([scope, commit(Follows, Link)])), used(Clause).

rule insufficiency_rules_out
    example "Ann was not strong enough to lift the box"
    match   degree_clause(Degree, _, Host, Clause), form(Degree, enough), Host -advmod:neg-> Not,
            Not before Host, not(has_modal(Host)), impossibility(Degree, Clause, Denied)
    add     operator(clause(Host), Not - 0.01, and([scope, commit(Denied, true)])).

rule result_of_degree
    example "The wind was so strong that the ferry stopped"
    match   degree_clause(Degree, Graded, Host, Clause), form(Degree, [so, such]),
            not(used(Clause)), degree_link(Degree, Graded, Clause, up, Link), Clause -mark-> That
    add     operator(clause(Host), Host + 0.001, and([scope, meaning(clause(Clause)), Link])),
            used(Clause), used(That).

% A stadium that is too small may be huge; but who is too frightened is frightened.
pattern holds_whatever_the_standard(Word)
    match   form(Word, Form),
            first((   absolute_adjective(Form) ; participial_adjective(Form, state)
                  ;   ends_in(Form, ed), base_form(Form, verb, Verb), Verb \= Form
                  )).

pattern judged_degree(Degree, Word)
    match   form(Degree, Form), Word -exactly(advmod)-> Degree, Word is [adj, adv],
            not(eventive(Word)), not(noun_head(Word)), not(_ -det-> Word), not(used(Degree)),
            (   Form = too, Degree before Word
            ;   Form = enough, degree_clause(Degree, _, _, _)
            ).

rule degree_against_a_need
    example "The stadium is too small"
    match   form(Degree, [too, enough]), judged_degree(Degree, Word), not(described(Word)),
            core_of(Word, Host, Variable), form(Degree, Form), graded_lemma(Word, Lemma),
            Judged = p(modified(Form, Lemma), [Variable]),
            (   Form = too, holds_whatever_the_standard(Word)
            then Meaning = and([Judged, p(adj(Lemma), [Variable])])
            else Meaning = Judged
            )
    add     says(Host, Meaning), described(Word), used(Degree).

% "far too small", "just enough".
rule adverb_on_judged_degree
    example "The stadium is far too small"
    match   form(Degree, [too, enough]), Degree -exactly(advmod)-> Adverb, used(Degree),
            form(Adverb, Form), Form in [far, much, way, just, simply, slightly, rather, quite],
            free_word(Adverb), Word -advmod-> Degree, described(Word), core_of(Word, Host, Variable)
    add     says(Host, p(modified(Form, too), [Variable])), used(Adverb).
