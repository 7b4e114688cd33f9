:- module(directions,
          [ rule_links/3,               % +Premises, +Asked, -Links
            used_backwards/4            % +Strength, +Rule, +Links, +Asked
          ]).

/** <module> Generics apply forwards

A generic admits exceptions, so whoever lacks what it states may still be of its kind. It is kept
out of a proof if the hypothesis can be reached from its subject, and not from what it states.
*/

:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module(library(ordsets)).
:- use_module(rule_trees).

%!  rule_links(+Premises, +Asked, -Links) is det.
%
%   Links has the words that each rule connects. It is empty if no generic could be used backwards
%   to reach the words Asked.

rule_links(Premises, Asked, Links) :-
    (   Asked \== [],
        once(part(Premises, quant(kind, _, _, _))),
        findall(Link, link(Premises, Link), Found),
        forall(member(Word, Asked),
               once(( member(Each, Found), step(both_ways, Each, Words, _),
                      ord_memberchk(Word, Words) )))
    ->  Links = Found
    ;   Links = []
    ).

%!  used_backwards(+Strength, +Rule, +Links, +Asked) is semidet.
%
%   The generic Rule could bear on a hypothesis with the words Asked only by denying that something
%   is of its kind. A regulation may still show that a member fails its condition, and one that
%   alone settles a status, such as being eligible, may show that someone is no member.

used_backwards(Strength, Rule, All, Asked) :-
    All \== [],
    memberchk(Strength, [tendency, regulation]),
    Rule = quant(_, X, Restriction, Scope),
    common_words(Scope, Said),
    ord_disjoint(Asked, Said),
    generic_link(Restriction, Scope, Own),
    ( select(Own, All, Links) -> true ; Links = All ),
    reached(forwards, Links, Said, [], Ahead),
    ord_disjoint(Asked, Ahead),
    common_words(Restriction, Described),
    reached(both_ways, Links, Described, Said, Behind),
    ord_subset(Asked, Behind),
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
link(Premises, Link) :-
    member(Premise, Premises),
    asserted_part(Premise, Part),
    (   Part = quant(kind, X, Restriction, Scope),
        \+ ( member(Strict, [defining, classifying]), has_trait(X, Restriction, generic=Strict) )
    ->  generic_link(Restriction, Scope, Link)
    ;   connects(Part),
        common_words(Part, Words),
        Link = strict(Words)
    ).

generic_link(Restriction, Scope, generic(From, To)) :-
    ( Scope = if(Condition, _) -> true ; Condition = true ),
    common_words(Restriction-Condition, From),
    common_words(Scope, To).

connects(if(_, _)).
connects(or(_)).
connects(not(and(_))).
connects(quant(Quantifier, v(_, Node), _, _)) :-
    integer(Node),
    memberchk(Quantifier, [every, no, kind]).

% Each link is followed once.
reached(Direction, Links, Words0, Barred, Words) :-
    partition(touches(Direction, Words0), Links, Near, Far),
    (   Near == []
    ->  Words = Words0
    ;   findall(To, ( member(Link, Near), step(Direction, Link, _, To) ), Sets),
        ord_union(Sets, Found),
        ord_subtract(Found, Barred, New),
        ord_union(Words0, New, More),
        reached(Direction, Far, More, Barred, Words)
    ).

touches(Direction, Words, Link) :-
    step(Direction, Link, From, _),
    ord_intersect(From, Words),
    !.

step(_, strict(Words), Words, Words).
step(_, generic(From, To), From, To).
step(both_ways, generic(From, To), To, From).

common_words(Tree, Words) :-
    content_words(Tree, All),
    findall(Name, part(Tree, name(Name)), Found),
    sort(Found, Names),
    ord_subtract(All, Names, Words).
