:- module(rule_trees,
          [ part/2,                     % +Tree, ?Part
            rewritten/3,                % :Change, +Tree, -Result
            asserted_map/3,             % :Change, +Meaning, -Result
            asserted_part/2,            % +Meaning, -Part
            conjunct/2,                 % +Meaning, ?Conjunct
            has_trait/3,                % +Variable, +Restriction, ?Trait
            content_words/2,            % +Tree, -Words
            plain_name/3,               % +Variable, +Restriction, -Name
            said_of/5,                  % +Tag, +Variable, +Meaning, +Term, -Copy
            replaced/4,                 % +Old, +New, +Tree, -Result
            has_rule/1                  % +Tree
          ]).

/** <module> Finding and changing the rules in a meaning tree
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../trees', [map_tree/3]).

:- meta_predicate rewritten(2, +, -), asserted_map(2, +, -).

%!  part(+Tree, ?Part) is nondet.
%
%   Part is Tree or a compound within it, but not within an atom or a list of traits.

part(Tree, Part) :-
    compound(Tree),
    (   Part = Tree
    ;   \+ leaf(Tree),
        arg(_, Tree, Inner),
        part(Inner, Part)
    ).

leaf(p(_, _)).
leaf(v(_, _)).
leaf(traits(_, _)).

%!  rewritten(:Change, +Tree, -Result) is det.
%
%   Result is Tree with each part replaced by New, where call(Change, Part, New) succeeds. The
%   innermost go first, so Change sees a part whose own parts have been changed.

rewritten(Change, Tree, Result) :-
    (   ( atomic(Tree) ; Tree = v(_, _) )
    ->  Result = Tree
    ;   Tree = [_|_]
    ->  maplist(rewritten(Change), Tree, Result)
    ;   (   leaf(Tree)
        ->  Inner = Tree
        ;   compound_name_arguments(Tree, Name, Parts),
            maplist(rewritten(Change), Parts, NewParts),
            compound_name_arguments(Inner, Name, NewParts)
        ),
        (   call(Change, Inner, New) -> Result = New ; Result = Inner )
    ).

%!  asserted_map(:Change, +Meaning, -Result) is det.
%
%   Apply Change to the outermost parts of Meaning that are asserted, if only on a condition.

asserted_map(Change, Meaning, Result) :-
    (   call(Change, Meaning, New)
    ->  Result = New
    ;   asserting(Meaning, Parts, Result, NewParts)
    ->  maplist(asserted_map(Change), Parts, NewParts)
    ;   Result = Meaning
    ).

%!  asserted_part(+Meaning, -Part) is nondet.
%
%   Part is one that asserted_map/3 can reach.

asserted_part(Meaning, Part) :-
    (   Part = Meaning
    ;   asserting(Meaning, Parts, _, _),
        member(Inner, Parts),
        asserted_part(Inner, Part)
    ).

asserting(and(Parts), Parts, and(New), New).
asserting(if(Condition, Part), [Part], if(Condition, New), [New]).
asserting(presuppose(Granted, Part), [Part], presuppose(Granted, New), [New]).
asserting(quant(Quantifier, X, Restriction, Part), [Part], quant(Quantifier, X, Restriction, New),
          [New]) :-
    memberchk(Quantifier, [name(_), the(_), constant(_), pronoun(_)]).

%!  conjunct(+Meaning, ?Conjunct) is nondet.

conjunct(Meaning, Conjunct) :-
    (   Meaning = and(Parts)
    ->  member(Part, Parts),
        conjunct(Part, Conjunct)
    ;   Conjunct = Meaning
    ).

%!  has_trait(+Variable, +Restriction, ?Trait) is semidet.

has_trait(X, Restriction, Trait) :-
    conjunct(Restriction, traits(X, Traits)),
    memberchk(Trait, Traits),
    !.

%!  content_words(+Tree, -Words) is det.
%
%   Words is the ordered set of the lemmas and scales that Tree speaks of.

content_words(Tree, Words) :-
    findall(Word, ( part(Tree, Part), content_word(Part, Term), flat(Term, Word) ), Found),
    sort(Found, Words).

flat(Term, Word) :-
    ( atomic(Term) -> Word = Term ; format(atom(Word), '~w', [Term]) ).

content_word(p(Symbol, _), Word) :-
    compound(Symbol),
    compound_name_arguments(Symbol, Class, [Word]),
    memberchk(Class, [noun, verb, adj, adv, modifier, opaque, phrase]).
content_word(p(governed(Word, _), _), Word).
content_word(f(_, degree(Scale), _), Scale).
content_word(name(Name), Name).

%!  plain_name(+Variable, +Restriction, -Name) is semidet.
%
%   Restriction relates Variable to nothing else, and Name joins its words.

plain_name(X, Restriction, Name) :-
    forall(conjunct(Restriction, Part), memberchk(Part, [traits(_, _), p(_, [X]), true])),
    content_words(Restriction, Words),
    Words \== [],
    atomic_list_concat(Words, '_', Name).

%!  said_of(+Tag, +Variable, +Meaning, +Term, -Copy) is det.
%
%   Copy says of Term what Meaning does of Variable. Its other variables are marked with Tag, so
%   that it can stand in another sentence.

said_of(Tag, X, Tree, Term, Copy) :-
    (   atomic(Tree)
    ->  Copy = Tree
    ;   Tree = v(Sort, Id)
    ->  (   Tree == X -> Copy = Term ; Copy = v(Sort, Tag-Id) )
    ;   compound_name_arguments(Tree, Name, Parts),
        maplist(part_said_of(Tag, X, Term), Parts, Copies),
        compound_name_arguments(Copy, Name, Copies)
    ).

part_said_of(Tag, X, Term, Part, Copy) :-
    said_of(Tag, X, Part, Term, Copy).

%!  has_rule(+Tree) is semidet.
%
%   Tree has a conditional, a universal or a generic.

has_rule(Tree) :-
    part(Tree, Part),
    (   Part = if(_, _)
    ;   Part = quant(Quantifier, X, _, _),
        X = v(entity, Node),
        integer(Node),
        memberchk(Quantifier, [every, no, kind])
    ),
    !.

%!  replaced(+Old, +New, +Tree, -Result) is det.

replaced(Old, New, Tree, Result) :-
    map_tree(replacing(Old, New), Tree, Result).

replacing(Old, New, Old, New).
