:- module(flat_semantics,
          [ meaning_flat/2,             % +Meaning, -Flat
            flat_text/2,                % +Flat, -Text
            flat_part_text/2,           % +Term, -Text
            meaning_flat_text/2         % +Meaning, -Text
          ]).

/** <module> Flat semantics: a meaning as a bag of labelled literals

A flat formula is a ground list of Label:Literal. A literal that takes scope names the labels
below it, and a label that begins with `h` is an empty scope:

    l0:every(X1,l1,l2), l1:student(X1), l2:a(E1,l3,h0), l3:sing(E1), l3:arg0(E1,X1)

A variable is '$VAR'(Name). flat_reader.pl reads this notation, and generation/flat_trees.pl turns
a flat formula back into a tree.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(terms)).

%!  meaning_flat(+Meaning, -Flat) is det.
%
%   Flat labels every scope of the tree Meaning. Any kind of node is accepted.

meaning_flat(Meaning, Flat) :-
    variable_names(Meaning, Names),
    phrase(scope(Meaning, Names, _), Flat),
    maplist(arg(1), Flat, Labels),
    term_variables(Labels, Unnamed),
    foldl(name_label, Unnamed, 0, _).

name_label(Label, Number, Next) :-
    atom_concat(l, Number, Label),
    Next is Number + 1.

variable_names(Meaning, Names) :-
    findall(v(Sort, Id), sub_term(v(Sort, Id), Meaning), Occurrences),
    list_to_set(Occurrences, Variables),
    foldl(name_variable, Variables, Names, [], _).

name_variable(v(Sort, Id), v(Sort, Id)-'$VAR'(Name), Used, [Letter|Used]) :-
    (   sort_letter(Sort, Letter)
    ->  true
    ;   Letter = 'N'
    ),
    include(==(Letter), [Letter|Used], Same),
    length(Same, Number),
    atom_concat(Letter, Number, Name).

sort_letter(entity, 'X').
sort_letter(event, 'E').
sort_letter(context, 'C').

scope(Meaning, Names, Label) -->
    { phrase(conjuncts(Meaning), Nodes) },
    (   { Nodes == [] }
    ->  { Label = h0 }
    ;   nodes(Nodes, Names, Label)
    ).

conjuncts(true) --> !.
conjuncts(and(Parts)) --> !, foldl(conjuncts, Parts).
conjuncts(Node) --> [Node].

nodes([], _, _) --> [].
nodes([Node|Nodes], Names, Label) -->
    [Label:Literal],
    { node_parts(Node, Name, Parts) },
    foldl(argument(Names), Parts, Arguments),
    { Literal =.. [Name|Arguments] },
    nodes(Nodes, Names, Label).

node_parts(p(Symbol, Terms), Name, Parts) :-
    !,
    symbol_parts(Symbol, Name, Constants),
    append(Constants, Terms, Parts).
node_parts(quant(Quantifier, Variable, Restriction, Scope), Name, Parts) :-
    !,
    (   Quantifier == the(singular)
    ->  [Name|Constants] = [the]
    ;   Quantifier =.. [Name|Constants]
    ),
    append(Constants, [Variable, Restriction, Scope], Parts).
node_parts(or(Parts), or, Parts) :-
    !.
node_parts(Node, Name, Parts) :-
    Node =.. [Name|Parts].

symbol_parts(Symbol, Word, []) :-
    Symbol =.. [Kind, Word],
    atom(Word),
    memberchk(Kind, [noun, adj, verb, adv, role, prep, tense]),
    !.
symbol_parts(Symbol, Name, Constants) :-
    callable(Symbol),
    !,
    Symbol =.. [Name|Constants].
symbol_parts(Symbol, p, [Symbol]).

argument(Names, Part, Argument) -->
    (   { memberchk(Part-Argument, Names) }
    ->  []
    ;   { Part = f(_, name(Argument), []) }
    ->  []
    ;   { is_meaning(Part) }
    ->  scope(Part, Names, Argument)
    ;   { compound(Part) }
    ->  { compound_name_arguments(Part, Name, Parts) },
        foldl(argument(Names), Parts, Arguments),
        { compound_name_arguments(Argument, Name, Arguments) }
    ;   { Argument = Part }
    ).

is_meaning(true).
is_meaning(Part) :-
    compound(Part),
    compound_name_arity(Part, Name, Arity),
    \+ memberchk(Name, ['[|]', count, sum, times, ite, f, v, -]),
    (   memberchk(Name/Arity, [p/2, and/1, or/1, not/1, quant/4, eq/2, less/2, leq/2, distinct/1])
    ;   arg(_, Part, Inner),
        is_meaning(Inner)
    ).

%!  flat_text(+Flat, -Text:atom) is det.
%
%   Text is Flat on one line, in the notation that read_flat/2 reads.

flat_text(Flat, Text) :-
    maplist(literal_text, Flat, Texts),
    atomic_list_concat(Texts, ', ', Text).

literal_text(Label:Literal, Text) :-
    flat_part_text(Literal, Written),
    atomic_list_concat([Label, :, Written], Text).

%!  flat_part_text(+Term, -Text:atom) is det.
%
%   Text is part of a flat formula, with its variables under their names.

flat_part_text(Term, Text) :-
    mapsubterms(named_variable(Names), Term, Open),
    once(length(Names, _)),
    format(atom(Text), '~W', [Open, [quoted(true), variable_names(Names)]]).

named_variable(Names, '$VAR'(Name), Variable) :-
    atom(Name),
    memberchk(Name=Variable, Names).

%!  meaning_flat_text(+Meaning, -Text:atom) is det.

meaning_flat_text(Meaning, Text) :-
    meaning_flat(Meaning, Flat),
    flat_text(Flat, Text).
