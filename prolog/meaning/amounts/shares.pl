:- module(shares,
          [ share_by_witness/3,         % +Premises, +Meaning, -Easier
            of_the_same_whole/3         % +Premises, +Meaning, -Either
          ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../measures', [bounded_degree/4]).
:- use_module('../trees', [substituted/4]).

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

%!  of_the_same_whole(+Premises, +Meaning, -Either) is semidet.
%
%   Meaning takes a share of "the bridges inspected", and Premises only of "the bridges inspected
%   by the county". Either assumes that the shorter description refers to the same things.

of_the_same_whole(Premises, Claim, commit(if(Same, Meant), or([Claim, and([Same, Meant])]))) :-
    Claim = quant(Quantifier, X, Whole, Scope),
    takes_a_share(Quantifier),
    once(( sub_term(traits(X, Traits), Whole), memberchk(extent=part, Traits) )),
    once(sub_term(p(noun(Noun), [X]), Whole)),
    findall(Y-Theirs, ( sub_term(quant(Other, Y, Theirs, _), Premises), takes_a_share(Other) ),
            [Y-Fuller|Others]),
    symbols(Fuller, Known),
    forall(member(_-Theirs, Others), symbols(Theirs, Known)),
    once(sub_term(p(noun(Noun), [Y]), Fuller)),
    symbols(Whole, Symbols),
    subtract(Symbols, Known, []),
    subtract(Known, Symbols, Dropped),
    Dropped \== [],
    \+ ( member(Symbol, Dropped), sub_term(p(Symbol, [Y]), Fuller) ),
    \+ memberchk(verb(_), Dropped),
    once(( memberchk(verb(_), Symbols), \+ ( member(Symbol, Dropped), narrows(Symbol) )
         ; introduced(Premises, Y, Known)
         )),
    substituted(Y, X, Fuller, Restriction),
    Meant = quant(Quantifier, X, Restriction, Scope),
    Same = p(assumed(same_whole, [Noun]), []).

% A manner or a means picks out some of them, as a doer or a date seldom does.
narrows(Symbol) :-
    functor(Symbol, Name, _),
    \+ memberchk(Name, [role, when, aspect, tense, noun, name, constant, the, a, mentioned]).

% The premises first tell of the whole by itself: "there are 28 pupils in the class".
introduced(Premises, Part, Symbols) :-
    sub_term(quant(group(a, _, Size), Other, Restriction, _), Premises),
    number(Size),
    Other \== Part,
    symbols(Restriction, Symbols).

takes_a_share(Quantifier) :-
    (   Quantifier == most -> true ; once(sub_term(share(_), Quantifier)) ).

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
