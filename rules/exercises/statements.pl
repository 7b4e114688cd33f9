:- module(phrase_statements, [statement/3]).

/** <module> The connectives and subjects of an exercise's sentence

A statement is `says(Subject, Property)`, `fact(Key)` for a clause that is not divided, `not(S)`,
`and(Ss)`, `or(Ss)`, `one_of(Ss)`, `if(S, S)`, `iff(S, S)`, or `about(Subject, S)`, whose pronouns
stand for Subject.

A subject is `named(Name)`, `the(Name, Noun)`, `pronoun(Form)`, `only(Property)`, `group(Link,
Subjects)`, or `Quantifier(Property)` with `every`, `no`, `some`, `a` or `bare`.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module(frames).
:- use_module(costs).
:- use_module(phrase_words).
:- use_module(properties).
:- use_module(riders).

%!  statement(+Words, -Cost, -Statement) is semidet.

statement(Words, Cost, Statement) :-
    cheapest(statement(Words), reading(Words), Cost, Statement).

reading(Words, Cost, Statement) :-
    frame(Words, Clause, Inner, Statement),
    statement(Clause, Own, Inner),
    Cost is Own - 1.
reading(Words, Cost, Statement) :-
    listing(Words, Link, [First|Items]),
    statement(First, Own, Start),
    foldl(listed(Link), Items, Own-Start, Cost-Statement).
reading(Words, Cost, about(Subject, Statement)) :-
    opening([for], Words, Rest),
    parted([','], Rest, Topic, Clause),
    subject(Topic, SubjectCost, Subject),
    memberchk(Subject, [every(_), any(_), named(_), bare(_)]),
    (   statement(Clause, Own, Statement) ; acts(Clause, Own, Statement) ),
    Cost is SubjectCost + Own.
reading(Words, Cost, if(Condition, Result)) :-
    condition_opening(Forms),
    opening(Forms, Words, Rest),
    ( parted([(then)], Rest, Before, After) ; parted([','], Rest, Before, After) ),
    both(Before, After, Cost, Condition, Result).
reading(Words, Cost, Statement) :-
    with_rider(Words, Front, Rider),
    coordination(Front, Cost, Plain),
    ridden(Rider, Plain, Statement).
reading(Words, Cost, Statement) :-
    coordination(Words, Cost, Statement).
reading(Words, Cost, Statement) :-
    linked(Forms, First, Second, Statement),
    parted(Forms, Words, Before, After),
    \+ ( last(Before, w(_, Last, _, _)), memberchk(Last, [only, even, 'as', or, and]) ),
    \+ ( Forms == [if], member(w(_, Form, _, _), Before), asks(Form) ),
    (   both(Before, After, Own, First, Second)
    ;   acts_of_one(Before, After, Own, First, Second)
    ),
    Cost is Own + 0.5.
reading(Words, Cost, says(Subject, Property)) :-
    append(Before, After, Words),
    Before \== [],
    After = [Verb|_],
    once(( verb_cost(Verb, _) ; Verb = w(_, Form, Tag, _), ( Tag == rb ; correlative(Form) ) )),
    closing([], Before, Phrase),
    subject(Phrase, SubjectCost, Subject),
    property(finite, After, Own, Property),
    (   Subject = bare(_), Verb = w(_, _, vbz, _) -> Clash = 5 ; Clash = 0 ),
    Cost is SubjectCost + Own + Clash.
reading(Words, Cost, Statement) :-
    member(Verb, [is, are]),
    opening([there, Verb], Words, Rest),
    subject(Rest, Cost, Subject),
    Subject =.. [Quantifier, Kind],
    (   Quantifier == no
    ->  Statement = says(no(Kind), and([]))
    ;   memberchk(Quantifier, [a, some, bare]),
        Statement = says(some(Kind), and([]))
    ).
reading(Words, Cost, fact(Key)) :-
    Words = [_|Later],
    once(( member(Word, Later), verb_cost(Word, 0) )),
    forms(Words, Key),
    aggregate_all(count, ( member(Form, Key), connects(Form) ), Count),
    Cost is 14 + 9 * Count.

correlative(Form) :- memberchk(Form, [either, neither, both]).

connects(Form) :- ( correlative(Form) ; memberchk(Form, [if, (then), and, or, nor, but, not]) ), !.

listed(Link, Words, Cost0-Earlier, Cost-Statement) :-
    statement(Words, Own, Item),
    Statement =.. [Link, [Earlier, Item]],
    Cost is Cost0 + Own.

both(Before, After, Cost, First, Second) :-
    statement(Before, FirstCost, First),
    statement(After, SecondCost, Second),
    Cost is FirstCost + SecondCost.

% "Ann hopes that Bob sings and Carl dances": what follows may be within the hope.
ends_in_a_clause(Words) :-
    append(_, [Verb|Later], Words),
    verb_cost(Verb, 0),
    append(Between, [Word|_], Later),
    \+ ( member(w(_, Form, _, _), Between), connects(Form), Form \== not ),
    (   Word = w(_, Form, Tag, _), memberchk(Form, [that, whether]), Tag \== wdt, Tag \== dt
    ;   last(Between, w(_, _, Tag, _)), memberchk(Tag, [nn, nns, nnp, prp]), verb_cost(Word, 0)
    ),
    !.

coordination(Words, Cost, Statement) :-
    member(Opening-Link-Own-Statement,
           [ [either]-or-0-or(Parts), [neither]-nor-0-not(or(Parts)), []-or-0.2-or(Parts),
             []-and-0.3-and(Parts), []-but-0.2-and(Parts), []-(;)-0-and(Parts) ]),
    opening(Opening, Words, Rest),
    parted([Link], Rest, Before, After),
    ( Opening == [] -> \+ ends_in_a_clause(Before) ; true ),
    (   both(Before, After, Inner, First, Second),
        First \= if(_, _)
    ;   Opening == [either],                             % "Either Ann sings or dances"
        statement(Before, FirstCost, First),
        First = says(_, _),
        (   memberchk(w(_, is, _, _), Before), Shared = be ; Shared = finite ),
        property(Shared, After, SecondCost, Property),
        Second = says(pronoun(same), Property),
        Inner is FirstCost + SecondCost + 1
    ),
    Parts = [First, Second],
    Cost is Own + Inner.

asks(Form) :-
    entry(base_form(Form, verb, Verb)),
    memberchk(Verb, [ask, wonder, know, see, check, decide, doubt, tell, say, remember, care]).

% "Ann being tall implies Bob being shy"; "someone being tall is equivalent to being shy".
acts_of_one(Before, After, Cost, First, Second) :-
    small_clause(Before, FirstCost, First),
    (   small_clause(After, SecondCost, Second)
    ;   statement(After, SecondCost, Second)
    ;   property(gerund, After, SecondCost, Property),
        Second = says(pronoun(same), Property)
    ),
    Cost is FirstCost + SecondCost.

small_clause(Words, Cost, says(Subject, Property)) :-
    append(Before, [Verb|After], Words),
    Verb = w(_, being, _, _),
    (   Before == [] -> Subject-Own = a(and([noun(thing)]))-1 ; subject(Before, Own, Subject) ),
    property(gerund, [Verb|After], Inner, Property),
    Cost is Own + Inner.

% "For Ann, singing and dancing are mutually exclusive".
acts(Words, Cost, says(pronoun(same), Property)) :-
    (   append(Acts, [w(_, are, _, _), w(_, mutually, _, _), w(_, exclusive, _, _)|_], Words),
        parted([and], Acts, Before, After),
        Property = not(and([First, Second]))
    ;   member(Forms, [[implies], [means], [requires], [is, sufficient, for]]),
        parted(Forms, Words, Before, After),
        Property = or([not(First), Second])
    ),
    property(gerund, Before, FirstCost, First),
    property(gerund, After, SecondCost, Second),
    Cost is FirstCost + SecondCost.

subject(Words, Cost, Subject) :-
    cheapest(subject(Words), subject_reading(Words), Cost, Subject).

subject_reading(Words, 0, pronoun(Form)) :-
    forms(Words, Forms),
    (   memberchk(Forms, [['he/she'], [he, or, she]]) -> Form = they ; Forms = [Form] ),
    memberchk(Form, [he, she, they, it, i, you, we, one]).
subject_reading([w(Place, Form, _, Case)|Rest], Cost, Subject) :-
    indefinite_pronoun(Form, Quantifier, Noun),
    nominal([w(Place, Noun, nn, Case)|Rest], Cost, Property),
    Subject =.. [Quantifier, Property].
subject_reading(Words, Cost, Subject) :-
    member(Forms-Quantifier,
           [ [all, the]-every, [all]-every, [every]-every, [each]-every, [any]-every, [no]-no,
             [some]-some, [certain]-some, [a]-a, [an]-a, [only]-only, [not, all]-notevery,
             [not, every]-notevery
           ]),
    opening(Forms, Words, Rest),
    nominal(Rest, Cost, Property),
    Subject =.. [Quantifier, Property].
subject_reading([w(Place, all, _, Case)|Rest], Cost, every(Property)) :-
    nominal([w(Place, those, dt, Case)|Rest], Own, Property),
    Cost is Own + 0.5.
subject_reading(Words, Cost, bare(Property)) :-
    once(( member(Word, Words), ( plural(Word) ; Word = w(_, those, _, _) ) )),
    nominal(Words, Own, Property),
    (   Word = w(_, _, nnps, _) -> Cost is Own + 1 ; Cost = Own ).
subject_reading(Words, Cost, Subject) :-
    (   Words = [w(_, Article, _, _)|Name], memberchk(Article, [the, that, this]), Name \== []
    ->  last(Name, w(_, Last, _, _)),
        singular(Last, Noun),
        Subject = the(Key, Noun)
    ;   Name = Words,
        Subject = named(Key)
    ),
    \+ ( member(Word, Name), outside_names(Word) ),
    \+ Name = [w(_, _, cd, _), _|_],
    forms(Name, Forms),
    atomic_list_concat(Forms, '_', Key),
    aggregate_all(sum(Own), ( member(Word, Name), name_cost(Subject, Word, Own) ), Cost).
subject_reading(Words, Cost, Subject) :-
    member(Opening-Link-Group, [ [either]-or-or, []-or-or, [both]-and-and, [neither]-nor-nor,
                                 [at, least, one, of]-and-or ]),
    opening(Opening, Words, Rest),
    parted([Link], Rest, Before, After),
    subject(Before, FirstCost, named(First)),
    subject(After, SecondCost, named(Second)),
    Subject = group(Group, [named(First), named(Second)]),
    Cost is FirstCost + SecondCost + 0.5.

indefinite_pronoun(Form, Quantifier, Noun) :-
    member(Start-Quantifier, [every-every, any-any, some-some, no-no]),
    member(Ending-Noun, [one-someone, body-someone, thing-something]),
    atom_concat(Start, Ending, Form).

outside_names(w(Place, Form, Tag, _)) :-
    (   connects(Form)
    ;   memberchk(Form, [',', who, that, which, only, there, those, these, this, he, she, they, it])
    ;   auxiliary(Form, Kind), Kind \== modal, Tag \== nnp
    ;   entry(determiner(Form, Quantifier)), Quantifier \== the
    ;   indefinite_pronoun(Form, _, _)
    ;   Place == 1, memberchk(Tag, [cd, in])
    ),
    !.

name_cost(Subject, Word, Cost) :-
    Word = w(Place, _, Tag, Case),
    (   Case == capital, ( Place > 1 ; memberchk(Tag, [nnp, nnps]) ) -> Cost = 0
    ;   verb_cost(Word, 0), Place > 1 -> Cost = 5
    ;   Subject = named(_), plural(Word) -> Cost = 4
    ;   Tag == rb -> Cost = 3
    ;   Cost = 0.5
    ).
