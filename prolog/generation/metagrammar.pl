:- module(metagrammar,
          [ grammar_fact/1,             % ?Fact
            tree_semantics/5,           % ?Name, ?Family, ?Literals, ?Profile, ?Id
            elementary_tree/4,          % +Id, ?Family, ?Literals, -Tree
            compile_metagrammar/1       % +Files
          ]).

/** <module> Compile named tree fragments into the elementary trees of a TAG

A family is a conjunction of fragments, with alternatives. Each consistent choice describes one
tree: nodes of the same name are merged, their features unified, and sisters put in the declared
order. The tree's profile lists the fragments that built it.

A compiled tree is tree(Kind, Category, Root, Foot, Substitutions, Adjunctions, Yield). Its words
are a difference list with gaps that the sites fill:

  - substitution(Category, Features, Words-Tail)
  - adjunction(Category, Top, Bottom, Left-LeftTail, Right-RightTail)
  - Yield is Words-Tail, and for an auxiliary tree around(Left-LeftTail, Right-RightTail)
  - a word is w(Category, Lemma, Index, Form, Number)
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../runtime/messages', [user_error/2]).
:- use_module('../runtime/paths', []).

:- op(1150, fx, [class, fragment, voice, family]).
:- op(1120, xfx, has).

:- dynamic
    fact/1,
    definition/4,                       % Head, Kind, Body, File:Line
    semantics/5,
    tree/4.

%!  grammar_fact(?Fact) is nondet.
%
%   A file of the metagrammar states Fact.

grammar_fact(Fact) :-
    fact(Fact).

%!  tree_semantics(?Name, ?Family, ?Literals, ?Profile, ?Id) is nondet.
%
%   Tree Id of Family, a term called Name, expresses Literals besides its anchor's. Profile is
%   profile(Name, Form, Fragments), and Form is `none` outside the verbal families.

tree_semantics(Name, Family, Literals, Profile, Id) :-
    semantics(Name, Family, Literals, Profile, Id).

%!  elementary_tree(+Id, ?Family, ?Literals, -Tree) is semidet.

elementary_tree(Id, Family, Literals, Tree) :-
    tree(Id, Family, Literals, Tree).

%!  compile_metagrammar(+Files) is det.
%
%   Replace the grammar by that of Files.
%
%   @throws afazio_error(Message), with file and line, at an unknown name or an ill-formed tree.

compile_metagrammar(Files) :-
    maplist(retractall,
            [fact(_), definition(_, _, _, _), semantics(_, _, _, _, _), tree(_, _, _, _)]),
    maplist(read_definitions, Files),
    findall(Family-Tree, family_tree(Family, Tree), Trees),
    forall(nth1(Id, Trees, Family-compiled(Literals, Profile, Tree)),
           ( functor(Family, Name, _),
             assertz(semantics(Name, Family, Literals, Profile, Id)),
             assertz(tree(Id, Family, Literals, Tree))
           )).

read_definitions(File) :-
    setup_call_cleanup(open(File, read, Stream), read_statements(Stream, File), close(Stream)).

read_statements(Stream, File) :-
    read_term(Stream, Term, [module(metagrammar), term_position(Position)]),
    (   Term == end_of_file
    ->  true
    ;   stream_position_data(line_count, Position, Line),
        (   Term =.. [Kind, Head has Body]
        ->  assertz(definition(Head, Kind, Body, File:Line))
        ;   assertz(fact(Term))
        ),
        read_statements(Stream, File)
    ).

family_tree(Family, compiled(Literals, profile(Name, Form, Fragments), Tree)) :-
    definition(Family, family, Body, Source),
    functor(Family, Name, _),
    phrase(describe(Body, Source, Nodes), Parts),
    once(length(Nodes, _)),
    convlist(part(voice), Parts, Forms),
    (   Forms = [Form]
    ->  true
    ;   Form = none
    ),
    convlist(part(fragment), Parts, Fragments),
    convlist(part(says), Parts, Said),
    % The literal that places a clause rules out most of a family, so it is tried first.
    partition(subsumes_term(clause(_, _)), Said, Placing, Others),
    append(Placing, Others, Literals),
    convlist(part(edge), Parts, Edges),
    build_tree(Nodes, Edges, Source, Tree).

part(Kind, Kind-Value, Value).

% Nodes is an open list of Name-node(Top, Bottom, Word).
describe(true, _, _) --> !.
describe((First, Second), Source, Nodes) -->
    !,
    describe(First, Source, Nodes),
    describe(Second, Source, Nodes).
describe((First ; Second), Source, Nodes) -->
    !,
    (   describe(First, Source, Nodes)
    ;   describe(Second, Source, Nodes)
    ).
describe(Left = Right, _, _) --> !, { Left = Right }.
describe(Left \= Right, _, _) --> !, { Left \= Right }.
describe(says(Literal), _, _) --> !, [says-Literal].
describe(Mother > Daughter, Source, Nodes) -->
    !,
    { node(Mother, Source, Nodes, _), node(Daughter, Source, Nodes, _) },
    [edge-(Mother-Daughter)].
describe(word(Name, Word), Source, Nodes) -->
    !,
    { node(Name, Source, Nodes, node(_, _, Word)) }.
describe(Place:Values, Source, Nodes) -->
    !,
    { maplist(has_value(Place, Source, Nodes), Values) }.
describe(share(One, Other, Features), Source, Nodes) -->
    !,
    { maplist(shared(One, Other, Source, Nodes), Features) }.
describe(Call, Source, Nodes) -->
    (   { definition(Call, Kind, Body, Inner) }
    ->  { functor(Call, Name, _) },
        [Kind-Name],
        describe(Body, Inner, Nodes)
    ;   { functor(Call, Name, Arity), fault(Source, 'unknown fragment ~q', [Name/Arity]) }
    ).

shared(One, Other, Source, Nodes, Feature) :-
    has_value(One, Source, Nodes, Feature=Value),
    has_value(Other, Source, Nodes, Feature=Value).

has_value(Place, Source, Nodes, Feature=Value) :-
    (   feature(Feature, Features, Value)
    ->  true
    ;   fault(Source, 'unknown feature ~q', [Feature])
    ),
    (   Place = top(Name)
    ->  node(Name, Source, Nodes, node(Features, _, _))
    ;   Place = bottom(Name)
    ->  node(Name, Source, Nodes, node(_, Features, _))
    ;   copy_term(Value-Features, Value-Below),
        node(Place, Source, Nodes, node(Features, Below, _))
    ).

feature(Name, Features, Value) :-
    fact(features(Names)),
    nth1(Position, Names, Name),
    !,
    length(Names, Count),
    functor(Features, f, Count),
    arg(Position, Features, Value).

% Top and bottom can differ only where something may adjoin.
node(Name, Source, Nodes, Node) :-
    (   fact(node(Name, _, Kind))
    ->  memberchk(Name-Known, Nodes),
        Known = node(Top, Bottom, _),
        feature(index, Top, _),
        (   Kind == adjunction
        ->  feature(index, Bottom, _)
        ;   Top = Bottom
        ),
        Node = Known
    ;   fault(Source, 'unknown node ~q', [Name])
    ).

build_tree(Nodes, Edges0, Source,
           tree(Kind, Category, Top, Foot, Substitutions, Adjunctions, Yield)) :-
    sort(Edges0, Edges),
    pairs_keys(Nodes, Names),
    pairs_values(Edges, Daughters),
    (   is_set(Daughters),
        subtract(Names, Daughters, [Root])
    ->  true
    ;   fault(Source, 'the nodes ~w do not form one tree', [Names])
    ),
    fact(node(Root, Category, _)),
    memberchk(Root-node(Top, _, _), Nodes),
    phrase(sites(Root, description(Nodes, Edges, Source), Words, Tail), Sites),
    convlist(part(substitution), Sites, Substitutions),
    convlist(part(adjunction), Sites, Adjunctions),
    (   memberchk(foot-foot(Foot, Before, After), Sites)
    ->  Kind = auxiliary,
        Yield = around(Words-Before, After-Tail)
    ;   Kind = initial,
        Yield = Words-Tail
    ),
    !.

sites(Name, Description, Words, Tail) -->
    { Description = description(Nodes, _, _),
      memberchk(Name-Node, Nodes),
      once(fact(node(Name, Category, Kind)))
    },
    sites(Kind, Name, Category, Node, Description, Words, Tail).

sites(word, _, Category, node(Features, _, Lemma), _, [Word|Tail], Tail) -->
    { feature(index, Features, Index),
      feature(form, Features, Form),
      feature(number, Features, Number),
      Word = w(Category, Lemma, Index, Form, Number)
    }.
sites(foot, _, _, node(Features, _, _), _, Before, After) -->
    [foot-foot(Features, Before, After)].
sites(substitution, _, Category, node(Features, _, _), _, Words, Tail) -->
    [substitution-substitution(Category, Features, Words-Tail)].
sites(inner, Name, _, _, Description, Words, Tail) -->
    { daughters(Name, Description, Daughters) },
    daughter_sites(Daughters, Description, Words, Tail).
sites(adjunction, Name, Category, node(Top, Bottom, _), Description, Words, Tail) -->
    sites(inner, Name, Category, _, Description, Start, End),
    [adjunction-adjunction(Category, Top, Bottom, Words-Start, End-Tail)].

daughter_sites([], _, Tail, Tail) --> [].
daughter_sites([Name|Names], Description, Words, Tail) -->
    sites(Name, Description, Words, Middle),
    daughter_sites(Names, Description, Middle, Tail).

daughters(Mother, description(_, Edges, Source), Ordered) :-
    findall(Daughter, member(Mother-Daughter, Edges), Daughters),
    (   fact(order(Order)),
        subtract(Daughters, Order, [])
    ->  intersection(Order, Daughters, Ordered)
    ;   fault(Source, 'no order covers the sisters ~w', [Daughters])
    ).

fault(File:Line, Format, Arguments) :-
    format(atom(Reason), Format, Arguments),
    user_error('~w:~d: ~w', [File, Line, Reason]).

compile_shipped :-
    absolute_file_name(afazio_rules(metagrammar), Folder, [file_type(directory)]),
    directory_files(Folder, Entries),
    msort(Entries, Sorted),
    findall(File,
            ( member(Entry, Sorted),
              file_name_extension(_, pl, Entry),
              atomic_list_concat([Folder, /, Entry], File)
            ),
            Files),
    compile_metagrammar(Files).

:- initialization(compile_shipped, now).
