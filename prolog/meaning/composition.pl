:- module(composition,
          [ composed_meaning/3,         % +Offset, -Meaning, -Notes
            faulty_word/1               % -Word
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../runtime/bounded').
:- use_module('../rewriting/graph').
:- use_module(trees).

/** <module> From the fragments that rules added to one meaning

A host, such as `clause(3)`, is a part of the meaning. Rules give it conditions,
`says(Host, Template)`, and operators, `operator(Host, Rank, Template)`. Its
meaning is the conjunction of its conditions inside its operators, the lowest
rank outermost. In a template:

  - `x(Node)`, `e(Node)` and `d(Node)` are an entity, an event and a degree;
  - `scope` is what an operator applies to;
  - `meaning(Host)` is the meaning of another host;
  - `conditions(Host)` is that meaning without its operators;
  - `over(Host, Body)` is Body inside the operators of Host;
  - `with(Old, New, Body)` is Body with New in place of Old;
  - `text(Node)`, in a symbol, is the words of Node's phrase.
*/

most_inferences(2 000 000).

%!  composed_meaning(+Offset, -Meaning, -Notes) is semidet.
%
%   Meaning is that of the host `sentence` in the current graph. Fails if it
%   leaves out a word, has a free variable, or is too large. Notes holds
%   `opaque(Text)` and `word(Node, Symbol)`. The first Offset words are only context.

composed_meaning(Offset, Meaning, Notes) :-
    most_inferences(Limit),
    within_inferences(Limit, Found-Noted, checked_meaning(Offset, Found, Noted),
                      found(Meaning-Notes)).

checked_meaning(Offset, Meaning, Notes) :-
    holding(postulate(_, _), Postulates),
    append(Postulates, [meaning(sentence)], Parts),
    phrase(expand(and(Parts), in([], true), Meaning), Reached),
    closed_meaning(Meaning),
    \+ dropped_word(Offset, Reached, _),
    convlist(note(Offset), Reached, Words),
    holding(attached(_, _, _), Attached),
    append(Words, Attached, Found),
    sort(Found, Notes).

%!  faulty_word(-Word) is semidet.
%
%   Word is one that the current graph's meaning leaves out or leaves unbound.

faulty_word(Word) :-
    most_inferences(Limit),
    within_inferences(Limit, Found-Met, expand(meaning(sentence), in([], true), Found, Met, []),
                      found(Meaning-Reached)),
    (   dropped_word(0, Reached, Word)
    ;   variables_in(Meaning, Variables),
        member(Variable, Variables),
        Variable = v(_, Word),
        integer(Word),
        selectchk(Variable, Variables, Others),
        \+ closed_meaning(Meaning, Others)
    ),
    !.

dropped_word(Offset, Reached, Word) :-
    findall(Node, member(node(Node), Reached), Nodes),
    holding(used(_), Used),
    holding(head(_), Heads),
    holds(form(Word, _)),
    Word > Offset,
    \+ memberchk(Word, Nodes),
    \+ ( memberchk(used(Word), Used), \+ memberchk(head(Word), Heads) ).

note(_, opaque(Text), opaque(Text)).
note(Offset, atom(Host, Symbol), word(Token, Symbol)) :-
    compound(Symbol),
    arg(1, Symbol, Lemma),
    (   atom(Lemma), holds(lemma(Node, Lemma)), Node > Offset
    ->  true
    ;   memberchk(Symbol, [noun(_), verb(_), name(_), opaque(_)]),
        compound(Host),
        arg(1, Host, Node),
        integer(Node),
        Node > Offset
    ),
    Token is Node - Offset.

% The list collects what the expansion reaches. Open holds the hosts under way.
expand(Atomic, in(_, Scope), Meaning) -->
    { atomic(Atomic) },
    !,
    { Atomic == scope -> Meaning = Scope ; Meaning = Atomic }.
expand(x(Node), _, v(entity, Node)) --> !.
expand(e(Node), _, v(event, Node)) --> !.
expand(d(Node), _, v(real, Node)) --> !.
expand(p(Written, Terms), In, p(Symbol, Arguments)) -->
    !,
    symbol(Written, Symbol),
    reached_atom(In, Symbol),
    expand_all(Terms, In, Arguments).
expand(and(Templates), In, Meaning) -->
    !,
    expand_all(Templates, In, Parts),
    { conjunction(Parts, Meaning) }.
expand(meaning(Host), in(Open, _), Meaning) -->
    !,
    expand(conditions(Host), in(Open, true), Core),
    operators(Host, Open, Core, Meaning).
expand(conditions(Host), in(Open, _), Meaning) -->
    !,
    { \+ memberchk(Host, Open),
      holding(says(Host, _), Facts),
      maplist(arg(2), Facts, Conditions) },
    expand(and(Conditions), in([Host|Open], true), Meaning).
expand(over(Host, Body), In, Meaning) -->
    !,
    { In = in(Open, _), \+ memberchk(Host, Open) },
    expand(Body, In, Core),
    operators(Host, Open, Core, Meaning).
expand(with(Old, New, Body), In, Meaning) -->
    !,
    expand_all([Old, New, Body], In, [Variable, Term, Inner]),
    { substituted(Variable, Term, Inner, Meaning) }.
expand(quant(Quantifier, X, R, S), In, quant(Quantifier, Variable, Restriction, Scope)) -->
    !,
    (   { Quantifier = name(_) } -> reached_atom(In, Quantifier) ; [] ),
    expand_all([X, R, S], In, [Variable, Restriction, Scope]).
expand(f(Sort, Written, Terms), In, f(Sort, Name, Arguments)) -->
    !,
    symbol(Written, Name),
    reached_atom(In, Name),
    expand_all(Terms, In, Arguments).
expand(Attribute = Value, _, Attribute = Value) --> !.
expand(postulate(Name, Template), In, postulate(Name, Meaning)) -->
    !,
    expand(Template, In, Meaning).
expand(Template, In, Meaning) -->
    { compound_name_arguments(Template, Name, Templates) },
    expand_all(Templates, In, Parts),
    { compound_name_arguments(Meaning, Name, Parts) }.

expand_all([], _, []) --> [].
expand_all([Template|Templates], In, [Meaning|Meanings]) -->
    expand(Template, In, Meaning),
    expand_all(Templates, In, Meanings).

reached_atom(in(Open, _), Symbol) -->
    (   { Open = [Host|_] } -> [atom(Host, Symbol)] ; [] ).

operators(Host, Open, Core, Meaning) -->
    (   { compound(Host), arg(1, Host, Node) } -> [node(Node)] ; [] ),
    { holding(operator(Host, _, _), Operators),
      by_rank(Operators, Ranked) },
    wrap(Ranked, [Host|Open], Core, Meaning).

by_rank(Operators, Ranked) :-
    (   Operators = [_, _|_]
    ->  map_list_to_pairs(rank, Operators, Pairs),
        keysort(Pairs, Sorted),
        pairs_values(Sorted, Ranked)
    ;   Ranked = Operators
    ).

rank(operator(_, Rank, _), Place) :-
    Place is float(Rank).

wrap([], _, Core, Core) --> [].
wrap([operator(_, _, Template)|Operators], Open, Core, Meaning) -->
    wrap(Operators, Open, Core, Scope),
    expand(Template, in(Open, Scope), Meaning).

symbol(Written, Symbol) -->
    (   { compound(Written), Written =.. [Kind, text(Node)] }
    ->  { phrase_nodes(Node, Nodes),
          phrase_text(Nodes, Text),
          Symbol =.. [Kind, Text] },
        reached_nodes(Nodes),
        (   { Kind == opaque } -> [opaque(Text)] ; [] )
    ;   { Symbol = Written }
    ).

reached_nodes([]) --> [].
reached_nodes([Node|Nodes]) --> [node(Node)], reached_nodes(Nodes).

phrase_nodes(Node, Nodes) :-
    descendants([Node], [], Found),
    sort(Found, Nodes).

descendants([], Seen, Seen).
descendants([Node|Nodes], Seen, Found) :-
    (   memberchk(Node, Seen)
    ->  descendants(Nodes, Seen, Found)
    ;   findall(Child, ( holds(edge(Node, _, Child)), \+ holds(enhanced(Node, Child)) ),
                Later, Nodes),
        descendants(Later, [Node|Seen], Found)
    ).

phrase_text(Nodes, Text) :-
    findall(Form, ( member(Node, Nodes), \+ holds(silent(Node)), holds(form(Node, Form)) ), Forms),
    atomic_list_concat(Forms, ' ', Text).
