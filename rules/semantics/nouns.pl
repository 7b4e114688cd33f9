% Common nouns and compounds.

pattern noun_traits(Lemma, Traits)
    match   first((   noun_kind(Lemma, male), Traits = [kind=person, gender=masculine]
                  ;   noun_kind(Lemma, female), Traits = [kind=person, gender=feminine]
                  ;   noun_kind(Lemma, person), Traits = [kind=person]
                  ;   word_class(Lemma, noun), Traits = [kind=thing]
                  ;   Traits = []
                  )).

% A parser leaves a capitalised plural, such as "Europeans", as it is.
pattern noun_lemma(Noun, Lemma)
    match   first((   tag(Noun, nnps), form(Noun, Form), base_form(Form, noun, Lemma), Lemma \= Form
                  ;   graded_lemma(Noun, Lemma)
                  )).

rule common_noun
    example "A dog barked"
    match   noun_head(Noun), not(described(Noun)),
            (Noun -flat-> _ then name_words(Noun, Lemma) else noun_lemma(Noun, Lemma)),
            noun_number(Noun, Number), noun_traits(Lemma, Traits)
    add     says(description(Noun), p(noun(Lemma), [x(Noun)])), described(Noun),
            says(referent(Noun), traits(x(Noun), [number=Number, person=third|Traits])).

rule referent_is_described
    example "A dog barked"
    match   noun_head(Noun)
    add     says(referent(Noun), meaning(description(Noun))).

rule lexical_compound
    example "A police officer sang"
    match   Noun -[compound, amod]-> First, First next Noun, noun_head(Noun), lemma(First, Left),
            lemma(Noun, Right), joined([Left, Right], '_', Compound), compound_noun(Compound)
    add     says(description(Noun), p(noun(Compound), [x(Noun)])).

% The words of a compound are not bracketed, as parsers rarely agree on how.
pattern compound_part(Head, Part)
    match   Head -Relation-> Word, not(used(Word)), not(enhanced(Head, Word)),
            (   noun_head(Head)
            then Relation in [compound, nummod, 'nmod:desc']
            else Relation in [compound, nummod, amod, flat]
            ),
            (Part = Word ; compound_part(Word, Part)).

rule compound_modifier
    example "A tennis club chairman sang"
    match   noun_head(Noun), all(Word, compound_part(Noun, Word), Parts), Part in Parts,
            (numeral_value(Part, Value) then joined([Value], '', Lemma) else graded_lemma(Part, Lemma)),
            (Part is adj then Symbol = adj(Lemma) else Symbol = modifier(Lemma))
    add     says(description(Noun), p(Symbol, [x(Noun)])), swallowed(Part).

rule swallowed_word_is_used
    example "A tennis club chairman sang"
    match   swallowed(Word)
    add     used(Word).
