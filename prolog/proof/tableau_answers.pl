:- module(tableau_answers, [settle/6, later_answer/3]).

/** <module> The tableau's answers to the first questions about a case

What answers mean is for Python's `afazio.judging.decision` to say. It takes these as known, and
asks the prover whatever else it needs.
*/

:- use_module(library(apply), [convlist/3, exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, select/3]).
:- use_module(library(option), [option/2]).
:- use_module(tableau, [tableau_answer/3, tableau_theory/2]).

%!  settle(+Options, +Statements, +Choices, -Known, -Settled, -Kept) is det.
%
%   Known lists `[Names, Status, Core]`. Settled is `true` if no question was left open.
%   The Options are task_case/3's.
%   Kept is the theory, a character a byte, for later_answer/3, if some axiom may have to yield; else empty.

settle(Options, Statements, Choices, Known, Settled, Kept) :-
    (   \+ option(settle(false), Options),
        maplist(named_formula, Statements, Named),
        tableau_theory(Named, Theory)
    ->  findall(Name, ( member(statement(Name, Kind, _, _), Statements), given(Kind) ), Given),
        (   Choices == []
        ->  choices([[]], Theory-Statements, Given, Answers, Settled)
        ;   choices(Choices, Theory-Statements, Given, Answers, Settled)
        ),
        kept_theory(Theory, Answers, Kept),
        further_answers(Options, Theory, Answers, Further),
        append([Answers, Further], All),
        convlist(known_entry, All, Known)
    ;   Known-Settled-Kept = []-false-''
    ).

kept_theory(Theory, Answers, Kept) :-
    (   append(_, [_-unsatisfiable(_), _-unsatisfiable(_)|_], Answers)
    ->  fast_term_serialized(Theory, Bytes),
        atom_string(Kept, Bytes)
    ;   Kept = ''
    ).

%!  later_answer(+Kept, +Names, -Answer) is det.
%
%   Answer is `[Status, Core]`, for a further question about a theory that settle/6 has kept.

later_answer(Kept, Names, [Status, Core]) :-
    atom_string(Kept, Bytes),
    fast_term_serialized(Theory, Bytes),
    tableau_answer(Theory, Names, Answer),
    ( known_entry(Names-Answer, [_, Status, Core]) -> true ; Status-Core = unknown-[] ).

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
