:- module(polarity,
          [ complement_polarity/3,      % ?Class, ?VerbPolarity, ?ComplementPolarity
            projective_class/3,         % ?Class, ?Polarity, ?LocalClass
            without_denial/2,           % +Class, -Weaker
            opposite_stance/2           % +Stance, -Opposite
          ]).

/** <module> The polarity calculus of implicatives

A polarity is `true`, `false` or `indef`. Nesting needs no rule of its own: the
complement's polarity is that of the next verb down.
*/

%!  complement_polarity(?Class, ?VerbPolarity, ?ComplementPolarity) is nondet.

complement_polarity(Class, Verb, Complement) :-
    signature(Class, IfTrue, IfFalse, IfIndefinite),
    (   Verb = true, Complement = IfTrue
    ;   Verb = false, Complement = IfFalse
    ;   Verb = indef, Complement = IfIndefinite
    ).

signature(both_equal, true,  false, indef).
signature(both_inv,   false, true,  indef).
signature(pos_equal,  true,  indef, indef).
signature(pos_inv,    false, indef, indef).
signature(neg_equal,  indef, false, indef).
signature(neg_inv,    indef, true,  indef).
signature(both_pos,   true,  true,  true).
signature(both_neg,   false, false, false).
signature(both_indef, indef, indef, indef).

%!  projective_class(?Class, ?Polarity, ?LocalClass) is nondet.
%
%   Class presupposes that its complement has Polarity. LocalClass is what is
%   left of it once that has been projected.

projective_class(Class, Polarity, both_indef) :-
    signature(Class, _, _, Polarity),
    Polarity \== indef.

%!  without_denial(+Class, -Weaker) is det.
%
%   Weaker implies what Class does when true, and nothing when false.

without_denial(Class, Weaker) :-
    signature(Class, IfTrue, _, _),
    once(signature(Weaker, IfTrue, indef, indef)).

%!  opposite_stance(+Stance, -Opposite) is det.
%
%   A speaker has `asserted` or `denied` a part of a sentence, or has only
%   `said` it, and then commits to nothing beyond its words.

opposite_stance(asserted, denied).
opposite_stance(denied, asserted).
opposite_stance(said, said).
