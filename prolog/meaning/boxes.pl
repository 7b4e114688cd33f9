:- module(boxes,
          [ box_formula//3,             % +Box, +Setting, -Formula
            conditions_formula//3,      % +Conditions, +Setting, -Formula
            quantify/4                  % +Quantifier, +Variables, +Body, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(polarity).
:- use_module(trees).

/** <module> From boxes to first-order formulas

The setting is `on(Stance, Context, Time, Problem)`. Stance is as in
library(polarity). Context is `actual` or the variable of an attitude's content;
atoms take it as a first argument. Time names the spell in which a state holds: `spell`
if Context is one, `reference` for the one that the problem is about, or a tense for the
undated spell of that tense, which is a context too. Problem is
`problem(ReferenceTense, Constants)`, where Constants are the variables that the premises introduce.

The nonterminals list `count(Variable, Formula, Term)` for each count, leaving
Term for library(counts) to bind, and `context` if a context is used.
*/

% Deeper in, a verb's implication is left implicit, which keeps formulas polynomial in size.
deepest_implication(2).

%!  box_formula(+Box, +Setting, -Formula)// is det.

box_formula(box(Variables, Conditions), On, Formula) -->
    conditions_formula(Conditions, On, Body),
    { quantify(ex, Variables, Body, Formula) }.

%!  conditions_formula(+Conditions, +Setting, -Formula)// is det.

conditions_formula(Conditions, On, Formula) -->
    conditions(Conditions, On, Parts),
    { conjunction(Parts, Formula) }.

%!  quantify(+Quantifier, +Variables, +Body, -Formula) is det.

quantify(Quantifier, Variables, Body, Formula) :-
    (   Variables = [Variable|Rest]
    ->  Formula =.. [Quantifier, Variable, Inner],
        quantify(Quantifier, Rest, Body, Inner)
    ;   Formula = Body
    ).

conditions([], _, []) --> [].
conditions([Condition|Conditions], On, [Formula|Formulas]) -->
    condition(Condition, On, Formula),
    conditions(Conditions, On, Formulas).

condition(p(Symbol, Terms), On, p(Symbol, InContext)) -->
    terms(Terms, On, Arguments),
    { in_context(On, Arguments, InContext) }.
condition(eq(A, B), On, Formula) -->
    { On = on(_, Context, _, _), Context \== actual, compound(A), arg(1, A, entity) },
    !,                                  % things believed to be one need not be
    condition(p(same, [A, B]), On, Formula).
condition(eq(A, B), On, eq(Left, Right)) -->
    { stance(said, On, Said) },
    terms([A, B], Said, [Left, Right]).
condition(less(A, B), On, less(Left, Right)) --> sides(A, B, On, Left, Right).
condition(leq(A, B), On, leq(Left, Right)) --> sides(A, B, On, Left, Right).
condition(exists(Term), On, Formula) -->
    (   { arg(3, On, reference) }
    ->  { Formula = true }
    ;   condition(p(exists, [Term]), On, Formula)
    ).
condition(assumed(_), _, true) --> [].
condition(not(Box), On, not(Formula)) -->
    { opposite(On, Opposite) },
    box_formula(Box, Opposite, Formula).
condition(or(Boxes), On, or(Formulas)) -->
    foldl(disjunct(On), Boxes, Formulas).
condition(if(box(Variables, Conditions), Then), On, Formula) -->
    { stance(said, On, Said) },
    conditions_formula(Conditions, Said, Antecedent),
    box_formula(Then, On, Consequent),
    { quantify(all, Variables, imp(Antecedent, Consequent), Formula) }.
condition(commit(Box), On, Formula) -->
    (   { arg(1, On, asserted) }
    ->  box_formula(Box, On, Formula)
    ;   { Formula = true }
    ).
condition(at(Tense, Condition), on(Stance, Context, Around, Problem), Formula) -->
    (   { Around == spell }
    ->  { Time = spell }
    ;   { arg(1, Problem, Tense) }
    ->  { Time = reference }
    ;   { Time = Tense },
        [context]
    ),
    condition(Condition, on(Stance, Context, Time, Problem), Formula).
condition(embedding(Class, Monotonicity, box([E|Variables], Conditions), Content), On, Formula) -->
    [context],
    conditions_formula(Conditions, On, Description),
    { memberchk(p(aspect(state), [E]), Conditions) -> Time = spell ; Time = reference },
    content(Monotonicity, E, Time, Content, On, Held),
    { conjunction([Description, Held], Body),
      quantify(ex, [E|Variables], Body, Verb),
      On = on(Stance, Context, _, _),
      (   Stance == denied -> stance(said, On, Inner) ; Inner = On ) },
    (   { depth(Context, Depth), deepest_implication(Deepest), Depth > Deepest }
    ->  { Formula = Verb }
    ;   implied(Class, true, Content, Inner, Implied),
        { conjunction([Verb, Implied], Said) },
        denial(Class, Content, On, Said, Formula)
    ).

disjunct(On, Box, Formula) --> box_formula(Box, On, Formula).

implied(Class, VerbPolarity, Content, On, Formula) -->
    { once(complement_polarity(Class, VerbPolarity, Polarity)) },
    (   { Polarity == true }
    ->  box_formula(Content, On, Formula)
    ;   { Polarity == false }
    ->  condition(not(Content), On, Formula)
    ;   { Formula = true }
    ).

% To deny the verb is also to deny the opposite of what its falsity implies.
denial(Class, Content, On, Said, Formula) -->
    (   { arg(1, On, denied) }
    ->  { opposite(On, Asserted) },
        implied(Class, false, Content, Asserted, Implied),
        { Implied = not(Contrary) -> true ; Contrary = not(Implied) },
        {   Implied == true -> Formula = Said
        ;   once(complement_polarity(Class, true, indef)) -> Formula = or([Said, Contrary])
        ;   Formula = Contrary
        }
    ;   { Formula = Said }
    ).

% Upward: the content holds in a context that the event has. Downward: the event
% rules out every context where it holds. Both together allow only equivalents.
content(Monotonicity, E, Time, Content, On, Formula) -->
    { On = on(_, Outer, _, Problem),
      E = v(_, Id),
      depth(Outer, Depth0),
      Depth is Depth0 + 1,
      Context = v(context, Id-Depth),
      in_context(On, [E, Context], Arguments) },
    box_formula(Content, on(said, Context, Time, Problem), Inner),
    { conjunction([p(content, Arguments), Inner], Holds),
      Up = ex(Context, Holds),
      Down = all(Context, imp(Inner, p(rules_out, Arguments))),
      monotone(Monotonicity, Up, Down, Formula) }.

monotone(up, Up, _, Up).
monotone(down, _, Down, Down).
monotone(none, Up, Down, and([Up, Down])).

depth(Context, Depth) :-
    (   Context = v(_, _-Depth) -> true ; Depth = 0 ).

in_context(on(_, Context, Time, _), Arguments, InContext) :-
    (   Context == actual -> Contexts = [] ; Contexts = [Context] ),
    (   memberchk(Time, [reference, spell])
    ->  append(Contexts, Arguments, InContext)
    ;   InContext = [f(context, Time, Contexts)|Arguments]
    ).

stance(Stance, on(_, Context, Time, Problem), on(Stance, Context, Time, Problem)).

opposite(On, Opposite) :-
    arg(1, On, Stance),
    opposite_stance(Stance, Other),
    stance(Other, On, Opposite).

sides(A, B, On, Left, Right) -->
    { opposite(On, Opposite) },
    term(A, Opposite, Left),
    term(B, On, Right).

terms([], _, []) --> [].
terms([Term|Terms], On, [Argument|Arguments]) -->
    term(Term, On, Argument),
    terms(Terms, On, Arguments).

term(Number, _, Number) --> { number(Number) }, !.
term(v(Sort, Id), on(_, _, _, problem(_, Constants)), Term) -->
    {   integer(Id), getbit(Constants, Id) =:= 1
    ->  Term = f(Sort, referent(Id), [])
    ;   Term = v(Sort, Id)
    }.
term(f(Sort, Name, Terms), On, f(Sort, Name, InContext)) -->
    terms(Terms, On, Arguments),
    { Arguments == [] -> InContext = [] ; in_context(On, Arguments, InContext) }.
term(sum(Terms), On, sum(Arguments)) --> terms(Terms, On, Arguments).
term(times(Factor, Term), On, times(Factor, Argument)) --> term(Term, On, Argument).
term(count(Variable, Box), On0, Term) -->
    { arg(1, On0, asserted) -> stance(said, On0, On) ; On = On0 },
    box_formula(Box, On, Formula),
    [count(Variable, Formula, Term)].
