:- module(tableau_normal_form, [normal_form/3, equality_atom/3, bucket_count/1]).

/** <module> Formulas as nested rules, for the tableau

A normal form is one of

    atom(Bucket, Atom)    and(Forms)    ex(Element, Form)    rule(Guards, Heads)

A rule says that wherever all its Guards (atoms) hold, so does one of its Heads;
a negated atom is thus a rule without heads. An element is v(Sort, Id), and a
bound variable is an element whose Id is a Prolog variable, so that unification
matches sorts too. Every universal variable occurs in a guard of its rule, if
need be as `X = X`, which holds of each element.
*/

:- set_prolog_flag(optimise, true).

:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../logic/encoding', [numeric_sort/1]).
:- use_module(order, [comparison/6]).
:- use_module(planning, [planned/2]).

most_cases(32).

% Cases within cases would otherwise multiply without bound.
most_copied_atoms(1000).

%!  bucket_count(-Count) is det.
%
%   Atoms are stored by a hash of their symbol, from 1 to Count. Bucket 1 is equality's alone,
%   and bucket 2 is that of comparisons.

bucket_count(64).

%!  equality_atom(?Left, ?Right, ?Form) is det.

equality_atom(Left, Right, atom(1, Left = Right)).

%!  normal_form(+Formula, -Form, -Needs) is semidet.
%
%   Needs lists constant(Element) for each constant, domain(Sort) where a rule
%   ranges over a whole sort, and `equality` if Form can assert one. It has
%   `numbers` if Formula has a comparison, and `models_only` if it has a function
%   to things, which is taken to be constant. Fails if Formula has other
%   arithmetic, or is ill-formed.

normal_form(Formula, Form, Needs) :-
    form(Formula, true, [], Written, Needs, []),
    planned(Written, Form).

% form(+Formula, +Truth, +Scope, -Form)//: Form says that Formula has the value Truth.
form(p(Symbol, Terms), Truth, Scope, Form) -->
    elements(Terms, Scope, Elements),
    { term_hash(Symbol, Hash),
      bucket_count(Count),
      Bucket is Hash mod (Count - 2) + 3,
      literal(Truth, atom(Bucket, p(Symbol, Elements)), Form)
    }.
form(less(T, U), Truth, Scope, Form) -->
    compared(less, T, U, Truth, Scope, Form).
form(leq(T, U), Truth, Scope, Form) -->
    compared(leq, T, U, Truth, Scope, Form).
form(eq(T, U), Truth, Scope, Form) -->
    { number(T) ; T = sum(_) ; T = times(_, _) ; T = f(Sort, _, _), numeric_sort(Sort) },
    !,
    form(and([leq(T, U), leq(U, T)]), Truth, Scope, Form).
form(eq(T, U), Truth, Scope, Form) -->
    elements([T, U], Scope, [v(Sort, Left), v(Sort, Right)]),
    { equality_atom(v(Sort, Left), v(Sort, Right), Atom),
      literal(Truth, Atom, Form)
    },
    (   { Truth == true }
    ->  [equality]
    ;   []
    ).
form(distinct(Terms), Truth, Scope, Form) -->
    { findall(not(eq(T, U)), ( append(_, [T|Later], Terms), member(U, Later) ), Differences) },
    form(and(Differences), Truth, Scope, Form).
form(true, Truth, Scope, Form) -->
    form(and([]), Truth, Scope, Form).
form(false, Truth, Scope, Form) -->
    form(or([]), Truth, Scope, Form).
form(not(F), Truth, Scope, Form) -->
    { opposite(Truth, Opposite) },
    form(F, Opposite, Scope, Form).
form(and(Fs), Truth, Scope, Form) -->
    forms(Fs, Truth, Scope, Forms),
    { junction(Truth, Forms, Form) }.
form(or(Fs), Truth, Scope, Form) -->
    forms(Fs, Truth, Scope, Forms),
    { opposite(Truth, Opposite), junction(Opposite, Forms, Form) }.
form(imp(F, G), Truth, Scope, Form) -->
    form(or([not(F), G]), Truth, Scope, Form).
form(iff(F, G), Truth, Scope, Form) -->
    form(and([imp(F, G), imp(G, F)]), Truth, Scope, Form).
form(ex(Variable, F), Truth, Scope, Form) -->
    bound(Variable, F, Truth, Scope, Element, Body),
    quantified(Truth, Element, Body, Form).
form(all(Variable, F), Truth, Scope, Form) -->
    bound(Variable, F, Truth, Scope, Element, Body),
    { opposite(Truth, Opposite) },
    quantified(Opposite, Element, Body, Form).

compared(Relation, T, U, Truth, Scope, atom(2, p(Symbol, Elements))) -->
    { comparison(Relation, T, U, Truth, Symbol, Arguments) },
    elements(Arguments, Scope, Elements),
    [numbers].

forms([], _, _, []) --> [].
forms([F|Fs], Truth, Scope, [Form|Forms]) -->
    form(F, Truth, Scope, Form),
    forms(Fs, Truth, Scope, Forms).

bound(v(Sort, Id), F, Truth, Scope, v(Sort, Fresh), Body) -->
    { \+ numeric_sort(Sort) },
    form(F, Truth, [v(Sort, Id)-Fresh|Scope], Body).

elements([], _, []) --> [].
elements([Term|Terms], Scope, [Element|Elements]) -->
    element(Term, Scope, Element),
    elements(Terms, Scope, Elements).

element(v(Sort, Id), Scope, v(Sort, Fresh)) -->
    { memberchk(v(Sort, Id)-Found, Scope), Fresh = Found }.
element(f(Sort, Name, Arguments), _, Element) -->
    { \+ numeric_sort(Sort) },
    (   { Arguments == [] }
    ->  { Element = v(Sort, constant(Name)) }
    ;   { Element = v(Sort, constant(function(Name))) },
        [models_only]
    ),
    [constant(Element)].

opposite(true, false).
opposite(false, true).

literal(true, Atom, Atom).
literal(false, Atom, rule([Atom], [])).

% junction(+Conjoined, +Forms, -Form)
junction(Conjoined, Forms, Form) :-
    (   Forms = [Only]
    ->  Form = Only
    ;   Conjoined == true
    ->  Form = and(Forms)
    ;   cases(Forms, Cases)
    ->  maplist(junction(false), Cases, Rules),
        Form = and(Rules)
    ;   disjuncts(Forms, Guards, Heads),
        Form = rule(Guards, Heads)
    ).

% "If a or b, then c" is two rules that need no choice. They share their variables.
cases(Forms, Cases) :-
    append(Before, [and(Parts)|After], Forms),
    Parts = [_|_],
    maplist(negative, Parts),
    !,
    foldl(times_cases, Forms, 1, Count),
    most_cases(Most),
    Count =< Most,
    most_copied_atoms(Atoms),
    Room is Atoms // Count,
    foldl(fitting, Forms, Room, _),
    maplist(case(Before, After), Parts, Cases).

% fitting(+Form, +Room0, -Room) fails if Form has more atoms than there is room for.
fitting(atom(_, _), Room0, Room) :-
    Room0 > 0,
    Room is Room0 - 1.
fitting(and(Forms), Room0, Room) :-
    foldl(fitting, Forms, Room0, Room).
fitting(ex(_, Form), Room0, Room) :-
    fitting(Form, Room0, Room).
fitting(rule(Guards, Heads), Room0, Room) :-
    foldl(fitting, Guards, Room0, Room1),
    foldl(fitting, Heads, Room1, Room).

case(Before, After, Part, Case) :-
    append(Before, [Part|After], Case).

negative(rule([_|_], _)).
negative(and([Part|Parts])) :-
    maplist(negative, [Part|Parts]).

times_cases(Form, Count0, Count) :-
    (   Form = and(Parts), negative(Form)
    ->  length(Parts, Length),
        Count is Count0 * Length
    ;   Count = Count0
    ).

% A rule among disjuncts merges into one rule, its variables moving outwards.
disjuncts([], [], []).
disjuncts([Form|Forms], Guards0, Heads0) :-
    (   Form = rule(OwnGuards, OwnHeads)
    ->  append(OwnGuards, Guards, Guards0),
        append(OwnHeads, Heads, Heads0)
    ;   Guards0 = Guards,
        Heads0 = [Form|Heads]
    ),
    disjuncts(Forms, Guards, Heads).

% quantified(+Existential, +Element, +Body, -Form)//
quantified(true, Element, Body, ex(Element, Body)) --> [].
quantified(false, Element, Body, Form) -->
    universal(Body, Element, Form).

universal(Body, Element, Form) -->
    (   { Body = and(Parts) }
    ->  universals(Parts, Element, Forms),
        { Form = and(Forms) }
    ;   { disjuncts([Body], Guards, Heads) },
        (   { guarded(Guards, Element) }
        ->  { Form = rule(Guards, Heads) }
        ;   { Element = v(Sort, _),
              equality_atom(Element, Element, Exists),
              append(Guards, [Exists], Longer),
              Form = rule(Longer, Heads)
            },
            [domain(Sort)]
        )
    ).

% The conjuncts can share the variable, since a rule binds it only while it is matched.
universals([], _, []) --> [].
universals([Part|Parts], Element, [Form|Forms]) -->
    universal(Part, Element, Form),
    universals(Parts, Element, Forms).

guarded(Guards, v(_, Id)) :-
    member(atom(_, p(_, Elements)), Guards),
    member(v(_, Other), Elements),
    Other == Id,
    !.
