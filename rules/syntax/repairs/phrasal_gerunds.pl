% "gave up smoking": the word is the verb's gerund, as in "stopped smoking", and no noun.

rule gerund_after_giving_up
    example "Ann gave up smoking last year"
    match   form(Up, up), Verb next Up, lemma(Verb, give), Up next Gerund, Verb -obj-> Gerund,
            tag(Gerund, nn), not(Gerund -_-> _), form(Gerund, Form),
            {sub_atom(Form, _, _, 0, ing)}, first((base_form(Form, verb, Lemma), Lemma \= Form))
    delete  Verb -obj-> Gerund
    add     Verb -xcomp-> Gerund, pos(Gerund, verb), tag(Gerund, vbg), lemma(Gerund, Lemma).
