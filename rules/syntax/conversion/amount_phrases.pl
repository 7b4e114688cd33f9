% The many wordings around an amount, brought to a few.

:- use_module(afazio(meaning/measures)).

% rate_of_count(Numeral, Period): "90 children a day".
% substance(Noun): it bears a unit, yet keeps its own meaning: "200 g butter".
fact rate_of_count(node, term), substance(node).

% "a $5 million fee" is a fee of $5 million, but "200 g butter" is so much butter.
rule amount_before_substance
    example "Ann added 200 g butter"
    match   unit_of(Amount, Numeral, Unit), Amount \= Numeral, Noun -compound-> Amount,
            tag(Noun, nn), not(Noun -[det, nummod, nmod:poss]-> _), not(_ -compound-> Noun),
            {unit_size(Unit, _, Base)}, Base in [gram, litre, gallon]
    delete  Noun -compound-> Amount, Amount -nummod-> Numeral, unit_of(Amount, Numeral, Unit)
    add     Noun -nummod-> Numeral, Numeral -fixed-> Amount, unit_of(Noun, Numeral, Unit),
            substance(Noun).

rule amount_before_noun
    example "Ann paid a $50 fee"
    match   unit_of(Amount, _, _), Noun -compound-> Amount, Noun is [noun, propn],
            not(_ -compound-> Noun)
    delete  Noun -compound-> Amount
    add     Noun -nmod-> Amount, marker(Noun, Amount, of).

pattern has_bound(Numeral)
    match   figure(Numeral, _, Bound, _), not(Bound in [plain, total]).

rule bounded_amount_after_noun
    example "Orders over $50 are free"
    match   Noun -nmod:unmarked-> Amount, Noun before Amount,
            first((unit_of(Amount, Numeral, _) ; Numeral = Amount)), has_bound(Numeral)
    delete  Noun -nmod:unmarked-> Amount
    add     Noun -nmod-> Amount, marker(Noun, Amount, of).

pattern numeral_under(Noun, Numeral)
    match   first((unit_of(Noun, Numeral, _) ; Noun -nummod-> Numeral, figure(Numeral, _, _, _))).

pattern period_word(Word, Period)
    match   lemma(Word, Lemma), not((Word next Next, form(Next, Form), figure_word(Form, offset))),
            all(Part, Word -_-> Part, Parts),
            first((   Parts = [], rate_adverb(Lemma, Period), Word is adv
                  ;   Parts = [Part], Part next Word, tag(Word, nn),
                      (rate_basis(Lemma, Basis) then Period = Basis else Period = Lemma),
                      (   form(Part, per)
                      ;   lemma(Part, [a, an, each, every]), unit(Lemma, _, _)
                      ;   lemma(Part, [a, an]), rate_basis(Lemma, _)
                      )
                  )).

% The period hangs from the amount, from what it measures, or from its verb.
pattern period_of(Noun, Host, Relation, Word, Period)
    match   (Host = Noun ; Noun -[nmod, prep]-> Host ; Host -[obj, nsubj]-> Noun, Host is verb),
            Host -Relation-> Word, Noun before Word,
            Relation in [nmod, obl, prep, advmod, 'nmod:unmarked', 'obl:unmarked'],
            period_word(Word, Period),
            not((figure(Other, _, _, _), Noun before Other, Other before Word)).

rule rate_of_amount
    example "The well gives 900 litres of water every day"
    match   unit_of(Noun, Numeral, Unit), Unit \= _/_,
            first(period_of(Noun, Host, Relation, Word, Period))
    delete  Host -Relation-> Word, unit_of(Noun, Numeral, Unit)
    add     Numeral -fixed-> Word, unit_of(Noun, Numeral, Unit/Period).

rule rate_of_things
    example "The clinic treats 90 children per day"
    match   figure(Numeral, _, _, _), Noun -nummod-> Numeral, not(unit_of(Noun, _, _)),
            not(rate_of_count(Numeral, _)), first(period_of(Noun, Host, Relation, Word, Period))
    delete  Host -Relation-> Word
    add     Numeral -fixed-> Word, rate_of_count(Numeral, Period).

rule marker_of_period
    example "The clinic treats 90 children per day"
    match   figure(Numeral, _, _, _), Numeral -fixed-> Word, Word -Relation-> Part,
            Relation in [det, case]
    delete  Word -Relation-> Part
    add     Numeral -fixed-> Part.

pattern year_figure(Word)
    match   figure(Word, Value, plain, _), form(Word, Form),
            {integer(Value), between(1000, 2100, Value), atom_length(Form, 4)}.

% An amount or a bare number, but no date and no part of something.
pattern value_phrase(Word)
    match   first((   unit_of(Word, _, _), not(substance(Word))
                  ;   figure(Word, _, _, _), Word is num, not(_ -[nummod, compound]-> Word),
                      not(year_figure(Word)), not(form(Word, one)),
                      not(Word -[det, compound, amod, nummod]-> _),
                      not((Word -nmod-> Whole, preposition_of(Whole, of))),
                      not((Word next Next, form(Next, Form),
                           (date_word(Form, _) ; figure_word(Form, clock))))
                  )).

pattern of_a_person(Noun)
    match   first((entity(Noun, person) ; form(Noun, [i, he, she, you, who])
                  ; lemma(Noun, Lemma), noun_kind(Lemma, person))).

% A value holds at a time and in a place, as an event does, so it is given a verb.
rule value_of_subject
    example "The fee was $50"
    match   Amount -cop-> Be, value_phrase(Amount), Amount -nsubj-> Subject,
            not(Amount -[case, expl]-> _),
            not((Amount -advmod-> Next, Amount next Next, not(lemma(Next, [each, yesterday])))),
            not((Amount -[nmod, obl]-> Place, preposition_of(Place, Preposition),
                 Preposition in [from, after, before, above, below, behind, ahead_of])),
            not((of_a_person(Subject), figure(Amount, Age, _, _), {Age < 130})),
            not((form(Subject, it), figure(Amount, _, _, _), not(unit_of(Amount, _, _)))),
            Head -Relation-> Amount
    delete  Amount -cop-> Be, Head -Relation-> Amount
    add     Head -Relation-> Be, Be -obj-> Amount, lemma(Be, total), pos(Be, verb),
            gives_value(Be, Amount).

fact gives_value(node, node).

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
    example "Ann spent $50 on repairs"
    match   (unit_of(Amount, _, _) ; figure(Amount, _, _, _), value_phrase(Amount)),
            Amount -Relation-> Phrase, Relation-Verbal in [nmod-obl, 'nmod:unmarked'-'obl:unmarked'],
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

% "cut its rate from 5% to 4%"
rule amount_of_change_on_noun
    example "The bank cut its rate from 5% to 4%"
    match   Verb -obj-> Noun, change_of(Verb, _), phrase_word(Noun, Host), Host -nmod-> Amount,
            preposition_of(Amount, Preposition), Preposition in [from, to, by], value_phrase(Amount)
    delete  Host -nmod-> Amount
    add     Verb -obl-> Amount.

% "Of the 200 patients, 30 recovered" is "30 of the 200 patients recovered".
rule whole_before_its_part
    example "Of the 200 patients, 30 recovered"
    match   form(Of, of), Whole -case-> Of, Head -[obl, nmod]-> Whole, Head -Relation-> Whole,
            (Verb = Head ; Verb -nsubj-> Head), Verb -nsubj-> Part, Whole before Part, Head \= Part,
            first((figure(Part, _, _, _) ; unit_of(Part, _, percent)
                  ; form(Part, [most, many, some, few, none, all, several, half]))),
            not(Part -nmod-> _), plural_noun(Whole)
    delete  Head -Relation-> Whole
    add     Part -nmod-> Whole.

% out_of(Part, Size): "three out of ten lamps", "one in five adults".
fact out_of(node, term, term).

pattern ratio_words(Numeral, Whole, Links)
    match   Numeral next Link,
            first((   form(Link, out), Link next Of, form(Of, of), Found = [Link, Of], End = Of
                  ;   form(Link, in), Found = [Link], End = Link
                  )),
            End next After,
            (   form(After, every)
            then After next Whole, Links = [After|Found]
            else Whole = After, Links = Found
            ).

rule number_out_of_another
    example "Three out of ten lamps are broken"
    match   figure(Numeral, Value, _, _), ratio_words(Numeral, Whole, Links),
            figure(Whole, Size, plain, _), {Value =< Size}, Noun -nummod-> Whole,
            plural_noun(Noun), not(unit_of(Noun, _, _)),
            (Link in Links, form(Link, [in, every]) then Kind = ratio else Kind = count),
            first((   Noun -nummod-> Numeral, Outer -Relation-> Noun
                  ;   Numeral -nmod-> Noun, Outer -Relation-> Numeral,
                      (Kind = ratio then Relation in [nsubj, 'nsubj:pass'] else true)
                  ))
    delete  Noun -nummod-> Whole, Numeral -nmod-> Noun, Outer -Relation-> Numeral
    add     Outer -Relation-> Noun, Noun -nummod-> Numeral, out_of(Numeral, Size, Kind),
            ratio_parts(Numeral, [Whole|Links]).

fact ratio_parts(node, term).

rule links_of_ratio
    example "One in five adults smokes"
    match   ratio_parts(Numeral, Parts), Part in Parts
    delete  _ -_-> Part
    add     Numeral -fixed-> Part.
