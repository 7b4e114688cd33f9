:- module(suppositions,
          [ under_suppositions/3        % +Options, +Sentences, -Meanings
          ]).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(trees).

/** <module> What follows a sentence that asks the reader to suppose something
*/

% Nothing marks where a supposition ends, and a long text must not be lost to one.
most_supposed(5).

%!  under_suppositions(+Options, +Sentences, -Meanings) is det.
%
%   Meanings are those of a text's Sentences, but the few after one in the mood
%   `supposition` are not asserted. A logic exercise is read as it stands.

under_suppositions(Options, Sentences, Meanings) :-
    (   \+ option(formal(true), Options),
        append(Before, [Opening, Next|After], Sentences),
        supposes(Opening)
    ->  most_supposed(Most),
        split_at(Most, [Next|After], Supposed, Rest),
        conjunction(Supposed, Content),
        Case = v(event, supposition),
        Held = embedding(both_indef, up, Case, p(supposed, [Case]), Content),
        under_suppositions(Options, Rest, Later),
        append(Before, [Opening, Held|Later], Meanings)
    ;   Meanings = Sentences
    ).

supposes(and(Parts)) :-
    last(Parts, Last),
    supposes(Last).
supposes(embedding(_, _, _, p(mood(supposition), _), _)).

split_at(Count, List, Front, Back) :-
    (   length(Front, Count), append(Front, Back, List) -> true ; Front-Back = List-[] ).
