% What speech has and writing leaves out: words said twice, and phrases that only fill a pause.

% filler(Word): it says nothing.
fact filler(node).

pattern stammered(First, Second)
    match   form(First, Form), First next Second, form(Second, Form),
            First is [det, pron, cconj, adp, sconj, part, aux],
            not(Form in [had, that, is, do, her, on, off]).

rule word_said_twice
    example "Ann fed the the dog"
    match   stammered(First, Second), not(filler(First)), not(filler(Second)),
            first((   Spare-Kept in [First-Second, Second-First], not(Spare -_-> _),
                      Head -Relation-> Spare, Head \= 0,
                      (Relation = dep ; Head -Relation-> Kept ; Relation = punct)
                  ))
    delete  Head -Relation-> Spare
    add     Head -reparandum-> Spare, filler(Spare).

rule clause_that_fills_a_pause
    example "Ann was, you know, rather tired"
    match   form(Verb, Form), filling_clause(Pronoun, Form), Subject next Verb,
            form(Subject, Pronoun), Head -parataxis-> Verb, Verb -nsubj-> Subject,
            not((Verb -Relation-> _, not(Relation in [nsubj, punct, discourse])))
    delete  Head -parataxis-> Verb, Verb -nsubj-> Subject
    add     Head -discourse-> Verb, Verb -fixed-> Subject, pos(Verb, intj), tag(Verb, uh),
            filler(Verb).

% "oh yeah", "uh well no": each belongs to the clause, not to the one beside it.
rule interjection_on_interjection
    example "Oh yeah Ann sang"
    match   Upper is intj, Upper -Relation-> Lower, Lower is intj, Relation \= fixed,
            Head -discourse-> Upper
    delete  Upper -Relation-> Lower
    add     Head -discourse-> Lower.
