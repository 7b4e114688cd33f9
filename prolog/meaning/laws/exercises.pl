:- module(exercises, [as_exercise/2]).

/** <module> The conventions of a logic exercise

A sentence says what it says, and suggests nothing more. A generic is a universal, a conditional is
material, and a word is one predicate whatever its class. A definite description is a name. Where
there are rules, tense does not matter, and "someone" or "things" range over everything.
*/

:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [closed_meaning/2, conjunction/2, substituted/4]).
:- use_module(abilities).
:- use_module(domains).
:- use_module(exercise_subjects).
:- use_module(generics, [definition/4]).
:- use_module(modality, [permitted_content/2]).
:- use_module(rule_trees).
:- use_module(variants).

%!  as_exercise(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

as_exercise(Texts0, Texts) :-
    findall(Name, part(Texts0, quant(name(Name), _, _, _)), Names),
    maplist(rewritten(named_elsewhere(Names)), Texts0, Labelled),
    maplist(rewritten(literal), Labelled, Literal),
    (   has_rule(Literal)
    ->  with_loose_subjects(Literal, Loose),
        with_variants(Loose, Varied),
        maplist(rewritten(timeless), Varied, Tenseless),
        with_abilities_used(Tenseless, Timeless)
    ;   Timeless = Literal
    ),
    one_class_a_word(Timeless, Classed),
    over_the_domain(Classed, Ranged),
    with_names(Ranged, Named),
    with_members(Named, Texts).

% "Hope sings": at the start of a sentence a name looks like a noun.
named_elsewhere(Names, quant(kind, X, Restriction, Scope), quant(name(Name), X, Subject, Scope)) :-
    (   has_trait(X, Restriction, number=singular)
    ->  plain_name(X, Restriction, Name)
    ;   has_trait(X, Restriction, subject=Name),
        entry(senses(Name, noun, _))                    % "Aries" is no plural
    ),
    memberchk(Name, Names),
    Subject = traits(X, [function=subject, number=singular, person=third]).

literal(commit(Suggested, Meaning), Meaning) :-
    \+ permitted_content(Suggested, _),
    Suggested-Meaning \= quant(a, v(entity, _), _, _)-true.     % "all Ann's friends" has some
literal(presuppose(true, Meaning), Meaning).
literal(postulate(assumed(bearer, _), _), true).
literal(and(Parts0), Meaning) :-
    exclude(spelt_out(Parts0), Parts0, Parts),
    conjunction(Parts, Meaning).
literal(embedding(_, _, _, p(supposed, _), Material), Material).
literal(or([Meaning, embedding(_, _, _, p(unspecific, _), _)]), Meaning).
literal(p(noun(Noun), Terms), p(noun(Person), Terms)) :-
    entry(plural_of_person(Noun)),
    entry(named_kind(person, Person)).
literal(traits(X, Traits0), traits(X, Traits)) :-
    selectchk(quantity=unstated, Traits0, Traits).      % some is at least one
literal(or([Owned, p(prep(_), Terms)]), Owned) :-      % a possessive, which might name a maker
    Owned = p(prep(Of), Terms),
    entry(possessive_preposition(Of)).
literal(p(prep(Preposition), Terms), p(prep(Plain), Terms)) :-
    entry(longer_preposition(Preposition, Plain)).
literal(p(governed(Word, Preposition), Terms), p(prep(Preposition), Terms)) :-
    entry(idle_in_exercises(Word)).
literal(p(adj(Word), [_]), true) :-
    entry(idle_in_exercises(Word)).
literal(p(perhaps(_), _), true).
literal(p(typical(_), _), true).
literal(p(whole_kind(_), _), true).
literal(p(noun(_), [_, f(_, class(_), [])]), true).
literal(p(adj(Word), [X, f(_, class(_), [])]), p(adj(Word), [X])).
literal(quant(name(Name), X, Restriction0, Scope), quant(name(Name), X, Restriction, Scope)) :-
    rewritten(of_any_kind(X), Restriction0, Restriction).
literal(quant(kind, X, Restriction, Scope), Rule) :-
    (   definition(X, Restriction, Scope, Definition)
    ->  Rule = Definition
    ;   Rule = quant(every, X, Restriction, Scope)
    ).
literal(quant(a, X, Restriction, Scope), quant(every, X, Restriction, Scope)) :-
    has_trait(X, Restriction, generic=possible).

% Without a dictionary, nothing would make a white person a "white_person".
spelt_out(Parts, p(noun(Compound), [X])) :-
    atom(Compound),
    sub_atom(Compound, _, _, _, '_'),
    member(p(noun(Head), [X]), Parts),
    Head \== Compound,
    member(p(Modifier, [X]), Parts),
    ( Modifier = adj(First) ; Modifier = modifier(First) ),
    atom(First),
    sub_atom(Compound, 0, _, _, First),
    !.

% An exercise's names are only labels, so any pronoun may stand for one.
of_any_kind(X, traits(X, Traits0), traits(X, Traits)) :-
    exclude(kind_trait, Traits0, Traits).

kind_trait(Attribute=_) :-
    memberchk(Attribute, [gender, kind]).

timeless(p(tense(_), _), true).
timeless(p(aspect(_), _), true).
timeless(at(_, State), State).
timeless(embedding(_, _, _, p(modal(Name), _), Content), Content) :-
    entry(idle_in_exercises(Name)).
timeless(p(Symbol, _), true) :-
    ( Symbol = adv(Adverb) ; Symbol = modified(Adverb, _) ),
    atom(Adverb),
    entry(idle_in_exercises(Adverb)).
timeless(and(Parts), Meaning) :-
    conjunction(Parts, Meaning).

% "a dog owner" is no dog, so a noun is not merged with its use as a modifier.
one_class_a_word(Texts0, Texts) :-
    findall(Symbol, part(Texts0, p(Symbol, [_])), Found),
    sort(Found, Symbols),
    findall(Old-New,
            (   member(adj(Word), Symbols),
                (   memberchk(modifier(Word), Symbols)
                ->  Old-New = modifier(Word)-adj(Word)
                ;   memberchk(noun(Word), Symbols),
                    Old-New = adj(Word)-noun(Word)
                )
            ),
            Changes),
    (   Changes == []
    ->  Texts = Texts0
    ;   maplist(rewritten(reclassed(Changes)), Texts0, Texts)
    ).

reclassed(Changes, p(Old, [X]), p(New, [X])) :-
    memberchk(Old-New, Changes).

% A description that nothing introduces names one thing, the same each time. One that depends on
% another phrase, such as "her friends", is only indefinite.
with_names(Texts0, Texts) :-
    findall(Noun,
            ( part(Texts0, quant(Quantifier, X, Restriction, _)),
              memberchk(Quantifier, [a, every]),
              has_trait(X, Restriction, number=singular),
              conjunct(Restriction, p(noun(Noun), [X])) ),
            Introduced),
    maplist(rewritten(as_name(Introduced)), Texts0, Texts).

as_name(Introduced, quant(the(_), X, Restriction, Scope), Meaning) :-
    (   \+ closed_meaning(Restriction, [X])
    ->  \+ has_trait(X, Restriction, function=subject),
        Meaning = quant(a, X, Restriction, Scope)
    ;   \+ ( conjunct(Restriction, p(noun(Noun), [X])), memberchk(Noun, Introduced) ),
        (   plain_name(X, Restriction, Name)
        ->  Meaning = quant(constant(Name), X, Restriction, Scope)
        ;   member(Trait, [function=object, strength=weak]),
            has_trait(X, Restriction, Trait),
            Meaning = quant(a, X, Restriction, Scope)
        )
    ).
as_name(_, postulate(assumed(same_words, _), Equivalence), true) :-
    once(part(Equivalence, quant(the(_), _, _, _))).    % its referent is in some other sentence

% As in a syllogism, the terms of "all A are B" and "no A is B" are assumed not to be empty. That
% can matter only to a hypothesis about terms.
with_members([Hypothesis|Premises0], [Hypothesis|Premises]) :-
    (   Premises0 = [First|Rest],
        categorical(Hypothesis, _, _, _, _)
    ->  findall(Postulate,
                ( member(Text, [Hypothesis|Premises0]),
                  conjunct(Text, Sentence),
                  term_with_members(Sentence, Postulate) ),
                Postulates),
        Premises = [and([First|Postulates])|Rest]
    ;   Premises = Premises0
    ).

categorical(Text, Quantifier, X, Restriction, Scope) :-
    asserted_part(Text, quant(Quantifier, X, Restriction, Scope)),
    memberchk(Quantifier, [a, every, no]),
    has_trait(X, Restriction, function=subject).

term_with_members(Text, postulate(assumed(kind_has_members, [Name]), Members)) :-
    categorical(Text, Quantifier, X, Restriction, Scope),
    Quantifier \== a,
    (   Term = Restriction
    ;   Quantifier == no, \+ part(Scope, p(verb(_), _)), Scope \= not(_), Term = Scope
    ),
    \+ part(Term, p(verb(_), _)),
    findall(Other-Bearer,
            ( part(Text, quant(name(Bearer), Other, _, _)), \+ part(Term, quant(_, Other, _, _)) ),
            Names),
    foldl(named, Names, quant(a, X, Term, true), Members),
    closed_meaning(Members, []),
    content_words(Term, Words),
    atomic_list_concat(Words, ' ', Name).

named(X-Name, Meaning0, Meaning) :-
    substituted(X, f(entity, name(Name), []), Meaning0, Meaning).
