:- module(messages,
          [ user_error/2,               % +Format, +Arguments
            term_text/2,                % +Term, -Text
            syntax_reason/2,            % +What, -Reason
            nearest/4                   % +Given, +Candidates, +Floor, -Nearest
          ]).

/** <module> Wording what users are told */

:- use_module(library(lists), [max_member/2, member/2]).
:- autoload(library(isub), [isub/4]).

%!  user_error(+Format, +Arguments)
%
%   @throws afazio_error(Message), which Python raises as InputError.

user_error(Format, Arguments) :-
    format(atom(Message), Format, Arguments),
    throw(afazio_error(Message)).

%!  term_text(+Term, -Text:atom) is det.
%
%   Text is Term as a person would type it, with `_` for a variable that occurs once.

term_text(Term, Text) :-
    copy_term(Term, Copy, _),
    numbervars(Copy, 0, _, [singletons(true)]),
    format(atom(Text), "~W", [Copy, [quoted(true), numbervars(true), spacing(next_argument)]]).

%!  syntax_reason(+What, -Reason:atom) is det.
%
%   Reason spells out the argument of a syntax_error/1.

syntax_reason(What, Reason) :-
    format(atom(Code), '~w', [What]),
    atomic_list_concat(Words, '_', Code),
    atomic_list_concat(Words, ' ', Reason).

%!  nearest(+Given, +Candidates, +Floor, -Nearest) is semidet.
%
%   Nearest is the candidate spelt most like Given, if their likeness, from 0 to 1, is over Floor.

nearest(Given, Candidates, Floor, Nearest) :-
    format(atom(Text), '~w', [Given]),
    findall(Score-Candidate,
            ( member(Candidate, Candidates),
              format(atom(Other), '~w', [Candidate]),
              isub(Text, Other, Score, [zero_to_one(true), substring_threshold(0)]),
              Score > Floor
            ),
            Scored),
    max_member(_-Nearest, Scored).
