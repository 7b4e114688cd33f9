:- module(repeated_rewriting, [rewrite_all/4]).
:- use_module(library(lists)).
:- use_module(afazio(rewriting/rewriting)).

%!  rewrite_all(+Grammar, +Analyses, +Stage, -Count) is det.
%
%   Rewrite each of the Count Analyses up to Stage, in one call from Python.

rewrite_all(Grammar, Analyses, Stage, Count) :-
    forall(member(Analysis, Analyses), rewrite(Grammar, Analysis, Stage)),
    length(Analyses, Count).
