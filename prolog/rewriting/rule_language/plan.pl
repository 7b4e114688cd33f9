:- module(rule_plan,
          [ strategy_statement/1,       % +Term
            plan_stages/4               % +Statements, +Rules, -Stages, -Running
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module('../rule_sets').
:- use_module(reader).
:- use_module(schema).

/** <module> From written strategies to plans

A plan is a strategy with its names resolved. Each occurrence of a rule has a
position, and a run of consecutive rules is `rules(From, To)`.
*/

%!  strategy_statement(+Term) is semidet.

strategy_statement(stage(_)).
strategy_statement(strategy(_)).

%!  plan_stages(+Statements, +Rules, -Stages, -Running) is det.
%
%   Stages pairs each stage's name with its plan, in the written order, and
%   Running lists the rule at each position.

plan_stages(Statements, Rules, Stages, Running) :-
    findall(Name-Rule, ( member(Rule, Rules), arg(1, Rule, Name) ), Pairs),
    list_to_assoc(Pairs, Named),
    findall(Stage, member(statement(stage(runs(Stage, _)), _), Statements), Written),
    findall(Stage, member(statement(stage(order(Stage)), _), Statements), Orders),
    append(Orders, Ordered),
    append(Ordered, Written, Both),
    list_to_set(Both, Names),
    forall(( member(statement(stage(Term), Where), Statements), Term =.. [_, Stage, _] ),
           must_be_one_of(Stage, Names, stage, Where)),
    maplist(stage_strategy(known(Statements, Rules, Named)), Names, Resolved),
    foldl(number_stage, Resolved, Stages, 0-Running, _-[]).

stage_strategy(Known, Name, Name-Parts) :-
    Known = known(Statements, _, _),
    findall(Strategy-Where,
            ( member(Place, [begins, runs, ends]),
              Term =.. [Place, Name, Strategy],
              member(statement(stage(Term), Where), Statements)
            ),
            Written),
    maplist(resolve_pair(Known), Written, Nested),
    append(Nested, Parts).

resolve_pair(Known, Strategy-Where, Parts) :-
    resolve(Known, [], Where, Strategy, Parts).

resolve(_, _, Where, Strategy, _) :-
    \+ ground(Strategy),
    !,
    rule_error(Where, "a strategy can't hold a variable", []).
resolve(Known, Open, Where, List, Parts) :-
    is_list(List),
    !,
    maplist(resolve(Known, Open, Where), List, Nested),
    append(Nested, Parts).
resolve(known(Statements, Rules, _), _, Where, file(Path), Found) :-
    !,
    (   file_named(Path, Statements, File)
    ->  include(written_in(File), Rules, Found)
    ;   rule_error(Where, "no rule file ~w", [Path])
    ).
resolve(known(_, Rules, _), _, _, adding(Facts), Found) :-
    !,
    include(adds_all(Facts), Rules, Found).
resolve(Known, Open, Where, by_specificity(Strategy), Ordered) :-
    !,
    resolve(Known, Open, Where, Strategy, Rules),
    Known = known(Statements, _, _),
    (   specificity_order(Statements, Rules, Ordered)
    ->  true
    ;   rule_error(Where, "these rules can't be ordered by specificity", [])
    ).
resolve(Known, Open, Where, Strategy, [Resolved]) :-
    combinator(Strategy, Inner, Resolved, Parts, Kind),
    !,
    (   Kind == sequence
    ->  resolve(Known, Open, Where, Inner, Parts)
    ;   is_list(Inner)
    ->  maplist(resolve(Known, Open, Where), Inner, Parts)
    ;   resolve(Known, Open, Where, Inner, Flat),
        findall([Part], member(Part, Flat), Parts)
    ).
resolve(Known, Open, Where, Name, Parts) :-
    Known = known(Statements, _, Named),
    (   memberchk(Name, Open)
    ->  rule_error(Where, "the strategy ~q runs itself", [Name])
    ;   memberchk(statement(strategy(runs(Name, Strategy)), Defined), Statements)
    ->  resolve(Known, [Name|Open], Defined, Strategy, Parts)
    ;   get_assoc(Name, Named, Rule)
    ->  Parts = [Rule]
    ;   assoc_to_keys(Named, Names),
        must_be_one_of(Name, Names, 'rule or strategy', Where)
    ).

% A stage's file is found in any of that stage's folders.
file_named(Path, Statements, File) :-
    format(atom(Suffix), "/~w.pl", [Path]),
    member(statement(_, File:_), Statements),
    sub_atom(File, _, _, 0, Suffix).
file_named(Stage/Name, Statements, File) :-
    file_named(Name, Statements, File),
    file_directory_name(File, Group),
    file_directory_name(Group, Folder),
    file_base_name(Folder, Stage).

adds_all(Facts, Rule) :-
    arg(6, Rule, Additions),
    forall(member(Name/Arity, Facts), ( functor(Fact, Name, Arity), memberchk(Fact, Additions) )).

written_in(File, Rule) :-
    arg(7, Rule, Where),
    (   Where = replacing(Place, _) -> Place = File:_ ; Where = File:_ ).

combinator(repeat(S), S, repeat(P), P, sequence).
combinator(once(S), S, once(P), P, sequence).
combinator(when(Fact, S), S, when(Fact, P), P, sequence).
combinator(first(S), S, first(P), P, choice).
combinator(all_or_nothing(S), S, all_or_nothing(P), P, choice).

number_stage(Name-Parts, Name-Plan, State0, State) :-
    number_parts(Parts, Plan, State0, State).

number_parts([], [], State, State).
number_parts([Part|Parts], Plan, Position-Running, State) :-
    (   functor(Part, rule, 7)
    ->  Running = [Part|Later],
        Next is Position + 1,
        number_parts(Parts, Rest, Next-Later, State),
        (   Rest = [rules(Next, To)|After]
        ->  Plan = [rules(Position, To)|After]
        ;   Plan = [rules(Position, Position)|Rest]
        )
    ;   once(combinator(Numbered, Inner, Part, Nested, Kind)),
        (   Kind == sequence
        ->  number_parts(Nested, Inner, Position-Running, State1)
        ;   foldl(number_parts, Nested, Inner, Position-Running, State1)
        ),
        Plan = [Numbered|Rest],
        number_parts(Parts, Rest, State1, State)
    ).
