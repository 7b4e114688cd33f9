:- module(figure_readings,
          [ with_figures_read/4         % +Premises0, +Hypothesis0, -Premises, -Hypothesis
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(long_texts).
:- use_module(quantifiers).
:- use_module(shares).
:- use_module(summed_counts).
:- use_module('../trees').

/** <module> What the figures and groups of one text mean beside those of the others

Each step costs the prover something, so it is taken only in a problem that needs it.
*/

%!  with_figures_read(+Premises0, +Hypothesis0, -Premises, -Hypothesis) is det.

with_figures_read(Premises0, Hypothesis0, Premises, Hypothesis) :-
    signs(Premises0, Given),
    signs(Hypothesis0, Asked),
    append(Given, Asked, All),
    without_idle_marks(Given, All, Premises0-Hypothesis0, Marked),
    (   memberchk(rounding(_, _), All)
    ->  map_tree(without_rounding, Marked, Premises1-Plain),
        foldl(rounded(Given), Asked, Plain, Hypothesis1)
    ;   Premises1-Hypothesis1 = Marked
    ),
    (   memberchk(another(Noun), Given), memberchk(group(_), Asked)
    ->  map_tree(one_of_several(Noun), Premises1, Sized)
    ;   Sized = Premises1
    ),
    (   memberchk(cap, Given), \+ memberchk(cap, Asked)
    ->  map_tree(allowing_less, Sized, Capped),
        map_tree(within_cap, Hypothesis1, Hypothesis2)
    ;   Capped-Hypothesis2 = Sized-Hypothesis1
    ),
    (   memberchk(takes(together), Given), memberchk(takes(alone), Asked)
    ->  map_tree(known_single, Capped, Premises2),
        map_tree(needs_single, Hypothesis2, Hypothesis3)
    ;   Premises2-Hypothesis3 = Capped-Hypothesis2
    ),
    (   once(( memberchk(share, Given) ; memberchk(share, Asked), memberchk(count, Given) )),
        once(( memberchk(share, Asked) ; memberchk(count, Asked) ))
    ->  map_tree(of_the_same_whole(Premises2), Hypothesis3, Referred),
        map_tree(share_by_witness(Premises2), Referred, Hypothesis4)
    ;   Hypothesis4 = Hypothesis3
    ),
    with_counts(Given, Asked, Premises2-Hypothesis4, Premises-Counted),
    with_mirrored_events(Given, Counted, Hypothesis).

% A group has a size. It is also counted where something else is.
with_counts(Given, Asked, Premises0-Hypothesis0, Premises-Hypothesis) :-
    append(Given, Asked, All),
    (   memberchk(comparison, Given)
    ->  Change = whole,
        map_tree(reckoned, Hypothesis0, Hypothesis1)
    ;   memberchk(comparison, Asked)
    ->  Change = whole,
        map_tree(counted, Hypothesis0, Hypothesis1)
    ;   memberchk(count, Given), memberchk(member, Asked),
        map_tree(summed_count, Hypothesis0, Hypothesis1), Hypothesis1 \== Hypothesis0
    ->  Change = whole
    ;   member(group(Size), All), number(Size), memberchk(count, All)
    ->  Change = counted,
        map_tree(counted, Hypothesis0, Hypothesis1)
    ),
    !,
    counted_nearby(Change, Given, Premises0-Hypothesis1, Premises-Hypothesis).
with_counts(_, _, Texts, Texts).

% A total is marked only beside a text that gives each member's share, and "both men" are limited
% to those in view only beside a text that has another man.
without_idle_marks(Given, All, Premises-Hypothesis, Texts) :-
    findall(Mark,
            (   Mark = in_total, memberchk(Mark, All), \+ memberchk(apiece, Given)
            ;   Mark = in_view, memberchk(Mark, All), \+ another_of_the_kind(Premises, Hypothesis)
            ),
            Idle),
    (   Idle == [] -> Texts = Premises-Hypothesis
    ;   map_tree(unmarked(Idle), Premises-Hypothesis, Texts)
    ).

unmarked(Idle, p(Mark, _), true) :- memberchk(Mark, Idle).

another_of_the_kind(Premises, Hypothesis) :-
    sub_term(quant(_, X, Restriction, _), Premises),
    sub_term(p(in_view, [X]), Restriction),
    sub_term(p(noun(Noun), [X]), Restriction),
    (   sub_term(p(noun(Noun), [Y]), Premises),
        sub_term(traits(Y, Traits), Premises),
        memberchk(number=singular, Traits),
        \+ ( sub_term(traits(Y, Others), Premises), memberchk(extent=part, Others) ),
        \+ ( sub_term(quant(Quantifier, Y, Own, _), Premises), sub_term(p(noun(Noun), [Y]), Own),
             ( memberchk(Quantifier, [every, no, kind]) ; sub_term(p(in_view, [Y]), Own) ) )
    ;   sub_term(name(Name), Hypothesis), \+ sub_term(name(Name), Premises)
    ),
    !.

signs(Tree, Signs) :-
    signs(Tree, Found, []),
    sort(Found, Signs).

signs(Tree, Found, Rest) :-
    (   ( atomic(Tree) ; Tree = v(_, _) )
    ->  Found = Rest
    ;   Tree = [_|_]
    ->  foldl(signs, Tree, Found, Rest)
    ;   Tree = p(Symbol, _)
    ->  (   memberchk(Symbol, [cap, member, apiece, in_total, in_view]) -> Found = [Symbol|Rest]
        ;   Found = Rest
        )
    ;   Tree = traits(_, Traits)
    ->  (   memberchk(takes=How, Traits) -> Found = [takes(How)|Rest]
        ;   memberchk(another=Noun, Traits) -> Found = [another(Noun)|Rest]
        ;   Found = Rest
        )
    ;   (   sign(Tree, Sign) -> Found = [Sign|Later] ; Found = Later ),
        compound_name_arguments(Tree, _, Parts),
        foldl(signs, Parts, Later, Rest)
    ).

sign(postulate(rounding(of(Value), Margin), _), rounding(Value, Margin)).
sign(name(Name), name(Name)).
sign(share(_), share).
sign(count(_, _), comparison).
sign(from(_), count).
sign(quant(Quantifier, _, _, _), count) :- counting_quantifier(Quantifier, x, true, true, _).
sign(group(_, _, Amount), group(Amount)).
sign(leq(Value, f(real, _, [_|_])), value(Value)) :- number(Value).

without_rounding(postulate(rounding(_, _), _), true).

% A figure of the hypothesis may be a premise's, with fewer digits.
rounded(Given, rounding(Value, Margin), Hypothesis0, Hypothesis) :-
    findall(Figure, given_figure(Given, Figure), Figures),
    \+ memberchk(Value, Figures),
    member(Precise, Figures),
    abs(Precise - Value) =< Margin,
    !,
    map_tree(as_precise(Value, Precise), Hypothesis0, Hypothesis).
rounded(_, _, Hypothesis, Hypothesis).

given_figure(Given, Figure) :-
    member(Sign, Given),
    (   Sign = value(Figure)
    ;   Sign = group(Amount), ( Amount = share(Share) -> Figure is 100 * Share ; Figure = Amount )
    ).

as_precise(Value, Precise, quant(group(Plain, exactly, Amount), X, R, S),
           or([Stated, and([p(assumed(rounded, []), []), Loose])])) :-
    (   Amount = share(Share)
    ->  Value =:= 100 * Share, Near is Precise rdiv 100, Other = share(Near)
    ;   Value =:= Amount, Other = Precise
    ),
    Stated = quant(group(Plain, exactly, Amount), X, R, S),
    Loose = quant(group(Plain, exactly, Other), X, R, S).
as_precise(Value, Precise, Exact, or([Exact, and([Assumed, Loose])])) :-
    Assumed = p(assumed(rounded, []), []),
    (   Exact = leq(Value, Term), Precise < Value -> Loose = leq(Precise, Term)
    ;   Exact = leq(Term, Value), Precise > Value -> Loose = leq(Term, Precise)
    ).

% Where eight are allowed as a cap, so are six.
allowing_less(p(cap, Terms), and([p(cap, Terms), p(or_less, Terms)])).

within_cap(leq(Amount, Value), or([leq(Amount, Value), p(or_less, [X])])) :-
    Amount = f(real, amount(_), [X]),
    number(Value).
within_cap(quant(group(Plain, exactly, Size), X, R, S), quant(Plain, X, and([R, Within]), Scope)) :-
    number(Size),
    Amount = f(real, amount(number), [X]),
    within_cap(leq(Amount, Size), AtMost),
    Within = and([leq(Size, Amount), AtMost]),
    map_tree(within_cap, S, Scope).

% "a car" and "another car" are one car each, and can be added up.
one_of_several(Noun, quant(a, X, R, S0), quant(a, X, and([R, Size]), S)) :-
    once(( sub_term(traits(X, Traits), R), memberchk(number=singular, Traits) )),
    once(sub_term(p(noun(Noun), [X]), R)),
    witness_size(exactly(1), X, Size),
    map_tree(one_of_several(Noun), S0, S).

% What a group did together, no one member need have done.
needs_single(traits(X, Traits), and([traits(X, Traits), p(single_thing, [X])])) :-
    memberchk(takes=alone, Traits).

known_single(quant(Quantifier, X, R0, S0), quant(Quantifier, X, R, convey(Single, S))) :-
    X = v(entity, _),
    once(( sub_term(traits(X, Traits), R0), memberchk(number=singular, Traits)
         ; Quantifier = pronoun(Traits), memberchk(number=singular, Traits)
         )),
    Single = p(single_thing, [X]),
    map_tree(known_single, R0-S0, R-S).

counted(quant(Quantifier, X, R0, S0), commit(Count, quant(Quantifier, X, R, S))) :-
    group_counts(Quantifier, X, R0, S0, Count),
    map_tree(counted, R0-S0, R-S).

% Where the premises compare counts, they are taken to state each in full.
whole(quant(Quantifier, X, R0, S0), commit(and([Count, Whole]), quant(Quantifier, X, R, S))) :-
    group_counts(Quantifier, X, R0, S0, Count),
    (   Quantifier = group(_, exactly, Size)
    ->  Whole = if(p(assumed(whole_count, [Size]), []), quant(at_most(Size), X, R0, S0))
    ;   Whole = true
    ),
    map_tree(whole, R0-S0, R-S).

reckoned(Group, or([Counted, quant(exactly(Size), X, R, S)])) :-
    Group = quant(group(a, exactly, Size), X, R, S),
    number(Size),
    counted(Group, Counted).
