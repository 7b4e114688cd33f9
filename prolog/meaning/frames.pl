:- module(frames,
          [ open_frame//1,              % +Kind
            close_frame//1,             % -Frame
            declare//2,                 % +Sort, -Variable
            fresh_variable//2,          % +Sort, -Variable
            add_condition//1,           % +Condition
            add_referent//2,            % +Term, +Traits
            merge_frame//1,             % +Frame
            accommodate//2,             % +Frame, +IfGlobal
            if_global//2,               % +Term, +Conditions
            current_frames//1,          % -Frames
            frame_box/2,                % +Frame, -Box
            local_variables/2           % +Frame, -Variables
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(trees).

/** <module> The stack of boxes under construction

The nonterminals thread `state(NextId, Frames)`. A frame is `frame(Kind,
Variables, Conditions, Referents)`, each list with its latest member first, and
the innermost frame comes first. A referent is `referent(Id, Term, Traits)`;
later ones have larger ids. The sentence's outermost frame is `presupposed`;
those behind it hold the discourse so far.
*/

%!  open_frame(+Kind)// is det.

open_frame(Kind, state(Id, Frames), state(Id, [frame(Kind, [], [], [])|Frames])).

%!  close_frame(-Frame)// is det.

close_frame(Frame, state(Id, [Frame|Frames]), state(Id, Frames)).

%!  current_frames(-Frames)// is det.

current_frames(Frames, State, State) :-
    State = state(_, Frames).

%!  fresh_variable(+Sort, -Variable)// is det.

fresh_variable(Sort, v(Sort, Id), state(Id, Frames), state(Next, Frames)) :-
    Next is Id + 1.

%!  declare(+Sort, -Variable)// is det.
%
%   Variable is new, and bound by the innermost box.

declare(Sort, Variable) -->
    fresh_variable(Sort, Variable),
    merge_frame(frame(_, [Variable], [], [])).

%!  add_condition(+Condition)// is det.

add_condition(Condition) -->
    merge_frame(frame(_, [], [Condition], [])).

%!  add_referent(+Term, +Traits)// is det.

add_referent(Term, Traits) -->
    fresh_variable(_, v(_, Id)),
    merge_frame(frame(_, [], [], [referent(Id, Term, Traits)])).

%!  merge_frame(+Frame)// is det.

merge_frame(Frame, state(Id, [Inner|Frames]), state(Id, [Merged|Frames])) :-
    merged(Frame, Inner, Merged).

merged(frame(_, Vs1, Cs1, Rs1), frame(Kind, Vs0, Cs0, Rs0), frame(Kind, Vs, Cs, Rs)) :-
    append(Vs1, Vs0, Vs),
    append(Cs1, Cs0, Cs),
    append(Rs1, Rs0, Rs).

%!  accommodate(+Frame, +IfGlobal:list)// is det.
%
%   Merge Frame as high as its variables allow; if that is the top, add the
%   conditions IfGlobal. What depends on a restrictor but comes from its scope
%   stays in the scope, so that it does not narrow the quantifier.

accommodate(Frame, IfGlobal, state(Id, Frames0), state(Id, Frames)) :-
    Frame = frame(_, _, Conditions, Referents),
    maplist(arg(2), Referents, Terms),
    variables_in([Conditions|Terms], Needed),
    placed(Frames0, Needed, Frame, IfGlobal, Frames).

%!  if_global(+Term, +Conditions)// is det.
%
%   Add Conditions at the top, unless Term is bound further in.

if_global(Term, Conditions, state(Id, Frames0), state(Id, Frames)) :-
    variables_in([Term], Needed),
    (   member(Frame, Frames0),
        \+ arg(1, Frame, top),
        \+ arg(1, Frame, presupposed),
        binds_one(Frame, Needed)
    ->  Frames = Frames0
    ;   placed(Frames0, [], frame(_, [], [], []), Conditions, Frames)
    ).

placed([Here|Outer], Needed, Frame, IfGlobal, Frames) :-
    arg(1, Here, Kind),
    (   Kind == presupposed
    ->  merged(Frame, Here, Merged0),
        merged(frame(_, [], IfGlobal, []), Merged0, Merged),
        Frames = [Merged|Outer]
    ;   (   binds_one(Here, Needed)
        ;   Kind == scope, Outer = [Restrictor|_], binds_one(Restrictor, Needed)
        )
    ->  merged(Frame, Here, Merged),
        Frames = [Merged|Outer]
    ;   Frames = [Here|Rest],
        placed(Outer, Needed, Frame, IfGlobal, Rest)
    ).

binds_one(frame(Kind, Variables, _, _), Needed) :-
    (   member(Variable, Variables) ; Kind = binding(Variable) ),
    memberchk(Variable, Needed),
    !.

%!  frame_box(+Frame, -Box) is det.

frame_box(frame(_, Latest, Conditions0, _), box(Variables, Conditions)) :-
    reverse(Latest, Variables),
    reverse(Conditions0, Conditions).

%!  local_variables(+Frame, -Variables) is det.
%
%   Variables are bound by Frame or by a box within it.

local_variables(frame(_, Own, Conditions, _), Variables) :-
    bound_within(Conditions, Inner, []),
    append(Own, Inner, Variables).

bound_within(Tree, Found, Rest) :-
    (   ( atomic(Tree) ; Tree = p(_, _) ; Tree = v(_, _) )
    ->  Found = Rest
    ;   Tree = box(Variables, Conditions)
    ->  append(Variables, Later, Found),
        bound_within(Conditions, Later, Rest)
    ;   Tree = count(Variable, Box)
    ->  Found = [Variable|Later],
        bound_within(Box, Later, Rest)
    ;   compound_name_arguments(Tree, _, Parts),
        foldl(bound_within, Parts, Found, Rest)
    ).
