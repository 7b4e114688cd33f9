:- module(theory_requests,
          [ open_theory/1,              % -Theory
            close_theory/2,             % +Theory, -Done
            incomplete_sentences/3,     % +Settings, +Texts, -Flags
            add_sentences/4,            % +Settings, +Theory, +Sentences, -Reports
            bearing_on/4,               % +Settings, +Theory, +Text, -Selection
            leading_to/4,               % +Settings, +Theory, +Text, -Numbers
            possible_answers/6,         % +Settings, +Theory, +Text, +Example, +Small, -Names
            neighbourhood/4,            % +Settings, +Theory, +Text, -Numbers
            possible_conflicts/4,       % +Settings, +Theory, +Small, -Groups
            rival_rules/4,              % +Settings, +Theory, +Numbers, -Found
            generic_assumption/3,       % +Settings, +Theory, -Opening
            question_wording/2,         % +Name, -Text
            locates/2,                  % +Preposition, -Flag
            membership/4,               % +Settings, +Phrase, +Kind, -Text
            question_statements/3       % +Settings, +Text, -Statements
          ]).

/** <module> What Python's `Theory` asks of Prolog

A text is parsed, as for requests.pl. A theory is an index, whose sentences are numbered from 1.
*/

:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, nextto/3, subtract/3]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../knowledge/names', [name_handles/3]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [kept_for/2, release/1]).
:- use_module('../meaning/laws/conditionals', [instruction_as_duty/2]).
:- use_module('../meaning/laws/generics', [generic_strength/4]).
:- use_module('../meaning/laws/rule_trees', [asserted_part/2, has_trait/3]).
:- use_module('../meaning/questions', [asked_claim/2]).
:- use_module('../proof/pipeline', [text_meaning/4]).
:- use_module('../theory/bearing').
:- use_module('../theory/individuals').
:- use_module('../theory/profiles').
:- use_module('../theory/sentence_index').
:- use_module('../../rules/wording/questions', [membership_text/3, statement_of/2]).
:- use_module(setups, [with_setup/3]).

%!  open_theory(-Theory:integer) is det.

open_theory(Theory) :-
    new_index(Theory).

%!  close_theory(+Theory, -Done) is det.

close_theory(Theory, done) :-
    drop_index(Theory),
    release(theory(Theory)).

%!  incomplete_sentences(+Settings, +Texts, -Flags) is det.
%
%   Flags has 1 for each text that is not wholly understood, and else 0.

incomplete_sentences(Settings, Texts, Flags) :-
    with_setup(Settings, Options, maplist(incomplete_flag(Options), Texts, Flags)).

incomplete_flag(Options, Text, Flag) :-
    (   \+ ( text_meaning(Options, Text, _, Notes), memberchk(incomplete, Notes) )
    ->  Flag = 0
    ;   Flag = 1
    ).

%!  add_sentences(+Settings, +Theory, +Sentences, -Reports) is det.
%
%   A sentence is `[Number, Text, Opens]`, where Opens is 1 if it starts a document. Its report is
%   `[Kind, Opaque, Names]`. Kind is `rule`, `fact`, the mood of what asserts nothing, or, for what
%   looks like a rule but applies to nobody, `kind` or `one`.

add_sentences(Settings, Theory, Sentences, Reports) :-
    with_setup(Settings, Options,
               findall(Report,
                       ( nextto([_, Previous, _], Sentence, [[0, [], 0]|Sentences]),
                         once(add_sentence(Options, Theory, Previous, Sentence, Report)) ),
                       Reports)).

add_sentence(Options, Theory, Previous, [Number, Text, Start], [Kind, Opaque, Names]) :-
    kept_for(theory(Theory), text_meaning(Options, Text, Alone, Own)),
    (   memberchk(needs_context, Own)
    ->  append(Previous, Text, Both),
        text_meaning(Options, Both, Meaning, Notes),
        sentence_profile(Options, Meaning, Joint),
        put_dict(leans, Joint, back, Profile)
    ;   Meaning-Notes = Alone-Own,
        sentence_profile(Options, Meaning, Profile)
    ),
    (   Start =:= 1 -> Opens = true ; Opens = false ),
    index_sentence(Theory, Number, Profile, Opens),
    findall(Unit, member(opaque(Unit), Notes), Opaque),
    get_dict(names, Profile, Names),
    sentence_kind(Meaning, Profile, Kind).

sentence_kind(Meaning, Profile, Kind) :-
    (   ( Meaning = and(Parts) -> last(Parts, Main) ; Main = Meaning ),
        Main = embedding(_, _, _, p(mood(Mood), _), _),
        instruction_as_duty(Main, Read),
        Read == Main
    ->  Kind = Mood
    ;   asserted_part(Meaning, quant(Quantifier, X, Restriction, _)),
        has_trait(X, Restriction, generic=Strength),
        (   generic_strength(Quantifier, X, Restriction, kind)
        ->  Kind = kind
        ;   Strength-Kind = possible-one
        )
    ->  true
    ;   get_dict(general, Profile, true)
    ->  Kind = rule
    ;   Kind = fact
    ).

question_profile(Options, Text, Profile) :-
    text_meaning(Options, Text, Meaning, _),
    asked_claim(Meaning, Claim),
    sentence_profile(Options, Claim, Profile).

%!  bearing_on(+Settings, +Theory, +Text, -Selection) is det.
%
%   Selection is `[Direct, Numbers, LeftOut]`, as in bearing_sentences/5. Both lists also have a
%   sentence for each name that a shorter one among them might stand for.

bearing_on(Settings, Theory, Text, [Direct, Numbers, LeftOut]) :-
    with_setup(Settings, Options,
               ( question_profile(Options, Text, Profile),
                 bearing_sentences(Theory, Profile, Nearest, Bearing, LeftOut),
                 get_dict(names, Profile, Asked),
                 with_namesakes(Theory, Asked, Nearest, Direct),
                 with_namesakes(Theory, Asked, Bearing, Numbers) )).

with_namesakes(Theory, Asked, Bearing, Numbers) :-
    findall(Name,
            (   member(Name, Asked)
            ;   member(Number, Bearing),
                indexed_sentence(Theory, Number, Own, _, _),
                member(Name, Own)
            ),
            Found),
    sort(Found, Names),
    findall(Number,
            ( member(Name, Names),
              fuller_names(Theory, Name, Fuller),
              subtract(Fuller, Names, Absent),
              ( Absent = [First, Second|_] -> member(Full, [First, Second]) ; Absent = [Full] ),
              once(named_in(Theory, Full, Number)) ),
            More),
    sort(More, Namesakes),
    ord_union(Bearing, Namesakes, Numbers).

fuller_names(Theory, Name, Fuller) :-
    name_forms(Theory, Name, Forms),
    name_length(Name, Length),
    findall(Form, ( member(Form, Forms), name_length(Form, Other), Other > Length ), Fuller).

name_length(Name, Length) :-
    name_handles(Name, Words, _),
    length(Words, Length).

%!  leading_to(+Settings, +Theory, +Text, -Numbers) is det.
%
%   Numbers is `[Rules, Facts]`: the rules of leading_sentences/4, and the facts that they can use.

leading_to(Settings, Theory, Text, [Rules, Facts]) :-
    with_setup(Settings, Options,
               ( question_profile(Options, Text, Profile),
                 leading_sentences(Theory, Profile, Rules, Facts) )).

%!  neighbourhood(+Settings, +Theory, +Text, -Numbers) is det.
%
%   Numbers are all the rules, and the facts about the circle of the names in Text.

neighbourhood(Settings, Theory, Text, Numbers) :-
    with_setup(Settings, Options,
               ( question_profile(Options, Text, Profile),
                 get_dict(names, Profile, Asked),
                 near(Theory, Asked, Numbers) )).

near(Theory, Asked, Numbers) :-
    circle(Theory, Asked, Circle),
    findall(Other,
            ( indexed_sentence(Theory, Number, Names, Kind, _),
              once(( Kind \== fact ; in_circle(Circle, Names) )),
              ( Other = Number ; leans_on(Theory, Number, Other) ) ),
            All),
    sort(All, Numbers).

%!  possible_answers(+Settings, +Theory, +Text, +Example, +Small, -Names) is det.
%
%   Text is a statement about the name Example. Names are those of the theory
%   for which something speaks in its place, each in its fullest form; all of them if Small is 1.

possible_answers(Settings, Theory, Text, Example, Small, Names) :-
    with_setup(Settings, Options,
               ( question_profile(Options, Text, Profile),
                 get_dict(names, Profile, Asked),
                 exclude(==(Example), Asked, Others),
                 findall(Name, named_in(Theory, Name, _), Found),
                 list_to_set(Found, All),
                 include(may_answer(Theory, Profile, Small, Others), All, Names) )).

may_answer(Theory, Profile, Small, Others, Name) :-
    \+ memberchk(Name, Others),
    \+ fuller_names(Theory, Name, [_]),
    put_dict(names, Profile, [Name|Others], About),
    ( Small =:= 1 -> true ; is_supported(Theory, About) ).

%!  possible_conflicts(+Settings, +Theory, +Small, -Groups) is det.
%
%   Groups has `[Numbers, LeftOut]` for the sentences that may clash over each individual, and for
%   those that may clash over each sentence that names nobody. If Small is 1, each has all the
%   rules.

possible_conflicts(Settings, Theory, Small, Groups) :-
    with_setup(Settings, _,
               ( findall(Subject-Number, seed(Theory, Subject, Number), Pairs),
                 keysort(Pairs, Sorted),
                 group_pairs_by_key(Sorted, Seeds),
                 findall([Numbers, LeftOut],
                         ( member(Subject-Own, Seeds),
                           ( Subject = names(Names) -> true ; Names = [''] ),
                           (   Small =:= 1
                           ->  near(Theory, Names, Numbers),
                               LeftOut = 0
                           ;   clashing_sentences(Theory, Names, Own, Numbers, LeftOut)
                           ),
                           Numbers \== [] ),
                         Found),
                 sort(Found, Groups) )).

seed(Theory, Subject, Number) :-
    indexed_sentence(Theory, Number, Names, Kind, _),
    (   Names == []
    ->  Subject = sentence(Number)
    ;   ( Kind == fact ; Kind = rule(named) )
    ->  exclude(is_hub(Theory), Names, Inner),
        ( Inner = [First|_] -> Subject = names([First]) ; Subject = names(Names) )
    ;   Subject = sentence(Number)
    ).

%!  rival_rules(+Settings, +Theory, +Numbers, -Found) is det.
%
%   Found is 1 if two of the sentences are rules that claim opposite things, and else 0.

rival_rules(Settings, Theory, Numbers, Found) :-
    with_setup(Settings, _,
               (   member(Number, Numbers),
                   member(Other, Numbers),
                   Other \== Number,
                   are_rivals(Theory, Number, Other)
               ->  Found = 1
               ;   Found = 0
               )).

%!  generic_assumption(+Settings, +Theory, -Opening) is det.
%
%   Opening starts the English of each assumption that a generic applies.

generic_assumption(Settings, _, Opening) :-
    with_setup(Settings, _, entry(assumption(rule_applies, Wording))),
    atomic_list_concat([Opening|_], '~w', Wording).

%!  question_statements(+Settings, +Text, -Statements) is det.
%
%   As statement_of/2, for the best analysis of a Text of one sentence; likeliest first.

question_statements(Settings, [[[_, Tokens|_]|_]], Statements) :-
    with_setup(Settings, _, findall(Statement, statement_of(Tokens, Statement), Statements)).

%!  question_wording(+Name, -Text) is det.

question_wording(Name, Text) :-
    once(entry(gap_filler(Name, Text))).

%!  locates(+Preposition, -Flag) is det.
%
%   Flag is 1 if its phrase can say where something is, and else 0.

locates(Preposition, Flag) :-
    (   entry(place_preposition(Preposition, _)) -> Flag = 1 ; Flag = 0 ).

%!  membership(+Settings, +Phrase, +Kind, -Text) is det.
%
%   As membership_text/3.

membership(Settings, Phrase, Kind, Text) :-
    with_setup(Settings, _, membership_text(Phrase, Kind, Text)).
