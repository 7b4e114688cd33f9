:- module(bridge, [bridge_call/4, load_module/2, prolog_version/1, error_text/2]).

/** <module> The Prolog end of the bridge to Python

Python calls nothing but bridge_call/4, so that failures and exceptions cross
as plain data.
*/

:- use_module(internals, [message_lines/2]).
:- use_module(compiled, [use_compiled_engines/0]).
:- use_module(library(lists), [append/3]).

%!  bridge_call(+Module, +Name, +Inputs, -Reply) is det.
%
%   Call Module:Name on Inputs and one more argument, loading the engine
%   Module first if need be. Reply is `[ok, Output]`, `[input, Message]` for
%   an exception afazio_error(Message), or `[fault, Message]`.

bridge_call(Module, Name, Inputs, Reply) :-
    catch(reply(Module, Name, Inputs, Reply), Error, error_reply(Error, Reply)).

reply(Module, Name, Inputs, Reply) :-
    ensure_engine(Module),
    append(Inputs, [Output], Arguments),
    Goal =.. [Name|Arguments],
    (   call(Module:Goal)
    ->  Reply = [ok, Output]
    ;   format(atom(Message), '~q:~q failed', [Module, Name]),
        Reply = [fault, Message]
    ).

ensure_engine(Module) :-
    (   module_property(Module, file(_))
    ->  true
    ;   use_compiled_engines,
        use_module(afazio(Module), [])
    ).

%!  load_module(+File, -Module) is det.
%
%   Load the module in File, importing nothing.

load_module(File, Module) :-
    absolute_file_name(File, Path, [file_type(prolog), access(read)]),
    use_module(Path, []),
    once(module_property(Module, file(Path))).

%!  prolog_version(-Version:integer) is det.
%
%   SWI-Prolog's version, such as 90209 for 9.2.9.

prolog_version(Version) :-
    current_prolog_flag(version, Version).

error_reply(Error, [Kind, Message]) :-
    (   Error = afazio_error(_)
    ->  Kind = input
    ;   Kind = fault
    ),
    error_text(Error, Message).

%!  error_text(+Exception, -Text:atom) is det.
%
%   The message that Prolog would print for Exception.

error_text(Error, Text) :-
    (   Error = afazio_error(Message)
    ->  format(atom(Text), '~w', [Message])
    ;   exception_string(Error, String),
        atom_string(Text, String)
    ).

exception_string(Error, String) :-
    (   Error = error(resource_error(_), _)
    ->  String = "Prolog ran out of memory"
    ;   message_lines(Error, Lines),
        with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
        normalize_space(string(String), Printed)
    ).

:- multifile prolog:message//1.

prolog:message(unhandled_exception(afazio_error(Message))) -->
    [ '~w'-[Message] ].
prolog:message(afazio_error(Message)) -->
    [ '~w'-[Message] ].
