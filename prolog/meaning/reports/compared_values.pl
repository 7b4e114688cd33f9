:- module(compared_values,
          [ value_postulate/3,          % +Says, +Reported, -Postulate
            extent_postulate/4          % +Says, +Counts, +Reported, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module('../../lexicon/lexicon').
:- use_module('../trees', [map_tree/3, substituted/4]).
:- use_module(accounts).
:- use_module(figure_matches).

/** <module> "Higher" and "larger", of things whose values the premises state
*/

%!  value_postulate(+Says, +Reported:list, -Postulate) is semidet.
%
%   Each degree that Says compares is the one reported value of its thing, in its
%   circumstance if it has one. All the values have one dimension.

value_postulate(Says, Reported, assumed(degree_is_value, [])-Formula) :-
    setof(Degree, degree_in(Says, Degree), Degrees),
    maplist(value_of(Reported, _Dimension), Degrees, Facts, Equations),
    append(Facts, Given),
    closed_rule(Given, and(Equations), Formula).

degree_in(Says, Degree) :-
    sub_term(Degree, Says),
    Degree = f(real, Name, _),
    ( Name = degree(Scale) ; Name = degree_in(Scale, _) ),
    entry(value_scale(Scale)).

value_of(Reported, Dimension, Degree, Bounds, and([leq(Value, Degree), leq(Degree, Value)])) :-
    Degree = f(_, Name, Arguments),
    (   Name = degree(_) -> last(Arguments, Thing), Circumstances = []
    ;   append(_, [Thing, Circumstance], Arguments), Circumstances = [Circumstance]
    ),
    findall(Found-Comparisons,
            ( member(figure(Report, Amount, Found, _, Comparisons), Reported),
              once(( place(Report, Amount, place(Event, value, Bearer)), Bearer == Thing )),
              forall(member(Filler, Circumstances), link(Report, Event, _, Filler)) ),
            [Dimension-Bounds]),
    exact_value(Bounds, Value).

%!  extent_postulate(+Says, +Counts, +Reported:list, -Postulate) is nondet.
%
%   "Spent more" and "spent more money" compare the amounts that the premises give to such events.

extent_postulate(Says, _, Reported, assumed(degree_is_value, [])-Formula) :-
    once(sub_term(f(real, degree(extent), _), Says)),
    measured_objects(Says, Reported, Dimension, Objects),
    member(object(Event, _, Value, Bounds, Share), Objects),
    Unit = f(real, unit(Dimension), []),
    Extent = f(real, degree(extent), [Event]),
    as_much(Share, times(Value, Unit), Extent, Same),
    % "spent less than it received" needs no object, as an amount is the only one.
    findall(p(role(intransitive), [Event]), once(sub_term(role(intransitive), Says)), Bare),
    closed_rule(Bounds, and([less(0, Unit), Same|Bare]), Formula).
extent_postulate(Says, Counts, Reported, assumed(degree_is_value, [])-Formula) :-
    Counts = [_, _|_],
    measured_objects(Says-Counts, Reported, Dimension, Objects),
    Dimension \== number,
    foldl(common_denominator, Objects, 1, Scale),
    member(count(Member, Counted, Count), Counts),
    member(object(_, Thing, Value, Bounds, Share), Objects),
    (   entry(currency(Dimension)) -> map_tree(any_money, Counted, Loose) ; Loose = Counted ),
    substituted(Member, Thing, Loose, Fits),
    Size is Value * Scale,
    as_much(Share, Size, Count, Same),
    closed_rule([Fits|Bounds], Same, Formula).

as_much(whole, Value, Term, and([leq(Value, Term), leq(Term, Value)])).
as_much(part, Value, Term, leq(Value, Term)).

% What was spent "on books" is only a part, unless the hypothesis or every report says so too.
share(Says, Reported, Report, Event, Share) :-
    (   link(Report, Event, Slot, Filler),
        Slot \= role(_),
        \+ sub_term(Filler, Says),
        own_words(Report, Filler, Words),
        \+ ( Words = [_|_], forall(member(Word, Words), sub_term(Word, Says)) ),
        member(figure(Other, Amount, _, _, _), Reported),
        link(Other, Its, role(_), Amount),
        \+ ( link(Other, Its, Slot, Same), own_words(Other, Same, Words) )
    ->  Share = part
    ;   Share = whole
    ).

% The exact amounts that are objects of the hypothesis's verb, if they have one dimension.
measured_objects(Says, Reported, Dimension, Objects) :-
    findall(Found-object(Event, Thing, Value, Bounds, Share),
            (   member(figure(Report, Thing, Found, _, Bounds), Reported),
                link(Report, Event, role(_), Thing),
                Event = f(event, _, []),
                once(( said_of(Report, Event, verb(Verb)), sub_term(verb(Verb), Says) )),
                exact_value(Bounds, Value),
                share(Says, Reported, Report, Event, Share)
            ),
            Pairs),
    pairs_keys_values(Pairs, Dimensions, Objects),
    sort(Dimensions, [Dimension]),
    \+ entry(intensive(Dimension)).

common_denominator(object(_, _, Value, _, _), Scale0, Scale) :-
    Scale is lcm(Scale0, denominator(Value)).

any_money(p(noun(Noun), _), true) :- entry(money_noun(Noun)).
