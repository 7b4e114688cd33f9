% Configurations that several constructions look for.

% Upper is a proper ancestor of Lower in the basic tree. Lower must be known.
pattern dominates(Upper, Lower)
    match   Head -_-> Lower, not(enhanced(Head, Lower)),
            (Upper = Head ; dominates(Upper, Head)).

pattern in_phrase(Word, Head)
    match   (Word = Head ; dominates(Head, Word)).

pattern phrase_word(Head, Word)
    match   (   Word = Head
            ;   Head -_-> Dependent, not(enhanced(Head, Dependent)), phrase_word(Dependent, Word)
            ).

pattern phrase_start(Head, Start)
    match   all(Word, phrase_word(Head, Word), Words), Words = [Start|_].

pattern noun_like(Word)
    match   Word is [noun, propn, pron, num].

pattern has_subject(Clause)
    match   first(Clause -[nsubj, csubj, expl]-> _).

pattern has_complement(Verb)
    match   first(Verb -[obj, ccomp, xcomp]-> _).

pattern tensed_word(Word)
    match   tag(Word, [vbd, vbz, vbp, md]).

pattern finite_clause(Clause)
    match   first((tensed_word(Clause) ; Clause -[aux, cop]-> Auxiliary, tensed_word(Auxiliary))).

pattern has_modal(Clause)
    match   first((Clause -aux-> Modal, tag(Modal, md))).

pattern to_infinitive(Clause)
    match   first((Clause -mark-> To,
                   lemma(To, [to, in_order_to, so_as_to, in_order_not_to, so_as_not_to]))),
            not(finite_clause(Clause))
    unless  tag(Clause, vbg), not(Clause -aux-> _).

% The head of a clause, as opposed to that of a noun phrase or a modifier.
pattern heads_clause(Word)
    match   first((Word is [verb, aux] ; Word -cop-> _)).

pattern passive_clause(Clause)
    match   first(Clause -[aux:pass, nsubj:pass]-> _).

% The relation that a subject of this clause bears.
pattern subject_relation(Clause, Relation)
    match   (passive_clause(Clause) then Relation = 'nsubj:pass' else Relation = nsubj).

pattern controlled_relation(Clause, Relation)
    match   (   participle_relation(Clause, 'nsubj:pass')
            then Relation = 'nsubj:pass:xsubj'
            else Relation = 'nsubj:xsubj'
            ).

pattern is_comparative(Word)
    match   first((   tag(Word, [jjr, rbr])
                  ;   Word -advmod-> Degree, form(Degree, [more, less])
                  )).
