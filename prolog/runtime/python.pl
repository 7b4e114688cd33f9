:- module(python, [python_call/4]).

/** <module> Calls from Prolog into the Python package */

:- use_module(paths, []).

%!  python_call(+Module, +Function, +Arguments:list, -Result) is det.
%
%   Call a function of a Python module. Errors meant for the user are thrown
%   as afazio_error(Message).

:- if(exists_source(library(janus))).

:- autoload(library(janus), [py_call/2]).

python_call(Module, Function, Arguments, Result) :-
    py_call('afazio.prolog.embedded':call(Module, Function, Arguments), [Outcome, Value]),
    (   Outcome == ok
    ->  Result = Value
    ;   throw(afazio_error(Value))
    ).

:- else.

python_call(_, _, _, _) :-
    throw(afazio_error('calling Python from Prolog needs SWI-Prolog 9.2 or later, with Janus; \c
                        bin/afazio installs one')).

:- endif.
