:- module(generation_word_choices, [choose/3]).

/** <module> Random words that fit a recipe's vocabulary and setting
*/

:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../lexicon/lexicon').
:- use_module(metagrammar).
:- use_module(typing).
:- use_module(vocabulary).

:- dynamic known_choices/3.             % Hash, Key, Choices

%!  choose(+Recipe, +What, -Choice) is semidet.
%
%   Choice is a random one of What, such as `names` or nouns(Types).

% Each list of choices is made once for a vocabulary and a setting, and indexed by position.
choose(Recipe, What, Choice) :-
    current_lexicons(Lexicons),
    Key = key(Recipe.digest, Recipe.setting, Lexicons, What),
    term_hash(Key, Hash),
    (   known_choices(Hash, Key, Count)
    ->  true
    ;   findall(Option, choice(What, Recipe, Option), Found),
        sort(Found, Options),
        forall(nth1(Position, Options, Option),
               ( term_hash(Key-Position, Place),
                 assertz(known_choices(Place, Key-Position, Option))
               )),
        length(Options, Count),
        assertz(known_choices(Hash, Key, Count))
    ),
    Count > 0,
    random_between(1, Count, Chosen),
    term_hash(Key-Chosen, Where),
    once(known_choices(Where, Key-Chosen, Choice)).

choice(names, Recipe, Name) :-
    listed(given_names, Name),
    usable(Recipe, Name).
choice(nouns(Types), Recipe, Noun-Type) :-
    member(Type, Types),
    noun_type(Noun, Type),
    usable(Recipe, Noun).
choice(referents(Types), Recipe, Referent) :-
    (   choice(nouns(Types), Recipe, Referent)
    ;   memberchk(person, Types),
        choice(names, Recipe, Referent)
    ).
choice(adjectives(Type), Recipe, Adjective) :-
    adjective_type(Adjective, intersective, Type),
    usable(Recipe, Adjective).
choice(predicative, Recipe, Adjective-Type) :-
    adjective_type(Adjective, _, Type),
    usable(Recipe, Adjective).
choice(adverbs(Verb), Recipe, Adverb) :-
    adverb_of(Verb, Adverb),
    usable(Recipe, Adverb).
choice(places, Recipe, Preposition-Noun) :-
    entry(place_nouns(Preposition, Nouns)),
    member(Noun, Nouns),
    usable(Recipe, Noun).
choice(temporal, _, Preposition) :-
    listed(temporal_prepositions, Preposition).
choice(verbs(Family, Use), Recipe, frame(Verb, Frame, Types)) :-
    nominal_frame(Recipe, Verb, Frame, Types),
    grammar_fact(sampled_as(Frame, Family)),
    Types = [Subjects|_],
    ( Use == any -> true ; memberchk(person, Subjects) ),
    \+ ( Use == deliberate, listed(stative_verbs, Verb) ).
choice(local(What), Recipe, Frame) :-
    choice(What, Recipe, Frame),
    Frame = frame(Verb, _, _),
    \+ at_home(Verb, anywhere).
choice(gaps(Type, Families), Recipe, gap(Verb, Frame, Types, Position)) :-
    member([Family, _], Families),
    choice(verbs(Family, any), Recipe, frame(Verb, Frame, Types)),
    nth1(Position, Types, Allowed),
    memberchk(Type, Allowed).
choice(nominalised, Recipe, frame(Verb, Frame, Types)) :-
    event_noun(Verb, Noun),
    usable(Recipe, Noun),
    nominal_frame(Recipe, Verb, Frame, Types).
choice(event_verbs, Recipe, frame(Verb, Frame, Types)) :-
    verb_frame(Verb, Frame, Types),
    memberchk([event], Types),
    usable(Recipe, Verb).
choice(classes(Layer), Recipe, Class) :-
    choice(embedders(Layer, any), Recipe, embedder(_, _, _, Class)).
choice(embedders(Layer, Wanted), Recipe, embedder(Verb, Kind, Control, Class)) :-
    embedder(Verb, Kind, Control, Class),
    memberchk(Wanted, [any, Class]),
    usable(Recipe, Verb),
    in_layer(Layer, Kind, Control, Class).

in_layer(that, that, _, _).
in_layer(factive, that, _, both_pos).
in_layer(control, Kind, _, _) :-
    Kind \== that.
in_layer(object_control, to, object, pos_equal).

nominal_frame(Recipe, Verb, Frame, Types) :-
    verb_frame(Verb, Frame, Types),
    \+ memberchk([event], Types),
    \+ memberchk([property], Types),
    usable(Recipe, Verb),
    forall(member(Allowed, Types), once(choice(referents(Allowed), Recipe, _))).
