:- module(variants, [with_variants/2]).

/** <module> Predicates that an exercise words in two ways

"Honours her heritage" and "honours heritage", or "advocates for change" and "is an advocate for
change", have the same words in the same order. They differ only in articles, word classes and
attachment, and are assumed to say the same.
*/

:- use_module(library(lists), [list_to_set/2, member/2, nextto/3]).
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
    ;   ( Meaning = at(_, _) ; Meaning = quant(_, _, _, _) ; complement(Meaning) )
    ->  variables_in(Meaning, Variables),
        once(( member(X, Variables), X = v(entity, _), \+ part(Meaning, quant(_, X, _, _)) )),
        closed_meaning(Meaning, [X]),
        Predicate = Meaning
    ;   compound(Meaning),
        \+ memberchk(Meaning, [p(_, _), traits(_, _), postulate(_, _)]),
        (   Meaning = embedding(_, _, _, _, Part) -> true ; arg(_, Meaning, Part) ),
        predicate(Part, X, Predicate)
    ).

complement(embedding(_, _, _, Description, _)) :-
    conjunct(Description, p(complement(_), _)),
    !.

% One word alone is not enough: what flies is not a fly.
wording(Individuals, X, Meaning, key(Words, Links)) :-
    \+ ( part(Meaning, Part), logical(Part) ),
    findall(Place-Stem,
            ( placed_word(Individuals, X, Meaning, Place, Word), stem(Word, Stem) ),
            Placed),
    sort(Placed, Ordered),
    pairs_values(Ordered, Repeated),
    list_to_set(Repeated, Words),
    findall(Link,
            (   part(Meaning, p(Symbol, _)), link(Symbol, Link)
            ;   passive_word(Meaning, Word), stem(Word, Stem), Link = passive(Stem)
            ),
            Found),
    sort(Found, Links),
    (   Words = [Only]
    ->  once(( Links = [passive(_)] ; atom(Only), sub_atom(Only, _, _, _, -) ))
    ;   Words \== []
    ).

logical(not(_)).
logical(or(Parts)) :-
    \+ forall(member(Part, Parts), Part = p(_, [v(event, _)])).     % senses of one verb
logical(if(_, _)).
logical(less(_, _)).
logical(leq(_, _)).
logical(eq(_, _)).
logical(quant(Quantifier, _, _, _)) :-
    \+ memberchk(Quantifier, [a, the(_), name(_), pronoun(_), constant(_)]).
logical(quant(pronoun(_), _, Restriction, _)) :-        % its referent is in some other sentence
    Restriction \== true.
logical(Embedding) :-
    Embedding = embedding(_, _, _, _, _),
    \+ complement(Embedding).

% A variable is numbered by its word, and a modifier comes just before that. Adverbs go last.
placed_word(Individuals, X, Meaning, Place, Word) :-
    part(Meaning, Part),
    (   Part = p(Symbol, [Term|_]),
        symbol_word(Symbol, Word, Usual),
        order_within(Meaning, Part, Usual, Order),
        word_place(Order, X, Term, Place)
    ;   Part = quant(Quantifier, Term, Restriction, _),
        referring_word(Quantifier, Restriction, Individuals, Word),
        word_place(head, X, Term, Place)
    ).

% "paints a wall red" is not "paints a red wall", and of two verbs an adverb belongs to one.
order_within(Meaning, Part, Usual, Order) :-
    Part = p(_, [Term|_]),
    (   Usual == modifier,
        part(Meaning, quant(_, Term, Restriction, _)),
        \+ part(Restriction, Part)
    ->  Order = after
    ;   Usual == adverb,
        part(Meaning, embedding(_, _, _, _, _))
    ->  Order = modifier
    ;   Order = Usual
    ).

word_place(adverb, _, _, 1000.0) :-
    !.
word_place(Order, X, Term, Place) :-
    ( Term \== X, Term = v(_, Node), integer(Node) -> true ; Node = 0 ),
    memberchk(Order-Shift, [modifier-(-0.5), head-0.0, after-0.5]),
    Place is Node + Shift.

referring_word(name(Name), _, _, Name).
referring_word(constant(Name), _, _, Name).
referring_word(the(_), Restriction, Individuals, definite(Noun)) :-
    conjunct(Restriction, p(noun(Noun), _)),
    memberchk(Noun, Individuals).

symbol_word(noun(Word), Word, head) :-
    \+ sub_atom(Word, _, _, _, '_').
symbol_word(verb(Word), Word, head).
symbol_word(opaque(Word), Word, head).
symbol_word(governed(Word, _), Word, modifier).
symbol_word(adj(Word), Word, modifier).
symbol_word(modifier(Word), Word, modifier).
symbol_word(adv(Word), Word, adverb).
symbol_word(modified(Word, _), Word, adverb).
symbol_word(modified(_, Word), Word, modifier).

% A participle is its verb, even one that the dictionary lacks.
stem(Word, Stem) :-
    (   \+ atom(Word)
    ->  Stem = Word
    ;   ( participle_of(Word, Base) -> true ; Base = Word ),
        (   entry(idle_ending(Ending)),
            atom_concat(Stem, Ending, Base),
            atom_length(Stem, Length),
            ( Ending == '.' -> true ; Length > 5 )
        ->  true
        ;   Stem = Base
        )
    ).

participle_of(Adjective, Verb) :-
    atom(Adjective),
    \+ sub_atom(Adjective, _, _, 0, s),
    once(( entry(base_form(Adjective, verb, Verb)), Verb \== Adjective )).

link(prep(Preposition), Preposition) :-
    \+ entry(possessive_preposition(Preposition)).
link(governed(_, Preposition), Preposition).
link(complement(Form), Form) :-
    \+ memberchk(Form, [ing, bare]).
link(Symbol, Symbol) :-
    compound(Symbol),
    functor(Symbol, Name, _),
    \+ memberchk(Name, [ noun, verb, adj, adv, modifier, modified, opaque, prep, governed, role,
                         tense, aspect, mentioned, complement, in_some_cases ]).

% "frightened" is not "frightening".
passive_word(Meaning, Word) :-
    part(Meaning, p(Symbol, [Term|_])),
    (   Symbol = verb(Word)
    ->  \+ part(Meaning, p(role(intransitive), [Term])),
        once(part(Meaning, p(role(_), [Term, _]))),
        \+ ( part(Meaning, p(role(arg0), [Term, v(_, Agent)])), integer(Agent) )
    ;   ( Symbol = adj(Word) ; Symbol = modified(_, Word) ; Symbol = governed(Word, _) ),
        atom(Word),
        once(( participle_of(Word, _) ; sub_atom(Word, _, _, 0, ed) )),
        entry(active_ending(Ending)),
        \+ sub_atom(Word, _, _, 0, Ending)
    ).
passive_word(Meaning, Word) :-                          % the subject is not the one who acts
    part(Meaning, quant(_, Agent, _, Scope)),
    part(Scope, p(role(arg0), [Event, Agent])),
    part(Scope, p(role(_), [Event, Other])),
    \+ part(Meaning, quant(_, Other, _, _)),
    part(Scope, p(verb(Word), [Event])).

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

equivalence(key(Words, _)-Shaped, postulate(assumed(same_words, [Text, Shape]), Both)) :-
    group_pairs_by_key(Shaped, Variants),
    nextto(_-[One|_], Shape-[Other|_], Variants),
    findall(Word, ( member(Word, Words), atom(Word) ), Plain),
    atomic_list_concat(Plain, ' ', Text),
    X = v(entity, subject),
    Subject = traits(X, [function=subject]),
    Both = and([quant(every, X, and([Subject, One]), Other),
                quant(every, X, and([Subject, Other]), One)]).
