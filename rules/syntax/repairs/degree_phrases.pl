% Measures and superlatives, which parsers often attach to the wrong word.

:- use_module(afazio(meaning/measures)).

pattern unit_word(Word)
    match   first((   unit_of(Word, _, _)
                  ;   lemma(Word, Unit), unit(Unit, _, _)
                  ;   form(Word, Unit), unit(Unit, _, _)
                  )).

% The adverb that Word begins: "faster", "more slowly".
pattern adverb_at(Word, Adverb)
    match   (   Head -advmod-> Word, Word next Head, Head is [adv, adj]
            then Adverb = Head
            else Adverb = Word
            ).

% "ran two miles faster" is a difference; "ran two miles fast" is a distance.
rule measure_of_adverb
    example "Ann drove 20 mph more slowly than Bill"
    match   Verb -Relation-> Unit, Relation in [obj, 'obl:unmarked'], Verb is verb, Unit next Next,
            Unit -[nummod, det]-> _, unit_word(Unit), adverb_at(Next, Adverb),
            Verb -advmod-> Adverb,
            first((   is_comparative(Adverb), Adverb -[obl, advcl]-> _
                  ;   unit_of(Unit, _, Rate), {unit_size(Rate, _, _/_)},
                      lemma(Adverb, Lemma), measurable(Lemma)
                  ))
    delete  Verb -Relation-> Unit
    add     Adverb -obl:unmarked-> Unit.

rule superlative_adverb_as_object
    example "Ann runs the fastest"
    match   tag(Adverb, [jjs, rbs]), Verb -obj-> Adverb, form(Adverb, Form),
            Form in [fastest, hardest, longest, loudest, slowest, quickest, earliest, soonest]
    delete  Verb -obj-> Adverb
    add     Verb -advmod-> Adverb, pos(Adverb, adv), tag(Adverb, rbs).

rule degree_taken_for_preposition
    example "Bob sold as many cars as Carl"
    match   form(As, 'as'), Noun -case-> As, As next Quantity, form(Quantity, [many, much]),
            Noun -[det, amod]-> Quantity, Verb -obl-> Noun, not(Verb -obj-> _),
            first((form(Later, 'as'), Noun before Later))
    delete  Noun -case-> As, Verb -obl-> Noun
    add     Quantity -advmod-> As, Verb -obj-> Noun, pos(As, adv), tag(As, rb).

% "won more races than Bill lost": what is counted is understood as the object.
rule gap_in_compared_clause
    example "Ann won more races than Bill lost"
    match   form(Than, [than, 'as']), Clause -mark-> Than, Clause is verb, Clause -nsubj-> _,
            Head -[advcl, acl]-> Clause, not(has_complement(Clause)), not(passive_clause(Clause)),
            first((   Noun -[amod, det]-> Quantity, form(Quantity, [more, fewer, less, many, much]),
                      (Head in [Noun, Quantity] ; Head -obj-> Noun), Noun before Than
                  )),
            first((form(Than, than) ; Degree next Quantity, form(Degree, 'as'))),
            lemma(Clause, Lemma), not(Lemma in [do, be]), not(clause_verb(Lemma)),
            not(expectation_verb(Lemma))
    add     Clause -obj-> Noun, enhanced(Clause, Noun).

% "bought a house as old as mine": a word that is no adverb describes the noun before it.
rule compared_adjective_after_object
    example "Ann would never wear a hat as ugly as that"
    match   Verb -advmod-> Word, Word is adj, Word -[obl, advcl]-> _, Verb -obj-> Noun,
            lemma(Word, Lemma), not((usual_class(Lemma, adv) ; measurable(Lemma)
                                     ; Lemma in [hard, good, early, late])),
            not(degree_marker(Lemma, _)), not(Lemma in [much, many]), phrase_start(Word, Start),
            Noun next Start, first((is_comparative(Word) ; form(Start, 'as')))
    delete  Verb -advmod-> Word
    add     Noun -amod-> Word.
