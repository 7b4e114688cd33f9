:- module(reported_amounts,
          [ claimed_amount/4,           % +Says, +Counts, +Referents, -Claimed
            reported_amount/2,          % +Reports, -Reported
            corresponds/4,              % +Claimed, +Reported, +Except, -Match
            same_kind/4,                % +Claim, +Thing, +Report, +Other
            place/3,                    % +Account, +Thing, -Place
            fits_claim/2,               % +Claimed, -Conditions
            same_amount/5               % +Claimed, +Reported, +Match, -Words, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module('../../logic/formula', [free_variables/2]).
:- use_module(accounts).
:- use_module(figure_guards).
:- use_module(same_events).
:- use_module('../trees').

/** <module> Two figures for one amount

A figure is `figure(Account, Thing, Dimension, Term, Comparisons)`: the text bounds
Term, which is the amount of Thing or the count of such things. Its place is
`place(Event, Slot, Bearer)`. In "paid a fee of $5" the fee is the bearer, and in
"paid $5" there is `none`; so there is no event in "the fee was $5".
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

is_event(Term) :- arg(1, Term, event).

%!  place(+Account, +Thing, -Place) is nondet.

place(Account, Thing, Place) :-
    link(Account, Head, Slot, Thing),
    \+ memberchk(Slot, [member, same]),
    (   \+ is_event(Head)
    ->  \+ ( link(Account, Event, role(_), Thing), gives_value(Account, Event) ),
        (   Slot == prep(of)
        ->  bearer_place(Account, Head, none, Place)
        ;   link(Account, Event, role(_), Head)
        ->  Place = place(Event, Slot, none)
        ;   Slot = governed(_, _)
        ->  Place = place(none, Slot, Head)
        )
    ;   gives_value(Account, Head), Slot = role(_),
        link(Account, Head, role(_), Bearer), Bearer \== Thing
    ->  bearer_place(Account, Bearer, Head, Place)
    ;   Place = place(Head, Slot, none)
    ).
place(Account, Thing, place(none, none, none)) :-
    \+ ( link(Account, _, Slot, Thing), Slot \== same ).

gives_value(Account, Event) :-
    verb_of(Account, Event, Verb),
    entry(value_verb(Verb, none)),
    !.

bearer_place(Account, Bearer, Stating, place(Event, Slot, Bearer)) :-
    (   Stating \== none
    ->  Event-Slot = Stating-value
    ;   link(Account, Event, Found, Bearer), is_event(Event)
    *-> (   verb_of(Account, Event, Verb), entry(stating_verb(Verb))
        ->  Slot = value
        ;   Slot = Found
        )
    ;   Event-Slot = none-value
    ).

%!  corresponds(+Claimed, +Reported, +Except, -Match) is semidet.
%
%   The two figures have the same place in what seems one event. Match is
%   `match(Place, Other, Pairs)`: their places, and their participants in pairs.
%   Except has `kind` if their own nouns may differ, and roles that may.

corresponds(figure(Claim, Thing, Dimension, _, _), figure(Report, Other, Dimension, _, _), Except,
            match(Place, Theirs, Pairs)) :-
    nothing_new(Claim, Report, Except),
    (   memberchk(kind, Except) -> true ; same_kind(Claim, Thing, Report, Other) ),
    place(Claim, Thing, Place),
    Place = place(Event, Slot, Bearer),
    place(Report, Other, Theirs),
    Theirs = place(TheirEvent, Slot, TheirBearer),
    (   Bearer == none
    ->  TheirBearer-Borne = none-[]
    ;   TheirBearer \== none,
        same_thing(Claim, Bearer, Report, TheirBearer),
        Borne = [Bearer-TheirBearer]
    ),
    same_event(Claim, Place, Report, Theirs, Except, Own),
    append(Borne, Own, Pairs),
    exclude(==(none), [Event, Thing, Bearer], Terms),
    exclude(==(none), [TheirEvent, Other, TheirBearer], Others),
    Terms = [First|_], Others = [Second|_],
    same_standing(Claim, First, Report, Second),
    same_sharing(Claim, Event, Report, TheirEvent),
    same_circumstances(Claim, Terms, Report, Others),
    !.

% What each member did is not what they did in all.
same_sharing(Claim, Event, Report, Other) :-
    (   said_of(Claim, Event, in_total)
    ->  \+ said_of(Report, Other, apiece)
    ;   \+ said_of(Report, Other, in_total)
    ).

%!  same_kind(+Claim, +Thing, +Report, +Other) is semidet.

same_kind(Claim, Thing, Report, Other) :-
    own_words(Claim, Thing, Words),
    words_around(Report, Other, Known),
    own_words(Report, Other, Theirs),
    forall(member(Word, Words),
           (   said_of(Claim, Thing, noun(Word))
           ->  ( memberchk(Word, Theirs) ; member(Narrow, Theirs), entry(kind_of(Narrow, Word)) )
           ;   memberchk(Word, Known)
           )).

same_event(Claim, place(Event, Slot, Bearer), Report, place(Other, _, Theirs), Except, Pairs) :-
    (   ( Slot == none ; Event == none, Slot \== value )
    ->  Pairs = []
    ;   Slot == value
    ->  same_owner(Claim, Event, Bearer, Report, Other, Theirs, Pairs)
    ;   once(( verb_of(Claim, Event, Verb), verb_of(Report, Other, Same), same_verb(Verb, Same) )),
        same_participants(Claim, Event, Report, Other, [Slot|Except], Pairs)
    ).

% In "Acme had sales of $5m" the subject tells whose sales they are.
same_owner(Claim, Event, Bearer, Report, Other, Theirs, Pairs) :-
    (   Event \== none, \+ gives_value(Claim, Event), link(Claim, Event, role(arg0), Owner),
        Owner \== Bearer
    ->  once(( ( link(Report, Other, role(arg0), Their) ; link(Report, Theirs, prep(_), Their) ),
               same_thing(Claim, Owner, Report, Their) )),
        Pairs = [Owner-Their]
    ;   Pairs = []
    ).

% What the hypothesis adds could single out another event.
nothing_new(Claim, Report, Except) :-
    (   Except = [_|_]
    ->  true
    ;   all_words(Claim, Words),
        all_words(Report, Known),
        ord_subtract(Words, Known, New),
        forall(member(Word, New), harmless(Known, Word))
    ).

harmless(Known, Word) :-
    atom(Word),
    (   entry(stating_verb(Word))
    ;   member(Other, Known), atom(Other), ( same_verb(Word, Other) ; entry(kind_of(Other, Word)) )
    ),
    !.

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
    map_tree(replaced_term(Their, Term), Kept, Concluded),
    fits_claim(Claimed, Fits),
    reported_so(Report, Other, Bounds, Happened),
    append(Happened, Bounds, Given),
    with_pairs(Report, Pairs, Given-Concluded, Known-Conclusion),
    append(Known, Fits, Conditions),
    closed_rule(Conditions, and(Conclusion), Formula),
    topic(Claim, [Bearer, Thing, Event], Word).

upper_bound(Term, Comparison) :- arg(1, Comparison, Term).

replaced_term(Old, New, Old, New).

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
