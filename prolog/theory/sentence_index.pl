:- module(sentence_index,
          [ new_index/1,                % -Index
            drop_index/1,               % +Index
            index_sentence/4,           % +Index, +Number, +Profile, +Opens
            indexed_sentence/5,         % +Index, ?Number, -Names, -Kind, -Size
            sentence_use/3,             % +Index, +Number, -Use
            opposing_use/4,             % +Index, +Sign-Word, -Number, -Use
            opposing_literal/3,         % +Index, +Sign-Word, -Literal
            named_in/3,                 % +Index, ?Name, ?Number
            relates_names/2,            % +Index, +Number
            leans_on/3,                 % +Index, +Number, -Other
            name_forms/3                % +Index, +Name, -Names
          ]).

/** <module> The sentences of a theory, by their words and names

Adding a sentence touches no earlier one. A sentence's Kind is `fact` or `rule(Range)`, as
in profiles.pl.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [append/3, member/2, subset/2]).
:- use_module('../knowledge/names', [name_handles/3]).
:- use_module(word_keys, [word_keys/2]).

% A hash of the index and the key comes first in each table, for Prolog to index on.
:- dynamic
    sentence/6,                         % Hash, Index, Number, Names, Kind, Size
    word_use/4,                         % Hash, Index, Number, Use
    own_use/4,                          % Hash, Index, Number, Use
    keyed_word/4,                       % Hash, Index, Relation-Key, Word
    known_word/3,                       % Hash, Index, Word
    mention/4,                          % Hash, Index, Name, Number
    handle/4,                           % Hash, Index, Handle, Name
    leaning/4,                          % Hash, Index, Number, Other
    introduced/4,                       % Hash, Index, Noun, Number
    relating/2,                         % Number, Index
    supposing/2.                        % Index, Number

% How far back the antecedent of a pronoun is sought.
most_sentences_back(5).

%!  new_index(-Index:integer) is det.

new_index(Index) :-
    flag(afazio_indexes, Index, Index + 1).

%!  drop_index(+Index) is det.

drop_index(Index) :-
    retractall(sentence(_, Index, _, _, _, _)),
    retractall(word_use(_, Index, _, _)),
    retractall(own_use(_, Index, _, _)),
    retractall(keyed_word(_, Index, _, _)),
    retractall(known_word(_, Index, _)),
    retractall(mention(_, Index, _, _)),
    retractall(handle(_, Index, _, _)),
    retractall(leaning(_, Index, _, _)),
    retractall(introduced(_, Index, _, _)),
    retractall(relating(_, Index)),
    retractall(supposing(Index, _)).

%!  index_sentence(+Index, +Number, +Profile, +Opens:boolean) is det.
%
%   Sentences are added in the order of their numbers. Opens is true if a new text starts here.

index_sentence(Index, Number, Profile, Opens) :-
    profile{uses: Uses, names: Own, general: General, range: Range} :< Profile,
    findall(Other, earlier_needed(Index, Number, Profile, Opens, Other), Found),
    sort(Found, Needed),
    forall(member(Other, Needed), add_leaning(Index, Number, Other)),
    note_later_needs(Index, Number, Profile, Opens),
    findall(Name, inherited_name(Index, Profile, Needed, Name), Inherited, Own),
    sort(Inherited, Names),
    (   General == true -> Kind = rule(Range) ; Kind = fact ),
    (   ( get_dict(apart, Profile, true), Own == Names ; Names = [_] ; Names == [] )
    ->  true
    ;   assertz(relating(Number, Index))
    ),
    aggregate_all(count, ( member(use(_, _, Part, _), Uses), Part \== rival ), Size),
    term_hash(Index-Number, Hash),
    assertz(sentence(Hash, Index, Number, Names, Kind, Size)),
    forall(member(Use, Uses), add_use(Index, Number, Hash, Use)),
    forall(member(Name, Names), add_mention(Index, Number, Name)).

earlier_needed(Index, Number, Profile, false, Other) :-
    get_dict(leans, Profile, Leans),
    (   memberchk(Leans, [back, binds]),
        \+ ( get_dict(general, Profile, true), get_dict(generic, Profile, true) ),
        Other is Number - 1,
        indexed_sentence(Index, Other, _, _, _)
    ;   supposing(Index, Other)
    ).
earlier_needed(Index, _, Profile, _, Other) :-
    get_dict(general, Profile, false),
    get_dict(definites, Profile, Nouns),
    member(Noun, Nouns),
    term_hash(Index-Noun, Hash),
    once(introduced(Hash, Index, Noun, Other)).

note_later_needs(Index, Number, Profile, Opens) :-
    get_dict(leans, Profile, Leans),
    (   Opens == true -> retractall(supposing(Index, _)) ; true ),
    (   Leans == forward -> assertz(supposing(Index, Number)) ; true ),
    Previous is Number - 1,
    (   Leans-Opens == binds-false -> add_leaning(Index, Previous, Number) ; true ),
    forall(( profile{general: false, definites: Definites, uses: Uses} :< Profile,
             member(use(1, noun(Noun), claim, _), Uses),
             \+ memberchk(Noun, Definites),
             term_hash(Index-Noun, Hash) ),
           asserta(introduced(Hash, Index, Noun, Number))).

inherited_name(Index, Profile, Needed, Name) :-
    profile{leans: Leans, names: Own} :< Profile,
    ( Leans \== none ; Own == [] ),
    member(Other, Needed),
    indexed_sentence(Index, Other, Names, _, _),
    length(Names, Count),
    most_sentences_back(Most),
    Count =< Most,
    member(Name, Names).

add_leaning(Index, Number, Other) :-
    term_hash(Index-Number, Hash),
    assertz(leaning(Hash, Index, Number, Other)).

add_use(Index, Number, Own, Use) :-
    Use = use(Sign, Word, _, _),
    term_hash(Index-Sign-Word, Hash),
    assertz(word_use(Hash, Index, Number, Use)),
    assertz(own_use(Own, Index, Number, Use)),
    term_hash(Index-Word, WordHash),
    (   known_word(WordHash, Index, Word)
    ->  true
    ;   assertz(known_word(WordHash, Index, Word)),
        word_keys(Word, Keys),
        forall(member(Key, Keys),
               ( term_hash(Index-Key, KeyHash), assertz(keyed_word(KeyHash, Index, Key, Word)) ))
    ).

add_mention(Index, Number, Name) :-
    (   named_in(Index, Name, _)
    ->  true
    ;   name_handles(Name, _, Handles),
        forall(member(Handle, Handles),
               ( term_hash(Index-Handle, Key), assertz(handle(Key, Index, Handle, Name)) ))
    ),
    term_hash(Index-Name, Hash),
    assertz(mention(Hash, Index, Name, Number)).

%!  indexed_sentence(+Index, ?Number, -Names, -Kind, -Size) is nondet.
%
%   Size is the number of its words. Semidet if Number is given.

indexed_sentence(Index, Number, Names, Kind, Size) :-
    term_hash(Index-Number, Hash),
    (   nonvar(Number)
    ->  once(sentence(Hash, Index, Number, Names, Kind, Size))
    ;   sentence(_, Index, Number, Names, Kind, Size)
    ).

%!  sentence_use(+Index, +Number, -Use) is nondet.

sentence_use(Index, Number, Use) :-
    term_hash(Index-Number, Hash),
    own_use(Hash, Index, Number, Use).

%!  opposing_use(+Index, +Literal, -Number, -Use) is nondet.
%
%   Use, of sentence Number, may refute Literal, a pair Sign-Word.

opposing_use(Index, Literal, Number, use(Own, Other, Part, Rest)) :-
    opposing_literal(Index, Literal, Own-Other),
    term_hash(Index-Own-Other, Hash),
    word_use(Hash, Index, Number, use(Own, Other, Part, Rest)).

%!  opposing_literal(+Index, +Literal, -Other) is nondet.
%
%   Other, on a word of the index, may refute Literal.

opposing_literal(Index, Sign-Word, Other) :-
    word_keys(Word, Keys),
    findall(Found-Tied,
            ( member(Relation-Key, Keys),
              opposes(Sign, Relation, Wanted, Found),
              term_hash(Index-(Wanted-Key), KeyHash),
              keyed_word(KeyHash, Index, Wanted-Key, Tied) ),
            All),
    sort(All, Literals),
    member(Other, Literals).

%   opposes(+Sign, +Relation, -OtherRelation, -OtherSign)

opposes(-1, own, implies, 1).
opposes(1, implies, own, -1).
opposes(1, excludes, own, 1).
opposes(1, own, excludes, 1).

%!  named_in(+Index, ?Name, ?Number) is nondet.

named_in(Index, Name, Number) :-
    term_hash(Index-Name, Hash),
    mention(Hash, Index, Name, Number).

%!  relates_names(+Index, +Number) is semidet.
%
%   The sentence may say how one of its names stands to another.

relates_names(Index, Number) :-
    once(relating(Number, Index)).

%!  leans_on(+Index, +Number, -Other) is nondet.
%
%   Sentence Number may be misread without sentence Other.

leans_on(Index, Number, Other) :-
    most_sentences_back(Most),
    leans_on(Index, Number, Most, Other).

leans_on(Index, Number, Steps, Other) :-
    Steps > 0,
    term_hash(Index-Number, Hash),
    leaning(Hash, Index, Number, Next),
    (   Other = Next
    ;   Fewer is Steps - 1,
        leans_on(Index, Next, Fewer, Other)
    ).

%!  name_forms(+Index, +Name, -Names) is det.
%
%   Names are Name and the names of the index that may be longer or shorter forms of it.

name_forms(Index, Name, Names) :-
    name_handles(Name, Words, Handles),
    findall(Other,
            ( member(Own, Handles),
              matching_handle(Own, Handle),
              term_hash(Index-Handle, Key),
              handle(Key, Index, Handle, Other),
              (   Handle = word(_)
              ->  name_handles(Other, Others, _),
                  once(( subset(Words, Others) ; subset(Others, Words) ))
              ;   true
              ) ),
            Found),
    append([Name], Found, All),
    sort(All, Names).

matching_handle(word(Word), word(Word)).
matching_handle(same(Identity), same(Identity)).
matching_handle(short(Letters), letters(Letters)).
matching_handle(letters(Letters), short(Letters)).
