:- module(generation_readings,
          [ sentence_readings/3,        % +Plan, +Words, -Readings
            scope_signature/2,          % +Meaning, -Signature
            under_negation/2,           % +Signature, +Variable
            rival_readings/4            % +Premises, +Hypotheses, -Premise, -Hypothesis
          ]).

/** <module> The scope readings of a realised sentence

The quantifiers and the negation of one clause take scope in the order of their words, or in any
order that the metagrammar's inverts/2 allows. Relatives and complements are islands. Names and
definites have no scope of their own to take.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../meaning/trees', [conjunction/2]).
:- use_module(content).
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  sentence_readings(+Plan, +Words, -Readings) is semidet.
%
%   Readings has reading(Meaning, Precedences) for each reading, that of the surface first.
%   Precedences has Wider>Narrower for the scope-takers of each clause. Fails if a negative
%   polarity determiner is not under a negation.

sentence_readings(plan(Root, Content, Literals, Owners), Words, Readings) :-
    findall(Index, ( member(w(_, _, Index, _, _), Words), nonvar(Index) ), Order),
    Sentence = sentence(Content, Literals, Owners, Order),
    findall(reading(Meaning, Precedences),
            ( phrase(clause_meaning(Sentence, Root, Meaning), Precedences),
              licensed(Content, Meaning)
            ),
            All),
    All = [reading(_, Surface)|Others],
    \+ memberchk(inverted, Surface),
    (   Others == []
    ->  Readings = All
    ;   findall(Reading, distinct(Signature, signed(All, Reading, Signature)), Readings)
    ).

signed(Readings, reading(Meaning, Precedences), Signature) :-
    member(reading(Meaning, Precedences), Readings),
    scope_signature(Meaning, Signature).

licensed(Content, Meaning) :-
    (   memberchk(det(_, any), Content)
    ->  scope_signature(Meaning, Signature),
        forall(member(det(X, any), Content), under_negation(Signature, X))
    ;   true
    ).

clause_meaning(Sentence, E, Meaning) -->
    { Sentence = sentence(Content, _, Owners, Order),
      findall(F, argument_event(Content, E, F), Arguments),
      findall(Taker,
              ( member(Head, [E|Arguments]),
                (   member(Head-X, Owners),
                    entity_taker(Content, X, Taker)
                ;   Head == E,
                    member(not(E), Content),
                    Taker = not-not(E)
                )
              ),
              Takers),
      partition(referential, Takers, Referential, Others),
      map_list_to_pairs(position(Order), Others, Keyed),
      keysort(Keyed, Sorted),
      pairs_values(Sorted, Surface)
    },
    scope_order(Surface, Scoping),
    { append(Referential, Scoping, All) },
    event_meaning(Sentence, E, Core),
    { foldl(argument_meaning(Sentence), Arguments, Core, Inside) },
    wrapped(All, Sentence, Inside, Meaning).

argument_event(Content, E, F) :-
    subordinate(Content, Near, E),
    \+ memberchk(complement(E, Near, _), Content),
    \+ memberchk(not(Near), Content),
    ( F = Near ; argument_event(Content, Near, F) ).

argument_meaning(Sentence, F, Scope, quant(a, F, Description, Scope)) :-
    description(Sentence, F, Description).

entity_taker(Content, X, Kind-X) :-
    (   memberchk(det(X, Quantifier), Content)
    ->  Kind = Quantifier
    ;   memberchk(name(X, Name), Content)
    ->  Kind = name(Name)
    ).

referential(name(_)-_).
referential(the(_)-_).

% A negation with no word of its own, as in an antonym, is innermost.
position(Order, _-Index, Position) :-
    (   nth1(Position, Order, Index)
    ->  true
    ;   Position = last
    ).

scope_order([], []) --> [].
scope_order(Takers, [Kind-Index|Rest]) -->
    { append(Before, [Kind-Index|After], Takers),
      forall(member(Earlier-_, Before), grammar_fact(inverts(Earlier, Kind))),
      append(Before, After, Others)
    },
    ( { Before == [] } -> [] ; [inverted] ),
    foldl(outscopes(Kind-Index), Others),
    scope_order(Others, Rest).

% Two existentials mean the same in either order.
outscopes(Wider-X, Narrower-Y) -->
    (   { subtract([Wider, Narrower], [a, any], []) }
    ->  []
    ;   [(Wider-X) > (Narrower-Y)]
    ).

wrapped([], _, Meaning, Meaning) --> [].
wrapped([not-_|Takers], Sentence, Inside, not(Scope)) -->
    !,
    wrapped(Takers, Sentence, Inside, Scope).
wrapped([Kind-X|Takers], Sentence, Inside, quant(Quantifier, X, Restriction, Scope)) -->
    { Kind == any -> Quantifier = a ; Quantifier = Kind },
    restriction(Sentence, X, Described),
    wrapped(Takers, Sentence, Inside, Rest),
    % What is said of a name between commas is asserted, not part of the name.
    (   { Kind = name(_) }
    ->  { Restriction = true, conjunction([Described, Rest], Scope) }
    ;   { Restriction-Scope = Described-Rest }
    ).

restriction(Sentence, X, Restriction) -->
    { Sentence = sentence(Content, Literals, _, _),
      findall(p(Symbol, [X]),
              (   member(modifier(X, Symbol), Content), Symbol \= prep(_, _)
              ;   member(noun(X, Noun), Content), Symbol = noun(Noun)
              ),
              Atoms),
      findall(Preposition-Y, member(modifier(X, prep(Preposition, Y)), Content), Phrases),
      findall(E, ( member(clause(E, Position), Literals), compound(Position), arg(1, Position, X) ),
              Relatives)
    },
    foldl(noun_phrase_meaning(Sentence, X), Phrases, Located),
    foldl(clause_meaning(Sentence), Relatives, Clauses),
    { append([Atoms, Located, Clauses], Parts), conjunction(Parts, Restriction) }.

noun_phrase_meaning(Sentence, X, Preposition-Y, Meaning) -->
    { Sentence = sentence(Content, _, _, _), entity_taker(Content, Y, Taker) },
    wrapped([Taker], Sentence, p(prep(Preposition), [X, Y]), Meaning).

event_meaning(Sentence, E, Meaning) -->
    { Sentence = sentence(Content, _, _, _) },
    (   { memberchk(state(E, Symbol), Content) }
    ->  { memberchk(role(E, arg0, X), Content),
          \+ memberchk(modifier(E, _), Content),
          (   memberchk(tense(E, present), Content)
          ->  Meaning = p(Symbol, [X])
          ;   memberchk(tense(E, Tense), Content),
              Meaning = at(Tense, p(Symbol, [X]))
          )
        }
    ;   { description(Sentence, E, Description) },
        (   { memberchk(complement(E, F, Class), Content) }
        ->  clause_meaning(Sentence, F, Complement),
            { memberchk(verb(E, Verb), Content),
              embedding_monotonicity(Verb, Monotonicity),
              Meaning = embedding(Class, Monotonicity, E, Description, Complement)
            }
        ;   { Meaning = quant(a, E, Description, true) }
        )
    ).

description(sentence(Content, _, _, _), E, and([p(verb(Verb), [E])|Atoms])) :-
    memberchk(verb(E, Verb), Content),
    forall(( subordinate(Content, F, E), \+ memberchk(complement(E, F, _), Content) ),
           \+ ( member(Literal, [not(F), complement(F, _, _)]), memberchk(Literal, Content) )),
    convlist(event_atom(Content, E), Content, Found),
    msort(Found, Atoms).

event_atom(Content, E, role(E, Role, X), Atom) :-
    (   memberchk(implicit(X), Content)
    ->  Atom = quant(a, X, true, p(role(Role), [E, X]))
    ;   memberchk(property(X, Adjective), Content)
    ->  Atom = quant(a, X, p(adj(Adjective), [X]), p(role(Role), [E, X]))
    ;   Atom = p(role(Role), [E, X])
    ).
event_atom(_, E, tense(E, Tense), p(tense(Tense), [E])).
event_atom(_, E, modifier(E, adv(Adverb)), p(adv(Adverb), [E])).
event_atom(_, E, modifier(E, prep(Preposition, X)), p(prep(Preposition), [E, X])).

%!  scope_signature(+Meaning, -Signature) is det.
%
%   Signature has Item-Path for each quantified variable and each predication, where Path lists the
%   operators above it that an existential cannot cross. Two meanings with the same content and the
%   same signature are equivalent.

scope_signature(Meaning, Signature) :-
    phrase(paths(Meaning, []), Paths),
    sort(Paths, Signature).

paths(quant(Quantifier, X, Restriction, Scope), Path) -->
    !,
    (   { referential(Quantifier-X) }
    ->  paths(Restriction, []),
        paths(Scope, Path)
    ;   { Quantifier == a, ( Restriction == true ; Restriction = p(adj(_), _) ) }
    ->  paths(Scope, Path)
    ;   [X-Path],
        { inner_paths(Quantifier, X, Path, Left, Right) },
        paths(Restriction, Left),
        paths(Scope, Right)
    ).
paths(embedding(_, _, E, _, Complement), Path) --> !, [E-Path], paths(Complement, [inside(E)|Path]).
paths(not(Meaning), Path) --> !, paths(Meaning, [not|Path]).
paths(at(_, Meaning), Path) --> !, paths(Meaning, Path).
paths(and(Parts), Path) --> !, foldl(paths_under(Path), Parts).
paths(p(Symbol, [v(entity, Id)]), Path) --> !, [p(Symbol, Id)-Path].
paths(_, _) --> [].

paths_under(Path, Part) --> paths(Part, Path).

inner_paths(a, _, Path, Path, Path).
inner_paths(no, X, Path, [no(X)|Path], [no(X)|Path]).
inner_paths(every, X, Path, [restriction(X)|Path], [scope(X)|Path]).
inner_paths(notevery, X, Path, [restriction(X), not|Path], [scope(X), not|Path]).

%!  under_negation(+Signature, +Variable) is semidet.

under_negation(Signature, X) :-
    memberchk(X-Path, Signature),
    once(( member(Above, Path), memberchk(Above, [not, no(_)]) )).

%!  rival_readings(+PremiseReadings, +HypothesisReadings, -Premise, -Hypothesis) is nondet.
%
%   The pairs of meanings, other than the two surface ones, on which a label must also hold. Where
%   both sentences have two scope-takers in the same order, a reader takes them alike in both.

rival_readings([Premise0|Premises], [Hypothesis0|Hypotheses], Premise, Hypothesis) :-
    Premise0 = reading(_, PremiseSurface),
    Hypothesis0 = reading(_, HypothesisSurface),
    member(reading(Premise, InPremise), [Premise0|Premises]),
    member(reading(Hypothesis, InHypothesis), [Hypothesis0|Hypotheses]),
    InPremise-InHypothesis \== PremiseSurface-HypothesisSurface,
    forall(( member(A > B, PremiseSurface), memberchk(A > B, HypothesisSurface) ),
           (   memberchk(A > B, InPremise)
           ->  memberchk(A > B, InHypothesis)
           ;   memberchk(B > A, InHypothesis)
           )).
