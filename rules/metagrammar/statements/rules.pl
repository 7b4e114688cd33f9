% Rules about everyone or everything. None is a bare plural, which would allow exceptions.

meaning(rule(_, If, Then), all(X, implies(meets(X, If), fact(X, Then)))).
meaning(meets(X, both(One, Other)), and([fact(X, One), fact(X, Other)])).
meaning(meets(X, either(One, Other)), or([fact(X, One), fact(X, Other)])).
meaning(meets(X, linked(Verb, Property)),
        some(Y, and([related(X, Verb, Y), fact(Y, yes(Property))]))).
meaning(meets(X, Literal), fact(X, Literal)).

wording(rule(Sort, If, yes(Then)), [each(Sort, If), predicate(yes(Then), singular)]).
wording(rule(Sort, If, no(Then)), [none(Sort, If), predicate(yes(Then), singular)]) :-
    If \= no(_),
    If \= either(_, _).
wording(rule(_, yes(noun(Noun)), yes(Then)),
        [all, noun(Noun, plural), predicate(yes(Then), plural)]).
% A pronoun could stand for either of two linked individuals.
wording(rule(person, If, Then),
        ['if someone', condition(person, If), ',', 'then they', predicate(Then, plural)]) :-
    \+ arg(1, Then, noun(_)),
    If \= linked(_, _).
wording(rule(thing, If, Then),
        ['if something', condition(thing, If), ',', 'then it', predicate(Then, singular)]) :-
    If \= linked(_, _).
wording(rule(person, If, Then), ['anyone who', condition(person, If), predicate(Then, singular)]) :-
    If \= yes(noun(_)).
wording(rule(thing, If, Then), ['anything that', condition(thing, If), predicate(Then, singular)]).

wording(each(_, yes(noun(Noun))), [every, noun(Noun, singular)]) :- !.
wording(each(_, both(yes(noun(Noun)), Other)),
        [every, noun(Noun, singular), who, predicate(Other, singular)]) :- !.
wording(each(person, If), ['everyone who', condition(person, If)]).
wording(each(thing, If), ['everything that', condition(thing, If)]).

wording(none(_, yes(noun(Noun))), [no, noun(Noun, singular)]) :- !.
wording(none(person, If), ['nobody who', condition(person, If)]).
wording(none(thing, If), ['nothing that', condition(thing, If)]).

% A denial comes last, where it cannot be taken to cover both parts.
wording(condition(_, both(One, Other)), [joined(One, and, Other)]) :- !.
wording(condition(_, either(One, Other)), [joined(One, or, Other)]) :- !.
wording(condition(Sort, linked(Verb, Property)),
        [verb(Verb, present, singular), one_that(Sort, Property)]) :- !.
wording(condition(_, Literal), [predicate(Literal, singular)]).

wording(joined(no(One), Word, yes(Other)), [joined(yes(Other), Word, no(One))]) :- !.
wording(joined(yes(adjective(One)), Word, yes(adjective(Other))), [is, One, Word, Other]) :- !.
wording(joined(One, Word, Other), [predicate(One, singular), Word, predicate(Other, singular)]).

wording(one_that(_, noun(Noun)), [a, noun(Noun, singular)]) :- !.
wording(one_that(person, Property), ['a person who', predicate(yes(Property), singular)]).
wording(one_that(thing, Property), ['a thing that', predicate(yes(Property), singular)]).
