% Duties and estimates. "May" and "can" could be either, so they are not used. What is required
% need not happen, and what is called certain is taken by some readers to be so.

meaning(bound(Who, Force, Act), modal(rules, Force, done(Who, Act))).
meaning(binding(Noun, Force, Act), all(X, implies(fact(X, yes(noun(Noun))), bound(X, Force, Act)))).
meaning(estimated(Force, Fact), modal(evidence, Force, Fact)).

meaning(modal(Base, must, Formula), necessarily(Base, Formula)).
meaning(modal(Base, may, Formula), possibly(Base, Formula)).
meaning(modal(Base, must_not, Formula), not(possibly(Base, Formula))).
meaning(modal(Base, need_not, Formula), not(necessarily(Base, Formula))).

meaning(done(Who, act(Deed)), fact(Who, yes(deed(Deed)))).
meaning(done(Who, act(Verb, Noun)), holds(did(Who, Verb, Noun))).
meaning(done(Who, act(Verb, Adjective, Noun)),
        and([done(Who, act(Verb, Noun)), holds(did(Who, Verb, Adjective, Noun))])).

wording(bound(Who, Force, Act), [Who, force(Force), Act]).
wording(binding(Noun, must_not, Act), [no, noun(Noun, singular), force(may), Act]) :- !.
wording(binding(Noun, Force, Act), [every, noun(Noun, singular), force(Force), Act]).
wording(estimated(must, Fact), ['it is certain that', Fact]).
wording(estimated(may, Fact), ['it is possible that', Fact]).
wording(estimated(must_not, Fact), [Words, Fact]) :-
    member(Words, ['it is impossible that', 'it is not possible that']).

wording(force(Force), [Words]) :-
    memberchk(Force-Choices,
              [ must-[must, 'has to', 'is required to', 'is obliged to'],
                may-['is allowed to', 'is permitted to'],
                must_not-['must not', 'is not allowed to', 'is not permitted to',
                          'is forbidden to'],
                need_not-['does not have to', 'is not required to', 'need not'] ]),
    member(Words, Choices).

wording(act(Deed), [verb(Deed, base, _)]).
wording(act(Verb, Noun), [Verb, a, noun(Noun, singular)]).
wording(act(Verb, Adjective, Noun), [Verb, a, Adjective, noun(Noun, singular)]).

denial(bound(Who, Force, Act), [bound(Who, Opposite, Act)]) :-
    memberchk(Force-Opposite, [must-need_not, need_not-must, may-must_not, must_not-may]).
denial(estimated(must, Fact), ['it is not certain that', Fact]).
denial(estimated(may, Fact), [estimated(must_not, Fact)]).
denial(estimated(must_not, Fact), [estimated(may, Fact)]).
