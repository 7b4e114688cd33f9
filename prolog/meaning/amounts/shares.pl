:- module(shares,
          [ share_by_witness/3          % +Premises, +Meaning, -Easier
          ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../measures', [bounded_degree/4]).

/** <module> Shares of one whole, compared without counting

Relating two shares by the sizes of four sets is hard for a prover when much is said of their
members. If they are shares of the same things, the premise's group shows the claim by itself.
*/

%!  share_by_witness(+Premises, +Meaning, -Easier) is semidet.
%
%   Meaning claims a share, or at least one, of the only whole that Premises take shares of. Easier
%   also holds if some group of that whole has such a share.

share_by_witness(Premises, Claim, commit(Claim, or([Claim, Witness]))) :-
    Witness = quant(a, X, and([Whole, Size]), Scope),
    Claim = quant(Quantifier, X, Whole, Scope),
    least_share(Quantifier, Bound, Share),
    symbols(Whole, Symbols),
    forall(( sub_term(quant(Other, _, Theirs, _), Premises), sub_term(share(_), Other) ),
           symbols(Theirs, Symbols)),
    \+ ( sub_term(Part, Whole), memberchk(Part, [not(_), no, every]) ),
    Percent is 100 * Share,
    bounded_degree(Bound, f(real, amount(share), [X]), Percent, Size).

least_share(most, more_than, 1r2).
least_share(more_than(share(Share)), more_than, Share).
least_share(at_least(share(Share)), at_least, Share).
least_share(group(a, Bound, share(Share)), Bound, Share) :- Bound \== fewer_than.

% The words of a description, in order.
symbols(Description, Symbols) :-
    findall(Symbol,
            (   sub_term(Part, Description),
                (   Part = p(Symbol, _) ; Part = quant(Symbol, _, _, _), Symbol \= pronoun(_) )
            ),
            Symbols).
