:- module(formula,
          [ free_variables/2,           % +Formula, -Variables
            formula_atom/2,             % +Formula, -Atom
            sub_node/2,                 % +Formula, ?Part
            formula_symbols/2,          % +Formula, -Symbols
            number_variables/2,         % +Formula0, -Formula
            simplify/2,                 % +Formula0, -Formula
            binder/4,                   % ?Formula, ?Quantifier, ?Variable, ?Body
            symbol_category/2,          % +Symbol, -Category
            symbol_words/2              % +Symbol, -Words
          ]).

/** <module> Formulas of many-sorted first-order logic

A formula is a ground term:

    true, false, not(F), and(Fs), or(Fs), imp(F,G), iff(F,G), all(Var,F), ex(Var,F),
    p(Symbol,Terms), eq(T,U), distinct(Terms), less(T,U), leq(T,U)

and a term is one of

    v(Sort,Id), f(Sort,Name,Terms), a number, sum(Terms), times(Number,T), ite(F,T,U)

The sorts `integer` and `real` are numbers; any other is uninterpreted. Symbol,
Name and Id are any ground terms. Formulas meant only for display may also have
the term count(Var,F), the number of things of which F is true.
*/

:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, selectchk/4]).

%!  binder(?Formula, ?Quantifier, ?Variable, ?Body) is semidet.

binder(all(Variable, Body), all, Variable, Body).
binder(ex(Variable, Body), ex, Variable, Body).
binder(count(Variable, Body), count, Variable, Body).

%   parts(+Node, -Parts, -Node1, -Parts1) is semidet.
%
%   Node1 is Node with Parts1 for its formulas and terms. Fails on leaves and binders.

parts(not(F), [F], not(G), [G]).
parts(and(Fs), Fs, and(Gs), Gs).
parts(or(Fs), Fs, or(Gs), Gs).
parts(imp(A, B), [A, B], imp(C, D), [C, D]).
parts(iff(A, B), [A, B], iff(C, D), [C, D]).
parts(p(Symbol, Ts), Ts, p(Symbol, Us), Us).
parts(eq(A, B), [A, B], eq(C, D), [C, D]).
parts(distinct(Ts), Ts, distinct(Us), Us).
parts(less(A, B), [A, B], less(C, D), [C, D]).
parts(leq(A, B), [A, B], leq(C, D), [C, D]).
parts(f(Sort, Name, Ts), Ts, f(Sort, Name, Us), Us).
parts(sum(Ts), Ts, sum(Us), Us).
parts(times(N, T), [T], times(N, U), [U]).
parts(ite(A, B, C), [A, B, C], ite(D, E, F), [D, E, F]).

%!  free_variables(+Formula, -Variables) is det.
%
%   The ordered set of variables that no quantifier binds. Works on terms too.

free_variables(Formula, Variables) :-
    free([], Formula, Found, []),
    sort(Found, Variables).

free(Bound, Node, Found, Rest) :-
    (   Node = v(_, _)
    ->  (   memberchk(Node, Bound)
        ->  Found = Rest
        ;   Found = [Node|Rest]
        )
    ;   binder(Node, _, Variable, Body)
    ->  free([Variable|Bound], Body, Found, Rest)
    ;   parts(Node, Parts, _, _)
    ->  foldl(free(Bound), Parts, Found, Rest)
    ;   Found = Rest
    ).

%!  formula_atom(+Formula, -Atom) is nondet.
%
%   Atom is each p/2 in Formula, in written order.

formula_atom(Formula, p(Symbol, Terms)) :-
    sub_node(Formula, Node),
    Node = p(Symbol, Terms).

%!  sub_node(+Formula, ?Part) is nondet.
%
%   Part is Formula, or a formula or term within it. Symbols are not looked into.

sub_node(Node, Node).
sub_node(Node, Sub) :-
    (   binder(Node, _, _, Part)
    ->  true
    ;   parts(Node, Parts, _, _),
        member(Part, Parts)
    ),
    sub_node(Part, Sub).

%!  formula_symbols(+Formula, -Symbols) is det.
%
%   The ordered set of predicate symbols and of the names of functions and constants.

formula_symbols(Formula, Symbols) :-
    findall(Symbol, ( sub_node(Formula, Node), node_symbol(Node, Symbol) ), Found),
    sort(Found, Symbols).

node_symbol(p(Symbol, _), Symbol).
node_symbol(f(_, Name, _), Name).

%!  number_variables(+Formula0, -Formula) is det.
%
%   Rename the bound variables of each sort to 1, 2... in written order, so
%   that formulas that differ only in those names become identical. A free
%   variable v(Sort, Id) becomes v(Sort, free(Id)).

number_variables(Formula0, Formula) :-
    renumber([], Formula0, Formula, [], _).

renumber(Names, Node0, Node, Counts0, Counts) :-
    (   Node0 = v(Sort, Id)
    ->  Counts = Counts0,
        (   memberchk(Node0-Name, Names)
        ->  Node = Name
        ;   Node = v(Sort, free(Id))
        )
    ;   binder(Node0, Quantifier, Variable, Body0)
    ->  Variable = v(Sort, _),
        next_number(Sort, Number, Counts0, Counts1),
        renumber([Variable-v(Sort, Number)|Names], Body0, Body, Counts1, Counts),
        Node =.. [Quantifier, v(Sort, Number), Body]
    ;   parts(Node0, Parts0, Node, Parts)
    ->  foldl(renumber(Names), Parts0, Parts, Counts0, Counts)
    ;   Node-Counts = Node0-Counts0
    ).

next_number(Sort, Number, Counts0, Counts) :-
    (   selectchk(Sort-Last, Counts0, Sort-Number, Counts)
    ->  Number is Last + 1
    ;   Number = 1,
        Counts = [Sort-1|Counts0]
    ).

%!  simplify(+Formula0, -Formula) is det.
%
%   An equivalent formula without nested or repeated conjuncts and disjuncts,
%   double negations, vacuous quantifiers, or `true` and `false` as parts.

simplify(not(F0), Formula) =>
    simplify(F0, F),
    negation(F, Formula).
simplify(and(Fs), Formula) =>
    junction(and, true, false, Fs, Formula).
simplify(or(Fs), Formula) =>
    junction(or, false, true, Fs, Formula).
simplify(imp(A0, B0), Formula) =>
    simplify(A0, A),
    simplify(B0, B),
    implication(A, B, Formula).
simplify(iff(A0, B0), Formula) =>
    simplify(A0, A),
    simplify(B0, B),
    equivalence(A, B, Formula).
simplify(eq(T, T), Formula) =>
    Formula = true.
simplify(distinct(Terms), Formula), Terms \= [_, _|_] =>
    Formula = true.
simplify(Formula0, Formula), binder(Formula0, Quantifier, Variable, Body0) =>
    simplify(Body0, Body),
    (   free([], Body, Free, []),
        memberchk(Variable, Free)
    ->  Formula =.. [Quantifier, Variable, Body]
    ;   Formula = Body
    ).
simplify(Formula0, Formula) =>
    Formula = Formula0.

negation(true, Formula) => Formula = false.
negation(false, Formula) => Formula = true.
negation(not(F), Formula) => Formula = F.
negation(F, Formula) => Formula = not(F).

implication(true, B, Formula) => Formula = B.
implication(false, _, Formula) => Formula = true.
implication(_, true, Formula) => Formula = true.
implication(A, false, Formula) => negation(A, Formula).
implication(A, B, Formula) => Formula = imp(A, B).

equivalence(true, B, Formula) => Formula = B.
equivalence(A, true, Formula) => Formula = A.
equivalence(false, B, Formula) => negation(B, Formula).
equivalence(A, false, Formula) => negation(A, Formula).
equivalence(A, B, Formula) => Formula = iff(A, B).

junction(Connective, Neutral, Absorbing, Parts0, Formula) :-
    foldl(junct(Connective, Neutral), Parts0, Parts1, []),
    list_to_set(Parts1, Parts),
    (   memberchk(Absorbing, Parts)
    ->  Formula = Absorbing
    ;   Parts == []
    ->  Formula = Neutral
    ;   Parts = [Only]
    ->  Formula = Only
    ;   Formula =.. [Connective, Parts]
    ).

junct(Connective, Neutral, Part0, Parts, Rest) :-
    simplify(Part0, Part),
    (   Part == Neutral
    ->  Parts = Rest
    ;   Part =.. [Connective, Inner]
    ->  append(Inner, Rest, Parts)
    ;   Parts = [Part|Rest]
    ).

%!  symbol_category(+Symbol, -Category) is det.
%
%   The functor of a symbol such as noun(cat); '' for a bare word.

symbol_category(Symbol, Category) :-
    (   compound(Symbol)
    ->  compound_name_arity(Symbol, Category, _)
    ;   Category = ''
    ).

%!  symbol_words(+Symbol, -Words) is det.
%
%   The functors and atomic parts of Symbol, from left to right.

symbol_words(Symbol, Words) :-
    words(Symbol, Words, []).

words(Symbol, Words, Rest) :-
    (   is_list(Symbol)
    ->  foldl(words, Symbol, Words, Rest)
    ;   compound(Symbol)
    ->  compound_name_arguments(Symbol, Name, Arguments),
        Words = [Name|Words1],
        foldl(words, Arguments, Words1, Rest)
    ;   Words = [Symbol|Rest]
    ).
