:- module(definitions, [defined_words/3]).

/** <module> Words that amount to several others

A kitten is a young cat, and a wind instrument is what both of its words describe. Such a word and
its parts join the problem's vocabulary, so that links can run through them.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(schemas).
:- use_module(senses).
:- use_module(vocabulary).

%!  defined_words(+Stated, -Vocabulary, -Axioms) is det.
%
%   Vocabulary is Stated with the words that definitions bring in, and Axioms states these.

defined_words(Stated, Vocabulary, Axioms) :-
    findall(Definition, definition(Stated, Definition), Found),
    sort(Found, Definitions),
    findall(Word-Model,
            ( member(defines(_, Model, Whole, Parts), Definitions), member(Word, [Whole|Parts]) ),
            Added),
    extend_vocabulary(Stated, Added, Vocabulary),
    findall(axiom(Fact, inclusion, Formula),
            ( member(defines(Fact, Model, Whole, Parts), Definitions),
              word_signatures(Stated, Model, Signatures),
              member(Signature, Signatures),
              maplist(said_of(Terms), Parts, Atoms),
              defining(Parts, p(Whole, Terms), and(Atoms), Body),
              schema(Signature, Terms, Body, Formula)
            ),
            Axioms).

% A person's modifier may belong to another of their roles, so the parts do not make the whole.
defining(Parts, Whole, Described, Body) :-
    (   Parts = [modifier(_), noun(Head)],
        entry(noun_kind(Head, person))
    ->  Body = imp(Whole, Described)
    ;   Body = iff(Whole, Described)
    ).

said_of(Terms, Word, p(Word, Terms)).

% Model is the word of the problem whose uses the new words take on.
definition(Vocabulary, defines(Fact, Whole, Whole, Parts)) :-
    vocabulary_words(Vocabulary, Words),
    member(Whole, Words),
    Whole =.. [Class, Lemma],
    Fact = definition(Class, Lemma, Parts),
    entry(Fact),
    \+ shared_by_all(Vocabulary, Whole).
definition(Vocabulary, defines(Fact, noun(Head), noun(Compound), Parts)) :-
    said_together(Vocabulary, noun(Head), Modifier),
    ( Modifier = adj(First) ; Modifier = modifier(First) ),
    atom(First),
    atom(Head),
    (   atomic_list_concat([First, Head], '_', Compound),
        remembered(names_a_kind(Modifier, Head), names_a_kind(Modifier, Head, Compound), true)
    ;   Modifier = modifier(_),         % the same compound, written as one word
        atom_concat(First, Head, Compound),
        occurs(Vocabulary, noun(Compound), _)
    ),
    Parts = [Modifier, noun(Head)],
    Fact = definition(noun, Compound, Parts).

shared_by_all(Vocabulary, Word) :-
    word_texts(Vocabulary, Word, [0, _]),
    \+ ( vocabulary_words(Vocabulary, Words),
         member(Other, Words),
         word_texts(Vocabulary, Other, [Text|_]),
         Text @> 1
       ).

% An adjective and a noun are taken for WordNet's entry only if that is a kind of the noun: a
% musical instrument is an instrument, but a white house is no branch of government.
names_a_kind(modifier(_), _, Compound, Answer) :-
    truth(entry(compound_noun(Compound)), Answer).
names_a_kind(adj(_), Head, Compound, Answer) :-
    truth(( word_senses(noun(Compound), [Sense-_|_]),
            word_senses(noun(Head), Heads),
            senses_above(Sense, Above),
            member(Upper-_, Heads),
            memberchk(Upper, [Sense|Above])
          ),
          Answer).

:- meta_predicate truth(0, -).

truth(Goal, Answer) :-
    (   call(Goal)
    ->  Answer = true
    ;   Answer = false
    ).
