:- module(generation_bridges, [bridging_sentence/3]).

/** <module> What might settle a pair that is neutral

"No retired clerk sang" leaves "No clerk sang" open, until we learn that every clerk is retired.
These are suggestions, for the prover to try.
*/

:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module(edits, [connected/2]).
:- use_module(naturalness, [natural_sentence/1]).
:- use_module(realiser).
:- use_module(vocabulary, [related/4]).

%!  bridging_sentence(+Premise, +Hypothesis, -Sentence) is nondet.
%
%   Sentence says of a noun in general what only one of the two sentences says of it.

bridging_sentence(sentence(_, Before, _, _, _, _), sentence(_, After, _, _, _, _), Sentence) :-
    member(Fuller-plan(_, Plainer, _, _), [Before-After, After-Before]),
    Fuller = plan(_, Content, _, _),
    member(noun(X, Noun), Plainer),
    memberchk(det(X, Determiner), Content),
    said_of(X, Noun, Fuller, Plainer, draft(Said, Root)),
    ( Determiner = the(_) -> General = Determiner ; General = every ),
    once(( limit(12, content_sentence([det(X, General), noun(X, Noun)|Said], Root, [], Sentence)),
           natural_sentence(Sentence),
           suits_a_suite(Sentence)
         )).

said_of(X, Noun, plan(_, Content, _, _), Plainer,
        draft([state(E, Symbol), role(E, arg0, X), tense(E, present)], E)) :-
    E = v(event, bridge),
    (   member(modifier(X, adj(Adjective)), Content),
        memberchk(noun(X, Noun), Content),
        \+ memberchk(modifier(X, adj(Adjective)), Plainer),
        Symbol = adj(Adjective)
    ;   memberchk(noun(X, Narrower), Content),
        related(hyponym, noun, Noun, Narrower),
        Symbol = noun(Narrower)
    ).
said_of(X, Noun, plan(Root, Content, Placed, _), Plainer, draft(Said, E)) :-
    member(clause(E, relative(X, _, _)), Placed),
    memberchk(noun(X, Noun), Content),
    \+ memberchk(verb(E, _), Plainer),
    findall(Literal,
            ( member(Literal, Content), arg(1, Literal, Head), \+ memberchk(Head, [Root, X]) ),
            Rest),
    connected(draft(Rest, E), draft(Said, E)).
