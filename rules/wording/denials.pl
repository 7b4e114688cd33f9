:- module(wording_denials,
          [ sentence_denial/1,          % -Text
            denial_text/3               % +Words, +Denied, -Text
          ]).

/** <module> Saying that a sentence is false, as plainly as is safe */

:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).
:- use_module(predicates).
:- use_module(subjects).

%!  denial_text(+Words, +Denied, -Text:atom) is det.
%
%   Text denies Words: it is the words Denied, unless that is `none`.

denial_text(Words, Denied, Text) :-
    (   Denied == none
    ->  sentence_text([it, is, not, true, that|Words], Text)
    ;   sentence_text(Denied, Text)
    ).

%!  sentence_denial(-Text:atom) is det.
%
%   Text says that the sentence in the graph is false.

sentence_denial(Text) :-
    findall(Node, ( holds(spelling(Node, _)), integer(Node) ), Found),
    sort(Found, All),
    (   holds(edge(0, root, Root)),
        ( plain_denial(Root, All, Words) ; quantified_denial(Root, All, Words) )
    ->  sentence_text(Words, Text)
    ;   (   append(Nodes, [Stop], All), holds(tag(Stop, '.')) -> true ; Nodes = All ),
        node_words(Nodes, Words),
        denial_text(Words, none, Text)
    ).

% The clause must be the whole sentence: a subject that refers, then its predicate.
plain_denial(Root, All, Words) :-
    dependent(Root, [nsubj], Noun),
    \+ dependent(Root, [expl, conj, advcl, parataxis, mark], _),
    \+ dependent(Noun, [conj], _),
    (   referring_subject(Noun, subject(_, Number))
    ->  true
    ;   holds(form(Noun, Form)),
        memberchk(Form-Number, [he-singular, she-singular, it-singular, they-plural])
    ),
    phrase_nodes(Noun, [], Nodes),
    append(Nodes, _, All),
    node_words(Nodes, Subject),
    \+ ( dependent(Root, [advmod], Adverb), holds(lemma(Adverb, Lemma)),
         memberchk(Lemma, [then, also, too]) ),
    once(clause_predicate(Root, alone, Predicate)),
    denied(subject(Subject, Number), Predicate, Denied),
    (   negated_clause(Root) -> affirmed(subject(Subject, Number), Predicate, Words)
    ;   Words = Denied
    ).

% "No dog barked" and "some dog barked" deny each other, as do "there is a" and "there is no". A
% caption's "a man is running" is about its own man, and to say that no man runs would say too much.
quantified_denial(Root, All, Words) :-
    dependent(Root, [nsubj], Noun),
    \+ dependent(Root, [conj, advcl, parataxis, mark, 'advmod:neg'], _),
    \+ dependent(Noun, [conj, nummod], _),
    (   dependent(Noun, [det], Word) -> true ; Word = Noun ),
    holds(form(Word, Form)),
    (   dependent(_, [expl], 1)
    ->  Word == 3,
        memberchk(Form-Other, [a-no, an-no, some-no, no-some])
    ;   Word == 1,
        memberchk(Form-Other,
                  [ no-some, nobody-somebody, nothing-something, none-some, every-'not every',
                    all-'not all', everyone-'not everyone', everybody-'not everybody',
                    a-no, an-no, some-no, someone-nobody, somebody-nobody, something-nothing ]),
        \+ ( memberchk(Other, [no, nobody, nothing]), holds(tag(Root, vbg)) )
    ),
    \+ ( member(Node, All), Node \== Word, holds(lemma(Node, Lemma)),
         memberchk(Lemma, [any, anyone, anything, ever, some, no, not, never]) ),
    append(Before, [Word|After], All),
    (   append(Later, [Stop], After), holds(tag(Stop, '.')) -> true ; Later = After ),
    node_words(Before, Front),
    node_words(Later, Back),
    append(Front, [Other|Back], Words).
