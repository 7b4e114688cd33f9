:- module(bounded, [within_inferences/4]).

/** <module> Limits on work that do not depend on the machine's load */

:- use_module(internals, [close_open_findall/0]).

:- meta_predicate within_inferences(+, ?, 0, -).

%!  within_inferences(+Limit, ?Template, :Goal, -Outcome) is semidet.
%
%   Outcome is `found(Copy)`, with a copy of Template after Goal's first solution, or `exceeded`.
%   Fails if Goal does.

within_inferences(Limit, Template, Goal, Outcome) :-
    findall(Result, ( Result = begun ; limited(Limit, Template, Goal, Result) ), Results),
    (   Results = [begun|Found]
    ->  Found = [Outcome]
    ;   % SWI-Prolog 9 leaves a findall/3 open if the limit falls on its clean-up, and each
        % findall/3 around it would then lose the answers that it had. Ours has; close it.
        close_open_findall,
        Results = [Outcome]
    ).

limited(Limit, Template, Goal, Result) :-
    call_with_inference_limit(once(Goal), Limit, Reached),
    !,
    (   Reached == inference_limit_exceeded -> Result = exceeded ; Result = found(Template) ).
