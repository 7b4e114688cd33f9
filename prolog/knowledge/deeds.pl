:- module(deeds,
          [ deed_axiom/2                % +Vocabulary, -Axiom
          ]).

/** <module> From a verb to its event noun

If prices rose sharply, there was a sharp rise in prices, and it took place when they did. The
grammar takes the other direction, where what governs the noun says that its event happened.
*/

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module(schemas).
:- use_module(vocabulary).

%!  deed_axiom(+Vocabulary, -Axiom) is nondet.
%
%   Axiom says that a past event of a verb in one text is a thing that a noun of another names.

deed_axiom(Vocabulary, axiom(nominalisation(Noun, Verb), inclusion, Formula)) :-
    occurs(Vocabulary, noun(Noun), _),
    names_event(Noun, Verb),
    word_texts(Vocabulary, verb(Verb), VerbTexts),
    word_texts(Vocabulary, noun(Noun), NounTexts),
    (   NounTexts == [0] -> last(VerbTexts, Text), Text \== 0
    ;   NounTexts \= [0|_], VerbTexts = [0|_]
    ),
    Event = v(event, lexical(1)),
    Deed = f(entity, deed(Noun), [Event]),
    findall(Part, deed_part(Vocabulary, Verb-Event, Noun-Deed, Part), Parts),
    for_all([Event],
            imp(and([p(verb(Verb), [Event]), p(tense(past), [Event])]),
                and([p(noun(Noun), [Deed]), p(mentioned(singular), [Deed])|Parts])),
            Formula).

% A building, a composition or a price is first of all a thing.
names_event(Noun, Verb) :-
    (   entry(nominalisation(Noun, Stated))
    ->  Verb = Stated
    ;   once(entry(nomlex_entry(Noun, Verb, event, _))),
        once(entry(noun_kind(Noun, deed))),
        \+ entry(noun_role(Noun, self, _))
    ).

deed_part(Vocabulary, Verb-Event, Noun-Deed, Part) :-
    companions(Vocabulary, verb(Verb), Given),
    (   companions(Vocabulary, noun(Noun), Wanted),
        member(From, Given),
        member(To, Wanted),
        becomes(Noun, Given, From, To),
        carried(Vocabulary, From-Event, To-Deed, Part)
    ;   entry(verb_of_happening(Happen)),
        companions(Vocabulary, verb(Happen), [Symbol|Wanted]),
        Happening = f(event, happening(Noun), [Event]),
        (   Part = and([p(verb(Happen), [Happening]), p(role(arg0), [Happening, Deed]),
                        p(role(arg1), [Happening, Deed]), p(role(intransitive), [Happening])])
        ;   member(Shared, [Symbol|Wanted]),
            memberchk(Shared, Given),
            Shared \= role(_),
            carried(Vocabulary, Shared-Event, Shared-Happening, Part)
        )
    ).

companions(Vocabulary, Word, Symbols) :-
    findall(Symbol, said_together(Vocabulary, Word, Symbol), Found),
    sort(Found, Symbols).

becomes(_, _, adv(Adverb), adj(Adjective)) :-
    entry(adverb_of(Adverb, Adjective)).
becomes(_, _, Symbol, Symbol) :-
    memberchk(Symbol, [role(_), prep(_), when(_)]),
    Symbol \== role(intransitive).
becomes(Noun, Given, role(Role), prep(Preposition)) :-
    (   entry(nominal_marker(Role, Preposition))
    ->  true
    ;   Role == arg0, \+ memberchk(role(arg1), Given), entry(nominal_marker(arg1, Preposition))
    ->  true
    ;   entry(noun_role(Noun, prep(Preposition), [Role|_]))
    ).

carried(Vocabulary, From-Old, To-New, Formula) :-
    word_signatures(Vocabulary, From, Signatures),
    member([event|Sorts], Signatures),
    (   Sorts == []
    ->  Formula = imp(p(From, [Old]), p(To, [New]))
    ;   Sorts == [entity],
        Thing = v(entity, lexical(2)),
        Formula = all(Thing, imp(p(From, [Old, Thing]), p(To, [New, Thing])))
    ).
