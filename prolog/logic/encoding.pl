:- module(encoding, [encode/3, numeric_sort/1]).

/** <module> Formulas with the names and sorts that provers need

Every symbol gets a name of its own made of ASCII letters, digits and `_`, so
no word can be read as a prover's syntax. An encoded formula is one of

    true, false, not(F), and(Fs), or(Fs), imp(F,G), iff(F,G), all(Vars,F), ex(Vars,F),
    app(Name,Terms), eq(T,U), distinct(Terms), less(T,U), leq(T,U)

where Vars is a list of Number-Sort, lists have at least two members, and a term is

    var(Number,Sort), app(Name,Terms), number(N,Sort), sum(Terms), times(T,U), ite(F,T,U),
    cast(Sort,Wanted,T)

A cast matters only when Sort is `integer` and Wanted is `real`.
*/

:- use_module(library(apply), [maplist/2]).
:- use_module(library(assoc), [get_assoc/3, put_assoc/4, list_to_assoc/2]).
:- use_module(library(error), [type_error/2, domain_error/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(naming, [symbol_name/3]).

%!  numeric_sort(?Sort) is nondet.

numeric_sort(integer).
numeric_sort(real).

%!  encode(+Formulas, -Encoded, -Signature) is det.
%
%   Signature is signature(Sorts, Symbols): the uninterpreted sorts, and a
%   symbol(Name, Symbol, ArgumentSorts, Sort) for each symbol, with Sort
%   `boolean` for a predicate. A symbol used with other sorts is another
%   symbol, except that a place which takes both integers and reals takes reals.
%
%   @error domain_error(bound_variable, V) if a formula has a free variable.

encode(Formulas, Encoded, signature(Sorts, Symbols)) :-
    formulas(Formulas, [], Encoded, Uses0, []),
    keysort(Uses0, Uses),
    group_pairs_by_key(Uses, Groups),
    reserved_names(Reserved),
    declarations(Groups, Reserved, Sorts, Symbols).

%   The grammar rules below list Key-Use for each use of a symbol or sort. A
%   use leaves its name, and the sorts of its numeric places, to be bound later.

formulas([], _, []) --> [].
formulas([F|Fs], Scope, [E|Es]) -->
    formula(F, Scope, E),
    formulas(Fs, Scope, Es).

formula(p(Symbol, Terms), Scope, app(Name, Arguments)) -->
    !,
    application(Symbol, boolean, Terms, Scope, Name, Arguments).
formula(and(Fs), Scope, E) -->
    !,
    formulas(Fs, Scope, Es),
    { junction(Es, true, and(Es), E) }.
formula(or(Fs), Scope, E) -->
    !,
    formulas(Fs, Scope, Es),
    { junction(Es, false, or(Es), E) }.
formula(not(F), Scope, not(E)) -->
    !,
    formula(F, Scope, E).
formula(ex(Variable, F), Scope, ex(Variables, E)) -->
    !,
    block(ex, Variable, F, Scope, Variables, E).
formula(all(Variable, F), Scope, all(Variables, E)) -->
    !,
    block(all, Variable, F, Scope, Variables, E).
formula(imp(F, G), Scope, imp(D, E)) -->
    !,
    formulas([F, G], Scope, [D, E]).
formula(iff(F, G), Scope, iff(D, E)) -->
    !,
    formulas([F, G], Scope, [D, E]).
formula(eq(T, U), Scope, eq(A, B)) -->
    !,
    alike([T, U], Scope, [A, B], _).
formula(less(T, U), Scope, less(A, B)) -->
    !,
    alike([T, U], Scope, [A, B], _).
formula(leq(T, U), Scope, leq(A, B)) -->
    !,
    alike([T, U], Scope, [A, B], _).
formula(distinct(Terms), Scope, E) -->
    !,
    (   { Terms = [_, _|_] }
    ->  alike(Terms, Scope, Encoded, _),
        { E = distinct(Encoded) }
    ;   { E = true }
    ).
formula(true, _, true) --> !.
formula(false, _, false) --> !.
formula(Other, _, _) -->
    { type_error(formula, Other) }.

junction([], Empty, _, E) => E = Empty.
junction([Only], _, _, E) => E = Only.
junction(_, _, Several, E) => E = Several.

% Variables are numbered by depth, so none can capture another.
block(Quantifier, Variable, Body, Scope0, [Number-Sort|Variables], E) -->
    { Variable = v(Sort, _),
      length([_|Scope0], Number),
      Scope = [Variable-Number|Scope0]
    },
    [sort(Sort)-bound],
    (   { Body =.. [Quantifier, Next, Inner] }
    ->  block(Quantifier, Next, Inner, Scope, Variables, E)
    ;   { Variables = [] },
        formula(Body, Scope, E)
    ).

application(Symbol, Sort, Terms, Scope, Name, Arguments) -->
    arguments(Terms, Scope, Arguments, Kinds, Places),
    [symbol(Symbol, Kinds, Sort)-use(Name, Places)].

arguments([], _, [], [], []) --> [].
arguments([Term|Terms], Scope, [Argument|Arguments], [Kind|Kinds], [Place|Places]) -->
    term(Term, Scope, Encoded, Sort),
    { place(Sort, Encoded, Argument, Kind, Place) },
    arguments(Terms, Scope, Arguments, Kinds, Places).

place(integer, Term, cast(integer, Place, Term), number, Place) :- !.
place(real, Term, Term, number, real) :- !.
place(Sort, Term, Term, Sort, Sort).

% Terms that must be of one sort.
alike(Terms, Scope, Encoded, Sort) -->
    arguments(Terms, Scope, Encoded, _, Places),
    {   maplist(=(Sort), Places)
    ->  settle(Sort)
    ;   type_error(terms_of_one_sort, Terms)
    }.

settle(Place) :-
    (   var(Place)
    ->  Place = integer
    ;   true
    ).

term(v(Sort, Id), Scope, var(Number, Sort), Sort) -->
    !,
    {   memberchk(v(Sort, Id)-Number, Scope)
    ->  true
    ;   domain_error(bound_variable, v(Sort, Id))
    }.
term(f(Sort, Symbol, Terms), Scope, app(Name, Arguments), Sort) -->
    !,
    [sort(Sort)-result],
    application(Symbol, Sort, Terms, Scope, Name, Arguments).
term(sum(Terms), Scope, E, Sort) -->
    !,
    alike(Terms, Scope, Es, Sort),
    { junction(Es, number(0, Sort), sum(Es), E) }.
term(times(Factor, Term), Scope, times(A, B), Sort) -->
    !,
    alike([Factor, Term], Scope, [A, B], Sort).
term(ite(F, T, U), Scope, ite(E, A, B), Sort) -->
    !,
    formula(F, Scope, E),
    alike([T, U], Scope, [A, B], Sort).
term(Number, _, number(Exact, Sort), Sort) -->
    { number(Number) },
    !,
    { Exact is rationalize(Number),
      (   integer(Exact)
      ->  Sort = integer
      ;   Sort = real
      )
    }.
term(Other, _, _, _) -->
    { type_error(term, Other) }.

declarations([], _, [], []).
declarations([Key-Uses|Groups], Taken0, Sorts0, Symbols0) :-
    (   Key = symbol(Symbol, _, Sort)
    ->  maplist(=(use(Name, Places)), Uses),
        maplist(settle, Places),
        symbol_name(Symbol, Places, Plain),
        unused_name(Plain, Taken0, Name, Taken),
        Symbols0 = [symbol(Name, Symbol, Places, Sort)|Symbols],
        Sorts0 = Sorts
    ;   Key = sort(Sort),
        Taken-Symbols = Taken0-Symbols0,
        (   numeric_sort(Sort)
        ->  Sorts0 = Sorts
        ;   Sorts0 = [Sort|Sorts]
        )
    ),
    declarations(Groups, Taken, Sorts, Symbols).

% A name has an underscore, which keeps it from nearly every keyword. These are the others.
reserved_names(Taken) :-
    list_to_assoc([is_int-1, to_int-1, to_real-1], Taken).

unused_name(Plain, Taken0, Name, Taken) :-
    (   get_assoc(Plain, Taken0, Count0)
    ->  Count is Count0 + 1,
        put_assoc(Plain, Taken0, Count, Taken1),
        atomic_list_concat([Plain, '_', Count], Next),
        unused_name(Next, Taken1, Name, Taken)
    ;   Name = Plain,
        put_assoc(Plain, Taken0, 1, Taken)
    ).
