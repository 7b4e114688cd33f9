:- module(time_atoms,
          [ time_symbol/1,              % ?Symbol
            length_symbol/5,            % ?Symbol, ?Kind, ?Bound, ?Count, ?Unit
            atoms_in/2,                 % +Tree, -Atoms
            time_survey/2,              % +Parts, -Survey
            only_told/2,                % +Survey, +Dating
            dating_atom/3,              % +Dating, ?Bearer, -Atom
            date_constant/2             % ?Date, ?Term
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(extents).

/** <module> The atoms of time in a problem

A survey is a dict:

  - `told` and `asked`: the atoms of the premises, in order, and of the hypothesis;
  - `datings` and `asked_datings`: each `dating(Sorts, Relation, Date)`, where Sorts are
    those of what is dated, after a context if it has one;
  - `lengths`: each `Symbol-Sorts`;
  - `todays`: the dates that the premises give to today;
  - `conditional`: whether a premise denies or supposes a time;
  - `degrees`: each `Scale-Sorts` on which times are compared.
*/

%!  time_symbol(?Symbol) is nondet.
%
%   Symbol says when or how long, and is no part of what an event is.

time_symbol(when(_)).
time_symbol(aspect(whole)).
time_symbol(boundary(_, _)).
time_symbol(gap(_)).
time_symbol(Symbol) :- length_symbol(Symbol, _, _, _, _).

%!  length_symbol(?Symbol, ?Kind, ?Bound, ?Count, ?Unit) is nondet.

length_symbol(lasts(B, N, U), lasts, B, N, U).
length_symbol(result_lasts(B, N, U), result_lasts, B, N, U).
length_symbol(delay(B, N, U), delay, B, N, U).
length_symbol(gap(B, N, U), gap, B, N, U).
length_symbol(aged(B, N, U), aged, B, N, U).
length_symbol(ago(B, N, U), ago, B, N, U).
length_symbol(later(B, N, U), later, B, N, U).
length_symbol(earlier(B, N, U), earlier, B, N, U).
length_symbol(before(B, N, U), before, B, N, U).
length_symbol(after(B, N, U), after, B, N, U).

%!  date_constant(?Date, ?Term) is semidet.

date_constant(Date, f(entity, constant(Date), [])).

%!  dating_atom(+Dating, ?Bearer, -Atom) is det.

dating_atom(dating(_, Relation, Date), Bearer, p(when(Relation), Terms)) :-
    date_constant(Date, Term),
    append(Bearer, [Term], Terms).

%!  only_told(+Survey, +Dating) is semidet.
%
%   Dating is asserted by the premises, and nothing asks, denies or supposes it.

only_told(Survey, Dating) :-
    survey{conditional: false, asked_datings: Asked} :< Survey,
    \+ memberchk(Dating, Asked).

%!  atoms_in(+Tree, -Atoms) is det.
%
%   Atoms are those of Tree, once each and in order, with `degree(Scale, Terms)` for each
%   degree.

atoms_in(Tree, Atoms) :-
    walk(Tree, All, []),
    list_to_set(All, Atoms).

walk(Tree, Found, Rest) :-
    (   ( atomic(Tree) ; Tree = v(_, _) ) -> Found = Rest
    ;   Tree = p(_, _) -> Found = [Tree|Rest]
    ;   Tree = f(real, degree(Scale), Terms) -> Found = [degree(Scale, Terms)|Rest]
    ;   Tree = [_|_] -> foldl(walk, Tree, Found, Rest)
    ;   compound_name_arguments(Tree, _, Parts), foldl(walk, Parts, Found, Rest)
    ).

%!  time_survey(+Parts, -Survey) is det.

time_survey(parts(Premises, Says, Commits, _), Survey) :-
    atoms_in(Premises, All),
    atoms_in([Says, Commits], Asked),
    without_idle_times(All, Asked, Told),
    append(Told, Asked, Atoms),
    datings(Atoms, Datings),
    datings(Asked, AskedDatings),
    findall(Symbol-Sorts,
            ( member(p(Symbol, Terms), Atoms), length_symbol(Symbol, _, _, _, _),
              sorts(Terms, Sorts) ),
            Lengths0),
    findall(Scale-Sorts,
            ( member(degree(Scale, Terms), Atoms), memberchk(Scale, [time, duration]),
              sorts(Terms, Sorts) ),
            Degrees0),
    maplist(sort, [Lengths0, Degrees0], [Lengths, Degrees]),
    findall(Today, ( member(p(when(today), [Term]), Told), date_constant(Today, Term) ), Todays),
    (   member(_-Premise, Premises), conditional(Premise) -> Conditional = true
    ;   Conditional = false
    ),
    Survey = survey{told: Told, asked: Asked, datings: Datings, asked_datings: AskedDatings,
                    lengths: Lengths, degrees: Degrees, todays: Todays, conditional: Conditional}.

% Of a long text's times, only those nearest to the hypothesis are defined. The others stay
% as atoms that match only themselves.
most_times(10).

without_idle_times(All, Asked, Told) :-
    include(is_time_of_something, All, Times),
    most_times(Most),
    (   length(Times, Count), Count > Most
    ->  findall(Key, ( member(Atom, Asked), key(Atom, Key) ), Found),
        sort(Found, Keys),
        findall(Bearer-Key,
                (   member(Atom, All), Atom = p(_, [Bearer|_]), key(Atom, Key),
                    ( memberchk(Key, Keys) ; Key = boundary(_, _) )
                ),
                Links),
        map_list_to_pairs(remoteness(Links), Times, Pairs),
        keysort(Pairs, Ranked),
        with_extremes_first(Ranked, Sorted),
        findall(Time, ( nth1(Rank, Sorted, Remoteness-Time), ( Rank > Most ; Remoteness =:= 0 ) ),
                Idle),
        sort(Idle, Set),
        exclude(in_set(Set), All, Told)
    ;   Told = All
    ).

% Among equally near times, the first and the last settle most about "before" and "after".
with_extremes_first(Ranked, Sorted) :-
    group_pairs_by_key(Ranked, Groups),
    findall(Remoteness-Time,
            (   member(Remoteness-Times, Groups),
                map_list_to_pairs(start_of_time, Times, Pairs),
                keysort(Pairs, InOrder),
                (   append(Earlier, [Last], InOrder) -> member(_-Time, [Last|Earlier]) )
            ),
            Sorted).

start_of_time(p(_, Terms), Start) :-
    (   last(Terms, Term), date_constant(Date, Term), date_extent(Date, months, calendar, Extent)
    ->  outer_bounds(Extent, Start, _)
    ;   Start = 0
    ).

in_set(Set, Atom) :- ord_memberchk(Atom, Set).

is_time_of_something(p(Symbol, Terms)) :-
    (   Symbol = when(_) -> Terms = [_, _|_] ; length_symbol(Symbol, _, _, _, _) ).

key(p(Symbol, Terms), Key) :-
    (   memberchk(Symbol, [verb(_), noun(_), adj(_), boundary(_, _)]), Key = Symbol
    ;   member(Key, Terms), Key = f(entity, _, [])
    ).

% The more that the bearer shares with the hypothesis, the further below zero.
remoteness(Links, p(_, [Bearer|_]), Remoteness) :-
    findall(Key, member(Bearer-Key, Links), Found),
    sort(Found, Keys),
    partition(subsumes_term(boundary(_, _)), Keys, Boundaries, Shared),
    length(Shared, Count),
    (   Count > 0, ( Boundaries \== [] ; memberchk(verb(_), Shared) ) -> Remoteness is -Count - 1
    ;   arg(1, Bearer, event), Bearer = f(_, _, _) -> Remoteness is -Count
    ;   Remoteness is -Count - 1
    ).

sorts(Terms, Sorts) :- maplist(arg(1), Terms, Sorts).

conditional(and(Parts)) :- !, member(Part, Parts), conditional(Part).
conditional(ex(_, Body)) :- !, conditional(Body).
conditional(Formula) :-
    Formula \= p(_, _),
    atoms_in(Formula, Atoms),
    member(p(Symbol, _), Atoms),
    time_symbol(Symbol).

datings(Atoms, Datings) :-
    findall(dating(Sorts, Relation, Date),
            (   member(p(when(Relation), Terms), Atoms),
                append(Bearer, [Term], Terms),
                date_constant(Date, Term),
                Bearer \== [],
                Relation \== today,
                sorts(Bearer, Sorts)
            ),
            Found),
    sort(Found, Datings).
