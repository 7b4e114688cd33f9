:- module(lexicon,
          [ declared/1,                 % ?Name/Arity
            declared/2,                 % ?Signature, ?Meaning
            entry/1,                    % ?Fact
            entry_goal/2,               % +Fact, -Goal
            is_listed/1,                % +Fact
            listed_entries/3,           % +Fact, +Most, -Facts
            changed_predicate/1,        % -Name/Arity
            entry_source/2,             % +Fact, -Source
            removal_source/2,           % -Pattern, -Source
            removed/1,                  % +Fact
            load_lexicons/2,            % +UserFiles, -Id
            with_lexicons/2,            % +Id, :Goal
            current_lexicons/1,         % -Id
            lexicons_version/2,         % +Id, -Version
            load_sound_part/4,          % +UserFiles, -Id, -Contents, -Faults
            forget_lexicons/1,          % +Id
            reload_lexicons/0
          ]).

/** <module> Lexical facts: the shipped ones under those of the user

Users' files form a layer over the shipped lexicons. A layer is named after its content and is
consulted only inside with_lexicons/2, so judges with different lexicons can share a process.

A user's fact hides the facts below it that have the same key arguments, and remove(Pattern) hides
those that match Pattern. Each file lies over the files given before it.

The computed predicates are in knowledge/word_facts.pl, which must be loaded before they are asked.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(lexicon_reader).
:- use_module(lexicon_store).
:- use_module(lexicon_types).

:- meta_predicate with_lexicons(+, 0).

%!  on_reload is nondet.
%
%   Hook: each clause forgets something that was computed from the shipped lexicons.

:- multifile on_reload/0.

%!  on_forget(+Id) is nondet.
%
%   Hook: each clause forgets something that was computed from the layer Id.

:- multifile on_forget/1.

:- dynamic
    layer/1,                            % Id
    layer_declaration/3,                % Id, Signature, Meaning
    layer_touches/3,                    % Name, Arity, Id
    layer_rows/5,                       % Fact, Id, File:Line, Stated, Hidden
    layer_removal/3.                    % Id, Pattern, File:Line

%!  declared(?Predicate) is nondet.
%
%   The lexicons in force declare Predicate, a term Name/Arity. Semidet if it is ground.

declared(Name/Arity) :-
    (   ground(Name/Arity)
    ->  once(signature(Name, Arity, _, _))
    ;   signature(Name, Arity, _, _)
    ).

%!  declared(?Signature, ?Meaning) is nondet.
%
%   The lexicons in force have declare(Signature, Meaning).

declared(Signature, Meaning) :-
    signature(_, _, Signature, Meaning).

signature(Name, Arity, Signature, Meaning) :-
    shipped_declaration(Name, Arity, Signature, Meaning).
signature(Name, Arity, Signature, Meaning) :-
    current_lexicons(Id),
    layer_declaration(Id, Signature, Meaning),
    functor(Signature, Name, Arity).

%!  entry(?Fact) is nondet.
%
%   Fact is in the lexicons in force. Users' facts come first, then written, then generated ones.

entry(Fact) :-
    (   var(Fact)
    ->  declared(Name/Arity),
        functor(Fact, Name, Arity)
    ;   true
    ),
    found(Fact).

%!  entry_goal(+Fact, -Goal) is det.
%
%   Goal is a faster entry(Fact). It is valid under any lexicons and in any process.

entry_goal(Fact, lexicon:found(Fact)).

% A predicate's first question adds a clause that leads later ones straight to its rows.
:- public found/1.
:- dynamic found/1.

found(Fact) :-
    functor(Fact, Name, Arity),
    with_mutex(lexicon, add_route(Name, Arity)),
    found(Fact).

add_route(Name, Arity) :-
    functor(Fact, Name, Arity),
    ensure_stored(Name, Arity),
    stored_goal(Fact, Shipped),
    (   layer_touches(Name, Arity, _)
    ->  asserta((found(Fact) :- !, layered(Fact, Shipped)))
    ;   asserta((found(Fact) :- !, Shipped))
    ).

forget_routes(Fact) :-
    forall(retract((found(Fact) :- !, _)), true).

:- public layered/2.

layered(Fact, Shipped) :-
    current_lexicons(Id),
    (   layer_fact(Fact, Id, _)
    ;   call(Shipped),
        \+ layer_hides(Fact, Id)
    ).

%!  is_listed(+Fact) is semidet.
%
%   No instance of Fact's predicate is computed, so it may be asked with any arguments open.

is_listed(Fact) :-
    functor(Fact, Name, Arity),
    functor(General, Name, Arity),
    \+ lexicon_store:computed(General, _).

%!  listed_entries(+Fact, +Most, -Facts) is semidet.
%
%   Facts are the shipped instances of Fact, if they are all listed and at most Most.

listed_entries(Fact, Most, Facts) :-
    is_listed(Fact),
    functor(Fact, Name, Arity),
    ensure_stored(Name, Arity),
    stored_goal(Fact, Shipped),
    findall(Fact, Shipped, Facts),
    length(Facts, Count),
    Count =< Most.

%!  changed_predicate(-Predicate) is nondet.
%
%   The user's lexicons in force add or remove facts of Predicate, a term Name/Arity.

changed_predicate(Name/Arity) :-
    current_lexicons(Id),
    layer_touches(Name, Arity, Id).

%!  entry_source(?Fact, -Source) is nondet.
%
%   As entry/1, with the name and arity given. Source is File:Line for a user's fact and File for
%   a shipped one. Slow: it is for reports.

entry_source(Fact, Source) :-
    current_lexicons(Id),
    (   layer_fact(Fact, Id, Source)
    ;   shipped_source(Fact, Source),
        \+ layer_hides(Fact, Id)
    ).

%!  removal_source(-Pattern, -Source) is nondet.
%
%   The user's lexicons have remove(Pattern) at Source, which is File:Line.

removal_source(Pattern, Source) :-
    current_lexicons(Id),
    layer_removal(Id, Pattern, Source).

%!  removed(+Fact) is semidet.
%
%   A lexicon removes or overrides Fact. Engines ask this of the facts that they derive.

removed(Fact) :-
    current_lexicons(Id),
    \+ \+ ( layer_hides(Fact, Id) ; entry(remove(Fact)) ),
    \+ layer_fact(Fact, Id, _).

%!  current_lexicons(-Id) is det.
%
%   Id names the lexicons in force: `shipped`, or a result of load_lexicons/2.

current_lexicons(Id) :-
    (   nb_current(afazio_lexicons, Current),
        Current \== []
    ->  Id = Current
    ;   Id = shipped
    ).

%!  with_lexicons(+Id, :Goal) is nondet.
%
%   Call Goal with the lexicons Id in force, in this thread only.

with_lexicons(Id, Goal) :-
    current_lexicons(Outer),
    b_setval(afazio_lexicons, Id),
    call(Goal),
    b_setval(afazio_lexicons, Outer).

%!  lexicons_version(+Id, -Version) is det.
%
%   Version is a short digest of the shipped lexicons and of the layer Id.

lexicons_version(Id, Version) :-
    shipped_version(Shipped),
    variant_sha1(Shipped-Id, Digest),
    sub_atom(Digest, 0, 12, _, Version).

%!  reload_lexicons is det.
%
%   Take edits of the shipped files into account. For a user's, call load_lexicons/2 again.

reload_lexicons :-
    with_mutex(lexicon, ( forget_shipped, forget_routes(_) )),
    forall(on_reload, true).

%!  forget_lexicons(+Id) is det.
%
%   Free the layer Id, and all that was computed from it.

forget_lexicons(shipped) :-
    !.
forget_lexicons(Id) :-
    with_mutex(lexicon, remove_layer(Id)),
    forall(on_forget(Id), true).

remove_layer(Id) :-
    forall(layer_rows(_, Id, _, Stated, Hidden), ( retractall(Stated), retractall(Hidden) )),
    retractall(layer(Id)),
    retractall(layer_declaration(Id, _, _)),
    retractall(layer_touches(_, _, Id)),
    retractall(layer_removal(Id, _, _)).

%!  load_lexicons(+UserFiles, -Id) is det.
%
%   Read UserFiles as data. Id names their content, for with_lexicons/2.
%
%   @throws afazio_error(Message) at the first fault, with its file and line.

load_lexicons([], Id) :-
    !,
    Id = shipped.
load_lexicons(Files, Id) :-
    load_sound_part(Files, Id, _, Faults),
    forall(member((File:Line)-Message, Faults), lexicon_fault(File, Line, Message)).

%!  load_sound_part(+UserFiles, -Id, -Contents, -Faults) is det.
%
%   As load_lexicons/2, but what is wrong is left out and listed in Faults as (File:Line)-Message.
%   Contents has a list for each file, of Line-fact(Fact), Line-remove(Pattern) and
%   Line-declare(Signature, Meaning).

load_sound_part(Files, Id, Contents, Faults) :-
    findall(Signature, shipped_declaration(_, _, Signature, _), Shipped),
    foldl(sound_statements, Files, Contents, Nested, Shipped, Signatures),
    append(Nested, Faults),
    variant_sha1(Files-Contents, Id),
    with_mutex(lexicon, add_layer(Id, Files, Contents, Signatures)).

sound_statements(File, Statements, Faults, Known, Signatures) :-
    lexicon_statements(File, Known, Statements, Found),
    findall((File:Line)-Message, member(Line-Message, Found), Faults),
    findall(Signature, member(_-declare(Signature, _), Statements), Own),
    append(Known, Own, Signatures).

lexicon_statements(File, Known, Statements, Faults) :-
    read_lexicon(File, Terms, Unread),
    findall(Signature,
            ( member(statement(_, Term, Names), Terms),
              subsumes_term(declare(_, _), Term),
              checked_statement([], Term, Names, declare(Signature, _))
            ),
            Own),
    append(Known, Own, Signatures),
    maplist(checked_line(Signatures), Terms, Results),
    findall(Line-Message, member(Line-fault(Message), Results), Wrong),
    exclude(is_fault, Results, Statements),
    append(Unread, Wrong, All),
    keysort(All, Faults).

checked_line(Signatures, statement(Line, Term, Names), Line-Result) :-
    checked_statement(Signatures, Term, Names, Result).

is_fault(_-fault(_)).

add_layer(Id, _, _, _) :-
    layer(Id),
    !.
add_layer(Id, Files, Contents, Signatures) :-
    maplist(add_file(Id, Signatures), Files, Contents),
    assertz(layer(Id)).

add_file(Id, Signatures, File, Statements) :-
    forall(( member(_-Statement, Statements), hidden_by(Statement, Signatures, Pattern) ),
           ( touch(Id, Pattern),
             layer_rows(Pattern, Id, _, Stated, Hidden),
             retractall(Stated),
             assertz(Hidden)
           )),
    forall(member(Line-remove(Pattern), Statements),
           assertz(layer_removal(Id, Pattern, File:Line))),
    forall(member(Line-fact(Fact), Statements),
           ( touch(Id, Fact), layer_rows(Fact, Id, File:Line, Row, _), assertz(Row) )),
    forall(( member(_-declare(Signature, Meaning), Statements),
             functor(Signature, Name, Arity),
             \+ with_lexicons(Id, declared(Name/Arity))
           ),
           assertz(layer_declaration(Id, Signature, Meaning))).

hidden_by(remove(Pattern), _, Pattern).
hidden_by(fact(Fact), Signatures, Pattern) :-
    functor(Fact, Name, Arity),
    functor(Signature, Name, Arity),
    memberchk(Signature, Signatures),
    (   key_pattern(Signature, Fact, Keyed)
    ->  Pattern = Keyed
    ;   Pattern = Fact                  % so that a repeated fact is found once
    ).

touch(Id, Fact) :-
    functor(Fact, Name, Arity),
    (   layer_touches(Name, Arity, Id)
    ->  true
    ;   make_tables(Name, Arity),
        assertz(layer_touches(Name, Arity, Id)),
        functor(General, Name, Arity),
        forget_routes(General)
    ).

% Each predicate has tables of its own, since Prolog does not index inside mixed kinds of fact.
make_tables(Name, Arity) :-
    functor(Fact, Name, Arity),
    (   layer_rows(Fact, _, _, _, _)
    ->  true
    ;   table_row('stated ', Fact, [Id, Source], Stated),
        table_row('hidden ', Fact, [Id], Hidden),
        assertz(layer_rows(Fact, Id, Source, Stated, Hidden))
    ).

table_row(Prefix, Fact, More, lexicon_rows:Row) :-
    Fact =.. [Name|Arguments],
    atom_concat(Prefix, Name, Table),
    append(Arguments, More, Columns),
    Row =.. [Table|Columns],
    length(Columns, Width),
    dynamic(lexicon_rows:Table/Width).

layer_fact(Fact, Id, Source) :-
    layer_rows(Fact, Id, Source, Row, _),
    !,
    call(Row).

layer_hides(Pattern, Id) :-
    layer_rows(Pattern, Id, _, _, Row),
    !,
    call(Row).
