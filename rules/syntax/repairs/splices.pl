% Clauses joined by commas alone are conjuncts. spaCy makes the earlier a complement of the later,
% as it rightly does in "Ann left, Bill said".

pattern free_clause(Clause)
    match   finite_clause(Clause), has_subject(Clause), not(Clause -mark-> _).

rule marked_clause_is_adverbial
    example "In case the nurses advised the pilots , the baker resigned ."
    match   Main -ccomp-> Clause, Clause before Main, Clause is [verb, adj, noun],
            first((   Clause -mark-> Marker, not(lemma(Marker, [that, to, whether, for]))
                  ;   tag(Clause, vbg), not(Clause -[aux, mark]-> _), not(may_report(Main))
                  ))
    delete  Main -ccomp-> Clause
    add     Main -advcl-> Clause.

pattern may_report(Verb)
    match   Verb is verb, lemma(Verb, Lemma),
            first((   addressee_verb(Lemma)
                  ;   not(Verb -obj-> _),
                      (clause_verb(Lemma) ; speech_verb(Lemma) ; tag(_, '``'))
                  )),
            not((Verb -[ccomp, xcomp]-> Complement, Verb before Complement)).

pattern spliced_before(Later, Earlier)
    match   Later -[ccomp, parataxis]-> Earlier, Earlier before Later, free_clause(Earlier),
            not(may_report(Later)).
pattern spliced_before(Later, Earlier)
    match   Later -[ccomp, advcl]-> Earlier, Earlier before Later, not(free_clause(Earlier)),
            not(Earlier -mark-> _), free_clause(Later), not(may_report(Later)),
            first(Later -[nsubj, expl]-> Subject), Earlier before Subject,
            first((   form(Mark, ';'), Earlier before Mark, Mark before Subject
                  ;   Later -ccomp-> Earlier, Earlier is [adj, noun], not(Earlier -cop-> _),
                      Earlier -[ccomp, acl]-> Inner, free_clause(Inner),
                      phrase_start(Earlier, 1), not(wh_word(1))
                  )).

pattern last_spliced(Clause, Last)
    match   (spliced_before(Later, Clause) then last_spliced(Later, Last) else Last = Clause).

rule nested_splice
    example "Ann has a cat, Bill has a dog, Carol has a fish, Dan has a horse"
    match   Middle -ccomp-> Earlier, spliced_before(Middle, Earlier),
            last_spliced(Middle, Last), Last \= Middle
    delete  Middle -ccomp-> Earlier
    add     Last -ccomp-> Earlier.

rule first_spliced_clause
    example "Ann has a cat, Bill has a dog"
    match   Last -[ccomp, advcl]-> First, spliced_before(Last, First), Head -Relation-> Last
    unless  spliced_before(Last, Other), Other before First
    delete  Last -[ccomp, advcl]-> First, Head -Relation-> Last
    add     Head -Relation-> First, First -conj-> Last, spliced(First, Last).

rule other_spliced_clause
    example "Ann has a cat, Bill has a dog, Carol has a fish"
    match   spliced(First, Last), spliced_before(Last, Clause)
    delete  Last -[ccomp, advcl, parataxis]-> Clause
    add     First -conj-> Clause.

% "A, B" with B read as depending on A.
rule splice_after
    example "Ann owns cats, Bill sells dogs"
    match   Earlier -[ccomp, advcl, dep, appos, parataxis]-> Later, Earlier before Later,
            free_clause(Later),
            phrase_start(Later, Start), not(wh_word(Start)), not(Later -advmod-> Start),
            (tag(Start, (',')) ; Comma next Start, tag(Comma, (','))),
            first((clause_above(Earlier, Clause), free_clause(Clause))), not(may_report(Clause)),
            not(may_report(Later)), not(Clause -expl-> _), not(tag(_, '``')),
            not((lemma(Clause, Verb), clause_verb(Verb))), not(Later -aux-> Start)
    delete  Earlier -[ccomp, advcl, dep, appos, parataxis]-> Later
    add     Clause -conj-> Later.

pattern clause_above(Word, Clause)
    match   (heads_clause(Word) then Clause = Word else Head -_-> Word, clause_above(Head, Clause)).

% "if A then B": the condition belongs to the clause that "then" opens.
rule condition_of_then
    example "Ann sings and if Bill dances then Carol laughs"
    match   form(Then, (then)), Main -advmod-> Then, Then before Main, form(If, if), If before Then,
            Condition -mark-> If, first(Head -Relation-> Condition), Head \= Main,
            not(dominates(Condition, Main)), Condition before Then
    unless  form(Other, [if, (then)]), If before Other, Other before Then
    delete  Head -Relation-> Condition
    add     Main -advcl-> Condition.
