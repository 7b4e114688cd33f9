:- module(bearing,
          [ bearing_sentences/5,        % +Index, +Profile, -Direct, -Numbers, -LeftOut
            is_supported/2,             % +Index, +Profile
            leading_sentences/4,        % +Index, +Profile, -Rules, -Facts
            clashing_sentences/5,       % +Index, +Names, +Seeds, -Numbers, -LeftOut
            are_rivals/3                % +Index, +Number, +Other
          ]).

/** <module> The sentences that can take part in a proof

A refutation uses a sentence only if each of its literals meets an opposite one. That is checked
here on words alone. From the question, each literal leads to the sentences that oppose it, and
those to their other literals. Then every sentence with a literal that nothing opposes is struck
out, until none is. What is left, and still joined to the question, is selected.
*/

:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(assoc), [get_assoc/3, map_assoc/3, put_assoc/4]).
:- use_module(library(lists), [list_to_set/2, max_member/2, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(fitting, [fitted/4, ranked/4]).
:- use_module(individuals, [circle/3]).
:- use_module(offers).
:- use_module(sentence_index).

most_leading(6).

%!  bearing_sentences(+Index, +Profile, -Direct, -Numbers, -LeftOut) is det.
%
%   Numbers are the sentences that may prove or refute the question with Profile. LeftOut counts
%   those that did not fit. Direct are those that could do so with no rule read backwards.

bearing_sentences(Index, Profile, Direct, Numbers, LeftOut) :-
    question(Index, Profile, Search, Needs),
    offers(Search, Needs, Offers),
    surviving(Search, Offers, Alive),
    ranked(Search, Needs, Alive, Ranked),
    fitted(Index, Ranked, Numbers, LeftOut),
    forward(Alive, Forward),
    ranked(Search, Needs, Forward, Nearest),
    fitted(Index, Nearest, Direct, _).

question(Index, Profile, search(Index, Circle, Names, Opposed), Needs) :-
    get_dict(names, Profile, Names),
    circle(Index, Names, Circle),
    get_dict(uses, Profile, Uses),
    % The question is tried as true and as false.
    findall(Sign-Word, ( member(use(_, Word, _, _), Uses), member(Sign, [1, -1]) ), All),
    sort(All, Literals),
    findall(need(Sign, Word, near),
            ( member(Sign-Word, Literals),
              \+ ( Sign =:= 1, Literals = [_, _, _|_], is_stated(Index, Names, Word) ) ),
            Needs),
    findall(Literal,
            ( member(Sign-Word, Literals), opposing_literal(Index, Sign-Word, Literal) ),
            Found),
    sort(Found, Opposed).

% That Ann is an employee, as a fact says, is not what a question about her kind of employee asks.
is_stated(Index, [Name], noun(Noun)) :-
    named_in(Index, Name, Number),
    indexed_sentence(Index, Number, _, fact, Size),
    Size =:= 1,
    sentence_use(Index, Number, use(1, noun(Noun), claim, none)),
    !.

%!  is_supported(+Index, +Profile) is semidet.
%
%   Something speaks for the question, and none of its words is out of its individuals' reach.

is_supported(Index, Profile) :-
    question(Index, Profile, Search, _),
    denial(Profile, Needs),
    offers(Search, Needs, Offers),
    surviving(Search, Offers, Alive),
    once(( member(Some, Needs), get_assoc(Some, Alive, [_|_]) )),
    \+ ( member(need(-1, Word, Reach), Needs),
         get_assoc(need(-1, Word, Reach), Alive, []),
         opposing_use(Index, -1-Word, _, _) ).

% What must be refuted to prove the question.
denial(Profile, Needs) :-
    get_dict(uses, Profile, Uses),
    findall(need(Opposite, Word, near),
            ( member(use(Sign, Word, Part, _), Uses),
              memberchk(Part, [claim, detail]),
              Opposite is -Sign ),
            All),
    sort(All, Needs).

%!  leading_sentences(+Index, +Profile, -Rules, -Facts) is det.
%
%   Rules lead to the question if their conditions are met, and Facts, with the rules that apply
%   already, may meet some. Each rule is
%   `[Number, Unmet]`, the likeliest first. Unmet has `[Sign, Lemma]` for each word of a condition
%   that nothing yet makes true (Sign 1) or false (-1).

leading_sentences(Index, Profile, Rules, Facts) :-
    question(Index, Profile, Search, _),
    denial(Profile, Needs),
    offers(Search, Needs, Offers),
    forward(Offers, Forward),
    closest(Needs, Forward, Closest),
    ranked(Search, Needs, Closest, Ranked),
    Search = search(_, Circle, Names, _),
    surviving(search(Index, Circle, Names, []), Forward, Alive),
    most_leading(Most),
    findall([Number, Unmet],
            ( member(Number, Ranked), unmet_words(Index, Number, Alive, Unmet) ),
            All),
    findall(Number, member([Number, []], All), Met),
    fitted(Index, Met, Facts, _),
    findall(Rule,
            limit(Most, ( member(Rule, All), Rule = [Number, Unmet], is_rule(Index, Number),
                          ( Unmet \== [] ; All = [Rule|_] ) )),
            Found),
    list_to_set(Found, Rules).

% Of the rules that share a word with the question, those that share most.
closest(Needs, Offers, Closest) :-
    findall(Number-Need,
            ( member(Need, Needs), get_assoc(Need, Offers, Own), member(offer(Number, _, _), Own) ),
            Found),
    sort(Found, Pairs),
    group_pairs_by_key(Pairs, Groups),
    findall(Count-Number, ( member(Number-Met, Groups), length(Met, Count) ), Counts),
    (   max_member(Most-_, Counts) -> true ; Most = 0 ),
    findall(Number, ( member(Count-Number, Counts), 2 * Count > Most ), Best),
    foldl(only_from(Best), Needs, Offers, Closest).

only_from(Numbers, Need, Offers0, Offers) :-
    get_assoc(Need, Offers0, Own),
    findall(Offer, ( member(Offer, Own), arg(1, Offer, Number), memberchk(Number, Numbers) ), Kept),
    put_assoc(Need, Offers0, Kept, Offers).

unmet_words(Index, Number, Alive, Unmet) :-
    findall([Wanted, Lemma],
            ( sentence_use(Index, Number, use(Sign, Word, condition, _)),
              \+ ( member(Reach, [near, any]), get_assoc(need(Sign, Word, Reach), Alive, [_|_]) ),
              Wanted is -Sign,
              arg(1, Word, Lemma) ),
            All),
    sort(All, Unmet).

forward(Offers, Forward) :-
    map_assoc(exclude(is_condition), Offers, Forward).

is_condition(offer(_, condition, _)).

is_rule(Index, Number) :-
    indexed_sentence(Index, Number, _, rule(_), _).

%!  clashing_sentences(+Index, +Names, +Seeds, -Numbers, -LeftOut) is det.
%
%   Numbers are the sentences that may be inconsistent together, starting from those of Seeds,
%   which are about Names.

clashing_sentences(Index, Names, Seeds, Numbers, LeftOut) :-
    circle(Index, Names, Circle),
    Search = search(Index, Circle, Names, []),
    findall(offer(Seed, claim, all([need(Sign, Word, near), Tree])),
            ( member(Seed, Seeds),
              sentence_use(Index, Seed, use(Sign, Word, Part, Rest)),
              Part \== rival,
              needs(Rest, near, Tree) ),
            Own),
    findall(Need, ( member(offer(_, _, Tree), Own), need_in(Tree, Need) ), Needs),
    offers(Search, Needs, Found),
    put_assoc(start, Found, Own, Offers),
    surviving(Search, Offers, Alive),
    ranked(Search, [start], Alive, Ranked),
    fitted(Index, Ranked, Numbers, LeftOut).

%!  are_rivals(+Index, +Number, +Other) is semidet.
%
%   Both are rules, and one denies what the other claims, or gives another amount.

are_rivals(Index, Number, Other) :-
    is_rule(Index, Number),
    is_rule(Index, Other),
    sentence_use(Index, Number, use(Sign, Word, claim, _)),
    opposing_use(Index, Sign-Word, Other, use(_, _, Part, _)),
    memberchk(Part, [claim, rival]),
    !.
