% What is said of one individual. A property is adjective(Word), noun(Word), habit(Phrase) or
% deed(Phrase).

meaning(fact(Who, yes(Property)), holds(is(Who, Property))).
meaning(fact(Who, no(Property)), not(holds(is(Who, Property)))).
meaning(related(Who, Verb, Whom), holds(relation(Verb, Who, Whom))).
meaning(untrue(Statement), not(Statement)).

wording(fact(Who, Literal), [Who, predicate(Literal, singular)]).
wording(related(Who, Verb, Whom), [Who, verb(Verb, present, singular), Whom]).
wording(untrue(Statement), Parts) :-
    ( denial(Statement, Parts) *-> true ; Parts = ['it is not true that', Statement] ).

wording(the(Noun), [the, noun(Noun, singular)]).

wording(predicate(yes(habit(Phrase)), Number), [verb(Phrase, present, Number)]).
wording(predicate(no(habit(Phrase)), Number),
        [auxiliary(do, present, Number), not, verb(Phrase, base, _)]).
wording(predicate(yes(deed(Phrase)), Number), [verb(Phrase, past, Number)]).
wording(predicate(no(deed(Phrase)), _), ['did not', verb(Phrase, base, _)]).
wording(predicate(yes(Property), Number),
        [auxiliary(be, present, Number), after_be(Property, Number)]).
wording(predicate(no(Property), Number),
        [auxiliary(be, present, Number), not, after_be(Property, Number)]).

wording(after_be(adjective(Word), _), [Word]).
wording(after_be(noun(Noun), singular), [a, noun(Noun, singular)]).
wording(after_be(noun(Noun), plural), [noun(Noun, plural)]).

denial(fact(Who, yes(Property)), [fact(Who, no(Property))]).
denial(fact(Who, no(Property)), [fact(Who, yes(Property))]).
