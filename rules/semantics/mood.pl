% A question or an order asserts nothing, though its presuppositions project.

rule question_asserts_nothing
    example "Did Ann leave?"
    match   question(Root, Kind), main_root(Root)
    add     operator(sentence, 0, embedding(both_indef, none, e(0), p(mood(Kind), [e(0)]), scope)).

rule order_asserts_nothing
    example "Close the door"
    match   main_root(Verb), not(has_subject(Verb)), not(question(Verb, _)),
            first((verb_group(Verb, Word), tag(Word, vb)))
    add     operator(sentence, 0, embedding(both_indef, up, e(0), p(mood(order), [e(0)]), scope)).
