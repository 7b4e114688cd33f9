% Slips that parsers make in conditionals and in lists of predicates.

rule then_before_subject
    example "If Elliot serves in an emergency, then he either displays bravery or makes sacrifices."
    match   form(Then, (then)), Subject -advmod-> Then, Then before Subject,
            Clause -[nsubj, nsubjpass]-> Subject
    delete  Subject -advmod-> Then
    add     Clause -advmod-> Then.

% The word after "or" is a verb like the first, if "either" stands before that, or if the parser
% joined it to that verb all the same.
pattern parallel_verb(Link, Word, Verb, Lemma)
    match   Link next Word, tag(Word, [nn, nns]), not(capitalised(Word)), form(Word, Form),
            first((   Verb -conj-> Word, Verb is verb, not(Word -[det, nsubj]-> _)
                  ;   form(Opener, [either, neither]), Opener next Verb, Verb is verb,
                      partner_of(Opener, Link), Word next After,
                      not(After is [punct, cconj, verb, aux]), not(form(After, [of, (then)]))
                  )),
            tag(Verb, Tag), Tag in [vbz, vbp, vb], base_form(Form, verb, Lemma),
            (Tag = vbz then Lemma \= Form, ends_in(Form, s) else Lemma = Form).

fact second_verb(node, node, node).

rule verb_taken_for_conjoined_noun
    example "Landen either works with local communities or ventures into remote locations."
    match   form(Link, [or, nor, and]), parallel_verb(Link, Word, Verb, Lemma), tag(Verb, Tag),
            not(dominates(Word, Verb))
    add     pos(Word, verb), tag(Word, Tag), lemma(Word, Lemma), second_verb(Verb, Link, Word).

% "or values fresh bread": the verb was read as a part of its own object.
rule object_of_second_verb
    example "Ann either bakes bread or values quality ingredients, but not both."
    match   second_verb(_, _, Word), Noun -[compound, nmod]-> Word, Word before Noun
    add     supplants(Word, Noun, dobj).

rule second_verb_is_conjoined
    example "Ann either bakes bread or values quality ingredients, but not both."
    match   second_verb(Verb, Link, Word), not(Verb -conj-> Word), first(Head -Relation-> Word),
            first(Other -Label-> Link), Head \= 0
    delete  Head -Relation-> Word, Other -Label-> Link
    add     Verb -conj-> Word, Verb -cc-> Link.
