:- module(cases, [task_case/3, task_case/4]).

/** <module> A task and its lexical axioms, as the data that provers are given

A case is a list of named statements. Which of them are assumed together, and
what the answers mean, is decided in Python, by `afazio.judging.decision`.
*/

:- use_module(library(apply), [exclude/3, foldl/5, maplist/3, maplist/4]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/2, list_to_set/2, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../knowledge/assumptions', [assumed_postulate/1, assumption_text/2]).
:- use_module('../knowledge/axioms', [lexical_axioms/3]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../logic/encoding', [encode/3]).
:- use_module('../logic/formula', [formula_symbols/2]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module('../logic/notation', [encoded_texts/4, formula_text/2]).
:- use_module('../logic/relevance', [long_premises/1, without_pure_atoms/2]).
:- use_module('../logic/sort_sizes', [sort_sizes/3]).
:- use_module(tableau_answers, [settle/6]).

%!  task_case(+Options, +Task, -Case:dict) is det.
%!  task_case(+Options, +Task, +Alternatives, -Case:dict) is det.
%
%   Case is Task with its Alternatives of lexical axioms (by default those of
%   lexical_axioms/3), ready to cross the bridge. Options:
%
%     - formats(Formats): the provers' languages, by default `[smtlib]`.
%     - settle(false): leave every question to the prover, none to the tableau.
%     - settle(later): ask the tableau nothing yet, but let Python ask it.
%     - lean(true): leave out what can't matter in long premises, and the provers' texts if
%       the tableau has answered all its questions; and then the words, if it found no proof.
%     - detail(true): add the readable formulas, for explanations.

task_case(Options, Task, Case) :-
    lexical_axioms(Options, Task, Alternatives),
    task_case(Options, Task, Alternatives, Case).

task_case(Options, Task, Alternatives, Case) :-
    statements(Task, Alternatives, Statements, Choices),
    maplist(statement_entry, Statements, Entries),
    Task = task(_, _, _, _, Notes),
    findall(Text, member(opaque(Text), Notes), Opaque),
    (   memberchk(left_out(LeftOut), Notes) -> true ; LeftOut = 0 ),
    findall([Number, Presumed],
            ( member(presumed(Number, Assumed), Notes), assumption_text(Assumed, Presumed) ),
            Presumptions),
    relevant_statements(Options, Statements, Relevant),
    settle(Options, Relevant, Choices, Known, Settled, Kept),
    (   Settled == true,
        option(lean(true), Options)
    ->  ProverEntries = [texts-[]]
    ;   prover_entries(Options, Relevant, ProverEntries)
    ),
    (   ProverEntries == [texts-[]],
        \+ memberchk([_, unsatisfiable, _], Known)
    ->  Words = []
    ;   word_entries(Notes, Statements, Words)
    ),
    dict_pairs(Case, _, [ statements-Entries, alternatives-Choices, opaque-Opaque, words-Words,
                          left_out-LeftOut,
                          known-Known, presumed-Presumptions, tableau-Kept
                        | ProverEntries
                        ]).

% Explanations and exports show whole formulas.
relevant_statements(Options, Statements, Relevant) :-
    (   option(lean(true), Options),
        findall(Premise, member(statement(_, premise, _, Premise), Statements), Premises),
        long_premises(Premises)
    ->  maplist(arg(4), Statements, Formulas0),
        without_pure_atoms(Formulas0, Formulas),
        maplist(restated, Statements, Formulas, Relevant)
    ;   Relevant = Statements
    ).

restated(statement(Name, Kind, Source, _), Formula, statement(Name, Kind, Source, Formula)).

%   A statement is statement(Name, Kind, Source, Formula).

statements(task(Premises, Says, Commits, Postulates, _), Alternatives, Statements, Choices) :-
    foldl(numbered(premise), Premises, PremiseStatements, 1, _),
    exclude(assumed_postulate, Postulates, Certain),
    foldl(numbered(postulate), Certain, PostulateStatements, 1, _),
    append(Alternatives, Axioms0),
    list_to_set(Axioms0, Axioms),
    foldl(axiom_statement, Axioms, AxiomStatements, 1, _),
    maplist(maplist(axiom_name(AxiomStatements)), Alternatives, Choices),
    Hypothesis = [ statement(negated_hypothesis, negated_hypothesis, '', not(Says)),
                   statement(hypothesis, hypothesis, '', Commits)
                 ],
    append([PremiseStatements, PostulateStatements, AxiomStatements, Hypothesis], Statements).

numbered(Kind, Source-Formula, statement(Name, Kind, Source, Formula), Number, Next) :-
    atomic_list_concat([Kind, '_', Number], Name),
    Next is Number + 1.

axiom_statement(axiom(Fact, Kind, Formula), statement(Name, Kind, Fact, Formula), Number, Next) :-
    numbered(axiom, Fact-Formula, statement(Name, _, _, _), Number, Next).

axiom_name(Statements, axiom(Fact, Kind, Formula), Name) :-
    memberchk(statement(Name, Kind, Fact, Formula), Statements).

statement_entry(statement(Name, Kind, Source, _), [Name, Kind, Text, Weakness]) :-
    (   Source = assumed(Assumed, _), entry(weak_assumption(Assumed))
    ->  Weakness = 1
    ;   Weakness = 0
    ),
    (   Kind == assumption
    ->  assumption_text(Source, Text)
    ;   atomic(Source)
    ->  format(atom(Text), '~w', [Source])
    ;   term_text(Source, Text)
    ).

% Each word's place in the texts, and the statements that mention its symbol.
word_entries(Notes, Statements, Words) :-
    findall(Symbol-Name,
            ( member(statement(Name, _, _, Formula), Statements),
              formula_symbols(Formula, Symbols),
              member(Symbol, Symbols)
            ),
            Mentions),
    keysort(Mentions, Sorted),
    group_pairs_by_key(Sorted, Groups),
    ord_list_to_assoc(Groups, BySymbol),
    findall([Text, Sentence, Token, Names],
            ( member(word(Text, Sentence, Token, Symbol), Notes),
              ( get_assoc(Symbol, BySymbol, Names) -> true ; Names = [] )
            ),
            Words).

prover_entries(Options, Statements, [texts-Texts, sorts-Sorts|Details]) :-
    maplist(arg(4), Statements, Formulas),
    encode(Formulas, Encoded, Signature),
    sort_sizes(Signature, Encoded, Sorts),
    option(formats(Formats), Options, [smtlib]),
    maplist(format_entry(Signature, Encoded), Formats, Texts),
    (   option(detail(true), Options)
    ->  maplist(formula_text, Formulas, Readable),
        Details = [formulas-Readable]
    ;   Details = []
    ).

format_entry(Signature, Encoded, Format, [Format|Texts]) :-
    encoded_texts(Format, Signature, Encoded, Texts).
