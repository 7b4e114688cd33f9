% "Ann's dog" is the dog of Ann, and commits the speaker to Ann's having it. The owner has scope
% over the whole phrase: "every pilot's plane".

pattern having(Owner, Thing, Meaning)
    match   having_at(Owner, Thing, [present], Meaning).

pattern having_at(Owner, Thing, Tenses, Meaning)
    match   Event = e(having(Thing)), all(p(tense(Tense), [Event]), Tense in Tenses, Times),
            Meaning = quant(a, Event, and([p(verb(have), [Event]), p(role(arg0), [Event, x(Owner)]),
                                           p(role(arg1), [Event, x(Thing)])|Times]), true).

% Who "borrowed Ann's van" borrowed one that Ann had then.
pattern owned_in_the_past(Noun)
    match   first(Verb -[nsubj, obj]-> Noun), clause_tense(Verb, past), lemma(Noun, Lemma),
            noun_kind(Lemma, artifact), not(Noun -amod-> _).

rule possessive
    example "Ann's dog barked"
    match   Noun -nmod:poss-> Owner, noun_head(Noun), not(absorbed(Noun, Owner)),
            (owned_in_the_past(Noun) then Tenses = [present, past] else Tenses = [present]),
            having_at(Owner, Noun, Tenses, Having)
    add     says(description(Noun), commit(Having, p(prep(of), [x(Noun), x(Owner)]))).

% "Ann's book" may be one of many, but "Ann's book that burned" singles out the only one that did.
pattern singled_out_by_relative(Noun)
    match   first(Noun -acl:relcl-> _), tag(Noun, nn), not(clause_head(Noun)),
            not((Noun next Comma, Comma is punct)).

rule restricted_possessive_is_unique
    example "Ann's book that burned was old"
    match   Noun -nmod:poss-> _, singled_out_by_relative(Noun)
    add     says(referent(Noun),
                 commit(quant(at_most(1), x(Noun), meaning(description(Noun)), true), true)).

% Who is a friend of Bill and a sister of Carl is no sister of Bill.
pattern related_by(Noun, Other, p(noun(Lemma), [x(Noun), x(Other)]))
    match   lemma(Noun, Lemma),
            first((   kin_word(Lemma, _, _)
                  ;   office(Lemma, _)
                  ;   nominalises(Noun, _, agent), may_name(Lemma, person)
                  ;   noun_kind(Lemma, person),
                      (relation_noun(Upper), kind_of(Lemma, Upper) ; role_noun(Noun, _))
                  )).

pattern tied_to(Noun, Other, Meaning)
    match   Of = p(prep(of), [x(Noun), Other]),
            (   related_by(Noun, _, p(Symbol, _))
            then Meaning = and([Of, p(Symbol, [x(Noun), Other])])
            else Meaning = Of
            ).

rule relation_to_possessor
    example "Ann's sister sang"
    match   Noun -nmod:poss-> Owner, noun_head(Noun), related_by(Noun, Owner, Relation),
            (singled_out_by_relative(Noun) then Host = referent(Noun) else Host = description(Noun))
    add     says(Host, Relation).

rule relation_had
    example "Ann has a sister"
    match   proposition(Verb, have), participant(Verb, arg0, Owner), participant(Verb, arg1, Noun),
            not(conjunct(Noun, _, _)), related_by(Noun, Owner, Relation)
    add     says(clause(Verb), commit(Relation, true)).

% A commitment does not reach inside a count, so there the same is said of everyone.
rule relations_counted
    example "The club has ten members"
    match   proposition(Verb, have), participant(Verb, arg1, Noun), Noun -nummod-> _,
            related_by(Noun, _, p(noun(Lemma), _)), having(owner, owned, Having),
            joined(['whoever one has as', Lemma, 'is one''s', Lemma], ' ', Name)
    add     postulate(Name,
                      quant(every, x(owner), true,
                            quant(every, x(owned), and([p(noun(Lemma), [x(owned)]), Having]),
                                  p(noun(Lemma), [x(owned), x(owner)])))).

rule emphatic_own
    example "Ann washed her own car"
    match   Noun -amod-> Own, lemma(Own, own), Noun -nmod:poss-> _
    add     used(Own), swallowed(Own).

rule scope_of_owner
    example "Every pilot's plane landed"
    match   Noun -nmod:poss-> Owner, noun_head(Noun), not(enhanced(Noun, Owner))
    add     operator(phrase(Noun), -2, over(argument(Owner), scope)), used(Owner).

rule having_makes_an_owner
    example "Ann has a dog"
    match   proposition(Verb, have), participant(Verb, arg0, Owner), participant(Verb, arg1, Thing),
            noun_head(Thing), having(owner, owned, Having)
    add     says(clause(Verb), commit(p(prep(of), [x(Thing), x(Owner)]), true)),
            postulate('what one has is one''s own',
                      quant(every, x(owner), true,
                            quant(every, x(owned), Having, p(prep(of), [x(owned), x(owner)])))).

% "the daughter of Tom Roth" makes him a father, as far as his name tells.
rule sex_of_named_relative
    example "Lena is the daughter of Tom Roth"
    match   lemma(Noun, Lemma), first(kin_word(Lemma, _, _)), marker(Noun, First, of),
            (Other = First ; conjunct(First, argument, Other)),
            (Named = Other ; Other -appos-> Named), quantifier(Named, name(Name)),
            form(Named, Given), given_name(Given, Gender),
            Gender-Sex in [masculine-male, feminine-female]
    add     postulate(assumed(bearer, [name(Name), Sex]),
                      p(noun(Sex), [f(entity, name(Name), [])])).
