:- module(contrasts, [contrast_axiom/4]).

/** <module> Where a premise gives one word of a class, and the hypothesis another

Lyon is in France, and so not in Spain. That is assumed only of a particular thing, and only if the
premises give it no second word of the class. lexicons/knowledge/contrasts.pl has the classes.

A value is `value(Bearer, Slot, Class, Word, Atoms)`: the premises' Atoms give Bearer that Word.
*/

:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(option), [option/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [indexed/3, remembered/3]).
:- use_module('../logic/formula', [formula_atom/2, formula_symbols/2, free_variables/2]).
:- use_module(names, [name_key/2, name_sense/2]).
:- use_module(schemas, [for_all/3]).
:- use_module(senses, [kind_senses/2, senses_above/2]).
:- use_module(vocabulary, [occurs/3, vocabulary_names/2, word_text/3]).

%!  contrast_axiom(+Options, +Task, +Vocabulary, -Axiom) is nondet.
%
%   Axiom denies what the hypothesis might say of a thing, in place of what a premise says. Captions
%   of one scene mention different things, so they get none.

contrast_axiom(Options, task(Premises, Says, _, _, _), Vocabulary, Axiom) :-
    \+ option(same_scene(true), Options),
    findall(Class-Word, classed_word(Vocabulary, Class, Word), Classed),
    once(( member(Class-One, Classed), member(Class-Other, Classed), One \== Other )),
    findall(Atom, ( member(_-Premise, Premises), formula_atom(Premise, Atom), is_ground(Atom) ),
            Atoms),
    findall(Value, value(Vocabulary, Atoms, Classed, Value), Values),
    formula_symbols(Says, Asked),
    only_value(Values, Value),
    Value = value(Bearer, _, Kind, Given, _),
    member(Kind-Rival, Classed),
    memberchk(Rival, Asked),
    rivals(Given, Rival),
    \+ memberchk(Given, Asked),
    \+ ( member(p(Symbol, [Bearer|_]), Atoms), arg(1, Rival, Lemma), sub_term(Lemma, Symbol) ),
    denial(Value, Rival, Axiom).

is_ground(p(_, Terms)) :-
    \+ ( member(Term, Terms), Term \= f(_, _, []) ).

classed_word(Vocabulary, Class, Word) :-
    (   vocabulary_names(Vocabulary, Names), member(Name, Names), Word = name(Name)
    ;   member(Word, [noun(_), adj(_)]), occurs(Vocabulary, Word, _)
    ),
    remembered(contrast_classes(Word), classes(Word), Classes),
    member(Class, Classes).

classes(Word, Classes) :-
    findall(Class, class(Word, Class), Found),
    sort(Found, Classes).

class(Word, Class) :-
    arg(1, Word, Lemma),
    indexed(set_member, Lemma, Class).
class(name(Name), country) :-
    entry(country(Name)),
    \+ entry(former_country(Name)).
class(name(Name), Class) :-
    \+ entry(country(Name)),
    place_sense(Name, Sense),
    senses_above(Sense, Above),
    entry(contrast_kind(Class, Kind)),
    kind_senses(Kind, [Upper]),
    memberchk(Upper, Above).
class(adj(Lemma), nationality) :-
    entry(demonym(Lemma, Country)),
    entry(country(Country)).

set_member(Lemma, Class) :-
    entry(contrast_set(Class, Lemmas)),
    member(Lemma, Lemmas).

place_sense(Name, Sense) :-
    name_key(Name, Key),
    once(name_sense(Key, Sense)).

value(Vocabulary, Atoms, Classed, value(X, quality, Class, adj(Lemma), [Atom])) :-
    member(Class, [colour, nationality]),
    member(Class-adj(Lemma), Classed),
    Atom = p(adj(Lemma), [X]),
    member(Atom, Atoms),
    (   Class == colour
    ->  \+ occurs(Vocabulary, states(_), _),
        is_of_kind(Atoms, X, colour),
        \+ ( member(p(noun(Compound), [X]), Atoms), sub_atom(Compound, 0, _, _, Lemma) )
    ;   \+ has_noun(Atoms, X, subject_taught)
    ).
value(Vocabulary, Atoms, Classed, value(X, place, Class, Word, [Atom|Described])) :-
    Atom = p(prep(in), [X, Y]),
    member(Atom, Atoms),
    X = f(entity, _, _),
    filler(Atoms, Classed, Y, Class, Word, Described),
    entry(place_class(Class)),
    \+ occurs(Vocabulary, states(_), _),
    once(( X = f(_, name(_), []) ; is_of_kind(Atoms, X, place) )),
    (   Class == room -> true ; \+ is_spread(Atoms, X) ).
value(Vocabulary, Atoms, Classed, value(X, event(Verb, Role, Slot, Marks), Class, Word, Given)) :-
    member(p(verb(Verb), [Event]), Atoms),
    member(p(Slot, [Event, Y]), Atoms),
    filler(Atoms, Classed, Y, Class, Word, Described),
    one_valued(Vocabulary, Atoms, Verb-Event, Slot, Class, Marks),
    (   member(Role, [arg1, arg0]), role(Role) \== Slot,
        memberchk(p(role(Role), [Event, X]), Atoms),
        ( Role == arg1 -> \+ memberchk(aspect(_), Marks) ; true )
    ->  true
    ),
    (   Marks = [aspect(_)|_] -> true
    ;   Role == arg1, \+ is_plural(Atoms, X) -> true
    ;   \+ is_spread(Atoms, X)
    ),
    Given = [p(verb(Verb), [Event]), p(Slot, [Event, Y])|Described].

filler(Atoms, Classed, Y, Class, Word, Described) :-
    member(Class-Word, Classed),
    (   Word = name(_)
    ->  Y = f(_, Word, []), Described = []
    ;   Word = noun(_), Described = [p(Word, [Y])], memberchk(p(Word, [Y]), Atoms)
    ).

% Marks are what the rival event must have in common with the premise's.
one_valued(Vocabulary, Atoms, Verb-Event, Slot, Class, Marks) :-
    (   entry(one_value(Verb, Lasting, Slot, Classes)), memberchk(Class, Classes)
    ->  (   Lasting == standing -> Marks = [] ; Marks = [tense(present)] )
    ;   (   Slot-Class == prep(in)-room
        ;   Slot == role(arg1), entry(one_at_a_time(Verb, Classes)), memberchk(Class, Classes)
        )
    ->  \+ word_text(Vocabulary, when(during), _),
        once(member(p(tense(Tense), [Event]), Atoms)),
        Marks = [aspect(ongoing), tense(Tense)]
    ),
    forall(member(Mark, Marks), memberchk(p(Mark, [Event]), Atoms)).

has_noun(Atoms, X, Test) :-
    member(p(noun(Noun), [X]), Atoms),
    Fact =.. [Test, Noun],
    entry(Fact),
    !.

is_of_kind(Atoms, X, Quality) :-
    member(p(noun(Noun), [X]), Atoms),
    entry(has_just_one(Quality, Kind)),
    entry(noun_kind(Noun, Kind)),
    !.

is_plural(Atoms, X) :-
    ( memberchk(p(mentioned(plural), [X]), Atoms) ; memberchk(p(typical, [X]), Atoms) ),
    !.

is_spread(Atoms, X) :-
    (   has_noun(Atoms, X, far_flung)
    ;   is_plural(Atoms, X)
    ;   X = f(_, name(Name), []),
        place_sense(Name, Sense),
        senses_above(Sense, Above),
        entry(far_flung(Noun)),
        kind_senses(Noun, [Kind]),
        memberchk(Kind, Above)
    ;   X = f(_, name(Name), []), entry(country(Name))
    ),
    !.

only_value(Values, Value) :-
    member(Value, Values),
    Value = value(X, Slot, Class, Word, _),
    \+ ( member(value(X, Slot, Class, Other, _), Values), Other \== Word ).

% England is in Britain, and "America" is another name of the United States.
rivals(Given, Rival) :-
    arg(1, Given, One),
    arg(1, Rival, Other),
    One \== Other,
    \+ ( place_of(Given, Here), place_of(Rival, There),
         ( within(Here, There) ; within(There, Here) ) ).

place_of(name(Name), Sense) :-
    place_sense(Name, Sense).
place_of(adj(Lemma), Sense) :-
    entry(demonym(Lemma, Name)),
    place_sense(Name, Sense).

within(Place, Place).
within(Place, Whole) :-
    entry(sense_link(Place, within, Larger)),
    within(Larger, Whole).

denial(value(X, Slot, Class, Given, Atoms), Rival, axiom(Assumed, assumption, Formula)) :-
    Assumed = assumed(one_of_a_class, [Class, Given, Rival]),
    (   Rival = name(_)
    ->  Y = f(entity, Rival, []), Described = []
    ;   Y = v(entity, lexical(1)), Described = [p(Rival, [Y])]
    ),
    rival_atoms(Slot, X, Y, Rival, Described, Claimed),
    append([Atoms, Claimed], Both),
    free_variables(and(Both), Variables),
    for_all(Variables, not(and(Both)), Formula).

rival_atoms(quality, X, _, Rival, _, [p(Rival, [X])]).
rival_atoms(place, X, Y, _, Described, [p(prep(in), [X, Y])|Described]).
rival_atoms(event(Verb, Role, Slot, Marks), X, Y, _, Described, Atoms) :-
    Event = v(event, lexical(2)),
    findall(p(Mark, [Event]), member(Mark, Marks), Marked),
    append([[p(verb(Verb), [Event]), p(role(Role), [Event, X]), p(Slot, [Event, Y])],
            Described, Marked], Atoms).
