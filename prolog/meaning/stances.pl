:- module(stances,
          [ text_stances/2,             % +Meanings, -Held
            premise_stances/2           % +Meanings, -Held
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Sentences that keep their neighbours from being asserted

A rule marks such a sentence with the atom `stance(Kind)`. It `withdraws` the
sentence before it, `withdraws_all` those before it, or `suspends` those after
it. What they say is then held in a context of its own.
*/

%!  text_stances(+Meanings, -Held) is det.
%
%   Held are the Meanings of a text's sentences, as the text stands by them.

text_stances(Meanings, Held) :-
    (   Meanings = [_, _|_],
        member(Meaning, Meanings),
        stance(Meaning, _)
    ->  foldl(next_sentence, Meanings, []-asserting, Reversed-_),
        reverse(Reversed, Held)
    ;   Held = Meanings
    ).

%!  premise_stances(+Meanings, -Held) is det.
%
%   A premise that opens by taking something back takes back the premise before it.

premise_stances([First, Second|Rest], [Held|Others]) :-
    !,
    (   Second = and([p(stance(Kind), [])|_]), Kind \== suspends
    ->  unasserted(First, Held)
    ;   Held = First
    ),
    premise_stances([Second|Rest], Others).
premise_stances(Meanings, Meanings).

next_sentence(Meaning, Before-Mode, [Held|Earlier]-Next) :-
    (   Mode == supposing -> unasserted(Meaning, Held) ; Held = Meaning ),
    (   stance(Meaning, suspends) -> Next = supposing ; Next = Mode ),
    (   stance(Meaning, withdraws_all)
    ->  maplist(unasserted, Before, Earlier)
    ;   stance(Meaning, withdraws), Before = [Last|Rest]
    ->  unasserted(Last, Withdrawn),
        Earlier = [Withdrawn|Rest]
    ;   Earlier = Before
    ).

stance(and(Parts), Kind) :-
    memberchk(p(stance(Kind), []), Parts).

unasserted(Meaning, Held) :-
    Act = v(event, unasserted),
    (   Meaning = embedding(_, _, Act, _, _)
    ->  Held = Meaning
    ;   Held = embedding(both_indef, none, Act, p(mood(unasserted), [Act]), Meaning)
    ).
