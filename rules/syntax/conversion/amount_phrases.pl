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

rule count_before_amount
    example "Ann took three 105 mg pills"
    match   unit_of(Amount, _, _), Noun -compound-> Amount, plural_noun(Noun),
            figure_words(Amount, First, _), Count next First, figure(Count, _, _, _),
            not(Noun -nummod-> _), first(Head -Relation-> Count)
    delete  Head -Relation-> Count
    add     Noun -nummod-> Count.

rule amount_before_noun
    example "Ann paid a $50 fee"
    match   (unit_of(Amount, _, _) ; figure(Amount, _, with(_), _)), Noun -compound-> Amount,
            Noun is [noun, propn],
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

% "every day of the week"
pattern whole_cycle(Noun)
    match   lemma(Noun, [week, year]), Noun -det-> The, lemma(The, the),
            not(Noun -[amod, nmod]-> _).

pattern period_word(Word, Period)
    match   lemma(Word, Lemma), not((Word next Next, form(Next, Form), figure_word(Form, offset))),
            all(Part, (Word -_-> Part, not((whole_cycle(Part), preposition_of(Part, of)))), Parts),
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
            not((figure(Other, _, _, _), Noun before Other, Other before Word,
                 not(Noun -nummod-> Other))).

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

rule cycle_of_period
    example "The well gives 900 litres every day of the week"
    match   figure(Numeral, _, _, _), Numeral -fixed-> Word, Word -nmod-> Cycle, whole_cycle(Cycle),
            preposition_of(Cycle, of)
    delete  Word -nmod-> Cycle
    add     Numeral -fixed-> Cycle.

rule marker_of_period
    example "The clinic treats 90 children per day"
    match   figure(Numeral, _, _, _), Numeral -fixed-> Word, Word -Relation-> Part,
            Relation in [det, case]
    delete  Word -Relation-> Part
    add     Numeral -fixed-> Part, pos(Word, x), tag(Word, xx).

% "Of the 200 patients, 30 recovered" is "30 of the 200 patients recovered".
rule whole_before_its_part
    example "Of the 200 patients, 30 recovered"
    match   form(Of, of), Whole -case-> Of, first(Head -Relation-> Whole), Relation in [obl, nmod],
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
                  ;   form(Link, of), Link next Whole, figure(Whole, _, _, _), Found = [Link],
                      End = Link
                  ;   form(Link, of), not(_ -case-> Link), Link next End, form(End, the),
                      Found = [Link, End]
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
                  ;   Whole -[compound, nummod, dep]-> Numeral, Outer -Relation-> Noun
                  ;   Numeral -nmod-> Noun, Outer -Relation-> Numeral,
                      (Kind = ratio then Relation in [nsubj, 'nsubj:pass'] else true)
                  ))
    delete  Noun -nummod-> Whole, Numeral -nmod-> Noun, Outer -Relation-> Numeral,
            Whole -_-> Numeral
    add     Outer -Relation-> Noun, Noun -nummod-> Numeral, out_of(Numeral, Size, Kind),
            ratio_parts(Numeral, [Whole|Links]).

fact ratio_parts(node, term).

rule links_of_ratio
    example "One in five adults smokes"
    match   ratio_parts(Numeral, Parts), Part in Parts
    delete  _ -_-> Part
    add     Numeral -fixed-> Part.

strategy amounts_and_pairs runs [
    file(syntax/amount_ends), majority_before_stake,
    amount_repeated_in_period, words_of_repetition, file(syntax/amount_phrases),
    file(syntax/amount_wordings), file(syntax/amount_idioms), supplanting,
    file(syntax/amount_asides), supplanting, value_of_subject, clause_around_value,
    file(syntax/amount_lists), file(syntax/pairs), file(syntax/amount_rivals),
    file(syntax/amount_clauses)
].
