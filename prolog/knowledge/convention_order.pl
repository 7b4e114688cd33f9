:- module(convention_order, [selective_first/2]).

/** <module> The order in which a convention's steps are taken

Most conventions fit no given problem, so the steps that are likeliest to fail come first. A step
whose answer depends on which of its arguments are known keeps its place after the others.
*/

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon', [is_listed/1]).

%!  selective_first(+Steps, -Ordered) is det.
%
%   Ordered has the solutions of Steps. `use(Symbol, Signature)` finds a symbol of the problem.

selective_first(Steps, Ordered) :-
    ordered(Steps, [], Ordered).

ordered(Steps, Known, Ordered) :-
    findall(Cost-Place, ( nth1(Place, Steps, Step), cost(Step, Steps, Known, Cost) ), Costs),
    (   min_member(_-Place, Costs)
    ->  nth1(Place, Steps, Next, Others),
        term_variables(Known-Next, Now),
        Ordered = [Next|Later],
        ordered(Others, Now, Later)
    ;   Ordered = Steps
    ).

cost(use(Symbol, _), Steps, Known, Cost) :-
    (   var(Symbol), \+ shares_variable(Symbol, Known)
    ->  Cost = 20
    ;   term_variables(Known-Symbol, Variables),
        same_length(Known, Variables)
    ->  commonness(Symbol, Cost)
    ;   commonness(Symbol, Commonness),
        (   member(where(Test), Steps), shares_variable(Test, Symbol)
        ->  Cost is 5 + Commonness
        ;   Cost is 10 + Commonness
        )
    ).
cost(where(Test), _, Known, Cost) :-
    callable(Test),
    Test \= not(_),
    (   Test = member(_, List) -> is_list(List) ; is_listed(Test) ),
    (   shares_variable(Test, Known)
    ->  Cost = 2
    ;   Test = member(_, _),
        Cost = 15
    ).

commonness(Symbol, Commonness) :-
    (   var(Symbol) -> Commonness = 0
    ;   memberchk(Symbol, [role(_), tense(_), aspect(_)]) -> Commonness = 4
    ;   Symbol = noun(Lemma), var(Lemma) -> Commonness = 1
    ;   Symbol = prep(Lemma), var(Lemma) -> Commonness = 2
    ;   Commonness = 0
    ).

shares_variable(Term, Other) :-
    term_variables(Term, Ours),
    term_variables(Other, Theirs),
    member(Variable, Ours),
    member(Same, Theirs),
    Variable == Same,
    !.
