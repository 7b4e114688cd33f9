:- module(individuals,
          [ circle/3,                   % +Index, +Names, -Circle
            is_hub/2,                   % +Index, +Name
            in_circle/2                 % +Circle, +Names
          ]).

/** <module> The individuals whose facts can bear on a question about some names

Those are the names themselves, and whoever a chain of sentences relates them to. A hub, such as
the firm that everyone works for, joins the circle, but does not bring in all its acquaintances.
*/

:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(solution_sequences), [call_nth/2, distinct/2]).
:- use_module(sentence_index).

most_acquaintances(12).
most_members(60).

%!  circle(+Index, +Names, -Circle) is det.
%
%   Without names, the circle is `everyone`.

circle(_, [], everyone) :-
    !.
circle(Index, Names, circle(Index, Members)) :-
    empty_assoc(Empty),
    forms(Index, Names, Asked),
    % Of "Ann works for Acme", only Ann's acquaintances count.
    (   member(Name, Asked), \+ is_hub(Index, Name)
    ->  Queue = Asked,
        Start = Empty
    ;   foldl(admit(inner), Asked, Empty, Start),
        findall(Other, ( member(Hub, Asked), acquaintance(Index, Hub, Other) ), Queue)
    ),
    most_members(Most),
    spread(Queue, Index, Most, Start, Members).

spread([], _, _, Members, Members).
spread([Name|Queue], Index, Room, Members0, Members) :-
    (   get_assoc(Name, Members0, _)
    ->  spread(Queue, Index, Room, Members0, Members)
    ;   is_hub(Index, Name)
    ->  admit(hub, Name, Members0, Members1),
        spread(Queue, Index, Room, Members1, Members)
    ;   admit(inner, Name, Members0, Members1),
        findall(Other, ( Room > 0, acquaintance(Index, Name, Other) ), Met),
        forms(Index, Met, Next),
        append(Queue, Next, Later),
        Left is Room - 1,
        spread(Later, Index, Left, Members1, Members)
    ).

admit(Standing, Name, Members0, Members) :-
    put_assoc(Name, Members0, Standing, Members).

forms(Index, Names, Forms) :-
    findall(Form, ( member(Name, Names), name_forms(Index, Name, Own), member(Form, Own) ), All),
    sort(All, Forms).

acquaintance(Index, Name, Other) :-
    distinct(Other,
             ( named_in(Index, Name, Number),
               relates_names(Index, Number),
               indexed_sentence(Index, Number, Names, _, _),
               member(Other, Names),
               Other \== Name )).

%!  is_hub(+Index, +Name) is semidet.

is_hub(Index, Name) :-
    most_acquaintances(Most),
    Over is Most + 1,
    call_nth(acquaintance(Index, Name, _), Over).

%!  in_circle(+Circle, +Names) is semidet.
%
%   A fact about Names can bear on the question: one of them is in the Circle and no hub, or each
%   is a hub in it or is named by a rule.

in_circle(everyone, _).
in_circle(circle(Index, Members), Names) :-
    (   member(Name, Names),
        get_assoc(Name, Members, inner)
    ->  true
    ;   forall(member(Name, Names), ( get_assoc(Name, Members, _) ; in_rule(Index, Name) ))
    ).

in_rule(Index, Name) :-
    named_in(Index, Name, Number),
    indexed_sentence(Index, Number, _, rule(Range), _),
    Range \== named,
    !.
