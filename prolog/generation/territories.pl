:- module(generation_territories, [in_territory/2, moved_to_territory/3]).

/** <module> Keep the built-in suites of one premise apart

The letters of a pair's distinct nouns and names put it in one of several territories. Its text
alone fixes which, so suites that keep to different ones share no problem, whatever their seeds.
A recipe's `territory` is [Own, Count].
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(typing, [content_word/3]).
:- use_module(vocabulary).
:- use_module(word_choices).

%!  in_territory(+Recipe, +Drafts) is semidet.

in_territory(Recipe, Drafts) :-
    [Own, Count] = Recipe.territory,
    findall(Word, nominal(Drafts, _, Word), Words),
    sort(Words, Distinct),
    atomic_list_concat(Distinct, Letters),
    atom_codes(Letters, Codes),
    sum_list(Codes, Sum),
    Sum mod Count =:= Own.

%!  moved_to_territory(+Recipe, +Drafts, -Moved) is semidet.
%
%   Moved is Drafts in the recipe's territory, with a word that plays no part in the inference
%   replaced if need be. That costs far less than sampling again.

moved_to_territory(Recipe, Drafts, Drafts) :-
    in_territory(Recipe, Drafts),
    !.
moved_to_territory(Recipe, Drafts, Moved) :-
    findall(Part-Word, ( nominal(Drafts, Part, Word), \+ has_relative(Drafts, Word) ), Idle),
    between(1, 12, _),
    random_member(Part-Old, Idle),
    substitute(Part, Recipe, Old, New),
    \+ nominal(Drafts, _, New),
    \+ has_relative(Drafts, New),
    maplist(reworded(Old, New), Drafts, Moved),
    in_territory(Recipe, Moved),
    !.

nominal(Drafts, Part, Word) :-
    member(draft(Content, _), Drafts),
    content_word(Content, Part, Word),
    memberchk(Part, [name, noun]).

has_relative(Drafts, Word) :-
    nominal(Drafts, noun, Other),
    related(_, noun, Word, Other).

substitute(name, Recipe, _, New) :-
    choose(Recipe, names, New).
substitute(noun, Recipe, Old, New) :-
    once(noun_type(Old, Type)),
    Type \== place,                     % each has its own preposition
    choose(Recipe, nouns([Type]), New-_).

reworded(Old, New, draft(Content, Root), draft(Changed, Root)) :-
    maplist(reworded_literal(Old, New), Content, Changed).

reworded_literal(Old, New, Literal, Changed) :-
    (   memberchk(Literal-Replaced, [name(X, Old)-name(X, New), noun(X, Old)-noun(X, New)])
    ->  Changed = Replaced
    ;   Changed = Literal
    ).
