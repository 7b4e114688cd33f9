% Clauses that give an amount or change one.

:- use_module(afazio(meaning/measures)).

pattern year_figure(Word)
    match   figure(Word, Value, plain, _), form(Word, Form),
            {integer(Value), between(1000, 2100, Value), atom_length(Form, 4)}.

% An amount or a bare number, but no date and no part of something.
pattern value_phrase(Word)
    match   first((   unit_of(Word, _, _), not(substance(Word))
                  ;   Word -nummod-> Numeral, rate_of_count(Numeral, _), Word -cop-> _
                  ;   figure(Word, _, _, _), Word is num, not(_ -[nummod, compound]-> Word),
                      not(year_figure(Word)), not(form(Word, one)),
                      not(Word -[det, compound, amod, nummod]-> _),
                      not((Word -nmod-> Whole, preposition_of(Whole, of))),
                      not((Word next Next, form(Next, Form),
                           (date_word(Form, _) ; figure_word(Form, clock))))
                  )).

pattern of_a_person(Noun)
    match   first((   entity(Noun, person)
                  ;   form(Noun, [i, he, she, you, who, those, anyone, anybody, someone, somebody,
                                  everyone, everybody, nobody])
                  ;   form(Noun, one), No next Noun, form(No, no)
                  ;   lemma(Noun, no_one)
                  ;   lemma(Noun, Lemma), noun_kind(Lemma, person)
                  ;   Noun is propn, (Noun -flat-> _ ; form(Noun, Name), given_name(Name, _)),
                      not(entity(Noun, [org, gpe, product]))
                  )).

% "It cost $5" has no present tense.
rule past_like_its_stem
    example "The roof cost more than $500"
    match   form(Verb, [cost, cut, beat, hit]), tag(Verb, [vb, vbp]), Verb -nsubj-> Subject,
            tag(Subject, [nn, nnp]), not(Verb -[aux, mark]-> _), not(Subject -conj-> _),
            first(0 -root-> Verb)
    add     tag(Verb, vbd).

% A value holds at a time and in a place, as an event does, so it is given a verb.
rule value_of_subject
    example "The fee was $50"
    match   Amount -cop-> Be, value_phrase(Amount), Amount -nsubj-> Subject,
            not(Amount -[case, expl]-> _),
            not((Amount -advmod-> Next, Amount next Next, not(lemma(Next, [each, yesterday])))),
            not((Amount -[nmod, obl]-> Place, preposition_of(Place, Preposition),
                 Preposition in [from, after, before, above, below, behind, ahead_of],
                 Amount next Marker, Place -case-> Marker)),
            not((of_a_person(Subject), figure(Amount, Age, _, _), {Age < 130})),
            not(gives_age(Amount)),
            not((form(Subject, it), figure(Amount, _, _, _), not(unit_of(Amount, _, _)))),
            Head -Relation-> Amount
    delete  Amount -cop-> Be, Head -Relation-> Amount
    add     Head -Relation-> Be, Be -obj-> Amount, lemma(Be, total), pos(Be, verb),
            gives_value(Be, Amount).

fact gives_value(node, node).

% "is 5 km from Leeds", "was $5 above the limit": the amount is that of the relation.
pattern amount_apart(Predicate, Amount, Place, Preposition)
    match   (   Amount = Predicate, unit_of(Amount, _, Unit), Amount -[nmod, obl]-> Place
            ;   Place = Predicate, Place -[nmod:unmarked, obl:unmarked]-> Amount,
                unit_of(Amount, _, Unit)
            ),
            Place -case-> Marker, Amount before Marker, Last next Marker, in_phrase(Last, Amount),
            lemma(Marker, Preposition), Preposition in [from, above, below, behind, ahead_of, over,
                                                        under],
            {unit_size(Unit, _, Base)}, not(Base in [second, month]).

rule amount_between_two_things
    example "The town is 5 km from Leeds"
    match   Predicate -cop-> Be, first(unit_of(_, _, _)), Predicate -nsubj-> _,
            first(amount_apart(Predicate, Amount, Place, Preposition)),
            first((Predicate = Amount, Other = Place ; Other = Amount)),
            first(Predicate -Link-> Other), Head -Relation-> Predicate,
            joined([lie, Preposition], '_', Lemma)
    delete  Predicate -cop-> Be, Head -Relation-> Predicate, Predicate -Link-> Other
    add     Head -Relation-> Be, Be -obj-> Amount, Be -obl-> Place, lemma(Be, Lemma), pos(Be, verb),
            hands_over(Predicate, Be).

fact hands_over(node, node).

rule clause_around_relation
    example "The town is 5 km from Leeds"
    match   hands_over(Predicate, Be), Predicate -Relation-> Word,
            (   Relation in [nsubj, aux, mark, punct, advcl, 'advmod:neg', obl, 'obl:unmarked', cc]
            ;   Relation in [conj, parataxis], heads_clause(Word)
            )
    delete  Predicate -Relation-> Word
    add     Be -Relation-> Word.

rule clause_around_value
    example "The fee was $50 in Leeds"
    match   gives_value(Be, Amount), Amount -Relation-> Word,
            not(Relation in [nummod, fixed, det, amod, compound]),
            not((Relation = nmod, preposition_of(Word, of))),
            not((Relation = conj, value_phrase(Word), not(has_subject(Word)))),
            first((Relation-Verbal in [nmod-obl, 'nmod:unmarked'-'obl:unmarked', acl-advcl]
                  ; Verbal = Relation))
    delete  Amount -Relation-> Word
    add     Be -Verbal-> Word.

rule verb_of_value
    example "The bill came to $50"
    match   lemma(Verb, Lemma), value_verb(Lemma, Preposition), Verb is verb,
            Verb -Relation-> Amount, Relation in [obj, obl], value_phrase(Amount),
            (   Preposition = none
            then Relation = obj
            else Amount -case-> Marker, lemma(Marker, Preposition), not(Verb -obj-> _)
            )
    delete  Verb -Relation-> Amount
    add     Verb -obj-> Amount, lemma(Verb, total), gives_value(Verb, Amount).

rule preposition_of_value
    example "The bill came to $50"
    match   gives_value(_, Amount), Amount -case-> Marker
    delete  Amount -case-> Marker
    add     Amount -fixed-> Marker.

% "spent $50 on repairs": an amount is in no place and has no purpose, but its event has.
rule phrase_after_amount
    example "Ann owes $50 in fines"
    match   (unit_of(Amount, _, _) ; figure(Amount, _, _, _), value_phrase(Amount)),
            Amount -Relation-> Phrase,
            Relation-Verbal in [nmod-obl, 'nmod:unmarked'-'obl:unmarked'],
            Amount before Phrase, not(preposition_of(Phrase, of)), not(substance(Amount)),
            first((   Verb -[obj, obl]-> Amount
                  ;   Noun -nmod-> Amount, Verb -obj-> Noun, not(preposition_of(Phrase, in))
                  )),
            Verb is verb
    delete  Amount -Relation-> Phrase
    add     Verb -Verbal-> Phrase.

pattern change_of(Verb, Change)
    match   lemma(Verb, Lemma), Verb is verb,
            first((   Verb -[compound:prt, advmod]-> Particle, lemma(Particle, Way),
                      joined([Lemma, Way], '_', Phrasal), change_verb(Phrasal, Change)
                  ;   change_verb(Lemma, Change)
                  )).

rule level_that_is_passed
    example "The price fell below $5"
    match   figure_bound(Word), form(Word, Form), level_preposition(Form), Verb next Word,
            Verb -obj-> Amount, in_phrase(Word, Amount), value_phrase(Amount),
            first((   change_of(Verb, _), Preposition = to
                  ;   lemma(Verb, Lemma), reaching_verb(Lemma), Preposition = at
                  ))
    delete  Verb -obj-> Amount
    add     Verb -obl-> Amount, marker(Verb, Amount, Preposition).

% "remained ≥ 94%", "is kept below 0 °C": the level is one that it stays at.
rule level_that_is_kept
    example "The vaccine is kept below 0 °C"
    match   lemma(Verb, Lemma), keeping_verb(Lemma, Voice), Verb next Start,
            figure_words(Amount, Start, _), unit_of(Amount, _, Unit), {unit_size(Unit, _, Base)},
            not(Base in [second, month]), (Voice = passive then passive_clause(Verb) else true),
            Verb -Relation-> Amount, Relation in [obj, xcomp, 'obl:unmarked'],
            not(Amount -case-> _),
            not((Amount next Next, Next is [adj, adv], not(form(Next, overnight)))),
            not((Amount -nmod-> Stuff, preposition_of(Stuff, of)))
    delete  Verb -Relation-> Amount
    add     Verb -obl-> Amount, marker(Verb, Amount, at).

% "raised $5 million" and "gained two kilos" are no changes of their subjects.
rule bare_amount_of_change
    example "Sales fell 3%"
    match   unit_of(Amount, _, Unit), Verb -Relation-> Amount, Relation in [obj, 'obl:unmarked'],
            change_of(Verb, Change), Change in [up, down], Verb before Amount,
            not(Amount -nmod-> _), {unit_size(Unit, _, Base)},
            first((   Base in [percent, percentage_point]
                  ;   not(lemma(Verb, [raise, gain, cut, drop, climb, jump, leap, slide, sink])),
                      not(Base in [second, month])
                  ))
    delete  Verb -Relation-> Amount
    add     Verb -obl-> Amount, marker(Verb, Amount, by).

% Parsers waver between an object and an adverbial in "works 38 hours a week".
rule amount_after_verb_is_object
    example "Ann works 38 hours a week"
    match   unit_of(Amount, _, Unit), Verb -obl:unmarked-> Amount, Verb is verb, Verb before Amount,
            not(Verb -[obj, xcomp, ccomp]-> _), not(passive_clause(Verb)),
            {unit_size(Unit, _, Base)},
            (Base in [second, month] then phrase_start(Amount, Start), Verb next Start else true),
            not((Amount next Next, (Next is [adv, adj] ; form(Next, [before, after]))))
    delete  Verb -obl:unmarked-> Amount
    add     Verb -obj-> Amount.

rule count_after_verb_is_object
    example "Ann scored 20 points per game"
    match   figure(Numeral, _, _, _), Noun -nummod-> Numeral, not(unit_of(Noun, _, _)),
            Verb -obl:unmarked-> Noun, Verb is verb, not(Verb -[obj, xcomp, ccomp]-> _),
            not(passive_clause(Verb)), phrase_start(Noun, Start), Verb next Start,
            lemma(Noun, Lemma), score_unit(Lemma), not((Noun next Next, Next is [adv, adj]))
    delete  Verb -obl:unmarked-> Noun
    add     Verb -obj-> Noun.
