:- module(phrase_riders,
          [ with_rider/3,               % +Words, -Front, -Rider
            ridden/3                    % +Rider, +Tree0, -Tree
          ]).

/** <module> What is added to a disjunction to say how it is meant: "or both", "but not both"
*/

:- use_module(library(lists), [append/3, member/2]).
:- use_module(phrase_words).

%!  with_rider(+Words, -Front, -Rider) is nondet.
%
%   Words end by saying whether a disjunction is `exclusive` or `inclusive`.

with_rider(Words, Front, Rider) :-
    (   closing([')'], Words, Open)
    ->  parted(['('], Open, Front, Tail)
    ;   append(Earlier, Tail, Words),
        Tail = [w(_, Link, _, _)|_],
        memberchk(Link, [but, or, though]),
        closing([], Earlier, Front)
    ),
    forms(Tail, Forms),
    rider(Forms, Rider).

rider([exclusive], exclusive).
rider([or|Forms], inclusive) :-
    memberchk(Forms, [[both], [possibly, both], [perhaps, both], [maybe, both]]).
rider([but|Forms], inclusive) :-
    append(Subject, [not, necessarily|_], Forms),
    memberchk(Subject, [[], [they, are], [these, are], [these, two, are], [the, two, are]]),
    !.
rider([Link|Forms], Rider) :-
    memberchk(Link, [but, though]),
    append(Before, [both|After], Forms),
    length(Forms, Length),
    Length =< 8,
    once(( member(Denial, [not, never]), memberchk(Denial, Before) )),
    \+ memberchk(and, After),
    (   member(Hedge, [always, usually]), memberchk(Hedge, Forms)
    ->  Rider = inclusive
    ;   Rider = exclusive
    ).

%!  ridden(+Rider, +Tree0, -Tree) is semidet.

ridden(inclusive, or(Cases), or(Cases)).
ridden(exclusive, or([One, Other]), one_of([One, Other])).
