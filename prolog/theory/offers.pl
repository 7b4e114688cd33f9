:- module(offers,
          [ offers/3,                   % +Search, +Needs, -Offers
            surviving/3,                % +Search, +Offers, -Alive
            needs/3,                    % +Rest, +Reach, -Tree
            need_in/2                   % +Tree, -Need
          ]).

/** <module> Which sentences offer what a refutation needs

A need is need(Sign, Word, Reach): a literal to be refuted, by the facts of the question's circle
(Reach `near`) or by `any`. The need denied(Sign, Word) is only met by a claim. An offer is
offer(Number, Part, Tree): sentence Number meets a need once those of Tree are met.

A search is search(Index, Circle, Names, Opposed). Names are the question's, and Opposed is the
ordered set of the literals Sign-Word that the question itself can refute.
*/

:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(assoc), [assoc_to_list/2, empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(individuals, [in_circle/2]).
:- use_module(sentence_index, [indexed_sentence/5, opposing_use/4]).

%!  offers(+Search, +Needs, -Offers) is det.
%
%   Offers maps each need that is reached from Needs to the offers for it.

offers(Search, Needs, Offers) :-
    empty_assoc(Empty),
    foldl(explore(Search), Needs, Empty, Offers).

explore(Search, Need, Offers0, Offers) :-
    (   get_assoc(Need, Offers0, _)
    ->  Offers = Offers0
    ;   findall(Offer, offer(Search, Need, Offer), Found),
        sort(Found, Own),
        put_assoc(Need, Offers0, Own, Offers1),
        findall(Next, ( member(offer(_, _, Tree), Own), need_in(Tree, Next) ), All),
        sort(All, Later),
        foldl(explore(Search), Later, Offers1, Offers)
    ).

offer(Search, Need, offer(Number, Part, all([Tree, Guard]))) :-
    Search = search(Index, Circle, _, _),
    (   Need = denied(Sign, Word)
    ->  Reach = near,
        opposing_use(Index, Sign-Word, Number, use(Own, Other, Part, Rest)),
        memberchk(Part, [claim, rival])
    ;   Need = need(Sign, Word, Reach),
        opposing_use(Index, Sign-Word, Number, use(Own, Other, Part, Rest))
    ),
    indexed_sentence(Index, Number, Names, Kind, _),
    (   Kind = rule(Range) -> true ; Range = named ),
    (   Range-Reach == named-near -> in_circle(Circle, Names) ; true ),
    (   Range == wide -> Further = any ; Further = Reach ),
    needs(Rest, Further, Tree),
    % What would override the sentence, or be in conflict with it, must be read with it.
    (   Part == claim -> Guard = optional(denied(Own, Other)) ; Guard = all([]) ).

%!  need_in(+Tree, -Need) is nondet.

need_in(need(Sign, Word, Reach), need(Sign, Word, Reach)).
need_in(optional(Need), Need).
need_in(all(Trees), Need) :- member(Tree, Trees), need_in(Tree, Need).
need_in(any(Trees), Need) :- member(Tree, Trees), need_in(Tree, Need).

%!  needs(+Rest, +Reach, -Tree) is det.
%
%   Tree has a need for each literal of Rest, as in word_uses.pl.

needs(none, _, all([])).
needs(lit(Sign, Word, _), Reach, need(Sign, Word, Reach)).
needs(any(Trees), Reach, any(Needs)) :-
    maplist(subneeds(Reach), Trees, Needs).
needs(all(Trees), Reach, all(Needs)) :-
    maplist(subneeds(Reach), Trees, Needs).

subneeds(Reach, Tree, Needs) :-
    needs(Tree, Reach, Needs).

%!  surviving(+Search, +Offers, -Alive) is det.
%
%   Alive is Offers without each offer that has a need for which no other sentence has one left.

surviving(Search, Offers, Alive) :-
    assoc_to_list(Offers, Pairs),
    foldl(strike(Search), Pairs, Offers-same, Fewer-Outcome),
    (   Outcome == same -> Alive = Fewer ; surviving(Search, Fewer, Alive) ).

strike(Search, Need-Own, Offers0-Outcome0, Offers-Outcome) :-
    include(is_met(Search, Offers0), Own, Left),
    (   Left == Own
    ->  Offers-Outcome = Offers0-Outcome0
    ;   put_assoc(Need, Offers0, Left, Offers),
        Outcome = changed
    ).

is_met(search(_, _, _, Opposed), Offers, offer(Number, _, Tree)) :-
    met(Tree, Number, Opposed, Offers).

met(optional(_), _, _, _).
met(need(Sign, Word, Reach), Number, Opposed, Offers) :-
    (   ord_memberchk(Sign-Word, Opposed)
    ->  true
    ;   get_assoc(need(Sign, Word, Reach), Offers, Own),
        member(offer(Other, _, _), Own),
        Other \== Number
    ->  true
    ).
met(all(Trees), Number, Opposed, Offers) :-
    forall(member(Tree, Trees), met(Tree, Number, Opposed, Offers)).
met(any(Trees), Number, Opposed, Offers) :-
    member(Tree, Trees),
    met(Tree, Number, Opposed, Offers),
    !.
