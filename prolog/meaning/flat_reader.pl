:- module(flat_reader,
          [ read_flat/2,                % +Text, -Flat
            scope_argument/3,           % +Flat, +Literal, -Label
            malformed/2                 % +Format, +Arguments
          ]).

/** <module> Reading and checking a flat formula, in the notation of flat_semantics.pl */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(flat_semantics, [flat_part_text/2]).
:- use_module('../runtime/messages', [syntax_reason/2, user_error/2]).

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
    maplist(name_variable, Names),
    term_variables(Term, Anonymous),
    maplist(=('$VAR'('_')), Anonymous).

name_variable(Name='$VAR'(Name)).

unreadable(What, Where, Text) :-
    syntax_reason(What, Reason),
    string_length(Text, Length),
    (   Where = stream(_, _, _, Offset)
    ->  Position is min(Length, Offset + 1)
    ;   Position = Length
    ),
    malformed('syntax error (~w) near character ~d', [Reason, Position]).

comma_items((First, Rest)) --> !, comma_items(First), comma_items(Rest).
comma_items(Item) --> [Item].

% The labels must form trees: each label that a literal names is defined or is a hole, has one
% parent, and does not contain itself. Variables are checked by flat_meaning/3.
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
    user_error('malformed formula: ~w', [Reason]).

shown(Term, Text) :-
    (   compound(Term)
    ->  flat_part_text(Term, Text)
    ;   Text = Term
    ).
