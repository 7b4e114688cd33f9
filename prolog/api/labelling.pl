:- module(labelling,
          [ labeller/3,                 % +RuleFiles, +LexiconFiles, -Labeller
            analysis_roles/4            % +Grammar, +Lexicons, +Analysis, -Predicates
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rewriting/grammar').
:- use_module('../rewriting/graph').
:- use_module('../lexicon/lexicon').
:- use_module('../rewriting/rewriting').

/** <module> The semantic roles of a sentence, as plain data */

%!  labeller(+RuleFiles, +LexiconFiles, -Labeller) is det.
%
%   Labeller is `[Grammar, Lexicons]`, loaded with a user's files.

labeller(RuleFiles, LexiconFiles, [Grammar, Lexicons]) :-
    load_lexicons(LexiconFiles, Lexicons),
    with_lexicons(Lexicons, load_grammar(RuleFiles, Grammar)).

%!  analysis_roles(+Grammar, +Lexicons, +Analysis, -Predicates) is det.
%
%   Predicates has a dict for each labelled word of Analysis, in order.

analysis_roles(Grammar, Lexicons, Analysis, Predicates) :-
    with_lexicons(Lexicons, rewrite(Grammar, Analysis, nouns)),
    findall(Word-Entry, holds(entry(Word, Entry)), Found),
    sort(1, @<, Found, Entries),
    exclude(idle_noun, Entries, Labelled),
    Analysis = [_, Tokens|_],
    maplist(predicate_dict(Tokens), Labelled, Predicates).

idle_noun(Word-_) :-
    holds(nominal_predicate(Word, _)),
    \+ holds(role(Word, _, _)).

predicate_dict(Tokens, Word-Entry, _{index: Word, lemma: Lemma, kind: Kind, family: Family,
                                     variation: Variation, arguments: Arguments}) :-
    (   holds(nominal_predicate(Word, Lemma)) -> Kind = noun ; Lemma = Entry, Kind = verb ),
    (   holds(labelled_by(Word, Family, Variation))
    ->  true
    ;   Kind == verb,
        holds(family(Word, Family, Variation))
    ->  true
    ;   Family-Variation = ''-''
    ),
    findall([Head, Role], ( holds(role(Word, Role, Node)), parsed_head(Tokens, Node, Head) ),
            Roles),
    sort(Roles, Arguments).

% The rules may choose another head for a name or a partitive; users know that of their own tree.
parsed_head(Tokens, Node, Head) :-
    findall(Upper, ( supplanted(Tokens, Node, Node, Upper), is_nominal(Upper) ), Uppers),
    last([Node|Uppers], Head).

supplanted(Tokens, Node, Word, Upper) :-
    memberchk([Word, _, _, _, _, _, Parent|_], Tokens),
    lies_under(Parent, Node, 3),
    (   Upper = Parent ; supplanted(Tokens, Node, Parent, Upper) ).

lies_under(Word, Node, Depth) :-
    Depth > 0,
    holds(edge(Above, _, Word)),
    \+ holds(enhanced(Above, Word)),
    Left is Depth - 1,
    (   Above == Node ; lies_under(Above, Node, Left) ),
    !.

is_nominal(Word) :-
    holds(pos(Word, Class)),
    \+ memberchk(Class, [adp, aux, verb, sconj, part]).
