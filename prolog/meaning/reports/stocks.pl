:- module(stocks,
          [ stock_parts/3               % +Claimed, +Reported, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(same_events).

/** <module> What someone has, or a place holds, after what was gained and lost

Figures are as in library(reported_amounts).
*/

%!  stock_parts(+Claimed, +Reported:list, -Parts) is semidet.
%
%   The claim says how much someone has now, or how much is in a place. Parts has `Sign-Figure`
%   for what there was, and for each later gain and loss.
%   Fails if any other figure of that kind is reported.

stock_parts(figure(Claim, Thing, Dimension, _, _), Reported, [1-Start|Changes]) :-
    link(Claim, Event, role(arg1), Thing),
    holds_stock(Claim, Event),
    \+ said_of(Claim, Event, tense(past)),
    link(Claim, Event, role(arg0), Owner),
    include(of_kind(Claim, Thing, Dimension), Reported, [Start|Later]),
    Later = [_|_],
    Start = figure(Report, Had, _, _, _),
    link(Report, Having, role(arg1), Had),
    holds_stock(Report, Having),
    link(Report, Having, role(arg0), Owner),
    only_what_remains(Claim, Report),
    maplist(transfer(Owner), Later, Changes),
    all_over(Claim, Event, Changes),
    !.
stock_parts(figure(Claim, Thing, Dimension, _, _), Reported, [1-Start|Changes]) :-
    forall(verb_of(Claim, Event, Verb),
           ( entry(remainder_word(Verb)), \+ said_of(Claim, Event, tense(past)) )),
    include(of_kind(Claim, Thing, Dimension), Reported, [Start|Later]),
    Later = [_|_],
    Start = figure(Report, There, _, _, _),
    first_place(Report, There, Place),
    only_what_remains(Claim, Report),
    once(( all_words(Claim, Words), member(Word, Words), entry(remainder_word(Word))
         ; link(Claim, _, prep(_), Place) )),
    maplist(movement(Place), Later, Changes),
    all_over(Claim, none, Changes),
    !.

only_what_remains(Claim, Report) :-
    all_words(Claim, Words),
    all_words(Report, Known),
    ord_subtract(Words, Known, New),
    forall(member(Word, New), entry(remainder_word(Word))).

% What will be added counts only towards what there will be.
all_over(Claim, Event, Changes) :-
    (   said_of(Claim, Event, tense(future))
    ->  true
    ;   \+ ( member(_-figure(Report, Thing, _, _, _), Changes), link(Report, Change, _, Thing),
             said_of(Report, Change, tense(future)) )
    ).

first_place(Report, Thing, Place) :-
    (   link(Report, Event, role(_), Thing), verb_of(Report, Event, Verb)
    ->  entry(holding_verb(Verb, somewhere)),
        link(Report, Event, role(arg0), Place)
    ;   link(Report, Thing, prep(_), Place)
    ).

% What is put anywhere else, or taken from anywhere else, changes nothing here.
movement(Place, Figure, Sign-Figure) :-
    Figure = figure(Report, Thing, _, _, _),
    link(Report, Event, role(Role), Thing),
    Event = f(_, _, []),
    own_words(Report, Event, Words),
    member(Moving, Words),
    entry(moving_word(Moving, Which, Sign)),
    (   Which == subject -> \+ ( link(Report, Event, role(_), Other), Other \== Thing,
                                 Other \== Place )
    ;   Role == arg1
    ),
    (   member(Head, [Event, Thing]), link(Report, Head, Way, Place)
    ->  \+ ( Sign < 0, Way == role(arg2) ),
        \+ ( Sign < 0, Way = prep(Preposition), entry(goal_preposition(Preposition)) ),
        \+ ( Way == prep(from), Sign > 0 )
    ;   \+ ( member(Head, [Event, Thing]), link(Report, Head, Slot, _),
             memberchk(Slot, [prep(_), role(arg2)]) ),
        once(( Which == subject
             ; said_of(Report, Thing, adj(Word)), entry(additional_word(Word))
             ))
    ),
    !.

holds_stock(Account, Event) :-
    verb_of(Account, Event, Verb),
    entry(stock_verb(Verb, holds)),
    !.

of_kind(Claim, Thing, Dimension, figure(Report, Other, Dimension, _, _)) :-
    forall(said_of(Report, Other, noun(Noun)),
           ( said_of(Claim, Thing, noun(Noun)) ; entry(unit(Noun, _, _)) )).

transfer(Owner, Figure, Sign-Figure) :-
    Figure = figure(Report, Thing, _, _, _),
    link(Report, Event, role(arg1), Thing),
    Event = f(_, _, []),
    verb_of(Report, Event, Verb),
    entry(stock_verb(Verb, Way)),
    link(Report, Event, Slot, Owner),
    (   Slot == role(arg0)
    ->  memberchk(Way-Sign, [gains-1, loses-(-1), passes-(-1)])
    ;   memberchk(Slot, [role(arg2), prep(to)]),
        Way-Sign = passes-1
    ),
    !.
