:- module(generation_statements, [statement_text/2, statement_formula/2]).

/** <module> A statement's sentence and its formula, by the grammar of rules/metagrammar/statements/

A statement is a term. The grammar gives it one meaning(Statement, Formula), and any number of
wording(Statement, Parts), from which one is drawn. Both are compositional: a formula may hold
further statements, and a part may be a further phrase. The other parts are words, lists of parts,
and name(Name), noun(Noun, Number), verb(Verb, Form, Number) and auxiliary(Verb, Form, Number).
denial(Statement, Parts) words the opposite of a statement.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../../runtime/paths', []).
:- use_module('../inflection', [sentence_text/2]).

:- dynamic wording/2, meaning/2, denial/2.

%!  statement_text(+Statement, -Text:atom) is semidet.
%
%   Text is a random sentence for Statement.

statement_text(Statement, Text) :-
    once(phrase(words(Statement), Words)),
    sentence_text(Words, Text).

words([]) --> !.
words([Part|Parts]) --> !, words(Part), words(Parts).
words(',') --> !, [w(punctuation, ',', _, _, _)].
words(Word) --> { atomic(Word) }, !, [w(word, Word, _, _, _)].
words(name(Name)) --> !, [w(name, Name, _, _, singular)].
words(noun(Noun, Number)) --> !, [w(noun, Noun, _, _, Number)].
words(verb(Verb, Form, Number)) --> !, [w(verb, Verb, _, Form, Number)].
words(auxiliary(Verb, Form, Number)) --> !, [w(auxiliary, Verb, _, Form, Number)].
words(clitic(Clitic)) --> !, [w(possessive, Clitic, _, _, _)].
words(Phrase) -->
    { findall(Parts, wording(Phrase, Parts), Wordings),
      random_permutation(Wordings, Shuffled),
      member(Chosen, Shuffled)
    },
    words(Chosen).

%!  statement_formula(+Statement, -Formula) is det.
%
%   Formula is in the language of grounding.pl.

statement_formula(Statement, Formula) :-
    (   var(Statement)
    ->  Formula = Statement
    ;   meaning(Statement, Meaning)
    ->  statement_formula(Meaning, Formula)
    ;   compound(Statement),
        \+ memberchk(Statement, [holds(_), count(_), degree(_)])
    ->  Statement =.. [Operator|Parts],
        maplist(statement_formula, Parts, Formulas),
        Formula =.. [Operator|Formulas]
    ;   Formula = Statement
    ).

read_grammar :-
    retractall(wording(_, _)),
    retractall(meaning(_, _)),
    retractall(denial(_, _)),
    absolute_file_name(afazio_rules(metagrammar/statements), Folder, [file_type(directory)]),
    directory_files(Folder, Entries),
    msort(Entries, Sorted),
    forall(( member(Entry, Sorted), file_name_extension(_, pl, Entry) ),
           ( atomic_list_concat([Folder, /, Entry], File),
             setup_call_cleanup(open(File, read, Stream), read_clauses(Stream), close(Stream))
           )).

read_clauses(Stream) :-
    read_term(Stream, Clause, []),
    (   Clause == end_of_file
    ->  true
    ;   assertz(Clause),
        read_clauses(Stream)
    ).

:- initialization(read_grammar, now).
