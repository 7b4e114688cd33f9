:- module(setups,
          [ prepare/3,                  % +RuleFiles, +LexiconFiles, -Setup
            lexicon_layer/2,            % +LexiconFiles, -Lexicons
            release/2,                  % +Lexicons, -Count
            with_setup/3                % +Settings, -Options, :Goal
          ]).

/** <module> The grammar, lexicons and options under which Python asks

Settings is a dict with the keys `setup` (from prepare/3), `readings` (how many
at most), `formats`, and the booleans `same_scene`, `formal`, `strict`, `settle`, `lean`
and `detail`. Each is an option of the pipeline and of task_case/3.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module('../lexicon/lexicon',
              [forget_lexicons/1, load_lexicons/2, load_sound_part/4, with_lexicons/2]).
:- use_module('../rewriting/grammar', [load_grammar/2]).

:- meta_predicate with_setup(+, -, 0).

:- dynamic setup/3.                     % Number, Grammar, Lexicons

%!  prepare(+RuleFiles, +LexiconFiles, -Setup:integer) is det.
%
%   Load the grammar and the lexicons, with a user's files.

prepare(RuleFiles, LexiconFiles, Setup) :-
    load_lexicons(LexiconFiles, Lexicons),
    with_lexicons(Lexicons, load_grammar(RuleFiles, Grammar)),
    (   setup(Setup, Grammar, Lexicons)
    ->  true
    ;   flag(afazio_setups, Setup, Setup + 1),
        assertz(setup(Setup, Grammar, Lexicons))
    ).

%!  lexicon_layer(+LexiconFiles, -Lexicons) is det.
%
%   Lexicons names what prepare/3 loads of LexiconFiles, even if it then finds a fault in them.

lexicon_layer(LexiconFiles, Lexicons) :-
    load_sound_part(LexiconFiles, Lexicons, _, _).

%!  release(+Lexicons, -Count) is det.
%
%   Free Lexicons, and the Count setups that have them.

release(Lexicons, Count) :-
    aggregate_all(count, retract(setup(_, _, Lexicons)), Count),
    forget_lexicons(Lexicons).

%!  with_setup(+Settings, -Options, :Goal) is semidet.
%
%   Call Goal once under the lexicons of Settings, with the pipeline's Options.

with_setup(Settings, Options, Goal) :-
    get_dict(setup, Settings, Setup),
    once(setup(Setup, Grammar, Lexicons)),
    findall(Option, setting_option(Settings, Option), Given),
    Options = [grammar(Grammar)|Given],
    with_lexicons(Lexicons, once(Goal)).

% Python's booleans cross the bridge as @(true) and @(false).
setting_option(Settings, Option) :-
    get_dict(Name, Settings, Given),
    (   Given = @(Truth) -> Value = Truth ; Value = Given ),
    Option =.. [Name, Value].
