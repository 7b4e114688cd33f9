% What a rule is about, where that is not a plain generic or universal subject.

% "If a member is late, she pays" is about every member.
rule indefinite_in_condition
    example "If a member is late, she pays"
    match   ranges_over(Noun, Main), not(Main -nsubj-> Noun),
            (quantifier(Noun, Stated) then Stated = a else true)
    delete  quantifier(Noun, a)
    add     quantifier(Noun, every).

rule article_of_variable
    example "If a member is late, she pays"
    match   ranges_over(Noun, _), quantifier(Noun, every), Noun -det-> Word
    add     used(Word).

% "All her friends are Bill's friends" does not make them one thing.
rule possessive_predicate
    example "All pilots are Bill's friends"
    match   Predicate -nmod:poss-> _, Predicate -cop-> _, noun_head(Predicate),
            not(quantifier(Predicate, _)), not(Predicate -[case, det, nummod]-> _),
            Predicate -nsubj-> Subject,
            first((   plural_noun(Predicate), not(Subject -conj-> _)
                  ;   unspecific_noun(Subject)
                  ;   Subject -det-> Word, not(lemma(Word, [the, this, that]))
                  ;   Subject -nummod-> _
                  ;   quantity_head(Subject, _)
                  ))
    add     quantifier(Predicate, a).

% "A certain pilot" is some pilot.
rule certain_is_some
    example "A certain pilot sang"
    match   form(Word, certain), Noun -amod-> Word, free_word(Word), noun_head(Noun),
            (Noun -det-> Article then lemma(Article, [a, an, some]) else plural_noun(Noun))
    add     used(Word), swallowed(Word).

% What "is nothing at all" is still something that one speaks of.
rule being_nothing
    example "Work is either a pleasure or nothing at all"
    match   form(Nothing, nothing), quantifier(Nothing, no), Nothing -cop-> _,
            not(Nothing -[amod, acl, nmod, obl, case]-> _)
    delete  quantifier(Nothing, no)
    add     quantifier(Nothing, a), says(description(Nothing), p(adj(nothing), [x(Nothing)])).

% "red card holders" hold a red card, and are not red.
rule holder_of_thing
    example "Red card holders may park"
    match   lemma(Noun, Lemma), holder_noun(Lemma, Verb), Noun -compound-> Thing, Thing next Noun,
            Thing is noun, noun_head(Noun), not(described(Noun)), noun_number(Noun, Number),
            Event = e(holding(Noun)),
            Holds = quant(a, Event, and([p(verb(Verb), [Event]), p(tense(present), [Event]),
                                         p(role(arg0), [Event, x(Noun)]),
                                         p(role(arg1), [Event, x(Thing)])]), true)
    add     noun_head(Thing), head(Thing), used(Thing), described(Noun), held_by(Thing, Noun),
            says(description(Noun), over(argument(Thing), Holds)),
            says(referent(Noun), traits(x(Noun), [number=Number, person=third, kind=person])).

fact held_by(node, node).

rule colour_of_thing_held
    example "Blue badge holders may park here."
    match   held_by(Thing, Noun), Noun -[amod, compound]-> Word, Word next Thing, form(Word, Form),
            first((Word is noun ; kind_of(Form, color) ; Form in [valid, annual, monthly])),
            Noun -Relation-> Word
    delete  Noun -Relation-> Word
    add     Thing -Relation-> Word.

% "Someone is an adult if he is 18", "someone who lies is always caught".
rule someone_in_a_rule
    example "Someone is kind if and only if he is tall"
    match   form(Noun, [someone, somebody, something]), quantifier(Noun, a), main_root(Main),
            Main -nsubj-> Noun, states_a_rule(Main),
            first((   conditional_on(Main, Condition), bound_to(Pronoun, Noun),
                      dominates(Condition, Pronoun)
                  ;   Noun -acl-> _,
                      (regulates(Main) ; Main -advmod-> Adverb, lemma(Adverb, [always, never]))
                  ))
    delete  quantifier(Noun, a)
    add     quantifier(Noun, every).

% "This does not apply to students" is about them all, and takes them out of the rule before.
rule rule_does_not_apply
    example "This does not apply to students"
    match   lemma(Verb, apply), main_root(Verb), Verb -advmod:neg-> _, Verb -nsubj-> Rule,
            first((form(Rule, [this, that]) ; lemma(Rule, Lemma), part_of_text(Lemma))),
            Verb -obl-> First, preposition_of(First, to),
            (Noun = First ; conjunct(First, argument, Noun)), not(quantifier(Noun, _)),
            whole_kind(Noun), written_words(Verb, Wording)
    add     quantifier(Noun, kind), used(First),
            operator(clause(Verb), -3, over(argument(First), scope)),
            says(referent(Noun), traits(x(Noun), [generic=kind, exempted=true, wording=Wording])),
            applies_to(Verb, First).

fact applies_to(node, node).

rule preposition_of_applying
    example "This does not apply to students"
    match   applies_to(Verb, Noun), Noun -case-> To, not(participant(Verb, _, Noun))
    add     says(clause(Verb), p(prep(to), [e(Verb), x(Noun)])), used(To).
