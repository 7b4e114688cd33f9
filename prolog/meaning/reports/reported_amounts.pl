:- module(reported_amounts,
          [ claimed_amount/4,           % +Says, +Counts, +Referents, -Claimed
            reported_amount/2,          % +Reports, -Reported
            fits_claim/2,               % +Claimed, -Conditions
            same_amount/5               % +Claimed, +Reported, +Match, -Words, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../../lexicon/lexicon').
:- use_module('../../logic/formula', [free_variables/2]).
:- use_module('../measures', [widest_slack/1]).
:- use_module(accounts).
:- use_module(figure_guards).
:- use_module(same_events).
:- use_module('../trees').

/** <module> Two figures for one amount

A figure is `figure(Account, Thing, Dimension, Term, Comparisons)`: the text bounds
Term, which is the amount of Thing or the count of such things.
*/

%!  claimed_amount(+Says, +Counts, +Referents, -Claimed) is nondet.
%
%   Counts has `count(Variable, Formula, Term)` for the counts of the hypothesis.

claimed_amount(Says, _, Referents, figure(Claim, Thing, Dimension, Term, Comparisons)) :-
    setof(X-D-T, figure_in(Says, X, D, T), Figures),
    account([Says], Referents, Claim),
    member(Thing-Dimension-Term, Figures),
    comparisons_of(Says, Term, Comparisons).
claimed_amount(Says, Counts, Referents, figure(Claim, Thing, number, Term, Comparisons)) :-
    member(count(Thing, Formula, Term), Counts),
    comparisons_of(Says, Term, Comparisons),
    once(sub_term(Term, Says)),
    \+ ( sub_term(times(Share, Term), Says), Share < 1 ),
    account([Says, Formula], Referents, Claim).

%!  reported_amount(+Reports, -Reported) is nondet.
%
%   Reports pairs each premise with its account.

reported_amount(Reports, figure(Report, Thing, Dimension, Term, Comparisons)) :-
    member(Premise-Report, Reports),
    setof(X-D-T, figure_in(Premise, X, D, T), Figures),
    member(Thing-Dimension-Term, Figures),
    comparisons_of(Premise, Term, Comparisons).

%!  same_amount(+Claimed, +Reported, +Match, -Words, -Formula) is semidet.
%
%   Formula says that whatever fits the claim's description has the reported amount.
%   If the report's description is the narrower, that is only a lower bound; a cap is
%   only an upper one.

same_amount(Claimed, Reported, Match, [Word], Formula) :-
    Claimed = figure(Claim, Thing, _, Term, _),
    Reported = figure(Report, Other, _, Their, Bounds),
    Match = match(place(Event, _, Bearer), place(TheirEvent, _, _), Pairs),
    one_occasion_of(Claimed, Reported, Match),
    (   said_of(Report, Other, cap), \+ said_of(Claim, Thing, cap)
    ->  include(upper_bound(Their), Bounds, Kept)
    ;   has_trait(Claim, Thing, takes=together), has_trait(Claim, Thing, function=subject)
    ->  \+ narrower(Claimed, Reported, Match),     % some of the group may have done as much
        include(upper_bound(Their), Bounds, Kept)
    ;   \+ said_of(Report, Other, cap), narrower(Claimed, Reported, Match)
    ->  exclude(upper_bound(Their), Bounds, Kept)
    ;   Kept = Bounds
    ),
    Kept \== [],
    (   said_of(Report, Other, cap) -> true ; \+ possibility(Report, TheirEvent) ),
    map_tree(replaced_term(Their, Term), Kept, Bounded),
    (   Term = f(integer, _, _) -> map_tree(outer_count, Bounded,
                                            Concluded) ; Concluded = Bounded ),
    fits_claim(Claimed, Fits),
    reported_so(Report, Other, Bounds, Happened),
    append(Happened, Bounds, Given),
    with_pairs(Report, Pairs, Given-Concluded, Known-Conclusion),
    append(Known, Fits, Conditions),
    closed_rule(Conditions, and(Conclusion), Formula),
    topic(Claim, [Bearer, Thing, Event], Word).

upper_bound(Term, Comparison) :- arg(1, Comparison, Term).

replaced_term(Old, New, Old, New).

% A count is cheap only beside fixed numbers, so an approximation is taken at its widest.
outer_count(f(real, End, []), Count) :-
    widest_slack(Slack),
    (   End = low(Value, _) -> Count is ceiling(Value * (1 - Slack))
    ;   End = high(Value, _), Count is floor(Value * (1 + Slack))
    ).

possibility(Report, Event) :-
    embedders(Report, Event, Words),
    member(modal(Modal), Words),
    entry(possibility_modal(Modal)),
    !.

% What a premise says under a quantifier holds only of what meets its conditions.
reported_so(Report, Thing, Bounds, Conditions) :-
    (   Thing = v(_, _)
    ->  said_with(Report, Bounds, All),
        include(has_variable, All, Conditions)
    ;   Conditions = []
    ).

has_variable(Formula) :-
    free_variables(Formula, [_|_]).

%!  fits_claim(+Claimed, -Conditions) is semidet.
%
%   Conditions say that something fits the hypothesis, but for the claimed figure.

fits_claim(figure(Claim, _, _, Term, Comparisons), Fits) :-
    said_with(Claim, Comparisons, Around),
    (   Term = f(integer, count(_), _)
    ->  include(concerns(Term), Around, Described),
        Fits = [leq(1, Term)|Described]
    ;   Fits = Around
    ).

concerns(Count, p(Symbol, Terms)) :-
    Symbol \= mentioned(_),
    free_variables(p(count, [Count]), Parameters),
    free_variables(p(Symbol, Terms), [Variable]),
    memberchk(Variable, Parameters).

topic(Claim, Terms, Word) :-
    member(Term, Terms),
    (   said_of(Claim, Term, noun(Word))
    ;   verb_of(Claim, Term, Word), \+ entry(value_verb(Word, _))
    ),
    !.
topic(_, _, amount).
