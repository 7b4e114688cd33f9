:- module(polarity_notation, [without_polarities/2]).

/** <module> The thesis's polarity literals, as ordinary scopes

Section 3.3.3 of Bédaride (2010) spells out each verb's implicative class with pol/1, equals/2,
inv/2 and t2t/2, marks complements with comp/1, and writes negation as an inv/2 with a label of its
own. The class is in the lexicon here, so only the complements and the negations need keeping.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms)).

%!  without_polarities(+Flat0, -Flat) is det.

without_polarities(Flat0, Flat) :-
    (   memberchk(_:pol(_), Flat0)
    ->  findall(E, member(_:comp(E), Flat0), Complements),
        findall(E, negated(Flat0, E), Negated),
        exclude(polarity_literal, Flat0, Flat1),
        foldl(embed, Complements, Flat1, Flat2),
        foldl(negate, Negated, Flat2, Flat)
    ;   Flat = Flat0
    ).

polarity_literal(_:Literal) :-
    functor(Literal, Name, Arity),
    memberchk(Name/Arity, [pol/1, comp/1, equals/2, inv/2, t2t/2]).

negated(Flat, E) :-
    member(Label:inv(Polarity, _), Flat),
    \+ memberchk(Label:pol(_), Flat),
    member(Restriction:pol(Polarity), Flat),
    memberchk(_:a(E, Restriction, _), Flat).

% The complement's quantifier moves under the verb, and what it outscoped takes its place.
embed(E, Flat0, Flat) :-
    (   select(Label:a(E, Restriction, Scope), Flat0, Flat1),
        select(Governor:Literal, Flat1, Flat2),
        Governor \== Restriction,
        Literal =.. [Verb, Event|Arguments],
        append(Nominal, [E], Arguments)
    ->  atom_concat(Label, '_complement', Inner),
        append(Nominal, [Inner], Embedded),
        Embedding =.. [Verb, Event|Embedded],
        mapsubterms(renamed(Label, Scope), [Governor:Embedding|Flat2], Flat3),
        Flat = [Inner:a(E, Restriction, h0)|Flat3]
    ;   Flat = Flat0
    ).

renamed(Old, New, Old, New).

negate(E, Flat0, Flat) :-
    (   select(Label:a(E, Restriction, Scope), Flat0, Rest)
    ->  atom_concat(Label, '_negated', Inner),
        Flat = [Label:not(Inner), Inner:a(E, Restriction, Scope)|Rest]
    ;   Flat = Flat0
    ).
