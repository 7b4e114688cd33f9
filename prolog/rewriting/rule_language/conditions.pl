:- module(rule_conditions,
          [ compile_conditions/4,       % +Conditions, +Context, -Goal, -Matched
            pattern_goal/4,             % +Head, ?Setting, ?Matched, -Goal
            checked_fact/2,             % +Fact, +Context
            arrow/4,                    % +Term, -Head, -Relation, -Dependent
            as_list/2                   % +OneOrList, -List
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../graph').
:- use_module('../../lexicon/lexicon', []).
:- use_module(lookups).
:- use_module(reader).
:- use_module(schema).

/** <module> From a rule's conditions to Prolog goals

Context is `context(Schema, Where, Graph-Callers)`; Callers are the calls of
recursive patterns under way. Matched is a nested list of the facts that the
goal matches.
*/

%!  compile_conditions(+Conditions:list, +Context, -Goal, -Matched) is det.

compile_conditions([], _, true, []).
compile_conditions([Condition|Conditions], Context, Goal, Matched) :-
    condition(Condition, Context, First, Facts),
    compile_conditions(Conditions, Context, Rest, Later),
    (   Rest == true -> Goal = First ; Goal = (First, Rest) ),
    (   Facts == [] -> Matched = Later ; Matched = [Facts|Later] ).

group(Term, Context, Goal, Matched) :-
    conjuncts(Term, Conditions),
    compile_conditions(Conditions, Context, Goal, Matched).

condition(Term, context(_, Where, _), _, _) :-
    \+ callable(Term),
    !,
    rule_error(Where, "~p is not a condition", [Term]).
condition(Term, Context, Goal, edge(Head, Relation, Dependent)) :-
    arrow(Term, Head, Written, Dependent),
    !,
    edge_goal(Written, Context, Head, Relation, Dependent, Goal).
condition(Word is Classes, Context, Goal, Matched) :-
    !,
    Context = context(Schema, Where, _),
    as_list(Classes, List),
    forall(member(Class, List), must_be_declared(Schema, class, Class, Where)),
    maplist(class_members(Schema), List, Nested),
    append(Nested, Members),
    feature_goal(pos, Word, Members, Context, Goal, Matched).
condition((A ; B), Context, Goal, Matched) :-
    !,
    Goal = ( GoalA, Matched = MatchedA ; GoalB, Matched = MatchedB ),
    group(A, Context, GoalA, MatchedA),
    group(B, Context, GoalB, MatchedB).
condition(else(then(If, Then), Else), Context, Goal, Matched) :-
    !,
    group(If, Context, IfGoal, IfFacts),
    group(Then, Context, ThenGoal, ThenFacts),
    group(Else, Context, ElseGoal, ElseFacts),
    Goal = (   IfGoal
           ->  ThenGoal, Matched = [IfFacts|ThenFacts]
           ;   ElseGoal, Matched = ElseFacts
           ).
condition(then(If, Then), Context, Goal, Matched) :-
    !,
    condition(else(then(If, Then), true), Context, Goal, Matched).
condition(Term, Context, \+ Goal, []) :-
    ( Term = not(Inner) ; Term = (\+ Inner) ),
    !,
    group(Inner, Context, Goal, _).
condition(first(Inner), Context, (Goal -> true), Matched) :-
    !,
    group(Inner, Context, Goal, Matched).
condition(all(Template, Inner, List), Context, Goal, Matched) :-
    !,
    group(Inner, Context, InnerGoal, Facts),
    Goal = ( findall(Template-Facts, InnerGoal, Pairs),
             pairs:pairs_keys_values(Pairs, Found, Matched),
             sort(Found, List) ).
condition(Term, Context, Goal, []) :-
    test(Term, Context, Goal),
    !.
condition(Term, Context, Goal, Matched) :-
    feature(Term),
    !,
    checked_fact(Term, Context),
    Term =.. [Feature, Word, Value],
    (   is_list(Value)
    ->  feature_goal(Feature, Word, Value, Context, Goal, Matched)
    ;   lookup(Term, Context, Goal),
        Matched = Term
    ).
condition(Term, context(Schema, _, Setting), Goal, Matched) :-
    functor(Term, Name, Arity),
    declaration(Schema, pattern-(Name/Arity), _),
    !,
    pattern_goal(Term, Setting, Matched, Goal).
condition(Term, context(Schema, _, _), Goal, lexicon(Term)) :-
    functor(Term, Name, Arity),
    \+ declaration(Schema, fact-(Name/Arity), _),
    lexicon:declared(Name/Arity),
    !,
    lexicon:entry_goal(Term, Goal).
condition(Term, Context, Goal, Term) :-
    checked_fact(Term, Context),
    lookup(Term, Context, Goal).

lookup(Fact, context(Schema, _, Graph-_), Goal) :-
    functor(Fact, Name, Arity),
    ignore(declaration(Schema, place-(Name/Arity), Place)),
    fact_goal(Fact, Place, Graph, Goal).

test(true, _, true).
test({Goal}, _, Goal).
test(A = B, _, A = B).
test(A \= B, _, \+ A = B).
test(in(X, List), _, ( atomic(X) -> Among ; lists:member(X, List) )) :-
    among(X, List, Among).
test(joined(Parts, Separator, Atom), _, atomic_list_concat(Parts, Separator, Atom)).
test(before(A, B), context(_, _, Graph-_),
     ( integer(A), integer(B) -> A @< B ; rule_conditions:before(Graph, A, B) )).
test(next(A, B), context(_, _, Graph-_), rule_conditions:next(Graph, A, B)).

:- public before/3, next/3.

before(Graph, A, B) :-
    node(Graph, A),
    node(Graph, B),
    A < B.

next(Graph, A, B) :-
    (   nonvar(B)
    ->  A is B - 1,
        word(Graph, A)
    ;   node(Graph, A),
        B is A + 1,
        word(Graph, B)
    ).

node(Graph, Node) :-
    (   nonvar(Node) -> true ; word(Graph, Node) ).

%!  arrow(+Term, -Head, -Relation, -Dependent) is semidet.
%
%   Term is written `Head -Relation-> Dependent`.

arrow(Term, Head, Relation, Dependent) :-
    subsumes_term((_-_ -> _), Term),
    Term = (Head-Relation -> Dependent).

edge_goal(Written, Context, Head, Relation, Dependent, Goal) :-
    Context = context(_, _, Graph-_),
    (   var(Written)
    ->  Relation = Written,
        Wanted = any
    ;   as_list(Written, List),
        foldl(relation_choices(Context), List, []-[], Wanted)
    ),
    arc_goal(Graph, Wanted, edge(Head, Relation, Dependent), Goal).

relation_choices(context(Schema, Where, _), Written, Bases0-Exact0, Bases-Exact) :-
    (   Written = exactly(Inner) -> true ; Inner = Written ),
    relation_name(Inner, Relation),
    must_be_declared(Schema, relation, Relation, Where),
    (   Written = exactly(_)
    ->  Bases-Exact = Bases0-[Relation|Exact0]
    ;   relation_base(Relation, Relation)
    ->  Bases-Exact = [Relation|Bases0]-Exact0
    ;   subrelations(Schema, Relation, Relations),
        append(Relations, Exact0, Exact),
        Bases = Bases0
    ).

feature_goal(Feature, Word, Values, Context, Goal, Fact) :-
    Fact =.. [Feature, Word, Value],
    lookup(Fact, Context, Lookup),
    (   Values = [Value]
    ->  Goal = Lookup
    ;   among(Value, Values, Among),
        Goal = (Lookup, Among)
    ).

%!  pattern_goal(+Head, ?Setting, ?Matched, -Goal) is det.
%
%   Goal calls the compiled pattern Head. Setting is `Graph-Callers`.

pattern_goal(Head, Graph-Callers, Matched, Goal) :-
    Head =.. [Name|Arguments],
    atom_concat('pattern ', Name, Compiled),
    append(Arguments, [Graph, Callers, Matched], Extended),
    Goal =.. [Compiled|Extended].

%!  checked_fact(+Fact, +Context) is det.
%
%   Throw an error unless Fact and its constant arguments are declared.

checked_fact(morph(_, Key, Value), context(Schema, Where, _)) :-
    !,
    (   atom(Key)
    ->  must_be_declared(Schema, feature, Key, Where),
        checked_values(Key, Value, Schema, Where)
    ;   true
    ).
checked_fact(Fact, context(Schema, Where, _)) :-
    feature(Fact),
    !,
    Fact =.. [Feature, _, Value],
    checked_values(Feature, Value, Schema, Where).
checked_fact(Fact, context(Schema, Where, _)) :-
    functor(Fact, Name, Arity),
    (   declaration(Schema, fact-(Name/Arity), Template)
    ->  Fact =.. [_|Values],
        Template =.. [_|Types],
        maplist(checked_argument(Name, Where), Types, Values)
    ;   findall(Known, known_name(Schema, Known), Names),
        must_be_one_of(Name/Arity, Names, 'fact or feature', Where),
        rule_error(Where, "~q can be matched, but not added or deleted", [Name/Arity])
    ).

known_name(Schema, Known) :-
    (   member(Kind, [fact, pattern]),
        assoc:gen_assoc(Kind-Known, Schema, _)
    ;   lexicon:declared(Known)
    ;   feature(Fact),
        functor(Fact, Name, Arity),
        Known = Name/Arity
    ).

checked_argument(Name, Where, Type, Value) :-
    (   atom(Value),
        subsumes_term(one_of(_), Type)
    ->  Type = one_of(Values),
        must_be_one_of(Value, Values, Name, Where)
    ;   true
    ).

checked_values(Feature, Written, Schema, Where) :-
    as_list(Written, Values),
    forall(( member(Value, Values), atom(Value) ),
           (   Feature == pos
           ->  must_be_declared(Schema, class, Value, Where)
           ;   declaration(Schema, feature-Feature, Allowed)
           ->  must_be_one_of(Value, Allowed, Feature, Where)
           ;   true
           )).

%!  as_list(+OneOrList, -List) is det.

as_list(Term, List) :-
    (   is_list(Term) -> List = Term ; List = [Term] ).
