:- module(workbench_fragments, [composed_from/2]).

/** <module> The fragments behind a formula, a polarity or a flat literal

These are no facts of the graph: they are composed from the fragments that semantic rules added.
*/

:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(queries, [flat/2, formula/1, monotonicity/2, polarity/2]).
:- use_module(session, [found/1]).

%!  composed_from(+Query, -Fragments) is nondet.
%
%   Query holds, and comes from the stored facts Fragments. It is a call of formula/1, polarity/2,
%   monotonicity/2 or flat/2; a formula; or a flat literal, with or without its label.

composed_from(Query, Fragments) :-
    compound(Query),
    subject(Query, Subject),
    findall(Fragment,
            ( fragment(Fragment, Host, Template), once(bears(Subject, Fragment, Host, Template)) ),
            Fragments).

subject(formula(Formula), whole) :- !, formula(Formula).
subject(polarity(Word, Polarity), around(Node)) :- !, polarity(Word, Polarity), Word = _-Node.
subject(monotonicity(Word, Way), around(Node)) :- !, monotonicity(Word, Way), Word = _-Node.
subject(flat(Label, Literal), Subject) :- !, subject(Label:Literal, Subject).
subject(Label:Literal, literal(Name)) :- !, flat(Label, Literal), functor(Literal, Name, _).
subject(Formula, whole) :- formula(Formula), !.
subject(Literal, Subject) :- subject(_:Literal, Subject).

fragment(Fragment, Host, Template) :-
    member(Fragment, [operator(Host, _, Template), says(Host, Template)]),
    found(fact(Fragment)),
    Template \= traits(_, _).

bears(whole, _, _, _).
bears(literal(Name), _, _, Template) :-
    sub_term(Part, Template),
    callable(Part),
    functor(Part, Name, _).
% A word's polarity is set by its own fragments and by what wraps the phrases that hold it.
bears(around(Node), Fragment, Host, Template) :-
    compound(Host),
    arg(1, Host, Owner),
    (   Owner == Node
    ;   above(Node, [Node], Owner),
        ( Fragment = operator(_, _, _) ; sub_term(embedding(_, _, _, _, _), Template) )
    ).

above(Node, Seen, Upper) :-
    found(fact(edge(Head, _, Node))),
    \+ memberchk(Head, Seen),
    (   Upper = Head ; above(Head, [Head|Seen], Upper) ).
