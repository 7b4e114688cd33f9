:- module(counts,
          [ name_counts/2,              % +Occurrences, -Units
            count_axioms/5              % +Units, +Formulas, +Names, +HasEquality, -Axioms
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../../logic/formula', [free_variables/2]).
:- use_module('../boxes').
:- use_module(name_lists).
:- use_module('../trees').

/** <module> Counts as units, and the axioms that relate them

Each distinct counted set becomes an integer function of its free variables.
The axioms hold of the sizes of sets, so they are sound; monotonicity,
conservativity and the order of numerals follow from them.

A unit is `unit(Number, Sources, Parameters, Member, Formula)`, where the
variables are Prolog variables and Sources are the texts in which it occurs.
*/

% With more units than this, only the hypothesis's are related to the others.
most_units_all_related(8).

% With more names than this, they are counted list by list, and not in every combination.
most_names_tallied(5).

%!  name_counts(+Occurrences, -Units) is det.
%
%   Bind the Term of each `Source-count(Variable, Formula, Term)`. Inner counts
%   come before those that hold them.

name_counts(Occurrences, Units) :-
    partition(general, Occurrences, General, Others),
    append(General, Others, Ordered),
    foldl(name_count, Ordered, [], Latest),
    reverse(Latest, Units).

% It holds no other count, and depends on something.
general(_-count(X, Formula, _)) :-
    ground(Formula),
    free_variables(ex(X, Formula), [_|_]).

% What Ann sold is a case of what each one sold.
name_count(Source-count(X, Formula, f(integer, count(Number), Arguments)), Units0, Units) :-
    free_variables(ex(X, Formula), []),
    variables_in(X-Formula, Variables),
    generalised(Variables, X-Formula, Pairs, Case),
    maplist(keep_sort, Pairs),
    select(unit(Number, Sources, Ps, M, F), Units0,
           unit(Number, [Source|Sources], Ps, M, F), Units),
    Ps = [_|_],
    filled_in(Ps, M-F, Case, Arguments),
    !.
name_count(Source-count(X, Formula, f(integer, count(Number), Free)), Units0, Units) :-
    free_variables(ex(X, Formula), Unordered),
    variables_in(X-Formula, Variables),
    include(member_of(Unordered), Variables, Free),
    generalised(Variables, shape(Free, X, Formula), Pairs, shape(Parameters, Member, Pattern)),
    maplist(keep_sort, Pairs),
    (   select(unit(Number, Sources, Ps, M, F), Units0,
               unit(Number, [Source|Sources], Ps, M, F), Units),
        shape(Ps, M, F) =@= shape(Parameters, Member, Pattern)
    ->  true
    ;   length(Units0, Before),
        Number is Before + 1,
        Units = [unit(Number, [Source], Parameters, Member, Pattern)|Units0]
    ).

% Case is Pattern with constants, the Arguments, for its Parameters.
filled_in(Parameters, Pattern, Case, Arguments) :-
    same_length(Parameters, Arguments),
    mapsubterms(hole(Parameters, Arguments), Pattern, Open),
    copy_term(Arguments-Open, Found-Copy),
    copy_term(Case, Other),
    Copy = Other,
    ground(Found),
    Arguments = Found,
    Open =@= Case.

hole([Parameter|Parameters], [Argument|Arguments], Term, Hole) :-
    (   Term == Parameter -> Hole = Argument ; hole(Parameters, Arguments, Term, Hole) ).

member_of(List, Element) :- memberchk(Element, List).

keep_sort(v(Sort, _)-v(Sort, _)).

%!  count_axioms(+Units, +Formulas, +Names, +HasEquality, -Axioms) is det.
%
%   Names are constants of Formulas that are known to differ.
%   Axioms pairs descriptions with formulas.

count_axioms(Units, Formulas, Names, HasEquality, Axioms) :-
    length(Names, Count),
    most_names_tallied(Most),
    (   Units \== [], Count > Most
    ->  name_lists(Formulas, Names, Lists),
        Named = lists(Lists)
    ;   Named = names(Names)
    ),
    findall(Description-Axiom,
            ( axiom(Units, Named, HasEquality, Description, Axiom),
              term_variables(Axiom, Ids),
              foldl(number_variable, Ids, 1, _) ),
            Axioms).

number_variable(counted(Number), Number, Next) :-
    Next is Number + 1.

axiom(Units, _, _, 'a set has a size of one or more just when it has a member', Axiom) :-
    member(Unit, Units),
    instance(Unit, Parameters, Count, X, Formula),
    quantify(all, Parameters, and([leq(0, Count), iff(leq(1, Count), ex(X, Formula))]), Axiom).
axiom(Units, _, _, 'a subset is no larger than its set', Axiom) :-
    select(Small, Units, Others),
    member(Large, Others),
    related(Units, Small, Large),
    instance(Small, SmallParameters, SmallCount, X, InSmall),
    instance(Large, LargeParameters, LargeCount, X, InLarge),
    append(SmallParameters, LargeParameters, Parameters),
    quantify(all, Parameters,
             imp(all(X, imp(InSmall, InLarge)), leq(SmallCount, LargeCount)), Axiom).
axiom(Units, Named, HasEquality, 'a count takes in whatever fits its description', Axiom) :-
    ( Named = names([_, _|_]) ; Named = lists([_|_]) ),
    member(Unit, Units),
    X = v(entity, _),
    instance(Unit, Parameters, _, X, Formula),
    tally(Unit, Parameters, X, ite(Counted, _, _)),
    (   Named = names(_), HasEquality == true
    ->  Body = iff(Formula, Counted)
    ;   Body = imp(Formula, Counted)
    ),
    quantify(all, [X|Parameters], Body, Axiom).
axiom(Units, names(Names), _, 'different names count as different members', Axiom) :-
    Names = [_, _|_],
    member(Unit, Units),
    instance(Unit, Parameters, Count, v(entity, _), _),
    maplist(tally(Unit, Parameters), Names, Tallies),
    quantify(all, Parameters, leq(sum(Tallies), Count), Axiom).
axiom(Units, lists(Lists), _, 'different names count as different members', Axiom) :-
    member(Unit, Units),
    member(Names, Lists),
    instance(Unit, Parameters, Count, v(entity, _), _),
    maplist(tally(Unit, Parameters), Names, Tallies),
    maplist(arg(1), Tallies, Members),
    length(Names, Size),
    quantify(all, Parameters, imp(and(Members), leq(Size, Count)), Axiom).
axiom(Units, lists(Lists), true, 'a set of named members is no larger than their number', Axiom) :-
    member(Unit, Units),
    member(Names, Lists),
    X = v(entity, _),
    instance(Unit, Parameters, Count, X, Formula),
    maplist(equal_to(X), Names, Cases),
    length(Names, Size),
    quantify(all, Parameters, imp(all(X, imp(Formula, or(Cases))), leq(Count, Size)), Axiom).
axiom(Units, names(Names), true,
      'a set of named members is no larger than their number', Axiom) :-
    Names = [_, _|_],
    member(Unit, Units),
    X = v(entity, _),
    instance(Unit, Parameters, Count, X, Formula),
    maplist(tally(Unit, Parameters), Names, Tallies),
    maplist(equal_to(X), Names, Cases),
    quantify(all, Parameters,
             imp(all(X, imp(Formula, or(Cases))), leq(Count, sum(Tallies))), Axiom).
axiom(Units, _, true,
      'a set has a size of two or more just when two of its members differ', Axiom) :-
    member(Unit, Units),
    instance(Unit, Parameters, Count, X, First),
    instance(Unit, Parameters, _, Y, Second),
    quantify(all, Parameters,
             iff(leq(2, Count), ex(X, ex(Y, and([not(eq(X, Y)), First, Second])))), Axiom).

instance(unit(Number, _, Ps, M, F), Parameters,
         f(integer, count(Number), Parameters), Member, Formula) :-
    copy_term(shape(Ps, M, F), shape(Parameters, Member, Formula)).

related(Units, unit(_, Sources, _, _, _), unit(_, Others, _, _, _)) :-
    length(Units, Count),
    most_units_all_related(Most),
    (   Count =< Most -> true ; memberchk(0, Sources) -> true ; memberchk(0, Others) ).

tally(unit(Number, _, _, _, _), Parameters, Name, ite(p(counted(Number), Terms), 1, 0)) :-
    append(Parameters, [Name], Terms).

equal_to(X, Name, eq(X, Name)).
