:- module(generation_numbers, [numbers_draft/3, numbers_form/1]).

/** <module> Counts, sums, differences, shares and units

A bound is about(Relation, Number). A tally is tally(Who, Verb, Noun): how many such things.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  numbers_form(?Form) is nondet.

numbers_form(Form) :-
    member(Form, [bound, sum, difference, proportion, unit]).

%!  numbers_draft(+Form, +Recipe, -Draft:dict) is semidet.

numbers_draft(bound, Recipe, Draft) :-
    tallies(Recipe, One, Other),
    random_between(4, 60, Number),
    drawn_bound(Number, 0, Bound),
    drawn_bound(Number, 6, Aside),
    drawn_bound(Number, 5, Asked),
    random_permutation([counted(One, Bound), counted(Other, Aside)], Premises),
    exact_gaps(One, Number, Gaps),
    counting([One, Other], Premises, counted(One, Asked), Gaps, Draft).
numbers_draft(sum, Recipe, Draft) :-
    tallies(Recipe, One, Other),
    random_between(3, 25, First),
    random_between(3, 25, Second),
    stated_bound(Second, Bound),
    Sum is First + Second,
    drawn_bound(Sum, 3, Asked),
    random_permutation([counted(One, about(exactly, First)), counted(Other, Bound)], Premises),
    exact_gaps(Other, Second, Gaps),
    counting([One, Other], Premises, in_all(One, Other, Asked), Gaps, Draft).
numbers_draft(difference, Recipe, Draft) :-
    tallies(Recipe, One, Other),
    random_between(12, 40, Base),
    random_between(2, 9, Margin),
    random_member(Way-Sign, [more-1, fewer-(-1)]),
    stated_bound(Base, Bound),
    Result is Base + Sign * Margin,
    drawn_bound(Result, 3, Asked),
    random_permutation([outnumbers(One, Margin, Way, Other), counted(Other, Bound)], Premises),
    exact_gaps(Other, Base, Gaps),
    counting([One, Other], Premises, counted(One, Asked), Gaps, Draft).
numbers_draft(proportion, Recipe, Draft) :-
    drawn_words(Recipe, crowds, [Noun]),
    drawn_words(Recipe, deeds, [Deed]),
    random_member(Whole, [20, 30, 40, 50, 60, 80, 120, 200]),
    random_between(2, 8, Tenths),
    Near is Whole * Tenths // 10,
    number_near(Near, 1, Part),
    stated_bound(Part, Bound),
    random_member(Relation, [more_than, fewer_than, at_least, at_most]),
    random_member(Share, [ fraction(1, 2), fraction(1, 2), fraction(1, 3), fraction(2, 3),
                           fraction(1, 4), fraction(3, 4), percent(30), percent(40), percent(60) ]),
    Group = group(Noun, Deed),
    findall(part_of(Group, about(exactly, Number), Whole),
            ( member(Step, [0, 1, -1]), Number is Part + Step ),
            Gaps),
    Draft = _{ premises: [part_of(Group, Bound, Whole)], gaps: Gaps,
               hypothesis: share_of(Group, Relation, Share),
               background: [count(Group) >= 0, count(Group) =< count(Noun)] }.
numbers_draft(unit, _, Draft) :-
    drawn_entry(unit_pair(Dimension, Large, Small, Ratio)),
    drawn_entry(measured_things(Dimension, Things)),
    drawn_members(Things, [Thing, Other]),
    random_between(2, 9, Number),
    random_between(2, 9, Aside),
    random_between(-3, 3, Halves),
    Converted is Number * Ratio + Halves * Ratio // 2,
    Converted > 1,
    random_member(Stated, [exactly, exactly, more_than, fewer_than]),
    random_member(Asked, [more_than, fewer_than, at_least, at_most]),
    random_permutation([amount(Number, Large, Ratio), amount(Converted, Small, 1)],
                       [Given, Sought]),
    random_permutation([ measures(Thing, Dimension, Stated, Given),
                         measures(Other, Dimension, exactly, amount(Aside, Large, Ratio)) ],
                       Premises),
    findall(measures(Thing, Dimension, exactly, amount(Size, Large, Ratio)),
            ( member(Step, [0, 1, -1, 2]), Size is Number + Step, Size > 1 ),
            Gaps),
    Hypothesis = measures(Thing, Dimension, Asked, Sought),
    Draft = _{premises: Premises, hypothesis: Hypothesis, gaps: Gaps}.

tallies(Recipe, tally(One, Verb, Noun), tally(Other, Verb, Noun)) :-
    drawn_people(Recipe, [One, Other]),
    drawn_entry(counted_things(Verb, Nouns)),
    random_member(Noun, Nouns).

counting(Tallies, Premises, Hypothesis, Gaps,
         _{premises: Premises, hypothesis: Hypothesis, gaps: Gaps, background: Background}) :-
    findall(count(Tally) >= 0, member(Tally, Tallies), Background).

exact_gaps(Tally, Near, Gaps) :-
    findall(counted(Tally, about(exactly, Number)),
            ( member(Step, [0, 1, -1]), Number is Near + Step ),
            Gaps).

stated_bound(Number, about(Relation, Number)) :-
    random_member(Relation, [exactly, exactly, bare, at_least, at_most, more_than, fewer_than]).

drawn_bound(Number, Spread, about(Relation, Near)) :-
    number_near(Number, Spread, Near),
    random_member(Relation, [ exactly, bare, at_least, at_least, at_most, at_most, more_than,
                              more_than, fewer_than, fewer_than ]).
