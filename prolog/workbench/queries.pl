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
            lexical/1,                  % ?Fact
            layers/0,
            named_word/2,               % +Node, -Word
            named_fact/2                % +Stored, -Fact
          ]).

/** <module> The layers of the current sentence, as relations

A word is `Form-Position`, in lower case and from 1; the root hangs from `root-0`.
*/

:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../flat_semantics', [flat_text/2]).
:- use_module('../grammar', [grammar_schema/2]).
:- use_module('../graph', [feature/1]).
:- use_module('../layers', [shown_flat/2]).
:- use_module('../lexicon', [entry/1]).
:- use_module('../notation', [formula_text/2]).
:- use_module('../rule_language/schema', [declaration/3]).
:- use_module('../translation', [meaning_formula/2]).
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

%!  named_word(+Node, -Word) is det.

named_word(Node, Word) :-
    (   Node == 0 -> Word = root-0
    ;   integer(Node), found(fact(form(Node, Form))) -> Word = Form-Node
    ;   Word = Node
    ).

%!  named_fact(+Stored, -Fact) is det.
%
%   Fact has a word wherever the schema says that Stored has a node.

named_fact(Stored, Fact) :-
    Stored =.. [Name|Values],
    (   argument_types(Stored, Types)
    ->  maplist(named_argument, Types, Values, Named)
    ;   Named = Values
    ),
    Fact =.. [Name|Named].

argument_types(edge(_, _, _), [node, term, node]).
argument_types(morph(_, _, _), [node, term, term]).
argument_types(Fact, [node, term]) :-
    feature(Fact).
argument_types(Fact, Types) :-
    found(analysis(Grammar, _)),
    grammar_schema(Grammar, Schema),
    functor(Fact, Name, Arity),
    declaration(Schema, fact-(Name/Arity), Template),
    Template =.. [_|Types].

named_argument(Type, Value, Named) :-
    (   Type == node -> named_word(Value, Named) ; Named = Value ).

%!  layers is det.
%
%   Print every layer.

layers :-
    forall(member(Layer, [words, dependencies, propositions, polarities, flat, formula, opaque]),
           (   findall(Line, layer_line(Layer, Line), [First|Lines])
           ->  ansi_format([bold], "~w~t~14|", [Layer]),
               format("~w~n", [First]),
               forall(member(Line, Lines), format("~t~14|~w~n", [Line]))
           ;   true
           )).

layer_line(words, Line) :-
    findall(Text, ( word(Form-_, _, Class), format(atom(Text), "~w/~w", [Form, Class]) ), Texts),
    atomic_list_concat(Texts, ' ', Line).
layer_line(dependencies, Line) :-
    word(Dependent, _, Class),
    Class \== punct,
    dependency(Head, Relation, Dependent),
    format(atom(Line), "~w -~w-> ~w", [Head, Relation, Dependent]).
layer_line(propositions, Line) :-
    proposition(_, Predicate, Roles),
    format(atom(Line), "~w ~W", [Predicate, Roles, [spacing(next_argument)]]).
layer_line(polarities, Line) :-
    monotonicity(Word, Direction),
    (   polarity(Word, Polarity)
    ->  format(atom(Line), "~w ~w, ~w", [Word, Direction, Polarity])
    ;   format(atom(Line), "~w ~w", [Word, Direction])
    ).
layer_line(flat, Line) :-
    found(meaning(Meaning)),
    shown_flat(Meaning, Flat),
    flat_text(Flat, Line).
layer_line(formula, Line) :-
    formula(Formula),
    formula_text(Formula, Line).
layer_line(opaque, Unit) :-
    found(opaque(Unit)).
