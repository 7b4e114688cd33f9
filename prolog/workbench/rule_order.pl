:- module(rule_order,
          [ more_specific/2,            % ?Specific, ?General
            lattice/1                   % +Families
          ]).

/** <module> The verb families' rules, by specificity */

:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../api/families', [family_lattice/3, family_rules/2]).
:- use_module('../rewriting/rule_language/conditions', [as_list/2]).
:- use_module('../rewriting/rule_language/schema', [must_be_one_of/4]).
:- use_module(session, [in_session/2]).

:- dynamic known_lattice/3.             % Grammar, Families, Lattice

%!  more_specific(?Specific, ?General) is nondet.
%
%   Among the rules of the verb families, Specific is directly below General:
%   it is tried first, and General matches whatever it matches.

more_specific(Specific, General) :-
    session_lattice([], [Classes, Covers]),
    member([Upper, Lower], Covers),
    memberchk([Lower|Peers], Classes),
    member(Specific, [Lower|Peers]),
    memberchk([Upper|Others], Classes),
    member(General, [Upper|Others]).

%!  lattice(+Families) is det.
%
%   Print the rules of a family, or of a list of them, each above the more specific.

lattice(Written) :-
    must_be(ground, Written),
    as_list(Written, Families),
    in_session(Grammar, family_rules(Grammar, Rules)),
    findall(Family, member([_, Family|_], Rules), Known),
    forall(member(Family, Families), must_be_one_of(Family, Known, family, grammar)),
    session_lattice(Families, [Classes, Covers]),
    forall(( member([Top|_], Classes), \+ memberchk([_, Top], Covers) ),
           print_class(Top, 0, Classes, Covers)).

print_class(Name, Indent, Classes, Covers) :-
    memberchk([Name|Peers], Classes),
    atomic_list_concat([Name|Peers], ' = ', Line),
    format("~t~*|~w~n", [Indent, Line]),
    Deeper is Indent + 2,
    forall(member([Name, Lower], Covers), print_class(Lower, Deeper, Classes, Covers)).

session_lattice(Families, Lattice) :-
    in_session(Grammar, true),
    (   known_lattice(Grammar, Families, Known)
    ->  true
    ;   family_lattice(Grammar, Families, Known),
        assertz(known_lattice(Grammar, Families, Known))
    ),
    Lattice = Known.
