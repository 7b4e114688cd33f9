:- module(sense_context,
          [ weight_under/6,             % +Vocabulary, +Word, +Category, +Sense, +Usual, -Weight
            weight_as_category/5        % +Vocabulary, +Word, +Sense, +Usual, -Weight
          ]).

/** <module> How likely a sense is, where its word stands

A sense keeps its usual weight unless a text that has the word speaks against it, or clearly for
it. It must suit every such text; homonyms.pl has parted the uses that no one sense suits.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [noted/3]).
:- use_module(selectional, [field_share/3, likeness/3, noun_fit/3, sense_field/2]).
:- use_module(sense_odds, [chance_of_like/4, noun_place/4, sense_chances/4]).
:- use_module(senses, [frequent_senses/2, kind_senses/2, senses_above/2, word_senses/2]).
:- use_module(vocabulary, [role_filler/5, word_text/3]).

% A sense is ruled out below this chance, if the text has also divided its odds by this much.
doubtful(own(_), noun, 0.22, 2).
doubtful(own(_), verb, 0.25, 4).
doubtful(category, noun, 0.03, 10).
doubtful(category, verb, 0.03, 10).
ruled_out_weight(1).
least_rival_weight(30).

% A noun's sense weighs at least this above such a chance; and at most that below such a one, if it
% is one of so many.
chosen(0.85, 90).
unsettled(0.25, 40, 6).
least_likeness(near, 0.3).
least_likeness(same, 0.45).
least_fit(-0.95).

%!  weight_under(+Vocabulary, +Word, +Category, +Sense, +Usual, -Weight) is det.
%
%   Weight, from 0 to 100, takes the place of the Usual weight of Word's Sense, which puts Word
%   under the word Category. A noun with many senses, none of them likely here, is light unless
%   Category is close to it in topic.

weight_under(Vocabulary, Word, Category, Sense, Usual, Weight) :-
    least_weight(own(Category), Vocabulary, Word, Sense, Usual, Weight).

%!  weight_as_category(+Vocabulary, +Word, +Sense, +Usual, -Weight) is det.
%
%   The same for a word that another of the problem falls under. That one speaks for Sense, as
%   "cactus" does for one sense of "plant", so the text must say much more to rule it out.

weight_as_category(Vocabulary, Word, Sense, Usual, Weight) :-
    least_weight(category, Vocabulary, Word, Sense, Usual, Weight).

least_weight(Use, Vocabulary, Word, Sense, Usual, Weight) :-
    (   Sense \== any,
        ( Word = noun(_) ; Word = verb(_) ),
        aggregate_all(min(Found),
                      ( word_text(Vocabulary, Word, Text),
                        weight_in_text(Use, Vocabulary-Text, Word, Sense, Usual, Found) ),
                      Least)
    ->  Weight = Least
    ;   Weight = Usual
    ).

weight_in_text(Use, Vocabulary-Text, Word, Sense, Usual, Weight) :-
    word_senses(Word, Senses),
    (   (   figurative(Vocabulary-Text, Word, Senses, Sense)
        ;   Use = own(Category), unfit_object(Vocabulary-Text, Word, Category)
        )
    ->  ruled_out_weight(Weight)
    ;   noted(chances(Text, Word), sense_chances(Vocabulary, Text, Word), Chances)
    ->  weight_by_chance(Use, Word, Chances, Sense, Usual, Weight)
    ;   Weight = Usual
    ).

weight_by_chance(Use, Word, Chances, Sense, Usual, Weight) :-
    functor(Word, Class, _),
    chance_of_like(Chances, Sense, Before, After),
    (   doubtful(Use, Class, Most, Factor),
        After < Most,
        After * (1 - Before) * Factor < Before * (1 - After)
    ->  ruled_out_weight(Weight)
    ;   Class == noun,
        memberchk(chance(Sense, _, Own), Chances),
        chosen(Least, Heavy),
        Own >= Least
    ->  Weight is max(Usual, Heavy)
    ;   Use-Word = own(noun(Category))-noun(Lemma),
        unsettled(Most, Light, Many),
        After < Most,
        length(Chances, Count),
        Count >= Many,
        chance_of_field(Chances, Sense, Akin),
        Akin < 2 * Most,
        \+ entry(sense_weight(noun, Lemma, _, _)),
        \+ close_in_topic(near, Lemma, Category)
    ->  Weight is min(Usual, Light)
    ;   Weight = Usual
    ).

chance_of_field(Chances, Sense, Chance) :-
    sense_field(Sense, Field),
    aggregate_all(sum(After),
                  ( member(chance(Other, _, After), Chances), sense_field(Other, Field) ),
                  Chance).

close_in_topic(Degree, Lemma, Other) :-
    entry(word_code(Lemma, Code)),
    entry(word_code(Other, OtherCode)),
    likeness(Code, OtherCode, Likeness),
    least_likeness(Degree, Least),
    Likeness >= Least.

% Nobody cooks a film, so to roast one is something else.
unfit_object(Vocabulary-Text, verb(Lemma), verb(Other)) :-
    noun_place(Vocabulary, Text, noun(Noun), Lemma/object),
    noun_fit(Other/object, Noun, Fit),
    least_fit(Least),
    Fit < Least,
    \+ close_in_topic(same, Lemma, Other),
    !.

% Who grills a witness cooks nothing, and prices that climb go nowhere.
figurative(Vocabulary-Text, verb(Lemma), Senses, Sense) :-
    role_filler(Vocabulary, Text, verb(Lemma), Role, Noun),
    misfit(Sense, Role, Noun),
    Senses = [_, _|_],
    !.
% Hawks that vote are no birds.
figurative(Vocabulary-Text, noun(Lemma), _, Sense) :-
    sense_field(Sense, animal),
    noun_place(Vocabulary, Text, noun(Lemma), Verb/Function),
    memberchk(Function, [agent, subject]),
    entry(human_deed(Verb)),
    !.

% A washer that is only ever acted upon may as well be a thing as a person.
figurative(Vocabulary-Text, noun(Lemma), Senses, Sense) :-
    sense_field(Sense, person),
    member(Rival-Weight, Senses),
    least_rival_weight(Least),
    Weight >= Least,
    sense_field(Rival, artifact),
    noun_place(Vocabulary, Text, noun(Lemma), Verb/object),
    field_share(Verb/object, artifact, Things),
    field_share(Verb/object, person, People),
    2 * Things > People,
    !.

misfit(Sense, Role, Noun) :-
    memberchk(Role, [arg0, arg1]),
    entry(physical_sense(Sense)),
    frequent_senses(Noun, Senses),
    Senses \== [],
    forall(member(Frequent, Senses),
           ( entry(intangible_kind(Kind)), under(Kind, Frequent) )).
misfit(Sense, arg1, noun(Lemma)) :-
    entry(sense_objects(Sense, [thing])),
    entry(noun_kind(Lemma, person)),
    \+ entry(physical_sense(Sense)).                   % a person is a body too

under(Kind, Sense) :-
    kind_senses(Kind, [Upper]),
    senses_above(Sense, Above),
    memberchk(Upper, [Sense|Above]).
