:- module(same_events,
          [ verb_of/3,                  % +Account, ?Event, -Verb
            same_verb/2,                % +Verb, +Other
            same_thing/4,               % +Claim, +Term, +Report, +Other
            same_participants/6,        % +Claim, +Event, +Report, +Other, +Except, -Pairs
            same_circumstances/4,       % +Claim, +Terms, +Report, +Others
            same_standing/4,            % +Claim, +Event, +Report, +Other
            particular/2,               % +Account, +Term
            with_pairs/4                % +Report, +Pairs, +Tree, -Result
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module('../trees').

/** <module> Whether the hypothesis describes an event as a premise does

Claim is the account of the hypothesis, and Report that of a premise. The claim
may leave things out, but may add nothing.
*/

%!  verb_of(+Account, ?Event, -Verb) is nondet.

verb_of(Account, Event, Verb) :-
    said_of(Account, Event, verb(Verb)).

%!  same_verb(+Verb, +Other) is semidet.

same_verb(Verb, Other) :-
    (   Verb == Other
    ->  true
    ;   entry(change_verb(Verb, Way)), entry(change_verb(Other, Way)), Way \== either
    ->  true
    ;   entry(one_report(Verbs)), memberchk(Verb, Verbs), memberchk(Other, Verbs)
    ->  true
    ).

%!  particular(+Account, +Term) is semidet.
%
%   Term is named, or is spoken of as already known.

particular(_, f(entity, Name, [])) :- memberchk(Name, [name(_), constant(_)]), !.
particular(Account, Term) :-
    member(Trait, [described=_, pronoun=_]),
    has_trait(Account, Term, Trait),
    !.

%!  same_thing(+Claim, +Term, +Report, +Other) is semidet.

same_thing(_, Term, _, Term) :- !.
same_thing(Claim, Term, Report, Other) :-
    \+ ( Term = f(_, referent(_), []), Other = f(_, referent(_), []) ),
    \+ ( has_trait(Claim, Term, article=indefinite), has_trait(Claim, Term, number=plural),
         \+ universal(Report, Other) ),
    own_words(Claim, Term, Own),
    own_words(Report, Other, Theirs),
    (   Own == []
    ->  \+ particular(Claim, Term)
    ;   forall(said_of(Claim, Term, noun(Noun)), is_a(Theirs, Noun)),
        ( Term = f(_, name(_), []) -> ord_subset(Own, Theirs) ; true ),
        words_below(Claim, [Term], Below),
        words_around(Report, Other, Around),
        covered(Below, Around),
        (   (   particular(Claim, Term) ; has_trait(Claim, Term, article=_)
            ;   universal(Report, Other)
            )
        ->  true
        ;   ord_subset(Theirs, Below)
        )
    ).

is_a(Words, Noun) :-
    member(Word, Words),
    ( Word == Noun ; atom(Word), entry(kind_of(Word, Noun)) ),
    !.

covered(Words, Known) :-
    ord_subtract(Words, Known, New),
    forall(member(Word, New), is_a(Known, Word)).

%!  same_participants(+Claim, +Event, +Report, +Other, +Except, -Pairs) is semidet.
%
%   Each role of Event, but for the slots Except, is filled as in Other.

same_participants(Claim, Event, Report, Other, Except, Pairs) :-
    findall(role(Role)-Term,
            ( link(Claim, Event, role(Role), Term), \+ memberchk(role(Role), Except) ),
            Roles),
    maplist(same_filler(Claim, Report, Other), Roles, Pairs).

same_filler(Claim, Report, Event, Slot-Term, Term-Other) :-
    link(Report, Event, Slot, Other),
    same_thing(Claim, Term, Report, Other),
    !.

%!  same_circumstances(+Claim, +Terms, +Report, +Others) is semidet.
%
%   Every time, place and manner that the claim gives to Terms, the report gives to Others.

same_circumstances(Claim, Terms, Report, Others) :-
    circumstances(Report, Others, Around),
    words_below(Report, Around, Known),
    forall(( member(Term, Terms), link(Claim, Term, Slot, Filler),
             \+ memberchk(Slot, [role(_), same]), \+ memberchk(Filler, Terms) ),
           (   Filler = f(entity, referent(_), [])
           ->  memberchk(Filler, Around),
               own_words(Report, Filler, Words),
               \+ replaced(Slot, Words, Report, Others)
           ;   head_words(Claim, Filler, Words),
               covered(Words, Known),
               \+ ( Words \== [], replaced(Slot, Words, Report, Others) ),
               \+ another_of_its_kind(Claim, Filler, Report, Others)
           )).

% "Last season" is not "this season", though the report may speak of both.
another_of_its_kind(Claim, Filler, Report, Terms) :-
    once(said_of(Claim, Filler, noun(Noun))),
    findall(Their, ( member(Term, Terms), link(Report, Term, _, Their),
                     said_of(Report, Their, noun(Noun)) ),
            [One|More]),
    own_words(Claim, Filler, Words),
    \+ ( member(Their, [One|More]), words_below(Report, [Their], Known), covered(Words, Known) ).

head_words(Account, Term, Words) :-
    (   setof(Noun, said_of(Account, Term, noun(Noun)), Nouns) -> Words = Nouns
    ;   own_words(Account, Term, Words)
    ).

% They include the clauses that are tied to the event, and what these hold.
circumstances(Report, Terms, Reached) :-
    findall(Tied,
            (   member(Term, Terms), link(Report, Tied, _, Term), Term = f(event, _, _)
            ;   verb_of(Report, Tied, _), Tied = v(_, _)
            ),
            More),
    append(Terms, More, All),
    terms_below(Report, All, Reached).

% The report has something else in that slot, or has this in the opposite one.
replaced(Slot, Words, Report, Terms) :-
    \+ ( link(Report, _, Slot, Filler), own_words(Report, Filler, Same), covered(Words, Same) ),
    (   Slot = prep(Preposition), entry(contrasting_preposition(Preposition))
    ;   Slot = when(_)
    ;   member(Term, Terms), link(Report, Term, Slot, Filler),
        words_below(Report, [Filler], Below), \+ covered(Words, Below),
        Slot \== prep(of)
    ),
    !.

%!  same_standing(+Claim, +Event, +Report, +Other) is semidet.
%
%   The two have one tense, and are both actual or within the same attitude.

same_standing(Claim, Event, Report, Other) :-
    \+ ( said_of(Claim, Event, tense(Tense)), said_of(Report, Other, tense(_)),
         \+ said_of(Report, Other, tense(Tense)) ),
    embedders(Claim, Event, Words),
    embedders(Report, Other, Words).

%!  with_pairs(+Report, +Pairs, +Tree, -Result) is det.
%
%   Where a premise speaks of everything of a kind, Result speaks of the claim's participant.

with_pairs(Report, Pairs, Tree, Result) :-
    foldl(with_pair(Report), Pairs, Tree, Result).

with_pair(Report, Term-Other, Tree, Result) :-
    (   universal(Report, Other) -> substituted(Other, Term, Tree, Result) ; Result = Tree ).
