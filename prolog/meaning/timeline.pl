:- module(timeline,
          [ with_times/3,               % +Features, +Parts0, -Parts
            moves_time/1                % +Adverb
          ]).
:- reexport('time/atoms', [time_symbol/1]).
:- use_module(library(lists)).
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

%!  moves_time(+Adverb) is semidet.
%
%   Adverb puts its event at another time than the one that the text has reached.

moves_time(Adverb) :-
    once(( entry(shifting_adverb(Adverb)) ; entry(sequence_adverb(Adverb)) )).

%!  with_times(+Features, +Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. Features, from the
%   survey of the problem, tell whether it needs anything more.

with_times(Features, Parts0, Parts) :-
    (   memberchk(aspect(ongoing), Features), memberchk(tense(past), Features)
    ->  with_completion(Parts0, Parts1)
    ;   Parts1 = Parts0
    ),
    (   member(Feature, Features),
        once(( time_symbol(Feature) ; Feature = adv(_) ; Feature = when(_, _) ))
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
            ;   one_occasion(Survey, Says, Postulate)
            ),
            Found),
    sort(Found, Added),
    append(Stated, Added, Postulates).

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
    once(entry(aspect_class(Lemma, Class))),
    (   Class == accomplishment
    ->  append(Event, [_], Both),
        memberchk(p(role(arg1), Both), Atoms)
    ;   Class == achievement
    ).
