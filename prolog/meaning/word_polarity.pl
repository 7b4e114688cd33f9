:- module(word_polarity,
          [ word_polarities/2,          % +Meaning, -Marks
            atom_polarities/2           % +Meaning, -Occurrences
          ]).

/** <module> The polarity and the monotonicity of each word

A predicate's polarity says whether the sentence makes its clause `true`, `false`
or neither (`indef`). A word's monotonicity says whether a more general word
(`up`) or a more specific one (`down`) can take its place; `none` claims neither.

Proofs do not use these marks. They are for people to read, and tell which way
round a neural model is to be asked about a word.
*/

:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, min_member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../rewriting/graph', [holds/1]).
:- use_module(polarity, [complement_polarity/3]).

%!  word_polarities(+Meaning, -Marks) is det.
%
%   Marks has `mark(Word, Polarity, Monotonicity)` for each content word of the
%   sentence in the graph, whose meaning is Meaning. Polarity is `none` for a
%   word that heads no clause.

word_polarities(Meaning, Marks) :-
    atom_polarities(Meaning, Atoms),
    findall(Word-At, ( member(p(Symbol, Terms)-At, Atoms), symbol_word(Symbol, Terms, Word) ),
            Occurrences),
    sort(Occurrences, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(word_mark, Groups, Marks).

%!  atom_polarities(+Meaning, -Occurrences) is det.
%
%   Occurrences has `Atom-at(Level, Polarity, Monotonicity)` for each atom of
%   Meaning. Level is `said` or `presupposed`.

atom_polarities(Meaning, Occurrences) :-
    phrase(walk(Meaning, at(said, true, up)), Occurrences).

% A word's monotonicity is that of what is said, if it is said. A copy of its clause that is left
% open does not unsettle its truth.
word_mark(Word-Places, mark(Word, Polarity, Monotonicity)) :-
    (   memberchk(at(said, _, _), Places) -> Level = said ; Level = presupposed ),
    (   holds(clause_head(Word))
    ->  agreed(Truth, ( member(at(_, Truth, _), Places), Truth \== indef ), indef, Polarity)
    ;   Polarity = none
    ),
    agreed(Direction, member(at(Level, _, Direction), Places), none, Monotonicity).

:- meta_predicate agreed(?, 0, +, -).

agreed(Template, Goal, Otherwise, Value) :-
    findall(Template, Goal, Found),
    (   sort(Found, [Only]) -> Value = Only ; Value = Otherwise ).

walk(Tree, _) --> { \+ compound(Tree) }, !.
walk(p(Symbol, Terms), At) --> !, [p(Symbol, Terms)-At].
walk(and(Parts), At) -->
    !,
    (   { arg(2, At, false), several_clauses(Parts) }
    ->  each(Parts, open, up, At)
    ;   each(Parts, kept, up, At)
    ).
walk(or(Parts), At) --> !, each(Parts, if_false, up, At).
walk(not(Part), At) --> !, under(Part, negated, down, At).
walk(if(If, Then), At) --> !, under(If, open, down, At), under(Then, open, up, At).
walk(quant(Quantifier, Variable, Restriction, Scope), At) -->
    !,
    { functor(Quantifier, Name, _),
      (   Variable = v(event, _), Name == a
      ->  Effects = [kept-up, kept-up]
      ;   quantifier(Name, Effects)
      ->  true
      ;   Effects = [open-none, open-none]
      ),
      Effects = [Inside-Inward, Outside-Outward]
    },
    under(Restriction, Inside, Inward, At),
    under(Scope, Outside, Outward, At).
walk(embedding(Class, Monotonicity, _, Description, Content), At) -->
    !,
    walk(Description, At),
    under(Content, class(Class), Monotonicity, At).
walk(presuppose(Presupposed, Meaning), At) -->
    !,
    walk(Meaning, At),
    walk(Presupposed, at(presupposed, true, none)).
walk(commit(_, Meaning), At) --> !, walk(Meaning, At).
walk(convey(_, Meaning), At) --> !, walk(Meaning, At).
walk(at(_, Meaning), At) --> !, walk(Meaning, At).
walk(postulate(_, _), _) --> !.
walk(Tree, At) -->
    { Tree = less(Low, High) ; Tree = leq(Low, High) },
    !,
    under(Low, open, down, At),
    under(High, open, up, At).
walk(count(_, Meaning), At) --> !, walk(Meaning, At).
walk(Tree, At) -->
    { compound_name_arguments(Tree, _, Parts) },
    each(Parts, open, none, At).

% To deny a conjunction of clauses is to deny none of them.
several_clauses(Parts) :-
    findall(Part, ( member(Part, Parts), Part \= p(_, _), Part \= traits(_, _) ), [_, _|_]).
several_clauses(Parts) :-
    findall(Part, ( member(Part, Parts), Part = p(adj(_), _) ), [_, _|_]).

each(Parts, Effect, Direction, At) -->
    foldl(part(Effect, Direction, At), Parts).

part(Effect, Direction, At, Part) -->
    under(Part, Effect, Direction, At).

under(Tree, Effect, Direction, at(Level, Truth0, Direction0)) -->
    { truth(Effect, Truth0, Truth),
      composed(Direction, Direction0, Composed)
    },
    walk(Tree, at(Level, Truth, Composed)).

%   quantifier(?Name, ?Effects): on its restriction, then on its scope.

quantifier(a,          [if_true-up,  kept-up]).
quantifier(every,      [open-down,   if_true-up]).
quantifier(no,         [open-down,   negated-down]).
quantifier(notevery,   [open-up,     open-down]).
quantifier(most,       [open-none,   if_true-up]).
quantifier(many,       [if_true-up,  if_true-up]).
quantifier(few,        [open-down,   open-down]).
quantifier(group,      [if_true-up,  kept-up]).
quantifier(at_least,   [if_true-up,  if_true-up]).
quantifier(more_than,  [if_true-up,  if_true-up]).
quantifier(at_most,    [open-down,   open-down]).
quantifier(fewer_than, [open-down,   open-down]).
quantifier(the,        [given-none,  kept-up]).
quantifier(name,       [given-none,  kept-up]).
quantifier(pronoun,    [given-none,  kept-up]).
quantifier(constant,   [given-none,  kept-up]).
quantifier(kind,       [open-none,   kept-up]).

truth(Effect, Outer, Inner) :-
    (   effect_class(Effect, Class),
        complement_polarity(Class, Outer, Found)
    ->  Inner = Found
    ;   Inner = indef
    ).

effect_class(kept, both_equal).
effect_class(negated, both_inv).
effect_class(if_true, pos_equal).
effect_class(if_false, neg_equal).
effect_class(given, both_pos).
effect_class(open, both_indef).
effect_class(class(Class), Class).

composed(Inner, Outer, Composed) :-
    (   ( Inner == none ; Outer == none ) -> Composed = none
    ;   Inner == Outer -> Composed = up
    ;   Composed = down
    ).

% Variables are numbered after words, so a symbol's word is the nearest that has its lemma.
symbol_word(Symbol, Terms, Word) :-
    Symbol =.. [Class, Lemma],
    memberchk(Class, [noun, verb, adj, adv, modifier]),
    (   Terms = [v(_, Node)|_], integer(Node) -> true ; Node = 0 ),
    findall(Distance-Candidate,
            ( ( holds(lemma(Candidate, Lemma)) ; holds(proposition(Candidate, Lemma)) ),
              Distance is abs(Candidate - Node)
            ),
            Candidates),
    (   min_member(_-Nearest, Candidates)
    ->  Word = Nearest
    ;   memberchk(Class, [noun, verb]),
        Node > 0,
        Word = Node
    ).
