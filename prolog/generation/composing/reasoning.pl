:- module(generation_reasoning, [reasoning_draft/2, rule_kind/1]).

/** <module> Chains of rules that lead to a fact, or just fail to

A chain is built backwards from its goal, each link on properties that nothing else mentions, so no
shorter proof exists. The first distractors are a broken chain towards the opposite of the goal:
finding the rule that mentions the hypothesis then says nothing of the label. A neutral problem has
as many premises as a proved one, since its gap is a near miss and not a deletion.

The nonterminals here thread the supply of unused properties.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../sampler', [weighted_member/2]).
:- use_module(choices).

%!  rule_kind(?Kind) is nondet.

rule_kind(Kind) :-
    member(Kind, [ universal, conjunction, disjunction, contraposition, elimination, conditional,
                   only_if, unless, relation ]).

%!  reasoning_draft(+Recipe, -Draft:dict) is semidet.

reasoning_draft(Recipe, Draft) :-
    weighted_member(Depth, Recipe.depth),
    weighted_member(Count, Recipe.distractors),
    weighted_member(Order, Recipe.order),
    weighted_member(Vocabulary, Recipe.vocabulary),
    cast(Recipe, Vocabulary, Sort, Individuals),
    vocabulary_properties(Recipe, Vocabulary, [Property|Supply]),
    Individuals = [Who|_],
    drawn_literal(0.5, Property, Literal),
    Goal = fact(Who, Literal),
    opposite(Goal, Rival),
    ( maybe(1, 3) -> random_between(1, Depth, Gap) ; Gap = 0 ),
    Scene = scene(Recipe, Sort, Individuals),
    once(phrase(( chain(Depth, Gap, Scene, Goal, Links),
                  distractors(Count, Depth, Scene, Rival, Others)
                ), Supply, _)),
    chain_premises(Links, Needed),
    arranged(Order, [Needed|Others], Premises),
    random_member(Hypothesis, [Goal, Rival]),
    findall(Fact, member(link(_, Fact, _), Links), [_|Earlier]),
    reverse(Earlier, Forwards),
    ( Gap =:= 0 -> Forwards = [_|Lemmas], Gaps = [] ; Lemmas = [], gaps(Gap, Links, Gaps) ),
    findall(uses:Kind, ( member(link(Kind, _, _), Links), rule_kind(Kind) ), Uses),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, individuals: Individuals,
               lemmas: Lemmas, gaps: Gaps, depth: Depth,
               tags: [distractors:Count, order:Order, vocabulary:Vocabulary|Uses] }.

cast(Recipe, Vocabulary, Sort, Individuals) :-
    length(Individuals, 3),
    (   Vocabulary == contrary
    ->  Sort = thing,
        same_length(Individuals, Nouns),
        drawn_words(Recipe, unlikely_subjects, Nouns),
        findall(the(Noun), member(Noun, Nouns), Individuals)
    ;   Sort = person,
        drawn_people(Recipe, Individuals)
    ).

% Links has link(Kind, Fact, Premises), from the goal back to a stated fact. Fact is what the link
% above needs. Gap counts links from the goal: below that one, something else is established.
chain(0, _, _, Goal, [link(stated, Goal, [Goal])]) -->
    !.
chain(Depth, Gap, Scene, Goal, [link(Kind, Goal, Premises)|Links]) -->
    { Scene = scene(Recipe, _, _),
      get_dict(rules, Recipe, Kinds),
      weighted_member(Kind, Kinds),
      Lower is Depth - 1,
      Later is Gap - 1
    },
    link(Kind, Scene, Goal, Condition, Sound),
    (   { Gap =:= 1 }
    ->  near_miss(Scene, Goal, Condition, Sound, Premises, Instead),
        chain(Lower, Later, Scene, Instead, [link(Next, _, Stated)|Below]),
        { Links = [link(Next, Condition, Stated)|Below] }
    ;   { Premises = Sound },
        chain(Lower, Later, Scene, Condition, Links)
    ).

% The premises take Condition to the goal.
link(universal, scene(_, Sort, _), fact(Who, Then), fact(Who, If), [rule(Sort, If, Then)]) -->
    literal(0.2, If).
link(conjunction, scene(_, Sort, _), fact(Who, Then), fact(Who, If),
     [rule(Sort, both(One, Other), Then), fact(Who, Also)]) -->
    literal(0.2, If),
    literal(0, Also),
    { random_permutation([If, Also], [One, Other]) }.
link(disjunction, scene(_, Sort, _), fact(Who, Then), fact(Who, If),
     [rule(Sort, either(One, Other), Then)]) -->
    literal(0.2, If),
    literal(0, Else),
    { random_permutation([If, Else], [One, Other]) }.
link(contraposition, scene(_, Sort, _), fact(Who, Then), fact(Who, If),
     [rule(Sort, Denied, Lacked)]) -->
    literal(0.8, If),
    { opposite(Then, Denied), opposite(If, Lacked) }.
link(elimination, _, fact(Who, Then), fact(Who, If), [or(One, Other)]) -->
    literal(0.9, If),
    { opposite(If, Lacked),
      random_permutation([fact(Who, Lacked), fact(Who, Then)], [One, Other])
    }.
link(conditional, Scene, Goal, fact(Who, If), [if(fact(Who, If), Goal)]) -->
    literal(0.2, If),
    { someone_else(Scene, Goal, Who) }.
link(only_if, Scene, Goal, fact(Who, If), [only_if(fact(Who, If), Goal)]) -->
    literal(0, If),
    { someone_else(Scene, Goal, Who) }.
link(unless, Scene, Goal, fact(Who, no(Property)), [unless(Goal, fact(Who, yes(Property)))]) -->
    [Property],
    { someone_else(Scene, Goal, Who) }.
link(relation, Scene, fact(Who, Then), fact(Other, yes(Property)),
     [rule(Sort, linked(Verb, Property), Then), related(Who, Verb, Other)]) -->
    noun_first(Property),
    { Scene = scene(_, Sort, _),
      someone_else(Scene, fact(Who, Then), Other),
      once(entry(relating_verbs(Verbs))),
      random_member(Verb, Verbs)
    }.

literal(Chance, Literal) -->
    [Property],
    { drawn_literal(Chance, Property, Literal) }.

noun_first(Property, Supply, Rest) :-
    ( selectchk(noun(Noun), Supply, Rest) -> Property = noun(Noun) ; Supply = [Property|Rest] ).

someone_else(scene(_, _, Individuals), fact(Who, _), Other) :-
    selectchk(Who, Individuals, Others),
    random_member(Other, Others).

% The converse of the rule is stated; or its condition holds of someone else, or is denied, or
% gives way to another.
near_miss(Scene, Goal, Condition, Sound, Premises, Instead) -->
    { random_member(Way, [converse, converse, stranger, stranger, denied, other]) },
    (   { Way == converse, converse(Sound, Goal, Condition, Premises) }
    ->  { Instead = Condition }
    ;   { Premises = Sound, Condition = fact(Who, Literal) },
        (   { Way == denied }
        ->  { opposite(Condition, Instead) }
        ;   { Way == other }
        ->  literal(0.2, Unrelated),
            { Instead = fact(Who, Unrelated) }
        ;   { someone_else(Scene, Condition, Stranger), Instead = fact(Stranger, Literal) }
        )
    ).

converse([rule(Sort, If, Then)], _, _, [rule(Sort, Then, If)]) :-
    ( If = yes(_) ; If = no(_) ),
    !.
converse([if(_, _)], Goal, Condition, [if(Goal, Condition)]).
converse([only_if(_, _)], Goal, Condition, [only_if(Goal, Condition)]).

% What would mend the chain: the condition at the gap, or else a fact further on.
gaps(Gap, Links, Gaps) :-
    findall(Fact, ( nth0(Position, Links, link(_, Fact, _)), Position =< Gap ), Facts),
    reverse(Facts, Gaps).

chain_premises(Links, Premises) :-
    findall(Premise, ( member(link(_, _, Own), Links), member(Premise, Own) ), Premises).

distractors(0, _, _, _, []) -->
    !.
distractors(Count, Most, Scene, Goal, [Taken|Chains]) -->
    { Depth is min(Most, Count), random_between(1, Depth, Gap) },
    chain(Depth, Gap, Scene, Goal, Links),
    { chain_premises(Links, Premises),
      length(Premises, Length),
      Size is min(Length, Count),
      length(Taken, Size),
      append(Taken, _, Premises),
      Left is Count - Size,
      Scene = scene(_, _, Individuals),
      random_member(Who, Individuals)
    },
    literal(0.3, Literal),
    distractors(Left, 3, Scene, fact(Who, Literal), Chains).

% Each chain comes with its last rule first.
arranged(shuffled, Chains, Premises) :-
    append(Chains, All),
    random_permutation(All, Premises).
arranged(backward, Chains, Premises) :-
    foldl(interleaved, Chains, [], Premises).
arranged(forward, Chains, Premises) :-
    arranged(backward, Chains, Backwards),
    reverse(Backwards, Premises).

interleaved([], Others, Others) :-
    !.
interleaved(Ones, [], Ones) :-
    !.
interleaved([One|Ones], [Other|Others], [First|Rest]) :-
    length([One|Ones], Left),
    length([Other|Others], Right),
    Total is Left + Right,
    (   maybe(Left, Total)
    ->  First = One,
        interleaved(Ones, [Other|Others], Rest)
    ;   First = Other,
        interleaved([One|Ones], Others, Rest)
    ).
