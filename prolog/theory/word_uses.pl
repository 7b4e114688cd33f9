:- module(word_uses,
          [ formula_uses/4,             % +Formula, +General, +Amount, -Uses
            is_word/1,                  % +Symbol
            node/2                      % +Tree, -Node
          ]).

/** <module> What a formula could add to a proof, in terms of its words alone

use(Sign, Word, Part, Rest) says that the formula can make Word true (Sign 1) or false (-1) of
something, once Rest is refuted. Rest is `none`, or a tree of `all(Trees)`, `any(Trees)` and
`lit(Sign, Word, Part)`. Part is one of

  - `condition`: the word is in a rule's condition.
  - `claim`: it is in a fact, or in what a rule concludes.
  - `detail`: it describes a thing that the conclusion itself introduces.
  - `rival`: it is claimed with an amount, and so is false of another amount.
*/

:- use_module(library(apply), [exclude/3, foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, last/2, member/2, select/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../lexicon/lexicon', [entry/1]).

%!  formula_uses(+Formula, +General:boolean, +Amount:boolean, -Uses) is det.
%
%   General is true of a rule, and Amount if what Formula claims has an amount.

formula_uses(Formula, General, Amount, Uses) :-
    findall(X, ( General == true, node(Formula, ex(X, _)), X = v(entity, _) ), Introduced),
    (   General == true -> in_place(Formula, [], Placed) ; Placed = Formula ),
    tree(Placed, 1, claim(Introduced), Tree),
    findall(Use, use(Tree, General-Amount, Use), All),
    exclude(is_restated(All), All, Telling),
    sort(Telling, Uses).

% A rule's "the lab" is presupposed outside it, but its words belong where the rule speaks of it.
in_place(ex(X, Body), Outer, Placed) =>
    in_place(Body, [X|Outer], Placed).
in_place(and(Parts), Outer, Placed), Outer \== [] =>
    partition(describes(Outer), Parts, Descriptions, Rest),
    mapsubterms(described(Descriptions), and(Rest), Placed).
in_place(Formula, _, Placed) =>
    Placed = Formula.

describes(Outer, p(Symbol, [X])) :-
    memberchk(X, Outer),
    is_word(Symbol).

described(Descriptions, p(Symbol, Terms), and([p(Symbol, Terms)|Own])) :-
    findall(p(Word, [X]), ( member(p(Word, [X]), Descriptions), memberchk(X, Terms) ), Own).

%!  node(+Tree, -Node) is nondet.
%
%   Node is a compound part of a meaning or formula, outside its postulates, and no variable.

node(Tree, Node) :-
    compound(Tree),
    Tree \= v(_, _),
    Tree \= postulate(_, _),
    (   Node = Tree
    ;   arg(_, Tree, Part),
        node(Part, Node)
    ).

%   tree(+Formula, +Sign, +Part, -Tree) is det.
%
%   Tree says what it takes to refute Formula, or its negation if Sign is -1. It is `none` if
%   Formula has no word.

tree(not(F), Sign, Part, Tree) =>
    Opposite is -Sign,
    tree(F, Opposite, Part, Tree).
tree(and(Fs), Sign, Part, Tree) =>
    maplist(subtree(Sign, Part), Fs, Trees),
    junction(Sign, Trees, Tree).
tree(or(Fs), Sign, Part, Tree) =>
    maplist(subtree(Sign, Part), Fs, Trees),
    Opposite is -Sign,
    junction(Opposite, Trees, Tree).
tree(imp(A, B), Sign, Part, Tree) =>
    Opposite is -Sign,
    tree(A, Opposite, condition, Condition),
    tree(B, Sign, Part, Claim),
    junction(Opposite, [Condition, Claim], Tree).
tree(iff(A, B), Sign, Part, Tree) =>
    tree(and([imp(A, B), imp(B, A)]), Sign, Part, Tree).
tree(all(_, F), Sign, Part, Tree) =>
    tree(F, Sign, Part, Tree).
tree(ex(_, F), Sign, Part, Tree) =>
    tree(F, Sign, Part, Tree).
tree(Atom, Sign, Part, Tree) =>
    findall(Own, atom_tree(Atom, Sign, Part, Own), Trees),
    junction(Sign, Trees, Tree).

subtree(Sign, Part, Formula, Tree) :-
    tree(Formula, Sign, Part, Tree).

atom_tree(p(Symbol, Terms), Sign, Within, lit(Sign, Word, Part)) :-
    (   Symbol = governed(Adjective, _) -> Word = governed(Adjective) ; Word = Symbol ),
    is_word(Word),
    (   Within = claim(Introduced), Word \= governed(_), last(Terms, X), memberchk(X, Introduced)
    ->  Part = detail
    ;   functor(Within, Part, _)
    ).
atom_tree(Atom, Sign, Part, Tree) :-
    compound(Atom),
    Atom \= p(_, _),
    arg(_, Atom, Term),
    (   Term = count(_, Formula)
    ->  tree(Formula, Sign, Part, Tree)
    ;   Term = f(_, degree(Scale), _)
    ->  functor(Part, Name, _),
        once(( sub_term(Word, Scale), atom(Word) )),
        Tree = lit(Sign, degree(Word), Name)
    ;   atom_tree(Term, Sign, Part, Tree)
    ).

%!  is_word(+Symbol) is semidet.
%
%   Nouns such as "person" and "month" are supplied in ways that words do not show.

is_word(Symbol) :-
    compound(Symbol),
    compound_name_arguments(Symbol, Class, [Lemma]),
    atom(Lemma),
    memberchk(Class, [noun, verb, adj, adv, modifier, governed, opaque]),
    \+ ( Class == noun, ( entry(universal_noun(Lemma)) ; entry(unit(Lemma, _, _)) ) ).

% One false part refutes a conjunction; a disjunction needs all.
junction(Sign, Trees, Tree) :-
    (   Sign =:= 1 -> Name = any ; Name = all ),
    foldl(flattened(Name), Trees, Parts, []),
    sort(Parts, Distinct),
    (   Distinct == [] -> Tree = none
    ;   Distinct = [Only] -> Tree = Only
    ;   Tree =.. [Name, Distinct]
    ).

flattened(Name, Tree, Parts, Rest) :-
    (   Tree == none -> Parts = Rest
    ;   Tree =.. [Name, Inner] -> append(Inner, Rest, Parts)
    ;   Parts = [Tree|Rest]
    ).

use(Tree, _, use(Sign, Word, Part, Rest)) :-
    occurrence(Tree, lit(Sign, Word, Part), Siblings),
    junction(-1, Siblings, Rest).
use(Tree, General-true, use(-1, Word, rival, Rest)) :-
    occurrence(Tree, lit(1, Word, claim), Siblings),
    (   General == true
    ->  findall(lit(-1, Other, rival),
                ( occurrence(Tree, lit(1, Other, Part), _), Part \== condition, Other \== Word ),
                Others),
        append(Others, Siblings, All)
    ;   All = Siblings
    ),
    junction(-1, All, Rest).

% "Employees who work nights are night employees" makes nobody an employee.
is_restated(Uses, use(_, noun(Noun), Part, _)) :-
    memberchk(Part, [claim, rival]),
    memberchk(use(-1, noun(Noun), condition, _), Uses),
    \+ memberchk(use(1, noun(Noun), condition, _), Uses),
    member(use(_, Other, claim, _), Uses),
    Other \== noun(Noun),
    \+ memberchk(use(_, Other, condition, _), Uses),
    !.

occurrence(lit(Sign, Word, Part), lit(Sign, Word, Part), []).
occurrence(any(Trees), Literal, Siblings) :-
    member(Tree, Trees),
    occurrence(Tree, Literal, Siblings).
occurrence(all(Trees), Literal, Siblings) :-
    select(Tree, Trees, Others),
    occurrence(Tree, Literal, Inner),
    append(Others, Inner, Siblings).
