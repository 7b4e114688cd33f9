:- module(generation_choices,
          [ word_list/3,                % +Recipe, +List, -Words
            drawn_words/3,              % +Recipe, +List, ?Words
            drawn_entry/1,              % ?Fact
            drawn_people/2,             % +Recipe, ?People
            drawn_members/2,            % +Items, ?Members
            vocabulary_properties/3,    % +Recipe, +Vocabulary, -Properties
            drawn_literal/3,            % +ChanceOfDenial, +Property, -Literal
            opposite/2,                 % +Statement, -Opposite
            number_near/3               % +Number, +Spread, -Near
          ]).

/** <module> Random words and small parts, for every topic

A literal is yes(Property) or no(Property), and fact(Individual, Literal) says it of someone.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../typing', [usable/2]).
:- use_module('../vocabulary', [listed/2]).

%!  word_list(+Recipe, +List, -Words) is det.
%
%   The words of the lexicons' List that the recipe allows.

word_list(Recipe, List, Words) :-
    findall(Word, listed(List, Word), All),
    allowed(Recipe, All, Words).

allowed(Recipe, All, Words) :-
    (   get_dict(only, Recipe, []),
        get_dict(without, Recipe, [])
    ->  Words = All
    ;   include(usable(Recipe), All, Words)
    ).

%!  drawn_words(+Recipe, +List, ?Words:list) is semidet.
%!  drawn_people(+Recipe, ?People:list) is semidet.
%!  drawn_members(+Items, ?Members:list) is semidet.
%
%   Fill a list of a given length with different things.

drawn_words(Recipe, List, Words) :-
    word_list(Recipe, List, All),
    drawn_members(All, Words).

drawn_people(Recipe, People) :-
    same_length(People, Names),
    drawn_words(Recipe, given_names, Names),
    maplist(named, Names, People).

named(Name, name(Name)).

drawn_members(_, []) :-
    !.
drawn_members(Items, [Member|Members]) :-
    random_select(Item, Items, Rest),
    Member = Item,
    drawn_members(Rest, Members).

%!  drawn_entry(?Fact) is semidet.

drawn_entry(Fact) :-
    findall(Fact, entry(Fact), Facts),
    random_member(Fact, Facts).

%!  vocabulary_properties(+Recipe, +Vocabulary, -Properties) is det.
%
%   Properties, in random order, are logically independent of each other.

vocabulary_properties(Recipe, Vocabulary, Properties) :-
    findall(Property,
            ( entry(independent_properties(Vocabulary, Kind, All)),
              allowed(Recipe, All, Words),
              member(Word, Words),
              Property =.. [Kind, Word]
            ),
            Found),
    random_permutation(Found, Properties).

%!  drawn_literal(+ChanceOfDenial, +Property, -Literal) is det.

drawn_literal(Chance, Property, Literal) :-
    ( maybe(Chance) -> Literal = no(Property) ; Literal = yes(Property) ).

%!  opposite(+Statement, -Opposite) is det.
%
%   Statement may also be a literal.

opposite(yes(Property), no(Property)) :- !.
opposite(no(Property), yes(Property)) :- !.
opposite(fact(Who, Literal), fact(Who, Opposite)) :- !, opposite(Literal, Opposite).
opposite(untrue(Statement), Statement) :- !.
opposite(Statement, untrue(Statement)).

%!  number_near(+Number, +Spread, -Near) is det.
%
%   Near is within Spread of Number, and at least 2, so that its noun is plural.

number_near(Number, Spread, Near) :-
    Low is max(2, Number - Spread),
    High is max(Low, Number + Spread),
    random_between(Low, High, Near).
