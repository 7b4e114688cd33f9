:- module(compared_values,
          [ value_postulate/3           % +Says, +Reported, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(reported_amounts).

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
