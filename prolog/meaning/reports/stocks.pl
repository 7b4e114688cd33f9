:- module(stocks,
          [ stock_parts/3               % +Claimed, +Reported, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(same_events).

/** <module> What someone has, after what they gained and lost

Figures are as in library(reported_amounts).
*/

%!  stock_parts(+Claimed, +Reported:list, -Parts) is semidet.
%
%   The claim says how much someone has now. Parts has `Sign-Figure` for what they had, and
%   for each later gain and loss. Fails if any other figure of that kind is reported.

stock_parts(figure(Claim, Thing, Dimension, _, _), Reported, [1-Start|Changes]) :-
    link(Claim, Event, role(arg1), Thing),
    holds_stock(Claim, Event),
    said_of(Claim, Event, tense(present)),
    link(Claim, Event, role(arg0), Owner),
    include(of_kind(Claim, Thing, Dimension), Reported, [Start|Later]),
    Later = [_|_],
    Start = figure(Report, Had, _, _, _),
    link(Report, Having, role(arg1), Had),
    holds_stock(Report, Having),
    link(Report, Having, role(arg0), Owner),
    all_words(Claim, Words),
    all_words(Report, Known),
    ord_subtract(Words, Known, New),
    forall(member(Word, New), entry(remainder_word(Word))),
    maplist(transfer(Owner), Later, Changes),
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
