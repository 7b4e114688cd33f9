:- module(tableau_planning, [planned/2, watched/3, bucket_bit/2, numbers_bits/1]).

/** <module> When a rule is matched, and in what order its atoms are

Every event has a tense and roles, so a match begins from a word and follows its variables. What
can only be tested, an equality or a comparison, comes last.
*/

:- set_prolog_flag(optimise, true).

:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).

%!  planned(+Form0, -Form) is det.

planned(atom(Bucket, Atom), atom(Bucket, Atom)).
planned(ex(Element, Form0), ex(Element, Form)) :-
    planned(Form0, Form).
planned(and(Forms0), and(Forms)) :-
    maplist(planned, Forms0, Forms1),
    partition(is_comparison, Forms1, Comparisons, Others),
    append(Others, Comparisons, Forms).
planned(rule(Guards0, Heads0), rule(Guards, Heads)) :-
    (   Guards0 = [_, _|_]
    ->  partition(is_equality, Guards0, Equalities, Atoms),
        joined(Atoms, [], Guards, Equalities)
    ;   Guards = Guards0
    ),
    maplist(planned, Heads0, Heads).

is_comparison(atom(2, _)).
is_equality(atom(1, _)).

joined([], _, Last, Last) :-
    !.
joined(Atoms, Bound0, [Next|Later], Last) :-
    once(( member(Wanted, [test, link, word, any]),
           select(Next, Atoms, Rest),
           suits(Wanted, Next, Bound0) )),
    term_variables(Bound0-Next, Bound),
    joined(Rest, Bound, Later, Last).

suits(test, Atom, Bound) :-
    term_variables(Bound-Atom, Variables),
    Variables == Bound.
suits(link, atom(_, p(_, Elements)), Bound) :-
    member(v(Sort, Id), Elements),
    Sort \== context,
    member(Variable, Bound),
    Variable == Id.
suits(word, atom(_, p(Symbol, _)), _) :-
    memberchk(Symbol, [verb(_), noun(_), adj(_)]).
suits(any, _, _).

%!  bucket_bit(+Bucket, -Bit) is det.
%
%   Bit is a small integer. The lowest bit is no bucket's: it marks a new rule without guards.

bucket_bit(Bucket, Bit) :-
    (   Bucket < 56 -> Bit is 1 << Bucket ; Bit is 1 << (Bucket - 50) ).

%!  numbers_bits(-Bits) is det.
%
%   The values of numbers depend on these buckets: those of equalities and comparisons.

numbers_bits(0b110).

%!  watched(+Guards, +Heads, -Bits) is det.
%
%   Only a change in these buckets can give the rule an instance that is violated.

watched(Guards, Heads, Bits) :-
    ( Guards == [] -> Own = 1 ; foldl(guard_bit, Guards, 0, Own) ),
    foldl(head_bits, Heads, Own, Bits).

guard_bit(atom(Bucket, _), Bits0, Bits) :-
    bucket_bit(Bucket, Bit),
    Bits is Bits0 \/ Bit.

% An atom that holds goes on holding; a comparison or a nested rule may not.
head_bits(atom(Bucket, _), Bits0, Bits) :-
    ( Bucket == 2 -> numbers_bits(Numbers), Bits is Bits0 \/ Numbers ; Bits = Bits0 ).
head_bits(and(Forms), Bits0, Bits) :-
    foldl(head_bits, Forms, Bits0, Bits).
head_bits(ex(_, Form), Bits0, Bits) :-
    head_bits(Form, Bits0, Bits).
head_bits(rule(Guards, Heads), Bits0, Bits) :-
    foldl(guard_bit, Guards, Bits0, Guarded),
    foldl(head_bits, Heads, Guarded, Bits).
