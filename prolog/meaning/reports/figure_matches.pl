:- module(figure_matches,
          [ corresponds/4,              % +Claimed, +Reported, +Except, -Match
            same_kind/4,                % +Claim, +Thing, +Report, +Other
            place/3                     % +Account, +Thing, -Place
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(same_events).

/** <module> Whether two figures have the same place in one event

Figures are as in library(reported_amounts). A place is `place(Event, Slot, Bearer)`. In "paid a
fee of $5" the fee is the bearer, and in "paid $5" there is `none`; so there is no event in "the
fee was $5".
*/

is_event(Term) :- arg(1, Term, event).

%!  place(+Account, +Thing, -Place) is nondet.

place(Account, Thing, Place) :-
    link(Account, Head, Slot, Thing),
    \+ memberchk(Slot, [member, same]),
    (   \+ is_event(Head)
    ->  \+ ( link(Account, Event, role(_), Thing), gives_value(Account, Event) ),
        (   Slot == prep(of)
        ->  bearer_place(Account, Head, none, Place)
        ;   link(Account, Event, role(_), Head)
        ->  Place = place(Event, Slot, none)
        ;   Slot = governed(_, _)
        ->  Place = place(none, Slot, Head)
        )
    ;   gives_value(Account, Head), Slot = role(_),
        link(Account, Head, role(_), Bearer), Bearer \== Thing
    ->  bearer_place(Account, Bearer, Head, Place)
    ;   Place = place(Head, Slot, none)
    ).
place(Account, Thing, place(none, none, none)) :-
    \+ ( link(Account, _, Slot, Thing), Slot \== same ).

gives_value(Account, Event) :-
    verb_of(Account, Event, Verb),
    entry(value_verb(Verb, none)),
    !.

bearer_place(Account, Bearer, Stating, place(Event, Slot, Bearer)) :-
    (   Stating \== none
    ->  Event-Slot = Stating-value
    ;   link(Account, Event, Found, Bearer), is_event(Event)
    *-> (   verb_of(Account, Event, Verb), entry(stating_verb(Verb))
        ->  Slot = value
        ;   Slot = Found
        )
    ;   Event-Slot = none-value
    ).

%!  corresponds(+Claimed, +Reported, +Except, -Match) is semidet.
%
%   The two figures have the same place in what seems one event. Match is
%   `match(Place, Other, Pairs)`: their places, and their participants in pairs.
%   Except has `kind` if their own nouns may differ, and roles that may.

corresponds(figure(Claim, Thing, Dimension, _, _), figure(Report, Other, Dimension, _, _), Except,
            match(Place, Theirs, Pairs)) :-
    nothing_new(Claim, Report, Except),
    (   memberchk(kind, Except) -> true ; same_kind(Claim, Thing, Report, Other) ),
    place(Claim, Thing, Place),
    Place = place(Event, Slot, Bearer),
    place(Report, Other, Theirs),
    Theirs = place(TheirEvent, Slot, TheirBearer),
    (   Bearer == none
    ->  TheirBearer-Borne = none-[]
    ;   TheirBearer \== none,
        same_thing(Claim, Bearer, Report, TheirBearer),
        Borne = [Bearer-TheirBearer]
    ),
    same_event(Claim, Place, Report, Theirs, Except, Own),
    append(Borne, Own, Pairs),
    exclude(==(none), [Event, Thing, Bearer], Terms),
    exclude(==(none), [TheirEvent, Other, TheirBearer], Others),
    Terms = [First|_], Others = [Second|_],
    same_standing(Claim, First, Report, Second),
    same_sharing(Claim, Event, Report, TheirEvent),
    same_circumstances(Claim, Terms, Report, Others),
    !.

% What each member did is not what they did in all.
same_sharing(Claim, Event, Report, Other) :-
    (   said_of(Claim, Event, in_total)
    ->  \+ said_of(Report, Other, apiece)
    ;   \+ said_of(Report, Other, in_total)
    ).

%!  same_kind(+Claim, +Thing, +Report, +Other) is semidet.

same_kind(Claim, Thing, Report, Other) :-
    own_words(Claim, Thing, Words),
    words_around(Report, Other, Known),
    own_words(Report, Other, Theirs),
    forall(member(Word, Words),
           (   said_of(Claim, Thing, noun(Word))
           ->  ( memberchk(Word, Theirs) ; member(Narrow, Theirs), entry(kind_of(Narrow, Word)) )
           ;   memberchk(Word, Known)
           )).

same_event(Claim, place(Event, Slot, Bearer), Report, place(Other, _, Theirs), Except, Pairs) :-
    (   ( Slot == none ; Event == none, Slot \== value )
    ->  Pairs = []
    ;   Slot == value
    ->  same_owner(Claim, Event, Bearer, Report, Other, Theirs, Pairs)
    ;   once(( verb_of(Claim, Event, Verb), verb_of(Report, Other, Same), same_verb(Verb, Same) )),
        same_participants(Claim, Event, Report, Other, [Slot|Except], Pairs)
    ).

% In "Acme had sales of $5m" the subject tells whose sales they are.
same_owner(Claim, Event, Bearer, Report, Other, Theirs, Pairs) :-
    (   Event \== none, \+ gives_value(Claim, Event), link(Claim, Event, role(arg0), Owner),
        Owner \== Bearer
    ->  once(( ( link(Report, Other, role(arg0), Their) ; link(Report, Theirs, prep(_), Their) ),
               same_thing(Claim, Owner, Report, Their) )),
        Pairs = [Owner-Their]
    ;   Pairs = []
    ).

% What the hypothesis adds could single out another event.
nothing_new(Claim, Report, Except) :-
    (   Except = [_|_]
    ->  true
    ;   all_words(Claim, Words),
        all_words(Report, Known),
        ord_subtract(Words, Known, New),
        forall(member(Word, New), harmless(Known, Word))
    ).

harmless(Known, Word) :-
    atom(Word),
    (   entry(stating_verb(Word))
    ;   member(Other, Known), atom(Other), ( same_verb(Word, Other) ; entry(kind_of(Other, Word)) )
    ),
    !.
