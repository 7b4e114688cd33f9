:- module(generation_vocabulary,
          [ noun_type/2,                % ?Noun, ?Type
            verb_frame/3,               % ?Verb, ?Frame, ?Types
            adjective_type/3,           % ?Adjective, ?Kind, ?Type
            adverb_of/2,                % ?Verb, ?Adverb
            embedder/4,                 % ?Verb, ?Kind, ?Control, ?Class
            event_noun/2,               % ?Verb, ?Noun
            at_home/2,                  % +Word, +Setting
            settings/1,                 % -Settings
            listed/2,                   % +List, ?Word
            related/4,                  % ?Relation, +Part, +Word, -Other
            synonym/4,                  % +Kind, +Part, +Word, -Synonym
            binary_antonym/2,           % +Adjective, -Antonym
            frames_of_arity/3,          % +Verb, +Arity, -Frames
            complement_kind/3,          % +Verb, +Class, -Kind
            embedding_monotonicity/2    % +Verb, -Monotonicity
          ]).

/** <module> The generator's view of the lexicons in force

A word that a user relates to a known one, by hypernym/3, synonym/3 or antonym/3, takes that word's
type or frames. A user's implicative/3 and nominalisation/2 facts are used as they stand.
*/

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../runtime/messages', [user_error/2]).
:- use_module(metagrammar).

:- dynamic
    prepared/1,                         % Lexicons
    noun_type/3,
    verb_frame/4,
    adjective_type/4,
    adverb_of/3,
    embedder/5,
    event_noun/3,
    home/3,                             % Word, Setting, Lexicons
    settings/2,
    related/5.

%!  noun_type(?Noun, ?Type) is nondet.
%!  verb_frame(?Verb, ?Frame, ?Types) is nondet.
%!  adjective_type(?Adjective, ?Kind, ?Type) is nondet.
%!  adverb_of(?Verb, ?Adverb) is nondet.
%!  embedder(?Verb, ?Kind, ?Control, ?Class) is nondet.
%!  event_noun(?Verb, ?Noun) is nondet.
%
%   The facts of lexicons/generation/, a word at a time.

noun_type(Noun, Type) :- lexicons(Id), noun_type(Noun, Type, Id).
verb_frame(Verb, Frame, Types) :- lexicons(Id), verb_frame(Verb, Frame, Types, Id).
adjective_type(Word, Kind, Type) :- lexicons(Id), adjective_type(Word, Kind, Type, Id).
adverb_of(Verb, Adverb) :- lexicons(Id), adverb_of(Verb, Adverb, Id).
embedder(Verb, Kind, Control, Class) :- lexicons(Id), embedder(Verb, Kind, Control, Class, Id).
event_noun(Verb, Noun) :- lexicons(Id), event_noun(Verb, Noun, Id).

%!  related(?Relation, +Part, +Word, -Other) is nondet.
%
%   Written facts relate two words of the vocabulary. Relation is hypernym (Other is above Word, at
%   any distance), hyponym, synonym, antonym or complementary.

related(Relation, Part, Word, Other) :-
    lexicons(Id),
    related(Word, Other, Relation, Part, Id).

%!  at_home(+Word, +Setting) is semidet.
%
%   Setting lists Word, or none does.

at_home(Word, Setting) :-
    lexicons(Id),
    (   home(Word, Setting, Id)
    ->  true
    ;   \+ home(Word, _, Id)
    ).

%!  settings(-Settings) is det.

settings(Settings) :-
    lexicons(Id),
    once(settings(Settings, Id)).

%!  listed(+List, ?Word) is nondet.
%
%   Word is in a fact List(Words), such as given_names/1.

listed(List, Word) :-
    Fact =.. [List, Words],
    entry(Fact),
    (   ground(Word)
    ->  memberchk(Word, Words)
    ;   member(Word, Words)
    ).

%!  synonym(+Kind, +Part, +Word, -Synonym) is nondet.
%
%   Kind is `phrasal` if either has several words, and `word` otherwise.

synonym(Kind, Part, Word, Synonym) :-
    related(synonym, Part, Word, Synonym),
    (   member(Lemma, [Word, Synonym]),
        sub_atom(Lemma, _, _, _, '_'),
        Part == verb
    ->  Kind = phrasal
    ;   Kind = word
    ).

%!  binary_antonym(+Adjective, -Antonym) is nondet.

binary_antonym(Adjective, Antonym) :-
    related(complementary, adj, Adjective, Antonym).

%!  frames_of_arity(+Verb, +Arity, -Frames) is det.
%
%   The frames of Verb that have so many roles, or else the default ones.

frames_of_arity(Verb, Arity, Frames) :-
    findall(Frame,
            ( verb_frame(Verb, Frame, _), grammar_fact(frame(Frame, Roles)), length(Roles, Arity) ),
            Known),
    (   Known == []
    ->  once(grammar_fact(default_frames(Frames)))
    ;   Frames = Known
    ).

%!  complement_kind(+Verb, +Class, -Kind) is nondet.
%
%   Verb is of the implicative Class with this Kind of complement. An unknown verb takes either an
%   infinitive or a finite clause.

complement_kind(Verb, Class, Kind) :-
    findall(Known, embedder(Verb, Known, _, Class), Typed),
    findall(Known, entry(implicative(Verb, Known, Class)), Shared),
    once(( member(Kinds, [Typed, Shared, [to, that]]), Kinds \== [] )),
    list_to_set(Kinds, Distinct),
    member(Listed, Distinct),
    Listed \== bare,
    ( Kind = Listed ; Listed == that, listed(bridge_verbs, Verb), Kind = bare ).

%!  embedding_monotonicity(+Verb, -Monotonicity) is det.

embedding_monotonicity(Verb, Monotonicity) :-
    (   entry(monotonicity(Verb, Known))
    ->  Monotonicity = Known
    ;   Monotonicity = none
    ).

lexicons(Id) :-
    current_lexicons(Id),
    (   prepared(Id)
    ->  true
    ;   with_mutex(generation_vocabulary, prepare(Id))
    ).

prepare(Id) :-
    prepared(Id),
    !.
prepare(Id) :-
    forall(typed_word(Id, Row), add(Row)),
    findall(Fact, ( relation_fact(Fact, _, _, _, _), added(Fact) ), Added),
    inherit(Added, Id),
    forall(( link(Id, Relation, Part, Word, Other), Word \== Other ),
           add(related(Word, Other, Relation, Part, Id))),
    close_relations(Id),
    findall(Setting, entry(setting_words(Setting, _)), Named),
    sort(Named, Settings),
    assertz(settings(Settings, Id)),
    assertz(prepared(Id)).

add(Row) :-
    (   call(Row)
    ->  true
    ;   assertz(Row)
    ).

added(Fact) :-
    current_lexicons(Id),
    Id \== shipped,
    entry(Fact),
    \+ with_lexicons(shipped, entry(Fact)).

% A user may well state what is already shipped, and still mean the generator to use it.
stated(Fact) :-
    current_lexicons(Id),
    Id \== shipped,
    entry_source(Fact, _:_).

typed_word(Id, noun_type(Noun, Type, Id)) :-
    entry(typed_nouns(Type, Nouns)),
    member(Noun, Nouns).
typed_word(Id, verb_frame(Verb, Frame, Types, Id)) :-
    entry(typed_verbs(Frame, Types, Verbs)),
    member(Verb, Verbs),
    check_frame(Verb, Frame, Types).
typed_word(Id, adjective_type(Word, Kind, Type, Id)) :-
    entry(typed_adjectives(Kind, Types, Words)),
    member(Word, Words),
    member(Type, Types).
typed_word(Id, adverb_of(Verb, Adverb, Id)) :-
    entry(typed_adverbs(Adverbs, Verbs)),
    member(Verb, Verbs),
    member(Adverb, Adverbs).
typed_word(Id, embedder(Verb, Kind, Control, Class, Id)) :-
    entry(embedding_verbs(Kind, Control, Verbs)),
    member(Verb, Verbs),
    ( entry(implicative(Verb, Kind, Known)) -> Class = Known ; Class = both_indef ).
typed_word(Id, embedder(Verb, Kind, Control, Class, Id)) :-
    stated(implicative(Verb, Kind, Class)),
    \+ embedder(Verb, Kind, _, _, Id),
    (   ( Kind == from ; Kind == to, entry(object_control(Verb)) )
    ->  Control = object
    ;   Control = subject
    ).
typed_word(Id, event_noun(Verb, Noun, Id)) :-
    (   listed(event_nouns, Verb/Noun)
    ;   stated(nominalisation(Noun, Verb))
    ).
typed_word(Id, home(Word, Setting, Id)) :-
    (   entry(setting_words(Setting, Words)),
        member(Word, Words)
    ;   listed(unsampled_words, Word),
        Setting = []
    ).

check_frame(Verb, Frame, Types) :-
    (   grammar_fact(frame(Frame, Roles)),
        same_length(Roles, Types)
    ->  true
    ;   length(Types, Count),
        user_error('typed_verbs gives ~w the frame ~q with ~d arguments: no such frame',
                   [Verb, Frame, Count])
    ).

relation_fact(hypernym(Part, Word, Other), hypernym, Part, Word, Other).
relation_fact(synonym(Part, Word, Other), synonym, Part, Word, Other).
relation_fact(antonym(Part, Word, Other), antonym, Part, Word, Other).
relation_fact(complementary(Part, Word, Other), complementary, Part, Word, Other).

% Repeated, so that a new word may lean on another new word.
inherit(Added, Id) :-
    (   member(Fact, Added),
        relation_fact(Fact, _, Part, One, Other),
        permutation([One, Other], [New, Model]),
        \+ word_row(Part, New, _, Id, _),
        once(word_row(Part, Model, _, Id, _))
    ->  forall(word_row(Part, Model, New, Id, Row), add(Row)),
        inherit(Added, Id)
    ;   true
    ).

% Word is known, and Row says the same of New.
word_row(noun, Word, New, Id, noun_type(New, Type, Id)) :-
    noun_type(Word, Type, Id).
word_row(verb, Word, New, Id, verb_frame(New, Frame, Types, Id)) :-
    verb_frame(Word, Frame, Types, Id).
word_row(adj, Word, New, Id, adjective_type(New, Kind, Type, Id)) :-
    adjective_type(Word, Kind, Type, Id).
word_row(adv, Word, New, Id, adverb_of(Verb, New, Id)) :-
    adverb_of(Verb, Word, Id).

link(Id, Relation, Part, Word, Other) :-
    relation_fact(Fact, Stated, Part, First, Second),
    entry(Fact),
    once(word_row(Part, First, _, Id, _)),
    once(word_row(Part, Second, _, Id, _)),
    (   Relation-Word-Other = Stated-First-Second
    ;   Stated \== hypernym,
        Relation-Word-Other = Stated-Second-First
    ).

close_relations(Id) :-
    findall(related(Word, Far, Relation, Part, Id),
            ( member(Relation, [hypernym, synonym]),
              related(Word, Near, Relation, Part, Id),
              related(Near, Far, Relation, Part, Id),
              Far \== Word,
              \+ related(Word, Far, Relation, Part, Id)
            ),
            New),
    (   New == []
    ->  forall(related(Word, Upper, hypernym, Part, Id),
               add(related(Upper, Word, hyponym, Part, Id)))
    ;   maplist(add, New),
        close_relations(Id)
    ).
