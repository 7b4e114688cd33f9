:- module(requests,
          [ cases/3,                    % +Settings, +Problems, -Replies
            logic/3                     % +Settings, +Text, -Reply
          ]).

/** <module> What Python's `Judge` asks of Prolog, a batch at a time

Settings are as in setups.pl.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module('../runtime/bounded').
:- use_module('../runtime/bridge', [error_text/2]).
:- use_module('../proof/cases', [task_case/3]).
:- use_module('../logic/naming', [with_own_names/2]).
:- use_module('../logic/notation', [formula_text/3]).
:- use_module('../proof/pipeline', [problem_task/4, text_meaning/4]).
:- use_module('../meaning/laws/laws', [stated_law/3]).
:- use_module(setups, [with_setup/3]).
:- use_module('../meaning/translation', [meaning_formula/2, meanings_task/4]).
:- autoload('../meaning/flat_semantics', [flat_text/2]).
:- autoload(layers, [shown_flat/2]).

:- meta_predicate
    guarded(1, -),
    replying(1, -).

%!  cases(+Settings, +Problems, -Replies) is det.
%
%   A problem is `[Premises, Hypothesis]`, parsed. Its reply is `[Status,
%   Cases]`, with a case for each reading and Status `complete` or
%   `incomplete`; or `[Status, Message]`, with Status `unanalysed`, `limit` or
%   `error`. A failure costs only its own problem. With the setting `phrasal`, the first reading
%   is the phrasal one.

cases(Settings, Problems, Replies) :-
    get_dict(readings, Settings, Readings),
    with_setup(Settings, Options, maplist(guarded_reply(Options, Readings), Problems, Replies)).

guarded_reply(Options, Readings, Problem, Reply) :-
    guarded(problem_reply(Options, Readings, Problem), Reply).

problem_reply(Options, Readings, [Premises, Hypothesis], Reply) :-
    (   option(phrasal(true), Options) -> First = phrasal ; First = 1 ),
    problem_task([reading(First)|Options], Premises, Hypothesis, Task),
    (   Task = unanalysed(Message)
    ->  format(atom(Text), '~w', [Message]),
        Reply = [unanalysed, Text]
    ;   other_readings(2, Readings, Options, Premises, Hypothesis, [Task], Others),
        maplist(task_case(Options), [Task|Others], Cases),
        Task = task(_, _, _, _, Notes),
        (   memberchk(incomplete, Notes)
        ->  Reply = [incomplete, Cases]
        ;   Reply = [complete, Cases]
        )
    ).

% The readings end where the pipeline has no task, or repeats one.
other_readings(Number, Last, Options, Premises, Hypothesis, Seen, Tasks) :-
    (   Number =< Last,
        problem_task([reading(Number)|Options], Premises, Hypothesis, Task),
        Task \= unanalysed(_),
        \+ memberchk(Task, Seen)
    ->  Tasks = [Task|Rest],
        Next is Number + 1,
        other_readings(Next, Last, Options, Premises, Hypothesis, [Task|Seen], Rest)
    ;   Tasks = []
    ).

%!  logic(+Settings, +Text, -Reply) is det.
%
%   Reply is `[Status, Readings]` or `[Status, Message]`, as for cases/3. A
%   reading is a dict of the formula in each notation, and the `opaque` units.

logic(Settings, Text, Reply) :-
    get_dict(readings, Settings, Last),
    with_setup(Settings, Options, guarded(logic_reply(Options, Last, Text), Reply)).

logic_reply(Options, Last, Text, Reply) :-
    meanings(1, Last, Options, Text, [], Meanings),
    (   Meanings = [_-Notes|_]
    ->  maplist(reading_entry(Options), Meanings, Readings),
        (   memberchk(incomplete, Notes)
        ->  Reply = [incomplete, Readings]
        ;   Reply = [complete, Readings]
        )
    ;   Reply = [unanalysed, 'the text has no complete analysis']
    ).

meanings(Number, Last, Options, Text, Seen, Meanings) :-
    (   Number =< Last,
        text_meaning([reading(Number)|Options], Text, Meaning, Notes),
        Meaning \= unanalysed(_),
        \+ memberchk(Meaning, Seen)
    ->  Meanings = [Meaning-Notes|Rest],
        Next is Number + 1,
        meanings(Next, Last, Options, Text, [Meaning|Seen], Rest)
    ;   Meanings = []
    ).

reading_entry(Options, Written-Notes, Reading) :-
    stated_law(Options, Written, Meaning),
    meaning_formula(Meaning, Formula),
    shown_flat(Written, Literals),
    flat_text(Literals, Flat),
    findall(Unit, member(opaque(Unit), Notes), Opaque),
    maplist(notation_entry(Formula), [text, latex], ForPeople),
    first_order(Options, Meaning, Formula, FirstOrder),
    maplist(notation_entry(FirstOrder), [nltk, smtlib, tptp], ForPrograms),
    append([[flat-Flat, opaque-Opaque], ForPeople, ForPrograms], Pairs),
    dict_pairs(Reading, _, Pairs).

% Other programs get a count as provers do: as a function, with the axioms that define it.
first_order(Options, Meaning, Formula, FirstOrder) :-
    (   sub_term(count(v(_, _), _), Formula)
    ->  % A present claim keeps other tenses marked, as they are in a formula without counts.
        meanings_task(Options, [Meaning], at(present, p(exported, [])),
                      task([_-Premise], _, _, Postulates, _)),
        pairs_values(Postulates, Axioms),
        with_own_names(and([Premise|Axioms]), FirstOrder)
    ;   FirstOrder = Formula
    ).

notation_entry(Formula, Format, Format-Text) :-
    formula_text(Format, Formula, Text).

%   guarded(:Goal, -Reply) is det.
%
%   Reply is what call(Goal, Reply) gives, or says why it gives nothing. All the
%   memory that Goal took is free again, without a garbage collection.

guarded(Goal, Reply) :-
    (   within_inferences(300_000_000, Found, replying(Goal, Found), Outcome)
    ->  (   Outcome = found(Given)
        ->  Reply = Given
        ;   Reply = [limit, 'the analysis takes too many steps']
        )
    ;   Reply = [error, 'the analysis failed']
    ).

replying(Goal, Reply) :-
    catch(call(Goal, Reply), Error,
          ( Error == inference_limit_exceeded -> throw(Error) ; failure_reply(Error, Reply) )).

failure_reply(Error, [Status, Message]) :-
    error_text(Error, Message),
    (   Error = error(resource_error(_), _)
    ->  Status = limit
    ;   Status = error
    ).
