:- module(paraphrases,
          [ paraphrase_axiom/3          % +Vocabulary, +Links, -Axiom
          ]).

/** <module> Other ways of saying what one text says, where the other text says it so

Apart from other spellings, these are assumptions: near-synonyms, and compounds for the phrases that
they sum up. They hold only between two texts, and do not chain.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../lexicon/lexicon').
:- use_module(hyphenation).
:- use_module(like_words).
:- use_module(periphrases).
:- use_module(schemas).
:- use_module(sense_context, [weight_under/6]).
:- use_module(senses, [word_senses/2]).
:- use_module(sense_trust, [in_other_sense/2]).
:- use_module(vocabulary).

%!  paraphrase_axiom(+Vocabulary, +Links, -Axiom) is nondet.
%
%   Axiom relates a word or a phrase of the hypothesis to one of a premise. Links are the
%   relations that the problem's words are already known to have.

paraphrase_axiom(Vocabulary, Links, axiom(assumed(near_synonym, [First, Second]), assumption, F)) :-
    member(Class, [noun, verb, adj, adv]),
    From =.. [Class, First],
    To =.. [Class, Second],
    occurs(Vocabulary, From, _),
    entry(near_synonym(First, Class, Second, _)),
    on_opposite_sides(Vocabulary, From, To),
    \+ memberchk(link(From, To, _, _), Links),
    \+ known_to_differ(Links, From, To),
    ( Class == adv -> true ; meant_alike(Vocabulary, From, To) ),
    \+ in_other_sense(Vocabulary, From),
    \+ in_other_sense(Vocabulary, To),
    common_signature(Vocabulary, [From, To], Signature),
    schema(Signature, Terms, imp(p(From, Terms), p(To, Terms)), F).
paraphrase_axiom(Vocabulary, Links, axiom(assumed(near_synonym, [First, Second]), assumption, F)) :-
    like_word(Vocabulary, From, To, Needs),
    on_opposite_sides(Vocabulary, From, To),
    \+ known_to_differ([], From, To),
    \+ ( member(link(From, To, Steps, _), Links), \+ memberchk(clash(_, _, _), Steps) ),
    \+ in_other_sense(Vocabulary, From),
    maplist(arg(1), [From, To], [First, Second]),
    common_signature(Vocabulary, [From, To], Signature),
    schema(Signature, Terms, imp(Said, p(To, Terms)), F),
    with_needs(Needs, From, Terms, Said).
paraphrase_axiom(Vocabulary, _, Axiom) :-
    periphrasis_axiom(Vocabulary, Axiom).
paraphrase_axiom(Vocabulary, _, Axiom) :-
    hyphenation_axiom(Vocabulary, Axiom).
paraphrase_axiom(Vocabulary, _, axiom(spelling_variant(First, Class, Second), inclusion, F)) :-
    member(Kind-Class, [noun-noun, modifier-noun, verb-verb, adj-adj, adv-adv]),
    From =.. [Kind, First],
    occurs(Vocabulary, From, _),
    other_spelling(First, Class, Second),
    To =.. [Kind, Second],
    occurs(Vocabulary, To, _),
    common_signature(Vocabulary, [From, To], Signature),
    schema(Signature, Terms, iff(p(From, Terms), p(To, Terms)), F).
paraphrase_axiom(Vocabulary, _,
                 axiom(assumed(compound, [Word, Head, Link, Word]), assumption, F)) :-
    compound_and_phrase(Vocabulary, Head, Word, Link, Context),
    occurs(Vocabulary, noun(Word), _),
    \+ entry(taken_for_doer(Head, Link, Word)),
    \+ entry(noun_kind(Word, time)),
    (   entry(takes_whole_kind(Head, Link)) -> Whole = [whole_kind(Word)-[Y]] ; Whole = [] ),
    (   Link == of, relates_two(Vocabulary, Head) -> More = [noun(Head)-[X, Y]|Whole]
    ;   More = Whole
    ),
    atoms(Context, [noun(Head)-[X], modifier(Word)-[X], prep(Link)-[X, Y], noun(Word)-[Y]|More],
          X-Y, [Thing, Modified|Phrase]),
    in_role(Vocabulary, Context, Head, Word, X, Role),
    (   sums_up(Head, Link),
        \+ may_be_made_of(Head, Word),
        \+ forall(member(Noun, [Head, Word]), entry(noun_kind(Noun, person))),
        append(Context, [X, Y], Variables),
        for_all(Variables, imp(and([Thing|Phrase]), and([Modified|Role])), F)
    ;   spells_out(Head, Link),
        append(Context, [X], Variables),
        for_all(Variables, imp(and([Thing, Modified]), ex(Y, and(Phrase))), F)
    ).
paraphrase_axiom(Vocabulary, _,
                 axiom(assumed(compound, [name(Name), Head, Link, name(Name)]), assumption, F)) :-
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    atomic_list_concat([Word|Words], '_', Name),
    compound_and_phrase(Vocabulary, Head, Word, Link, Context),
    entry(named_phrase(Link, Direction)),
    findall(modifier(Part)-[X], ( member(Part, [Word|Words]), X = v(entity, lexical(1)) ), Parts),
    atoms(Context, [noun(Head)-[X], prep(Link)-[X, f(entity, name(Name), [])]|Parts], X-_,
          [Thing, Linked|Modified]),
    append(Context, [X], Variables),
    (   for_all(Variables, imp(and([Thing, Linked]), and(Modified)), F)
    ;   Direction == both,
        spells_out(Head, Link),
        for_all(Variables, imp(and([Thing|Modified]), Linked), F)
    ).

paraphrase_axiom(Vocabulary, _, axiom(assumed(name_as_description, [name(Name)]), assumption, F)) :-
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    atomic_list_concat(Words, '_', Name),
    (   append([First|Others], [Head], Words) ; Words = [Head, First|Others] ),
    once(said_together(Vocabulary, modifier(First), noun(Head))),
    \+ entry(word_class(First, adj)),
    forall(member(Word, Others), once(said_together(Vocabulary, modifier(Word), noun(Head)))),
    Bearer = f(entity, name(Name), []),
    (   described([First|Others], Head, Bearer, F)
    ;   \+ word_text(Vocabulary, modifier(First), 0),
        X = v(entity, lexical(1)),
        described([First|Others], Head, X, Description),
        F = all(X, imp(Description, eq(X, Bearer)))
    ).

with_needs(nothing, Word, Terms, p(Word, Terms)).
with_needs(object, Verb, Terms, and([p(Verb, Terms), ex(Object, p(role(arg1), Filled))])) :-
    Object = v(entity, lexical(object)),
    append(Terms, [Object], Filled).

other_spelling(Word, Class, Other) :-
    entry(spelling_variant(Word, Class, Other)).
% A verb's hyphen may matter: to re-sign is not to resign.
other_spelling(Word, Class, Solid) :-
    Class \== verb,
    atom(Word),
    atomic_list_concat([First, Second], -, Word),
    atom_length(First, Length),
    Length > 2,
    atom_concat(First, Second, Solid).

% "the Detva district" is Detva District, with or without its capital.
described(Modifiers, Head, Term,
          and([p(noun(Head), [Term]), p(mentioned(singular), [Term])|Parts])) :-
    findall(p(modifier(Word), [Term]), member(Word, Modifiers), Parts).

% A text that has both words means something by the difference.
on_opposite_sides(Vocabulary, First, Second) :-
    word_texts(Vocabulary, Second, [Text|Texts]),
    word_texts(Vocabulary, First, Others),
    ord_disjoint([Text|Texts], Others),
    ( Text == 0 -> true ; Others = [0|_] ).

% The sense in which WordNet relates the words must suit the first one's place: a car that is hired
% is not employed.
meant_alike(Vocabulary, From, To) :-
    word_senses(From, Own),
    word_senses(To, Theirs),
    member(Sense-Usual, Own),
    (   Shared = Sense ; entry(broader(Sense, Above)), member(Shared, Above) ),
    memberchk(Shared-_, Theirs),
    weight_under(Vocabulary, From, To, Sense, Usual, Weight),
    Weight * 2 >= Usual,
    \+ ( entry(sense_objects(Sense, [person])),
         role_filler(Vocabulary, _, From, arg1, noun(Object)),
         \+ entry(noun_kind(Object, person)) ),
    !.

known_to_differ(Links, From, To) :-
    From =.. [Class, First],
    arg(1, To, Second),
    (   member(Fact, [synonym(Class, First, Second), synonym(Class, Second, First),
                      hypernym(Class, First, Second)]),
        removed(Fact)
    ;   entry(too_loose(Class, First, Second))
    ;   entry(hypernym(Class, Second, First))
    ;   ( member(link(From, To, Steps, _), Links) ; member(link(To, From, Steps, _), Links) ),
        memberchk(clash(_, _, _), Steps)
    ),
    !.

common_signature(Vocabulary, [First, Second], Signature) :-
    word_signatures(Vocabulary, First, Some),
    word_signatures(Vocabulary, Second, Others),
    ord_intersection(Some, Others, Signatures),
    member(Signature, Signatures).

% The noun Head has the modifier Word in one place, and the preposition Link in another.
compound_and_phrase(Vocabulary, Head, Word, Link, Context) :-
    occurs(Vocabulary, modifier(Word), _),
    findall(Noun-Preposition,
            ( said_together(Vocabulary, modifier(Word), noun(Noun)),
              said_together(Vocabulary, noun(Noun), prep(Preposition))
            ),
            Found),
    sort(Found, Pairs),
    member(Head-Link, Pairs),
    word_texts(Vocabulary, noun(Head), [0, _|_]),
    common_signature(Vocabulary, [modifier(Word), noun(Head)], Signature),
    context_of(Signature, Context, [entity]).

relates_two(Vocabulary, Noun) :-
    word_signatures(Vocabulary, noun(Noun), Signatures),
    once(( member(Signature, Signatures), context_of(Signature, _, [entity, entity]) )).

% What else the grammar says of a compound: that a music teacher is a teacher in that respect, and
% that a dictionary has the whole of it.
in_role(Vocabulary, Context, Head, Word, X, Atoms) :-
    findall(Part,
            (   relates_two(Vocabulary, Head),
                Part = noun(Head)-[X, f(entity, class(Word), [])]
            ;   atomic_list_concat([Word, Head], '_', Compound),
                occurs(Vocabulary, noun(Compound), _),
                Part = noun(Compound)-[X]
            ),
            Parts),
    atoms(Context, Parts, _, Atoms).

atoms(Context, Parts, v(entity, lexical(1))-v(entity, lexical(2)), Atoms) :-
    maplist(atom_in(Context), Parts, Atoms).

atom_in(Context, Symbol-Arguments, p(Symbol, Terms)) :-
    append(Context, Arguments, Terms).

% A compound is vaguer than its phrase, but a glass of wine need not be a wine glass.
sums_up(Head, Link) :-
    (   spells_out(Head, Link)
    ->  true
    ;   entry(compounding_preposition(Link)),
        \+ entry(noun_kind(Head, holder))
    ).

% A copy of a paper is no paper copy.
may_be_made_of(Head, Word) :-
    entry(noun_kind(Word, substance)),
    entry(noun_kind(Head, handiwork)),
    !.

% The modifier and the phrase usually fill the same role of this noun.
spells_out(Head, Link) :-
    \+ entry(topic_preposition(Link)),
    \+ entry(noun_kind(Head, holder)),
    \+ entry(noun_kind(Head, artifact)),
    once(( member(Form, [thing(modifier), modifier]), entry(noun_role(Head, Form, [Role|_])) )),
    once(( member(Phrase, [thing(prep(Link)), prep(Link)]),
           entry(noun_role(Head, Phrase, [Own|_])) )),
    Own == Role.
