:- module(workbench_theories,
          [ theory/2,                   % +Sources, -Theory
            tell_theory/2,              % +Theory, +Text
            forget_theory/1,            % +Theory
            ask/3,                      % +Theory, +Question, -Label
            answer/3,                   % +Theory, +Question, -Answer
            answer/4,                   % +Theory, +Question, -Answer, -Sentences
            missing/3,                  % +Theory, +Question, -Sentences
            conflict/2                  % +Theory, -Sentences
          ]).

/** <module> Rules and facts in English, with answers on backtracking

    ?- theory("Every cook sings. Ann is a cook. Bob is a cook.", T), answer(T, "Who sings?", Who).
    Who = "Ann" ;
    Who = "Bob".
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [type_error/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../runtime/python', [python_call/4]).
:- use_module(session, [option_pairs/2, text_string/2]).

:- multifile prolog:message//1.

prolog:message(afazio_unread(Text)) -->
    [ 'not wholly understood: ~w'-[Text] ].

%!  theory(+Sources, -Theory) is det.
%
%   Sources is a text, file(Path), or a list of these. They are read under the options of
%   use_options/1, with a warning for each sentence that is not wholly understood.

theory(Sources, theory(Number)) :-
    (   is_list(Sources) -> List = Sources ; List = [Sources] ),
    maplist(source, List, Given),
    option_pairs([], Pairs),
    python_call('afazio.prolog.theories', load, [Given, Pairs], Number),
    request(theory(Number), unread, [], Unread),
    warn(Unread).

source(Source, [Kind, String]) :-
    (   nonvar(Source), Source = file(Text) -> Kind = file ; Kind-Text = text-Source ),
    text_string(Text, String).

warn(Unread) :-
    forall(member(Text, Unread), print_message(warning, afazio_unread(Text))).

request(Theory, Function, Texts, Result) :-
    (   nonvar(Theory), Theory = theory(Number), integer(Number)
    ->  maplist(text_string, Texts, Strings),
        python_call('afazio.prolog.theories', Function, [Number|Strings], Result)
    ;   type_error(theory, Theory)
    ).

%!  tell_theory(+Theory, +Text) is det.
%
%   Add the sentences of Text. Backtracking does not take them back.

tell_theory(Theory, Text) :-
    request(Theory, tell, [Text], Unread),
    warn(Unread).

%!  forget_theory(+Theory) is det.

forget_theory(Theory) :-
    request(Theory, forget, [], _).

%!  ask(+Theory, +Question, -Label) is det.
%
%   Label is `entailment`, `contradiction`, `neutral` or `unknown`.

ask(Theory, Question, Label) :-
    request(Theory, ask, [Question], Reply),
    get_dict(label, Reply, Label).

%!  answer(+Theory, +Question, -Answer:string) is nondet.
%!  answer(+Theory, +Question, -Answer:string, -Sentences:list(string)) is nondet.
%
%   Sentences prove that Answer answers a who, which or what Question.

answer(Theory, Question, Answer) :-
    answer(Theory, Question, Answer, _).

answer(Theory, Question, Answer, Sentences) :-
    request(Theory, ask, [Question], Reply),
    get_dict(answers, Reply, All),
    member(Found, All),
    text_of(Found, Answer),
    get_dict(sentences, Found, Cited),
    maplist(text_of, Cited, Sentences).

text_of(Dict, String) :-
    get_dict(text, Dict, Text),
    string_of(Text, String).

string_of(Text, String) :-
    atom_string(Text, Found),
    String = Found.

%!  missing(+Theory, +Question, -Sentences:list(string)) is nondet.
%
%   Question is open, and would follow with Sentences.

missing(Theory, Question, Sentences) :-
    request(Theory, ask, [Question], Reply),
    get_dict(alternatives, Reply, All),
    member(Texts, All),
    maplist(string_of, Texts, Sentences).

%!  conflict(+Theory, -Sentences:list(string)) is nondet.
%
%   Sentences cannot hold together, though all but any one of them can.

conflict(Theory, Sentences) :-
    request(Theory, conflicts, [], All),
    member(Texts, All),
    maplist(string_of, Texts, Sentences).
