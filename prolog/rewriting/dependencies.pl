:- module(dependencies,
          [ sentence_dependencies/3,    % +Grammar, +Analysis, -Dependencies
            basic_edge/3                % ?Head, ?Relation, ?Dependent
          ]).
:- use_module(graph).
:- use_module(rewriting).

/** <module> The result of the syntax stage */

%!  sentence_dependencies(+Grammar, +Analysis, -Dependencies:dict) is det.
%
%   Run the syntax rules on Analysis. Dependencies holds only lists:
%
%     - words: `[Index, Spelling, Lemma, Class, Tag]`
%     - basic, enhanced: `[Head, Relation, Dependent]`
%     - facts: `[Name|Arguments]`, for the markers, clefts, questions and raisings
%     - rules: the names of the rules that applied, in order

sentence_dependencies(Grammar, Analysis, Dependencies) :-
    rewrite(Grammar, Analysis, syntax),
    setof([Index, Spelling, Lemma, Class, Tag],
          ( holds(spelling(Index, Spelling)), holds(lemma(Index, Lemma)),
            holds(pos(Index, Class)), holds(tag(Index, Tag))
          ),
          Words),
    findall([Head, Relation, Word], basic_edge(Head, Relation, Word), Basic),
    findall([Head, Relation, Word],
            ( holds(enhanced(Head, Word)), holds(edge(Head, Relation, Word)) ),
            Enhanced),
    findall(List,
            ( member(Fact, [marker(_, _, _), cleft(_, _), question(_, _), raised(_, _)]),
              holds(Fact),
              Fact =.. List
            ),
            Facts),
    findall(Rule, step(Rule, _, _, _), Rules),
    Dependencies = _{words: Words, basic: Basic, enhanced: Enhanced, facts: Facts, rules: Rules}.

%!  basic_edge(?Head, ?Relation, ?Dependent) is nondet.
%
%   An edge of the current graph that no enhancement added. These form a tree.

basic_edge(Head, Relation, Dependent) :-
    holds(edge(Head, Relation, Dependent)),
    \+ holds(enhanced(Head, Dependent)).
