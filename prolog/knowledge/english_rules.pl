:- module(english_rules,
          [ keep_rule/3,                % +Options, +Text, +Meaning
            kept_rule/2,                % +Options, ?Text
            relevant_rules/3           % +Options, +Meanings, -Laws
          ]).

/** <module> Rules that a lexicon states in English

Python parses the sentence of each rule/1 fact once. Its meaning then joins every problem that it
could bear on. A rule in the present tense holds at all times.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(option)).
:- use_module(library(ordsets)).
:- use_module(library(terms)).
:- use_module('../lexicon/lexicon').
:- use_module('../theory/bearing', [bearing_sentences/5]).
:- use_module('../theory/profiles', [sentence_profile/3]).
:- use_module('../theory/sentence_index', [drop_index/1, index_sentence/4, new_index/1]).
:- use_module(reach).
:- use_module(senses).

:- dynamic
    english_rule/5,                     % Lexicons, Grammar, Text, Meaning, Symbols
    rule_index/4,                       % Lexicons, Grammar, Index, Count
    numbered_rule/3.                    % Number, Index, Text

% As in a theory, a few rules are all tried, and among more the index selects.
few_rules(20).

:- multifile lexicon:on_forget/1.
lexicon:on_forget(Lexicons) :-
    retractall(english_rule(Lexicons, _, _, _, _)),
    forall(retract(rule_index(Lexicons, _, Index, _)),
           ( retractall(numbered_rule(_, Index, _)), drop_index(Index) )).

%!  keep_rule(+Options, +Text, +Meaning) is det.
%
%   The rule Text has Meaning, under the lexicons in force and the grammar of Options.

keep_rule(Options, Text, Meaning) :-
    current_lexicons(Lexicons),
    option(grammar(Grammar), Options),
    uncommitted(Meaning, Said),
    content_symbols(Said, Symbols),
    assertz(english_rule(Lexicons, Grammar, Text, Said, Symbols)),
    (   retract(rule_index(Lexicons, Grammar, Index, Count)) -> true
    ;   new_index(Index), Count = 0
    ),
    Number is Count + 1,
    assertz(rule_index(Lexicons, Grammar, Index, Number)),
    assertz(numbered_rule(Number, Index, Text)),
    sentence_profile(Options, Meaning, Profile),
    index_sentence(Index, Number, Profile, true).

%!  kept_rule(+Options, ?Text) is nondet.

kept_rule(Options, Text) :-
    stored(Options, Text, _, _).

stored(Options, Text, Meaning, Symbols) :-
    current_lexicons(Lexicons),
    option(grammar(Grammar), Options),
    english_rule(Lexicons, Grammar, Text, Meaning, Symbols).

% A rule about every customer who complains does not suggest that one does.
uncommitted(Meaning, Said) :-
    mapsubterms(drop_commitment, Meaning, Said).

drop_commitment(commit(_, Meaning), Said) :-
    uncommitted(Meaning, Said).
drop_commitment(quant(every, X, Restriction, Scope), quant(no, X, Kind, not(Claim))) :-
    uncommitted(Restriction-Scope, Kind-Claim).

content_symbols(Meaning, Symbols) :-
    findall(Symbol,
            ( sub_term(Symbol, Meaning),
              compound(Symbol),
              compound_name_arguments(Symbol, Class, [Lemma]),
              atom(Lemma),
              memberchk(Class, [noun, verb, adj, adv, name])
            ),
            Found),
    sort(Found, Symbols).

%!  relevant_rules(+Options, +Meanings, -Laws) is det.
%
%   Laws has rule(Text)-Meaning for each rule that shares a word with Meanings, directly or
%   through the lexicon or other such rules. A rule is repeated for each tense that Meanings use.

relevant_rules(Options, Meanings, Laws) :-
    (   \+ stored(Options, _, _, _)
    ->  Laws = []
    ;   chosen_rules(Options, Meanings, Chosen),
        findall(Tense, ( sub_term(Part, Meanings), tensed(Part, Tense) ), Found),
        ( Found == [] -> Tenses = [present] ; sort(Found, Tenses) ),
        findall(rule(Text)-Shifted,
                ( member(Text-Meaning, Chosen),
                  member(Tense, Tenses),
                  shifted(Tense, Meaning, Shifted)
                ),
                Repeated),
        list_to_set(Repeated, Laws)
    ).

chosen_rules(Options, Meanings, Chosen) :-
    current_lexicons(Lexicons),
    option(grammar(Grammar), Options),
    once(rule_index(Lexicons, Grammar, Index, Count)),
    (   few_rules(Few), Count =< Few
    ->  findall(Own-(Text-Meaning), stored(Options, Text, Meaning, Own), All),
        content_symbols(Meanings, Symbols),
        gather(Symbols, All, Chosen)
    ;   findall(Use,
                ( member(Part, Meanings),
                  sentence_profile(Options, Part, Profile),
                  get_dict(uses, Profile, Own),
                  member(Use, Own) ),
                Uses),
        bearing_sentences(Index, profile{uses: Uses, names: []}, _, Numbers, _),
        findall(Text-Meaning,
                ( member(Number, Numbers),
                  numbered_rule(Number, Index, Text),
                  stored(Options, Text, Meaning, _) ),
                Chosen)
    ).

gather(Symbols, Waiting, Chosen) :-
    partition(bears_on(Symbols), Waiting, Near, Far),
    (   Near == []
    ->  Chosen = []
    ;   findall(Symbol, ( member(Own-_, Near), member(Symbol, Own) ), Found),
        sort(Found, Brought),
        ord_subtract(Brought, Symbols, New),
        findall(Law, member(_-Law, Near), Chosen, Later),
        gather(New, Far, Later)
    ).

bears_on(Symbols, Own-_) :-
    member(Word, Symbols),
    member(Other, Own),
    ( Word == Other ; implies(Word, Other) ),
    !.

implies(Word, Other) :-
    word_reach(Word, reach(Senses, Words)),
    (   memberchk(Other-_, Words)
    ;   word_senses(Other, Own),
        member(Sense-_, Own),
        memberchk(Sense-_, Senses)
    ).

tensed(tense(Tense), Tense).
tensed(at(Tense, _), Tense).

shifted(Tense, Meaning, Shifted) :-
    mapsubterms(shift_part(Tense), Meaning, Shifted).

shift_part(Tense, tense(present), tense(Tense)).
shift_part(Tense, at(present, Meaning), at(Tense, Shifted)) :-
    shifted(Tense, Meaning, Shifted).
