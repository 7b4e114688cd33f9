:- module(tableau_answers, [settle/6, later_answer/3]).

/** <module> The tableau's answers to the first questions about a case

What answers mean is for Python's `afazio.judging.decision` to say. It takes these as known, and
asks the prover whatever else it needs.
*/

:- use_module(library(apply), [convlist/3, exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, member/2, nextto/3, select/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../logic/formula', [simplify/2]).
:- use_module('../meaning/trees', [map_tree/3]).
:- use_module(tableau, [tableau_answer/3, tableau_theory/2]).

%!  settle(+Options, +Statements, +Choices, -Known, -Settled, -Kept) is det.
%
%   Known lists `[Names, Status, Core]`. Settled is `true` if no question was left open.
%   The Options are task_case/3's.
%   Kept has the formulas for later_answer/3, if some axiom may have to yield or the option is
%   `settle(later)`; else it is empty.

settle(Options, Statements, Choices, Known, Settled, Kept) :-
    maplist(named_formula, Statements, Named),
    option(settle(When), Options, true),
    (   When == true,
        tableau_theory(Named, Theory)
    ->  findall(Name, ( member(statement(Name, Kind, _, _), Statements), given(Kind) ), Given),
        (   Choices == []
        ->  choices([[]], Theory-Statements, Given, Answers, Settled)
        ;   choices(Choices, Theory-Statements, Given, Answers, Settled)
        ),
        further_answers(Options, Theory, Answers, Further),
        append([Answers, Further], All),
        convlist(known_entry, All, Known)
    ;   Answers-Known-Settled = []-[]-false
    ),
    (   ( When == later ; nextto(_-unsatisfiable(_), _-unsatisfiable(_), Answers) )
    ->  fast_term_serialized(Named, Bytes),
        atom_string(Kept, Bytes)
    ;   Kept = ''
    ).

%!  later_answer(+Kept, +Question, -Answer) is det.
%
%   Answer is `[Status, Core]`, for a further question about formulas that settle/6 has kept.
%   Question has `[Name, Statement, Sign]` for each formula: the statement, or with -1 its denial.

later_answer(Kept, Question, [Status, Core]) :-
    atom_string(Kept, Bytes),
    fast_term_serialized(Statements, Bytes),
    maplist(asked_formula(Statements), Question, Asked),
    partition(is_grant, Asked, Grants, Others),
    pairs_keys_values(Grants, Granted, Truths),
    pairs_keys_values(Others, Names, Written),
    maplist(with_grants(Truths), Written, Formulas),
    pairs_keys_values(Named, Names, Formulas),
    (   tableau_theory(Named, Theory),
        tableau_answer(Theory, Names, Answer),
        known_entry(Names-Answer, [_, Status, Used])
    ->  (   Status == unsatisfiable -> append([Used, Granted], Core) ; Core = [] )
    ;   Status-Core = unknown-[]
    ).

% A grant of abduction.pl only weakens the hypothesis, so one that is not made can be false. With
% their values put in, the formula is no harder than it was without them.
is_grant(_-p(granted(_), [])).

with_grants(Truths, Written, Formula) :-
    map_tree(grant_value(Truths), Written, Valued),
    (   Valued == Written -> Formula = Written ; simplify(Valued, Formula) ).

grant_value(Truths, p(Symbol, Terms), Value) :-
    (   Symbol \= granted(_)
    ->  Value = p(Symbol, Terms)
    ;   memberchk(p(Symbol, Terms), Truths)
    ->  Value = true
    ;   Value = false
    ).

asked_formula(Statements, [Name, Statement, Sign], Name-Formula) :-
    memberchk(Statement-Stated, Statements),
    (   Sign < 0 -> Formula = not(Stated) ; Formula = Stated ).

named_formula(statement(Name, _, _, Formula), Name-Formula).

given(premise).
given(postulate).

% Can the hypothesis be false, and true? The next choice of senses is asked about only if both.
choices([], _, _, [], true).
choices([Axioms|Choices], Theory-Statements, Given,
        [Denial-Denied, Claim-Claimed|Answers], Settled) :-
    append([Given, Axioms, [negated_hypothesis]], Denial),
    append([Given, Axioms, [hypothesis]], Claim),
    tableau_answer(Theory, Denial, Denied),
    tableau_answer(Theory, Claim, Claimed),
    (   Denied-Claimed == satisfiable-satisfiable
    ->  choices(Choices, Theory-Statements, Given, Answers, Settled)
    ;   findall(Alone-Answer,
                ( Claimed = unsatisfiable(_),
                  exclude(is_premise(Statements), Claim, Alone),
                  tableau_answer(Theory, Alone, Answer) ),
                Answers),
        (   memberchk(_-unknown, [Denial-Denied, Claim-Claimed|Answers])
        ->  Settled = false
        ;   Settled = true
        )
    ).

is_premise(Statements, Name) :-
    memberchk(statement(Name, premise, _, _), Statements).

% Whether each statement of a proof is needed, for those who want minimal proofs.
further_answers(Options, Theory, Answers, Further) :-
    findall(Fewer-Answer,
            ( \+ option(lean(true), Options),
              member(_-unsatisfiable(Core), Answers),
              select(_, Core, Fewer),
              tableau_answer(Theory, Fewer, Answer)
            ),
            Further).

known_entry(Names-satisfiable, [Names, satisfiable, []]).
known_entry(Names-unsatisfiable(Core), [Names, unsatisfiable, Core]).
