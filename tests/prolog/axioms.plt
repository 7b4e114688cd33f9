:- use_module(library(plunit)).
:- use_module(afazio(knowledge/axioms)).
:- use_module(afazio(logic/formula)).
:- use_module(afazio(lexicon/lexicon)).
:- use_module(afazio(knowledge/names)).

:- begin_tests(axioms).

said(Word, p(Word, [Term])) :-
    (   memberchk(Word, [verb(_), adv(_)])
    ->  Term = f(event, referent(1), [])
    ;   Term = f(entity, name(rex), [])
    ).

axioms(Given, Claimed, Alternatives) :-
    maplist(said, Given, Premise),
    maplist(said, Claimed, Claim),
    lexical_axioms([], task([1-and(Premise)], and(Claim), and(Claim), [], []), Alternatives).

facts(Given, Claimed, Choices) :-
    axioms(Given, Claimed, Alternatives),
    maplist(maplist(arg(1)), Alternatives, Choices).

test(a_rare_sense_relates_nothing) :-
    facts([noun(dog)], [noun(animal), noun(sausage)], [[hypernym(noun, dog, animal)]]).

test(only_listed_kinds_exclude_each_other) :-
    facts([noun(singer)], [noun(pianist)], [[]]),
    facts([noun(poodle)], [noun(cat)], [[disjoint([cat, poodle])]]).

test(a_word_keeps_one_sense_in_each_choice) :-
    facts([noun(crane)], [noun(bird), noun(device)], Choices),
    Bird = hypernym(noun, crane, bird),
    Device = hypernym(noun, crane, device),
    once(( member(Some, Choices), memberchk(Bird, Some) )),
    once(( member(Others, Choices), memberchk(Device, Others) )),
    \+ ( member(Choice, Choices), subset([Bird, Device], Choice) ).

test(a_head_noun_does_not_imply_its_compound) :-
    facts([noun(instrument)], [noun(musical_instrument)], [Facts]),
    \+ memberchk(synonym(noun, instrument, musical_instrument), Facts).

test(axioms_are_repeated_inside_a_context) :-
    Terms = [f(context, wish, []), f(entity, name(rex), [])],
    Claim = p(noun(animal), Terms),
    lexical_axioms([], task([1-p(noun(dog), Terms)], Claim, Claim, [], []), [[Axiom]]),
    Axiom = axiom(_, inclusion, all(v(context, _), all(v(entity, _), _))).

test(axioms_are_closed_whatever_the_words) :-
    set_random(seed(5)),
    Words = [ noun(dog), noun(kitten), noun(cat), noun(animal), noun(man), noun(woman), adj(young),
              adj(open), adj(closed), adj(huge), adj(tiny), verb(buy), verb(sell), verb(kill),
              verb(die), verb(snore), verb(sleep), adv(quickly), adv(slowly)
            ],
    forall(between(1, 40, _),
           ( random_subseq(Words, Given, Claimed),
             axioms(Given, Claimed, Alternatives),
             forall(( member(Axioms, Alternatives), member(axiom(_, _, Formula), Axioms) ),
                    free_variables(Formula, []))
           )).

test(names_of_one_thing, forall(member(Short-Full,
        [ 'U.S.A.'-'the United States', 'Wood'-'Dr Fiona Wood', 'Acme'-'Acme Corp',
          'WHO'-'World Health Organization'
        ]))) :-
    canonical_names([Short, Full], [], [_-Canonical, _-Canonical]).

test(names_of_different_things, forall(member(Names,
        [ ['York', 'New York'], ['Texas', 'University of Texas'], ['Mr Hale', 'Mrs Hale'],
          ['Acme', 'Acme Paint'],
          ['Smith', 'Tom Smith', 'Eva Smith']
        ]))) :-
    canonical_names(Names, [], Pairs),
    forall(member(Name-Canonical, Pairs), Name == Canonical).

test(rules_can_ask_about_words) :-
    entry(noun_kind(teacher, person)),
    \+ entry(noun_kind(teacher, animal)),
    entry(compound_noun(wind_instrument)),
    findall(Class-Base, entry(base_form(leaves, Class, Base)), Bases),
    subset([noun-leaf, verb-leave], Bases).

:- end_tests(axioms).
