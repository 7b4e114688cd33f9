:- module(json_bridge, [json_call/2]).

/** <module> The bridge's calls as JSON, for a SWI-Prolog too old for Janus */

:- use_module(bridge, [bridge_call/4]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(http/json), [atom_json_dict/3]).

%!  json_call(+Request:atom, -Reply:string) is det.
%
%   Request is `[Module, Name, Inputs]`, as for bridge_call/4.

json_call(Request, Reply) :-
    Constants = [true(@(true)), false(@(false)), null(@(none))],
    atom_json_dict(Request, [Module, Name, Inputs], [value_string_as(atom)|Constants]),
    bridge_call(Module, Name, Inputs, Result),
    json_value(Result, Value),
    atom_json_dict(Reply, Value, [as(string), width(0)]).

% Atoms become strings, so that the word "true" stays a word.
json_value(Term, Value), is_list(Term) =>
    maplist(json_value, Term, Value).
json_value(Term, Value), atom(Term) =>
    atom_string(Term, Value).
json_value(Term, Value), is_dict(Term) =>
    dict_pairs(Term, _, Pairs0),
    maplist(json_pair, Pairs0, Pairs),
    dict_pairs(Value, _, Pairs).
json_value(First-Second, Value) =>
    json_value([First, Second], Value).
json_value(@(none), Value) =>
    Value = null.
json_value(@(Truth), Value) =>
    Value = Truth.
json_value(Term, Value) =>
    Value = Term.

json_pair(Key-Term, Key-Value) :-
    json_value(Term, Value).
