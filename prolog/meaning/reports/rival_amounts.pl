:- module(rival_amounts,
          [ amount_postulate/5          % +Says, +Counts, +Referents, +Reported, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module('../../logic/formula', [free_variables/2]).
:- use_module('../boxes', [quantify/4]).
:- use_module('../trees', [map_tree/3]).
:- use_module(accounts).
:- use_module(compared_values).
:- use_module(figure_matches).
:- use_module(reported_amounts).
:- use_module(stated_parts).

/** <module> Which of the premises' figures a figure of the hypothesis answers to

Figures are as in library(reported_amounts).
*/

%!  amount_postulate(+Says, +Counts, +Referents, +Reported:list, -Postulate) is nondet.
%
%   A claimed figure is the sum of stated parts, or else the one figure in the same place, or else
%   any of a few that the prover shows to fit the claim.

amount_postulate(Says, Counts, Referents, Reported, Postulate) :-
    Reported \== [],
    claimed_amount(Says, Counts, Referents, Claimed),
    (   findall(Sum, sum_postulate(Says, Counts, Claimed, Reported, Sum), Sums),
        Sums \== []
    ->  member(Postulate, Sums)
    ;   computable(Claimed, Reported)
    ->  fail
    ;   only_report(Claimed, Reported, Figure, Match)
    *-> \+ among_alternatives(Figure, Reported, Claimed),
        same_amount(Claimed, Figure, Match, Words, Formula),
        (   Postulate = assumed(one_amount, Words)-Formula
        ;   not_empty(Figure, Match, Postulate)
        )
    ;   reworded_report(Claimed, Reported, Figure, Match),
        part_fits(Says, Counts, Claimed, Figure, Fits),
        same_amount(Claimed, Figure, Match, Words, Same),
        closed_rule([Fits], Same, Formula),
        Postulate = assumed(one_amount, Words)-Formula
    ).
amount_postulate(Says, Counts, _, Reported, Postulate) :-
    Reported = [_, _|_],
    (   value_postulate(Says, Reported, Postulate)
    ;   extent_postulate(Says, Counts, Reported, Postulate)
    ).

% The sum or the difference of two figures for such things may be meant, however it is worded.
computable(figure(Claim, Thing, Dimension, _, Comparisons), Reported) :-
    Reported = [_, _|_],
    exact_value(Comparisons, Value),
    \+ entry(intensive(Dimension)),
    once(( Dimension \== number ; said_of(Claim, Thing, noun(_)) )),
    findall(Size,
            (   member(figure(Report, Other, Dimension, _, Bounds), Reported),
                Other = f(_, _, []),
                exact_value(Bounds, Size),
                \+ ( link(Report, _, prep(Preposition), Other),
                     memberchk(Preposition, [from, by]) ),
                once(same_kind(Claim, Thing, Report, Other))
            ),
            Sizes),
    \+ memberchk(Value, Sizes),
    (   sum_list(Sizes, Value)
    ;   select(One, Sizes, Others), member(Another, Others),
        ( Value =:= One + Another ; Value =:= One - Another )
    ),
    !.

% "$25 in advance or $30 at the door"
among_alternatives(figure(Report, Thing, Dimension, _, _), Reported, Claimed) :-
    Thing = v(_, _),
    Report = account(_, _, Formulas),
    once(( sub_term(or(Cases), Formulas), select(One, Cases, Others), sub_term(Thing, One),
           member(Rival, Reported), Rival = figure(Report, Other, Dimension, _, Bounds),
           exact_value(Bounds, _),
           \+ sub_term(Other, One), sub_term(Other, Others), bears_out(Rival, Claimed) )).

% Two figures for each club clash only if there is a club.
not_empty(figure(Report, _, _, _, _), match(_, _, Pairs), assumed(some_such, [Noun])-Formula) :-
    member(v(_, _)-Each, Pairs),
    universal(Report, Each),
    once(said_of(Report, Each, noun(Noun))),
    description(Report, [Each], Atoms),
    free_variables(and(Atoms), Variables),
    \+ memberchk(v(context, _), Variables),
    quantify(ex, Variables, and(Atoms), Formula).

only_report(Claimed, Reported, Figure, Match) :-
    findall(Found-Place, ( member(Found, Reported), corresponds(Claimed, Found, [], Place) ), All),
    (   one_figure(All) -> Fitting = All ; include(has_all_words(Claimed), All, Fitting) ),
    one_figure(Fitting),
    member(Figure-Match, Fitting).

% The texts may differ in any way that the prover sees through. A claim that another of the figures
% bears out is left alone, since that one may be meant.
reworded_report(Claimed, Reported, Figure, match(Place, Theirs, [])) :-
    Claimed = figure(Claim, Thing, Dimension, _, _),
    findall(Found,
            (   member(Found, Reported),
                Found = figure(Report, Other, Dimension, _, _),
                ( Dimension == number -> same_kind(Claim, Thing, Report, Other) ; true )
            ),
            All),
    include(of_a_referent, All, Stated),
    length(Stated, Count),
    most_rivals(Most),
    Count =< Most,
    once(place(Claim, Thing, Place)),
    select(Figure, Stated, Others),
    \+ ( member(Rival, Others), bears_out(Rival, Claimed) ),
    Figure = figure(Report, Other, _, _, _),
    once(place(Report, Other, Theirs)).

most_rivals(4).

of_a_referent(figure(_, f(_, _, []), _, _, _)).

bears_out(figure(_, _, _, _, Bounds), figure(_, _, _, Term, Comparisons)) :-
    (   exact_value(Bounds, Value)
    ->  forall(member(Comparison, Comparisons), may_hold(Comparison, Term, Value))
    ;   true
    ).

may_hold(Comparison, Term, Value) :-
    Comparison =.. [Order|Sides],
    select(Term, Sides, Value, [Low, High]),
    !,
    (   number(Low), number(High)
    ->  ( Order == less -> Low < High ; Low =< High )
    ;   true
    ).

% A meaning may repeat a phrase, once for each of its readings.
one_figure([figure(_, _, _, Term, Bounds)-_|Others]) :-
    forall(member(figure(_, _, _, Other, Same)-_, Others),
           ( Other \== Term, limits(Term, Bounds, Limits), limits(Other, Same, Limits) )).

limits(Term, Bounds, Limits) :-
    map_tree(blanked(Term), Bounds, Blank),
    sort(Blank, Limits).

blanked(Term, Term, figure).

% Of several in one sentence, the one whose own clause has the words of the claim.
has_all_words(figure(Claim, Thing, _, _, _), figure(Report, Other, _, _, _)-Match) :-
    Match = match(place(Event, _, Bearer), place(TheirEvent, _, TheirBearer), _),
    words_below(Claim, [Event, Thing, Bearer], Words),
    words_below(Report, [TheirEvent, Other, TheirBearer], Known),
    ord_subset(Words, Known).
