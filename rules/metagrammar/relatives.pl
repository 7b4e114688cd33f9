% Relative clauses: auxiliary trees on a noun, or, between commas, on a name.

class restrictive(E, X) has
    says(clause(E, relative(X, Inner, Outer))),
    n_root > n_foot, n_root > s, ends(n_root), noun_layer(X, Inner, Outer).

class appositive(E, X) has
    says(clause(E, apposition(X, Inner, Outer))),
    proper_root > proper_foot, proper_root > s, ends(proper_root),
    proper_root > opening, word(opening, ','), proper_root > closing, word(closing, ','),
    proper_root:[index=X, depth=Outer], proper_foot:[index=X, depth=Inner].

class overt(E, X, Case, Number) has
    s > pronoun,
    (   restrictive(E, X), n_foot:[number=Number],
        (   n_foot:[person=yes], personal(Case)
        ;   n_foot:[person=no], word(pronoun, which)
        )
    ;   appositive(E, X), Number = singular, personal(Case)
    ).

class personal(Case) has
    (   Case = nominative, word(pronoun, who)
    ;   Case = accusative, word(pronoun, whom)
    ).

class covert(E, X) has restrictive(E, X), s > pronoun, word(pronoun, that).

class relative_subject(E, X) has
    (   'RelativeOvertSubject'(E, X)
    ;   'RelativeCovertSubject'(E, X)
    ;   'RelativeReduced'(E, X)
    ).

fragment 'RelativeOvertSubject'(E, X) has
    finite, overt(E, X, nominative, Number), top(ip):[number=Number].

fragment 'RelativeCovertSubject'(E, X) has
    finite, covert(E, X), share(n_foot, top(ip), [number]).

% The silent form of "be" leaves the participle alone, which is read as past.
fragment 'RelativeReduced'(E, X) has
    restrictive(E, X), s > ip, s:[tense=past], top(ip):[form=silent],
    bottom(ip):[auxiliary=yes], vp:[mode=agentive].

fragment 'RelativeOvertObject'(E, X) has overt(E, X, accusative, _).
fragment 'RelativeCovertObject'(E, X) has covert(E, X).
fragment 'RelativeZeroObject'(E, X) has restrictive(E, X).
fragment 'RelativeOvertIObject'(E, X) has overt(E, X, accusative, _).
fragment 'RelativeCovertIObject'(E, X) has covert(E, X).

fragment 'RelativeOvertPObject'(E, X, Preposition) has fronted(E, X, Preposition).
fragment 'RelativeOvertByAgent'(E, X) has fronted(E, X, by).

fragment 'RelativeCovertPObject'(E, X, Preposition) has
    covert(E, X), vp > preposition, word(preposition, Preposition).

class fronted(E, X, Preposition) has
    overt(E, X, accusative, _), s > fronted, word(fronted, Preposition).

example("l0:ann(A), l0:the(X), l0:dog(X), l1:a(E,l2,l3), l2:feed(E,A,X), l2:past(E),
         l3:a(F,l4,h0), l4:bark(F,X)",
        "The dog Ann fed barks.").
example("l0:ann(A), l0:the(X), l0:dog(X), l1:a(E,l2,l3), l2:feed(E,A,X), l2:past(E),
         l2:reduced(E), l3:a(F,l4,h0), l4:bark(F,X)",
        "The dog fed by Ann barks.").
example("l0:ann(A), l0:the(X), l0:boy(X), l1:a(E,l2,l3), l2:praise(E,X,A), l3:a(F,l4,h0),
         l4:sing(F,X)",
        "The boy by whom Ann is praised sings.").
example("l0:ann(A), l0:the(X), l0:boy(X), l5:the(Y), l5:book(Y), l1:a(E,l2,l3), l2:lend(E,A,Y,X),
         l3:a(F,l4,h0), l4:sing(F,X)",
        "The boy to whom Ann lends the book sings.").
example("l0:ann(A), l1:a(E,l2,l3), l2:dance(E,A), l3:a(F,l4,h0), l4:sing(F,A)",
        "Ann, who dances, sings.").
