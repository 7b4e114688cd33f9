:- module(generics,
          [ applied_generics/4,         % +Options, +Premises0, +Hypothesis, -Premises
            claimed_generics/3,         % +Options, +Hypothesis0, -Hypothesis
            maybe_generic/3,            % +Premises, +Hypothesis0, -Hypothesis
            has_regulation/1,           % +Meanings
            definition/4,               % +Variable, +Restriction, +Scope, -Meaning
            generic_strength/4          % +Quantifier, +Variable, +Restriction, -Strength
          ]).

/** <module> Generics, as rules that apply by assumption

A generic is true of the typical members of its kind, and that is all that a hypothesis claims. A
premise says more, by the trait `generic=Strength` of its subject:

  - `defining`: it holds of every member, and of nothing else.
  - `classifying`: it holds of every member.
  - `regulation`: it is assumed to hold of every member.
  - `tendency`: it is assumed to hold of each member that the text singles out.
  - `report`: it is a tendency in a text that has regulations, and otherwise as `kind`.
  - `kind`: it is not passed on to any member.

An indefinite subject with `generic=possible` may or may not be generic.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, subtract/3]).
:- use_module(library(option), [option/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(directions).
:- use_module(rule_trees).

%!  generic_strength(+Quantifier, +Variable, +Restriction, -Strength) is semidet.
%
%   Fails for a bare singular such as "water", which names one thing.

generic_strength(kind, X, Restriction, Strength) :-
    (   has_trait(X, Restriction, generic=Stated)
    ->  Strength = Stated
    ;   has_trait(X, Restriction, number=plural),
        Strength = kind
    ).

%!  applied_generics(+Options, +Premises0, +Hypothesis, -Premises) is det.

applied_generics(Options, Premises0, Hypothesis, Premises) :-
    (   option(same_scene(true), Options)
    ->  maplist(rewritten(pictured), Premises0, Premises)
    ;   existence_in(Hypothesis, Existence),
        ( has_regulation(Premises0) -> Report = tendency ; Report = kind ),
        predicated_words(Hypothesis, Asked),
        rule_links(Premises0, Asked, Links),
        maplist(asserted_map(applied(Existence, Report, Links-Asked)), Premises0, Applied),
        maplist(rewritten(claimed), Applied, Premises)
    ).

%!  claimed_generics(+Options, +Hypothesis0, -Hypothesis) is det.

claimed_generics(Options, Hypothesis0, Hypothesis) :-
    (   option(same_scene(true), Options)
    ->  rewritten(pictured, Hypothesis0, Hypothesis)
    ;   asserted_map(about_some, Hypothesis0, Committed),
        rewritten(claimed, Committed, Hypothesis)
    ).

% "Every club must pay" is at odds with "no club need pay", though there might be no clubs.
about_some(Rule, commit(quant(a, X, Restriction, true), Rule)) :-
    Rule = quant(Quantifier, X, Restriction, Scope),
    memberchk(Quantifier, [every, no]),
    once(part(Scope, p(permitted, _))).

%!  maybe_generic(+Premises, +Hypothesis0, -Hypothesis) is det.
%
%   "A fern needs light" is about the kind, if the premises speak of "a fern" only so.

maybe_generic(Premises, Hypothesis0, Hypothesis) :-
    asserted_map(of_the_kind(Premises), Hypothesis0, Hypothesis).

of_the_kind(Premises, quant(a, X, Restriction, Scope), quant(kind, X, General, Scope)) :-
    has_trait(X, Restriction, generic=possible),
    once(conjunct(Restriction, p(noun(Noun), [X]))),
    findall(quant(Quantifier, Y, Range),
            ( part(Premises, quant(Quantifier, Y, Range, _)), conjunct(Range, p(noun(Noun), [Y])) ),
            Uses),
    once(( member(quant(_, Z, Each), Uses), has_trait(Z, Each, number=singular) )),
    forall(member(quant(Quantifier, Y, Range), Uses), generic_strength(Quantifier, Y, Range, _)),
    General = and([traits(X, [generic=tendency]), Restriction]).

%!  has_regulation(+Meanings) is semidet.

has_regulation(Meanings) :-
    part(Meanings, quant(_, X, Restriction, _)),
    has_trait(X, Restriction, generic=regulation),
    !.

% A caption states no rule.
pictured(quant(kind, X, Restriction, Scope), quant(a, X, Restriction, Scope)) :-
    has_trait(X, Restriction, generic=_),
    has_trait(X, Restriction, number=singular).

% That a kind has members is never assumed in order to prove just that.
existence_in(Hypothesis, Existence) :-
    (   bare_existence(Hypothesis)
    ->  Existence = asked
    ;   asserted_part(Hypothesis, quant(name(_), _, _, _))
    ->  Existence = idle
    ;   Existence = assumed
    ).

bare_existence(Hypothesis) :-
    content_words(Hypothesis, Words),
    (   part(Hypothesis, exists(_)),
        Words = [_]
    ;   part(Hypothesis, p(verb(Verb), _)),
        entry(verb_of_existence(Verb))
    ),
    !.

applied(Existence, Report, Links-Asked, quant(Quantifier, X, Restriction, Scope0), Meaning) :-
    \+ has_trait(X, Restriction, generic=defining),
    generic_strength(Quantifier, X, Restriction, Stated),
    ( Stated == report -> Usual = Report ; Usual = Stated ),
    (   used_backwards(Usual, quant(Quantifier, X, Restriction, Scope0), Links, Asked)
    ->  Strength = kind
    ;   Strength = Usual
    ),
    typical(X, Restriction, Typical, Words),
    reach(Strength, X, Restriction, Typical, Reach),
    inheriting(Strength, X, Typical, Scope0, Scope),
    everywhere(Strength, X, Restriction, Scope0, Elsewhere),
    Rule = and([quant(every, X, and([Restriction, Reach]), Scope), Elsewhere]),
    (   Existence == assumed,
        Strength \== regulation,
        has_trait(X, Restriction, number=plural)
    ->  ( has_trait(X, Restriction, subject=Subject) -> true ; Subject = Words ),
        Members = quant(a, X, and([Restriction, Typical, p(mentioned(plural), [X])]), true),
        Meaning = and([Rule, if(p(assumed(kind_has_members, [Subject]), []), Members)])
    ;   Meaning = Rule
    ).
applied(_, _, _, quant(kind, X, Restriction, Scope), Definition) :-
    definition(X, Restriction, Scope, Definition).
applied(asked, _, _, quant(a, X, Restriction, Scope), quant(every, X, Typically, Scope)) :-
    has_trait(X, Restriction, generic=possible),
    typical(X, Restriction, Typical, _),
    Typically = and([Restriction, Typical]).

% Neither a name nor what is assumed of its bearer.
predicated_words(Hypothesis, Asked) :-
    content_words(Hypothesis, Words),
    findall(Word,
            (   part(Hypothesis, name(Word))
            ;   part(Hypothesis, p(noun(Word), [f(entity, name(_), [])]))
            ),
            Naming),
    subtract(Words, Naming, Asked).

%!  definition(+Variable, +Restriction, +Scope, -Meaning) is semidet.
%
%   Restriction is a defined term, and Meaning makes it equivalent to Scope.

definition(X, Restriction, Scope, and([quant(every, X, Restriction, Scope),
                                       quant(every, X, Scope, Restriction)])) :-
    has_trait(X, Restriction, generic=defining).

reach(classifying, _, _, _, true).
reach(kind, _, _, Typical, Typical).
reach(regulation, X, Restriction, Typical, or([Typical, Applies])) :-
    applies(X, Restriction, Applies).
reach(tendency, X, Restriction, Typical, or([Typical, and([Singled, Applies])])) :-
    singled_out(X, Singled),
    applies(X, Restriction, Applies).

singled_out(X, p(mentioned(singular), [X])).

applies(X, Restriction, p(assumed(rule_applies, [Wording]), [X])) :-
    has_trait(X, Restriction, wording=Wording).

% What is classified stays so within a duty or a wish.
everywhere(Strength, X, Restriction, Scope, Meaning) :-
    (   Strength == classifying,
        \+ ( part(Restriction-Scope, quant(Quantifier, _, _, _)), Quantifier \== a )
    ->  Breach = quant(a, X, Restriction, not(Scope)),
        Meaning = not(embedding(both_indef, up, v(event, anywhere), true, Breach))
    ;   Meaning = true
    ).

% Once the text has classified a kind, rules about the wider kind apply to its typical members.
inheriting(Strength, X, Typical, Scope0, Scope) :-
    (   Strength == classifying
    ->  singled_out(X, Singled),
        Scope = and([Scope0, if(Typical, Singled)])
    ;   Scope = Scope0
    ).

claimed(quant(Quantifier, X, Restriction, Scope), commit(quant(a, X, Range, true), Rule)) :-
    generic_strength(Quantifier, X, Restriction, _),
    typical(X, Restriction, Typical, _),
    Range = and([Restriction, Typical]),
    Rule = quant(every, X, Range, Scope).

typical(X, Restriction, p(typical(Key), [X]), Key) :-
    content_words(Restriction, Words),
    atomic_list_concat(Words, '_', Key).
