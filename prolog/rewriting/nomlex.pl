:- module(nomlex,
          [ frame_combination/2,        % +Frame, -Combination
            unique_realisations/1,      % +Combination
            unfolded_frame/3,           % +Frames, -Name, -Pattern
            noun_readings/3             % +Frames, +Dependents, -Readings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> Unfolding NomLex entries

A frame is `frame(Name, Arguments, Constraints)`. Name lists the verb's
complements, as in `[np, pp]`. An argument is `subject(Rs)`, `recipient(Rs)`,
`object(Rs)` or `oblique(Rs)`, where Rs are its realisations: `possessive`,
`modifier`, `prep(P)`, `clause` or `infinitive`. A constraint is
`required(Function)`, `optional(Function)`, or `takes_lone(Function, Rs)`: an
only argument that is realised as one of Rs has that function.
*/

%!  frame_combination(+Frame, -Combination) is multi.
%
%   Combination has Function-Realisation for each argument that is realised.
%   Only a subject or an object may be absent, unless a constraint says otherwise.

frame_combination(frame(_, Arguments, Constraints), Combination) :-
    combination(Arguments, Constraints, Combination).

combination([], _, []).
combination([Argument|Arguments], Constraints, Combination) :-
    Argument =.. [Function, Realisations],
    (   member(Realisation, Realisations),
        Combination = [Function-Realisation|Rest]
    ;   may_be_absent(Function, Constraints),
        Combination = Rest
    ),
    combination(Arguments, Constraints, Rest).

may_be_absent(Function, Constraints) :-
    (   memberchk(Function, [subject, object])
    ->  \+ memberchk(required(Function), Constraints)
    ;   memberchk(optional(Function), Constraints)
    ).

%!  unique_realisations(+Combination) is semidet.
%
%   No realisation serves two arguments, except the noun modifier.

unique_realisations(Combination) :-
    pairs_values(Combination, Realisations),
    exclude(==(modifier), Realisations, Others),
    is_set(Others).

% Arguments are listed as subject, recipient, object, oblique; and a possessive comes first.
in_order(Combination) :-
    \+ ( append(_, [_-modifier|Later], Combination), memberchk(_-possessive, Later) ).

obligations_met(frame(Name, Arguments, Constraints), Frames, Combination) :-
    \+ ( Combination = [Function-Realisation],
         member(takes_lone(Other, Realisations), Constraints),
         Other \== Function,
         memberchk(Realisation, Realisations)
       ),
    \+ ( Name = [np|Objectless],
         memberchk(object(_), Arguments),
         \+ memberchk(object-_, Combination),
         \+ memberchk(optional(object), Constraints),
         memberchk(frame(Objectless, _, _), Frames)
       ).

%!  unfolded_frame(+Frames, ?Name, -Pattern) is nondet.
%
%   Pattern is a combination of the frame Name, among an entry's Frames, that
%   meets the constraints of uniqueness, order and obligation.

unfolded_frame(Frames, Name, Pattern) :-
    Frame = frame(Name, _, _),
    member(Frame, Frames),
    frame_combination(Frame, Pattern),
    unique_realisations(Pattern),
    in_order(Pattern),
    obligations_met(Frame, Frames, Pattern).

%!  noun_readings(+Frames, +Dependents, -Readings) is det.
%
%   Dependents has Node-Realisation, in the order of the sentence. Readings are
%   the lists of Function-Node that an unfolded frame allows and that leave the
%   fewest dependents out. Only realisations that occur are unfolded.

noun_readings(_, [], []) :- !.
noun_readings(Frames, Dependents, Readings) :-
    pairs_values(Dependents, Present),
    maplist(narrowed_frame(Present), Frames, Narrowed),
    reverse(Dependents, Backward),
    findall(Size-Reading,
            ( unfolded_frame(Narrowed, _, Pattern),
              Pattern \== [],
              reverse(Pattern, Last),
              foldl(take_dependent, Last, Filled, Backward, _),
              reverse(Filled, Reading),
              length(Reading, Size)
            ),
            Sized),
    (   max_member(Most-_, Sized)
    ->  findall(Reading, member(Most-Reading, Sized), Found),
        sort(Found, Readings)
    ;   Readings = []
    ).

narrowed_frame(Present, frame(Name, Arguments, Constraints), frame(Name, Narrowed, Constraints)) :-
    maplist(narrowed(Present), Arguments, Narrowed).

narrowed(Present, Argument, Narrowed) :-
    Argument =.. [Function, Realisations],
    intersection(Present, Realisations, Common),
    sort(Common, Distinct),
    Narrowed =.. [Function, Distinct].

% Modifiers are taken from the noun outwards.
take_dependent(Function-Realisation, Function-Node, Dependents, Rest) :-
    selectchk(Node-Realisation, Dependents, Rest).
