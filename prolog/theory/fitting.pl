:- module(fitting,
          [ ranked/4,                   % +Search, +Needs, +Offers, -Numbers
            fitted/4,                   % +Index, +Ranked, -Numbers, -LeftOut
            fits_whole/1                % +Words
          ]).

/** <module> The sentences that matter most, and as many of them as the provers can take */

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_subset/2, ord_union/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(offers, [need_in/2]).
:- use_module(sentence_index, [indexed_sentence/5, leans_on/3]).

% More words than these are too many for the provers.
most_words(260).

% A word with more suppliers than these may be too common to follow.
few_suppliers(6).

%!  fits_whole(+Words:integer) is semidet.
%
%   Premises with so many words need no selection.

fits_whole(Words) :-
    most_words(Most),
    Words =< Most.

%!  ranked(+Search, +Needs, +Offers, -Numbers) is det.
%
%   Numbers are the sentences that Offers join to Needs. Each need passes its weight on in equal
%   shares, so a sentence comes first if it is one of few to meet several needs.

ranked(Search, Needs, Offers, Numbers) :-
    findall(Need-1.0, telling(Needs, Offers, Need), Start),
    findall(Need, member(Need-_, Start), Telling),
    sort(Telling, Seen),
    shares(Start, Offers, Seen, Shares),
    summed(Shares, Totals),
    maplist(rank(Search), Totals, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Numbers).

shares([], _, _, []).
shares([First|Level], Offers, Seen, Shares) :-
    findall(Offer-Share,
            ( member((Need/Scope)-Weight, [First|Level]),
              get_assoc(Need, Offers, Any),
              include(in_scope(Scope), Any, All),
              length(All, Count),
              member(Offer, All),
              unmet(Offer, Offers, Unmet),
              Share is Weight / Count * 0.2 ** Unmet ),
            Found),
    findall(Number-Share, member(offer(Number, _, _)-Share, Found), Shares, Later),
    findall(Need-Passed,
            ( member(offer(_, _, Tree)-Share, Found),
              findall(Own, need_in(Tree, Own), Needs),
              telling(Needs, Offers, Need),
              \+ ord_memberchk(Need, Seen),
              Passed is Share * 0.9 ),
            Reached),
    summed(Reached, Next),
    findall(Need, member(Need-_, Next), New),
    ord_union(Seen, New, More),
    shares(Next, Offers, More, Later).

% Of "entitled to a parking space", "entitled" adds nothing if whatever supplies "parking" has it.
% Nor does another rule's "space" matter, unless that rule is reached by its verb.
telling(Needs, Offers, Need/Scope) :-
    (   ( memberchk(need(_, verb(_), _), Needs) ; memberchk(need(_, governed(_), _), Needs) )
    ->  findall(Number,
                ( member(Relation, Needs),
                  ( Relation = need(_, verb(_), _) ; Relation = need(_, governed(_), _) ),
                  get_assoc(Relation, Offers, Relating),
                  member(offer(Number, _, _), Relating) ),
                Found),
        sort(Found, Scope)
    ;   Scope = whole
    ),
    member(Need, Needs),
    \+ ( Need = need(-1, _, _),
         get_assoc(Need, Offers, All),
         suppliers(All, Many),
         few_suppliers(Most),
         length(Many, Count),
         Count > Most,
         member(Other, Needs),
         Other = need(-1, _, _),
         get_assoc(Other, Offers, Own),
         suppliers(Own, Few),
         Few \== [],
         Few \== Many,
         ord_subset(Few, Many) ).

in_scope(Scope, offer(Number, Part, _)) :-
    (   Part == detail, Scope \== whole -> ord_memberchk(Number, Scope) ; true ).

unmet(offer(_, _, Tree), Offers, Count) :-
    aggregate_all(count, ( need_in(Tree, Need), Need = need(_, _, _), get_assoc(Need, Offers, []) ),
                  Count).

suppliers(Offers, Numbers) :-
    findall(Number, member(offer(Number, _, _), Offers), All),
    sort(All, Numbers).

summed(Pairs, Totals) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(total, Groups, Totals).

total(Key-Values, Key-Total) :-
    foldl(add, Values, 0, Total).

add(Value, Sum0, Sum) :-
    Sum is Sum0 + Value.

rank(search(Index, _, Asked, _), Number-Total, Rank-Number) :-
    indexed_sentence(Index, Number, Names, _, _),
    include(among(Asked), Names, Shared),
    length(Shared, Count),
    Rank is -Total * (1 + 2 * Count).

among(Names, Name) :-
    memberchk(Name, Names).

%!  fitted(+Index, +Ranked, -Numbers, -LeftOut) is det.
%
%   Numbers are the first of Ranked that the provers can take, with the sentences they lean on.

fitted(Index, Ranked, Numbers, LeftOut) :-
    most_words(Most),
    foldl(fit(Index), Ranked, []-Most, Numbers-_),
    exclude(among(Numbers), Ranked, Left),
    length(Left, LeftOut).

fit(Index, Number, Chosen0-Room0, Chosen-Room) :-
    (   Room0 > 0
    ->  findall(Other, ( Other = Number ; leans_on(Index, Number, Other) ), Found),
        sort(Found, Group),
        exclude(among(Chosen0), Group, New),
        foldl(less_size(Index), New, Room0, Room),
        ord_union(Chosen0, New, Chosen)
    ;   Chosen-Room = Chosen0-Room0
    ).

less_size(Index, Number, Room0, Room) :-
    indexed_sentence(Index, Number, _, _, Size),
    Room is Room0 - Size - 1.
