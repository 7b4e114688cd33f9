:- module(referents,
          [ candidates/4,               % +Frames, +Traits, +Open, -Candidates
            clash/2,                    % +Traits, +Others
            has_trait/2,                % +Trait, +Referent
            own_traits/3,               % +Variable, +Frame, -Traits
            given/1,                    % +Frame
            satisfied/2,                % ?Conditions, +Frames
            introduce//3,               % +Variable, +Traits, +Frame
            bind_referent//3,           % +Variable, +Term, +Frame
            note_antecedent//3,         % +Frames, +Word, +Term
            number_mark/3               % +Term, +Traits, -Condition
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(frames).
:- use_module(trees).

/** <module> What has been spoken of, and how a phrase is bound to it

Traits are `Attribute=Value`, which must not clash, and `avoid(Term)`. Frames of kind `given` hold
the premises while the hypothesis is read; it looks at its own text first.
*/

%!  candidates(+Frames, +Traits, +Open, -Candidates) is det.
%
%   Candidates are the referents that agree with Traits and are not Open, the latest first.

candidates(Frames, Traits, Open, Candidates) :-
    findall(Referent,
            ( member(frame(Kind, _, _, Referents), Frames),
              member(Referent, Referents),
              Referent = referent(_, Term, Others),
              \+ memberchk(Term, Open),
              \+ memberchk(avoid(Term), Traits),
              \+ clash(Traits, Others),
              \+ ( Kind \== given, bears_another_name(Traits, Others) )
            ),
            Found),
    sort(1, @>=, Found, Candidates).

%!  clash(+Traits, +Others) is nondet.

clash(Traits, Others) :-
    member(Attribute, [number, gender, kind, person, extent, sum]),
    memberchk(Attribute=Value, Traits),
    memberchk(Attribute=Other, Others),
    Value \== Other.

% The hypothesis may well give a premise's referent another name, and so contradict it.
bears_another_name(Traits, Others) :-
    memberchk(bears=Name, Traits),
    memberchk(bears=Other, Others),
    Name \== Other.

%!  has_trait(+Trait, +Referent) is semidet.

has_trait(Trait, referent(_, _, Traits)) :-
    memberchk(Trait, Traits).

%!  own_traits(+Variable, +Frame, -Traits) is det.

own_traits(X, frame(_, _, _, Referents), Traits) :-
    findall(Trait, ( member(referent(_, X, Some), Referents), member(Trait, Some) ), Traits).

%!  given(+Frame) is semidet.

given(frame(given, _, _, _)).

%!  satisfied(?Conditions, +Frames) is nondet.
%
%   Frames already state Conditions.

satisfied([], _).
satisfied([Wanted|Rest], Frames) :-
    (   Wanted = commit(_)
    ->  true
    ;   member(frame(_, _, Conditions, _), Frames),
        member(Condition, Conditions),
        provides(Condition, Wanted)
    ),
    satisfied(Rest, Frames).

provides(Condition, Condition).
provides(at(_, Condition), Condition).
provides(assumed(Condition), Wanted) :- provides(Condition, Wanted).
provides(commit(box([], Conditions)), Wanted) :- member(Wanted, Conditions).

%!  introduce(+Variable, +Traits, +Frame)// is det.
%
%   Variable is a new referent, and what Frame says of it is presupposed.

introduce(X, Traits, frame(Kind, Variables, Conditions, Referents)) -->
    fresh_variable(_, v(_, Id)),
    { number_mark(X, Traits, Mark) },
    accommodate(frame(Kind, Variables, Conditions, [referent(Id, X, Traits)|Referents]), [Mark]).

%!  number_mark(+Term, +Traits, -Condition) is det.
%
%   Condition says that Term has been talked about, in its grammatical number
%   or by its pronoun.
%   It lets the prover bind a definite to it.

number_mark(Term, Traits, p(mentioned(How), [Term])) :-
    (   memberchk(pronoun=Pronoun, Traits) -> How = as(Pronoun)
    ;   memberchk(extent=part, Traits) -> How = part
    ;   memberchk(number=Number, Traits) -> How = Number
    ;   How = singular
    ).

%!  bind_referent(+Variable, +Term, +Frame)// is det.
%
%   Variable is Term, and what Frame says of it is presupposed.

bind_referent(X, Term, frame(Kind, Variables0, Conditions0, Referents0)) -->
    { exclude(==(X), Variables0, Variables),
      substituted(X, Term, Conditions0-Referents0, Conditions-Referents) },
    accommodate(frame(Kind, Variables, Conditions, Referents), []).

%!  note_antecedent(+Frames, +Word, +Term)// is det.
%
%   A verdict that uses this premise lists among its assumptions that Word stands for Term.

note_antecedent(Frames, Word, Term) -->
    (   { \+ memberchk(frame(given, _, _, _), Frames),
          called(Frames, Term, Name, Antecedent) }
    ->  { aggregate_all(count, member(frame(earlier, _, _, _), Frames), Before),
          Premise is Before + 1,
          Note = postulate(presumed(Premise, assumed(Name, [Word, Antecedent])), box([], [])) },
        if_global(Term, [Note])
    ;   []
    ).

called(_, f(_, name(Name), _), named_antecedent, name(Name)).
called(Frames, Term, antecedent, Noun) :-
    satisfied([p(noun(Noun), [Term])], Frames).
