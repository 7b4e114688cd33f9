:- module(measures,
          [ word_scale/3,               % +Word, -Scale, -Direction
            word_scales/2,              % +Word, -Scales
            unit_size/3,                % +Unit, -Size, -Base
            amount_term/4,              % +Count, +Unit, +Scale, -Term
            amount_value/4,             % +Count, +Unit, -Value, -Dimension
            dimension_name/2,           % +Dimension, -Name
            bounded_degree/4,           % +Bound, +Degree, +Amount, -Meaning
            least_value/3,              % +Bound, +Amount, -Least
            widest_slack/1              % -Share
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').

/** <module> Scales, units and bounds

A degree is `f(real, degree(Scale), [Thing])`. An amount is a number of the
scale's base unit, or a multiple of another unit whose size is left unknown.
*/

longest_unit_definition(12).

%!  widest_slack(-Share) is det.
%
%   An approximation is never out by more than this share of the amount.

widest_slack(1r5).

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
%   Unit, which may be a rate `A/B` or a power of a length, is Size of Base.
%   An unknown unit is its own base.

unit_size(Unit, Size, Base) :-
    longest_unit_definition(Steps),
    unit_size(Steps, Unit, Size, Base).

unit_size(Steps, Unit, Size, Base) :-
    (   Unit = Upper/Lower
    ->  unit_size(Steps, Upper, UpperSize, UpperBase),
        unit_size(Steps, Lower, LowerSize, LowerBase),
        Size is UpperSize rdiv LowerSize,
        Base = UpperBase/LowerBase
    ;   Unit = Length^Power
    ->  unit_size(Steps, Length, Side, _),
        once(entry(power_unit(Power, Factor, Base))),
        Size is Side^Power * rationalize(Factor)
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

%!  amount_value(+Count, +Unit, -Value, -Dimension) is det.
%
%   Count of Unit are Value of Dimension: a base unit, or a rate between two.
%   Hours, days and months stay apart as periods, since little goes on round
%   the clock; so do days and weeks of pay or work.

amount_value(Count, Unit, Value, Dimension) :-
    (   Unit = Upper/Period,
        entry(rate_period(Period, Usual))
    ->  amount_value(Count, Upper, Each, Base),
        (   Usual == day, ( entry(currency(Base)) ; entry(scale_unit(duration, Base)) )
        ->  Per = Period
        ;   Per = Usual
        ),
        unit_size(Period, Long, _),
        unit_size(Per, Short, _),
        Value is Each * Short rdiv Long,
        Dimension = Base/Per
    ;   atom(Unit),
        entry(unit_offset(Unit, Zero, Factor, Dimension))
    ->  Value is (Count - Zero) * Factor
    ;   unit_size(Unit, Size, Dimension),
        Value is Count * Size
    ).

%!  dimension_name(+Dimension, -Name) is det.

dimension_name(Dimension, Name) :-
    (   Dimension = Upper/Lower
    ->  maplist(dimension_name, [Upper, Lower], Names),
        atomic_list_concat(Names, '_per_', Name)
    ;   Name = Dimension
    ).

%!  bounded_degree(+Bound, +Degree, +Amount, -Meaning) is det.
%
%   Meaning says that Degree is at least, exactly, about... Amount. The bound
%   `from(Share)` is the range from that share of Amount up to Amount. In
%   `about(Share)` and `nearly(Share)`, that share of Amount is surely near enough.
%   The first of a pair of numbers is exact, and has the bound `with(Second)`.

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
bounded_degree(from(Share), Degree, Amount, and([leq(Low, Degree), leq(Degree, Amount)])) :-
    (   number(Amount) -> Low is Share * Amount ; Low = times(Share, Amount) ).
bounded_degree(about(Share), Degree, Amount, Meaning) :-
    (   number(Amount)
    ->  Meaning = and([leq(f(real, low(Amount, Share), []), Degree),
                       leq(Degree, f(real, high(Amount, Share), []))])
    ;   bounded_degree(about, Degree, Amount, Meaning)
    ).
bounded_degree(nearly(Share), Degree, Amount, Meaning) :-
    (   number(Amount), Amount > 0
    ->  Meaning = and([leq(f(real, low(Amount, Share), []), Degree), less(Degree, Amount)])
    ;   bounded_degree(about(Share), Degree, Amount, Meaning)
    ).
bounded_degree(with(_), Degree, Amount, Meaning) :-
    bounded_degree(exactly, Degree, Amount, Meaning).
bounded_degree(just_over(Share), Degree, Amount, Meaning) :-
    (   number(Amount)
    ->  Meaning = and([less(Amount, Degree), leq(Degree, f(real, high(Amount, Share), []))])
    ;   Meaning = less(Amount, Degree)
    ).

%!  least_value(+Bound, +Amount, -Least) is det.
%
%   Whatever meets Bound of the positive number Amount is at least Least.

least_value(Bound, Amount, Least) :-
    (   Bound = from(Share) -> Least is Share * Amount
    ;   memberchk(Bound, [about, about(_), nearly, nearly(_)])
    ->  widest_slack(Share),
        Least is (1 - Share) * Amount
    ;   memberchk(Bound, [at_most, fewer_than]) -> Least = 0
    ;   Least = Amount
    ).

slack(Degree, Amount, f(Sort, slack(Size), [])) :-
    (   ( Degree = count(_, _) ; Degree = times(_, count(_, _)) ) -> Sort = integer ; Sort = real ),
    (   number(Amount) -> Size = Amount ; Size = any ).
