:- module(measures,
          [ word_scale/3,               % +Word, -Scale, -Direction
            word_scales/2,              % +Word, -Scales
            unit_size/3,                % +Unit, -Size, -Base
            amount_term/4,              % +Count, +Unit, +Scale, -Term
            bounded_degree/4            % +Bound, +Degree, +Amount, -Meaning
          ]).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').

/** <module> Scales, units and bounds

A degree is `f(real, degree(Scale), [Thing])`. An amount is a number of the
scale's base unit, or a multiple of another unit whose size is left unknown.
*/

longest_unit_definition(12).

%!  word_scale(+Word, -Scale, -Direction) is det.
%
%   Word, as adj(Lemma) or adv(Lemma), names the `up` or `down` end of Scale.
%   With several scales it is `either(Adjective)`, for library(scales) to settle.

word_scale(Word, Scale, Direction) :-
    word_scales(Word, [First-Direction|Others]),
    (   Others == []
    ->  Scale = First
    ;   adjective_of(Word, Adjective),
        Scale = either(Adjective)
    ).

%!  word_scales(+Word, -Scales) is det.
%
%   Scales has a pair Scale-Direction for each scale of Word, the usual one first.

word_scales(Word, Scales) :-
    adjective_of(Word, Adjective),
    findall(Scale-Direction,
            (   entry(scale(Scale, Upper, Lower)),
                (   memberchk(Adjective, Upper) -> Direction = up
                ;   memberchk(Adjective, Lower) -> Direction = down
                )
            ),
            Listed),
    (   Listed == [] -> Scales = [Adjective-up] ; Scales = Listed ).

adjective_of(adj(Adjective), Adjective).
adjective_of(adv(Adverb), Adjective) :-
    once(( entry(adverb_scale(Adverb, Adjective))
         ; entry(adverb_of(Adverb, Adjective))
         ; Adjective = Adverb
         )).

%!  unit_size(+Unit, -Size, -Base) is det.
%
%   Unit, which may be a rate `A/B`, is Size of Base. An unknown unit is its own base.

unit_size(Unit, Size, Base) :-
    longest_unit_definition(Steps),
    unit_size(Steps, Unit, Size, Base).

unit_size(Steps, Unit, Size, Base) :-
    (   Unit = Upper/Lower
    ->  unit_size(Steps, Upper, UpperSize, UpperBase),
        unit_size(Steps, Lower, LowerSize, LowerBase),
        Size is UpperSize rdiv LowerSize,
        Base = UpperBase/LowerBase
    ;   Steps > 0,
        entry(unit(Unit, Factor, Smaller)),
        Smaller \== Unit,
        Factor > 0
    ->  Left is Steps - 1,
        unit_size(Left, Smaller, Each, Base),
        Size is rationalize(Factor) * Each
    ;   Size-Base = 1-Unit
    ).

%!  amount_term(+Count, +Unit, +Scale, -Term) is det.
%
%   Term is the degree on Scale that Count of Unit make.

amount_term(Count, Unit, Scale, Term) :-
    unit_size(Unit, Size, Base),
    Total is Count * Size,
    (   Scale = either(Adjective) -> word_scales(adj(Adjective), [Usual-_|_]) ; Usual = Scale ),
    (   entry(scale_unit(Usual, Base))
    ->  Term = Total
    ;   Term = times(Total, f(real, unit(Base), []))
    ).

%!  bounded_degree(+Bound, +Degree, +Amount, -Meaning) is det.
%
%   Meaning says that Degree is at least, exactly, about... Amount.

bounded_degree(at_least, Degree, Amount, leq(Amount, Degree)).
bounded_degree(more_than, Degree, Amount, less(Amount, Degree)).
bounded_degree(at_most, Degree, Amount, leq(Degree, Amount)).
bounded_degree(fewer_than, Degree, Amount, less(Degree, Amount)).
bounded_degree(exactly, Degree, Amount, and([leq(Amount, Degree), leq(Degree, Amount)])).
bounded_degree(about, Degree, Amount,
               and([leq(Amount, sum([Degree, Slack])), leq(Degree, sum([Amount, Slack]))])) :-
    slack(Degree, Amount, Slack).
bounded_degree(nearly, Degree, Amount,
               and([leq(Amount, sum([Degree, Slack])), less(Degree, Amount)])) :-
    slack(Degree, Amount, Slack).

slack(Degree, Amount, f(Sort, slack(Size), [])) :-
    (   ( Degree = count(_, _) ; Degree = times(_, count(_, _)) ) -> Sort = integer ; Sort = real ),
    (   number(Amount) -> Size = Amount ; Size = any ).
