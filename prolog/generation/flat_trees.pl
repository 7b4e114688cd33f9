:- module(flat_trees, [flat_meaning/3]).

/** <module> From a flat formula to the meaning tree that it labels

Besides the neo-Davidsonian literals that meaning_flat/2 writes, this reads the shorthand of
Bédaride (2010): positional verbs such as attend(E,S,C), with `_` for an unnamed argument and a
label for a clause; the(X) and names without a scope; and polarity literals.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../meaning/flat_reader').
:- use_module('../meaning/flat_semantics').
:- use_module('../lexicon/lexicon').
:- use_module('../meaning/trees', [conjunction/2]).
:- use_module(metagrammar).
:- use_module(polarity_notation).
:- use_module(vocabulary).

%!  flat_meaning(+Flat, -Meaning, -Hints) is det.
%
%   Meaning is the closed tree of Flat. Hints has Event-Name for each literal, such as passive(E),
%   that steers the realiser and adds no truth condition.
%
%   @throws afazio_error(Message) for a free variable or a literal that has no reading.

flat_meaning(Flat0, Meaning, Hints) :-
    without_polarities(Flat0, Flat1),
    maplist(typed_literal(Flat1), Flat1, Flat2),
    sort_variables(Flat2),
    partition(is_hint, Flat2, Steering, Flat3),
    findall(Event-Name, ( member(_:Hint, Steering), Hint =.. [Name, Event] ), Hints),
    hoist(Flat3, Referents, Flat),
    findall(Label, ( member(Label:_, Flat), \+ sub_argument(scope(Label), Flat) ), Labels),
    list_to_set(Labels, Roots),
    Formula = formula(Flat, Flat3, Hints),
    maplist(label_meaning(Formula), Roots, Parts),
    conjunction(Parts, Body),
    foldl(referent(Formula), Referents, Body, Meaning),
    check_closed(Meaning, []).

sub_argument(Argument, Flat) :-
    member(_:Literal, Flat),
    arg(_, Literal, Argument).

is_hint(_:Literal) :-
    Literal =.. [Name, v(event, _)],
    grammar_fact(steers(Name, _)),
    !.

% Arguments become scope(Label), unnamed, v(Sort, Name) with Sort still open, or constants.
typed_literal(Flat, Label:Literal, Label:Typed) :-
    Literal =.. [Name|Arguments],
    (   constants(Name, Arguments, Constants, Rest)
    ->  true
    ;   Constants-Rest = []-Arguments
    ),
    maplist(typed_argument(Flat, Literal), Rest, Values),
    append(Constants, Values, All),
    Typed =.. [Name|All].

constants(name, [Name, X, R, S], [Name], [X, R, S]).
constants(the, [Number, X, R, S], [Number], [X, R, S]).
constants(embedding, [Class, Monotonicity|Rest], [Class, Monotonicity], Rest).
constants(at, [Tense, Label], [Tense], [Label]) :-
    tense(Tense).

tense(Tense) :-
    memberchk(Tense, [past, present, future]).

typed_argument(Flat, Literal, Argument, Value) :-
    (   Argument == '$VAR'('_')
    ->  Value = unnamed
    ;   Argument = '$VAR'(Name)
    ->  Value = v(_, Name)
    ;   \+ atom(Argument)
    ->  malformed('the arguments of ~w must be variables or labels', [Literal])
    ;   scope_argument(Flat, Literal, Argument)
    ->  Value = scope(Argument)
    ;   Value = v(_, Argument)
    ).

sort_variables(Flat) :-
    findall(Name, ( member(_:Literal, Flat), names_event(Literal, Name) ), Events),
    maplist(sort_arguments(Events), Flat).

sort_arguments(Events, _:Literal) :-
    Literal =.. [_|Arguments],
    maplist(sort_argument(Events), Arguments).

sort_argument(Events, Argument) :-
    (   Argument = v(Sort, Name)
    ->  ( memberchk(Name, Events) -> Sort = event ; Sort = entity )
    ;   true
    ).

names_event(embedding(_, _, v(_, Name), _, _), Name).
names_event(Literal, Name) :-
    Literal =.. [Predicate, v(_, Name), _|_],
    \+ quantifier(Literal, _, _, _, _),
    \+ listed(prepositions, Predicate).

quantifier(Literal, Quantifier, Variable, Restriction, Scope) :-
    Literal =.. [Name|Arguments],
    append(Constants, [Variable, scope(Restriction), scope(Scope)], Arguments),
    Variable = v(_, _),
    Written =.. [Name|Constants],
    (   Written == the
    ->  Quantifier = the(singular)
    ;   Written == some
    ->  Quantifier = a
    ;   Name \== embedding
    ->  Quantifier = Written
    ),
    !.

% Take out the variables that no quantifier binds, with the literals that describe them.
hoist(Flat0, Referents, Flat) :-
    findall(X, ( sub_argument(X, Flat0), X = v(_, _), \+ bound(X, Flat0) ), Free0),
    list_to_set(Free0, Free),
    foldl(hoist_variable, Free, Referents, Flat0, Flat).

bound(X, Flat) :-
    member(_:Literal, Flat),
    ( quantifier(Literal, _, X, _, _) ; Literal = embedding(_, _, X, _, _) ),
    !.

hoist_variable(X, referent(X, Quantifier, Description), Flat0, Flat) :-
    (   selectchk(Label:the(X), Flat0, Flat1)
    ->  Quantifier = the(singular),
        partition(describes(X, Label), Flat1, Beside, Flat2),
        (   Beside == [],
            select(Elsewhere, Flat2, Flat),
            describes(X, _, Elsewhere)
        ->  Description = [Elsewhere]
        ;   Description-Flat = Beside-Flat2
        )
    ;   X = v(entity, _),
        select(Label:Literal, Flat0, Flat),
        Literal =.. [Word, X],
        unbound_word(Word, X, Flat0, Quantifier)
    ->  ( Quantifier == a -> Description = [Label:property(Word, X)] ; Description = [] )
    ;   X = v(_, Name),
        malformed('nothing binds the variable ~w: give it a quantifier, the(~w) or a name',
                  [Name, Name])
    ).

describes(X, Label, Label:Literal) :-
    Literal =.. [_, X].

unbound_word(Word, X, Flat, Quantifier) :-
    (   member(_:Literal, Flat),
        Literal =.. [Verb, v(event, _), _, X],
        ( verb_frame(Verb, linking, _) ; adjective_type(Word, _, _) ),
        \+ listed(given_names, Word)
    ->  Quantifier = a
    ;   \+ noun_type(Word, _),
        \+ adjective_type(Word, _, _),
        Quantifier = name(Word)
    ).

referent(Formula, referent(X, Quantifier, Description), Scope,
         quant(Quantifier, X, Restriction, Scope)) :-
    literals_meaning(Formula, Description, Restriction).

label_meaning(Formula, Label, Meaning) :-
    Formula = formula(Flat, _, _),
    findall(Label:Literal, member(Label:Literal, Flat), Literals),
    literals_meaning(Formula, Literals, Meaning).

literals_meaning(Formula, Literals, Meaning) :-
    maplist(literal_meaning(Formula), Literals, Parts),
    conjunction(Parts, Meaning).

literal_meaning(Formula, Label:Literal, Meaning) :-
    (   literal_meaning(Literal, Label, Formula, Meaning)
    ->  true
    ;   functor(Literal, Name, Arity),
        malformed('the literal ~w, with its ~d arguments under ~w, has no reading',
                  [Name, Arity, Label])
    ).

literal_meaning(Literal, _, Formula, Meaning) :-
    quantifier(Literal, Quantifier, X, RestrictionLabel, ScopeLabel),
    !,
    label_meaning(Formula, RestrictionLabel, Restriction),
    label_meaning(Formula, ScopeLabel, Scope),
    (   X = v(event, _)
    ->  Quantifier == a,
        event_meaning(X, Restriction, Scope, Meaning)
    ;   Meaning = quant(Quantifier, X, Restriction, Scope)
    ).
literal_meaning(embedding(Class, Monotonicity, E, scope(Outer), scope(Inner)), _, Formula,
                embedding(Class, Monotonicity, E, Description, Complement)) :-
    !,
    label_meaning(Formula, Outer, Description),
    label_meaning(Formula, Inner, Complement).
literal_meaning(not(scope(Label)), _, Formula, not(Meaning)) :-
    !,
    label_meaning(Formula, Label, Meaning).
literal_meaning(at(Tense, scope(Label)), _, Formula, at(Tense, Meaning)) :-
    !,
    label_meaning(Formula, Label, Meaning).
literal_meaning(relative(scope(Head), scope(Clause)), _, Formula, and([First, Second])) :-
    !,
    label_meaning(Formula, Head, First),
    label_meaning(Formula, Clause, Second).
literal_meaning(property(Word, X), _, _, p(adj(Word), [X])) :-
    atom(Word),
    !.
literal_meaning(Literal, Label, Formula, p(Symbol, [v(Sort, Name)])) :-
    Literal =.. [Word, v(Sort, Name)],
    !,
    Formula = formula(_, Flat, _),
    word_symbol(Sort, Word, v(Sort, Name), Label, Flat, Symbol).
literal_meaning(Literal, _, _, p(Symbol, [X, Y])) :-
    Literal =.. [Word, X, Y],
    X = v(_, _),
    Y = v(_, _),
    (   is_role(Word)
    ->  Symbol = role(Word)
    ;   listed(prepositions, Word)
    ->  Symbol = prep(Word)
    ),
    !.
literal_meaning(Literal, _, Formula, and([p(verb(Verb), [E])|Parts])) :-
    Literal =.. [Verb, E|Arguments],
    E = v(event, _),
    (   append(Nominal, [scope(Label)], Arguments)
    ->  label_meaning(Formula, Label, Complement),
        Parts = [complement(E, Complement)|Roles],
        nth1(Count, [[arg0], [arg0, arg1]], Names),
        length(Nominal, Count),
        Fillers = Nominal
    ;   Parts = Roles,
        positions(Formula, Verb, E, Arguments, Names, Fillers)
    ),
    maplist(role_meaning(E), Names, Fillers, Roles).

is_role(Word) :-
    memberchk(Word, [arg0, arg1, arg2, arg3, arg4]).

role_meaning(E, Role, v(Sort, Name), p(role(Role), [E, v(Sort, Name)])).
role_meaning(v(event, Name), Role, unnamed,
             quant(a, X, true, p(role(Role), [v(event, Name), X]))) :-
    X = v(entity, unnamed(Name, Role)).

positions(_, Verb, _, [X], [Role], [X]) :-
    (   verb_frame(Verb, Frame, _),
        grammar_fact(frame(Frame, [Role]))
    ->  true
    ;   Role = arg0
    ).
positions(formula(_, _, Hints), Verb, E, [X, Y], Roles, Fillers) :-
    (   X == unnamed,
        verb_frame(Verb, ergative, _),
        \+ memberchk(E-passive, Hints)
    ->  Roles-Fillers = [arg1]-[Y]
    ;   Roles-Fillers = [arg0, arg1]-[X, Y]
    ).
% The thesis writes the recipient now before the theme, now after it; their types tell which.
positions(formula(_, Flat, _), _, _, [X, Y, Z], Roles, [X, Y, Z]) :-
    (   personal(Y, Flat),
        \+ personal(Z, Flat)
    ->  Roles = [arg0, arg2, arg1]
    ;   Roles = [arg0, arg1, arg2]
    ).

personal(X, Flat) :-
    member(_:Literal, Flat),
    (   Literal = name(_, X, _, _)
    ;   Literal =.. [Word, X],
        (   noun_type(Word, person)
        ;   \+ bound(X, Flat),
            \+ memberchk(_:the(X), Flat)
        )
    ),
    !.

word_symbol(event, Word, E, _, Flat, Symbol) :-
    (   tense(Word)
    ->  Symbol = tense(Word)
    ;   event_verb(E, Flat, Verb),
        Verb \== Word
    ->  Symbol = adv(Word)
    ;   Symbol = verb(Word)
    ).
word_symbol(entity, Word, X, Label, Flat, Symbol) :-
    (   noun_type(Word, _)
    ->  Symbol = noun(Word)
    ;   adjective_type(Word, _, _)
    ->  Symbol = adj(Word)
    ;   head_word(X, Flat, Label, Word)
    ->  Symbol = noun(Word)
    ;   entry(usual_class(Word, noun))
    ->  Symbol = noun(Word)
    ;   Symbol = adj(Word)
    ).

event_verb(E, Flat, Verb) :-
    member(Shape, [[E, _|_], [E]]),
    member(_:Literal, Flat),
    Literal =.. [Verb|Shape],
    \+ quantifier(Literal, _, _, _, _),
    \+ is_role(Verb),
    \+ tense(Verb),
    \+ listed(prepositions, Verb),
    !.

% The last word of a restriction is its noun.
head_word(X, Flat, Label, Word) :-
    (   memberchk(Label:the(X), Flat)
    ;   member(_:Literal, Flat),
        quantifier(Literal, _, X, Restriction, _),
        ( Restriction == Label ; memberchk(Restriction:relative(scope(Label), _), Flat) )
    ),
    findall(Other,
            ( member(Label:Unary, Flat), Unary =.. [Other, X], Other \== the,
              \+ adjective_type(Other, _, _)
            ),
            Words),
    last(Words, Word),
    !.

event_meaning(E, Restriction, Scope, Meaning) :-
    (   Restriction = and(Parts),
        selectchk(complement(E, Complement), Parts, Description)
    ->  memberchk(p(verb(Verb), [E]), Description),
        embedding_class(Verb, E, Description, Complement, Class),
        embedding_monotonicity(Verb, Monotonicity),
        Embedding = embedding(Class, Monotonicity, E, and(Description), Complement),
        conjunction([Embedding, Scope], Meaning)
    ;   Meaning = quant(a, E, Restriction, Scope)
    ).

% A complement that shares an argument with its verb is controlled, and so is not a finite clause.
embedding_class(Verb, E, Description, Complement, Class) :-
    (   member(p(role(_), [E, X]), Description),
        sub_term(X, Complement)
    ->  Kinds = [to, from, ing, that]
    ;   Kinds = [that, to, from, ing]
    ),
    (   member(Kind, Kinds),
        entry(implicative(Verb, Kind, Class))
    ->  true
    ;   Class = both_indef
    ).

check_closed(quant(_, X, Restriction, Scope), Bound) :-
    !,
    check_binder(X, [Restriction, Scope], Bound).
check_closed(embedding(_, _, E, Description, Complement), Bound) :-
    !,
    check_binder(E, [Description, Complement], Bound).
check_closed(v(Sort, Name), Bound) :-
    !,
    (   memberchk(v(Sort, Name), Bound)
    ->  true
    ;   malformed('the variable ~w is used outside the scope of its quantifier', [Name])
    ).
check_closed(complement(v(_, Name), _), _) :-
    !,
    malformed('the verb of ~w takes a clause, so it belongs in the restriction of ~w',
              [Name, Name]).
check_closed(Node, Bound) :-
    forall(( compound(Node), arg(_, Node, Part) ), check_closed(Part, Bound)).

check_binder(v(Sort, Name), Parts, Bound) :-
    (   sub_term(Inner, Parts),
        ( Inner = quant(_, v(Sort, Name), _, _) ; Inner = embedding(_, _, v(Sort, Name), _, _) )
    ->  malformed('the variable ~w is bound twice', [Name])
    ;   check_closed(Parts, [v(Sort, Name)|Bound])
    ).
