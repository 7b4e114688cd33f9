:- module(rewriting,
          [ rewrite/3,                  % +Grammar, +Analysis, +LastStage
            rewrite_briefly/3,          % +Grammar, +Analysis, +LastStage
            rewrite_by/3                % +Grammar, +Analysis, +Plan
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(graph).
:- use_module(rule_language/reader, [rule_error/3]).
:- use_module(rule_language/triggers).

:- set_prolog_flag(optimise, true).

/** <module> Running a grammar's strategies on a sentence

A run is `run(Grammar, Graph, Order, Traced, Running)`: Order has the rule at
each position, and Running is the number, from 1, of the one being tried. The state is
`Steps-Triggers`. A strategy has succeeded when it took a step.
*/

most_rounds(200).
most_steps(50 000).
most_inferences(20 000 000).

%!  rewrite(+Grammar, +Analysis, +LastStage) is det.
%
%   Load Analysis into the graph and run Grammar's stages up to LastStage.
%
%   @throws afazio_error(Message), naming the rule, if rewriting does not end.

rewrite(Grammar, Analysis, LastStage) :-
    stages_plan(Grammar, LastStage, Plan),
    rewrite_by(Grammar, Analysis, Plan).

%!  rewrite_briefly(+Grammar, +Analysis, +LastStage) is det.
%
%   As rewrite/3, but steps do not record what they matched, and the graph lasts
%   only until Prolog backtracks.

rewrite_briefly(Grammar, Analysis, LastStage) :-
    stages_plan(Grammar, LastStage, Plan),
    run_plan(Grammar, Analysis, Plan, false).

%!  rewrite_by(+Grammar, +Analysis, +Plan) is det.
%
%   As rewrite/3, with one Plan in place of Grammar's stages.

rewrite_by(Grammar, Analysis, Plan) :-
    run_plan(Grammar, Analysis, Plan, true),
    keep_graph.

stages_plan(Grammar, LastStage, Plan) :-
    schedule(Grammar, _, Plans),
    (   memberchk(LastStage-Found, Plans) -> Plan = Found ; Plans = [_-Plan|_] ).

% A global variable is read without copying, unlike a clause.
schedule(Grammar, Order, Plans) :-
    (   nb_current(Grammar, Order-Plans)
    ->  true
    ;   once(Grammar:order(Order)),
        findall(Stage-Plan, Grammar:plan_through(Stage, Plan), Plans),
        nb_setval(Grammar, Order-Plans)
    ).

run_plan(Grammar, Analysis, Plan, Traced) :-
    load_graph(Grammar, Analysis, Graph),
    graph_triggers(Grammar, Graph, Triggers),
    schedule(Grammar, Order, _),
    Run = run(Grammar, Graph, Order, Traced, 1),
    most_inferences(Limit),
    call_with_inference_limit(run_all(Plan, Run, every, 0-Triggers, _), Limit, Outcome),
    !,
    (   Outcome == inference_limit_exceeded -> endless(Run) ; true ).

% Mode is `every` (each rule at all its matches) or `one` (stop after one step).
run_all([], _, _, State, State).
run_all([Plan|Plans], Run, Mode, State0, State) :-
    run(Plan, Run, Mode, State0, State1),
    (   Mode == one, moved(State0, State1)
    ->  State = State1
    ;   run_all(Plans, Run, Mode, State1, State)
    ).

moved(Before-_, After-_) :-
    After > Before.

run(rules(From, To), Run, Mode, State0, State) :-
    run_rules(From, To, Run, Mode, State0, State).
run(once(Plans), Run, _, State0, State) :-
    run_all(Plans, Run, one, State0, State).
run(when(Fact, Plans), Run, Mode, State0, State) :-
    arg(2, Run, Graph),
    (   \+ \+ held(Graph, Fact)
    ->  run_all(Plans, Run, Mode, State0, State)
    ;   State = State0
    ).
run(repeat(Plans), Run, Mode, State0, State) :-
    most_rounds(Rounds),
    repeat_plans(Rounds, Plans, Run, Mode, State0, State).
run(first(Choices), Run, Mode, State0, State) :-
    (   member(Plans, Choices),
        run_moving(Run, Mode, Plans, State0, State)
    ->  true
    ;   State = State0
    ).
run(all_or_nothing(Parts), Run, Mode, State0, State) :-
    (   foldl(run_moving(Run, Mode), Parts, State0, State)
    ->  true
    ;   State = State0
    ).

run_moving(Run, Mode, Plans, State0, State) :-
    run_all(Plans, Run, Mode, State0, State),
    moved(State0, State).

repeat_plans(Rounds, Plans, Run, Mode, State0, State) :-
    run_all(Plans, Run, Mode, State0, State1),
    (   \+ moved(State0, State1)
    ->  State = State1
    ;   Rounds =:= 0
    ->  findall(Rule, step(Rule, _, _, _), Rules),
        last(Rules, Latest),
        endless(Run, Latest)
    ;   Left is Rounds - 1,
        repeat_plans(Left, Plans, Run, Mode, State1, State)
    ).

% Most rules fail, so one findall/3 covers all those up to the next that matches.
run_rules(From, To, Run, Mode, State0, State) :-
    State0 = _-Triggers,
    next_triggered(Triggers, From, First),
    (   First =< To,
        findall(Match, next_match(First, To, Triggers, Run, Match), Found),
        Found \== []
    ->  arg(5, Run, Next),
        apply_rule(Found, Run, Mode, State0, State1),
        (   Mode == one, moved(State0, State1)
        ->  State = State1
        ;   run_rules(Next, To, Run, Mode, State1, State)
        )
    ;   State = State0
    ).

next_match(Position, To, Triggers, Run, Match) :-
    Next is Position + 1,
    Run = run(Grammar, Graph, Order, Traced, _),
    arg(Next, Order, Rule),
    nb_setarg(5, Run, Next),
    (   Grammar:match(Rule, Graph, Bindings, Matched)
    *-> (   Traced == true -> Match = Bindings-Matched ; Match = Bindings-[] )
    ;   next_triggered(Triggers, Next, Later),
        Later =< To,
        next_match(Later, To, Triggers, Run, Match)
    ).

running(run(_, _, Order, _, Number), Rule) :-
    arg(Number, Order, Rule).

apply_rule(Found, Run, Mode, Steps0-Triggers0, Steps-Triggers) :-
    running(Run, Rule),
    (   Found = [_] -> Matches = Found ; sort(1, @<, Found, Matches) ),
    apply_matches(Matches, Rule, Run, Mode, fresh, Steps0, Steps, Added),
    (   Added == []
    ->  Triggers = Triggers0
    ;   arg(1, Run, Grammar),
        add_triggers(Grammar, Rule, Added, Triggers0, Triggers)
    ),
    most_steps(Most),
    (   Steps > Most -> endless(Run) ; true ).

% A step may spoil the matches found with it, so they are checked again.
apply_matches([], _, _, _, _, Steps, Steps, []).
apply_matches([Bindings-Matched|Matches], Rule, Run, Mode, Age, Steps0, Steps, AllAdded) :-
    Run = run(Grammar, Graph, _, _, _),
    (   (   Age == fresh -> true ; \+ \+ Grammar:match(Rule, Graph, Bindings, _) ),
        take_step(Rule, Run, Bindings, Added, Deleted)
    ->  record_step(Graph, step(Rule, Matched, Added, Deleted)),
        Steps1 is Steps0 + 1,
        (   ( Matches == [] ; Mode == one )
        ->  Steps = Steps1,
            AllAdded = Added
        ;   append(Added, Later, AllAdded),
            apply_matches(Matches, Rule, Run, Mode, stale, Steps1, Steps, Later)
        )
    ;   apply_matches(Matches, Rule, Run, Mode, Age, Steps0, Steps, AllAdded)
    ).

take_step(Rule, Run, Bindings, Added, Deleted) :-
    Run = run(Grammar, Graph, _, _, _),
    Grammar:effects(Rule, Bindings, Deletions, Additions),
    (   ground(Additions)
    ->  true
    ;   blame(Run, Rule, "adds a fact with a variable that its match left open")
    ),
    (   Deletions == []
    ->  Removed = []
    ;   findall(Fact,
                ( member(Fact, Deletions), \+ kept(Fact, Additions), held(Graph, Fact) ),
                Doomed),
        include(delete_fact, Doomed, Removed)
    ),
    add_facts(Additions, Graph, Added, Deleted, Removed),
    (   Added == [] -> Deleted \== [] ; true ).

kept(Fact, Additions) :-
    ground(Fact),
    memberchk(_-Fact, Additions).

add_facts([], _, [], Removed, Removed).
add_facts([Kind-Fact|Facts], Graph, Added, Deleted, Removed) :-
    (   add_fact(Kind, Fact, Graph, Replaced)
    ->  Added = [Fact|MoreAdded],
        (   Replaced = [Old] -> Deleted = [Old|MoreDeleted] ; Deleted = MoreDeleted )
    ;   Added = MoreAdded,
        Deleted = MoreDeleted
    ),
    add_facts(Facts, Graph, MoreAdded, MoreDeleted, Removed).

endless(Run) :-
    running(Run, Rule),
    endless(Run, Rule).

endless(Run, Rule) :-
    blame(Run, Rule, "does not terminate, and was stopped").

blame(run(Grammar, _, _, _, _), Rule, Fault) :-
    Grammar:source(Rule, Source),
    arg(7, Source, Where),
    rule_error(Where, "the rule ~q ~s", [Rule, Fault]).
