:- module(generation_naturalness, [natural_content/2, natural_sentence/1]).

/** <module> What is well typed and grammatical, but nobody would say
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(metagrammar).
:- use_module(realiser, [has_sequence/2]).
:- use_module(typing, [content_word/3]).
:- use_module(vocabulary).

%!  natural_content(+Recipe, +Content) is semidet.

natural_content(Recipe, Content) :-
    foldl(add_load(Content), Content, 0, Load),
    Load =< Recipe.load,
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
odd(Content) :-
    member(complement(E, F, _), Content),
    memberchk(verb(E, Outer), Content),
    memberchk(verb(F, Inner), Content),
    memberchk(role(F, arg0, X), Content),
    memberchk(role(E, _, X), Content),
    entry(clashing_verbs(Outers, Inners)),
    memberchk(Outer, Outers),
    memberchk(Inner, Inners).
% "Every sad writer", "did not thank any shy guests", "not all plumbers screamed suddenly".
odd(Content) :-
    member(modifier(X, Symbol), Content),
    arg(1, Symbol, Word),
    listed(passing_modifiers, Word),
    (   Symbol = adv(_)
    ->  ( negative(Content) ; sweeping(Content, _) )
    ;   ( sweeping(Content, X) ; memberchk(det(X, a), Content), negative(Content) )
    ).
% "Did not hope that Ann did not sing".
odd(Content) :-
    member(complement(E, F, both_indef), Content),
    memberchk(not(E), Content),
    memberchk(not(F), Content).
% "The captain whom a soldier invited".
odd(Content) :-
    member(role(E, arg0, X), Content),
    memberchk(det(X, a), Content),
    \+ shared(Content, X),
    member(role(E, _, Head), Content),
    shared(Content, Head),
    memberchk(det(Head, the(_)), Content).
% "The sailor who died laughed", "no sailor who coughed laughed".
odd(Content) :-
    member(verb(E, Verb), Content),
    listed(lone_verbs, Verb),
    member(role(E, _, X), Content),
    shared(Content, X).
% "The onion that Ann did not chop was not sliced", "did not write any essays quickly".
odd(Content) :-
    select(not(_), Content, Rest),
    memberchk(not(_), Rest),
    \+ memberchk(complement(_, _, _), Rest).
odd(Content) :-
    member(modifier(E, adv(_)), Content),
    member(role(E, _, X), Content),
    memberchk(det(X, a), Content),
    (   memberchk(not(E), Content)
    ;   member(role(E, _, Y), Content), memberchk(det(Y, no), Content)
    ).
% "The ferry that Ann did not own", "every woman who cried loved a neighbour".
odd(Content) :-
    member(role(E, _, X), Content),
    shared(Content, X),
    \+ memberchk(complement(_, _, _), Content),
    memberchk(verb(E, Verb), Content),
    listed(stative_verbs, Verb),
    (   memberchk(not(E), Content)
    ;   member(role(E, arg1, Y), Content), Y \== X, memberchk(det(Y, a), Content)
    ).
% Nobody foretells a sneeze, or the manner of a deed.
odd(Content) :-
    member(tense(E, future), Content),
    (   memberchk(modifier(E, adv(_)), Content)
    ;   memberchk(verb(E, Verb), Content),
        listed(stative_verbs, Verb)
    ).
odd(Content) :-
    entry(clashing_words(Some, Others)),
    content_word(Content, _, One),
    memberchk(One, Some),
    content_word(Content, _, Other),
    memberchk(Other, Others).
% "A clerk did not read the memo", "a clerk read no memo", "a clerk trusted Ann".
odd(Content) :-
    member(role(E, arg0, X), Content),
    memberchk(det(X, a), Content),
    \+ shared(Content, X),
    (   memberchk(not(E), Content)
    ;   member(role(E, _, Y), Content),
        memberchk(det(Y, no), Content)
    ;   memberchk(verb(E, Verb), Content),
        listed(stative_verbs, Verb),
        listed(enduring_verbs, Verb)
    ).
% "The tourist whom all sailors ignored", "a tourist who thanked every sailor".
odd(Content) :-
    member(role(E, Role, X), Content),
    sweeping(Content, X),
    \+ shared(Content, X),
    member(role(E, _, Head), Content),
    shared(Content, Head),
    ( Role == arg0 ; memberchk(det(Head, a), Content) ).
% "Did not show any students any books".
odd(Content) :-
    negative(Content),
    member(role(E, arg1, X), Content),
    member(role(E, arg2, Y), Content),
    memberchk(det(X, a), Content),
    memberchk(det(Y, a), Content).

% What a reader must hold in mind at once. Embedded clauses come one after another, and are free.
add_load(Content, Literal, Before, After) :-
    (   load(Literal, Content, Load)
    ->  After is Before + Load
    ;   After = Before
    ).

load(modifier(_, _), _, 2).
load(not(_), _, 1).
load(role(_, arg2, _), _, 3).
load(det(X, _), Content, Load) :-
    ( sweeping(Content, X) -> Scope = 1 ; Scope = 0 ),
    ( shared(Content, X), \+ memberchk(complement(_, _, _), Content) -> Clause = 4 ; Clause = 0 ),
    Load is Scope + Clause.

negative(Content) :-
    ( memberchk(not(_), Content) ; memberchk(det(_, no), Content) ),
    !.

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

natural_sentence(Sentence) :-
    \+ stilted(Sentence).

stilted(sentence(_, _, Words, _, _, _)) :-
    member(w(verb, Verb, _, _, _), Words),
    listed(jocular_verbs, Verb).
stilted(sentence(_, plan(_, Content, _, _), _, Trees, _, _)) :-
    member(E-profile(_, Form, Fragments), Trees),
    (   member(Fragment, Fragments),
        stilted_fragment(Fragment, E, Content)
    ;   grammar_fact(stilted_with(Mark, Verbs)),
        memberchk(Mark, [Form|Fragments]),
        memberchk(verb(E, Verb), Content),
        memberchk(Verb, Verbs)
    ;   % "Was forced by Ann to leave", "was sold by Ann after Ben's arrival".
        memberchk('CanByAgent', Fragments),
        member(Link, [complement(E, _, _), modifier(E, prep(_, _)), modifier(_, prep(_, E))]),
        memberchk(Link, Content)
    ;   % "Forgot that Ann said that the van was sold by Ben".
        memberchk('CanByAgent', Fragments),
        memberchk(complement(Middle, E, _), Content),
        memberchk(complement(_, Middle, _), Content)
    ).
stilted(sentence(_, _, _, _, _, [reading(_, Precedences)|_])) :-
    member((Wider-_) > (Narrower-_), Precedences),
    grammar_fact(stilted_scope(Wider, Narrower)).
stilted(sentence(_, _, Words, _, _, _)) :-
    grammar_fact(stilted_object(Determiner)),
    append(_, [w(Before, _, _, _, _), w(determiner, Determiner, _, _, _)|_], Words),
    Before \== marker.
stilted(sentence(_, _, Words, _, _, _)) :-
    grammar_fact(stilted_sequence(Pattern)),
    has_sequence(Words, Pattern).
stilted(sentence(_, _, Words, _, _, _)) :-
    grammar_fact(stilted_twice(Word)),
    select(w(_, Word, _, _, _), Words, Rest),
    memberchk(w(_, Word, _, _, _), Rest).

stilted_fragment(Fragment, E, Content) :-
    (   grammar_fact(stilted(Fragment))
    ;   grammar_fact(stilted_if_sweeping(Fragment, Role)),
        memberchk(role(E, Role, X), Content),
        sweeping(Content, X)
    ).
