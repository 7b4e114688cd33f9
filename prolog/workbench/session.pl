:- module(session,
          [ use_lexicon/1,              % +File
            use_rules/1,                % +File
            use_options/1,              % +Options
            option_pairs/2,             % +Options, -Pairs
            in_session/2,               % -Grammar, :Goal
            analyse/1,                  % +Text
            found/1,                    % ?Finding
            text_string/2               % +Text, -String
          ]).

/** <module> The workbench's options and its current sentence

The engines hold one sentence at a time, and judging replaces it. So what was
found in the current sentence is copied here, where it stays until the next
analyse/1. After a change of options, and after make/0, it is found again.
*/

:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module('../rewriting/constituents', [constituent/3]).
:- use_module('../rewriting/graph', [holds/1, step/4]).
:- use_module('../api/layers', [graph_proposition/3]).
:- use_module('../lexicon/lexicon', [reload_lexicons/0]).
:- use_module('../meaning/sentences', [best_meaning/5]).
:- use_module('../runtime/python', [python_call/4]).
:- use_module('../api/setups', [with_setup/3]).
:- use_module('../meaning/word_polarity', [word_polarities/2]).

:- meta_predicate in_session(-, 0).

:- dynamic
    chosen/1,                           % [Name, Value]
    current/1,                          % The text of the current sentence
    finding/1.

%!  use_lexicon(+File) is det.
%!  use_rules(+File) is det.
%!  use_options(+Options) is det.
%
%   From now on, analyse and judge with this file, or with these options of
%   judge/4. A faulty file or option is an error, and changes nothing.

use_lexicon(File) :-
    use_options([lexicon(File)]).

use_rules(File) :-
    use_options([rules(File)]).

use_options(Options) :-
    option_pairs(Options, Pairs),
    python_call('afazio.prolog.embedded', settings, [Pairs], _),
    retractall(chosen(_)),
    forall(member(Pair, Pairs), assertz(chosen(Pair))),
    refresh.

%!  option_pairs(+Options, -Pairs) is det.
%
%   Pairs has `[Name, Value]` for the session's options, overridden by Options.

option_pairs(Options, Pairs) :-
    must_be(list, Options),
    maplist(option_pair, Options, Given),
    findall(Pair, chosen(Pair), Earlier),
    exclude(overridden(Given), Earlier, Kept),
    append(Kept, Given, All),
    list_to_set(All, Pairs).

overridden(Given, [Name, _]) :-
    \+ file_option(Name),
    memberchk([Name, _], Given).

file_option(lexicon).
file_option(rules).

option_pair(Option, [Name, Value]) :-
    must_be(compound, Option),
    must_be(ground, Option),
    (   Option = (Name = Written)
    ->  true
    ;   compound_name_arguments(Option, Name, Arguments),
        (   Arguments = [Written] -> true ; Written = Arguments )
    ),
    (   file_option(Name), atomic(Written)
    ->  absolute_file_name(Written, Value, [expand(true)])
    ;   Value = Written
    ).

%!  text_string(+Text, -String) is det.

text_string(Text, String) :-
    must_be(text, Text),
    text_to_string(Text, String).

%!  in_session(-Grammar, :Goal) is semidet.
%
%   Call Goal once, under the session's lexicons. Grammar holds its rules.

in_session(Grammar, Goal) :-
    option_pairs([], Pairs),
    python_call('afazio.prolog.embedded', settings, [Pairs], Settings),
    with_setup(Settings, Options, ( option(grammar(Grammar), Options), Goal )).

%!  analyse(+Text) is multi.
%
%   Make the first sentence of Text the current one and, on backtracking, each
%   later one.

analyse(Text) :-
    parsed(Text, Sentences),
    member([Sentence, Analyses], Sentences),
    study(Sentence, Analyses).

parsed(Text, Sentences) :-
    text_string(Text, String),
    option_pairs([], Pairs),
    python_call('afazio.prolog.embedded', sentences, [String, Pairs], Sentences).

study(Sentence, Analyses) :-
    in_session(Grammar,
               ( best_meaning(Grammar, Analyses, none, Meaning, Notes),
                 (   memberchk(read(Analysis, _), Notes) -> true ; last(Analyses, Analysis) ),
                 findall(Finding, graph_finding(Meaning, Notes, Finding), Findings)
               )),
    retractall(current(_)),
    retractall(finding(_)),
    assertz(current(Sentence)),
    maplist(remember, [analysis(Grammar, Analysis), meaning(Meaning)|Findings]).

remember(Finding) :-
    assertz(finding(Finding)).

graph_finding(_, _, fact(Fact)) :-
    findall(Held, holds(Held), Facts),
    sort(Facts, Sorted),
    member(Fact, Sorted).
graph_finding(_, _, step(Number, Rule, Matched, Added, Deleted)) :-
    findall(step(R, M, A, D), step(R, M, A, D), Steps),
    nth1(Number, Steps, step(Rule, Matched, Added, Deleted)).
graph_finding(_, _, constituent(Category, Head, Words)) :-
    constituent(Head, Category, Words).
graph_finding(_, _, proposition(Word, Predicate, Roles)) :-
    graph_proposition(Word, Predicate, Roles).
graph_finding(Meaning, _, Mark) :-
    word_polarities(Meaning, Marks),
    member(Mark, Marks).
graph_finding(_, Notes, opaque(Unit)) :-
    member(opaque(Unit), Notes).

%!  found(?Finding) is nondet.
%
%   Finding is one of `analysis(Grammar, Analysis)`, `meaning/1`, `fact/1`,
%   `step/5`, `constituent/3`, `proposition/3`, `mark/3` and `opaque/1`.

found(Finding) :-
    (   current(_)
    ->  finding(Finding)
    ;   throw(afazio_error('there is no sentence yet; try analyse("Every dog barked.")'))
    ).

refresh :-
    (   current(Sentence) -> once(analyse(Sentence)) ; true ).

:- multifile prolog:make_hook/2.

% Succeeding skips make's search for undefined predicates, which is idle if no program changed.
prolog:make_hook(after, Reloaded) :-
    reload_lexicons,
    python_call('afazio.prolog.embedded', forget, [], _),
    in_session(_, true),
    refresh,
    Reloaded == [].
