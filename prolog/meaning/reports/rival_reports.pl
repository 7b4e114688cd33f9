:- module(rival_reports,
          [ may_have_rival/1,           % +Verb
            label_name/2,               % +Name, -Kind
            rival_postulate/3           % +Claim, +Reports, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../../knowledge/names').
:- use_module('../../knowledge/senses').
:- use_module('../../lexicon/lexicon').
:- use_module('../calendar', [date_extent/4, years_apart/3]).
:- use_module(accounts).
:- use_module(opposed_reports).
:- use_module(same_events).

/** <module> Two reports of one event that differ in a date, a name or the outcome
*/

%!  may_have_rival(+Verb) is semidet.

may_have_rival(Verb) :-
    (   entry(settled_once(Verb, _))
    ;   entry(happens_once(Verb, _))
    ;   entry(one_way(Verb))
    ;   entry(one_direction(Verb))
    ;   entry(opposite_prepositions(Verb, _, _))
    ;   entry(change_verb(Verb, Way)), Way \== either
    ;   entry(opposite_outcomes(Good, Bad)), ( memberchk(Verb, Good) ; memberchk(Verb, Bad) )
    ),
    !.

%!  rival_postulate(+Claim, +Reports:list, -Postulate) is nondet.
%
%   Claim and Reports are accounts. Exactly one event of the reports must be a rival.

rival_postulate(Claim, Reports, assumed(one_event, [Verb])-Formula) :-
    verb_of(Claim, Event, Verb),
    Event = v(_, _),
    \+ ( said_of(Claim, Event, adv(Adverb)),
         ( entry(repeating_adverb(Adverb)) ; entry(shifting_adverb(Adverb)) ) ),
    findall(Other-(Report-Found),
            ( member(Report, Reports),
              verb_of(Report, Other, Theirs),
              Other = f(_, _, []),
              rival(Verb, Theirs, Claim, Event, Report, Other, Found),
              embedders(Claim, Event, []),
              same_standing(Claim, Event, Report, Other) ),
            All),
    sort(1, @<, All, [Other-(Report-Conclusion)]),
    some_verb(Report, Other, Reported),
    (   Conclusion == same
    ->  findall(p(role(Role), [Event, Term]), link(Claim, Event, role(Role), Term), Roles),
        findall(Term, link(Claim, Event, role(_), Term), Terms),
        description(Claim, Terms, Described),
        some_verb(Claim, Event, Claimed),
        append([[Claimed], Roles, Described], Fits),
        closed_rule([Reported|Fits], eq(Event, Other), Formula)
    ;   once(link(Claim, Event, role(Role), Part)),
        Link = p(role(Role), [Event, Part]),
        said_with(Claim, [Link], Fits),
        closed_rule([Reported, Link|Fits], false, Formula)
    ).

% A text may leave open whether its verb is plain or part of an idiom.
some_verb(Account, Event, or(Atoms)) :-
    findall(p(verb(Verb), [Event]), verb_of(Account, Event, Verb), Atoms).

rival(Verb, Verb, Claim, Event, Report, Other, Conclusion) :-
    (   happens_once(Verb, Claim, Event, Doers),
        (   same_participants(Claim, Event, Report, Other, [], _),
            \+ entry(recurring_feat(Verb)),
            dates_differ(Claim, Event, Report, Other)
        ->  Conclusion = same
        ;   another_name(Doers, Claim, Event, Report, Other)
        ->  Conclusion = impossible
        )
    ->  true
    ;   entry(one_way(Verb)), swapped(Claim, Event, Report, Other)
    ->  Conclusion = impossible
    ;   another_label(Claim, Event, Report, Other)
    ->  Conclusion = impossible
    ;   dated_once(Verb, Claim, Event, Report, Other)
    ->  Conclusion = same
    ;   opposed_reports(Verb, Claim, Event, Report, Other)
    ->  Conclusion = impossible
    ).
rival(Verb, Theirs, Claim, Event, Report, Other, impossible) :-
    opposite(Verb, Theirs),
    said_of(Report, Other, tense(past)),
    \+ ( verb_of(Report, _, Same), same_verb(Verb, Same) ),
    opposite_outcome(Claim, Event, Report, Other).

opposite(Verb, Other) :-
    (   entry(opposite_outcomes(Good, Bad)),
        member(First-Second, [Verb-Other, Other-Verb]),
        memberchk(First, Good), memberchk(Second, Bad)
    ;   entry(change_verb(Verb, One)), entry(change_verb(Other, Another)),
        msort([One, Another], [down, up])
    ),
    !.

% Frames number the roles of opposite verbs differently, so the participants are paired in any way
% that keeps the doer.
opposite_outcome(Claim, Event, Report, Other) :-
    findall(Role-Term, link(Claim, Event, role(Role), Term), Roles),
    Roles = [_|_],
    forall(member(Role-Term, Roles),
           (   link(Report, Other, role(Their), Filler),
               ( Roles = [_] -> true ; Role == arg0 -> Their == arg0 ; Their \== arg0 ),
               \+ has_trait(Claim, Term, article=indefinite),
               same_thing(Claim, Term, Report, Filler),
               (   particular(Claim, Term)
               ->  \+ ( Role == arg1, Roles = [_, _|_], has_trait(Claim, Term, number=plural),
                        verb_of(Claim, Event, Verb), entry(recurring_feat(Verb)) )
               ;   own_words(Claim, Term, []) -> true
               ;   Roles = [_], changes(Claim, Event) -> true
               ;   Role == arg0, has_trait(Claim, Term, number=singular)
               )
           )),
    \+ ( Roles = [_], link(Report, Other, role(arg1), Theme), link(Report, Other, role(arg0), Doer),
         Doer \== Theme, link(Claim, Event, role(arg0), _), \+ changes(Claim, Event) ),
    same_circumstances(Claim, [Event], Report, [Other]),
    \+ ( changes(Claim, Event), link(Report, Other, when(_), _),
         \+ ( link(Claim, Event, Slot, _), Slot \= role(_) ) ).

changes(Account, Event) :-
    verb_of(Account, Event, Verb),
    entry(change_verb(Verb, _)),
    !.

% Its theme is a particular thing, to which this happens once.
happens_once(Verb, Claim, Event, Doers) :-
    (   entry(settled_once(Verb, Doers)) -> true ; entry(happens_once(Verb, _)), Doers = one ),
    (   link(Claim, Event, role(arg1), Theme) -> true ; link(Claim, Event, role(_), Theme) ),
    particular(Claim, Theme),
    \+ ( has_trait(Claim, Theme, number=plural), Theme \= f(_, name(_), []) ).

% A biopsy is taken only once, and Ann seldom both "joined the club in 2001" and "in 2002".
dated_once(Verb, Claim, Event, Report, Other) :-
    once(link(Claim, Event, when(_), _)),
    (   entry(carrying_out_verb(Verb))
    ->  link(Claim, Event, role(arg1), Theme),
        particular(Claim, Theme),
        \+ has_trait(Claim, Theme, number=plural),
        once(( said_of(Report, Theme, noun(Noun)),
               ( entry(occasion_noun(Noun)) ; entry(staged_noun(Noun)) ) ))
    ;   said_of(Claim, Event, tense(future))
    ->  once(( entry(one_time_verb(Verb)) ; entry(settled_once(Verb, _)) )),
        \+ entry(seasonal_verb(Verb)),
        once(( link(Report, Other, when(during), f(_, constant(Date), [])),
               date_extent(Date, months, Line, _), memberchk(Line, [calendar, annual]) )),
        link(Claim, Event, role(arg1), Theme),
        particular(Claim, Theme)
    ;   entry(one_time_verb(Verb)),
        \+ entry(seasonal_verb(Verb)),
        said_of(Claim, Event, tense(past)),
        once(( link(Report, Other, when(during), f(_, constant(Date), [])),
               date_extent(Date, months, calendar, _) )),
        forall(( link(Claim, Event, role(_), Term), own_words(Claim, Term, [_|_]) ),
               ( particular(Claim, Term), \+ has_trait(Claim, Term, number=plural) ))
    ),
    same_participants(Claim, Event, Report, Other, [], _),
    \+ another_place(Claim, Event, Report, Other),
    dates_differ(Claim, Event, Report, Other),
    !.

dates_differ(Claim, Event, Report, Other) :-
    once(link(Report, Other, when(_), _)),
    \+ recurs_over_years(Claim, Event, Report, Other),
    \+ ( said_of(Report, Other, adv(Adverb)), entry(singling_adverb(Adverb)),
         \+ said_of(Claim, Event, adv(Adverb)) ),
    \+ ( done_in_turn(Claim, Event), another_place(Claim, Event, Report, Other) ),
    \+ ( done_in_turn(Claim, Event), another_place(Report, Other, Claim, Event) ),
    findall(Date,
            ( link(Claim, Event, when(Relation), Date),
              \+ link(Report, Other, when(Relation), Date) ),
            [_]),
    (   said_of(Claim, Event, tense(past))
    ->  true
    ;   words_below(Claim, [Event], Words),
        all_words(Report, Known),
        ord_subtract(Words, Known, [_])
    ).

recurs_over_years(Claim, Event, Report, Other) :-
    verb_of(Claim, Event, Verb),
    entry(seasonal_verb(Verb)),
    link(Claim, Event, when(during), f(_, constant(Date), [])),
    link(Report, Other, when(during), f(_, constant(Theirs), [])),
    years_apart(Date, Theirs, Years),
    Years =\= 0.

% A film is released in one country after another.
done_in_turn(Account, Event) :-
    verb_of(Account, Event, Verb),
    entry(done_in_turn(Verb)),
    !.

another_place(Account, Event, Second, Other) :-
    link(Account, Event, prep(_), Place),
    Place = f(entity, name(_), []),
    \+ link(Second, Other, _, Place).

another_name(Doers, Claim, Event, Report, Other) :-
    link(Claim, Event, Slot, Term),
    Term = f(entity, name(Name), []),
    findall(Filler, link(Report, Other, Slot, Filler), [Theirs]),
    Theirs = f(entity, name(Another), []),
    own_words(Claim, Term, Words),
    all_words(Report, Known),
    \+ ord_subset(Words, Known),
    \+ shares_a_word(Name, Another),
    own_words(Report, Theirs, Replaced),
    all_words(Claim, Claimed),
    \+ ord_subset(Replaced, Claimed),
    (   Slot = role(Role)
    ->  Doers == one, Role \== arg1, once(link(Claim, Event, role(arg1), _))
    ;   Slot = prep(Preposition),
        (   entry(party_preposition(Preposition))
        ->  true
        ;   \+ done_in_turn(Claim, Event), rival_places(Name, Another)
        )
    ),
    same_participants(Claim, Event, Report, Other, [Slot], _),
    forall(( link(Claim, Event, when(Relation), Date), link(Report, Other, when(_), _) ),
           link(Report, Other, when(Relation), Date)),
    !.

shares_a_word(Name, Other) :-
    atomic_list_concat(Words, '_', Name),
    atomic_list_concat(Others, '_', Other),
    member(Word, Words),
    memberchk(Word, Others),
    \+ label_name(Name, _).

% Two cities or two countries; a town may be in a country.
rival_places(Name, Other) :-
    (   label_name(Name, Kind)
    ->  label_name(Other, Kind)
    ;   entry(rival_place(Kind)), named_a(Name, Kind), named_a(Other, Kind)
    ),
    !.

named_a(Name, Noun) :-
    name_key(Name, Key),
    once(name_sense(Key, Sense)),
    senses_above(Sense, Above),
    frequent_senses(noun(Noun), Kinds),
    member(Kind, Kinds),
    memberchk(Kind, Above),
    !.

%!  label_name(+Name, -Kind) is semidet.
%
%   Name is that of a numbered thing, such as `room_12`.

label_name(Name, Kind) :-
    atomic_list_concat([Kind, _], '_', Name),
    entry(label_noun(Kind)).

% "ran in lane 4 in the final": the rest of the clause identifies the occasion.
another_label(Claim, Event, Report, Other) :-
    link(Claim, Event, prep(Preposition), Term),
    Term = f(entity, name(Name), []),
    label_name(Name, Kind),
    findall(Their, ( link(Report, _, prep(Preposition), f(entity, name(Their), [])),
                     label_name(Their, Kind) ),
            [Another]),
    Another \== Name,
    same_participants(Claim, Event, Report, Other, [], _),
    once(( member(Head, [Event, Term]), link(Claim, Head, _, Occasion),
           Occasion \= f(_, name(_), _), particular(Claim, Occasion) )),
    words_below(Claim, [Event], Words),
    own_words(Claim, Term, Label),
    words_below(Report, [Other], Known),
    ord_subtract(Words, Label, Rest),
    ord_subset(Rest, Known),
    !.

swapped(Claim, Event, Report, Other) :-
    link(Claim, Event, role(arg0), Doer),
    link(Claim, Event, role(arg1), Theme),
    Doer \== Theme,
    maplist(particular(Claim), [Doer, Theme]),
    link(Report, Other, role(arg0), Theme),
    link(Report, Other, role(arg1), Doer),
    same_circumstances(Claim, [Event], Report, [Other]),
    !.
