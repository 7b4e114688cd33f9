:- module(timeline,
          [ with_times/3,               % +Features, +Parts0, -Parts
            bears_on_time/1             % +Symbol
          ]).
:- reexport('time/atoms', [time_symbol/1]).
:- use_module(library(lists)).
:- use_module('../knowledge/schemas').
:- use_module('../lexicon/lexicon').
:- use_module('time/atoms').
:- use_module('time/inclusion').
:- use_module('time/intervals').
:- use_module('time/occasions').
:- use_module(trees, [map_tree/3]).

/** <module> What the times of one problem imply

Every event, spell of a state and thing has an interval. Meanings speak of it only
through atoms, and here each atom of a problem gets as much of its definition as
can matter: none, what the calendar says of two dates, or arithmetic.
*/

%!  bears_on_time(+Symbol) is semidet.
%
%   A problem with Symbol may need postulates on time.

bears_on_time(adv(Adverb)) =>
    once(( entry(shifting_adverb(Adverb)) ; entry(sequence_adverb(Adverb)) )).
bears_on_time(verb(Verb)) => once(entry(completing_verb(Verb))).
bears_on_time(when(_, _)) => true.
bears_on_time(aspect(state)) => true.
bears_on_time(Symbol) => once(time_symbol(Symbol)).

%!  with_times(+Features, +Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. Features, from the
%   survey of the problem, tell whether it needs anything more.

with_times(Features, Parts0, Parts) :-
    (   memberchk(aspect(ongoing), Features), memberchk(tense(past), Features)
    ->  with_completion(Parts0, Parts1)
    ;   Parts1 = Parts0
    ),
    (   member(Feature, Features), bears_on_time(Feature)
    ->  with_occasions(Parts1, Parts2),
        with_definitions(Parts2, Parts)
    ;   Parts = Parts1
    ).

with_definitions(Parts, parts(Premises, Says, Commits, Postulates)) :-
    Parts = parts(Premises, Says, Commits, Stated),
    time_survey(Parts, Survey0),
    with_fixed_dates(Survey0, Survey, Fixed),
    findall(Postulate,
            (   member(Postulate, Fixed)
            ;   inclusion(Survey, Postulate)
            ;   needs_arithmetic(Survey), interval_postulate(Survey, Postulate)
            ;   after_a_change(Survey, Postulate)
            ;   making_is_finishing(Survey, Postulate)
            ;   one_spell(Survey, Postulate)
            ;   one_occasion(Survey, Says, Postulate)
            ),
            Found),
    sort(Found, Added),
    append(Stated, Added, Postulates).

making_is_finishing(Survey, 'who has made a thing has finished it'-Formula) :-
    survey{told: Told, asked: Asked} :< Survey,
    member(p(verb(Finish), [_]), Asked),
    entry(completing_verb(Finish)),
    member(p(verb(Make), [Made]), Told),
    entry(making_verb(Make)),
    (   memberchk(p(aspect(ongoing), _), Told)
    ->  memberchk(p(aspect(complete), [Made]), Told), Ended = aspect(complete)
    ;   Ended = tense(past)
    ),
    schema([event, entity], [E, X],
           imp(and([p(verb(Make), [E]), p(role(arg1), [E, X]), p(Ended, [E])]),
               p(verb(Finish), [E])),
           Formula).

% Beside an unfinished event, the plain past of a verb with an end says that the end was reached.
with_completion(Parts0, Parts) :-
    Parts0 = parts(Premises0, Says0, Commits0, Postulates),
    Texts = [Premises0, Says0, Commits0],
    atoms_in(Texts, Atoms),
    (   member(p(aspect(ongoing), Event), Atoms),
        \+ memberchk(p(aspect(complete), Event), Atoms),
        member(p(verb(Lemma), Event), Atoms),
        past_with_an_end(Lemma, Event, Atoms)
    ->  map_tree(completed(Atoms), Texts, [Premises, Says, Commits]),
        Parts = parts(Premises, Says, Commits, Postulates)
    ;   Parts = Parts0
    ).

completed(Atoms, Verb, and([Verb, p(aspect(complete), Event)])) :-
    Verb = p(verb(Lemma), Event),
    past_with_an_end(Lemma, Event, Atoms),
    \+ memberchk(p(aspect(ongoing), Event), Atoms),
    \+ memberchk(p(aspect(habitual), Event), Atoms).

past_with_an_end(Lemma, Event, Atoms) :-
    memberchk(p(tense(past), Event), Atoms),
    append(Event, [_], Both),
    once(( entry(aspect_class(Lemma, achievement))
         ; entry(aspect_class(Lemma, accomplishment)), memberchk(p(role(arg1), Both), Atoms)
         ; entry(goal_verb(Lemma)), member(p(Link, Both), Atoms), names_a_goal(Link)
         )).

names_a_goal(prep(Preposition)) :- entry(goal_preposition(Preposition)).
names_a_goal(role(Role)) :- memberchk(Role, [arg2, arg4]).
