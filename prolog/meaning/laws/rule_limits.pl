:- module(rule_limits, [with_limits/2]).

/** <module> A rule that grants an amount grants no more

"May borrow up to six books" forbids seven, and "is entitled to 15 days" is no title to 25.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(modality, [permitted_content/2]).
:- use_module(rule_trees).

%!  with_limits(+Premises0, -Premises) is det.

with_limits(Premises0, Premises) :-
    maplist(asserted_map(limited(fact)), Premises0, Premises).

limited(_, quant(Quantifier, X, Restriction, Scope0), quant(Quantifier, X, Restriction, Scope)) :-
    memberchk(Quantifier, [kind, every]),
    asserted_map(limited(rule), Scope0, Scope).
limited(Source, Grant, and([Grant, not(More)])) :-
    (   permitted_content(Grant, _)
    ->  part(Grant, p(cap, [X]))
    ;   Source == rule,
        Grant = quant(Amount, X, _, Scope),
        memberchk(Amount, [a, group(a, exactly, _)]),
        part(Scope, p(verb(Verb), _)),
        entry(granting_verb(Verb))
    ),
    rewritten(exceeding(X), Grant, More),
    once(( part(More, less(_, f(_, amount(_), [X])))
         ; part(More, quant(group(a, more_than, _), X, _, _)) )).

exceeding(X, p(cap, [X]), true).
exceeding(X, leq(Amount, Most), less(Most, Amount)) :-
    Amount = f(_, amount(_), [X]),
    number(Most).
exceeding(X, quant(group(a, exactly, Most), X, Restriction, Scope),
          quant(group(a, more_than, Most), X, Restriction, Scope)) :-
    number(Most).
