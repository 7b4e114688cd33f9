% The meaning of "before" and "after": one event starts before the other.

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

pattern order_with_gap(Main, Order, Other, OtherVerb, Meaning)
    match   order_in_time(Order, e(Main), Other, OtherVerb, Placed),
            (   measures_time(Main, gap(Order, _), Length)
            then length_symbol(gap, Length, Symbol),
                 (Order = after then Terms = [Other, e(Main)] else Terms = [e(Main), Other]),
                 Meaning = and([Placed, p(Symbol, Terms)])
            else Meaning = Placed
            ).

pattern placed_or_forestalled(Main, Happened, Placed, Meaning)
    match   Event = e(forestalled(Main)), Link = p(forestalled, [Event, e(Main)]),
            Meaning = or([Placed, embedding(pos_inv, none, Event, Link, Happened)]).

rule order_of_two_clauses
    example "Ann left after Bill arrived"
    match   ordered(Main, Order, clause(Clause)),
            order_with_gap(Main, Order, e(Clause), Clause, Placed),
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
            Event = e(rival(Main)), order_with_gap(Main, Order, Event, Main, Placed),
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
    match   ordered(Main, _, Other),
            (   Other = clause(Verb)
            ;   Verb = Main, first((Other = subject(_) ; lemma(Main, Lemma), one_time_verb(Lemma))),
                bounded_event(Main)
            ),
            one_degree(Verb, time, Name, Meaning)
    add     postulate(Name, Meaning).
