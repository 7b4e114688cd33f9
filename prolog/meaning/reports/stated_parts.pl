:- module(stated_parts,
          [ sum_postulate/5,            % +Says, +Counts, +Claimed, +Reported, -Postulate
            part_fits/5                 % +Says, +Counts, +Claimed, +Reported, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(figure_matches).
:- use_module(reported_amounts).
:- use_module(same_events).
:- use_module(stocks).
:- use_module('../trees').

/** <module> A total, from the parts that the premises state

"Planted 400 oaks and 250 birches" are parts of "planted trees", and "Ann scored 8"
and "Bill scored 5" of "Ann and Bill scored". The parts are assumed not to overlap.
Figures are as in library(reported_amounts).
*/

most_parts(12).

%!  sum_postulate(+Says, +Counts, +Claimed, +Reported:list, -Postulate) is nondet.

sum_postulate(Says, Counts, Claimed, Reported, Postulate) :-
    Claimed = figure(Claim, Thing, Dimension, Term, Comparisons),
    \+ entry(intensive(Dimension)),
    atom(Dimension),
    include(may_be_part(Dimension), Reported, Stated),
    Stated = [_, _|_],
    exclude(restates(Stated), Reported, Different),
    signed_parts(Claimed, Different, How, Signed),
    Signed = [_, _|_],
    most_parts(Most), length(Signed, Count), Count =< Most,
    pairs_keys_values(Signed, Signs, Parts),
    maplist(part_value, Parts, Values, Bounds),
    foldl(add_part, Signs, Values, 0, Sum),
    Sum > 0,
    \+ ( How \== stock, exact_value(Comparisons, Value), memberchk(Value, Values) ),
    append(Bounds, Given),
    (   (   How == kinds -> maplist(part_fits(Says, Counts, Claimed), Parts, Fit) ; Fit = [] ),
        (   How \== kinds, Term = f(integer, _, _)
        ->  count_of_all(Says, Claimed, Parts, Sum, Total)
        ;   total_exists(Says, Claimed, Sum, Total)
        ),
        append(Given, Fit, Conditions),
        closed_rule(Conditions, Total, Formula),
        (   How == stock -> Name = all_parts ; Name = separate_parts ),
        Postulate = assumed(Name, [])-Formula
    ;   forall(member(figure(Report, Other, _, _, _), Parts),
               forall(said_of(Report, Other, noun(Noun)), named_kind(Claim, Thing, Noun))),
        fits_claim(Claimed, Fits),
        append(Given, Fits, Conditions),
        (   Term = f(integer, _, _) -> Possible = [Sum]
        ;   How == stock -> Values = [Start|_], Possible = [Sum, Start]
        ;   Possible = [Sum|Values]
        ),
        findall(and([leq(Size, Term), leq(Term, Size)]), member(Size, Possible), Cases),
        closed_rule(Conditions, or(Cases), Formula),
        Postulate = assumed(all_parts, [])-Formula
    ).

may_be_part(Dimension, Figure) :-
    arg(3, Figure, Dimension),
    part_value(Figure, _, _).

% A premise may convey one of its figures again, in other words.
restates(Stated, figure(_, v(_, _), Dimension, _, Bounds)) :-
    exact_value(Bounds, Value),
    member(Figure, Stated),
    arg(3, Figure, Dimension),
    part_value(Figure, Value, _),
    !.

signed_parts(Claimed, Reported, How, Signed) :-
    (   stock_parts(Claimed, Reported, Signed)
    ->  How = stock
    ;   parts(Claimed, Reported, How, Found),
        findall(1-Part, member(Part-_, Found), Signed)
    ).

add_part(Sign, Value, Sum0, Sum) :-
    Sum is Sum0 + Sign * Value.

named_kind(Claim, Thing, Noun) :-
    (   said_of(Claim, Thing, noun(Noun)) -> true
    ;   has_trait(Claim, Thing, total=stated) -> true
    ;   entry(unit(Noun, _, _))
    ).

part_value(figure(_, f(_, _, []), _, _, Bounds), Value, Bounds) :-
    exact_value(Bounds, Value).

parts(Claimed, Reported, members, Parts) :-
    Claimed = figure(Claim, Thing, _, _, _),
    link(Claim, Event, _, Thing),
    ( link(Claim, Event, Slot, Group) ; link(Claim, Thing, Slot, Group) ),
    findall(Member, link(Claim, Member, member, Group), Members),
    Members = [_, _|_],
    !,
    \+ ( verb_of(Claim, Event, Verb), entry(sharing_verb(Verb)), Slot = role(_),
         said_of(Claim, Thing, noun(Noun)), \+ entry(unit(Noun, _, _)) ),
    maplist(part_of_member(Claimed, Reported, Slot), Members, Parts).
% "The two teams" are the two of whom the premises give such a figure.
parts(Claimed, Reported, members, Parts) :-
    Claimed = figure(Claim, Thing, _, _, _),
    has_trait(Claim, Thing, total=stated),
    link(Claim, Event, role(_), Thing),
    link(Claim, Event, role(arg0), Group),
    Group = v(_, _),
    particular(Claim, Group),
    Claim = account(_, _, Formulas),
    once(figure_in(and(Formulas), Group, number, Term)),
    comparisons_of(and(Formulas), Term, Comparisons),
    exact_value(Comparisons, Size),
    !,
    findall(Doer-(Part-Match),
            (   member(Part, Reported),
                corresponds(Claimed, Part, [role(arg0)], Match),
                Match = match(_, place(Its, _, _), _),
                arg(1, Part, Report),
                link(Report, Its, role(arg0), Doer),
                ( Doer = f(_, name(_), []) -> true ; same_kind(Claim, Group, Report, Doer) )
            ),
            Pairs),
    length(Pairs, Size),
    sort(1, @<, Pairs, Apart),
    pairs_values(Apart, Parts),
    length(Parts, Size).
% "Were picked in all" and "they have" sum over whoever the premises tell of.
parts(Claimed, Reported, members, Parts) :-
    Claimed = figure(Claim, Thing, _, _, _),
    has_trait(Claim, Thing, total=stated),
    link(Claim, Event, role(arg1), Thing),
    link(Claim, Event, role(arg0), Doers),
    Doers = v(_, _),
    own_words(Claim, Doers, []),
    \+ has_trait(Claim, Doers, number=singular),
    once(( verb_of(Claim, Event, Verb), ( entry(tallying_verb(Verb)) ; entry(stock_verb(Verb,
                                                                                        _)) ) )),
    findall(Doer-(Part-Match),
            (   member(Part, Reported),
                corresponds(Claimed, Part, [role(arg0)], Match),
                Match = match(_, place(Its, _, _), _),
                arg(1, Part, Report),
                once(link(Report, Its, role(arg0), Doer))
            ),
            Pairs),
    forall(member(Doer-_, Pairs), Doer = f(_, name(_), [])),
    sort(1, @<, Pairs, Apart),
    Apart = [_, _|_],
    same_length(Pairs, Apart),
    !,
    pairs_values(Apart, Parts).
parts(Claimed, Reported, kinds, Parts) :-
    findall(Part-Match,
            ( member(Part, Reported),
              corresponds(Claimed, Part, [kind], Match),
              additive(Part, Match) ),
            Parts),
    \+ one_kind_asked(Claimed, Parts),
    \+ ( select(One, Parts, Others), member(Another, Others), may_include(One, Another) ).

% Of "two cooks and three pilots", the pilots are no total.
one_kind_asked(figure(Claim, Thing, _, _, _), Parts) :-
    setof(Noun, said_of(Claim, Thing, noun(Noun)), [Noun]),
    select(figure(Report, One, _, _, _)-_, Parts, Others),
    said_of(Report, One, noun(Noun)),
    member(figure(Second, Other, _, _, _)-_, Others),
    own_words(Second, Other, Words),
    Words \== [],
    \+ ( member(Word, Words), ( Word == Noun ; Word == other ; entry(kind_of(Word, Noun)) ) ),
    !.

part_of_member(Claimed, Reported, Role, Member, Part-Match) :-
    arg(1, Claimed, Claim),
    findall(Found-Place,
            ( member(Found, Reported),
              corresponds(Claimed, Found, [Role], Place),
              Place = match(_, place(Event, _, _), _),
              Found = figure(Report, Other, _, _, _),
              once(( member(Head, [Event, Other]), link(Report, Head, Role, Doer),
                     same_thing(Claim, Member, Report, Doer) )),
              ( Role = role(_) -> true ; accumulates(Report, Event, Doer) ) ),
            [Part-Match]).

additive(figure(Report, _, _, _, _), match(_, place(Event, role(_), none), _)) :-
    \+ ( verb_of(Report, Event, Verb),
         ( entry(value_verb(Verb, _)) ; entry(measure_verb(Verb, _)) ) ).

% Parts that exclude each other differ in the same respect: their nouns, their places, their dates.
may_include(figure(Report, Thing, _, _, _)-match(_, place(Event, _, _), _),
            figure(Second, Other, _, _, _)-match(_, place(Its, _, _), _)) :-
    (   has_trait(Second, Other, extent=part)
    ->  true
    ;   \+ ( said_of(Report, Thing, noun(Noun)), \+ said_of(Second, Other, noun(Noun)),
             said_of(Second, Other, noun(Kind)), \+ said_of(Report, Thing, noun(Kind)),
             sister_kinds(Noun, Kind) ),
        \+ ( own_words(Report, Thing, Words), own_words(Second, Other, Others),
             said_of(Report, Thing, noun(Noun)), said_of(Second, Other, noun(Noun)),
             apart(Words, Others) ),
        \+ ( member(Head-Their, [Event-Its, Thing-Other, Event-Other, Thing-Its]),
             link(Report, Head, Slot, Filler), Filler \== Thing,
             \+ memberchk(Slot, [role(arg0), role(arg1)]), link(Second, Their, Slot, Else),
             accumulates(Report, Event, Filler),
             words_below(Report, [Filler], Words), words_below(Second, [Else], Others),
             apart(Words, Others) ),
        \+ ( ( said_of(Second, Other, adj(Word)) ; said_of(Report, Thing, adj(Word)) ),
             entry(additional_word(Word)) )
    ).

sister_kinds(Noun, Other) :-
    \+ entry(kind_of(Noun, Other)),
    \+ entry(kind_of(Other, Noun)),
    ( by_sex_or_age(Noun) -> by_sex_or_age(Other) ; \+ by_sex_or_age(Other) ).

% Some of the engineers may be women.
by_sex_or_age(Noun) :-
    entry(sex_or_age(Noun)).

% What one does on two days adds up. What one has adds up only over places and purposes.
accumulates(Report, Event, Circumstance) :-
    (   \+ link(Report, Event, when(_), Circumstance),
        \+ ( said_of(Report, Circumstance, noun(Noun)), entry(noun_kind(Noun, time)) )
    ->  \+ ( verb_of(Report, Event, Verb), entry(holding_verb(Verb, anywhere)) )
    ;   said_of(Report, Event, tense(past)),
        \+ ( verb_of(Report, Event, Verb), entry(holding_verb(Verb, _)) )
    ).

apart(Words, Others) :-
    \+ ord_subset(Words, Others),
    \+ ord_subset(Others, Words).

%!  part_fits(+Says, +Counts, +Claimed, +Reported, -Formula) is semidet.
%
%   Formula says that the reported thing is as the claim describes its own, but for its figure.

part_fits(Says, Counts, figure(_, Thing, _, Term, _), figure(_, Part, _, _, _), Fits) :-
    (   memberchk(count(Thing, Formula, Term), Counts)
    ->  true
    ;   map_tree(unmeasured(Term), Says, Loose),
        without_binder(Loose, Thing, Formula)
    ),
    substituted(Thing, Part, Formula, Fits).

unmeasured(Term, Comparison, true) :-
    ( Comparison = leq(Low, High) ; Comparison = less(Low, High) ),
    ( Low == Term ; High == Term ),
    !.

without_binder(ex(Variable, Body), Thing, Formula) :-
    (   Variable == Thing
    ->  Formula = Body
    ;   Formula = ex(Variable, Rest),
        without_binder(Body, Thing, Rest)
    ).

total_exists(Says, figure(Claim, Thing, _, Term, _), Sum, Total) :-
    (   Term = f(integer, _, _)
    ->  Total = leq(Sum, Term)
    ;   asserted(Says, Thing, Asserted),
        map_tree(remeasured(Term, Sum), Asserted, Total),
        \+ ( figure_in(Total, Other, _, _), Other \== Thing, \+ particular(Claim, Other) )
    ).

% The hypothesis with Sum for its count, if that is all that it says.
count_of_all(Says, figure(Claim, _, _, Term, _), Parts, Sum, Total) :-
    all_words(Claim, Words),
    forall(member(Word, Words),
           (   member(figure(Report, _, _, _, _), Parts), all_words(Report, Known),
               memberchk(Word, Known)
           ;   entry(remainder_word(Word))
           )),
    map_tree(case_with(Term), Says, Case),
    \+ sub_term(not(_), Case),
    \+ figure_in(Case, _, _, _),
    forall(( sub_term(Count, Case), Count = f(integer, count(_), _) ), Count == Term),
    map_tree(remeasured(Term, Sum), Case, Total).

case_with(Term, or(Cases), Case) :-
    member(Case, Cases),
    once(sub_term(Term, Case)),
    !.

% The part of the hypothesis that says that Thing exists. Of a disjunction, that is one case.
asserted(ex(Variable, Body), Thing, ex(Variable, Asserted)) :-
    (   Variable == Thing -> Asserted = Body ; asserted(Body, Thing, Asserted) ).
asserted(or(Cases), Thing, Asserted) :-
    member(Case, Cases),
    asserted(Case, Thing, Asserted).
asserted(and(Parts), Thing, Asserted) :-
    member(Part, Parts),
    asserted(Part, Thing, Asserted).

remeasured(Term, Sum, Comparison, and([leq(Sum, Term), leq(Term, Sum)])) :-
    unmeasured(Term, Comparison, _).
