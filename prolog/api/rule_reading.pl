:- module(rule_reading,
          [ unread_rules/2,             % +Settings, -Texts
            read_rules/3                % +Settings, +Parsed, -Count
          ]).

/** <module> Reading the rules that a lexicon states in English, once Python has parsed them */

:- use_module(library(apply), [maplist/2]).
:- use_module('../knowledge/english_rules', [kept_rule/2, keep_rule/3]).
:- use_module('../lexicon/lexicon', [entry/1, entry_source/2]).
:- use_module('../lexicon/lexicon_reader', [lexicon_fault/3]).
:- use_module('../proof/pipeline', [text_meaning/4]).
:- use_module(setups, [with_setup/3]).

%!  unread_rules(+Settings, -Texts) is det.
%
%   Texts are the English rules that the lexicons of Settings have and read_rules/3 has not read.

unread_rules(Settings, Texts) :-
    with_setup(Settings, Options,
               findall(Text, ( entry(rule(Text)), \+ kept_rule(Options, Text) ), Texts)).

%!  read_rules(+Settings, +Parsed, -Count) is det.
%
%   Parsed has `[Text, Sentences]` for each of Count rules, whose meanings are kept.
%
%   @throws afazio_error(Message) if a rule is not wholly understood, since it would then be idle.

read_rules(Settings, Parsed, Count) :-
    with_setup(Settings, Options, maplist(read_rule(Options), Parsed)),
    length(Parsed, Count).

read_rule(Options, [Text, Sentences]) :-
    text_meaning(Options, Sentences, Meaning, Notes),
    (   ( memberchk(opaque(Unit), Notes) ; Sentences == [], Unit = Text )
    ->  once(entry_source(rule(Text), Source)),
        ( Source = File:Line -> true ; File-Line = Source-1 ),
        format(atom(Message), "\"~w\" is not understood in this rule; say it more simply", [Unit]),
        lexicon_fault(File, Line, Message)
    ;   keep_rule(Options, Text, Meaning)
    ).
