:- module(meaning_memory, [recalled/3]).
:- use_module('../lexicon', [current_lexicons/1]).

/** <module> The meanings of recent sentences, so that a repeated one is rewritten once */

:- meta_predicate recalled(+, 1, -).

:- dynamic meaning/2.                   % Digest, Value

:- multifile lexicon:on_reload/0.

lexicon:on_reload :-
    retractall(meaning(_, _)),
    flag(afazio_meanings, _, 0).

% About 40 MB of news sentences.
most_meanings(2000).

%!  recalled(+Key, :Goal, -Value) is det.
%
%   Value is the result of call(Goal, Value) under the current lexicons. Key is
%   all else that it depends on. When the store is full, the oldest value goes.

recalled(Key, Goal, Value) :-
    current_lexicons(Lexicons),
    variant_sha1(Lexicons-Key, Digest),
    (   meaning(Digest, Known)
    ->  true
    ;   once(call(Goal, Known)),
        make_room,
        assertz(meaning(Digest, Known))
    ),
    Value = Known.

make_room :-
    most_meanings(Most),
    flag(afazio_meanings, Count, Count + 1),
    (   Count >= Most,
        retract(meaning(_, _))
    ->  true
    ;   true
    ).
