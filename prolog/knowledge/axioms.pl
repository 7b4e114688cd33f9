:- module(axioms,
          [ lexical_axioms/3,           % +Options, +Task, -Alternatives
            fact_axiom/3                % +Vocabulary, +Fact, -Axiom
          ]).

/** <module> Lexical axioms, chosen for each problem

An axiom is axiom(Fact, Kind, Formula). Fact is the lexical fact that it states, as a user would
write it. Kind is `assumption` (see assumptions.pl), `exclusion` if it can make a description
contradict itself, or else `inclusion`.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(ordsets)).
:- use_module('../lexicon/lexicon', [changed_predicate/1, entry_source/2]).
:- use_module(assumptions).
:- use_module(contrasts).
:- use_module(conventions).
:- use_module(deeds).
:- use_module(definitions).
:- use_module(events).
:- use_module(kinship).
:- use_module(links).
:- use_module(opposites).
:- use_module(paraphrases).
:- use_module(places).
:- use_module(schemas).
:- use_module(sense_choice).
:- use_module(senses, [word_senses/2]).
:- use_module(vocabulary).
:- use_module(word_facts, []).

%!  lexical_axioms(+Options, +Task, -Alternatives) is det.
%
%   Alternatives has a list of axioms for each choice of senses that is worth a proof attempt,
%   the likeliest first. There is always at least one.

lexical_axioms(Options, Task, Alternatives) :-
    (   option(formal(true), Options)
    ->  exercise_axioms(Options, Task, Axioms),
        Alternatives = [Axioms]
    ;   dictionary_axioms(Options, Task, Alternatives)
    ).

dictionary_axioms(Options, Task, Alternatives) :-
    task_vocabulary(Task, Stated),
    defined_words(Stated, Vocabulary, Definitions),
    vocabulary_words(Vocabulary, Symbols),
    include(lexical, Symbols, Words),
    word_links(Vocabulary, Words, Links),
    findall(Axiom,
            (   member(Axiom, Definitions)
            ;   arg(5, Task, Notes),
                member(english_rule(Fact, Formula), Notes),
                Axiom = axiom(Fact, inclusion, Formula)
            ;   event_axiom(Vocabulary, Words, Links, Axiom)
            ;   paraphrase_axiom(Vocabulary, Links, Axiom)
            ;   deed_axiom(Vocabulary, Axiom)
            ;   kinship_axiom(Vocabulary, Axiom)
            ;   place_axiom(Vocabulary, Words, Axiom)
            ;   convention_axiom(Options, Vocabulary, Axiom)
            ;   contrast_axiom(Options, Task, Vocabulary, Axiom)
            ;   opposite_axiom(Options, Task, Vocabulary, Words, Axiom)
            ),
            Found),
    with_assumptions(Options, Task, Vocabulary, Found, Shared),
    sense_choices(Vocabulary, Links, Choices),
    maplist(choice_axioms(Options, Vocabulary, Shared), Choices, Alternatives).

% A logic exercise has no dictionary but the user's own.
exercise_axioms(Options, Task, Axioms) :-
    (   changed_predicate(_)
    ->  dictionary_axioms([strict(true)|Options], Task, Alternatives),
        findall(Axiom, ( member(Some, Alternatives), member(Axiom, Some), users_own(Axiom) ), Found)
    ;   Found = []
    ),
    task_vocabulary(Task, Vocabulary),
    with_assumptions(Options, Task, Vocabulary, Found, All),
    sort(All, Axioms).

users_own(axiom(Fact, _, _)) :-
    compound(Fact),
    functor(Fact, Name, Arity),
    changed_predicate(Name/Arity),
    once(entry_source(Fact, _:_)).

lexical(Symbol) :-
    compound(Symbol),
    compound_name_arguments(Symbol, Class, [Lemma]),
    atom(Lemma),
    memberchk(Class, [noun, verb, adj, adv, prep, modifier]).

choice_axioms(Options, Vocabulary, Shared, Links, Axioms) :-
    findall(Axiom,
            ( member(Link, Links), link_axiom(Vocabulary, Link, Sure), hedged(Link, Sure, Axiom) ),
            Hedged),
    permitted(Options, Hedged, Own),
    append(Own, Shared, All),
    sort(All, Axioms).

% A link from a sense that is not its word's commonest holds only if that sense is meant.
hedged(link(From, To, _, [_-(Sense-_)|_]), axiom(Fact, Kind, Formula), Axiom) :-
    (   Sense \== any,
        word_senses(From, [Commonest-_|_]),
        Sense \== Commonest
    ->  Meant = assumed(sense, [From, To]),
        (   Axiom = axiom(Fact, Kind, imp(p(Meant, []), Formula))
        ;   Axiom = axiom(Meant, assumption, p(Meant, []))
        )
    ;   Axiom = axiom(Fact, Kind, Formula)
    ).

link_axiom(Vocabulary, link(From, To, Steps, _), Axiom) :-
    word_signatures(Vocabulary, From, FromSignatures),
    word_signatures(Vocabulary, To, ToSignatures),
    ord_intersection(FromSignatures, ToSignatures, Signatures),
    member(Signature, Signatures),
    (   member(Step, Steps),
        step_axiom(Step, Signature, Axiom)
    ;   last(Steps, step(_, _, Fact)),
        subject_axiom(Vocabulary, From, To, Signature, Fact, Axiom)
    ).

step_axiom(step(From, To, Fact), Signature, axiom(Fact, inclusion, Formula)) :-
    schema(Signature, Terms, imp(p(From, Terms), p(To, Terms)), Formula).
step_axiom(clash(First, Second, Fact), Signature, axiom(Fact, exclusion, Formula)) :-
    (   Fact = complementary(_, _, _)
    ->  Body = iff(p(First, Terms), not(p(Second, Terms)))
    ;   Body = imp(p(First, Terms), not(p(Second, Terms)))
    ),
    schema(Signature, Terms, Body, Formula).

%!  fact_axiom(+Vocabulary, +Fact, -Axiom) is nondet.
%
%   Axiom would be added by Fact: a hypernym/3, implies/4 or antonym/3 on two words of Vocabulary.

fact_axiom(Vocabulary, Fact, Axiom) :-
    fact_step(Fact, Step),
    arg(1, Step, From),
    arg(2, Step, To),
    link_axiom(Vocabulary, link(From, To, [Step], []), Axiom).

fact_step(Fact, Step) :-
    (   Fact = implies(Class, First, OtherClass, Second)
    ->  Step = step(From, To, Fact)
    ;   Fact = hypernym(Class, First, Second)
    ->  OtherClass = Class,
        Step = step(From, To, Fact)
    ;   Fact = antonym(Class, First, Second),
        OtherClass = Class,
        Step = clash(From, To, Fact)
    ),
    From =.. [Class, First],
    To =.. [OtherClass, Second].
