% A figure for another time or place: "2 million visitors in 2019, compared with 1 million in 2018"
% is "2 million in 2019 and 1 million in 2018".

% The phrase that starts at Start and says when or where.
pattern circumstance_at(Start, Phrase)
    match   first((   Phrase -case-> Start, form(Start, [in, on, for, during, at, among])
                  ;   form(Start, [last, this, next]), Start next Phrase, tag(Phrase, [nn, nnp])
                  )).

pattern last_word_of_amount(Amount, Last)
    match   amount_at(_, Amount, End),
            (Amount -nummod-> _, End before Amount then Last = Amount else Last = End).

pattern same_sort_of_amount(First, Later)
    match   (   unit_of(Later, _, Unit)
            then unit_of(First, _, Own), {measures:unit_size(Unit, _, Base)},
                 {measures:unit_size(Own, _, Base)}
            else (   Later -nummod-> _
                 then lemma(Later, Lemma), lemma(First, Lemma)
                 else not(unit_of(First, _, _)), not(year_figure(Later))
                 )
            ).

% rival_figure(Verb, First, Own, Later, Other, Words): Own and Other are their circumstances.
fact rival_figure(node, node, node, node, node, term).

rule figure_for_another_time
    example "The zoo drew 900 visitors in 2019, compared with 700 in 2018"
    match   first(figure(_, _, _, _)), form(Word, Form), comparing_words(Form, Preposition),
            (   Preposition = none
            then End = Word, Words = [Word]
            else Word next End, form(End, Preposition), Words = [Word, End]
            ),
            End next Start, figure_words(Later, Start, _), not(has_subject(Later)),
            not(_ -nsubj-> Later), not(Later -conj-> _), not(told_change(Word, _)),
            last_word_of_amount(Later, Last), Last next Next, circumstance_at(Next, Other),
            Other next Stop, Stop is punct,
            not((Word -_-> Part, not(Part in [Later, Other|Words]), not(Part is punct))),
            all(Each, (_ -obj-> Each, Each before Word, numbered_phrase(Each)), [First]),
            Verb -obj-> First, Verb is verb, not(matched_lists(First, _)),
            not((First -conj-> Third, Third \= Later)), same_sort_of_amount(First, Later),
            not((Between is verb, First before Between, Between before Word)),
            all(Each,
                (   (Verb -obl-> Each ; First -nmod-> Each), Each before Word,
                    phrase_start(Each, Opening), circumstance_at(Opening, Each),
                    (   (year_figure(Other) ; time_noun(Other))
                    then (year_figure(Each) ; time_noun(Each))
                    else form(Next, Same), form(Opening, Same), Same in [in, among],
                         not(Form = against),
                         pos(Other, Class), pos(Each, Class), not(time_noun(Each)),
                         not(entity(Other, org))
                    )
                ),
                [Own])
    add     rival_figure(Verb, First, Own, Later, Other, Words).

rule rival_figure_loses_its_tree
    example "The zoo drew 900 visitors in 2019, compared with 700 in 2018"
    match   rival_figure(_, _, Own, Later, Other, Words), Word in [Own, Later, Other|Words],
            Head -Relation-> Word, not((Relation = fixed, Head in Words))
    delete  Head -Relation-> Word.

rule rest_of_comparing_words
    example "The zoo drew 900 visitors in 2019, compared with 700 in 2018"
    match   rival_figure(_, _, _, _, _, [Word, Rest]), not(Word -fixed-> Rest)
    add     Word -fixed-> Rest.

rule rival_figures_are_matched
    example "The zoo drew 900 visitors in 2019, compared with 700 in 2018"
    match   rival_figure(Verb, First, Own, Later, Other, [Word|Rest]),
            (Own -case-> _ then Relation = obl else Relation = 'obl:unmarked')
    delete  rival_figure(Verb, First, Own, Later, Other, [Word|Rest])
    add     First -conj-> Later, Later -cc-> Word, form(Word, and), lemma(Word, and),
            pos(Word, cconj), tag(Word, cc), Verb -Relation-> Own, Own -conj-> Other,
            matched_lists(First, Own).

% "sold more cars this year than last year"
rule bare_time_as_standard
    example "Ann sold more cars this year than last year"
    match   form(Than, than), Than next Start, form(Start, [last, this, next]), Start next Standard,
            Standard -case-> Than, time_noun(Standard), Verb -obl:unmarked-> Phrase,
            Phrase before Than, time_noun(Phrase), Verb -obj-> _, first(Above -Relation-> Standard)
    delete  Above -Relation-> Standard
    add     Verb -obl-> Standard, rival_phrase(Standard, Phrase).

% ", 9% more than in 2020", ", nearly double its revenue": the aside is about the amount before it.
% Left on the verb, it would hide the whole clause.
rule comparison_beside_amount
    example "The airline carried 31 million passengers last year, 9% more than in 2020"
    match   first(figure(_, _, _, _)), form(Word, Form), comparing_aside(Form),
            first((   form(Comma, ','), Comma before Word, Comma next Start,
                      (   Start = Word
                      ;   Start next Word, Start is adv
                      ;   amount_at(Start, _, Last), Last next Word
                      )
                  )),
            not((figure_words(_, First, End), between_words(First, End, Word))),
            all(Each, (figure_words(Each, _, _), not(year_figure(Each)), Each before Comma,
                       (_ -[obj, obl]-> Each ; Each -cop-> _)),
                Amounts),
            {last(Amounts, Amount)},
            first((in_phrase(Word, Top), Head -Relation-> Top, Head before Comma,
                   Comma before Top)),
            Relation in [advmod, amod, appos, 'obl:unmarked', dep], not(heads_clause(Top)),
            not((phrase_word(Top, Inner), tensed_word(Inner))), not(sealed(Top)),
            not((Top -_-> Other, Other before Comma))
    delete  Head -Relation-> Top
    add     Amount -appos-> Top, sealed(Top).

% "42 on Saturday and 35 on Sunday during the heatwave": the last phrase holds of both.
rule phrase_after_matched_lists
    example "The ward admitted 42 patients on Saturday and 35 on Sunday during the heatwave"
    match   matched_lists(First, _), First -conj-> Later, Later -nmod-> Phrase,
            not(preposition_of(Phrase, of)), Verb -obj-> First
    delete  Later -nmod-> Phrase
    add     Verb -obl-> Phrase.

% "€140 a night in summer and €95 in winter"
rule later_amount_has_the_same_period
    example "A room costs €140 a night in summer and €95 in winter"
    match   matched_lists(First, _), unit_of(First, _, Unit/Period), First -conj-> Later,
            unit_of(Later, Numeral, Unit)
    delete  unit_of(Later, Numeral, Unit)
    add     unit_of(Later, Numeral, Unit/Period).

rule change_beside_amount_is_no_object
    example "The airport handled 4.2 million passengers in July, a 6% increase on last year"
    match   figure_words(Amount, _, _), Verb -iobj-> Amount, Verb -obj-> Change,
            lemma(Change, Lemma),
            change_noun(Lemma, _), phrase_start(Change, Start), Comma next Start, form(Comma, ',')
    delete  Verb -iobj-> Amount, Verb -obj-> Change
    add     Verb -obj-> Amount, Amount -appos-> Change, sealed(Change).
