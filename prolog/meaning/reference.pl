:- module(reference,
          [ resolve_description//4,     % +Variable, +Frame, +Open, -Term
            resolve_kind//3,            % +Variable, +Frame, -Term
            resolve_pronoun//3,         % +Variable, +Frame, -Term
            resolve_name//4,            % +Name, +Variable, +Frame, -Term
            resolve_presupposition//1,  % +Frame
            bind_referent//3,           % +Variable, +Term, +Frame
            named_members//2,           % +Term, -Members
            number_mark/3               % +Term, +Traits, -Condition
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(frames).
:- use_module(trees).

/** <module> Binding definites, pronouns and presuppositions

Each takes the closed Frame of its own description. It binds to an earlier
referent that fits, and is otherwise accommodated. Frames of kind `given` hold
the premises while the hypothesis is read; it looks at its own text first.

Traits are `Attribute=Value`, which must not clash, and `avoid(Term)`. A pronoun with
`binding=local` is bound only by a quantifier around it.
*/

%!  resolve_description(+Variable, +Frame, +Open, -Term)// is det.
%
%   Open are the referents still being described, which it can't be. A weak
%   definite of the hypothesis stays in place in a downward context.

resolve_description(X, Frame, Open, Term) -->
    current_frames(Frames),
    { partition(given, Frames, Given, Own),
      own_traits(X, Frame, Stated),
      Traits = [extent=whole|Stated],
      description_pattern(X, Frame, Key, Found-Wanted-Mentioned) },
    (   { candidates(Own, Traits, Open, Candidates),
          member(referent(_, Found, _), Candidates),
          satisfied(Wanted, Own) }
    ->  { Term = Found },
        mention(Term, [described=Key|Traits], [], Mentioned)
    ;   { given_antecedent(Given, Traits, Key, Found, Wanted) }
    ->  { Term = Found,
          include(ground, Wanted, Known),
          maplist(assumed, Known, Assumed),
          source_mark(Given, Term, Marks),
          append(Marks, Assumed, Conditions) },
        mention(Term, [described=Key|Traits], Conditions, Mentioned)
    ;   { Given == [], named_antecedent(Own, Traits, Open, Term) }
    ->  bind_referent(X, Term, Frame)
    ;   { Given \== [], memberchk(strength=weak, Traits), downward(Own) }
    ->  { Term = X },
        merge_frame(Frame)
    ;   { Term = X },
        introduce(X, [described=Key|Traits], Frame)
    ).

% A proof that leans on a premise for its referent must cite that premise.
source_mark(Given, Term, Marks) :-
    (   member(frame(_, _, _, Referents), Given),
        memberchk(referent(_, Term, Traits), Referents)
    ->  number_mark(Term, Traits, Mark),
        Marks = [Mark]
    ;   Marks = []
    ).

% A description with the trait `recalls=Class` is the one name so far, or the one that was a
% subject, with `names=Class`.
named_antecedent(Frames, Traits, Open, Term) :-
    memberchk(recalls=Class, Traits),
    candidates(Frames, Traits, Open, Candidates),
    include(has_trait(names=Class), Candidates, Named),
    (   Some = Named ; include(has_trait(function=subject), Named, Some) ),
    maplist(arg(2), Some, Terms),
    sort(Terms, [Term]),
    !.

has_trait(Trait, referent(_, _, Traits)) :-
    memberchk(Trait, Traits).

% A restrictor counts only until its scope opens.
downward(Frames) :-
    maplist(arg(1), Frames, Kinds),
    downward_kinds(Kinds, Reversals),
    Reversals mod 2 =:= 1.

downward_kinds([], 0).
downward_kinds([Kind|Kinds], Reversals) :-
    (   Kind == scope -> Kinds = [_|Outer] ; Outer = Kinds ),
    downward_kinds(Outer, Further),
    (   memberchk(Kind, [negated, restrictor]) -> Reversals is Further + 1 ; Reversals = Further ).

%!  resolve_kind(+Variable, +Frame, -Term)// is det.
%
%   A kind's typical member is the same wherever the description is the same.
%   Nothing else in the premises proves that it exists.

resolve_kind(X, Frame, Term) -->
    current_frames(Frames),
    { description_pattern(X, Frame, Key, Term0-Wanted-Mentioned),
      own_traits(X, Frame, Traits) },
    (   { candidates(Frames, [], [], Candidates),
          member(referent(_, Term0, Others), Candidates),
          memberchk(typical=Key, Others),
          satisfied(Wanted, Frames) }
    ->  { Term = Term0 },
        mention(Term, Traits, [], Mentioned)
    ;   { Term = X,
          (   memberchk(frame(given, _, _, _), Frames) -> Mark = typical_here ; Mark = typical ),
          Frame = frame(Kind, Variables, Conditions, Referents) },
        introduce(X, [typical=Key|Traits],
                  frame(Kind, Variables, [p(Mark, [X])|Conditions], Referents))
    ).

% Key is ground, and the same for the same description.
description_pattern(X, Frame, Key, Pattern) :-
    Frame = frame(_, _, Conditions, Referents),
    local_variables(Frame, Locals),
    generalised(Locals, X-Conditions-Referents, _, Pattern),
    Pattern = Found-Wanted-_,
    variant_sha1(Found-Wanted, Key).

given(frame(given, _, _, _)).

assumed(Condition, assumed(Condition)).

own_traits(X, frame(_, _, _, Referents), Traits) :-
    findall(Trait, ( member(referent(_, X, Some), Referents), member(Trait, Some) ), Traits).

% With several that fit, the choice is left to the prover.
given_antecedent(Given, Traits, Key, Term, Wanted) :-
    candidates(Given, Traits, [], Candidates),
    (   member(referent(_, Term, Others), Candidates),
        memberchk(described=Key, Others)
    ->  ignore(satisfied(Wanted, Given))
    ;   findall(Term, ( member(referent(_, Term, _), Candidates), once(satisfied(Wanted, Given)) ),
                Fitting),
        sort(Fitting, [Term]),
        once(satisfied(Wanted, Given))
    ).

% The latest first.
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

clash(Traits, Others) :-
    member(Attribute, [number, gender, kind, person, extent]),
    memberchk(Attribute=Value, Traits),
    memberchk(Attribute=Other, Others),
    Value \== Other.

% The hypothesis may well give a premise's referent another name, and so contradict it.
bears_another_name(Traits, Others) :-
    memberchk(bears=Name, Traits),
    memberchk(bears=Other, Others),
    Name \== Other.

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

mention(Term, Traits, Conditions, Others) -->
    fresh_variable(_, v(_, Id)),
    { include(ground, Others, Known) },
    accommodate(frame(_, [], Conditions, [referent(Id, Term, Traits)|Known]), []).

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

%!  resolve_pronoun(+Variable, +Frame, -Term)// is det.
%
%   A pronoun prefers the latest subject, then the latest object. One that fits
%   both alike is one or the other. In the hypothesis, one with no
%   antecedent there means what the same pronoun does in the premises.

resolve_pronoun(X, Frame, Term) -->
    current_frames(Frames),
    { partition(given, Frames, Given, Read),
      own_traits(X, Frame, Traits),
      (   memberchk(binding=local, Traits) -> exclude(global, Read, Own) ; Own = Read ) },
    (   { rival_antecedents(Own, Traits, Subject, Object) }
    ->  { Term = X,
          Either = or([box([], [eq(X, Subject)]), box([], [eq(X, Object)])]),
          Frame = frame(Kind, Variables, Conditions, Referents) },
        introduce(X, Traits, frame(Kind, Variables, [Either|Conditions], Referents))
    ;   { listed_antecedents(Own, Traits, Names) }
    ->  { Term = X },
        introduce(X, [members=Names|Traits], Frame)
    ;   { antecedent(Own, Traits, Term) }
    ->  note_antecedent(Frames, Traits, Term),
        bind_referent(X, Term, Frame)
    ;   { same_pronoun(Given, Traits, Term) ; only_fit(Given, Traits, Term) }
    ->  bind_referent(X, Term, Frame)
    ;   { Term = X },
        introduce(X, Traits, Frame)
    ).

global(frame(Kind, _, _, _)) :-
    memberchk(Kind, [top, presupposed, earlier]).

% A verdict that uses the premise lists the choice among its assumptions.
note_antecedent(Frames, Traits, Term) -->
    (   { \+ memberchk(frame(given, _, _, _), Frames),
          memberchk(pronoun=Pronoun, Traits),
          called(Frames, Term, Name, Word) }
    ->  { aggregate_all(count, member(frame(earlier, _, _, _), Frames), Before),
          Premise is Before + 1,
          Note = postulate(presumed(Premise, assumed(Name, [Pronoun, Word])), box([], [])) },
        if_global(Term, [Note])
    ;   []
    ).

called(_, f(_, name(Name), _), named_antecedent, name(Name)).
called(Frames, Term, antecedent, Noun) :-
    satisfied([p(noun(Noun), [Term])], Frames).

antecedent(Frames, Traits, Term) :-
    candidates(Frames, Traits, [], Candidates),
    (   member(Function, [subject, object]),
        member(referent(_, Term, Others), Candidates),
        memberchk(function=Function, Others)
    ->  true
    ;   Candidates = [referent(_, Term, _)|_]
    ).

% The latest subject, and a noun phrase after it that is known to fit as well.
rival_antecedents(Frames, Traits, Subject, Rival) :-
    candidates(Frames, Traits, [], Candidates),
    once(( append(Later, [Latest|_], Candidates), has_trait(function=subject, Latest) )),
    Latest = referent(_, Subject, Own),
    member(referent(_, Rival, Others), Later),
    Rival \== Subject,
    \+ memberchk(pronoun=_, Others),
    \+ ( Rival = f(_, name(_), _), memberchk(gender=_, Own), \+ memberchk(gender=_, Others) ),
    as_likely(Traits, Own, Others).

% Any other person rivals the subject. Among things and groups only an object does, for a subject.
as_likely(Traits, Subject, Rival) :-
    (   memberchk(gender=_, Traits)
    ->  memberchk(kind=person, Rival)
    ;   memberchk(function=subject, Traits),
        memberchk(function=object, Rival),
        (   memberchk(kind=thing, Traits)
        ->  memberchk(kind=thing, Rival)
        ;   memberchk(number=plural, Rival),
            memberchk(kind=Kind, Rival),
            \+ clash([kind=Kind], Subject)
        )
    ).

% The latest subject is a list of names, `listed_with=Names`, and nothing plural has come since.
listed_antecedents(Frames, Traits, Names) :-
    memberchk(number=plural, Traits),
    candidates(Frames, [], [], Candidates),
    once(( append(Later, [referent(_, _, Subject)|_], Candidates),
           memberchk(function=subject, Subject) )),
    memberchk(listed_with=Names, Subject),
    \+ ( member(Rival, Later), member(Trait, [number=plural, listed_with=_]),
         has_trait(Trait, Rival) ).

same_pronoun(Frames, Traits, Term) :-
    memberchk(pronoun=Pronoun, Traits),
    candidates(Frames, Traits, [], Latest),
    reverse(Latest, Candidates),
    member(referent(_, Term, Others), Candidates),
    memberchk(pronoun=Pronoun, Others).

only_fit(Frames, Traits, Term) :-
    candidates(Frames, Traits, [], Candidates),
    maplist(arg(2), Candidates, Terms),
    sort(Terms, [Term]).

%!  named_members(+Term, -Members)// is det.
%
%   Members are the names that the plural pronoun Term stands for, if any.

named_members(Term, Members) -->
    current_frames(Frames),
    {   member(frame(_, _, _, Referents), Frames),
        member(referent(_, Term, Traits), Referents),
        memberchk(members=Names, Traits)
    ->  findall(f(entity, name(Name), []), member(Name, Names), Members)
    ;   Members = []
    }.

%!  bind_referent(+Variable, +Term, +Frame)// is det.
%
%   Variable is Term, and what Frame says of it is presupposed.

bind_referent(X, Term, frame(Kind, Variables0, Conditions0, Referents0)) -->
    { exclude(==(X), Variables0, Variables),
      substituted(X, Term, Conditions0-Referents0, Conditions-Referents) },
    accommodate(frame(Kind, Variables, Conditions, Referents), []).

%!  resolve_name(+Name, +Variable, +Frame, -Term)// is det.
%
%   A name is a constant, unless one earlier referent has the trait `also=Name`.

resolve_name(Name, X, Frame, Term) -->
    current_frames(Frames),
    { findall(Bearer,
              ( member(frame(_, _, _, Referents), Frames),
                member(referent(_, Bearer, Traits), Referents),
                memberchk(also=Name, Traits)
              ),
              Bearers),
      (   sort(Bearers, [Term]) -> true ; Term = f(entity, name(Name), []) ) },
    bind_referent(X, Term, Frame).

%!  resolve_presupposition(+Frame)// is det.
%
%   Project Frame, unless the text's own context satisfies it.

resolve_presupposition(Frame) -->
    current_frames(Frames),
    (   { exclude(given, Frames, Own),
          Frame = frame(_, _, Latest, _),
          \+ memberchk(commit(_), Latest),
          reverse(Latest, Conditions),
          local_variables(Frame, Locals),
          generalised(Locals, Conditions, _, Wanted),
          satisfied(Wanted, Own) }
    ->  []
    ;   accommodate(Frame, [])
    ).
