:- module(layers,
          [ texts_layers/3,             % +Settings, +Texts, -Layers
            graph_proposition/3,        % ?Word, ?Predicate, ?Roles
            shown_flat/2                % +Meaning, -Flat
          ]).

/** <module> Each layer of an analysis, as people are shown it */

:- use_module(library(apply), [foldl/6, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../meaning/flat_semantics', [flat_text/2, meaning_flat/2]).
:- use_module('../rewriting/graph', [holds/1]).
:- use_module('../meaning/sentences', [best_meaning/5]).
:- use_module('../meaning/trees', [conjunction/2]).
:- use_module('../logic/notation', [formula_text/2]).
:- use_module('../meaning/translation', [meaning_formula/2]).
:- use_module('../meaning/word_polarity', [word_polarities/2]).
:- use_module(setups, [with_setup/3]).

%!  texts_layers(+Settings, +Texts, -Layers) is det.
%
%   Texts are the parsed premises, then the hypothesis. Layers has a dict for
%   each, with its `formula`, `flat` semantics and `sentences`. Settings are
%   those of the module `setups`.

texts_layers(Settings, Texts, Layers) :-
    with_setup(Settings, Options, ( option(grammar(Grammar), Options),
                                    problem_layers(Texts, Grammar, none, Layers) )).

% A premise may lean on the one before it; the hypothesis is read alone.
problem_layers([Text|Texts], Grammar, Previous, [Layer|Layers]) :-
    (   Texts == []
    ->  text_layers(Grammar, Text, Layer, none, _),
        Layers = []
    ;   text_layers(Grammar, Text, Layer, Previous, Last),
        problem_layers(Texts, Grammar, Last, Layers)
    ).

text_layers(Grammar, Text, _{sentences: Sentences, formula: Written, flat: FlatText},
            Previous, Last) :-
    foldl(sentence_layers(Grammar), Text, Sentences, Meanings, Previous, Last),
    conjunction(Meanings, Meaning),
    (   meaning_formula(Meaning, Formula) -> formula_text(Formula, Written) ; Written = '' ),
    shown_flat(Meaning, Flat),
    flat_text(Flat, FlatText).

% The words of an earlier sentence, which an ellipsis borrows, get numbers below 1.
sentence_layers(Grammar, Analyses, _{words: Words, arcs: Arcs, propositions: Propositions},
                Meaning, Previous, Read) :-
    best_meaning(Grammar, Analyses, Previous, Meaning, Notes),
    (   memberchk(read(Read, Offset), Notes) -> true ; Read-Offset = none-0 ),
    word_polarities(Meaning, Marks),
    findall(Word, word_entry(Offset, Marks, Word), Unsorted),
    sort(Unsorted, Words),
    findall(Arc, arc_entry(Offset, Arc), Arcs),
    findall([Number, Predicate, Arguments],
            ( graph_proposition(Word, Predicate, Roles),
              own(Offset, Word, Number),
              findall([Role, Own], ( member(Role-Node, Roles), own(Offset, Node, Own) ), Arguments)
            ),
            Propositions).

own(Offset, Node, Number) :-
    integer(Node),
    Node > Offset,
    Number is Node - Offset.

word_entry(Offset, Marks, [Number, Spelling, Lemma, Class, Polarity, Monotonicity]) :-
    holds(spelling(Word, Spelling)),
    own(Offset, Word, Number),
    holds(lemma(Word, Lemma)),
    holds(pos(Word, Class)),
    (   memberchk(mark(Word, Truth, Direction), Marks)
    ->  maplist(written_mark, [Truth, Direction], [Polarity, Known]),
        ( Known == '' -> Monotonicity = neither ; Monotonicity = Known )
    ;   Polarity-Monotonicity = ''-''
    ).

% The bridge would take true, false and none for Python's constants.
written_mark(Mark, Written) :-
    memberchk(Mark-Written, [true-(+), false-(-), indef-(?), none-'', up-up, down-down]).

arc_entry(Offset, [From, Relation, To, Kind]) :-
    holds(edge(Head, Relation, Dependent)),
    own(Offset, Dependent, To),
    (   Head == 0 -> From = 0 ; own(Offset, Head, From) ),
    (   holds(enhanced(Head, Dependent)) -> Kind = enhanced ; Kind = basic ).

%!  graph_proposition(?Word, ?Predicate, ?Roles) is nondet.
%
%   In the current graph the verb or noun Word denotes Predicate. Roles pairs
%   each of its roles with a word, in the order of the words.

graph_proposition(Word, Predicate, Roles) :-
    findall(Head, ( holds(proposition(Head, _)) ; holds(role(Head, _, _)) ), Found),
    sort(Found, Heads),
    member(Word, Heads),
    once(( holds(proposition(Word, Name)) ; holds(entry(Word, Name)) ; holds(lemma(Word, Name)) )),
    Predicate = Name,
    findall(Role-Node, holds(role(Word, Role, Node)), Unsorted),
    sort(2, @=<, Unsorted, Roles).

%!  shown_flat(+Meaning, -Flat) is det.
%
%   Flat is what Meaning says and presupposes. Commitments, postulates and the
%   traits that guide reference are left out.

shown_flat(Meaning, Flat) :-
    shown(Meaning, Shown),
    meaning_flat(Shown, Flat).

shown(Meaning, Shown) :-
    mapsubterms(shown_part, Meaning, Shown).

shown_part(traits(_, _), true).
shown_part(postulate(_, _), true).
shown_part(pronoun(Traits), pronoun(Pronoun)) :-
    is_list(Traits),
    memberchk(pronoun=Pronoun, Traits).
shown_part(commit(_, Meaning), Shown) :-
    shown(Meaning, Shown).
shown_part(convey(_, Meaning), Shown) :-
    shown(Meaning, Shown).
shown_part(presuppose(Presupposed, Meaning), Shown) :-
    shown(Presupposed, Given),
    shown(Meaning, Said),
    (   Given == true -> Shown = Said ; Shown = presuppose(Given, Said) ).
