% The meaning of what places a clause in time. A state has no event of its own, so its times are
% said of a spell during which it holds.

:- use_module(afazio(meaning/measures)).

pattern timed(Head, Host, Variable)
    match   (   state_clause(Head)
            then Host-Variable = spell(Head)-e(spell(Head))
            else core_of(Head, Host, Variable)
            ).

rule placed_in_time
    example "Ann left in 1993"
    match   time_of(Head, Relation, Noun), timed(Head, Host, Variable),
            (Relation = prep(_) then Symbol = Relation else Symbol = when(Relation)),
            Atom = p(Symbol, [Variable, x(Noun)]),
            (clause_head(Head) then Meaning = Atom else Meaning = over(argument(Noun), Atom))
    add     says(Host, Meaning).

rule scope_of_time
    example "Ann left in 1993"
    match   time_of(Clause, _, Noun), clause_head(Clause),
            first((   not(eventive(Clause)), Rank = 999000 + Noun
                  ;   Noun -det-> _, not(date(Noun, _)), Clause before Noun, Rank = Clause + 0.5
                  ;   Rank = Noun
                  ))
    add     operator(clause(Clause), Rank, over(argument(Noun), scope)).

rule length_of_event
    example "Ann slept for two hours"
    match   lasts(Clause, Bound, Amount), timed(Clause, Host, Variable),
            degree(duration, Variable, Length), {bounded_degree(Bound, Length, Amount, Meaning)}
    add     says(Host, Meaning).

% "has lived here since 1992" goes on now.
rule lasting_until_now
    example "Ann has lived in Paris since 1992"
    match   time_of(Clause, throughout_since, Noun), marker(Clause, Noun, since),
            Clause -aux-> Have,
            lemma(Have, have), tag(Have, [vbz, vbp]), timed(Clause, Host, Variable)
    add     says(Host, commit(p(tense(present), [Variable]), true)).

% What held on Monday held; but "open on Monday" does not contradict "closed on Tuesday".
rule state_in_its_spell
    example "Ann was ill on Monday"
    match   state_clause(Clause), first(says(spell(Clause), _)), Spell = e(spell(Clause)),
            (   Clause is adj
            then Meaning = convey(scope,
                                  embedding(both_indef, up, Spell, meaning(spell(Clause)), scope))
            else Meaning = embedding(pos_equal, up, Spell, meaning(spell(Clause)), scope)
            )
    add     operator(clause(Clause), 1000000, Meaning).

pattern open_activity(Verb)
    match   lemma(Verb, Lemma), aspect_class(Lemma, activity), not(Verb -obj-> _),
            not(marker(Verb, _, to)).

% An activity may still be going on when something begins after its start.
pattern order_in_time(Order, Own, Other, OtherVerb, Meaning)
    match   (Order = before then First-Second = Own-Other else First-Second = Other-Own),
            degree(time, First, Early), degree(time, Second, Late),
            first((   Order = after, open_activity(OtherVerb), degree(ending, First, End),
                      Meaning = and([less(Early, Late), leq(End, Late)])
                  ;   Meaning = less(Early, Late)
                  )).

pattern placed_or_forestalled(Main, Happened, Placed, Meaning)
    match   Event = e(forestalled(Main)), Link = p(forestalled, [Event, e(Main)]),
            Meaning = or([Placed, embedding(pos_inv, none, Event, Link, Happened)]).

rule order_of_two_clauses
    example "Ann left after Bill arrived"
    match   ordered(Main, Order, clause(Clause)),
            order_in_time(Order, e(Main), e(Clause), Clause, Placed),
            Happened = meaning(clause(Clause)),
            Compared = over(clause(Clause), and([conditions(clause(Clause)), Placed])),
            first((   Order = before, not(sets_the_scene(Clause, Main)),
                      placed_or_forestalled(Main, Happened, Compared, Meaning)
                  ;   is_background(Clause, Main), Meaning = presuppose(Happened, Compared)
                  ;   Meaning = Compared
                  ))
    add     says(clause(Main), Meaning).

rule order_of_two_doers
    example "Ann arrived before Bill"
    match   ordered(Main, Order, subject(Other)), first(Main -nsubj-> Subject),
            Event = e(rival(Main)), order_in_time(Order, e(Main), Event, Main, Placed),
            other_event(Main, Subject, x(Other), Event, true, Happened),
            other_event(Main, Subject, x(Other), Event, Placed, Compared),
            (   Order = before, Main -obj-> _
            then placed_or_forestalled(Main, Happened, Compared, Meaning)
            else Meaning = presuppose(Happened, Compared)
            )
    add     says(clause(Main), over(argument(Other), Meaning)).

rule order_of_event_noun
    example "Ann left after Bill's destruction of the shed"
    match   marker(Main, Noun, Order), Order in [before, after], bounded_event(Main),
            governed_event(Noun, Main, Status), Status \= averted, modifiers_allow(Noun, Status),
            event_noun(Noun, Verb), first(nominal_role(Noun, _, _)), Deed = e(deed(Noun)),
            all(Symbol-x(Node), nominal_link(Noun, Node, Symbol), Links),
            all(Node, _-x(Node) in Links, Nodes),
            verb_event(Verb, Deed, past, Links, quant(a, Deed, Description, true)),
            order_in_time(Order, e(Main), Deed, Noun, Placed),
            within_arguments(Noun, Nodes, quant(a, Deed, Description, Placed), Meaning)
    add     says(clause(Main), commit(Meaning, true)).

% A clause that dates another is taken to tell of one occasion.
rule one_occasion
    example "Ann left after Bill arrived"
    match   ordered(Main, _, Other), (Other = clause(Verb) then true else Verb = Main),
            one_degree(Verb, time, Name, Meaning)
    add     postulate(Name, Meaning).

rule one_length
    example "Ann slept for exactly two hours"
    match   lasts(Verb, Bound, _), not(Bound in [at_least, more_than]), eventive(Verb),
            one_degree(Verb, duration, Name, Meaning)
    add     postulate(Name, Meaning).

% "always arrives late": late on each occasion of arriving.
rule on_every_occasion
    example "Ann always arrives late"
    match   Verb -advmod-> Always, lemma(Always, always), eventive(Verb),
            not(embeds(Verb, _, _, _, _)),
            first((Verb -exactly(advmod)-> Focus, Verb before Focus, manner_word(Focus),
                   head(Focus))),
            not(graded(Focus, _, _)), event_conditions(Verb, All),
            all(Condition, (Condition in All, Condition = p(_, _)), Conditions)
    add     says(clause(Verb),
                 commit(quant(every, e(Verb), and(Conditions),
                              with(e(Focus), e(Verb), meaning(manner(Focus)))),
                        true)).

% "The wall fell, destroying a shed": a participle of result tells of a whole event.
rule result_is_complete
    example "The wall fell, destroying a shed"
    match   Main -advcl-> Verb, tag(Verb, vbg), Main before Verb, has_an_end(Verb), eventive(Verb),
            not(Verb -[mark, aux]-> _), phrase_start(Verb, Start), Comma next Start,
            first((form(Comma, ',') ; form(Start, ',')))
    add     says(clause(Verb), commit(p(aspect(complete), [e(Verb)]), true)).
