:- module(anaphora,
          [ resolve_pronoun//3,         % +Variable, +Frame, -Term
            named_members//2            % +Term, -Members
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../knowledge/selectional', [noun_fit/3]).
:- use_module(frames).
:- use_module(referents).

/** <module> Pronouns, by agreement, salience and selectional type

A pronoun with the trait `binding=local` is bound only by a quantifier around it. One with
`place=Place` stands beside that verb or adjective, as in selectional.pl.
*/

most_recent(4).

% A referent is ruled out if it fits worse than the first figure, and another better by the second.
misfit(0.3, 2.0).
salience_bonus(1.0).
% Fitting better by this much makes up for being less salient, which tells less for an object.
better_fit(Place, Margin) :-
    (   Place = _/object -> Margin = 0.3 ; Margin = 2.0 ).

%!  resolve_pronoun(+Variable, +Frame, -Term)// is det.
%
%   A pronoun that several referents suit is one or another of them. In the hypothesis, one with no
%   antecedent there means what the same pronoun does in the premises.

resolve_pronoun(X, Frame, Term) -->
    current_frames(Frames),
    { partition(given, Frames, Given, Read),
      own_traits(X, Frame, Traits),
      (   memberchk(binding=local, Traits) -> exclude(global, Read, Own) ; Own = Read ),
      antecedents(Own, Traits, Terms) },
    (   { Terms = [_, _|_] }
    ->  { Term = X,
          findall(box([], [eq(X, One)]), member(One, Terms), Either),
          Frame = frame(Kind, Variables, Conditions, Referents) },
        introduce(X, Traits, frame(Kind, Variables, [or(Either)|Conditions], Referents))
    ;   { listed_names(Own, Traits, Members) ; Terms == [], conjuncts(Own, Traits, Members) }
    ->  { Term = X },
        introduce(X, [members=Members|Traits], Frame)
    ;   { Terms = [Term] ; collective_antecedent(Own, Traits, Term)
        ; misjudged_name(Own, Traits, Term) }
    ->  (   { memberchk(pronoun=Pronoun, Traits) } -> note_antecedent(Frames, Pronoun, Term) ; [] ),
        bind_referent(X, Term, Frame)
    ;   { same_pronoun(Given, Traits, Term) ; only_fit(Given, Traits, Term) }
    ->  bind_referent(X, Term, Frame)
    ;   { Term = X },
        introduce(X, Traits, Frame)
    ).

global(frame(Kind, _, _, _)) :-
    memberchk(Kind, [top, presupposed, earlier]).

% A rule may copy a clause. Its pronoun has the trait `token=Key`, and keeps its first antecedent.
antecedents(Frames, Traits, [Term]) :-
    memberchk(token=Key, Traits),
    member(frame(Kind, _, _, Referents), Frames),
    Kind \== earlier,
    member(referent(_, Term, Others), Referents),
    memberchk(token=Key, Others),
    \+ quantified_over(Frames, Term),
    !.
antecedents(Frames, Traits, Terms) :-
    candidates(Frames, Traits, [], Candidates),
    (   most_salient(Candidates, First)
    ->  findall(Rival, salient_rival(Candidates, Traits, Rival), Rivals),
        list_to_set([First|Rivals], Salient),
        (   memberchk(place=Place, Traits),
            fitting(Frames, Place, Candidates, Salient, Fitting)
        ->  Terms = Fitting
        ;   Terms = Salient
        )
    ;   Terms = []
    ).

% Each copy has a variable of its own for such a referent.
quantified_over(Frames, Term) :-
    Term = v(_, _),
    findall(Traits,
            ( member(frame(_, _, _, Referents), Frames),
              member(referent(_, Term, Traits), Referents) ),
            Mentions),
    \+ ( member(Traits, Mentions), memberchk(described=_, Traits) ),
    member(Traits, Mentions),
    \+ memberchk(pronoun=_, Traits),
    !.

% The latest subject, or else the latest object.
most_salient(Candidates, Term) :-
    (   member(Function, [subject, object]),
        member(referent(_, Term, Others), Candidates),
        memberchk(function=Function, Others)
    ->  true
    ;   Candidates = [referent(_, Term, _)|_]
    ).

% A noun phrase after the latest subject that is known to agree as well.
salient_rival(Candidates, Traits, Rival) :-
    once(( append(Later, [Latest|_], Candidates), has_trait(function=subject, Latest) )),
    Latest = referent(_, Subject, Own),
    member(referent(_, Rival, Others), Later),
    Rival \== Subject,
    \+ memberchk(pronoun=_, Others),
    \+ ( Rival = f(_, name(_), _), memberchk(gender=_, Own), \+ memberchk(gender=_, Others) ),
    as_likely(Traits, Others).

% Any other person rivals the subject. Among things and groups only an object does, for a subject;
% but a reason may be about anything that was mentioned.
as_likely(Traits, Rival) :-
    (   memberchk(gender=_, Traits)
    ->  ( memberchk(kind=person, Rival) ; memberchk(may_be=firm, Rival) )
    ;   memberchk(function=subject, Traits),
        ( memberchk(function=object, Rival) ; memberchk(gives=reason, Traits) ),
        (   memberchk(kind=thing, Traits)
        ->  ( memberchk(kind=thing, Rival) ; memberchk(may_be=firm, Rival) )
        ;   memberchk(number=plural, Rival)
        )
    ),
    !.

% Fails unless it is known how well the most salient fits.
fitting(Frames, Place, Candidates, [First|Rivals], Terms) :-
    referent_fit(Frames, Place, Candidates, First, Own),
    most_recent(Most),
    better_fit(Place, Margin),
    findall(Term,
            ( limit(Most, distinct(Term, member(referent(_, Term, _), Candidates))),
              referent_fit(Frames, Place, Candidates, Term, Fit),
              Fit > Own + Margin ),
            Better),
    append([First|Rivals], Better, Listed),
    list_to_set(Listed, All),
    map_list_to_pairs(fit_or_neutral(Frames, Place, Candidates), All, Fits),
    salience_bonus(Bonus),
    max_member(Highest-_, Fits),
    Best is max(Highest, Own + Bonus),
    misfit(Low, Gap),
    findall(Term, ( member(Fit-Term, Fits), \+ ( Fit < Low, Best - Fit > Gap ) ), Terms).

fit_or_neutral(Frames, Place, Candidates, Term, Fit) :-
    (   referent_fit(Frames, Place, Candidates, Term, Found) -> Fit = Found ; Fit = 0 ).

referent_fit(Frames, Place, Candidates, Term, Fit) :-
    (   satisfied([p(noun(Noun), [Term])], Frames)
    ;   member(referent(_, Term, Traits), Candidates),
        member(Trait-Noun, [(kind=person)-field(person), (names=company)-field(group)]),
        memberchk(Trait, Traits)
    ),
    noun_fit(Place, Noun, Fit),
    !.

% "The council met. They voted": nothing plural has been spoken of, and the subject is a body.
collective_antecedent(Frames, Traits, Term) :-
    memberchk(number=plural, Traits),
    memberchk(person=third, Traits),
    candidates(Frames, [], [], Candidates),
    once(( member(referent(_, Term, Others), Candidates), memberchk(function=subject, Others) )),
    ( memberchk(collective=true, Others) ; memberchk(names=company, Others) ),
    \+ memberchk(avoid(Term), Traits),
    \+ ( member(Other, Candidates), has_trait(kind=person, Other) ),
    !.

% "Ann wrote to ITEL. She sent them a bill": the only body that has been named.
collective_antecedent(Frames, Traits, Term) :-
    memberchk(number=plural, Traits),
    memberchk(person=third, Traits),
    memberchk(function=object, Traits),
    candidates(Frames, [], [], Candidates),
    \+ ( member(referent(_, Person, Others), Candidates), memberchk(kind=person, Others),
         \+ memberchk(avoid(Person), Traits) ),
    setof(Body,
          Id^Others^( member(referent(Id, Body, Others), Candidates),
                      once(( memberchk(names=company, Others) ; memberchk(initials=true, Others) )),
                      \+ memberchk(avoid(Body), Traits) ),
          [Term]).

% Nobody is known to be a person, but the latest subject has a name that could be a surname.
misjudged_name(Frames, Traits, Term) :-
    memberchk(gender=_, Traits),
    candidates(Frames, [], [], Candidates),
    once(( member(referent(_, Term, Others), Candidates), memberchk(function=subject, Others) )),
    memberchk(surname=possible, Others),
    \+ memberchk(avoid(Term), Traits).

% The latest subject is a list of names, `listed_with=Names`, and nothing plural has come since.
listed_names(Frames, Traits, Members) :-
    memberchk(number=plural, Traits),
    candidates(Frames, [], [], Candidates),
    once(( append(Later, [referent(_, _, Subject)|_], Candidates),
           memberchk(function=subject, Subject) )),
    memberchk(listed_with=Names, Subject),
    \+ ( member(Rival, Later), member(Trait, [number=plural, listed_with=_]),
         has_trait(Trait, Rival) ),
    findall(f(entity, name(Name), []), member(Name, Names), Members).

% The latest clause has a list, whose members have the trait `one_of=Size`.
conjuncts(Frames, Traits, Members) :-
    memberchk(number=plural, Traits),
    candidates(Frames, [], [], Candidates),
    once(( append(Later, [Subject|_], Candidates), has_trait(function=subject, Subject) )),
    \+ ( member(Trait, [collective=true, names=company]), has_trait(Trait, Subject) ),
    once(( member(Last, [Subject|Later]), has_trait(one_of=Size, Last) )),
    findall(Term,
            limit(Size, distinct(Term, ( member(Member, Candidates),
                                         has_trait(one_of=Size, Member), arg(2, Member, Term) ))),
            Members),
    length(Members, Size).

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
%   Members are the individuals that the plural pronoun Term stands for, if any.

named_members(Term, Members) -->
    current_frames(Frames),
    {   member(frame(_, _, _, Referents), Frames),
        member(referent(_, Term, Traits), Referents),
        memberchk(members=Listed, Traits)
    ->  Members = Listed
    ;   Members = []
    }.
