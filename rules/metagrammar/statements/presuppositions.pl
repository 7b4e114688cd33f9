% A clause has what it takes for granted and what is at issue. Negation and "if" touch only the
% second.

meaning(asserted(Clause), and([granted(Clause), at_issue(Clause)])).
meaning(denied(Clause), and([granted(Clause), not(at_issue(Clause))])).
meaning(supposed(Clause, Then), and([granted(Clause), implies(at_issue(Clause), Then)])).

meaning(granted(attitude(factive, _, _, Fact)), Fact).
meaning(granted(cessation(Who, Pastime)), formerly(Who, Pastime)).
meaning(granted(again(Who, Deed)), previously(Who, Deed)).
meaning(granted(cleft(_, Deed)), someone_did(Deed)).
meaning(granted(possessive(_, _, Owner, Noun)), owner(Owner, Noun)).
meaning(granted(_), true).

meaning(at_issue(cleft(Who, Deed)), fact(Who, yes(deed(Deed)))).
meaning(at_issue(unclefted(Who, Deed)), fact(Who, yes(deed(Deed)))).
% Whether a deed in the past was done "before" is a matter of the reader's point of view.
meaning(at_issue(once(Who, Deed)),
        and([fact(Who, yes(deed(Deed))), readings(true, previously(Who, Deed))])).
meaning(at_issue(Clause), holds(Clause)).

meaning(formerly(Who, Pastime), holds(formerly(Who, Pastime))).
meaning(previously(Who, Deed), holds(previously(Who, Deed))).
meaning(owner(Who, Noun), holds(owner(Who, Noun))).
meaning(someone_did(Deed), some(X, fact(X, yes(deed(Deed))))).

wording(asserted(Clause), [clause(Clause, yes)]).
wording(denied(Clause), [clause(Clause, no)]).
wording(supposed(Clause, Then), [if, clause(Clause, yes), ',', Then]).

wording(clause(attitude(_, Who, Verb, Fact), Sign), [did(Who, Sign, Verb), that, Fact]).
wording(clause(cessation(Who, Pastime), Sign), [did(Who, Sign, stop), verb(Pastime, ing, _)]).
wording(clause(wish(Who, Pastime), Sign), [did(Who, Sign, Verb), verb(Pastime, ing, _)]) :-
    member(Verb, [consider, imagine]).
wording(clause(again(Who, Deed), Sign), [did(Who, Sign, Deed), again]).
wording(clause(once(Who, Deed), Sign), [did(Who, Sign, Deed), When]) :-
    member(When, [yesterday, today]).
wording(clause(cleft(Who, Deed), yes), ['it was', Who, who, verb(Deed, past, _)]).
wording(clause(cleft(Who, Deed), no), ['it was not', Who, who, verb(Deed, past, _)]).
wording(clause(unclefted(Who, Deed), Sign), [did(Who, Sign, Deed)]).
wording(clause(possessive(Who, Verb, Owner, Noun), Sign),
        [did(Who, Sign, Verb), Owner, clitic('''s'), noun(Noun, singular)]).
wording(clause(indefinite(Who, Verb, Other, Noun), Sign),
        [did(Who, Sign, Verb), a, noun(Noun, singular), 'while', Other, 'was away']).

wording(did(Who, Sign, Verb), [fact(Who, Literal)]) :-
    Literal =.. [Sign, deed(Verb)].

wording(formerly(Who, Pastime), [Who, 'used to', verb(Pastime, base, _)]).
wording(previously(Who, Deed), [Who, had, verb(Deed, participle, _), before]).
wording(owner(Who, Noun), [Who, had, a, noun(Noun, singular)]).
wording(someone_did(Deed), [someone, verb(Deed, past, _)]).

denial(formerly(Who, Pastime), [Who, never, verb(Pastime, past, _)]).
denial(previously(Who, Deed), [Who, 'had never', verb(Deed, participle, _), before]).
denial(owner(Who, Noun), [Who, 'did not have', a, noun(Noun, singular)]).
denial(someone_did(Deed), [nobody, verb(Deed, past, _)]).
