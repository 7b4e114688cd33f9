:- module(tableau, [tableau_theory/2, tableau_answer/3]).

/** <module> A quick decision, tried before the prover

Most problems have a small model or a short refutation, and only linear arithmetic.
The tableau finds either in much less time than a prover needs to start. It is
sound both ways, and gives up after a number of inferences that the problem's
size fixes. A proof that rests on a function to things is left to the prover.
*/

:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../runtime/bounded').
:- use_module(tableau/normal_form, [normal_form/3]).
:- use_module(tableau/search, [add/3, new_branch/2, search/3]).

% About the time that Z3 takes over a hard problem with as many individuals and statements.
inference_limit(theory(Entries, Needs, _), Limit) :-
    length(Needs, Individuals),
    length(Entries, Statements),
    Limit is max(100_000, min(500 * Individuals * Individuals + 10_000 * Statements, 3_000_000)).

%!  tableau_theory(+Statements:pairs, -Theory) is semidet.
%
%   Prepare Name-Formula pairs. Fails if one is beyond the tableau.

tableau_theory(Statements, theory(Entries, Needs, FirstChoice)) :-
    foldl(entry, Statements, Entries, NeedLists, 1, FirstChoice),
    append(NeedLists, AllNeeds),
    sort(AllNeeds, Needs).

entry(Name-Formula, entry(Name, Bit, Form, Use), Needs, Bit, Next) :-
    normal_form(Formula, Form, Needs),
    !,
    (   memberchk(models_only, Needs) -> Use = models_only ; Use = any ),
    Next is Bit << 1.

%!  tableau_answer(+Theory, +Names, -Answer) is det.
%
%   Answer tells whether the named formulas can be true together: it is
%   unsatisfiable(Core), `satisfiable` or `unknown`.

tableau_answer(Theory, Names, Answer) :-
    inference_limit(Theory, Limit),
    within_inferences(Limit, Found,
                      ( full_search(Theory, Names, Result), answer(Result, Theory, Found) ),
                      Outcome),
    (   Outcome = found(Known)
    ->  Answer = Known
    ;   within_inferences(Limit, small, small_model(Theory, Names), found(small))
    ->  Answer = satisfiable
    ;   Answer = unknown
    ).

% "Everyone likes someone" brings individuals without end. It is also true if all like the same one.
% The witnesses exist from the start, so that every universal applies to them.
small_model(theory(Entries, Needs, FirstChoice), Names) :-
    phrase(foldl(named_witnesses(Entries), Names), Elements),
    foldl(witness, Elements, Constants, 1, _),
    sort(Constants, Witnesses),
    ord_union(Needs, Witnesses, All),
    full_search(theory(Entries, All, FirstChoice), Names, open).

named_witnesses(Entries, Name) -->
    { memberchk(entry(Name, _, Form, _), Entries) },
    witnesses(Form).

witnesses(atom(_, _)) --> [].
witnesses(and(Forms)) --> foldl(witnesses, Forms).
witnesses(ex(Element, Form)) --> [Element], witnesses(Form).
witnesses(rule(_, Heads)) --> foldl(witnesses, Heads).

witness(v(Sort, Id), constant(v(Sort, Id)), Number, Next) :-
    ignore(Id = witness(Number)),
    Next is Number + 1.

answer(open, _, satisfiable).
answer(undecided, _, unknown).
answer(closed(Support), theory(Entries, _, _), Answer) :-
    findall(Name-Use, ( member(entry(Name, Bit, _, Use), Entries), Support /\ Bit =\= 0 ), Used),
    (   memberchk(_-models_only, Used)
    ->  Answer = unknown
    ;   pairs_keys(Used, Core),
        Answer = unsatisfiable(Core)
    ).

% Binds the theory's variables, so callers backtrack over it.
full_search(theory(Entries, Needs, FirstChoice), Names, Result) :-
    new_branch(Needs, Branch),
    maplist(assume(Entries, Branch), Names),
    search(Branch, FirstChoice, Found),
    !,
    Result = Found.

assume(Entries, Branch, Name) :-
    memberchk(entry(Name, Bit, Form, _), Entries),
    add(Form, Bit, Branch).
