:- module(phrase_frames,
          [ frame/4,                    % +Words, -Clause, ?Inner, -Statement
            condition_opening/1,        % ?Forms
            linked/4,                   % ?Forms, ?First, ?Second, ?Statement
            listing/3                   % +Words, -Link, -Items
          ]).

/** <module> The set wordings with which an exercise affirms, denies and links its clauses */

:- use_module(library(lists), [append/3, member/2]).
:- use_module(phrase_words).

%!  frame(+Words, -Clause, ?Inner, -Statement) is nondet.
%
%   Words say Statement, if the words Clause within them say Inner.

frame(Words, Clause, Inner, Statement) :-
    forms(Words, Forms),
    phrase(preface(Inner, Statement), Forms, Later),
    append(Preface, Later, Forms),
    opening(Preface, Words, Clause).
frame(Words, Clause, Inner, Statement) :-
    (   opening([the, Noun, that], Words, Rest),
        memberchk(Noun, [claim, notion, idea, statement, proposition, assertion, fact])
    ;   opening([that], Words, Rest)
    ),
    append(Front, [w(_, is, _, _)|Last], Rest),
    forms(Last, Forms),
    phrase(truth(Inner, Statement), Forms),
    closing([], Front, Clause).
frame(Words, Clause, Statement, Statement) :-
    opening([the, fact, that], Words, Clause).
frame(Words, Clause, if(First, Second), iff(First, Second)) :-
    closing([and, vice, versa], Words, Clause).

preface(Statement, Statement) -->
    [Form],
    { memberchk(Form, [however, also, therefore, thus, but, and, moreover, furthermore,
                       additionally, hence, consequently, so]) }.
preface(Inner, Statement) --> [it, is], ( [also] ; [] ), truth(Inner, Statement), [that].
preface(Statement, Statement) -->
    (   [it], ( [follows] ; [turns, out] ; [holds] )
    ;   [it, can, be], one_of([inferred, concluded, deduced])
    ;   [we], ( [know] ; [can], one_of([infer, conclude, deduce, say]) )
    ),
    [that].

truth(Statement, Statement) --> ( one_of([true, correct, known]) ; [the, case] ; [a, fact] ).
truth(Statement, not(Statement)) -->
    (   one_of([false, untrue, incorrect])
    ;   [not], ( one_of([true, correct]) ; [the, case] )
    ).

one_of(Forms) --> [Form], { memberchk(Form, Forms) }.

%!  condition_opening(?Forms) is nondet.

condition_opening(Forms) :-
    member(Forms, [ [if], [whenever], [when], [provided, that], [provided], [assuming, that],
                    [assuming], [given, that], [supposing, that], ['as', long, 'as'] ]).

%!  linked(?Forms, ?First, ?Second, ?Statement) is nondet.
%
%   Forms between two clauses make Statement of them.

linked(Forms, First, Second, iff(First, Second)) :-
    member(Forms, [ [if, and, only, if], [just, in, case], [exactly, when], [is, equivalent, to] ]).
linked(Forms, First, Second, if(First, Second)) :-
    member(Forms, [ [only, if], [implies, that], [implies], [means, that], [entails, that],
                    [leads, to], [is, sufficient, for] ]).
linked(Forms, First, Second, provided(First, Second)) :-
    member(Forms, [ [if], [provided, that], ['as', long, 'as'], [whenever], [once, knowing, that],
                    [is, necessary, for] ]).
linked([unless], First, Second, provided(First, not(Second))).

%!  listing(+Words, -Link, -Items) is semidet.
%
%   Words say that some of the clauses Items are true: Link is `or`, `one_of` or `and`.

listing(Words, Link, Items) :-
    parted([:], Words, Heading, List),
    forms(Heading, Forms),
    member(Count-Link, [[at, least, one]-or, [one, or, more]-or, [exactly, one]-one_of, [all]-and]),
    append(Count, [of, the, following|Rest], Forms),
    append(_, [true], Rest),
    \+ memberchk(not, Rest),
    !,
    items(List, Found),
    findall(Item, ( member(Each, Found), bare_item(Each, Item) ), Items),
    ( Link == one_of -> Items = [_, _] ; Items = [_, _|_] ).

items(Words, Items) :-
    (   append(Before, Later, Words),
        member(Forms, [[;], ['(', _, ')']]),
        opening(Forms, Later, After)
    ->  items(After, Rest),
        Items = [Before|Rest]
    ;   Items = [Words]
    ).

bare_item(Words, Item) :-
    (   member(Link, [and, or]), ( closing([Link], Words, Item) ; opening([Link], Words, Item) )
    ->  true
    ;   closing([], Words, Item)
    ->  true
    ).
