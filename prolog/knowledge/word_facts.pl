:- module(word_facts, []).

/** <module> Lexicon predicates that are computed from other facts

They are declared in lexicons/word_facts.pl. Users may add facts to them as to any other.
*/

:- use_module(library(lists)).
:- use_module(library(ordsets), [ord_intersect/2]).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(names).
:- use_module(reach).
:- use_module(selectional, [sense_field/2]).
:- use_module(senses).

:- multifile lexicon_store:computed/2.

lexicon_store:computed(word_class(Lemma, Class), word_facts:word_class(Lemma, Class)).
lexicon_store:computed(usual_class(Lemma, Class), word_facts:usual_class(Lemma, Class)).
lexicon_store:computed(base_form(Form, Class, Base), word_facts:base_form(Form, Class, Base)).
lexicon_store:computed(compound_noun(Lemma), word_facts:compound_noun(Lemma)).
lexicon_store:computed(noun_kind(Lemma, Kind), word_facts:noun_kind(Lemma, Kind)).
lexicon_store:computed(kind_of(Lemma, Upper), word_facts:kind_of(Lemma, Upper)).
lexicon_store:computed(may_name(Lemma, Upper), word_facts:may_name(Lemma, Upper)).
lexicon_store:computed(usual_field(Lemma, Field), word_facts:usual_field(Lemma, Field)).
lexicon_store:computed(stands_for(Word, Name), word_facts:stands_for(Word, Name)).
lexicon_store:computed(country(Name), word_facts:country(Name)).
lexicon_store:computed(wide_region(Name), word_facts:wide_region(Name)).
lexicon_store:computed(taken_for_doer(Head, Link, Noun),
                       word_facts:taken_for_doer(Head, Link, Noun)).

:- public taken_for_doer/3, stands_for/2, country/1, wide_region/1, may_name/2, usual_field/2.
:- public word_class/2, usual_class/2, base_form/3, compound_noun/1, noun_kind/2, kind_of/2.

word_class(Lemma, Class) :-
    atom(Lemma),
    (   nonvar(Class)
    ->  has_class(Lemma, Class)
    ;   member(Class, [noun, verb, adj, adv]),
        has_class(Lemma, Class)
    ).

has_class(Lemma, Class) :-
    (   entry(senses(Lemma, Class, _))
    ;   Word =.. [Class, Lemma],
        stated_step(Word, _, _)
    ),
    !.

usual_class(Lemma, Class) :-
    atom(Lemma),
    (   entry(commonest_class(Lemma, Usual))
    ->  true
    ;   once(word_class(Lemma, Usual))
    ),
    Class = Usual.

base_form(Form, Class, Base) :-
    atom(Form),
    remembered(bases(Form), bases(Form), Bases),
    member(Class-Base, Bases).

bases(Form, Bases) :-
    findall(Class-Base, inflects(Form, Class, Base), Found),
    list_to_set(Found, Bases).

inflects(Form, Class, Base) :-
    entry(irregular_form(Form, Class, Base)).
inflects(Form, Class, Base) :-
    entry(inflection_ending(Class, Ending, BaseEnding)),
    atom_concat(Stem, Ending, Form),
    atom_concat(Stem, BaseEnding, Base),
    has_class(Base, Class).
inflects(Form, Class, Form) :-
    word_class(Form, Class).

compound_noun(Lemma) :-
    atom(Lemma),
    once(sub_atom(Lemma, _, _, _, '_')),
    (   has_class(Lemma, noun)
    ->  true
    ;   word_senses(noun(Lemma), [_|_])
    ).

noun_kind(Lemma, Kind) :-
    atom(Lemma),
    remembered(noun_kinds(Lemma), noun_kinds(Lemma), Kinds),
    (   nonvar(Kind)
    ->  memberchk(Kind, Kinds)
    ;   member(Kind, Kinds)
    ).

noun_kinds(Lemma, Kinds) :-
    findall(Kind, ( mainly_reaches(Lemma, Key), indexed(kind_member, Key, Kind) ), Found),
    sort(Found, Kinds).

kind_member(Key, Kind) :-
    entry(kind_members(Kind, Uppers)),
    member(Upper, Uppers),
    kind_senses(Upper, Senses),
    member(Key, [noun(Upper)|Senses]).

kind_of(Lemma, Upper) :-
    atom(Lemma),
    atom(Upper),
    remembered(main_keys(Lemma), main_keys(Lemma), Keys),
    remembered(kind_keys(Upper), kind_keys(Upper), Wanted),
    ord_intersect(Keys, Wanted).

main_keys(Lemma, Keys) :-
    findall(Key, mainly_reaches(Lemma, Key), Found),
    sort(Found, Keys).

kind_keys(Upper, Keys) :-
    frequent_senses(noun(Upper), Senses),
    sort([noun(Upper)|Senses], Keys).

usual_field(Lemma, Field) :-
    atom(Lemma),
    word_senses(noun(Lemma), [Sense-_|_]),
    sense_field(Sense, Field).

may_name(Lemma, Upper) :-
    atom(Lemma),
    atom(Upper),
    word_senses(noun(Upper), Uppers),
    word_senses(noun(Lemma), Senses),
    member(Sense-_, Senses),
    senses_above(Sense, Above),
    member(Found-_, Uppers),
    memberchk(Found, [Sense|Above]),
    !.

% Key is a word or a sense that the noun's commonest sense falls under.
mainly_reaches(Lemma, Key) :-
    word_reach(noun(Lemma), reach(Above, Words)),
    (   Key = noun(Lemma)
    ;   member(Key-route(_, 100, _, _, _), Words)
    ;   member(Key-route(_, 100, _, _, Relation), Above),
        Relation \== antonym
    ).

stands_for(Word, Name) :-
    atom(Word),
    atom(Name),
    (   same_name(Word, Name)
    ;   entry(demonym(Word, Place)),
        same_name(Place, Name)
    ),
    !.

% A police investigation is by the police, and an investigation of the police is not.
taken_for_doer(Head, Link, Noun) :-
    noun_kind(Noun, doer),
    \+ noun_kind(Head, person),
    (   entry(topic_preposition(Link))
    ->  true
    ;   likeliest_role(Head, modifier, arg0),
        \+ likeliest_role(Head, prep(Link), arg0)
    ).

likeliest_role(Noun, Form, Role) :-
    once(( member(Key, [animate(Form), Form]), entry(noun_role(Noun, Key, [First|_])) )),
    First == Role.

country(Name) :-
    names_one_of(country, Name).

wide_region(Name) :-
    names_one_of(wide_region, Name),
    \+ names_one_of(settlement, Name).

names_one_of(Class, Name) :-
    atom(Name),
    name_key(Name, Key),
    name_sense(Key, Sense),
    senses_above(Sense, Above),
    entry(kind_members(Class, Members)),
    member(Member, Members),
    kind_senses(Member, Kinds),
    member(Kind, Kinds),
    memberchk(Kind, Above),
    !.
