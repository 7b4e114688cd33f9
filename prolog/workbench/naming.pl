:- module(naming,
          [ named_word/2,               % +Node, -Word
            named_fact/2                % +Stored, -Fact
          ]).

/** <module> The current sentence's nodes, as `Form-Position` */

:- use_module(library(apply), [maplist/4]).
:- use_module('../rewriting/grammar', [grammar_schema/2]).
:- use_module('../rewriting/graph', [feature/1]).
:- use_module('../rewriting/rule_language/schema', [declaration/3]).
:- use_module(session, [found/1]).

%!  named_word(+Node, -Word) is det.

named_word(Node, Word) :-
    (   Node == 0 -> Word = root-0
    ;   integer(Node), found(fact(form(Node, Form))) -> Word = Form-Node
    ;   Word = Node
    ).

%!  named_fact(+Stored, -Fact) is det.
%
%   Fact has a word wherever the schema says that Stored has a node.

named_fact(Stored, Fact) :-
    Stored =.. [Name|Values],
    (   argument_types(Stored, Types)
    ->  maplist(named_argument, Types, Values, Named)
    ;   Named = Values
    ),
    Fact =.. [Name|Named].

argument_types(edge(_, _, _), [node, term, node]).
argument_types(morph(_, _, _), [node, term, term]).
argument_types(Fact, [node, term]) :-
    feature(Fact).
argument_types(Fact, Types) :-
    found(analysis(Grammar, _)),
    grammar_schema(Grammar, Schema),
    functor(Fact, Name, Arity),
    declaration(Schema, fact-(Name/Arity), Template),
    Template =.. [_|Types].

named_argument(Type, Value, Named) :-
    (   Type == node -> named_word(Value, Named) ; Named = Value ).
