:- module(variants, [with_variants/2]).

/** <module> Predicates that an exercise words in two ways

"Honours her heritage" and "honours heritage", or "advocates for change" and "is an advocate for
change", have the same words in the same order. They differ only in articles, word classes and
attachment, and are assumed to say the same.
*/

:- use_module(library(lists), [member/2, nextto/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../../knowledge/word_facts', []).
:- use_module('../trees', [closed_meaning/2, map_tree/3, variables_in/2, generalised/4]).
:- use_module(rule_trees).

%!  with_variants(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

with_variants(Texts0, Texts) :-
    findall(Noun,
            ( part(Texts0, quant(the(_), X, Restriction, _)),
              has_trait(X, Restriction, function=subject),
              conjunct(Restriction, p(noun(Noun), [X])) ),
            Individuals),
    findall(Key-(Shape-Predicate),
            ( member(Text, Texts0), predicate(Text, X, Meaning),
              wording(Individuals, X, Meaning, Key),
              said_of(variant, X, Meaning, v(entity, subject), Predicate),
              shape(Predicate, Shape) ),
            Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Postulate, ( member(Group, Groups), equivalence(Group, Postulate) ), Postulates),
    (   Postulates \== [],
        Texts0 = [Hypothesis, First|Rest]
    ->  Texts = [Hypothesis, and([First|Postulates])|Rest]
    ;   Texts = Texts0
    ).

% The largest parts that have no connective at their top, and are about one subject.
predicate(Meaning, X, Predicate) :-
    (   Meaning = quant(_, Subject, Restriction, Scope),
        has_trait(Subject, Restriction, function=subject)
    ->  ( predicate(Restriction, X, Predicate) ; predicate(Scope, X, Predicate) )
    ;   ( Meaning = at(_, _) ; Meaning = quant(_, _, _, _) )
    ->  variables_in(Meaning, Variables),
        once(( member(X, Variables), X = v(entity, _), \+ part(Meaning, quant(_, X, _, _)) )),
        closed_meaning(Meaning, [X]),
        Predicate = Meaning
    ;   compound(Meaning),
        \+ memberchk(Meaning, [p(_, _), traits(_, _), postulate(_, _)]),
        (   Meaning = embedding(_, _, _, _, Part) -> true ; arg(_, Meaning, Part) ),
        predicate(Part, X, Predicate)
    ).

% One word alone is not enough: what flies is not a fly.
wording(Individuals, X, Meaning, key(Voice, Words, Links)) :-
    \+ ( part(Meaning, Part), logical(Part) ),
    findall(Place-Word, placed_word(Individuals, Meaning, Place, Word), Placed),
    sort(Placed, Ordered),
    pairs_values(Ordered, Words),
    findall(Link, ( part(Meaning, p(Symbol, _)), link(Symbol, Link) ), Found),
    sort(Found, Links),
    voice(X, Meaning, Voice),
    ( Words = [_, _|_] -> true ; Voice == passive ).

logical(not(_)).
logical(or(_)).
logical(if(_, _)).
logical(less(_, _)).
logical(leq(_, _)).
logical(eq(_, _)).
logical(quant(Quantifier, _, _, _)) :-
    \+ memberchk(Quantifier, [a, the(_), name(_), pronoun(_), constant(_)]).
logical(embedding(_, _, _, _, _)).

% Words are ordered by the thing that they describe, the subject's and its event's first.
placed_word(Individuals, Meaning, Place, Word) :-
    part(Meaning, Part),
    (   Part = p(Symbol, [v(Sort, Node)]),
        symbol_word(Symbol, Word),
        (   Sort == entity, part(Meaning, quant(_, v(Sort, Node), _, _)) -> Place = Node
        ;   Symbol = adv(_), part(Meaning, p(verb(_), _)) -> Place = 1000
        ;   Place = 0
        )
    ;   Part = quant(name(Word), v(_, Place), _, _)
    ;   Part = quant(constant(Word), v(_, Place), _, _)
    ;   Part = quant(pronoun(Traits), v(_, Place), Restriction, _),
        Restriction \== true,
        memberchk(pronoun=Word, Traits)
    ;   Part = quant(the(_), v(_, Place), Restriction, _),
        conjunct(Restriction, p(noun(Noun), _)),
        memberchk(Noun, Individuals),
        Word = definite(Noun)
    ).

symbol_word(Symbol, Word) :-
    compound(Symbol),
    compound_name_arguments(Symbol, Class, [Lemma|_]),
    memberchk(Class, [noun, verb, adj, adv, modifier, modified, opaque]),
    (   Class == adj, participle_of(Lemma, Verb)
    ->  Word = Verb
    ;   Class == noun
    ->  \+ sub_atom(Lemma, _, _, _, '_'),
        Word = Lemma
    ;   Word = Lemma
    ).

participle_of(Adjective, Verb) :-
    atom(Adjective),
    once(( entry(base_form(Adjective, verb, Verb)), Verb \== Adjective )).

link(prep(Preposition), Preposition) :-
    \+ entry(possessive_preposition(Preposition)).
link(governed(_, Preposition), Preposition).
link(Symbol, Symbol) :-
    compound(Symbol),
    functor(Symbol, Name, _),
    \+ memberchk(Name, [ noun, verb, adj, adv, modifier, modified, opaque, prep, governed, role,
                         tense, aspect, mentioned ]).

voice(X, Meaning, Voice) :-
    (   (   part(Meaning, p(role(arg0), [_, Agent])), Agent \== X
        ;   part(Meaning, p(adj(Adjective), [X])),
            participle_of(Adjective, _),
            entry(active_ending(Ending)),
            \+ sub_atom(Adjective, _, _, 0, Ending)
        )
    ->  Voice = passive
    ;   Voice = active
    ).

shape(Predicate, Shape) :-
    map_tree(without_traits, Predicate, Bare),
    variables_in(Bare, Variables),
    generalised(Variables, Bare, _, Pattern),
    variant_sha1(Pattern, Shape).

without_traits(traits(_, _), true).
without_traits(pronoun(_), pronoun).
without_traits(the(_), the).
without_traits(at(_, State), Bare) :-
    map_tree(without_traits, State, Bare).
without_traits(p(tense(_), _), true).

equivalence(key(_, Words, _)-Shaped, postulate(assumed(same_words, [Text, Shape]), Both)) :-
    group_pairs_by_key(Shaped, Variants),
    nextto(_-[One|_], Shape-[Other|_], Variants),
    findall(Word, ( member(Word, Words), atom(Word) ), Plain),
    atomic_list_concat(Plain, ' ', Text),
    X = v(entity, subject),
    Subject = traits(X, [function=subject]),
    Both = and([quant(every, X, and([Subject, One]), Other),
                quant(every, X, and([Subject, Other]), One)]).
