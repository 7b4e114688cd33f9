:- module(generation_edits, [edited/3, edit_names/1, connected/2]).

/** <module> Small changes to a draft, which make the other sentence of a problem

An edit does not know what it does to the label: that depends on the quantifiers and negations
around it, and is left to the prover.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(library(terms)).
:- use_module(content).
:- use_module(vocabulary).

%!  edit_names(-Names) is det.

edit_names(Names) :-
    findall(Name, ( clause(edit(Name, _, _), _), nonvar(Name) ; lexical_edit(Name, _, _) ), Found),
    sort(Found, Names).

%!  edited(+Name, +Draft, -Edited) is semidet.
%
%   Apply the edit at a random place. Fails if it has none.

edited(Name, Draft, Edited) :-
    findall(Result, edit(Name, Draft, Result), Results),
    random_member(Edited, Results).

:- dynamic edit/3.                      % so that edit_names/1 may read its clauses

edit(paraphrase, Draft, Draft).
edit(promote_relative, draft(Content, Root), draft(Content, E)) :-
    relative_clause(Content, Root, E).
edit(negate, draft(Content, Root), draft(Changed, Root)) :-
    (   selectchk(not(Root), Content, Changed)
    ->  true
    ;   \+ subordinate(Content, _, Root),
        Changed = [not(Root)|Content]
    ;   memberchk(complement(Root, _, Class), Content),
        Class \== both_neg,
        Changed = [not(Root)|Content]
    ).
edit(swap_arguments, draft(Content, Root), draft([role(E, R, Y), role(E, S, X)|Rest], Root)) :-
    select(role(E, R, X), Content, Others),
    select(role(E, S, Y), Others, Rest),
    R @< S,
    \+ memberchk(complement(E, _, _), Content).
edit(swap_phrases, draft(Content, Root), draft(Changed, Root)) :-
    two_entities(Content, X, Y),
    maplist(exchanged([name/2, det/2, noun/2, adjective], X, Y), Content, Changed),
    \+ named_head(Changed, Root).
edit(swap_nouns, draft(Content, Root), draft(Changed, Root)) :-
    two_entities(Content, X, Y),
    memberchk(noun(X, _), Content),
    memberchk(noun(Y, _), Content),
    maplist(exchanged([noun/2], X, Y), Content, Changed).
edit(swap_determiners, draft(Content, Root), draft(Changed, Root)) :-
    two_entities(Content, X, Y),
    quantified(Content, X, One),
    quantified(Content, Y, Other),
    One \== Other,
    maplist(exchanged([det/2], X, Y), Content, Changed).
edit(swap_verbs, draft(Content, Root), draft([verb(E, W), verb(F, V)|Rest], Root)) :-
    select(verb(E, V), Content, Others),
    select(verb(F, W), Others, Rest),
    E @< F,
    \+ memberchk(complement(_, _, _), Content).
edit(move_adjective, draft(Content, Root), draft([modifier(Y, adj(A))|Rest], Root)) :-
    select(modifier(X, adj(A)), Content, Rest),
    member(noun(Y, _), Content),
    Y \== X,
    \+ memberchk(modifier(Y, adj(_)), Content).
edit(drop_modifier, draft(Content, Root), Edited) :-
    select(modifier(_, _), Content, Rest),
    connected(draft(Rest, Root), Edited).
edit(drop_relative, draft(Content, Root), Edited) :-
    relative_clause(Content, Root, E),
    exclude(about([E]), Content, Rest),
    connected(draft(Rest, Root), Edited).
edit(drop_agent, draft(Content, Root), Edited) :-
    lone_agent(Content, E, X, Rest),
    Unnamed = v(entity, unnamed(X)),
    connected(draft([role(E, arg0, Unnamed), implicit(Unnamed)|Rest], Root), Edited).
edit(drop_cause, draft(Content, Root), Edited) :-
    lone_agent(Content, E, _, Rest),
    memberchk(verb(E, Verb), Content),
    once(verb_frame(Verb, ergative, _)),
    connected(draft(Rest, Root), Edited).
edit(extract, draft(Content, Root), Edited) :-
    content_event(Content, E),
    E \== Root,
    findall(F, ( content_event(Content, F), \+ within(Content, F, E) ), Outer),
    exclude(about(Outer), Content, Rest),
    connected(draft(Rest, E), Edited).
edit(change_determiner, Draft, Edited) :-
    determiner_change(Draft, _, _, Edited).
% Whether "every" and "no" exclude each other over different nouns is a matter of convention.
edit(shift_determiner, Draft, Edited) :-
    determiner_change(Draft, Old, New, Edited),
    \+ msort([Old, New], [every, no]).
edit(negate_determiner, Draft, Edited) :-
    member(Pair, [[a, no], [every, notevery]]),
    permutation(Pair, [Old, New]),
    determiner_change(Draft, Old, New, Edited).
edit(Name, draft(Content, Root), draft(Changed, Root)) :-
    nonvar(Name),
    lexical_edit(Name, Part, Relation),
    select(Literal, Content, Replacement, Changed),
    replaceable(Literal, Content, Relation, Part, Word, Other, Replacement),
    neighbour(Relation, Part, Word, Other).

lexical_edit(Name, Part, Relation) :-
    member(Relation-Parts, [ hypernym-[noun, verb, adj], hyponym-[noun, verb, adj], sister-[noun],
                             synonym-[verb, adj, adv, noun], antonym-[adj] ]),
    member(Part, Parts),
    atomic_list_concat([Part, '_', Relation], Name).

neighbour(sister, Part, Word, Other) :-
    !,
    related(hypernym, Part, Word, Upper),
    related(hyponym, Part, Upper, Other),
    Other \== Word,
    \+ related(_, Part, Word, Other).
neighbour(antonym, Part, Word, Other) :-
    !,
    ( related(antonym, Part, Word, Other) ; related(complementary, Part, Word, Other) ).
neighbour(Relation, Part, Word, Other) :-
    related(Relation, Part, Word, Other).

% A definite with other words may or may not be the same thing, so only synonyms go into one.
replaceable(noun(X, Word), Content, Relation, noun, Word, Other, noun(X, Other)) :-
    indefinite(Content, Relation, X).
replaceable(modifier(X, adj(Word)), Content, Relation, adj, Word, Other, modifier(X, adj(Other))) :-
    indefinite(Content, Relation, X).
replaceable(modifier(E, adv(Word)), _, _, adv, Word, Other, modifier(E, adv(Other))).
replaceable(verb(E, Word), Content, _, verb, Word, Other, verb(E, Other)) :-
    \+ memberchk(complement(E, _, _), Content).
replaceable(state(E, adj(Word)), _, _, adj, Word, Other, state(E, adj(Other))).
replaceable(state(E, noun(Word)), _, _, noun, Word, Other, state(E, noun(Other))).

indefinite(Content, Relation, X) :-
    ( Relation == synonym -> true ; quantified(Content, X, _) ).

quantified(Content, X, Quantifier) :-
    member(det(X, Quantifier), Content),
    atom(Quantifier).

determiner_change(draft(Content, Root), Old, New, draft(Changed, Root)) :-
    select(det(X, Old), Content, det(X, New), Changed),
    atom(Old),
    member(New, [a, every, no, notevery]),
    New \== Old.

two_entities(Content, X, Y) :-
    findall(Z, ( member(name(Z, _), Content) ; member(noun(Z, _), Content) ), Entities),
    append(_, [X|Later], Entities),
    member(Y, Later).

exchanged(Kinds, X, Y, Literal, Changed) :-
    (   ( Literal = modifier(_, adj(_)) -> Kind = adjective ; functor(Literal, N, A), Kind = N/A ),
        memberchk(Kind, Kinds)
    ->  mapargs(other_of(X, Y), Literal, Changed)
    ;   Changed = Literal
    ).

other_of(X, Y, Old, New) :-
    (   Old == X
    ->  New = Y
    ;   Old == Y
    ->  New = X
    ;   New = Old
    ).

named_head(Content, Root) :-
    content_plan(Content, Root, plan(_, _, Literals, _)),
    memberchk(clause(_, apposition(_, _, _)), Literals).

relative_clause(Content, Root, E) :-
    content_event(Content, E),
    E \== Root,
    \+ subordinate(Content, E, _).

within(Content, E, Ancestor) :-
    (   E == Ancestor
    ->  true
    ;   once(subordinate(Content, E, Governor)),
        within(Content, Governor, Ancestor)
    ).

lone_agent(Content, E, X, Rest) :-
    select(role(E, arg0, X), Content, Rest),
    X = v(entity, _),
    memberchk(role(E, arg1, _), Rest),
    \+ memberchk(complement(E, _, _), Rest),
    \+ memberchk(role(_, _, X), Rest).

about(Heads, Literal) :-
    arg(1, Literal, Head),
    memberchk(Head, Heads).

%!  connected(+Draft, -Kept) is det.
%
%   Keep what can still be reached from the main clause.

connected(draft(Content, Root), draft(Kept, Root)) :-
    reach([Root], Content, [Root], Heads),
    include(about(Heads), Content, Kept).

reach([], _, Heads, Heads).
reach([Head|Queue], Content, Seen0, Heads) :-
    findall(Next,
            ( member(Literal, Content), link(Literal, Head, Next), \+ memberchk(Next, Seen0) ),
            New),
    append(New, Seen0, Seen),
    append(Queue, New, Later),
    reach(Later, Content, Seen, Heads).

link(role(E, _, X), E, X).
link(role(E, _, v(entity, Id)), v(entity, Id), E).
link(modifier(E, prep(_, X)), E, X).
link(complement(E, F, _), E, F).
