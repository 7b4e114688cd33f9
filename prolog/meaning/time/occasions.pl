:- module(time_occasions,
          [ with_occasions/2,           % +Parts0, -Parts
            after_a_change/2,           % +Survey, -Postulate
            one_spell/2,                % +Survey, -Postulate
            one_occasion/3              % +Survey, +Says, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module('../calendar').
:- use_module('../trees', [map_tree/3, variables_in/2]).
:- use_module(atoms).

/** <module> Which clauses tell of one occasion

Undated clauses are read at the time that the text has reached, so "sang" contradicts
"did not sing". A clause that has a time of its own need not be at that one.
*/

%!  with_occasions(+Parts0, -Parts) is det.
%
%   What was refused or not managed did not happen then, but may have on a given date; and
%   what did not happen may have happened "later". Where a problem tells of such another
%   occasion, the denial is confined to its own.

with_occasions(Parts0, Parts) :-
    Parts0 = parts(Premises0, Says0, Commits0, Postulates),
    atoms_in([Premises0, Says0, Commits0], Atoms),
    atoms_in(Postulates, Noted),
    findall(Verb-Kind, other_occasion(Atoms, Noted, Verb, Kind), Found),
    (   Found == []
    ->  Parts = Parts0
    ;   maplist(confined(Found, Noted), Premises0, Premises),
        include(is_shifted, Found, Shifted),
        maplist(confined(Shifted, Noted), [Says0, Commits0], [Says, Commits]),
        Parts = parts(Premises, Says, Commits, Postulates)
    ).

is_shifted(_-shifted).

other_occasion(Atoms, Noted, Verb, Kind) :-
    (   member(p(when(ever, Verb), []), Noted),
        Kind = dated
    ;   member(p(Symbol, [Event|_]), Atoms),
        (   Symbol = when(_) -> Kind = dated
        ;   Symbol = adv(Adverb), entry(shifting_adverb(Adverb)) -> Kind = shifted
        ),
        member(p(verb(Verb), [Event]), Atoms)
    ).

confined(Occasions, Noted, Formula0, Formula) :-
    atoms_in(Formula0, Atoms),
    map_tree(confined_denial(Occasions, Noted, Atoms), Formula0, Formula).

confined_denial(Occasions, Noted, Around, not(Denied), not(Confined)) :-
    atoms_in(Denied, Atoms),
    member(p(verb(Verb), [Event]), Atoms),
    member(Verb-Kind, Occasions),
    memberchk(p(tense(past), [Event]), Atoms),
    \+ ( member(p(Symbol, [Event|_]), Atoms),
         ( Symbol = when(_) ; Symbol = adv(Adverb), entry(shifting_adverb(Adverb)) ) ),
    (   governor(Around, Verb, Governor)
    ->  findall(p(when(Relation), [Event, Date]),
                member(p(when(Relation), [Governor, Date]), Around), Dates)
    ;   Kind == shifted,
        \+ memberchk(p(when(ever, Verb), []), Noted),
        Dates = []
    ),
    !,
    (   Dates == [] -> Then = [p(when(then), [Event])] ; Then = Dates ),
    map_tree(joined_with(p(verb(Verb), [Event]), Then), Denied, Confined).

% The denial follows from another verb, which holds Verb in its content.
governor(Atoms, Verb, Governor) :-
    member(p(verb(Verb), [Context, _]), Atoms),
    member(p(Link, [Governor, Context]), Atoms),
    memberchk(Link, [content, rules_out]),
    memberchk(p(complement(Form), [Governor]), Atoms),
    Form \== that.

joined_with(Atom, Others, Atom, and([Atom|Others])).

%!  after_a_change(+Survey, -Postulate) is nondet.
%
%   A hypothesis that speaks of the very state that a change led to speaks of the time after it.

after_a_change(Survey, 'what becomes so is so afterwards'-Afterwards) :-
    survey{told: Told, asked: Asked} :< Survey,
    Afterwards = p(when(afterwards, Lemma), []),
    member(Afterwards, Told),
    memberchk(p(adj(Lemma), _), Asked).

%!  one_spell(+Survey, -Postulate) is nondet.
%
%   States that both texts give to one day or moment are taken to hold together.

one_spell(Survey, assumed(one_occasion, [])-Formula) :-
    survey{told: Told, asked: Asked} :< Survey,
    member(p(aspect(state), [Spell]), Asked),
    member(p(Symbol, [Spell, Time]), Asked),
    Time = f(entity, _, []),
    (   Symbol == when(during)
    ->  date_constant(Date, Time),
        once(( date_unit_of(Date, day) ; date_extent(Date, days, _, point(_)) ))
    ;   memberchk(Symbol, [prep(on), prep(at)])
    ),
    \+ ( member(p(Other, [Spell, _]), Asked), Other \== Symbol, Other \== content ),
    findall(Theirs, member(p(Symbol, [Theirs, Time]), Told), [Given]),
    memberchk(p(aspect(state), [Given]), Told),
    schema([event, context, event, context], [First, One, Second, Another],
           imp(and([p(aspect(state), [First]), p(Symbol, [First, Time]), p(content, [First, One]),
                    p(aspect(state), [Second]), p(Symbol, [Second, Time]),
                    p(content, [Second, Another])]),
               eq(One, Another)),
           Formula).

%!  one_occasion(+Survey, +Says, -Postulate) is nondet.
%
%   A hypothesis that only says before or after what date something was, or how long, or at
%   what age, is taken to speak of the occasion that the premises tell of.

one_occasion(Survey, Says, assumed(one_occasion, [])-imp(Says, Every)) :-
    existential(Says, Variables, [], Conditions, []),
    exclude(subsumes_term(p(aspect(_), _)), Conditions, Plain),
    select(Timing, Plain, Description),
    is_timing(Timing),
    Timing = p(Symbol, Terms),
    survey{told: Told} :< Survey,
    \+ ( member(Event, Terms), member(p(verb(Verb), [Event]), Plain), several_times(Told, Verb) ),
    identifies(Survey, Description, Symbol, Terms),
    for_all(Variables, imp(and(Description), Timing), Every).

existential(ex(Variable, Body), [Variable|Variables], Later, Conditions, Rest) :-
    atoms_in(Body, Atoms),
    include(is_timing, Atoms, [_|_]),
    !,
    existential(Body, Variables, Later, Conditions, Rest).
existential(and([]), Variables, Variables, Conditions, Conditions) :- !.
existential(and([Part|Parts]), Variables, Later, Conditions, Rest) :-
    !,
    existential(Part, Variables, Between, Conditions, More),
    existential(and(Parts), Between, Later, More, Rest).
existential(Condition, Variables, Variables, [Condition|Rest], Rest).

is_timing(p(Symbol, Terms)) :-
    time_symbol(Symbol),
    variables_in(Terms, [_|_]).

identifies(Survey, Description, Symbol, Terms) :-
    survey{told: Told} :< Survey,
    (   Symbol = when(Relation)
    ->  Terms = [Event, Term],
        date_constant(Date, Term),
        (   memberchk(Relation, [before, after, by])
        ->  once(( single(Description, Event, Date) ; first_of_its_kind(Told, Description, Event) ))
        ;   Relation == during
        ->  scheduled(Told, Description, Event, Date)
        ;   Relation == throughout
        ->  once(( arg(1, Event, entity) ; overlaps_a_range(Told, Date) ))
        ;   memberchk(Relation, [from, until])
        )
    ;   length_symbol(Symbol, Kind, _, _, _),
        \+ ( Kind \== lasts, last(Terms, Event), member(p(verb(Verb), [Event]), Description),
             ( entry(recurring_verb(Verb)) ; indefinite_participant(Description, Event) ) )
    ).

several_times(Atoms, Verb) :-
    member(p(verb(Verb), [Event]), Atoms),
    member(p(verb(Verb), [Other]), Atoms),
    Event @< Other,
    member(p(Own, [Event|Dates]), Atoms),
    member(p(Theirs, [Other|Others]), Atoms),
    Own-Dates \== Theirs-Others,
    once(( Own = when(during), Theirs = when(during)
         ; Own = when(throughout), Theirs = when(throughout)
         ; Own = lasts(_, _, _), Theirs = lasts(_, _, _)
         )).

% A term of office that is wholly apart from the one told of may be a second term.
overlaps_a_range(Told, range(First, Last)) :-
    member(p(when(throughout), [_, Term]), Told),
    date_constant(range(Opening, Closing), Term),
    \+ date_precedes(Closing, First),
    \+ date_precedes(Last, Opening).

% It is planned, or is the only one of its day or week, or befalls these very things but once.
single(Description, Event, Date) :-
    (   memberchk(p(verb(Verb), [Event]), Description)
    ->  (   date_extent(Date, months, Line, _) -> true ; Line = calendar ),
        once((   memberchk(p(tense(future), [Event]), Description),
                 ( entry(journey_verb(Verb)) ; \+ entry(recurring_verb(Verb)) )
             ;   memberchk(Line, [daily, dial]), memberchk(p(tense(past), [Event]), Description),
                 ( entry(journey_verb(Verb)) ; \+ entry(recurring_verb(Verb)) )
             ;   memberchk(Line, [daily, dial]), member(p(noun(Noun), [Thing]), Description),
                 memberchk(p(role(arg1), [Event, Thing]), Description), entry(staged_noun(Noun))
             ;   entry(scheduling_word(Verb)), memberchk(p(complement(to), [Event]), Description)
             ;   member(p(adv(Adverb), [Event]), Description), entry(singling_adverb(Adverb))
             ;   memberchk(Line, [weekly, monthly]), \+ entry(recurring_verb(Verb)),
                 \+ indefinite_participant(Description, Event)
             ;   (   entry(one_time_verb(Verb)),
                     \+ memberchk(p(tense(present), [Event]), Description)
                 ;   entry(boundary_verb(Verb, _, _, _))
                 ),
                 \+ indefinite_participant(Description, Event)
             ))
    ;   true
    ).

% "Its first dividend" is paid only once.
first_of_its_kind(Told, Description, Event) :-
    member(p(role(arg1), [Event, Thing]), Description),
    member(p(adj(Word), [Thing]), Told),
    entry(singling_adverb(Word)),
    member(p(verb(Verb), [Event]), Description),
    once(( entry(staging_verb(Verb)) ; entry(stock_verb(Verb, _)) ; entry(tallying_verb(Verb)) )),
    \+ entry(holding_verb(Verb, _)).

% "The flight departs at 7:45" gives that flight's only time.
scheduled(Told, Description, Event, Date) :-
    clock_minutes(Date, _),
    member(p(verb(Verb), [Event]), Description),
    entry(one_time_verb(Verb)),
    \+ indefinite_participant(Description, Event),
    member(p(role(_), [Event, Thing]), Description),
    memberchk(p(noun(_), [Thing]), Told).

indefinite_participant(Description, Event) :-
    member(p(role(_), [Event, Thing]), Description),
    Thing = v(_, _),
    memberchk(p(noun(_), [Thing]), Description),
    \+ memberchk(p(mentioned(_), [Thing]), Description).
