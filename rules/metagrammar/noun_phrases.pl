% Names, nouns, determiners and the modifiers of nouns.

anchors(name(X, Name), [], propernoun(X, Name)).
anchors(noun(X, Noun), [personal(Noun, Person)], commonnoun(X, Noun, Person)).
anchors(det(X, Quantifier), [], nDet(X, Quantifier)).
anchors(modifier(X, Inner, Outer, adj(A)), [], betaAn(X, Inner, Outer, A)).
anchors(modifier(X, Inner, Outer, noun(N)), [], betaNn(X, Inner, Outer, N)).
anchors(modifier(X, Inner, Outer, prep(P, Y)), [entity(X)], betanPn(X, Inner, Outer, P, Y)).

family propernoun(X, Name) has
    np > proper, proper > name, word(name, Name),
    np:[index=X, number=singular], proper:[index=X], bottom(proper):[depth=0].

family commonnoun(X, Noun, Person) has
    n > noun, word(noun, Noun),
    n:[index=X, person=Person], bottom(n):[depth=0], share(bottom(n), noun, [number]).

family nDet(X, Quantifier) has
    np > determiner, np > common, np:[index=X], determiner:[index=X],
    share(np, common, [index, number]),
    (   Quantifier = the(Number), determiner(the, Number)
    ;   Quantifier = a, ( determiner(a, singular) ; 'Some' )
    ;   Quantifier = any, ( 'AnySingular' ; determiner(any, plural) ), np:[case=accusative]
    ;   Quantifier = every, ( determiner(every, singular) ; 'Each' ; 'All' )
    ;   Quantifier = no, ( determiner(no, singular) ; 'NoPlural' )
    ;   Quantifier = notevery, np:[case=nominative], ( determiner(not_every, singular) ; 'NotAll' )
    ).

class determiner(Word, Number) has word(determiner, Word), np:[number=Number].

fragment 'AnySingular' has determiner(any, singular).

% Outside the subject these would suggest a scope, or a generic reading, of their own.
fragment 'Some' has determiner(some, singular), np:[case=nominative].
fragment 'Each' has determiner(each, singular), np:[case=nominative].
fragment 'All' has determiner(all, plural), np:[case=nominative].
fragment 'NoPlural' has determiner(no, plural), np:[case=nominative].
fragment 'NotAll' has determiner(not_all, plural).

% The modifiers of a noun are numbered outwards, so that they come in one order.
class noun_layer(X, Inner, Outer) has
    n_root:[index=X, depth=Outer], n_foot:[index=X, depth=Inner],
    share(n_root, n_foot, [number, person]).

family betaAn(X, Inner, Outer, Adjective) has
    n_root > premodifier, n_root > n_foot, word(premodifier, Adjective),
    noun_layer(X, Inner, Outer).

family betaNn(X, Inner, Outer, Noun) has
    n_root > compound, n_root > n_foot, word(compound, Noun), compound:[number=singular],
    noun_layer(X, Inner, Outer).

family betanPn(X, Inner, Outer, Preposition, Y) has
    n_root > n_foot, n_root > locative, word(locative, Preposition),
    n_root > oblique, oblique:[index=Y, case=accusative], noun_layer(X, Inner, Outer).

example("l0:every(C,l1,l4), l1:big(C), l1:ugly(C), l1:cat(C), l2:a(E,l3,h0), l3:eat(E,C,M),
         l4:a(M,l5,l2), l5:mouse(M)",
        "All big ugly cats eat a mouse.").
example("l0:notevery(C,l1,l2), l1:police(C), l1:dog(C), l2:a(E,l3,h0), l3:bark(E,C)",
        "Not all police dogs bark.").
example("l0:no(C,l1,l2), l1:child(C), l1:in(C,G), l2:a(E,l3,h0), l3:cry(E,C), l4:the(G),
         l4:garden(G)",
        "No children in the garden cry.").
example("l0:no(C,l1,l2), l1:cat(C), l2:a(M,l3,l4), l3:owl(M), l4:a(E,l5,h0), l5:chase(E,C,M)",
        "No cat chases any owl.").
