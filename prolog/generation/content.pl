:- module(generation_content,
          [ meaning_content/2,          % +Meaning, -Content
            content_plan/3,             % +Content, ?Root, -Plan
            subordinate/3,              % +Content, ?Event, ?Governor
            content_event/2             % +Content, ?Event
          ]).

/** <module> What a meaning says, apart from its scopes

The content of a meaning is a list of ground literals:

    det(X, Quantifier)    name(X, Name)    noun(X, Noun)    implicit(X)    property(X, Adjective)
    verb(E, Verb)    state(E, Symbol)    role(E, Role, X)    tense(E, Tense)    not(E)
    modifier(XOrE, Symbol)    modifier(XOrE, prep(Preposition, Y))    complement(E, F, Class)

Choosing an event as the main clause makes every other a relative, a complement or an argument.
The result is a plan, whose literals the realiser must cover.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../runtime/messages', [user_error/2]).

%!  meaning_content(+Meaning, -Content) is det.
%
%   A verb with no tense has that of the verb that governs it, or else the present.
%
%   @throws afazio_error(Message) if Meaning has a node that the grammar cannot express.

meaning_content(Meaning, Content) :-
    phrase(content(Meaning, none), Literals),
    findall(tense(E, Tense),
            ( content_event(Literals, E),
              \+ memberchk(tense(E, _), Literals),
              tense_of(Literals, E, [E], Tense)
            ),
            Tenses),
    append(Literals, Tenses, Content).

tense_of(Content, E, Seen, Tense) :-
    (   memberchk(tense(E, Known), Content)
    ->  Tense = Known
    ;   subordinate(Content, E, Governor),
        \+ memberchk(Governor, Seen)
    ->  tense_of(Content, Governor, [Governor|Seen], Tense)
    ;   Tense = present
    ).

% The second argument is the variable in whose restriction the node stands.
content(true, _) --> !.
content(and(Parts), X) --> !, foldl(content_in(X), Parts).
content(quant(a, v(event, _), Restriction, Scope), X) -->
    !,
    content(Restriction, X),
    content(Scope, X).
content(quant(Quantifier, X, Restriction, Scope), Outer) -->
    { memberchk(Quantifier, [a, every, no, notevery, the(singular), the(plural), name(_)]) },
    !,
    (   { Quantifier = name(Name) }
    ->  [name(X, Name)],
        content(Restriction, none)
    ;   { Quantifier-Restriction == a-true }
    ->  [implicit(X)]
    ;   { Quantifier-Restriction = a-p(adj(Adjective), [X]) }
    ->  [property(X, Adjective)]
    ;   { phrase(content(Restriction, X), Described), with_head(X, Described, Headed) },
        [det(X, Quantifier)],
        literals(Headed)
    ),
    content(Scope, Outer).
content(embedding(Class, _, E, Description, Complement), _) -->
    { main_event(Complement, Inner) },
    !,
    [complement(E, Inner, Class)],
    content(Description, none),
    content(Complement, none).
content(not(Meaning), _) -->
    { main_event(Meaning, E) },
    !,
    [not(E)],
    content(Meaning, none).
content(at(Tense, Meaning), _) -->
    { main_event(Meaning, E) },
    !,
    [tense(E, Tense)],
    content(Meaning, none).
content(p(verb(Verb), [E]), _) --> !, [verb(E, Verb)].
content(p(tense(Tense), [E]), _) --> !, [tense(E, Tense)].
content(p(adv(Adverb), [E]), _) --> !, [modifier(E, adv(Adverb))].
content(p(role(Role), [E, X]), _) --> !, [role(E, Role, X)].
content(p(prep(Preposition), [X, Y]), _) --> !, [modifier(X, prep(Preposition, Y))].
content(p(Symbol, [X]), X) --> !, [modifier(X, Symbol)].
content(p(Symbol, [X]), _) -->
    !,
    { main_event(p(Symbol, [X]), E) },
    [state(E, Symbol), role(E, arg0, X)].
content(Node, _) -->
    { ( Node = quant(Shown, _, _, _) -> true ; functor(Node, Shown, _) ),
      user_error('the grammar has no way to express ~q here', [Shown])
    }.

content_in(X, Part) --> content(Part, X).

literals(Literals, List, Tail) :-
    append(Literals, Tail, List).

with_head(X, Described, [noun(X, Noun)|Rest]) :-
    reverse(Described, Backwards),
    (   selectchk(modifier(X, noun(Noun)), Backwards, Others)
    ->  reverse(Others, Rest)
    ;   X = v(_, Name),
        user_error('no noun describes the variable ~w', [Name])
    ).

main_event(quant(_, X, _, Scope), E) :-
    (   main_event(Scope, Inner)
    ->  E = Inner
    ;   X = v(event, _),
        E = X
    ).
main_event(embedding(_, _, E, _, _), E).
main_event(not(Meaning), E) :-
    main_event(Meaning, E).
main_event(at(_, Meaning), E) :-
    main_event(Meaning, E).
main_event(and(Parts), E) :-
    reverse(Parts, Backwards),
    once(( member(Part, Backwards), main_event(Part, E) )).
main_event(p(Symbol, [v(entity, Name)]), v(event, state(Symbol, Name))).

%!  content_event(+Content, ?Event) is nondet.

content_event(Content, E) :-
    member(Literal, Content),
    ( Literal = verb(E, _) ; Literal = state(E, _) ).

%!  subordinate(+Content, ?Event, ?Governor) is nondet.
%
%   Event is the complement, an argument or an adjunct of Governor.

subordinate(Content, v(event, Id), Governor) :-
    member(Literal, Content),
    (   Literal = complement(Governor, v(event, Id), _)
    ;   dependent(Literal, Governor, v(event, Id))
    ).

dependent(role(E, _, X), E, X).
dependent(modifier(E, prep(_, X)), E, X).

%!  content_plan(+Content, ?Root, -Plan) is nondet.
%
%   Plan is plan(Root, Content, Literals, Owners), with Root as the main clause. Owners has
%   Head-X when the phrase of the entity X stands in that of Head. Fails if some part of Content is
%   not connected to Root.

content_plan(Content, Root, plan(Root, Content, Literals, Owners)) :-
    content_event(Content, Root),
    \+ subordinate(Content, Root, _),
    phrase(place_event(Content, Root-main, [], Seen), Placed),
    forall(member(Literal, Content), ( arg(1, Literal, Head), memberchk(Head, Seen) )),
    partition(is_owner, Placed, Owners, Positions),
    convlist(planned(Content), Content, Rest),
    append(Positions, Rest, Literals).

is_owner(_-_).

:- meta_predicate each(5, +, +, -, ?, ?).

each(Place, Items, Seen0, Seen) -->
    (   { Items = [Item|Rest] }
    ->  call(Place, Item, Seen0, Seen1),
        each(Place, Rest, Seen1, Seen)
    ;   { Seen = Seen0 }
    ).

place_event(Content, E-Position, Seen0, Seen) -->
    { \+ memberchk(E, Seen0) },
    [clause(E, Position)],
    { findall(Symbol, member(modifier(E, Symbol), Content), Modifiers) },
    layers(Modifiers, E, 0, _),
    claim(Content, E, Entities, [E|Seen0], Seen1),
    { findall(F-embedded, subordinate(Content, F, E), Embedded) },
    each(place_event(Content), Embedded, Seen1, Seen2),
    each(place_entity(Content), Entities, Seen2, Seen).

claim(Content, Head, Entities, Seen0, Seen) -->
    { findall(X,
              ( member(Literal, Content),
                dependent(Literal, Head, X),
                X = v(entity, _),
                \+ memberchk(X, Seen0)
              ),
              Found),
      list_to_set(Found, Entities),
      append(Entities, Seen0, Seen)
    },
    foldl(owner(Head), Entities).

owner(Head, X) --> [Head-X].

place_entity(Content, X, Seen0, Seen) -->
    { findall(Symbol, member(modifier(X, Symbol), Content), Modifiers),
      partition(subsumes_term(prep(_, _)), Modifiers, After, Before),
      reverse(Before, Outwards),
      append(Outwards, After, Ordered),
      findall(E,
              ( member(role(E, _, X), Content),
                \+ memberchk(E, Seen0),
                \+ subordinate(Content, E, _)
              ),
              Relatives),
      ( memberchk(name(X, _), Content) -> Kind = apposition ; Kind = relative )
    },
    layers(Ordered, X, 0, Depth),
    { foldl(relative_position(Kind, X), Relatives, Clauses, Depth, _) },
    claim(Content, X, Entities, Seen0, Seen1),
    each(place_entity(Content), Entities, Seen1, Seen2),
    each(place_event(Content), Clauses, Seen2, Seen).

relative_position(Kind, X, E, E-Position, Inner, Outer) :-
    Outer is Inner + 1,
    Position =.. [Kind, X, Inner, Outer].

layers([], _, Depth, Depth) --> [].
layers([Symbol|Symbols], Head, Inner, Depth) -->
    { Outer is Inner + 1 },
    [modifier(Head, Inner, Outer, Symbol)],
    layers(Symbols, Head, Outer, Depth).

planned(Content, Literal, Planned) :-
    (   Literal = verb(E, Verb)
    ->  findall(Role, member(role(E, Role, _), Content), Found),
        msort(Found, Roles),
        (   memberchk(complement(E, _, Class), Content)
        ->  Planned = embedder(E, Verb, Roles, Class)
        ;   Planned = verb(E, Verb, Roles)
        )
    ;   Literal = complement(E, F, _)
    ->  Planned = complement(E, F)
    ;   Literal \= modifier(_, _),
        Planned = Literal
    ).
