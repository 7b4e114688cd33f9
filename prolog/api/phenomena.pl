:- module(phenomena,
          [ texts_phenomena/3,          % +Settings, +Texts, -Phenomena
            plain_sentences/2           % +Settings, -Sentences
          ]).

/** <module> What the analysis of a text used, as tags for error mining
*/

:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../rewriting/grammar', [grammar_rule/2]).
:- use_module('../rewriting/graph', [holds/1, step/4]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../proof/pipeline', [sentence_meaning/4]).
:- use_module(setups, [with_setup/3]).

%!  plain_sentences(+Settings, -Sentences) is det.
%
%   The rules that fire on Sentences are too common to be worth a tag.

plain_sentences(Settings, Sentences) :-
    with_setup(Settings, _, findall(Sentence, entry(plain_sentence(Sentence)), Sentences)).

%!  texts_phenomena(+Settings, +Texts, -Phenomena) is det.
%
%   Phenomena has a list for each parsed text. Its members are `[predicate,
%   Lemma, Family, Variation]`, `[rule, Name]` for each semantic rule that
%   did more than housekeeping, and `[opaque]`. Settings are those of the
%   module `setups`.

texts_phenomena(Settings, Texts, Phenomena) :-
    with_setup(Settings, Options, maplist(text_phenomena(Options), Texts, Phenomena)).

text_phenomena(Options, Text, Phenomena) :-
    findall(Phenomenon,
            ( member(Analyses, Text),
              sentence_phenomenon(Options, Analyses, Phenomenon)
            ),
            Found),
    sort(Found, Phenomena).

sentence_phenomenon(Options, Analyses, Phenomenon) :-
    option(grammar(Grammar), Options),
    sentence_meaning(Options, Analyses, _, Notes),
    phenomenon(Grammar, Notes, Terms),
    maplist(written, Terms, Phenomenon).

phenomenon(_, _, [predicate, Lemma, Family, Variation]) :-
    holds(family(Word, Family, Variation)),
    holds(proposition(Word, Lemma)).
phenomenon(Grammar, _, [rule, Name]) :-
    step(Name, _, Added, _),
    \+ maplist(housekeeping, Added),
    grammar_rule(Grammar, rule(Name, _, _, _, _, _, Where)),
    semantic(Where).
phenomenon(_, Notes, [opaque]) :-
    memberchk(opaque(_), Notes).

% Facts that only keep track of words, or that every sentence has.
housekeeping(Fact) :-
    (   Fact = says(sentence, meaning(_))
    ;   Fact = says(_, traits(_, _))
    ;   functor(Fact, Name, _),
        memberchk(Name, [ used, silent, swallowed, head, clause_head, noun_head, eventive,
                          described, predicated, subject_rank
                        ])
    ),
    !.

semantic(replacing(Where, _)) :-
    semantic(Where).
semantic(File:_) :-
    absolute_file_name(afazio_rules(semantics), Folder, [file_type(directory)]),
    sub_atom(File, 0, _, _, Folder).

written(Term, Atom) :-
    format(atom(Atom), '~w', [Term]).
