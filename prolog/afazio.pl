:- module(afazio,
          [ judge/3,                    % +Premises, +Hypothesis, -Label
            judge/4,                    % +Premises, +Hypothesis, -Label, +Options
            verdict/4                   % +Premises, +Hypothesis, -Verdict, +Options
          ]).

/** <module> Textual entailment for English, with proofs

    ?- judge("No student managed to leave.", "A student left.", Label).
    Label = contradiction.

Parsing and proving are done in Python, so this library needs a SWI-Prolog with
library(janus), and a Python in which `afazio` is installed.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(bridge, []).
:- use_module(python, [python_call/4]).

%!  judge(+Premises, +Hypothesis, -Label) is det.
%!  judge(+Premises, +Hypothesis, -Label, +Options) is det.
%
%   Label is `entailment`, `contradiction`, `neutral` or `unknown`. Premises is
%   a text or a list of texts. The Options are those of the command line:
%   lexicon(File) and rules(File), each as often as needed, parser(Name),
%   prover(Name), timeout(Seconds), readings(surface|any|all), same_scene(Bool)
%   and assist(Model).

judge(Premises, Hypothesis, Label) :-
    judge(Premises, Hypothesis, Label, []).

judge(Premises, Hypothesis, Label, Options) :-
    verdict(Premises, Hypothesis, Verdict, Options),
    get_dict(label, Verdict, Label).

%!  verdict(+Premises, +Hypothesis, -Verdict:dict, +Options) is det.
%
%   As judge/4, with all the fields of `afazio judge --json`.

verdict(Premises, Hypothesis, Verdict, Options) :-
    (   is_list(Premises)
    ->  maplist(text_string, Premises, Texts)
    ;   text_string(Premises, Text),
        Texts = [Text]
    ),
    text_string(Hypothesis, HypothesisText),
    must_be(list, Options),
    maplist(option_pair, Options, Pairs),
    python_call('afazio.embedded', verdict, [Texts, HypothesisText, Pairs], Verdict).

text_string(Text, String) :-
    must_be(text, Text),
    text_to_string(Text, String).

option_pair(Option, [Name, Value]) :-
    must_be(compound, Option),
    must_be(ground, Option),
    (   Option = (Name = Value)
    ->  true
    ;   compound_name_arguments(Option, Name, Arguments),
        (   Arguments = [Value]
        ->  true
        ;   Value = Arguments
        )
    ).
