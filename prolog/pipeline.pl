:- module(pipeline,
          [ sentence_meaning/4,         % +Options, +Analyses, -Meaning, -Notes
            text_meaning/4,             % +Options, +Text, -Meaning, -Notes
            problem_task/4              % +Options, +Premises, +Hypothesis, -Task
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(grammar).
:- use_module(rewriting).
:- use_module(knowledge/informed).
:- use_module(meaning/composition).
:- use_module(meaning/trees).

/** <module> From parsed text to meanings and proof tasks

A text is a list of sentences, and a sentence a list of analyses, the best
first. The options are `grammar(Grammar)` and those of meanings_task/4.
*/

most_translation_inferences(20 000 000).

%!  sentence_meaning(+Options, +Analyses, -Meaning, -Notes) is det.
%
%   Meaning comes from the best analysis that has no opaque unit, else from the
%   best that has a meaning at all; failing that the whole sentence is one
%   opaque unit. The chosen analysis is left in the graph.

sentence_meaning(Options, Analyses, Meaning, Notes) :-
    (   option(grammar(Grammar), Options) -> true ; load_grammar([], Grammar) ),
    best_meaning(Analyses, Grammar, none, Meaning, Notes).

best_meaning([Analysis|Analyses], Grammar, Fallback, Meaning, Notes) :-
    (   analysis_meaning(Grammar, Analysis, Found, FoundNotes)
    ->  (   memberchk(opaque(_), FoundNotes) -> Result = partial(Analysis) ; Result = whole )
    ;   Result = failed(Analysis)
    ),
    (   Result == whole
    ->  Meaning-Notes = Found-FoundNotes
    ;   better(Fallback, Result, Best),
        (   Analyses \== []
        ->  best_meaning(Analyses, Grammar, Best, Meaning, Notes)
        ;   Best == partial(Analysis)
        ->  Meaning-Notes = Found-[incomplete|FoundNotes]
        ;   Notes = [incomplete|Rest],
            last_resort(Best, Grammar, Meaning, Rest)
        )
    ).

better(Earlier, Later, Best) :-
    (   ( Earlier == none ; Earlier = failed(_), Later = partial(_) )
    ->  Best = Later
    ;   Best = Earlier
    ).

analysis_meaning(Grammar, Analysis, Meaning, Notes) :-
    rewrite(Grammar, Analysis, semantics),
    composed_meaning(Meaning, Notes).

last_resort(partial(Analysis), Grammar, Meaning, Notes) :-
    analysis_meaning(Grammar, Analysis, Meaning, Notes).
last_resort(failed([_, Tokens|_]), _, p(opaque(Text), []), [opaque(Text)]) :-
    maplist(nth1(2), Tokens, Forms),
    atomic_list_concat(Forms, ' ', Written),
    downcase_atom(Written, Text).

%!  text_meaning(+Options, +Text, -Meaning, -Notes) is det.
%
%   Notes holds `opaque(Words)`, `incomplete` and `word(Sentence, Token, Symbol)`.

text_meaning(Options, Text, Meaning, Notes) :-
    foldl(numbered_meaning(sentence_meaning(Options)), Text, Meanings, Nested, 1, _),
    conjunction(Meanings, Meaning),
    append(Nested, Notes).

:- meta_predicate numbered_meaning(3, +, -, -, +, -).
numbered_meaning(Interpret, Input, Meaning, Notes, Number, Next) :-
    call(Interpret, Input, Meaning, Plain),
    maplist(placed_note(Number), Plain, Notes),
    Next is Number + 1.

placed_note(Number, Note, Placed) :-
    (   Note =.. [word|Place] -> Placed =.. [word, Number|Place] ; Placed = Note ).

%!  problem_task(+Options, +Premises, +Hypothesis, -Task) is det.
%
%   Task is `task(Premises, Says, Commits, Postulates, Notes)` or
%   `unanalysed(Message)`. In `word(Text, Sentence, Token, Symbol)` the
%   hypothesis is text 0.

problem_task(Options, Premises, Hypothesis, Task) :-
    foldl(numbered_meaning(text_meaning(Options)), [Hypothesis|Premises], [Claim|Meanings], Nested, 0, _),
    append(Nested, Notes),
    most_translation_inferences(Limit),
    (   call_with_inference_limit(informed_task(Options, Meanings, Claim, Notes, Found), Limit, Outcome)
    ->  (   Outcome == inference_limit_exceeded
        ->  Task = unanalysed('the formula would be too large')
        ;   Task = Found
        )
    ;   Task = unanalysed('the meaning is ill-formed')
    ).
