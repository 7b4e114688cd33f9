:- module(proofs, [proof_terms/2]).

/** <module> The steps of a verdict, as terms */

:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [member/2]).

%!  proof_terms(+Verdict:dict, -Steps) is semidet.
%
%   Steps has `step(Number, Text, Grounds)` for each of the verdict's steps. A ground is `step(N)`,
%   `premise(N)`, `sentence(Premise, N)`, `arithmetic`, or a reason's text under its kind, as in
%   `lexicon("every boy is a child")`. Fails if Verdict has no steps.

proof_terms(Verdict, Steps) :-
    get_dict(steps, Verdict, Dicts),
    foldl(step_term, Dicts, Steps, 1, _).

step_term(Step, step(Number, Text, Grounds), Number, Next) :-
    get_dict(text, Step, Written),
    atom_string(Written, Text),
    findall(Ground, ground_of(Step, Ground), Grounds),
    Next is Number + 1.

ground_of(Step, step(Number)) :-
    get_dict(steps, Step, Numbers),
    member(Number, Numbers).
ground_of(Step, Ground) :-
    _{premises: Premises, sentences: Sentences} :< Step,
    member(Premise, Premises),
    (   memberchk([Premise, _], Sentences)
    ->  member([Premise, Sentence], Sentences),
        Ground = sentence(Premise, Sentence)
    ;   Ground = premise(Premise)
    ).
ground_of(Step, arithmetic) :-
    get_dict(kind, Step, arithmetic).
ground_of(Step, Ground) :-
    get_dict(reasons, Step, Reasons),
    member(Reason, Reasons),
    _{text: Written, kind: Kind} :< Reason,
    Written \== '',
    atom_string(Written, Text),
    Ground =.. [Kind, Text].
