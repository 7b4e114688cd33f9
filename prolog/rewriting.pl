:- module(rewriting,
          [ rewrite/3,                  % +Grammar, +Analysis, +LastStage
            rewrite_by/3                % +Grammar, +Analysis, +Plan
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(graph).
:- use_module(rule_language/reader, [rule_error/3]).
:- use_module(rule_language/triggers).

:- set_prolog_flag(optimise, true).

/** <module> Running a grammar's strategies on a sentence

The state is `Steps-Triggers`. A strategy has succeeded when it took a step.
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
    load_graph(Analysis),
    graph_triggers(Grammar, Triggers),
    findall(Name-Plan, Grammar:stage(Name, Plan), Stages),
    most_inferences(Limit),
    call_with_inference_limit(run_stages(Stages, LastStage, Grammar, 0-Triggers), Limit, Outcome),
    !,
    (   Outcome == inference_limit_exceeded
    ->  nb_getval(afazio_running_rule, Rule),
        endless(Rule, Grammar)
    ;   true
    ).

%!  rewrite_by(+Grammar, +Analysis, +Plan) is det.
%
%   As rewrite/3, with one Plan in place of Grammar's stages.

rewrite_by(Grammar, Analysis, Plan) :-
    load_graph(Analysis),
    graph_triggers(Grammar, Triggers),
    run_all(Plan, Grammar, every, 0-Triggers, _).

run_stages([], _, _, _).
run_stages([Name-Plan|Stages], Last, Grammar, State0) :-
    run_all(Plan, Grammar, every, State0, State),
    (   Name == Last
    ->  true
    ;   run_stages(Stages, Last, Grammar, State)
    ).

% Mode is `every` (each rule at all its matches) or `one` (stop after one step).
run_all([], _, _, State, State).
run_all([Plan|Plans], Grammar, Mode, State0, State) :-
    run(Plan, Grammar, Mode, State0, State1),
    (   Mode == one, moved(State0, State1)
    ->  State = State1
    ;   run_all(Plans, Grammar, Mode, State1, State)
    ).

moved(Before-_, After-_) :-
    After > Before.

run(rules(From, To), Grammar, Mode, State0, State) :-
    State0 = _-Triggers,
    (   next_triggered(Triggers, From, Position),
        Position =< To
    ->  Grammar:position(Position, Rule),
        apply_rule(Rule, Grammar, Mode, State0, State1),
        (   Mode == one, moved(State0, State1)
        ->  State = State1
        ;   Next is Position + 1,
            run(rules(Next, To), Grammar, Mode, State1, State)
        )
    ;   State = State0
    ).
run(once(Plans), Grammar, _, State0, State) :-
    run_all(Plans, Grammar, one, State0, State).
run(when(Fact, Plans), Grammar, Mode, State0, State) :-
    (   holds(Fact)
    ->  run_all(Plans, Grammar, Mode, State0, State)
    ;   State = State0
    ).
run(repeat(Plans), Grammar, Mode, State0, State) :-
    most_rounds(Rounds),
    repeat_plans(Rounds, Plans, Grammar, Mode, State0, State).
run(first(Choices), Grammar, Mode, State0, State) :-
    (   member(Plans, Choices),
        run_all(Plans, Grammar, Mode, State0, State),
        moved(State0, State)
    ->  true
    ;   State = State0
    ).
run(all_or_nothing(Parts), Grammar, Mode, State0, State) :-
    run_each(Parts, Grammar, Mode, State0, State0, State).

repeat_plans(Rounds, Plans, Grammar, Mode, State0, State) :-
    run_all(Plans, Grammar, Mode, State0, State1),
    (   \+ moved(State0, State1)
    ->  State = State1
    ;   Rounds =:= 0
    ->  once(graph:logged(Rule, _, _, _)),
        endless(Rule, Grammar)
    ;   Left is Rounds - 1,
        repeat_plans(Left, Plans, Grammar, Mode, State1, State)
    ).

run_each([], _, _, _, State, State).
run_each([Plans|Parts], Grammar, Mode, Start, State0, State) :-
    run_all(Plans, Grammar, Mode, State0, State1),
    (   moved(State0, State1)
    ->  run_each(Parts, Grammar, Mode, Start, State1, State)
    ;   Start = Before-_,
        State1 = After-_,
        Taken is After - Before,
        undo_steps(Taken),
        State = Start
    ).

apply_rule(Rule, Grammar, Mode, State0, State) :-
    nb_linkval(afazio_running_rule, Rule),
    findall(Bindings-Matched, Grammar:match(Rule, Bindings, Matched), Found),
    (   Found == []
    ->  State = State0
    ;   sort(1, @<, Found, Matches),
        State0 = Steps0-Triggers0,
        apply_matches(Matches, Rule, Grammar, Mode, fresh, Steps0, Steps, Added),
        (   most_steps(Most), Steps > Most
        ->  endless(Rule, Grammar)
        ;   add_triggers(Grammar, Added, Triggers0, Triggers),
            State = Steps-Triggers
        )
    ).

% A step may spoil the matches found with it, so they are checked again.
apply_matches([], _, _, _, _, Steps, Steps, []).
apply_matches([Bindings-Matched|Matches], Rule, Grammar, Mode, Age, Steps0, Steps, AllAdded) :-
    (   (   Age == fresh -> true ; \+ \+ Grammar:match(Rule, Bindings, _) ),
        take_step(Rule, Grammar, Bindings, Matched, Added)
    ->  Steps1 is Steps0 + 1,
        append(Added, Later, AllAdded),
        (   Mode == one
        ->  Steps = Steps1,
            Later = []
        ;   apply_matches(Matches, Rule, Grammar, Mode, stale, Steps1, Steps, Later)
        )
    ;   apply_matches(Matches, Rule, Grammar, Mode, Age, Steps0, Steps, AllAdded)
    ).

take_step(Rule, Grammar, Bindings, Matched, Added) :-
    Grammar:effects(Rule, Bindings, Deletions, Additions),
    (   ground(Additions)
    ->  true
    ;   blame(Rule, Grammar, "adds a fact with a variable that its match left open")
    ),
    (   Deletions == []
    ->  Removed = []
    ;   findall(Fact, ( member(Fact, Deletions), \+ kept(Fact, Additions), delete_fact(Fact) ), Removed)
    ),
    add_facts(Additions, Added, Deleted, Removed),
    Added-Deleted \== []-[],
    record_step(Rule, Matched, Added, Deleted).

kept(Fact, Additions) :-
    ground(Fact),
    memberchk(Fact, Additions).

add_facts([], [], Removed, Removed).
add_facts([Fact|Facts], Added, Deleted, Removed) :-
    (   add_fact(Fact, Replaced)
    ->  Added = [Fact|MoreAdded],
        append(Replaced, MoreDeleted, Deleted)
    ;   Added = MoreAdded,
        Deleted = MoreDeleted
    ),
    add_facts(Facts, MoreAdded, MoreDeleted, Removed).

endless(Rule, Grammar) :-
    blame(Rule, Grammar, "does not terminate, and was stopped").

blame(Rule, Grammar, Fault) :-
    Grammar:source(Rule, Source),
    arg(7, Source, Where),
    rule_error(Where, "the rule ~q ~s", [Rule, Fault]).
