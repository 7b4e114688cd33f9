:- module(kinship, [kinship_axiom/2]).

/** <module> Axioms on family ties

A noun such as "aunt" is a tie and a gender. Ties are reversed and chained as the lexicons say, so
that a mother's sister is an aunt.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(schemas, [for_all/3]).
:- use_module(vocabulary, [occurs/3, vocabulary_names/2, word_text/3]).

%!  kinship_axiom(+Vocabulary, -Axiom) is nondet.
%
%   There are none unless the hypothesis names a tie, and a premise names one by another noun.

kinship_axiom(Vocabulary, Axiom) :-
    findall(Noun-Text, kin_use(Vocabulary, Noun, Text), Uses),
    once(( member(Asked-0, Uses), member(Given-Text, Uses), Text \== 0, Given \== Asked )),
    findall(Noun, member(Noun-_, Uses), Found),
    sort(Found, Nouns),
    findall(Tie, ( member(Noun, Nouns), entry(kin_word(Noun, Tie, _)) ), Named),
    sort(Named, Stated),
    reached(Stated, Ties),
    (   member(Noun, Nouns),
        noun_law(Noun, Uses, Axiom)
    ;   tie_law(Ties, Stated, Axiom)
    ;   bearer_law(Vocabulary, Axiom)
    ).

kin_use(Vocabulary, Noun, Text) :-
    occurs(Vocabulary, noun(Noun), Signatures),
    memberchk([entity, entity], Signatures),
    entry(kin_word(Noun, _, _)),
    word_text(Vocabulary, noun(Noun), Text).

reached(Ties, All) :-
    findall(New,
            ( member(Tie, Ties),
              (   converse(Tie, New)
              ;   entry(tie_chain(Tie, Second, New, _)), memberchk(Second, Ties)
              )
            ),
            Found),
    sort(Found, Sorted),
    ord_union(Ties, Sorted, More),
    (   More == Ties -> All = Ties ; reached(More, All) ).

converse(Tie, Other) :-
    (   entry(converse_tie(Tie, Other)) -> true ; entry(converse_tie(Other, Tie)) ).

noun_law(Noun, Uses, axiom(kin_word(Noun, Tie, Gender), inclusion, Formula)) :-
    entry(kin_word(Noun, Tie, Gender)),
    people([X, Y]),
    (   Gender == either -> Parts = [p(tie(Tie), [X, Y])]
    ;   Parts = [p(tie(Tie), [X, Y]), p(gender(Gender), [X])]
    ),
    Named = p(noun(Noun), [X, Y]),
    (   Body = imp(Named, and(Parts))
    ;   memberchk(Noun-0, Uses),
        Body = imp(and(Parts), and([Named, p(noun(Noun), [X]), p(prep(of), [X, Y])]))
    ),
    for_all([X, Y], Body, Formula).

tie_law(Ties, _, axiom(converse_tie(Tie, Other), inclusion, Formula)) :-
    member(Tie, Ties),
    converse(Tie, Other),
    people([X, Y]),
    for_all([X, Y], imp(p(tie(Tie), [X, Y]), p(tie(Other), [Y, X])), Formula).
tie_law(Ties, _, axiom(Fact, Kind, Formula)) :-
    member(First, Ties),
    entry(tie_chain(First, Second, Third, When)),
    memberchk(Second, Ties),
    people([X, Y, Z]),
    Linked = [p(tie(First), [X, Y]), p(tie(Second), [Y, Z])],
    (   converse(First, Second)
    ->  Conditions = [p(two_people, [X, Z])|Linked]
    ;   Conditions = Linked
    ),
    for_all([X, Y, Z], imp(and(Conditions), p(tie(Third), [X, Z])), Formula),
    (   When == always
    ->  Fact-Kind = tie_chain(First, Second, Third, When)-inclusion
    ;   Fact-Kind = assumed(plain_family, [])-assumption
    ).
tie_law(Ties, Stated, axiom(assumed(one_tie, []), assumption, Formula)) :-
    member(Tie, Stated),
    people([X, Y]),
    findall(not(p(tie(Other), [X, Y])), ( member(Other, Ties), Other \== Tie ), Others),
    for_all([X, Y], imp(p(tie(Tie), [X, Y]), and(Others)), Formula).

bearer_law(Vocabulary, axiom(assumed(gender, [name(Name), Gender]), assumption, Formula)) :-
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    atomic_list_concat([First|_], '_', Name),
    entry(given_name(First, Gender)),
    Gender \== either,
    Formula = p(gender(Gender), [f(entity, name(Name), [])]).
bearer_law(Vocabulary, axiom(gendered_noun(Noun, Gender), inclusion, Formula)) :-
    entry(gendered_noun(Noun, Gender)),
    occurs(Vocabulary, noun(Noun), Signatures),
    memberchk([entity], Signatures),
    people([X]),
    for_all([X], imp(p(noun(Noun), [X]), p(gender(Gender), [X])), Formula).
bearer_law(Vocabulary, axiom(assumed(two_people, []), assumption, and(Pairs))) :-
    vocabulary_names(Vocabulary, Names),
    findall(p(two_people, Pair),
            ( member(One, Names), member(Other, Names), One \== Other,
              maplist(bearer, [One, Other], Pair) ),
            Pairs),
    Pairs \== [].

bearer(Name, f(entity, name(Name), [])).

people(Variables) :-
    people(Variables, 1).

people([], _).
people([v(entity, lexical(Number))|Variables], Number) :-
    Next is Number + 1,
    people(Variables, Next).
