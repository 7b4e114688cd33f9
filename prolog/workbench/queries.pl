:- module(queries,
          [ word/3,                     % ?Word, ?Lemma, ?Class
            constituent/3,              % ?Category, ?Head, ?Words
            dependency/3,               % ?Head, ?Relation, ?Dependent
            proposition/3,              % ?Word, ?Predicate, ?Roles
            role/3,                     % ?Word, ?Role, ?Argument
            polarity/2,                 % ?Word, ?Polarity
            monotonicity/2,             % ?Word, ?Direction
            flat/2,                     % ?Label, ?Literal
            formula/1,                  % -Formula
            fact/1,                     % ?Fact
            lexical/1                   % ?Fact
          ]).

/** <module> The layers of the current sentence, as relations

A word is `Form-Position`, in lower case and from 1; the root hangs from `root-0`.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../api/layers', [shown_flat/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../logic/notation', [formula_text/2]).
:- use_module('../meaning/translation', [meaning_formula/2]).
:- use_module(naming, [named_fact/2, named_word/2]).
:- use_module(session, [found/1, in_session/2]).
:- autoload(library(occurs), [sub_term/2]).

%!  word(?Word, ?Lemma, ?Class) is nondet.

word(Form-Position, Lemma, Class) :-
    found(fact(form(Position, Form))),
    once(found(fact(lemma(Position, Lemma)))),
    once(found(fact(pos(Position, Class)))).

%!  constituent(?Category, ?Head, ?Words) is nondet.
%
%   Words form a phrase, whose content word is Head.

constituent(Category, Head, Words) :-
    found(constituent(Category, Node, Nodes)),
    maplist(named_word, [Node|Nodes], [Head|Words]).

%!  dependency(?Head, ?Relation, ?Dependent) is nondet.
%
%   An edge of enhanced Universal Dependencies.

dependency(Head, Relation, Dependent) :-
    fact(edge(Head, Relation, Dependent)).

%!  proposition(?Word, ?Predicate, ?Roles) is nondet.
%
%   Roles has `Role=Argument` for each role of a verb or a noun.

proposition(Word, Predicate, Roles) :-
    found(proposition(Node, Predicate, Pairs)),
    named_word(Node, Word),
    maplist(named_role, Pairs, Roles).

named_role(Role-Node, Role=Word) :-
    named_word(Node, Word).

%!  role(?Word, ?Role, ?Argument) is nondet.

role(Word, Role, Argument) :-
    fact(role(Word, Role, Argument)).

%!  polarity(?Word, ?Polarity) is nondet.
%
%   The sentence makes the clause of Word `true`, `false` or neither (`indef`).

polarity(Word, Polarity) :-
    found(mark(Node, Polarity, _)),
    Polarity \== none,
    named_word(Node, Word).

%!  monotonicity(?Word, ?Direction) is nondet.
%
%   A more general word (`up`) or a more specific one (`down`) can take the
%   place of Word. With `none`, neither is claimed.

monotonicity(Word, Direction) :-
    found(mark(Node, _, Direction)),
    named_word(Node, Word).

%!  flat(?Label, ?Literal) is nondet.
%
%   The flat semantics has Label:Literal. Its variables are atoms: x1, e1.

flat(Label, Literal) :-
    once(found(meaning(Meaning))),
    shown_flat(Meaning, Flat),
    mapsubterms(variable_atom, Flat, Plain),
    member(Label:Literal, Plain).

variable_atom('$VAR'(Name), Atom) :-
    downcase_atom(Name, Atom).

%!  formula(-Formula) is semidet.
%
%   What the sentence says, as a term of the module `formula`. print/1 and the
%   toplevel write it in logical notation.

formula(Formula) :-
    once(found(meaning(Meaning))),
    once(meaning_formula(Meaning, Formula)).

:- multifile user:portray/1.

user:portray(Term) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    memberchk(Name/Arity, [all/2, ex/2, not/1, and/1, or/1, imp/2, iff/2, p/2, less/2, leq/2]),
    ground(Term),
    acyclic_term(Term),
    once(( sub_term(Part, Term), ( Part = v(_, _) ; Part = f(_, _, _) ; Part = opaque(_) ) )),
    catch(formula_text(Term, Text), error(_, _), fail),
    write(Text).

%!  fact(?Fact) is nondet.
%
%   Fact is in the graph after the last rule: an edge, a feature, or what a rule added.

fact(Fact) :-
    (   nonvar(Fact) -> functor(Fact, Name, Arity), functor(Stored, Name, Arity) ; true ),
    found(fact(Stored)),
    named_fact(Stored, Fact).

%!  lexical(?Fact) is nondet.
%
%   Fact is in the lexicons, the session's included.

lexical(Fact) :-
    in_session(_, findall(Fact, entry(Fact), Facts)),
    member(Fact, Facts).
