% "listens to thunder": after a verb that takes "to" and no infinitive, a possible noun is one.

fact no_longer_verb(node, node).

rule noun_taken_for_infinitive
    example "Ann listens to thunder"
    match   Verb -[xcomp, advcl]-> Word, lemma(Verb, Lemma), takes_prepositional_to(Lemma),
            Word -aux-> To, lemma(To, to), Verb next To, To next Word, form(Word, Form),
            word_class(Form, noun), not(usual_class(Form, verb)), not(Word -dobj-> _),
            first(Verb -Relation-> Word)
    delete  Verb -Relation-> Word, Word -aux-> To
    add     Verb -prep-> To, To -pobj-> Word, pos(To, adp), tag(To, (in)), pos(Word, noun),
            tag(Word, nn), lemma(Word, Form), no_longer_verb(Word, Verb).

rule phrase_after_supposed_infinitive
    example "Ann listens to thunder in bed"
    match   no_longer_verb(Word, Verb), Word -prep-> Preposition
    delete  Word -prep-> Preposition
    add     Verb -prep-> Preposition.
