% The spine of a clause, its voices, and the ways to realise its subject.

class spine(E) has
    says(tense(E, Tense)),
    s:[index=E, tense=Tense], ip:[index=E, tense=Tense], vp:[index=E, tense=Tense],
    bottom(vp):[depth=0].

voice active(E, Verb) has
    spine(E), ip > vp, vp > verb, word(verb, Verb),
    bottom(ip):[auxiliary=no], share(bottom(ip), verb, [form, number]).

voice passive(E, Verb) has
    spine(E), copula(E), vp > verb, word(verb, Verb), verb:[form=participle].

class copula(E) has
    ip > be, ip > after_be, after_be > vp, word(be, be),
    bottom(ip):[auxiliary=yes, form=Form], share(bottom(ip), be, [form, number]),
    after_be:[index=E, form=Form].

% Gap is still open unless a fragment before this one has relativised its argument.
class subject(E, X, Gap) has
    vp:[controller=X],
    (   Gap = none,
        (   says(clause(E, main)), 'CanSubject'(X), s:[mode=main]
        ;   says(clause(E, embedded)), embedded(E, X)
        )
    ;   Gap = subject, relative_subject(E, X)
    ;   Gap \= none, 'CanSubject'(X)
    ).

class embedded(E, X) has
    (   'CanSubject'(X), s:[mode=finite], ends(s)
    ;   'ProSubject'(E, X)
    ;   'NPGerundSubjectPro'(E, X)
    ;   'NPGerundSubjectCan'(E, X)
    ).

class ends(Node) has Node > clause_end, word(clause_end, '').

class finite has s > ip, s:[tense=Tense], top(ip):[form=Tense].

fragment 'CanSubject'(X) has
    finite, s > subject, subject:[index=X, case=nominative],
    share(subject, s, [tense]), share(subject, top(ip), [number]).

class nonfinite(E, Form) has
    s > nonfinite, nonfinite > ip, nonfinite:[index=E, form=present], top(ip):[form=Form], ends(s).

fragment 'ProSubject'(E, X) has
    nonfinite(E, base), nonfinite > to, word(to, to), s:[mode=infinitive, controller=X].

fragment 'NPGerundSubjectPro'(E, X) has
    nonfinite(E, ing), s:[mode=gerund, controller=X].

fragment 'NPGerundSubjectCan'(E, X) has
    np > s, np:[index=E, number=singular], share(np, s, [tense]), nonfinite(E, ing),
    possessor(s, X),
    ( np:[case=nominative] ; 'ObjectGerund' ).

fragment 'ObjectGerund' has np:[case=accusative].

class possessor(Node, X) has
    Node > subject, subject:[index=X, case=genitive],
    Node > possessive, word(possessive, '''s').

example("l0:john(J), l1:a(E,l2,h0), l2:sing(E,J), l2:past(E)", "John sang.").
example("l0:ann(A), l1:a(E,l2,h0), l2:manage(E,A,l3), l3:a(F,l4,h0), l4:dance(F,A)",
        "Ann manages to dance.").
example("l0:ann(A), l1:a(E,l2,h0), l2:avoid(E,A,l3), l3:a(F,l4,h0), l4:dance(F,A)",
        "Ann avoids dancing.").
example("l0:ann(A), l0:bill(B), l1:a(F,l2,l3), l2:dance(F,A), l3:a(E,l4,h0), l4:annoy(E,F,B)",
        "Ann's dancing annoys Bill.").
