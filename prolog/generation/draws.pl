:- module(generation_draws, [drawn_sentences/4]).

/** <module> A sampled sentence, and edits of it
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(library(solution_sequences)).
:- use_module('../runtime/bounded', [within_inferences/4]).
:- use_module(edits).
:- use_module(naturalness).
:- use_module(realiser).
:- use_module(sampler).
:- use_module(territories).
:- use_module(typing).
:- use_module(vocabulary, [settings/1]).

%!  drawn_sentences(+Recipe, +Seed, -Base, -Edited) is semidet.
%
%   Base is a sentence, and Edited has Change-Sentence for one or two of the recipe's changes.
%
%   @throws too_large if a sentence takes too long to realise.

drawn_sentences(Given, Seed, Base, [Change-First|More]) :-
    set_random(seed(Seed)),
    weighted_member(Change, Given.changes),
    limit(30, draft_pair(Given, Change, Recipe, Draft, Edited)),
    spoken(Draft, '', Base),
    arg(1, Base, Text),
    spoken(Edited, Text, First),
    !,
    findall(Other-Second, other_edit(Recipe, Change, Draft, Text, Other, Second), More).

draft_pair(Given, Change, Recipe, Draft, Edited) :-
    settings(Settings),
    between(1, 1000, _),
    random_member(Setting, Settings),
    Recipe = Given.put(setting, Setting),
    sample_draft(Recipe, Sampled),
    foldl(edited, Change.edits, Sampled, Changed),
    maplist(sayable(Recipe), [Changed, Sampled]),
    moved_to_territory(Recipe, [Sampled, Changed], [Draft, Edited]),
    maplist(sayable(Recipe), [Edited, Draft]).

other_edit(Recipe, Used, Draft, Taken, Change, Sentence) :-
    weighted_member(Change, Recipe.changes),
    Change \== Used,
    foldl(edited, Change.edits, Draft, Edited),
    in_territory(Recipe, [Draft, Edited]),
    sayable(Recipe, Edited),
    spoken(Edited, Taken, Sentence).

sayable(Recipe, draft(Content, _)) :-
    well_typed(Recipe, Content),
    natural_content(Recipe, Content).

% One random sentence for the draft, other than Taken.
% The limit counts inferences, so that a seed gives the same suite under any load.
spoken(draft(Plain, Root), Taken, Sentence) :-
    maplist(negative_polarity(Plain), Plain, Content),
    within_inferences(3 000 000, Found, once(fitting(Content, Root, Taken, Found)), Outcome),
    (   Outcome == exceeded
    ->  throw(too_large)
    ;   Outcome = found(Sentence)
    ).

fitting(Content, Root, Taken, Sentence) :-
    Options = [order(random), demands([_-allow('RelativeReduced')])],
    limit(24, content_sentence(Content, Root, Options, Sentence)),
    \+ arg(1, Sentence, Taken),
    natural_sentence(Sentence),
    suits_a_suite(Sentence).

negative_polarity(Content, Literal, Marked) :-
    (   Literal = det(X, a),
        findall(E-Role, member(role(E, Role, X), Content), Uses),
        member(E-Role, Uses),
        Role \== arg0,
        memberchk(role(E, arg0, Subject), Content),
        \+ memberchk(implicit(Subject), Content),
        ( memberchk(not(E), Content) ; memberchk(det(Subject, no), Content) ),
        Uses = [E-_|_]
    ->  Marked = det(X, any)
    ;   Marked = Literal
    ).
