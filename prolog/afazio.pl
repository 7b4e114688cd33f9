:- module(afazio,
          [ judge/3,                    % +Premises, +Hypothesis, -Label
            judge/4,                    % +Premises, +Hypothesis, -Label, +Options
            verdict/4,                  % +Premises, +Hypothesis, -Verdict, +Options
            steps/3,                    % +Premises, +Hypothesis, -Steps
            steps/4,                    % +Premises, +Hypothesis, -Steps, +Options
            explain/2,                  % +Premises, +Hypothesis
            realise/2,                  % +Formula, -Sentence
            generate_suite/3,           % +Suite, +Size, -Problems
            select_suite/4,             % +Pool, +Size, +Constraints, -Problems
            afazio_help/0
          ]).

/** <module> Textual entailment for English, with proofs

    ?- judge("No student managed to leave.", "A student left.", Label).
    Label = contradiction.

    ?- analyse("Ann forgot to feed the cat."), polarity(feed-_, Polarity).
    Polarity = false.

afazio_help/0 lists the rest. Parsing and proving are done in Python, so this
library needs a SWI-Prolog with library(janus), and a Python in which `afazio`
is installed.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2, type_error/2]).
:- use_module(library(lists), [member/2]).
:- use_module(runtime/bridge, []).
:- use_module(runtime/python, [python_call/4]).
:- use_module(workbench/proofs, [proof_terms/2]).
:- use_module(workbench/session, [option_pairs/2, text_string/2]).

:- reexport(workbench/session, [analyse/1, use_lexicon/1, use_options/1, use_rules/1]).
:- reexport(workbench/theories).
:- reexport(workbench/queries).
:- reexport(workbench/overview).
:- reexport(workbench/derivations).
:- reexport(workbench/diagnosis).
:- reexport(workbench/rule_texts, [show_rule/1]).
:- reexport(workbench/rule_order).

%!  judge(+Premises, +Hypothesis, -Label) is det.
%!  judge(+Premises, +Hypothesis, -Label, +Options) is det.
%
%   Label is `entailment`, `contradiction`, `neutral` or `unknown`. Premises is
%   a text or a list of texts. The Options are those of the command line:
%   lexicon(File) and rules(File), each as often as needed, parser(Name),
%   prover(Name), timeout(Seconds), readings(surface|any|all), same_scene(Bool)
%   and assist(Model). They lie over those of use_options/1.

judge(Premises, Hypothesis, Label) :-
    judge(Premises, Hypothesis, Label, []).

judge(Premises, Hypothesis, Label, Options) :-
    verdict(Premises, Hypothesis, Verdict, Options),
    get_dict(label, Verdict, Label).

%!  verdict(+Premises, +Hypothesis, -Verdict:dict, +Options) is det.
%
%   As judge/4, with all the fields of `afazio judge --json`.

verdict(Premises, Hypothesis, Verdict, Options) :-
    problem_call(verdict, Premises, Hypothesis, Options, Verdict).

%!  steps(+Premises, +Hypothesis, -Steps) is semidet.
%!  steps(+Premises, +Hypothesis, -Steps, +Options) is semidet.
%
%   Steps prove Hypothesis or its denial, as the terms `step(Number, Text, Grounds)` of
%   proof_terms/2. Fails if there is no proof.

steps(Premises, Hypothesis, Steps) :-
    steps(Premises, Hypothesis, Steps, []).

steps(Premises, Hypothesis, Steps, Options) :-
    verdict(Premises, Hypothesis, Verdict, [steps(true)|Options]),
    proof_terms(Verdict, Steps).

%!  explain(+Premises, +Hypothesis) is det.
%
%   Print what `afazio explain` does.

explain(Premises, Hypothesis) :-
    problem_call(explanation, Premises, Hypothesis, [], Text),
    writeln(Text).

problem_call(Function, Premises, Hypothesis, Options, Result) :-
    (   is_list(Premises)
    ->  maplist(text_string, Premises, Texts)
    ;   text_string(Premises, Text),
        Texts = [Text]
    ),
    text_string(Hypothesis, HypothesisText),
    option_pairs(Options, Pairs),
    python_call('afazio.prolog.embedded', Function, [Texts, HypothesisText, Pairs], Result).

%!  realise(+Formula, -Sentence:string) is nondet.
%
%   Sentence means Formula, a flat formula as text or as a list of Label:Literal.

realise(Formula, Sentence) :-
    (   is_list(Formula)
    ->  copy_term(Formula, Named, _),
        numbervars(Named, 0, _),
        format(string(List), "~W", [Named, [quoted(true), numbervars(true)]]),
        sub_string(List, 1, _, 1, Text)
    ;   text_string(Formula, Text)
    ),
    option_pairs([], Pairs),
    python_call('afazio.prolog.embedded', realisations, [Text, Pairs], Sentences),
    member(Atom, Sentences),
    atom_string(Atom, Found),
    Sentence = Found.

%!  generate_suite(+Suite, +Size, -Problems:list(dict)) is det.
%
%   Problems come from a built-in Suite, or from a specification's file.

generate_suite(Suite, Size, Problems) :-
    text_string(Suite, Name),
    must_be(positive_integer, Size),
    python_call('afazio.prolog.embedded', generated, [Name, Size], Problems).

%!  select_suite(+Pool, +Size, +Constraints, -Problems:list(dict)) is det.
%
%   Problems are Size of those in Pool, a file or a list of dicts. Each
%   constraint is a list of Key-Share, as in `[entailment-0.5, other-0.5]`.

select_suite(Pool, Size, Constraints, Problems) :-
    (   is_list(Pool) -> must_be(list(dict), Pool), Source = Pool ; text_string(Pool, Source) ),
    must_be(positive_integer, Size),
    must_be(list(list), Constraints),
    maplist(maplist(share), Constraints, Shares),
    python_call('afazio.prolog.embedded', selected, [Source, Size, Shares], Problems).

share(Pair, [Name, Number]) :-
    (   Pair = Key-Share -> true ; type_error(pair, Pair) ),
    format(string(Name), "~w", [Key]),
    Number is float(Share).

%!  afazio_help is det.
%
%   Print what the library offers.

afazio_help :-
    forall(help_line(Topic, Line),
           ( ansi_format([bold], "~w~t~9|", [Topic]), format("~w~n", [Line]) )).

help_line('Judge',  'judge("Every cat sleeps.", "Every kitten sleeps.", Label).   steps/3  explain/2').
help_line('Reason', 'theory("Ann is a cook. Every cook sings.", T), answer(T, "Who sings?", Who).').
help_line('Study',  'analyse("Ann forgot to feed the cat."), layers.').
help_line('Query',  'word/3  constituent/3  dependency/3  proposition/3  role/3  polarity/2').
help_line('',       'monotonicity/2  flat/2  formula/1  fact/1  lexical/1').
help_line('Ask',    'why(role(feed-_, arg0, _)).   why_not(negated_phrase).   step(N).').
help_line('',       'derivation/0  show_rule/1  lattice/1  more_specific/2').
help_line('Suites', 'realise/2  generate_suite/3  select_suite/4').
help_line('Teach',  'use_lexicon(File).  use_rules(File).  After an edit: make.').
help_line('',       'afazio_help. repeats this; halt. leaves.').
