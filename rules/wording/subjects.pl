:- module(wording_subjects,
          [ referring_subject/2,        % +Noun, -Subject
            individual/2,               % -Rank, -Subject
            general_subject/1,          % -Subject
            noun_core/2,                % +Noun, -Words
            states_rule/0
          ]).

/** <module> Who or what a step can be about

A subject is `subject(Words, Number)`, where Number is `singular`, `plural` or `first` (for "I").
*/

:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).

%!  referring_subject(+Noun, -Subject) is semidet.
%
%   Noun heads a name, a definite or "I", "we" or "you", which can stand in any sentence.

referring_subject(Noun, subject(Words, Number)) :-
    refers(Noun),
    findall(Part, ( dependent(Noun, [case, conj, cc, appos, punct, cop, aux, nsubj, mark, advcl,
                                     'advmod:neg', 'acl:relcl', parataxis], Part),
                    \+ holds(tag(Part, hyph)) ),
            Cut),
    phrase_nodes(Noun, Cut, Nodes),
    (   holds(pos(Noun, pron))
    ->  holds(form(Noun, Form)),
        entry(pronoun(Form, deictic(Name, _))),
        memberchk(Name-Word-Number, [i-'I'-first, we-we-plural, you-you-plural]),
        Words = [Word]
    ;   node_words(Nodes, Words),
        noun_number(Noun, Number)
    ),
    !.

refers(Noun) :-
    (   dependent(Noun, [det], Determiner)
    ->  holds(lemma(Determiner, Lemma)),
        entry(determiner(Lemma, the)),
        \+ ( dependent(Noun, [det], Other), Other \== Determiner )
    ;   dependent(Noun, ['nmod:poss'], Owner)
    ->  refers(Owner)
    ;   holds(pos(Noun, pron))
    ->  holds(form(Noun, Form)),
        entry(pronoun(Form, deictic(_, _)))
    ;   holds(pos(Noun, propn)),
        \+ dependent(Noun, [nummod], _)
    ).

noun_number(Noun, Number) :-
    (   ( holds(tag(Noun, nns)) ; holds(tag(Noun, nnps)) ) -> Number = plural ; Number = singular ).

%!  individual(-Rank, -Subject) is nondet.
%
%   The sentence mentions Subject: as a subject (Rank 1), or otherwise (2). What a statement of
%   fact brings in with "a" (3) is "the" one from then on.

individual(Rank, Subject) :-
    (   states_rule -> Introduces = false ; Introduces = true ),
    dependent(Head, [nsubj, obj, iobj, obl, nmod, conj, appos], Noun),
    ( holds(pos(Noun, noun)) ; holds(pos(Noun, propn)) ; holds(pos(Noun, pron)) ),
    \+ any_dependent(Noun, [cop], _),
    \+ ( holds(entity(Noun, Type)), memberchk(Type, [date, time, money, percent, quantity]) ),
    (   referring_subject(Noun, Subject)
    ->  (   dependent(Head, [nsubj], Noun) -> Rank = 1 ; Rank = 2 )
    ;   Introduces == true,
        Rank = 3,
        quantifier(Noun, a),
        holds(tag(Noun, nn)),
        noun_core(Noun, Words),
        Subject = subject([the|Words], singular)
    ).

%!  noun_core(+Noun, -Words) is det.
%
%   Words are the singular of Noun with the modifiers before it: "senior member".

noun_core(Noun, Words) :-
    findall(Part, ( holds(edge(Noun, Relation, Part)),
                    \+ ( Part @< Noun, memberchk(Relation, [amod, compound]) ),
                    \+ holds(tag(Part, hyph)) ),
            Cut),
    phrase_nodes(Noun, Cut, Nodes),
    (   append(Front, [Noun], Nodes) -> node_words(Front, Modifiers) ; Modifiers = [] ),
    (   noun_number(Noun, plural)
    ->  once(holds(lemma(Noun, Lemma))),
        (   entry(plural_form(Singular, Lemma)) -> true ; Singular = Lemma ),
        lemma_text(Singular, Head)
    ;   node_word(Noun, Head)
    ),
    append(Modifiers, [Head], Words).

%!  general_subject(-Subject) is nondet.
%
%   The main clause is about all, none or some of a kind, and Subject says one of those.

general_subject(subject([Determiner|Words], Number)) :-
    holds(edge(0, root, Root)),
    dependent(Root, [nsubj], Noun),
    holds(pos(Noun, noun)),
    \+ refers(Noun),
    noun_number(Noun, Number),
    (   quantifier(Noun, Quantifier) -> true ; Number-Quantifier = plural-every ),
    findall(Part, dependent(Noun, [det], Part), Cut),
    phrase_nodes(Noun, Cut, Nodes),
    node_words(Nodes, Words),
    (   memberchk(Quantifier, [every, no])
    ->  memberchk(Number-All, [singular-every, plural-all]),
        member(Determiner, [All, no])
    ;   Quantifier-Determiner = a-some
    ).

quantifier(Noun, Quantifier) :-
    dependent(Noun, [det], Determiner),
    holds(lemma(Determiner, Lemma)),
    entry(determiner(Lemma, Quantifier)),
    !.

%!  states_rule is semidet.
%
%   The sentence is a generalisation, a conditional or a choice, and so no plain fact.

states_rule :-
    (   dependent(Clause, [mark, advmod], Word),
        dependent(_, [advcl], Clause),
        holds(lemma(Word, Lemma)),
        (   entry(subordinator(Lemma, Kind)), memberchk(Kind, [condition, exception])
        ;   entry(recurring_subordinator(Lemma)), \+ holds(tag(Clause, vbd))
        )
    ;   dependent(_, [cc], Word),
        holds(lemma(Word, Lemma)),
        entry(connective(Lemma, or))
    ;   holds(edge(0, root, Root)),
        dependent(Root, [nsubj], Noun),
        general(Root, Noun)
    ),
    !.

general(Clause, Noun) :-
    (   holds(pos(Noun, pron))
    ->  holds(lemma(Noun, Lemma)),
        (   entry(pronoun(Lemma, quantified(Quantifier, _))), Quantifier \== a
        ;   dependent(Noun, [acl], _)
        )
    ;   quantifier(Noun, Quantifier)
    ->  (   memberchk(Quantifier, [every, no])
        ;   Quantifier == a,
            \+ ( dependent(Noun, [det], Some), holds(lemma(Some, some)) ),
            timeless(Clause)
        )
    ;   \+ refers(Noun),
        \+ dependent(Noun, [nummod], _),
        timeless(Clause)
    ).

timeless(Clause) :-
    \+ holds(tag(Clause, vbg)),
    \+ ( ( Verb = Clause ; dependent(Clause, [aux, cop], Verb) ), holds(tag(Verb, vbd)) ).
