% A count in a clause about several things may be their total: "two storms killed ten people".

pattern plainly_counted(Noun)
    match   quantifier(Noun, Amount), Amount in [at_least(Least), more_than(Least)],
            {integer(Least)}, not(floats(_, Noun)), not(conjoined(Noun, argument, _)),
            not(unit_word(Noun)), not(lemma(Noun, time)),
            not((operator(phrase(Noun), Rank, _), Rank \= 10)).

% Each count is of those that take part. That is also true if each storm killed ten.
rule cumulative_counts
    example "At least two storms killed more than ten people"
    match   Other -nummod-> _, plainly_counted(Other), Inner = over(argument(Other), scope),
            operator(clause(Verb), Second, Inner), eventive(Verb), not(Verb -conj-> _),
            Outer = over(argument(One), scope), operator(clause(Verb), First, Outer),
            {First < Second}, plainly_counted(One), not(form(_, [each, apiece])),
            not((operator(clause(Verb), Rank, Between), {Rank > First, Rank < Second},
                 not((Between = over(argument(Noun), scope), referential(Noun))))),
            Ones = over(argument(One), quant(a, x(Other), meaning(referent(Other)), scope)),
            Others = over(argument(Other), quant(a, x(One), meaning(referent(One)), scope))
    delete  operator(clause(Verb), First, Outer), operator(clause(Verb), Second, Inner)
    add     operator(clause(Verb), First, and([Ones, Others])).

pattern several_or_much(Noun)
    match   first((   amount(Noun, _, _, _)
                  ;   quantifier(Noun, Quantifier),
                      Quantifier in [group(a, _, _), at_least(_), more_than(_), exactly(_), many],
                      not(Quantifier in [group(_, _, 1), exactly(1)])
                  ;   part_of_group(Noun, _, _)
                  ;   marker(Noun, Amount, of), amount(Amount, _, _, _), _ -obj-> Noun
                  )).

% The clause may hold of several things together, and of none of them alone.
pattern not_known_to_distribute(Noun)
    match   Verb -[nsubj, obj, iobj, obl:agent]-> Noun, not(floats(_, Noun)),
            first((   eventive(Verb), Verb -[obj, obl]-> Other, Other \= Noun,
                      several_or_much(Other),
                      not((amount(Other, _, _, Dimension), Dimension in [second, month])),
                      not(form(_, [each, apiece]))
                  ;   lemma(Verb, Lemma), joint_verb(Lemma), participant(Verb, arg0, Noun),
                      participant(Verb, arg1, Thing), not(plural_noun(Thing))
                  ;   eventive(Verb), acts_as_group(Noun)
                  ;   lemma(Verb, Lemma), not(Verb -[obl, nmod, advcl]-> _),
                      (   Verb -nsubj-> Noun, Verb is adj, collective(adj, Lemma)
                      ;   collective(object, Lemma), participant(Verb, arg1, Noun)
                      )
                  )).

% These traits matter only when a problem has both: see library(figure_readings).
rule group_acts_together
    example "Three men carried a piano"
    match   plural_noun(Noun), not(amount(Noun, _, _, _)), not_known_to_distribute(Noun),
            not(quantifier(Noun, every))
    add     says(referent(Noun), traits(x(Noun), [takes=together])).

rule one_acts_alone
    example "A firm employs 500 people"
    match   quantifier(Noun, Quantifier), Quantifier in [a, no, group(a, exactly, 1)],
            not(plural_noun(Noun)), not_known_to_distribute(Noun)
    add     says(referent(Noun), traits(x(Noun), [takes=alone])).

% "Twelve cooks each baked forty cakes" says more than their total does.
rule members_act_apart
    example "Twelve cooks each baked forty cakes"
    match   floats(Word, Noun), form(Word, each), quantifier(Noun, group(_, _, _)),
            Verb -nsubj-> Noun, eventive(Verb)
    add     says(clause(Verb), p(apiece, [e(Verb)])).

rule indefinite_is_marked
    example "A man paid $5"
    match   first((figure(_, _, _, _) ; clause_tense(_, past))), Noun -det-> Word,
            lemma(Word, [a, an, some, another]), _ -[nsubj, obj]-> Noun
    add     says(referent(Noun), traits(x(Noun), [article=indefinite])).

pattern stated_total(Noun)
    match   first((   numeral_under(Noun, Numeral), figure(Numeral, _, total, _)
                  ;   numeral_under(Noun, _), (Head = Noun ; Head -[obj, nsubj]-> Noun),
                      Head -advmod-> Adverb, lemma(Adverb, Lemma), total_adverb(Lemma)
                  )).

rule amount_in_total
    example "Ann sold ten cars in total"
    match   first(figure(_, _, _, _)), noun_head(Noun), stated_total(Noun)
    add     says(referent(Noun), traits(x(Noun), [total=stated])).

rule total_adverb_is_in_amount
    example "Ann sold ten cars in total"
    match   lemma(Adverb, Lemma), total_adverb(Lemma), first(figure(_, _, _, _)),
            _ -advmod-> Adverb, free_word(Adverb)
    add     used(Adverb), swallowed(Adverb).

rule another_one_is_marked
    example "Ann bought another car"
    match   Noun -det-> Word, lemma(Word, another), not(Noun -nummod-> _), lemma(Noun, Kind)
    add     says(referent(Noun), traits(x(Noun), [another=Kind])).

% "nine members, who are elected": what follows the comma does not narrow what is counted.
rule count_before_an_aside
    example "The board has nine members, who are elected"
    match   Noun -nummod-> _, Noun -[acl, appos]-> Aside, Noun next Comma, form(Comma, ','),
            Noun before Aside, noun_head(Noun)
    add     says(referent(Noun), traits(x(Noun), [described_aside=true])).

% "did not both sing": the subject is read where its quantifier stands, under the negation.
rule floated_quantifier_under_negation
    example "Ann and Bob did not both sing"
    match   floats(Word, Subject), Clause -nsubj-> Subject, Clause -advmod:neg-> Not,
            Subject before Not, Not before Word, Template = over(argument(Subject), scope),
            operator(clause(Clause), Rank, Template), {Rank < Word}
    delete  operator(clause(Clause), Rank, Template)
    add     operator(clause(Clause), Word, Template).
