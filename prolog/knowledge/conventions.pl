:- module(conventions,
          [ convention_axiom/3,         % +Options, +Vocabulary, -Axiom
            convention_instance/3       % +Vocabulary, +Convention, -Axiom
          ]).

/** <module> Axioms that lexicons give as implications between conjunctions

A convention is `convention(Name, When, If, Then)`. When is `always` for a lexical fact, `assumed`
for an assumption, or `same_scene` for one of captions. If and Then are lists of `Symbol:Arguments`.
An argument is an event `e(N)` or a thing `x(N)`; those only in Then are existential.
If may also have:

  - `kind(Kind):[X]`, for any noun of the problem that is of Kind;
  - `shared(Symbol):Arguments`, if both the hypothesis and a premise use Symbol;
  - `where(Fact)`, a test in the lexicons or a member/2;
  - `name(N)`, which picks a name of the problem, and as an argument is its bearer;
  - `wanted(Symbol)`, which only asks that the problem use Symbol;
  - `unsaid(Symbols)`, which asks that it use none of them.

The prover gets an instance if the problem has all the symbols of If and the first of Then, and
these are not all in one text.

`time(T)` in If gives the tense at which the problem's nouns hold. A test may be `not(Test)`.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(ordsets)).
:- use_module(library(solution_sequences)).
:- use_module('../lexicon/lexicon').
:- use_module(convention_order).
:- use_module(schemas).
:- use_module(vocabulary).

:- dynamic
    compiled/1,             % Lexicons
    instance/7.             % Symbol, Signature, When, Lexicons, Vocabulary, Uses, Axiom

:- multifile lexicon:on_forget/1, lexicon:on_reload/0.

lexicon:on_forget(Lexicons) :-
    retractall(compiled(Lexicons)),
    retractall(instance(_, _, _, Lexicons, _, _, _)).

lexicon:on_reload :-
    retractall(compiled(_)),
    retractall(instance(_, _, _, _, _, _, _)).

%!  convention_axiom(+Options, +Vocabulary, -Axiom) is nondet.
%
%   Axiom is an instance of a convention of the lexicons.

convention_axiom(Options, Vocabulary, Axiom) :-
    current_lexicons(Id),
    (   compiled(Id) -> true ; with_mutex(afazio_conventions, compile_conventions(Id)) ),
    symbol_uses(Vocabulary, Uses),
    (   option(same_scene(true), Options)
    ->  true
    ;   When = anywhere
    ),
    member(use(Symbol, Signature), [use([], [])|Uses]),
    instance(Symbol, Signature, When, Id, Vocabulary, Uses, Axiom).

compile_conventions(Id) :-
    compiled(Id),
    !.
compile_conventions(Id) :-
    retractall(instance(_, _, _, Id, _, _, _)),
    forall(entry(convention(Name, When, If, Then)),
           ignore(compile_convention(Id, convention(Name, When, If, Then)))),
    assertz(compiled(Id)).

% A convention is filed under the symbol that it seeks first, or else under [].
compile_convention(Id, Convention) :-
    convention_goal(Convention, Vocabulary, Uses, Found, Goal),
    (   arg(2, Convention, same_scene) -> When = captions ; When = anywhere ),
    (   Goal = (First, Rest),
        ( First = member(use(Symbol, Signature), _) ; First = memberchk(use(Symbol, Signature), _) )
    ->  true
    ;   Symbol-Signature-Rest = []-[]-Goal
    ),
    Head = instance(Symbol, Signature, When, Id, Vocabulary, Uses, Axiom),
    forall(narrowed(Symbol, Rest, Left), assertz((Head :- Left, Axiom = Found))).

% A test that picks the symbol's word from a short list is made now, so that the word is indexed.
narrowed(Symbol, Goal, Left) :-
    (   \+ ground(Symbol),
        Goal = (take(where(Test), _), Later),
        ( Test = member(_, List) -> is_list(List) ; Test \= not(_), is_listed(Test) ),
        findall(Symbol, limit(100, passes(Test)), Symbols),
        ground(Symbols),
        \+ length(Symbols, 100)
    ->  passes(Test),
        Left = Later
    ;   Left = Goal
    ).

%!  convention_instance(+Vocabulary, +Convention, -Axiom) is nondet.

convention_instance(Vocabulary, Convention, Axiom) :-
    convention_goal(Convention, Vocabulary, Uses, Axiom, Goal),
    symbol_uses(Vocabulary, Uses),
    call(Goal).

% A convention is a user's data, so Goal calls none of its terms.
convention_goal(convention(Name, When, Given, Implied), Vocabulary, Uses,
                axiom(convention(Name), Kind, Formula), Goal) :-
    maplist(maplist(with_typed_arguments), [Given, Implied], [If, Then]),
    (   When == always -> Kind = inclusion ; Kind = assumption ),
    Then = [Wanted:Arguments|_],
    maplist(argument_sort, Arguments, Signature),
    phrase(conditions(If, Conditions, Used), Steps),
    variables(If, Universal),
    variables(Then, Concluded),
    ord_subtract(Concluded, Universal, Existential),
    maplist(atom_formula, Then, Conclusions),
    foldl(exists, Existential, and(Conclusions), Conclusion),
    for_all(Universal, imp(and(Conditions), Conclusion), Formula),
    selective_first([use(Wanted, Signature)|Steps], Sorted),
    names_checked_early(Sorted, Ordered),
    reverse(Ordered, Backwards),
    foldl(preceded(Vocabulary, Uses), Backwards, spans_texts(Vocabulary, Wanted, Used), Goal),
    !.

% Many problems have no name, and then need not be searched.
names_checked_early(Steps, Checked) :-
    (   memberchk(name(_), Steps),
        ( Steps = [First, where(Test)|Rest] -> Start = [First, where(Test)]
        ; Steps = [First|Rest], Start = [First]
        )
    ->  append(Start, [some_name|Rest], Checked)
    ;   Checked = Steps
    ).

% The steps that find an instance, its formulas, and lists of the symbols that it uses.
conditions([], [], []) -->
    [].
conditions([Symbol:Arguments|Rest], [Formula|Formulas], [Symbols|Used]) -->
    !,
    said(Symbol, Arguments, Formula, Symbols),
    conditions(Rest, Formulas, Used).
conditions([Condition|Rest], Formulas, Used) -->
    (   { Condition = wanted(Symbol) }
    ->  [use(Symbol, _)]
    ;   { memberchk(Condition, [where(_), name(_), time(_), unsaid(_)]) },
        [Condition]
    ),
    conditions(Rest, Formulas, Used).

said(Written, Arguments, Formula, Symbols) -->
    (   { subsumes_term(kind(_), Written) }
    ->  { Written = kind(Kind), Formula = or(Cases), maplist(variable, Arguments, Terms) },
        [kind(Kind, Terms, Symbols, Cases)]
    ;   { subsumes_term(shared(_), Written) }
    ->  { Written = shared(Symbol) },
        said(Symbol, Arguments, Formula, Symbols),
        [shared(Symbol)]
    ;   { maplist(argument_sort, Arguments, Signature),
          atom_formula(Written:Arguments, Formula),
          Symbols = [Written]
        },
        [use(Written, Signature)]
    ).

preceded(Vocabulary, Uses, Step, Later, (Goal, Later)) :-
    (   Step = use(_, _), ground(Step)
    ->  Goal = memberchk(Step, Uses)
    ;   Step = use(_, _)
    ->  Goal = member(Step, Uses)
    ;   Goal = take(Step, Vocabulary)
    ).

:- public take/2, spans_texts/3.

take(where(Test), _) :-
    passes(Test).
take(some_name, Vocabulary) :-
    vocabulary_names(Vocabulary, [_|_]).
take(name(Name), Vocabulary) :-
    vocabulary_names(Vocabulary, Names),
    member(Name, Names).
take(unsaid(Symbols), Vocabulary) :-
    \+ ( member(Symbol, Symbols), occurs(Vocabulary, Symbol, _) ).
take(time(Tense), Vocabulary) :-
    (   occurs(Vocabulary, states(Stated), _) -> Tense = Stated ; Tense = present ).
take(shared(Symbol), Vocabulary) :-
    word_texts(Vocabulary, Symbol, [0, _|_]).
take(kind(Kind, Terms, Nouns, Cases), Vocabulary) :-
    findall(noun(Noun),
            ( occurs(Vocabulary, noun(Noun), _), entry(noun_kind(Noun, Kind)) ),
            Nouns),
    Nouns \== [],
    findall(p(Noun, Terms), member(Noun, Nouns), Cases).

passes(not(Test)) :-
    !,
    \+ passes(Test).
passes(member(Element, List)) :-
    !,
    member(Element, List).
passes(Fact) :-
    entry(Fact).

spans_texts(Vocabulary, Wanted, Used) :-
    once(text_using(Vocabulary, Wanted, Used, Text)),
    text_using(Vocabulary, Wanted, Used, Other),
    Other \== Text,
    !.

% Roles are in every text, so they are no sign that a convention relates two texts.
text_using(Vocabulary, Wanted, Used, Text) :-
    (   Symbol = Wanted
    ;   member(Symbols, Used),
        member(Symbol, Symbols),
        Symbol \= role(_)
    ),
    word_text(Vocabulary, Symbol, Text).

atom_formula(Symbol:Arguments, p(Symbol, Terms)) :-
    maplist(variable, Arguments, Terms).

variable(name(Name), f(entity, name(Name), [])) :-
    !.
variable(Argument, v(Sort, lexical(Id))) :-
    argument_sort(Argument, Sort),
    Argument =.. Parts,
    atomic_list_concat(Parts, Id).

argument_sort(e(_), event).
argument_sort(x(_), entity).
argument_sort(name(_), entity).

% Version 1 of the lexicons' format wrote an argument as a word, whose initial gave its sort.
with_typed_arguments(Written, Typed) :-
    (   nonvar(Written), Written = Symbol:Arguments
    ->  maplist(typed_argument, Arguments, Sorted),
        Typed = Symbol:Sorted
    ;   Typed = Written
    ).

typed_argument(Written, Typed) :-
    (   atom(Written)
    ->  (   member(Initial, [e, f]), sub_atom(Written, 0, _, _, Initial)
        ->  Typed = e(Written)
        ;   Typed = x(Written)
        )
    ;   Typed = Written
    ).

variables(Atoms, Variables) :-
    findall(Variable,
            ( member(_:Arguments, Atoms), member(Argument, Arguments), Argument \= name(_),
              variable(Argument, Variable) ),
            Found),
    sort(Found, Variables).

exists(Variable, Body, ex(Variable, Body)).
