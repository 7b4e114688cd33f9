% "Ann: I sold the boat" reports a turn of speech. The colon stands for "said".

% spoken(Clause): it is what a named speaker says.
fact spoken(node).

rule turn_of_speech
    example "Ann: Bill sold the boat"
    match   form(2, :), tag(1, nnp), form(1, Name),
            first((given_name(Name, _) ; entity(1, person))),
            not(form(_, ['?', '"'])), 0 -root-> Clause, 2 before Clause, finite_clause(Clause),
            Clause -[nsubj, expl]-> Subject, 2 before Subject,
            first(Clause -Label-> 1), not((1 -_-> Other, Other \= 2)), first(Head -punct-> 2)
    delete  0 -root-> Clause, Clause -Label-> 1, Head -punct-> 2
    add     0 -root-> 2, 2 -nsubj-> 1, 2 -ccomp-> Clause, lemma(2, say), pos(2, verb), tag(2, vbd),
            spoken(Clause).
