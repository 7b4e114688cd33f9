:- module(wording_deciders,
          [ settling_verbs/1,           % -Embeddings
            deciding_words/2,           % +Embeddings, -Nodes
            sentence_implications/2,    % +Meaning, -Implications
            implication/4               % +Implications, +Lemmas, +Linked, -Text
          ]).

/** <module> The words that decide an inference without appearing in its formulas

Quantifiers, negations, connectives and comparatives become logic, and an implicative verb's effect
on its complement is part of the formula of its sentence. A reader is still owed them.
*/

:- use_module(library(lists), [member/2, numlist/3]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/meaning/polarity', [complement_polarity/3]).
:- use_module('../../prolog/meaning/word_polarity', [word_polarities/2]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).

%!  settling_verbs(-Embeddings) is det.
%
%   After the semantic rules, Embeddings has Verb-Clause for each verb that implies something of
%   its complement.

settling_verbs(Embeddings) :-
    findall(Verb-Clause, ( holds(embeds(Verb, Clause, _, Class, _)), Class \== both_indef ),
            Embeddings).

%!  deciding_words(+Embeddings, -Nodes) is det.

deciding_words(Embeddings, Nodes) :-
    findall(Node,
            ( holds(lemma(Word, Lemma)),
              integer(Word),
              once(( decides(Word, Lemma) ; memberchk(Word-_, Embeddings) )),
              ( Node = Word ; dependent(Word, [fixed], Node) )
            ),
            Found),
    sort(Found, Nodes).

decides(Word, Lemma) :-
    (   entry(determiner(Lemma, Quantifier)), \+ memberchk(Quantifier, [a, the])
    ;   memberchk(Lemma, [some, any])
    ;   entry(pronoun(Lemma, quantified(Quantifier, _))), Quantifier \== a
    ;   entry(adverb(Lemma, Kind)), Kind \== emphasis
    ;   entry(connective(Lemma, Function)), Function \== and
    ;   entry(subordinator(Lemma, Kind)), memberchk(Kind, [condition, exception, exclusion])
    ;   entry(temporal_subordinator(Lemma))
    ;   entry(exclusive_adverb(Lemma))
    ;   entry(degree_marker(Lemma, _)), Lemma \== as
    ;   entry(numeral_bound(Lemma, _)), dependent(Head, [advmod], Word), holds(pos(Head, num))
    ;   holds(pos(Word, num))
    ;   holds(figure_bound(Word))
    ;   holds(tag(Word, Tag)), memberchk(Tag, [jjr, jjs, rbr, rbs, md])
    ).

%!  sentence_implications(+Meaning, -Implications) is det.
%
%   Implications has `implies(Governor, Complement, Text)`, with two lemmas, for each verb of the
%   sentence in the graph that settles the truth of its complement.

sentence_implications(Meaning, Implications) :-
    (   settling_verbs([_|_])
    ->  word_polarities(Meaning, Marks),
        findall(Implication, stated_implication(Marks, Implication), Implications)
    ;   Implications = []
    ).

stated_implication(Marks, implies(Governor, Complement, Text)) :-
    holds(embeds(Word, Clause, complement(Form), Class, _)),
    once(holds(lemma(Word, Governor))),
    once(holds(lemma(Clause, Complement))),
    (   memberchk(mark(Word, false, _), Marks) -> Polarity = false ; Polarity = true ),
    once(complement_polarity(Class, Polarity, Implied)),
    Implied \== indef,
    \+ entry(phase_verb(Governor)),
    governor_nodes(Word, Clause, Nodes),
    (   Form == to,
        Nodes == [Word],
        clause_shares_subject(Word, Clause)
    ->  Shape = own_act,
        citation_form(Word, Words)
    ;   Shape = other,
        node_words(Nodes, Words)
    ),
    words_text(Words, Phrase),
    once(entry(implication_wording(Shape, Polarity, Implied, Template))),
    filled(Template, [Phrase], Text).

clause_shares_subject(Word, Clause) :-
    any_dependent(Word, [nsubj], Subject),
    any_dependent(Clause, [nsubj], Subject),
    !.

% A phrasal implicative runs on to its noun: "took the trouble".
governor_nodes(Word, Clause, Nodes) :-
    (   Clause > Word,
        Last is min(Word + 4, Clause - 1),
        between(Word, Last, Noun),
        holds(lemma(Noun, Lemma)),
        entry(phrasal_noun(Lemma, _))
    ->  numlist(Word, Noun, Nodes)
    ;   Nodes = [Word]
    ).

% "Forget", "be able", "be forced".
citation_form(Word, Words) :-
    (   dependent(Word, [cop, 'aux:pass'], _)
    ->  node_word(Word, Written),
        Words = [be, Written]
    ;   once(holds(lemma(Word, Lemma))),
        lemma_text(Lemma, Verb),
        Words = [Verb]
    ).

%!  implication(+Implications, +Lemmas, +Linked, -Text) is nondet.
%
%   A step relies on Text, one of the Implications of its statements: the complement recurs where
%   its governor does not, or is among Linked, the words of the facts that it cites. Lemmas has a
%   list for each statement.

implication(Implications, Lemmas, Linked, Text) :-
    member(implies(Governor, Complement, Text), Implications),
    once(( member(Own, Lemmas),
           \+ memberchk(Governor, Own),
           ( memberchk(Complement, Own) ; memberchk(Complement, Linked) )
         )).
