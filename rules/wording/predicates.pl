:- module(wording_predicates,
          [ clause_subject/2,           % ?Clause, -Noun
            clause_predicate/3,         % +Clause, ?Extent, -Predicate
            noun_predicate/2,           % +Noun, -Predicate
            affirmed/3,                 % +Subject, +Predicate, -Words
            denied/3,                   % +Subject, +Predicate, -Words
            negated_clause/1,           % +Clause
            main_clause_words/2         % +Clause, -Words
          ]).

/** <module> What a clause says of its subject, so that it can be said of another

A predicate is `predicate(Adverbs, Verb, Rest, Denial)`, without its negation. Verb is the finite
verb: `auxiliary(Lemma, Tense)`, `modal(Word)` or `main(Lemma, Tense)`, where Tense is `present` or
`past(Written)`. Rest may hold more finite verbs. Denial is `plain` if "not" after the verb would
deny the whole predicate, and else `framed`.
*/

:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2, min_list/2, same_length/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).
:- use_module(subjects, [noun_core/2]).

%!  clause_subject(?Clause, -Noun) is nondet.

clause_subject(Clause, Noun) :-
    any_dependent(Clause, [nsubj], Noun),
    integer(Clause),
    \+ dependent(Clause, [expl], _).

%!  clause_predicate(+Clause, ?Extent, -Predicate) is nondet.
%
%   Extent is `alone`, or `whole` for Clause with the conjuncts that share its subject.

clause_predicate(Clause, Extent, predicate(Adverbs, Verb, Rest, Denial)) :-
    finite_verb(Clause, Finite),
    findall(Conjunct, dependent(Clause, [conj], Conjunct), Conjuncts),
    partition(has_own_subject, Conjuncts, Apart, Sharing),
    (   Extent = alone,
        findall(Word, dependent(Clause, [cc], Word), Dropped, Conjuncts)
    ;   Extent = whole,
        Sharing \== [],
        \+ negated_clause(Clause),
        findall(Word, holds(edge(Clause, cc, Word)), Dropped, Apart)
    ),
    findall(Part, outside_predicate(Clause, Part), Cut, Dropped),
    phrase_nodes(Clause, Cut, Own),
    findall(Auxiliary, any_dependent(Clause, [aux, cop], Auxiliary), Auxiliaries, Own),
    sort(Auxiliaries, Nodes),
    append(Before, [Finite|After], Nodes),
    findall(Node, ( member(Node, Before), holds(pos(Node, adv)) ), Leading),
    node_words(Leading, Adverbs),
    (   described_by_noun(Clause, Finite, After, Core, Later)
    ->  findall(Relative, own_relative(Clause, Relative), Agreeing, Sharing),
        maplist(later_word(Agreeing), Later, Tail),
        Words = [one_of(Core)|Tail]
    ;   maplist(later_word(Sharing), After, Words)
    ),
    verb_group(Clause, Finite, After, Words, Verb, Rest),
    (   Leading == [], \+ ( member(Node, After), outscopes_negation(Clause, Node) )
    ->  Denial = plain
    ;   Denial = framed
    ).

% "Are mammals", said of one, is "is a mammal"; and the other way round.
described_by_noun(Noun, Finite, After, Core, Later) :-
    dependent(Noun, [cop], Finite),
    \+ ( member(Conjunct, After), dependent(Noun, [conj], Conjunct) ),
    append(Front, [Noun|Later], After),
    append(Front, [Noun], Nodes),
    (   holds(tag(Noun, nns))
    ->  Modifiers = Nodes
    ;   Nodes = [Article|Modifiers],
        holds(lemma(Article, Lemma)),
        memberchk(Lemma, [a, an])
    ),
    noun_core(Noun, Core),
    same_length(Core, Modifiers).

own_relative(Noun, Clause) :-
    dependent(Noun, [acl], First),
    ( Clause = First ; dependent(First, [conj], Clause) ),
    any_dependent(Clause, [nsubj], Noun).

has_own_subject(Clause) :-
    dependent(Clause, [nsubj, csubj, expl], _),
    !.

finite_verb(Clause, Finite) :-
    findall(Verb, ( Verb = Clause ; any_dependent(Clause, [aux, cop], Verb) ), Found),
    findall(Verb, ( member(Verb, Found), integer(Verb) ), Verbs),
    min_list(Verbs, Finite),
    holds(tag(Finite, Tag)),
    memberchk(Tag, [vbz, vbp, vbd, md]),
    !.

outside_predicate(Clause, Part) :-
    (   dependent(Clause, [nsubj, mark, parataxis, discourse, vocative], Part)
    ;   plain_negation(Clause, Part)
    ;   sets_condition(Clause, Part)
    ;   dependent(Clause, [nsubj], Subject),
        holds(edge(Clause, _, Part)),
        Part @< Subject
    ;   dependent(Clause, [advmod], Part),
        holds(lemma(Part, Lemma)),
        memberchk(Lemma, [then, also, too])
    ).

plain_negation(Clause, Word) :-
    dependent(Clause, [advmod], Word),
    holds(lemma(Word, not)).

sets_condition(Clause, Condition) :-
    dependent(Clause, [advcl], Condition),
    dependent(Condition, [mark, advmod], Word),
    holds(lemma(Word, Lemma)),
    (   entry(subordinator(Lemma, Kind)), memberchk(Kind, [condition, exception])
    ;   entry(recurring_subordinator(Lemma)), \+ holds(tag(Condition, vbd))
    ).

%!  negated_clause(+Clause) is semidet.

negated_clause(Clause) :-
    plain_negation(Clause, _),
    !.

later_word(Conjuncts, Node, Word) :-
    (   ( holds(tag(Node, vbz)) ; holds(tag(Node, vbp)) ),
        member(Conjunct, Conjuncts),
        ( Node == Conjunct ; dependent(Conjunct, [aux, cop], Node) )
    ->  base_form(Node, Lemma),
        Word = main(Lemma, present)
    ;   node_word(Node, Word)
    ).

% "Does not bark" has the predicate "barks".
verb_group(Clause, Finite, After, Words, Verb, Rest) :-
    base_form(Finite, Lemma),
    node_word(Finite, Written),
    (   holds(tag(Finite, vbd)) -> Tense = past(Written) ; Tense = present ),
    (   holds(tag(Finite, md))
    ->  (   memberchk(Written-Word, [ca-can, wo-will, sha-shall, '''ll'-will, '''d'-would])
        ->  true
        ;   Word = Written
        ),
        Verb-Rest = modal(Word)-Words
    ;   Finite \== Clause,
        Lemma == do,
        After = [Clause|_]
    ->  base_form(Clause, Base),
        Words = [_|Rest],
        (   Tense == present -> Verb = main(Base, present) ; Verb = main(Base, past([])) )
    ;   ( Lemma == be ; Finite \== Clause, Lemma \== get )
    ->  Verb-Rest = auxiliary(Lemma, Tense)-Words
    ;   Verb-Rest = main(Lemma, Tense)-Words
    ).

% A rule may have joined a particle to the lemma, or put another verb's lemma in its place.
base_form(Verb, Base) :-
    once(holds(lemma(Verb, Lemma))),
    once(holds(form(Verb, Form))),
    atomic_list_concat([Stem|_], '_', Lemma),
    (   \+ entry(base_form(Form, verb, Stem)),
        entry(base_form(Form, verb, Written))
    ->  Base = Written
    ;   Base = Stem
    ).

outscopes_negation(Clause, Node) :-
    holds(lemma(Node, Lemma)),
    (   holds(pos(Node, cconj))
    ->  \+ ( Lemma == or, \+ dependent(_, ['cc:preconj'], _) )
    ;   entry(determiner(Lemma, Quantifier))
    ->  ( Lemma == some ; \+ memberchk(Quantifier, [a, the]) )
    ;   entry(pronoun(Lemma, quantified(_, _)))
    ->  \+ sub_atom(Lemma, 0, _, _, any)
    ;   entry(adverb(Lemma, Kind)), Kind \== emphasis
    ;   entry(scope_adverb(Lemma))
    ;   entry(exclusive_adverb(Lemma))
    ;   dependent(Clause, [advcl], Node)
    ),
    !.

%!  noun_predicate(+Noun, -Predicate) is nondet.
%
%   Predicate is one part of what Noun's phrase describes, or the noun with its adjectives.

noun_predicate(Noun, predicate([], auxiliary(be, present), Rest, plain)) :-
    holds(pos(Noun, Class)),
    (   memberchk(Class, [noun, propn]),
        noun_core(Noun, Core),
        once(append(Modifiers, [Head], Core)),
        (   Modifiers = [_], \+ memberchk(Head, [person, thing]), Words = Core
        ;   Words = [Head]
        ),
        Rest = [one_of(Words)]
    ;   dependent(Noun, [amod, nmod, acl], Modifier),
        \+ any_dependent(Modifier, [nsubj, cop], _),
        \+ dependent(Noun, ['nmod:poss'], Modifier),
        \+ ( dependent(Modifier, [case], Of), holds(lemma(Of, of)) ),
        (   findall(Part, dependent(Modifier, [conj], Part), Cut),
            Phrase = Modifier
        ;   dependent(Modifier, [conj], Phrase),
            findall(Part, dependent(Phrase, [cc], Part), Cut)
        ),
        phrase_nodes(Phrase, Cut, Nodes),
        node_words(Nodes, Rest)
    ).

%!  affirmed(+Subject, +Predicate, -Words) is det.

affirmed(subject(Subject, Number), predicate(Adverbs, Verb, Rest, _), Words) :-
    maplist(agreeing(Number), [Verb|Rest], Agreeing),
    append([Subject, Adverbs|Agreeing], Unpolished),
    maplist(positive_word, Unpolished, Words).

positive_word(Word, Positive) :-
    (   memberchk(Word-Some, [any-some, anyone-someone, anybody-somebody, anything-something])
    ->  Positive = Some
    ;   Positive = Word
    ).

%!  denied(+Subject, +Predicate, -Words) is semidet.
%
%   Fails unless a plain "not" gives the contradictory.

denied(subject(Subject, Number), predicate([], Verb, Rest, plain), Words) :-
    negative(Verb, Number, Negative),
    maplist(agreeing(Number), Rest, Agreeing),
    append([Subject, Negative|Agreeing], Words).

negative(auxiliary(Lemma, Tense), Number, [Word, not]) :-
    agreeing(Number, auxiliary(Lemma, Tense), [Word]).
negative(main(Lemma, Tense), Number, [Word, not, Lemma]) :-
    (   Tense == present -> agreeing(Number, main(do, present), [Word]) ; Word = did ).
negative(modal(Modal), _, Words) :-
    memberchk(Modal-Words, [can-[cannot], could-[could, not], will-[will, not],
                            would-[would, not]]).

agreeing(_, modal(Word), Words) =>
    Words = [Word].
agreeing(Number, auxiliary(Lemma, Tense), Words) =>
    agreeing(Number, main(Lemma, Tense), Words).
agreeing(Number, main(be, Tense), Words) =>
    functor(Tense, Time, _),
    memberchk(Time-Number-Word, [ present-singular-is, present-plural-are, present-first-am,
                                  past-plural-were, past-_-was ]),
    Words = [Word].
agreeing(Number, main(Lemma, present), Words) =>
    (   Number == singular -> inflected(verb, Lemma, singular, Word) ; Word = Lemma ),
    Words = [Word].
agreeing(_, main(Lemma, past(Written)), Words) =>
    (   Written \== [] -> Words = [Written]
    ;   inflected(verb, Lemma, past, Word) -> Words = [Word]
    ;   Words = [did, Lemma]
    ).
agreeing(plural, one_of(Core), Words) =>
    once(append(Front, [Head], Core)),
    inflected(noun, Head, plural, Plural),
    append(Front, [Plural], Words).
agreeing(_, one_of(Core), Words) =>
    words_text(Core, Text),
    indefinite(Text, Phrase),
    Words = [Phrase].
agreeing(_, Word, Words) =>
    Words = [Word].

%!  main_clause_words(+Clause, -Words) is det.
%
%   Words are Clause with its subject and conjuncts, but without its conditions and connectives.

main_clause_words(Clause, Words) :-
    findall(Part,
            (   sets_condition(Clause, Part)
            ;   dependent(Clause, [mark], Part)
            ;   holds(edge(Clause, cc, Part))
            ;   dependent(Clause, [advmod], Part), holds(lemma(Part, then))
            ),
            Cut),
    phrase_nodes(Clause, Cut, Nodes),
    node_words(Nodes, Words).
