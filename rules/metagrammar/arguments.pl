% Complements of the verb. Each stays in place, or is the gap of a relative clause.

class object(E, X, Gap) has
    (   'CanObject'(X)
    ;   Gap = object,
        ( 'RelativeOvertObject'(E, X) ; 'RelativeCovertObject'(E, X) ; 'RelativeZeroObject'(E, X) )
    ).

class indirect_object(E, X, Gap) has
    (   'CanIObject'(X)
    ;   Gap = indirect, ( 'RelativeOvertIObject'(E, X) ; 'RelativeCovertIObject'(E, X) )
    ).

class prepositional_object(E, X, Preposition, Gap) has
    (   'CanPObject'(X, Preposition)
    ;   Gap = oblique,
        ( 'RelativeOvertPObject'(E, X, Preposition) ; 'RelativeCovertPObject'(E, X, Preposition) )
    ).

class agent(E, X, Gap) has
    (   'CanByAgent'(X), vp:[mode=agentive]
    ;   'NoAgent'(X), vp:[mode=plain]
    ;   Gap = agent, 'RelativeOvertByAgent'(E, X)
    ).

% An event that is an argument has the tense of its verb.
class complement(Node, X) has
    vp > Node, Node:[index=X, case=accusative], share(Node, vp, [tense]).

fragment 'CanObject'(X) has complement(object, X).
fragment 'CanIObject'(X) has complement(indirect, X).

fragment 'CanPObject'(X, Preposition) has
    vp > preposition, word(preposition, Preposition), complement(oblique, X).

fragment 'CanByAgent'(X) has vp > by, word(by, by), complement(agent, X).
fragment 'NoAgent'(X) has says(implicit(X)).

class clausal(E, Kind, Controller) has
    says(complement(E, Complement)), vp > clause, clause:[index=Complement],
    (   Kind = that, 'ThatComplement'
    ;   Kind = bare, 'BareComplement'
    ;   Kind = to, 'ToComplement'(Controller)
    ;   Kind = ing, 'GerundComplement'(Controller)
    ;   Kind = from, 'FromComplement'(Controller)
    ).

class controlled(Mode, X) has clause:[mode=Mode, controller=X], share(clause, vp, [tense]).

fragment 'ThatComplement' has clause:[mode=finite], vp > marker, word(marker, that).
fragment 'BareComplement' has clause:[mode=finite].
fragment 'ToComplement'(X) has controlled(infinitive, X).
fragment 'GerundComplement'(X) has controlled(gerund, X).
fragment 'FromComplement'(X) has controlled(gerund, X), vp > marker, word(marker, from).

example("l0:kevin(K), l1:a(M,l2,l3), l2:letter(M), l3:a(S,l4,h0), l4:send(S,_,M,K)",
        "A letter is sent to Kevin.").
example("l0:ann(A), l0:ed(D), l1:a(E,l2,h0), l2:know(E,A,l3), l3:a(F,l4,h0), l4:win(F,D),
         l4:past(F)",
        "Ann knows that Ed won.").
example("l0:ann(A), l0:ed(D), l1:a(E,l2,h0), l2:prevent(E,A,D,l3), l3:a(F,l4,h0), l4:sing(F,D)",
        "Ed is prevented by Ann from singing.").
