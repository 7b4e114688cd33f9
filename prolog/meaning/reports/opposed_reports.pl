:- module(opposed_reports,
          [ has_opposite/1,             % +Word
            opposed_reports/5           % +Verb, +Claim, +Event, +Report, +Other
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../lexicon/lexicon').
:- use_module(accounts).
:- use_module(same_events).

/** <module> Two reports with one verb, of which one has a word's opposite or the reverse direction
*/

%!  has_opposite(+Word) is semidet.

has_opposite(Word) :-
    once(opposite_word(Word, _)).

opposite_word(Word, Opposite) :-
    entry(opposite_reports(Good, Bad)),
    (   memberchk(Word, Good) -> member(Opposite, Bad)
    ;   memberchk(Word, Bad), member(Opposite, Good)
    ).
opposite_word(Word, Other) :-
    entry(ordinal_word(Word, _)),
    entry(ordinal_word(Other, _)),
    Other \== Word.

%!  opposed_reports(+Verb, +Claim, +Event, +Report, +Other) is semidet.
%
%   Both tell what a particular subject did on one past occasion, and can't both be right.

opposed_reports(Verb, Claim, Event, Report, Other) :-
    said_of(Claim, Event, tense(past)),
    once(( member(Role, [arg0, arg1]), link(Claim, Event, role(Role), Subject) )),
    particular(Claim, Subject),
    link(Report, Other, role(Role), Subject),
    words_below(Claim, [Event], Words),
    words_below(Report, [Other], Known),
    ord_subtract(Words, Known, Unknown),
    exclude(compound_of(Unknown), Unknown, New),
    (   New = [Word]
    ->  opposite_word(Word, Opposite),
        ord_memberchk(Opposite, Known),
        \+ ord_memberchk(Opposite, Words),
        all_words(Report, All),
        \+ ord_memberchk(Word, All),
        bearer_slot(Claim, Event, Word, Slot),
        bearer_slot(Report, Other, Opposite, Slot),
        (   entry(ordinal_word(Word, _)) -> Slot == manner, entry(placing_verb(Verb)) ; true ),
        \+ another_occasion(Claim, Event, Report, Other)
    ;   New == [],
        reversed(Verb, Claim, Event, Report, Other)
    ),
    !.

% "net profit" is a word beside "profit".
compound_of(Words, Compound) :-
    atom(Compound),
    atomic_list_concat([_|Parts], '_', Compound),
    last(Parts, Head),
    memberchk(Head, Words).

% The word is said of the event, or is all that its object is.
bearer_slot(Account, Event, Word, Slot) :-
    (   own_words(Account, Event, Words), ord_memberchk(Word, Words),
        \+ said_of(Account, Event, verb(Word))
    ->  Slot = manner
    ;   link(Account, Event, Slot, Thing),
        said_of(Account, Thing, noun(Word)),
        \+ has_trait(Account, Thing, number=plural)
    ).

% "A profit in Spain" or "in May" leaves room for a loss.
another_occasion(Claim, Event, Report, Other) :-
    terms_below(Report, [Other], Terms),
    member(Term, Terms),
    link(Report, Term, Slot, Filler),
    (   Slot = when(_)
    ;   memberchk(Slot, [prep(in), prep(on), prep(against)]), Filler = f(_, name(_), []),
        link(Report, Other, role(arg1), _)
    ),
    terms_below(Claim, [Event], Own),
    \+ memberchk(Filler, Own).
another_occasion(Claim, _, Report, Other) :-
    link(Report, Other, role(arg1), Thing),
    link(Report, Thing, prep(in), Respect),
    own_words(Report, Respect, Words),
    all_words(Claim, Known),
    \+ link(Claim, _, _, Respect),
    \+ ord_subset(Words, Known).

reversed(Verb, Claim, Event, Report, Other) :-
    entry(opposite_prepositions(Verb, One, Another)),
    member(Mine-Theirs, [One-Another, Another-One]),
    matter(Claim, Event, Mine, Matter),
    particular(Claim, Matter),
    matter(Report, Other, Theirs, Matter),
    \+ matter(Report, _, Mine, Matter).
reversed(Verb, Claim, Event, Report, Other) :-
    entry(one_direction(Verb)),
    forall(link(Claim, Event, role(arg1), Theme), particular(Claim, Theme)),
    link(Claim, Event, First, One), link(Claim, Event, Second, Another),
    First @< Second, One \== Another,
    \+ memberchk(role(arg0), [First, Second]),
    link(Report, Other, First, Another), link(Report, Other, Second, One).

% With some verbs a frame makes "for" a role.
matter(Account, Event, Preposition, Matter) :-
    (   link(Account, Event, prep(Preposition), Matter)
    ;   Preposition == for, link(Account, Event, role(Role), Matter), Role \== arg0,
        \+ link(Account, Event, prep(_), Matter)
    ).
