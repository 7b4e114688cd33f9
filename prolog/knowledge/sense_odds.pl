:- module(sense_odds,
          [ sense_chances/4,            % +Vocabulary, +Text, +Word, -Chances
            chance_of_like/4,           % +Chances, +Sense, -Before, -After
            related_senses/2,           % +Sense, +Other
            noun_place/4                % +Vocabulary, +Text, +Noun, -Place
          ]).

/** <module> The probability of each sense of a word, in one text

A sense's frequency is combined with how like its gloss and examples are to the text's other words,
and for a noun with how well it suits the verbs and adjectives that are said of it.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply)).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(selectional, [likeness/3, sense_field/2, sense_fit/3]).
:- use_module(senses, [senses_above/2, word_senses/2]).
:- use_module(vocabulary, [event_filler/6, said_together/3, text_word/3]).

% Frequencies come from one small old corpus, so they count for less than their face value.
frequency_power(0.7).
topic_factor(22).
% Unrelated words are this alike by chance.
chance_likeness(0.05).
category_bonus(2).
least_likeness(same_field, 0.25).
least_likeness(other_field, 0.45).

%!  sense_chances(+Vocabulary, +Text, +Word, -Chances) is semidet.
%
%   Chances has chance(Sense, Before, After) for each sense of Word: its probability by frequency
%   alone, and in Text. Fails if Word has one sense, or nothing is known to tell them apart.

sense_chances(Vocabulary, Text, Word, Chances) :-
    word_senses(Word, Senses),
    Senses = [_, _|_],
    maplist(coded, Senses, Codes),
    findall(Code, neighbour_code(Vocabulary, Text, Word, Code), Found),
    sort(Found, Near),
    findall(Place, noun_place(Vocabulary, Text, Word, Place), Filled),
    sort(Filled, Places),
    findall(Kind, neighbour_kind(Vocabulary, Text, Word, Kind), Kinds),
    maplist(prior_odds, Senses, Before),
    maplist(evidence(Near, Places, Kinds), Senses, Codes, Evidence),
    maplist(product, Before, Evidence, After),
    sum_list(Before, AllBefore),
    sum_list(After, AllAfter),
    maplist(chance(AllBefore, AllAfter), Senses, Before, After, Chances).

coded(Sense-_, Code) :-
    once(entry(sense_code(Sense, Code))).

neighbour_code(Vocabulary, Text, Word, Code) :-
    text_word(Vocabulary, Text, Other),
    ( Other = noun(Lemma) ; Other = verb(Lemma) ; Other = adj(Lemma) ; Other = modifier(Lemma) ),
    \+ arg(1, Word, Lemma),
    \+ entry(idle_cue(Lemma)),
    once(entry(word_code(Lemma, Code))).

% A bat that is called a mammal is that kind of bat.
neighbour_kind(Vocabulary, Text, noun(Lemma), Kind) :-
    said_together(Vocabulary, noun(Lemma), noun(Other)),
    once(text_word(Vocabulary, Text, noun(Other))),
    \+ entry(too_general(noun, Other)),
    word_senses(noun(Other), [Kind-_|_]).

%!  noun_place(+Vocabulary, +Text, +Noun, -Place) is nondet.
%
%   In Text, Noun stands in Place, as in selectional.pl.

noun_place(Vocabulary, Text, noun(Lemma), Verb/Function) :-
    event_filler(Vocabulary, Text, verb(Verb), Role, noun(Lemma), Roles),
    (   memberchk(arg0, Roles), memberchk(arg1, Roles)
    ->  memberchk(Role-Function, [arg0-agent, arg1-object])
    ;   memberchk(Role, [arg0, arg1]),
        Function = subject
    ).
noun_place(Vocabulary, Text, noun(Lemma), Adjective/bearer) :-
    said_together(Vocabulary, noun(Lemma), adj(Adjective)),
    once(text_word(Vocabulary, Text, adj(Adjective))).

prior_odds(_-Weight, Odds) :-
    frequency_power(Power),
    Odds is Weight ** Power.

evidence(Near, Places, Kinds, Sense-_, Code, Odds) :-
    foldl(add_likeness(Code), Near, 0, Sum),
    length(Near, Count),
    foldl(add_fit(Sense), Places, 0, Fit),
    (   Kinds \== [], senses_above(Sense, Above), member(Kind, Kinds), memberchk(Kind, Above)
    ->  category_bonus(Bonus)
    ;   Bonus = 0
    ),
    topic_factor(Factor),
    Odds is exp(Factor * Sum / sqrt(max(Count, 2)) + Fit + Bonus).

add_likeness(Code, Other, Sum0, Sum) :-
    likeness(Code, Other, Likeness),
    chance_likeness(Chance),
    Sum is Sum0 + max(0, Likeness - Chance).

add_fit(Sense, Place, Sum0, Sum) :-
    sense_fit(Place, Sense, Fit),
    Sum is Sum0 + Fit.

product(A, B, Product) :-
    Product is A * B.

chance(AllBefore, AllAfter, Sense-_, Before, After, chance(Sense, Prior, Posterior)) :-
    Prior is Before / AllBefore,
    Posterior is After / AllAfter.

%!  chance_of_like(+Chances, +Sense, -Before, -After) is det.
%
%   The probabilities that the word has Sense or one that is related to it.

chance_of_like(Chances, Sense, Before, After) :-
    aggregate_all(r(sum(Prior), sum(Posterior)),
                  ( member(chance(Other, Prior, Posterior), Chances),
                    related_senses(Sense, Other) ),
                  r(Before, After)).

%!  related_senses(+Sense, +Other) is semidet.
%
%   The two are facets of one meaning, such as a school's building and its people.

related_senses(Sense, Sense) :-
    !.
related_senses(Sense, Other) :-
    maplist(coded, [Sense-_, Other-_], [Code, OtherCode]),
    likeness(Code, OtherCode, Likeness),
    convlist(sense_field, [Sense, Other], Fields),
    (   Fields = [First, Second], First \== Second,
        \+ entry(facets(First, Second)), \+ entry(facets(Second, First))
    ->  least_likeness(other_field, Least)
    ;   least_likeness(same_field, Least)
    ),
    Likeness >= Least.
