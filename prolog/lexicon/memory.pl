:- module(memory,
          [ remembered/3,               % +Key, :Goal, -Value
            recalled/3,                 % +Key, :Goal, -Value
            noting/1,                   % :Goal
            noted/3,                    % +Key, :Goal, -Value
            kept_for/2,                 % +Owner, :Goal
            release/1,                  % +Owner
            indexed/3                   % :Pairs, +Key, -Value
          ]).

/** <module> Results that are computed once for each set of lexicons

Each store is bounded, so that an endless stream of text cannot fill memory.
*/

:- use_module(library(lists), [member/2]).
:- use_module(lexicon, [current_lexicons/1]).

:- meta_predicate
    remembered(+, 1, -),
    recalled(+, 1, -),
    noting(0),
    noted(+, 1, -),
    kept_for(+, 0),
    indexed(2, +, -).

:- dynamic
    result/4,                           % Hash, Lexicons, Key, Value
    recent/2,                           % Digest, Value
    kept/3,                             % Digest, Owner, Value
    keeping/1,                          % Owner
    index/2,                            % Pairs, Lexicons
    index_row/5.                        % Hash, Pairs, Lexicons, Key, Value

:- multifile lexicon:on_reload/0, lexicon:on_forget/1.

lexicon:on_forget(Id) :-
    retractall(result(_, Id, _, _)),
    retractall(index(_, Id)),
    retractall(index_row(_, _, Id, _, _)).

lexicon:on_reload :-
    retractall(result(_, _, _, _)),
    retractall(recent(_, _)),
    retractall(kept(_, _, _)),
    flag(afazio_recent, _, 0),
    retractall(index(_, _)),
    retractall(index_row(_, _, _, _, _)).

most_results(100 000).

% About 40 MB of the meanings of news sentences.
most_recent(2000).

%!  remembered(+Key, :Goal, -Value) is det.
%
%   Value is the result of call(Goal, Value). Key is small and ground, and is all else that it
%   depends on. The store is emptied when full.

remembered(Key, Goal, Value) :-
    current_lexicons(Id),
    term_hash(Key, Hash),
    (   result(Hash, Id, Key, Known)
    ->  true
    ;   once(call(Goal, Known)),
        most_results(Most),
        flag(afazio_results, Count, Count + 1),
        (   Count mod Most =:= Most - 1 -> retractall(result(_, _, _, _)) ; true ),
        assertz(result(Hash, Id, Key, Known))
    ),
    Value = Known.

%!  recalled(+Key, :Goal, -Value) is det.
%
%   As remembered/3, for large keys and values. When the store is full, the oldest value goes.

recalled(Key, Goal, Value) :-
    current_lexicons(Id),
    variant_sha1(Id-Key, Digest),
    (   ( recent(Digest, Known) ; kept(Digest, _, Known) )
    ->  true
    ;   once(call(Goal, Known)),
        most_recent(Most),
        flag(afazio_recent, Count, Count + 1),
        (   Count >= Most, retract(recent(_, _)) -> true ; true ),
        assertz(recent(Digest, Known))
    ),
    forall(( keeping(Owner), \+ kept(Digest, Owner, _) ), assertz(kept(Digest, Owner, Known))),
    Value = Known.

%!  noting(:Goal) is semidet.
%!  noted(+Key, :Goal, -Value) is semidet.
%
%   noted/3 is call(Goal, Value), which is worked out once for each Key within a call of noting/1.

noting(Goal) :-
    setup_call_cleanup(trie_new(Notes),
                       ( b_setval(afazio_notes, Notes), once(Goal), b_setval(afazio_notes, []) ),
                       trie_destroy(Notes)).

noted(Key, Goal, Value) :-
    (   nb_current(afazio_notes, Notes),
        Notes \== []
    ->  (   trie_lookup(Notes, Key, Outcome)
        ->  true
        ;   (   call(Goal, Found) -> Outcome = found(Found) ; Outcome = none ),
            trie_insert(Notes, Key, Outcome)
        ),
        Outcome = found(Value)
    ;   once(call(Goal, Value))
    ).

%!  kept_for(+Owner, :Goal) is semidet.
%
%   Call Goal once. What it recalls stays in the store until Owner is released.

kept_for(Owner, Goal) :-
    setup_call_cleanup(assertz(keeping(Owner)), once(Goal), retractall(keeping(Owner))).

%!  release(+Owner) is det.

release(Owner) :-
    retractall(kept(_, Owner, _)).

%!  indexed(:Pairs, +Key, -Value) is nondet.
%
%   As call(Pairs, Key, Value), where Pairs can only enumerate its solutions. Key is ground.

indexed(Pairs, Key, Value) :-
    current_lexicons(Id),
    (   index(Pairs, Id) -> true ; with_mutex(afazio_memory, build_index(Pairs, Id)) ),
    term_hash(Key, Hash),
    index_row(Hash, Pairs, Id, Key, Value).

build_index(Pairs, Id) :-
    index(Pairs, Id),
    !.
build_index(Pairs, Id) :-
    findall(index_row(Hash, Pairs, Id, Key, Value),
            ( call(Pairs, Key, Value), term_hash(Key, Hash) ),
            Rows),
    retractall(index_row(_, Pairs, Id, _, _)),       % a limit may have cut an earlier try short
    forall(member(Row, Rows), assertz(Row)),
    assertz(index(Pairs, Id)).
