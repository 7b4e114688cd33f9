% A question or an order asserts nothing, though its presuppositions project.

rule question_asserts_nothing
    example "Did Ann leave?"
    match   question(Root, Kind), main_root(Root)
    add     operator(sentence, 0, embedding(both_indef, none, e(0), p(mood(Kind), [e(0)]), scope)).

rule later_question_asserts_nothing
    example "The car is dead, but can you help?"
    match   question(Clause, Kind), not(0 -root-> Clause), Asking = e(asking(Clause))
    add     operator(clause(Clause), -6,
                     embedding(both_indef, none, Asking, p(mood(Kind), [Asking]), scope)).

rule mark_of_quoted_question
    example "Who? asked Bill."
    match   form(Mark, '?'), not(used(Mark)), 0 -root-> Verb, quotes_question(Verb, Mark),
            eventive(Verb)
    add     says(clause(Verb), p(mood(quoted_question), [e(Verb)])), used(Mark).

% "Nobody move!", "Long live the king": the verb does not agree with its subject.
pattern exhortation(Verb)
    match   tag(Verb, [vb, vbp]), not(Verb -aux-> _), Verb -nsubj-> Subject,
            tag(Subject, [nn, nnp]), not(Subject -[conj, nmod]-> _),
            first((form(_, '!') ; Verb before Subject ; form(Subject, [god, heaven]))).

rule order_asserts_nothing
    example "Close the door"
    match   first(tag(_, [vb, vbp])), main_root(Verb), not(question(Verb, _)),
            (   has_subject(Verb)
            then exhortation(Verb)
            else first((verb_group(Verb, Word), tag(Word, vb)))
            )
    add     operator(sentence, 0, embedding(both_indef, up, e(0), p(mood(order), [e(0)]), scope)).

pattern opens_with_quotation(Root)
    match   tag(Mark, '``'), main_root(Root), phrase_start(Root, Start),
            (Start = Mark ; Mark next Start),
            not((tag(Close, ''''''), Mark before Close, Close before Root)).

rule quotation_needs_context
    example "\"Bill cheated.\""
    match   opens_with_quotation(_)
    add     needs_context.

% Within a story, a sentence in quotation marks is what someone said.
rule continued_quotation
    example "\"We won,\" Ann said. \"Bill cheated.\""
    match   opens_with_quotation(Root), 0 -root-> Earlier, Earlier before Root,
            lemma(Earlier, Lemma),
            first((speech_verb(Lemma) ; clause_verb(Lemma) ; not(tag(1, '``'))))
    add     operator(sentence, -1,
                     embedding(both_indef, up, e(quoted), p(mood(quoted), [e(quoted)]), scope)).

% "Remember to lock up" and "do not forget to lock up" tell one to lock up.
rule reminder_is_an_order
    example "Do not forget to lock the door"
    match   lemma(Verb, Lemma), Lemma in [forget, remember, sure, fail], main_root(Verb),
            gives_order(Verb), not(question(_, _)), Verb -xcomp-> Clause,
            not(Verb -[conj, advcl]-> _),
            (Verb -advmod:neg-> _ then Lemma in [forget, fail] else Lemma in [remember, sure]),
            Order = e(reminder)
    add     operator(sentence, -0.5,
                     and([scope, convey(embedding(both_indef, up, Order, p(mood(order), [Order]),
                                                  meaning(clause(Clause))), true)])).

rule order_is_not_countermanded
    example "Do not close the door"
    match   form(1, [do, never, please]), main_root(Verb), Verb -advmod:neg-> _, gives_order(Verb),
            not(question(_, _)), not(Verb -[conj, advcl, parataxis]-> _), Order = e(countermand),
            Contrary = embedding(both_indef, up, Order, p(mood(order), [Order]),
                                 not(meaning(clause(Verb))))
    add     operator(sentence, -0.6,
                     and([scope, commit(if(p(assumed(one_mind, []), []), not(Contrary)), true)])).
