:- module(rule_templates, [must_be_templates/3]).

/** <module> Checking the templates that a rule adds

A schema declares each wrapper as `template(Shape, Text)`, and each fact that holds one as
`holds_template(Shape)`. In a shape, `meaning` is a template and `meanings` a list of them.
*/

:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(assoc), [gen_assoc/3]).
:- use_module(reader, [rule_error/3]).
:- use_module(schema, [declaration/3, must_be_one_of/4]).

%!  must_be_templates(+Schema, +Where, +Fact) is det.
%
%   @throws afazio_error(Message) if Fact holds a wrapper that Schema lacks.

must_be_templates(Schema, Where, Fact) :-
    functor(Fact, Name, Arity),
    (   declaration(Schema, holder-(Name/Arity), Shape)
    ->  checked_parts(Schema-Where, Shape, Fact)
    ;   true
    ).

checked_parts(Context, Shape, Term) :-
    Shape =.. [_|Kinds],
    Term =.. [_|Parts],
    maplist(checked(Context), Kinds, Parts).

checked(Context, Kind, Term) :-
    (   var(Term)
    ->  true
    ;   Kind == meaning
    ->  shape(Context, Term, Shape),
        checked_parts(Context, Shape, Term)
    ;   Kind == meanings
    ->  checked_list(Context, Term)
    ;   true
    ).

checked_list(Context, List) :-
    (   ( var(List) ; List == [] )
    ->  true
    ;   List = [First|Rest]
    ->  checked(Context, meaning, First),
        checked_list(Context, Rest)
    ;   Context = _-Where,
        rule_error(Where, "~p should be a list of templates", [List])
    ).

shape(Schema-Where, Term, Shape) :-
    functor(Term, Name, Arity),
    (   declaration(Schema, template-(Name/Arity), Found)
    ->  Shape = Found
    ;   findall(Known, gen_assoc(template-(Known/_), Schema, _), Names),
        must_be_one_of(Name, Names, template, Where),
        once(gen_assoc(template-(Name/_), Schema, Usual)),
        rule_error(Where, "the template ~q is written ~q", [Name, Usual])
    ).
