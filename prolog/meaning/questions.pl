:- module(questions, [asked_claim/2]).

/** <module> A yes-or-no question as a hypothesis */

:- use_module(library(apply), [maplist/3]).

%!  asked_claim(+Hypothesis, -Claim) is det.
%
%   Claim is what the answer "yes" to Hypothesis would say, if that is a question.

asked_claim(embedding(_, _, _, p(mood(polar), _), Asked), Claim) =>
    Claim = Asked.
asked_claim(and(Parts), Claim) =>
    maplist(asked_claim, Parts, Claims),
    Claim = and(Claims).
asked_claim(Hypothesis, Claim) =>
    Claim = Hypothesis.
