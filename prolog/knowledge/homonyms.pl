:- module(homonyms, [senses_apart/3]).

/** <module> One spelling, two words

Where two sentences of the premises plainly use a noun in unrelated senses, it becomes two symbols,
so that a rule about the bat that flies is not applied to the one that is swung. The first sense
keeps the plain lemma, and each other is named after its field: `bat_(artifact)`.
*/

:- use_module(library(apply)).
:- use_module(library(lists), [member/2, nextto/3]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [remembered/3]).
:- use_module('../meaning/laws/rule_trees', [conjunct/2, part/2]).
:- use_module('../meaning/trees', [map_tree/3]).
:- use_module(selectional, [sense_field/2]).
:- use_module(sense_odds, [chance_of_like/4, related_senses/2, sense_chances/4]).
:- use_module(senses, [word_senses/2]).
:- use_module(vocabulary, [task_vocabulary/2, text_word/3]).

% A text nearly always keeps to one sense, so each must be likely, and much likelier than usual.
least_chance(0.75).
least_gain(2).

%!  senses_apart(+Notes, +Meanings, -Apart) is det.
%
%   Meanings and Apart are Premises-Hypothesis, and Notes tell their words.

senses_apart(Notes, Meanings, Apart) :-
    findall(Lemma-(Text-Sentence),
            ( member(word(Text, Sentence, _, noun(Lemma)), Notes), Text > 0 ),
            Found),
    sort(Found, Uses),
    findall(Lemma,
            ( nextto(Lemma-_, Lemma-_, Uses), is_homonym(Lemma), \+ taken_up(Lemma, Meanings) ),
            Repeated),
    sort(Repeated, Lemmas),
    foldl(noun_apart, Lemmas, Meanings, Apart).

% "The bat" after "a bat" or "the bat" is that one, whatever is said of it.
taken_up(Lemma, Premises-_) :-
    findall(Quantifier,
            ( part(Premises, quant(Quantifier, X, Restriction, _)),
              once(conjunct(Restriction, p(noun(Lemma), [X]))) ),
            Quantifiers),
    nextto(Earlier, the(_), Quantifiers),
    memberchk(Earlier, [a, the(_)]),
    !.

is_homonym(Lemma) :-
    remembered(homonym(Lemma), has_unrelated_senses(Lemma), true).

has_unrelated_senses(Lemma, Answer) :-
    word_senses(noun(Lemma), Senses),
    (   member(Sense-Weight, Senses),
        Weight >= 50,
        member(Other-_, Senses),
        unrelated(Sense, Other)
    ->  Answer = true
    ;   Answer = false
    ).

unrelated(Sense, Other) :-
    maplist(concrete_field, [Sense, Other], [Field, OtherField]),
    Field \== OtherField,
    \+ related_senses(Sense, Other).

concrete_field(Sense, Field) :-
    sense_field(Sense, Field),
    once(entry(concrete_field(Field))).

noun_apart(Lemma, Premises-Hypothesis, Apart) :-
    maplist(clauses_read(Lemma), [Hypothesis|Premises], [Asked|Given]),
    findall(Sense, ( member(Clauses, Given), member(sure(Sense)-_, Clauses) ), Senses),
    (   Senses = [First|Later],
        member(Other, Later),
        unrelated(First, Other)
    ->  maplist(renamed_clauses(Lemma, First), [Asked|Given], [Hypothesis|Premises], [Claim|Texts]),
        Apart = Texts-Claim
    ;   Apart = Premises-Hypothesis
    ).

clauses_read(Lemma, Meaning, Read) :-
    (   Meaning = and(Clauses) -> true ; Clauses = [Meaning] ),
    maplist(clause_read(Lemma), Clauses, Read).

clause_read(Lemma, Clause, Reading-Clause) :-
    task_vocabulary(task([], Clause, Clause, [], []), Vocabulary),
    least_chance(Least),
    (   once(text_word(Vocabulary, 0, noun(Lemma))),
        sense_chances(Vocabulary, 0, noun(Lemma), Chances),
        sort(3, @>=, Chances, [chance(Sense, _, _)|_]),
        chance_of_like(Chances, Sense, Before, After),
        After >= Least,
        least_gain(Gain),
        After * (1 - Before) > Gain * Before * (1 - After)
    ->  Reading = sure(Sense)
    ;   Reading = unsure
    ).

renamed_clauses(Lemma, First, Read, Meaning, Renamed) :-
    maplist(renamed_clause(Lemma, First), Read, Clauses),
    (   Meaning = and(_) -> Renamed = and(Clauses) ; Clauses = [Renamed] ).

renamed_clause(Lemma, First, Reading-Clause, Renamed) :-
    (   Reading = sure(Sense),
        unrelated(First, Sense)
    ->  sense_field(Sense, Field),
        atomic_list_concat([Lemma, '_(', Field, ')'], Marked),
        map_tree(marked(Lemma, Marked), Clause, Renamed)
    ;   Renamed = Clause
    ).

marked(Lemma, Marked, noun(Lemma), noun(Marked)).
