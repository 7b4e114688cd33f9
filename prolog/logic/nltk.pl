:- module(nltk, [nltk_formula/2]).

/** <module> Write encoded formulas for NLTK's `Expression.fromstring`

NLTK has neither sorts nor arithmetic: events get its `e` variables, and
arithmetic becomes uninterpreted symbols.
*/

:- use_module(printing).

%!  nltk_formula(+Encoded, -Text:atom) is det.

nltk_formula(Encoded, Text) :-
    node(Encoded, Tokens, []),
    atomic_list_concat(Tokens, Text).

node(app(Name, Terms)) -->
    (   { Terms == [] }
    ->  [Name]
    ;   [Name], bracketed(',', Terms)
    ).
node(var(Number, Sort)) -->
    (   { Sort == event }
    ->  [e, Number]
    ;   [x, Number]
    ).
node(true) --> ['(all z.(z = z))'].
node(false) --> [-], node(true).
node(not(F)) --> ['-('], node(F), [')'].
node(and(Fs)) --> bracketed(' & ', Fs).
node(or(Fs)) --> bracketed(' | ', Fs).
node(imp(F, G)) --> bracketed(' -> ', [F, G]).
node(iff(F, G)) --> bracketed(' <-> ', [F, G]).
node(all(Variables, F)) --> ['(all'], variables(Variables), bracketed('', [F]), [')'].
node(ex(Variables, F)) --> ['(exists'], variables(Variables), bracketed('', [F]), [')'].
node(eq(T, U)) --> bracketed(' = ', [T, U]).
node(distinct(Terms)) --> { differences(Terms, Differences) }, bracketed(' & ', Differences).
node(less(T, U)) --> node(app(less, [T, U])).
node(leq(T, U)) --> node(app(leq, [T, U])).
node(sum(Terms)) --> node(app(sum, Terms)).
node(times(T, U)) --> node(app(times, [T, U])).
node(ite(F, T, U)) --> node(app(ite, [F, T, U])).
node(cast(_, _, Term)) --> node(Term).
node(number(Number, _)) -->
    (   { Number < 0, Magnitude is -Number }
    ->  node(app(minus, [number(Magnitude, _)]))
    ;   { rational(Number, Numerator, Denominator), Denominator > 1 }
    ->  ['ratio(', Numerator, ',', Denominator, ')']
    ;   [Number]
    ).

variables([]) --> ['.'].
variables([Number-Sort|Variables]) --> [' '], node(var(Number, Sort)), variables(Variables).

bracketed(Separator, Parts) --> ['('], separated(Parts, Separator, node), [')'].
