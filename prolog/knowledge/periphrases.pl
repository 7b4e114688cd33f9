:- module(periphrases,
          [ periphrasis_axiom/2         % +Vocabulary, -Axiom
          ]).

/** <module> A light verb with its noun, and the noun's own verb

Where one text has the phrase and another the verb, each event implies one of the other kind, with
the same participants, time and circumstances.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module(schemas).
:- use_module(vocabulary).

%!  periphrasis_axiom(+Vocabulary, -Axiom) is nondet.

periphrasis_axiom(Vocabulary, axiom(assumed(periphrasis, [Light, Noun, Verb]), assumption, F)) :-
    occurs(Vocabulary, noun(Noun), _),
    entry(periphrasis(Noun, Light, Verb, Role, Listed, _)),
    word_texts(Vocabulary, verb(Verb), VerbTexts),
    once(( role_filler(Vocabulary, Text, verb(Light), arg1, noun(Noun)),
           member(Other, VerbTexts),
           Other \== Text )),
    \+ ( said_together(Vocabulary, noun(Noun), adj(Word)), entry(unreal_modifier(Word)) ),
    object_markers(Vocabulary, Noun, Light, Listed, Markers),
    Phrase = phrase(Noun, Light, Verb, Role, Markers),
    findall(Link, link(Vocabulary, Phrase, Link), Found),
    sort(Found, Links),
    word_signatures(Vocabulary, verb(Verb), Signatures),
    member(Signature, Signatures),
    context_of(Signature, Context, [event]),
    (   to_verb(Vocabulary, Context, Phrase, Links, F)
    ;   to_phrase(Context, Phrase, Links, F)
    ).

% A possessor is written as a phrase with the same preposition, and is seldom the object.
object_markers(Vocabulary, Noun, Light, Listed, Markers) :-
    (   entry(verb_of_possessor(Have, Preposition)),
        Light \== Have,
        role_filler(Vocabulary, _, verb(Have), arg1, noun(Noun))
    ->  delete(Listed, Preposition, Markers)
    ;   Markers = Listed
    ).

% link(Bearer, Symbol, Own): Symbol on the light `verb` or on its `noun` is Own on the plain verb.
link(Vocabulary, Phrase, link(Bearer, Symbol, Own)) :-
    Phrase = phrase(Noun, Light, Verb, _, _),
    member(Bearer-Word, [verb-verb(Light), noun-noun(Noun)]),
    said_together(Vocabulary, Word, Symbol),
    counterpart(Vocabulary, Phrase, Bearer, Symbol, Own),
    once(said_together(Vocabulary, verb(Verb), Own)).

counterpart(Vocabulary, phrase(_, _, Verb, Role, _), verb, role(arg0), role(Own)) :-
    (   Role == arg0,
        \+ said_together(Vocabulary, verb(Verb), role(arg0))
    ->  entry(object_use(Verb, ergative)),
        Own = arg1
    ;   Own = Role
    ).
counterpart(_, phrase(_, _, Verb, arg0, _), verb, role(arg2), role(Own)) :-
    (   entry(dative(Verb, _)) -> Own = arg2 ; Own = arg1 ).
counterpart(_, phrase(_, _, _, Role, Markers), Bearer, prep(Preposition), Own) :-
    (   Role == arg0, memberchk(Preposition, Markers)
    ->  member(Own, [role(arg1), prep(Preposition)])
    ;   Role == arg1, entry(doer_marker(Preposition))
    ->  Own = role(arg0)
    ;   ( Bearer == verb ; \+ entry(verb_of_possessor(_, Preposition)) )
    ->  Own = prep(Preposition)
    ).
counterpart(_, _, verb, Symbol, Symbol) :-
    memberchk(Symbol, [tense(_), aspect(_), adv(_), when(_)]).
counterpart(Vocabulary, _, noun, adj(Adjective), adv(Adverb)) :-
    occurs(Vocabulary, adv(Adverb), _),
    entry(adverb_of(Adverb, Adjective)).

to_verb(Vocabulary, Context, Phrase, Links, Formula) :-
    Phrase = phrase(Noun, Light, Verb, Role, _),
    Event = v(event, lexical(1)),
    Deed = v(entity, lexical(3)),
    event_for(plain, Phrase, Context, Event, Plain),
    event_for(light, Phrase, Context, Plain, Back),
    maplist(carried(forth, Context, Event-Deed, Plain), Links, Carried),
    findall(Part, unspoken(Vocabulary, Context, Verb-Role, Plain, Part), Unspoken),
    maplist(atom_in(Context),
            [verb(Light)-[Event], role(arg1)-[Event, Deed], noun(Noun)-[Deed], verb(Verb)-[Plain]],
            [Supports, Takes, Names, Happens]),
    append([[Happens, eq(Back, Event)], Unspoken, Carried], Parts),
    append(Context, [Event, Deed], Variables),
    for_all(Variables, imp(and([Supports, Takes, Names]), and(Parts)), Formula).

to_phrase(Context, Phrase, Links, Formula) :-
    Phrase = phrase(Noun, Light, Verb, _, _),
    Plain = v(event, lexical(1)),
    event_for(light, Phrase, Context, Plain, Event),
    event_for(plain, Phrase, Context, Event, Back),
    append(Context, [Plain], Variables),
    Deed = f(entity, deed(Noun, Light), Variables),
    maplist(carried(back, Context, Event-Deed, Plain), Links, Carried),
    maplist(atom_in(Context),
            [verb(Verb)-[Plain], verb(Light)-[Event], role(arg1)-[Event, Deed], noun(Noun)-[Deed]],
            [Happens|Said]),
    append([Said, [eq(Back, Plain)], Carried], Parts),
    for_all(Variables, imp(Happens, and(Parts)), Formula).

% Each function undoes the other, which keeps models finite.
event_for(Kind, phrase(Noun, Light, _, _, _), Context, Event, f(event, Name, Terms)) :-
    Name =.. [Kind, Noun, Light],
    append(Context, [Event], Terms).

unspoken(Vocabulary, Context, Verb-arg0, Plain, Part) :-
    once(said_together(Vocabulary, verb(Verb), role(intransitive))),
    atom_in(Context, role(intransitive)-[Plain], Part).
unspoken(_, Context, _-arg1, Plain, ex(Doer, Part)) :-
    Doer = v(entity, lexical(2)),
    atom_in(Context, role(arg0)-[Plain, Doer], Part).

carried(Direction, Context, Event-Deed, Plain, link(Bearer, Symbol, Own), Formula) :-
    (   Bearer == verb -> Term = Event ; Term = Deed ),
    (   memberchk(Symbol, [role(_), prep(_), when(_)])
    ->  Things = [v(entity, lexical(2))]
    ;   Things = []
    ),
    maplist(atom_in(Context), [Symbol-[Term|Things], Own-[Plain|Things]], [Long, Short]),
    (   Direction == forth -> Body = imp(Long, Short) ; Body = imp(Short, Long) ),
    for_all(Things, Body, Formula).

atom_in(Context, Symbol-Arguments, p(Symbol, Terms)) :-
    append(Context, Arguments, Terms).
