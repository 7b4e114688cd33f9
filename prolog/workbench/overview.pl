:- module(overview, [layers/0]).

/** <module> Every layer of the current sentence, printed */

:- use_module(library(lists), [member/2]).
:- use_module('../meaning/flat_semantics', [flat_text/2]).
:- use_module('../api/layers', [shown_flat/2]).
:- use_module('../logic/notation', [formula_text/2]).
:- use_module(queries).
:- use_module(session, [found/1]).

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
