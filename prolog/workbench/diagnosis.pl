:- module(diagnosis,
          [ why_not/1,                  % ?Rule
            why_not/2                   % ?Rule, -Reason
          ]).

/** <module> Why a rule did not fire on the current sentence

Later rules change the graph, so the sentence is rewritten again up to the
rule's turn, and its conditions are tried there one at a time.
*/

:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, max_member/2, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../rewriting/grammar', [grammar_schema/2]).
:- use_module('../rewriting/graph', [current_graph/1]).
:- use_module('../rewriting/rewriting', [rewrite_by/3]).
:- use_module('../rewriting/rule_language/compiler', [rule_guards/2]).
:- use_module('../rewriting/rule_language/conditions', [compile_conditions/4]).
:- use_module(naming, [named_word/2]).
:- use_module(rule_texts, [condition_text/3, named_rule/4, rule_name/1, rule_place/2]).
:- use_module(session, [found/1, in_session/2]).

%!  why_not(?Name, ?Reason) is nondet.
%
%   Reason is one of these, where Bindings has `VariableName=Value` for a match
%   of the conditions that held:
%
%     - fired(Steps): it did fire
%     - failed(Number, Condition, Bindings): the first of its conditions to fail
%     - blocked(Exception, Bindings): an `unless` part holds
%     - same_word(Bindings): two of its nodes would be one word
%     - idle(Bindings): it matches, but changes nothing or the strategy skips it

why_not(Name, Reason) :-
    diagnosis(Name, _, _, Reason).

diagnosis(Name, Rule, Names, Reason) :-
    once(found(analysis(Grammar, Analysis))),
    rule_name(Name),
    named_rule(Grammar, Name, Rule, Names),
    findall(Number, found(step(Number, Name, _, _, _)), Steps),
    (   Steps \== []
    ->  Reason = fired(Steps)
    ;   \+ ( nonvar(Reason), Reason = fired(_) ),
        in_session(_, findall(Held-Found,
                              ( Grammar:position(Position, Name),
                                rewrite_before(Grammar, Analysis, Position),
                                attempt(Grammar, Rule, Names, Held, Found)
                              ),
                              Attempts)),
        max_member(_-Furthest, Attempts),
        Reason = Furthest
    ).

rewrite_before(Grammar, Analysis, Position) :-
    findall(Plan, Grammar:stage(_, Plan), Plans),
    append(Plans, Whole),
    before(Position, Whole, Earlier),
    rewrite_by(Grammar, Analysis, Earlier).

before(Position, Plans, Earlier) :-
    convlist(part_before(Position), Plans, Earlier).

% A repeat that has begun runs to its end, since that is where its rules last failed.
part_before(Position, Plan, Part) :-
    once(run_of_rules(Plan, First, _)),
    First =< Position,
    shortened(Plan, Position, Part).

run_of_rules(Plan, From, To) :-
    sub_term(Run, Plan),
    nonvar(Run),
    Run = rules(From, To).

shortened(rules(From, To), Position, rules(From, Last)) :-
    Last is min(To, Position - 1).
shortened(repeat(Plans), _, repeat(Plans)).
shortened(once(Plans), Position, once(Earlier)) :-
    before(Position, Plans, Earlier).
shortened(when(Fact, Plans), Position, when(Fact, Earlier)) :-
    before(Position, Plans, Earlier).
shortened(first(Choices), Position, first(Earlier)) :-
    maplist(before(Position), Choices, Earlier).
shortened(all_or_nothing(Parts), Position, Plan) :-
    (   run_of_rules(Parts, _, To), To >= Position
    ->  append(Parts, Plans),
        before(Position, Plans, Earlier),
        Plan = first([Earlier])
    ;   Plan = all_or_nothing(Parts)
    ).

% Held counts the conditions and guards that hold together.
attempt(Grammar, Rule, Names, Held, Reason) :-
    arg(3, Rule, Match),
    rule_guards(Rule, Guards),
    append(Match, Guards, Conditions),
    (   append(Before, [Condition|_], Conditions),
        append(Before, [Condition], Tried),
        \+ satisfied(Grammar, Tried)
    ->  length(Before, Held),
        condition_reason(Match, Held, Condition, Names, Bindings, Reason)
    ;   Before = Conditions,
        length(Before, Held),
        Reason = idle(Bindings)
    ),
    once(satisfied(Grammar, Before)),
    convlist(binding, Names, Bindings).

condition_reason(Match, Held, Condition, Names, Bindings, Reason) :-
    Number is Held + 1,
    (   nth1(Number, Match, _)
    ->  condition_text(Condition, Names, Text),
        Reason = failed(Number, Text, Bindings)
    ;   Condition = not(Exception)
    ->  condition_text(Exception, Names, Text),
        Reason = blocked(Text, Bindings)
    ;   Reason = same_word(Bindings)
    ).

satisfied(Grammar, Conditions) :-
    grammar_schema(Grammar, Schema),
    compile_conditions(Conditions, context(Schema, grammar, Graph-[]), Goal, _),
    current_graph(Graph),
    call(Grammar:Goal).

binding(Name=Value, Name=Shown) :-
    nonvar(Value),
    named_word(Value, Shown).

%!  why_not(?Name) is nondet.
%
%   Print the conditions of a rule that held, and the first that did not.

why_not(Name) :-
    diagnosis(Name, Rule, Names, Reason),
    (   Reason = fired(Steps)
    ->  format("~q did fire: see step/1 at ~w~n", [Name, Steps])
    ;   rule_place(Rule, Place),
        format("~q did not fire (~w)~n", [Name, Place]),
        arg(3, Rule, Match),
        forall(( nth1(Number, Match, Condition),
                 \+ ( Reason = failed(Failed, _, _), Number >= Failed )
               ),
               ( condition_text(Condition, Names, Text), format("  holds   ~w~n", [Text]) )),
        obstacle(Reason, Obstacle, Bindings),
        ansi_format([bold, fg(red)], "  ~w", [Obstacle]),
        nl,
        forall(member(Variable=Value, Bindings), format("  where   ~w = ~p~n", [Variable, Value]))
    ).

obstacle(failed(_, Text, Bindings), Line, Bindings) :-
    atom_concat('fails   ', Text, Line).
obstacle(blocked(Text, Bindings), Line, Bindings) :-
    atom_concat('but its exception holds: ', Text, Line).
obstacle(same_word(Bindings), 'but two of its nodes would be one word', Bindings).
obstacle(idle(Bindings), 'but it changes nothing, or the strategy passes it over', Bindings).
