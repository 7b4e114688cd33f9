:- module(conventions,
          [ convention_axiom/3,         % +Options, +Vocabulary, -Axiom
            convention_instance/3       % +Vocabulary, +Convention, -Axiom
          ]).

/** <module> Axioms that lexicons give as implications between conjunctions

A convention is `convention(Name, When, If, Then)`. If and Then are lists of `Symbol:Arguments`. An
argument that starts with `e` or `f` is an event, and any other a thing; those only in Then are
existential. If may also have:

  - `kind(Kind):[X]`, for any noun of the problem that is of Kind;
  - `shared(Symbol):Arguments`, if both the hypothesis and a premise use Symbol;
  - `where(Fact)`, a test in the lexicons or a member/2;
  - `name(N)`, which picks a name of the problem, and as an argument is its bearer;
  - `wanted(Symbol)`, which only asks that the problem use Symbol.

The prover gets an instance if the problem has all the symbols of If and the first of Then, and
these are not all in one text.

`time(T)` in If gives the tense at which the problem's nouns hold. A test may be `not(Test)`.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(ordsets)).
:- use_module('../lexicon').
:- use_module(schemas).
:- use_module(senses, [remembered/3]).
:- use_module(vocabulary).

%!  convention_axiom(+Options, +Vocabulary, -Axiom) is nondet.
%
%   Axiom is an instance of a convention of the lexicons.

convention_axiom(Options, Vocabulary, Axiom) :-
    (   option(same_scene(true), Options)
    ->  Times = [always, same_scene]
    ;   Times = [always]
    ),
    occurs(Vocabulary, Symbol, _),
    remembered(concluding(Symbol, Times), concluding(Symbol, Times), Conventions),
    member(Convention, Conventions),
    convention_instance(Vocabulary, Convention, Axiom).

concluding(Symbol, Times, Conventions) :-
    Convention = convention(_, When, _, [Symbol:_|_]),
    findall(Convention, ( member(When, Times), entry(Convention) ), Conventions).

%!  convention_instance(+Vocabulary, +Convention, -Axiom) is nondet.

convention_instance(Vocabulary, convention(Name, _, If, Then),
                    axiom(convention(Name), inclusion, Formula)) :-
    Then = [Wanted:Arguments|_],
    \+ lacks_word(Vocabulary, If),
    occurs(Vocabulary, Wanted, Signatures),
    maplist(argument_sort, Arguments, Signature),
    memberchk(Signature, Signatures),
    conditions(If, Vocabulary, Conditions, Used, []),
    spans_texts(Vocabulary, [Wanted|Used]),
    variables(If, Universal),
    variables(Then, Concluded),
    ord_subtract(Concluded, Universal, Existential),
    maplist(atom_formula, Then, Conclusions),
    foldl(exists, Existential, and(Conclusions), Conclusion),
    for_all(Universal, imp(and(Conditions), Conclusion), Formula).

% A quick test, which turns away most conventions before their lexicon tests are run.
lacks_word(Vocabulary, If) :-
    member(Symbol:_, If),
    ground(Symbol),
    Symbol \= kind(_),
    Symbol \= shared(_),
    \+ occurs(Vocabulary, Symbol, _),
    !.

conditions([], _, []) -->
    [].
conditions([where(Test)|Rest], Vocabulary, Formulas) -->
    !,
    { passes(Test) },
    conditions(Rest, Vocabulary, Formulas).
conditions([name(Name)|Rest], Vocabulary, Formulas) -->
    !,
    { vocabulary_names(Vocabulary, Names), member(Name, Names) },
    conditions(Rest, Vocabulary, Formulas).
conditions([time(Tense)|Rest], Vocabulary, Formulas) -->
    !,
    { occurs(Vocabulary, states(Stated), _) -> Tense = Stated ; Tense = present },
    conditions(Rest, Vocabulary, Formulas).
conditions([wanted(Symbol)|Rest], Vocabulary, Formulas) -->
    !,
    { occurs(Vocabulary, Symbol, _) },
    conditions(Rest, Vocabulary, Formulas).
conditions([shared(Symbol):Arguments|Rest], Vocabulary, Formulas) -->
    !,
    { occurs(Vocabulary, Symbol, _), word_texts(Vocabulary, Symbol, [0, _|_]) },
    conditions([Symbol:Arguments|Rest], Vocabulary, Formulas).
conditions([kind(Kind):Arguments|Rest], Vocabulary, [or(Cases)|Formulas]) -->
    !,
    { findall(noun(Noun),
              ( occurs(Vocabulary, noun(Noun), _), entry(noun_kind(Noun, Kind)) ),
              Nouns),
      Nouns \== [],
      findall(Case, ( member(Noun, Nouns), atom_formula(Noun:Arguments, Case) ), Cases)
    },
    foldl(used, Nouns),
    conditions(Rest, Vocabulary, Formulas).
conditions([Symbol:Arguments|Rest], Vocabulary, [Formula|Formulas]) -->
    { occurs(Vocabulary, Symbol, Signatures),
      maplist(argument_sort, Arguments, Signature),
      memberchk(Signature, Signatures),
      atom_formula(Symbol:Arguments, Formula)
    },
    used(Symbol),
    conditions(Rest, Vocabulary, Formulas).

% Roles are in every text, so they are no sign that a convention relates two texts.
used(role(_)) --> !.
used(Symbol) --> [Symbol].

passes(not(Test)) :-
    !,
    \+ passes(Test).
passes(member(Element, List)) :-
    !,
    member(Element, List).
passes(Fact) :-
    entry(Fact).

spans_texts(Vocabulary, Symbols) :-
    maplist(word_texts(Vocabulary), Symbols, Texts),
    ord_union(Texts, [_, _|_]).

atom_formula(Symbol:Arguments, p(Symbol, Terms)) :-
    maplist(variable, Arguments, Terms).

variable(name(Name), f(entity, name(Name), [])) :-
    !.
variable(Argument, v(Sort, lexical(Argument))) :-
    argument_sort(Argument, Sort).

argument_sort(Argument, Sort) :-
    (   atom(Argument),
        sub_atom(Argument, 0, 1, _, Initial),
        memberchk(Initial, [e, f])
    ->  Sort = event
    ;   Sort = entity
    ).

variables(Atoms, Variables) :-
    findall(Variable,
            ( member(_:Arguments, Atoms), member(Argument, Arguments), atom(Argument),
              variable(Argument, Variable) ),
            Found),
    sort(Found, Variables).

exists(Variable, Body, ex(Variable, Body)).
