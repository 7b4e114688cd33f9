:- module(generation_tags, [sentence_tags/2, problem_tags/3, sentence_lemmas/2, predicate_tags/2]).

/** <module> The tags of a sentence and of a problem
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(transitions).
:- use_module(typing, [content_word/3]).
:- use_module(vocabulary).

%!  sentence_tags(+Sentence, -Tags) is det.
%
%   The fragments of each predicate's tree, as n0Vn1:passive:CanByAgent; the other trees and their
%   fragments; the nesting of quantifiers, as every:scope:a, and of implicatives, as top:both-inv.

sentence_tags(Sentence, Tags) :-
    findall(Tag, sentence_tag(Sentence, Tag), Found),
    sort(Found, Tags).

sentence_tag(sentence(_, _, _, Trees, _, _), Tag) :-
    member(_-Profile, Trees),
    profile_tag(Profile, Tag).
sentence_tag(sentence(_, plan(_, Content, _, _), _, _, _, _), Tag) :-
    member(tense(_, Tense), Content),
    atom_concat('tense:', Tense, Tag).
sentence_tag(sentence(_, _, _, _, _, [reading(Meaning, _)|_]), Tag) :-
    quantifier_in(Meaning, any, quant(Outer, _, Restriction, Scope)),
    member(Side-Part, [rest-Restriction, scope-Scope]),
    (   quantifier_in(Part, first, quant(Inner, _, _, _))
    *-> true
    ;   Inner = bottom
    ),
    atomic_list_concat([Outer, Side, Inner], :, Tag).
sentence_tag(sentence(_, plan(Root, Content, _, _), _, _, _, _), Tag) :-
    phrase(embeddings(Content, Root), Classes),
    append([top|Classes], [bottom], Chain),
    nextto(Outer, Inner, Chain),
    atomic_list_concat([Outer, Inner], :, Joined),
    atomic_list_concat(Parts, '_', Joined),
    atomic_list_concat(Parts, -, Tag).
sentence_tag(sentence(_, _, _, _, _, [_, _|_]), 'scope:ambiguous').
sentence_tag(sentence(_, _, _, _, [_|_], _), 'synonym:word').
sentence_tag(sentence(_, plan(_, Content, _, _), Words, _, [], _), 'synonym:phrase') :-
    member(w(verb, Lemma, _, _, _), Words),
    \+ memberchk(verb(_, Lemma), Content).

profile_tag(profile(Family, Form, Fragments), Tag) :-
    (   Form == none
    ->  (   Tag = Family
        ;   member(Fragment, Fragments),
            atomic_list_concat([Family, Fragment], :, Tag)
        )
    ;   member(Fragment, Fragments),
        atomic_list_concat([Family, Form, Fragment], :, Tag)
    ).

% Depth is `first` to stop at the outermost quantifiers.
quantifier_in(quant(Quantifier, X, Restriction, Scope), Depth, Found) :-
    !,
    (   atom(Quantifier),
        X = v(entity, _),
        Restriction \== true,
        Restriction \= p(adj(_), _)
    ->  (   Found = quant(Quantifier, X, Restriction, Scope)
        ;   Depth == any,
            quantifier_in(and([Restriction, Scope]), Depth, Found)
        )
    ;   quantifier_in(and([Restriction, Scope]), Depth, Found)
    ).
quantifier_in(and(Parts), Depth, Found) :-
    member(Part, Parts),
    quantifier_in(Part, Depth, Found).
quantifier_in(not(Meaning), Depth, Found) :-
    quantifier_in(Meaning, Depth, Found).
quantifier_in(embedding(_, _, _, _, Complement), Depth, Found) :-
    quantifier_in(Complement, Depth, Found).

% Negation counts as an implicative that inverts both ways.
embeddings(Content, E) -->
    ( { memberchk(not(E), Content) } -> [both_inv] ; [] ),
    (   { memberchk(complement(E, F, Class), Content) }
    ->  [Class],
        embeddings(Content, F)
    ;   []
    ).

%!  predicate_tags(+Sentence, -Predicates) is det.
%
%   Predicates has Lemma-Tags for each verb and predicative word.

predicate_tags(sentence(_, plan(_, Content, _, _), _, Trees, _, _), Predicates) :-
    findall(Lemma-Tags,
            ( member(E-Profile, Trees),
              Profile \= profile(_, none, _),
              (   memberchk(verb(E, Lemma), Content)
              ->  true
              ;   memberchk(state(E, Symbol), Content),
                  arg(1, Symbol, Lemma)
              ),
              findall(Tag, profile_tag(Profile, Tag), Tags)
            ),
            Predicates).

%!  problem_tags(+Premise, +Hypothesis, -Tags) is det.
%
%   What the two sentences have together: where each argument goes, and the relations between
%   their words.

problem_tags(Premise, Hypothesis, Tags) :-
    findall(Tag,
            ( transition_tag(Premise, Hypothesis, Tag) ; relation_tag(Premise, Hypothesis, Tag) ),
            Found),
    sort(Found, Tags).

relation_tag(sentence(_, plan(_, Before, _, _), _, _, _, _),
             sentence(_, plan(_, After, _, _), _, _, _, _), Tag) :-
    content_word(Before, Part, Word),
    related(Relation, Part, Word, Other),
    content_word(After, Part, Other),
    atomic_list_concat([relation, Relation, Part], :, Tag).

%!  sentence_lemmas(+Sentence, -Lemmas) is det.
%
%   The content words of what Sentence says.

sentence_lemmas(sentence(_, plan(_, Content, _, _), _, _, _, _), Lemmas) :-
    findall(Word, content_word(Content, _, Word), Found),
    sort(Found, Lemmas).
