:- module(pipeline,
          [ sentence_meaning/4,         % +Options, +Analyses, -Meaning, -Notes
            text_meaning/4,             % +Options, +Text, -Meaning, -Notes
            problem_task/4              % +Options, +Premises, +Hypothesis, -Task
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../runtime/bounded').
:- use_module('../rewriting/grammar').
:- use_module(many_premises).
:- use_module(restatement).
:- use_module(problem_tasks).
:- use_module('../meaning/attachments').
:- use_module('../meaning/laws/continuations', [continued/3]).
:- use_module('../meaning/questions').
:- use_module('../meaning/sentencehood').
:- use_module('../meaning/sentences').
:- use_module('../meaning/stances').
:- use_module('../meaning/trees').
:- autoload('../../rules/exercises/meanings', [phrasal_meanings/4]).

/** <module> From parsed text to meanings and proof tasks

A text is a list of sentences, and a sentence a list of analyses, the best
first. The options are `grammar(Grammar)`, those of meanings_task/4, and
`reading(N)`: the Nth choice of a scope reading for every sentence, where the
first is surface scope and a repeated sentence keeps its reading. A problem also has
`reading(phrasal)`, that of rules/exercises/. With
`lean(true)`, the meanings of recent sentences are reused.

Texts are read in the state `reading(Previous, Choice, Chosen)`: the last
analysis, what is left of the reading's number, and the readings chosen so far.
*/

most_translation_inferences(20 000 000).

%!  sentence_meaning(+Options, +Analyses, -Meaning, -Notes) is det.
%
%   Meaning has surface scope. The chosen analysis is left in the graph.

sentence_meaning(Options, Analyses, Meaning, Notes) :-
    read_sentence(Options, Analyses, Meaning, Notes, reading(none, 0, []), _).

%!  text_meaning(+Options, +Text, -Meaning, -Notes) is semidet.
%
%   Notes holds `opaque(Words)`, `incomplete` and `word(Sentence, Token, Symbol)`.
%   Fails if there is no such reading.

text_meaning(Options, Text, Meaning, Notes) :-
    first_state(Options, State),
    read_text(Options, Text, Meaning, Notes, State, reading(_, 0, _)).

%!  problem_task(+Options, +Premises, +Hypothesis, -Task) is semidet.
%
%   Task is `task(Premises, Says, Commits, Postulates, Notes)` or
%   `unanalysed(Message)`. In `word(Text, Sentence, Token, Symbol)` the
%   hypothesis is text 0. Fails if there is no such reading.

problem_task(Options, Premises, Hypothesis, Task) :-
    option(reading(phrasal), Options),
    !,
    (   phrasal_meanings(Premises, Hypothesis, Meanings, Claim)
    ->  findall(presumed(Number, assumed(phrase_by_phrase, [])), nth1(Number, Premises, _), Notes),
        bounded_task(Options, Meanings, Claim, Notes, Task)
    ;   Task = unanalysed('the texts cannot be read phrase by phrase')
    ).
problem_task(Options, Premises, Hypothesis, Task) :-
    read_alike(Options, Premises, Hypothesis, read(Stated, PremiseNotes, Asked, ClaimNotes)),
    (   no_sentence(Hypothesis, ClaimNotes, Why)
    ->  atom_concat('the hypothesis is not an English sentence: ', Why, Message),
        Task = unanalysed(Message)
    ;   Premises \== [],
        append(Premises, Sentences),
        no_sentence(Sentences, PremiseNotes, Why)
    ->  atom_concat('no premise is an English sentence: ', Why, Message),
        Task = unanalysed(Message)
    ;   premise_stances(Stated, Held),
        asked_claim(Asked, Claim),
        bearing_premises(Options, Claim, Held-PremiseNotes, Meanings-KeptNotes),
        append(ClaimNotes, KeptNotes, Notes),
        bounded_task(Options, Meanings, Claim, Notes, Task)
    ).

bounded_task(Options, Meanings, Claim, Notes, Task) :-
    most_translation_inferences(Limit),
    (   within_inferences(Limit, Found, task_with_knowledge(Options, Meanings, Claim, Notes, Found),
                          Outcome)
    ->  (   Outcome = found(Translated)
        ->  continued(Options, Meanings, Joined),
            noting_restatement(Joined, Claim, Translated, Task)
        ;   Task = unanalysed('the formula would be too large')
        )
    ;   Task = unanalysed('the meaning is ill-formed')
    ).

% The hypothesis yields first, since any of its readings will do.
read_alike(Options, Premises, Hypothesis, Read) :-
    read_problem(Options, Premises, Hypothesis, First),
    First = read(_, Given, _, Claimed),
    (   attached_alike(premise, Given, Claimed, [Hypothesis], [Guided])
    ->  read_problem(Options, Premises, Guided, Second)
    ;   Guided-Second = Hypothesis-First
    ),
    (   \+ option(strict(true), Options),
        arg(4, Second, Wanted),
        attached_alike(hypothesis, Wanted, Given, Premises, Yielding)
    ->  read_problem(Options, Yielding, Guided, Read)
    ;   Read = Second
    ).

read_problem(Options, Premises, Hypothesis, read(Meanings, PremiseNotes, Claim, ClaimNotes)) :-
    first_state(Options, State),
    read_each(read_text(Options), [Hypothesis], [Claim],
              ClaimNotes, 0, State, reading(_, Choice, Chosen)),
    read_each(read_text(Options), Premises, Meanings, PremiseNotes, 1,
              reading(none, Choice, Chosen), reading(_, 0, _)).

first_state(Options, reading(none, Choice, [])) :-
    option(reading(Number), Options, 1),
    Choice is Number - 1.

read_text(Options, Text, Meaning, Notes, State0, State) :-
    read_each(read_sentence(Options), Text, Meanings, Notes, 1, State0, State),
    text_stances(Meanings, Held),
    conjunction(Held, Meaning).

:- meta_predicate read_each(5, +, -, -, +, +, -).
read_each(Read, Inputs, Meanings, Notes, First, State0, State) :-
    foldl(read_numbered(Read), Inputs, Meanings, Nested, First-State0, _-State),
    append(Nested, Notes).

:- meta_predicate read_numbered(5, +, -, -, +, -).
read_numbered(Read, Input, Meaning, Notes, Number-State0, Next-State) :-
    call(Read, Input, Meaning, Plain, State0, State),
    maplist(placed_note(Number), Plain, Notes),
    Next is Number + 1.

placed_note(Number, Note, Placed) :-
    (   Note =.. [word|Place] -> Placed =.. [word, Number|Place] ; Placed = Note ).

read_sentence(Options, Analyses, Meaning, Notes, reading(Previous, Choice0, Chosen),
              reading(Read, Choice, [Surface-Meaning|Chosen])) :-
    (   option(grammar(Grammar), Options) -> true ; load_grammar([], Grammar) ),
    (   Choice0 =:= 0,
        option(lean(true), Options)
    ->  known_meaning(Grammar, Analyses, Previous, Surface, AllNotes)
    ;   best_meaning(Grammar, Analyses, Previous, Surface, AllNotes)
    ),
    (   selectchk(read(Read, _), AllNotes, Notes) -> true ; Read-Notes = none-AllNotes ),
    (   memberchk(Surface-Earlier, Chosen)
    ->  Meaning-Choice = Earlier-Choice0
    ;   Choice0 =:= 0
    ->  Meaning-Choice = Surface-0
    ;   sentence_readings(AllNotes, Surface, Meanings),
        length(Meanings, Count),
        divmod(Choice0, Count, Choice, Index),
        nth0(Index, Meanings, Meaning)
    ).
