:- module(rule_limits, [with_limits/2]).

/** <module> A rule that grants an amount grants no more

"May borrow up to six books" forbids seven, and "is entitled to 15 days" is no title to 25.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [map_tree/3]).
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
        Grant = quant(a, X, _, Scope),
        part(Scope, p(verb(Verb), _)),
        entry(granting_verb(Verb))
    ),
    Amount = f(_, amount(_), [X]),
    part(Grant, leq(Amount, Most)),
    number(Most),
    map_tree(exceeding(X, Amount, Most), Grant, More).

exceeding(X, _, _, p(cap, [X]), true).
exceeding(_, Amount, Most, leq(Amount, Most), less(Most, Amount)).
