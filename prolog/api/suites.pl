:- module(suites,
          [ realisations/3,             % +Lexicons, +Formula, -Sentences
            sampled_candidates/4,       % +Settings, +Recipe, +Seeds, -Candidates
            composed_candidates/4,      % +Lexicons, +Recipe, +Seeds, -Candidates
            formula_bank/3,             % +Lexicons, +Formula, -Sentences
            bank_candidates/3,          % +Settings, +Pairs, -Candidates
            specification_terms/2       % +Lexicons, -Terms
          ]).

/** <module> What Python's `afazio.suites` asks of Prolog

Candidates are those of generation/candidates.pl.

Settings is a dict with `lexicons` (from lexicon:load_lexicons/2), `formats` (the prover's
languages) and `overlap`, the least share of the hypothesis's content words that the premise has.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon', [entry/1, with_lexicons/2, current_lexicons/1]).
:- use_module('../generation/candidates').
:- use_module('../generation/composing/drafts').
:- use_module('../generation/disputes').
:- use_module('../generation/draws').
:- use_module('../generation/edits').
:- use_module('../generation/metagrammar').
:- use_module('../generation/realiser').
:- use_module('../generation/tags').
:- use_module('../generation/vocabulary').

:- dynamic banked/3.                    % Key, Lexicons, Side

%!  realisations(+Lexicons, +Formula, -Sentences) is det.
%
%   Sentences has [Text, Tags, Predicates] for each sentence of the flat Formula.

realisations(Lexicons, Formula, Sentences) :-
    with_lexicons(Lexicons,
                  ( formula_sentences(Formula, Found), maplist(realisation, Found, Sentences) )).

realisation(Sentence, [Text, Tags, Predicates]) :-
    arg(1, Sentence, Text),
    sentence_tags(Sentence, Tags),
    predicate_tags(Sentence, Pairs),
    findall([Lemma, Own], member(Lemma-Own, Pairs), Predicates).

%!  specification_terms(+Lexicons, -Terms:dict) is det.
%
%   The names of edits, families, forms and words that a specification may use.

specification_terms(Lexicons, _{edits: Edits, families: Families, forms: Forms, words: Words}) :-
    findall([Topic, Form], topic_form(Topic, Form), Forms),
    edit_names(Edits),
    findall(Family, grammar_fact(sampled_as(_, Family)), Families),
    with_lexicons(Lexicons, findall(Word, vocabulary_word(Word), Words)).

vocabulary_word(Word) :-
    (   noun_type(Word, _)
    ;   verb_frame(Word, _, _)
    ;   adjective_type(Word, _, _)
    ;   adverb_of(_, Word)
    ;   embedder(Word, _, _, _)
    ;   event_noun(_, Word)
    ;   listed(given_names, Word)
    ;   listed(unlikely_subjects, Word)
    ;   entry(independent_properties(_, _, Words)),
        member(Word, Words)
    ).

%!  sampled_candidates(+Settings, +Recipe, +Seeds, -Candidates) is det.
%
%   Each seed gives one sentence and up to two edits of it, and so a few candidates. One that
%   gives none leaves `too_large` or `no_sentence`.

sampled_candidates(Settings, Recipe, Seeds, Candidates) :-
    with_lexicons(Settings.lexicons,
                  findall(Candidate,
                          ( member(Seed, Seeds), bounded_draw(Settings, Recipe, Seed, Candidate) ),
                          Candidates)).

bounded_draw(Settings, Recipe, Seed, Candidate) :-
    catch(findall(Found, drawn(Settings, Recipe, Seed, Found), Candidates),
          too_large,
          Candidates = [too_large]),
    (   Candidates == []
    ->  Candidate = no_sentence
    ;   member(Candidate, Candidates)
    ).

drawn(Settings, Recipe, Seed, Candidate) :-
    drawn_sentences(Recipe, Seed, Base, Edited),
    sentence_side(Base, BaseSide),
    member(Change-Other, Edited),
    sentence_side(Other, OtherSide),
    findall(Tag, ( member(Edit, Change.edits), atom_concat('edit:', Edit, Tag) ), Edits),
    (   Way = 'direction:forward',
        \+ disputed(Base, Other),
        candidate(Settings, BaseSide, OtherSide, [Way|Edits], Candidate)
    ;   Way = 'direction:backward',
        Change.both_ways == true,
        \+ disputed(Other, Base),
        candidate(Settings, OtherSide, BaseSide, [Way|Edits], Candidate)
    ).

%!  composed_candidates(+Lexicons, +Recipe, +Seeds, -Candidates) is det.
%
%   Each seed gives at most one candidate of generation/composing/drafts.pl.

composed_candidates(Lexicons, Recipe, Seeds, Candidates) :-
    with_lexicons(Lexicons, convlist(composed_candidate(Recipe), Seeds, Candidates)).

%!  formula_bank(+Lexicons, +Formula, -Sentences) is det.
%
%   Remember the sentences of Formula that suit a suite. Sentences has [Key, Text, Lemmas].

formula_bank(Lexicons, Formula, Sentences) :-
    with_lexicons(Lexicons,
                  ( formula_sentences(Formula, All),
                    include(suits_a_suite, All, Suited),
                    maplist(bank, Suited, Sentences)
                  )).

bank(Sentence, [Key, Text, Lemmas]) :-
    arg(1, Sentence, Text),
    sentence_lemmas(Sentence, Lemmas),
    current_lexicons(Lexicons),
    variant_sha1(Sentence, Key),
    (   banked(Key, Lexicons, _)
    ->  true
    ;   sentence_side(Sentence, Side),
        assertz(banked(Key, Lexicons, Side))
    ).

%!  bank_candidates(+Settings, +Pairs, -Candidates) is det.
%
%   Pairs has the keys [Premise, Hypothesis] of sentences from formula_bank/3.

bank_candidates(Settings, Pairs, Candidates) :-
    get_dict(lexicons, Settings, Lexicons),
    with_lexicons(Lexicons,
                  findall(Candidate,
                          ( member([One, Other], Pairs),
                            banked(One, Lexicons, Premise),
                            banked(Other, Lexicons, Hypothesis),
                            candidate(Settings, Premise, Hypothesis, [], Candidate)
                          ),
                          Candidates)).
