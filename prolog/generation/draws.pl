:- module(generation_draws, [drawn_sentences/4]).

/** <module> A sampled sentence, and edits of it
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(library(solution_sequences)).
:- use_module(edits).
:- use_module(naturalness).
:- use_module(realiser).
:- use_module(sampler).
:- use_module(typing).

%!  drawn_sentences(+Recipe, +Seed, -Base, -Edited) is semidet.
%
%   Base is a sentence, and Edited has Change-Sentence for one or two of the recipe's changes.

drawn_sentences(Recipe, Seed, Base, [Change-First|More]) :-
    set_random(seed(Seed)),
    weighted_member(Change, Recipe.changes),
    between(1, 150, _),
    sample_draft(Recipe, Draft),
    Draft = draft(Content, _),
    natural_content(Content),
    changed(Recipe, Change, Draft, Edited),
    spoken(Draft, '', Base),
    arg(1, Base, Text),
    spoken(Edited, Text, First),
    !,
    findall(Other-Second, other_edit(Recipe, Change, Draft, Text, Other, Second), More).

other_edit(Recipe, Used, Draft, Taken, Change, Sentence) :-
    weighted_member(Change, Recipe.changes),
    Change \== Used,
    changed(Recipe, Change, Draft, Edited),
    spoken(Edited, Taken, Sentence).

changed(Recipe, Change, Draft, Edited) :-
    foldl(edited, Change.edits, Draft, Edited),
    Edited = draft(Content, _),
    well_typed(Recipe, Content),
    natural_content(Content).

% One random sentence for the draft, other than Taken.
spoken(draft(Plain, Root), Taken, Sentence) :-
    ( maybe(0.85) -> maplist(negative_polarity(Plain), Plain, Content) ; Content = Plain ),
    Options = [order(random), demands([_-allow('RelativeReduced')])],
    limit(12, content_sentence(Content, Root, Options, Sentence)),
    \+ arg(1, Sentence, Taken),
    natural_sentence(Sentence),
    suits_a_suite(Sentence),
    !.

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
