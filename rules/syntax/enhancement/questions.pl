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

% '"Who is it?" asked Ann.'
pattern quotes_question(Verb, Mark)
    match   Mark before Verb, Verb -[ccomp, obj, dep, discourse]-> Quoted, Quoted before Mark,
            tag(Verb, [vbd, vbz]), has_subject(Verb), not((form(Other, '?'), Verb before Other)).

pattern question_tag(Auxiliary)
    match   form(Mark, '?'), Auxiliary -[nsubj, expl]-> Pronoun, Auxiliary before Pronoun,
            first((tag(Pronoun, prp) ; form(Pronoun, there))), Comma next Auxiliary,
            form(Comma, ','), first((tag(Auxiliary, md) ; lemma(Auxiliary, [be, do, have]))),
            not((form(Word, _), Auxiliary before Word, Word before Mark, Word \= Pronoun,
                 not(Auxiliary -advmod:neg-> Word))).

% The tag only marks the clause before it as a question.
rule tag_question
    example "Bill left, didn't he?"
    match   question_tag(Auxiliary), Clause -Link-> Auxiliary, Clause \= 0, Clause before Auxiliary
    delete  Clause -Link-> Auxiliary
    add     Clause -punct-> Auxiliary, pos(Auxiliary, punct), tagged_on(Auxiliary, Clause).

fact tagged_on(node, node).

rule rest_of_question_tag
    example "Bill left, didn't he?"
    match   tagged_on(Auxiliary, Clause), Auxiliary -Relation-> Word
    delete  Auxiliary -Relation-> Word
    add     Clause -punct-> Word, pos(Word, punct).

% "The car won't start; can you help?" asks only its last clause.
pattern asks_afterwards(First, Later)
    match   First -[conj, parataxis]-> Later, First before Later, free_clause(First),
            First -[nsubj, expl]-> Subject, not((First -[aux, cop]-> Word, Word before Subject)),
            not(asks_for_content(First)), not(First -[advcl, ccomp]-> _), not(form(_, or)),
            Later -[nsubj, expl]-> Own, Later -[aux, cop]-> Auxiliary, Auxiliary before Own,
            not(Later -advmod:neg-> _), not((First -conj-> Other, Other \= Later)).

rule question_after_statement
    example "The car is dead, but can you help?"
    match   form(_, '?'), 0 -root-> First, first(asks_afterwards(First, Later))
    add     question(Later, polar).

rule direct_question
    example "Did Ann leave?"
    match   0 -root-> Clause, not((question(Later, _), Clause -_-> Later)),
            first((   form(Mark, '?'), not((Mark next Word, not(Word is punct))),
                      not(quotes_question(Clause, Mark))
                  ;   inverted_clause(Clause)
                  )),
            (asks_for_content(Clause) then Kind = content else Kind = polar)
    add     question(Clause, Kind).
