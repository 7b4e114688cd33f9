:- module(names,
          [ canonical_names/3,          % +Names, +People, -Pairs
            same_name/2,                % +Name, +Other
            name_handles/3,             % +Name, -Words, -Handles
            name_key/2,                 % +Name, -Key
            name_sense/2                % +Key, -Sense
          ]).

/** <module> Aliases, acronyms and short forms of proper names
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module('../lexicon/lexicon_types').
:- use_module(senses).

%!  canonical_names(+Names, +People, -Pairs) is det.
%
%   Pairs has Name-Canonical for each of Names, the names of one problem. Names of one thing have
%   the same Canonical, which is the fullest of them. A short form or acronym that fits two
%   different full names stands for neither. Only the names among People, which are known to name
%   people, can be shortened to their first word.

canonical_names(Names, People, Pairs) :-
    sort(Names, Distinct),
    map_list_to_pairs(brevity, Distinct, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Ordered),
    foldl(place_name(People), Ordered, [], Pairs).

brevity(Name, Brevity) :-
    name_parts(Name, parts(Titles, Words, Suffixes)),
    length(Words, Count),
    append(Titles, Suffixes, Extras),
    length(Extras, ExtraCount),
    Brevity is -(4 * Count + ExtraCount).

place_name(People, Name, Placed, [Name-Canonical|Placed]) :-
    (   member(Other-Known, Placed),
        same_name(Name, Other)
    ->  Canonical = Known
    ;   findall(Known, ( member(Full-Known, Placed), shortens(Name, Full, People) ), Found),
        sort(Found, [Only]),
        \+ ( member(Rival-Only, Placed), different_titles(Name, Rival) )
    ->  Canonical = Only
    ;   Canonical = Name
    ).

%!  same_name(+Name, +Other) is semidet.
%
%   The two names are one but for spelling, or the lexicons have them as aliases.

same_name(Name, Other) :-
    name_key(Name, Key),
    name_key(Other, OtherKey),
    (   ( Key == OtherKey ; generic_moved(Key, OtherKey) ; generic_moved(OtherKey, Key) )
    ->  true
    ;   \+ removed(alias(Key, OtherKey)),
        \+ removed(alias(OtherKey, Key)),
        identities(Key, Identities),
        identities(OtherKey, OtherIdentities),
        member(Identity, Identities),
        memberchk(Identity, OtherIdentities)
    ->  true
    ).

%!  name_handles(+Name, -Words, -Handles) is det.
%
%   Words are those of Name, without titles. Two names of one thing share one of their Handles, or
%   one has short(Letters) and the other letters(Letters).

name_handles(Name, Words, Handles) :-
    name_parts(Name, parts(_, Words, _)),
    name_key(Name, Key),
    identities(Key, Identities),
    findall(Handle,
            (   member(Word, Words), Handle = word(Word)
            ;   member(Identity, Identities), Handle = same(Identity)
            ;   acronym(Words, Letters), Handle = short(Letters)
            ;   Words = [Letters], Handle = letters(Letters)
            ),
            Found),
    sort(Found, Handles).

generic_moved(Key, OtherKey) :-
    atomic_list_concat([Generic, Word|Words], '_', Key),
    entry(movable_generic(Generic)),
    append([Word|Words], [Generic], Moved),
    atomic_list_concat(Moved, '_', OtherKey).
generic_moved(Key, OtherKey) :-
    atomic_list_concat([Generic, Link|Words], '_', Key),
    entry(reversible_name(Generic, Link)),
    append(Words, [Generic], Moved),
    atomic_list_concat(Moved, '_', OtherKey).

identities(Key, Identities) :-
    remembered(identities(Key), find_identities(Key), Identities).

find_identities(Key, Identities) :-
    findall(Identity,
            ( ( Alias = Key ; stated_alias(Key, Alias) ),
              ( Identity = Alias ; entry(senses(Alias, name, [Identity-_|_])) )
            ),
            Identities).

stated_alias(Key, Alias) :-
    entry(alias(First, Second)),
    maplist(name_key, [First, Second], Keys),
    selectchk(Key, Keys, [Alias]).

%!  name_key(+Name, -Key) is det.
%
%   Key is Name in lower case, with underscores for spaces and hyphens, and no article or dot.

name_key(Name, Key) :-
    remembered(name_key(Name), make_key(Name), Key).

make_key(Name, Key) :-
    format(atom(Text), "~w", [Name]),
    normal_word(Text, Word),
    atomic_list_concat(Pieces, '.', Word),
    atomic_list_concat(Pieces, Plain),
    split_string(Plain, "_-", "", Strings),
    exclude(==(""), Strings, Kept),
    maplist(atom_string, Words, Kept),
    (   Words = [First, Second|Rest],
        entry(name_word(First, article))
    ->  atomic_list_concat([Second|Rest], '_', Key)
    ;   atomic_list_concat(Words, '_', Key)
    ).

%!  name_sense(+Key, -Sense) is semidet.
%
%   Sense is the place or famous person that WordNet knows by this name or by a stated alias. A
%   place's name that people often bear too has none.

name_sense(Key, Sense) :-
    \+ entry(name_word(Key, personal)),
    identities(Key, Identities),
    member(Sense, Identities),
    integer(Sense),
    !.

name_parts(Name, Parts) :-
    remembered(name_parts(Name), split_name(Name), Parts).

split_name(Name, parts(Titles, Words, Suffixes)) :-
    name_key(Name, Key),
    atomic_list_concat(All, '_', Key),
    leading(title, All, Titles, Rest),
    reverse(Rest, Backwards),
    leading(company, Backwards, Suffixes, Core),
    reverse(Core, Words).

leading(Kind, [Word, Next|Words], [Word|Taken], Rest) :-
    entry(name_word(Word, Kind)),
    !,
    leading(Kind, [Next|Words], Taken, Rest).
leading(_, Words, [], Words).

shortens(Short, Full, People) :-
    name_parts(Short, parts(_, Few, ShortSuffixes)),
    name_parts(Full, parts(_, Many, Suffixes)),
    (   Few == Many
    ;   Few = [Letters],
        reverse(Suffixes, Endings),
        ( append(Many, Endings, Words) ; Words = Many ),
        acronym(Words, Letters)
    ;   ShortSuffixes == [],
        Suffixes == [],
        personal(Many),
        (   surname_form(Few, Many),
            bears_surname(Full, Many, People)
        ;   memberchk(Full, People),
            Many = [First|_],
            Few == [First]
        )
    ;   Few = [Misspelt, Surname],
        Many = [Given, Surname],
        doubled_letter(Misspelt, Given)
    ;   Few = [Coined],
        Many = [Coined, Generic],
        entry(name_word(Generic, place)),
        \+ entry(senses(Coined, _, _)),
        \+ entry(given_name(Coined, _))
    ),
    !.

% Reporters disagree on Philip and Phillip, but Ana need not be Anna.
doubled_letter(Word, Other) :-
    maplist(atom_chars, [Word, Other], [Letters, Others]),
    maplist(clumped, [Letters, Others], [Runs, OtherRuns]),
    maplist(pairs_keys, [Runs, OtherRuns], [Same, Same]),
    length(Same, Length),
    Length >= 6.

acronym(Words, Letters) :-
    ( Kept = Words ; exclude(linking, Words, Kept) ),
    Kept = [_, _|_],
    maplist(initial, Kept, Initials),
    atomic_list_concat(Initials, Letters).

linking(Word) :-
    entry(name_word(Word, link)).

initial(Word, Initial) :-
    sub_atom(Word, 0, 1, _, Initial).

% York is not New York, nor Texas the University of Texas.
personal(Words) :-
    length(Words, Count),
    Count =< 4,
    \+ ( member(Word, Words), entry(name_word(Word, Kind)), Kind \== personal,
         \+ ( Kind == title, last(Words, Word) ) ),
    atomic_list_concat(Words, '_', Key),
    \+ ( name_sense(Key, Sense),
         senses_above(Sense, Above),
         entry(kind_members(place, Places)),
         member(Place, Places),
         kind_senses(Place, [Upper]),
         memberchk(Upper, Above)
       ).

% Zen Buddhism is not Buddhism, but Zed Baker may be Baker.
bears_surname(Full, Words, People) :-
    Words = [First|_],
    last(Words, Last),
    once((   memberchk(Full, People)
         ;   entry(given_name(First, _))
         ;   \+ entry(senses(Last, noun, _))
         )).

surname_form([Word], Words) :-
    last(Words, Word).
surname_form([First, Last], [First, _|Rest]) :-
    last(Rest, Last).

different_titles(Name, Other) :-
    name_parts(Name, parts([Title|_], _, _)),
    name_parts(Other, parts([OtherTitle|_], _, _)),
    entry(title_gender(Title, Gender)),
    entry(title_gender(OtherTitle, OtherGender)),
    Gender \== OtherGender.
