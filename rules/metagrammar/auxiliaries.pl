% Negation, the future, and the modifiers of verbs.

anchors(not(E), [], betaVvNot(E)).
anchors(not(E), [], betaNot(E)).
anchors(tense(E, future), [], betaVv(E)).
anchors(modifier(E, Inner, Outer, adv(A)), [], betavAdv(E, Inner, Outer, A)).
anchors(modifier(E, Inner, Outer, prep(P, Y)), [event(E), entity(Y)],
        betavPn(E, Inner, Outer, P, Y)).
anchors(modifier(E, Inner, Outer, prep(P, F)), [event(E), event(F)],
        betavPs(E, Inner, Outer, P, F)).

% The verb's own tree says its tense, so "will" is selected by the literal without covering it.
selects_only(betaVv).

class auxiliary(E, Word) has
    ip_root > helper, ip_root > ip_foot, word(helper, Word),
    ip_root:[index=E], ip_foot:[index=E, form=base],
    share(ip_root, ip_foot, [number, tense]), share(ip_root, helper, [form, number]).

class negated(Node, E) has Node > not, word(not, not), not:[index=not(E)].

family betaVv(E) has auxiliary(E, will), ip_root:[form=future].

family betaVvNot(E) has
    negated(ip_root, E),
    (   auxiliary(E, do), ip_foot:[auxiliary=no], ( ip_root:[form=past] ; ip_root:[form=present] )
    ;   auxiliary(E, will), ip_root:[form=future]
    ).

% After finite "be", and before an infinitive or a gerund. It adjoins once.
family betaNot(E) has
    negatable_root > negatable_foot, negated(negatable_root, E),
    negatable_root:[index=E, depth=1], negatable_foot:[index=E, depth=0],
    share(negatable_root, negatable_foot, [form]),
    ( negatable_foot:[form=past] ; negatable_foot:[form=present] ).

class verb_layer(E, Inner, Outer) has
    vp_root > vp_foot, vp_root:[index=E, depth=Outer], vp_foot:[index=E, depth=Inner],
    share(vp_root, vp_foot, [tense, controller]).

class adjunct_ends has vp_root > adjunct_end, word(adjunct_end, '').

family betavAdv(E, Inner, Outer, Adverb) has
    verb_layer(E, Inner, Outer), ( 'FinalAdverb'(Adverb) ; 'PreverbalAdverb'(Adverb) ).

fragment 'FinalAdverb'(Adverb) has
    vp_root > adverb, word(adverb, Adverb), vp_foot:[mode=plain], adjunct_ends.

fragment 'PreverbalAdverb'(Adverb) has vp_root > preverbal, word(preverbal, Adverb).

family betavPn(E, Inner, Outer, Preposition, Y) has
    verb_layer(E, Inner, Outer), vp_root > locative, word(locative, Preposition),
    vp_root > oblique, oblique:[index=Y, case=accusative], adjunct_ends.

family betavPs(E, Inner, Outer, Preposition, F) has
    verb_layer(E, Inner, Outer), vp_root > preposition, word(preposition, Preposition),
    ( 'FiniteAdjunct'(F) ; 'GerundAdjunct'(F) ; 'NominalAdjunct'(F) ), adjunct_ends.

fragment 'FiniteAdjunct'(F) has vp_root > clause, clause:[index=F, mode=finite].

fragment 'GerundAdjunct'(F) has
    vp_root > clause, clause:[index=F, mode=gerund], share(clause, vp_foot, [controller, tense]).

fragment 'NominalAdjunct'(F) has
    vp_root > oblique, oblique:[index=F, case=accusative], share(oblique, vp_foot, [tense]).

example("l0:ann(A), l1:not(l2), l2:a(E,l3,h0), l3:sing(E,A), l3:loudly(E), l3:past(E)",
        "Ann did not sing loudly.").
example("l0:ann(A), l0:ed(D), l1:not(l2), l2:a(E,l3,h0), l3:invite(E,A,D)",
        "Ed is not invited by Ann.").
example("l0:ann(A), l0:the(P), l0:park(P), l2:a(E,l3,h0), l3:run(E,A), l3:in(E,P), l3:future(E)",
        "Ann will run in the park.").
example("l0:ann(A), l1:a(F,l2,l3), l2:sing(F,A), l3:a(E,l4,h0), l4:dance(E,A), l4:after(E,F)",
        "Ann dances after singing.").
example("l0:ann(A), l0:ed(D), l1:a(F,l2,l3), l2:arrive(F,D), l3:a(E,l4,h0), l4:dance(E,A),
         l4:after(E,F), l4:past(E)",
        "Ann danced after Ed's arrival.").
