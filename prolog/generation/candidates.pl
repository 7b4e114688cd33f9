:- module(generation_candidates,
          [ sentence_side/2,            % +Sentence, -Side
            candidate/5                 % +Settings, +Premise, +Hypothesis, +OwnTags, -Candidate
          ]).

/** <module> Two sentences as a problem that awaits its label

A candidate is a dict: the two sentences, their formulas, lemmas and content words, its tags, and
`cases` for the prover. The first case is that of the surface readings and the others are rival
readings. `vouched` lists the lexical axioms that relate words as the vocabulary does. `gaps` has a
text and a case for each further premise that might settle an open question.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../knowledge/axioms', [lexical_axioms/3]).
:- use_module('../proof/cases', [task_case/4]).
:- use_module('../meaning/flat_semantics', [meaning_flat_text/2]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module('../meaning/translation', [meanings_task/4]).
:- use_module(bridges).
:- use_module(inflection, [sentence_text/2]).
:- use_module(metagrammar, [grammar_fact/1]).
:- use_module(readings).
:- use_module(tags).
:- use_module(vocabulary).

%!  sentence_side(+Sentence, -Side) is det.
%
%   Side holds what is the same in every candidate that has Sentence on either side.

sentence_side(Sentence, side(Sentence, Formula, Tags, Lemmas, Content)) :-
    arg(6, Sentence, [reading(Meaning, _)|_]),
    meaning_flat_text(Meaning, Formula),
    sentence_tags(Sentence, Tags),
    spoken_lemmas(Sentence, Lemmas),
    sentence_lemmas(Sentence, Content).

%!  candidate(+Settings, +Premise, +Hypothesis, +OwnTags, -Candidate:dict) is semidet.
%
%   Premise and Hypothesis are sides. Fails if they share too few words or have too many readings.

candidate(Settings, side(Premise, PremiseFormula, PremiseTags, PremiseLemmas, Given),
          side(Hypothesis, HypothesisFormula, HypothesisTags, HypothesisLemmas, Asked),
          OwnTags, Candidate) :-
    include(echoed(Given), Asked, Echoed),
    length(Asked, Total),
    length(Echoed, Shared),
    Shared >= Settings.overlap * Total,
    Premise = sentence(PremiseText, _, _, _, _, PremiseReadings),
    Hypothesis = sentence(HypothesisText, _, _, _, _, HypothesisReadings),
    reading_cases([formats(Settings.formats)], PremiseReadings, HypothesisReadings, Axioms, Cases),
    findall(Text, vouched(Axioms, Text), Vouched),
    maplist(atom_concat('T:'), PremiseTags, InPremise),
    maplist(atom_concat('H:'), HypothesisTags, InHypothesis),
    problem_tags(Premise, Hypothesis, InBoth),
    append([OwnTags, InPremise, InHypothesis, InBoth], Tags),
    denial(Hypothesis, Denial),
    findall(Gap, gap(Settings, Premise, Hypothesis, Gap), Gaps),
    Candidate = _{ texts: [PremiseText, HypothesisText], denial: Denial, gaps: Gaps,
                   formulas: [PremiseFormula, HypothesisFormula],
                   lemmas: [PremiseLemmas, HypothesisLemmas],
                   content: [Given, Asked], tags: Tags, cases: Cases, vouched: Vouched },
    !.

% Only where each sentence has one reading, since the gap is proved on those alone.
gap(Settings, Premise, Hypothesis, [Text, Case]) :-
    Premise = sentence(_, _, _, _, _, [reading(Stated, _)]),
    Hypothesis = sentence(_, _, _, _, _, [reading(Claimed, _)]),
    bridging_sentence(Premise, Hypothesis, sentence(Text, _, _, _, _, [reading(Added, _)])),
    Options = [formats(Settings.formats)],
    meanings_task(Options, [Stated, Added], Claimed, Task),
    lexical_axioms(Options, Task, Axioms),
    task_case([lean(true)|Options], Task, Axioms, Case).

denial(sentence(_, _, Words, _, _, _), Text) :-
    grammar_fact(denying(Opening)),
    findall(w(word, Word, _, _, _), member(Word, Opening), Front),
    append(Front, Words, All),
    sentence_text(All, Text).

reading_cases(Options, PremiseReadings, HypothesisReadings, Axioms, [Case|Others]) :-
    PremiseReadings = [reading(Stated, _)|_],
    HypothesisReadings = [reading(Claimed, _)|_],
    findall(P-H, rival_readings(PremiseReadings, HypothesisReadings, P, H), Rivals),
    length(Rivals, Count),
    Count < 16,
    meanings_task(Options, [Stated], Claimed, Task),
    lexical_axioms(Options, Task, Axioms),
    % Minimising a set of axioms asks the prover more than the tableau has answered.
    ( Axioms == [[]] -> Lean = true ; Lean = false ),
    task_case([lean(Lean)|Options], Task, Axioms, Case),
    maplist(rival_case(Options, Axioms), Rivals, Others).

rival_case(Options, Axioms, Premise-Hypothesis, Case) :-
    meanings_task(Options, [Premise], Hypothesis, Task),
    task_case([lean(true)|Options], Task, Axioms, Case).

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

% A proof that rests on some other sense of a word would be a label nobody meant.
vouched(Alternatives, Text) :-
    member(Axioms, Alternatives),
    member(axiom(Fact, _, _), Axioms),
    Fact =.. [_, Part, Word, Other],
    once(related(_, Part, Word, Other)),
    term_text(Fact, Text).
