:- module(directions, [used_backwards/4]).

/** <module> Generics apply forwards

A generic admits exceptions, so whoever lacks what it states may still be of its kind. It is kept
out of a proof if the hypothesis can be reached from its subject, and not from what it states.
*/

:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets)).
:- use_module(rule_trees).

%!  used_backwards(+Strength, +Rule, +Premises, +Asked) is semidet.
%
%   The generic Rule could bear on a hypothesis with the words Asked only by denying that something
%   is of its kind. A regulation may still show that a member fails its condition, and one that
%   alone settles a status, such as being eligible, may show that someone is no member.

used_backwards(Strength, Rule, Premises, Asked) :-
    memberchk(Strength, [tendency, regulation]),
    Asked \== [],
    Rule = quant(_, X, Restriction, Scope),
    common_words(Scope, Said),
    ord_disjoint(Asked, Said),
    findall(Link, other_link(Premises, Rule, Link), Links),
    common_words(Restriction, Described),
    reached(both_ways, Links, Described, Said, Behind),
    ord_subset(Asked, Behind),
    reached(forwards, Links, Said, [], Ahead),
    ord_disjoint(Asked, Ahead),
    (   Strength == tendency
    ->  true
    ;   admits_exceptions(Scope, Said, Links),
        findall(Noun, conjunct(Restriction, p(noun(Noun), [X])), Nouns),
        sort(Nouns, Kind),
        reached(both_ways, Links, Kind, Said, AboutKind),
        ( Kind == [] -> true ; ord_intersect(Asked, AboutKind) )
    ).

% One may be let off a duty or lose a right, and two generics on one matter limit each other.
admits_exceptions(Scope, Said, Links) :-
    (   part(Scope, p(permitted, _))
    ;   member(generic(_, Stated), Links),
        ord_intersect(Said, Stated)
    ),
    !.

% A link is generic(From, To), or strict(Words) if reasoning can run through it in any direction.
other_link(Premises, Rule, Link) :-
    member(Premise, Premises),
    asserted_part(Premise, Part),
    Part \== Rule,
    (   Part = quant(kind, X, Restriction, Scope),
        \+ ( member(Strict, [defining, classifying]), has_trait(X, Restriction, generic=Strict) )
    ->  ( Scope = if(Condition, _) -> true ; Condition = true ),
        common_words(Restriction-Condition, From),
        common_words(Scope, To),
        Link = generic(From, To)
    ;   connects(Part),
        common_words(Part, Words),
        Link = strict(Words)
    ).

connects(if(_, _)).
connects(or(_)).
connects(not(and(_))).
connects(quant(Quantifier, v(_, Node), _, _)) :-
    integer(Node),
    memberchk(Quantifier, [every, no, kind]).

reached(Direction, Links, Words0, Barred, Words) :-
    (   member(Link, Links),
        step(Direction, Link, From, Next),
        ord_intersect(From, Words0),
        ord_subtract(Next, Barred, To),
        \+ ord_subset(To, Words0)
    ->  ord_union(Words0, To, More),
        reached(Direction, Links, More, Barred, Words)
    ;   Words = Words0
    ).

step(_, strict(Words), Words, Words).
step(_, generic(From, To), From, To).
step(both_ways, generic(From, To), To, From).

common_words(Tree, Words) :-
    content_words(Tree, All),
    findall(Name, part(Tree, name(Name)), Found),
    sort(Found, Names),
    ord_subtract(All, Names, Words).
