% Arguments take scope in surface order.

rule scope_of_subject
    example "Every dog barked"
    match   Clause -[nsubj, csubj]-> Subject, not(enhanced(Clause, Subject)), not(used(Subject)),
            subject_rank(Clause, Rank)
    add     operator(clause(Clause), Rank, over(argument(Subject), scope)), used(Subject).

% "bought and read a book": the object has scope over both verbs.
rule scope_of_shared_object
    example "Ann bought and read a book"
    match   Verb -obj-> Object, not(enhanced(Verb, Object)), not(used(Object)),
            first((   conjunct(Verb, clause, Other), First = Verb
                  ;   conjunct(First, clause, Verb),
                      (Other = First ; conjunct(First, clause, Other))
                  )),
            Other -obj-> Object, enhanced(Other, Object), inside_subject(First, Inside),
            (first(First -cc:preconj-> Opener) then Start = Opener else Start = First),
            (First -[aux, advmod:neg]-> _ then Rank = Start - 0.2 else Rank = Inside)
    add     operator(clause(First), Rank, over(argument(Object), scope)), used(Object).

rule scope_of_object
    example "Ann fed every dog"
    match   Verb -[obj, iobj, obl]-> Object, not(enhanced(Verb, Object)), not(used(Object)),
            eventive(Verb), first((Verb -[obj, iobj]-> Object ; participant(Verb, _, Object)))
    add     operator(clause(Verb), Object, over(argument(Object), scope)), used(Object).
