:- module(sense_context, [weight_in_context/5]).

/** <module> How likely a sense is, where its word stands

A sense's frequency is multiplied by the evidence of each text that has the word: the cues among the
text's other words, and whether the sense fits the word's participants. A sense must suit every
such text, so the least weight counts.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(senses, [frequent_senses/2, kind_senses/2, senses_above/2, word_senses/2]).
:- use_module(vocabulary, [occurs/3, role_filler/5, word_text/3]).

% On SemCor each cue multiplies a sense's odds by about this much.
cue_factor(3).
most_cues(2).
misfit_factor(0.05).
least_rival_weight(30).

%!  weight_in_context(+Vocabulary, +Word, +Sense, +Usual, -Weight) is det.
%
%   Weight, from 0 to 100, takes the place of the Usual weight of Word's Sense in this problem.

weight_in_context(Vocabulary, Word, Sense, Usual, Weight) :-
    (   Sense \== any,
        ( Word = noun(_) ; Word = verb(_) ),
        word_senses(Word, Senses),
        aggregate_all(min(Found),
                      ( word_text(Vocabulary, Word, Text),
                        weight_in_text(Vocabulary-Text, Word, Senses, Sense, Found) ),
                      Least)
    ->  Weight = Least
    ;   Weight = Usual
    ).

weight_in_text(Place, Word, Senses, Sense, Weight) :-
    (   Senses = [_, _|_]
    ->  findall(Lemma, neighbour(Place, Word, Lemma), Near)
    ;   Near = []
    ),
    maplist(cued(Near), Senses, Cued),
    aggregate_all(max(Odds), member(cued(_, _, Odds), Cued), Most),
    memberchk(cued(Sense, Cues, Own), Cued),
    (   ( outvoted(Word, Sense, Cues, Cued) ; figurative(Place, Word, Senses, Sense) )
    ->  misfit_factor(Fit)
    ;   Fit = 1
    ),
    Weight is truncate(100 * Own * Fit / Most).

% More cues speak for another kind of thing: beside "lift", a crane is no bird.
outvoted(noun(_), Sense, Cues, Cued) :-
    member(cued(Rival, More, _), Cued),
    More > Cues,
    realm(Sense, Realm),
    realm(Rival, Other),
    Realm \== Other,
    !.

realm(Sense, Realm) :-
    entry(realm(Realm)),
    under(Realm, Sense),
    !.

neighbour(Vocabulary-Text, Word, Lemma) :-
    member(Class, [noun, verb, adj, modifier]),
    Other =.. [Class, Lemma],
    occurs(Vocabulary, Other, _),
    \+ arg(1, Word, Lemma),
    \+ entry(idle_cue(Lemma)),
    once(word_text(Vocabulary, Other, Text)).

cued(Near, Sense-Usual, cued(Sense, Count, Weight)) :-
    (   Near \== [],
        entry(sense_cues(Sense, Cues))
    ->  aggregate_all(count, ( member(Lemma, Near), memberchk(Lemma, Cues) ), Count)
    ;   Count = 0
    ),
    cue_factor(Factor),
    most_cues(Most),
    Weight is Usual * Factor ** min(Count, Most).

% Who grills a witness cooks nothing, and prices that climb go nowhere.
figurative(Vocabulary-Text, verb(Lemma), Senses, Sense) :-
    role_filler(Vocabulary, Text, verb(Lemma), Role, Noun),
    misfit(Sense, Role, Noun),
    Senses = [_, _|_],
    !.
% Hawks that vote are no birds.
figurative(Vocabulary-Text, noun(Lemma), _, Sense) :-
    role_filler(Vocabulary, Text, verb(Deed), arg0, noun(Lemma)),
    entry(human_deed(Deed)),
    under(animal, Sense),
    !.
% A washer that is only ever acted upon may as well be a thing as a person.
figurative(Vocabulary-Text, noun(Lemma), Senses, Sense) :-
    under(person, Sense),
    member(Rival-Weight, Senses),
    least_rival_weight(Least),
    Weight >= Least,
    under(artifact, Rival),
    role_filler(Vocabulary, Text, Verb, arg1, noun(Lemma)),
    \+ ( word_senses(Verb, [Usual-_|_]), entry(sense_objects(Usual, [person])) ),
    \+ role_filler(Vocabulary, Text, _, arg0, noun(Lemma)),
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
