% What was so before: "used to", "stop", "again" and verbs of change. A state before a change holds
% at some earlier time, so it clashes neither with the state after it nor with other earlier ones.

pattern at_earlier_time(Word, State, Meaning)
    match   Time = e(earlier(Word)),
            Meaning = embedding(both_indef, up, Time, p(earlier, [Time]), State).

pattern used_to(Verb, Clause)
    match   lemma(Verb, use), form(Verb, [used, use]), Verb -xcomp-> Clause, to_infinitive(Clause),
            not(Verb -obj-> _), not(passive_clause(Verb)), clause_tense(Verb, past).

rule past_habit
    example "Ann used to smoke"
    match   used_to(Verb, Clause)
    delete  eventive(Verb), says(clause(Verb), _)
    add     says(clause(Verb), meaning(clause(Clause))), predicated(Verb), described(Verb),
            used(Clause).

rule past_state
    example "Ann used to be ill"
    match   used_to(_, Clause), not(eventive(Clause)), first(Clause -nsubj-> Subject),
            plain_predication(Clause, Subject, State), at_earlier_time(Clause, State, Earlier)
    add     says(clause(Clause), commit(at(past, State), Earlier)), predicated(Clause).

rule habit_is_marked
    example "Ann used to smoke"
    match   used_to(_, Clause), eventive(Clause)
    add     says(clause(Clause), p(aspect(habitual), [e(Clause)])).

rule phase_of_activity
    example "Ann has stopped smoking"
    match   Verb -xcomp-> Clause, embedding_lemma(Verb, Lemma), phase_verb(Lemma),
            not(Verb -obj-> _),
            eventive(Clause), tag(Clause, vbg), clause_tense(Clause, Tense), Tense \= future
    delete  says(clause(Clause), p(tense(Tense), _))
    add     says(clause(Clause), commit(and([p(aspect(habitual), [e(Clause)]),
                                             p(aspect(ongoing), [e(Clause)])]),
                                        p(tense(past), [e(Clause)]))).

% Who began to write a novel need not have written one.
rule phase_is_unfinished
    example "Ann began to write a novel"
    match   Verb -xcomp-> Clause, lemma(Verb, [begin, start, continue, keep]), eventive(Clause),
            has_an_end(Clause)
    add     says(clause(Clause), p(aspect(ongoing), [e(Clause)])).

% The speaker is taken to know of the earlier event; a hypothesis need not prove it again.
rule repetition
    example "Ann sang again"
    match   Verb -advmod-> Again, lemma(Again, [again, once_again]), eventive(Verb),
            proposition(Verb, Predicate), not(Verb -[ccomp, xcomp]-> _), Before = e(before(Verb)),
            all(p(role(Role), [Before, x(Node)]), (participant(Verb, Role, Node), Role \= prep(_)),
                Roles),
            (intransitive(Verb) then Use = p(role(intransitive), [Before]) else Use = true),
            Atoms = [p(verb(Predicate), [Before]), p(tense(past), [Before]), Use,
                     p(adv(before), [Before])|Roles],
            Event = quant(a, Before, and(Atoms), true)
    add     operator(clause(Verb), 999999, presuppose(commit(Event, true), scope)).

rule state_before_change
    example "Ann opened the door"
    match   proposition(Verb, Predicate), changes_from(Predicate, State), eventive(Verb),
            first((participant(Verb, arg1, Changed) ; participant(Verb, arg0, Changed))),
            referential(Changed), at_earlier_time(Verb, p(adj(State), [x(Changed)]), Earlier)
    add     operator(clause(Verb), 999999, presuppose(commit(Earlier, true), scope)).
