:- module(stages, [watch_stages/1, stage_seconds/1]).

/** <module> Stopwatches on the stages of the pipeline, for stages.py */

:- use_module(library(prolog_wrap)).

stage(rewriting, rewriting:run_plan(_, _, _, _)).
stage(composition, composition:composed_meaning(_, _, _)).
stage(translation, problem_tasks:task_with_knowledge(_, _, _, _, _)).
stage('lexical axioms', axioms:lexical_axioms(_, _, _)).
stage(tableau, tableau_answers:settle(_, _, _, _, _, _)).

watch_stages(done) :-
    forall(stage(Name, Head), wrap_predicate(Head, stages, Goal, stages:timed(Name, Goal))).

timed(Name, Goal) :-
    statistics(cputime, Start),
    (   call(Goal) -> Outcome = true ; Outcome = false ),
    statistics(cputime, End),
    flag(Name, Seconds, Seconds + End - Start),
    Outcome == true.

% Each stage's time since the last call.
stage_seconds(Times) :-
    findall([Name, Seconds], ( stage(Name, _), flag(Name, Seconds, 0) ), Times).
