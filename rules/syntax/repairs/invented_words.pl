% Parsers take a word that they have never seen for a name. In lower case, its ending and its place
% say what it is.

rule invented_adjective
    example "Karen is not jorvic."
    match   form(_, [is, are]), tag(Word, [nn, nns, nnp, jj, vb, vbp, fw]), form(Word, Form),
            first((Ending in [ic, ish, ous, ful, ive, less, able], ends_in(Form, Ending))),
            not(capitalised(Word)), not(term_word(Word)), invented(Word, Form),
            bare_predicate(Word), not(Word -[det, poss, compound, amod]-> _),
            first(Head -Relation-> Word), not(Relation in [compound, amod, nmod]),
            (Relation = attr then Label = acomp else Label = Relation)
    delete  Head -Relation-> Word
    add     Head -Label-> Word, pos(Word, adj), tag(Word, jj), lemma(Word, Form), term_word(Word).
