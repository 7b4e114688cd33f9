:- module(inspection, [findings/2]).

/** <module> What the grammar finds wrong with parsers' trees

The patterns `faulty/1` and `risky/1` say it. They see the shipped lexicons alone, so that a parse
does not depend on who asks for it.
*/

:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/lexicon', [with_lexicons/2]).
:- use_module('../rewriting/grammar', [latest_grammar/1]).
:- use_module('../rewriting/graph', [load_graph/3]).
:- use_module('../rewriting/rule_language/conditions', [pattern_goal/4]).

%!  findings(+Analyses, -Findings) is det.
%
%   Findings has `[Faults, Risks]` for each analysis: how many words are faulty, and 1 if any is
%   risky, or else 0.

findings(Analyses, Findings) :-
    with_lexicons(shipped, analyses_findings(Analyses, Findings)).

analyses_findings(Analyses, Findings) :-
    latest_grammar(Grammar),
    pattern_goal(faulty(Word), Graph-[], _, Faulty),
    pattern_goal(risky(_), Graph-[], _, Risky),
    findall([Faults, Risks],
            ( member(Analysis, Analyses),
              load_graph(Grammar, Analysis, Graph),
              findall(Word, Grammar:Faulty, Found),
              sort(Found, Words),
              length(Words, Faults),
              (   Grammar:Risky -> Risks = 1 ; Risks = 0 )
            ),
            Findings).
