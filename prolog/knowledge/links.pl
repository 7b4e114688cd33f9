:- module(links,
          [ word_links/3,               % +Vocabulary, +Words, -Links
            self_contradictory/2        % +Word, -Fact
          ]).

/** <module> Inclusions and exclusions among the words of one problem

A link is link(From, To, Steps, Readings). Steps, in order, are the lexical facts that lead from
the word From to the word To, as terms step(Word1, Word2, Fact); the last may be
clash(Word1, Word2, Fact), an exclusion. Readings has Strength-(FromSense-ToSense) for each choice
of senses under which the link holds, the strongest first. A sense is `any` if it does not matter.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(reach).
:- use_module(sense_context).
:- use_module(sense_trust).
:- use_module(senses).
:- use_module(vocabulary).

%!  word_links(+Vocabulary, +Words, -Links) is det.
%
%   Links are the inclusions among Words, then the exclusions that could matter to a proof.

word_links(Vocabulary, Words, Links) :-
    sense_index(Words, Index),
    maplist(word_reach, Words, Reaches),
    pairs_keys_values(Pairs, Words, Reaches),
    noting(findall(Found, candidate(Vocabulary, Pairs, Words, Index, Found), Candidates)),
    partition(is_clash, Candidates, Antonyms, Inclusions),
    findall(Found, stated_clash(Pairs, Found), Stated),
    findall(Found, disjoint_nouns(Vocabulary, Words, Inclusions, Found), Disjoint),
    append([Stated, Antonyms, Disjoint], Clashes),
    convlist(possible_clash(Vocabulary, Inclusions), Clashes, Exclusions),
    merged(Inclusions, Included),
    merged(Exclusions, Excluded),
    append(Included, Excluded, Links).

candidate(Vocabulary, Pairs, Words, Index, Found) :-
    wordnet_or_stated(Vocabulary, Pairs, Words, Index, Found),
    Found = found(From, To, _, _),
    \+ in_other_sense(Vocabulary, From),
    \+ in_other_sense(Vocabulary, To).

is_clash(found(_, _, [clash(_, _, _)|_], _)).

sense_index(Words, Index) :-
    findall(Sense-(Word-Place),
            ( member(Word, Words), indexed_sense(Word, Sense, Place) ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Index, senses, Groups).

% An adjective is also excluded by the opposite of a sense above it: tiny, by that of small.
indexed_sense(Word, Sense, Place) :-
    word_senses(Word, Senses),
    member(Own-OwnWeight, Senses),
    (   Sense-Place = Own-own(OwnWeight)
    ;   Word = adj(_),
        OwnWeight == 100,
        entry(broader(Own, Heads)),
        member(Sense, Heads),
        Place = under(Own)
    ).

wordnet_or_stated(Vocabulary, Pairs, Words, Index, found(From, To, Steps, Strength-(Start-End))) :-
    member(From-reach(Senses, Reached), Pairs),
    (   member(To-route(Start, Weight, Steps, _, _), Reached),
        memberchk(To, Words),
        End = any,
        trusted_here(Vocabulary, hypernym, as(From, Start, Weight), as(To, any, 100), Strength)
    ;   member(Sense-route(Start, Weight, Earlier, Last, Relation), Senses),
        get_dict(Sense, Index, Bearers),
        member(To-Place, Bearers),
        To \== From,
        To \== Last,
        (   Place = own(EndWeight)
        ->  End = Sense
        ;   Relation-Place-EndWeight = antonym-under(End)-100
        ),
        \+ narrows(Last, To),
        ( narrows(To, Last), Last = verb(_) -> bare_verb_kept(To, Weight, EndWeight) ; true ),
        \+ adds_sex(Last, To),
        \+ too_general(Relation, To),
        \+ ( Relation == antonym, assumed_senses(To, []) ),
        trusted_here(Vocabulary, Relation, as(From, Start, Weight), as(To, End, EndWeight),
                     Strength),
        last_step(Relation, Last, To, Step),
        Steps = [Step|Earlier]
    ).

trusted_here(Vocabulary, Relation, as(From, Start, Usual), as(To, End, EndUsual), Strength) :-
    weight_under(Vocabulary, From, To, Start, Usual, Weight),
    weight_as_category(Vocabulary, To, End, EndUsual, EndWeight),
    trusted(Relation, as(From, Start, Weight), as(To, End, EndWeight), Strength).

% WordNet lists "instrument" as a synonym of "musical instrument", but the longer says more. A verb
% with a particle says so much more that only its commonest sense is trusted to imply the bare verb.
narrows(verb(Verb), verb(Phrasal)) :-
    atom_concat(Verb, Particle, Phrasal),
    sub_atom(Particle, 0, _, _, '_').
narrows(noun(Head), noun(Compound)) :-
    atom_concat(Start, Head, Compound),
    sub_atom(Start, _, _, 0, '_').

% To put an animal down is not to put it.
bare_verb_kept(Verb, 100, 100) :-
    assumed_senses(Verb, [_|_]).

% WordNet has one sense for "chairman", "chairwoman" and "chair".
adds_sex(From, To) :-
    arg(1, To, Lemma),
    entry(sex_endings(Endings)),
    select(Ending, Endings, Others),
    atom_concat(Stem, Ending, Lemma),
    Stem \== '',
    \+ ( arg(1, From, Own), marks_sex(Own, Endings, Ending) ),
    member(Other, Others),
    atom_concat(Stem, Other, Counterpart),
    entry(senses(Counterpart, _, _)),
    !.

marks_sex(Lemma, Endings, Ending) :-
    once(( member(Found, Endings), sub_atom(Lemma, _, _, 0, Found) )),
    Found == Ending.

last_step(Relation, Last, To, Step) :-
    word_fact(Relation, Last, To, Fact),
    \+ removed(Fact),
    (   Relation == hypernym
    ->  Step = step(Last, To, Fact)
    ;   word_fact(Relation, To, Last, Mirror),
        \+ removed(Mirror),
        (   Relation == synonym
        ->  word_fact(hypernym, To, Last, Narrower),    % a stated hierarchy outranks WordNet
            \+ entry(Narrower),
            Step = step(Last, To, Fact)
        ;   Step = clash(Last, To, Fact)
        )
    ).

stated_clash(Pairs, found(From, To, [clash(First, Second, Fact)|Steps], 100-(Start-End))) :-
    member(From-_, Pairs),
    remembered(opposites(From), opposites(From), Opposites),
    member(opposite(First, Second, Fact, Start, FromSteps), Opposites),
    member(To-Reach, Pairs),
    To \== From,
    safely_reached(To, Reach, Second, End, ToSteps),
    append(ToSteps, FromSteps, Steps).

opposites(Word, Opposites) :-
    word_reach(Word, Reach),
    findall(opposite(First, Second, Fact, Start, Steps),
            ( safely_reached(Word, Reach, First, Start, Steps),
              stated_opposite(First, Second, Fact)
            ),
            Opposites).

safely_reached(Word, _, Word, any, []).
safely_reached(_, reach(_, Reached), Word, Start, Steps) :-
    member(Word-route(Start, Weight, Steps, _, _), Reached),
    Weight >= 50.

stated_opposite(First, Second, Fact) :-
    First =.. [Class, Lemma],
    member(Relation, [antonym, complementary]),
    ( Fact =.. [Relation, Class, Lemma, Other] ; Fact =.. [Relation, Class, Other, Lemma] ),
    entry(Fact),
    Second =.. [Class, Other].
stated_opposite(First, Second, exclusive(Class, [Lemma, Other])) :-
    First =.. [Class, Lemma],
    entry(exclusive(Class, Lemmas)),
    selectchk(Lemma, Lemmas, Others),
    member(Other, Others),
    Second =.. [Class, Other].

% Two nouns exclude each other only if they do so in all their frequent senses. A noun that is
% itself listed is of its kind in every sense.
disjoint_nouns(Vocabulary, Words, Inclusions, found(First, Second, [Clash], 100-(any-any))) :-
    findall(Noun,
            ( member(Upper, Words),
              Upper = noun(_),
              identified(Vocabulary, Upper),
              (   Noun = Upper
              ;   counts_things(Vocabulary),
                  member(found(Noun, Upper, _, _), Inclusions)
              )
            ),
            Found),
    sort(Found, Known),
    member(First, Known),
    noun_kinds(First, FirstKinds),
    member(Second, Words),
    Second = noun(B),
    First = noun(A),
    A \== B,
    \+ roles_of_people(A, B),
    noun_kinds(Second, SecondKinds),
    forall(( member(Some, FirstKinds), member(Others, SecondKinds) ),
           ( member(List-Kind, Some), member(List-Other, Others), Kind \== Other,
             \+ memberchk(List-Other, Some), \+ memberchk(List-Kind, Others)
           )),
    Clash = clash(First, Second, disjoint([A, B])),
    \+ removed(disjoint([A, B])),
    \+ removed(disjoint([B, A])).

% A holder is most often a thing, but beside a word for a person it is one who holds.
roles_of_people(A, B) :-
    member(Agent-Other, [A-B, B-A]),
    entry(nomlex_entry(Agent, _, agent, _)),
    entry(may_name(Agent, person)),
    entry(noun_kind(Other, person)),
    !.

% Kinds has, for each frequent sense, the listed kinds that it falls under, as ListNumber-Kind.
noun_kinds(Noun, Kinds) :-
    remembered(kinds(Noun), find_kinds(Noun), Kinds),
    Kinds \== [].

find_kinds(Noun, Kinds) :-
    word_reach(Noun, Reach),
    word_senses(Noun, Senses),
    findall(Start, ( member(Start-Weight, Senses), Weight >= 25 ), Frequent),
    (   Frequent == []
    ->  Starts = [any]
    ;   Starts = Frequent
    ),
    maplist(sense_kinds(Noun, Reach), Starts, Kinds).

sense_kinds(Noun, reach(Senses, Words), Start, Kinds) :-
    findall(Kind,
            (   member(Key-route(From, _, _, _, Relation), Senses),
                Relation \== antonym,
                memberchk(From, [Start, any]),
                indexed(listed_kind, Key, Kind)
            ;   ( Key = Noun ; member(Key-route(any, _, _, _, _), Words) ),
                indexed(listed_kind, Key, Kind)
            ),
            Found),
    sort(Found, Kinds).

listed_kind(Key, Number-Kind) :-
    findall(Kinds, entry(disjoint(Kinds)), Lists),
    nth1(Number, Lists, Kinds),
    member(Kind, Kinds),
    kind_senses(Kind, Senses),
    (   atom(Kind), Key = noun(Kind) ; member(Key, Senses) ).

%!  self_contradictory(+Word, -Fact) is semidet.
%
%   What the lexicons say of Word puts it on both sides of the exclusion Fact.

self_contradictory(Word, Fact) :-
    word_reach(Word, Reach),
    opposites(Word, Opposites),
    member(opposite(_, Second, Fact, Start, _), Opposites),
    safely_reached(Word, Reach, Second, End, _),
    ( Start == End ; Start == any ; End == any ),
    !.
self_contradictory(noun(Lemma), disjoint([Kind, Other])) :-
    noun_kinds(noun(Lemma), PerSense),
    forall(member(Kinds, PerSense), two_kinds(Kinds, _, _)),
    PerSense = [First|_],
    two_kinds(First, Kind, Other).

two_kinds(Kinds, Kind, Other) :-
    member(List-Kind, Kinds),
    member(List-Other, Kinds),
    Kind @< Other,
    !.

% An exclusion inside one text could only make that text inconsistent, unless things are counted.
possible_clash(Vocabulary, Inclusions, found(From, To, Steps, Strength-(Start-End)), Ordered) :-
    \+ memberchk(found(From, To, _, _), Inclusions),
    \+ memberchk(found(To, From, _, _), Inclusions),
    word_texts(Vocabulary, From, FromTexts),
    word_texts(Vocabulary, To, ToTexts),
    (   ord_union(FromTexts, ToTexts, [_])
    ->  counts_things(Vocabulary)
    ;   true
    ),
    (   From @< To
    ->  Ordered = found(From, To, Steps, Strength-(Start-End))
    ;   Ordered = found(To, From, Steps, Strength-(End-Start))
    ).

% One link for each pair of words, by its strongest and then its shortest route.
merged(Found, Links) :-
    map_list_to_pairs(rank, Found, Ranked),
    keysort(Ranked, Sorted),
    findall((From-To)-(Steps-Reading), member(_-found(From, To, Steps, Reading), Sorted), Pairs),
    group_pairs_by_key(Pairs, Groups),
    maplist(link, Groups, Links).

rank(found(From, To, Steps, Strength-_), rank(From, To, Weakness, Length)) :-
    Weakness is -Strength,
    length(Steps, Length).

link((From-To)-Routes, link(From, To, Steps, Readings)) :-
    Routes = [Latest-_|_],
    reverse(Latest, Steps),
    pairs_values(Routes, All),
    list_to_set(All, Readings).
