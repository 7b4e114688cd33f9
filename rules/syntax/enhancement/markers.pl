% The preposition of each oblique and noun modifier, wherever in the sentence it stands.

pattern preposition_of(Noun, Preposition)
    match   all(Case, (Noun -exactly(case)-> Case, not(tag(Case, pos))), Cases), Cases \= [],
            lemmas_of(Cases, Lemmas), joined(Lemmas, '_', Preposition).

pattern lemmas_of(Words, Lemmas)
    match   (   Words = [Word|Rest]
            then lemma(Word, Lemma), lemmas_of(Rest, Others), Lemmas = [Lemma|Others]
            else Lemmas = []
            ).

rule preposition_marker
    example "Ann sat on a bench"
    match   Head -[obl, nmod]-> Noun, not(enhanced(Head, Noun)), preposition_of(Noun, Preposition)
    add     marker(Head, Noun, Preposition).

pattern gap_preposition(Site, Noun, Pronoun, Preposition)
    match   first((   Pronoun \= none, preposition_of(Pronoun, Preposition)
                  ;   Site -case:stranded-> Stranded, lemma(Stranded, Preposition)
                  ;   Pronoun \= none, form(Pronoun, where), preposition_of(Noun, Preposition),
                      Preposition in [at, on]
                  ;   Pronoun \= none, form(Pronoun, Form), relative_adverb(Form, Preposition)
                  ;   cleft(Noun, _), preposition_of(Noun, Preposition)
                  ;   lemma(Noun, Lemma), adverbial_noun(Lemma, Preposition)
                  )).

rule gap_marker
    example "The bench on which Ann sat is red"
    match   relative_gap(_, Site, Pronoun), Site -[obl, exactly(nmod)]-> Noun, enhanced(Site, Noun),
            gap_preposition(Site, Noun, Pronoun, Preposition)
    add     marker(Site, Noun, Preposition).

% "the man Ann was seen by".
rule stranded_agent
    example "The man Ann was seen by left"
    match   relative_gap(_, Verb, _), marker(Verb, Noun, by), enhanced(Verb, Noun),
            Verb -exactly(obl)-> Noun, passive_clause(Verb)
    delete  Verb -obl-> Noun
    add     Verb -obl:agent-> Noun.

% With no gap to mark, it is the verb's particle ("was laughed at") or an adverb ("walked by").
rule objectless_preposition
    example "Ann was laughed at"
    match   Head -case:stranded-> Preposition,
            (Head is verb then Relation = 'compound:prt' else Relation = advmod)
    unless  relative_gap(_, Head, _), marker(Head, Noun, _), enhanced(Head, Noun)
    delete  Head -case:stranded-> Preposition
    add     Head -Relation-> Preposition.
