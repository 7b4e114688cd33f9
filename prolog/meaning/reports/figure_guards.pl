:- module(figure_guards,
          [ one_occasion_of/3,          % +Claimed, +Reported, +Match
            narrower/3                  % +Claimed, +Reported, +Match
          ]).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(same_events).

/** <module> When two figures in the same place need not be the same

Figures are as in library(reported_amounts), and matches as in library(figure_matches).
*/

% So large a number is the tally of one occasion, even with nothing else to identify that.
smallest_tally(11).

%!  one_occasion_of(+Claimed, +Reported, +Match) is semidet.
%
%   A reader would take both figures to be of one occasion.

one_occasion_of(Claimed, Reported, Match) :-
    Claimed = figure(Claim, Thing, _, _, _),
    Reported = figure(Report, Other, _, _, _),
    Match = match(place(Event, _, _), place(TheirEvent, _, _), _),
    identified(Claimed, Reported, Match),
    \+ local_rate(Claimed, Reported, Match),
    \+ passing_level(Claim, Event, Thing),
    \+ shared_by_events(Report, Other, TheirEvent).

% A price hits many levels in its time.
passing_level(Claim, Event, Thing) :-
    verb_of(Claim, Event, Verb),
    entry(passing_verb(Verb)),
    \+ ( said_of(Claim, Thing, noun(Noun)), \+ entry(unit(Noun, _, _)) ),
    without_circumstance(Claim, [Event, Thing]).

% "Two dogs barked" and "a man paid $5" may be about any occasion.
identified(figure(Claim, Thing, label(_), _, _), _, match(place(Event, Slot, _), _, _)) :-
    !,
    \+ has_trait(Claim, Thing, number=plural),
    once(( link(Claim, Event, role(_), Subject), Subject \== Thing, particular(Claim, Subject) )),
    (   Slot == prep(as)
    ->  \+ ( said_of(Claim, Thing, noun(Noun)), entry(noun_kind(Noun, person)) )
    ;   \+ has_trait(Claim, Thing, article=indefinite),
        once(( verb_of(Claim, Event, Verb), entry(classifying_verb(Verb)) ))
    ).
identified(figure(Claim, Thing, Dimension, Term, _), figure(Report, _, _, _, Bounds), Match) :-
    Match = match(place(Event, _, _), _, Pairs),
    (   ( member(Part-Other, Pairs) ; member(Head, [Event, Thing]), link(Claim, Head, _, Part) ),
        ( particular(Claim, Part) ; nonvar(Other), universal(Report, Other) )
    ->  true
    ;   \+ ( link(Claim, Event, role(arg0), Subject),
             has_trait(Claim, Subject, article=indefinite) ),
        once(( Dimension \== number ; is_a_tally(Bounds) )),
        once(( Term \= f(integer, _, _) ; link(Claim, _, _, Part), particular(Claim, Part) ))
    ).

is_a_tally(Bounds) :-
    smallest_tally(Least),
    member(leq(Low, _), Bounds),
    ( Low = f(real, low(Value, _), []) -> true ; Value = Low ),
    number(Value),
    Value >= Least.

%!  narrower(+Claimed, +Reported, +Match) is semidet.
%
%   The reported figure may be only a part of the claimed one.

% "three red cars" against "cars"; "on Monday" against "in all", or against a count's upper bound.
narrower(figure(Claim, Thing, Dimension, _, _), figure(Report, Other, _, _, _), Match) :-
    Match = match(_, place(TheirEvent, _, _), _),
    (   own_words(Report, Other, Words)
    ;   Dimension == number, \+ has_trait(Report, Other, described_aside=true),
        link(Report, Event, role(_), Other), Event \== TheirEvent,
        \+ link(Report, Event, _, TheirEvent), said_of(Report, Other, noun(_)),
        findall(Verb, verb_of(Report, Event, Verb), Words)
    ),
    words_around(Claim, Thing, Known),
    member(Word, Words),
    \+ memberchk(Word, Known),
    (   Dimension == number -> true
    ;   said_of(Claim, Thing, noun(_)), \+ entry(unit(Word, _, _))
    ),
    !.
narrower(figure(Claim, _, _, _, _), figure(Report, _, _, _, _), Match) :-
    Match = match(place(Event, role(_), none), place(TheirEvent, _, _), _),
    \+ ( verb_of(Claim, Event, Verb), verb_of(Report, TheirEvent, Theirs),
         same_verb(Verb, Theirs) ),
    !.
% "12 people bought shirts" against "clothes".
narrower(figure(Claim, _, number, _, _), figure(Report, Other, _, _, _), Match) :-
    Match = match(_, place(TheirEvent, role(arg0), none), _),
    link(Report, TheirEvent, role(_), Filler),
    Filler \== Other,
    \+ link(Claim, _, _, Filler),
    words_below(Report, [Filler], Words),
    all_words(Claim, Known),
    \+ ord_subset(Words, Known),
    !.
narrower(figure(Claim, Thing, Dimension, Term, Claimed), figure(Report, Other, _, _, Bounds),
         Match) :-
    Match = match(place(Event, Place, Bearer), place(TheirEvent, _, _), _),
    (   has_trait(Claim, Thing, total=stated)
    ->  \+ has_trait(Report, Other, total=stated)
    ;   Term = f(integer, _, _),
        \+ exceeded(Claimed, Term, Bounds)
    ->  true
    ;   memberchk(Place-Bearer, [role(_)-none, prep(unmarked)-none]),
        without_circumstance(Claim, [Event, Thing]),
        Phrases = only
    ),
    member(Their, [TheirEvent, Other]),
    (   link(Report, Their, Extra, Filler),
        \+ memberchk(Extra, [role(arg0), role(arg1)]),
        Filler \== Other,
        Filler \= f(event, _, _),
        \+ background(Claim, Thing, Extra),
        \+ averaged_over(Report, Dimension, Filler),
        words_below(Report, [Filler], Words)
    ;   var(Phrases), said_of(Report, Their, adv(Word)), Words = [Word]
    ;   var(Phrases), Their == Other, \+ has_trait(Report, Other, described_aside=true),
        words_around(Report, Other, Around), words_below(Report, [TheirEvent], Own),
        ord_subtract(Around, Own, Words)
    ),
    all_words(Claim, Known),
    \+ ord_subset(Words, Known),
    \+ ( nonvar(Filler), link(Claim, _, _, Filler) ),
    !.

% "after talks" and "despite the rain" pick out no part.
background(_, _, prep(apposed)).
background(Claim, Thing, prep(Preposition)) :-
    entry(background_preposition(Preposition)),
    \+ has_trait(Claim, Thing, total=stated).

averaged_over(account(_, _, Formulas), Dimension, Filler) :-
    atom(Dimension),
    once(sub_atom(Dimension, _, _, _, '_per_')),
    once(figure_in(and(Formulas), Filler, _, _)).

without_circumstance(Account, Terms) :-
    \+ ( member(Term, Terms), link(Account, Term, Slot, Filler), Slot \= role(_),
         \+ memberchk(Filler, Terms),
         ( own_words(Account, Filler, [_|_]) ; particular(Account, Filler) ) ).

% "paid $5 for tea and cake"
shared_by_events(Report, Thing, Event) :-
    link(Report, Event, Slot, Thing),
    link(Report, Other, Slot, Thing),
    Other \== Event,
    verb_of(Report, Event, Verb),
    verb_of(Report, Other, Verb),
    link(Report, Other, _, Group),
    link(Report, _, member, Group),
    !.

% "Sales rose 5% in Europe" says nothing of how much they rose.
local_rate(figure(Claim, Thing, Dimension, _, _), figure(Report, _, _, _, _), Match) :-
    entry(intensive(Dimension)),
    Match = match(place(Event, prep(_), _), place(TheirEvent, _, _), _),
    without_circumstance(Claim, [Event, Thing]),
    link(Report, TheirEvent, prep(in), f(entity, name(_), [])).

% The hypothesis needs more than was reported.
exceeded(Claimed, Term, Bounds) :-
    member(Comparison, Claimed),
    Comparison =.. [_, Least, Term],
    number(Least),
    member(leq(_, Most), Bounds),
    number(Most),
    Least >= Most,
    \+ memberchk(leq(Term, Most), Claimed).
