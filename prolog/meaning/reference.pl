:- module(reference,
          [ resolve_description//4,     % +Variable, +Frame, +Open, -Term
            resolve_kind//3,            % +Variable, +Frame, -Term
            resolve_name//4,            % +Name, +Variable, +Frame, -Term
            resolve_presupposition//1   % +Frame
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(frames).
:- use_module(referents).
:- use_module(trees).

/** <module> Binding definites, names and presuppositions

Each takes the closed Frame of its own description. It binds to an earlier
referent that fits, and is otherwise accommodated.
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
    ;   { Given == [], recalled_referent(Own, Traits, Open, Term) }
    ->  { memberchk(recalls=Noun, Traits) },
        note_antecedent(Frames, Noun, Term),
        bind_referent(X, Term, Frame)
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

% A description with the trait `recalls=Noun` is the one thing so far that is a kind of Noun, or
% failing that, the one name so far, or the one that was a subject, that may be.
recalled_referent(Frames, Traits, Open, Term) :-
    memberchk(recalls=Noun, Traits),
    candidates(Frames, Traits, Open, Candidates),
    include(called_by_kind(Frames, Noun), Candidates, Kinds),
    (   Kinds \== []
    ->  Some = Kinds
    ;   include(may_be_called(Noun), Candidates, Named),
        ( Some = Named ; include(has_trait(function=subject), Named, Some) )
    ),
    maplist(arg(2), Some, Terms),
    sort(Terms, [Term]),
    !.

called_by_kind(Frames, Noun, referent(_, Term, _)) :-
    satisfied([p(noun(Own), [Term])], Frames),
    entry(kind_of(Own, Noun)),
    !.

may_be_called(Noun, referent(_, _, Traits)) :-
    memberchk(names=company, Traits),
    entry(company_noun(Noun)).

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

assumed(Condition, assumed(Condition)).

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

mention(Term, Traits, Conditions, Others) -->
    fresh_variable(_, v(_, Id)),
    { include(ground, Others, Known) },
    accommodate(frame(_, [], Conditions, [referent(Id, Term, Traits)|Known]), []).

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
