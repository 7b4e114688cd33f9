% "Ann took a walk" keeps its words in the formula, and also means what "Ann walked" means.

pattern light_construction(Light, Noun, Verb, Tense)
    match   light_object(Light, Noun), eventive(Light), nominalises(Noun, Verb, _), noun_head(Noun),
            clause_tense(Light, Tense), modifiers_allow(Noun, actual)
    unless  marker(Light, _, Source), Source in [from, off, out_of], lemma(Light, take).

pattern light_subject_role(Verb, Role)
    match   (first(object_use(Verb, Use)), Use = ergative then Role = arg1 else Role = arg0).

pattern light_link(Light, Noun, Verb, Node, Symbol)
    match   (   participant(Light, arg0, Node), light_subject_role(Verb, Role), Symbol = role(Role)
            ;   participant(Light, arg2, Node),
                (dative(Verb, to) then Symbol = role(arg2) else Symbol = role(arg1))
            ;   marker(Light, Node, Preposition), not(participant(Light, _, Node)), noun_head(Node),
                not(swallowed(Node)), not(negative_preposition(Preposition, _)),
                not(excepting_preposition(Preposition)),
                phrase_symbol(Light, Node, Preposition, Symbol)
            ;   nominal_link(Noun, Node, Symbol), Symbol \= role(arg0), not(Noun -nmod:poss-> Node)
            ).

rule light_verb_event
    example "Ann took a walk in the park"
    match   light_construction(Light, Noun, Verb, Tense),
            not((Noun -nmod:poss-> Owner, not(tag(Owner, 'prp$')))),
            all(Symbol-x(Node), light_link(Light, Noun, Verb, Node, Symbol), Links),
            verb_event(Verb, e(deed(Noun)), Tense, Links, Event),
            all(Node, (_-x(Node) in Links, Noun -nmod-> Node), Nodes),
            within_arguments(Noun, Nodes, Event, Meaning)
    add     says(clause(Light), commit(Meaning, true)).

% How the simple verb's object, if it has one here, is linked to the light verb or to its noun.
pattern light_counterpart(Light, Noun, Event, Thing, Object, Links, Extra)
    match   first((   participant(Light, arg2, _), Extra = p(role(arg2), [Event, Object]),
                      Links = [role(arg1)-Object]
                  ;   marker(Noun, _, of), Extra = p(prep(of), [Thing, Object]),
                      Links = [role(arg1)-Object]
                  ;   Extra = true, Links = []
                  )).

rule simple_verb_is_light_verb
    example "Ann took a walk"
    match   light_construction(Light, Noun, Verb, Tense), proposition(Light, Support),
            lemma(Noun, Lemma), light_subject_role(Verb, Role),
            X = x(doer), Y = x(other), Thing = x(act), E = e(light),
            light_counterpart(Light, Noun, E, Thing, Y, Links, Extra),
            verb_event(Verb, e(deed), Tense, [role(Role)-X|Links], Simple),
            verb_event(Support, E, Tense, [role(arg0)-X, role(arg1)-Thing],
                       quant(a, E, Core, true)),
            Periphrasis = quant(a, Thing, p(noun(Lemma), [Thing]),
                                quant(a, E, and([Core, Extra]), true)),
            (   Links = []
            then Meaning = quant(every, X, Simple, Periphrasis)
            else Meaning = quant(every, X, true, quant(every, Y, Simple, Periphrasis))
            ),
            joined([to, Verb, is, to, Support, a, Lemma, 'in the', Tense], ' ', Stem),
            (Links = [] then Name = Stem else joined([Stem, 'with an object'], ', ', Name))
    add     postulate(Name, Meaning).

% "made a decision to leave" and "decided to leave": a premise gives both, a hypothesis asks either.
rule light_verb_with_clause
    example "Ann made a decision to leave"
    match   light_construction(Light, Noun, Verb, Tense), Noun -exactly(acl)-> Clause,
            not(Noun -[amod, compound, nmod, nummod]-> _), not(Light -[obl, iobj, advmod]-> _),
            quantifier(Noun, Quantifier), Quantifier in [a, the(_)], participant(Light, arg0, Doer),
            complement_form(Clause, Form), Form in [to, that], not(has_gap_for(Clause, Noun)),
            embedding_class(Light, Verb, Form, Class, Monotonicity), E = e(saying(Noun)),
            Simple = embedding(Class, Monotonicity, E,
                               and([p(tense(Tense), [E]), p(complement(Form), [E]),
                                    p(verb(Verb), [E]), p(role(arg0), [E, x(Doer)])]),
                               meaning(clause(Clause)))
    add     operator(clause(Light), Light + 0.01,
                     commit(and([scope, Simple]), or([scope, Simple]))).

% "Ann's decision to leave" says that she decided to, wherever it is taken for granted.
rule owned_deed_with_clause
    example "Ann's decision to leave surprised Bill"
    match   Noun -exactly(acl)-> Clause, Noun -nmod:poss-> Doer, nominalises(Noun, Verb, event),
            complement_form(Clause, Form), Form in [to, that], not(has_gap_for(Clause, Noun)),
            lemma(Noun, Lemma), first(light_verb(make, Lemma)), governed_event(Noun, Main, Status),
            Status in [actual, factive], modifiers_allow(Noun, Status),
            embedding_class(Main, Verb, Form, _, Monotonicity), E = e(saying(Noun)),
            Deed = embedding(both_indef, Monotonicity, E,
                             and([p(tense(past), [E]), p(complement(Form), [E]), p(verb(Verb), [E]),
                                  p(role(arg0), [E, x(Doer)])]),
                             meaning(clause(Clause)))
    add     says(clause(Main), commit(Deed, true)).
