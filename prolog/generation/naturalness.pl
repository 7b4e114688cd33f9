:- module(generation_naturalness, [natural_content/1, natural_sentence/1]).

/** <module> What is well typed and grammatical, but nobody would say
*/

:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  natural_content(+Content) is semidet.

natural_content(Content) :-
    \+ odd(Content).

% Every guest cannot eat the pear, nor be sold it.
odd(Content) :-
    member(verb(E, Verb), Content),
    member(role(E, Role, X), Content),
    Role \== arg1,
    universal(Content, X),
    listed(exclusive_verbs, Verb),
    memberchk(role(E, arg1, Y), Content),
    \+ ( memberchk(det(Y, Determiner), Content), memberchk(Determiner, [a, any, no]) ).
% Two sweeping arguments of one verb make a puzzle rather than a sentence.
odd(Content) :-
    member(role(E, arg0, X), Content),
    universal(Content, X),
    member(role(E, _, Y), Content),
    Y \== X,
    universal(Content, Y).
% So does one in a relative clause, unless it is the noun that the clause describes.
odd(Content) :-
    select(det(X, _), Content, Rest),
    sweeping(Content, X),
    member(role(E, _, X), Content),
    member(role(E, _, Head), Content),
    Head \== X,
    shared(Content, Head),
    \+ shared(Content, X),
    member(det(Y, _), Rest),
    sweeping(Content, Y).
% So do two relative clauses on the arguments of one verb.
odd(Content) :-
    memberchk(tense(E, _), Content),
    \+ memberchk(complement(_, _, _), Content),
    aggregate_all(count, ( member(role(E, _, X), Content), shared(Content, X) ), Count),
    Count > 1.
% "Did not steal every tool from any clerk", "quickly chopped no onion".
odd(Content) :-
    member(role(E, Role, X), Content),
    Role \== arg0,
    sweeping(Content, X),
    (   member(role(E, Other, Y), Content),
        Other \== arg0,
        Y \== X,
        memberchk(det(Y, Determiner), Content),
        Determiner \= the(_)
    ;   memberchk(det(X, no), Content),
        memberchk(modifier(E, adv(_)), Content)
    ).
odd(Content) :-
    member(modifier(E, prep(_, X)), Content),
    X = v(entity, _),
    memberchk(verb(E, Verb), Content),
    listed(placeless_verbs, Verb).
% "The man who will cry will leave", "adopted no pigeon that vanished", "who found any jar".
odd(Content) :-
    member(role(E, Role, X), Content),
    shared(Content, X),
    \+ memberchk(complement(_, _, _), Content),
    (   memberchk(tense(E, future), Content)
    ;   Role \== arg0,
        memberchk(det(X, no), Content)
    ;   memberchk(det(X, no), Content),
        member(role(E, _, Y), Content),
        memberchk(det(Y, a), Content)
    ).
% The simple present tells of states and habits, not of one deed.
odd(Content) :-
    member(tense(E, present), Content),
    memberchk(verb(E, Verb), Content),
    \+ listed(enduring_verbs, Verb).
odd(Content) :-
    member(verb(E, Verb), Content),
    memberchk(complement(E, _, _), Content),
    listed(negated_verbs, Verb),
    \+ memberchk(not(E), Content).

universal(Content, X) :-
    memberchk(det(X, Determiner), Content),
    memberchk(Determiner, [every, notevery]).

sweeping(Content, X) :-
    memberchk(det(X, Determiner), Content),
    memberchk(Determiner, [every, notevery, no]).

shared(Content, X) :-
    select(role(_, _, X), Content, Rest),
    memberchk(role(_, _, X), Rest),
    !.

%!  natural_sentence(+Sentence) is semidet.

natural_sentence(sentence(_, plan(_, Content, _, _), Words, Trees, _, _)) :-
    \+ ( member(w(verb, Verb, _, _, _), Words), listed(jocular_verbs, Verb) ),
    \+ ( member(E-profile(_, _, Fragments), Trees),
         member(Fragment, Fragments),
         (   grammar_fact(stilted(Fragment))
         ;   grammar_fact(stilted_if_sweeping(Fragment, Role)),
             memberchk(role(E, Role, X), Content),
             sweeping(Content, X)
         ;   grammar_fact(stilted_if_sweeping(Fragment, Role)),
             memberchk(role(E, Role, X), Content),
             memberchk(det(X, a), Content),
             memberchk(det(_, no), Content)
         )
       ).
