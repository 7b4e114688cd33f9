% In "what Ann bought is red" the wh-word is the argument, and the clause a relative on it.

pattern free_relative_position(Head, Relation, Word, Nominal)
    match   (   Relation = csubj, Nominal = nsubj
            ;   Relation = 'csubj:pass', Nominal = 'nsubj:pass'
            ;   Relation = ccomp, Nominal = obj, Head is verb, not(Head -obj-> _),
                first((   form(Word, [whoever, whatever, whichever])
                      ;   lemma(Head, Verb), not(clause_verb(Verb)), not(addressee_verb(Verb))
                      ))
            ).

rule free_relative
    example "What Ann bought is red"
    match   form(Word, [what, whatever, whoever, whichever]),
            Site -Gap-> Word, Gap in [nsubj, 'nsubj:pass', obj],
            first((   in_phrase(Site, Clause), Head -Relation-> Clause,
                      Relation \= xcomp, phrase_start(Clause, Word)
                  )),
            free_relative_position(Head, Relation, Word, Nominal)
    delete  Head -Relation-> Clause
    add     Head -Nominal-> Word, Word -acl:relcl-> Clause, enhanced(Site, Word).

rule free_relative_after_preposition
    example "Ann sat on what Bill bought"
    match   form(Word, [what, whatever, whoever, whichever]), Preposition next Word,
            Clause -mark-> Preposition, Clause -[nsubj, obj]-> Word, Head -Relation-> Clause,
            Relation-Nominal in [advcl-obl, acl-nmod]
    delete  Head -Relation-> Clause, Clause -mark-> Preposition
    add     Head -Nominal-> Word, Word -case-> Preposition, Word -acl:relcl-> Clause,
            enhanced(Clause, Word).
