:- module(flat_semantics,
          [ meaning_flat/2,             % +Meaning, -Flat
            flat_text/2,                % +Flat, -Text
            meaning_flat_text/2,        % +Meaning, -Text
            read_flat/2,                % +Text, -Flat
            check_flat/1,               % +Flat
            scope_argument/3,           % +Flat, +Literal, -Label
            is_hole/1,                  % +Label
            malformed/2                 % +Format, +Arguments
          ]).

/** <module> Flat semantics: a meaning as a bag of labelled literals

A flat formula is a ground list of Label:Literal. A literal that takes scope names the labels
below it, and a label that begins with `h` is an empty scope:

    l0:every(X1,l1,l2), l1:student(X1), l2:a(E1,l3,h0), l3:sing(E1), l3:arg0(E1,X1)

A variable is '$VAR'(Name). generation/flat_trees.pl turns a flat formula back into a tree.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(terms)).
:- use_module(library(yall)).

%!  meaning_flat(+Meaning, -Flat) is det.
%
%   Flat labels every scope of the tree Meaning. Any kind of node is accepted.

meaning_flat(Meaning, Flat) :-
    variable_names(Meaning, Names),
    phrase(scope(Meaning, Names, _), Flat),
    labels(Flat, Labels),
    term_variables(Labels, Unnamed),
    foldl(name_label, Unnamed, 0, _).

labels(Flat, Labels) :-
    maplist([Label:_, Label]>>true, Flat, Labels).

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
    term_text(Literal, Written),
    atomic_list_concat([Label, :, Written], Text).

%!  term_text(+Term, -Text:atom) is det.
%
%   Text is part of a flat formula, with its variables under their names.

term_text(Term, Text) :-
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

%!  read_flat(+Text, -Flat) is det.
%
%   Read Text as data and check it. Nothing in it is run. An anonymous argument is '$VAR'('_').
%
%   @throws afazio_error(Message) when Text is not a well-formed flat formula.

read_flat(Text, Flat) :-
    string_length(Text, Length),
    (   Length > 20 000
    ->  malformed('it has ~D characters, and the limit is 20,000', [Length])
    ;   true
    ),
    split_string(Text, "", " \t\r\n.", [Trimmed]),
    (   Trimmed == ""
    ->  malformed('it is empty', [])
    ;   sub_string(Trimmed, _, _, _, "{|")          % reading one would run its parser
    ->  malformed('it has a quasi-quotation', [])
    ;   true
    ),
    read_one_term(Trimmed, Term),
    phrase(comma_items(Term), Flat),
    check_flat(Flat).

read_one_term(Text, Term) :-
    string_concat(Text, "\n.", Closed),
    setup_call_cleanup(
        open_string(Closed, Stream),
        catch(( read_term(Stream, Term, [variable_names(Names)]),
                read_term(Stream, Rest, [])
              ),
              error(syntax_error(What), Where),
              unreadable(What, Where, Text)),
        close(Stream)),
    (   Rest == end_of_file
    ->  true
    ;   malformed('a full stop comes before its end; separate literals by commas', [])
    ),
    maplist([Name=Variable]>>(Variable = '$VAR'(Name)), Names),
    term_variables(Term, Anonymous),
    maplist(=('$VAR'('_')), Anonymous).

unreadable(What, Where, Text) :-
    format(atom(Code), '~w', [What]),
    atomic_list_concat(Words, '_', Code),
    atomic_list_concat(Words, ' ', Reason),
    string_length(Text, Length),
    (   Where = stream(_, _, _, Offset)
    ->  Position is min(Length, Offset + 1)
    ;   Position = Length
    ),
    malformed('syntax error (~w) near character ~d', [Reason, Position]).

comma_items((First, Rest)) --> !, comma_items(First), comma_items(Rest).
comma_items(Item) --> [Item].

%!  check_flat(+Flat) is det.
%
%   The labels of Flat form trees: each label that a literal names is defined or is a hole, has
%   one parent, and does not contain itself. Variables are checked by flat_meaning/3.
%
%   @throws afazio_error(Message) naming the first fault.

check_flat(Flat) :-
    maplist(check_literal, Flat),
    findall(Child-Parent,
            ( member(Parent:Literal, Flat),
              scope_argument(Flat, Literal, Child),
              \+ is_hole(Child)
            ),
            Edges),
    forall(member(Child-_, Edges), check_label(Child, Edges, Flat)).

check_literal(Label:Literal) :-
    atom(Label),
    compound(Literal),
    \+ is_dict(Literal),
    Literal \= '$VAR'(_),
    compound_name_arguments(Literal, Name, Arguments),
    Arguments \== [],
    atom(Name),
    sub_atom(Name, 0, 1, _, First),
    char_type(First, alnum),
    !,
    (   is_hole(Label)
    ->  malformed('~w is an empty scope, so it cannot label ~w', [Label, Literal])
    ;   true
    ).
check_literal(Item) :-
    malformed('expected label:predicate(arguments), found ~w', [Item]).

check_label(Label, Edges, Flat) :-
    (   \+ memberchk(Label:_, Flat)
    ->  malformed('no literal has the label ~w; write h0 for an empty scope', [Label])
    ;   select(Label-_, Edges, Others),
        memberchk(Label-_, Others)
    ->  malformed('the label ~w is in two scopes', [Label])
    ;   contains_itself(Label, Label, Edges)
    ->  malformed('the label ~w is inside its own scope', [Label])
    ;   true
    ).

contains_itself(Start, Label, Edges) :-
    selectchk(Label-Parent, Edges, Rest),
    (   Parent == Start
    ->  true
    ;   contains_itself(Start, Parent, Rest)
    ).

%!  scope_argument(+Flat, +Literal, -Label) is nondet.
%
%   Label is an argument of Literal that labels part of Flat, or is spelt like a label.

scope_argument(Flat, Literal, Label) :-
    arg(_, Literal, Label),
    atom(Label),
    once(( memberchk(Label:_, Flat) ; numbered(l, Label) ; numbered(h, Label) )).

%!  is_hole(+Label) is semidet.

is_hole(Label) :-
    sub_atom(Label, 0, 1, _, h).

numbered(Letter, Label) :-
    atom_concat(Letter, Digits, Label),
    atom_number(Digits, Number),
    integer(Number).

%!  malformed(+Format, +Arguments)
%
%   Throw the error of an ill-formed formula.

malformed(Format, Arguments) :-
    maplist(shown, Arguments, Shown),
    format(atom(Reason), Format, Shown),
    atom_concat('malformed formula: ', Reason, Message),
    throw(afazio_error(Message)).

shown(Term, Text) :-
    (   compound(Term)
    ->  term_text(Term, Text)
    ;   Text = Term
    ).
