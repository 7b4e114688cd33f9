:- module(hyphenation,
          [ hyphenation_axiom/2         % +Vocabulary, -Axiom
          ]).

/** <module> Hyphenated modifiers, where the other text has the phrase that they stand for */

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module(schemas).
:- use_module(vocabulary).

%!  hyphenation_axiom(+Vocabulary, -Axiom) is nondet.
%
%   Axiom says that a modifier of two words holds of a thing just when its phrase does.

hyphenation_axiom(Vocabulary, axiom(assumed(hyphenated, [Word, Part]), assumption, Formula)) :-
    unshared_word(Vocabulary, Symbol),
    ( Symbol = adj(Word) ; Symbol = modifier(Word) ),
    atom(Word),
    atomic_list_concat([First, Second], -, Word),
    word_signatures(Vocabulary, Symbol, Signatures),
    memberchk([entity], Signatures),
    (   with_a_noun(Vocabulary, Symbol, First, Second, Part, Formula)
    ;   with_a_name(Vocabulary, Symbol, First, Second, Formula),
        Part = name(First)
    ).

with_a_noun(Vocabulary, Symbol, First, Second, Noun, Formula) :-
    X = v(entity, lexical(1)),
    Y = v(entity, lexical(2)),
    phrase_of(First, Second, Vocabulary, X, Y, Noun, Needed-Implied),
    occurs(Vocabulary, noun(Noun), _),
    Thing = p(noun(Noun), [Y]),
    Known = p(mentioned(singular), [Y]),
    (   for_all([X, Y], imp(and([Thing|Needed]), p(Symbol, [X])), Formula)
    ;   Formula = all(X, imp(p(Symbol, [X]), ex(Y, and([Thing, Known|Implied]))))
    ).

% The grammar gives the reverse.
with_a_name(Vocabulary, Symbol, Name, Participle, Formula) :-
    entry(hyphened_participle(Participle, Verb, Marker)),
    vocabulary_names(Vocabulary, Names),
    memberchk(Name, Names),
    X = v(entity, lexical(1)),
    E = v(event, lexical(2)),
    (   entry(nominal_marker(Role, Marker)) -> Link = role(Role) ; Link = prep(Marker) ),
    Said = [p(verb(Verb), [E]), p(role(arg1), [E, X]), p(Link, [E, f(entity, name(Name), [])])],
    for_all([X, E], imp(and([p(tense(present), [E])|Said]), p(Symbol, [X])), Formula).

phrase_of(First, Second, Vocabulary, X, Y, Noun, [Link|Whole]-[Link, Quality|Whole]) :-
    (   entry(adjective_after_noun(Second, Marker)), Noun-Adjective = First-Second
    ;   entry(adjective_before_noun(First, Marker)), Noun-Adjective = Second-First
    ),
    Link = p(governed(Adjective, Marker), [X, Y]),
    Quality = p(adj(Adjective), [X]),
    findall(p(whole_kind(Noun), [Y]), once(occurs(Vocabulary, whole_kind(Noun), _)), Whole).
phrase_of(Noun, Participle, _, X, Y, Noun, [Event]-[Event]) :-
    entry(lasting_participle(Participle, Verb)),
    E = v(event, lexical(3)),
    Event = ex(E, and([p(verb(Verb), [E]), p(tense(present), [E]), p(role(arg0), [E, Y]),
                       p(role(arg1), [E, X])])).
