:- module(suites,
          [ realisations/3,             % +Lexicons, +Formula, -Sentences
            sampled_candidates/4,       % +Settings, +Recipe, +Seeds, -Candidates
            formula_bank/3,             % +Lexicons, +Formula, -Sentences
            bank_candidates/3,          % +Settings, +Pairs, -Candidates
            specification_terms/2       % +Lexicons, -Terms
          ]).

/** <module> What Python's `afazio.suites` asks of Prolog

A candidate is a dict: the two sentences, their formulas, lemmas and content words, its tags, and
`cases` for the prover. The first case is that of the surface readings and the others are rival readings.
`vouched` lists the lexical axioms that relate words as the vocabulary does.

Settings is a dict with `lexicons` (from lexicon:load_lexicons/2), `formats` (the prover's
languages) and `overlap`, the least share of the hypothesis's content words that the premise has.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(library(solution_sequences)).
:- use_module(axioms, [lexical_axioms/3]).
:- use_module(cases, [task_case/4]).
:- use_module(flat_semantics, [meaning_flat_text/2]).
:- use_module(lexicon, [with_lexicons/2, current_lexicons/1]).
:- use_module(translation, [meanings_task/4]).
:- use_module(generation/disputes).
:- use_module(generation/edits).
:- use_module(generation/metagrammar).
:- use_module(generation/readings).
:- use_module(generation/realiser).
:- use_module(generation/sampler).
:- use_module(generation/tags).
:- use_module(generation/typing).
:- use_module(generation/vocabulary).

:- dynamic banked/3.                    % Key, Lexicons, Sentence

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
%   The names of edits, families and words that a specification may use.

specification_terms(Lexicons, _{edits: Edits, families: Families, words: Words}) :-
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
    ).

%!  sampled_candidates(+Settings, +Recipe, +Seeds, -Candidates) is det.
%
%   Each seed gives one sentence and up to two edits of it, and so a few candidates.

sampled_candidates(Settings, Recipe, Seeds, Candidates) :-
    with_lexicons(Settings.lexicons,
                  findall(Candidate,
                          ( member(Seed, Seeds), drawn(Settings, Recipe, Seed, Candidate) ),
                          Candidates)).

drawn(Settings, Recipe, Seed, Candidate) :-
    set_random(seed(Seed)),
    weighted_member(Change, Recipe.changes),
    once(( between(1, 150, _),
           sample_draft(Recipe, Draft),
           changed(Recipe, Change, Draft, Edited),
           spoken(Draft, '', Base),
           arg(1, Base, Text),
           spoken(Edited, Text, First)
         )),
    (   Applied-Other = Change-First
    ;   weighted_member(Applied, Recipe.changes),
        Applied \== Change,
        changed(Recipe, Applied, Draft, Second),
        spoken(Second, Text, Other)
    ),
    (   Premise-Hypothesis-Direction = Base-Other-forward
    ;   Applied.both_ways == true,
        Premise-Hypothesis-Direction = Other-Base-backward
    ),
    \+ disputed(Premise, Hypothesis),
    findall(Tag, ( member(Edit, Applied.edits), atom_concat('edit:', Edit, Tag) ), Edits),
    atom_concat('direction:', Direction, Way),
    candidate(Settings, Premise, Hypothesis, [Way|Edits], Candidate).

changed(Recipe, Change, Draft, Edited) :-
    foldl(edited, Change.edits, Draft, Edited),
    Edited = draft(Content, _),
    well_typed(Recipe, Content).

% One random sentence for the draft, other than Taken.
spoken(draft(Plain, Root), Taken, Sentence) :-
    ( maybe(0.85) -> maplist(under_negation(Plain), Plain, Content) ; Content = Plain ),
    Options = [order(random), demands([_-allow('RelativeReduced')])],
    limit(12, content_sentence(Content, Root, Options, Sentence)),
    \+ arg(1, Sentence, Taken),
    suits_a_suite(Sentence),
    !.

under_negation(Content, Literal, Marked) :-
    (   Literal = det(X, a),
        findall(E-Role, member(role(E, Role, X), Content), Uses),
        member(E-Role, Uses),
        Role \== arg0,
        memberchk(role(E, arg0, Subject), Content),
        \+ memberchk(implicit(Subject), Content),
        ( memberchk(not(E), Content) ; memberchk(det(Subject, no), Content) ),
        Uses = [E-_|_]
    ->  Marked = det(X, any)
    ;   Marked = Literal
    ).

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
    ( banked(Key, Lexicons, _) -> true ; assertz(banked(Key, Lexicons, Sentence)) ).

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

candidate(Settings, Premise, Hypothesis, OwnTags, Candidate) :-
    sentence_lemmas(Premise, Given),
    sentence_lemmas(Hypothesis, Asked),
    include(echoed(Given), Asked, Echoed),
    length(Asked, Total),
    length(Echoed, Shared),
    Shared >= Settings.overlap * Total,
    Premise = sentence(PremiseText, _, _, _, _, PremiseReadings),
    Hypothesis = sentence(HypothesisText, _, _, _, _, HypothesisReadings),
    PremiseReadings = [reading(Stated, _)|_],
    HypothesisReadings = [reading(Claimed, _)|_],
    findall(P-H, rival_readings(PremiseReadings, HypothesisReadings, P, H), Rivals),
    length(Rivals, Count),
    Count < 16,
    Options = [formats(Settings.formats)],
    meanings_task(Options, [Stated], Claimed, Task),
    lexical_axioms(Options, Task, Axioms),
    % Minimising a set of axioms asks the prover more than the tableau has answered.
    ( Axioms == [[]] -> Lean = true ; Lean = false ),
    task_case([lean(Lean)|Options], Task, Axioms, Case),
    maplist(rival_case(Options, Axioms), Rivals, Others),
    findall(Text, vouched(Axioms, Text), Vouched),
    maplist(meaning_flat_text, [Stated, Claimed], Formulas),
    side_tags('T:', Premise, PremiseTags),
    side_tags('H:', Hypothesis, HypothesisTags),
    problem_tags(Premise, Hypothesis, PairTags),
    append([OwnTags, PremiseTags, HypothesisTags, PairTags], Tags),
    maplist(spoken_lemmas, [Premise, Hypothesis], Lemmas),
    Candidate = _{ texts: [PremiseText, HypothesisText], formulas: Formulas, lemmas: Lemmas,
                   content: [Given, Asked], tags: Tags, cases: [Case|Others], vouched: Vouched },
    !.

spoken_lemmas(sentence(_, _, Words, _, _, _), Lemmas) :-
    findall(Lemma,
            ( member(w(_, Joined, _, Form, _), Words),
              Joined \== '',
              Form \== silent,
              atomic_list_concat(Parts, '_', Joined),
              member(Lemma, Parts)
            ),
            Lemmas).

echoed(Given, Word) :-
    (   memberchk(Word, Given)
    ;   related(_, _, Word, Other),
        memberchk(Other, Given)
    ),
    !.

rival_case(Options, Axioms, Premise-Hypothesis, Case) :-
    meanings_task(Options, [Premise], Hypothesis, Task),
    task_case([lean(true)|Options], Task, Axioms, Case).

side_tags(Side, Sentence, Tags) :-
    sentence_tags(Sentence, Own),
    maplist(atom_concat(Side), Own, Tags).

% A proof that rests on some other sense of a word would be a label nobody meant.
vouched(Alternatives, Text) :-
    member(Axioms, Alternatives),
    member(axiom(Fact, _, _), Axioms),
    Fact =.. [_, Part, Word, Other],
    once(related(_, Part, Word, Other)),
    format(atom(Text), '~W', [Fact, [quoted(true), spacing(next_argument)]]).
