:- module(sentences,
          [ best_meaning/5,             % +Grammar, +Analyses, +Previous, -Meaning, -Notes
            known_meaning/5,            % +Grammar, +Analyses, +Previous, -Meaning, -Notes
            sentence_readings/3         % +Notes, +Surface, -Meanings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rewriting/dependencies').
:- use_module('../rewriting/graph').
:- use_module('../lexicon/memory').
:- use_module('../rewriting/rewriting').
:- use_module(composition).
:- use_module(scopings).

/** <module> The meaning of one sentence, from its ranked analyses */

most_sealed(4).

%!  best_meaning(+Grammar, +Analyses, +Previous, -Meaning, -Notes) is det.
%
%   Meaning comes from the best analysis that has no opaque unit, else from the
%   best that has a meaning at all; failing that the phrases at fault are sealed
%   as opaque units, and failing that the whole sentence is one.
%   The chosen analysis is left in the graph, and Notes has
%   `read(Analysis, Offset)` for it.
%
%   When a rule adds `needs_context`, the sentence is rewritten again after
%   the words of Previous, an analysis or `none`. Offset is their number.

best_meaning(Grammar, Analyses, Previous, Meaning, Notes) :-
    best_of(Analyses, Grammar-Previous, none, Meaning, Notes).

%!  known_meaning(+Grammar, +Analyses, +Previous, -Meaning, -Notes) is det.
%
%   As best_meaning/5, but an analysis that was met lately is not rewritten
%   again, so the graph may hold anything afterwards.

known_meaning(Grammar, Analyses, Previous, Meaning, Notes) :-
    best_of(Analyses, known(Grammar-Previous), none, Meaning, Notes).

best_of([Analysis|Analyses], Setting, Fallback, Meaning, Notes) :-
    (   analysis_meaning(Setting, Analysis, Found, FoundNotes)
    ->  (   memberchk(opaque(_), FoundNotes) -> Result = partial(Analysis) ; Result = whole )
    ;   Result = failed(Analysis)
    ),
    (   Result == whole
    ->  Meaning-Notes = Found-FoundNotes
    ;   better(Fallback, Result, Best),
        (   Analyses \== []
        ->  best_of(Analyses, Setting, Best, Meaning, Notes)
        ;   Best == partial(Analysis)
        ->  Meaning-Notes = Found-[incomplete|FoundNotes]
        ;   Notes = [incomplete|Rest],
            last_resort(Best, Setting, Meaning, Rest)
        )
    ).

better(Earlier, Later, Best) :-
    (   ( Earlier == none ; Earlier = failed(_), Later = partial(_) )
    ->  Best = Later
    ;   Best = Earlier
    ).

analysis_meaning(known(Grammar-Previous), Analysis, Meaning, Notes) :-
    recalled(Grammar-Analysis, meaning_alone(Grammar, Analysis), Known),
    (   Known == needs_context
    ->  analysis_meaning(Grammar-Previous, Analysis, Meaning, Notes)
    ;   Known = Meaning-Own,
        Notes = [read(Analysis, 0)|Own]
    ).
analysis_meaning(Grammar-Previous, Analysis, Meaning, [read(Read, Offset)|Notes]) :-
    rewrite(Grammar, Analysis, semantics),
    (   Previous \== none,
        holds(needs_context)
    ->  (   joined(Previous, Analysis, Read, Offset),
            rewrite(Grammar, Read, semantics),
            composed_meaning(Offset, Meaning, Notes)
        ->  true
        ;   analysis_meaning(Grammar-none, Analysis, Meaning, [read(Read, Offset)|Notes])
        )
    ;   Read-Offset = Analysis-0,
        composed_meaning(0, Meaning, Notes)
    ).

meaning_alone(Grammar, Analysis, Known) :-
    rewrite_briefly(Grammar, Analysis, semantics),
    (   holds(needs_context)
    ->  Known = needs_context
    ;   composed_meaning(0, Meaning, Notes)
    ->  Known = Meaning-Notes
    ;   Known = failed
    ).

% A chain of elliptical sentences keeps its context, up to a point.
joined([Scheme, Before|_], [Scheme, Tokens|_], [Scheme, All], Offset) :-
    length(Before, Offset),
    Offset =< 200,
    maplist(shifted(Offset), Tokens, After),
    append(Before, After, All).

shifted(Offset, [Index0, Form, Lemma, Pos, Tag, Features, Head0|Rest],
        [Index, Form, Lemma, Pos, Tag, Features, Head|Rest]) :-
    Index is Index0 + Offset,
    (   Head0 =:= 0 -> Head = 0 ; Head is Head0 + Offset ).

last_resort(partial(Analysis), Setting, Meaning, Notes) :-
    analysis_meaning(Setting, Analysis, Meaning, Notes).
last_resort(failed(Analysis), Setting, Meaning, Notes) :-
    ( Setting = known(Grammar-_) ; Setting = Grammar-_ ),
    rewrite(Grammar, Analysis, semantics),
    most_sealed(Tries),
    sealed_meaning(Tries, Grammar, Analysis, Meaning, Notes),
    !.
last_resort(failed([_, Tokens|_]), _, p(opaque(Text), []), [opaque(Text)]) :-
    maplist(nth1(2), Tokens, Forms),
    atomic_list_concat(Forms, ' ', Written),
    downcase_atom(Written, Text).

% A phrase that is sealed already gives way to the one around it.
sealed_meaning(Tries, Grammar, Analysis, Meaning, Notes) :-
    Tries > 0,
    faulty_word(Word),
    sealable(Word, [], Phrase),
    append(Analysis, [[sealed, Phrase]], Sealed),
    (   analysis_meaning(Grammar-none, Sealed, Meaning, Notes)
    ->  true
    ;   Left is Tries - 1,
        sealed_meaning(Left, Grammar, Sealed, Meaning, Notes)
    ).

% Seen ends the climb if a faulty rule has made a cycle.
sealable(Word, Seen, Phrase) :-
    \+ memberchk(Word, Seen),
    once(basic_edge(Head, _, Word)),
    Head \== 0,
    (   ( holds(sealed_in(Word, _)) ; \+ holds(head(Word)) )
    ->  sealable(Head, [Word|Seen], Phrase)
    ;   Phrase = Word
    ).

%!  sentence_readings(+Notes, +Surface, -Meanings) is det.
%
%   Meanings are the scope readings of the sentence that best_meaning/5 has
%   just read, with Surface first.

sentence_readings(Notes, Surface, Meanings) :-
    (   memberchk(read(_, Offset), Notes)
    ->  scopings([_|Others]),
        convlist(scoped_meaning(Offset), Others, Rescoped),
        list_to_set([Surface|Rescoped], Meanings)
    ;   Meanings = [Surface]
    ).

scoped_meaning(Offset, Scoping, Meaning) :-
    findall(Found, ( rescope(Scoping), composed_meaning(Offset, Found, _) ), [Meaning]).
