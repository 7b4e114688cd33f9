:- module(generation_typing,
          [ well_typed/2,               % +Recipe, +Content
            episodic/1,                 % +Content
            content_word/3,             % +Content, ?Part, ?Word
            usable/2                    % +Recipe, +Word
          ]).

/** <module> Whether the words of a content fit each other, and a recipe's vocabulary
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  usable(+Recipe, +Word) is semidet.
%
%   The recipe's vocabulary has Word. A recipe that names its words has no need of a setting.

usable(Recipe, Word) :-
    \+ memberchk(Word, Recipe.without),
    (   Recipe.only \== []
    ->  memberchk(Word, Recipe.only)
    ;   get_dict(setting, Recipe, Setting)
    ->  at_home(Word, Setting)
    ;   true
    ).

%!  content_word(+Content, ?Part, ?Word) is nondet.

content_word(Content, Part, Word) :-
    member(Literal, Content),
    literal_word(Literal, Part, Word).

literal_word(name(_, Word), name, Word).
literal_word(noun(_, Word), noun, Word).
literal_word(verb(_, Word), verb, Word).
literal_word(property(_, Word), adj, Word).
literal_word(modifier(_, Symbol), Part, Word) :-
    Symbol =.. [Part, Word].
literal_word(state(_, Symbol), Part, Word) :-
    Symbol =.. [Part, Word].

%!  episodic(+Content) is semidet.
%
%   Content has no indefinite in the present, where it would read as a generic.

episodic(Content) :-
    \+ ( memberchk(tense(_, present), Content), memberchk(det(_, a), Content) ).

%!  well_typed(+Recipe, +Content) is semidet.
%
%   Every argument and modifier of Content has a type that its head selects.

well_typed(Recipe, Content) :-
    episodic(Content),
    forall(content_word(Content, _, Word), usable(Recipe, Word)),
    forall(member(Literal, Content), fits(Literal, Content)).

fits(verb(E, Verb), Content) :-
    !,
    findall(Role-X, member(role(E, Role, X), Content), Found),
    keysort(Found, Arguments),
    (   memberchk(complement(E, _, _), Content)
    ->  forall(member(Argument, Arguments), has_type(Content, Argument, _, [person]))
    ;   verb_frame(Verb, Frame, Types),
        grammar_fact(frame(Frame, Roles)),
        ( same_length(Roles, Types) -> Own = Types ; Types = [_|Own] ),
        maplist(has_type(Content), Arguments, Roles, Own)
    ->  true
    ).
fits(Literal, Content) :-
    (   Literal = modifier(X, adj(Adjective)),
        Kind = intersective
    ;   Literal = state(E, adj(Adjective)),
        memberchk(role(E, arg0, X), Content)
    ),
    !,
    type_of(Content, X, Type),
    once(adjective_type(Adjective, Kind, Type)).
fits(modifier(E, adv(Adverb)), Content) :-
    !,
    memberchk(verb(E, Verb), Content),
    once(adverb_of(Verb, Adverb)).
fits(state(_, noun(Noun)), _) :-
    !,
    related(hypernym, noun, Noun, person).
fits(_, _).

has_type(Content, Role-X, Role, Allowed) :-
    (   memberchk(implicit(X), Content)
    ->  true
    ;   type_of(Content, X, Type),
        memberchk(Type, Allowed)
    ).

type_of(_, v(event, _), event) :-
    !.
type_of(Content, X, Type) :-
    (   memberchk(noun(X, Noun), Content)
    ->  once(noun_type(Noun, Type))
    ;   Type = person
    ).
