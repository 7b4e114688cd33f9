:- module(smtlib, [smtlib_declarations/2, smtlib_formula/2]).

/** <module> Write encoded formulas as SMT-LIB 2 */

%!  smtlib_declarations(+Signature, -Text:atom) is det.

smtlib_declarations(signature(Sorts, Symbols), Text) :-
    sort_declarations(Sorts, Tokens, Rest),
    symbol_declarations(Symbols, Rest, []),
    atomic_list_concat(Tokens, Text).

sort_declarations([]) --> [].
sort_declarations([Sort|Sorts]) -->
    ['(declare-sort ', Sort, ' 0)\n'],
    sort_declarations(Sorts).

symbol_declarations([]) --> [].
symbol_declarations([symbol(Name, _, Places, Sort)|Symbols]) -->
    ['(declare-fun ', Name, ' ('], sorts(Places), [') '], sort_name(Sort), [')\n'],
    symbol_declarations(Symbols).

sorts([]) --> [].
sorts([Sort|Sorts]) -->
    sort_name(Sort),
    (   { Sorts == [] }
    ->  []
    ;   [' '], sorts(Sorts)
    ).

sort_name(boolean) --> !, ['Bool'].
sort_name(integer) --> !, ['Int'].
sort_name(real) --> !, ['Real'].
sort_name(Sort) --> [Sort].

%!  smtlib_formula(+Encoded, -Text:atom) is det.

smtlib_formula(Encoded, Text) :-
    node(Encoded, Tokens, []),
    atomic_list_concat(Tokens, Text).

node(app(Name, Terms)) -->
    (   { Terms == [] }
    ->  [Name]
    ;   form(Name, Terms)
    ).
node(var(Number, _)) --> ['X', Number].
node(true) --> [true].
node(false) --> [false].
node(not(F)) --> form(not, [F]).
node(and(Fs)) --> form(and, Fs).
node(or(Fs)) --> form(or, Fs).
node(imp(F, G)) --> form('=>', [F, G]).
node(iff(F, G)) --> form(=, [F, G]).
node(all(Variables, F)) --> ['(forall ('], variables(Variables), [') '], node(F), [')'].
node(ex(Variables, F)) --> ['(exists ('], variables(Variables), [') '], node(F), [')'].
node(eq(T, U)) --> form(=, [T, U]).
node(distinct(Terms)) --> form(distinct, Terms).
node(less(T, U)) --> form(<, [T, U]).
node(leq(T, U)) --> form(<=, [T, U]).
node(sum(Terms)) --> form(+, Terms).
node(times(T, U)) --> form(*, [T, U]).
node(ite(F, T, U)) --> form(ite, [F, T, U]).
node(number(Number, Sort)) --> numeral(Number, Sort).
node(cast(Sort, Wanted, Term)) -->
    (   { Sort == Wanted }
    ->  node(Term)
    ;   { Term = number(Number, _) }
    ->  numeral(Number, Wanted)
    ;   form(to_real, [Term])
    ).

form(Operator, Parts) --> ['(', Operator], parts(Parts).

parts([]) --> [')'].
parts([Part|Parts]) --> [' '], node(Part), parts(Parts).

variables([]) --> [].
variables([Number-Sort|Variables]) -->
    ['(X', Number, ' '], sort_name(Sort), [')'],
    variables(Variables).

numeral(Number, Sort) -->
    (   { Number < 0, Magnitude is -Number }
    ->  ['(- '], numeral(Magnitude, Sort), [')']
    ;   { Sort == integer }
    ->  [Number]
    ;   { integer(Number) }
    ->  [Number, '.0']
    ;   { rational(Number, Numerator, Denominator) },
        ['(/ ', Numerator, '.0 ', Denominator, '.0)']
    ).
