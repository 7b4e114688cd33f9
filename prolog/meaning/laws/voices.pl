:- module(voices, [in_either_voice/3]).

/** <module> A generic in the other voice

"Friction produces heat" is about friction, and "Heat is produced by friction" about heat. Where a
premise states one, a reader takes the other for the same, though it does not hold of all heat.
*/

:- use_module(library(lists), [member/2]).
:- use_module(rule_trees).

%!  in_either_voice(+Premises, +Hypothesis0, -Hypothesis) is det.
%
%   Hypothesis is assumed to hold already if some of its subject's kind are as it says.

in_either_voice(Premises, Hypothesis0, Hypothesis) :-
    asserted_map(turned(Premises), Hypothesis0, Hypothesis).

turned(Premises, Claim, and([p(assumed(either_voice, []), []), Some])) :-
    Claim = quant(kind, X, Restriction, Scope),
    \+ part(Scope, not(_)),
    relates(Claim, Verb, Subject-Role, Other-OtherRole),
    states(Premises, Verb, Other-OtherRole, Subject-Role),
    \+ states(Premises, Verb, Subject-Role, Other-OtherRole),
    !,
    Some = quant(a, X, Restriction, Scope).

states(Premises, Verb, Subject, Other) :-
    member(Premise, Premises),
    asserted_part(Premise, Stated),
    relates(Stated, Verb, Subject, Other).

% A generic about one noun relates it to another that has no determiner.
relates(quant(kind, X, Restriction, Scope), Verb, Subject-Role, Other-OtherRole) :-
    conjunct(Restriction, p(noun(Subject), [X])),
    part(Scope, p(role(Role), [Event, X])),
    part(Scope, p(verb(Verb), [Event])),
    part(Scope, p(role(OtherRole), [Event, Y])),
    OtherRole \== Role,
    part(Scope, quant(a, Y, Description, _)),
    \+ has_trait(Y, Description, article=_),
    conjunct(Description, p(noun(Other), [Y])).
