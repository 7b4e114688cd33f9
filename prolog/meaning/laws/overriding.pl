:- module(overriding, [with_exceptions/3]).

/** <module> Rules that override others

Two rules are rivals if they say opposite things in the same words, or give different amounts. A
rule that is marked as an exception overrides its earlier rivals. Any rule overrides a generic rival
that is less specific. The loser then holds only of what the winner does not cover, and a thing is
assumed to be no exception until the premises show that it is one.
*/

:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, select/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../../knowledge/word_facts', []).
:- use_module('../trees', [closed_meaning/2]).
:- use_module(departures).
:- use_module(generics, [generic_strength/4]).
:- use_module(modality, [permitted_content/2]).
:- use_module(rule_trees).

%   rule(Place, Meaning, Covered, Claims): Covered is what the rule requires of its variable, and
%   each of Claims is claim(Force, Words, Amounts).

%!  with_exceptions(+Premises0, +Hypothesis, -Premises) is det.

with_exceptions(Premises0, Hypothesis, Premises) :-
    findall(Meaning, ( member(Premise, Premises0), stated_rule(Premise, Meaning) ), Meanings),
    foldl(described_rule, Meanings, Rules, 1, _),
    rival_pairs(Rules, Pairs),
    include(overrides(Rules), Pairs, Overridden),
    findall(Exemption, exemption(Rules, Exemption), Exempted),
    append(Exempted, Pairs, Rivals),
    findall(Departure, departure(Premises0, Rules, Rivals, Departure), Departures),
    append([Exempted, Overridden, Departures], Overrides),
    (   Overrides == []
    ->  Premises = Premises0
    ;   content_words(Hypothesis, Asked),
        maplist(asserted_map(yielding(Overrides, Rules, Asked)), Premises0, Premises)
    ).

stated_rule(Premise, Rule) :-
    Rule = quant(Quantifier, X, Restriction, _),
    asserted_part(Premise, Rule),
    (   memberchk(Quantifier, [every, no])
    ->  true
    ;   generic_strength(Quantifier, X, Restriction, _)
    ).

stated_rule(Premise, quant(every, X, eq(X, f(entity, name(Name), [])), Scope)) :-
    asserted_part(Premise, quant(name(Name), X, _, Scope)),
    once(( conjunct(Scope, at(_, State)), conjunct(State, p(adj(Word), [X])),
           entry(exempting_word(Word)) )).

% "Students are exempt" and "this does not apply to students" are about the rule just before, and
% "exempt from the fee" about those that speak of the fee.
exemption(Rules, Winner-Loser) :-
    member(Winner, Rules),
    Winner = rule(Place, quant(_, X, Restriction, _), Covered, Claims),
    (   has_trait(X, Restriction, exempted=true)
    ->  Topics = []
    ;   member(claim(plain(yes), Words, _), Claims),
        select(Word, Words, Others),
        entry(exempting_word(Word)),
        exclude(names_a_rule, Others, Topics)
    ),
    closed_meaning(Covered, [X]),
    member(Loser, Rules),
    Loser = rule(Earlier, _, _, Duties),
    (   Topics == []
    ->  Earlier =:= Place - 1
    ;   Earlier =\= Place,
        once(( member(claim(_, Said, _), Duties), ord_subset(Topics, Said),
               \+ ord_memberchk(Word, Said) ))
    ).

names_a_rule(Word) :-
    entry(part_of_text(Word)).

described_rule(Meaning, rule(Place, Meaning, Covered, Claims), Place, Next) :-
    Meaning = quant(Quantifier, _, Restriction, Scope),
    (   Scope = if(Condition, Said)
    ->  Covered = and([Restriction, Condition])
    ;   Covered-Said = Restriction-Scope
    ),
    ( Quantifier == no -> Sign = no ; Sign = yes ),
    findall(Claim, claim(Said, plain(Sign), Claim), Claims),
    Next is Place + 1.

% A force is plain(Sign), or permitted(Sign, ContentSign): "must" is permitted(no, no).
claim(Meaning, Force, Claim) :-
    (   Meaning = not(Inner)
    ->  denied(Force, Opposite),
        claim(Inner, Opposite, Claim)
    ;   Meaning = quant(no, X, Restriction, Scope)
    ->  claim(not(quant(a, X, Restriction, Scope)), Force, Claim)
    ;   ( Meaning = and(Parts) ; Meaning = or(Parts) )
    ->  member(Part, Parts),
        claim(Part, Force, Claim)
    ;   ( Meaning = convey(_, Inner) ; Meaning = commit(_, Inner) )
    ->  claim(Inner, Force, Claim)
    ;   Force = plain(Sign),
        permitted_content(Meaning, Content)
    ->  claim(Content, permitted(Sign, yes), Claim)
    ;   content_words(Meaning, Words),
        Words \== [],
        findall(Amount, amount_in(Meaning, Amount), Amounts),
        Claim = claim(Force, Words, Amounts)
    ).

amount_in(Meaning, Amount) :-
    part(Meaning, Part),
    (   Part = quant(Quantifier, _, _, _),
        sub_term(Amount, Quantifier)
    ;   ( Part = less(_, _) ; Part = leq(_, _) ; Part = eq(_, _) ),
        arg(_, Part, Amount)
    ),
    number(Amount).

denied(plain(Sign), plain(Other)) :- opposite(Sign, Other).
denied(permitted(Outer, Sign), permitted(Outer, Other)) :- opposite(Sign, Other).

opposite(yes, no).
opposite(no, yes).

rival_pairs(Rules, Pairs) :-
    findall(Winner-Loser,
            ( member(Winner, Rules),
              member(Loser, Rules),
              Winner = rule(Place, _, _, Claims),
              Loser = rule(OtherPlace, _, _, Others),
              Place \== OtherPlace,
              once(( member(Claim, Claims), member(Other, Others), rivals(Claim, Other) )) ),
            Pairs).

rivals(claim(Force, Words, Amounts), claim(OtherForce, Others, OtherAmounts)) :-
    (   Force == OtherForce
    ->  Words == Others,
        Amounts = [_|_],
        OtherAmounts = [_|_],
        Amounts \== OtherAmounts
    ;   ( ord_subset(Words, Others) ; ord_subset(Others, Words) ),
        incompatible(Force, OtherForce)
    ).

incompatible(plain(_), plain(_)).
incompatible(permitted(Outer, Inner), permitted(OtherOuter, OtherInner)) :-
    ( Inner == OtherInner ; Outer-OtherOuter == no-no ).

overrides(Rules, Winner-Loser) :-
    Winner = rule(Place, quant(_, X, _, _), Covered, _),
    Loser = rule(OtherPlace, quant(Quantifier, _, _, _), _, _),
    closed_meaning(Covered, [X]),
    (   marked(Winner), OtherPlace < Place
    ->  \+ narrower(Rules, Loser, Winner)
    ;   Quantifier == kind,
        narrower(Rules, Winner, Loser)
    ).

marked(rule(_, quant(_, X, Restriction, _), _, _)) :-
    has_trait(X, Restriction, opens=exception).

narrower(Rules, First, Second) :-
    within(Rules, First, Second),
    \+ within(Rules, Second, First).

within(Rules, rule(_, _, Narrow, _), rule(_, _, Wide, _)) :-
    content_words(Narrow, Own),
    implied_words(Rules, Own, Implied),
    content_words(Wide, Needed),
    forall(member(Word, Needed),
           (   memberchk(Word, Implied)
           ;   entry(universal_noun(Word))
           ;   member(Kind, Implied), atom(Kind), atom(Word), entry(kind_of(Kind, Word))
           )).

% What the text's own rules add to a description.
implied_words(Rules, Words0, Words) :-
    (   member(rule(_, _, Covered, Claims), Rules),
        member(claim(plain(yes), Added, _), Claims),
        \+ ord_subset(Added, Words0),
        content_words(Covered, Needed),
        ord_subset(Needed, Words0)
    ->  ord_union(Words0, Added, More),
        implied_words(Rules, More, Words)
    ;   Words = Words0
    ).

yielding(Overrides, Rules, Asked, Rule0, and([Rule|Defaults])) :-
    Rule = quant(Quantifier, X, Restriction, Scope),
    Rule0 = quant(Quantifier, X, Restriction, Scope0),
    Loser = rule(_, Rule0, _, _),
    findall(Winner, member(Winner-Loser, Overrides), Winners),
    Winners \== [],
    maplist(exception(X), Winners, Exceptions),
    (   Quantifier == no
    ->  Scope = and([not(or(Exceptions)), Scope0])
    ;   Scope = if(not(or(Exceptions)), Scope0)
    ),
    findall(Default,
            ( nth1(Number, Winners, Winner),
              \+ in_question(Rules, Asked, Winner, Rule0),
              \+ range_in_question(Rules, Asked, Rule0),
              nth1(Number, Exceptions, Exception),
              no_exception(Winner, X, Restriction, Exception, Default) ),
            Defaults).

exception(X, rule(Place, quant(_, Own, _, _), Covered, _), Exception) :-
    said_of(exception(Place), Own, Covered, X, Exception).

no_exception(rule(_, quant(_, Own, Covered, _), _, _), X, Restriction, Exception, Default) :-
    has_trait(Own, Covered, wording=Wording),
    Ordinary = and([ Restriction, p(mentioned(singular), [X]),
                     p(assumed(no_exception, [Wording]), [X]) ]),
    Default = quant(every, X, Ordinary, not(Exception)).

% To assume that something is no exception would beg a question about what makes it one.
in_question(Rules, Asked, rule(_, _, Covered, _), quant(_, _, Restriction, _)) :-
    content_words(Covered, Words),
    content_words(Restriction, Shared),
    ord_subtract(Words, Shared, Telling),
    grounds(Rules, Shared, Telling, Grounds),
    member(Word, Grounds),
    memberchk(Word, Asked),
    \+ entry(universal_noun(Word)),
    !.

% Nor may it show that an exception is outside the rule altogether: an intern may be a traveller.
range_in_question(Rules, Asked, Rule) :-
    memberchk(rule(_, Rule, Covered, Claims), Rules),
    \+ ( member(claim(_, Claimed, _), Claims), ord_subset(Claimed, Asked) ),
    content_words(Covered, Words),
    grounds(Rules, [], Words, Grounds),
    member(Word, Grounds),
    ord_memberchk(Word, Asked),
    \+ entry(universal_noun(Word)),
    !.

grounds(Rules, Shared, Words0, Words) :-
    foldl(add_grounds(Shared), Rules, Words0, More),
    (   More == Words0 -> Words = More ; grounds(Rules, Shared, More, Words) ).

add_grounds(Shared, rule(_, _, Covered, Claims), Words0, Words) :-
    (   member(claim(_, Claimed, _), Claims),
        \+ ord_disjoint(Claimed, Words0)
    ->  content_words(Covered, Needed),
        ord_subtract(Needed, Shared, New),
        ord_union(Words0, New, Words)
    ;   Words = Words0
    ).
