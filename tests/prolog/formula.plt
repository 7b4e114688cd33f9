:- encoding(utf8).

:- use_module(afazio(logic/formula)).
:- use_module(afazio(logic/notation)).

:- begin_tests(formula).

test(free, Free == [v(entity, y)]) :-
    free_variables(all(v(entity, x), eq(v(entity, x), v(entity, y))), Free).

test(symbols, Symbols == [name(ann), noun(cat)]) :-
    formula_symbols(not(p(noun(cat), [f(entity, name(ann), [])])), Symbols).

test(simplify, F == not(p(a, []))) :-
    simplify(imp(and([true, and([p(a, []), not(not(p(a, [])))])]), ex(v(event, e), false)), F).

test(text, Text == '∀x1. (∃e1. sing(e1) ∧ arg0(e1, x1)) → ¬"in vain"') :-
    X = v(entity, a),
    E = v(event, a),
    Sings = ex(E, and([p(verb(sing), [E]), p(role(arg0), [E, X])])),
    formula_text(all(X, imp(Sings, not(p(opaque('in vain'), [])))), Text).

test(latex_escapes, Text == '\\textrm{\'a\\_\\%\\}\'}') :-
    formula_text(latex, p(noun('a_%}'), []), Text).

test(provers_get_no_free_variable, error(domain_error(bound_variable, _))) :-
    formula_text(smtlib, p(a, [v(entity, x)]), _).

:- end_tests(formula).
