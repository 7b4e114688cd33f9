:- module(informed, [informed_task/5]).

/** <module> A problem's task, in the light of the lexicons' aliases and English rules
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(terms)).
:- use_module('../maxims').
:- use_module('../translation').
:- use_module(names).

%!  informed_task(+Options, +Premises, +Hypothesis, +Notes, -Task) is semidet.
%
%   As meanings_task/4, but the names of one thing are made one name. The notes of Task are Notes,
%   and maxim(Fact, Formula) for each English rule that could matter.

informed_task(Options, Premises, Hypothesis, Notes, Task) :-
    relevant_maxims(Options, [Hypothesis|Premises], Maxims),
    pairs_keys_values(Maxims, Facts, Rules),
    append(Premises, Rules, Given),
    findall(Name, noted_name(Notes, Rules, Name), Names),
    renamed(Names, Given-Hypothesis-Notes, Meanings-Claim-Renamed),
    meanings_task(Options, Meanings, Claim, task(Numbered, Says, Commits, Postulates, _)),
    same_length(Premises, Own),
    append(Own, Borrowed, Numbered),
    maplist(maxim_note, Facts, Borrowed, Stated),
    append(Stated, Renamed, AllNotes),
    Task = task(Own, Says, Commits, Postulates, AllNotes).

maxim_note(Fact, _-Formula, maxim(Fact, Formula)).

noted_name(Notes, _, Name) :-
    member(word(_, _, _, name(Name)), Notes).
noted_name(_, Rules, Name) :-
    sub_term(name(Name), Rules).

renamed(Names, Term, Renamed) :-
    canonical_names(Names, Pairs),
    exclude(unchanged, Pairs, Changes),
    (   Changes == []
    ->  Renamed = Term
    ;   mapsubterms(new_name(Changes), Term, Renamed)
    ).

unchanged(Name-Name).

new_name(Changes, name(Name), name(Canonical)) :-
    memberchk(Name-Canonical, Changes).
