% Direct questions, known by their question mark or by an auxiliary before the subject.

pattern wh_word(Word)
    match   tag(Word, [wp, 'wp$', wdt, wrb]).

pattern inverted_clause(Clause)
    match   Clause -[expl, nsubj]-> Subject, Clause -[aux, cop]-> Auxiliary,
            Auxiliary before Subject, phrase_start(Clause, Auxiliary).

pattern asks_for_content(Clause)
    match   phrase_start(Clause, Start),
            (Start is adp then Start next Word else Word = Start), wh_word(Word)
    unless  Clause -advcl-> Adverbial, in_phrase(Word, Adverbial).

rule direct_question
    example "Did Ann leave?"
    match   0 -root-> Clause,
            first((   form(Mark, '?'), not((Mark next Word, not(Word is punct)))
                  ;   inverted_clause(Clause)
                  )),
            (asks_for_content(Clause) then Kind = content else Kind = polar)
    add     question(Clause, Kind).
