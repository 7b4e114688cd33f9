:- module(time_tenses,
          [ tense_postulate/3,          % +Survey, +Frame, -Postulate
            asked_of_today/1,           % +Survey
            up_to_now/2                 % +Survey, -Sorts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module(atoms).
:- use_module(lengths, [interval/3]).
:- use_module(lines).
:- use_module(placing).

/** <module> Tense and aspect, as relations between an interval and the present

They are defined only where something else says when the present is. Elsewhere the definitions
could prove nothing, and a tense costs no more than any other atom.
*/

tense_relation(past, before).
tense_relation(present, during).
tense_relation(future, after).

%!  asked_of_today(+Survey) is semidet.
%
%   The premises date both today and something else, so that its tense may be in question.

asked_of_today(Survey) :-
    survey{todays: [_|_], datings: [_|_]} :< Survey.

%!  up_to_now(+Survey, -Sorts) is nondet.
%
%   Something of Sorts is said to have gone on until the present.

up_to_now(Survey, Sorts) :-
    survey{told: Told} :< Survey,
    member(p(when(up_to_now), Terms), Told),
    maplist(arg(1), Terms, Sorts).

%!  tense_postulate(+Survey, +Frame, -Postulate) is nondet.

tense_postulate(Survey, Frame, Postulate) :-
    time_constant(now, Now),
    (   today(Survey, Frame, Now, Postulate)
    ;   once(today(Survey, Frame, Now, _)),
        tense(Survey, Now, Formula),
        Postulate = 'tense places an event before or after the present'-Formula
    ;   up_to_now(Survey, Sorts),
        schema(Sorts, Bearer, imp(p(when(up_to_now), Bearer), Condition), Formula),
        interval(Bearer, Start, End),
        placed(until, point(Now), Start, End, Condition),
        Postulate = 'the perfect reaches the present'-Formula
    ).

today(Survey, Frame, Now, Postulate) :-
    survey{todays: Todays} :< Survey,
    (   member(Today, Todays),
        located_date(Frame, Today, Bounds, Ground),
        date_constant(Today, Term),
        Known = p(when(today), [Term])
    ;   frame{lines: Lines} :< Frame,
        member(relative(Unit)-_, Lines),
        (   Unit == day -> Today = from_today(0) ; Today = relative(Unit, 0) ),
        located_date(Frame, Today, Bounds, Ground),
        Known = true
    ),
    (   inside(Bounds, Now, Now, Inside),
        (   Ground == strict -> Source = 'the present is within today' ; Source = Ground ),
        Postulate = Source-imp(Known, Inside)
    ;   counted_place(Survey, Frame, Today, Place),
        Postulate = assumed(counted_alike, [])-imp(Known, eq(Now, Place))
    ).

% The present tense also tells of habits and timetables, so it places nothing by itself.
tense(Survey, Now, Formula) :-
    survey{told: Told, asked: Asked} :< Survey,
    tense_relation(Tense, Relation),
    (   Tense \== present,
        \+ tells_of_plans(Told), \+ tells_of_plans(Asked),
        ( member(p(tense(Tense), [Term]), Told) ; member(p(tense(Tense), [Term]), Asked) ),
        Body = imp(Atom, Condition), Atom = p(tense(Tense), Bearer)
    ;   member(Symbol-Atoms, [tense(Tense)-Asked, when(now)-Told]),
        ( Symbol == when(now) -> Tense == present ; true ),
        member(p(Symbol, [Term]), Atoms),
        Body = imp(Condition, p(Symbol, Bearer))
    ),
    arg(1, Term, Sort),
    schema([Sort], Bearer, Body, Formula),
    interval(Bearer, Start, End),
    placed(Relation, point(Now), Start, End, Condition).

% "Was leaving on Friday" and "was due on Friday" may be said on Thursday.
tells_of_plans(Told) :-
    member(p(Symbol, _), Told),
    (   Symbol == aspect(ongoing)
    ;   memberchk(Symbol, [verb(Word), adj(Word)]), entry(scheduling_word(Word))
    ),
    !.
