:- module(abduction, [gap_case/3]).

/** <module> What is missing from a proof

A problem is given with two kinds of extra axiom, and the prover finds which of them a proof needs.
A guess is a lexical fact that would relate a word or phrase of the premises to one of the
hypothesis, or an unknown noun to another noun. A grant concedes one symbol of the hypothesis, as if
it asked nothing.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module('../knowledge/axioms').
:- use_module(cases).
:- use_module(embedders, [embedded_in_premise/2, takes_clause/2]).
:- use_module('../lexicon/lexicon').
:- use_module('../runtime/messages', [term_text/2]).
:- use_module(pipeline).
:- use_module('../api/setups', [with_setup/3]).
:- use_module('../knowledge/conventions').
:- use_module('../knowledge/phrases').
:- use_module('../knowledge/plausibility', [unknown_word/1]).
:- use_module('../knowledge/vocabulary').

most_guesses(120).

%!  gap_case(+Settings, +Problem, -Reply) is det.
%
%   Problem is `[Premises, Hypothesis]`, parsed. Reply is `[]` if it has no task, else
%   `[Case, Grants, Phrases]`. The last three alternatives of Case are the guesses on words, those
%   on phrases, and the grants. Phrases has the fact for each guess on a phrase in turn. Grants has
%   `[Rank, Places]` for each grant in turn: Rank is 0 for grammar, 1 for a word that the premises
%   use or imply, 2 for another; Places has `[Sentence, Token]` for each word that it concedes.

gap_case(Settings, [Premises, Hypothesis], Reply) :-
    with_setup(Settings, Options,
               ( problem_task([reading(1)|Options], Premises, Hypothesis, Task),
                 task_reply(Task, Options, Reply)
               )).

task_reply(unanalysed(_), _, []).
task_reply(Task, Options, [Case, Described, Written]) :-
    Task = task(Premises, Says, Commits, Postulates, Notes),
    lexical_axioms(Options, Task, Alternatives),
    append(Alternatives, Known),
    task_vocabulary(Task, Vocabulary),
    guesses(Vocabulary, Known, Guesses),
    phrase_guesses(Options, Task, Vocabulary, Known, Phrases, Written),
    phrase(conceding(Says, up, Weaker), Found),
    sort(Found, Symbols),
    findall(axiom(granted(S), inclusion, p(granted(S), [])), member(S, Symbols), Grants),
    maplist(grant_entry(Vocabulary, Known, Premises, Notes), Symbols, Described),
    append(Alternatives, [Guesses, Phrases, Grants], All),
    (   option(settle(false), Options) -> When = false ; When = later ),
    task_case([lean(true), settle(When)|Options],
              task(Premises, Weaker, Commits, Postulates, Notes), All, Case).

guesses(Vocabulary, Known, Guesses) :-
    vocabulary_words(Vocabulary, Words),
    findall(Rank-Fact,
            ( member(noun(New), Words),
              atom(New),
              unknown_word(New),
              member(noun(Other), Words),
              atom(Other),
              Other \== New,
              \+ word_texts(Vocabulary, noun(Other), [0|_]),
              Rank-Fact = (1-0)-hypernym(noun, New, Other)
            ; member(Claimed, Words),
              word_texts(Vocabulary, Claimed, [0|Also]),
              member(Given, Words),
              Given \== Claimed,
              word_texts(Vocabulary, Given, Texts),
              last(Texts, Last),
              Last @> 0,
              ( Also == [] -> true ; Texts \= [0|_] ),
              guess(Given, Claimed, Kind, Fact),
              \+ excluded(Known, Given, Claimed),
              \+ unlike(Given, Claimed),
              same_shape(Vocabulary, Given, Claimed),
              ( Also == [], Texts \= [0|_] -> Rank = 0-Kind ; Rank = 1-Kind )
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Listed),
    list_to_set(Listed, Facts),
    most_guesses(Most),
    findall(Axiom,
            ( nth1(Number, Facts, Fact),
              Number =< Most,
              fact_axiom(Vocabulary, Fact, Axiom)
            ),
            Guesses).

phrase_guesses(Options, Task, Vocabulary, Known, Axioms, Written) :-
    ( option(same_scene(true), Options) -> When = same_scene ; When = always ),
    findall(Axiom-Text,
            ( phrase_guess(Task, Known, When, Convention),
              \+ drops_clause(Vocabulary, Convention),
              once(convention_instance(Vocabulary, Convention, Axiom)),
              term_text(Convention, Text)
            ),
            Found),
    list_to_set(Found, Pairs),
    pairs_keys_values(Pairs, Axioms, Written).

guess(Given, Claimed, Kind, Fact) :-
    Given =.. [Class, First],
    Claimed =.. [OtherClass, Second],
    atom(First),
    atom(Second),
    (   Class == OtherClass
    ->  memberchk(Class, [noun, verb, adj, adv, prep, modifier]),
        (   Kind-Fact = 0-hypernym(Class, First, Second)
        ;   Kind-Fact = 1-hypernym(Class, Second, First)
        ;   Class \== modifier,
            msort([First, Second], [A, B]),
            Kind-Fact = 3-antonym(Class, A, B)
        )
    ;   member(Family, [[noun, adj, modifier], [verb, adv]]),
        subset([Class, OtherClass], Family),
        Kind-Fact = 2-implies(Class, First, OtherClass, Second)
    ).

% Two words that are known to exclude each other are not guessed to include each other.
excluded(Known, First, Second) :-
    member(axiom(_, exclusion, Formula), Known),
    mentions(Formula, First),
    mentions(Formula, Second),
    !.

% Who stooped to cheat cheated, but to stoop is not to cheat: a predicate that takes a clause is
% related only to another that does, and never to one that it embeds.
same_shape(Vocabulary, Given, Claimed) :-
    \+ embedded_in_premise(Vocabulary, Claimed),
    (   takes_clause(Vocabulary, Given)
    ->  takes_clause(Vocabulary, Claimed)
    ;   \+ takes_clause(Vocabulary, Claimed)
    ).

% A convention says nothing of a complement, so it would hold whatever the complement was.
drops_clause(Vocabulary, convention(_, _, If, Then)) :-
    (   member(Word:_, If), ( Word = verb(_) ; Word = adj(_) ), takes_clause(Vocabulary, Word)
    ;   member(Word:_, Then), embedded_in_premise(Vocabulary, Word)
    ),
    !.

% Nor is an animal guessed to be a place, or a person a tool.
unlike(noun(First), noun(Second)) :-
    once(entry(noun_kind(First, _))),
    once(entry(noun_kind(Second, _))),
    \+ ( entry(noun_kind(First, Kind)), entry(noun_kind(Second, Kind)) ).

mentions(Formula, Symbol) :-
    once(sub_term(p(Symbol, _), Formula)).

% Each atom of the hypothesis becomes as weak as can be once one of its symbols is granted.
conceding(p(Symbol, Terms), Polarity, Formula) -->
    !,
    { findall(name(Name), member(f(entity, name(Name), []), Terms), Names),
      findall(p(granted(One), []), member(One, [Symbol|Names]), Grants),
      (   Polarity == up
      ->  Formula = or([p(Symbol, Terms)|Grants])
      ;   Formula = and([p(Symbol, Terms), not(or(Grants))])
      )
    },
    [Symbol],
    symbols(Names).
conceding(not(Inner), Polarity, not(Formula)) -->
    !,
    { opposite(Polarity, Opposite) },
    conceding(Inner, Opposite, Formula).
conceding(imp(If, Then), Polarity, imp(Condition, Consequence)) -->
    !,
    { opposite(Polarity, Opposite) },
    conceding(If, Opposite, Condition),
    conceding(Then, Polarity, Consequence).
conceding(Junction, Polarity, Formula) -->
    { Junction =.. [Name, Parts], memberchk(Name, [and, or]) },
    !,
    foldl(conceding_part(Polarity), Parts, Weaker),
    { Formula =.. [Name, Weaker] }.
conceding(Quantified, Polarity, Formula) -->
    { Quantified =.. [Name, Variable, Body], memberchk(Name, [all, ex]) },
    !,
    conceding(Body, Polarity, Weaker),
    { Formula =.. [Name, Variable, Weaker] }.
conceding(Other, up, or([Other, p(granted(form), [])])) -->
    !,
    [form].
conceding(Other, down, Other) -->
    [].

conceding_part(Polarity, Part, Weaker) -->
    conceding(Part, Polarity, Weaker).

symbols(Symbols, List, Rest) :-
    append(Symbols, Rest, List).

opposite(up, down).
opposite(down, up).

grant_entry(Vocabulary, Known, Premises, Notes, Symbol, [Rank, Places]) :-
    findall([Sentence, Token], member(word(0, Sentence, Token, Symbol), Notes), Places),
    (   ( Places == [] ; Symbol = role(_) ; Symbol = tense(_) )
    ->  Rank = 0
    ;   (   word_texts(Vocabulary, Symbol, [0, _|_])
        ;   member(axiom(_, Kind, Formula), Known),
            Kind \== exclusion,
            mentions(Formula, Symbol)
        ;   Symbol = name(_),
            sub_term(Symbol, Premises)
        )
    ->  Rank = 1
    ;   Rank = 2
    ).
