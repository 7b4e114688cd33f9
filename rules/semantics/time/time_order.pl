% "before" and "after" order two events in time. With a state, a progressive or an operator in
% either clause, they are only the link that any subordinator makes.

% ordered(Main, before | after, Other): Other is clause(Clause), or subject(Noun) for "before Bill".
fact ordered(node, term, term).

pattern bounded_event(Verb)
    match   eventive(Verb), Verb is verb, not(durative(Verb)), not(Verb -[conj, ccomp, xcomp]-> _),
            not(embeds(Verb, _, _, _, _)), not(elided(Verb, _, _)).

% "went bankrupt" and "became mayor" are single events too.
pattern event_to_order(Verb)
    match   first((   bounded_event(Verb)
                  ;   embeds(Verb, _, complement(bare), _, _), lemma(Verb, Lemma),
                      (verb_of_becoming(Lemma) ; Lemma = go), not(Verb -[conj, obj]-> _)
                  )).

pattern plainly_asserted(Verb)
    match   not((Verb -advmod-> Adverb, lemma(Adverb, Lemma), adverb(Lemma, Kind),
                 Kind \= emphasis)),
            not(has_modal(Verb)), not(Verb -advcl-> _),
            not((Verb -[nsubj, obj, obl]-> Noun, quantifier(Noun, Quantifier),
                 not(Quantifier in [a, name(_), the(_), pronoun(_), constant(_)]))),
            not((phrase_word(Verb, Word), form(Word, [any, anyone, anybody, anything, ever]))).

rule events_in_order
    example "Ann left after Bill arrived"
    match   Clause -mark-> Word, lemma(Word, Order), Order in [before, after], Main -advcl-> Clause,
            not(used(Clause)), event_to_order(Main),
            not((Word -Relation-> _, Relation \= fixed)),
            not((Clause -advmod-> Adverb, Adverb before Word)),
            first((   elided(Clause, Main, Subject), bare_clause(Clause, Subject),
                      Other = subject(Subject)
                  ;   bounded_event(Clause), plainly_asserted(Clause), Other = clause(Clause)
                  ))
    add     ordered(Main, Order, Other), used(Clause), used(Word).

rule elided_event_in_order
    example "Ann signed the letter before Bill did"
    match   ordered(_, _, subject(Subject)), elided(Clause, _, Subject),
            (Part = Clause ; Clause -aux-> Part)
    delete  elided(Part, _, _), head(Part), eventive(Part)
    add     swallowed(Part).

% After a verb of arriving or ending, "before Bill" is no place.
rule doers_in_order
    example "Ann arrived before Bill"
    match   marker(Main, Noun, Order), Order in [before, after], not(used(Noun)),
            bounded_event(Main), lemma(Main, Lemma),
            first((   aspect_class(Lemma, achievement)
                  ;   Lemma = finish
                  ;   Main -obj-> Object, Object is noun, not(living(Object)),
                      (aspect_class(Lemma, accomplishment) ; one_time_verb(Lemma))
                  )),
            living(Noun), named_or_pronoun(Noun), Main -nsubj-> _
    add     ordered(Main, Order, subject(Noun)), used(Noun).
