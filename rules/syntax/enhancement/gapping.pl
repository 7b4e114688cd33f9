% "Ann flew to Paris, and Bill to Rome", "Ann met Bill in Paris and Carl in Rome": the coordinator
% stands in for the missing verb, and takes the phrases that are left as its own.

% gapped(Word, Verb): the word stands for that verb.
fact gapped(node, node).

% A rough sort, by which a remnant is matched with its counterpart.
pattern sort_of_noun(Noun, Sort)
    match   lemma(Noun, Lemma), form(Noun, Form),
            first((   (entity(Noun, [date, time]) ; noun_kind(Lemma, time)), Sort = time
                  ;   entity(Noun, [gpe, loc, fac]), Sort = place
                  ;   (   entity(Noun, [person, org]) ; tag(Noun, prp), Form \= it
                      ;   Noun is propn, given_name(Form, _) ; noun_kind(Lemma, person)
                      ),
                      Sort = person
                  ;   Sort = thing
                  )).

pattern alike(Noun, Other)
    match   sort_of_noun(Noun, Sort), sort_of_noun(Other, Same), Same = Sort.

% Parsers join the second object to the noun before it, and give the verb both phrases.
rule second_object_with_its_phrase
    example "Ann met Bill in Paris and Carl in Rome"
    match   First -conj-> Later, First -case-> Case, Verb -obj-> Object, Object before First,
            first((Verb -obl-> First ; Object -nmod-> First)), not(Later -case-> _),
            lemma(Case, Preposition), Preposition \= of, Later next Repeated,
            lemma(Repeated, Preposition), Second -case-> Repeated,
            alike(Later, Object), alike(Second, First), first(Head -Relation-> Second)
    delete  First -conj-> Later, Head -Relation-> Second
    add     Verb -conj-> Later, Later -nmod-> Second.

% A car is given nothing, so the second pair are a subject and an object.
rule remnants_taken_for_two_objects
    example "Ann bought a car and Bill a bike"
    match   Verb -iobj-> First, First -conj-> Later, Verb -obj-> Second, Later -cc-> And,
            sort_of_noun(Later, person), alike(First, Second), not(alike(First, Later))
    delete  Verb -iobj-> First, First -conj-> Later, Verb -obj-> Second, Later -cc-> And
    add     Verb -obj-> First, Verb -conj-> Second, Second -nsubj-> Later, Second -cc-> And.

% Lead is the first phrase that is left, and Other the second.
pattern remnants(Verb, Later, Lead, Other, Relation)
    match   (   Later -[exactly(nmod), orphan]-> Other, Later before Other, Other -case-> Case,
                not(lemma(Case, of)), Lead = Later, Relation = obl,
                first((Verb -obl-> _ ; Verb -obj-> Object, Object -nmod-> _))
            ;   Later -orphan-> Other, not(Other -case-> _), Lead = Later, Relation = obj
            ;   Later is noun, Later -[compound, nsubj]-> Lead, Lead is [propn, pron],
                Verb -obj-> _, Other = Later, Relation = obj
            ).

pattern function_of_lead(Verb, Lead, Relation, Function)
    match   first((   Relation = obj, Verb -iobj-> _, Function = iobj
                  ;   Relation = obl, Verb -obj-> Object, Verb -nsubj-> Subject,
                      (alike(Lead, Object) ; not(alike(Lead, Subject))), Function = obj
                  ;   Function = nsubj
                  )).

% A modal or a negation may have scope over both clauses, so only tense and aspect are shared.
pattern plain_verb_group(Verb)
    match   not(Verb -advmod:neg-> _),
            not((Verb -aux-> Auxiliary, not(lemma(Auxiliary, [be, have, will])))).

rule gapped_verb
    example "Ann flew to Paris by night, and Bill by day"
    match   Verb -conj-> Later, Verb is verb, Later is [noun, propn, pron], Later -cc-> And,
            lemma(And, and), not(Later -[cop, case]-> _), first(Verb -nsubj-> _),
            first(remnants(Verb, Later, Lead, _, Relation)),
            not((Later -nsubj-> Subject, Subject \= Lead)),
            function_of_lead(Verb, Lead, Relation, Function), tag(Verb, Tag),
            not((Function = nsubj, not(plain_verb_group(Verb))))
    delete  Verb -conj-> Later, Later -cc-> And
    add     Verb -conj-> And, And -dep-> Later, gapped(And, Verb), And -Function-> Lead,
            lemma(And, do), pos(And, verb), tag(And, Tag).

rule remnant_of_gapping
    example "Ann flew to Paris by night, and Bill by day"
    match   gapped(Gap, Verb), Gap -dep-> Later, remnants(Verb, Later, _, Other, Relation)
    delete  Later -[nmod, orphan]-> Other
    add     Gap -Relation-> Other.

rule further_remnant
    example "Ann flew to Paris by night, and Bill by day to Rome"
    match   gapped(Gap, _), Gap -obl-> Remnant, Remnant -exactly(nmod)-> Other, Other -case-> Case,
            not(lemma(Case, of))
    delete  Remnant -nmod-> Other
    add     Gap -obl-> Other.

rule holder_of_remnants
    example "Ann flew to Paris by night, and Bill by day"
    match   gapped(Gap, _), Gap -dep-> Later,
            all(Remnant, Gap -[nsubj, iobj, obj]-> Remnant, [Lead|_])
    delete  Gap -dep-> Later, Later -[compound, nsubj]-> Lead.
