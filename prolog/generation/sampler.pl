:- module(generation_sampler,
          [ sample_draft/2,             % +Recipe, -Draft
            weighted_member/2           % -Item, +Weights
          ]).

/** <module> Sample what a sentence says

A draft is draft(Content, Root), as in module content. A recipe is the dict that docs/suites.md
describes, with weights as lists of [Item, Weight], and the `setting` that its words come from.
Sampling may fail; callers try again.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(metagrammar).
:- use_module(typing).
:- use_module(vocabulary).
:- use_module(word_choices).

%!  sample_draft(+Recipe, -Draft) is semidet.

sample_draft(Recipe, draft(Content, Root)) :-
    weighted_member(Tense, Recipe.tenses),
    weighted_member(Shape, Recipe.clauses),
    Root = v(event, _),
    once(phrase(main_clause(Shape, at(Recipe, Tense, Recipe.depth, free), Root), Content)),
    term_variables(Content, Variables),
    foldl(number_variable, Variables, 1, _),
    unrelated_words(Content),
    episodic(Content),
    \+ plugged_presupposition(Content).

number_variable(Number, Number, Next) :-
    Next is Number + 1.

% A context is at(Recipe, Tense, Depth, Reference). Depth is how many clauses may still nest.
% Reference is `specific` where a quantifier would have a second reading that crosses a clause.
main_clause(simple, At, E) -->
    { choose_verb(At, any, Verb, Frame, Types) },
    plain_clause(At, E, Verb, Frame, Types, none).
main_clause(adjectival, At, E) -->
    { At = at(Recipe, _, _, _),
      choose(Recipe, predicative, Adjective-Type)
    },
    copular_clause(At, E, adj(Adjective), Type).
main_clause(nominal, At, E) -->
    { At = at(Recipe, _, _, _), choose(Recipe, nouns([person]), Noun-_) },
    { related(hypernym, noun, Noun, person) },
    copular_clause(At, E, noun(Noun), name).
main_clause(event_argument, at(Recipe, _, Depth, _), E) -->
    { Depth > 0, choose(Recipe, event_verbs, frame(Verb, Frame, Types)) },
    positive_clause(at(Recipe, past, 0, specific), E, Verb, Frame, Types, none).
main_clause(temporal, at(Recipe, _, Depth, _), E) -->
    { Depth > 0,
      At = at(Recipe, past, 0, specific),
      choose(Recipe, temporal, Preposition),
      choose_verb(At, person, Verb, Frame, Types),
      F = v(event, _)
    },
    (   { maybe(0.3) }
    ->  noun_phrase(At, [person], X),
        positive_clause(At, E, Verb, Frame, Types, 1-X),
        deliberate_clause(At, F, X)
    ;   positive_clause(At, E, Verb, Frame, Types, none),
        event_phrase(At, F)
    ),
    [modifier(E, prep(Preposition, F))].
main_clause(Shape, at(Recipe, _, Depth, _), E) -->
    { embedding_shape(Shape, Layers), length(Layers, Count), Count =< Depth },
    { At = at(Recipe, past, 0, specific) },
    noun_phrase(At, [person], X),
    embedding(Layers, At, E, X, negatable).

embedding_shape(control, [control]).
embedding_shape(that, [that]).
embedding_shape(that_control, [that, control]).
embedding_shape(control_control, [control, object_control]).
embedding_shape(that_that, [factive, that]).
embedding_shape(that_control_control, [that, control, object_control]).

copular_clause(at(Recipe, _, Depth, Reference), E, Symbol, Type) -->
    [state(E, Symbol), role(E, arg0, X), tense(E, present)],
    (   { Type == name }
    ->  name(Recipe, X)
    ;   { Plain = Recipe.put(chances/adjective, 0) },
        noun_phrase(at(Plain, past, Depth, Reference), [Type], X)
    ),
    negation(Recipe, E).

embedding([Layer|Layers], At, E, Subject, Polarity) -->
    { At = at(Recipe, Tense, _, _),
      ( maybe(0.75) -> choose(Recipe, classes(Layer), Wanted) ; Wanted = any ),
      choose(Recipe, embedders(Layer, Wanted), embedder(Verb, Kind, Control, Class)),
      F = v(event, _)
    },
    [verb(E, Verb), role(E, arg0, Subject), tense(E, Tense), complement(E, F, Class)],
    % Speakers disagree on what follows from not pretending.
    (   { Polarity == negatable, Class \== both_neg, chance(Recipe, negation) }
    ->  [not(E)],
        { Negated = true }
    ;   { Negated = false }
    ),
    (   { Control == object }
    ->  noun_phrase(At, [person], X),
        [role(E, arg1, X)]
    ;   { Kind == that }
    ->  noun_phrase(At, [person], X)
    ;   { X = Subject }
    ),
    { (   Kind == that
      ;   Kind == to, Layers == [], Negated == false, listed(refraining_verbs, Verb)
      )
    ->  Inner = negatable
    ;   Inner = positive
    },
    (   { Layers == [] }
    ->  deliberate_clause(At, F, X),
        ( { Inner == negatable } -> negation(Recipe, F) ; [] )
    ;   embedding(Layers, At, F, X, Inner)
    ).

deliberate_clause(At, E, X) -->
    { choose_verb(At, deliberate, Verb, Frame, Types) },
    positive_clause(At, E, Verb, Frame, Types, 1-X).

event_phrase(At, E) -->
    { At = at(Recipe, _, _, _), E = v(event, _) },
    (   { maybe(0.75) }
    ->  { choose(Recipe, nominalised, frame(Verb, Frame, Types)) }
    ;   { choose_verb(At, deliberate, Verb, Frame, Types) }
    ),
    positive_clause(At, E, Verb, Frame, Types, none).

plain_clause(At, E, Verb, Frame, Types, Given) -->
    positive_clause(At, E, Verb, Frame, Types, Given),
    { At = at(Recipe, _, _, _) },
    adverbial(At, E, Verb, Frame),
    negation(Recipe, E).

% Given is Position-X if that argument is a phrase of another clause.
positive_clause(At, E, Verb, Frame, Types, Given) -->
    { At = at(_, Tense, _, _), frame_roles(Frame, Types, Roles) },
    [verb(E, Verb), tense(E, Tense)],
    arguments(Roles, Types, 1, At, E, Given).

frame_roles(Frame, Types, Roles) :-
    same_length(Types, Roles),
    once(grammar_fact(frame(Frame, Roles))).

arguments([], [], _, _, _, _) --> [].
arguments([Role|Roles], [Allowed|Types], Position, At, E, Given) -->
    [role(E, Role, X)],
    (   { Given = Position-X }
    ->  []
    ;   noun_phrase(At, Allowed, X)
    ),
    { Next is Position + 1 },
    arguments(Roles, Types, Next, At, E, Given).

adverbial(at(Recipe, _, _, _), E, Verb, Frame) -->
    (   { chance(Recipe, adverb), choose(Recipe, adverbs(Verb), Adverb) }
    ->  [modifier(E, adv(Adverb))]
    ;   { Frame == intransitive, chance(Recipe, place), choose(Recipe, places, Preposition-Noun) }
    ->  { X = v(entity, _) },
        [modifier(E, prep(Preposition, X)), det(X, the(singular)), noun(X, Noun)]
    ;   []
    ).

negation(Recipe, E) -->
    ( { chance(Recipe, negation) } -> [not(E)] ; [] ).

noun_phrase(At, [event], X) -->
    !,
    event_phrase(At, X).
noun_phrase(At, Allowed, X) -->
    { At = at(Recipe, _, _, Reference),
      X = v(entity, _),
      include(fitting_determiner(Reference, Allowed), Recipe.determiners, Determiners),
      ( weighted_member(Determiner, Determiners) -> true ; Determiner = the )
    },
    (   { Determiner == name }
    ->  name(Recipe, X)
    ;   { quantifier(Determiner, Quantifier), choose(Recipe, nouns(Allowed), Noun-Type) },
        [det(X, Quantifier), noun(X, Noun)],
        (   { chance(Recipe, adjective), choose(Recipe, adjectives(Type), Adjective) }
        ->  [modifier(X, adj(Adjective))]
        ;   []
        ),
        relative(At, X, Type)
    ).

fitting_determiner(Reference, Allowed, [Determiner, _]) :-
    (   Determiner == name
    ->  memberchk(person, Allowed)
    ;   Reference == specific
    ->  memberchk(Determiner, [the, the_plural])
    ;   Reference == relative
    ->  Determiner \== notevery
    ;   true
    ).

quantifier(Determiner, Quantifier) :-
    (   Determiner == the
    ->  Quantifier = the(singular)
    ;   Determiner == the_plural
    ->  Quantifier = the(plural)
    ;   Quantifier = Determiner
    ).

name(Recipe, X) -->
    { X = v(entity, _), choose(Recipe, names, Name) },
    [name(X, Name)].

relative(at(Recipe, Tense, Depth, _), X, Type) -->
    (   { Depth > 0,
          chance(Recipe, relative),
          choose(Recipe, gaps(Type, Recipe.families), gap(Verb, Frame, Types, Position))
        }
    ->  { Inner is Depth - 1 },
        plain_clause(at(Recipe, Tense, Inner, relative), v(event, _), Verb, Frame, Types,
                     Position-X)
    ;   []
    ).

choose_verb(at(Recipe, _, _, _), Use, Verb, Frame, Types) :-
    weighted_member(Family, Recipe.families),
    % Or else the few verbs that suit every setting would crowd out the rest.
    (   Recipe.only == [], maybe(0.7)
    ->  Wanted = local(verbs(Family, Use))
    ;   Wanted = verbs(Family, Use)
    ),
    choose(Recipe, Wanted, frame(Verb, Frame, Types)).

chance(Recipe, Phenomenon) :-
    get_dict(Phenomenon, Recipe.chances, Probability),
    maybe(Probability).

%!  weighted_member(-Item, +Weights) is semidet.
%
%   Weights is a list of [Item, Weight]. Fails if it is empty.

weighted_member(Item, Weights) :-
    foldl(add_weight, Weights, 0, Total),
    Point is random_float * Total,
    at_point(Weights, Point, Item).

add_weight([_, Weight], Sum0, Sum) :-
    Sum is Sum0 + Weight.

at_point([[First, Weight]|Weights], Point, Item) :-
    (   Point =< Weight
    ->  Item = First
    ;   Rest is Point - Weight,
        at_point(Weights, Rest, Item)
    ).

% A word that is repeated, or related to another, would suggest that two phrases corefer.
unrelated_words(Content) :-
    findall(Word, content_word(Content, _, Word), Words),
    is_set(Words),
    \+ ( content_word(Content, Part, Word),
         related(_, Part, Word, Other),
         memberchk(Other, Words)
       ).

% Speakers disagree on what survives in "said that Ann regretted leaving", and on what is
% false in "pretended that Ann forgot to leave".
plugged_presupposition(Content) :-
    member(complement(_, E, Outer), Content),
    Outer \== both_pos,
    memberchk(complement(E, _, Inner), Content),
    ( memberchk(Inner, [both_pos, both_neg]) ; Outer == both_neg ).
