:- module(figure_checks,
          [ plausible/4,                % +First, +Last, +Bound, +Amount
            finished/5                  % +First, +Last, +Bound, +Amount, -Figure
          ]).
:- use_module('../../lexicon/lexicon').
:- use_module('../../rewriting/graph').
:- use_module('../measures').

/** <module> What the rest of its sentence, and its own digits, say of a written amount

Amounts are those of library(figures); First and Last are words of the current graph.
*/

% A stated approximation surely covers this share of its amount, if its digits allow.
near_enough(1r20).

%!  plausible(+First, +Last, +Bound, +Amount) is semidet.
%
%   What looks like an amount may be a date, a score, or a preposition and its object.

plausible(First, Last, Bound, amount(number(Value, _, _), Unit)) :-
    (   Unit == none, Bound = with(_)
    ->  \+ counts_things(Last), \+ dated(First, Last, Value)
    ;   Unit == none
    ->  (   counts_things(Last)
        ->  \+ ( Bound \= from(_), Bound \== total, marks_a_phrase(First), \+ placed_bound(First),
                 \+ large_predicate(First, Value) )
        ;   First == Last
        ->  true
        ;   \+ dated(First, Last, Value),
            (   Bound = from(_)
            ->  Before is First - 1,
                once(( after_word(First, between) ; Value >= 1000 ; after_word(Before, aged) ))
            ;   true
            )
        )
    ;   unit_size(Unit, _, Base),
        (   ( entry(scale_unit(duration, Base)) ; entry(scale_unit(age, Base)) )
        ->  \+ ( year_like(First, Last), \+ holds(tag(Last, nns)) ),
            \+ partly_counted(First),
            \+ ( holds(form(First, Form)), entry(figure_word(Form, throughout)),
                 marks_a_phrase(First) )
        ;   true
        )
    ).

% In "three of the last five days", the days are things to count.
partly_counted(First) :-
    member(Tags, [[cd, in, dt], [cd, in, dt, jj], [cd, in, 'prp$'], [cd, in, 'prp$', jj]]),
    length(Tags, Length),
    forall(nth1(Place, Tags, Tag),
           ( Word is First - Length - 1 + Place, Word > 0, holds(tag(Word, Tag)) )),
    Link is First - Length + 1,
    after_word(Link, of),
    !.

after_word(Word, Part) :-
    holds(form(Word, Form)),
    once(entry(figure_word(Form, Part))).

counts_things(Last) :-
    Next is Last + 1,
    holds(tag(Next, Tag)),
    (   memberchk(Tag, [nns, nnps]) -> true
    ;   memberchk(Tag, [jj, nn, nnp, vbn, vbg, hyph]), counts_things(Next)
    ).

% "talked about two books", "under three bridges"
marks_a_phrase(Word) :-
    holds(edge(_, case, Word)).

% An expression such as "up to" is a bound wherever it stands.
placed_bound(Word) :-
    holds(edge(Word, fixed, _)).

% Nothing "is over 60 beats" in the way that it is over two chairs.
large_predicate(Word, Value) :-
    Value > 12,
    Before is Word - 1,
    Before > 0,
    holds(pos(Before, aux)).

dated(First, Last, _) :-
    year_like(First, Last).
dated(_, Last, _) :-
    Next is Last + 1,
    holds(form(Next, Form)),
    \+ holds(tag(Next, md)),
    (   entry(date_word(Form, _)) ; entry(figure_word(Form, clock)) ).

year_like(First, Last) :-
    between(First, Last, Word),
    holds(form(Word, Form)),
    atom_length(Form, 4),
    atom_number(Form, Year),
    integer(Year),
    between(1000, 2100, Year),
    !.

%!  finished(+First, +Last, +Bound, +Amount, -Figure) is det.
%
%   Figure is as in sentence_figures/1.

finished(First, Last, Stated, amount(number(Value, Place, Scale), Written),
         figure(First, Last, Bound, Value, Rounding, Unit)) :-
    chosen_unit(Written, Last, Scale, Unit),
    (   memberchk(Stated, [about, nearly])
    ->  nearness(Value, Share),
        Bound =.. [Stated, Share]
    ;   Stated == just_over
    ->  nearness(Value, Share),
        Bound = just_over(Share)
    ;   Bound = Stated
    ),
    rounding(Unit, Scale, Most),
    Rounding is min(Place rdiv 2, Most * abs(Value)).

chosen_unit(Written, Last, Scale, Unit) :-
    (   Written = Upper/Lower
    ->  chosen_unit(Upper, Last, Scale, Chosen),
        Unit = Chosen/Lower
    ;   atom(Written), entry(money_or_weight(Written, Money)), \+ weighed(Last, Scale)
    ->  Unit = Money
    ;   unit_size(Written, 1, Base),
        ( entry(difference_unit(Base, _)) ; entry(loose_unit(Base, _)) )
    ->  Unit = Base
    ;   Unit = Written
    ).

weighed(Last, Scale) :-
    (   holds(lemma(_, Lemma)), entry(weight_word(Lemma))
    ;   Scale =:= 1, Next is Last + 1, after_word(Next, of)
    ),
    !.

% Half of the last digit that is not zero: "about 410" surely covers 405 to 415.
nearness(Value, Share) :-
    near_enough(Most),
    (   Value =\= 0,
        between(-12, 4, Power),
        ( Power < 0 -> Place is 10^(-Power) ; Place is 1 rdiv 10^Power ),
        Digits is Value rdiv Place,
        integer(Digits)
    ->  Share is min(Most, 1 rdiv (2 * abs(Digits)))
    ;   Value =:= 0
    ->  Share = 1r100
    ;   Share = 1r12                 % a third
    ).

% Millions and percentages are rounded as a rule, and a conversion a little. Other counts, prices
% and times are exact.
rounding(Unit, Scale, Share) :-
    unit_size(Unit, _, Base),
    (   ( Scale >= 1000000 ; Base == percent ) -> near_enough(Share)
    ;   (   Unit == none ; entry(currency(Base)) ; Base = _/_
        ;   entry(scale_unit(duration, Base)) ; entry(scale_unit(age, Base))
        )
    ->  Share = 0
    ;   Share = 1r100
    ).
