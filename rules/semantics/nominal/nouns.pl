% Common nouns.

pattern noun_traits(Lemma, Traits)
    match   first((   noun_kind(Lemma, male), Traits = [kind=person, gender=masculine]
                  ;   noun_kind(Lemma, female), Traits = [kind=person, gender=feminine]
                  ;   person_or_firm(Lemma), Traits = [may_be=firm]
                  ;   noun_kind(Lemma, person), Traits = [kind=person]
                  ;   noun_kind(Lemma, organisation), Traits = [kind=thing, collective=true]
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
