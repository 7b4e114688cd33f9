:- module(places, [place_axiom/3]).

/** <module> Axioms on where things are, and on what names name
*/

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(names).
:- use_module(reach).
:- use_module(schemas).
:- use_module(senses).
:- use_module(vocabulary).

%!  place_axiom(+Vocabulary, +Words, -Axiom) is nondet.
%
%   Axiom is a law of a spatial preposition among Words, or says what kind of thing a name names,
%   what it is part of, or what comes from it.

place_axiom(Vocabulary, Words, axiom(Fact, inclusion, Formula)) :-
    member(prep(Preposition), Words),
    word_signatures(Vocabulary, prep(Preposition), Signatures),
    member(Signature, Signatures),
    context_of(Signature, Context, [entity, entity]),
    spatial_law(Preposition, Vocabulary, Context, Fact, Variables, Body),
    append(Context, Variables, All),
    for_all(All, Body, Formula).
place_axiom(Vocabulary, Words, axiom(Fact, inclusion, Formula)) :-
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    \+ namesake(Vocabulary, Name, Names),
    name_law(Name, Names, Words, Fact, Word, Schema),
    word_signatures(Vocabulary, Word, Signatures),
    member(Signature, Signatures),
    context_of(Signature, Context, Sorts),
    call(Schema, Context, Sorts, Variables, Body),
    append(Context, Variables, All),
    for_all(All, Body, Formula).

% "Paris, Texas": the text places the name's bearer, beside a region that the known one is not in.
namesake(Vocabulary, Name, Names) :-
    once(predicated_of(Vocabulary, f(entity, name(Name), []), prep(in))),
    name_key(Name, Key),
    remembered(wholes(Key), wholes(Key), Wholes),
    Wholes \== [],
    member(Other, Names),
    Other \== Name,
    name_key(Other, OtherKey),
    once(place_key(OtherKey, _)),
    \+ ( place_key(OtherKey, Place), memberchk(Place, Wholes) ),
    \+ ( remembered(wholes(OtherKey), wholes(OtherKey), Around),
         place_key(Key, Own),
         memberchk(Own, Around) ),
    !.

spatial_law(Preposition, Vocabulary, Context, Fact, [X, Y], imp(Given, Turned)) :-
    converse(Preposition, Other, Fact),
    word_texts(Vocabulary, prep(Other), Texts),
    Texts \== [],
    things(X, Y, _),
    atom_in(Context, prep(Preposition), [X, Y], Given),
    atom_in(Context, prep(Other), [Y, X], Turned).
spatial_law(Preposition, Vocabulary, Context, Fact, [X, Y, Z], imp(and([Near, Far]), Whole)) :-
    Fact = transitive_preposition(Preposition),
    entry(Fact),
    once(( word_texts(Vocabulary, prep(Preposition), [_, _|_])
         ; converse(Preposition, Other, _), word_texts(Vocabulary, prep(Other), [_|_])
         )),
    word_signatures(Vocabulary, prep(Preposition), Signatures),
    member(Signature, Signatures),
    context_of(Signature, Context, [Sort, entity]),
    things(_, Y, Z),
    X = v(Sort, lexical(1)),
    atom_in(Context, prep(Preposition), [X, Y], Near),
    atom_in(Context, prep(Preposition), [Y, Z], Far),
    atom_in(Context, prep(Preposition), [X, Z], Whole).

% What is north of a thing is not south of it, so that thing is not north of it in turn.
spatial_law(Preposition, Vocabulary, Context, Fact, [X, Y], imp(Given, not(Turned))) :-
    word_texts(Vocabulary, prep(Preposition), [_, _|_]),
    converse(Preposition, Other, _),
    ( Fact = antonym(prep, Preposition, Other) ; Fact = antonym(prep, Other, Preposition) ),
    entry(Fact),
    things(X, Y, _),
    atom_in(Context, prep(Preposition), [X, Y], Given),
    atom_in(Context, prep(Preposition), [Y, X], Turned).

converse(Preposition, Other, Fact) :-
    (   Fact = converse_preposition(Preposition, Other)
    ;   Fact = converse_preposition(Other, Preposition)
    ),
    entry(Fact).

things(v(entity, lexical(1)), v(entity, lexical(2)), v(entity, lexical(3))).

atom_in(Context, Symbol, Terms, p(Symbol, All)) :-
    append(Context, Terms, All).

name_law(Name, _, Words, instance(Key, Noun), noun(Noun), is_one(Name, noun(Noun))) :-
    name_key(Name, Key),
    remembered(name_kinds(Key), name_kinds(Key), Kinds),
    Kinds \== [],
    member(noun(Noun), Words),
    frequent_senses(noun(Noun), Senses),
    once(( member(Kind, [noun(Noun)|Senses]), memberchk(Kind, Kinds) )),
    \+ removed(instance(Key, Noun)).
name_law(Name, Names, Words, part(Key, WholeKey), prep(Preposition), Schema) :-
    name_key(Name, Key),
    remembered(wholes(Key), wholes(Key), Wholes),
    Wholes \== [],
    member(Whole, Names),
    name_key(Whole, WholeKey),
    once(( place_key(WholeKey, Place), memberchk(Place, Wholes) )),
    \+ removed(part(Key, WholeKey)),
    entry(place_preposition(Preposition, Use)),
    memberchk(prep(Preposition), Words),
    (   Schema = spreads(Name, Whole, prep(Preposition))
    ;   Use == location,
        Schema = lies_in(Name, Whole, prep(Preposition))
    ).
name_law(Name, _, Words, Fact, adj(Adjective), comes_from(Name, adj(Adjective), Preposition)) :-
    member(adj(Adjective), Words),
    Fact = demonym(Adjective, Place),
    entry(Fact),
    name_key(Name, Key),
    same_name(Key, Place),
    entry(place_preposition(Preposition, origin)),
    memberchk(prep(Preposition), Words).

:- public is_one/6, lies_in/7, spreads/7, comes_from/7.

is_one(Name, Noun, Context, [entity], [], Atom) :-
    atom_in(Context, Noun, [f(entity, name(Name), [])], Atom).

lies_in(Part, Whole, Symbol, Context, [entity, entity], [], Atom) :-
    atom_in(Context, Symbol, [f(entity, name(Part), []), f(entity, name(Whole), [])], Atom).

spreads(Part, Whole, Symbol, Context, [Sort, entity], [X], imp(InPart, InWhole)) :-
    X = v(Sort, lexical(1)),
    atom_in(Context, Symbol, [X, f(entity, name(Part), [])], InPart),
    atom_in(Context, Symbol, [X, f(entity, name(Whole), [])], InWhole).

comes_from(Name, Adjective, Preposition, Context, [entity], [X], iff(Described, From)) :-
    things(X, _, _),
    atom_in(Context, Adjective, [X], Described),
    atom_in(Context, prep(Preposition), [X, f(entity, name(Name), [])], From).

% The senses and nouns that are true of what a name names.
name_kinds(Key, Kinds) :-
    findall(Kind,
            (   name_sense(Key, Sense),
                \+ entry(instance(Key, _)),
                senses_above(Sense, Above),
                member(Kind, Above)
            ;   entry(instance(Key, Noun)),
                word_reach(noun(Noun), reach(Senses, Words)),
                (   Kind = noun(Noun)
                ;   ( member(Kind-Route, Senses) ; member(Kind-Route, Words) ),
                    Route = route(_, 100, _, _, Relation),
                    Relation \== antonym
                )
            ),
            Found),
    sort(Found, Kinds).

% A place is known by its sense if it has one, else by its name.
place_key(Key, Place) :-
    (   name_sense(Key, Sense)
    ->  Place = Sense
    ;   Place = Key
    ).

wholes(Key, Wholes) :-
    place_key(Key, Place),
    enclosing([Place], [], Wholes).

enclosing([], Wholes, Wholes).
enclosing([Place|Waiting], Found, Wholes) :-
    findall(Whole, ( lies_within(Place, Whole), \+ memberchk(Whole, Found) ), New),
    append(New, Waiting, Next),
    append(New, Found, All),
    enclosing(Next, All, Wholes).

lies_within(Place, Whole) :-
    entry(part(PartKey, WholeKey)),
    place_key(PartKey, Place),
    place_key(WholeKey, Whole).
lies_within(Place, Whole) :-
    integer(Place),
    findall(Found, entry(sense_link(Place, within, Found)), Wholes),
    member(Whole, Wholes).
