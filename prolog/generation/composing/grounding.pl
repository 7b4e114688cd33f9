:- module(generation_grounding, [ground_formulas/4]).

/** <module> Formulas as quantifier-free SMT-LIB, which a prover always decides

  - and(List), or(List), not(F), implies(F, G), iff(F, G), true
  - holds(Atom), and comparisons of sums and multiples of count(Term) and degree(Term)
  - all(X, F) and some(X, F), over the individuals of the problem
  - necessarily(Base, F) and possibly(Base, F), over the worlds that the modal Base allows
  - readings(F, G): F, though a careful reader might take the words for G

A problem's individuals must include an unnamed one for each witness that it can call for.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

% Modals do not nest, so a world for each possibility that a problem can state is enough.
worlds([1, 2, 3, 4, 5, 6]).

%!  ground_formulas(+Individuals, +Formulas, -Declarations:atom, -Texts:list) is det.
%
%   Formulas has Reading-Formula, where Reading is `first` or `second`.

ground_formulas(Individuals, Formulas, Declarations, Texts) :-
    maplist(tokens(Individuals), Formulas, Tokens),
    append(Tokens, All),
    convlist(symbol_pair, All, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Symbols),
    foldl(declaration, Symbols, Lines, 1, _),
    atomic_list_concat(Lines, Declarations),
    maplist(written, Tokens, Texts).

tokens(Individuals, Reading-Formula, Tokens) :-
    once(phrase(term(Formula, at(Individuals, Reading, actual)), Tokens)).

symbol_pair(symbol(Sort, Key, Name), (Sort-Key)-Name).

% Symbols are numbered, so no word of a lexicon reaches the prover.
declaration((Sort-_)-Uses, Line, Number, Next) :-
    atom_concat(x, Number, Name),
    maplist(=(Name), Uses),
    atomic_list_concat(['(declare-fun ', Name, ' () ', Sort, ')'], Line),
    Next is Number + 1.

written(Tokens, Text) :-
    maplist(token_text, Tokens, Parts),
    atomic_list_concat(Parts, ' ', Text).

token_text(Token, Text) :-
    ( Token = symbol(_, _, Name) -> Text = Name ; Text = Token ).

term(true, _) --> !, [true].
term(Number, _) -->
    { integer(Number) },
    !,
    ( { Number < 0 } -> { Size is -Number }, ['(-', Size, ')'] ; [Number] ).
term(holds(Atom), at(_, _, World)) --> !, [symbol('Bool', World-Atom, _)].
term(count(Term), _) --> !, [symbol('Int', Term, _)].
term(degree(Term), _) --> !, [symbol('Real', Term, _)].
term(same(One, Other), _) --> !, ( { One == Other } -> [true] ; [false] ).
term(and(Parts), At) --> !, ['(and true'], terms(Parts, At), [')'].
term(or(Parts), At) --> !, ['(or false'], terms(Parts, At), [')'].
term(all(X, Body), At) --> !, { instances(X, Body, At, Parts) }, term(and(Parts), At).
term(some(X, Body), At) --> !, { instances(X, Body, At, Parts) }, term(or(Parts), At).
term(possibly(Base, Body), At) --> !, term(not(necessarily(Base, not(Body))), At).
term(necessarily(Base, Body), At) -->
    !,
    { worlds(Worlds) },
    ['(and'], in_worlds(Worlds, Base, Body, At), [')'].
term(readings(First, Second), At) -->
    !,
    ( { At = at(_, first, _) } -> term(First, At) ; term(Second, At) ).
term(Formula, At) -->
    { Formula =.. [Name|Parts],
      ( operator(Name, Opening) -> true ; domain_error(formula, Formula) )
    },
    [Opening], terms(Parts, At), [')'].

terms([], _) --> [].
terms([Part|Parts], At) --> term(Part, At), terms(Parts, At).

in_worlds([], _, _, _) --> [].
in_worlds([World|Worlds], Base, Body, at(Individuals, Reading, Here)) -->
    term(Body, at(Individuals, Reading, Base-World)),
    in_worlds(Worlds, Base, Body, at(Individuals, Reading, Here)).

instances(X, Body, at(Individuals, _, _), Parts) :-
    findall(Body, member(X, Individuals), Parts).

operator(not, '(not').
operator(implies, '(=>').
operator(iff, '(=').
operator(=:=, '(=').
operator(<, '(<').
operator(>, '(>').
operator(=<, '(<=').
operator(>=, '(>=').
operator(+, '(+').
operator(-, '(-').
operator(*, '(*').
