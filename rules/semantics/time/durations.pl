% What a length of time measures: how long something goes on, how long before or after another it
% is, or an age. The words of the length then leave the tree.

:- use_module(afazio(meaning/measures)).
:- use_module(afazio(meaning/time/pieces)).

% measures_time(Clause, What, Length), where What is `lasts`, `delay`, `ago`, `later`, `earlier`,
% `start_ago` and `start_earlier` for the start of a change, `aged`, or gap(Order, Other) from a
% clause or a noun.
fact measures_time(node, term, term), measuring_words(node, node, node).

pattern length_of_time(Noun, Amount)
    match   unit_word(Noun), measure_phrase(Noun, Count, Unit), {unit_size(Unit, _, Base)},
            Base in [second, month],
            not((Noun -_-> Other, not(measure_part(Noun, Other)),
                 not(Noun -[case, punct]-> Other))),
            {amount_term(Count, Unit, duration, Amount)}.

pattern has_an_end(Verb)
    match   lemma(Verb, Lemma), aspect_class(Lemma, Class),
            (Class = achievement ; Class = accomplishment,
             first((Verb -obj-> _ ; passive_clause(Verb)))).

% Not "two hours of sleep", "three days a week", "the last two years" or "ten years old".
pattern whole_length(First, Last, Top, Head, Length)
    match   time_span(First, Last, Length), Length = length(_, _, _),
            span_top(First, Last, Top, Head, Relation),
            not(modifier_of_noun(Last, Head, Relation)),
            not((between_words(First, Last, Word), Word -[det, amod, acl, nummod, conj]-> Other,
                 outside_words(First, Last, Other))),
            not((Last next After, form(After, [a, an, per, each, every, old, or, '''s']))).

pattern followed_by_of(Last)
    match   Last next Of, form(Of, of).

pattern length_after(First, Preposition, Word)
    match   Before next First,
            (   form(Before, of), Frame next Before, lemma(Frame, Lemma), period_frame(Lemma),
                Article next Frame, form(Article, a), Opening next Article
            then Word = Opening
            else Word = Before
            ),
            form(Word, Preposition).

% The clause that a phrase hanging from Head tells the time of.
pattern clause_of_time(Head, Clause)
    match   (   heads_clause(Head)
            then Clause = Head
            else first((Above -[obj, obl, nmod, xcomp, advmod]-> Head, Above before Head,
                        not(enhanced(Above, Head)))),
                 clause_of_time(Above, Clause)
            ).

% "if it is idle for two years", "accounts that have been idle for two years": longer will do.
pattern sets_a_threshold(Clause)
    match   first((   Clause -mark-> Word, lemma(Word, [if, unless, once, provided, provide])
                  ;   Noun -acl-> Clause, Main -nsubj-> Noun, Main \= Clause,
                      not(told_as_past(Main)),
                      not(Noun is propn), not((Noun -det-> The, lemma(The, the))),
                      not(Noun -nmod:poss-> _)
                  )),
            first((   Clause -cop-> _
                  ;   perfect(Clause), not(passive_clause(Clause))
                  ;   lemma(Clause, Lemma), (aspect_class(Lemma, state) ; occupation_verb(Lemma, _))
                  )),
            not(Clause -advmod:neg-> _), not(lemma(Clause, last)).

% "for a year" gives a least length, as "a dog" gives a least number. A numeral is exact.
rule length_after_for
    example "Ann lived in Paris for two years"
    match   whole_length(First, Last, _, Head, length(Written, Count, Unit)),
            length_after(First, for, For), not(followed_by_of(Last)), clause_of_time(Head, Clause),
            not((Clause -aux-> May, form(May, may), Clause is verb)),    % an allowance is an amount
            (   Written = plain, form(First, [a, an]), Count = 1, not(Clause -advmod:neg-> _),
                not(lemma(Clause, last)), not(passive_clause(Clause)),
                not((lemma(Clause, Verb), aspect_class(Verb, achievement)))
            then Bound = at_least
            else (   Written = plain, sets_a_threshold(Clause)
                 then Bound = at_least
                 else Bound = Written
                 )
            ),
            (   lemma(Clause, Lemma), (aspect_class(Lemma, achievement) ; arranging_verb(Lemma))
            then What = result_lasts
            else What = lasts
            )
    add     measures_time(Clause, What, length(Bound, Count, Unit)),
            measuring_words(For, Last, Clause).

rule work_for_a_time_is_unfinished
    example "Ann wrote the report for two hours"
    match   measures_time(Verb, lasts, _), has_an_end(Verb)
    add     says(clause(Verb), p(aspect(ongoing), [e(Verb)])).

rule length_as_object
    example "Ann waited two hours"
    match   whole_length(First, Last, Top, Verb, Length), lemma(Verb, Lemma), length_verb(Lemma),
            Verb next First, not(followed_by_of(Last)), not(Verb -[xcomp, advcl, csubj]-> _),
            not((Last next After, form(After, [ago, later, earlier, after, before, longer, off]))),
            (Lemma = take then Verb -nsubj-> Subject, not(lasting_thing(Subject)) else true),
            all(Role, participant(Verb, Role, Top), Roles),
            (Roles = [Lost] then true else Lost = none)
    add     measures_time(Verb, lasts, Length), measuring_words(First, Last, Verb),
            lost_role(Verb, Lost).

pattern told_as_past(Clause)
    match   first((   written_tense(Clause, Tense)
                  ;   Head -[xcomp, conj]-> Clause, written_tense(Head, Tense)
                  )),
            Tense = past.

% What was done "in an hour" took no longer.
rule length_after_in
    example "Ann solved the puzzle in an hour"
    match   whole_length(First, Last, _, Head, length(Written, Count, Unit)),
            length_after(First, Preposition, In), Preposition in [in, within],
            not(followed_by_of(Last)), clause_of_time(Head, Clause), has_an_end(Clause),
            told_as_past(Clause), not(Clause -advmod:neg-> _),
            lemma(Clause, Lemma), (aspect_class(Lemma, accomplishment) ; Lemma in [reach, arrive,
                                                                                   win]),
            (Written = plain then Bound = at_most else Bound = Written)
    add     measures_time(Clause, lasts, length(Bound, Count, Unit)),
            measuring_words(In, Last, Clause).

% Who may act within ten days may not act within twenty: a limit that is set is no mere bound.
pattern limit_or_bound(Clause, Bound)
    match   (   first((   has_modal(Clause)
                      ;   _ -xcomp-> Clause, not(told_as_past(Clause))
                      ;   0 -root-> Clause, not(told_as_past(Clause))
                      ))
            then Bound = limit
            else Bound = at_most
            ).

rule length_after_within
    example "Ann replied within two days"
    match   whole_length(First, Last, _, Head, length(plain, Count, Unit)),
            length_after(First, within, Within), not(measuring_words(Within, _, _)),
            not((Last next After, form(After, [of, after, from, before]))),
            clause_of_time(Head, Clause), Clause is verb, limit_or_bound(Clause, Bound)
    add     measures_time(Clause, delay, length(Bound, Count, Unit)),
            measuring_words(Within, Last, Clause).

rule length_within_noun
    example "Ann replied within two days of the complaint"
    match   whole_length(First, Last, _, Head, length(plain, Count, Unit)),
            length_after(First, within, Within), Last next Of, form(Of, [of, after, from]),
            Noun -case-> Of, not(Noun is verb), clause_of_time(Head, Clause), Clause is verb,
            limit_or_bound(Clause, Bound), marker(Above, Noun, Preposition), Above -Relation-> Noun
    delete  marker(Above, Noun, Preposition), Above -Relation-> Noun
    add     measures_time(Clause, gap(after, Noun), length(Bound, Count, Unit)),
            measuring_words(Within, Last, Clause), Clause -obl-> Noun, marker(Clause, Noun, after).

rule length_before_adverb
    example "Ann left two days ago"
    match   whole_length(First, Last, _, _, Length), Last next Adverb,
            form(Adverb, Form), Form-What in [ago-ago, later-later, earlier-earlier,
                                              afterwards-later, previously-earlier],
            not((Adverb next Than, form(Than, than))),
            not((word_before(First, Lemma), Lemma in [from, since, until])),
            span_top(First, Adverb, _, Head, _), clause_of_time(Head, Inner),
            (   Verb -xcomp-> Inner, lemma(Verb, Phase),
                first((phase_verb(Phase) ; scheduling_word(Phase)))
            then Clause = Verb
            else Clause = Inner
            ),
            (   What in [ago, earlier], amount_at(Start, _, Before), Before next First,
                word_before(Start, Word), Word in [from, with, to, against, versus],
                (Word = to then word_before_is_compared(Start) else true)
            then joined([start, What], '_', Measured), End = Adverb     % "up from 4% a year ago"
            else Measured = What, (What = ago then End = Adverb else End = Last)
            )
    add     measures_time(Clause, Measured, Length), measuring_words(First, End, Clause).

pattern word_before_is_compared(Start)
    match   To next Start, Word next To, form(Word, compared).

pattern ordering_word(Word, Order, Other, Clause)
    match   lemma(Word, Order), Order in [before, after], Other -[case, mark]-> Word,
            first((Head -[advcl, obl, nmod]-> Other, not(enhanced(Head, Other)))),
            clause_of_time(Head, Clause).

rule length_before_order
    example "Ann left two hours after Bill arrived"
    match   time_span(First, Last, Length), Length = length(_, _, _), Last next Word,
            not(measuring_words(_, Last, _)),
            not((Earlier next First, form(Earlier, [for, within, in, of, the, first, last]))),
            ordering_word(Word, Order, Other, Clause)
    add     measures_time(Clause, gap(Order, Other), Length), measuring_words(First, Last, Clause).

rule adverb_before_order
    example "Ann left shortly after Bill arrived"
    match   form(Adverb, Form), gap_adverb(Form), _ -advmod-> Adverb, Adverb next Word,
            not(Adverb -_-> _), not((Not next Adverb, form(Not, [not, 'n''t']))),
            ordering_word(Word, Order, Other, Clause)
    add     measures_time(Clause, gap(Order, Other), rough(Form)),
            measuring_words(Adverb, Adverb, Clause).

% "30", "30 years", "30 years old".
pattern age_at(First, Last, Length)
    match   first((   time_span(First, End, Length), Length = length(_, _, _),
                      (End next Old, form(Old, old) then Last = Old else Last = End)
                  ;   form(First, Form), {form_pieces(Form, [Readings])},
                      (n(Count, _) in Readings ; spelt(Count) in Readings), {Count < 125},
                      not((First next After,
                           (After is [num, noun, sym] ; form(After, [or, to, '-'])))),
                      Last = First, Length = length(plain, Count, year)
                  )).

rule age_of_subject
    example "Ann married at the age of 30"
    match   form(Age, [age, aged]),
            first((   form(Age, aged), Start = Age, Age next First
                  ;   Start next Age, Age next First, not(form(Start, the))
                  ;   The next Age, Start next The, followed_by(The, [age, of], Of), Of next First
                  )),
            form(Start, Word), age_at(First, Last, length(Written, Count, Unit)),
            first((   Word in [at, aged], Bound = Written
                  ;   Written = plain,
                      Word-Bound in [before-fewer_than, by-at_most, after-more_than]
                  )),
            Length = length(Bound, Count, Unit), span_top(Start, Last, _, Head, Relation),
            not(Relation in [root, conj, amod, acl]), clause_of_time(Head, Clause),
            not((Clause -obj-> Object, living(Object), form(Age, aged))), Clause -nsubj-> _
    add     measures_time(Clause, aged, Length), measuring_words(Start, Last, Clause).

% No clock shows 35, and what a person does once in a life has no price.
rule age_after_at
    example "Ann retired at 60"
    match   form(At, at), At next First, age_at(First, First, Length),
            Length = length(_, Count, _), {Count > 12}, Verb -obl-> First, lemma(Verb, Lemma),
            life_event(Lemma), Verb -nsubj-> Subject, of_a_person(Subject)
    add     measures_time(Verb, aged, Length), measuring_words(At, First, Verb).

rule age_in_years
    example "Ann married at 22 years old"
    match   form(Old, old), time_span(First, End, Length), End next Old,
            length_after(First, at, At), span_top(At, Old, _, Head, _),
            clause_of_time(Head, Clause), Clause -nsubj-> _
    add     measures_time(Clause, aged, Length), measuring_words(At, Old, Clause).

% "before she was 30", "in her eighties", "as a teenager".
pattern stage_of_life(Verb, First, Last, Length)
    match   form(First, Word), Word-Bound in [when-plain, before-fewer_than], First next Pronoun,
            form(Pronoun, [he, she]), Pronoun next Be, form(Be, [was, turned]), Be next Start,
            age_at(Start, Last, length(plain, Count, year)), Last next Stop, Stop is punct,
            span_top(First, Last, _, Verb, advcl), Length = length(Bound, Count, year).
pattern stage_of_life(Verb, First, Last, Length)
    match   form(Last, teenager), Article next Last, form(Article, a), First next Article,
            form(First, 'as'), Verb -obl-> Last, not(Last -[nmod, acl]-> _),
            not(lemma(Verb, [pose, dress, act, pass, describe])),
            Length = length(up_from(13), 20, year).
pattern stage_of_life(Verb, First, Last, Length)
    match   age_decade(Last, _), Verb -obl-> Last, figure(Last, Most, from(Share), _),
            first((Last -fixed-> First, form(First, in))),
            {Least is Most * Share, End is Most + 1}, Length = length(up_from(Least), End, year).

rule stage_of_life_of_subject
    example "Ann published her first novel before she was 30"
    match   first((form(_, [teenager, when, before]) ; age_decade(_, _))),
            stage_of_life(Verb, First, Last, Length), Verb is verb, told_as_past(Verb),
            Verb -nsubj-> Subject, of_a_person(Subject), not(Verb -advmod:neg-> _),
            not((Verb -[obj, obl]-> Other, Other \= Last, of_a_person(Other)))
    delete  figure(Last, _, _, _)
    add     measures_time(Verb, aged, Length), measuring_words(First, Last, Verb).

% "Ann was 17 when she won" says that she won at that age.
rule age_at_event
    example "Ann was 17 when she won the race"
    match   form(When, when), Clause -[advmod, mark]-> When, Age -advcl-> Clause, Age -cop-> Be,
            Be next First, age_at(First, Last, Length), between_words(First, Last, Age),
            Clause is verb, not(Age -advmod:neg-> _), not(has_modal(Clause)), tag(Be, vbd),
            first(Age -nsubj-> Subject), not(lemma(Subject, it)), not(Clause -advmod:neg-> _),
            between_words(First, Last, Word)
    add     age_when(Age, Subject, Clause, Length), used(When), used(Word), age_word(Word, Age).

fact age_when(node, node, node, term), age_word(node, node).

rule word_of_age
    example "Ann was 17 years old when she won the race"
    match   age_word(Word, Age), Word \= Age
    add     merged(Word, Age).

rule age_is_no_quality
    example "Ann was 17 when she won the race"
    match   age_when(Age, _, Clause, _)
    add     pos(Age, x), tag(Age, xx), described(Age), predicated(Age), used(Clause).

rule time_spent
    example "Ann spent two hours writing the report"
    match   lemma(Verb, spend), whole_length(First, Last, _, Verb, Length), Verb next First,
            Verb -xcomp-> Clause, tag(Clause, vbg), not((Verb -[obl, advcl]-> _)),
            not((Verb -exactly(advmod)-> _))
    add     measures_time(Clause, lasts, Length), measuring_words(First, Last, Clause),
            spends_time_on(Verb, Clause), says(clause(Clause), p(aspect(ongoing), [e(Clause)])).

pattern takes_time(Verb, It, Doer, Clause)
    match   lemma(Verb, take), Verb -nsubj-> It, form(It, it), Verb -xcomp-> Clause, Clause is verb,
            Verb -[obj, iobj]-> Doer, not(Verb -[exactly(advmod), advcl]-> _).

rule time_taken
    example "It took Ann two hours to write the report"
    match   takes_time(Verb, _, Doer, Clause), whole_length(First, Last, Top, Verb, Length),
            Doer before First, not((Verb -obl-> Other, Other \= Top))
    add     measures_time(Clause, lasts, Length), measuring_words(First, Last, Clause),
            spends_time_on(Verb, Clause), taker_of_time(Verb, Doer).

rule time_taken_by_subject
    example "Ann took two hours to write the report"
    match   lemma(Verb, take), whole_length(First, Last, Top, Verb, Length), Verb next First,
            Verb -[xcomp, advcl]-> Clause, Clause is verb, Last next To, form(To, to),
            Clause -mark-> To, Verb -nsubj-> Doer, not(form(Doer, it)), Clause -obj-> _,
            Clause -nsubj-> Doer, not(Verb -exactly(advmod)-> _),
            not((Verb -obl-> Other, Other \= Top))
    add     measures_time(Clause, lasts, Length), measuring_words(First, Last, Clause),
            spends_time_on(Verb, Clause).

fact spends_time_on(node, node), taker_of_time(node, node).

rule taker_of_time_is_the_doer
    example "It took Ann two hours to write the report"
    match   taker_of_time(Verb, Doer), takes_time(Verb, It, Doer, Clause), Clause -nsubj-> Subject,
            participant(Clause, Role, Subject)
    delete  Verb -nsubj-> It, Verb -obj-> Doer, Verb -iobj-> Doer,
            Clause -nsubj:xsubj-> Subject, participant(Clause, Role, Subject)
    add     Verb -expl-> It, Verb -nsubj-> Doer, Clause -nsubj:xsubj-> Doer, enhanced(Clause, Doer),
            participant(Clause, Role, Doer), used(It).

rule word_of_length
    example "Ann waited two hours"
    match   measuring_words(First, Last, Clause), between_words(First, Last, Word), Word \= Clause
    add     merged(Word, Clause).
