:- module(rule_schema,
          [ build_schema/2,             % +Statements, -Schema
            schema_tables/2,            % +Schema, -Tables
            schema_statement/1,         % +Term
            declaration/3,              % +Schema, +Key, -Value
            class_members/3,            % +Schema, +Class, -Members
            relation_name/2,            % +Written, -Atom
            subrelations/3,             % +Schema, +Relation, -Relations
            must_be_declared/4,         % +Schema, +Kind, +Name, +Where
            must_be_one_of/4            % +Value, +Values, +What, +Where
          ]).
:- use_module(library(assoc)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../graph', [table_place/2]).
:- use_module('../../runtime/messages', [nearest/4]).
:- use_module(reader).

/** <module> The names that rules may use

Classes, relations, feature values, facts and patterns are declared, so that a
misspelt name is an error at load and not a rule that never matches.
*/

%!  schema_statement(+Term) is semidet.

schema_statement(class(_)).
schema_statement(relation(_)).
schema_statement(feature(_)).
schema_statement(fact(_)).
schema_statement(template(_, _)).
schema_statement(holds_template(_)).
schema_statement(rank(_, _, _)).

%!  build_schema(+Statements, -Schema) is det.

build_schema(Statements, Schema) :-
    findall(Key-Value,
            ( member(statement(Term, _), Statements), declares(Term, Key, Value) ),
            Pairs),
    sort(1, @<, Pairs, Unique),
    findall(Kind, member(fact-Kind-_, Unique), Kinds),
    findall(place-Kind-Place, ( nth1(Number, Kinds, Kind), table_place(Number, Place) ), Places),
    append(Unique, Places, All),
    list_to_assoc(All, Schema).

%!  schema_tables(+Schema, -Tables) is det.
%
%   Tables has `Name/Arity-Place` for each kind of fact: its place in a graph.

schema_tables(Schema, Tables) :-
    findall(Kind-Place, gen_assoc(place-Kind, Schema, Place), Tables).

declares(class(covers(Class, Members)), class-Class, Members) :- !.
declares(class(Classes), class-Class, []) :-
    one_or_more(Classes, Class).
declares(relation(Written), relation-Relation, true) :-
    one_or_more(Written, One),
    relation_name(One, Relation).
declares(feature(in(Feature, Values)), feature-Feature, Values).
declares(fact(Templates), fact-(Name/Arity), Template) :-
    one_or_more(Templates, Template),
    functor(Template, Name, Arity).
declares(template(Shape, _), template-(Name/Arity), Shape) :-
    callable(Shape),
    functor(Shape, Name, Arity).
declares(holds_template(Shape), holder-(Name/Arity), Shape) :-
    callable(Shape),
    functor(Shape, Name, Arity).
declares(pattern(Term), pattern-(Name/Arity), true) :-
    rule_parts(Term, [name-Head|_]),
    callable(Head),
    functor(Head, Name, Arity).

one_or_more(Written, One) :-
    (   is_list(Written)
    ->  member(One, Written)
    ;   conjuncts(Written, List),
        member(One, List)
    ).

%!  declaration(+Schema, +Key, -Value) is semidet.
%
%   Key is `Kind-Name`, with Kind one of class, relation, feature, fact, place, pattern, template
%   and holder.

declaration(Schema, Key, Value) :-
    get_assoc(Key, Schema, Value).

%!  class_members(+Schema, +Class, -Members) is det.
%
%   Members are the most specific classes under Class.

class_members(Schema, Class, Members) :-
    (   get_assoc(class-Class, Schema, Direct),
        Direct \== []
    ->  del_assoc(class-Class, Schema, _, Rest),
        maplist(class_members(Rest), Direct, Nested),
        append(Nested, Members)
    ;   Members = [Class]
    ).

%!  relation_name(+Written, -Atom) is det.
%
%   Atom is the relation written as an atom or as `Base:Subtype`.

relation_name(Written, Atom) :-
    (   nonvar(Written),
        Written = Base:Subtypes
    ->  relation_name(Subtypes, Rest),
        atomic_list_concat([Base, Rest], :, Atom)
    ;   Atom = Written
    ).

%!  subrelations(+Schema, +Relation, -Relations) is det.
%
%   Relations are Relation and its declared subtypes.

subrelations(Schema, Relation, [Relation|Subtypes]) :-
    atom_concat(Relation, :, Prefix),
    findall(Subtype,
            ( gen_assoc(relation-Subtype, Schema, _), sub_atom(Subtype, 0, _, _, Prefix) ),
            Subtypes).

%!  must_be_declared(+Schema, +Kind, +Name, +Where) is det.

must_be_declared(Schema, Kind, Name, Where) :-
    (   get_assoc(Kind-Name, Schema, _)
    ->  true
    ;   findall(Known, gen_assoc(Kind-Known, Schema, _), Names),
        must_be_one_of(Name, Names, Kind, Where)
    ).

%!  must_be_one_of(+Value, +Values, +What, +Where) is det.
%
%   Throw an error that suggests the closest of Values unless Value is one.

must_be_one_of(Value, Values, _, _) :-
    memberchk(Value, Values),
    !.
must_be_one_of(Value, Values, What, Where) :-
    (   nearest(Value, Values, 0.3, Closest)
    ->  rule_error(Where, "unknown ~w ~q; did you mean ~q?", [What, Value, Closest])
    ;   rule_error(Where, "unknown ~w ~q", [What, Value])
    ).
