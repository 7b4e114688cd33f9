:- module(workbench_toplevel, [start_shell/1]).

/** <module> SWI-Prolog's toplevel, inside the Python process */

:- use_module(library(apply), [maplist/3]).
:- use_module('../afazio', [afazio_help/0, use_options/1]).

%!  start_shell(+Pairs) is det.
%
%   Import library(afazio) into `user`, take the options `[Name, Value]`, and
%   answer queries until the user leaves.

start_shell(Pairs) :-
    maplist(pair_option, Pairs, Options),
    use_options(Options),
    module_property(afazio, file(Library)),
    user:use_module(Library),
    take_terminal,
    afazio_help,
    nl,
    prolog.

pair_option([Name, Value], Name=Value).

% An embedded Prolog starts quietly, without line editing, colour or a handler for Ctrl-C.
take_terminal :-
    set_prolog_flag(verbose, normal),
    set_prolog_flag(debug_on_error, true),
    (   stream_property(user_input, tty(true)),
        stream_property(user_output, tty(true))
    ->  set_prolog_flag(tty_control, true),
        use_module(library(ansi_term), []),
        on_signal(int, _, debug),
        forall(exists_source(library(editline)), use_module(library(editline), []))
    ;   true
    ).
