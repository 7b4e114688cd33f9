% Which words head clauses and which head noun phrases.

rule heads_a_clause
    example "Ann thinks that Bill left"
    match   (   _ -[root, ccomp, xcomp, advcl, csubj, acl, parataxis]-> Word
            ;   Word -cop-> _
            ;   Word is [verb, aux], Word -nsubj-> _
            ;   First -conj-> Word, Word is [verb, aux], heads_clause(First)
            ;   _ -conj-> Word, Word -nsubj-> _
            )
    add     clause_head(Word), head(Word).

rule denotes_an_event
    example "Ann sang"
    match   clause_head(Word),
            first((   Word is [verb, aux], not(Word -cop-> _)
                  ;   Word is adj, Word -[ccomp, xcomp]-> _
                  ))
    add     eventive(Word).

rule heads_a_noun_phrase
    example "Ann saw a dog"
    match   (   _ -[nsubj, obj, iobj, obl, nmod, appos]-> Word
            ;   clause_head(Word), Word is [noun, propn, pron, num, det, sym]
            )
    unless  eventive(Word)
    add     noun_head(Word), head(Word).

rule main_clause
    example "Ann sang"
    match   main_root(Root)
    add     says(sentence, meaning(clause(Root))).

% Any earlier root is that of a sentence given as context.
pattern main_root(Root)
    match   0 -root-> Root, not((0 -root-> Later, Root before Later)).

rule root_is_used
    example "Ann sang"
    match   0 -root-> Root
    add     used(Root).

% A subject has scope over its verb and auxiliaries, even where it follows them.
rule rank_of_subject
    example "Did Ann sing?"
    match   Clause -[nsubj, csubj]-> Subject, not(enhanced(Clause, Subject)),
            all(Word, (Word in [Clause, Subject] ; Clause -[aux, cop]-> Word), Words),
            Words = [First|_]
    unless  subject_rank(Clause, _)
    add     subject_rank(Clause, First - 0.5).
