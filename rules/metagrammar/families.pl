% Tree families of verbs, and the frames of the lexicon that select them.

% frame(Frame, Roles): a verb of this frame has exactly these roles.
frame(intransitive, [arg0]).
frame(unaccusative, [arg1]).
frame(ergative, [arg1]).
frame(ergative, [arg0, arg1]).
frame(transitive, [arg0, arg1]).
frame(linking, [arg0, arg1]).
frame(prepositional(_), [arg0, arg1]).
frame(dative, [arg0, arg1, arg2]).
frame(transfer(_), [arg0, arg1, arg2]).

% What a verb is taken to be when the lexicon has no frame for its roles.
default_frames([intransitive, unaccusative, transitive, linking, transfer(to)]).

% anchors(Literal, Conditions, Family): the literal selects the trees of the family.
anchors(verb(E, V, [Role]), [phrase(V, W)], n0V(E, W, Role)).
anchors(verb(E, V, [arg0, arg1]), [phrase(V, W), frame(W, 2, [transitive, ergative])], n0Vn1(E, W)).
anchors(verb(E, V, [arg0, arg1]), [phrase(V, W), frame(W, 2, [prepositional(P)])], n0VPn1(E, W, P)).
anchors(verb(E, V, [arg0, arg1]), [frame(V, 2, [linking])], n0Va1(E, V)).
anchors(verb(E, V, [arg0, arg1, arg2]), [frame(V, 3, [dative])], n0Vn2n1(E, V)).
anchors(verb(E, V, [arg0, arg1, arg2]), [frame(V, 3, [dative])], n0Vn1Pn2(E, V, to)).
anchors(verb(E, V, [arg0, arg1, arg2]), [frame(V, 3, [transfer(P)])], n0Vn1Pn2(E, V, P)).
anchors(embedder(E, V, [arg0], Class), [embeds(V, Class, Kind)], n0Vs1(E, V, Kind)).
anchors(embedder(E, V, [arg0, arg1], Class), [embeds(V, Class, Kind)], n0Vn1s2(E, V, Kind)).
anchors(state(E, adj(A)), [], n0A1(E, A)).
anchors(state(E, noun(N)), [], n0N1(E, N)).

% A binary antonym is the negated predicate.
anchors(state(E, adj(A)), [opposite(A, B)], n0A1Antonym(E, B)).

class roles(E, X0, X1) has says(role(E, arg0, X0)), says(role(E, arg1, X1)).

family n0V(E, Verb, Role) has
    says(role(E, Role, X)), active(E, Verb), subject(E, X, _).

family n0Vn1(E, Verb) has
    roles(E, X0, X1),
    (   active(E, Verb), object(E, X1, Gap), subject(E, X0, Gap)
    ;   passive(E, Verb), agent(E, X0, Gap), subject(E, X1, Gap)
    ).

family n0VPn1(E, Verb, Preposition) has
    roles(E, X0, X1), active(E, Verb),
    prepositional_object(E, X1, Preposition, Gap), subject(E, X0, Gap).

family n0Vn1Pn2(E, Verb, Preposition) has
    roles(E, X0, X1), says(role(E, arg2, X2)), prepositional_object(E, X2, Preposition, Gap),
    (   active(E, Verb), object(E, X1, Gap), subject(E, X0, Gap)
    ;   passive(E, Verb), agent(E, X0, Gap), subject(E, X1, Gap)
    ).

family n0Vn2n1(E, Verb) has
    roles(E, X0, X1), says(role(E, arg2, X2)),
    (   active(E, Verb), indirect_object(E, X2, Gap), object(E, X1, Gap), subject(E, X0, Gap)
    ;   passive(E, Verb), agent(E, X0, Gap),
        (   'RecipientPassive', object(E, X1, Gap), subject(E, X2, Gap)
        ;   'ThemePassive', 'CanIObject'(X2), subject(E, X1, Gap)
        )
    ).

fragment 'RecipientPassive' has true.
fragment 'ThemePassive' has true.

family n0Va1(E, Verb) has
    roles(E, X0, X1), says(property(X1, Adjective)), active(E, Verb),
    vp > predicative, word(predicative, Adjective), subject(E, X0, _).

family n0Vs1(E, Verb, Kind) has
    says(role(E, arg0, X)), active(E, Verb), clausal(E, Kind, X), subject(E, X, _).

family n0Vn1s2(E, Verb, Kind) has
    roles(E, X0, X1), clausal(E, Kind, X1),
    (   active(E, Verb), object(E, X1, Gap), subject(E, X0, Gap)
    ;   passive(E, Verb), agent(E, X0, Gap), subject(E, X1, Gap)
    ).

voice copular(E) has
    spine(E), copula(E), says(role(E, arg0, X)), vp:[mode=plain], subject(E, X, _).

class adjectival(E, Adjective) has copular(E), vp > predicative, word(predicative, Adjective).

family n0A1(E, Adjective) has adjectival(E, Adjective).
family n0A1Antonym(E, Adjective) has says(not(E)), adjectival(E, Adjective).

family n0N1(E, Noun) has
    copular(E), vp > noun, word(noun, Noun), share(noun, bottom(ip), [number]),
    (   noun:[number=singular], vp > determiner, word(determiner, a)
    ;   noun:[number=plural]
    ).

example("l0:john(J), l1:a(B,l2,l3), l2:boat(B), l3:a(S,l4,h0), l4:sink(S,J,B)",
        "A boat is sunk by John.").
example("l0:john(J), l1:the(B), l1:boy(B), l3:a(S,l4,h0), l4:wait(S,J,B)",
        "John waits for the boy.").
example("l0:john(J), l0:ann(A), l1:the(B), l1:book(B), l3:a(S,l4,h0), l4:give(S,J,B,A)",
        "Ann is given the book by John.").
example("l0:john(J), l0:ann(A), l1:the(B), l1:book(B), l3:a(S,l4,h0), l4:give(S,J,B,A),
         l4:passive(S)",
        "The book is given Ann by John.").
example("l0:the(X), l0:soup(X), l1:a(E,l2,h0), l2:smell(E,X,N), l3:nice(N)",
        "The soup smells nice.").
example("l1:the(X), l1:earth(X), l2:dry(X), l3:not(l2)", "The earth is wet.").
example("l0:every(X,l1,l2), l1:poodle(X), l2:dog(X)", "All poodles are dogs.").
