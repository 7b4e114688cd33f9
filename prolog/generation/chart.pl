:- module(generation_chart, [derivation/4]).

/** <module> Lexical selection, then substitution and adjunction in a chart

An item is a complete constituent with the set of literals that it covers, as a bit mask. The chart
files items by kind (initial or auxiliary), category and semantic index, and builds each cell once,
after the cells that its trees' sites draw on. Two items combine only if they cover no literal
twice.
*/

:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(random)).
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  derivation(+Literals, +Options, -Words, -Trees) is nondet.
%
%   Words, not yet inflected, express exactly the ground Literals. Trees has Index-Profile for each
%   elementary tree used. Options:
%
%     - demands(Demands): Index-require(Name), Index-allow(Name) or Index-forbid(Name), on the
%       names in a tree's profile; an unbound Index stands for any
%     - synonyms(true): select phrasal synonyms and binary antonyms too
%     - order(random): enumerate in random order

derivation(Literals, Options, Words, Trees) :-
    foldl(with_bit, Literals, Bits, 1, Limit),
    findall(Key-Selected, selected(Bits, Options, Key, Selected), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Selection),
    memberchk(clause(Root, main), Literals),
    get_assoc(initial(s, Root), Selection, Candidates),
    empty_assoc(Empty),
    foldl(fill_sites(Selection, Options), Candidates, Empty, Chart),
    arranged(Options, Candidates, Arranged),
    member(Candidate, Arranged),
    complete(Candidate, Chart, item(Mask, _, _, Words-[], Trees-[])),
    Mask =:= Limit - 1.

with_bit(Literal, Literal-Bit, Bit, Next) :-
    Next is Bit << 1.

arranged(Options, List, Arranged) :-
    (   memberchk(order(random), Options)
    ->  random_permutation(List, Arranged)
    ;   Arranged = List
    ).

selected(Bits, Options, Key, selected(Mask, Needed, Index-Profile, Tree)) :-
    member(Anchor-Bit, Bits),
    arg(1, Anchor, Index),
    grammar_fact(anchors(Anchor, Conditions, Family)),
    maplist(condition(Options), Conditions),
    functor(Family, Name, _),
    (   grammar_fact(selects_only(Name))
    ->  Own = 0
    ;   Own = Bit
    ),
    needed(Anchor, Bits, Needed),
    demands(Options, Index, Demands),
    tree_semantics(Name, Family, Said, Profile, Id),
    covers(Said, Bits, Own, Mask),
    meets(Demands, Profile),
    elementary_tree(Id, Family, Said, Tree),
    Tree = tree(Kind, Category, Top, _, _, _, _),
    key(Kind, Category, Top, Key).

key(initial, Category, Features, initial(Category, Index)) :-
    arg(1, Features, Index).
key(auxiliary, Category, Features, auxiliary(Category, Index)) :-
    arg(1, Features, Index).

covers([], _, Mask, Mask).
covers([Literal|Literals], Bits, Mask0, Mask) :-
    memberchk(Literal-Bit, Bits),
    Mask1 is Mask0 \/ Bit,
    covers(Literals, Bits, Mask1, Mask).

% What can only adjoin to the tree of a head must do so before that tree enters the chart.
needed(Anchor, Bits, Needed) :-
    functor(Anchor, Kind, _),
    (   memberchk(Kind, [verb, embedder, state, noun, name])
    ->  arg(1, Anchor, Index),
        foldl(adjunct_bit(Index), Bits, 0, Needed)
    ;   Needed = 0
    ).

adjunct_bit(Index, Literal-Bit, Mask0, Mask) :-
    (   adjunct(Literal, Index)
    ->  Mask is Mask0 \/ Bit
    ;   Mask = Mask0
    ).

adjunct(not(Index), Index).
adjunct(modifier(Index, _, _, _), Index).
adjunct(clause(_, relative(Index, _, _)), Index).
adjunct(clause(_, apposition(Index, _, _)), Index).

demands(Options, Index, Demands) :-
    (   memberchk(demands(All), Options)
    ->  findall(Demand, member(Index-Demand, All), Demands)
    ;   Demands = []
    ).

meets(Demands, profile(Family, Form, Fragments)) :-
    \+ ( member(Name, [Family, Form|Fragments]),
         (   memberchk(forbid(Name), Demands)
         ;   grammar_fact(on_request(Name)),
             \+ memberchk(allow(Name), Demands)
         )
       ),
    \+ ( Form \== none,
         member(require(Name), Demands),
         \+ memberchk(Name, [Family, Form|Fragments])
       ).

fill_sites(Selection, Options, selected(_, _, _, Tree), Chart0, Chart) :-
    Tree = tree(_, _, _, _, Substitutions, Adjunctions, _),
    foldl(fill_site(Selection, Options), Substitutions, Chart0, Chart1),
    foldl(fill_site(Selection, Options), Adjunctions, Chart1, Chart).

% A cell is empty while it is being filled, since no constituent contains itself.
fill_site(Selection, Options, Site, Chart0, Chart) :-
    site_key(Site, Key),
    (   get_assoc(Key, Chart0, _)
    ->  Chart = Chart0
    ;   put_assoc(Key, Chart0, [], Chart1),
        (   get_assoc(Key, Selection, Candidates)
        ->  foldl(fill_sites(Selection, Options), Candidates, Chart1, Chart2),
            findall(Item, ( member(Tree, Candidates), complete(Tree, Chart2, Item) ), Items),
            arranged(Options, Items, Arranged),
            put_assoc(Key, Chart2, Arranged, Chart)
        ;   Chart = Chart1
        )
    ).

site_key(substitution(Category, Features, _), Key) :-
    key(initial, Category, Features, Key).
site_key(adjunction(Category, _, Bottom, _, _), Key) :-
    key(auxiliary, Category, Bottom, Key).

complete(selected(Own, Needed, Profile, Tree), Chart, item(Mask, Top, Foot, Yield, Trees-Tail)) :-
    Tree = tree(_, _, Top, Foot, Substitutions, Adjunctions, Yield),
    Trees = [Profile|Below],
    fill(Substitutions, Chart, Own, Substituted, Below, Adjoined),
    fill(Adjunctions, Chart, Substituted, Mask, Adjoined, Tail),
    Mask /\ Needed =:= Needed.

fill([], _, Mask, Mask, Trees, Trees).
fill([Site|Sites], Chart, Mask0, Mask, Trees, Tail) :-
    site_key(Site, Key),
    get_assoc(Key, Chart, Items),
    combine(Site, Items, Mask0, Mask1, Trees, Rest),
    fill(Sites, Chart, Mask1, Mask, Rest, Tail).

combine(substitution(_, Features, Words), Items, Mask0, Mask, Trees, Tail) :-
    member(item(Covered, Features, _, Words, Trees-Tail), Items),
    disjoint_union(Mask0, Covered, Mask).
combine(adjunction(_, Top, Bottom, Left, Right), Items, Mask0, Mask, Trees, Tail) :-
    adjoin(Items, Top, Bottom, Left, Right, Mask0, Mask, Trees, Tail).

% Each further auxiliary tree adjoins at the root of the one before it.
adjoin(_, Features, Features, Left-Left, Right-Right, Mask, Mask, Trees, Trees).
adjoin(Items, Top, Bottom, Left-Start, End-Right, Mask0, Mask, Trees, Tail) :-
    select(item(Covered, Root, Bottom, around(Before-Start, End-After), Trees-Rest), Items, Others),
    disjoint_union(Mask0, Covered, Mask1),
    adjoin(Others, Top, Root, Left-Before, After-Right, Mask1, Mask, Rest, Tail).

disjoint_union(One, Other, Union) :-
    One /\ Other =:= 0,
    Union is One \/ Other.

% The conditions of anchors/3.
condition(_, entity(v(entity, _))).
condition(_, event(v(event, _))).
condition(Options, phrase(Verb, Phrase)) :-
    (   Phrase = Verb
    ;   memberchk(synonyms(true), Options),
        synonym(phrasal, verb, Verb, Phrase)
    ).
condition(Options, opposite(Adjective, Antonym)) :-
    memberchk(synonyms(true), Options),
    binary_antonym(Adjective, Antonym).
condition(_, frame(Verb, Arity, Frames)) :-
    frames_of_arity(Verb, Arity, Known),
    member(Frame, Frames),
    memberchk(Frame, Known).
condition(_, embeds(Verb, Class, Kind)) :-
    complement_kind(Verb, Class, Kind).
condition(_, event_noun(Verb, Noun)) :-
    event_noun(Verb, Noun).
condition(_, personal(Noun, Person)) :-
    (   noun_type(Noun, person)
    ->  Person = yes
    ;   Person = no
    ).
