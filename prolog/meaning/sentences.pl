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
:- use_module(sentencehood).

/** <module> The meaning of one sentence, from its ranked analyses */

most_sealed(4).

%!  best_meaning(+Grammar, +Analyses, +Previous, -Meaning, -Notes) is det.
%
%   Meaning comes from the best analysis that has one. Failing that the phrases
%   at fault are sealed as opaque units, and failing that the whole sentence is one.
%   The chosen analysis is left in the graph, and Notes has
%   `read(Analysis, Offset)` for it.
%
%   When a rule adds `needs_context`, the sentence is rewritten again after
%   the words of Previous, an analysis or `none`. Offset is their number.

best_meaning(Grammar, Analyses, Previous, Meaning, Notes) :-
    checked_best(Analyses, Grammar-Previous, Meaning, Notes).

%!  known_meaning(+Grammar, +Analyses, +Previous, -Meaning, -Notes) is det.
%
%   As best_meaning/5, but an analysis that was met lately is not rewritten
%   again, so the graph may hold anything afterwards.

known_meaning(Grammar, Analyses, Previous, Meaning, Notes) :-
    checked_best(Analyses, known(Grammar-Previous), Meaning, Notes).

% A doubtful tree that the rules understand in full is no better than the best with a gap in it.
checked_best(Analyses, Setting, Meaning, Notes) :-
    (   member(Analysis, Analyses),
        analysis_meaning(Setting, Analysis, Found, Own)
    ->  (   memberchk(opaque(_), Own) -> Noted = [incomplete|Own] ; Noted = Own )
    ;   Analyses = [Analysis|_],
        last_resort(Analysis, Setting, Found, Own),
        Noted = [incomplete|Own]
    ),
    checked_sentence(Analysis, Found, Noted, Meaning, Notes).

analysis_meaning(known(Grammar-Previous), Analysis, Meaning, Notes) :-
    recalled(Grammar-Analysis, meaning_alone(Grammar, Analysis), Known),
    (   Known == needs_context
    ->  analysis_meaning(Grammar-Previous, Analysis, Meaning, Own),
        append(Own, [needs_context], Notes)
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

last_resort(Analysis, Setting, Meaning, Notes) :-
    ( Setting = known(Grammar-_) ; Setting = Grammar-_ ),
    rewrite(Grammar, Analysis, semantics),
    most_sealed(Tries),
    sealed_meaning(Tries, Grammar, Analysis, Meaning, Notes),
    !.
last_resort(Analysis, _, p(opaque(Text), []), [opaque(Text)]) :-
    whole_text(Analysis, Text).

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
    (   memberchk(read(_, Offset), Notes),
        \+ memberchk(no_sentence(_), Notes)
    ->  scopings([_|Others]),
        convlist(scoped_meaning(Offset), Others, Rescoped),
        list_to_set([Surface|Rescoped], Meanings)
    ;   Meanings = [Surface]
    ).

scoped_meaning(Offset, Scoping, Meaning) :-
    findall(Found, ( rescope(Scoping), composed_meaning(Offset, Found, _) ), [Meaning]).
