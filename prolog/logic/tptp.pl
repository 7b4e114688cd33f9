:- module(tptp, [tptp_declarations/2, tptp_formula/2]).

/** <module> Write encoded formulas in TPTP's typed first-order form, TFF */

:- use_module(printing).

%!  tptp_declarations(+Signature, -Text:atom) is det.

tptp_declarations(signature(Sorts, Symbols), Text) :-
    sort_declarations(Sorts, Tokens, Rest),
    symbol_declarations(Symbols, Rest, []),
    atomic_list_concat(Tokens, Text).

sort_declarations([]) --> [].
sort_declarations([Sort|Sorts]) -->
    ['tff(sort_', Sort, ', type, ', Sort, ': $tType).\n'],
    sort_declarations(Sorts).

symbol_declarations([]) --> [].
symbol_declarations([symbol(Name, _, Places, Sort)|Symbols]) -->
    ['tff(type_', Name, ', type, ', Name, ': '], places(Places), sort_name(Sort), [').\n'],
    symbol_declarations(Symbols).

places([]) --> [].
places([Sort|Sorts]) -->
    (   { Sorts == [] }
    ->  sort_name(Sort)
    ;   ['('], separated([Sort|Sorts], ' * ', sort_name), [')']
    ),
    [' > '].

sort_name(boolean) --> !, ['$o'].
sort_name(integer) --> !, ['$int'].
sort_name(real) --> !, ['$real'].
sort_name(Sort) --> [Sort].

%!  tptp_formula(+Encoded, -Text:atom) is det.

tptp_formula(Encoded, Text) :-
    node(Encoded, Tokens, []),
    atomic_list_concat(Tokens, Text).

node(app(Name, Terms)) -->
    (   { Terms == [] }
    ->  [Name]
    ;   application(Name, Terms)
    ).
node(var(Number, _)) --> ['X', Number].
node(true) --> ['$true'].
node(false) --> ['$false'].
node(not(F)) --> ['~ '], node(F).
node(and(Fs)) --> infix(' & ', Fs).
node(or(Fs)) --> infix(' | ', Fs).
node(imp(F, G)) --> infix(' => ', [F, G]).
node(iff(F, G)) --> infix(' <=> ', [F, G]).
node(all(Variables, F)) --> quantified(!, Variables, F).
node(ex(Variables, F)) --> quantified(?, Variables, F).
node(eq(T, U)) --> infix(' = ', [T, U]).
node(distinct(Terms)) --> { differences(Terms, Differences) }, infix(' & ', Differences).
node(less(T, U)) --> application('$less', [T, U]).
node(leq(T, U)) --> application('$lesseq', [T, U]).
node(sum([T, U|Terms])) -->
    (   { Terms == [] }
    ->  application('$sum', [T, U])
    ;   application('$sum', [T, sum([U|Terms])])
    ).
node(times(T, U)) --> application('$product', [T, U]).
node(ite(F, T, U)) --> application('$ite', [F, T, U]).
node(number(Number, Sort)) --> numeral(Number, Sort).
node(cast(Sort, Wanted, Term)) -->
    (   { Sort == Wanted }
    ->  node(Term)
    ;   { Term = number(Number, _) }
    ->  numeral(Number, Wanted)
    ;   application('$to_real', [Term])
    ).

application(Name, Terms) --> [Name, '('], separated(Terms, ', ', node), [')'].

infix(Operator, Parts) --> ['('], separated(Parts, Operator, node), [')'].

quantified(Quantifier, Variables, F) -->
    ['(', Quantifier, ' ['], separated(Variables, ', ', variable), [']: '], node(F), [')'].

variable(Number-Sort) --> ['X', Number, ': '], sort_name(Sort).

numeral(Number, Sort) -->
    (   { Sort == integer }
    ->  [Number]
    ;   { integer(Number) }
    ->  [Number, '.0']
    ;   { rational(Number, Numerator, Denominator) },
        ['$quotient(', Numerator, '.0, ', Denominator, '.0)']
    ).
