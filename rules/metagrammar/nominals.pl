% Nominalisations: the event of a verb as a noun phrase.

anchors(verb(E, V, [Role]), [event_noun(V, Noun)], n0Nom(E, Noun, Role)).
anchors(verb(E, V, [arg0, arg1]), [event_noun(V, Noun)], n0NomPn1(E, Noun)).

voice nominal(E, Noun) has
    says(clause(E, embedded)), says(tense(E, Tense)),
    np:[index=E, number=singular, tense=Tense],
    np > noun, word(noun, Noun), noun:[number=singular].

class definite has np > determiner, word(determiner, the).

fragment 'PossessiveSubject'(X) has possessor(np, X).
fragment 'OfSubject'(X) has definite, of_phrase(X).
fragment 'OfObject'(X) has of_phrase(X).

fragment 'NominalByAgent'(X) has
    definite, np > by, word(by, by), np > agent, agent:[index=X, case=accusative].

class of_phrase(X) has
    np > preposition, word(preposition, of), np > oblique, oblique:[index=X, case=accusative].

family n0Nom(E, Noun, Role) has
    nominal(E, Noun), says(role(E, Role, X)), ( 'PossessiveSubject'(X) ; 'OfSubject'(X) ).

family n0NomPn1(E, Noun) has
    nominal(E, Noun), roles(E, X0, X1), 'OfObject'(X1),
    ( 'PossessiveSubject'(X0) ; 'NominalByAgent'(X0) ; definite, 'NoAgent'(X0) ).

example("l0:ann(A), l0:the(B), l0:guest(B), l1:a(F,l2,l3), l2:arrive(F,B), l3:a(E,l4,h0),
         l4:surprise(E,F,A)",
        "The arrival of the guest surprises Ann.").
example("l0:ann(A), l0:caesar(C), l0:the(B), l0:city(B), l1:a(F,l2,l3), l2:destroy(F,C,B),
         l3:a(E,l4,h0), l4:witness(E,A,F), l4:past(E)",
        "Ann witnessed Caesar's destruction of the city.").
