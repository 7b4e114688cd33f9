% Dates, times of day and lengths of time are found in the string of words. A date becomes one
% noun, a constant however it is written: "4 July 1994", "July 4th, 1994", "1994-07-04".

:- use_module(afazio(meaning/calendar)).
:- use_module(afazio(meaning/time/forms)).

% time_span(First, Last, Value): these words have the form of a date or a length.
% merged(Word, Head): the word is now a mere part of Head.
fact time_span(node, node, term), merged(node, node), date(node, term).

% "may" and "march" are verbs, and what is "moved from Monday to Friday" does not last so long.
pattern form_for_time(Word, Form)
    match   form(Word, Written),
            not((Word is [verb, aux], date_word(Written, _), spelling(Word, Written))),
            not((tag(Word, md), not(_ next Word))),
            not((Written = to, lemma(Verb, Lemma), rescheduling_verb(Lemma), Verb is verb,
                 Verb before Word)),
            not((Written = last, Word is verb)),
            not((time_joint(Written, shift(_)), The next Word, form(The, the),
                 not((Word next Next, form(Next, quarter))))),
            first((   Head -fixed-> Word, bound_word(Head, _), Form = ''
                  ;   Word -fixed-> _, lemma(Word, Form), bound_word(Word, _)
                  ;   Form = Written
                  )).

rule word_of_time
    example "Ann left on Monday"
    match   first((   form(_, Form), date_word(Form, _)
                  ;   form(_, Form), time_unit(Form, _)
                  ;   form(_, [past, midnight, tonight, night, morning, afternoon, evening])
                  ))
    add     mentions_time.

rule figures_of_time
    example "Ann left in 1994"
    match   first((   form(_, Form),
                      ({Form @< ':', Form @>= '0'} ; {Form @> 'mid-1', Form @< 'mid-3'})
                  ))
    add     mentions_time.

rule words_of_time
    example "Ann left on the 4th of July, 1994"
    match   mentions_time, all(Word-Form, form_for_time(Word, Form), Words),
            {time_spans(Words, Spans)}
    add     spans_of_time(Spans).

fact mentions_time, spans_of_time(term).

rule span_of_time
    example "Ann left on the 4th of July, 1994"
    match   spans_of_time(Spans), span(First, Last, Value) in Spans
    add     time_span(First, Last, Value).

% The word by which the span hangs in the tree.
pattern span_top(First, Last, Top, Head, Relation)
    match   first((   between_words(First, Last, Top), Head -Relation-> Top,
                      not(enhanced(Head, Top)), outside_words(First, Last, Head),
                      not(Relation in [punct, case, cc, det]),
                      not((dominates(Above, Head), between_words(First, Last, Above)))
                  )).

pattern word_before(Word, Lemma)
    match   Earlier next Word, first((Head -fixed-> Earlier, lemma(Head, Lemma)
                                     ; lemma(Earlier, Lemma))).

pattern modifier_of_noun(Last, Head, Relation)
    match   Relation in [compound, nummod, amod, 'nmod:poss', flat], Last before Head.

% A month or a year by itself is a date only where a time is expected: not "met April".
pattern date_expected(First, Top, Date)
    match   first((   Date = date(month(_)), word_before(First, Lemma), Lemma in [by, from, to],
                      not(entity(Top, person))
                  ;   word_before(First, Lemma), time_preposition(Lemma, Relation),
                      not(Relation in [by, from]), Lemma \= at,
                      not((entity(Top, person), form(Top, [april, may, june, august, jan]),
                           _ next Word, Word next First))
                  ;   word_before(First, Lemma), Lemma in [in, on], Date = date(_)
                  ;   Earlier -conj-> Top, date(Earlier, _)
                  ;   {integer(Date)}, Top -cop-> _
                  ;   entity(Top, date), not((Date = date(_), _ -obl:unmarked-> Top)),
                      not((word_before(First, Lemma), Lemma in [at, to, from, by],
                           lemma(_, Verb), rescheduling_verb(Verb), {integer(Date)},
                           {Date < 1900}))
                  )).

% "3:20" may be a ratio, a verse or a runner's time.
pattern time_expected(First, Last, Top)
    match   first((   word_before(First, Lemma), Lemma \= in,
                      (time_preposition(Lemma, _) ; Lemma in [to, for, and, or])
                  ;   form(Last, 'o''clock')
                  ;   Top -nsubj-> Subject, lemma(Subject, [it, time, deadline])
                  )).

pattern plausible_date(First, Last, Top, Head, Relation, Date)
    match   first((   modifier_of_noun(Last, Head, Relation)
                  then Head is [noun, propn], not(unit_word(Head)), not(currency_before(First)),
                       not((Relation = flat ; Head is propn, Date = date(_))),
                       not((only_figures(Date), plural_noun(Head), not(Head -det-> _))),
                       not(Date in [date(day(_)), date(month(_)), dial(_)])
                  else not(Relation in [compound, nummod, flat, amod]),
                       not(currency_before(First)), not(_ -exactly(compound)-> Top),
                       not((between_words(First, Last, Word), Word -Inner-> Other,
                            Inner in [amod, compound, flat, nummod, 'nmod:poss', det],
                            outside_words(First, Last, Other), not(lemma(Other, the)))),
                       not((Date in [dial(_), hours(_)], not(time_expected(First, Last, Top)))),
                       (   Date = date(day(_))
                       then word_before(First, Lemma), time_preposition(Lemma, _),
                            not(Lemma in [in, at]), not(Top -nmod-> _)
                       else (   ({integer(Date)} ; Date = date(month(_)))
                            then date_expected(First, Top, Date)
                            else true
                            )
                       )
                  )).

pattern only_figures(Date)
    match   ({integer(Date)} ; Date = range(Year, _), {integer(Year)}).

pattern currency_before(Word)
    match   Sign next Word, tag(Sign, '$').

rule date_phrase
    example "Ann left on the 4th of July, 1994"
    match   time_span(First, Last, date(Date)), span_top(First, Last, Top, Head, Relation),
            plausible_date(First, Last, Top, Head, Relation, Date),
            all(Word, (between_words(First, Last, Word) ; own_article(First, Last, Word)), Words)
    delete  time_span(First, Last, date(Date))
    add     date(Top, Date), date_words(Top, Words), pos(Top, noun), tag(Top, nn), lemma(Top, date).

fact date_words(node, term).

pattern own_article(First, Last, Article)
    match   Article next First, form(Article, the), Word -det-> Article,
            between_words(First, Last, Word).

rule date_is_no_adverb
    example "The fire broke out early on Sunday"
    match   date(Top, _), Head -Relation-> Top, Relation in [advmod, dep, advcl, parataxis],
            not(Top -cop-> _),
            (heads_clause(Head) then Label = 'obl:unmarked' else Label = 'nmod:unmarked')
    delete  Head -Relation-> Top
    add     Head -Label-> Top.

% "arrived late in 1993" may say how late, or how far into the year.
rule adverb_before_date
    example "Acme delivered reports late in 1993"
    match   date(Top, _), Top -exactly(advmod)-> Word, form(Word, [late, early]), Verb -obl-> Top,
            date_words(Top, Words), not(Word in Words)
    delete  Top -advmod-> Word
    add     Verb -advmod-> Word.

% "Jan Novak (1901-1975)". A shorter span may be a term of office.
rule dates_of_a_life
    example "Jan Novak (1901-1975) was a painter"
    match   date(Top, range(Birth, Death)), date_words(Top, [First|Words]), Open next First,
            form(Open, '('), Last next Open, entity(Last, person),
            (Name = Last ; Name -flat-> Last), first(in_phrase(Top, Name)),
            End in [First|Words], End next Close,
            form(Close, ')'), {years_apart(Birth, Death, Years)}, {Years >= 25},
            Word in [Open, Close, First|Words], 0 -root-> Clause, Clause -nsubj-> Name
    add     merged(Word, Name), lived(Name, Birth, Death).

fact lived(node, term, term).

rule life_is_no_date
    example "Jan Novak (1901-1975) was a painter"
    match   lived(Name, _, _), merged(Top, Name), date(Top, _)
    delete  date(Top, _), date_words(Top, _).

rule word_of_date
    example "Ann left on the 4th of July, 1994"
    match   date_words(Top, Words), Word in Words, Word \= Top
    add     merged(Word, Top).

% "admitted on 3 May 2024 and discharged on 17 May": the year goes without saying.
rule date_takes_earlier_fields
    example "Ann arrived on 3 May 2024 and left on 17 May"
    match   date(Later, Partial), date(Earlier, Fuller), Earlier before Later,
            not((date(Between, _), Earlier before Between, Between before Later)),
            {completed_date(Partial, Fuller, Date)}, not({date_precedes(Date, Fuller)}),
            First -conj-> Second, Second is verb, in_phrase(Later, Second),
            in_phrase(Earlier, First), Earlier before Second
    delete  date(Later, Partial)
    add     date(Later, Date).

% "opens at 11:00 and closes at 8 pm": the second clause tells which eleven is meant.
rule hour_takes_its_half_of_day
    example "The shop opens at 11:00 and closes at 8 pm"
    match   date(Earlier, Opening), date(Later, Closing), Earlier before Later,
            {nearest_hours(Opening, Closing, First, Last)}, One -conj-> Other, Other is verb,
            One -obl-> Earlier, Other -obl-> Later, not(own_subject(Other)),
            lemma(One, Verb), first((boundary_verb(Verb, _, start, _) ; spell_between(Verb, _, _)))
    delete  date(Earlier, Opening), date(Later, Closing)
    add     date(Earlier, First), date(Later, Last).
