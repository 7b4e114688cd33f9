:- module(summed_counts,
          [ summed_count/2              % +Meaning, -Summed
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../../lexicon/lexicon').
:- use_module('../trees').
:- use_module(quantifiers).

/** <module> What several named people did in all, as the sum of what each did

This is for premises that bound each one's count. Exact figures are added up in
library(stated_parts).
*/

%!  summed_count(+Meaning, -Summed) is semidet.
%
%   Meaning counts what a list of names did together. Summed also holds if their own counts add
%   up to that, on the assumption that these do not overlap.

summed_count(Together, commit(if(Apart, Sum), or([Together, and([Apart, Sum])]))) :-
    Together = quant(a, Group, Members, Scope),
    findall(f(entity, name(Name), []), sub_term(quant(name(Name), _, _, _), Members), Names),
    findall(Group, sub_term(p(member, [_, Group]), Members), Links),
    Names = [_, _|_],
    same_length(Names, Links),
    Scope = quant(Stated, X, Restriction, Said),
    (   Stated = group(a, exactly, Size) -> Quantifier = exactly(Size) ; Quantifier = Stated ),
    counting_quantifier(Quantifier, X, Restriction, Said, Comparison),
    Count = count(X, quant(restricted, X, Restriction, Said)),
    \+ sub_term(share(_), Quantifier),
    \+ ( sub_term(verb(Verb), Said), entry(sharing_verb(Verb)) ),
    maplist(count_of_member(Group, Count), Names, Counts),
    map_tree(replacing(Count, sum(Counts)), Comparison, Sum),
    Apart = p(assumed(separate_parts, []), []).

count_of_member(Group, Count, Name, Own) :-
    substituted(Group, Name, Count, Own).

replacing(Old, New, Old, New).
